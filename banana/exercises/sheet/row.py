"""One row of the sheet, made into an exercise and tried out."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction
from string import ascii_uppercase
from typing import Any, TypeVar

from banana.data.files import fold
from banana.exercises import dealing
from banana.exercises.model import NUMBER_KINDS, Definition, Mistake
from banana.exercises.question import Question, same
from banana.exercises.sheet.cells import NEEDED, Cells
from banana.exercises.sheet.formulas import Method, read_formula, refuse_date
from banana.exercises.sheet.numbers import Numbers
from banana.exercises.sheet.wording import Wording
from banana.text.english import listed, quoted

MOST_CHARACTERS = 5000

_KINDS = {kind: kind for kind in (*NUMBER_KINDS, "choice", "written")}
_KINDS |= {"probability": "chance", "multiple choice": "choice", "explain": "written"}
# The engine never deals an exercise's own numbers, as a lesson shows their solution. No lesson
# shows these, so one more number, which always differs, frees them all.
_FREED = "is_dealt"

Made = TypeVar("Made", bound=Definition)


def define(cells: Cells, make: Callable[..., Made]) -> Made:
    cells.check_width()
    for heading in cells.places:
        if heading in NEEDED and not cells[heading]:
            raise cells.fault(heading, f"this is empty. Every row needs its {heading}.")
        if len(cells[heading]) > MOST_CHARACTERS:
            raise cells.fault(heading, f"this is over the limit of {MOST_CHARACTERS:,} characters.")
    return _tried_out(_Row(cells).exercise(make), cells)


class _Row:
    def __init__(self, cells: Cells) -> None:
        self.cells = cells
        with cells.reading("kind") as text:
            if fold(text) not in _KINDS:
                kinds = listed(dict.fromkeys(_KINDS.values()), "or")
                raise ValueError(f"{quoted(text)} is not a kind. Choose {kinds}.")
            self.kind = _KINDS[fold(text)]
        with cells.reading("numbers") as text:
            self.numbers = Numbers(text, decimal_commas=cells.table.separator == ";")
        self.wording = Wording(self.numbers)
        with cells.reading("choices") as text:
            self.choices = self._choices(text)

    def exercise(self, make: Callable[..., Made]) -> Made:
        cells, numbers = self.cells, self.numbers
        question = self._words("question") + self._picture()
        for heading in ("question", "choices", "answer"):
            if re.search(r"(?<!\{)\{ *answer *[:}]", cells[heading], re.IGNORECASE):
                raise cells.fault(heading, "{answer} belongs only in a reply, hint or solution.")
        parts = {
            "answer": self._outcome("answer"),
            "mistakes": [self._mistake(n) for n in cells.numbered("mistake", "reply")],
            "hints": [self._words(f"hint {n}") for n in cells.numbered("hint")],
            "solution": self._words("solution"),
            "choices": [self.wording(choice) for choice in self.choices],
            "points": self._marks(),
            "skill": " ".join(cells["skill"].split()),
            "currency": self._currency(),
        }
        first = {name: values[0] for name, values in numbers.dealt.items()}
        parts["numbers"] = first | numbers.worked_out | {_FREED: 0}
        if any(len(values) > 1 for values in numbers.dealt.values()):
            parts["deal"] = numbers.dealt | {_FREED: [1]}
            parts["where"] = Method(tuple(first), numbers.allow)
        elif not numbers.allow(first):
            raise cells.fault("numbers", "these break a condition, or cannot be worked out.")
        with cells.reading("id") as id:
            return make(id, self.kind, question, **parts)

    def _words(self, heading: str) -> str:
        with self.cells.reading(heading) as text:
            if re.fullmatch(r"\d{4}-\d\d-\d\d 00:00:00", text):
                refuse_date(text)
            return self.wording(text)

    def _picture(self) -> str:
        """The file's name, then perhaps a description for those who cannot see it."""
        with self.cells.reading("picture") as text:
            found = re.fullmatch(r"([^<>\n]+?\.\w{3,4})(?:[:;,]?\s+(.+))?", text, re.DOTALL)
            if text and not found:
                raise ValueError("give the name of a picture's file, like spinner.png.")
            about = found and re.sub(r"[\[\]\s]+", " ", found[2] or found[1])
            return self.wording(f"\n\n![{about}](<{found[1]}>)") if found else ""

    def _choices(self, text: str) -> list[str]:
        if self.kind != "choice":
            if text:
                raise ValueError(
                    'only the kind "choice" has choices. Change the kind, or clear this.'
                )
            return []
        between = next((sign for sign in ("\n", ";", " | ") if sign in text), ";")
        choices = list(filter(None, (choice.strip(" ;") for choice in text.split(between))))
        if not 2 <= len(choices) <= len(ascii_uppercase):
            raise ValueError("give 2 to 26 choices, with ; between them, like Heads; Tails.")
        lettered = [
            re.fullmatch(rf"\(?{letter}[.):] +(.+)", choice, re.IGNORECASE)
            for letter, choice in zip(ascii_uppercase, choices, strict=False)
        ]
        choices = [found[1] for found in lettered if found] if all(lettered) else choices
        if len({choice.casefold() for choice in choices}) < len(choices):
            raise ValueError("two of the choices are the same.")
        for choice in choices:
            self.wording(choice)
        return choices

    def _outcome(self, heading: str) -> Any:
        """The right answer, or what a mistake gives."""
        if self.kind == "written":
            return self._words(heading)
        with self.cells.reading(heading) as text:
            if self.kind == "choice":
                return self.wording(self._chosen(text))
            sign = self.cells["currency"]
            text = text.removeprefix(sign).removesuffix(sign) if sign not in self.numbers else text
            formula = self.numbers.formula(text, *["answer"] * (heading != "answer"))
            if heading != "answer":
                return Method(formula.keys, formula.value_or_none)
            # As text, a fixed key counts as typed. A decimal keeps its digits: it may be rounded.
            if decimal := re.fullmatch(r"(-?\d*\.\d+) ?(%)?", formula.text.strip()):
                return f"{Decimal(decimal[1]).scaleb(-2 if decimal[2] else 0):f}"
            return Method(formula.keys, formula.value) if formula.names else str(formula.value({}))

    def _chosen(self, text: str) -> str:
        """A choice by its words, its letter or its value: a spreadsheet may make 0.5 of 1/2."""

        def bare(words: str) -> str:
            return " ".join(words.casefold().strip("'.").split())

        letters = dict(zip(ascii_uppercase, self.choices, strict=False))
        found = [choice for choice in self.choices if bare(choice) == bare(text)]
        found = found or [
            choice
            for letter, choice in letters.items()
            if re.fullmatch(rf"\(?{letter}[.):]?( {re.escape(choice)})?", text, re.IGNORECASE)
        ]
        if not found:
            refuse_date(text)
            value = _value(text)
            found = [
                choice for choice in self.choices if value is not None and _value(choice) == value
            ]
        if len(found) != 1:
            raise ValueError(
                f"{quoted(text)} is not one of the choices. Copy a choice's words, or give its "
                f"letter, from A to {[*letters][-1]}."
            )
        return found[0]

    def _mistake(self, number: int) -> Mistake:
        wrong, reply = f"mistake {number}", f"reply {number}"
        if self.kind == "written":
            raise self.cells.fault(wrong, "you mark a written answer, so it takes no mistakes.")
        for heading, other in ((wrong, reply), (reply, wrong)):
            if not self.cells[heading]:
                raise self.cells.fault(heading, f'this is empty, but "{other}" needs it.')
        return Mistake(f"mistake-{number}", self._outcome(wrong), self._words(reply))

    def _marks(self) -> int:
        text = re.sub(r" ?marks?$", "", self.cells["marks"])
        marks = _value(text or "1")
        if marks is None or marks.denominator > 1 or not 1 <= marks <= 1000:
            raise self.cells.fault(
                "marks", f"{quoted(text)} is not a whole number from 1 to 1,000."
            )
        return int(marks)

    def _currency(self) -> str:
        """With none given, a sign in the answer; the engine looks in the question."""
        with self.cells.reading("currency") as text:
            if not re.fullmatch(r"[^\d\s]{0,8}", text):
                raise ValueError(f"give just a sign, like $ or kr, not {quoted(text)}.")
        in_answer = self.cells["answer"] if self.kind == "money" else ""
        return text or next((c for c in in_answer if unicodedata.category(c) == "Sc"), "")


def _value(text: str) -> Fraction | None:
    with suppress(ValueError):
        return read_formula(text, []).value({})
    return None


def _flaws(question: Question, cells: Cells) -> Iterator[tuple[str, str]]:
    """Why these numbers cannot be dealt, by heading."""
    try:
        answer = question.answer
    except ValueError as error:
        yield "answer", str(error).replace("`", '"')
        return
    kind = question.exercise.kind
    if kind == "chance" and not 0 <= answer <= 1:
        tip = " For a percentage, add the % sign." if cells["answer"].isdigit() else ""
        yield "answer", f"it gives {answer}, but a chance is from 0 to 1.{tip}"
    if kind == "count" and answer.denominator > 1:
        yield "answer", f'it gives {answer}, but a count is whole. Is the kind "number"?'
    if len({choice.casefold() for choice in question.choices}) < len(question.choices):
        yield "choices", "two of the choices come out the same."
    seen = {"answer": answer}
    for mistake in question.exercise.mistakes:
        heading = mistake.label.replace("-", " ")
        if (value := question.call(mistake.method)) is None:
            continue
        value = question.say(value) if kind == "choice" else value
        for other in (other for other in seen if same(value, seen[other])):
            yield heading, f'it gives {value}, as "{other}" does. Nothing could tell them apart.'
        seen[heading] = value


def _tried_out(exercise: Made, cells: Cells) -> Made:
    """Find the faults now, and choose sound numbers for when everyone gets the same."""
    pool = list(dealing.pool(exercise).values()) if exercise.deal else [Question(exercise)]
    if not pool:
        raise cells.fault("numbers", "no values meet the conditions without dividing by zero.")
    flaws = [next(_flaws(question, cells), None) for question in pool]
    if all(flaws):
        heading, problem = next(filter(None, flaws))
        raise cells.fault(heading, problem)
    by_heading = Counter(flaw[0] for flaw in flaws if flaw)
    if count := by_heading["answer"]:
        problem = next(flaw[1] for flaw in flaws if flaw and flaw[0] == "answer")
        cells.note(
            "answer",
            f"{count} of the {len(pool)} sets of numbers tried will not be dealt, so check the "
            f"formula. For one of them, {problem[0].lower()}{problem[1:]}",
        )
    # Mistakes have no say in this, so that they can be mended after the homework is set.
    sound = [
        q.dealt
        for q, flaw in zip(pool, flaws, strict=True)
        if not flaw or flaw[0].startswith("mistake")
    ]
    return replace(exercise, numbers={**exercise.numbers, **_most_varied(sound), _FREED: 0})


def _most_varied(sets: Sequence[Mapping[str, Any]]) -> Mapping[str, Any]:
    return max(sets, key=lambda dealt: len({*dealt.values()}))
