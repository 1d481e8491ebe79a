"""A class's rolls, tosses or spins: what counts as one, and the tally of the picked cells."""

import re
from collections import Counter
from collections.abc import Collection, Hashable, Iterable, Iterator
from dataclasses import replace
from itertools import islice

from banana.data.arguments import named
from banana.data.choosing import (
    Picks,
    Reading,
    block,
    column_cells,
    is_numbering,
    without_extras,
)
from banana.data.counts import check_totals, read_count
from banana.data.files import Rows, Table
from banana.data.roll_shapes import (
    ACROSS,
    COLUMNS,
    DOWN,
    LIST,
    shapes,
)
from banana.data.sheet import TOP, Line, Sheet
from banana.data.words import (
    COLOURS,
    COUNT,
    HEADING,
    Face,
    face_named,
    face_of,
    is_missing,
    says,
    strokes,
)
from banana.text.english import listed, quoted, some

Tally = dict[Face, int]

_FOREIGN_COINS = (("face", "pile"), ("cara", "cruz"), ("kopf", "zahl"))
_MOST_FACES = 100_000


class Rolls:
    """Results of a device with these faces, or of any device."""

    def __init__(self, faces: Collection[Hashable] | None = None, noun: str = "roll") -> None:
        self.faces = [face_of(str(face)) for face in faces or ()]
        self.known, self._noun = set(self.faces), noun

    def pool(self, values: Iterable[Tally]) -> Tally:
        """The tallies added up, with numbers first and in order."""
        total: Counter[Face] = Counter()
        for tally in values:
            total.update(tally)
        return {face: total[face] for face in sorted(total, key=lambda f: (isinstance(f, str), f))}

    def sheet(self, table: Table) -> Sheet:
        table = _spelt_out(table)
        top = [cell for row in islice(table.rows, 200) for cell in row.cells[:200] if cell]
        signs = {"+", "-"} if any(re.search(r"(?<!\S)\+(?!\S)", cell) for cell in top) else set()
        words = self.known or {"H", "T", *COLOURS, *signs}

        def is_value(cell: str) -> bool:
            face = face_named(cell)
            if isinstance(face, int) or face in words or strokes(cell):
                return cell != "/" and (len(cell) > 1 or not strokes(cell) or cell == "|")
            return all(isinstance(f, int) or f in words for f in self._faces_in(cell))

        sheet = Sheet(table, is_value)
        plain = without_extras(sheet, block(sheet, LIST))
        columns = (column_cells(sheet, plain, column) for column in plain.columns)
        only_numbering = sheet.width > 1 and all(map(is_numbering, columns))
        if self.known or (plain.columns and not only_numbering):
            return sheet
        # With no numbers, sides or colours to count, the faces are other words.
        first = [row.cells for row in table.rows[:TOP]]
        at = next((n for n, cells in enumerate(first) if says(" ".join(cells), HEADING)), -1)
        headings = {cell for cells in first[: at + 1] for cell in cells}
        return Sheet(table, lambda cell: cell not in headings, split=False)

    def is_list(self, picks: Picks) -> bool:
        return picks.shape == LIST

    def shapes(self, sheet: Sheet) -> list[Picks]:
        return shapes(self.known, sheet)

    def named(self, sheet: Sheet, read_as: str) -> Picks:
        return named(self.known, sheet, read_as)

    def read(self, sheet: Sheet, picks: Picks) -> Reading[Tally]:
        tally: Counter[Face] = Counter()
        seen: dict[Face, tuple[Line, str]] = {}
        first: list[object] = []
        for line, cell, face, count in self._entries(sheet, picks):
            if face not in seen:
                seen[face] = line, cell
                self._check(sheet, seen, face)
            tally[face] += count * line.times
            first += [face] * (len(first) < 7)
        if not any(tally.values()):
            raise ValueError(f"{sheet.table.name} has no {self._noun}s to count.")
        self._check_alike(sheet, seen)
        value, notes = self.pool([tally]), list(_notes(sheet, picks))
        if picks.shape in (DOWN, ACROSS):
            check_totals(sheet, picks)
            first = [f"{face} came up {some(n, 'time')}" for face, n in islice(value.items(), 7)]
        if not all(str(face).isascii() for face in tally):
            notes += sheet.table.notes
        return Reading(value, some(tally.total(), self._noun), first, notes)

    def _entries(self, sheet: Sheet, picks: Picks) -> Iterator[tuple[Line, str, Face, int]]:
        top = sheet.lines[picks.label_row or 0]
        for line, places in picks.cells(sheet):
            for place in places:
                cell = line.cells[place]
                if picks.shape in (LIST, COLUMNS):
                    yield from ((line, cell, face, 1) for face in self._faces_in(cell))
                    continue
                label = (
                    top.cell(place) if picks.shape == ACROSS else line.cell(picks.label_column or 0)
                )
                if not label:
                    raise sheet.fault(line, f"the count {quoted(cell)} has no face. Fill it in.")
                yield line, label, face_named(label), read_count(sheet, picks, line, place)

    def _faces_in(self, cell: str) -> tuple[Face, ...]:
        """A cell may hold several rolls, as in "3, 6" or "HTTH"."""
        face = face_of(cell)
        if isinstance(face, int) or face in self.known:
            return (face,)
        parts = re.split(r",? |;" if " " in cell else r"(?<=\d)-(?=\d\b)", face)
        if re.fullmatch("[HT]+", face) or set(face.upper()) <= self.known:
            return tuple(face.upper())
        is_list = len(parts) > (1 if " " in cell else 3)
        faces = tuple(map(face_of, parts))
        known = self.known or {"H", "T", *COLOURS}
        return (
            faces if is_list and all(isinstance(f, int) or f in known for f in faces) else (face,)
        )

    def _check(self, sheet: Sheet, seen: dict[Face, tuple[Line, str]], face: Face) -> None:
        line, cell = seen[face]
        if self.known and face not in self.known:
            problem = f"is not one of the faces, which are {listed(self.faces, most=20)}"
        elif not self.known and is_missing(cell):
            problem = f"is not a {self._noun}"
        elif len(seen) > _MOST_FACES:
            problem = f"is past the limit of {_MOST_FACES:,} different faces"
        else:
            return
        raise sheet.fault(line, f"{quoted(cell)} {problem}. Correct it or delete it.")

    def _check_alike(self, sheet: Sheet, seen: dict[Face, tuple[Line, str]]) -> None:
        """With no device given, the faces are all numbers, all sides of a coin, or all words."""
        if self.known or "+" in seen:
            return
        odd: list[Face]
        if any(isinstance(face, int) for face in seen):
            odd, usual = [face for face in seen if isinstance(face, str)], "a whole number"
        else:
            is_coin = "H" in seen and "T" in seen
            odd, usual = [face for face in seen if is_coin and face not in ("H", "T")], "H or T"
        if odd:
            line, cell = seen[odd[0]]
            problem = f"{quoted(cell)} is not {usual}, as the other faces are."
            raise sheet.fault(line, f"{problem} Correct it or delete it.")


def _notes(sheet: Sheet, picks: Picks) -> Iterator[str]:
    """What was passed over and may have been meant as a roll."""
    if picks.shape == COLUMNS and len(picks.columns) == 1:
        [column] = picks.columns
        lines = (line for row, line in enumerate(sheet.lines) if row not in picks.skipped)
        if blank := listed((line.number for line in lines if not line.cell(column)), most=8):
            yield f"{sheet.table.name} has no roll in row {blank}. The rest are counted."
    title = " ".join(sheet.lines[sheet.start - 1].cells).strip() if sheet.start else ""
    if sheet.width == 1 and re.search(r"\d", title) and not says(title, HEADING):
        yield f"{sheet.table.name}: {quoted(title)} was taken as a title."


def _spelt_out(table: Table) -> Table:
    """With 36114 as five rolls, and a coin's sides in English."""
    top = [row.cells for row in islice(table.rows, 200)]
    digits = [cells[0] for cells in top if re.fullmatch(r"[\d ]+", cells[0])]
    is_run = digits and re.match(r"\d{4}", digits[0]) and re.fullmatch("[1-6 ]+", "".join(digits))
    words = {cell.lower() for cells in top for cell in cells[:200]}
    sides = next((dict(zip(p, "HT", strict=True)) for p in _FOREIGN_COINS if words >= set(p)), {})

    def spelt(cells: tuple[str, ...]) -> Iterable[str]:
        if not sides:
            return cells[0].replace(" ", "") if re.fullmatch(r"[\d ]+", cells[0]) else cells
        is_heading = any(says(cell, COUNT) for cell in cells)
        return cells if is_heading else [sides.get(cell.lower(), cell) for cell in cells]

    if sides or (is_run and max(map(len, top)) == 1):
        return replace(table, rows=Rows((row.number, spelt(row.cells)) for row in table.rows))
    return table
