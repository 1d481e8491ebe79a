"""How far a learner has got with a lesson, going by the cells of their notebook."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from textwrap import shorten
from typing import NamedTuple

from banana.exercises import catalogue, session
from banana.exercises.best_reason import ASKS
from banana.exercises.judging import judge
from banana.exercises.model import CODE_KINDS, Definition
from banana.exercises.question import Question
from banana.exercises.replies import STATES, Note, show
from banana.page import cell
from banana.text.english import some

_AGAIN = "Run this cell again when you have done more."
_SENTENCE_END = re.compile(r"(?<=[.?!])\s+|(?<=[.?!]”)\s+|\n\n")


class OnPage(NamedTuple):
    """A question as the page reports it."""

    id: str
    number: int  # from the heading above it, or 0
    text: str | None  # its answer, unless that is code
    status: str  # the last reply to its code


@dataclass(frozen=True, repr=False)
class Summary(Note):
    def __repr__(self) -> str:
        return re.sub(r"\[(Question \d+)\]\(<#[^>]*>\)", r"\1", super().__repr__())

    def _repr_html_(self) -> str:
        link = '<a style="color:inherit;text-decoration:underline" '
        return super()._repr_html_().replace("<a ", link)


def summary(lesson: str | int) -> Note:
    """See which exercises of a lesson are done, and which are left.

    Optional ones count once you have tried them, and the coding route once you have begun it.
    """
    request = cell.request()
    is_informed = "questions" in request
    on_page = [OnPage(**each) for each in request.get("questions", ())]
    numbers = _numbered(catalogue.all_of(lesson), on_page)
    exercises = sorted(numbers, key=numbers.__getitem__)
    states = {
        e.id: _state(e, on_page) if is_informed else session.latest(e.id) or "blank"
        for e in exercises
    }

    coding = [exercise for exercise in exercises if catalogue.is_coding(exercise)]
    is_coder = len(coding) == len(exercises) or any(states[e.id] != "blank" for e in coding)
    on_route = [exercise for exercise in exercises if is_coder or exercise not in coding]
    counted = [e for e in on_route if not e.optional or states[e.id] != "blank"]
    rows = [_row(e, numbers[e], states[e.id]) for e in counted]
    done = sum(states[exercise.id] in ("right", "written") for exercise in counted)

    left = len(counted) - done
    again = "" if is_informed else f" {_AGAIN}"
    parts = [f"{left} left.{again}" if left else "That is all of them. Well done!"]
    parts += rows
    if extras := len(on_route) - len(counted):
        parts.append(f"Not counted until you try: {some(extras, 'optional question')}.")
    if not is_coder and coding:
        parts.append(
            f"The coding route has {some(len(coding), 'more question')}, not counted here."
        )
    note = Summary(f"{done} of {len(counted)} done", "\n\n".join(parts))
    html = note._repr_html_()
    ids = [exercise.id for exercise in counted]
    data = {"kind": "summary", "html": html, "ids": ids, "isInformed": is_informed}
    return show(note, lambda: {cell.MIME: data, "text/html": html})


def _numbered(exercises: Sequence[Definition], on_page: Sequence[OnPage]) -> dict[Definition, int]:
    """The lesson's questions. An older copy, known by its numbering, has only its own."""
    today = {each: n for n, each in enumerate((e for e in exercises if not e.bank), 1)}
    headed = {each.id: each.number for each in reversed(on_page)}
    held = {e: headed[e.id] or today.get(e, 0) for e in exercises if e.id in headed}
    held = {exercise: number for exercise, number in held.items() if number}
    return today if held.items() <= today.items() else held


def _state(exercise: Definition, on_page: Sequence[OnPage]) -> str:
    """An answer that stands in a cell is judged afresh. Code goes by the last reply that it got."""
    states = [
        each.status
        if each.text is None or exercise.kind in CODE_KINDS
        else judge(Question(exercise), each.text).status
        for each in on_page
        if each.id == exercise.id
    ]
    tried = [state for state in states if state in STATES and state != "blank"]
    return tried[-1] if tried else "blank"


def _row(exercise: Definition, number: int, state: str) -> str:
    sign, title, _ = STATES[state]
    link = f"[Question {number}](<#Question-{number}>)"
    link += f" ({exercise.level})" * bool(exercise.level)
    return f"{sign} {link}, **{title.lower()}**: {in_words(exercise)}"


def in_words(exercise: Definition) -> str:
    """The part of a question that does the asking, as one short line of Markdown.

    >>> in_words(catalogue.find("banana-chance")), in_words(catalogue.find("banana-who-eats"))
    ('What is the chance that player 1 wins?', 'The dice show 2 and 5. Who eats?')
    """
    if exercise.follows:
        return ASKS
    text = Question(exercise).say(exercise.question)
    text = re.sub(r"```.*?```|^\|[^\n]*|!?\[[^\]]*\]\([^)]*\)|\*\*", "", text, flags=re.S | re.M)
    sentences = [" ".join(part.split()) for part in _SENTENCE_END.split(text) if part.strip()]
    asking = r"(?!.*”$).*\?$|(Write|Design|Explain|Share|Make|Repair|List|Shade|Fill)\b"
    last = len(sentences) - 1
    place = next((at for at, words in enumerate(sentences) if re.match(asking, words)), last)
    words = " ".join(sentences[place : place + 1])
    while place > 0 and len(words) < 30 and exercise.kind not in CODE_KINDS:
        place -= 1
        words = f"{sentences[place]} {words}"
    return shorten(words, 150, placeholder=" …")
