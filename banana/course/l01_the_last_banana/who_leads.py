"""How many games does it take before the score tells the truth?"""

from fractions import Fraction
from math import comb

from banana.last_banana import winning_outcomes
from banana.page.explorer import Explorer, steps
from banana.pictures.picture import Picture, stack, words
from banana.pictures.scores import Score, scores
from banana.text.numbers import to_places


def standings(games: int) -> tuple[Fraction, Fraction, Fraction]:
    """The exact chances that player 1 is ahead, level and behind after this many games."""
    first, second = winning_outcomes(6, 4)
    chance = Fraction(first, first + second)
    win, lose = chance.numerator, chance.denominator - chance.numerator
    ways = [comb(games, k) * win**k * lose ** (games - k) for k in range(games // 2, games + 1)]
    ahead = Fraction(sum(ways[1:]), chance.denominator**games)
    level = Fraction(0 if games % 2 else ways[0], chance.denominator**games)
    return ahead, level, 1 - ahead - level


def who_leads() -> Explorer:
    """The chance of each standing after a chosen number of banana games."""
    games = steps("Games", [2, 10, 20, 50, 100, 200, 400, 600], 20, room=56)

    def draw() -> Picture:
        names = ("Player 1 is ahead", "The scores are level", "Player 2 is ahead")
        rows = zip(names, standings(games.value), (0, None, 1), strict=True)
        bars = scores(
            [Score(name, f"{to_places(p * 100, 1)}%", p, owner) for name, p, owner in rows]
        )
        return stack(words(f"The chances after {games.value} games", strong=True), bars)

    return Explorer(draw, games)
