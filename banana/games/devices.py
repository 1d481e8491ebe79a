"""Dice, coins, spinners and bags: faces, each with a whole number of equally likely ways."""

from collections.abc import Iterable, Mapping, Sequence, Set
from fractions import Fraction
from functools import cached_property
from itertools import islice, permutations
from math import comb, lcm, perm
from typing import Any

from banana.games.display_hook import Shown, draw
from banana.games.runs import Run
from banana.games.sampling import draws
from banana.games.sums import MOST_COMBINATIONS, TooBig, on_a_ladder, totals
from banana.last_banana import whole_number
from banana.text.english import listed, some
from banana.text.numbers import Exact, count, exact, is_number, plain, smallest_whole

MOST_DRAWS = 100
VERBS = {"die": "roll", "coin": "toss", "spinner": "spin", "bag": "draw", "sum": "total"}


class Device(Shown):
    """Something that lands on a face by chance. Made by die, coin, spinner, bag or sum_of."""

    def __init__(self, kind: str, labels: Sequence[Any], sizes: Sequence[int], draws: int = 1):
        self.kind = kind
        self.draws = draws
        self.labels = labels
        self._sizes = sizes

    @property
    def parts(self) -> list[tuple[Any, int]]:
        """Each (face, size) in the order given, with repeats kept apart."""
        return list(zip(self.labels, self._sizes, strict=True))

    @property
    def faces(self) -> list[Any]:
        """The different faces."""
        return list(self._ways)

    @property
    def ways(self) -> dict[Any, int]:
        """How many equally likely ways give each face (for a bag, on the first draw)."""
        return dict(self._ways)

    @cached_property
    def total_ways(self) -> int:
        return sum(self._sizes)

    @property
    def chances(self) -> dict[Any, Fraction]:
        return {face: Exact(ways, self.total_ways) for face, ways in self._ways.items()}

    def play(self, games: int, seed: int | None = None) -> Run:
        """Roll, toss, spin or draw that many times, and keep the tally of faces."""
        faces, ways = self.listing
        if self.draws == 1:
            faces, ways = self.faces, list(self._ways.values())
        return Run(faces, ways, *draws(ways, games, seed), noun=VERBS[self.kind])

    def chart(self) -> Any:
        """A bar chart of the chance of each face."""
        return draw("chart_of", self)

    def __repr__(self) -> str:
        if self.kind == "die" and isinstance(self.labels, range):
            return f"a die with {some(len(self.labels), 'side')}"
        if self.kind == "sum":
            return f"a total from {self.labels[0]} to {self.labels[-1]}"
        if self.kind == "coin" and tuple(self._sizes) == (1, 1):
            return "a fair coin"
        if self.kind == "coin":
            return f"a coin that lands H with chance {self.chances['H']!r}"
        shown = list(islice(self._ways.items(), 13))
        faces = listed(f"{face}{self._size_text(ways)}" for face, ways in shown)
        drawn = f", drawing {self.draws} without putting back" if self.draws > 1 else ""
        return f"a {self.kind} with {faces}{drawn}"

    def _size_text(self, ways: int) -> str:
        if self.kind != "spinner":
            return "" if ways == 1 else f" ({some(ways, 'way')})"
        if self.total_ways == len(self._ways) and ways == 1:
            return ""
        return f" ({ways}°)" if self.total_ways == 360 else f" ({Exact(ways, self.total_ways)!r})"

    @cached_property
    def _ways(self) -> dict[Any, int]:
        ways = dict.fromkeys(self.labels, 0)
        for face, size in zip(self.labels, self._sizes, strict=True):
            ways[face] += size
        return ways

    def has_face(self, face: object) -> bool:
        if isinstance(self.labels, range) and type(face) is int:  # spares a raffle a huge table
            return face in self.labels
        try:
            return face in self._ways
        except TypeError:
            return False

    def place_of(self, outcome: object) -> int | None:
        """Where this comes among the outcomes, or None if it cannot happen."""
        if isinstance(self.labels, range) and type(outcome) is int:
            return outcome - 1
        return self._numbers.get(outcome)

    @cached_property
    def _numbers(self) -> dict[Any, int]:
        return {outcome: number for number, outcome in enumerate(self.listing[0])}

    @cached_property
    def combinations(self) -> int:
        """How many outcomes there are, or any number over the limit if there are too many."""
        if isinstance(self.labels, range):
            return len(self.labels)
        sizes = [size for size in self._ways.values() if size]
        at_least = perm(len(sizes), min(self.draws, len(sizes)))
        if self.draws == 1 or at_least > MOST_COMBINATIONS:
            return at_least
        orders = [1] + [0] * self.draws
        for size in sizes:
            orders = [
                sum(comb(drawn, new) * orders[drawn - new] for new in range(min(size, drawn) + 1))
                for drawn in range(self.draws + 1)
            ]
        return orders[-1]

    @cached_property
    def listing(self) -> tuple[Sequence[Any], Sequence[int]]:
        """What can happen, and in how many ways: faces, or tuples of faces for several draws."""
        if isinstance(self.labels, range):
            return self.labels, self._sizes
        refuse_too_many(self.combinations)
        held = {face: size for face, size in self._ways.items() if size}
        if self.draws == 1:
            return list(held), list(held.values())
        if max(held.values()) == 1:
            return list(permutations(held, self.draws)), [1] * self.combinations
        paths: dict[tuple[Any, ...], int] = {(): 1}
        for _ in range(self.draws):
            paths = {
                (*path, face): ways * left
                for path, ways in paths.items()
                for face, size in held.items()
                if (left := size - path.count(face))
            }
        return list(paths), list(paths.values())


def refuse_too_many(combinations: int) -> None:
    if combinations > MOST_COMBINATIONS:
        raise ValueError(
            f"That makes more than {MOST_COMBINATIONS:,} combinations of faces, which is the "
            "limit. Use fewer or smaller devices, sum_of(...) for a total, or a Match."
        )


def die(faces: int | Iterable[Any] = 6) -> Device:
    """A fair die: `die(6)` has faces 1 to 6, and `die([4, 4, 4, 4, 0, 0])` has those faces."""
    if isinstance(faces, Iterable) and not isinstance(faces, str):
        return Device("die", *_parts("die", faces))
    sides = whole_number("The number of sides", faces, 1)  # type: ignore[arg-type]
    refuse_too_many(sides)
    return Device("die", range(1, sides + 1), (1,) * sides)


def coin(heads: float | Fraction = 0.5) -> Device:
    """A coin with faces "H" and "T". `heads` is the chance of "H"."""
    chance = exact("The chance of heads", heads)
    if not 0 <= chance <= 1:
        raise ValueError(f"The chance of heads must be from 0 to 1, such as 0.6, not {heads}.")
    return Device("coin", ("H", "T"), smallest_whole([chance, 1 - chance]))


def spinner(sectors: Iterable[Any] | Mapping[Any, float | Fraction]) -> Device:
    """Equal parts, `spinner(["red", "red", "blue"])`, or sizes, `spinner({"red": 2, "blue": 1})`.

    Sizes may be counts, degrees or chances.
    """
    return Device("spinner", *_parts("spinner", sectors))


def bag(contents: Iterable[Any] | Mapping[Any, int], draw: int = 1) -> Device:
    """A bag to draw from without putting back: `bag({"red": 3, "blue": 2}, draw=2)`.

    A rule gets one argument for each draw. To put back, give a game the same bag twice.
    """
    labels, sizes = _parts("bag", contents)
    draw = whole_number("draw", draw, 1)
    if draw > sum(sizes):
        raise ValueError(
            f"You cannot draw {count(draw)} from a bag that holds only {count(sum(sizes))}. "
            "Draw fewer, or put more in the bag."
        )
    if draw > MOST_DRAWS:
        raise ValueError(f"The limit is {MOST_DRAWS} draws from a bag, not {count(draw)}.")
    return Device("bag", labels, sizes, draw)


def sum_of(device: Device, rolls: int) -> Device:
    """One face: the total of many rolls. `sum_of(die(6), 100)` goes from 100 to 600."""
    require_device(device)
    rolls = whole_number("The number of rolls", rolls, 1)
    if device.draws > 1:
        raise ValueError("sum_of needs one face at a time. Add a bag's draws up in the rule.")
    too_big = ValueError(
        f"Adding up {count(rolls)} rolls of that is over the limit for counting exactly. "
        "Use fewer rolls or fewer faces."
    )
    if (device.combinations - 1) * rolls >= MOST_COMBINATIONS:
        raise too_big
    weights: dict[Any, int] = {}
    for face, ways in zip(*device.listing, strict=True):
        if not is_number(face):
            raise TypeError(
                f"sum_of adds numbers, and {face!r} is not one. To count heads, add up die([0, 1])."
            )
        value = face if isinstance(face, int) else exact("A face", face)
        weights[value] = weights.get(value, 0) + ways
    lowest, gap, rungs = on_a_ladder(weights)
    try:
        found = totals(rungs, rolls)
    except TooBig:
        raise too_big from None
    start, step = plain(lowest * rolls), plain(gap)
    faces: list[Any] = [start + step * rung for rung in found]
    if lowest.denominator * gap.denominator > 1:
        faces = [plain(face) for face in faces]
    return Device("sum", faces, list(found.values()))


def require_device(device: object) -> None:
    if isinstance(device, Device):
        return
    if any(device is maker for maker in (die, coin, spinner, bag, sum_of)):
        raise TypeError("A device needs its brackets: write coin() or die(6), not coin or die.")
    tip = " Rules go after their name, as in wins={...}." if isinstance(device, Mapping) else ""
    if isinstance(device, list | tuple):
        tip = " Give several devices one by one, or put a * before the list."
    raise TypeError(f"Expected a device such as die(6) or coin(), not {device!r}.{tip}")


def _parts(kind: str, given: object) -> tuple[list[Any], list[int]]:
    if isinstance(given, str | bytes) or not isinstance(given, Iterable):
        raise TypeError(
            f'A {kind} needs a list such as ["red", "blue"], or sizes such as '
            f'{{"red": 3, "blue": 2}}, not {given!r}.'
        )
    if isinstance(given, range):
        refuse_too_many(len(given[: MOST_COMBINATIONS + 1]))
    labels = list(islice(given, MOST_COMBINATIONS + 1))
    refuse_too_many(len(labels))
    if isinstance(given, Set):  # a set has no order of its own, and seeded runs need one
        labels.sort(key=lambda face: (0, face) if is_number(face) else (1, repr(face)))
    sizes = _sizes(kind, given) if isinstance(given, Mapping) else [1] * len(labels)
    if not any(sizes):
        raise ValueError(f"This {kind} is empty. Give it at least one face, with a size above 0.")
    labels = [face.item() if hasattr(face, "dtype") and not face.ndim else face for face in labels]
    for face in labels:
        try:
            hash(face)
        except TypeError:
            raise TypeError(f"A face must be a number, a word or a tuple, not {face!r}.") from None
        if face != face:
            raise ValueError(f"A face must be a number, a word or a tuple, not {face!r}.")
    return labels, sizes


def _sizes(kind: str, given: Mapping[Any, object]) -> list[int]:
    sizes = [exact(f"The size of {face!r}", size) for face, size in given.items()]
    for face, size in zip(given, sizes, strict=True):
        if size < 0:
            raise ValueError(f"The size of {face!r} is {given[face]}, but it cannot be negative.")
        if kind == "bag" and size.denominator > 1:
            raise ValueError(f"A bag holds a whole number of {face!r}, not {given[face]}.")
    if lcm(*(size.denominator for size in sizes)) == 1:
        return [size.numerator for size in sizes]
    return smallest_whole(sizes)
