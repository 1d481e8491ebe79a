"""A teacher's questions in a spreadsheet, a row each, with no Python in it."""

import csv
import io
import re
import zipfile
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

from banana.data.files import Table, read_sheets
from banana.exercises.catalogue import course
from banana.exercises.linked import link, refuse_unanswerable
from banana.exercises.model import Definition
from banana.exercises.sheet.cells import Cells, Fault, header_of, read_headings
from banana.exercises.sheet.row import Part, define
from banana.text.english import quoted, some

MOST_QUESTIONS = 500
_MOST_FAULTS = 10

Made = TypeVar("Made", bound=Definition)


def read_sheet(data: bytes, name: str, make: Callable[..., Made]) -> tuple[list[Made], list[str]]:
    """The exercises, and notes on how they were read. A ValueError has a line for each fault."""
    tables = read_sheets(data, name, keep_lines=True)
    notes = [*tables[0].notes, *_pasted_pictures(data, name)]
    rows = _rows(tables, notes)
    if len(rows) > MOST_QUESTIONS:
        raise ValueError(f"{name} is over the limit of {MOST_QUESTIONS} questions. Split it up.")
    taken = {exercise.id: "the course" for exercise in course()}
    parts: list[Part] = []
    faults = []
    for cells in rows:
        try:
            _refuse_taken(cells, [cells["id"]], taken)
            found = define(cells, make, parts)
            ids = [cells["id"], *(part.exercise.id for part in found)]
            _refuse_taken(cells, ids, taken)
            taken |= dict.fromkeys(ids, cells.table.where(cells.row))
            parts += found
        except Fault as fault:
            faults.append(str(fault))
    if more := faults[_MOST_FAULTS:]:
        faults[_MOST_FAULTS:] = [f"And {some(len(more), 'more row')} to mend."]
    if faults:
        raise ValueError("\n".join(faults))
    if not parts:
        raise ValueError(f"{name} has no questions. Write one in each row below the headings.")
    sizes = Counter(part.question for part in parts)
    made = (replace(p.exercise, part_of=p.question * (sizes[p.question] > 1)) for p in parts)
    return link(made), notes


def _refuse_taken(cells: Cells, ids: list[str], taken: dict[str, str]) -> None:
    for id in ids:
        if id in taken:
            raise cells.fault("id", f"{quoted(id)} is already in {taken[id]}. Choose another.")


def read_row(cells: Mapping[str, str]) -> tuple[list[Definition], list[str]]:
    """As `read_sheet`, for a form's boxes. A fault names the box, since there are no rows."""

    def by_heading(message: str) -> str:
        return re.sub(r"form\.csv, row \d+, column \w* ?\((\w+)\)", lambda m: m[1].title(), message)

    try:
        parts, notes = read_sheet(with_row(cells), "form.csv", Definition)
    except ValueError as fault:
        raise ValueError(by_heading(str(fault))) from None
    refuse_unanswerable(parts)
    return parts, [*map(by_heading, notes)]


def with_row(cells: Mapping[str, str], data: bytes = b"", name: str = "") -> bytes:
    """A CSV file of the questions in a sheet, if one is given, and then this one."""
    if name.lower().endswith(".py"):
        raise ValueError(f"A question cannot be added to {name}, which is Python. Remove it first.")
    earlier = _rows(read_sheets(data, name, keep_lines=True), []) if data else []
    rows = [*({heading: row[heading] for heading in row.places} for row in earlier), cells]
    separator = ";" if any(row.table.separator == ";" for row in earlier) else ","
    headings = list(dict.fromkeys(heading for row in rows for heading in row))
    writer = csv.DictWriter(text := io.StringIO(), headings, delimiter=separator)
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue().encode("utf-8-sig")


def _rows(tables: Sequence[Table], notes: list[str]) -> list[Cells]:
    return [row for table in [*filter(header_of, tables)] or tables for row in _of(table, notes)]


def _of(table: Table, notes: list[str]) -> Iterator[Cells]:
    header, places, unused = read_headings(table)
    notes += unused
    for row in table.rows:
        if row.number <= header.number or row.cells == header.cells:
            continue
        told = (row.cell(places[each]) for each in ("question", "situation") if each in places)
        if sum(map(bool, row.cells)) == 1 and not any(told):
            notes.append(f"{table.where(row)} holds only {quoted(row.cells[-1])}, so is left out.")
        else:
            yield Cells(table, header, places, row, notes)


def _pasted_pictures(data: bytes, name: str) -> Iterator[str]:
    parts = zipfile.ZipFile(io.BytesIO(data)).namelist() if data.startswith(b"PK\x03\x04") else []
    if any(part.startswith("xl/media/") for part in parts):
        yield (
            f"Pictures pasted into {name} are not used. Save each as a file, and put the file's "
            'name in a column headed "picture".'
        )
