"""Finding hand-in codes in whatever holds them: a form's table, a page, a document or messages."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from html import unescape
from typing import NamedTuple

from banana.classroom.collect.codes import Code, codes_in
from banana.classroom.collect.uploads import MOST_BYTES, Upload
from banana.data.files import fold, read_sheets
from banana.text.decoding import decode

_DOCUMENTS = ("word/document.xml", "content.xml")
_MARKUP = re.compile(r"</?[a-zA-Z][\w:-]*(?:\s[^<>]*)?/?>|\\r|\\n")  # or JSON's line breaks
_ROW = re.compile(r"</?(?:tr|w:tr|table:table-row)(?:\s[^<>]*)?>", re.IGNORECASE)
_CELL = re.compile(r"<(?:t[dh]|w:tc|table:table-cell)(?:\s[^<>]*)?/?>", re.IGNORECASE)
_SENDER = re.compile(
    r"\b((first|last|full|sur|fore|user)?name|e ?mail|student|pupil|from|nom|nombre)\b"
)
_SOMEONE_ELSE = re.compile(r"teacher|tutor|parent|partner|class|group|school|homework|file|code")
_MOST_WORDS = 5  # in a name, or in the heading above one

Rows = Sequence[Sequence[str]]


class Found(NamedTuple):
    code: Code
    senders: tuple[str, ...] = ()  # the name and e-mail address that stand beside it in a table


def codes_held(file: Upload) -> list[Found]:
    """A file is taken as a table unless that would break a code, as it does one that is wrapped."""
    text = _text(file.data)
    loose = [Found(code) for code in codes_in(_plain(text))]
    if text and not loose:
        return []
    is_a_sheet = not text or "\t" in text or file.path.lower().endswith(".csv")
    in_rows = [each for rows in _tables(file, text) for each in _in_rows(rows, is_a_sheet)]

    def worth(found: list[Found]) -> tuple[int, bool]:
        return sum(not each.code.problem for each in found), len(found) >= len(loose)

    return max(in_rows, loose, key=worth)


def _text(data: bytes) -> str:
    """Empty for a workbook."""
    if not data.startswith(b"PK"):
        return decode(data).text
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            for part in archive.infolist():
                if part.filename in _DOCUMENTS and part.compress_type <= zipfile.ZIP_DEFLATED:
                    return archive.open(part).read(MOST_BYTES).decode(errors="replace")
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError):
        pass
    return ""


def _plain(text: str) -> str:
    return unescape(_MARKUP.sub(" ", text))


def _tables(file: Upload, text: str) -> list[Rows]:
    if _ROW.search(text):
        return [[_CELL.split(row)[1:] or [row] for row in _ROW.split(text)]]
    try:
        return [[row.cells for row in sheet.rows] for sheet in read_sheets(file.data, file.path)]
    except ValueError:
        return []


def _in_rows(rows: Rows, is_a_sheet: bool) -> Iterator[Found]:
    """In a sheet with no headings that we know, any short cell beside a code may be a name."""
    columns: list[int] = []
    has_begun = False
    for row in rows:
        cells = [" ".join(_plain(cell).split()) for cell in row]
        held = {place: codes for place, cell in enumerate(cells) if (codes := [*codes_in(cell)])}
        has_begun = has_begun or bool(held)
        if not has_begun and len(cells) > 1:
            headed = [place for place, cell in enumerate(cells) if _heads_a_sender(cell)]
            columns = max(columns, headed, key=len)
        beside = [
            cell
            for place, cell in enumerate(cells)
            if place not in held
            and (place in columns if columns else is_a_sheet and _is_short(cell))
        ]
        for codes in held.values():
            yield from (Found(code, _senders(beside)) for code in codes)


def _heads_a_sender(cell: str) -> bool:
    heading = fold(cell)
    return bool("@" not in cell and _SENDER.search(heading) and not _SOMEONE_ELSE.search(heading))


def _is_short(cell: str) -> bool:
    return len(cell.split()) <= _MOST_WORDS and ("@" in cell or not re.search(r"\d", cell))


def _senders(cells: Sequence[str]) -> tuple[str, ...]:
    """
    >>> _senders(["ana.diaz@school.example", "Ana", "Diaz"])
    ('Ana Diaz', 'ana diaz')
    """
    name = " ".join(cell for cell in cells if "@" not in cell)
    accounts = (cell.partition("@")[0].replace(".", " ") for cell in cells if "@" in cell)
    tidied = (" ".join(each.replace("/", " ").split())[:80] for each in (name, *accounts))
    return tuple(filter(None, tidied))
