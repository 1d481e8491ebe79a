"""The catalogue's misconceptions, as the mistakes of one question."""

from collections.abc import Callable
from typing import Any

from banana.exercises.filled import Finished
from banana.exercises.model import Mistake
from banana.situations.misconceptions import slips_on
from banana.situations.model import Situation


class Derived(Mistake):
    """Its method is the wrong answer itself. It has no part in dealing."""


def mistakes_on(situation: Situation, called: Callable[[Any], str] | None = None) -> list[Mistake]:
    """Likeliest first. `called` writes out a wrong answer, to begin its reply."""
    return [
        Derived(
            label, value, Finished(f"{called(value) if called else 'That'} is what you get {how}")
        )
        for label, value, how in slips_on(situation)
    ]
