"""A teacher's line, read whole: the situation, any number to be found, and each ask."""

import re
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from banana.exercises.described.asks import Ask, read_ask
from banana.exercises.described.finding import FIND, Finding
from banana.exercises.described.phrases import BadAsk, statements
from banana.exercises.described.situations import Situation, read_situation
from banana.text.english import quoted

MOST_ASKS = 12


class Line(NamedTuple):
    """`supposing` gives the asks after a "find", had its number been another."""

    situation: Situation
    asks: list[Ask]
    story: str
    supposing: Callable[[Fraction], list[Ask]]


@lru_cache(maxsize=512)
def read_line(text: str, asked: str, hidden: Fraction | None = None, currency: str = "") -> Line:
    """`hidden` is the value of the number to find, where it is dealt instead of solved for."""
    asks = statements(asked)
    if not 1 <= len(asks) <= MOST_ASKS:
        raise BadAsk(f"Ask from 1 to {MOST_ASKS} things, with ; between them.")
    for late in filter(FIND.fullmatch, asks[1:]):
        raise BadAsk(f'{quoted(late)} must come first, and a question has just one "find".')
    finding = Finding(text, asks.pop(0), currency) if FIND.fullmatch(asks[0]) else None

    def situation_with(value: Fraction) -> Situation:
        return read_situation(text, {finding.letter: value} if finding else {}, currency)

    value = finding.value(hidden) if finding else Fraction(0)
    situation = situation_with(value)
    made = [*([finding.ask(value)] if finding else []), *_read_asks(asks, situation)]
    story = situation.story
    if all(ask.what == "all orders" for ask in made):
        story = re.sub(r" One is \w+ at random\.$", "", story)
    return Line(situation, made, story, lambda other: _read_asks(asks, situation_with(other)))


def _read_asks(asks: Sequence[str], situation: Situation) -> list[Ask]:
    made: list[Ask] = []
    try:
        for ask in reversed(asks):
            made.insert(0, read_ask(ask, situation, made))
    except ValueError as problem:
        raise BadAsk(str(problem)) from None
    return made
