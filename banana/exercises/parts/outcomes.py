"""Outcomes as text: HT, H3 or (2, 5). `faces` has the names of the faces of each device."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, permutations

from banana.text.arithmetic import Unreadable
from banana.text.characters import plain_characters
from banana.text.english import code_span, listed

Outcome = tuple[str, ...]
Faces = Sequence[Sequence[str]]

_COIN = {"h": ("head", "heads"), "t": ("tail", "tails")}
_INSIDE = re.compile(r"[\s,/&+-]|(?:and|then)\b")  # between the faces of one outcome
_BRACKETED = re.compile(r"[(\[{]([^()\[\]{}]*)[)\]}]")
_BETWEEN = (r"[,;]|\bor\b", r";|\bor\b", r"[,;]|\b(?:and|or)\b", r",? |;|\b(?:and|or)\b")
_MOST_LETTERS = 60  # in one outcome


def is_compact(faces: Faces) -> bool:
    """Whether faces can be run together, as in HT or H12, and still be told apart."""
    numbered = sum(all(map(str.isdigit, side)) for side in faces)
    lettered = sum(all(len(face) == 1 and face.isalpha() for face in side) for side in faces)
    return len(faces) == 1 or (numbered < 2 and numbered + lettered == len(faces))


def write_outcomes(outcomes: Iterable[Outcome], faces: Faces) -> str:
    compact = is_compact(faces)
    return ", ".join("".join(each) if compact else f"({', '.join(each)})" for each in outcomes)


def example(faces: Faces) -> str:
    return write_outcomes([tuple(side[0] for side in faces)], faces)


def read_outcomes(typed: str, faces: Faces) -> list[Outcome]:
    """Each outcome as typed, with any repeats. A number need not be one of the faces.

    >>> read_outcomes("h1, tails 2 and 7H", ["HT", "123456"])
    [('H', '1'), ('T', '2'), ('H', '7')]
    """
    text = "; ".join(map(plain_characters, typed.splitlines())).casefold()
    text = re.sub(r"^\w+ ?[=:]|['\"]", "", text).strip(" .")
    attempts = [
        [(piece, _readings(piece, faces)) for piece in pieces] for pieces in _splittings(text)
    ]
    attempts = [attempt for attempt in attempts if attempt] or [[(typed, [])]]
    best = max(attempts, key=lambda pieces: sum(bool(r) for _, r in pieces) / len(pieces))
    for piece, readings in best:
        if len(readings) > 1:
            either = listed((f"({', '.join(each)})" for each in readings), "or", most=3)
            raise Unreadable(f"{code_span(piece)} could be {either}. Type the one that you mean.")
        if not readings:
            raise Unreadable(
                f"{code_span(piece)} is not one outcome. Write each like "
                f"{code_span(example(faces))}, with commas between them."
            )
    return [readings[0] for _, readings in best]


def _splittings(text: str) -> Iterator[list[str]]:
    """The ways that a list may be punctuated. Those that can be read all give the same faces."""
    outside = _BRACKETED.sub(" ", text)
    if not re.search(r"\w", re.sub(r"\b(?:and|or)\b", "", outside)):
        yield [piece.strip(" ,") for piece in _BRACKETED.findall(text)]
    bare = re.sub(r"[()\[\]{}]", ";", text)
    for between in _BETWEEN:
        yield [piece.strip(" ,") for piece in re.split(between, bare) if piece.strip(" ,")]
    yield re.findall(r"[^\s,;]+", bare)


def _readings(piece: str, faces: Faces) -> list[Outcome]:
    """Real faces are tried before other numbers, and the devices' own order before any other."""
    if len(piece) > _MOST_LETTERS:
        return []
    names = [names_of(side) for side in faces]
    in_order = tuple(range(len(faces)))
    are_distinct = len({face for side in faces for face in side}) == sum(map(len, faces))
    orders = list(permutations(in_order)) if are_distinct and len(faces) < 4 else [in_order]
    for any_number in (False, True):
        for order in orders:
            found = islice(_spelt(piece, [names[at] for at in order], any_number), 9)
            if readings := {tuple(each[order.index(at)] for at in in_order) for each in found}:
                return sorted(readings)
    return []


def names_of(side: Sequence[str]) -> dict[str, str]:
    """All that a face may be called: itself, heads for H, or its initial if no other has it."""
    names = {}
    for face in side:
        plain = plain_characters(face).casefold()
        if plain[:1].isalpha() and [other[:1].casefold() for other in side].count(plain[0]) == 1:
            names[plain[0]] = face
        names |= dict.fromkeys((plain, *_COIN.get(plain, ())), face)
    return names


def _spelt(text: str, sides: Sequence[dict[str, str]], any_number: bool) -> Iterator[Outcome]:
    if not sides:
        yield from [] if text else [()]
        return
    names = sides[0]
    if any_number and any(map(str.isdigit, names)) and (digits := re.match(r"\d+", text)):
        names = {digits[0][:end]: digits[0][:end] for end in range(1, min(digits.end(), 6) + 1)}
    for name, face in names.items():
        if text.startswith(name):
            rest = text[len(name) :]
            for later in _past_a_gap(rest) if len(sides) > 1 else [rest]:
                yield from ((face, *others) for others in _spelt(later, sides[1:], any_number))


def _past_a_gap(text: str) -> Iterator[str]:
    yield text
    while gap := _INSIDE.match(text):
        yield (text := text[gap.end() :])
