"""How accurate an answer must be: so many decimal places, or so many significant figures."""

import re
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction

from banana.text.english import some
from banana.text.number_words import in_digits

PLACES = r"d\.? ?p|dec(?:imal|\.)? places?|decimals"
FIGURES = r"s\.? ?f|sig(?:nificant|\.)? ?(?:fig(?:ure)?|digit)s?"
MOST_DIGITS = 12

_ACCURACY = rf"(\d\d?) ?(?:({PLACES})|{FIGURES})\b\.?"
_ASKS = re.compile(r"\?|\b(?:give|round|find|work out|calculate|write|state|estimate|answer)\b")


@dataclass(frozen=True)
class Accuracy:
    digits: int
    in_places: bool

    @staticmethod
    def read(text: str) -> "Accuracy | None":
        """
        >>> [str(Accuracy.read(text)) for text in ("3dp", "to one significant figure", "3")]
        ['3 decimal places', '1 significant figure', 'None']
        """
        words = in_digits(" ".join(text.casefold().split()))
        return _found(re.fullmatch(rf"(?:correct )?(?:to )?{_ACCURACY}", words))

    @staticmethod
    def asked_in(question: str) -> "Accuracy | None":
        """What a question asks for in its own words, and not what its story mentions."""
        for sentence in re.split(r"(?<=[.?!])\s+(?=[A-Z])|\n", question):
            words = in_digits(sentence.casefold().replace("*", ""))
            if _ASKS.search(words) and (found := re.search(rf"(?:\bto |\(){_ACCURACY}", words)):
                return _found(found)
        return None

    def step(self, value: Fraction) -> Fraction:
        """The size of the last place, when this value is written to this accuracy."""
        if self.in_places:
            return Fraction(1, 10**self.digits)
        first_place = (Decimal(value.numerator) / value.denominator).adjusted()
        return Fraction(10) ** (first_place + 1 - self.digits)

    def __str__(self) -> str:
        return some(self.digits, "decimal place" if self.in_places else "significant figure")


def _found(found: re.Match[str] | None) -> Accuracy | None:
    if not found or not (0 if found[2] else 1) <= int(found[1]) <= MOST_DIGITS:
        return None
    return Accuracy(int(found[1]), bool(found[2]))
