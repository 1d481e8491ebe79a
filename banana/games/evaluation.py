"""The full evaluation of a game or a bet, in seven steps."""

from fractions import Fraction
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from banana.games import verdicts
from banana.games.display_hook import Shown
from banana.games.runs import BetRun, Run
from banana.games.space import Space
from banana.text.english import listed, some, way_text
from banana.text.numbers import amount, count, fraction, rounded

if TYPE_CHECKING:
    from banana.games.bet import Bet
    from banana.games.game import Game

TITLES = (
    "Outcomes",
    "Their chances",
    "Who gains from each",
    "Prizes and costs",
    "Comparison",
    "Evidence from trials",
    "Verdict",
)
_USUAL = 2  # standard deviations: about 19 trials in 20 land this close


class Step(NamedTuple):
    title: str
    lines: list[str]


class Evaluation(Shown):
    def __init__(self, game: "Game | Bet", run: Run, *lines: list[str]):
        self.game, self.run = game, run
        self.steps = [Step(*step) for step in zip(TITLES, lines, strict=True)]

    def __repr__(self) -> str:
        return "\n".join(
            "\n   ".join([f"{number}. {title}", *lines])
            for number, (title, lines) in enumerate(self.steps, 1)
        )


def evaluate_game(game: "Game", run: Run) -> Evaluation:
    scores = listed(f"{p} scores {verdicts.points_text(n)}" for p, n in game.points.items())
    chances = listed(f"{p} {fraction(chance)}" for p, chance in game.chances.items())
    tally, expected = run.tally, run.expected
    trial = [
        f"{player} won {count(wins)} of {some(run.games, 'game')}, "
        f"against an expected {rounded(expected[player])}."
        for player, wins in tally.items()
    ]
    close = all(
        (tally[player] - expected[player]) ** 2 <= _USUAL**2 * expected[player] * (1 - chance)
        for player, chance in game.chances.items()
    )
    return Evaluation(
        game,
        run,
        *_outcomes(game.space),
        verdicts.ways_lines(game),
        [f"For a win, {scores}. It costs nothing to play."],
        verdicts.points_lines(game) or [f"Every win scores the same. The chances are {chances}."],
        [*verdicts.cut_short(trial), _luck(close)],
        [game.verdict],
    )


def evaluate_bet(bet: "Bet", run: BetRun) -> Evaluation:
    gains = bet.gains
    sides = {
        "The player gains": [gain for gain in gains if gain > 0],
        "The organiser gains": [gain for gain in gains if gain < 0],
        "Neither gains": [gain for gain in gains if gain == 0],
    }
    who = [
        f"{side} in {count(int(sum(map(gains.__getitem__, found)) * bet.total_ways))} of "
        f"{some(bet.total_ways, 'way')}: when the prize is "
        f"{listed((amount(gain + bet.cost) for gain in found), 'or')}."
        for side, found in sides.items()
        if found
    ]
    trial = (
        f"In {some(run.games, 'play')} the net gain was {amount(run.gain, signed=True)}, against "
        f"an expected {amount(bet.expected_gain * run.games, signed=True)}."
    )
    close = (run.average_gain - bet.expected_gain) ** 2 * run.games <= _USUAL**2 * bet.variance
    return Evaluation(
        bet,
        run,
        *_outcomes(bet.space),
        who,
        [f"A play costs {amount(bet.cost)}.", *verdicts.prize_lines(bet)],
        verdicts.worth_lines(bet),
        [trial, _luck(close)],
        [bet.verdict],
    )


def _outcomes(space: Space) -> tuple[list[str], list[str]]:
    outcomes = [
        f"The game uses {listed(device.description for device in space.devices)}.",
        *space.notes,
        f"That gives {some(space.size, 'outcome')}: {listed(map(way_text, space))}.",
    ]
    if space.is_even:
        return outcomes, [f"They are equally likely: each has chance {Fraction(1, space.size)}."]
    pairs = islice(zip(space, space.weights(), strict=True), 13)
    each = listed(f"{way_text(way)} has {fraction(Fraction(n, space.total))}" for way, n in pairs)
    return outcomes, [f"They are not equally likely: {each}."]


def _luck(close: bool) -> str:
    if close:
        return "A gap of that size is ordinary luck. Trials can support a verdict, not prove it."
    return "That is a bigger gap than luck usually gives. Try more games, and see if it lasts."
