"""The prize spinners of the lesson on expected value."""

from collections.abc import Iterable
from fractions import Fraction

from banana.games import Bet, spinner


def paying(prizes: Iterable[tuple[Fraction | int, Fraction]], cost: Fraction | int = 0) -> Bet:
    """A bet from (prize, chance) pairs."""
    amounts, chances = zip(*prizes, strict=True)
    return Bet(spinner(dict(enumerate(chances))), prize=dict(enumerate(amounts)), cost=cost)
