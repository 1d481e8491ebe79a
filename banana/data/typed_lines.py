"""Lines as people type them, rewritten as the cells that a spreadsheet would have."""

import re
from itertools import islice

from banana.data import vocabulary
from banana.data.files import Row, Rows
from banana.data.files.rows import Cells

_TOP = 200
_SIDE = "|".join([*vocabulary.COIN, *(f"{colour}s?" for colour in sorted(vocabulary.COLOURS))])
_PAIRS = (
    re.compile(rf"\b(?P<face>{_SIDE})(?: ?[:=] ?| - | )(?P<count>\d+)\b", re.I),
    re.compile(rf"\b(?P<count>\d+) (?![ht]\b)(?P<face>{_SIDE})\b", re.I),
    re.compile(r"\b(?P<face>\d+)(?:'?s)?(?: ?= ?| ?: )(?P<count>\d+)\b"),
)
_LABEL_AND_COUNT = re.compile(r"(.+?)(?: ?[:=] ?| - | )(\d+)(?: times?)?")
_LABEL_AND_LIST = re.compile(
    r"([^\W\d][^:]*:) ?(.+)"
    r"|((?:group|team|pair|table|pupil|student|player|face|side) \d+|[^\W\d][^\d:]*?) (\d.*)",
    re.I,
)
_FOREIGN_COINS = (("face", "pile"), ("cara", "cruz"), ("kopf", "zahl"))


def as_cells(rows: Rows) -> Rows:
    rows = _signs(_english_coins(_spaced_digits(rows)))
    if not rows.is_short:  # a list of rolls, not a few lines of counts
        return rows.changed(_labelled_list, lambda text: " " in text or ":" in text)
    lines = list(rows)
    return Rows(
        _columns_by_spaces(lines)
        or _pairs_along_lines(lines)
        or _pair_on_each_line(list(rows.changed(_labelled_list)))
    )


def _top_cells(rows: Rows) -> set[str]:
    return {cell.lower() for row in islice(rows, _TOP) for cell in row.cells[:_TOP]}


def _spaced_digits(rows: Rows) -> Rows:
    """Dice rolls typed with no spaces, or in groups: 36114 25612."""
    lines = [r.cells[0] for r in islice(rows, _TOP) if re.fullmatch(r"[\d ]+", r.cells[0])]
    if not (lines and re.match(r"\d{4}", lines[0]) and re.fullmatch("[1-6 ]+", "".join(lines))):
        return rows
    if any(rows.grouped(lambda text: "\t" in text)):
        return rows
    return rows.changed(
        lambda cells: (
            (";".join(cells[0].replace(" ", "")),) if re.fullmatch(r"[\d ]+", cells[0]) else cells
        )
    )


def _english_coins(rows: Rows) -> Rows:
    """Face, cara and Zahl are also headings, so each is a coin's side only beside its partner."""
    seen = _top_cells(rows)
    pair = next((pair for pair in _FOREIGN_COINS if seen.issuperset(pair)), None)
    if pair is None:
        return rows
    sides = dict(zip(pair, "HT", strict=True))

    def in_english(cells: Cells) -> Cells:
        headed = any(vocabulary.is_heading(cell) for cell in cells[:2] if cell.lower() not in sides)
        if headed and not set(pair) <= {cell.lower() for cell in cells}:
            return cells
        return tuple(sides.get(cell.lower(), cell) for cell in cells)

    return rows.changed(in_english)


def _signs(rows: Rows) -> Rows:
    """A lone dash is a face, and not an empty cell, where a lone plus is one too."""
    if not any(
        re.fullmatch(r"(\w+:? )?[-−–0 ]*\+[-−–+0 ]*|\+[: ]+\d+", c) for c in _top_cells(rows)
    ):
        return rows

    def signed(cell: str) -> str:
        if re.fullmatch("[-−–+0]{3,}", cell):
            cell = " ".join(cell)
        return re.sub(
            r"(?<!\S)[-−–+](?![^\s:])", lambda sign: vocabulary.SIGNS.get(sign[0], "⊖"), cell
        )

    return rows.changed(lambda cells: tuple(map(signed, cells)))


def _labelled_list(cells: Cells) -> Cells:
    """Part the label from the rolls of "Ana: 3, 6, 1", "Ana: 3 6 1" or "Ana 3 6 1"."""
    found = _LABEL_AND_LIST.fullmatch(cells[0])
    if not found or vocabulary.values_in(cells[0]):
        return cells
    label, rolls = found[1] or found[3], vocabulary.values_in(found[2] or found[4])
    if not found[1] and (len(rolls) < 2 or vocabulary.is_value(label)):
        return cells  # "Table 3" may well be a name
    listed = (*(vocabulary.SIGNS.get(str(roll), str(roll)) for roll in rolls), *cells[1:])
    return (
        (label, *listed) if rolls and len(listed) > 1 and vocabulary.is_value(listed[1]) else cells
    )


def _pairs_along_lines(rows: list[Row]) -> list[Row]:
    """A row for each count in "Heads: 3, Tails: 2", "3 red 2 blue" or "1=8, 2=11"."""
    lines = {row.number: ", ".join(row.cells) for row in rows}
    lines = {number: line for number, line in lines.items() if re.search(r"\d", line)}
    if not lines or len(lines) < len(rows) - 1:
        return []
    for pattern in _PAIRS:
        if any(pattern.sub("", line).strip(" ,.") not in ("", "and") for line in lines.values()):
            continue
        pairs = [
            Row(number, (pair["face"].lower().removesuffix("s"), pair["count"]))
            for number, line in lines.items()
            for pair in pattern.finditer(line)
        ]
        # With one to a line, "1: 3" and a repeated "2 red" may be numbered rolls.
        faces = {pair.cells[0] for pair in pairs}
        if len(pairs) > len(lines) or (len(faces) == len(pairs) and "".join(faces).isalpha()):
            return [Row(0, ("Face", "Count")), *pairs]
    return []


def _columns_by_spaces(rows: list[Row]) -> list[Row]:
    """Counts typed under "1 2 3 4 5 6", or numbered tosses such as "1. heads"."""
    lines = [row.cells[0].split() for row in rows if len(row.cells) == 1]
    if len(lines) < max(2, len(rows)) or len(set(map(len, lines))) > 1:
        return []
    under_faces = len(lines[0]) > 5 and lines[0] == [str(n + 1) for n in range(len(lines[0]))]
    numbered = all(
        re.fullmatch(rf"{n}[.):]? ({_SIDE})", row.cells[0], re.I) for n, row in enumerate(rows, 1)
    )
    if numbered and len(rows) > 2:
        return [Row(row.number, (line[1],)) for row, line in zip(rows, lines, strict=True)]
    return [Row(row.number, tuple(row.cells[0].split())) for row in rows] if under_faces else []


def _pair_on_each_line(rows: list[Row]) -> list[Row]:
    """Give two cells to lines such as "red 12" or "1: 12", if each has its own label."""
    if any(len(row.cells) > 1 for row in rows):
        return rows
    pairs = {row: _LABEL_AND_COUNT.fullmatch(row.cells[0]) for row in rows}
    found = [pair for pair in pairs.values() if pair]
    labels = {pair[1].lower() for pair in found}
    lists = any(len(vocabulary.values_in(label)) > 1 for label in labels)
    numbers_repeat = all(map(vocabulary.is_value, labels))  # pairs of dice: a later question
    if lists or len(found) < max(2, len(rows) / 2):
        return rows
    if len(labels) < len(found) and not numbers_repeat:
        return rows

    def cells(row: Row) -> tuple[str, ...]:
        if pair := pairs[row]:
            return pair.groups()
        parts = tuple(row.cells[0].split())
        return parts if len(parts) == 2 and all(map(vocabulary.is_heading, parts)) else row.cells

    return [Row(row.number, cells(row)) for row in rows]
