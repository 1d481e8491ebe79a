"""Following a slip through a formula: find where an earlier part's answer stands in it."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import cache
from itertools import combinations, islice
from typing import Any, NamedTuple

from banana.exercises import dealing
from banana.exercises.model import NUMBER_KINDS, Definition
from banana.exercises.question import Question
from banana.exercises.sheet.formulas import Formula, Method

_TOKEN = re.compile(r"[\w.]+|\S")
_MOST_TOKENS = 80
_VERSIONS_TRIED = 4  # so that two numbers which happen to agree are not taken for one


class _Place(NamedTuple):
    """A stretch of the formula that always comes to a part's answer, or to 1 less it."""

    start: int
    end: int
    part: str
    is_opposite: bool


def carrying(formula: Formula, exercise: Definition, before: Sequence[Definition]) -> Method:
    """For `carries`: the formula with the learner's earlier answers in their places."""

    @cache
    def places() -> list[_Place]:
        parts = [part for part in before if part.kind in NUMBER_KINDS]
        return [place for part in parts for place in _places(formula, exercise, part)]

    def work(values: Mapping[str, Any]) -> list[Fraction]:
        earlier = values["earlier"]
        usable = sorted((p for p in places() if p.part in earlier), key=lambda p: p.start - p.end)
        apart: list[_Place] = []
        for place in usable:
            if all(place.end <= other.start or other.end <= place.start for other in apart):
                apart.append(place)
        routes = (_with(formula, chosen, earlier) for chosen in [apart, *([p] for p in usable)])
        return [value for route in routes if (value := route.value_or_none(values)) is not None]

    return Method(("earlier", *formula.keys), work)


def _with(formula: Formula, places: Sequence[_Place], answers: Mapping[str, Fraction]) -> Formula:
    text = formula.text
    for start, end, part, is_opposite in sorted(places, reverse=True):
        text = f"{text[:start]}({1 - answers[part] if is_opposite else answers[part]}){text[end:]}"
    return Formula(text, formula.names)


def _places(formula: Formula, exercise: Definition, part: Definition) -> list[_Place]:
    samples = []
    versions = dealing.variants(exercise).values()
    for question in islice(versions, _VERSIONS_TRIED):
        with suppress(ValueError):
            values = question.arguments(Method(formula.keys, formula.value))
            samples.append((values, Question(part, question.dealt).answer))
    tokens = list(_TOKEN.finditer(formula.text))[:_MOST_TOKENS]
    stretches = [(token, token) for token in tokens] + list(combinations(tokens, 2))
    found = (
        _Place(first.start(), last.end(), part.id, is_opposite)
        for first, last in stretches
        for is_opposite in {False, part.kind == "chance"}
    )
    return [p for p in found if samples and all(_holds(formula, p, *each) for each in samples)]


def _holds(formula: Formula, place: _Place, values: Mapping[str, Any], answer: Fraction) -> bool:
    """It comes to the answer, and brackets round it would change nothing."""
    stretch = Formula(formula.text[place.start : place.end], formula.names)
    if stretch.value_or_none(values) != (1 - answer if place.is_opposite else answer):
        return False
    rewritten = _with(formula, [place], {place.part: answer})
    return rewritten.value_or_none(values) == formula.value_or_none(values)
