"""Outcomes that are listed afresh for each pass, because keeping them would fill the memory."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import Any, TypeVar

MOST_KEPT = 300_000
Item = TypeVar("Item")


class Relisted(Sequence[Item]):
    """It reads like a list. All five-card hands would fill 230 MB as one."""

    def __init__(self, make: Callable[[], Iterable[Item]], size: int):
        self._make, self._size = make, size

    def __len__(self) -> int:
        return self._size

    def __iter__(self) -> Iterator[Item]:
        return iter(self._make())

    def __getitem__(self, place: Any) -> Any:
        if isinstance(place, slice):
            return list(islice(self, *place.indices(self._size)))
        return next(islice(self, range(self._size)[place], None))

    def index(self, value: Any, start: int = 0, stop: int | None = None) -> int:
        for place, item in enumerate(self):
            if item == value:
                return place
        raise ValueError(f"{value!r} is not listed.")


def kept_if_small(make: Callable[[], Iterable[Item]], size: int) -> Sequence[Item]:
    return list(make()) if size <= MOST_KEPT else Relisted(make, size)


def faces_and_ways(
    make: Callable[[], Iterable[tuple[Any, int]]], size: int
) -> tuple[Sequence[Any], Sequence[int]]:
    """A device's listing, from a function that gives each outcome with its number of ways."""
    if size <= MOST_KEPT:
        faces, ways = zip(*make(), strict=True)
        return faces, ways
    return (
        Relisted(lambda: (faces for faces, _ in make()), size),
        Relisted(lambda: (ways for _, ways in make()), size),
    )
