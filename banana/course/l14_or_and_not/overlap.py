"""Where do "or", "and" and "not" lie in a Venn diagram, and in a table of the same people?"""

from collections.abc import Mapping
from fractions import Fraction

from banana.course.l14_or_and_not._students import (
    EVENTS,
    TOTAL,
    how_many,
    options,
    shaded,
)
from banana.course.l14_or_and_not._year import Year
from banana.games.events import Inside
from banana.page.explorer import Explorer, choice, tick
from banana.pictures.picture import Picture, stack, words
from banana.pictures.scores import Score, scores
from banana.text.english import chance_text
from banana.text.numbers import short


def overlap(*, test: bool = False) -> Explorer:
    """Forty students in both diagrams, with one event shaded and the test for independence."""
    year = Year(20, 16, 5)
    event = choice("Shade", options(list(EVENTS)), "A ∩ B" if test else "A", room=50, width=240)
    testing = tick("Test for independence", bool(test))

    def draw() -> Picture:
        counts, notes = year.read()
        sign, meaning = event.value, EVENTS[event.value][0]
        inside = how_many(counts, sign)
        chance = Fraction(inside, TOTAL)
        figure = f"{inside} of {TOTAL}, or {chance_text(chance)}"
        return stack(
            *notes,
            shaded(counts, sign),
            scores([Score(f"P({sign}), {meaning}", figure, chance, 0)]),
            *(_tested(counts) if testing.value else []),
        )

    return Explorer(draw, year.sliders, [event, testing])


def _tested(counts: Mapping[Inside, int]) -> list[Picture]:
    a, b, both = (Fraction(how_many(counts, sign), TOTAL) for sign in ("A", "B", "A ∩ B"))
    verdict = "Equal, so A and B are independent."
    if a * b != both:
        verdict = "Not equal, so A and B are not independent."
    if not both:
        verdict += " Nobody takes both, so they are mutually exclusive."
    return [
        words(f"P(A) × P(B) = {short(a)} × {short(b)} = {short(a * b, 6)}"),
        words(f"P(A ∩ B) = {short(both)}"),
        words(verdict, strong=True),
    ]
