"""Rolls or draws whose order does not matter: each combination once, sorted, with its weight."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, partial
from itertools import accumulate, combinations, combinations_with_replacement
from math import comb, factorial, prod
from random import Random
from typing import Any

from banana.games.devices import Branch, Compound, Device, Way, in_order, require_device
from banana.games.limits import MOST_COMBINATIONS, refuse_too_many
from banana.games.listing import faces_and_ways, kept_if_small
from banana.games.origins import Origin, counted
from banana.games.progress import Progress
from banana.last_banana import whole_number
from banana.text.numbers import count

MOST_ROLLS = 1000
_MOST_FACES_LISTED = 200_000_000


class Unordered(Compound):
    """With `put_back`, so many separate goes of the device; without, its draws from one bag."""

    def __init__(self, device: Device, rolls: int, put_back: bool):
        super().__init__("unordered", rolls)
        self.device, self.put_back, self.advice = device, put_back, device.advice
        self.notes = device.notes
        held = device.ways
        self._held = {face: held[face] for face in in_order(held) if held[face]}
        self._ranks = {face: rank for rank, face in enumerate(self._held)}
        self._all_different = not put_back and max(held.values()) == 1

    @cached_property
    def slots(self) -> list[Device]:
        return self.device.slots[:1] * self.draws

    @property
    def sorted_spans(self) -> list[slice]:
        return [slice(0, self.draws)]

    @cached_property
    def total_ways(self) -> int:
        ways = self.device.total_ways
        total = int(ways**self.draws) if self.put_back else comb(ways, self.draws)
        return counted(total, Origin("all ways", (self,)))

    @cached_property
    def combinations(self) -> int:
        faces = len(self._held)
        if self.put_back:
            found = comb(faces + self.draws - 1, self.draws)
        else:
            found = comb(faces, self.draws)  # the hands with no repeats
            if not self._all_different and found <= MOST_COMBINATIONS:
                found = self._hands_with_repeats()
        return MOST_COMBINATIONS + 1 if found * self.draws > _MOST_FACES_LISTED else found

    def _hands_with_repeats(self) -> int:
        hands = [1] + [0] * self.draws  # of each size, from the faces so far
        for size in self._held.values():
            hands = [sum(hands[max(0, n - size) : n + 1]) for n in range(self.draws + 1)]
        return hands[-1]

    @cached_property
    def listing(self) -> tuple[Sequence[Any], Sequence[int]]:
        refuse_too_many(self.combinations)
        size = self.combinations
        if self._all_different:
            hands = partial(combinations, self._held, self.draws)
            return kept_if_small(hands, size), bytes([1]) * size
        if self.put_back:  # itertools is far quicker at listing the faces
            rolls = partial(combinations_with_replacement, self._held, self.draws)
            weights = kept_if_small(lambda: (ways for _, ways in self._weighed()), size)
            return kept_if_small(rolls, size), weights
        return faces_and_ways(self._weighed, size)

    def _weighed(self) -> Iterator[tuple[Way, int]]:
        """Each combination's ways, in order, by choosing the next face and how often it comes.

        The faces come too, unless they are put back.
        """
        faces, sizes = list(self._held), list(self._held.values())
        most = [self.draws] * len(sizes) if self.put_back else sizes
        after = [*accumulate(reversed(most), initial=0)][-2::-1]

        def extend(way: Way, weight: int, first: int, left: int) -> Iterator[tuple[Way, int]]:
            for at in range(first, len(faces)):
                for times in range(min(left, most[at]), max(0, left - after[at] - 1), -1):
                    if self.put_back:
                        longer, ways = way, weight * comb(left, times) * sizes[at] ** times
                    else:
                        longer, ways = way + (faces[at],) * times, weight * comb(sizes[at], times)
                    if times < left:
                        yield from extend(longer, ways, at + 1, left - times)
                    else:
                        yield longer, ways

        with Progress("Listed", "combination", self.combinations) as progress:
            yield from progress.through(extend((), 1, 0, self.draws))

    def tidied(self, faces: Way) -> Way:
        return tuple(sorted(faces, key=lambda face: self._ranks.get(face, -1)))

    def ways_of(self, outcome: Way) -> int:
        sizes = [(self._held.get(face, 0), times) for face, times in Counter(outcome).items()]
        if not self.put_back:
            return prod(comb(size, times) for size, times in sizes)
        orders = factorial(self.draws) // prod(factorial(times) for _, times in sizes)
        return orders * prod(int(size**times) for size, times in sizes)

    def branches(self, path: Way) -> list[Branch]:
        return [Branch(faces, ways, self.total_ways) for faces, ways in self.weighted_ways()]

    def roller(self, random: Random) -> Callable[[], Way]:
        roll, rank = self.device.roller(random), self._ranks.__getitem__
        if self.put_back:
            return lambda: tuple(sorted([roll()[0] for _ in range(self.draws)], key=rank))
        return lambda: tuple(sorted(roll(), key=rank))

    @property
    def description(self) -> str:
        again = ", putting back each time" * (self.device.kind in ("bag", "pack", "group"))
        times = f", used {count(self.draws)} times{again}" * self.put_back
        return f"{self.device.description}{times}, with the faces sorted"


def unordered(device: Device, rolls: int | None = None) -> Device:
    """Forget the order: `unordered(die(6), 10)` is ten dice, `unordered(cards(draw=5))` a hand.

    A rule gets one argument for each face, and sees them sorted, smallest first.
    """
    require_device(device)
    if isinstance(device, Compound):
        raise TypeError(
            "unordered needs a die, coin, spinner, bag or cards, not stages, a group or another "
            "unordered. Use that device as it is."
        )
    if isinstance(rolls, Device):
        raise TypeError("Give unordered one device and how many of it, as in unordered(die(6), 2).")
    if rolls is None:
        if device.kind not in ("bag", "pack"):
            raise TypeError("Say how many there are, as in unordered(die(6), 10).")
        return Unordered(device, device.draws, put_back=False) if device.draws > 1 else device
    if device.draws > 1:
        raise ValueError(
            f"That already draws {device.draws}, so leave out the number, as in "
            "unordered(cards(draw=5))."
        )
    rolls = whole_number("The number of rolls", rolls, 1)
    if rolls > MOST_ROLLS:
        raise ValueError(
            f"The limit is {count(MOST_ROLLS)} rolls in unordered, not {count(rolls)}. For their "
            "total use sum_of(...), or try it at random with estimate(...)."
        )
    return Unordered(device, rolls, put_back=True) if rolls > 1 else device
