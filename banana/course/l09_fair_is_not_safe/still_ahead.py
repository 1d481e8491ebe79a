"""What is the chance of being ahead, as the number of plays goes up?"""

from fractions import Fraction
from functools import cache

from banana.games import Bet, bag, coin, die, spinner, sum_of
from banana.page.explorer import Explorer, choice, steps
from banana.pictures.charts import Chart, distribution
from banana.pictures.picture import Picture, stack, words
from banana.text.english import some
from banana.text.numbers import money, percent, to_places


def _chuck_a_luck(*dice: int) -> int:
    return 1 + dice.count(6) if 6 in dice else 0


BETS = {
    "Hook a duck": Bet(bag({"star": 8, "plain": 12}), prize={"star": 2}, cost=1),
    "Chuck-a-luck": Bet(die(6), die(6), die(6), prize=_chuck_a_luck, cost=1),
    "Roulette, on red": Bet(
        spinner({"red": 18, "black": 18, "green": 1}), prize={"red": 2}, cost=1
    ),
    "A fair coin": Bet(coin(), prize={"H": 2}, cost=1),
}
PLAYS = (1, 10, 20, 50, 100, 200, 500, 1000)


@cache
def _totals(name: str, plays: int) -> tuple[dict[int, float], Fraction]:
    """The chance of each total gain that is likely enough to see, and the chance of being ahead."""
    total = sum_of(spinner(BETS[name].gains), plays)
    ways, everything = total.ways, total.total_ways
    least = max(ways.values()) // 2000
    ahead = Fraction(sum(n for gain, n in ways.items() if gain > 0), everything)
    return {gain: n / everything for gain, n in ways.items() if n > least}, ahead


def _each(gain: Fraction) -> str:
    """Rounding to a whole penny would not agree with the total.

    >>> _each(Fraction(-1, 5)), _each(Fraction(-1, 37))
    ('−£0.20', 'about −2.7p')
    """
    if (gain * 100).denominator == 1:
        return money(gain)
    return f"about {to_places(gain * 100, 1)}p"


def still_ahead() -> Explorer:
    """Where a player may stand after many plays of a £1 bet, with the ways ahead picked out."""
    which, plays = choice("Game", list(BETS), room=50), steps("Plays", PLAYS, 1, room=50)
    chart = Chart(height=290)

    def draw() -> Picture:
        chances, ahead = _totals(which.value, plays.value)
        each = BETS[which.value].expected_gain
        expected = each * plays.value
        drawing = distribution(
            {0: 0} | chances,
            f"The total is almost sure to be from {money(min(chances), signed=True)} "
            f"to {money(max(chances), signed=True)}.",
            "Total net gain (£)",
            picked=("Ahead", lambda gain: gain > 0),
            level=("Expected total", float(expected)),
            chart=chart,
        )
        after = some(plays.value, "play")
        in_all = f", or {money(expected)} in all" if plays.value > 1 else ""
        return stack(
            words(f"Chance of being ahead after {after}: {percent(ahead)}", strong=True),
            words(f"Expected net gain: {_each(each)} a play{in_all}."),
            drawing,
        )

    return Explorer(draw, [which, plays])
