"""How often does a perfectly fair game end with a lopsided score?"""

from fractions import Fraction

from banana.course.classics import successes
from banana.games import coin
from banana.page.explorer import Explorer, steps
from banana.page.luck import Luck
from banana.pictures.charts import Chart, distribution
from banana.pictures.picture import Picture, stack, words
from banana.pictures.svg import Part
from banana.pictures.trail import trail
from banana.text.numbers import percent

GAMES = (10, 20, 50, 100, 200)
PAIRS = 14


def fair_scores(*, seed: int | None = None) -> Explorer:
    """Some simulated scores in a fair game, and the exact chance of every score."""
    games = steps("Games", GAMES, 10, room=110)
    share = steps("Lopsided from", [(f"{n}%", n) for n in range(60, 101, 10)], 70, room=110)
    luck, chart = Luck(seed), Chart(250)

    def draw() -> Picture:
        played, most = games.value, games.value * share.value // 100

        def is_lopsided(wins: int) -> bool:
            return bool(max(wins, played - wins) >= most)

        tosses = luck.keep("tosses", lambda: coin().play(PAIRS * GAMES[-1], luck.seed).order[:])
        wins = [tosses[pair::PAIRS][:played].count("H") for pair in range(PAIRS)]
        tiles = [Part(f"{n}:{played - n}", 1, 0 if is_lopsided(n) else None) for n in wins]
        chances = successes(Fraction(1, 2), played)
        lopsided = sum((c for n, c in chances.items() if is_lopsided(n)), Fraction(0))
        score = f"{most}:{played - most}"
        fact = (
            f"{played} fair games end {score} or wider, either way, "
            f"{percent(lopsided)} of the time."
        )
        bars = distribution(
            chances,
            f"The chance of each score in {played} fair games. Scores near level are likeliest.",
            f"Wins for the first player in {played} games",
            picked=(f"{score} or wider", is_lopsided),
            chart=chart,
        )
        seen = sum(map(is_lopsided, wins))
        return stack(
            words(
                f"{PAIRS} pairs of friends each played {played} games. "
                f"In {seen or 'none'} of the pairs, one player won {share.value}% or more."
            ),
            trail([("", tiles)]),
            words(fact, strong=True),
            bars,
        )

    return Explorer(draw, [games, share], luck.button())
