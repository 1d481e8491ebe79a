"""A table, or lines as people type them, as a grid with one thing in each cell."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache, cached_property, lru_cache
from itertools import groupby, islice
from typing import NamedTuple

from banana.data.files import Row, Table
from banana.data.words import (
    HEADING,
    PERSON,
    SUMMARY,
    TRIAL,
    face_named,
    face_of,
    is_missing,
    number_in,
    says,
)
from banana.text.english import listed, plural, quoted

Cells = tuple[str, ...]

TOP = 30  # titles and headings are looked for in this many rows
MOST_LINES = 1_100_000

# The number in "Table 3" or "Roll 1" is part of a name.
NAMED = rf"group|team|pair|table|pupil|student|player|game|year|class|lesson|face|side|{TRIAL}"
_WORD = re.compile(
    rf"(?:{NAMED})(?<!s) \d+\b(?![-–:.]\d)|\d+(?::\d+)+|(?<!\S)[^\s:=;]+(?<![,)])", re.I
)
_JOINING = ("and", "to", "time", "times", "won")


class Line(NamedTuple):
    """`number` is the row in the file. Deep in a long sheet, one line stands for equal rows."""

    number: int
    cells: Cells
    times: int = 1

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


class Sheet:
    """`is_value` tells the cells that must be accounted for: numbers, and a device's faces."""

    def __init__(
        self, table: Table, is_value: Callable[[str], bool] = lambda _: False, split: bool = True
    ) -> None:
        self.table = table
        self.is_value = cache(
            lambda cell: bool(cell) and (number_in(cell) is not None or is_value(cell))
        )
        self._parts = lru_cache(4096)(self._split if split else lambda cell: (cell,))
        self._is_table = self._has_columns()
        lines = list(islice(self._lines(), MOST_LINES + 1))
        if len(lines) > MOST_LINES:
            raise ValueError(
                f"{table.name} has more than the limit of {MOST_LINES:,} different rows. "
                "Save just the columns that you need."
            )
        self.lines = self._lined_up(lines)
        self.width = max(len(line.cells) for line in self.lines)
        self.start = self._first_with_data()
        self.headings = self._headings() if self.lines is lines else ()

    def heading(self, column: int) -> str:
        return self.headings[column] if column < len(self.headings) else ""

    def values(self, line: Line) -> list[int]:
        """The places of a line's values."""
        return [place for place, cell in enumerate(line.cells) if self.is_value(cell)]

    def label(self, line: Line) -> str:
        """A line's first words."""
        return next((cell for cell in line.cells if cell and not self.is_value(cell)), "")

    @cached_property
    def summaries(self) -> frozenset[int]:
        """The lines that are called a total or an average, and any repeat of the headings."""
        found = set()
        for row, line in enumerate(self.lines[self.start :], self.start):
            label = self.label(line)
            if label and (line.cells == self.headings or _is_summary(label)):
                if (values := self.values(line)) and values[0] < line.cells.index(label) < values[
                    -1
                ]:
                    continue  # a total that stands beside the data
                found.add(row)
                if line.cells == (label,) != self.headings:
                    found.add(row + 1)  # its number is underneath
        return frozenset(found)

    def named(self, columns: Sequence[int]) -> str:
        """As in: columns "Name" and 3."""
        return f"{plural('column', len(columns))} {listed(map(self.name, columns), most=8)}"

    def name(self, column: int) -> str:
        return quoted(self.heading(column)) if self.heading(column) else str(column + 1)

    def fault(self, line: Line, problem: str) -> ValueError:
        return ValueError(f"{self.table.where(Row(line.number, line.cells))}: {problem}")

    def _split(self, cell: str) -> Cells:
        """Part "Ana and Ben: 9 11" into the words and each value."""
        if " " not in cell and not re.search(r"[:=;]", cell):
            return (cell,)
        if cell[0].isalpha() and not cell[-1].isdigit() and isinstance(face_named(cell), int):
            return (cell,)  # as in "Number of sixes"
        name, _, rest = cell.partition(": ")
        if rest and not re.search(r"\d", name) and not self.is_value(name):  # as in "Ana H: T"
            after = self._split(rest)
            return (name, *after) if any(map(self.is_value, after)) else (cell,)
        spaced = re.sub(r"(?<!\d):|:(?!\d)|[=;]|(?<=\d)[.)](?= |$)", " ", cell).replace(" %", "%")
        words = [w for w in _WORD.findall(spaced) if w not in _JOINING and not self._is_dash(w)]
        values = sum(map(self.is_value, words))
        if not values or (values == 1 and len(words) > 1 and not self.is_value(words[-1])):
            return (cell,)
        parts: list[str] = []
        for is_value, run in groupby(words, self.is_value):
            together = list(run)
            parts += together if is_value else [" ".join(together)]
        return tuple(parts)

    def _is_dash(self, word: str) -> bool:
        return word in ("-", "–") and not self.is_value(word)

    def _has_columns(self) -> bool:
        """Whether the cells are as they were meant: from a spreadsheet, or under headings."""
        top = [row.cells for row in islice(self.table.rows, TOP)]
        widest = max(top, key=len)
        numbers = [cell for cell in widest if number_in(cell) is not None]
        is_headed = numbers == [str(n + 1) for n in range(len(numbers))]
        is_headed = is_headed and all(len(self._parts(cell)) == 1 for cell in widest)
        return len(widest) > 1 and (self.table.separator in (None, "\t") or is_headed)

    def _lines(self) -> Iterator[Line]:
        first = self.table.rows[0].number
        for (number, cells), times in self.table.rows.grouped():
            if self._is_table and len(cells) > 1:
                yield Line(number, cells, times)
                continue
            parts = tuple(part for cell in cells for part in self._parts(cell))
            if number == first and len(cells) == 1 and self._is_title(parts):
                parts = cells
            pairs = list(zip(parts[::2], parts[1::2], strict=False))
            if len(parts) == 2 * len(pairs) > 2 and self._are_pairs(pairs, cells):
                yield from (Line(number, pair, times) for pair in pairs)
            else:
                yield Line(number, parts, times)

    def _is_title(self, parts: Cells) -> bool:
        """Words and then one number, which is a year or stands above a table."""
        is_labelled = len(parts) == 2 and not self.is_value(parts[0])
        return is_labelled and (self._is_table or bool(re.fullmatch(r"20\d\d", parts[1])))

    def _are_pairs(self, pairs: list[tuple[str, str]], cells: Cells) -> bool:
        """Counts along one line, as in "1: 8, 2: 11" or "3 heads 2 tails"."""
        if not all(self.is_value(one) and self.is_value(two) for one, two in pairs):
            return False
        kinds = Counter(tuple(isinstance(face_of(cell), int) for cell in pair) for pair in pairs)
        is_marked = sum(cell.count(":") + cell.count("=") for cell in cells) == len(pairs)
        return is_marked or (set(kinds) in ({(True, False)}, {(False, True)}) and " " in cells[0])

    def _lined_up(self, lines: list[Line]) -> list[Line]:
        """If some typed lines start with names, give the names a column of their own."""

        def start(line: Line) -> int | None:
            return next((p for p, cell in enumerate(line.cells) if self.is_value(cell)), None)

        if self._is_table:
            return lines
        starts = list(map(start, lines))
        usual = {
            at for line, at in zip(lines, starts, strict=True) if not _is_summary(line.cells[0])
        }
        if len(usual - {None}) < 2 or not all(all(line.cells) for line in lines):
            return lines
        return [
            line._replace(cells=(", ".join(line.cells[: at or 0]), *line.cells[at or 0 :]))
            for line, at in zip(lines, starts, strict=True)
        ]

    def _headings(self) -> Cells:
        """The widest line above the data, unless it is too short to head its columns."""
        above = [line.cells for line in self.lines[: self.start]]
        worded = [cells for cells in above if any(map(str.isalpha, "".join(cells)))]
        cells = max(reversed(worded), key=len, default=())
        below = sum(len(self.values(line)) for line in self.lines[self.start : self.start + 1])
        if len(cells) == 1 and len(words := cells[0].split()) == below:
            cells = tuple(words) if all(says(word, HEADING) for word in words) else cells
        return cells if below < 2 * len(cells) else ()

    def _first_with_data(self) -> int:
        """Titles and headings come first."""
        top = self.lines[:TOP]
        start = next((row for row, line in enumerate(top) if self._has_data(line)), len(top))
        for row, line in enumerate(top[:4]):
            # A title may have a number in it, if known headings follow.
            if len(self.values(line)) > bool(self.label(line)):
                break
            is_new = line.cells not in (above.cells for above in top[:row])
            if (
                row > start
                and is_new
                and not self._has_data(line)
                and says(" ".join(line.cells), HEADING)
            ):
                return row + 1
        while 1 < start < len(top) and self._is_record(
            top[start - 1], top[: start - 1], top[start]
        ):
            start -= 1
        if len(top) > start + 1:  # faces, as in "Red, White", may head columns of numbers
            faces, below = top[start], top[start + 1]
            has_number = any(number_in(cell) is not None for cell in faces.cells)
            under = [number_in(below.cell(place)) for place in self.values(faces)]
            return start + (not has_number and any(n is not None for n in under))
        return start

    def _is_record(self, line: Line, above: list[Line], below: Line) -> bool:
        """Whether a line with no value starts the data, its value being blank or mistyped."""
        is_headed = any(len(n.cells) >= len(below.cells) > 1 and all(n.cells) for n in above)
        text = " ".join(line.cells)
        return is_headed and line.cells[0][:1].isalnum() and not says(text, f"{HEADING}|{PERSON}")

    def _has_data(self, line: Line) -> bool:
        return bool(self.values(line)) or any(map(is_missing, line.cells))


def holds_data(table: Table) -> bool:
    """Tell a sheet of data from a sheet of notes, which has few numbers and no repeats."""
    cells = [cell.lower() for row in table.rows[:100] for cell in row.cells[:100] if cell]
    return (
        sum(number_in(cell) is not None for cell in cells) > 1 or len(cells) > len(set(cells)) + 1
    )


def _is_summary(label: str) -> bool:
    return bool(re.search("tot|aver|me[ad]|quart|summe|gesamt", label, re.I)) and says(
        label, SUMMARY
    )
