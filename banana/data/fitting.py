"""Which columns could be the rolls.

A column is set aside when its cells rule it out, or when its cells and its heading agree that it is
something else. A heading alone never does it. Whoever is left with several must ask.
"""

from banana.data import vocabulary
from banana.data.column import BEYOND_LUCK, Column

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
        if not adds_up(column, rivals)
        and not any(_gives_way(column, other) for other in rivals if other is not column)
    ]


def adds_up(total: Column, columns: list[Column]) -> bool:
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
