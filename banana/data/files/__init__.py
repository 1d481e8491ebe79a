"""The one reader of users' tables: CSV, TSV, plain text and xlsx, however they were saved."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path

from banana.data.files.cells import fold, tidy, tidy_lines
from banana.data.files.delimited import read_delimited
from banana.data.files.rows import Row, Rows
from banana.data.files.table import Table
from banana.text.english import quoted
from banana.text.numerals import number_readings

__all__ = [
    "MOST_BYTES",
    "Row",
    "Rows",
    "Source",
    "Table",
    "choose_sheets",
    "fold",
    "number_readings",
    "quoted",
    "read_sheets",
    "read_table",
]

Source = str | os.PathLike[str] | bytes | bytearray | memoryview

MOST_BYTES = 50_000_000

_NOT_TABLES = {
    b"\xd0\xcf\x11\xe0": "an old .xls workbook, or one locked with a password",
    b"%PDF-": "a PDF",
    b"{\\rtf": "rich text",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"<!DOCTYPE": "a web page",
    b"<!doctype": "a web page",
    b"<html": "a web page",
    b"<?xml": "an XML document",
}


def read_sheets(
    source: Source, name: str | None = None, *, keep_lines: bool = False
) -> list[Table]:
    """Every sheet that holds something. A text file has one. `name` is for messages.

    A line break inside a cell becomes a space, unless `keep_lines` is true.
    """
    clean = tidy_lines if keep_lines else tidy
    if isinstance(source, bytes | bytearray | memoryview):
        name = name or "The file"
        _check_size(name, len(source))
        data = bytes(source)
    elif isinstance(source, str | os.PathLike):
        path = Path(source).expanduser()
        name = name or path.name
        data = _load(path, name)
    else:
        raise TypeError(f'Give the name of a file, such as "rolls.csv", not {source!r:.40}.')

    for start, kind in _NOT_TABLES.items():
        if data.startswith(start):
            raise ValueError(f"{name} is {kind}. Save the table as .xlsx or CSV, and try again.")
    if data.startswith(b"PK\x03\x04"):
        from banana.data.files.workbook import read_workbook

        sheets = read_workbook(data, name, clean)
    else:
        sheets = [read_delimited(data, name, clean)]
    filled = [sheet for sheet in sheets if sheet.rows]
    if not filled:
        raise ValueError(f"{name} is empty. Put your data in it, save it, and try again.")
    return filled


def read_table(
    source: Source,
    name: str | None = None,
    *,
    sheet: str | None = None,
    wanted: Callable[[Table], object] = bool,
) -> Table:
    """The table in a file, given as a path or as uploaded bytes.

    Of several sheets, take the one called `sheet`, or else the only one that `wanted` accepts.
    If it accepts none, take the longest, so that the caller can say what is wrong with it.

    >>> table = read_table(b"Face;Count\\r\\n\\r\\n1; 12\\r\\n")
    >>> table.rows
    [Row(number=1, cells=('Face', 'Count')), Row(number=3, cells=('1', '12'))]
    >>> table.with_changes({(3, 1): 13})
    b'Face;Count\\r\\n\\r\\n1;13\\r\\n'
    """
    sheets = read_sheets(source, name)
    return choose_sheets(sheets, [] if sheet is None else [sheet], wanted)[0]


def choose_sheets(
    sheets: list[Table],
    names: Sequence[str] | None,
    wanted: Callable[[Table], object],
    advice: str = "Say which sheet to read, or save that one as CSV.",
) -> list[Table]:
    """The sheets with these names. With no names, the one that is wanted; with None, every one."""
    first = sheets[0]
    if first.sheet is None:
        return sheets
    if names:
        return list({table.sheet: table for table in (_named(sheets, n) for n in names)}.values())
    likely = [table for table in sheets if wanted(table)] if len(sheets) > 1 else sheets
    if len(likely) > 1 and names is not None:
        raise ValueError(f"{first.name} has data on several sheets: {_names(likely)}. {advice}")
    return likely or [max(sheets, key=lambda table: len(table.rows))]


def _named(sheets: list[Table], name: str) -> Table:
    chosen = [table for table in sheets if fold(table.sheet or "") == fold(str(name))]
    if not chosen:
        raise ValueError(
            f"{sheets[0].name} has no sheet with data called {quoted(str(name))}. "
            f"Choose from {_names(sheets)}."
        )
    return next((table for table in chosen if table.sheet == name), chosen[0])


def _names(sheets: list[Table]) -> str:
    return ", ".join(quoted(table.sheet or "") for table in sheets)


def _load(path: Path, name: str) -> bytes:
    try:
        if path.is_dir():
            raise ValueError(f"{name} is a folder. Give the name of the file inside it.")
        _check_size(name, path.stat().st_size)
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except FileNotFoundError:
        raise ValueError(
            f"There is no file called {path}. Check its spelling, and which folder it is in."
        ) from None
    except OSError as error:
        raise ValueError(
            f"{name} cannot be opened ({error.strerror}). If it is open elsewhere, close it."
        ) from None
    _check_size(name, len(data))
    return data


def _check_size(name: str, size: int) -> None:
    if size > MOST_BYTES:
        raise ValueError(
            f"{name} is bigger than the limit of {MOST_BYTES // 1_000_000} MB for a table. "
            "Save just the rows and columns that you need."
        )
