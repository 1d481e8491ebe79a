"""What does my own matplotlib chart look like, for any number of sides?"""

from collections.abc import Callable
from io import BytesIO
from typing import Any

from banana.last_banana import odds
from banana.page.explorer import Explorer, slider
from banana.pictures.picture import Picture, image, notice, words


def chart(n: int) -> Any:
    """Player 1's chance against the limit."""
    from matplotlib.figure import Figure

    limits = range(1, n + 1)
    figure = Figure(figsize=(5, 3), layout="constrained")
    axes = figure.add_subplot(xlabel="L", ylabel="Player 1's chance (%)")
    axes.plot(limits, [odds(n, L)[0] for L in limits], "o-")
    return figure


def my_plot(chart: Callable[[int], Any] = chart) -> Explorer:
    """The matplotlib `Figure` that your function returns, redrawn as n changes."""
    if not callable(chart):
        raise TypeError("Give the function itself, with no brackets: explore.my_plot(chart).")
    sides = slider("n (sides)", 4, 40, 10)

    def draw() -> Picture:
        n, png = sides.value, BytesIO()
        try:
            figure = chart(n)
            if not hasattr(figure, "savefig"):
                return notice("Your function gave no chart. End it with: return figure")
            figure.savefig(png, format="png")
        except Exception as error:  # a slider's callback has nowhere to show a traceback
            if isinstance(error, ImportError) and (error.name or "").startswith("matplotlib"):
                return words(
                    "This copy of the course has no matplotlib, so it cannot draw your chart. "
                    "Carry on below, or try this part on Binder."
                )
            return notice(
                f"With n = {n}, your function stopped with {type(error).__name__}: {error}. "
                "Check it and the functions that it calls, then press Run again."
            )
        said = f"Your chart for dice with {n} sides."
        return Picture(image(png.getvalue(), "png", said), said)

    return Explorer(draw, sides)
