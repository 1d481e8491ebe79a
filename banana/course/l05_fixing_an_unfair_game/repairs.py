"""In how many ways can you make an unfair game fair?"""

from collections.abc import Callable, Sequence
from fractions import Fraction
from itertools import product
from typing import Any

import ipywidgets as widgets

from banana.games import Game, die
from banana.page.claims import Claims
from banana.page.explorer import Explorer, button, row, slider
from banana.page.keeping import Keeper, Settings
from banana.pictures.picture import Picture, notice, stack, words
from banana.pictures.scores import Score, scores
from banana.text.english import some
from banana.text.numbers import fraction

PLAYERS = ("Isla", "Raj")
REPAIRS = ("Share the ways out", "Play again", "Change the points")
_DICE = {"die": 1, "banana": 2}
_LIMIT = 4


def repairs(
    game: str = "die",
    *,
    wins: dict[str, list[tuple[int, ...]]] | None = None,
    scoring: dict[str, int] | None = None,
    done: Sequence[str] = (),
) -> Explorer:
    """A workbench for the three repairs, on "die" (1 to 4 against 5 and 6) or on "banana"."""
    if not isinstance(game, str) or game not in _DICE:
        raise ValueError(f'The workbench has no game called {game!r}. Choose "die" or "banana".')
    dice = [die(6)] * _DICE[game]
    ways = product(*(device.faces for device in dice))
    claims = Claims({way: ",".join(map(str, way)) for way in ways}, PLAYERS)
    points = {name: slider(f"{name}'s points", 1, 10, 1, room=104) for name in PLAYERS}
    found = {repair for repair in REPAIRS if repair in done}

    def first_rules() -> None:
        claims.share(lambda way: int(max(way) > _LIMIT))
        for control in points.values():
            control.value = 1

    def start_again() -> None:
        with explorer.held():
            first_rules()

    def draw() -> Picture:
        rules: dict[str, Any] = claims.rules()
        if not any(rules.values()):
            return notice("Every roll is played again, so nobody can win. Give someone a way.")
        if len(dice) == 1:
            rules = {player: {face for (face,) in owned} for player, owned in rules.items()}
        now = Game(*dice, wins=rules, points={name: c.value for name, c in points.items()})
        if now.is_fair:
            found.add(_repair_in(now))
        ticks = (f"{'☑' if repair in found else '☐'} {repair}" for repair in REPAIRS)
        return stack(
            _side_by_side(_chances(now), _points(now)),
            words(now.verdict, strong=True),
            words(f"Repairs found: {len(found)} of {len(REPAIRS)}"),
            words("\u2003".join(ticks)),
        )

    def holds() -> dict[str, object]:
        so_far = [repair for repair in REPAIRS if repair in found]
        return {"wins": claims.holds(), "scoring": sliders.changed(), "done": so_far}

    first_rules()
    sliders = Settings(points.values())
    sliders.restore("scoring", scoring)
    claims.restore(wins)
    settings = row(widgets.VBox(list(points.values())), button("Start again", start_again))
    explorer = Keeper(repairs, holds, draw, [*claims.rows(), settings])
    return explorer


def _repair_in(fair: Game) -> str:
    """A mixture of repairs counts as the last of them."""
    if not fair.has_equal_chances:
        return REPAIRS[2]
    return REPAIRS[1] if fair.replayed_ways else REPAIRS[0]


def _bars(title: str, sizes: dict[str, Fraction], figure: Callable[[str], str]) -> Picture:
    total = sum(sizes.values())
    rows = [Score(p, figure(p), sizes[p] / total, owner) for owner, p in enumerate(sizes)]
    return stack(words(title), scores(rows))


def _chances(game: Game) -> Picture:
    def figure(player: str) -> str:
        return f"{some(game.ways[player], 'way')}, chance {fraction(game.chances[player])}"

    again = f" ({some(game.replayed_ways, 'way')} played again)" if game.replayed_ways else ""
    return _bars(f"Who wins{again}", game.chances, figure)


def _points(game: Game) -> Picture:
    def figure(player: str) -> str:
        chance, average = game.chances[player], game.expected_points[player]
        return f"{fraction(chance)} × {game.points[player]} = {fraction(average)}"

    return _bars("Points in a game, on average", game.expected_points, figure)


def _side_by_side(*parts: Picture) -> Picture:
    columns = "".join(f'<div style="flex:0 1 256px">{part.html}</div>' for part in parts)
    html = f'<div style="display:flex;flex-wrap:wrap;gap:0 16px;margin-bottom:12px">{columns}</div>'
    return Picture(html, stack(*parts).text)
