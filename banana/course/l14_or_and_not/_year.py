"""The sliders that choose how many students take art, biology and both."""

from banana.course.l14_or_and_not._students import TOTAL, regions
from banana.games.events import Inside
from banana.page.explorer import slider
from banana.pictures.picture import Picture, notice


class Year:
    """Three sliders, which may ask for an overlap that no year group could have."""

    def __init__(self, art: int, biology: int, both: int) -> None:
        starts = {"A: art": art, "B: biology": biology, "Both": both}
        self.sliders = [slider(label, 0, TOTAL, n, room=100) for label, n in starts.items()]

    def read(self) -> tuple[dict[Inside, int], list[Picture]]:
        """The nearest year group that is possible, and why it differs if it does."""
        a, b, asked = (control.value for control in self.sliders)
        both = min(max(asked, a + b - TOTAL), a, b)
        why = f"{a} + {b} is more than {TOTAL}, so at least {both} must take both."
        if asked > both:
            why = f"The overlap cannot be bigger than a circle, so at most {both} can take both."
        notes = [notice(f"{why} The diagrams show {both}.")] if asked != both else []
        return regions(TOTAL, a, b, both), notes
