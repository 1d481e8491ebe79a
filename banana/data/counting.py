"""Counting the faces in the chosen columns, and naming the row of any bad value."""

import re
from collections import Counter
from collections.abc import Collection, Hashable, Iterator
from functools import lru_cache
from heapq import merge
from itertools import islice

from banana.data import vocabulary
from banana.data.files import Row
from banana.data.layout import Layout
from banana.data.reading import RowList
from banana.data.vocabulary import Face
from banana.text.english import quoted
from banana.text.numerals import number_readings

MOST_FACES = 100_000


class _Seen:
    """How often each face was written, and where first, to point to if it is a bad one."""

    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self.times: Counter[Face] = Counter()
        self._first: dict[Face, tuple[str, Row]] = {}

    def add(self, cell: str, row: Row, column: int, times: int = 1) -> None:
        for face, repeats in _faces_in(cell):
            if face not in self._first:
                if len(self._first) == MOST_FACES:
                    raise self._layout.fault(
                        row, f"that is over {MOST_FACES:,} different faces. Choose another column."
                    )
                shown = cell if len(_listed_in(cell)) == 1 else str(face)
                self._first[face] = shown, Row(self._layout.origin(row, column).number, ())
            self.times[face] += times * repeats

    def check(self, faces: Collection[Hashable] | None) -> None:
        """A cell unlike most of the others is a bad value."""
        has_signs = "+" in self.times
        kinds: Counter[str] = Counter({"a whole number": 0, "H or T": 0})
        for face, times in self.times.items():
            kinds[_kind(face, has_signs)] += times
        usual = max(kinds, key=kinds.__getitem__)
        allowed = None if faces is None else set(map(vocabulary.face_of, faces))
        for face, (cell, row) in self._first.items():
            if allowed is not None:
                if face in allowed:
                    continue
                problem = (
                    f"is not one of the faces ({', '.join(map(str, islice(faces or (), 20)))})"
                )
            elif has_signs and face in ("+", "-") and usual == _kind(face, has_signs):
                continue
            elif (vocabulary.is_missing(cell) and not _is_symbol(cell)) or len(str(face)) > 40:
                problem = "is not a roll"
            elif _kind(face, has_signs) == usual or (usual == "a word" and isinstance(face, str)):
                if vocabulary.values_in(cell) or not number_readings(cell.rstrip("% ")):
                    continue
                problem = "is not a whole number"
            else:
                problem = f"is not {usual}, as the other faces are"
            shown = quoted(str(face) if cell in vocabulary.SIGNS.values() else cell)
            raise self._layout.fault(row, f"{shown} {problem}. Correct it or delete it.")


def count_rolls(
    layout: Layout, columns: list[int], faces: Collection[Hashable] | None
) -> tuple[Counter[Face], Iterator[Face]]:
    """The tally, and the rolls in the order that they were read."""
    rows = layout.body
    if len(columns) == 1 and (total := _total_below(layout, columns[0])):
        layout.notes.append(
            f"{layout.table.where(rows[-1])}: {total} is the sum of the rolls above it, "
            "so it was not counted as a roll."
        )
        rows = rows.without([rows[-1].number])
    if layout.header is None and len(rows[0].cells) > 2 and rows[0].number == rows[-1].number:
        start = rows[0].cells
        if (bare := _without_label(start)) != start:
            layout.passed_over.append(quoted(next(filter(None, start)).partition(":")[0]))
            rows = rows.changed(lambda cells: bare if cells == start else cells)
    wanted, seen, blank = set(columns), _Seen(layout), RowList()

    def cells(row: Row) -> list[tuple[int, str]]:
        return [(place, cell) for place, cell in enumerate(row.cells) if cell and place in wanted]

    for row, times in rows.grouped():
        found = cells(row)
        if not found:
            blank.add(layout.origin(row, columns[0]), times)
        if len(found) > 100 and not layout.turned_from:  # most cells of a wide row repeat
            for cell, repeats in Counter(cell for _, cell in found).items():
                seen.add(cell, row, 0, times * repeats)
        else:
            for place, cell in found:
                seen.add(cell, row, place, times)
    if blank and seen.times:
        layout.notes.append(f"{layout.table.name} has no roll in {blank}.")
    seen.check(faces)
    return seen.times, (face for row in rows for _, cell in cells(row) for face in _listed_in(cell))


def add_counts(
    layout: Layout, column: int, counts: int, faces: Collection[Hashable] | None
) -> Counter[Face]:
    times: Counter[str] = Counter()
    seen, repeats, beside = _Seen(layout), RowList(), RowList()
    so_far = last_total = 0
    cells = [row.cell(counts) for row in islice(layout.body, 2000)]
    thousands, in_marks = _uses_thousands(cells), _in_marks(layout, counts, cells)
    last = layout.body[-1]
    rows = merge(
        ((row, False) for row in layout.body),
        ((row, True) for row in layout.totals if vocabulary.is_value(row.cell(counts))),
        key=lambda pair: pair[0].number,
    )
    for row, is_total in rows:
        face, cell = _face_in(row.cell(column)), row.cell(counts)
        if not face and not cell:
            beside.add(layout.origin(row, column))
            continue
        marks = in_marks and not is_total and (vocabulary.strokes(cell) or vocabulary.ones(cell))
        count = marks or read_count(layout, row, counts, thousands)
        if is_total or (not face and row == last and count == so_far):
            if count not in (so_far, so_far - last_total):
                raise layout.fault(
                    layout.origin(row, counts),
                    f"the total is {count}, but the counts add up to {so_far}. Check them.",
                )
            last_total = so_far
            continue
        if not face:
            raise layout.fault(
                layout.origin(row, counts),
                f"the count {count} has no face beside it. Fill in the face.",
            )
        if face not in times:
            seen.add(face, row, column)
        elif not layout.pooled_from:
            repeats.add(layout.origin(row, column))
        times[face] += count
        so_far += count
    if beside:
        layout.notes.append(f"{layout.table.name} has no face or count in {beside}.")
    if repeats:
        layout.notes.append(
            f"{layout.table.name} lists a face again in {repeats}. Its counts were added."
        )
    seen.check(faces)
    tally: Counter[Face] = Counter()
    for cell, count in times.items():
        meaning = _listed_in(cell)
        tally[meaning[0] if len(meaning) == 1 else _joined(cell)] += count
    return tally


def _in_marks(layout: Layout, column: int, cells: list[str]) -> bool:
    """Whether the counts are tally marks. Ones are marks where no other number is written."""
    ones = [cell for cell in cells if (vocabulary.ones(cell) or 0) > 1]
    plain = [n for c in cells if not vocabulary.ones(c) and (n := vocabulary.whole_number(c))]
    strokes = sum(map(bool, map(vocabulary.strokes, cells)))
    heading = layout.heading(column)
    if not ones or (vocabulary.says(heading, vocabulary.COUNT) and not strokes):
        return strokes > len(cells) / 2
    longest = max(ones, key=len)
    marks, number = longest.count("1"), int(longest.replace(" ", "")[:30])
    if not plain and (strokes or marks > 2):
        return True
    if number > 10 * max(plain) if plain else vocabulary.says(heading, vocabulary.TALLY):
        row = next(row for row in layout.body if row.cell(column) == longest)
        raise layout.fault(
            layout.origin(row, column),
            f"{quoted(longest)} could be {marks} tally marks or the number {number:,}. Write "
            f"{marks} for the marks, or give the column the heading Count.",
        )
    return False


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


@lru_cache(maxsize=4096)
def _face_in(label: str) -> str:
    """Beside a count, "Sixes", "6s" and "Face 6" are all the face 6."""
    numbered = vocabulary.numbered_face(label)
    return str(vocabulary.counted_face(label) or label if numbered is None else numbered)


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


def _without_label(cells: tuple[str, ...]) -> tuple[str, ...]:
    """A line of rolls may start with a label, such as "Rolls:" or a name."""
    first = next(cell for cell in cells if cell)
    place = cells.index(first)
    margin, rest = cells[:place], cells[place + 1 :]
    label, colon, after = first.partition(":")
    if colon and not vocabulary.is_value(label):
        return (*margin, after.strip(), *rest)
    named = (
        first.replace(" ", "").isalpha() and len(first) > 1 and any(map(vocabulary.is_value, rest))
    )
    is_label = vocabulary.says(first, vocabulary.ROLL) or (
        named and not vocabulary.is_missing(first)
    )
    return (*margin, "", *rest) if is_label and not vocabulary.is_value(first) else cells


def _total_below(layout: Layout, column: int) -> int | None:
    """A last number that is the sum of the others, with no label on its own row."""
    rows = layout.body
    last = vocabulary.whole_number(rows[-1].cell(column)) if len(rows) > 2 else None
    if last is None:
        return None
    labelled = any(rows[-2].number < row.number < rows[-1].number for row in layout.totals[-1:])
    if not (labelled or (len(rows) > 5 and last > 12)):
        return None
    total = largest = 0
    for row, times in rows.without([rows[-1].number]).grouped():
        number = vocabulary.whole_number(row.cell(column)) or 0
        total, largest = total + number * times, max(largest, number)
    return last if last == total and (labelled or last > 2 * largest) else None


def _listed_in(cell: str) -> tuple[Face, ...]:
    return vocabulary.values_in(cell) or _word_faces(cell)


@lru_cache(maxsize=1024)
def _faces_in(cell: str) -> tuple[tuple[Face, int], ...]:
    return tuple(Counter(_listed_in(cell)).items())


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


def _kind(face: Face, has_signs: bool) -> str:
    if has_signs and face in ("+", "-", 0):
        return "+, - or 0"
    if isinstance(face, int):
        return "a whole number"
    return "H or T" if face in ("H", "T") else "a word"
