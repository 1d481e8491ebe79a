"""A guess made before a lesson shows anything. It lives in the cell's text, so it is saved."""

from banana.pictures.picture import Picture, words


def predict(guess: object = "") -> Picture:
    """Confirm a prediction. It is never marked.

    >>> predict("Player 1")
    You predicted: Player 1. Now read on and find out.
    """
    text = "" if guess is None or guess is ... else str(guess).strip().rstrip(".")
    if not text:
        return words("Type your guess between the quote marks and run this cell. It is not marked.")
    return words(f"You predicted: {text}. Now read on and find out.")
