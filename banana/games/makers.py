"""Making dice, coins, spinners, bags and totals from what a learner types."""

from collections.abc import Iterable, Mapping, Set
from decimal import Decimal
from fractions import Fraction
from itertools import islice
from math import lcm
from typing import Any

from banana.games.devices import Device, is_decimal, require_device
from banana.games.limits import MOST_COMBINATIONS, refuse_too_many_faces
from banana.games.sums import TooBig, as_whole_numbers, totals
from banana.last_banana import whole_number
from banana.text.numbers import count, decimal, exact, is_number, plain, smallest_whole

MOST_DRAWS = 100
_HALF = 0.5  # told by identity from a 0.5 that was typed, which a tree keeps as a decimal


def die(faces: int | Iterable[Any] = 6) -> Device:
    """A fair die: `die(6)` has faces 1 to 6, and `die([4, 4, 4, 4, 0, 0])` has those faces."""
    if isinstance(faces, Iterable) and not isinstance(faces, str):
        return sized("die", faces)
    sides = whole_number("The number of sides", faces, 1)  # type: ignore[arg-type]
    refuse_too_many_faces(sides)
    return Device("die", range(1, sides + 1), (1,) * sides)


def coin(heads: float | Fraction = _HALF) -> Device:
    """A coin with faces "H" and "T". `heads` is the chance of "H"."""
    chance = exact("The chance of heads", heads)
    if not 0 <= chance <= 1:
        raise ValueError(f"The chance of heads must be from 0 to 1, such as 0.6, not {heads}.")
    device = Device("coin", ("H", "T"), smallest_whole([chance, 1 - chance]))
    device.decimal = heads is not _HALF and _typed_as_decimals([heads])
    return device


def spinner(sectors: Iterable[Any] | Mapping[Any, float | Fraction]) -> Device:
    """Equal parts, `spinner(["red", "red", "blue"])`, or sizes, `spinner({"red": 2, "blue": 1})`.

    Sizes may be counts, degrees or chances.
    """
    return sized("spinner", sectors)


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
        raise ValueError(
            f"The limit is {MOST_DRAWS} draws from a bag, not {count(draw)}. For more, use a "
            "Match whose state is what is left in the bag."
        )
    return Device("bag", labels, sizes, draw)


def sum_of(device: Device, rolls: int) -> Device:
    """One face: the total of many rolls. `sum_of(die(6), 100)` goes from 100 to 600."""
    require_device(device)
    rolls = whole_number("The number of rolls", rolls, 1)
    if device.draws > 1:
        raise ValueError("sum_of needs one face at a time. Add a bag's draws up in the rule.")
    too_big = ValueError(
        f"Adding up {count(rolls)} rolls of that is over the limit for counting exactly. "
        "Use fewer rolls or fewer faces, or try it at random with estimate(...)."
    )
    if (device.combinations - 1) * rolls >= MOST_COMBINATIONS:
        raise too_big
    weights: dict[Any, int] = {}
    for face, ways in zip(*device.listing, strict=True):
        if not is_number(face):
            counter = f"spinner({{1: {ways}, 0: {device.total_ways - ways}}})"
            raise TypeError(
                f"sum_of adds numbers, and {face!r} is not one. To count how often {face!r} comes "
                f"up, use sum_of({counter}, {rolls})."
            )
        value = face if isinstance(face, int) else exact("A face", face)
        weights[value] = weights.get(value, 0) + ways
    lowest, gap, sizes = as_whole_numbers(weights)
    try:
        found = totals(sizes, rolls)
    except TooBig:
        raise too_big from None
    start, step = plain(lowest * rolls), plain(gap)
    faces: list[Any] = [start + step * whole for whole in found]
    if lowest.denominator * gap.denominator > 1:
        faces = [plain(face) for face in faces]
    total = Device("sum", faces, list(found.values()))
    total.notes = device.notes
    return total


def sized(kind: str, given: object) -> Device:
    """A device of one draw, which remembers how its sizes were typed."""
    device = Device(kind, *_parts(kind, given))
    if not isinstance(given, Mapping):
        return device
    sizes = [exact("A size", size) for size in given.values()]
    total = Fraction(sum(sizes))
    if total == 1:
        device.decimal = _typed_as_decimals(given.values())
    elif max(sizes) < 1:
        face, size = next((f, size) for f, size in zip(given, sizes, strict=True) if size)
        write = _in_full if _typed_as_decimals(given.values()) else str
        device.notes = (
            f"The sizes on this {kind} add up to {write(total)}, not 1, so they were scaled: "
            f"{face} has chance {size / total}, not {write(size)}. "
            + ("Is a part missing?" if total < 1 else "Is one too big?"),
        )
    return device


def _in_full(value: Fraction) -> str:
    return decimal(value, 12)


def _typed_as_decimals(sizes: Iterable[object]) -> bool:
    typed = [(size, exact("A size", size)) for size in sizes]
    return any(value.denominator > 1 for _, value in typed) and all(
        value.denominator == 1 or (isinstance(size, float | Decimal) and is_decimal(value))
        for size, value in typed
    )


def _parts(kind: str, given: object) -> tuple[list[Any], list[int]]:
    if isinstance(given, str | bytes) or not isinstance(given, Iterable):
        raise TypeError(
            f'A {kind} needs a list such as ["red", "blue"], or sizes such as '
            f'{{"red": 3, "blue": 2}}, not {given!r}.'
        )
    if isinstance(given, range):
        refuse_too_many_faces(len(given[: MOST_COMBINATIONS + 1]))
    labels = list(islice(given, MOST_COMBINATIONS + 1))
    refuse_too_many_faces(len(labels))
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
