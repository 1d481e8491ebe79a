"""Trying a row's exercises with every set of numbers, so that their faults are found now."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from banana.exercises import dealing
from banana.exercises.linked import ALONE, as_part
from banana.exercises.model import Definition
from banana.exercises.question import Question, same
from banana.exercises.sheet.cells import Cells

# The engine never deals an exercise's own numbers, as a lesson shows their solution. No lesson
# shows these, so one more number, which always differs, frees them all.
FREED = "is_dealt"

Flaw = tuple[str, str]  # the heading at fault, and why


def versions(exercise: Definition, cells: Cells) -> list[Question]:
    found = list(dealing.pool(exercise).values()) if exercise.deal else [Question(exercise)]
    if not found:
        raise cells.fault("numbers", "no values meet the conditions without dividing by zero.")
    return found


def _flaws(question: Question, cells: Cells) -> Iterator[Flaw]:
    """Why these numbers cannot be dealt."""
    source = "answer" if cells["answer"] else "ask"
    try:
        answer = question.answer
    except ValueError as error:
        yield source, str(error).replace("`", '"')
        return
    kind = question.exercise.kind
    if question.parts and (flaw := question.parts.flaw()):
        yield source, f"{flaw}."
    if kind == "chance" and not 0 <= answer <= 1:
        tip = " For a percentage, add the % sign." if cells["answer"].isdigit() else ""
        yield source, f"it gives {answer}, but a chance is from 0 to 1.{tip}"
    if kind == "count" and answer.denominator > 1:
        yield source, f'it gives {answer}, but a count is whole. Is the kind "number"?'
    if len({choice.casefold() for choice in question.choices}) < len(question.choices):
        yield "choices", "two of the choices come out the same."
    seen = {"answer": answer}
    for number, mistake in zip(cells.numbered("mistake"), question.exercise.mistakes, strict=False):
        heading = f"mistake {number}"
        if (value := question.call(mistake.method)) is None:
            continue
        value = question.say(value) if kind == "choice" else value
        for other in (other for other in seen if same(value, seen[other])):
            yield heading, f'it gives {value}, as "{other}" does. Nothing could tell them apart.'
        seen[heading] = value


def _first_flaw(parts: Sequence[Definition], question: Question, cells: Cells) -> Flaw | None:
    return next((flaw for part in parts for flaw in _flaws(as_part(part, question), cells)), None)


def tried_out(parts: list[Definition], cells: Cells, shown: Mapping[str, Any]) -> list[Definition]:
    """With sound numbers for when all get the same: those `shown` in an earlier part, if any."""
    pool = versions(parts[0], cells)
    flaws = [_first_flaw(parts, question, cells) for question in pool]
    if all(flaws):
        raise cells.fault(*next(filter(None, flaws)))
    by_heading = Counter(flaw[0] for flaw in flaws if flaw)
    for heading, checked in (("answer", "the formula"), ("ask", "the numbers")):
        if count := by_heading[heading]:
            problem = next(flaw[1] for flaw in flaws if flaw and flaw[0] == heading)
            cells.note(
                heading,
                f"{count} of the {len(pool)} sets of numbers tried will not be dealt, so check "
                f"{checked}. For one of them, {problem[0].lower()}{problem[1:]}",
            )
    # Mistakes have no say in this, so that they can be mended after the homework is set.
    sound = [q.dealt for q, flaw in zip(pool, flaws, strict=True) if not _spoils(flaw)]
    own = max(sound, key=lambda dealt: len({*dealt.values()}))
    shared = {name: shown.get(name, value) for name, value in own.items()}
    if shared != own and _spoils(_first_flaw(parts, Question(parts[0], shared), cells)):
        shared = dict(own)
    return [replace(p, numbers={**p.numbers, **shared, FREED: 0, ALONE: own}) for p in parts]


def _spoils(flaw: Flaw | None) -> bool:
    return flaw is not None and not flaw[0].startswith("mistake")
