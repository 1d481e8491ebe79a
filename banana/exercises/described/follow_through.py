"""What an ask comes to when it is worked, by any usual route, from a learner's earlier answers."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from fractions import Fraction
from itertools import combinations, compress, islice, product
from math import prod
from typing import Any

from banana.exercises.described.asks import Ask, simplified
from banana.exercises.described.events import IN_ORDER, Event
from banana.exercises.described.lines import Line
from banana.games.devices import Way
from banana.games.trees import Tree

_MOST_ROUTES = 200
_MONEY = ("expected gain", "expected prize", "fair cost")

Ways = frozenset[Way]


def reworked(line: Line, place: int, earlier: list[tuple[Ask, Any]]) -> list[Fraction]:
    """`earlier` has each earlier ask with the learner's number, outcomes or entries."""
    ask, found = line.asks[place], []
    for value in (given for each, given in earlier if each.what == "find"):
        with suppress(ValueError):  # such as a bag that would hold half a counter
            found.append(line.supposing(value)[place - 1].answer)
    asks = [ask, *(each for each, _ in earlier)]
    events = [event for each in asks for event in (each.event, each.clue) if event]
    events += [event for _, event in line.situation.prizes]
    if any(each.kind in ("list", "shade", "fill") for each in asks):
        events.append(IN_ORDER)
    theirs = _Theirs(line, line.situation.chances(*events))
    for each, given in earlier:
        theirs.note(each, given)
    return [*found, *islice(theirs.answers(ask), _MOST_ROUTES)]


class _Theirs:
    """What the learner takes the chances to be."""

    def __init__(self, line: Line, true: Mapping[Way, Fraction]) -> None:
        self.situation, self.true, self.every = line.situation, true, frozenset(true)
        self.answered: dict[Ways, Fraction] = {}
        self.read_off: dict[Ways, Fraction] = {}  # totals in a diagram
        self.weights: list[dict[Way, Fraction]] = []  # of every way, from a diagram or a list
        self.prizes: list[Fraction] = []  # expected, of one play

    def ways(self, event: Event | None) -> Ways:
        return frozenset(filter(event.test, self.every)) if event else self.every

    def real(self, ways: Ways) -> Fraction:
        return sum((self.true[way] for way in ways), Fraction(0))

    def note(self, ask: Ask, given: Any) -> None:
        if ask.what in ("chance", "expect", "ways"):
            among = self.ways(ask.clue)
            known = self.answered.get(among, self.real(among))
            self.answered[self.ways(ask.event) & among] = given / ask.times * known
        elif ask.what in _MONEY:
            self.prizes.append(given / ask.times + self._cost(ask))
        elif ask.what in ("list", "grid"):
            listed = frozenset(way for way in self.every if tuple(map(str, way)) in given)
            if ask.event:
                self.answered[self.ways(ask.event)] = self.real(listed)
            else:
                self.weights.append({way: self.true[way] * (way in listed) for way in self.every})
        elif ask.what == "tree":
            self._note_tree(ask, given)
        elif ask.kind == "fill":
            regions = self.situation.diagrams[ask.what].regions
            shares = {ways: given[name] / ask.times for name, ways in regions.items()}
            self.read_off |= {ways & self.every: share for ways, share in shares.items()}
            self.weights.append({way: shares[frozenset([way])] for way in self.every})

    def _note_tree(self, ask: Ask, given: Mapping[str, Fraction]) -> None:
        tree: Tree = ask.answer
        trials = ask.times
        paths = {tuple(node.label for node in path): path for path in tree.paths()}
        named = {way: tuple(str(f) for f in way if f is not None) for way in self.every}
        if not all(labels in paths for labels in named.values()):
            if ask.event and (smaller := simplified(self.situation, ask.event)):
                fitting = (tuple(map(str, way)) for way in compress(*smaller))
                ends = (given[paths[labels][-1].end or ""] for labels in fitting)
                self.read_off[self.ways(ask.event)] = sum(ends, Fraction(0)) / trials
            return
        along = {way: paths[labels] for way, labels in named.items()}
        self.weights.append({w: given[path[-1].end or ""] / trials for w, path in along.items()})
        if tree.trials is None:
            self.weights.append({w: prod(given[n.entry] for n in p) for w, p in along.items()})  # type: ignore[misc]

    def _cost(self, ask: Ask) -> Fraction:
        return self.situation.cost if ask.what == "expected gain" else Fraction(0)

    def answers(self, ask: Ask) -> Iterator[Fraction]:
        if ask.what in _MONEY:
            yield from ((prize - self._cost(ask)) * ask.times for prize in self._expected_prizes())
        elif ask.what in ("chance", "expect", "ways"):
            among = self.ways(ask.clue)
            inside = self.ways(ask.event) & among
            for weights in self.weights:  # as a share of their own total, right or not
                if total := sum(weights[way] for way in among):
                    yield sum(weights[way] for way in inside) / total * ask.times
            bottoms = self._chances(among) if ask.clue else [Fraction(1)]
            for top, bottom in product(self._chances(inside), filter(None, bottoms)):
                yield top / bottom * ask.times

    def _expected_prizes(self) -> Iterator[Fraction]:
        yield from self.prizes
        prizes = self.situation.prizes
        if all(type(event.test(next(iter(self.every)))) is bool for _, event in prizes):
            for chances in product(*(self._chances(self.ways(event)) for _, event in prizes)):
                yield sum(
                    (prize.amount * p for prize, p in zip(prizes, chances, strict=True)),
                    Fraction(0),
                )

    def _chances(self, ways: Ways) -> list[Fraction]:
        """The true chance, and each that their answers lead to, directly or by the opposite."""
        opposite = (1 - each for each in self._directly(self.every - ways))
        return list(dict.fromkeys([self.real(ways), *self._directly(ways), *opposite]))

    def _directly(self, ways: Ways) -> Iterator[Fraction]:
        if ways in self.read_off:
            yield self.read_off[ways]
        yield from (sum((weights[way] for way in ways), Fraction(0)) for weights in self.weights)
        for known, value in self.answered.items():
            if known <= ways:
                yield value + self.real(ways - known)
        for (one, p), (other, q) in combinations(self.answered.items(), 2):
            both = one & other
            if one | other == ways:
                yield p + q - self.answered.get(both, self.real(both))
            if both == ways and self.real(both) == self.real(one) * self.real(other):
                yield p * q
