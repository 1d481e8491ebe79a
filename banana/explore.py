"""The live explorers: ``explore.win_grid()`` calls ``win_grid`` in its lesson's ``win_grid.py``."""

from collections.abc import Callable
from difflib import get_close_matches
from typing import Any

from banana.course import LESSONS

_LESSON_OF = {name: lesson for lesson in LESSONS for name in lesson.explorers()}
__all__ = sorted(_LESSON_OF)


def __getattr__(name: str) -> Callable[..., Any]:
    if name not in __all__:
        near = get_close_matches(name, __all__, n=1)
        tip = f"Did you mean {near[0]}?" if near else f"Choose from: {', '.join(__all__)}."
        raise AttributeError(f"There is no explorer called {name}. {tip}")
    explorer: Callable[..., Any] = getattr(_LESSON_OF[name].module(name), name)
    return explorer


def __dir__() -> list[str]:
    return list(__all__)
