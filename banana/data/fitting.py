"""Which columns could be the rolls, and which could be counts.

A column is set aside when its cells rule it out, or when its cells and its heading agree that it is
something else. A heading alone never does it. Whoever is left with several must ask.
"""

from collections.abc import Collection

from banana.data import vocabulary
from banana.data.column import BEYOND_LUCK, Column
from banana.data.vocabulary import Face

LARGEST_ROLL = 20

_MOST_COMPARED = 60


def roll_columns(columns: list[Column]) -> list[Column]:
    possible = [column for column in columns if not _is_about_something_else(column)]
    rivals, names = possible[:_MOST_COMPARED], columns[:_MOST_COMPARED]
    numbering = [
        column
        for column in rivals
        if (column.rises and len(column.numbers) >= BEYOND_LUCK)
        or any(column.numbers_each_of(other) for other in names if not other.holds_values)
    ]
    if any(c not in numbering and (c.holds_values or c.rank >= 0) for c in possible):
        possible = [column for column in possible if column not in numbering]
    rivals = possible[:_MOST_COMPARED]
    return [
        column
        for column in possible
        if not _adds_up(column, rivals)
        and not any(_gives_way(column, other) for other in rivals if other is not column)
    ]


def _adds_up(total: Column, columns: list[Column]) -> bool:
    """Whether it is headed as a total and is, row by row, the sum of several others."""
    if not total.says(vocabulary.TOTAL):
        return False
    parts = [c.numbers for c in columns if c is not total and len(c.numbers) == len(total.numbers)]
    return len(parts) > 1 and list(map(sum, zip(*parts, strict=True))) == total.numbers


def _is_about_something_else(column: Column) -> bool:
    if column.rank > 0:
        return False
    if not column.holds_values:
        return not column.names_faces and (column.rank < 0 or column.is_distinct)
    return column.rank < 0 and (
        column.looks_like_a_label
        or (column.holds_numbers and (column.comes_in_runs or min(column.numbers) > 3))
    )


def _gives_way(column: Column, other: Column) -> bool:
    if other.rank < 0:
        return False
    if column.numbers_the_rows:
        if not other.holds_values:
            return other.rank > 0 or other.names_faces
        return not other.counts_along or column.rank <= 0 < other.rank
    if column.holds_values:
        if column.goes_round and column.rank < other.rank:
            return not other.goes_round
        only_label = column.looks_like_a_label and not other.looks_like_a_label
        return only_label and column.rank <= 0 < other.rank
    if other.holds_values:
        if column.names_faces or column.rank > 0:
            return other.rank >= max(1, column.rank) and not other.looks_like_a_label
        return not (other.counts_along or other.numbers_the_rows) or _is_sorted_by(column, other)
    if column.rank > 0 or (column.names_faces and not column.comes_in_runs):
        return False
    return other.rank > 0 and (other.names_faces or column.comes_in_runs)


def _is_sorted_by(words: Column, rolls: Column) -> bool:
    return words.comes_in_runs and rolls.rank > 0 and not (rolls.goes_round or rolls.rises)


def count_columns(columns: list[Column]) -> list[Column]:
    return [
        column
        for column in columns
        if column.says(vocabulary.COUNT) and not column.says(vocabulary.WORKED_OUT)
        if not all("%" in cell for cell in column.cells)
    ] or _tally_marks(columns)


def _tally_marks(columns: list[Column]) -> list[Column]:
    """Marks are the counts, unless numbers follow them."""
    last = columns[-1]
    if len(columns) < 2 or not last.cells:
        return []
    named = last.says(vocabulary.TALLY) or (len(columns) == 2 and not last.heading)
    marks = all(vocabulary.strokes(c) or vocabulary.ones(c) or c == "0" for c in last.cells)
    numbers = last.says("tally|tallies") and last.holds_numbers
    return [last] if numbers or (named and marks and set(last.cells) - {"0", "1", "11"}) else []


def all_counts(columns: list[Column]) -> list[int]:
    found = count_columns(columns) or [c for c in columns if c.holds_values and c.rank >= 0]
    parts = [c for c in found if not (c.says("totals?") or _adds_up(c, found))]
    return [column.place for column in parts or found]


def may_be_rolls(side: Column, counted: Column) -> bool:
    """Counts stand beside a list of faces. A heading such as Count may only number the rolls."""
    in_order = side.rises and side.numbers[-1] - side.numbers[0] < len(side.numbers)
    if side.rank < 0 or in_order:
        return False
    if counted.counts_along and side.is_distinct:
        return side.holds_numbers
    faces = len(set(side.cells))
    listed_again = side.cells[faces:] == side.cells[: len(side.cells) - faces]
    repeats = faces < 0.75 * len(side.cells)
    return (repeats and not listed_again) or (counted.counts_along and not side.is_distinct)


def holds_counts(side: Column, numbers: Column, faces: Collection[Face]) -> bool | None:
    """None where the cells would do for either."""
    rows, low, high = len(side.cells), min(numbers.numbers), max(numbers.numbers)
    says_faces = side.names_faces or side.says(vocabulary.FACE)
    says_counts = numbers.says(f"{vocabulary.TOTAL}|n|f|amount|how many|number|rolls|throws|spins")
    if side.names_faces and not numbers.numbers_the_rows:
        return True if says_counts or numbers.rank <= 0 or high > 6 else None
    if says_faces and not numbers.numbers_the_rows:
        return True if says_counts or numbers.rank <= 0 else None
    if numbers.rank > 0 and not says_counts:
        return False
    if rows > LARGEST_ROLL:
        return None if high > LARGEST_ROLL else False
    if side.rank == 2 and not side.numbers_the_rows and not side.rises:
        return None if high > 6 else False  # rolls that happen to have no repeats
    if low == 0 or high > LARGEST_ROLL:
        return True
    if side.says(f"{vocabulary.TRIAL}|no|nr"):
        return None
    if faces and all(vocabulary.face_of(cell) in faces for cell in side.cells):
        if not set(numbers.numbers) <= set(faces):
            return True
    elif faces and not side.holds_values:
        return False
    if side.rank > 0 and says_counts and not side.numbers_the_rows:
        return True
    could_be_totals = numbers.says(vocabulary.TOTAL) and side.rank <= 0
    return True if high > (6 if rows <= 6 and not could_be_totals else max(12, rows)) else None
