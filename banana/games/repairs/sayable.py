"""Choosing ways by a rule that a child can say aloud, such as "when the total is 10 or more"."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import accumulate, chain, combinations
from operator import itemgetter, methodcaller
from typing import Any, NamedTuple

from banana.games.repairs.subsets import subset
from banana.games.space import Space, Way
from banana.text.english import listed, way_text

MOST_STUDIED = 100_000
EASY = 3


class Feature(NamedTuple):
    name: str
    of: Callable[[Way], Any]
    ordered: bool = True


class Choice(NamedTuple):
    effort: int  # how hard the phrase is to say and to remember
    phrase: str
    places: list[int]


def features(space: Space) -> list[Feature]:
    """What players might notice about a way, the most natural first."""
    faces = list(dict.fromkeys(face for slot in space.slots for face in slot.faces))
    slots = len(space.slots)
    may_stop = any(
        device.kind == "stages" and None in chain(*device.faces) for device in space.devices
    )
    numbers = all(isinstance(face, int) for face in faces) and not may_stop
    in_turn = not space.sorted_spans
    if slots == 1:
        name = "the total" if space.slots[0].kind == "sum" else "the number"
        return [Feature(name, itemgetter(0))] if numbers else []
    if not numbers:
        counted = faces if len(faces) <= 4 else []
        return [Feature("the first result", itemgetter(0), ordered=False)] * in_turn + [
            Feature(f"the number of {face} results", methodcaller("count", face))
            for face in counted
        ]
    ending = "er" if slots == 2 else "est"
    return [
        Feature("the total", sum),
        Feature(f"the larg{ending} number", max),
        Feature(f"the small{ending} number", min),
        *[Feature("the difference", lambda way: max(way) - min(way))] * (slots == 2),
    ] + in_turn * [
        Feature("the first number", itemgetter(0)),
        Feature(f"the {'second' if slots == 2 else 'last'} number", itemgetter(-1)),
    ]


class Chooser:
    def __init__(self, space: Space):
        self.space = space
        self.weights = (
            [space.total // space.size] * space.size if space.is_even else list(space.weights())
        )

    @cached_property
    def _columns(self) -> list[tuple[Feature, list[Any]]]:
        studied = features(self.space) if self.space.size <= MOST_STUDIED else []
        return [(feature, list(map(feature.of, self.space))) for feature in studied]

    def weigh(self, places: Sequence[int]) -> int:
        return sum(map(self.weights.__getitem__, places))

    def choose(self, places: list[int], ways: int, from_top: bool) -> Choice | None:
        """Some of these places, worth exactly that many ways, from one end for choice."""
        return min(self._choices(places, ways, from_top), key=itemgetter(0), default=None)

    def fresh_rules(self, players: int) -> list[Choice] | None:
        """Equal shares of every way: odd against even, or else bands of a number."""
        everything, share = range(self.space.size), self.space.total // players
        for feature, column in self._columns:
            if not feature.ordered:
                continue
            groups = _grouped(column, everything)
            bands: dict[int, list[Any]] = defaultdict(list)
            so_far = 0
            for value in sorted(groups):
                bands[so_far // share].append(value)
                so_far += self.weigh(groups[value])
            splits = [[(_band(values), values) for values in bands.values()]]
            if players == 2:
                odd, even = ([value for value in groups if value % 2 == r] for r in (1, 0))
                splits.append([("odd", odd), ("even", even)])
            for split in splits:
                rules = [
                    Choice(1, f"when {feature.name} is {words}", _joined(groups, values))
                    for words, values in split
                ]
                if all(self.weigh(rule.places) == share for rule in rules):
                    return rules
        return None

    def named(self, places: list[int]) -> Choice:
        """The places named one by one, as far as anyone would read."""
        places = sorted(places)
        ways = (way_text(self.space.way_at(place)) for place in places)
        if len(places) <= 12:
            return Choice(2 if len(places) <= 4 else 5, f"on {listed(ways, 'or')}", places)
        some = listed(ways, most=3)
        return Choice(9, f"on {len(places):,} chosen combinations: {some}", places)

    def _choices(self, places: list[int], ways: int, from_top: bool) -> Iterator[Choice]:
        if self.weigh(places) == ways and len(places) > 4:
            yield Choice(1, "on all the rest", places)
        if len(self.space.slots) > 1 and self._columns:
            matching = [place for place in places if len(set(self.space.way_at(place))) == 1]
            if len(matching) > 1 and self.weigh(matching) == ways:
                yield Choice(1, "when the faces match", matching)
        for feature, column in self._columns:
            groups = _grouped(column, places)
            for effort, words, values, short in self._by_feature(feature, groups, ways, from_top):
                chosen, phrase = _joined(groups, values), f"when {feature.name} is {words}"
                if short:
                    rest = sorted(set(places) - set(chosen), reverse=from_top)
                    extra = self._any(rest, short)
                    if extra and len(extra) <= 3:
                        yield Choice(effort, f"{phrase}, or {self.named(extra)[1]}", chosen + extra)
                elif len(chosen) <= (4 if len(self.space.slots) == 1 else 1):
                    yield self.named(chosen)._replace(effort=effort)
                else:
                    yield Choice(effort, phrase, chosen)
        in_order = places[::-1] if from_top else places
        if found := self._any(in_order, ways):
            if len(found) > 12 and found == in_order[: len(found)]:
                first, last = (way_text(self.space.way_at(end(found))) for end in (min, max))
                yield Choice(7, f"from {first} to {last}, listing the ways in order", found)
            yield self.named(found)

    def _by_feature(
        self, feature: Feature, groups: dict[Any, list[int]], ways: int, from_top: bool
    ) -> Iterator[tuple[int, str, list[Any], int]]:
        """Effort, words, values, and how many ways those values fall short by."""
        values = sorted(groups) if feature.ordered else list(groups)
        weight = {value: self.weigh(groups[value]) for value in values}
        for top in (from_top, not from_top) if feature.ordered else ():
            inwards = values[::-1] if top else values
            totals = [total for total in accumulate(weight[v] for v in inwards) if total <= ways]
            if tail := inwards[: len(totals)]:
                words = f"{tail[-1]}{(' or more' if top else ' or less') * (len(tail) > 1)}"
                short = ways - totals[-1]
                if short <= 3 * max(self.weights):
                    yield 4 if short else 1, words, tail, short
        for size in (1, 2, 3) if len(values) <= 30 else (1,):
            for chosen in combinations(values, size):
                if sum(weight[value] for value in chosen) == ways:
                    yield 1 if size == 1 else 3, listed(chosen, "or"), list(chosen), 0
                    return

    def _any(self, places: list[int], ways: int) -> list[int] | None:
        if self.space.is_even:
            needed, over = divmod(ways, self.weights[0])
            return None if over or needed > len(places) else places[:needed]
        items = subset([self.weights[place] for place in places], ways)
        return None if items is None else [places[item] for item in items]


def _grouped(column: list[Any], places: Sequence[int]) -> dict[Any, list[int]]:
    groups: dict[Any, list[int]] = defaultdict(list)
    for place in places:
        groups[column[place]].append(place)
    return groups


def _joined(groups: dict[Any, list[int]], values: list[Any]) -> list[int]:
    return [place for value in values for place in groups[value]]


def _band(values: list[Any]) -> str:
    return listed(values, "or") if len(values) <= 2 else f"{values[0]} to {values[-1]}"
