"""The chart of a device, game, bet, match or run."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from banana.games import Bet, Device, Game, Match
from banana.games.chances import Distribution
from banana.games.devices import Compound
from banana.games.estimates import EstimatedRun
from banana.games.runs import BetRun, Run
from banana.pictures.charts import Line, distribution, lines
from banana.pictures.picture import Picture, notice, stack
from banana.text.english import listed, way_text
from banana.text.numbers import amount, fraction, is_number, percent

_MOST_LINES = 4
_MOST_NAMES = 12
_MOST_BARS = 2000


def chart_of(
    shown: Device | Game | Bet | Match | Run | Distribution, result: object = None
) -> Picture:
    if isinstance(shown, Run):
        if not shown.has_order:
            why = "This run was too long to keep in order, so here is its tally."
            return stack(notice(why), shown.picture())
        if isinstance(shown, BetRun) and result is None:
            return _purse(shown)
        return (_estimates if isinstance(shown, EstimatedRun) else _shares)(shown, result)
    if isinstance(shown, Bet):
        mean = shown.expected_gain
        level = (f"Expected net gain: {amount(mean, signed=True)}", float(mean))
        return _bars(shown.gains, "Net gain in one play", level)
    if isinstance(shown, Distribution):
        if not all(map(is_number, shown)):
            return _bars(shown, "Value")
        return _bars(shown, "Value", (f"Mean: {amount(shown.mean)}", float(shown.mean)))
    if isinstance(shown, Compound):
        if shown.combinations > _MOST_BARS:
            return notice("There are too many bars to draw. Chart a distribution(...) instead.")
        return _bars({way_text(way): c for way, c in shown.chances.items()}, "Outcome")
    if isinstance(shown, Device):
        return _bars(shown.chances, "Total" if shown.kind == "sum" else "Face")
    return _bars({str(player): chance for player, chance in shown.chances.items()}, "Player")


def _bars(
    chances: Mapping[Any, Fraction], x: str, level: tuple[str, float] | None = None
) -> Picture:
    numbers = all(map(is_number, chances))
    text = f"Chances: {listed(f'{value} has {fraction(c)}' for value, c in chances.items())}."
    heights = {value if numbers else str(value): float(c) for value, c in chances.items()}
    if len(heights) > (_MOST_BARS if numbers else _MOST_NAMES):
        # The far tails of a long sum are too low to see.
        tallest = max(heights.values())
        heights = {value: height for value, height in heights.items() if height > tallest / 2000}
    if len(heights) > (_MOST_BARS * 10 if numbers else _MOST_NAMES):
        return notice(f"There are too many bars to draw. {text}")
    return distribution(heights, text, x, level=level)


def _shares(run: Run, result: object) -> Picture:
    chances, tally = run.chances, run.tally
    if result is not None:
        drawn = [list(run.tally)[run.place_of(result)]]
    else:
        drawn = sorted(chances, key=lambda r: -chances[r])[:_MOST_LINES]
        drawn = [r for r in chances if r in drawn][: 1 if len(chances) == 2 else None]
        drawn = drawn[:1] if len(chances) > _MOST_LINES else drawn
    games = range(1, run.games + 1)
    series = [Line(run.label(r), games, run.running_shares(r)) for r in drawn]
    level = None
    if len({chances[r] for r in drawn}) == 1:
        level = (f"Exact chance: {percent(chances[drawn[0]])}", float(chances[drawn[0]]))
    else:
        ends = (1, max(2, run.games))
        series += [Line("Exact chances", ends, [float(chances[r])] * 2) for r in drawn]
    said = listed(
        f"{run.label(r)} has {percent(Fraction(tally[r], run.games))} against a chance of "
        f"{percent(chances[r])}"
        for r in drawn
    )
    return _share_chart(run, series, f"{said}.", level)


def _estimates(run: Run, result: object) -> Picture:
    """The leaders' shares, with no exact chances to set them beside."""
    tally = run.tally
    drawn = sorted(tally, key=lambda r: -tally[r])[: 1 if len(tally) == 2 else _MOST_LINES]
    drawn = drawn if result is None else [list(tally)[run.place_of(result)]]
    series = [Line(run.label(r), range(1, run.games + 1), run.running_shares(r)) for r in drawn]
    said = listed(f"{run.label(r)} has {percent(Fraction(tally[r], run.games))}" for r in drawn)
    return _share_chart(run, series, f"{said}. These are estimates.", None)


def _share_chart(
    run: Run, series: list[Line], said: str, level: tuple[str, float] | None
) -> Picture:
    return lines(
        series,
        f"{run.heading()} {said}",
        f"{run.nouns().capitalize()} so far",
        "Share so far",
        level=level,
        percent=True,
        log=run.games > 1000,
        y_range=(-0.02, 1.02),
    )


def _purse(run: BetRun) -> Picture:
    expected = float(run.expected_gain() * run.games)
    series = [
        Line("This run", range(run.games + 1), [0, *run.purse()]),
        Line("Expected", (0, run.games), (0, expected)),
    ]
    return lines(
        series, f"{run.heading()} {run.footnotes()[-1]}", "Plays so far", "Net gain so far"
    )
