"""One row of the sheet, made into an exercise, or into one for each thing that it asks."""

import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction
from functools import partial
from string import ascii_uppercase
from typing import Any, NamedTuple

from banana.data.files import fold
from banana.exercises.model import NUMBER_KINDS, PART_KINDS, Definition, Mistake
from banana.exercises.question import Question
from banana.exercises.sheet.carrying import carrying
from banana.exercises.sheet.cells import NEEDED, NEEDED_INSTEAD, Cells, Fault
from banana.exercises.sheet.formulas import Formula, Method, read_formula, refuse_date
from banana.exercises.sheet.numbers import Numbers
from banana.exercises.sheet.situation import Described
from banana.exercises.sheet.trial import FREED, tried_out, versions
from banana.exercises.sheet.wording import Wording
from banana.text.accuracy import Accuracy
from banana.text.arithmetic import names_in
from banana.text.english import listed, quoted, some

MOST_CHARACTERS = 5000

_KINDS = {kind: kind for kind in (*NUMBER_KINDS, "choice", "written")}
_KINDS |= {"probability": "chance", "multiple choice": "choice", "explain": "written"}
_PART = re.compile(r"(.+?)(?:[-_]|(?<=\d))([a-z])")
_OF_ONE_ANSWER = ("kind", "answer", "choices")


class Part(NamedTuple):
    """An exercise, the name of the question that it is part of, and the row that made it."""

    exercise: Any
    question: str
    row: "_Row"


def define(cells: Cells, make: Callable[..., Definition], above: Sequence[Part]) -> list[Part]:
    """A row such as bag-b, under bag-a, is the next part of that question."""
    cells.check_width()
    for heading in cells.places:
        if len(cells[heading]) > MOST_CHARACTERS:
            raise cells.fault(heading, f"this is over the limit of {MOST_CHARACTERS:,} characters.")
    before = _parts_before(cells, above)
    if before and cells["numbers"] and not cells["ask"]:
        # A row that needs nothing from the others deals just as it would by itself.
        with suppress(Fault):
            (part,) = _Row(cells, before, inherits=False).parts(make)
            if _can_share([*before, part]):
                return [part]
            return _Row(cells, [], inherits=False).parts(make)
    return _Row(cells, before, inherits=bool(before)).parts(make)


def _parts_before(cells: Cells, above: Sequence[Part]) -> list[Part]:
    this, last = _PART.fullmatch(cells["id"]), above and _PART.fullmatch(above[-1].exercise.id)
    if not (this and last and this[1] == last[1] and ord(this[2]) == ord(last[2]) + 1):
        return []
    told = above[-1].row.described
    is_new = cells["situation"] and not (told and told.situation == cells["situation"])
    if cells["ask"] and (is_new or re.search("[;\n]", cells["ask"].strip("; "))):
        return []
    return [part for part in above if part.question == above[-1].question]


def _can_share(parts: Sequence[Part]) -> bool:
    """Whether one of them deals all that the others do."""
    deals = [part.row.numbers.dealt for part in parts]
    fullest = max(deals, key=len)
    return all(fullest.get(name) == deal[name] for deal in deals for name in deal)


class _Row:
    def __init__(self, cells: Cells, before: Sequence[Part], *, inherits: bool) -> None:
        self.cells, self.before, self.inherits = cells, before, inherits
        self.described: Described | None = None
        self.formula: Formula | None = None  # of the answer
        fullest = max(
            (part.row.numbers for part in before), key=lambda n: len(n.entries), default=None
        )
        with cells.reading("numbers") as text:
            inherited = fullest.entries if fullest and inherits else ()
            self.numbers: Numbers = Numbers(text, cells.table.separator == ";", inherited)
        self.wording = Wording(self.numbers)
        self._name_earlier_answers()
        told = before[-1].row.described if before else None
        is_whole = all(cells[heading] for heading in NEEDED)
        if cells["ask"] and (situation := cells["situation"] or (told and told.situation)):
            self.described = Described(cells, self.wording, situation, told.asks if told else {})
        else:
            wants = (
                NEEDED_INSTEAD if (cells["situation"] or cells["ask"]) and not is_whole else NEEDED
            )
            wants = wants if "answer" in cells.places else NEEDED_INSTEAD
            for heading in (each for each in wants if not cells[each]):
                raise cells.fault(heading, f"this is empty. Every row needs its {heading}.")

    def _name_earlier_answers(self) -> None:
        """In a formula, a stands for the answer to part (a), unless a number has that name."""
        formulas = [at for at in self.cells.places if at.startswith(("answer", "mistake"))]
        used = {name for heading in formulas for name in names_in(self.cells[heading])}
        for part in self.before if self.inherits else ():
            letter, exercise = part.exercise.id[-1], part.exercise
            if letter in used and letter not in self.numbers and exercise.kind in NUMBER_KINDS:
                self.numbers.add(
                    letter, Method(tuple(self.numbers.dealt), partial(_answer, exercise))
                )

    def parts(self, make: Callable[..., Definition]) -> list[Part]:
        cells, described = self.cells, self.described
        for heading in ("question", "choices", "answer", "situation", "ask"):
            if re.search(r"(?<!\{)\{ *answer *[:}]", cells[heading], re.IGNORECASE):
                raise cells.fault(heading, "{answer} belongs only in a reply, hint or solution.")
        story = self._words("question")
        if described:
            for heading in (each for each in _OF_ONE_ANSWER if cells[each] and described.ids[1:]):
                raise cells.fault(
                    heading,
                    f"this is for one ask. Give each its own row: {described.ids[0]}, and so on.",
                )
            probe = Definition("probe", "number", "", answer=0, **self._dealing())
            example = described.example(versions(probe, cells))
            derived = {id: described.derived(id, example, story) for id in described.ids}
        else:
            derived = {cells["id"]: {"question": story}}
        marks = self._marks(len(derived))
        columns = [self._columns(each, n == 0) for n, each in enumerate(derived.values())]
        with cells.reading("id"):
            made = [
                make(id, **each | ({"points": points} if points else {}) | self._dealing())
                for id, each, points in zip(derived, columns, marks, strict=True)
            ]
        shown = self.before[-1].exercise.numbers if self.before else {}
        made = tried_out(made, cells, shown)
        if self.before and self.formula:
            earlier = [part.exercise for part in self.before]
            made = [replace(made[0], carries=[carrying(self.formula, made[0], earlier)])]
        named = _PART.fullmatch(made[0].id)
        question = named[1] if named and named[2] == "a" else made[0].id
        return [
            Part(each, self.before[0].question if self.before else question, self) for each in made
        ]

    def _dealing(self) -> dict[str, Any]:
        numbers = self.numbers
        first = {name: values[0] for name, values in numbers.dealt.items()}
        found: dict[str, Any] = {"numbers": first | numbers.worked_out | {FREED: 0}}
        if any(len(values) > 1 for values in numbers.dealt.values()):
            return found | {
                "deal": numbers.dealt | {FREED: [1]},
                "where": Method(tuple(first), numbers.allow),
            }
        if not numbers.allow(first):
            raise self.cells.fault("numbers", "these break a condition, or cannot be worked out.")
        return found

    def _columns(self, derived: Mapping[str, Any], is_first: bool) -> dict[str, Any]:
        """An exercise's arguments: what was `derived` from a situation, and what the cells say."""
        cells = self.cells
        with cells.reading("kind") as text:
            if text and fold(text) not in _KINDS:
                kinds = listed(dict.fromkeys(_KINDS.values()), "or")
                raise ValueError(f"{quoted(text)} is not a kind. Choose {kinds}.")
            self.kind = _KINDS[fold(text)] if text else derived["kind"]
            is_number = self.kind in NUMBER_KINDS
            if text and not cells["answer"] and not (is_number and derived["kind"] in NUMBER_KINDS):
                raise ValueError("this does not suit what is asked. Clear it, or give an answer.")
        with cells.reading("choices") as text:
            self.choices = self._choices(text)
        is_drawn = self.kind in PART_KINDS
        mistakes = cells.numbered("mistake", "reply")
        if is_drawn and (cells["answer"] or (mistakes and not cells["ask"].count(";"))):
            heading = "answer" if cells["answer"] else f"mistake {mistakes[0]}"
            raise cells.fault(heading, "a list or diagram works out its own. Clear this.")
        with cells.reading("accuracy") as accuracy:
            if accuracy and not Accuracy.read(accuracy):
                raise ValueError(f'{quoted(accuracy)} is not an accuracy, like "3 dp" or "2 sf".')
        given = {
            "kind": self.kind,
            "answer": self._outcome("answer") if cells["answer"] else None,
            "mistakes": [self._mistake(n) for n in mistakes if not is_drawn],
            "hints": [self._words(f"hint {n}") for n in cells.numbered("hint")],
            "solution": self._words("solution"),
            "choices": [self.wording(choice) for choice in self.choices],
            "skill": " ".join(cells["skill"].split()),
            "currency": self._currency(),
            "accuracy": accuracy
            if is_number and (self.kind != "count" or not self.described)
            else "",
        }
        words, picture = derived["question"], self._picture() * is_first
        if isinstance(words, Method):
            given["question"] = Method(words.keys, lambda values: words.work(values) + picture)
        else:
            given["question"] = words + picture
        return {**derived, **{name: value for name, value in given.items() if value}}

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
            self.formula = formula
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

    def _marks(self, parts: int) -> list[int]:
        """For each part: one number for all, or one each, as in "2; 1; 1". Empty gives 0."""
        texts = [re.sub(r" ?marks?$", "", text.strip()) for text in self.cells["marks"].split(";")]
        if len(texts) not in (1, parts):
            raise self.cells.fault(
                "marks", f"give one number, or one for each of {some(parts, 'ask')}."
            )
        marks = [_value(text or "1") for text in texts]
        for text, value in zip(texts, marks, strict=True):
            if value is None or value.denominator > 1 or not 1 <= value <= 1000:
                raise self.cells.fault(
                    "marks", f"{quoted(text)} is not a whole number from 1 to 1,000."
                )
        found = [int(value or 0) * bool(text) for text, value in zip(texts, marks, strict=True)]
        return found * (parts // len(found))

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


def _answer(exercise: Definition, dealt: Mapping[str, Any]) -> Any:
    return Question(exercise, dealt).answer
