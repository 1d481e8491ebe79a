"""The live explorers: ``explore.win_grid()`` calls ``win_grid`` in ``explorers/win_grid.py``."""

from collections.abc import Callable
from difflib import get_close_matches
from importlib import import_module
from pkgutil import iter_modules
from typing import Any

from banana import explorers

__all__ = sorted(m.name for m in iter_modules(explorers.__path__) if not m.name.startswith("_"))


def __getattr__(name: str) -> Callable[..., Any]:
    if name not in __all__:
        near = get_close_matches(name, __all__, n=1)
        tip = f"Did you mean {near[0]}?" if near else f"Choose from: {', '.join(__all__)}."
        raise AttributeError(f"There is no explorer called {name}. {tip}")
    explorer: Callable[..., Any] = getattr(import_module(f"banana.explorers.{name}"), name)
    return explorer


def __dir__() -> list[str]:
    return list(__all__)
