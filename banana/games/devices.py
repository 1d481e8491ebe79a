"""Dice, coins, spinners and bags: faces, each with a whole number of equally likely ways."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Set
from decimal import Decimal
from fractions import Fraction
from functools import cached_property
from itertools import accumulate, islice, permutations
from math import comb, lcm, perm, prod
from random import Random
from typing import Any, NamedTuple

from banana.games.display_hook import Shown, draw
from banana.games.limits import MOST_COMBINATIONS, refuse_too_many, refuse_too_many_faces
from banana.games.runs import Run
from banana.games.sampling import draws, one_by_one
from banana.games.sums import TooBig, on_a_ladder, totals
from banana.last_banana import whole_number
from banana.text.english import listed, some
from banana.text.numbers import Exact, count, decimal, exact, is_number, plain, smallest_whole

Way = tuple[Any, ...]
MOST_DRAWS = 100
VERBS = {
    "die": "roll",
    "coin": "toss",
    "spinner": "spin",
    "bag": "draw",
    "sum": "total",
    "pack": "draw",
    "group": "pick",
    "stages": "trial",
    "unordered": "trial",
}
_HALF = 0.5
_MOST_TALLIED = 200_000


class Limb(NamedTuple):
    """What can come next in a tree. `decimal` says that its chance was typed as one."""

    faces: Way
    ways: int
    out_of: int
    decimal: bool = False


class Device(Shown):
    """Something that lands on a face by chance, or on `draws` faces, one after another."""

    title = ""  # its heading in a tree or table, if it was given one
    decimal = False  # whether its chances were typed as decimals
    notes: tuple[str, ...] = ()  # what every display must say about how it was understood
    advice = ""  # how a rule asks about its faces, where that is not obvious

    def __init__(self, kind: str, labels: Sequence[Any], sizes: Sequence[int], draws: int = 1):
        self.kind = kind
        self.draws = draws
        self.labels = labels
        self._sizes = sizes

    @staticmethod
    def slot(kind: str, faces: Iterable[Any], title: str) -> "Device":
        """A stand-in that knows only what one argument of a rule can be."""
        different = list(dict.fromkeys(faces))
        device = Device(kind, different, [1] * len(different))
        device.title = title
        return device

    @property
    def slots(self) -> list["Device"]:
        """For each argument that a rule gets, a device with the faces that it can be."""
        return [self] * self.draws

    @property
    def sorted_spans(self) -> list[slice]:
        """The stretches of those arguments that come sorted, not in the order that they fell."""
        return []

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
        noun = VERBS[self.kind]
        most = MOST_COMBINATIONS if self.kind == "bag" else _MOST_TALLIED
        if self.draws > 1 and self.kind != "stages" and self.combinations > most:
            seen, played = one_by_one(self.roller, games, seed)
            return Run(seen, [*map(self.ways_of, seen)], *played, noun=noun, total=self.all_ways)
        faces, ways = self.listing
        if self.draws == 1:
            faces, ways = self.faces, list(self._ways.values())
        return Run(faces, ways, *draws(ways, games, seed), noun=noun)

    def tree(self, trials: int | None = None) -> Any:
        """The probability tree; with `trials`, how many of them to expect on each branch."""
        return draw("tree_of", self, trials)

    def chart(self) -> Any:
        """A bar chart of the chance of each face."""
        return draw("chart_of", self)

    def __repr__(self) -> str:
        return ". ".join([self.description, *self.notes])

    @property
    def description(self) -> str:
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

    def face_named(self, typed: object) -> object:
        """The face that this is another name for, or else itself."""
        return typed

    def outcome_named(self, typed: object) -> object:
        """The outcome that someone wrote down, as it is listed."""
        if self.draws == 1:
            return self.face_named(typed)
        if not isinstance(typed, tuple) or len(typed) != self.draws:
            return typed
        return self.tidied(tuple(s.face_named(f) for s, f in zip(self.slots, typed, strict=True)))

    def tidied(self, faces: Way) -> Way:
        """One outcome's faces in the order that they are listed in."""
        return faces

    def branches(self, path: Way) -> list[Limb]:
        """What can come after these faces of its own."""
        return [
            Limb((face,), left, self.total_ways - len(path), self.decimal)
            for face, ways in self._ways.items()
            if (left := ways - path.count(face))
        ]

    def roller(self, random: Random) -> Callable[[], Way]:
        """A function that gives one outcome's faces at random, without listing them all."""
        labels, total, pick = self.labels, self.total_ways, random.randrange
        if isinstance(labels, range):
            return lambda: (labels[pick(total)],)
        ends = list(accumulate(self._sizes))

        def roll() -> Way:
            taken: dict[int, None] = {}
            while len(taken) < self.draws:
                taken[pick(total)] = None
            return tuple([labels[bisect_right(ends, number)] for number in taken])

        return roll

    @property
    def all_ways(self) -> int:
        """The equally likely ways of all its draws together."""
        return perm(self.total_ways, self.draws)

    @cached_property
    def is_even(self) -> bool:
        """Are its outcomes equally likely?"""
        return min(self.listing[1]) == max(self.listing[1])

    def ways_of(self, outcome: Way) -> int:
        return prod(self._ways[face] - outcome[:at].count(face) for at, face in enumerate(outcome))

    def weighted_ways(self) -> Iterator[tuple[Way, int]]:
        """The listing, with every outcome as a tuple of faces."""
        outcomes, ways = self.listing
        return zip(outcomes if self.draws > 1 else zip(outcomes), ways, strict=True)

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
        refuse_too_many(self.combinations, "If the order does not matter, try unordered(...).")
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


class Compound(Device):
    """A device whose faces, ways and chances are those of whole outcomes, listed when needed."""

    def __init__(self, kind: str, draws: int):
        self.kind, self.draws = kind, draws

    @cached_property
    def labels(self) -> Sequence[Any]:  # type: ignore[override]
        return self.listing[0]

    @cached_property
    def _sizes(self) -> Sequence[int]:  # type: ignore[override]
        return self.listing[1]

    @property
    def all_ways(self) -> int:
        return self.total_ways

    def ways_of(self, outcome: Way) -> int:
        return self._ways.get(outcome, 0)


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
    total = Device("sum", faces, list(found.values()))
    total.notes = device.notes
    return total


def is_device_maker(thing: object) -> bool:
    """Is this `die`, `cards` or the like, with its brackets forgotten?"""
    ours = str(getattr(thing, "__module__", "")).startswith("banana.games.")
    return ours and getattr(thing, "__annotations__", {}).get("return") is Device


def require_device(device: object) -> None:
    if isinstance(device, Device):
        return
    if is_device_maker(device):
        raise TypeError("A device needs its brackets: write coin() or die(6), not coin or die.")
    tip = " Rules go after their name, as in wins={...}." if isinstance(device, Mapping) else ""
    if callable(device) or isinstance(device, Set):
        tip = " A rule goes first, and a clue goes after given=."
    elif isinstance(device, list | tuple):
        tip = " Give several devices one by one, or put a * before the list."
    given = "a function" if callable(device) else repr(device)
    raise TypeError(f"Expected a device such as die(6) or coin(), not {given}.{tip}")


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


def in_order(faces: Iterable[Any]) -> list[Any]:
    """Smallest first. Faces that cannot be compared go numbers first, then by their text."""
    try:
        return sorted(faces)
    except TypeError:
        return sorted(faces, key=lambda face: (0, face) if is_number(face) else (1, repr(face)))


def checked_titles(names: object, needed: int, noun: str) -> list[str]:
    if names is None:
        return [""] * needed
    if not isinstance(names, list | tuple) or len(names) != needed:
        raise ValueError(
            f"names must be a list of {some(needed, 'name')}, one for each {noun}, not {names!r}."
        )
    return [*map(str, names)]


def is_decimal(value: Fraction) -> bool:
    """Can it be written out in full, in a line's worth of decimal places?"""
    return 10**12 % value.denominator == 0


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
