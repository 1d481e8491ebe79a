"""Reading what a learner types into the game designer, and writing it back."""

import re
from collections.abc import Sequence
from fractions import Fraction
from itertools import groupby
from typing import NamedTuple
from unicodedata import normalize

from banana.text.arithmetic import Unreadable
from banana.text.english import listed
from banana.text.numbers import to_places
from banana.text.typed import read_number

Result = int | str

MOST_CHARACTERS = 400
MOST_PARTS = 24
LARGEST = 10**9
FINEST = 10**4  # the most parts that a pound or a point is cut into
REST = ("the rest", "rest", "otherwise", "anything else", "everything else")

_NUMBER = r"(\d{1,9})(?!\d)"
_NOT_A_NEW_BOUND = r"\b(?! ?(?:than )?\d)"  # "4 or over 10" is not "4 or over", and then 10
# Ways to give numbers: the kind of each, and the lowest and highest number that it takes in.
_RANGES = (
    ("range", rf"(?:from )?{_NUMBER} ?(?:-|to) ?{_NUMBER}", lambda a, b: (min(a, b), max(a, b))),
    (
        "bound",
        rf"{_NUMBER} ?(?:\+(?!\d)|(?:or|and) (?:more|above|over|higher){_NOT_A_NEW_BOUND})",
        lambda a: (a, LARGEST),
    ),
    (
        "bound",
        rf"{_NUMBER} (?:or|and) (?:less|fewer|below|under|lower){_NOT_A_NEW_BOUND}",
        lambda a: (0, a),
    ),
    ("bound", rf"(?:at least|>=) ?{_NUMBER}", lambda a: (a, LARGEST)),
    ("bound", rf"(?:at most|up to|<=) ?{_NUMBER}", lambda a: (0, a)),
    ("bound", rf"(?:above|over|more than|>) ?{_NUMBER}", lambda a: (a + 1, LARGEST)),
    ("bound", rf"(?:below|under|less than|<) ?{_NUMBER}", lambda a: (0, a - 1)),
    ("one", _NUMBER, lambda a: (a, a)),
)
_BETWEEN = re.compile(r"(?:[ ,;&]|(?:and|or|but)\b|\.(?!\d))*")


class _Piece(NamedTuple):
    text: str
    kind: str  # one, range, bound or parity
    results: set[Result]


def box_text(typed: str) -> str:
    if len(typed) > MOST_CHARACTERS:
        raise ValueError(f"A box holds up to {MOST_CHARACTERS} characters. Shorten what you typed.")
    plain = re.sub("[‐-―−]", "-", normalize("NFKC", typed))
    return " ".join("".join(c if c.isprintable() else " " for c in plain).split())


def read_parts(typed: str) -> list[Result]:
    """
    >>> read_parts("Red, red; sky blue, 7"), read_parts("1 1 2")
    (['Red', 'Red', 'sky blue', 7], [1, 1, 2])
    """
    text = box_text(typed)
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
    >>> sorted(read_results("odd numbers under 7", range(2, 13), "Ana wins on"))
    [3, 5]
    """
    text = box_text(typed).casefold()
    pieces: list[_Piece] = []
    while (joint := _BETWEEN.match(text)) and (text := text[joint.end() :]):
        piece = _first_piece(text, results)
        text = text[len(piece.text) :]
        if pieces and _narrows(pieces[-1], joint[0].strip(), piece, box):
            before = pieces.pop()
            kind = "parity" if "parity" in (before.kind, piece.kind) else "range"
            piece = _Piece(
                before.text + joint[0] + piece.text, kind, before.results & piece.results
            )
        if not piece.results:
            numbers = all(isinstance(result, int) for result in results)
            tip = " You can also type a range with a dash, odd, even or the rest." * numbers
            raise ValueError(
                f"{box} “{piece.text}”, but no result fits that. "
                f"Choose from {write_results(set(results), results)}.{tip}"
            )
        pieces.append(piece)
    return {result for piece in pieces for result in piece.results}


def _narrows(first: _Piece, joint: str, second: _Piece, box: str) -> bool:
    """Whether a result must fit both pieces, as in "odd under 7", or either, as in "3, 10+"."""
    kinds = {first.kind, second.kind}
    if not second.results or not ("but" in joint or joint in ("", "and", "&")):
        return False
    if "but" in joint:
        return True
    if not joint and "parity" in kinds and "one" not in kinds:
        return True
    if kinds <= {"one", "range"} or first.results.isdisjoint(second.results):
        return False
    if kinds == {"bound"}:
        return True
    raise ValueError(
        f"{box} “{' '.join(filter(None, (first.text, joint, second.text)))}”, which has two "
        f"meanings. For either one, type “{first.text} or {second.text}”. For both at once, "
        f"type “{first.text} but {second.text}”."
    )


def _first_piece(text: str, results: Sequence[Result]) -> _Piece:
    names = {result.casefold(): result for result in results if isinstance(result, str)}
    for name in sorted(names, key=len, reverse=True):
        if re.match(rf"{re.escape(name)}(?!\w)", text):
            return _Piece(name, "one", {names[name]})
    numbers = [result for result in results if isinstance(result, int)]
    if match := re.match(r"(?:(odd)|even)s?\b(?: (?:numbers?|totals?))?", text):
        return _Piece(match[0], "parity", {n for n in numbers if n % 2 == bool(match[1])})
    for kind, pattern, ends in _RANGES:
        if match := re.match(pattern + r"(?!\.\d)(?: heads?\b)?", text):
            low, high = ends(*map(int, match.groups()))
            return _Piece(match[0], kind, {n for n in numbers if low <= n <= high})
    return _Piece(re.split("[,;]", text)[0], "one", set())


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

    >>> [str(read_amount(typed, "Cost")) for typed in ("£2.50", "0,125", "40p", "1,000")]
    ['5/2', '1/8', '2/5', '1000']
    """
    needs = f"{box} needs an amount of 0 or more, such as {listed(examples, 'or')}."
    try:
        value = read_number(re.sub(" ?points?$", "", box_text(typed)), "money")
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
