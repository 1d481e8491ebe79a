"""Bets as the questions on expected value describe them."""

from fractions import Fraction
from typing import Any

from banana import Bet, spinner
from banana.exercises.blanks import written
from banana.pictures.picture import Picture, table
from banana.pictures.svg import Part
from banana.pictures.wheel import wheel


def paying(*prizes: tuple[Any, Any], cost: Any = 0, otherwise: Any = 0) -> Bet:
    """A bet from (prize, chance) pairs. The chance that is left over pays `otherwise`."""
    amounts, chances = zip(*prizes, strict=True)
    sectors = dict(enumerate([*chances, 1 - sum(chances)]))
    return Bet(spinner(sectors), prize=dict(enumerate([*amounts, otherwise])), cost=cost)


def working(*prizes: tuple[int, Fraction], unit: str = "money", style: str = "") -> Picture:
    """E(X) as a table, from (value, chance) pairs. The chance that is left over pays nothing."""
    rows = [*prizes, (0, Fraction(1 - sum(chance for _, chance in prizes)))]
    worked = [(written(x, unit), written(p, style), written(x * p, unit)) for x, p in rows if p]
    total = written(paying(*prizes).expected_winnings, unit)
    return table(("Value", "Chance", "Value × chance"), [*worked, ("Total", 1, total)])


def pence(amount: int) -> Fraction:
    return Fraction(amount, 100)


def is_whole_pence(pounds: Fraction) -> bool:
    return (pounds * 100).denominator == 1


def prize_wheel(*prizes: int | None) -> Picture:
    """A spinner with an equal part for each prize, for a printed sheet. None is to be found."""
    return wheel([Part("?" if prize is None else written(prize, "money")) for prize in prizes])
