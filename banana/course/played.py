"""The games and rolls that a notebook's cell holds, read from its text without running it.

An explorer that keeps a tally of a game has a function `played` beside it, which takes the same
arguments.
"""

import ast
from collections.abc import Callable, Iterator
from contextlib import suppress
from fractions import Fraction
from functools import cache
from typing import Any, NamedTuple

from banana.course import LESSONS, Lesson
from banana.pictures.picture import Picture
from banana.text.source import parse

_KEPT = ("tally", "typed", "uploaded", "won=", "lost=")
_LONGEST_CELL = 500_000


class Played(NamedTuple):
    """Counts with the same `game` can be added up, and set against its `chances`.

    `is_pooled` marks scores that a pupil collected from the whole class, which others may hold too.
    A game whose chances are only estimated has none, and `estimates` draws its counts.
    """

    game: str
    counts: dict[Any, int]
    chances: dict[Any, Fraction]
    is_pooled: bool = False
    estimates: Callable[[dict[Any, int]], Picture] | None = None


def played_in(source: str) -> list[Played]:
    """What was played in this cell. A call that was typed over and makes no sense gives nothing.

    >>> [(game, counts)] = [p[:2] for p in played_in("explore.two_coins(tally={'HT': 3, 'HH': 1})")]
    >>> game, counts
    ('Two coins', {'HH': 1, 'HT': 3, 'TH': 0, 'TT': 0})
    """
    found = []
    for name, call in _calls(source):
        played = getattr(_lessons()[name].module(name), "played", None)
        with suppress(ValueError, TypeError, RecursionError):
            by_place = map(ast.literal_eval, call.args)
            by_name = {
                str(k.arg): ast.literal_eval(k.value) for k in call.keywords if k.arg != "seed"
            }
            if played and any((game := played(*by_place, **by_name)).counts.values()):
                found.append(game)
    return found


@cache
def _lessons() -> dict[str, Lesson]:
    return {name: lesson for lesson in LESSONS for name in lesson.explorers()}


def _calls(source: str) -> Iterator[tuple[str, ast.Call]]:
    tree = parse(source, _LONGEST_CELL) if any(word in source for word in _KEPT) else None
    for node in ast.walk(tree) if tree else ():
        match node:
            case ast.Call(ast.Attribute(attr=name)) if name in _lessons():
                yield name, node
