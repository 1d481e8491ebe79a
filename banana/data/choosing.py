"""Which columns hold the rolls, or the faces and their counts."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from banana.data import vocabulary
from banana.data.column import SAMPLE, Column, columns_of
from banana.data.files import fold, quoted
from banana.data.layout import Layout
from banana.data.vocabulary import says

Choice = str | int


class Plan(NamedTuple):
    """Columns of faces, and the columns of counts beside them if there are any."""

    faces: list[int]
    counts: Sequence[int] = ()


class ChoiceNeeded(ValueError):
    """The file can be read in several ways. `plans` has a name and the arguments for each."""

    def __init__(self, cause: str, how: str, plans: dict[str, dict[str, Choice]]) -> None:
        super().__init__(f"{cause} {how}")
        self.cause = cause
        self.plans = plans


def plan(layout: Layout, column: Choice | Sequence[Choice] | None, counts: Choice | None) -> Plan:
    if column is None and counts is None and _is_lines_of_rolls(layout):
        return Plan(list(range(max(len(row.cells) for row in layout.body))))
    columns = columns_of(layout)
    if counts is not None:
        places = [] if counts == "all" else [_find(layout, counts, columns)]
        if isinstance(column, str | int):
            side = _find(layout, column, columns)
        else:
            side = _faces_beside(layout, [c for c in columns if c.place not in places])
        others = [c for c in columns if c.place != side]
        pooled = _count_columns(others) or [c for c in others if c.holds_values and c.rank >= 0]
        return Plan([side], places or [c.place for c in pooled])
    if column == "all":
        return Plan([found.place for found in _roll_columns(columns)])
    if column is None:
        return _guess(layout, columns)
    wanted = [column] if isinstance(column, str | int) else column
    places = list(dict.fromkeys(_find(layout, choice, columns) for choice in wanted))
    beside = [c for c in _count_columns(columns) if c.place not in places]
    return Plan(places, _one_count(layout, beside) if beside and len(places) == 1 else ())


def _is_lines_of_rolls(layout: Layout) -> bool:
    """One line of rolls, or a block of them with no header and no labels down the side."""
    rows = [row.cells for row in layout.body if not vocabulary.is_summary(row)]
    if layout.header or not rows:
        return False
    if len(rows) == 1:
        return True
    sample = [[cell for cell in cells[:50] if cell] for cells in rows[:SAMPLE]]
    first = Column(0, "", [cells[0] for cells in sample])
    cells = [cell for line in sample for cell in line]
    if max(map(len, sample)) < 3 or (first.numbers_the_rows and len(rows) > 3):
        return False
    if not any(map(vocabulary.is_value, cells)):
        return set(first.cells) <= {cell for line in sample for cell in line[1:]}
    return first.holds_values and sum(map(vocabulary.is_value, cells)) > 0.8 * len(cells)


def _find(layout: Layout, choice: Choice, columns: list[Column]) -> int:
    if isinstance(choice, bool) or not isinstance(choice, str | int):
        raise TypeError(f"Choose a column by its heading or its number, not {choice!r:.40}.")
    found = [c for c in columns if c.heading and fold(c.heading) == fold(str(choice))]
    if isinstance(choice, int) or not found:
        letter = isinstance(choice, str) and len(choice) == 1 and choice.isalpha()
        number = str(ord(str(choice).upper()[0]) - ord("A") + 1 if letter else choice)
        found = [c for c in columns if str(c.place + 1) == number]
    if len(found) != 1:
        raise ValueError(
            f"{layout.table.name} has {'several columns' if found else 'no column with data'} "
            f"called {quoted(str(choice))}. Choose from {_labels(layout, found or columns)}."
        )
    return found[0].place


def _guess(layout: Layout, columns: list[Column]) -> Plan:
    if counted := _count_columns(columns):
        others = [column for column in columns if column not in counted]
        # A table of counts may stand beside the longer list of rolls that it sums up.
        level = [c for c in others if c.rank > 0 and len(c.cells) == len(counted[0].cells)]
        return Plan([_faces_beside(layout, level or others)], _one_count(layout, counted))
    _check_for_a_stray_cell(layout, columns)
    useful = [
        c
        for c in columns
        if c is columns[0] or c.rank > 0 or (c.holds_values and (c.rank == 0 or c.says("totals?")))
    ]
    if len(useful) == 2 and (pair := _pair(layout, *useful)):
        return pair
    _check_for_lost_counts(layout, columns)
    found = columns if len(columns) == 1 and columns[0].rank >= 0 else _roll_columns(columns)
    if len(found) == 1 and vocabulary.counted_face(found[0].heading) is not None:
        label = layout.label(found[0].place)
        raise ValueError(
            f"{layout.table.name}: column {label} counts just one face. Add a column for each of "
            f"the other faces, or choose column={label} to tally its numbers as they are."
        )
    if not found:
        raise ValueError(
            f"{layout.table.name} has no column that looks like rolls. Give that column the "
            f"heading Roll, or choose from {_labels(layout, columns)} with column=."
        )
    side = useful[0]
    beside = [c for c in useful[1:] if c.numbers and c.rank == 0]
    listed = side.numbers_the_rows or side.says(vocabulary.FACE) or side.names_faces
    listed = listed and found in ([side], beside)
    if len(beside) > 1 and listed and side.is_distinct and side.rank >= 0 and len(side.cells) <= 20:
        raise _rolls_or_counts(layout, beside)
    stems = {re.sub(r"\d+(st|nd|rd|th)?", "", fold(column.heading)) for column in found}
    numbered = len(found) > 2 and len(stems) == 1 and found[0].says(vocabulary.TRIAL)
    named_lines = len(found) > 3 and not layout.header and not columns[0].holds_values
    if len(found) > 1 and not (numbered or named_lines):
        raise ChoiceNeeded(
            f"{layout.table.name} has several columns that could be the rolls: "
            f"{_labels(layout, found)}.",
            f"Choose one, as in column={layout.label(found[0].place)}, "
            'or count them together with column="all".',
            _plans(layout, found, "column"),
        )
    return Plan([column.place for column in found])


def _check_for_a_stray_cell(layout: Layout, columns: list[Column]) -> None:
    if layout.header or len(columns) != 2 or not columns[0].holds_values:
        return
    first, second = columns
    if second.cells and second.holds_values and len(second.cells) < len(first.cells) / 2:
        row = next(row for row in layout.body if row.cell(second.place))
        raise layout.fault(
            row, "this row has two values, and most have one. Give each roll a row of its own."
        )


def _check_for_lost_counts(layout: Layout, columns: list[Column]) -> None:
    """Each face just once is a table whose counts were never filled in, not a list of rolls."""
    first, *others = columns
    listed = first.numbers_the_rows or first.names_faces or first.says(vocabulary.FACE)
    unread = first.numbers_the_rows and first.rank > 0 and not _roll_columns(others)
    if not (
        listed
        and first.is_distinct
        and (unread or all(c.says(vocabulary.WORKED_OUT) for c in others))
    ):
        return
    headings = layout.header.cells if layout.header else ()
    if others or any(says(heading, vocabulary.COUNT) for heading in headings):
        raise ValueError(
            f"{layout.table.name} lists each face once, with no counts. "
            "Fill in how often each came up, in a column called Count."
        )
    if len(first.cells) > 5 and not first.says(vocabulary.TRIAL):
        layout.notes.append(f"{layout.table.name} has each face once. Are its counts missing?")


def _count_columns(columns: list[Column]) -> list[Column]:
    return [
        column
        for column in columns
        if column.says(vocabulary.COUNT) and not column.says(vocabulary.WORKED_OUT)
        if not all("%" in cell for cell in column.cells)
    ] or _tally_marks(columns)


def _tally_marks(columns: list[Column]) -> list[Column]:
    """Marks are the counts, unless numbers follow them."""
    last = columns[-1]
    named = last.says("tally|tallies|marks") or (len(columns) == 2 and not last.heading)
    return [last] if named and last.cells and all(map(vocabulary.strokes, last.cells)) else []


def _one_count(layout: Layout, counted: list[Column]) -> list[int]:
    if len(counted) > 1:
        raise ChoiceNeeded(
            f"{layout.table.name} has several columns of counts: {_labels(layout, counted)}.",
            f"Choose one, as in counts={layout.label(counted[0].place)}, "
            'or add them up with counts="all".',
            _plans(layout, counted, "counts"),
        )
    return [counted[0].place]


def _faces_beside(layout: Layout, others: list[Column]) -> int:
    if not others:
        raise ValueError(f"{layout.table.name} has counts but no faces. Add a column of faces.")
    return max(others, key=lambda column: (column.rank, column.says(vocabulary.FACE))).place


def _roll_columns(columns: list[Column]) -> list[Column]:
    possible = [
        column
        for column in columns
        if column.rank > 0 or (column.rank == 0 and (column.holds_values or not column.is_distinct))
    ]
    if any(c.holds_values or c.rank > 0 for c in possible if not c.numbers_the_rows):
        possible = [column for column in possible if not column.numbers_the_rows]
    best = max(((column.rank, column.holds_values) for column in possible), default=None)
    return [column for column in possible if (column.rank, column.holds_values) == best]


def _pair(layout: Layout, first: Column, second: Column) -> Plan | None:
    """Two columns may be faces and counts, or a numbered or named list of rolls."""
    if second.says(vocabulary.FACE) and second.is_distinct and not first.numbers_the_rows:
        first, second = second, first
    if not first.is_distinct or first.rank < 0 or (second.rank < 0 and not second.says("totals?")):
        return None
    if not second.numbers or len(second.numbers) < len(second.cells) / 2:
        return None
    if all(says(cell, vocabulary.TRIAL) for cell in first.cells):
        return None
    as_counts = Plan([first.place], [second.place])
    if first.names_faces or (
        first.says(vocabulary.FACE) and (second.rank <= 0 or second.says(vocabulary.MAYBE_COUNT))
    ):
        return as_counts
    if second.says("totals?|tally|n|f|amount|how many"):
        return as_counts
    if second.rank > 0 and not second.says("number|rolls|throws|spins"):
        return None
    rows = len(first.cells)
    if rows > 20 and max(second.numbers) <= 20:
        return None
    faces = max([6, *first.numbers]) if first.holds_values else 6
    if max(second.numbers) > faces or min(second.numbers) == 0:
        return as_counts
    if first.rank == 2 and not first.numbers_the_rows:
        return None
    raise _rolls_or_counts(layout, [second])


def _rolls_or_counts(layout: Layout, found: list[Column]) -> ChoiceNeeded:
    label = layout.label(found[0].place)
    pooled = ' To pool them, use column="all" or counts="all".' if len(found) > 1 else ""
    return ChoiceNeeded(
        f"{layout.table.name}: column {_labels(layout, found)} could hold rolls, "
        "or how often each face came up.",
        f"Use the heading Roll or Count, or choose with column={label} or counts={label}.{pooled}",
        _plans(layout, found, "counts")
        | _plans(layout, found, "column")
        | {"Rolls in all the columns": {"column": "all"}},
    )


def _plans(layout: Layout, found: list[Column], argument: str) -> dict[str, dict[str, Choice]]:
    kind = "Rolls" if argument == "column" else "Counts"
    plans: dict[str, dict[str, Choice]] = {
        f"{kind} in column {layout.label(c.place)}": {argument: c.place + 1} for c in found[:50]
    }
    return plans | ({f"{kind} in all the columns": {argument: "all"}} if len(found) > 1 else {})


def _labels(layout: Layout, columns: list[Column]) -> str:
    shown = ", ".join(layout.label(column.place) for column in columns[:10])
    return shown + (", ..." if len(columns) > 10 else "")
