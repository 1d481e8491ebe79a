"""Reading what a learner types into the game designer, and writing it back."""

import re
from collections.abc import Sequence
from fractions import Fraction
from itertools import groupby
from unicodedata import normalize

from banana.text.english import listed
from banana.text.numbers import amount

Result = int | str

MOST_CHARACTERS = 400
MOST_PARTS = 24
LARGEST = 10**9
REST = ("the rest", "rest", "otherwise", "anything else", "everything else")

_NUMBER = r"(\d{1,9})(?!\d)"
# Ways to give a range of numbers, each with the lowest and highest number that it takes in.
_RANGES = (
    (rf"{_NUMBER} ?(?:-|to) ?{_NUMBER}", lambda a, b: (min(a, b), max(a, b))),
    (rf"{_NUMBER} ?(?:\+|(?:or|and) (?:more|above|over|higher))", lambda a: (a, LARGEST)),
    (rf"{_NUMBER} (?:or|and) (?:less|fewer|below|under|lower)", lambda a: (0, a)),
    (rf"(?:at least|>=) ?{_NUMBER}", lambda a: (a, LARGEST)),
    (rf"(?:at most|up to|<=) ?{_NUMBER}", lambda a: (0, a)),
    (rf"(?:above|over|more than|>) ?{_NUMBER}", lambda a: (a + 1, LARGEST)),
    (rf"(?:below|under|less than|<) ?{_NUMBER}", lambda a: (0, a - 1)),
    (_NUMBER, lambda a: (a, a)),
)
_BETWEEN = re.compile(r"(?:[ ,;&]|(?:and|or)\b|\.(?!\d))*")


def tidy(typed: str) -> str:
    if len(typed) > MOST_CHARACTERS:
        raise ValueError(f"A box holds up to {MOST_CHARACTERS} characters. Shorten what you typed.")
    plain = re.sub("[‐-―−]", "-", normalize("NFKC", typed))
    return " ".join("".join(c if c.isprintable() else " " for c in plain).split())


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


def read_results(typed: str, results: Sequence[Result], box: str) -> set[Result]:
    """The results that a rule names.

    >>> sorted(read_results("2-4, 7 and 11 or more", range(2, 13), "Ana wins on"))
    [2, 3, 4, 7, 11, 12]
    """
    text, found = tidy(typed).casefold(), set()
    while text := text[_BETWEEN.match(text).end() :]:  # type: ignore[union-attr]
        piece, named = _first_piece(text, results)
        if not named:
            numbers = all(isinstance(result, int) for result in results)
            tip = " You can also type a range with a dash, odd, even or the rest." * numbers
            raise ValueError(
                f"{box} “{piece}”, but no result fits that. "
                f"Choose from {write_results(set(results), results)}.{tip}"
            )
        found.update(named)
        text = text[len(piece) :]
    return found


def _first_piece(text: str, results: Sequence[Result]) -> tuple[str, list[Result]]:
    names = {result.casefold(): result for result in results if isinstance(result, str)}
    for name in sorted(names, key=len, reverse=True):
        if re.match(rf"{re.escape(name)}(?!\w)", text):
            return name, [names[name]]
    numbers = [result for result in results if isinstance(result, int)]
    if match := re.match(r"(?:(odd)|even)s?\b(?: numbers?)?", text):
        return match[0], [n for n in numbers if n % 2 == bool(match[1])]
    for pattern, ends in _RANGES:
        if match := re.match(pattern + r"(?!\.\d)(?: heads?\b)?", text):
            low, high = ends(*map(int, match.groups()))
            return match[0], [n for n in numbers if low <= n <= high]
    return re.split("[,;]", text)[0], []


def write_results(chosen: set[Result], results: Sequence[Result]) -> str:
    """
    >>> write_results({2, 3, 4, 7, 8}, range(2, 13))
    '2-4, 7, 8'
    """
    pieces = []
    ordered = [result for result in results if result in chosen]
    for _, run in groupby(enumerate(ordered), lambda p: p[1] - p[0] if type(p[1]) is int else p):
        names = [str(result) for _, result in run]
        pieces += [f"{names[0]}-{names[-1]}"] if len(names) > 2 else names
    return ", ".join(pieces)


def read_amount(typed: str, box: str, examples: Sequence[str] = ("3", "2.50", "40p")) -> Fraction:
    """Pounds and pence, or points.

    >>> [str(read_amount(typed, "Cost")) for typed in ("£2.50", "2,5", "40p", "1,000")]
    ['5/2', '5/2', '2/5', '1000']
    """
    text = re.sub(r",(?=\d{3}(?!\d))", "", tidy(typed).casefold()).replace(",", ".")
    if pence := re.fullmatch(r"(\d+) ?p(?:ence)?", text):
        value = Fraction(int(pence[1]), 100)
    elif whole := re.fullmatch(r"£? ?(\d+|\d*\.\d\d?)\.? ?(?:pounds?|points?)?", text):
        value = Fraction(whole[1])
    else:
        raise ValueError(f"{box} needs an amount of 0 or more, such as {listed(examples, 'or')}.")
    if value > LARGEST:
        raise ValueError(f"{box} can be at most {LARGEST:,}. Choose a smaller amount.")
    return value


def write_amount(value: Fraction | int) -> str:
    return amount(value).replace(",", "")
