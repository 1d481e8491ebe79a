"""The display hook: the one place where the maths refers up to the pictures."""

from typing import Any


def draw(what: str, *values: object) -> Any:
    """Call a function of the pictures, which load only when something is drawn."""
    from banana.pictures.of_games import summaries

    return getattr(summaries, what)(*values)


class Shown:
    """Plain text in a terminal, and a picture on the last line of a notebook cell."""

    def picture(self) -> Any:
        """What a notebook shows for this, with its `.html` and `.text`."""
        return draw("picture", self)

    def _repr_html_(self) -> str:
        return str(self.picture().html)

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(repr(self))
