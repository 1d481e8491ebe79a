"""What every device is: faces, each with a whole number of equally likely ways."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Set
from contextlib import suppress
from fractions import Fraction
from functools import cached_property, partial
from itertools import accumulate, islice, permutations
from math import comb, perm, prod
from random import Random
from typing import Any, NamedTuple

from banana.games.display_hook import Shown, draw
from banana.games.limits import MOST_COMBINATIONS, refuse_too_many
from banana.games.listing import Relisted, faces_and_ways, kept_if_small
from banana.games.origins import Origin, remembered
from banana.games.runs import Run
from banana.games.sampling import draws, one_by_one
from banana.text.english import listed, some
from banana.text.numbers import Exact, is_number

Way = tuple[Any, ...]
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
_MOST_TALLIED = 200_000


class Branch(NamedTuple):
    """What can come next in a tree."""

    faces: Way
    ways: int
    out_of: int
    decimal: bool = False  # its chance was typed as one
    narrows: bool = False  # it is out of the very ways that the branch before it had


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
        return {
            face: remembered(Fraction(ways, self.total_ways), Origin("face", self, face))
            for face, ways in self._ways.items()
        }

    def play(self, games: int, seed: int | None = None) -> Run:
        """Roll, toss, spin or draw that many times, and keep the tally of faces."""
        noun = VERBS[self.kind]
        if self.draws > 1 and self.combinations > _MOST_TALLIED:
            total = self.all_ways
            seen, played = one_by_one(self.roller, games, seed)
            return Run(seen, [*map(self.ways_of, seen)], *played, noun=noun, total=total)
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

    @cached_property
    def face_types(self) -> set[type]:
        return {int} if isinstance(self.labels, range) else set(map(type, self.labels))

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

    def branches(self, path: Way) -> list[Branch]:
        """What can come after these faces of its own."""
        return [
            Branch((face,), left, self.total_ways - len(path), self.decimal)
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
        ways = self.listing[1]
        return not any(map(ways[0].__ne__, ways))

    def ways_of(self, outcome: Way) -> int:
        if isinstance(self.labels, range):
            return int(self.has_face(outcome[0]))
        return prod(self._ways[face] - outcome[:at].count(face) for at, face in enumerate(outcome))

    def weighted_ways(self) -> Iterator[tuple[Way, int]]:
        """The listing, with every outcome as a tuple of faces."""
        outcomes, ways = self.listing
        return zip(outcomes if self.draws > 1 else zip(outcomes), ways, strict=True)

    def place_of(self, outcome: object) -> int | None:
        """Where this comes among the outcomes, or None if it cannot happen."""
        if isinstance(self.labels, range) and type(outcome) is int:
            return outcome - 1
        if isinstance(outcomes := self.listing[0], Relisted):
            with suppress(ValueError):
                return outcomes.index(outcome)
            return None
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
            orders = partial(permutations, held, self.draws)
            return kept_if_small(orders, self.combinations), bytes([1]) * self.combinations
        return faces_and_ways(partial(_draws, held, self.draws), self.combinations)


def _draws(
    held: dict[Any, int], draws: int, path: Way = (), ways: int = 1
) -> Iterator[tuple[Way, int]]:
    """Every order in which faces can be drawn without putting back, with its number of ways."""
    for face, size in held.items():
        if (left := size - path.count(face)) and len(path) + 1 == draws:
            yield (*path, face), ways * left
        elif left:
            yield from _draws(held, draws, (*path, face), ways * left)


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
