"""What a learner calls in a lesson, and how far they have got since the kernel started."""

from collections import Counter
from dataclasses import replace

from banana.exercises import catalogue, steps
from banana.exercises.asking import TYPE_IN_CELL, Asking, hints_so_far, worked
from banana.exercises.best_reason import ASKS
from banana.exercises.judging import judge
from banana.exercises.model import Definition
from banana.exercises.parts.answers import how_to_type
from banana.exercises.question import Question
from banana.exercises.replies import Note, Result, show, to_html
from banana.page.box import Slot, folded
from banana.page.cell import Bundle

_latest: dict[str, str] = {}
_last_wrong_code: dict[str, object] = {}
_hints_seen: Counter[str] = Counter()

_COMPARE = "Does yours make these points?"
_CHOOSE_FIRST = "Choose the best reason below. Then open this, to compare your own words"
_WRITE_FIRST = "Write your own reason first. Then open this"


def _question(id: str | Definition) -> Question:
    try:
        return Question(id if isinstance(id, Definition) else catalogue.find(id))
    except ValueError as error:
        raise ValueError(
            f"{error} The first pair of quotes names the question, and your answer goes in the "
            "second. If you typed in the first, choose Undo in the Edit menu."
        ) from None


def check(id: str | Definition, answer: object = None, *_unquoted: object) -> Result:
    """Check your answer to an exercise.

    >>> check("banana-chance", "16 out of 36")
    Right. Read as 16/36, which is 4/9.
    <BLANKLINE>
    Player 1 has 16 of the 36 equally likely ways.
    """
    question = _question(id)
    if catalogue.is_in_a_test(question.exercise):
        return show(Result("unreadable", catalogue.IN_A_TEST))
    id = question.exercise.id
    if _unquoted:
        result = Result("unreadable", "Put your whole answer between one pair of quotes.")
    else:
        result = judge(question, answer)
    _latest[id] = result.status
    if result.status == "wrong" and question.name and not hasattr(answer, "handed_in"):
        if _last_wrong_code.get(id) is answer:
            again = f"If you have changed `{question.name}`, run its cell again first."
            result = replace(result, message=f"{result.message}\n\n{again}")
        _last_wrong_code[id] = answer

    by_hand = [TYPE_IN_CELL] if result.status == "blank" and not question.name else []
    if result.status == "written":
        by_hand += [
            "To compare yours with a model answer, change `check` to `solution` and run it."
        ]
    elif result.status in ("wrong", "blank") and question.hints:
        by_hand += ["For a hint, change the word `check` to `hint` and run the cell."]
    tip, gap = " ".join(by_hand), "\n\n" if result.status == "wrong" else " "
    exercise = question.exercise
    has_points = result.status == "written" and exercise.checklist
    points = f"{_COMPARE}\n\n{question.checklist}" if has_points else ""

    def in_box() -> Bundle:
        slot = Slot("check", "answer", 1, first=id)
        is_early = exercise.follows and latest(exercise.follows) != "written"
        below = to_html(points)
        reply, fields = steps.in_a_box(question, result)
        asking = Asking(
            slot,
            question.sheet(),
            question.hints,
            lambda: worked(question),
            fold=_WRITE_FIRST if is_early and result.status == "blank" else "",
            below=folded(_CHOOSE_FIRST, below) if points and exercise.reasons else below,
            steps=fields,
        )
        above = to_html(f"**{ASKS}**") if exercise.follows else ""
        return asking.bundle(answer, reply, tip, above)

    paragraphs = [f"{steps.in_words(question, result).message}{gap}{tip}".strip(), points]
    if result.status == "blank" and (layout := question.layout):
        paragraphs += [
            how_to_type(exercise.kind, layout),
            (layout["picture"] or {}).get("text", ""),
        ]
    return show(replace(result, message="\n\n".join(filter(None, paragraphs))), in_box)


def latest(id: str) -> str | None:
    """The status of this exercise's last check since the kernel started."""
    return _latest.get(id)


def hint(id: str | Definition, *_answer: object) -> Note:
    """Get a hint. Run it again for the next one."""
    question = _question(id)
    if catalogue.is_in_a_test(question.exercise):
        return show(Note("A test question", catalogue.IN_A_TEST))
    id, hints = question.exercise.id, question.hints
    last = "Still stuck? Change `hint` to `solution` to see the working."
    back = " To answer, change it back to `check`." if _answer else ""
    if not hints:
        return show(Note("No hints", last + back))
    seen = _hints_seen[id] = min(_hints_seen[id] + 1, len(hints))
    onward = last if seen == len(hints) else "Run this again for another hint."
    return show(hints_so_far(hints, seen, onward + back))


def solution(id: str | Definition, *_answer: object) -> Note:
    """See an exercise worked out."""
    question = _question(id)
    if catalogue.is_in_a_test(question.exercise):
        return show(Note("A test question", catalogue.IN_A_TEST))
    back = "\n\nNow change `solution` back to `check`, so that your answer counts as done."
    return show(worked(question, "Solution", back if _answer else ""))
