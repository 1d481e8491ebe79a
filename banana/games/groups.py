"""One member picked from a group that is sorted in several ways, as in a two-way table."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from random import Random
from typing import Any

from banana.games.devices import Branch, Compound, Device, Way, checked_titles
from banana.games.makers import sized
from banana.text.english import listed, some, way_text
from banana.text.numbers import count, exact

_EXAMPLE = '{("girl", "walks"): 12, ("boy", "bus"): 8}'


class Group(Compound):
    def __init__(self, members: Device, titles: Sequence[str]):
        super().__init__("group", len(titles))
        self._members, self._titles, self.decimal = members, titles, members.decimal

    @cached_property
    def slots(self) -> list[Device]:
        columns = zip(*self._members.faces, strict=True)
        return [
            Device.slot("group", words, title)
            for words, title in zip(columns, self._titles, strict=True)
        ]

    @cached_property
    def combinations(self) -> int:
        return self._members.combinations

    @cached_property
    def listing(self) -> tuple[Sequence[Any], Sequence[int]]:
        return self._members.listing

    def branches(self, path: Way) -> list[Branch]:
        counts: Counter[Any] = Counter()
        for member, size in zip(*self.listing, strict=True):
            if member[: len(path)] == path:
                counts[member[len(path)]] += size
        out_of = counts.total()
        return [Branch((word,), size, out_of, narrows=bool(path)) for word, size in counts.items()]

    def roller(self, random: Random) -> Callable[[], Way]:
        pick = self._members.roller(random)
        return lambda: pick()[0]

    @property
    def description(self) -> str:
        sizes = listed(f"{count(size)} {way_text(member)}" for member, size in self.parts)
        return f"one picked from a group of {count(self.total_ways)}: {sizes}"


def group(counts: Mapping[Any, Any], *, names: Sequence[str] | None = None) -> Device:
    """Pick one member: `group({("girl", "walks"): 12, ("girl", "bus"): 8, ("boy", "walks"): 6})`.

    A rule gets one argument for each word. `names` says what the words are about, for headings.
    """
    if not isinstance(counts, Mapping):
        raise TypeError(f"A group needs a count for each kind of member, as in {_EXAMPLE}.")
    members = {key if isinstance(key, tuple) else (key,): size for key, size in counts.items()}
    first = next(iter(members), ())
    for member in members:
        if not member or len(member) != len(first):
            raise ValueError(
                f"{member!r} has {some(len(member), 'word')}, but {first!r} has {len(first)}. "
                f"Describe every member with the same number of words, as in {_EXAMPLE}."
            )
    sizes = {key: exact(f"The count for {key!r}", size) for key, size in counts.items()}
    for key, size in sizes.items():
        if size.denominator > 1 and sum(sizes.values()) != 1:
            raise ValueError(
                f"The count for {key!r} is {counts[key]}. A group needs whole numbers, or else "
                "chances that add up to 1."
            )
    if len(first) > 1:
        return Group(sized("group", members), checked_titles(names, len(first), "word"))
    device = sized("group", {word: size for (word,), size in members.items()})
    [device.title] = checked_titles(names, 1, "word")
    return device
