"""What settles down when a fair game is played for a long time, and what does not?"""

from fractions import Fraction
from functools import cache
from itertools import accumulate

from banana.explorers._kit import Explorer, steps, tick
from banana.explorers._luck import Luck
from banana.games import coin
from banana.games.exact import percent
from banana.pictures.charts import Chart, Line, lines
from banana.pictures.picture import Picture, stack, table, words
from banana.published import KERRICH_COIN

GAMES = (10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10_000)
CREDIT = "The real coin was tossed by John Kerrich. The dots are his counts, as reported by others."


@cache
def average_gaps() -> list[float]:
    """The expected difference between heads and tails after 1, 2, 3 ... tosses.

    A toss widens or narrows a gap equally often, so the average grows only from a level score.
    """
    gaps = [1.0]
    for tosses in range(1, GAMES[-1]):
        gaps.append(gaps[-1] if tosses % 2 else gaps[-1] * (tosses + 1) / tosses)
    return gaps


def _lines(name: str, counts: list[tuple[int, int]], dots: bool) -> tuple[Line, Line]:
    """The share of heads and the gap, from (tosses, heads) pairs."""
    games = [tosses for tosses, _ in counts]
    return (
        Line(name, games, [heads / tosses for tosses, heads in counts], dots),
        Line(name, games, [abs(2 * heads - tosses) for tosses, heads in counts], dots),
    )


def long_run(*, seed: int | None = None) -> Explorer:
    """Heads against tails: the share of heads, and the gap between the two counts."""
    games = steps("Games", GAMES, 20, room=56)
    real = tick("Add Kerrich's real coin")
    luck, share_chart, gap_chart = Luck(seed), Chart(220), Chart(220)

    def toss() -> list[tuple[int, int]]:
        order = coin().play(GAMES[-1], luck.seed).order
        return list(enumerate(accumulate(int(face == "H") for face in order), 1))

    def draw() -> Picture:
        played = games.value
        coins = {"Your coin": luck.keep("counts", toss)[:played]}
        if real.value:
            coins["Kerrich's coin"] = [count for count in KERRICH_COIN if count[0] <= played]
        drawn = [_lines(name, counts, name != "Your coin") for name, counts in coins.items()]
        rows = []
        for name, counts in coins.items():
            heads = counts[-1][1]
            tails, share = played - heads, percent(Fraction(heads, played))
            rows.append((name, f"{heads:,}", f"{tails:,}", share, abs(heads - tails)))
        average = average_gaps()[:played]
        chance = Line("The chance", (1, played), (0.5, 0.5))
        drawn.insert(1, (chance, Line("Average gap", range(1, played + 1), average)))
        shares = lines(
            [share for share, _ in drawn],
            f"The share of heads over {played:,} games, beside the chance of 50%.",
            "Games so far",
            "Share of heads",
            percent=True,
            y_range=(-0.03, 1.03),
            chart=share_chart,
        )
        gaps = lines(
            [gap for _, gap in drawn],
            f"The gap between the counts. After {played:,} games it averages {average[-1]:.1f}.",
            "Games so far",
            "Gap in counts",
            chart=gap_chart,
        )
        figures = table(
            (f"After {played:,} games", "Heads", "Tails", "Share of heads", "Gap"), rows
        )
        return stack(figures, shares, gaps, *[words(CREDIT)] * real.value)

    return Explorer(draw, games, luck.button(), real)
