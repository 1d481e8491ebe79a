"""A design made by form: its game or bet, its repairs, and the Python that makes it again."""

import json
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from itertools import product
from math import ceil
from typing import Any, NamedTuple

from banana.course.l12_design_your_own_game._design_words import LARGEST, Result, write_amount
from banana.games import Bet, Device, Game, coin, die, spinner

# What to read from two dice: how to work it out, and the same in Python.
READINGS: dict[str, tuple[Callable[[int, int], int], str]] = {
    "total": (lambda a, b: a + b, "a + b"),
    "larger number": (max, "max(a, b)"),
    "smaller number": (min, "min(a, b)"),
    "difference": (lambda a, b: abs(a - b), "abs(a - b)"),
}


@dataclass(frozen=True)
class Equipment:
    """Devices, and the one result that is read from their faces."""

    devices: tuple[Device, ...]
    source: str
    noun: str = "result"
    result: Callable[..., Any] = lambda face: face
    arguments: str = ""  # empty when the result is just the face, and a rule needs no lambda
    formula: str = ""

    def rolls(self) -> Iterator[tuple[Any, ...]]:
        """Every equally likely way."""
        return product(*([face for face, _ in device.parts] for device in self.devices))

    @cached_property
    def ways(self) -> dict[Result, int]:
        counted = Counter(self.result(*faces) for faces in self.rolls())
        return {r: counted[r] for r in sorted(counted, key=lambda r: r if type(r) is int else -1)}


def one_die(sides: int) -> Equipment:
    return Equipment((die(sides),), f"die({sides})")


def two_dice(sides: int, noun: str) -> Equipment:
    result, formula = READINGS[noun]
    source = f"die({sides}), die({sides})"
    return Equipment((die(sides),) * 2, source, noun, result, "a, b", formula)


def coins(count: int) -> Equipment:
    source, formula = ", ".join(["coin()"] * count), 'coins.count("H")'
    return Equipment(
        (coin(),) * count, source, "number of heads", lambda *c: c.count("H"), "*coins", formula
    )


def one_spinner(parts: Sequence[Result]) -> Equipment:
    return Equipment((spinner(parts),), f"spinner({_python(list(parts))})")


class Rule(NamedTuple):
    """A player with their points, or a prize with its size, and the results that win."""

    row: int
    name: str
    results: set[Result]
    worth: Fraction


@dataclass(frozen=True)
class Design:
    """A bet has a cost. A game has None."""

    equipment: Equipment
    rules: Sequence[Rule]
    cost: Fraction | None = None

    @cached_property
    def made(self) -> Game | Bet:
        devices, result = self.equipment.devices, self.equipment.result
        if self.cost is not None:
            paid = self._prizes()
            return Bet(*devices, prize=lambda *faces: paid.get(result(*faces), 0), cost=self.cost)
        wins = {
            rule.name: lambda *faces, mine=rule.results: result(*faces) in mine
            for rule in self.rules
        }
        return Game(*devices, wins=wins, points={rule.name: rule.worth for rule in self.rules})

    @cached_property
    def python(self) -> str:
        kit = self.equipment
        opening = f"lambda {kit.arguments}: " if kit.arguments else ""
        if self.cost is not None:
            paid = ", ".join(f"{_python(r)}: {write_amount(p)}" for r, p in self._prizes().items())
            prize = f"{opening}{{{paid}}}" + (f".get({kit.formula}, 0)" if opening else "")
            return f"my_bet = Bet({kit.source}, prize={prize}, cost={write_amount(self.cost)})"
        opening += f"{kit.formula} in " if opening else ""
        wins, points = [], []
        for _, name, results, worth in self.rules:
            listing = ", ".join(_python(result) for result in kit.ways if result in results)
            wins.append(f"{_python(name)}: {opening}{{{listing}}}")
            points += [f"{_python(name)}: {write_amount(worth)}"] * (worth != 1)
        scoring = f", points={{{', '.join(points)}}}" if points else ""
        return f"my_game = Game({kit.source}, wins={{{', '.join(wins)}}}{scoring})"

    def repaired(self, how: str) -> "Design":
        """`how` is "share", "again" or "points" for a game, and "cost" or "prize" for a bet."""
        if self.made.is_fair:
            raise ValueError("It is already fair, so there is nothing to repair.")
        if isinstance(self.made, Bet):
            return self._new_cost(self.made) if how == "cost" else self._new_prize(self.made)
        # The form cannot split a result, so repair a game whose faces are whole results.
        results, ways = list(self.equipment.ways), list(self.equipment.ways.values())
        wins = {rule.name: {*map(results.index, rule.results)} for rule in self.rules}
        whole = Device("sum", list(range(len(results))), ways)
        for fix in Game(whole, wins=wins, points=self.made.points).fixes():
            if fix.repair == how and fix.devices == (whole,):
                owners = {result: fix.winner_of(at) for at, result in enumerate(results)}
                rules = [
                    Rule(row, name, {r for r in results if owners[r] == name}, Fraction(points))
                    for (row, name, _, _), points in zip(
                        self.rules, fix.points.values(), strict=True
                    )
                ]
                return replace(self, rules=rules)
        if self.made.has_equal_chances:
            raise ValueError("The ways are already equal. It is the points that need to change.")
        raise ValueError(
            "That repair found no way to give the players equal ways without splitting a result. "
            "Try another repair."
        )

    def _new_cost(self, bet: Bet) -> "Design":
        if _can_be_paid(bet.fair_cost):
            return replace(self, cost=bet.fair_cost)
        # Nobody can pay part of a penny, so nudge each prize until it is worth whole pence.
        rules, cost = [], Fraction(0)
        for rule in self.rules:
            chance = Fraction(sum(self.equipment.ways[r] for r in rule.results), bet.total_ways)
            step = Fraction(chance.denominator, 100)
            rules.append(rule._replace(worth=ceil(rule.worth / step) * step))
            cost += rules[-1].worth * chance
        return replace(self, rules=rules, cost=cost)

    def _new_prize(self, bet: Bet) -> "Design":
        result = self.equipment.result
        for rule in self.rules:
            prize = bet.fair_prize(lambda *faces, mine=rule.results: result(*faces) in mine)
            if prize and _can_be_paid(prize):
                rules = [r._replace(worth=prize) if r is rule else r for r in self.rules]
                return replace(self, rules=rules)
        raise ValueError(
            "No one prize can be changed to a whole number of pence that makes this fair. "
            "Change the cost, or the results that a prize is paid on, and try again."
        )

    def _prizes(self) -> dict[Result, Fraction]:
        paid = {result: rule.worth for rule in self.rules for result in rule.results}
        return {result: paid[result] for result in self.equipment.ways if result in paid}


def _can_be_paid(value: Fraction) -> bool:
    return 0 <= value <= LARGEST and (value * 100).denominator == 1


def _python(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
