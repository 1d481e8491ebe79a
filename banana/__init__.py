"""Exact answers, pictures and checking for The Last Banana, a course on fair games.

The names in ``__all__`` are the public interface; every submodule is internal. All but the four
functions load on first use, so that importing the package stays quick.
"""

from banana.last_banana import has_won, odds, winner, winning_outcomes

TYPE_CHECKING = False  # spares the import of typing; type checkers read it as true
if TYPE_CHECKING:
    from banana import explore
    from banana.classroom import teacher
    from banana.classroom.student import student
    from banana.data.tally import read_tally
    from banana.exercises import Exercise, Mistake, check, hint, solution, summary
    from banana.exercises.naming import my_name
    from banana.exercises.practice import practice
    from banana.exercises.prediction import predict
    from banana.games import (
        Bet,
        Game,
        Match,
        Win,
        bag,
        cards,
        chance,
        coin,
        die,
        distribution,
        estimate,
        group,
        spinner,
        stages,
        sum_of,
        two_way,
        unordered,
        venn,
    )
    from banana.games.evidence import evidence

_HOMES = {
    "banana.games": (
        *("Bet", "Game", "Match", "Win", "chance", "distribution", "estimate", "two_way", "venn"),
        *("bag", "cards", "coin", "die", "group", "spinner", "stages", "sum_of", "unordered"),
    ),
    "banana.games.evidence": ("evidence",),
    "banana.data.tally": ("read_tally",),
    "banana.exercises": ("Exercise", "Mistake", "check", "hint", "solution", "summary"),
    "banana.classroom.student": ("student",),
    "banana.exercises.naming": ("my_name",),
    "banana.exercises.practice": ("practice",),
    "banana.exercises.prediction": ("predict",),
}
_MODULES = {"explore": "banana.explore", "teacher": "banana.classroom.teacher"}

__all__ = [
    "Bet",
    "Exercise",
    "Game",
    "Match",
    "Mistake",
    "Win",
    "bag",
    "cards",
    "chance",
    "check",
    "coin",
    "die",
    "distribution",
    "estimate",
    "evidence",
    "explore",
    "group",
    "has_won",
    "hint",
    "my_name",
    "odds",
    "practice",
    "predict",
    "read_tally",
    "solution",
    "spinner",
    "stages",
    "student",
    "sum_of",
    "summary",
    "teacher",
    "two_way",
    "unordered",
    "venn",
    "winner",
    "winning_outcomes",
]


def __getattr__(name: str) -> object:
    from importlib import import_module

    if name in _MODULES:
        return import_module(_MODULES[name])
    for home, names in _HOMES.items():
        if name in names:
            globals()[name] = value = getattr(import_module(home), name)
            return value
    raise AttributeError(f"module 'banana' has no attribute {name!r}")


def __dir__() -> list[str]:
    return list(__all__)
