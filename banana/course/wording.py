"""Giving a rule the words that an exercise's hints and replies call it by."""

from collections.abc import Callable
from functools import partial
from typing import Any


def called(words: str, rule: Callable[..., Any]) -> Callable[..., Any]:
    """
    >>> called("a double", lambda a, b: a == b).words
    'a double'
    """
    worded = partial(rule)
    worded.words = words  # type: ignore[attr-defined]
    return worded
