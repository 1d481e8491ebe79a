"""What a student calls in an assignment. It must work in a browser's Python, so it stays light."""

from collections import Counter
from dataclasses import dataclass, field
from html import escape
from typing import Any, ClassVar

from banana.classroom.assignment import Assignment, Item, dealt, unpack
from banana.classroom.images import with_images
from banana.exercises import catalogue, dealing, linked, steps
from banana.exercises.asking import TYPE_IN_CELL, Asking, hints_so_far
from banana.exercises.code.observing import is_untouched
from banana.exercises.judging import judge
from banana.exercises.model import CODE_KINDS
from banana.exercises.question import Question
from banana.exercises.reading import is_blank, read_for
from banana.exercises.replies import Note, Result, show, to_html
from banana.page import box, cell
from banana.pictures.picture import Picture
from banana.text.english import code_span

_NAME_FIRST = "Type your name near the top of this page first, because it decides your numbers."
_HINT_BY_HAND = 'For a hint, run `me.hint("{id}")` in a new cell.'


@dataclass(frozen=True, repr=False)
class Asked(Note):
    """A question. Its last line lets marking notice a name that was changed afterwards."""

    picture: Picture | None = None
    dealt_to: str = ""
    images: dict[str, str] = field(default_factory=dict)

    def __repr__(self) -> str:
        whose = self.dealt_to and f"Numbers dealt to {self.dealt_to}"
        parts = [super().__repr__(), self.picture.text if self.picture else "", whose]
        return "\n\n".join(filter(None, parts))

    def _repr_html_(self) -> str:
        picture = self.picture._repr_html_() if self.picture else ""
        whose = self.dealt_to and f"<small>Numbers dealt to {escape(self.dealt_to)}</small>"
        html = f"{super()._repr_html_().removesuffix('</div>')}{picture}{whose}</div>"
        return with_images(html, self.images) if self.images else html

    def shown(self) -> "Asked":
        """The homework may be a stranger's. As our own type of output, no script in it runs."""
        return show(self, lambda: {cell.MIME: {"kind": "words"}, "text/html": self._repr_html_()})


class student:
    """You, doing an assignment: `me = student("Your Name")`.

    Outside an assignment it deals you practice questions, and checks your answers.
    """

    _started: ClassVar[Assignment | None] = None

    @classmethod
    def start(cls, code: str, *, format: int, questions: str) -> None:
        """Open an assignment. The first cell of its notebook does this for you."""
        cls._started = unpack(code, format, questions)
        show(Note("Ready", "Your name comes next."))

    def __init__(self, name: str = "") -> None:
        if not isinstance(name, str):
            raise TypeError('Put your name between quotes, like student("Ana Diaz").')
        self._name = " ".join(name.split())[:200] if dealing.name_key(name) else ""
        self._assignment = self._started
        self._hints_seen: Counter[str] = Counter()
        self._answers: dict[str, Any] = {}
        if not self._name:
            note = Note(
                "No name yet", "Type your full name between the quotes, and run this again."
            )
        elif self._assignment:
            note = Note(f"Hello, {self._name}", "Your questions are below.")
        else:
            note = Note("Practice only", "If this is homework, run its first code cell, then this.")
        show(note, lambda: self._name_box(note))

    def _name_box(self, note: Note) -> cell.Bundle:
        made = box.Box(
            box.Slot("student", "name", 0),
            box.line(self._name, "Your full name", box.NAME_LABEL),
            status="noted" if self._name else "blank",
            reply=note._repr_html_() if self._name else "",
            keeps_typing=not self._name,  # a slip of the finger must not change the numbers
        )
        run_them = to_html("Run each question's cell to see it.")
        return made.bundle(run_them if self._name else note._repr_html_())

    def __repr__(self) -> str:
        return f"student({self._name!r})"

    def question(self, id: str) -> Note:
        """Show a question with your own numbers."""
        if refusal := self._refusal(id):
            return show(refusal)
        sheet, _ = self._find(id, picture=True)
        item = self._item(id)
        text = sheet["text"]
        if item and sheet["starter"] and self._starters_differ(item):
            text += f"\n\nWith your numbers, the starting code is:\n\n```\n{sheet['starter']}\n```"
        picture = Picture(**sheet["picture"]) if sheet["picture"] else None
        dealt_to = self._name if item and item.variants > 1 else ""
        return Asked("Your question", text, picture, dealt_to, self._images()).shown()

    def answer(self, id: str, answer: object = None, *_unquoted: object) -> Note | Result:
        """Give your answer. What is marked is the text of this cell, so save your work."""
        if refusal := self._refusal(id):
            return show(Result("blank", refusal.message))
        sheet, question = self._find(id)
        reply = self._reply(sheet, question, answer, is_split=bool(_unquoted))

        # Steps are help, so they come only where hints do.
        helped = question if question and (not self._assignment or self._assignment.hints) else None

        def in_box() -> cell.Bundle:
            hints = self._hints(sheet, question)
            shown, fields = steps.in_a_box(helped, reply) if helped else (reply, [])
            is_empty = is_blank(answer) and sheet["kind"] not in CODE_KINDS
            by_hand = [TYPE_IN_CELL] * is_empty + [_HINT_BY_HAND.format(**sheet)] * bool(hints)
            slot = box.Slot("answer", "answer", 1, first=sheet["id"])
            asking = Asking(slot, sheet, hints, steps=fields, finish=self._with_images)
            return asking.bundle(answer, shown, " ".join(by_hand))

        return show(steps.in_words(helped, reply) if helped else reply, in_box)

    def _reply(
        self, sheet: dict[str, Any], question: Question | None, answer: object, is_split: bool
    ) -> Note | Result:
        if is_split:
            return Result("unreadable", "Put your whole answer between one pair of quotes.")
        checks = self._assignment is None or self._assignment.checks
        if question and checks and sheet["kind"] != "written":
            return self._checked(sheet["id"], question, answer)
        reply = _confirmed(sheet, answer)
        if isinstance(reply, Result):
            return reply
        reply += "" if self._name else " Remember to type your name at the top."
        return Note("Answer noted", reply)

    def _checked(self, id: str, question: Question, answer: Any) -> Result:
        """As in marking, a part that is worked rightly from an earlier slip is right."""
        self._answers[id] = answer
        result, item = judge(question, answer), self._item(id)
        if result.status != "wrong" or item is None or self._assignment is None:
            return result
        others = [
            (other, self._answers[part.id])
            for part in self._assignment.other_parts(item)
            if part.id in self._answers and (other := self._find(part.id)[1])
        ]
        followed = linked.follow_through(question, answer, others) if others else None
        return result if followed is None else followed

    def hint(self, id: str) -> Note:
        """Get a hint, if your teacher has switched them on. Run it again for the next one."""
        if self._assignment and not self._assignment.hints:
            return show(Note("No hints", "Your teacher has set this one without hints."))
        if refusal := self._refusal(id):
            return show(refusal)
        hints = self._hints(*self._find(id))
        if not hints:
            return show(Note("No hints", "This question has none."))
        seen = self._hints_seen[id] = min(self._hints_seen[id] + 1, len(hints))
        note = hints_so_far(hints, seen)
        return Asked(note.title, note.message, images=self._images()).shown()

    def _hints(self, sheet: dict[str, Any], question: Question | None) -> list[str]:
        """None at all, unless the teacher has allowed them."""
        if self._assignment and not self._assignment.hints:
            return []
        return question.hints if question else list(sheet["hints"])

    def _images(self) -> dict[str, str]:
        return self._assignment.images if self._assignment else {}

    def _with_images(self, html: str) -> str:
        return with_images(html, self._images()) if self._images() else html

    def _item(self, id: str) -> Item | None:
        if self._assignment is None:
            return None
        for item in self._assignment.items:
            if item.id == str(id).strip():
                return item
        ids = ", ".join(f'"{item.id}"' for item in self._assignment.items)
        raise ValueError(f"This assignment has no question {id!r:.60}. It has {ids}.")

    def _refusal(self, id: str) -> Note | None:
        """Why this question cannot be shown, if it cannot."""
        item = self._item(id)
        if item is None and catalogue.is_in_a_test(catalogue.find(id)):
            return Note("A test question", catalogue.IN_A_TEST)
        if item and item.variants > 1 and not self._name:
            return Note("Your name first", _NAME_FIRST)
        return None

    def _find(self, id: str, picture: bool = False) -> tuple[dict[str, Any], Question | None]:
        """What this student is shown, and the whole question if the course has it."""
        item = self._item(id)
        if item is None or self._assignment is None:
            exercise = catalogue.find(id)  # the course's each keep the numbers that they had
            deal = dealing.deal if catalogue.is_in_course(exercise) else linked.deal
            question = deal(exercise, "", self._name)
        elif item.sheets:
            return item.sheets[self._assignment.variant(item, self._name)] | {"id": item.id}, None
        else:
            variant = self._assignment.variant(item, self._name)
            question = Question(catalogue.find(item.exercise), dealt(item, variant))
        return question.sheet(picture=picture) | ({"id": item.id} if item else {}), question

    @staticmethod
    def _starters_differ(item: Item) -> bool:
        """Whether the answer cell may hold other numbers than this student's."""
        if item.sheets:
            only_tag = item.variants == 1 and item.sheets[0]["tag"]
            return bool(only_tag) or len({sheet["starter"] for sheet in item.sheets}) > 1
        exercise = catalogue.find(item.exercise)
        return item.starters(exercise) != {Question(exercise).starter}


def _confirmed(sheet: dict[str, Any], answer: object) -> str | Result:
    """How an answer was read, with no word on whether it is right."""
    if sheet["kind"] not in CODE_KINDS:
        reading = read_for(sheet, answer)
        return (
            reading.message if reading.status == "read" else Result(reading.status, reading.message)
        )
    name = code_span(sheet["name"])
    if is_blank(answer) or is_untouched(answer, sheet["starter"]):
        return Result("blank", f"Finish {name}, then run this cell again.")
    if isinstance(answer, str) or (sheet["kind"] == "function" and not callable(answer)):
        return Result("unreadable", f"Give just {name}, with no quotes or brackets.")
    return f"The code for {name} will be tried when your work is marked."
