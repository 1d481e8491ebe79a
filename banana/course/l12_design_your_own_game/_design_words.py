"""The game designer's spinner and amounts, as a learner types them and as they are written back."""

import re
from collections.abc import Sequence
from fractions import Fraction

from banana.exercises.described.phrases import tidy
from banana.text.arithmetic import Unreadable
from banana.text.english import listed
from banana.text.numbers import to_places
from banana.text.typed import read_number

Result = int | str

MOST_PARTS = 24
LARGEST = 10**9
FINEST = 10**4  # the most parts that a pound or a point is cut into
REST = ("the rest", "rest", "otherwise", "anything else", "everything else")


def read_parts(typed: str) -> list[Result]:
    """
    >>> read_parts("Red, red; sky blue, 7"), read_parts("1 1 2")
    (['Red', 'Red', 'sky blue', 7], [1, 1, 2])
    """
    text = tidy(typed)
    names = [name.strip() for name in re.split("[,;]" if re.search("[,;]", text) else " ", text)]
    spelt: dict[str, str] = {}
    names = [spelt.setdefault(name.casefold(), name) for name in names if name]
    if not 2 <= len(names) <= MOST_PARTS:
        raise ValueError(
            f"Give the spinner 2 to {MOST_PARTS} equal parts, with commas between them, "
            "like this: red, red, blue."
        )
    return [int(name) if re.fullmatch("[0-9]{1,9}", name) else name for name in names]


def read_amount(typed: str, box: str, examples: Sequence[str] = ("3", "2.50", "40p")) -> Fraction:
    """Pounds and pence, or points.

    >>> [str(read_amount(typed, "Cost")) for typed in ("£2.50", "0,125", "40p", "1,000")]
    ['5/2', '1/8', '2/5', '1000']
    """
    needs = f"{box} needs an amount of 0 or more, such as {listed(examples, 'or')}."
    try:
        value = read_number(re.sub(" ?points?$", "", tidy(typed)), "money")
    except Unreadable as why:
        raise ValueError(
            f"{needs} {str(why).replace('`', '')}" if typed.strip() else needs
        ) from None
    if value < 0 or value.denominator > FINEST:
        raise ValueError(needs)
    if value > LARGEST:
        raise ValueError(f"{box} can be at most {LARGEST:,}. Choose a smaller amount.")
    return value


def write_amount(value: Fraction | int) -> str:
    """Exactly, in a form that both the boxes and Python read: 3, 2.50, 0.125 or 1/3."""
    places = next((n for n in (0, 2, 3, 4) if 10**n % value.denominator == 0), None)
    return str(value) if places is None else to_places(value, places).replace(",", "")
