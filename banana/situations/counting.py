"""Counting without listing: codes, orders, choices and arrangements.

Each function gives a whole number that remembers, so it can be an exercise's whole answer.

>>> codes(10, 3), orders(9, 3), choices(6, 4), arrangements("APPLE")
(1000, 504, 15, 60)
"""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from math import factorial, prod

from banana.games.any_order import Unordered
from banana.games.devices import Device
from banana.games.origins import Origin, counted
from banana.games.paths import multiplied
from banana.situations.model import Situation, Step, equation
from banana.text.numbers import count


class Places(Situation):
    """Places are filled in turn, each in one of its `options`.

    The orders within each group that is `alike` in size then count as one.
    """

    kind = "count"
    opening = "Fill the places one at a time. How many options are there for each?"

    def __init__(self, options: Sequence[int], alike: Sequence[int] = ()):
        self.options, self.alike = options, [size for size in alike if size > 1]
        self.in_order, self.repeats = prod(options), prod(map(factorial, self.alike))
        self.value = self.in_order // self.repeats
        self.is_choice = self.alike == [len(options)]

    def _working(self) -> tuple[list[Step], str]:
        steps = [
            Step(
                f"How many options are there for the {place} place?",
                options,
                "count",
                f"The {place} place can be filled in {count(options)} ways.",
                "Can one that has been used be used again?" * (place != "first"),
            )
            for place, options in zip(("first", "second"), self.options, strict=False)
        ]
        product = equation(multiplied(self.options), count(self.in_order))
        if not self.alike:
            return steps, f"Multiply the options: {product}."
        unlike = "the order mattered" if self.is_choice else "they were all different"
        same = (
            "In how many orders can one choice be made?"
            if self.is_choice
            else "In how many ways can those that are alike swap places?"
        )
        repeats = equation(multiplied([f"{size}!" for size in self.alike]), count(self.repeats))
        steps = [
            Step(
                f"How many ways would there be if {unlike}?",
                self.in_order,
                "count",
                f"If {unlike}, there would be {product} ways.",
                "Multiply the options for each place.",
            ),
            Step(
                same,
                self.repeats,
                "count",
                f"That counts each one {repeats} times.",
                "Count their orders in the same way, place by place.",
            ),
        ]
        named = f"{self.options[0]}C{len(self.options)}" * self.is_choice
        divided = f"{count(self.in_order)} ÷ {count(self.repeats)}"
        return steps, f"So there are {equation(named, divided, count(self.value))}."


def places_of(devices: Sequence[Device]) -> Places:
    """All the equally likely ways of some devices."""
    options, alike = [], []
    for device in devices:
        if isinstance(device, Unordered):
            gone = [0] * device.draws if device.put_back else range(device.draws)
            options += [device.device.total_ways - each for each in gone]
            alike += [device.draws] * (not device.put_back)
        elif device.kind in ("bag", "pack"):
            options += [device.total_ways - each for each in range(device.draws)]
        else:
            options.append(device.all_ways)
    return Places(options, alike)


def _remembered(options: Sequence[int], alike: Sequence[int] = ()) -> int:
    places = Places(options, alike)
    return counted(places.value, Origin("places", places))


def codes(things: int, places: int) -> int:
    """In order, where a thing can be used again."""
    return _remembered([things] * places)


def orders(things: int, places: int) -> int:
    """In order, with no thing used twice."""
    return _remembered(range(things, things - places, -1))


def choices(things: int, taken: int) -> int:
    """In any order, with no thing used twice."""
    return _remembered(range(things, things - taken, -1), [taken])


def arrangements(things: Iterable[Hashable]) -> int:
    """All of them in a row, where some may be alike."""
    times = Counter(things)
    return _remembered(range(times.total(), 0, -1), [*times.values()])
