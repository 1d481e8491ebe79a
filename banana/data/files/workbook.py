"""xlsx workbooks, through openpyxl. Each cell becomes the text that a CSV of it would hold."""

import io
import re
import warnings
import zipfile
from collections.abc import Callable, Iterator
from functools import partial
from itertools import repeat
from typing import Any

from banana.data.files.rows import Rows
from banana.data.files.table import Changes, Table

Tidy = Callable[[str], str]

MOST_UNPACKED_BYTES = 250_000_000

_FORMULA_WITHOUT_VALUE = re.compile(rb"</(?:\w+:)?f>\s*(?:<v ?/>|<v></v>)?\s*</(?:\w+:)?c>")
_LITERAL_IN_FORMAT = re.compile(r'"[^"]*"|\\.')


def read_workbook(data: bytes, name: str, tidy: Tidy) -> list[Table]:
    try:
        import openpyxl  # noqa: F401
    except ImportError:
        raise ValueError(f"Workbooks cannot be opened here. Save {name} as CSV instead.") from None
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        raise _damaged(name) from None
    if not any(part.startswith("xl/") and part.endswith(".xml") for part in archive.namelist()):
        raise ValueError(
            f"{name} is not an .xlsx workbook. From Numbers or LibreOffice, export the table as "
            ".xlsx or CSV. If it is a zip, unpack it first."
        )
    if sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED_BYTES:
        raise ValueError(
            f"{name} unpacks to more than the limit of {MOST_UNPACKED_BYTES // 1_000_000} MB. "
            "Save just the rows and columns that you need, as CSV."
        )
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # openpyxl warns about styles, which we do not use
            return list(_sheets(data, name, tidy, _has_unworked_formulas(archive)))
    except Exception as error:  # a damaged workbook can fail anywhere in zip, XML or openpyxl
        raise _damaged(name) from error


def _damaged(name: str) -> ValueError:
    return ValueError(f"{name} is damaged or cut off. Download or save it again.")


def _has_unworked_formulas(archive: zipfile.ZipFile) -> bool:
    sheets = (part for part in archive.namelist() if part.startswith("xl/worksheets/"))
    return any(_FORMULA_WITHOUT_VALUE.search(archive.read(part)) for part in sheets)


def _sheets(data: bytes, name: str, tidy: Tidy, unworked: bool) -> Iterator[Table]:
    from openpyxl import load_workbook

    values = load_workbook(io.BytesIO(data), read_only=True, data_only=True)
    # A formula that no spreadsheet has worked out must not pass for an empty cell.
    formulas = load_workbook(io.BytesIO(data), read_only=True) if unworked else None
    for sheet in values.worksheets:
        if sheet.sheet_state != "visible":
            continue
        rows = Rows(_rows(sheet, formulas[sheet.title] if formulas else None, tidy))
        if not (rows and "exported from Numbers" in " ".join(rows[0].cells)):
            yield Table(name, rows, partial(_changed, data, sheet.title), sheet.title)


def _rows(sheet: Any, formulas: Any, tidy: Tidy) -> Iterator[tuple[int, list[str]]]:
    typed_rows = _cells(formulas) if formulas else repeat(())
    for number, (row, typed) in enumerate(zip(_cells(sheet), typed_rows, strict=False), 1):
        cells = [_text(cell, tidy) for cell in row]
        for column, cell in enumerate(typed):
            if cell.data_type == "f" and not cells[column] and row[column].data_type == "n":
                cells[column] = _text(cell, tidy)
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            yield number, cells


def _cells(sheet: Any) -> Any:
    sheet.reset_dimensions()  # some programs store a wrong size, which would cut the table short
    return sheet.iter_rows()


def _text(cell: Any, tidy: Tidy) -> str:
    value = cell.value
    if value is None:
        return ""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        style = cell.number_format
        if "%" in style and "%" in _LITERAL_IN_FORMAT.sub("", style):
            return f"{value * 100:.12g}%"
        text = str(value) if isinstance(value, int) else f"{value:.15g}"
        # A stored 1.234 is certainly not 1,234: a fourth decimal keeps it from looking so.
        return text + "0" if text[-4:-3] == "." else text
    return tidy(str(value))


def _changed(data: bytes, title: str, changes: Changes) -> bytes:
    from openpyxl import load_workbook

    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        book = load_workbook(io.BytesIO(data), rich_text=True)
    for (number, column), value in changes.items():
        cell = book[title].cell(number, column + 1)
        cell.value = None if value == "" else value
        if cell.data_type == "f":
            cell.data_type = "s"  # text that starts with = is still text
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()
