"""What settles down when a fair game is played for a long time, and what does not?"""

from collections.abc import Callable
from fractions import Fraction
from functools import cache
from itertools import accumulate, starmap

from banana.course.published import KERRICH_COIN
from banana.games import coin
from banana.page.explorer import Explorer, choice, row, steps, tick
from banana.page.luck import Luck
from banana.pictures.charts import Chart, Line, lines
from banana.pictures.picture import Picture, stack, table, words
from banana.text.numbers import percent

Coins = dict[str, list[tuple[int, int]]]  # each coin's (tosses, heads) so far

YOURS, ACROSS = "Your coin", "Games so far"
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


def _share_chart(coins: Coins, played: int, chart: Chart) -> Picture:
    drawn = _lines(coins, lambda tosses, heads: heads / tosses)
    drawn.insert(1, Line("The chance", (1, played), (0.5, 0.5)))
    text = f"The share of heads over {played:,} games, beside the chance of 50%."
    return lines(
        drawn, text, ACROSS, "Share of heads", percent=True, y_range=(-0.03, 1.03), chart=chart
    )


def _gap_chart(coins: Coins, played: int, chart: Chart) -> Picture:
    drawn = _lines(coins, lambda tosses, heads: abs(2 * heads - tosses))
    average = average_gaps()[:played]
    drawn.insert(1, Line("Average gap", range(1, played + 1), average))
    top = max(5, *(max(line.ys) for line in drawn))  # from 5 up, the scale is in whole numbers
    text = f"The gap between the counts. After {played:,} games it averages {average[-1]:.1f}."
    return lines(
        drawn, text, ACROSS, "Gap in counts", y_range=(-0.03 * top, 1.05 * top), chart=chart
    )


def _lines(coins: Coins, height: Callable[[int, int], float]) -> list[Line]:
    return [
        Line(name, [n for n, _ in counts], [*starmap(height, counts)], dots=name != YOURS)
        for name, counts in coins.items()
    ]


def long_run(*, seed: int | None = None) -> Explorer:
    """Heads against tails: the share of heads, or the gap between the two counts."""
    games = steps("Games", GAMES, 20, room=56)
    views = {"Share of heads": _share_chart, "Gap in counts": _gap_chart}
    view = choice("Show", list(views), room=56)
    real = tick("Add Kerrich's real coin")
    luck, chart = Luck(seed), Chart(250)

    def toss() -> list[tuple[int, int]]:
        order = coin().play(GAMES[-1], luck.seed).order
        return list(enumerate(accumulate(int(face == "H") for face in order), 1))

    def draw() -> Picture:
        played = games.value
        coins = {YOURS: luck.keep("counts", toss)[:played]}
        if real.value:
            coins["Kerrich's coin"] = [count for count in KERRICH_COIN if count[0] <= played]
        rows = []
        for name, counts in coins.items():
            heads = counts[-1][1]
            tails, share = played - heads, percent(Fraction(heads, played))
            rows.append((name, f"{heads:,}", f"{tails:,}", share, abs(heads - tails)))
        figures = table(
            (f"After {played:,} games", "Heads", "Tails", "Share of heads", "Gap"), rows
        )
        drawing = views[view.value](coins, played, chart)
        return stack(figures, drawing, *[words(CREDIT)] * real.value)

    return Explorer(draw, [games, view], [row(luck.button()), real])
