"""Who does the last banana favour, for any dice and any limit?"""

from banana.course.l01_the_last_banana._banana_table import Table, Tally, banana_games
from banana.course.played import Played
from banana.last_banana import winning_outcomes
from banana.page.explorer import Explorer, sides_and_limit
from banana.page.keeping import Keeper
from banana.pictures.banana_game import banana_figures, banana_grid
from banana.pictures.picture import Picture, beside, words

MOST_SIDES = 100


def win_grid(
    n: int = 6, L: int = 4, *, seed: int | None = None, tally: Tally | None = None
) -> Explorer:
    """Sliders for n and L, the grid of ways, and dice to roll on it."""
    winning_outcomes(n, L)
    if n > MOST_SIDES:
        raise ValueError(f"The grid shows dice with up to {MOST_SIDES} sides. Choose a smaller n.")
    sides, limit = sides_and_limit(n, L, MOST_SIDES)
    table = Table(n, L, seed, tally)

    def draw() -> Picture:
        n, L = sides.value, limit.value
        table.set_rules(n, L)
        notes = [banana_figures(n, L), words("Your games", strong=True), table.last_roll()]
        if table.wins:
            notes.append(table.tally())
        return beside(banana_grid(n, L, table.roll), *notes)

    def holds() -> dict[str, object]:
        """The rules are written with a tally, so that the sliders alone never touch the cell."""
        rules = {"n": sides.value, "L": limit.value} if table.wins else {}
        return rules | {"tally": table.wins}

    return Keeper(win_grid, holds, draw, [sides, limit], table.buttons())


def played(n: int = 6, L: int = 4, *, tally: Tally | None = None) -> Played:
    return banana_games(n, L, tally)
