"""A question's answer box: the fields for its kind, and its Hint and Show the working buttons."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from numbers import Number
from string import ascii_uppercase
from typing import Any

from banana.exercises.choices import has_letters
from banana.exercises.model import CODE_KINDS
from banana.exercises.parts import fields as in_parts
from banana.exercises.parts.answers import how_to_type, spelt_out
from banana.exercises.question import Question
from banana.exercises.reading import read_for
from banana.exercises.replies import Note, Result, Worked, to_html
from banana.page import box, cell
from banana.pictures.picture import Picture

Sheet = Mapping[str, Any]  # from Question.sheet(), so it holds no answer

WORKING = "Show the working"
TYPE_IN_CELL = "Type your answer between the empty quote marks in the cell, and run it."
_EXAMPLES = {
    "chance": "A fraction, decimal or percentage",
    "count": "A whole number",
    "money": "An amount of money",
    "number": "A number",
}


def hints_so_far(hints: Sequence[str], seen: int, *after: str) -> Note:
    so_far = [f"**{number}.** {text}" for number, text in enumerate(hints[:seen], 1)]
    return Note(f"Hint {seen} of {len(hints)}", "\n\n".join([*so_far, *after]))


def worked(question: Question, title: str = "The working", after: str = "") -> Note:
    return Worked(title, question.solution + after, question.solution_picture)


def _as_text(typed: object) -> str:
    """What the cell gave, if it is something that could have been typed in a box."""
    with suppress(ValueError):  # a number with thousands of digits
        return str(typed) if isinstance(typed, str | Number) else ""
    return ""


@dataclass(frozen=True)
class Asking:
    """Only the `hints` and `working` that are given here can be reached from the box."""

    slot: box.Slot
    sheet: Sheet
    hints: Sequence[str] = ()
    working: Callable[[], Note] | None = None
    writes: Mapping[str, Mapping[str, str]] = field(default_factory=dict)  # by button
    more: Sequence[box.Press] = ()
    keeps_typing: bool = True
    key: str = ""
    fold: str = ""  # words to open before the fields can be seen
    below: str = ""  # HTML that follows the reply
    steps: Sequence[box.Step] = ()
    carries: Mapping[str, object] = field(default_factory=dict)  # into every press's request
    finish: Callable[[str], str] = str  # what is done to its HTML, such as putting pictures in

    def bundle(
        self, typed: object, reply: Note | Result, by_hand: str, above: str = ""
    ) -> cell.Bundle:
        """The box, then the reply and the help asked for. `by_hand` is Markdown."""
        request, kind = cell.request(), self.sheet["kind"]
        status = reply.status if isinstance(reply, Result) else "noted"
        is_solved = status == "right" and request.get("checked")
        seen = 0 if is_solved else min(request.get("hints", 0), len(self.hints))
        has_working = bool(request.get("working") and self.working and not is_solved)
        showing = {"hints": seen, "working": has_working, **self.carries}

        helps = [hints_so_far(self.hints, seen)] if seen else []
        if has_working and self.working:
            helps.append(self.working())
        # An empty box says it better.
        is_quiet = status == "blank" and kind not in CODE_KINDS and not request.get("checked")
        fields = self._fields(typed, reply)
        made = box.Box(
            self.slot,
            fields,
            self._presses(showing, has_check=bool(fields)),
            status=status,
            above=above,
            reply=self.finish(("" if is_quiet else reply._repr_html_()) + self.below),
            help=self.finish("".join(each._repr_html_() for each in helps)),
            steps=self.steps,
            step_request=showing,
            keeps_typing=self.keeps_typing,
            key=self.key,
            fold=self.fold,
        )
        words = to_html(by_hand)
        if layout := self.sheet.get("layout"):
            words += to_html(how_to_type(kind, layout))
            words += Picture(**layout["picture"])._repr_html_() if layout["picture"] else ""
        return made.bundle(words)

    def _fields(self, typed: object, reply: Note | Result) -> box.Fields | None:
        kind = self.sheet["kind"]
        if layout := self.sheet.get("layout"):
            marks = dict(reply.parts) if isinstance(reply, Result) else {}
            return in_parts.FIELDS[kind](layout, _as_text(spelt_out(typed))) | {"marks": marks}
        text = _as_text(typed)
        if kind == "choice":
            chosen = read_for(self.sheet, text).value or ""
            return box.fields("choice", chosen, options=self._options())
        if kind == "written":
            return box.fields("lines", text, example="Write in your own words, then press Check")
        return None if kind in CODE_KINDS else box.line(text, _EXAMPLES.get(kind, ""))

    def _options(self) -> list[tuple[str, str]]:
        """Each choice, and the HTML that labels it."""
        choices = self.sheet["choices"]
        letters = [f"<b>{letter}.</b> " * has_letters(choices) for letter in ascii_uppercase]
        return [
            (choice, letter + self.finish(to_html(choice, inline=True)))
            for choice, letter in zip(choices, letters, strict=False)
        ]

    def _presses(self, showing: dict[str, Any], has_check: bool) -> list[box.Press]:
        presses = []
        if has_check:
            is_main = not any(press.is_main for press in self.more)
            presses.append(replace(box.CHECK, request=showing | {"checked": 1}, is_main=is_main))
        if self.hints:
            presses.append(box.Press("Hint", showing | {"hints": showing["hints"] + 1}))
        if self.working:
            presses.append(box.Press(WORKING, showing | {"working": True}))
        return [*(replace(p, writes=self.writes.get(p.label, {})) for p in presses), *self.more]
