"""What one column seems to hold, going by its heading and its first cells."""

import re
from functools import cached_property

from banana.data import vocabulary
from banana.data.layout import Layout
from banana.data.vocabulary import says

SAMPLE = 500
_ONE_OF_SEVERAL = re.compile(
    r"(group|team|pair|class|pupil|student|person) (\d+[a-z]?|[a-z])", re.I
)


class Column:
    def __init__(self, place: int, heading: str, cells: list[str]) -> None:
        self.place, self.heading, self.cells = place, heading, cells

    def says(self, pattern: str) -> bool:
        return says(self.heading, pattern)

    @cached_property
    def numbers(self) -> list[int]:
        return [n for n in map(vocabulary.whole_number, self.cells) if n is not None]

    @cached_property
    def holds_values(self) -> bool:
        return sum(map(vocabulary.is_value, self.cells)) >= len(self.cells) / 2

    @property
    def is_distinct(self) -> bool:
        return len({cell.lower() for cell in self.cells}) == len(self.cells)

    @property
    def names_faces(self) -> bool:
        return {cell.lower() for cell in self.cells} <= {*vocabulary.COIN, *vocabulary.COLOURS}

    @property
    def numbers_the_rows(self) -> bool:
        rows = len(self.cells)
        return rows > 2 and self.numbers in (list(range(1, rows + 1)), list(range(rows)))

    @cached_property
    def rank(self) -> int:
        """How surely the heading says "rolls": from 2 down to -1 for "something else"."""
        if vocabulary.is_quiz_extra(self.heading):
            return -1
        if _ONE_OF_SEVERAL.fullmatch(self.heading):
            return 0
        if self.says(vocabulary.ROLL):
            return 1 if self.says(rf"({vocabulary.TRIAL}) (no|number)|id|time") else 2
        if self.says(f"{vocabulary.ABOUT}|{vocabulary.WORKED_OUT}|total|sum"):
            return -1
        return 1 if self.says(vocabulary.MAYBE_ROLL) else 0


def columns_of(layout: Layout) -> list[Column]:
    """The columns that hold anything, each with a sample of its cells."""
    filled = {place for row in layout.body for place, cell in enumerate(row.cells) if cell}
    sample = [row for row in layout.body[:SAMPLE] if not vocabulary.is_summary(row)]
    cells: dict[int, list[str]] = {place: [] for place in sorted(filled)}
    for row in sample:
        for place, cell in enumerate(row.cells):
            if cell:
                cells[place].append(cell)
    long = len(layout.body) > SAMPLE
    return [Column(p, layout.heading(p), found) for p, found in cells.items() if found or long]
