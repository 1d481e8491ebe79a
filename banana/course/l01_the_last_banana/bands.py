"""Is the larger of two dice as likely to be low as high?"""

from banana.page.explorer import Explorer, choice
from banana.pictures.grid import grid
from banana.pictures.picture import Picture
from banana.text.english import some

FACES = range(1, 7)


def bands() -> Explorer:
    """The 36 ways before they are shared out, with one value of the larger die picked out."""
    larger = choice("Colour the tiles that show", list(FACES), 3, width=70)
    faces = [str(face) for face in FACES]

    def draw() -> Picture:
        owners = [[4 if max(a, b) == larger.value else None for b in FACES] for a in FACES]
        return grid(
            faces,
            faces,
            owners,
            [],
            titles=("Player 1's die", "Player 2's die"),
            cell=lambda row, column: max(row, column) + 1,
            pips=True,
            text=f"A grid of 6 by 6 ways. The larger die is {larger.value} in the first "
            f"{some(larger.value, 'tile')} of row {larger.value} and of column {larger.value}.",
        )

    return Explorer(draw, larger)
