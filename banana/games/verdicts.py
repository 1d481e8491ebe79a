"""The reasoning about a game, bet or match, in sentences that a 12-year-old can read."""

from collections.abc import Mapping
from fractions import Fraction
from typing import TYPE_CHECKING, Any

from banana.games.rules import notes_on
from banana.text.english import chance_text, listed, some
from banana.text.numbers import READABLE, amount, count, fraction, percent

if TYPE_CHECKING:
    from banana.games.bet import Bet
    from banana.games.game import Game
    from banana.games.match import Match

MOST_LINES = 24


def game_lines(game: "Game") -> list[str]:
    reason = [game.reason] if game.reason else []
    return [*reason, *ways_lines(game), *points_lines(game), game.verdict, *game.space.notes]


def ways_lines(game: "Game") -> list[str]:
    total = game.total_ways
    lines = cut_short([f"{p} wins in {ways_text(n, total)}." for p, n in game.ways.items()])
    if game.replayed_ways:
        decided = total - game.replayed_ways
        final = listed(f"{player} {fraction(chance)}" for player, chance in game.chances.items())
        lines.append(
            f"Nobody wins in {_of(game.replayed_ways, total)}, so those rounds are played again."
        )
        lines.append(f"That leaves {some(decided, 'way')}, and the chances are {final}.")
    return lines


def points_lines(game: "Game") -> list[str]:
    if len(set(game.points.values())) == 1:
        return []
    chances, expected = game.chances, game.expected_points
    return cut_short(
        [
            f"{player} scores {points_text(points)} for a win, so on average "
            f"{fraction(chances[player])} × {fraction(points)} = {fraction(expected[player])} "
            "points a game."
            for player, points in game.points.items()
        ]
    )


def points_text(points: int | Fraction) -> str:
    return some(int(points), "point") if points.denominator == 1 else f"{fraction(points)} points"


def game_verdict(game: "Game") -> str:
    if len(set(game.points.values())) == 1:
        return chance_verdict(game.chances, "ways")
    if game.is_fair:
        return (
            "Fair on points: chance × points is the same for everyone. "
            "The chances of winning are still not equal."
        )
    chances = "The chances are equal, but " if game.has_equal_chances else ""
    return (
        f"Not fair on points: chance × points is not the same for everyone. {chances}"
        f"{listed(_leaders(game.expected_points))} can expect the most points."
    )


def chance_verdict(chances: Mapping[Any, Fraction], measure: str) -> str:
    leaders = _leaders(chances)
    if len(chances) == 1:
        return f"{leaders[0]} is the only player, so there is nobody to be unfair to."
    if len(leaders) == len(chances):
        return "Fair: every player has the same chance of winning."
    best = {
        "ways": ("more ways", "the most ways"),
        "chance": ("a better chance", "the best chance"),
    }
    hopeless = [player for player, chance in chances.items() if not chance]
    return (
        f"Not fair: the chances are not equal. {listed(leaders)} "
        f"{'has' if len(leaders) == 1 else 'have'} {best[measure][len(chances) > 2]} to win."
        + (f" {listed(hopeless)} can never win." if hopeless else "")
    )


def bet_lines(bet: "Bet") -> list[str]:
    return [*prize_lines(bet), *worth_lines(bet), bet.verdict, *bet.space.notes]


def prize_lines(bet: "Bet") -> list[str]:
    total = bet.total_ways
    lines = [
        f"The prize is {amount(prize)} in {ways_text(ways, total)}."
        for prize, ways in list(bet.ways.items())[:MOST_LINES]
    ]
    return cut_short(lines, len(bet.ways))


def worth_lines(bet: "Bet") -> list[str]:
    winnings, working = bet.expected_winnings, ""
    if len(bet.ways) <= 8 and bet.total_ways < 10**9:
        terms = [f"{_term(prize)} × {fraction(chance)}" for prize, chance in bet.prizes.items()]
        working = " + ".join(terms) + " = "
    return [
        f"Expected winnings: {working}{amount(winnings)}.",
        f"Expected net gain, after the cost of {amount(bet.cost)}: "
        f"{amount(bet.expected_gain, signed=True)} a play.",
    ]


def bet_verdict(bet: "Bet") -> str:
    if bet.is_fair:
        return "Fair: the expected net gain is 0, so on average neither side gains."
    side = "above" if bet.favours == "player" else "below"
    fair = f" A cost of {amount(bet.fair_cost)} would be fair." if bet.fair_cost >= 0 else ""
    return f"Not fair: the expected net gain is {side} 0, so it favours the {bet.favours}.{fair}"


def match_lines(match: "Match") -> list[str]:
    lines = [f"{player} wins with chance {chance_text(c)}." for player, c in match.chances.items()]
    rounds = f"On average the number of rounds is {amount(match.expected_rounds)}."
    return [*cut_short(lines), rounds, match.verdict, *notes_on(match.devices)]


def cut_short(lines: list[str], of: int | None = None) -> list[str]:
    more = (of or len(lines)) - MOST_LINES
    return [*lines[:MOST_LINES], f"... and {more:,} more."] if more > 0 else lines


def ways_text(ways: int, total: int) -> str:
    """Counts before fractions: 16 of 36 ways, or 4/9 (44.4%)."""
    chance = Fraction(ways, total)
    return (
        f"{_of(ways, total)}, or {fraction(chance) if total >= READABLE else chance_text(chance)}"
    )


def _of(ways: int, total: int) -> str:
    if total >= READABLE:
        return f"{percent(Fraction(ways, total))} of the ways"
    return f"{count(ways)} of {some(total, 'way')}"


def _term(prize: Fraction) -> str:
    text = amount(prize).split(" (")[0]
    return f"({text})" if prize < 0 else text


def _leaders(values: Mapping[Any, Fraction]) -> list[Any]:
    best = max(values.values())
    return [player for player, value in values.items() if value == best]
