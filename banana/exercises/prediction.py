"""A guess made before a lesson shows anything. It lives in the cell's text, so it is saved."""

from dataclasses import dataclass

from banana.page import box
from banana.page.cell import Bundle
from banana.pictures.picture import Picture, words


@dataclass(frozen=True, repr=False)
class Prediction(Picture):
    guess: str

    def _repr_mimebundle_(self, **_: object) -> Bundle:
        made = box.Box(
            box.Slot("predict", "guess", 0),
            box.line(self.guess, "Your guess. It is not marked"),
            status="noted" if self.guess else "blank",
            reply=self.html if self.guess else "",
        )
        return made.bundle("" if self.guess else self.html)


def predict(guess: object = "") -> Picture:
    """Confirm a prediction. It is never marked.

    >>> predict("Player 1")
    You predicted: Player 1. Now read on and find out.
    """
    text = "" if guess is None or guess is ... else str(guess).strip()
    said = words(
        f"You predicted: {text.rstrip('.')}. Now read on and find out."
        if text
        else "Type your guess between the quote marks and run this cell. It is not marked."
    )
    return Prediction(said.html, said.text, text)
