"""Who is left to count once you are given a clue, and what if the clue and the event swap?"""

from fractions import Fraction

from banana.course.l14_or_and_not._students import (
    TOTAL,
    how_many,
    options,
    shaded,
)
from banana.course.l14_or_and_not._year import Year
from banana.page.explorer import Explorer, button, choice
from banana.pictures.picture import Picture, notice, stack, words
from banana.pictures.scores import Score, scores
from banana.text.english import chance_text, some

_SIGNS = ["A", "B", "A′", "B′", "A ∩ B", "A ∪ B"]


def narrow_down() -> Explorer:
    """A Venn diagram and a two-way table, with the students whom a clue rules out in grey."""
    year = Year(20, 16, 12)
    event = choice("Chance of", options(_SIGNS), "A", room=84, width=200)
    clue = choice("Given", options(_SIGNS), "B", room=84, width=200)

    def swap() -> None:
        with explorer.held():
            event.value, clue.value = clue.value, event.value

    def draw() -> Picture:
        counts, notes = year.read()
        picture = stack(*notes, shaded(counts, event.value, clue.value))
        left, both = how_many(counts, clue.value), how_many(counts, clue.value, event.value)
        if not left:
            nobody = f"Nobody is in {clue.value}, so there is no chance to work out."
            return stack(picture, notice(nobody))
        asked = f"P({event.value} | {clue.value})"
        rows = [
            _score(asked, both, left, 0),
            _score("The rest of those left", left - both, left, 3),
        ]
        said = f"The clue leaves {some(left, 'student')}. Grey is ruled out."
        before = _score(f"P({event.value})", how_many(counts, event.value), TOTAL, None)
        no_clue = words(f"With no clue, {before.name} is {before.figure}.")
        return stack(picture, words(said, strong=True), scores(rows), no_clue)

    explorer = Explorer(draw, year.sliders, [event, clue, button("Swap them", swap)])
    return explorer


def _score(name: str, part: int, whole: int, owner: int | None) -> Score:
    chance = Fraction(part, whole)
    return Score(name, f"{part} of {whole}, or {chance_text(chance)}", chance, owner)
