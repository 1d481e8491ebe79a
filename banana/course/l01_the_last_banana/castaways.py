"""What happens when you just play the last banana, before seeing any grid?"""

from banana.course.l01_the_last_banana._banana_table import Table
from banana.page.explorer import Explorer
from banana.pictures.picture import Picture, stack


def castaways(*, seed: int | None = None) -> Explorer:
    """Two ordinary dice to roll, and a tally."""
    table = Table(6, 4, seed)

    def draw() -> Picture:
        return stack(table.last_roll(), table.tally())

    return Explorer(draw, table.buttons())
