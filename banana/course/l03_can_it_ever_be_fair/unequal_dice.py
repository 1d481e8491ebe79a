"""Can two different dice make the last banana fair?"""

from banana.games import Game, die
from banana.page.explorer import Explorer, slider
from banana.pictures.banana_game import PLAYERS
from banana.pictures.grid import grid
from banana.pictures.picture import Picture, beside, words
from banana.pictures.scores import counts

MOST_SIDES = 20


def unequal_dice() -> Explorer:
    """The grid of ways, with a slider for each die and one for the limit."""
    first = slider("First die's sides", 4, MOST_SIDES, 6, room=144)
    second = slider("Second die's sides", 4, MOST_SIDES, 7, room=144)
    limit = slider("L (limit)", 1, 6, 4, room=144)
    for sides in (first, second):
        sides.observe(lambda _: limit.set_trait("max", min(first.value, second.value)), "value")

    def draw() -> Picture:
        a, b, L = first.value, second.value, limit.value
        game = Game(
            die(a), die(b), wins={PLAYERS[0]: lambda x, y: max(x, y) <= L}, otherwise=PLAYERS[1]
        )
        drawing = grid(
            [str(face) for face in range(1, a + 1)],
            [str(face) for face in range(1, b + 1)],
            [[0] * L + [1] * (b - L)] * L + [[1] * b] * (a - L),
            PLAYERS,
            cell=lambda row, column: max(row, column) + 1,
        )
        favoured = max(PLAYERS, key=game.ways.__getitem__)
        return beside(
            drawing,
            words(
                "A tie: this game is fair!" if game.is_fair else f"{favoured} is favoured",
                strong=True,
            ),
            words(f"There are {a} × {b} = {game.total_ways} ways."),
            counts(list(game.ways.items())),
        )

    return Explorer(draw, [first, second, limit])
