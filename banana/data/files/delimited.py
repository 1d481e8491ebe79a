"""CSV, TSV and plain text: finding the separator, reading the rows and changing cells in place."""

import csv
import io
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import chain, islice
from typing import Any

from banana.data.files.rows import Rows
from banana.data.files.table import Changes, Table
from banana.text.decoding import decode

# In order of trust: commas also turn up inside names and numbers.
_SEPARATORS = "\t;|,"
_SEPARATOR_LINE = re.compile(r'"?sep=([^\r\n"])"?[,;\t]*(?:\r|\n|$)', re.I)
_CODE_FENCE = re.compile(r"```\w*")
_CONTROL_CODE = re.compile(r"[\x01-\x08\x0e-\x19]")
_SAVE_AGAIN = "Save your data as .xlsx or CSV UTF-8, and try again."
_END = "\x01end"
_LINE_END = re.compile(r"\r\n?|\n|$")
_LONGEST_LINE = 200_000  # characters: wider than any spreadsheet


def read_delimited(data: bytes, name: str, tidy: Callable[[str], str]) -> Table:
    try:
        decoded = text, encoding = decode(data, "strict")
    except UnicodeDecodeError:
        raise ValueError(f"{name} is damaged, or is not a table. {_SAVE_AGAIN}") from None
    if len(_CONTROL_CODE.findall(text, 0, 2000)) > 4:
        raise ValueError(f"{name} is not a table. {_SAVE_AGAIN}")

    declared = _SEPARATOR_LINE.match(text)
    separator = declared[1] if declared else _find_separator(text)
    is_plain = not (declared or '"' in text or "```" in text)
    rows = _plain_rows(text, separator, tidy) if is_plain else None
    if rows is None:
        rows = Rows(_rows(text, separator, name, tidy, skip_first=bool(declared)))

    def rewrite(changes: Changes) -> bytes:
        return _changed(text, separator, name, changes).encode(encoding, errors="replace")

    return Table(name, rows, rewrite, None, separator, encoding, decoded.notes(name, "CSV UTF-8"))


def _plain_rows(text: str, separator: str, tidy: Callable[[str], str]) -> Rows | None:
    """With no quote marks, equal lines give equal rows, so each is worked out once."""
    rows, number, tidied = Rows(), 1, lru_cache(maxsize=4096)(tidy)
    for stretch in _stretches(text):
        lines = stretch.replace("\r\n", "\n").replace("\r", "\n").removesuffix("\n").split("\n")
        different = set(lines)
        if max(map(len, different)) > _LONGEST_LINE:
            return None
        row = {
            line: "\t".join(map(tidied, line.split(separator))).rstrip("\t") for line in different
        }
        rows.add(number, list(map(row.__getitem__, lines)))
        number += len(lines)
    return rows


def _rows(
    text: str, separator: str, name: str, tidy: Callable[[str], str], skip_first: bool
) -> Iterator[tuple[int, list[str]]]:
    """A line too long to be a table's is a list, and comes as several rows with one number."""
    wrapped = 0

    def pieces() -> Iterator[str]:
        nonlocal wrapped
        for line in _lines(text):
            if len(line) > _LONGEST_LINE and '"' not in line:
                between = separator if separator in line else " "
                start = 0
                while 0 < (end := line.find(between, start + 4000)) < len(line) - 4000:
                    yield line[start:end]
                    start, wrapped = end + 1, wrapped + 1
                line = line[start:]
            yield line

    tidied = lru_cache(maxsize=4096)(tidy)
    for number, (record, _) in enumerate(_records(pieces(), separator, name), 1):
        cells = list(map(tidied, record))
        while cells and not cells[-1]:
            cells.pop()
        if cells and not (skip_first and number == 1) and not _CODE_FENCE.fullmatch(cells[0]):
            yield number - wrapped, cells


def _lines(text: str) -> Iterator[str]:
    for stretch in _stretches(text):
        yield from io.StringIO(stretch, newline="")


def _stretches(text: str) -> Iterator[str]:
    """Whole lines, a few thousand at a time, so that memory stays small."""
    start = 0
    while start < len(text) and (end := _LINE_END.search(text, start + 100_000)):
        yield text[start : end.end()]
        start = end.end()


def _reader(lines: Iterable[str], separator: str) -> Any:
    # Thousands of rolls along a line are one cell, and the module's only limit is a global one.
    csv.field_size_limit(max(csv.field_size_limit(), 2**30))
    return csv.reader(lines, delimiter=separator, skipinitialspace=True)


def _records(lines: Iterable[str], separator: str, name: str) -> Iterator[tuple[list[str], int]]:
    """Each record, with how many lines have been used so far."""
    # A quotation mark that is never closed swallows the rest of the file, and this extra line.
    reader = _reader(chain(lines, [_END]), separator)
    for number, record in enumerate(reader, 1):
        if record == [_END]:
            return
        if record and record[-1].endswith(_END):
            raise ValueError(
                f'{name}, row {number}: a quotation mark (") is opened and never closed. '
                "Remove it, or add the closing one."
            )
        yield record, reader.line_num


def _find_separator(text: str) -> str:
    sample = list(islice((line for line in _lines(text[:200_000]) if line.strip()), 200))

    def fit(separator: str) -> tuple[float, float]:
        # A stray tab before or after a line divides nothing.
        lines = (line.lstrip("\t") if line.count("\t") == 1 else line for line in sample)
        records = list(_reader(lines, separator))
        widths = Counter(len(cells) for cells in records if "".join(cells[1:]).strip())
        total = len(records) or 1
        return widths.total() / total, max(widths.values(), default=0) / total

    best = max(_SEPARATORS, key=fit)
    if not fit(best)[0]:
        return max(",;\t", key=text[:2000].count)
    # One column saved with decimal commas has no separator to show for it: 3,0 is then a 3.
    whole = all(re.fullmatch(r"[^,]*|\s*\d+,0+\s*", line) for line in sample)
    could_be_counts = "," in sample[0] and len(set(sample)) == len(sample)
    return ";" if best == "," and whole and not could_be_counts else best


def _changed(text: str, separator: str, name: str, changes: Changes) -> str:
    by_row: defaultdict[int, dict[int, str | float]] = defaultdict(dict)
    for (number, column), value in changes.items():
        by_row[number][column] = value
    between = re.escape(separator)
    cell = re.compile(rf'{between}((?: *"(?:[^"]|"")*")?[^{between}]*)')
    lines = list(_lines(text))
    pieces, start = [], 0
    for number, (_, end) in enumerate(_records(lines, separator, name), 1):
        record, start = "".join(lines[start:end]), end
        if number in by_row:
            body = record.rstrip("\r\n")
            cells = cell.findall(separator + body)
            all_quoted = all(old.startswith('"') for old in cells)
            for column, value in by_row.pop(number).items():
                cells += [""] * (column + 1 - len(cells))
                quote = all_quoted or cells[column].startswith('"')
                cells[column] = _written(value, separator, quote)
            record = separator.join(cells) + record[len(body) :]
        pieces.append(record)
    if by_row:
        raise ValueError(f"{name} has no row {min(by_row)}.")
    return "".join(pieces)


def _written(value: str | float, separator: str, quote: bool) -> str:
    if not isinstance(value, str):
        value = f"{value:.15g}".replace(".", "," if separator == ";" else ".")
    if quote or any(special in value for special in (separator, '"', "\r", "\n")):
        return '"' + value.replace('"', '""') + '"'
    return value
