"""The working for an event: by counting where ways are equally likely, and else along paths."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property
from itertools import compress
from math import lcm
from typing import Any

from banana.games.any_order import Unordered
from banana.games.paths import CLUE, FITS, Path, multiplied, written
from banana.situations.events import Event, Mask, total_of
from banana.situations.model import Step, equation
from banana.text.english import listed, plural, way_text
from banana.text.numbers import count, fraction

_MOST_TERMS = 6
_MOST_NAMED = 6
_ALONG = "Multiply the chances along the path."
_ORDINALS = ("first", "second", "third", "fourth")


class Counting(Event):
    """The steps that count an event's ways."""

    @cached_property
    def unit(self) -> str:
        """What is counted, in the plural."""
        device = self.space.devices[0]
        if self.kinds == {"group"} and len(self.space.devices) == 1:
            return "members of the group"
        if len(self.space.slots) > 1 or device.kind in ("sum", "coin"):
            return "equally likely ways"
        if device.kind == "spinner":
            return "degrees" if device.total_ways == 360 else "equal parts"
        if device.kind == "die":
            return "faces"
        return plural(self.noun) if self.noun else "equally likely ways"

    def _in_all(self) -> Step:
        total, factors = self.space.total, []
        for device in self.space.devices:
            if isinstance(device, Unordered):
                size, draws = device.device.total_ways, device.draws
                factors += [count(size)] * draws if device.put_back else [f"{size}C{draws}"]
            elif device.kind in ("bag", "pack"):
                factors += [count(device.total_ways - gone) for gone in range(device.draws)]
            else:
                factors.append(count(device.all_ways))
        several, whole = len(factors) > 1, "a whole turn" if self.unit == "degrees" else "all"
        return Step(
            f"How many {self.unit} are there in {whole}?",
            total,
            "count",
            f"There are {equation(multiplied(factors), count(total))} {self.unit} in {whole}.",
            "Each result of one can go with each result of the next, so multiply."
            if several
            else "Count every one, whether it fits or not.",
        )

    def _which(self, mask: Mask, number: int) -> str:
        """How a count comes about, where that can be said in a line."""
        slots = len(self.space.slots)
        most = _MOST_NAMED * (2 if slots == 2 and len(self.wanted) > 2 else 1)
        if slots > 1 and 0 < number <= most and self.space.total == len(self.ways):
            return ": " + listed(map(way_text, compress(self.ways, mask)))
        if self.unit == "faces" and 0 < number <= 2 * _MOST_NAMED and self.space.is_even:
            return ": " + listed(map(way_text, compress(self.ways, mask)))
        return ""

    def _terms(self) -> str:
        """The ways that fit, path by path, as in 4 × 4 or 8 + 16 + 10."""
        paths = self.wanted if len(self.wanted) <= 3 and not self.known else []
        if len(self.space.slots) == 1 or "group" in self.kinds:
            return " + ".join(count(int(path.chance * self.space.total)) for path in paths)
        if sum(path.ways for path in paths) != self.top:
            return ""
        factors = ([p.orders] * (p.orders > 1) + [b.ways for b in p.branches] for p in paths)
        return " + ".join(map(multiplied, factors))

    def _counts(self) -> list[Step]:
        both = [mark == FITS + CLUE for mark in self.marks]
        top, bottom = count(self.top), count(self.bottom)
        fit = "fits" if self.top == 1 else "fit"
        how = self._which(both, self.top)
        top = top if how else equation(self._terms(), top)
        first = self._in_all()
        if self.has_clue:
            first = Step(
                f"How many of the {self.unit} fit {self.clue_said}?",
                self.bottom,
                "count",
                f"{self.the_clue.capitalize()} leaves {bottom} of the "
                f"{count(self.space.total)} {self.unit}.",
                f"Cross out every one that {self.the_clue} rules out, and count the rest.",
            )
        second = Step(
            f"How many of those fit {self.said}?",
            self.top,
            "count",
            f"Of those, {top} {fit}{f' {self.said}' * bool(self.event.words)}{how}.",
            "Go through them in order, and try the rule on each.",
        )
        return [first, second]

    @property
    def _drawing(self) -> str:
        slots = len(self.space.slots)
        if "group" in self.kinds and slots > 1:
            return "Put the numbers in a table or a Venn diagram"
        return (
            "Draw a grid, with a tile for each way"
            if slots == 2
            else "Think of every way that it can turn out"
        )


class Measured(Counting):
    """An event for which one number is wanted."""


class Ways(Measured):
    """How many ways fit."""

    kind = "count"

    def of(self, top: int, bottom: int) -> int:
        return top

    @property
    def opening(self) -> str:  # type: ignore[override]
        return f"{self._drawing}. Which ways fit {self.said}?"

    def _working(self) -> tuple[list[Step], str]:
        first, second = self._counts()
        rest = self.bottom - self.top
        if 0 < rest < self.top:
            others = Step(
                "How many of those do **not** fit?",
                rest,
                "count",
                f"Of those, {count(rest)} do not fit.",
                second.tip,
            )
            return [
                first,
                others,
            ], f"That leaves {count(self.bottom)} − {count(rest)} = {count(self.top)}."
        return [first], second.working


class Outcomes(Counting):
    """Which ways fit, for a list or a grid to shade."""

    kind = "outcomes"

    def measure(self, event: Mask, clue: Mask | None = None) -> frozenset[Any]:
        return frozenset(compress(self.ways, event))

    def _working(self) -> tuple[list[Step], str]:
        first, second = self._counts()
        return [first], second.working if self.top < self.bottom else ""

    @property
    def hints(self) -> list[str]:
        return [
            "Work in order. Keep the first result the same, and go through all the others.",
            f"{self._in_all().working} Check each one against the question.",
        ]


class Likelihood(Measured):
    """The chance of an event."""

    kind = "chance"

    def of(self, top: int, bottom: int) -> Fraction | None:
        return Fraction(top, bottom) if bottom else None

    @cached_property
    def is_along_paths(self) -> bool:
        space = self.space
        if len(space.slots) == 1:
            return space.has_rates and bool(self.wanted)
        is_drawn = bool(self.kinds & {"bag", "pack"}) and not (space.sorted_spans and space.is_even)
        is_uneven = not space.is_even or space.has_rates or is_drawn
        return is_uneven and bool(self.wanted) and ("group" not in self.kinds or space.has_rates)

    @property
    def opening(self) -> str:  # type: ignore[override]
        if not self.is_along_paths:
            if self.has_clue:
                return f"{self._drawing}. Then cross out all that {self.the_clue} rules out."
            return f"{self._drawing}. A chance is the share of the {self.unit} that fit."
        if len(self.space.slots) == 1 and not self.has_clue:
            return f"The chances of all the results add up to 1. Which results fit {self.said}?"
        if self.known:
            return "The clue tells you how things began. Start from there: what can happen next?"
        if self.has_clue:
            return f"Sketch a tree, and cross out the paths that {self.the_clue} rules out."
        if any(path.orders > 1 for path in self.wanted):
            return "Think of one path that fits. Then think how many orders it can come in."
        return f"Sketch a tree. Which paths fit {self.said}?"

    def _working(self) -> tuple[list[Step], str]:
        answer = fraction(self.value)
        if not self.is_along_paths:
            return (
                self._counts(),
                f"So the chance is {equation(written(self.top, self.bottom), answer)}.",
            )
        if self.divides:
            return self._with_a_clue()
        others = [path for path in self.paths if not path.mark & FITS]
        if not 0 < len(others) < len(self.wanted) - 1:
            steps, sides = self._along(self.wanted)
            return steps, f"So the chance is {equation(*sides, *[answer] * ('/' in sides[-1]))}."
        steps, sides = self._along(others)
        ask = f"What is the chance that {self.said} does **not** happen?"
        working = f"The chance that it does not happen is {equation(*sides)}."
        steps.append(Step(ask, 1 - self.value, "chance", working, "Use the paths that do not fit."))
        return steps, f"So the chance is 1 − {sides[-1]} = {answer}."

    def _along(self, paths: Sequence[Path]) -> tuple[list[Step], list[str]]:
        """The steps to the total of these paths, and the sum that gives it."""
        if len(paths) > 1:
            steps = (
                [*map(self._path, paths)] if len(paths) <= _MOST_TERMS else [self._path(paths[0])]
            )
            return steps, self._added(paths)
        [path] = paths
        if path.orders > 1:
            one = path.one_order
            ask = f"What is the chance of {self.name(path)} in one particular order?"
            return [
                Step(
                    ask,
                    one.chance,
                    "chance",
                    f"One order has chance {equation(one.product, str(one))}.",
                    _ALONG,
                ),
                Step(
                    "In how many different orders can that happen?",
                    path.orders,
                    "count",
                    f"There are {path.choosing} = {count(path.orders)} orders, all equally likely.",
                    "Choose which of the places each result takes.",
                ),
            ], [f"{count(path.orders)} × {one}", str(path)]
        if len(path.branches) == 1 and self.kinds <= {"bag", "pack"}:
            return self._left(path), [str(path)]
        return self._branches(path), [path.product, str(path)]

    def _left(self, path: Path) -> list[Step]:
        [branch], things = path.branches, f" {plural(self.noun)}" if self.noun else ""
        tip = "Take away what has already come out."
        return [
            Step(
                f"How many{things} are there to take from now?",
                branch.out_of,
                "count",
                f"There are {branch.out_of} to take from now.",
                tip,
            ),
            Step(
                f"How many of those are “{branch.face}”?",
                branch.ways,
                "count",
                f"Of those, “{branch.face}” makes up {branch.ways}.",
                tip,
            ),
        ]

    def _branches(self, path: Path) -> list[Step]:
        steps, seen = [], set()
        for at, branch in enumerate(path.branches[: len(_ORDINALS)]):
            if branch in seen:
                continue
            seen.add(branch)
            has_changed = branch.out_of != branch.at_first[1]
            after = f"After “{' then '.join(path.faces[:at])}”, what" if at else "What"
            place = " next" if at else " first" * (len(path.branches) > 1)
            which = f"The {_ORDINALS[at]}" if path.branches.count(branch) == 1 else "Each such"
            which = "Each" if len(set(path.branches)) == 1 < len(path.branches) else which
            things = f" {plural(self.noun, branch.out_of)}" if self.noun else ""
            left = f", as {branch.out_of}{things} remain{'s' * (branch.out_of == 1)}" * has_changed
            line = f"{which} branch, “{branch.face}”, has chance {branch}{left}."
            if len(self.space.slots) == 1:
                line = f"“{branch.face}” has chance {branch}."
            steps.append(
                Step(
                    f"{after} is the chance of “{branch.face}”{place}?",
                    branch.chance,
                    "chance",
                    line,
                    "Think what has been taken out. What is left?"
                    if has_changed
                    else "Look at this stage alone.",
                )
            )
        return steps

    def _path(self, path: Path) -> Step:
        tip = (
            "Multiply along one path, then by the number of orders." if path.orders > 1 else _ALONG
        )
        name = self.name(path)
        ask = f"What is the chance of {name}{', in any order' * (path.orders > 1)}?"
        return Step(
            ask,
            path.chance,
            "chance",
            f"The chance of {name} is {equation(path.product, str(path))}.",
            tip,
        )

    def _added(self, paths: Sequence[Path]) -> list[str]:
        terms = [*map(str, paths)]
        terms = terms if len(terms) <= _MOST_TERMS else [*terms[:2], "…", terms[-1]]
        bottom = lcm(*(path.out_of for path in paths))
        total = written(int(total_of(paths) * bottom), bottom, "/" not in terms[0])
        return [" + ".join(terms), total]

    def _with_a_clue(self) -> tuple[list[Step], str]:
        shown = self.paths if len(self.paths) <= _MOST_TERMS else self.wanted[:1]
        steps = [*map(self._path, shown)]
        top, bottom = self._added(self.wanted), self._added(self.paths)
        if len(self.wanted) > 1:
            ask = f"What is the chance of both {self.said} and {self.clue_said}?"
            working = f"The paths that fit both add up to {equation(*top)}."
            steps.append(Step(ask, total_of(self.wanted), "chance", working, "Add those paths."))
        working = f"The paths that {self.the_clue} leaves add up to {equation(*bottom)}."
        ask = f"What is the chance of {self.clue_said}?"
        steps.append(Step(ask, total_of(self.paths), "chance", working, "Add all of its paths."))
        return steps, f"So the chance is {top[-1]} ÷ {bottom[-1]} = {fraction(self.value)}."
