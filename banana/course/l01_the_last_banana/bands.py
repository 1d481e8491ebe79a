"""Is the larger of two dice as likely to be low as high?"""

from banana.course.l01_the_last_banana._band_grid import band_grid
from banana.page.explorer import Explorer, choice


def bands() -> Explorer:
    """The 36 ways before they are shared out, with one value of the larger die picked out."""
    larger = choice("Colour the tiles that show", list(range(1, 7)), 3, width=70)
    return Explorer(lambda: band_grid(6, larger.value), larger)
