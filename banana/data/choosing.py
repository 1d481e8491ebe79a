"""Which columns hold the rolls, or the faces and their counts, or else what to ask."""

import re
from collections.abc import Collection, Sequence
from itertools import islice
from typing import NamedTuple

from banana.data import vocabulary
from banana.data.column import Column
from banana.data.files import fold
from banana.data.fitting import (
    LARGEST_ROLL,
    all_counts,
    count_columns,
    holds_counts,
    may_be_rolls,
    roll_columns,
)
from banana.data.layout import Layout
from banana.data.vocabulary import Face, says
from banana.text.english import quoted

Choice = str | int


class Plan(NamedTuple):
    """Columns of faces, and the columns of counts beside them if there are any."""

    faces: list[int]
    counts: Sequence[int] = ()


class ChoiceNeeded(ValueError):
    """The file can be read in several ways. `how` names the arguments that settle it."""

    def __init__(self, cause: str, how: str) -> None:
        super().__init__(f"{cause} {how}")
        self.cause = cause


def plan(
    layout: Layout,
    columns: list[Column],
    column: Choice | Sequence[Choice] | None,
    counts: Choice | None,
    faces: Collection[Face] = (),
) -> Plan:
    if counts is not None:
        places = [] if counts == "all" else [_find(layout, counts, columns)]
        if isinstance(column, str | int):
            side = _find(layout, column, columns)
        else:
            side = _faces_beside(layout, [c for c in columns if c.place not in places]).place
        return Plan([side], places or all_counts([c for c in columns if c.place != side]))
    if column in (None, "all") and _is_lines_of_rolls(layout):
        return Plan([c.place for c in columns])
    if column == "all":
        return Plan([found.place for found in roll_columns(columns)])
    if column is None:
        return _guess(layout, columns, faces)
    wanted = [column] if isinstance(column, str | int) else column
    places = list(dict.fromkeys(_find(layout, choice, columns) for choice in wanted))
    beside = [c for c in count_columns(columns) if c.place not in places]
    chosen = next((c for c in columns if [c.place] == places), None)
    if beside and chosen and (layout.pooled_from or not may_be_rolls(chosen, beside[0])):
        return Plan(places, _one_count(layout, beside))
    return Plan(places)


def _is_lines_of_rolls(layout: Layout) -> bool:
    """One line of rolls, or a block of them with no header and no labels down the side."""
    if layout.header:
        return False
    if len(layout.body) == 1:
        return True
    sample = [[cell for cell in row.cells[:50] if cell] for row in islice(layout.body, 200)]
    if max(map(len, sample)) < 3 or not all(sample):
        return False
    first = Column(0, "", [cells[0] for cells in sample])
    cells = [cell for line in sample for cell in line]
    if (first.numbers_the_rows and len(sample) > 3) or (first.rises and len(sample) > 6):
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


def _guess(layout: Layout, columns: list[Column], faces: Collection[Face]) -> Plan:
    if counted := count_columns(columns):
        others = [column for column in columns if column not in counted]
        # A table of counts may stand beside the longer list of rolls that it sums up.
        level = [c for c in others if c.rank > 0 and len(c.cells) == len(counted[0].cells)]
        side = _faces_beside(layout, level or others)
        if not layout.pooled_from and may_be_rolls(side, counted[0]):
            raise ChoiceNeeded(
                f"{layout.table.name}: column {layout.label(side.place)} could hold the rolls, "
                f"or faces whose counts are in column {layout.label(counted[0].place)}.",
                f"Choose with column={layout.label(side.place)} "
                f"or counts={layout.label(counted[0].place)}.",
            )
        return Plan([side.place], _one_count(layout, counted))
    _check_for_a_stray_cell(layout, columns)
    found = columns if len(columns) == 1 and columns[0].rank >= 0 else roll_columns(columns)
    if as_counts := _unheaded_counts(layout, columns, found, faces):
        return as_counts
    _check_for_lost_counts(layout, columns)
    if len(found) == 1 and vocabulary.counted_face(found[0].heading) is not None:
        label = layout.label(found[0].place)
        raise ValueError(
            f"{layout.table.name}: column {label} counts just one face. Add a column for each of "
            f"the other faces, or choose column={label} to tally its numbers as they are."
        )
    if all(column.rank < 0 for column in found):
        raise ChoiceNeeded(
            f"{layout.table.name} has no column that looks like rolls.",
            "Give that column the heading Roll, "
            f"or choose from {_labels(layout, columns)} with column=.",
        )
    if len(found) > 1 and not _belong_together(layout, columns, found):
        numbered = all(vocabulary.numbered_face(column.heading) for column in found)
        raise ChoiceNeeded(
            f"{layout.table.name} has several columns that could be the rolls: "
            f"{_labels(layout, found)}.",
            f"Choose one, as in column={layout.label(found[0].place)}, "
            'or count them together with column="all".'
            + ' If they say how often each face came up, use counts="all".'
            * numbered,
        )
    return Plan([column.place for column in found])


def _belong_together(layout: Layout, columns: list[Column], found: list[Column]) -> bool:
    """Roll 1, Roll 2 and Roll 3 do, and so do the rolls after a name on a typed line."""
    if layout.header:
        stems = {re.sub(r"\d+(st|nd|rd|th)?", "", fold(column.heading)) for column in found}
        return len(found) > 2 and len(stems) == 1 and found[0].says(vocabulary.TRIAL)
    if len(found) < 4 or columns[0].holds_values:
        return False
    numbers = [number for column in found for number in column.numbers]
    totals = set(map(sum, zip(*(column.numbers for column in found), strict=False)))
    if len(found) == 6 and (
        not set(numbers) <= {*range(1, 7)} or (len(totals) == 1 and len(layout.body) > 2)
    ):
        raise ChoiceNeeded(
            f"{layout.table.name} has six numbers on a line. If they count the faces 1 to 6, put "
            "the line Name, 1s, 2s, 3s, 4s, 5s, 6s above them.",
            'If they are rolls, use column="all".',
        )
    return True


def _check_for_a_stray_cell(layout: Layout, columns: list[Column]) -> None:
    if layout.header or len(columns) != 2 or not columns[0].holds_values:
        return
    first, second = columns
    if second.cells and second.holds_values and len(second.cells) < len(first.cells) / 2:
        row = next(row for row, _ in layout.body.grouped() if row.cell(second.place))
        raise layout.fault(
            row, "this row has two values, and most have one. Give each roll a row of its own."
        )


def _check_for_lost_counts(layout: Layout, columns: list[Column]) -> None:
    """Each face just once is a table whose counts were never filled in, not a list of rolls."""
    first, *others = columns
    listed = first.numbers_the_rows or first.names_faces or first.says(vocabulary.FACE)
    unread = first.numbers_the_rows and first.rank > 0 and not roll_columns(others)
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


def _one_count(layout: Layout, counted: list[Column]) -> list[int]:
    if len(counted) > 1:
        raise ChoiceNeeded(
            f"{layout.table.name} has several columns of counts: {_labels(layout, counted)}.",
            f"Choose one, as in counts={layout.label(counted[0].place)}, "
            'or add them up with counts="all".',
        )
    return [counted[0].place]


def _faces_beside(layout: Layout, others: list[Column]) -> Column:
    """The best heading is believed only if no other column looks as much like a list of faces."""
    if not others:
        raise ValueError(f"{layout.table.name} has counts but no faces. Add a column of faces.")

    def likeness(column: Column) -> tuple[bool, bool]:
        return column.names_faces or column.rises or column.counts_along, column.is_distinct

    best = max(others, key=lambda column: (column.rank, column.says(vocabulary.FACE)))
    rivals = [
        column
        for column in others
        if column.cells != best.cells and column.heading and likeness(column) >= likeness(best)
        if column.rank > 0 or (column.rank == 0 and column.holds_values and not best.rises)
    ]
    if rivals:
        raise ChoiceNeeded(
            f"{layout.table.name} has several columns that could be the faces: "
            f"{_labels(layout, [best, *rivals])}.",
            f"Choose one, as in column={layout.label(best.place)}.",
        )
    return best


def _unheaded_counts(
    layout: Layout, columns: list[Column], rolls: list[Column], faces: Collection[Face]
) -> Plan | None:
    """Numbers beside a list with no repeats may be its counts, or the rolls that it numbers."""
    lists = [
        column
        for column in columns
        if column.is_distinct and not all(says(cell, vocabulary.TRIAL) for cell in column.cells)
        if (column is columns[0] and column.rank >= 0)
        or (column.rank >= 0 and (column.says(vocabulary.FACE) or column.numbers_the_rows))
        or (column.numbers_the_rows and column.says("no|nr"))
    ]
    if not lists:
        return None
    side = max(lists, key=lambda column: column.says(vocabulary.FACE) and column.rank > 0)
    if lists[0].numbers_the_rows and not side.numbers_the_rows:
        side = lists[0]
    beside = [c for c in columns if c is not side and c.holds_numbers and c.rank >= 0]
    if len(beside) > 1:
        listed = side.numbers_the_rows or side.says(vocabulary.FACE) or side.names_faces
        headed = all(c.says(vocabulary.TRIAL) for c in rolls) and not side.says(vocabulary.FACE)
        if listed and not headed and len(side.cells) <= LARGEST_ROLL:
            raise _rolls_or_counts(layout, beside)
    if len(beside) != 1:
        return None
    are_counts = holds_counts(side, beside[0], faces)
    # A list of faces has no need of names or dates beside it, and numbering has no heading.
    named = any(
        not c.holds_values and c.rank < 0 for c in columns if not c.says("notes?|comments?")
    )
    numbering = layout.header and not layout.turned_from and fold(side.heading) in ("", "n")
    could_be_rolls = set(beside[0].numbers) <= {*range(1, LARGEST_ROLL + 1)} and side.holds_values
    if are_counts is None or (are_counts and could_be_rolls and (named or numbering)):
        raise _rolls_or_counts(layout, beside)
    return Plan([side.place], [beside[0].place]) if are_counts else None


def _rolls_or_counts(layout: Layout, found: list[Column]) -> ChoiceNeeded:
    label = layout.label(found[0].place)
    pooled = ' To pool them, use column="all" or counts="all".' if len(found) > 1 else ""
    return ChoiceNeeded(
        f"{layout.table.name}: column {_labels(layout, found)} could hold rolls, "
        "or how often each face came up.",
        f"Use the heading Roll or Count, or choose with column={label} or counts={label}.{pooled}",
    )


def _labels(layout: Layout, columns: list[Column]) -> str:
    shown = ", ".join(layout.label(column.place) for column in columns[:10])
    return shown + (", ..." if len(columns) > 10 else "")
