"""The cells that are asked for in words: by `column=` and `counts=`, or a saved `read_as=`."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from banana.data.choosing import (
    Picks,
    block,
    without_total,
)
from banana.data.files import fold
from banana.data.roll_shapes import (
    COLUMNS,
    across,
    down,
    in_a_list,
    in_columns,
)
from banana.data.sheet import Sheet
from banana.data.words import (
    COUNT,
    Face,
    says,
)
from banana.text.english import listed, quoted

Choice = str | int


def chosen(
    known: set[Face], sheet: Sheet, column: Choice | Sequence[Choice] | None, counts: Choice | None
) -> Picks:
    """The picks that `read_tally`'s arguments ask for."""
    by_person = across(known, sheet)
    if counts is not None and column is None and not by_person.misfit:
        if counts == "all" or len(sheet.lines) == len(by_person.skipped) + 1:
            return by_person
        named = {r for r, n in enumerate(sheet.lines) if fold(sheet.label(n)) == fold(str(counts))}
        if named:
            return replace(by_person, skipped=frozenset(range(len(sheet.lines))) - named)
    if counts is not None:
        side = find(sheet, column) if isinstance(column, str | int) else None
        wanted = None if counts == "all" else find(sheet, counts)
        picks = down(known, sheet, side)
        if wanted == picks.label_column:
            picks = down(known, sheet, int(not wanted))
        return replace(
            picks, columns=picks.columns if wanted is None else frozenset([wanted]), doubt=""
        )
    if column == "all":
        picks = in_columns(known, sheet)
        return replace(in_a_list(known, sheet) if picks.misfit else picks, doubt="")
    several = [column] if isinstance(column, str | int) else column or []
    columns = frozenset(find(sheet, choice) for choice in several)
    by_face = down(known, sheet)
    is_beside = {by_face.label_column} == columns and not (by_face.misfit or by_face.doubt)
    if is_beside and any(says(sheet.heading(place), COUNT) for place in by_face.columns):
        return by_face
    return without_total(sheet, replace(block(sheet, COLUMNS), columns=columns))


def named(known: set[Face], sheet: Sheet, read_as: str) -> Picks:
    """The picks for words such as: Counts in column "Ana", faces in column 1."""
    what, _, side = read_as.partition(", faces in ")
    names, are_counts = list(columns_named(what)), what.startswith("Counts")
    is_unheaded = side.endswith('"Face"') and "Face" not in sheet.lines[0].cells + sheet.headings
    if are_counts and (is_unheaded or not side):
        return chosen(known, sheet, None, "all")
    if re.match(r"\w+ in line", what):
        picks = across(known, sheet)
        rows = {_row_named(sheet, picks, name) for name in names}
        picks = replace(picks, skipped=frozenset(range(len(sheet.lines))) - rows)
        if not are_counts:
            return replace(picks, shape=COLUMNS, label_row=None)
        return replace(picks, label_row=_row_named(sheet, picks, next(columns_named(side), 1)))
    if not are_counts:
        columns = frozenset(find(sheet, name) for name in names)
        return without_total(sheet, replace(block(sheet, COLUMNS), columns=columns))
    picks = down(known, sheet, find(sheet, next(columns_named(side), "")))
    return replace(picks, columns=frozenset(find(sheet, name) for name in names))


def _row_named(sheet: Sheet, picks: Picks, name: Choice) -> int:
    """A line goes by its first word, its row, or its place in the table."""
    if isinstance(name, int):
        return min((picks.label_row or 0) + name, len(sheet.lines)) - 1
    for row, line in enumerate(sheet.lines):
        if name in (sheet.label(line), f"Line {line.number}"):
            return row
    raise ValueError(f"{sheet.table.name} has no line called {quoted(name)}.")


def find(sheet: Sheet, choice: Choice) -> int:
    """The column with this heading, letter or number."""
    if isinstance(choice, bool) or not isinstance(choice, str | int):
        raise TypeError(f"Choose a column by its heading or its number, not {choice!r:.40}.")
    text, columns = str(choice), range(sheet.width)
    found = [c for c in columns if isinstance(choice, str) and fold(sheet.heading(c)) == fold(text)]
    number = str(ord(text.upper()) - ord("A") + 1) if re.fullmatch("[A-Za-z]", text) else text
    found = found or [c for c in columns if str(c + 1) == number]
    if len(found) != 1:
        raise ValueError(
            f"{sheet.table.name} has {'several columns' if found else 'no column'} called "
            f"{quoted(text)}. Choose from {listed(map(sheet.name, found or columns), 'or')}."
        )
    return found[0]


def columns_named(text: str) -> Iterator[Choice]:
    """The columns in words such as: columns "Red" and 3."""
    for heading, number in re.findall(r'"([^"]*)"|(\d+)', text):
        yield heading or int(number)
