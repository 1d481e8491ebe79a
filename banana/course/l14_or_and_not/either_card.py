"""When does adding two counts give the number of cards that are one thing or the other?"""

from fractions import Fraction

from banana.course.l14_or_and_not._pack import EVENTS, cards_in, laid_out
from banana.page.explorer import Explorer, choice
from banana.pictures.picture import Picture, beside, words
from banana.text.english import chance_text, some


def either_card() -> Explorer:
    """The whole pack, with two events coloured in it."""
    first = choice("The card is", list(EVENTS), "an ace", room=90, width=210)
    second = choice("or it is", list(EVENTS), "a queen", room=90, width=210)

    def draw() -> Picture:
        a, b = cards_in(first.value), cards_in(second.value)
        both = cards_in(first.value, second.value)
        either = a + b - both
        verdict = f"Adding counts {some(both, 'card')} twice." if both else "Here, adding works."
        return beside(
            laid_out(first.value, second.value),
            words(f"Adding: {a} + {b} = {a + b}"),
            words(f"Counting the coloured cards: {either}"),
            words(verdict, strong=True),
            words(f"The chance is {either} of 52, or {chance_text(Fraction(either, 52))}."),
        )

    return Explorer(draw, first, second)
