"""Which results some words pick out: "red or blue", "2-4, 7", "odd under 7", "red king"."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from itertools import groupby
from math import isqrt
from typing import Any, NamedTuple

from banana.exercises.described.phrases import IN_WORDS, Unknown, tidy

Result = Any
Names = Mapping[str, Collection[Result]]
"""Words for some of the results, in lower case, such as "king" for four of the cards."""

_IN_WORDS = "|".join(IN_WORDS)
_NUMBER = rf"(\d{{1,9}}(?!\d)|(?:{_IN_WORDS})(?=e?s\b|\b))"
_NOT_A_NEW_BOUND = r"\b(?! ?(?:than )?\d)"  # "4 or over 10" is not "4 or over", and then 10
_NOUN = r"s?\b(?: (?:numbers?|totals?))?"
# Ways to speak of numbers: the kind of each, and its test of a number n.
_PHRASES: tuple[tuple[str, str, Callable[..., bool]], ...] = (
    ("sort", f"odd{_NOUN}", lambda n: n % 2 == 1),
    ("sort", f"even{_NOUN}", lambda n: n % 2 == 0),
    ("sort", f"prime{_NOUN}", lambda n: n > 1 and all(n % k for k in range(2, isqrt(n) + 1))),
    ("sort", f"square{_NOUN}", lambda n: n > 0 and isqrt(n) ** 2 == n),
    ("sort", f"(?:multiples? of|divisible by) {_NUMBER}", lambda n, a: a > 0 and n % a == 0),
    ("sort", f"factors? of {_NUMBER}", lambda n, a: n > 0 and a % n == 0),
    (
        "range",
        rf"(?:from )?{_NUMBER} ?(?:-|to) ?{_NUMBER}",
        lambda n, a, b: min(a, b) <= n <= max(a, b),
    ),
    (
        "bound",
        rf"{_NUMBER} ?(?:\+(?!\d)|(?:or|and) (?:more|above|over|higher){_NOT_A_NEW_BOUND})",
        lambda n, a: n >= a,
    ),
    (
        "bound",
        rf"{_NUMBER} (?:or|and) (?:less|fewer|below|under|lower){_NOT_A_NEW_BOUND}",
        lambda n, a: n <= a,
    ),
    ("bound", rf"(?:at least|no (?:less|fewer) than|>=) ?{_NUMBER}", lambda n, a: n >= a),
    ("bound", rf"(?:at most|no more than|up to|<=) ?{_NUMBER}", lambda n, a: n <= a),
    ("bound", rf"(?:above|over|(?:more|greater) than|>) ?{_NUMBER}", lambda n, a: n > a),
    ("bound", rf"(?:below|under|(?:less|fewer) than|<) ?{_NUMBER}", lambda n, a: n < a),
    ("one", rf"(?:exactly |= ?)?{_NUMBER}(?:'?s\b|es\b)?", lambda n, a: n == a),
)
_BETWEEN = re.compile(r"(?:[ ,;&]|(?:and|or|but)\b|\.(?!\d))*")
_LEAD = re.compile(r"(not )?(?:an? (?!or\b|and\b))?")


class Piece(NamedTuple):
    text: str
    kind: str  # one, range, bound, sort, or nothing if the words are not known
    results: set[Result]


def read_pieces(
    typed: str,
    results: Sequence[Result],
    names: Names | None = None,
    *,
    unit: str = "",
    and_lists: bool = False,
) -> list[Piece]:
    """The alternatives in a phrase.

    `unit` is a word that may follow a number, like "head". In "Ana wins on 7 and 11" the "and"
    lists results, but in P(odd and prime) it asks for both at once.
    """
    names = {str(r).casefold(): {r} for r in results if isinstance(r, str)} | dict(names or {})
    text = tidy(typed).casefold()
    pieces: list[Piece] = []
    while (joint := _BETWEEN.match(text)) and (text := text[joint.end() :]):
        piece = _first_piece(text, results, names, unit)
        text = text[len(piece.text) :]
        link = joint[0].strip() if and_lists else re.sub("and|&", "but", joint[0].strip())
        if pieces and not (link or and_lists or _go_together(pieces[-1], piece)):
            piece = piece._replace(kind="", results=set())  # "at least one 3" is not a list
        if pieces and _narrows(pieces[-1], link, piece):
            before = pieces.pop()
            kind = "sort" if "sort" in (before.kind, piece.kind) else "range"
            piece = Piece(before.text + joint[0] + piece.text, kind, before.results & piece.results)
        pieces.append(piece)
    return pieces


def read_results(typed: str, results: Sequence[Result], box: str) -> set[Result]:
    """The results that a rule names, each part of which must name some.

    >>> sorted(read_results("2-4, 7 and 11 or more", range(2, 13), "Ana wins on"))
    [2, 3, 4, 7, 11, 12]
    >>> sorted(read_results("odd numbers under 7", range(2, 13), "Ana wins on"))
    [3, 5]
    """
    try:
        pieces = read_pieces(typed, results, unit="head", and_lists=True)
    except ValueError as problem:
        raise ValueError(f"{box}: {problem}") from None
    for piece in pieces:
        if not piece.results:
            numbers = all(isinstance(result, int) for result in results)
            tip = " You can also type a range with a dash, odd, even or the rest." * numbers
            raise Unknown(
                f"{box} “{piece.text}”, but no result fits that. "
                f"Choose from {write_results(set(results), results)}.{tip}"
            )
    return {result for piece in pieces for result in piece.results}


def _go_together(first: Piece, second: Piece) -> bool:
    """With nothing between them, as in "odd under 7" and "red king"."""
    return "sort" in (kinds := {first.kind, second.kind}) and "one" not in kinds


def _narrows(first: Piece, joint: str, second: Piece) -> bool:
    """Whether a result must fit both pieces, as in "odd under 7", or either, as in "3, 10+"."""
    kinds = {first.kind, second.kind}
    if not all(kinds) or not ("but" in joint or joint in ("", "and", "&")):
        return False
    if "but" in joint:
        return True
    if not joint and _go_together(first, second):
        return True
    if kinds <= {"one", "range"} or first.results.isdisjoint(second.results):
        return False
    if kinds == {"bound"}:
        return True
    raise ValueError(
        f"“{' '.join(filter(None, (first.text, joint, second.text)))}” has two meanings. For "
        f"either one, type “{first.text} or {second.text}”. For both at once, type "
        f"“{first.text} but {second.text}”."
    )


def _first_piece(text: str, results: Sequence[Result], names: Names, unit: str) -> Piece:
    if piece := _named(text, names):  # before any "not", which may be part of a name
        return piece
    lead = _LEAD.match(text)
    assert lead
    rest = text[lead.end() :]
    if not (piece := _named(rest, names) or _numbered(rest, results, unit)):
        return Piece(re.split("[,;]", text)[0], "", set())
    if lead[1]:
        return Piece(lead[0] + piece.text, "sort", set(results) - piece.results)
    return piece._replace(text=lead[0] + piece.text)


def _named(text: str, names: Names) -> Piece | None:
    for ending in ("", "e?s"):
        for name in sorted(filter(text.startswith, names), key=len, reverse=True):
            if found := re.match(rf"{re.escape(name)}{ending}(?!\w)", text):
                return Piece(found[0], "one" if len(names[name]) == 1 else "sort", {*names[name]})
    return None


def _numbered(text: str, results: Sequence[Result], unit: str) -> Piece | None:
    numbers = [result for result in results if isinstance(result, int)]
    after = r"(?![./]\d|\w)" + (rf"(?: {unit}s?\b)?" if unit else "")
    for kind, pattern, test in _PHRASES if numbers else ():
        if found := re.match(pattern + after, text):
            given = [IN_WORDS.index(n) if n.isalpha() else int(n) for n in found.groups()]
            return Piece(found[0], kind, {n for n in numbers if test(n, *given)})
    return None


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
