"""The shaded tiles of a grid as text: by rows, or as a list of outcomes."""

import re
from collections.abc import Collection, Sequence
from itertools import groupby, product

from banana.exercises.parts.outcomes import Faces, Outcome, names_of, read_outcomes
from banana.text.arithmetic import Unreadable
from banana.text.characters import plain_characters
from banana.text.english import code_span, plural

_ROWS = re.compile(r"(?:rows? ?)?(.+?) ?(?::|,? ?(?=col)) ?(?:col(?:umn)?s? ?)?(.*)")


def write_tiles(tiles: Collection[Outcome], faces: Faces) -> str:
    """
    >>> write_tiles({*product("12", "123"), ("4", "4")}, ["1234", "1234"])
    'rows 1, 2: columns 1-3; row 4: column 4'
    """
    alike: dict[tuple[str, ...], list[str]] = {}
    for row in faces[0]:
        alike.setdefault(tuple(c for c in faces[1] if (row, c) in tiles), []).append(row)
    return "; ".join(
        f"{_named('row', rows, faces[0])}: {_named('column', columns, faces[1])}"
        for columns, rows in alike.items()
        if columns
    )


def _named(noun: str, chosen: Sequence[str], side: Sequence[str]) -> str:
    runs = [list(run) for is_in, run in groupby(side, lambda face: face in chosen) if is_in]
    has_ranges = all(map(str.isdigit, side))
    texts = [f"{r[0]}-{r[-1]}" if has_ranges and len(r) > 2 else ", ".join(r) for r in runs]
    return f"{plural(noun, len(chosen))} {', '.join(texts)}"


def tiles_example(faces: Faces) -> str:
    return f"row {faces[0][0]}: {', '.join(faces[1][:2])}; row {faces[0][-1]}: {faces[1][0]}"


def read_tiles(typed: str, faces: Faces) -> list[Outcome]:
    """
    >>> read_tiles("rows 1 to 2: column 3; 3: 1 2", ["123", "123"])
    [('1', '3'), ('2', '3'), ('3', '1'), ('3', '2')]
    """
    text = "; ".join(map(plain_characters, typed.splitlines())).casefold()
    if not re.search(r":|\brows?(?![a-z])", text):
        tiles = read_outcomes(typed, faces)
        for tile in tiles:
            if any(face not in side for face, side in zip(tile, faces, strict=True)):
                raise Unreadable(f"The grid has no tile ({', '.join(tile)}).")
        return list(dict.fromkeys(tiles))
    tiles = []
    for piece in filter(None, (p.strip(" ,.") for p in re.split(r";|(?<=[ ,])(?=row)", text))):
        if not (found := _ROWS.fullmatch(piece)):
            raise Unreadable(f"Give each row with its columns, like `{tiles_example(faces)}`.")
        tiles += product(_some(found[1], faces[0], "row"), _some(found[2], faces[1], "column"))
    return list(dict.fromkeys(tiles))


def _some(text: str, side: Sequence[str], noun: str) -> list[str]:
    names, chosen = names_of(side), list[str]()
    for piece in (piece.strip() for piece in re.split(r",|\band\b", text)):
        for word in [piece] if piece in names else re.sub(r" ?(?:-| to ) ?", "-", piece).split():
            ends = [word] if word in names else word.split("-", 1)
            if word == "all":
                chosen += side
            elif all(end in names for end in ends):
                places = [side.index(names[end]) for end in ends]
                chosen += side[min(places) : max(places) + 1]
            else:
                raise Unreadable(f"The grid has no {noun} {code_span(word)}.")
    return chosen
