"""A number as a person types it."""

from fractions import Fraction

from banana.text.arithmetic import Unreadable, evaluate
from banana.text.characters import plain_characters
from banana.text.statement import as_sum


def read_number(typed: str, kind: str = "number") -> Fraction:
    """The value of a "chance", "count", "money" or "number". It raises `Unreadable`.

    >>> [str(read_number(typed, "money")) for typed in ("£2.50", "0,125", "40p", "1,000")]
    ['5/2', '1/8', '2/5', '1000']
    """
    try:
        return evaluate(as_sum(plain_characters(typed).casefold().removesuffix("."), kind))
    except Unreadable as error:
        raise Unreadable(str(error) or "I could not read that as a number.") from None
