"""The few paths that an event comes down to, once faces that it treats alike are merged.

Each way has a mark, which is the sum of FITS and CLUE as they apply to it.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import groupby, product
from math import factorial, prod
from typing import Any, NamedTuple

from banana.games.any_order import Unordered
from banana.games.devices import Compound, Device, Way, is_decimal
from banana.games.merging import merged
from banana.games.pack import PACK, RANK_WORDS, SUITS
from banana.games.space import Space
from banana.text.english import listed
from banana.text.numbers import decimal, fraction

FITS, CLUE = 1, 2
MOST_STUDIED = 5000
_MOST_FOLLOWED = 1024
_MOST_PATHS = 16
_MOST_REPEATS = 100
_TIMES = {1: "once", 2: "twice"}
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def written(top: int, bottom: int, as_decimal: bool = False) -> str:
    """A chance, not cancelled, so that paths add easily. Decimals in a question stay decimals.

    >>> written(6, 20), written(6, 20, as_decimal=True), written(1, 1)
    ('6/20', '0.3', '1')
    """
    if as_decimal and is_decimal(value := Fraction(top, bottom)):
        return decimal(value, 12)
    return f"{top}/{bottom}" if 1 < bottom < 10**6 else fraction(Fraction(top, bottom))


def multiplied(factors: Sequence[object]) -> str:
    texts = [*map(str, factors)]
    return " × ".join(texts if len(texts) <= 8 else [*texts[:3], "…", texts[-1]])


class Branch(NamedTuple):
    """`at_first` is its ways and their total before anything was taken out."""

    face: str
    ways: int
    out_of: int
    at_first: tuple[int, int]
    decimal: bool = False

    @property
    def chance(self) -> Fraction:
        return Fraction(self.ways, self.out_of)

    def __str__(self) -> str:
        return written(self.ways, self.out_of, self.decimal)


class Path(NamedTuple):
    """With `orders` above 1, it stands for all that have the same faces in any order."""

    branches: tuple[Branch, ...]
    mark: int
    orders: int = 1

    @property
    def faces(self) -> tuple[str, ...]:
        return tuple(branch.face for branch in self.branches)

    @property
    def ways(self) -> int:
        return self.orders * prod(branch.ways for branch in self.branches)

    @property
    def out_of(self) -> int:
        return prod(branch.out_of for branch in self.branches)

    @property
    def chance(self) -> Fraction:
        return Fraction(self.ways, self.out_of)

    @property
    def one_order(self) -> "Path":
        return self._replace(orders=1)

    @property
    def tally(self) -> str:
        """H twice and T 3 times."""
        counts = Counter(self.faces).items()
        return listed(f"{face} {_TIMES.get(n, f'{n} times')}" for face, n in counts)

    @property
    def choosing(self) -> str:
        """Its orders as a teacher writes them: 5C2, or 4! ÷ (2! × 1! × 1!)."""
        times, length = [*Counter(self.faces).values()], len(self.branches)
        if len(times) == 2:
            return f"{length}C{times[0]}"
        return f"{length}! ÷ ({multiplied([f'{n}!' for n in times])})"

    @property
    def product(self) -> str:
        factors = [self.choosing] * (self.orders > 1)
        for text, run in groupby(map(str, self.branches)):
            times = len([*run])
            power = (f"({text})" if "/" in text else text) + str(times).translate(_RAISED)
            factors += [power] if times > 1 and len(self.branches) > 3 else [text] * times
        return multiplied(factors)

    def __str__(self) -> str:
        return written(self.ways, self.out_of, any(branch.decimal for branch in self.branches))


def paths_of(space: Space, marks: Sequence[int]) -> list[Path]:
    """None, if there would be too many to follow."""
    first = space.devices[0]
    if space.size > MOST_STUDIED and space.sorted_spans:
        return []
    if space.sorted_spans:
        is_alone = len(space.devices) == 1 and isinstance(first, Unordered)
        return _repeats(first, dict(zip(space, marks, strict=True))) if is_alone else []  # type: ignore[arg-type]
    if len(space.slots) == 1 and first.kind == "pack":
        space, marks = _as_rank_and_suit(marks)
    if all(device.draws == 1 for device in space.devices):
        if len(space.slots) > 1 and space.size <= 10 * MOST_STUDIED:
            space, marks = _grouped(space, marks)
            if all(d.kind == "die" for d in space.devices) and space.size > 2 ** len(space.slots):
                return []  # a grid suits these, and nobody would draw a tree
    elif space.size > 4:
        space, marks = merged(space, marks, _MOST_FOLLOWED) or (space, marks)
    if space.size > _MOST_FOLLOWED or (len(space.slots) < 3 and space.size > _MOST_PATHS):
        return []
    paths = [*_followed(space, dict(zip(space, marks, strict=True)), (), ())]
    paths = _in_any_order(paths) if len(space.slots) > 2 else paths
    return paths if len(paths) <= _MOST_PATHS else []


def _followed(
    space: Space, marks: Mapping[Way, int], way: Way, so_far: tuple[Branch, ...]
) -> Iterator[Path]:
    if way in marks:
        yield Path(so_far, marks[way])
        return
    device = next(
        d for d, span in zip(space.devices, space.spans, strict=True) if len(way) < span.stop
    )
    for each in space.branches(way):
        face, at_first = each.faces[0], (each.ways, each.out_of)
        if not isinstance(device, Compound) and device.draws > 1:
            at_first = device.ways[face], device.total_ways
        branch = Branch(str(face), each.ways, each.out_of, at_first, each.decimal)
        longer = so_far if face is None else (*so_far, branch)
        yield from _followed(space, marks, way + each.faces, longer)


def _in_any_order(paths: list[Path]) -> list[Path]:
    """One path for each combination, if the order changes neither its chance nor its mark."""
    alike: dict[tuple[str, ...], list[Path]] = {}
    for path in paths:
        alike.setdefault(tuple(sorted(path.faces)), []).append(path)
    for faces, same in alike.items():
        if len(same) != _orders(faces) or len({(path.mark, path.chance) for path in same}) > 1:
            return paths
    return [same[0]._replace(orders=len(same)) for same in alike.values()]


def _orders(faces: Sequence[object]) -> int:
    return factorial(len(faces)) // prod(map(factorial, Counter(faces).values()))


def _repeats(device: Unordered, marks: dict[Way, int]) -> list[Path]:
    sizes, total = device.device.ways, device.device.total_ways
    for face in sizes if 2 < len(sizes) <= _MOST_PATHS else ():
        by_times = {way.count(face): mark for way, mark in marks.items()}
        if all(by_times[way.count(face)] == mark for way, mark in marks.items()):
            other = f"not {face}"
            sizes = {face: sizes[face], other: total - sizes[face]}
            marks = {(face,) * n + (other,) * (device.draws - n): m for n, m in by_times.items()}
            break
    if device.draws > _MOST_REPEATS or (len(sizes) > 2 and len(marks) > _MOST_PATHS):
        return []

    def branches(way: Way) -> Iterator[Branch]:
        for at, face in enumerate(way):
            gone = () if device.put_back else way[:at]
            left, at_first = sizes[face] - gone.count(face), (sizes[face], total)
            yield Branch(str(face), left, total - len(gone), at_first, device.device.decimal)

    return [Path(tuple(branches(way)), mark, _orders(way)) for way, mark in marks.items()]


def _as_rank_and_suit(marks: Sequence[int]) -> tuple[Space, Sequence[int]]:
    """The pack is in that order already."""
    sides = RANK_WORDS, [suit.removesuffix("s") for suit in SUITS]
    assert len(marks) == len(PACK)
    return Space([Device("die", side, [1] * len(side)) for side in sides]), marks


def _grouped(space: Space, marks: Sequence[int]) -> tuple[Space, Sequence[int]]:
    """Of separate devices: faces go together if each has the same marks with all the others."""
    mark_of = dict(zip(space, marks, strict=True))
    devices, examples = [], []
    for at, device in enumerate(space.devices):
        rows: dict[Any, list[int]] = {}
        for way, mark in mark_of.items():
            rows.setdefault(way[at], []).append(mark)
        alike: dict[object, list[Any]] = {}
        for face, row in rows.items():
            alike.setdefault(tuple(row) if len(rows) > 2 else face, []).append(face)
        groups, ways = [*alike.values()], device.ways
        names = [_name(group, groups) for group in groups]
        if len(set(names)) < len(names):
            return space, marks
        devices.append(Device(device.kind, names, [sum(map(ways.__getitem__, g)) for g in groups]))
        devices[-1].decimal, devices[-1].title = device.decimal, device.title
        examples.append([group[0] for group in groups])
    return Space(devices), [mark_of[way] for way in product(*examples)]


def _name(group: list[Any], groups: list[list[Any]]) -> str:
    others = [each for each in groups if each is not group]
    if len(group) > 1 and len(others) == 1 and len(others[0]) == 1:
        return f"not {others[0][0]}"
    if (
        len(group) > 2
        and isinstance(group[0], int)
        and group == [*range(group[0], group[0] + len(group))]
    ):
        return f"{group[0]} to {group[-1]}"
    return listed(group, "or", most=4)
