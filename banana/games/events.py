"""Events side by side: Venn diagrams and two-way tables, and how the events are related."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import combinations, product
from math import prod
from typing import Any

from banana.games.chances import notes_for, plain_value, rules_after, tally
from banana.games.devices import Device, checked_titles, in_order
from banana.games.diagrams import Diagram, Relation, checked_trials
from banana.games.origins import Origin, counted
from banana.games.space import Space
from banana.games.trees import titles as titles_of
from banana.text.english import listed, some
from banana.text.numbers import Exact, fraction, plain, rounded

MOST_ROWS = 40
_RULES = ("Rule 1", "Rule 2")
Inside = tuple[bool, ...]
"""A region of a Venn diagram: whether it lies inside each event."""


class Counts(Diagram):
    """A diagram of counts, with sentences that are left out while any entry is blank."""

    def __init__(self, labels: list[str], notes: list[str], total: int, trials: int | None):
        super().__init__(labels, notes)
        self._scale = Fraction(trials or total, total)
        self.total, self.trials = trials or total, trials

    @property
    def counts(self) -> dict[str, int | Fraction]:
        """The value of every entry, by name."""
        values = {name: plain(entry.value) for name, entry in self.entries.items()}
        return {
            name: counted(value, Origin("entry", self, name)) if isinstance(value, int) else value
            for name, value in values.items()
        }

    def _chance(self, count: Fraction | int) -> Fraction:
        return Exact(count, self.total)

    def _test(self, names: Sequence[str], counts: Sequence[Fraction], both: Fraction) -> str:
        """The product rule, worked."""
        chances = [*map(self._chance, counts)]
        expected, found = Fraction(prod(chances)), self._chance(both)
        return (
            f"{' × '.join(f'P({name})' for name in names)} = {' × '.join(map(fraction, chances))} "
            f"= {fraction(expected)}, {'and' if expected == found else 'but'} "
            f"P({' and '.join(names)}) = {fraction(found)}"
        )

    def _pair(self, names: Sequence[str], counts: Sequence[Fraction], both: Fraction) -> list[str]:
        pair, independent = listed(names), prod(counts) == both * self.total
        return [
            f"{pair} are not mutually exclusive: both happen in {rounded(both)} of the "
            f"{rounded(self.total)}."
            if both
            else f"{pair} are mutually exclusive: they never happen together.",
            f"They are {'not ' * (not independent)}independent: {self._test(names, counts, both)}.",
        ]


class TwoWay(Counts):
    """Entries are "girl, walks" for a cell, "girl" or "walks" for their totals, and "total".

    `grid` holds the names row by row, with the totals last. Made by `two_way`.
    """

    def __init__(
        self,
        ways: list[list[int]],
        labels: tuple[list[str], list[str]],
        titles: Sequence[str],
        notes: list[str],
        trials: int | None = None,
        are_events: bool = False,
    ):
        self.rows, self.columns = labels
        self._are_events = are_events
        super().__init__([*self.rows, *self.columns], notes, sum(map(sum, ways)), trials)
        clash = bool({*self.rows} & {*self.columns})
        vague = [clash or _is_vague(side) for side in labels]
        if titles[0] == titles[1] or not all(titles):
            titles = [
                (title if titles[0] != titles[1] else "") or fallback * unclear
                for title, fallback, unclear in zip(titles, _RULES, vague, strict=True)
            ]
        self.titles = titles
        rows, columns = self._names = [
            [f"{title} = {label}" if unclear else label for label in side]
            for side, title, unclear in zip(labels, titles, vague, strict=True)
        ]
        self.grid = []
        for row, line in zip(rows, ways, strict=True):
            cells = zip([*(f"{row}, {c}" for c in columns), row], [*line, sum(line)], strict=True)
            self.grid.append([self._add_count(name, n * self._scale) for name, n in cells])
        sums = [*map(sum, zip(*ways, strict=True))]
        cells = zip([*columns, "total"], [*sums, sum(sums)], strict=True)
        self.grid.append([self._add_count(name, n * self._scale) for name, n in cells])
        for *parts, whole in (*self.grid, *zip(*self.grid, strict=True)):
            self.relations.append(Relation(whole, "add", tuple(parts)))

    @property
    def independent(self) -> bool:
        """Is every cell's chance its row's times its column's?"""
        return self._first_dependent() is None

    @property
    def mutually_exclusive(self) -> bool:
        """For two events, whether they never happen together; else, whether any cell is empty."""
        return bool(self._empty())

    def sentences(self) -> list[str]:
        if self._are_events:
            return self._pair(*self._cell(0, 0))
        empty = [listed(self._cell(*cell)[0]) for cell in self._empty()]
        exclusive = "No row is mutually exclusive with a column: every cell can happen."
        if empty:
            exclusive = f"These never happen together, so are mutually exclusive: {_pairs(empty)}."
        if cell := self._first_dependent():
            test = self._test(*self._cell(*cell))
            return [exclusive, f"Rows and columns are not independent: {test}."]
        test = self._test(*self._cell(0, 0))
        return [exclusive, f"Rows and columns are independent: {test}, and so for every cell."]

    def _cell(self, row: int, column: int) -> tuple[list[str], list[Fraction], Fraction]:
        names = [self._names[0][row], self._names[1][column]]
        totals = [self.entries[name].value for name in (self.grid[row][-1], self.grid[-1][column])]
        return names, totals, self.entries[self.grid[row][column]].value

    def _cells(self) -> list[tuple[int, int]]:
        return list(product(range(len(self.rows)), range(len(self.columns))))

    def _empty(self) -> list[tuple[int, int]]:
        cells = [(0, 0)] if self._are_events else self._cells()
        return [cell for cell in cells if not self._cell(*cell)[2]]

    def _first_dependent(self) -> tuple[int, int] | None:
        for cell in self._cells():
            _, totals, both = self._cell(*cell)
            if prod(totals) != both * self.total:
                return cell
        return None


class Venn(Counts):
    """Entries are each event's name for its total, the regions, and "total". Made by `venn`.

    Regions are "A only", "A and B" and "neither"; with three, "A and B only" and "none".
    """

    def __init__(
        self, events: list[str], ways: Mapping[Inside, int], notes: list[str], trials: int | None
    ):
        super().__init__(events, notes, sum(ways.values()), trials)
        self.events, self._ways = events, ways
        insides = list(product((True, False), repeat=len(events)))
        if len(events) == 2:  # from left to right
            insides[:2] = insides[1::-1]
        self.circles = [self._add_count(e, self._inside(at)) for at, e in enumerate(events)]
        self.regions = {
            inside: self._add_count(self._name(inside), ways.get(inside, 0) * self._scale)
            for inside in insides
        }
        self.whole = self._add_count("total", self.total)
        for at, circle in enumerate(self.circles):
            parts = tuple(name for inside, name in self.regions.items() if inside[at])
            self.relations.append(Relation(circle, "add", parts))
            rest = tuple(name for inside, name in self.regions.items() if not inside[at])
            self.relations.append(Relation(self.whole, "add", (circle, *rest)))
        self.relations.append(Relation(self.whole, "add", tuple(self.regions.values())))

    @property
    def mutually_exclusive(self) -> bool:
        """Do no two of the events ever happen together?"""
        return not any(self._inside(*pair) for pair in self._groups(2))

    @property
    def independent(self) -> bool:
        """Does the product rule hold for every two of the events, and for all three?"""
        return all(
            self._chance(self._inside(*these)) == prod(self._chance(self._inside(e)) for e in these)
            for these in (*self._groups(2), *self._groups(3))
        )

    @property
    def exhaustive(self) -> bool:
        """Does at least one of the events always happen?"""
        return not self._ways.get((False,) * len(self.events))

    def table(self) -> TwoWay:
        """The same two events as a two-way table."""
        if len(self.events) > 2:
            raise ValueError("A two-way table holds two events, and this diagram has three.")
        ways = [[self._ways.get((a, b), 0) for b in (True, False)] for a in (True, False)]
        rows, columns = ([event, f"not {event}"] for event in self.events)
        return TwoWay(ways, (rows, columns), ("", ""), self.notes, self.trials, are_events=True)

    def sentences(self) -> list[str]:
        outside = self.entries[self.regions[(False,) * len(self.events)]].value
        either = self.total - outside
        lines = [
            f"{' or '.join(self.events)}: {rounded(either)} of the {rounded(self.total)}, a chance "
            f"of {fraction(self._chance(either))}.{' They are exhaustive.' * self.exhaustive}"
        ]
        for pair in self._groups(2):
            lines.append(" ".join(self._pair(*self._facts(pair))))
        if len(self.events) == 3:
            verdict = f"The three together are {'not ' * (not self.independent)}independent"
            _, counts, every = facts = self._facts((0, 1, 2))
            explains = self.independent or prod(counts) != every * self.total**2
            lines.append(f"{verdict}: {self._test(*facts)}." if explains else f"{verdict}.")
        return lines

    def _facts(self, these: Sequence[int]) -> tuple[list[str], list[Fraction], Fraction]:
        return [self.events[e] for e in these], [*map(self._inside, these)], self._inside(*these)

    def _groups(self, size: int) -> list[tuple[int, ...]]:
        return list(combinations(range(len(self.events)), size))

    def _inside(self, *these: int) -> Fraction:
        ways = (n for inside, n in self._ways.items() if all(inside[event] for event in these))
        return sum(ways) * self._scale

    def _name(self, inside: Inside) -> str:
        if not any(inside):
            return "neither" if len(inside) == 2 else "none"
        events = [event for event, holds in zip(self.events, inside, strict=True) if holds]
        return " and ".join(events) + " only" * (not all(inside))


def venn(events: Mapping[Any, Any], *devices: Device, trials: int | None = None) -> Venn:
    """A Venn diagram of two or three named rules, with the ways in each region.

    With `trials`, it shows how many of that many to expect instead.
    """
    example = 'venn({"Even": {2, 4, 6}, "High": {5, 6}}, die(6))'
    if not isinstance(events, Mapping):
        raise TypeError(f"Give each event a name and a rule, as in {example}.")
    if len(events) not in (2, 3):
        raise ValueError(
            f"A Venn diagram shows two or three events, not {len(events)}, as in {example}."
        )
    space = Space(rules_after(events, devices, example).devices)
    masks = [space.event(f"The rule for {name}", rule) for name, rule in events.items()]
    # Each mask is one binary digit of a place's region, added up for all the places at once.
    digits = sum(int.from_bytes(mask) << at for at, mask in enumerate(masks))
    ways = {
        tuple(bool(region >> at & 1) for at in range(len(masks))): n
        for region, n in space.totals(digits.to_bytes(space.size)).items()
    }
    return Venn([*map(str, events)], ways, notes_for(space), _trials(space, trials))


def two_way(
    rows: Any,
    columns: Any = None,
    *devices: Device,
    names: Sequence[str] | None = None,
    trials: int | None = None,
) -> TwoWay:
    """A table with a row for each value of one rule, a column for each of another, and totals.

    A rule can be named, as in {"King": is_king}, and `names` head the two sides. A device that
    gives two faces needs no rules: `two_way(pupils)`. `trials` is as for `venn`.
    """
    example = "two_way(lambda a, b: a % 2, lambda a, b: a + b > 7, die(6), die(6))"
    if isinstance(rows, Device):
        space = Space([rows, *([] if columns is None else [columns]), *devices])
        if len(space.slots) != 2:
            raise TypeError(f"Give two rules first, then the devices, as in {example}.")
        rows, columns = (lambda a, b: a), (lambda a, b: b)
        names = names or titles_of(space)
    elif columns is None or isinstance(columns, Device):
        raise TypeError(f"Give two rules, one for the rows and one for the columns: {example}.")
    else:
        space = Space(rules_after(rows, devices, example).devices)
    titles = checked_titles(names, 2, "side of the table")
    down, across = (
        _Side(space, "rows", rows, titles[0]),
        _Side(space, "columns", columns, titles[1]),
    )
    width = len(across.labels)
    found = space.totals([r * width + c for r, c in zip(down.places, across.places, strict=True)])
    ways = [[found.get(r * width + c, 0) for c in range(width)] for r in range(len(down.labels))]
    return TwoWay(
        ways,
        (down.labels, across.labels),
        (down.title, across.title),
        notes_for(space),
        _trials(space, trials),
        down.is_event and across.is_event,
    )


class _Side:
    """A table's rows or columns: their labels, and which of them each place belongs to."""

    def __init__(self, space: Space, side: str, rule: Any, title: str):
        name, event = f"The rule for the {side}", rule if isinstance(rule, str) else ""
        if isinstance(rule, Mapping):
            if len(rule) != 1:
                raise ValueError(f'Name one rule for the {side}, as in {{"King": is_king}}.')
            [(event, rule)] = rule.items()
        values = space.apply(name, rule)
        kinds = list(tally(space, name, values))
        if len(kinds) > MOST_ROWS:
            raise ValueError(
                f"{name} gives {some(len(kinds), 'different value')}, and a table has room for "
                f"{MOST_ROWS}. Group them, or see them all with distribution(...)."
            )
        self.is_event = all(isinstance(kind, bool) for kind in kinds)
        called = getattr(rule, "__name__", "")
        called = called.replace("_", " ") if called.isidentifier() else ""
        if self.is_event:
            kinds, event = [True, False], event or title or called
            self.labels = [f"{event}", f"not {event}"] if event else ["yes", "no"]
            self.title = "" if title in ("", event) else title
        else:  # words keep the order that they were typed in
            kinds = kinds if all(isinstance(kind, str) for kind in kinds) else in_order(kinds)
            self.labels = ["stop" if kind is None else str(kind) for kind in kinds]
            self.title = title or str(event) or called
        numbers = {value: kinds.index(plain_value(name, value)) for value in set(values)}
        self.places = bytes(map(numbers.__getitem__, values))


def _trials(space: Space, trials: int | None) -> int | None:
    return checked_trials(trials) or (space.total if space.has_rates else None)


def _is_vague(labels: list[str]) -> bool:
    """Such labels as "yes" and "3" mean nothing without their heading, where "girl" does."""
    return labels == ["yes", "no"] or not all(any(map(str.isalpha, label)) for label in labels)


def _pairs(pairs: list[str]) -> str:
    return "; ".join(pairs[:4]) + (f"; and {len(pairs) - 4} more" if len(pairs) > 4 else "")
