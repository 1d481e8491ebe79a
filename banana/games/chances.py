"""The chance of an event, perhaps given a clue, and the distribution of a value."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from fractions import Fraction
from math import prod
from operator import add, and_
from random import Random
from typing import Any

from banana.games import paths
from banana.games.devices import Device, in_order
from banana.games.display_hook import Shown, draw
from banana.games.limits import MOST_COMBINATIONS
from banana.games.origins import Origin, Remembering, counted, remembered
from banana.games.rules import SORTED, Rules, Words
from banana.games.space import Space
from banana.text.english import chance_text, some, way_text
from banana.text.numbers import READABLE, Exact, count, exact, fraction, is_number, percent

RULED_OUT, CLUE_ONLY, FITS = range(3)
_RULED_OUT = object()
_MOST_PATHS = 6
_RARE = Fraction(1, 100)


class Working:
    """How a chance was counted: `ways` fit, `out_of` fit the clue, and there are `total` in all."""

    def __init__(self, rules: Rules, ways: int, total: int, out_of: int | None = None):
        self.rules, self.ways, self.total = rules, ways, total
        self.out_of, self.has_clue = out_of or total, out_of is not None

    @property
    def _is_weighted(self) -> bool:
        """A bent coin or an uneven spinner, used many times, has no ways that anyone could list."""
        uneven = (s.kind in ("coin", "spinner") and not s.is_even for s in self.rules.slots)
        return bool(self.rules.sorted_spans) and any(uneven)

    def lines(self) -> list[str]:
        """Counts first, then the fraction."""
        total, answer = self.total, Fraction(self.ways, self.out_of)
        if total >= READABLE:
            counted = [f"There are {some(total, 'equally likely way')}."] * (not self._is_weighted)
            if self.has_clue:
                left = percent(Fraction(self.out_of, total))
                counted.append(f"The clue leaves {left} of {'them' if counted else 'all trials'}.")
            return [*counted, f"The chance is {chance_text(answer)}."]
        fit, ways = "fits" if self.ways == 1 else "fit", some(total, "equally likely way")
        counted = [f"{count(self.ways)} of the {ways} {fit}."]
        if self.has_clue:
            counted = [f"The clue leaves {count(self.out_of)} of the {ways}."]
        if self.rules.has_rates or self._is_weighted:
            counted = [
                f"In every {some(total, 'trial')}, expect {count(self.out_of)} to fit the clue."
                if self.has_clue
                else f"In every {some(total, 'trial')}, expect {count(self.ways)} to fit."
            ]
        counted += [f"Of those, {count(self.ways)} {fit} the event."] * self.has_clue
        raw = f"{self.ways}/{self.out_of}"
        cancelled = "" if raw == fraction(answer) else f"{raw} = "
        rare = ""
        if 0 < answer < _RARE:
            rare = f", or {'about ' * (answer.numerator > 1)}1 in {count(round(1 / answer))}"
        return [*counted, f"The chance is {cancelled}{chance_text(answer)}{rare}."]

    def notes(self) -> list[str]:
        notes = notes_for(self.rules)
        if not self.ways and not all(is_number(slot.labels[0]) for slot in self.rules.slots):
            notes.append(
                "Nothing fits. If that is a surprise, check the rule's spelling."
                + (self.rules.advice or f" One way is {_example(self.rules)}.")
            )
        return notes


class Listed(Working):
    """Counted by listing, so it can be drawn. `marks` are RULED_OUT, CLUE_ONLY or FITS."""

    def __init__(self, space: Space, event: bytearray, clue: bytearray | None):
        self.space = space
        if clue is None:
            self.marks = event.translate(bytes([CLUE_ONLY, FITS]).ljust(256))
            super().__init__(space, space.totals(event).get(1, 0), space.total)
        else:
            self.marks = bytearray(map(add, clue, map(and_, clue, event)))
            found = Counter(space.totals(self.marks))
            super().__init__(space, found[FITS], space.total, found[FITS] + found[CLUE_ONLY])

    def lines(self) -> list[str]:
        """With weighted repeats, each combination is a path, times the number of its orders."""
        marks = (
            [paths.CLUE * (mark != RULED_OUT) + (mark == FITS) for mark in self.marks]
            if self._is_weighted
            else []
        )
        left = [path for path in paths.paths_of(self.space, marks) if path.mark] if marks else []
        if not (fit := [path for path in left if path.mark & paths.FITS]):
            return super().lines()
        shown, answer = left if self.has_clue else fit, Fraction(self.ways, self.out_of)
        lines = [
            f"{path.tally}, in {some(path.orders, 'order')}: {path.product} = {path}."
            for path in shown[:_MOST_PATHS]
        ]
        lines += [f"And so on, for {len(shown)} in all."] * (len(shown) > _MOST_PATHS)
        if self.has_clue:
            lines.append("Divide those that fit the event by the total of them all.")
        elif len(fit) > 1:
            lines.append("Add them up.")
        return [*lines, f"The chance is {chance_text(answer)}."]


class Chance(Shown, Remembering):
    """A Fraction that shows its working in a notebook. Made by `chance`."""

    counted: Working | None = None  # Fraction makes bare copies of its own

    @property
    def ways(self) -> int:
        """How many equally likely ways fit the event, and the clue if there is one."""
        return self._count("ways", self.counted.ways) if self.counted else self.numerator

    @property
    def out_of(self) -> int:
        """How many ways there are, or how many the clue leaves."""
        return self._count("out of", self.counted.out_of) if self.counted else self.denominator

    def _count(self, what: str, ways: int) -> int:
        return counted(ways, self.origin._replace(what=what)) if self.origin else ways

    @property
    def working(self) -> str:
        """The counting, in words."""
        if not self.counted:
            return f"The chance is {chance_text(self)}."
        return "\n".join([*self.counted.lines(), *self.counted.notes()])

    def tree(self, trials: int | None = None) -> Any:
        """The probability tree; with `trials`, how many of them to expect on each branch."""
        return draw("tree_of", self, trials)

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        Exact._repr_pretty_(self, printer, cycle)


class Distribution(Shown, dict[Any, Fraction]):
    """Each value with its chance, smallest first. Made by `distribution`."""

    def __init__(
        self,
        ways: dict[Any, int],
        notes: Sequence[str] = (),
        has_clue: bool = False,
        asked: tuple[Space, Any, Any] | None = None,
    ):
        """`asked` is the space, the rule and the clue."""
        self._asked = asked
        self.ways = {value: ways[value] for value in in_order(ways)}
        self.total_ways, self.notes, self.has_clue = sum(ways.values()), notes, has_clue
        for value, n in self.ways.items():
            self[value] = self._remembered(Fraction(n, self.total_ways), "value", value)

    def _remembered(self, number: Fraction, what: str, about: Any = None) -> Fraction:
        if self._asked is None:
            return Exact(number)
        return remembered(number, Origin(what, self._asked, about))

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_asked": None}  # a rule cannot be pickled

    @property
    def has_mean(self) -> bool:
        return all(is_number(value) or isinstance(value, bool) for value in self.ways)

    @property
    def mean(self) -> Fraction:
        """The expected value: each value times its chance, added up."""
        return self._remembered(self._average(1), "mean", self.ways)

    @property
    def variance(self) -> Fraction:
        return Exact(self._average(2) - self.mean**2)

    def chart(self) -> Any:
        """A bar chart of the chances, with the mean marked."""
        return draw("chart_of", self)

    def _average(self, power: int) -> Fraction:
        total = Fraction(0)
        for value, ways in self.ways.items():
            if not (is_number(value) or isinstance(value, bool)):
                raise TypeError(
                    f"A mean needs numbers, and {value!r} is not one. Make the rule give a number."
                )
            total += ways * (value if isinstance(value, int) else exact("A value", value)) ** power
        return total / self.total_ways


def chance(rule: Any, *devices: Device, given: Any = None) -> Chance:
    """The exact chance of a face, a set of faces, or a function with one argument for each face.

    `given` is a clue, written in the same way: only the ways that fit it are counted.

    >>> from banana import die
    >>> chance({5, 6}, die(6))
    1/3
    >>> chance(lambda a, b: a + b >= 10, die(6), die(6), given=lambda a, b: a == 6)
    1/2
    """
    rules = rules_after(rule, devices, "chance({5, 6}, die(6))")
    working = _without_listing(rules, rule) if given is None else None
    if working is None:
        space = Space(devices)
        clue = _clue(space, given)
        working = Listed(space, space.event("The rule", rule, clue), clue)
    found = Chance(working.ways, working.out_of)
    found.counted, found.origin = working, Origin("chance", working, (rule, given))
    return found


def distribution(rule: Callable[..., Any], *devices: Device, given: Any = None) -> Distribution:
    """The chance of each value that a function of the faces can give. It has a `.mean`.

    >>> from banana import coin
    >>> distribution(lambda *tosses: tosses.count("H"), coin(), coin())
    {0: 1/4, 1: 1/2, 2: 1/4}
    """
    space = Space(rules_after(rule, devices, "distribution(max, die(6), die(6))").devices)
    clue = _clue(space, given)
    values = space.apply("The rule", rule, clue, _RULED_OUT)
    ways = tally(space, "The rule", values)
    ways.pop(_RULED_OUT, None)
    return Distribution(ways, notes_for(space), clue is not None, (space, rule, given))


def rules_after(rule: object, devices: Sequence[Device], example: str) -> Rules:
    """The devices that follow a rule, with a message if they came in another order."""
    if isinstance(rule, Device) or not devices:
        raise TypeError(f"Give the rule first, then the devices, as in {example}.")
    return Rules(devices)


def notes_for(space: Rules) -> list[str]:
    return [*space.notes, *[SORTED] * bool(space.sorted_spans)]


def tally(space: Space, name: str, values: list[Any]) -> dict[Any, int]:
    """The ways for each value, where floats that stand for the same number are one value."""
    try:
        found = space.totals(values)
    except TypeError:
        odd = next(value for value in values if not _can_be_a_key(value))
        raise TypeError(
            f"{name} must give a number, a word or a tuple of those, not {odd!r}."
        ) from None
    if None in found and (len(found) == 1 or not any(None in way for way in space)):
        way = way_text(space.way_at(values.index(None)))
        raise TypeError(f"{name} gives no value on {way}. Did you forget to write return?")
    ways: dict[Any, int] = {}
    for value, weight in found.items():
        value = plain_value(name, value)
        ways[value] = ways.get(value, 0) + weight
    return ways


def _can_be_a_key(value: object) -> bool:
    return (
        all(map(_can_be_a_key, value)) if isinstance(value, tuple) else isinstance(value, Hashable)
    )


def plain_value(name: str, value: Any) -> Any:
    value = value.item() if hasattr(value, "dtype") else value
    return float(exact(f"{name}'s value", value)) if isinstance(value, float) else value


def _without_listing(rules: Rules, rule: Any) -> Working | None:
    """A few named ways, such as one lottery ticket, can be counted among any number of others."""
    devices = rules.devices
    if callable(rule) or any(device.kind == "stages" for device in devices):
        return None
    if prod(device.combinations for device in devices) <= MOST_COMBINATIONS:
        return None
    if isinstance(named := rules.ways_named("The rule", rule), Words):
        return None
    ways = sum(
        prod(device.ways_of(way[span]) for device, span in zip(devices, rules.spans, strict=True))
        for way in named
        if way == rules.tidied(way)
    )
    return Working(rules, ways, prod(device.all_ways for device in devices))


def _example(rules: Rules) -> str:
    return way_text([*map(repr, rules.roller(Random(0))())])


def _clue(space: Space, given: object) -> bytearray | None:
    if given is None:
        return None
    clue = space.event("The clue", given)
    if 1 not in clue:
        raise ValueError(
            "The clue cannot happen: no way fits it, so there is nothing left to count. Check "
            f"given= against a way such as {_example(space)}.{space.advice}"
        )
    return clue
