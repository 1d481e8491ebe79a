"""Small xlsx files for tests."""

import io

import openpyxl


def workbook(sheets):
    """The bytes of a workbook from {title: rows}. A cell may be (value, number format)."""
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for number, row in enumerate(rows, 1):
            for column, value in enumerate(row, 1):
                value, style = value if isinstance(value, tuple) else (value, "General")
                sheet.cell(number, column, value).number_format = style
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()
