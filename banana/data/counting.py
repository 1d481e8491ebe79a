"""Counting the faces in the chosen columns, and naming the row of any bad value."""

import re
from collections import Counter
from collections.abc import Collection, Hashable
from functools import lru_cache

from banana.data import vocabulary
from banana.data.files import Row, number_readings, quoted
from banana.data.layout import Layout
from banana.data.vocabulary import Face


def count_rolls(
    layout: Layout, columns: list[int], faces: Collection[Hashable] | None
) -> Counter[Face]:
    rows = [row for row in layout.body if not vocabulary.is_summary(row)]
    if layout.header is None and len(rows) == 1 and len(rows[0].cells) > 2:
        rows = [_without_label(rows[0])]
    wanted = set(columns)
    times: Counter[str] = Counter()
    first_seen: dict[str, Row] = {}
    blank = []
    for row in rows:
        cells = [(place, cell) for place, cell in enumerate(row.cells) if cell and place in wanted]
        if not cells:
            blank.append(row)
        for place, cell in cells:
            times[cell] += 1
            if cell not in first_seen:
                first_seen[cell] = layout.origin(row, place)
    if len(columns) == 1 and (total := _total_below(layout, rows, columns[0])):
        layout.notes.append(
            f"{layout.table.where(rows[-1])}: {total} is the sum of the rolls above it, "
            "so it was not counted as a roll."
        )
        times -= Counter([total])
    if blank and times:
        layout.notes.append(f"{layout.table.name} has no roll in {row_list(blank)}.")
    meanings = _meanings(layout, times, first_seen, faces)
    tally: Counter[Face] = Counter()
    for cell, number in times.items():
        for face in meanings[cell]:
            tally[face] += number
    return tally


def add_counts(
    layout: Layout, column: int, counts: int, faces: Collection[Hashable] | None
) -> Counter[Face]:
    times: dict[str, int] = {}
    first_seen: dict[str, Row] = {}
    repeats, beside = [], []
    so_far = last_total = 0
    cells = [row.cell(counts) for row in layout.body]
    thousands = _uses_thousands(cells)
    in_marks = sum(map(bool, map(vocabulary.strokes, cells))) > len(cells) / 2
    for row in layout.body:
        face = _face_in(row.cell(column))
        if not face and not row.cell(counts) and not vocabulary.is_summary(row):
            beside.append(row)
            continue
        is_total = any(map(vocabulary.is_total, row.cells))
        if vocabulary.is_summary(row) and not (is_total and vocabulary.is_value(row.cell(counts))):
            continue
        marks = vocabulary.strokes(row.cell(counts)) if in_marks else None
        count = marks or read_count(layout, row, counts, thousands)
        if is_total or (not face and row is layout.body[-1] and count == so_far):
            if count not in (so_far, so_far - last_total):
                raise layout.fault(
                    row, f"the total is {count}, but the counts add up to {so_far}. Check them."
                )
            last_total = so_far
            continue
        if not face:
            raise layout.fault(row, f"the count {count} has no face beside it. Fill in the face.")
        if face in times and not layout.pooled:
            repeats.append(row)
        times[face] = times.get(face, 0) + count
        first_seen.setdefault(face, layout.origin(row, column))
        so_far += count
    if beside:
        layout.notes.append(f"{layout.table.name} has no face or count in {row_list(beside)}.")
    if repeats:
        layout.notes.append(
            f"{layout.table.name} lists a face again in {row_list(repeats)}. Its counts were added."
        )
    tally: Counter[Face] = Counter()
    for cell, meaning in _meanings(layout, Counter(list(times)), first_seen, faces).items():
        tally[meaning[0] if len(meaning) == 1 else _joined(cell)] += times[cell]
    return tally


def read_count(layout: Layout, row: Row, column: int, thousands: bool = False) -> int:
    cell, row = row.cell(column), layout.origin(row, column)
    if not cell:
        raise layout.fault(row, "a count is missing. Fill it in, with 0 if it never happened.")
    readings = [int(n) for n in number_readings(cell) if n == int(n) and n >= 0]
    if not readings:
        raise layout.fault(row, f"{quoted(cell)} is not a count. Use a whole number, 0 or more.")
    if len(readings) > 1 and not thousands:
        raise layout.fault(
            row,
            f"{quoted(cell)} could mean {readings[0]} or {readings[1]}. Write the one you mean.",
        )
    return readings[-1]


def row_list(rows: list[Row]) -> str:
    numbers = ", ".join(str(row.number) for row in rows[:8])
    more = f" and {len(rows) - 8} more" if len(rows) > 8 else ""
    return f"row{'s' if len(rows) > 1 else ''} {numbers}{more}"


@lru_cache(maxsize=4096)
def _face_in(label: str) -> str:
    """Beside a count, "Sixes", "6s" and "Face 6" are all the face 6."""
    numbered = re.fullmatch(r"(?:face|side|number) (\d+)", label, re.I)
    return numbered[1] if numbered else str(vocabulary.counted_face(label) or label)


def _joined(cell: str) -> str:
    """A face of several parts, such as HT for two coins."""
    return cell.upper() if cell.isalpha() else cell.lower()


def _uses_thousands(cells: list[str]) -> bool:
    """Whether 2,000 is two thousand here, as it is beside 987 or 1,034."""
    for cell in set(cells):
        readings = number_readings(cell)
        if cell.isdigit() or (len(readings) == 2 and readings[0] != int(readings[0])):
            return True
    return False


def _without_label(row: Row) -> Row:
    """A line of rolls may start with a label, such as "Rolls:" or a name."""
    first = next(cell for cell in row.cells if cell)
    rest = row.cells[row.cells.index(first) + 1 :]
    label, colon, after = first.partition(":")
    if colon and not vocabulary.is_value(label):
        return Row(row.number, (after.strip(), *rest))
    named = (
        first.replace(" ", "").isalpha() and len(first) > 1 and any(map(vocabulary.is_value, rest))
    )
    is_label = vocabulary.says(first, vocabulary.ROLL) or (
        named and not vocabulary.is_missing(first)
    )
    return Row(row.number, rest) if is_label and not vocabulary.is_value(first) else row


def _total_below(layout: Layout, rows: list[Row], column: int) -> str | None:
    """A last number that is the sum of the others, with no label on its own row."""
    last = vocabulary.whole_number(rows[-1].cell(column)) if len(rows) > 2 else None
    if last is None:
        return None
    above = [vocabulary.whole_number(row.cell(column)) or 0 for row in rows[:-1]]
    stands_out = len(above) > 4 and last > max(12, 2 * max(above))
    is_total = last == sum(above) and (stands_out or vocabulary.is_summary(layout.body[-2]))
    return rows[-1].cell(column) if is_total else None


def _meanings(
    layout: Layout,
    times: Counter[str],
    first_seen: dict[str, Row],
    faces: Collection[Hashable] | None,
) -> dict[str, tuple[Face, ...]]:
    """The faces that each cell stands for. A cell unlike most of the others is a bad value."""
    meanings = {cell: vocabulary.values_in(cell) or _word_faces(cell) for cell in times}
    kinds: Counter[str] = Counter({"a whole number": 0, "H or T": 0})
    for cell, found in meanings.items():
        kinds[_kind(found[0])] += times[cell] * len(found)
    usual = max(kinds, key=kinds.__getitem__)
    allowed = None if faces is None else {_plain(face) for face in faces}
    for cell, found in meanings.items():
        for face in found:
            if allowed is not None:
                if face in allowed:
                    continue
                shown = ", ".join(str(face) for face in list(faces or ())[:20])
                problem = f"is not one of the faces ({shown})"
            elif (vocabulary.is_missing(cell) and not _is_symbol(cell)) or len(str(face)) > 40:
                problem = "is not a roll"
            elif _kind(face) == usual or (usual == "a word" and isinstance(face, str)):
                if vocabulary.values_in(cell) or not number_readings(cell.rstrip("% ")):
                    continue
                problem = "is not a whole number"
            else:
                problem = f"is not {usual}, as the other faces are"
            shown = quoted(cell if len(found) == 1 else str(face))
            raise layout.fault(first_seen[cell], f"{shown} {problem}. Correct it or delete it.")
    return meanings


def _is_symbol(cell: str) -> bool:
    """Card suits and emoji make good faces, though they have no letters."""
    return not cell.isascii() and cell not in "–—∞"


def _word_faces(cell: str) -> tuple[Face, ...]:
    """A word is one face. A typed line of them, known by its repeats or numbers, is several."""
    if re.fullmatch("[rbgy]{4,}", cell, re.I):  # the initials of colours, run together
        return tuple(cell.upper())
    parts = cell.replace(",", " ").split()
    lowered = [part.lower() for part in parts]
    if len(parts) > 2 and (
        len(set(lowered)) < len(parts) or sum(map(vocabulary.is_value, parts)) > 1
    ):
        return tuple(
            f for part in parts for f in vocabulary.values_in(part) or (vocabulary.word_face(part),)
        )
    return (vocabulary.word_face(cell),)


def _plain(face: Hashable) -> Face:
    text = str(face)
    found = vocabulary.values_in(text)
    return found[0] if len(found) == 1 else vocabulary.word_face(text)


def _kind(face: Face) -> str:
    if isinstance(face, int):
        return "a whole number"
    return "H or T" if face in ("H", "T") else "a word"
