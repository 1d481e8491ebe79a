"""A teacher's questions in a spreadsheet, a row each, with no Python in it."""

import io
import zipfile
from collections.abc import Callable, Iterator
from typing import TypeVar

from banana.data.files import Table, read_sheets
from banana.exercises.catalogue import course
from banana.exercises.model import Definition
from banana.exercises.sheet.cells import Cells, Fault, header_of, read_headings
from banana.exercises.sheet.row import define
from banana.text.english import quoted, some

MOST_QUESTIONS = 500
_MOST_FAULTS = 10

Made = TypeVar("Made", bound=Definition)


def read_sheet(data: bytes, name: str, make: Callable[..., Made]) -> tuple[list[Made], list[str]]:
    """The exercises, and notes on how they were read. A ValueError has a line for each fault."""
    tables = read_sheets(data, name, keep_lines=True)
    notes = [*tables[0].notes, *_pasted_pictures(data, name)]
    rows = [row for table in [*filter(header_of, tables)] or tables for row in _rows(table, notes)]
    if len(rows) > MOST_QUESTIONS:
        raise ValueError(f"{name} is over the limit of {MOST_QUESTIONS} questions. Split it up.")
    taken = {exercise.id: "the course" for exercise in course()}
    made, faults = [], []
    for cells in rows:
        try:
            if (id := cells["id"]) in taken:
                raise cells.fault("id", f"{quoted(id)} is already in {taken[id]}. Choose another.")
            made.append(define(cells, make))
            taken[id] = cells.table.where(cells.row)
        except Fault as fault:
            faults.append(str(fault))
    if more := faults[_MOST_FAULTS:]:
        faults[_MOST_FAULTS:] = [f"And {some(len(more), 'more row')} to mend."]
    if faults:
        raise ValueError("\n".join(faults))
    if not made:
        raise ValueError(f"{name} has no questions. Write one in each row below the headings.")
    return made, notes


def _rows(table: Table, notes: list[str]) -> Iterator[Cells]:
    header, places, unused = read_headings(table)
    notes += unused
    for row in table.rows:
        if row.number <= header.number or row.cells == header.cells:
            continue
        if sum(map(bool, row.cells)) == 1 and not row.cell(places["question"]):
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
