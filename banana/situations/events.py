"""An event among all the ways that some devices can land: its chance, its ways or its outcomes."""

import re
from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from functools import cached_property
from operator import methodcaller
from typing import Any, NamedTuple

from banana.games.chances import Listed
from banana.games.devices import Way
from banana.games.paths import CLUE, FITS, MOST_STUDIED, Path, paths_of
from banana.games.space import Space
from banana.games.trees import Tree
from banana.pictures.of_games.chances import painted_working
from banana.pictures.of_games.ways import drawing_of, drawn, tree_for
from banana.pictures.picture import Picture
from banana.situations.model import Situation, Words
from banana.text.english import listed

Mask = Sequence[int]
"""For each way in order, whether it is chosen."""

_NOT_NOUNS = "and|or|with|is|are|in|on|the|then|ones|as|if|has|comes"


class Told(NamedTuple):
    """The ways that fit an event or a clue, what it is called, and its rule if that is known."""

    mask: Mask
    words: str = ""
    rule: Any = None


REPLAYS = "someone wins"
"""The words of the clue that a game has when its drawn rounds are played again."""


class Limit(NamedTuple):
    """An event that says just that something, such as the total, is from `low` to `high`."""

    name: str
    values: list[int]
    low: int
    high: int

    def between(self, low: float, high: float) -> Mask:
        return [low <= value <= high for value in self.values]


def words_for(rule: Any) -> str:
    """A function can carry its own, as `rule.words`. Faces speak for themselves."""
    if callable(rule):
        return str(getattr(rule, "words", ""))
    if isinstance(rule, tuple):
        return " then ".join(map(str, rule))
    if isinstance(rule, Iterable) and not isinstance(rule, str):
        return listed(sorted(map(words_for, rule)), "or", most=4)
    return "" if rule is None else str(rule)


class Event(Situation):
    """`top` ways fit both it and the clue, and `bottom` ways fit the clue."""

    def __init__(self, space: Space, event: Told, clue: Told | None, words: Words):
        self.space, self.event, self.has_clue, self.words = space, event, clue is not None, words
        self.clue = clue or Told(b"\1" * space.size)
        self.said = f"“{event.words}”" if event.words else "the event"
        self.the_clue = "the clue"
        self.clue_said = f"the clue, “{self.clue.words}”" if self.clue.words else "the clue"
        if self.clue.words == REPLAYS:  # such a question tells of no clue
            self.the_clue, self.clue_said = "replaying", f"“{REPLAYS}”"
        self.marks = bytes(
            FITS * a + CLUE * b for a, b in zip(event.mask, self.clue.mask, strict=True)
        )
        self.by_mark = dict.fromkeys(range(4), 0) | space.totals(self.marks)
        self.top = self.by_mark[FITS + CLUE]
        self.bottom = self.top + self.by_mark[CLUE]
        self.value = self.measure(event.mask)

    def of(self, top: int, bottom: int) -> Any:
        """What is asked for, if that many ways fitted out of that many. None if it is nothing."""
        return None

    def measure(self, event: Mask, clue: Mask | None = None) -> Any:
        """What is asked for, of another event or with another clue."""
        pairs = zip(event, self.clue.mask if clue is None else clue, strict=True)
        found = self.space.totals(bytes(b + (a and b) for a, b in pairs))
        return self.of(found.get(2, 0), found.get(1, 0) + found.get(2, 0))

    @cached_property
    def ways(self) -> list[Way]:
        """All of them, or none if there are too many to study."""
        return list(self.space) if self.space.size <= MOST_STUDIED else []

    @cached_property
    def kinds(self) -> set[str]:
        return {slot.kind for slot in self.space.slots}

    @cached_property
    def every_path(self) -> list[Path]:
        return paths_of(self.space, self.marks)

    @cached_property
    def known(self) -> int:
        """How many stages the clue settles, if it says just how the first went."""
        left = [path for path in self.every_path if path.mark & CLUE]
        in_order = left and all(path.orders == 1 for path in self.every_path)
        for stages in range(1, len(self.space.slots) if self.has_clue and in_order else 0):
            start = left[0].faces[:stages]
            if left == [path for path in self.every_path if path.faces[:stages] == start]:
                return stages * all(len(path.faces) > stages for path in left)
        return 0

    @cached_property
    def paths(self) -> list[Path]:
        """Those that the clue leaves, from the first stage that it does not settle."""
        left = (path for path in self.every_path if path.mark & CLUE)
        return [path._replace(branches=path.branches[self.known :]) for path in left]

    @cached_property
    def wanted(self) -> list[Path]:
        return [path for path in self.paths if path.mark & FITS]

    @property
    def divides(self) -> bool:
        """Whether the paths that fit must be divided by those that the clue leaves."""
        return self.has_clue and not self.known

    def name(self, path: Path) -> str:
        if len(path.faces) > 2 and (path.orders > 1 or len(set(path.faces)) == 1):
            return f"“{path.tally}”"
        at_once = "group" in self.kinds or len(self.space.slots) == 1 or path.orders > 1
        return f"“{(' and ' if at_once else ' then ').join(path.faces)}”"

    @cached_property
    def noun(self) -> str:
        """What the question calls the things in its bag, as in "3 red socks", if it does."""
        if "pack" in self.kinds or re.search(r"\bcards\b", self.words.question):
            return "card"
        faces = "|".join(re.escape(str(face)) for face in self.space.slots[0].labels[:9])
        named = re.search(
            rf"\d (?:{faces}) (?!(?:{_NOT_NOUNS})\b)([a-z]+[^\Ws])s\b", self.words.question
        )
        return re.sub("(?<=[hx])e$", "", named[1]) if named else ""

    @cached_property
    def scales(self) -> dict[str, list[int]]:
        """The numbers that a rule may be about, with the value of each on every way."""
        ways, slots = self.ways, len(self.space.slots)
        numbered = [at for at in range(slots) if all(type(way[at]) is int for way in ways)]
        scales: dict[str, Callable[[Way], int]] = {}
        if len(numbered) == slots > 1:
            scales = {"the total": sum, "the highest number": max, "the lowest number": min}
            scales["the difference"] = lambda way: max(way) - min(way)
        if len(numbered) == 1:
            scales["the number"] = lambda way: way[numbered[0]]
        elif len(numbered) == slots and not self.space.sorted_spans:
            scales |= {"the first number": lambda w: w[0], "the last number": lambda w: w[-1]}
        first, *others = self.space.slots
        is_repeated = others and len(first.labels) <= (6 if slots > 2 else 3)
        for face in filter(others[0].has_face, first.labels) if is_repeated else ():
            scales[f"the number of times that “{face}” comes up"] = methodcaller("count", face)
        return {name: [*map(of, ways)] for name, of in scales.items()} if ways else {}

    def limit_of(self, mask: Mask) -> Limit | None:
        for name, values in self.scales.items() if any(mask) else ():
            chosen = [value for value, fits in zip(values, mask, strict=True) if fits]
            limit = Limit(name, values, min(chosen), max(chosen))
            if sum(limit.between(limit.low, limit.high)) == len(chosen):
                return limit
        return None

    @cached_property
    def limit(self) -> Limit | None:
        return self.limit_of(self.event.mask)

    def picture(self, trials: int | None = None) -> Picture | None:
        clue = bytearray(self.clue.mask) if self.has_clue else None
        painted = painted_working(Listed(self.space, bytearray(self.event.mask), clue))
        if self.is_along_paths and len(self.space.slots) > 1:
            tree = tree_for(painted, trials, "")
            if isinstance(tree, Tree) and not self.space.sorted_spans:
                return drawn(tree)
        return drawn(drawing_of(painted, any_size=True))

    @property
    def is_along_paths(self) -> bool:
        return False


def total_of(paths: Iterable[Path]) -> Fraction:
    return sum((path.chance for path in paths), Fraction(0))
