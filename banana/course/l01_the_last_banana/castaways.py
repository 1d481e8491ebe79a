"""What happens when you just play the last banana, before seeing any grid?"""

from banana.course.l01_the_last_banana._banana_table import Table, Tally, banana_games
from banana.course.played import Played
from banana.page.explorer import Explorer
from banana.page.keeping import Keeper
from banana.pictures.picture import Picture, stack


def castaways(*, seed: int | None = None, tally: Tally | None = None) -> Explorer:
    """Two ordinary dice to roll, and a tally."""
    table = Table(6, 4, seed, tally)

    def draw() -> Picture:
        return stack(table.last_roll(), table.tally())

    return Keeper(castaways, lambda: {"tally": table.wins}, draw, table.buttons())


def played(*, tally: Tally | None = None) -> Played:
    return banana_games(6, 4, tally)
