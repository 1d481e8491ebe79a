"""Numbers that remember the situation that they were worked out from, for exercises to use."""

from fractions import Fraction
from typing import Any, NamedTuple

from banana.text.numbers import Exact


class Origin(NamedTuple):
    """`what` was asked of the `source`, such as a game, and `about` which player or face.

    The number is that many `times` it, or with `opposite`, 1 less it.
    """

    what: str
    source: Any
    about: Any = None
    times: int = 1
    opposite: bool = False


class Remembering(Exact):
    """It goes on remembering when it is taken from 1, or multiplied by a number of trials."""

    origin: Origin | None = None  # Fraction makes bare copies of its own

    def __mul__(self, other: Any) -> Any:
        product = Exact.__mul__(self, other)
        if self.origin is None or type(other) is not int:
            return product
        return remembered(product, self.origin._replace(times=self.origin.times * other))

    def __rmul__(self, other: Any) -> Any:
        return self * other if type(other) is int else Exact.__rmul__(self, other)

    def __neg__(self) -> Any:
        return self * -1

    def __rsub__(self, other: Any) -> Any:
        rest, origin = Exact.__rsub__(self, other), self.origin
        if origin is None or origin.times != 1 or type(other) is not int or other != 1:
            return rest
        return remembered(rest, origin._replace(opposite=not origin.opposite))

    def __reduce__(self) -> tuple[Any, ...]:
        return Exact, (self.numerator, self.denominator)


class Counted(int):
    """A whole number that remembers. Any sum with it gives a plain one."""

    origin: Origin

    def __reduce__(self) -> tuple[Any, ...]:
        return int, (int(self),)


def remembered(value: Fraction, origin: Origin) -> Remembering:
    number = Remembering(value)
    number.origin = origin
    return number


def counted(value: int, origin: Origin) -> int:
    number = Counted(value)
    number.origin = origin
    return number
