"""Showing that long work is getting somewhere."""

import sys
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from time import monotonic
from typing import Self, TypeVar

from banana.text.english import some
from banana.text.numbers import count

Item = TypeVar("Item")
QUIET_SECONDS = 1.0
_SECONDS_BETWEEN = 0.25


class Progress:
    """One line that rewrites itself, once work has gone on for a while. Use it in a `with`.

    `Progress("Played", "game", 500)` says "Played 100 of 500 games (20%)", and leaves out the
    total and the percentage if it is given no total.
    """

    def __init__(self, verb: str, noun: str, total: int | None = None):
        self._verb, self._noun, self._total = verb, noun, total
        self._done, self._due, self._width = 0, monotonic() + QUIET_SECONDS, 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        if self._width:
            self._write("\n")

    def show(self, done: int) -> None:
        self._done = done
        if monotonic() >= self._due:
            self._due = monotonic() + _SECONDS_BETWEEN
            self._write()

    def through(self, items: Iterable[Item], every: int = 2048) -> Iterator[Item]:
        """All the items, of which there are `total`. They pass at the speed of a bare loop."""
        total, remaining = self._total or 0, iter(items)

        def batches() -> Iterator[Iterator[Item]]:
            for done in range(every, total, every):
                yield islice(remaining, every)
                self.show(done)
            yield remaining
            self._done = total

        return chain.from_iterable(batches())

    def _write(self, end: str = "") -> None:
        line = f"{self._verb} {some(self._done, self._noun)}"
        if self._total:
            share = self._done * 100 // self._total
            line = f"{self._verb} {count(self._done)} of {some(self._total, self._noun)} ({share}%)"
        self._width = max(self._width, len(line))
        sys.stdout.write(f"\r{line:{self._width}}{end}")
        sys.stdout.flush()
