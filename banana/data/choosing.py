"""Which cells of a sheet are counted, and the one rule for reading a sheet without asking.

Each kind of data has a few shapes. A shape fits if every number in the sheet is counted, labels
the counts, numbers the rows or is a total. A sheet is read when its fitting shapes agree.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice, pairwise
from typing import Generic, Protocol, Self, TypeVar

from banana.data.files import Table
from banana.data.sheet import Line, Sheet
from banana.data.words import FACE, PERSON, SUMMARY, WORKED_OUT, number_in, says
from banana.text.english import listed, plural, quoted

Value = TypeVar("Value")

_FIRST_FEW = 6


class ChoiceNeeded(ValueError):
    """The sheet can be read in several ways."""


@dataclass(frozen=True)
class Picks:
    """The cells of some columns, but for some rows. Rows are places in a sheet's `lines`.

    `misfit` says why this shape cannot be the one. `doubt` says why it needs a yes if it is.
    """

    shape: str
    columns: frozenset[int]
    skipped: frozenset[int]
    label_row: int | None = None
    label_column: int | None = None
    flipped: frozenset[tuple[int, int]] = frozenset()
    misfit: str = ""
    doubt: str = ""

    def has(self, row: int, column: int) -> bool:
        in_block = column in self.columns and row not in self.skipped
        return in_block != ((row, column) in self.flipped)

    def is_label(self, row: int, column: int) -> bool:
        if row == self.label_row:
            return column in self.columns
        return column == self.label_column and row not in self.skipped

    def pressed(self, row: int | None, column: int | None) -> Self:
        """With a cell, a whole row or a whole column changed over. That answers any doubt."""
        rest = frozenset((r, c) for r, c in self.flipped if r != row and c != column)
        picks = replace(self, misfit="", doubt="")
        if row is not None and column is not None:
            return replace(picks, flipped=self.flipped ^ {(row, column)})
        if row is not None:
            return replace(picks, skipped=self.skipped ^ {row}, flipped=rest)
        return replace(picks, columns=self.columns ^ {column or 0}, flipped=rest)

    def cells(self, sheet: Sheet) -> Iterator[tuple[Line, list[int]]]:
        """Each line that has anything counted, with the places of those cells."""
        changed = {row for row, _ in self.flipped}
        for row, line in enumerate(sheet.lines):
            if row in changed or row not in self.skipped:
                filled = (place for place, cell in enumerate(line.cells) if cell)
                if places := [place for place in filled if self.has(row, place)]:
                    yield line, places


@dataclass(frozen=True)
class Reading(Generic[Value]):
    """`amount` is as in "3 rolls", `first` shows how it starts, and `notes` may need acting on."""

    value: Value
    amount: str
    first: Iterable[object] = ()
    notes: Sequence[str] = ()


class Kind(Protocol[Value]):
    """Rolls, scores or a survey's answers."""

    def sheet(self, table: Table) -> Sheet: ...

    def is_list(self, picks: Picks) -> bool:
        """Whether this shape is a plain list, and not a table."""

    def shapes(self, sheet: Sheet) -> list[Picks]:
        """What each shape would count, whether it fits or not. The simplest is last."""

    def read(self, sheet: Sheet, picks: Picks) -> Reading[Value]:
        """A ValueError names a picked cell that cannot be counted."""

    def named(self, sheet: Sheet, read_as: str) -> Picks:
        """The picks that a saved cell's `read_as` stands for."""

    def pool(self, values: Iterable[Value]) -> Value: ...


def choose(kind: Kind[Value], sheet: Sheet) -> tuple[Picks, Reading[Value] | None, list[Picks]]:
    """The picks to show first, their reading if it is beyond doubt, and the shapes that fit."""
    shapes = kind.shapes(sheet)
    likely = [picks for picks in shapes if not picks.misfit and any(picks.cells(sheet))]
    fits = {}
    for picks in likely:
        try:
            fits[picks] = kind.read(sheet, picks)
        except ValueError:
            continue
    first = (likely or shapes[-1:])[0]
    if first not in fits:  # a slip in the likeliest shape does not make another one right
        return first, None, list(fits)
    reading = fits[first]
    agree = all(other.value == reading.value and not p.doubt for p, other in fits.items())
    return first, reading if agree else None, list(fits)


def block(
    sheet: Sheet, shape: str, label_row: int | None = None, label_column: int | None = None
) -> Picks:
    """Every value under the headings, but for labels and rows that are called totals."""
    start = sheet.start if label_row is None else label_row + 1
    skipped = frozenset(range(start))
    if len(skipped | sheet.summaries) < len(sheet.lines):  # totals alone are the data
        skipped |= sheet.summaries
    body = (line for row, line in enumerate(sheet.lines) if row not in skipped)
    columns = frozenset(place for line in body for place in sheet.values(line)) - {label_column}
    picks = Picks(shape, columns, skipped, label_row, label_column)
    for line in sheet.lines[sheet.start : label_row or 0]:
        if len(sheet.values(line)) > 1 or not sheet.label(line):
            return replace(picks, misfit=f"row {line.number} has numbers above the headings")
    return picks


def column_cells(sheet: Sheet, picks: Picks, column: int) -> list[str]:
    lines = (line for row, line in enumerate(sheet.lines) if row not in picks.skipped)
    return [line.cells[column] for line in lines if line.cell(column)]


def is_numbering(cells: Sequence[str]) -> bool:
    """Whether these go 1, 2, 3 and on, perhaps starting again for each person."""
    numbers = [number_in(cell) for cell in cells[:4000]]
    if len(numbers) < 2 or numbers[0] not in (0, 1) or None in numbers:
        return False
    run = next((n for n, pair in enumerate(pairwise(numbers), 1) if pair[1] == numbers[0]), 4000)
    is_long = len(numbers) <= run or len(numbers) >= 12
    return run > 1 and is_long and all(x == numbers[0] + n % run for n, x in enumerate(numbers))


def without_extras(sheet: Sheet, picks: Picks) -> Picks:
    """Leave out the columns that number the rows, describe a person or are worked out."""
    if len(picks.columns) < 2:
        return picks
    is_headed = picks.label_row is not None
    headings = sheet.lines[picks.label_row or 0].cells if is_headed else sheet.headings
    named = dict(enumerate(headings))
    extras: set[int] = set()
    for column in sorted(picks.columns)[:100]:
        heading = named.get(column, "")
        cells = column_cells(sheet, picks, column)
        may_number = bool(headings) or (column == min(picks.columns) and len(cells) > 2)
        if is_headed and sheet.is_value(heading):
            continue
        if (
            (may_number and is_numbering(cells) and not says(heading, FACE))
            or (says(heading, PERSON) and not all(1 <= (number_in(c) or 0) <= 6 for c in cells))
            or (says(heading, WORKED_OUT))
            or (says(heading, SUMMARY) and len(picks.columns - extras) > 2)
        ):
            extras.add(column)
    return replace(picks, columns=picks.columns - extras or picks.columns)


def without_total(sheet: Sheet, picks: Picks) -> Picks:
    """Leave out a row that is the sum of the others, whatever it is called."""
    if picks.misfit or len(picks.columns) > 100:
        return picks
    sums: Counter[int] = Counter()
    rows: dict[int, dict[int, int]] = {}
    for row, line in enumerate(sheet.lines):
        if row not in picks.skipped:
            numbers = {place: int(number_in(line.cell(place)) or 0) for place in picks.columns}
            for place, number in numbers.items():
                sums[place] += number * line.times
            if any(numbers.values()) and (len(rows) < 200 or row > len(sheet.lines) - 4):
                rows[row] = numbers
    for row, numbers in rows.items() if len(rows) > 2 else ():
        line, size = sheet.lines[row], sum(numbers.values())
        doubt = f"row {line.number} may be a total"
        if all(2 * numbers[place] == sums[place] for place in numbers):
            if len(rows) * len(numbers) > 11 or says(sheet.label(line), "sum"):
                return replace(picks, skipped=picks.skipped | {row})
            if row == max(rows):
                return replace(picks, doubt=doubt)
        elif len(rows) > 4 and size > 0.4 * sums.total():
            return replace(picks, doubt=doubt)
    return picks


def account(sheet: Sheet, picks: Picks, reading: Reading[Value], *, headings: bool = True) -> str:
    """Read 120 rolls from column "Score" of rolls.csv: 6, 1, 1, … Not counted: column "Name".

    Without `headings` it gives only amounts, since a heading or a sheet may bear a pupil's name.
    """
    table = sheet.table
    name = table.name if "." in table.name else table.name.lower()
    source = f"sheet {quoted(table.sheet)} of {name}" if table.sheet else name
    few = [str(item) for item in islice(reading.first, _FIRST_FEW + 1)]
    shown = ": " * bool(few) + ", ".join(few[:_FIRST_FEW]) + (", …" if few[_FIRST_FEW:] else ".")
    if not headings:
        has_labels = (picks.label_row, picks.label_column) != (None, None)
        return f"Read {reading.amount} from {name}{'.' if has_labels else shown}"
    if sheet.headings and picks.label_row is None:
        source = f"{sheet.named(sorted(picks.columns))} of {source}"
    top = sheet.lines[sheet.start : sheet.start + 200]
    filled = {place for line in top for place, cell in enumerate(line.cells) if cell}
    unused = sorted(filled - picks.columns - {picks.label_column})
    rows = [
        line.number
        for row in sorted(picks.skipped - {picks.label_row})
        for line in sheet.lines[row : row + 1]
        if line.cells != sheet.headings
    ]
    left = [sheet.named(unused)] * bool(unused)
    left += [f"{plural('row', len(rows))} {listed(rows, most=8)}"] * bool(rows)
    return f"Read {reading.amount} from {source}{shown}" + (
        f" Not counted: {'; '.join(left)}." * bool(left)
    )
