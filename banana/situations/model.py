"""What every situation can give: its value, the steps to it, and a picture of the working."""

from fractions import Fraction
from functools import cached_property
from typing import Any, NamedTuple

from banana.pictures.picture import Picture
from banana.text.numbers import amount, money

MOST_HINTS = 4


class Step(NamedTuple):
    """A small question, its answer and kind of number, a line of working, and help with it."""

    ask: str
    value: Fraction | int
    kind: str
    working: str
    tip: str = ""


class Words(NamedTuple):
    """What the question says, so that replies can use its nouns, and its sign for money if any."""

    question: str = ""
    currency: str = ""

    def amount(self, value: Fraction | int) -> str:
        if self.currency:
            return money(value, currency=self.currency)
        return amount(value)


class Situation:
    """`opening` is the first hint, and `conclusion` the line that follows the last step."""

    value: Any
    kind: str
    opening: str

    def _working(self) -> tuple[list[Step], str]:
        raise NotImplementedError

    @cached_property
    def _worked(self) -> tuple[list[Step], str]:
        return self._working()

    @property
    def all_steps(self) -> list[Step]:
        return self._worked[0]

    @property
    def conclusion(self) -> str:
        return self._worked[1]

    @property
    def steps(self) -> list[Step]:
        """Those to offer a learner. One that would give the answer away is left out."""
        return [step for step in self.all_steps if step.value != self.value]

    @property
    def hints(self) -> list[str]:
        """Each gives the last step's working and asks the next, so the last is never given."""
        steps = self.steps
        before = ["", *(f"{step.working} " for step in steps)]
        asks = [done + step.ask for done, step in zip(before, steps, strict=False)]
        return [self.opening, *(asks or ["Write down what you know, and what is asked."])][
            :MOST_HINTS
        ]

    @property
    def lines(self) -> list[str]:
        return [*filter(None, [*(step.working for step in self.all_steps), self.conclusion])]

    def picture(self) -> Picture | None:
        return None


def equation(*sides: str) -> str:
    """Each side once.

    >>> equation("3/5 × 2/4", "6/20", "3/10", "3/10")
    '3/5 × 2/4 = 6/20 = 3/10'
    """
    return " = ".join(dict.fromkeys(filter(None, sides)))
