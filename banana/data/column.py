"""What one column seems to hold. Its heading and its first cells are two separate witnesses."""

import re
from functools import cached_property
from itertools import groupby, islice, pairwise

from banana.data import vocabulary
from banana.data.files import fold
from banana.data.layout import Layout
from banana.data.vocabulary import says

SAMPLE = 500
BEYOND_LUCK = 7  # no die gives this many rolls that only count upwards

_ONE_OF_SEVERAL = re.compile(
    r"(group|team|pair|class|pupil|student|person) (\d+[a-z]?|[a-z])", re.I
)
_NUMBERING = re.compile(
    r"(turn|go|try|round|game|table|seat|desk|set|form|nr|ref|who)( no| number)?"
)


class Column:
    def __init__(self, place: int, heading: str, cells: list[str]) -> None:
        self.place, self.heading, self.cells = place, heading, cells

    def says(self, pattern: str) -> bool:
        return says(self.heading, pattern)

    @cached_property
    def rank(self) -> int:
        """How surely the heading says "rolls": from 2 down to -1 for "something else"."""
        if vocabulary.is_quiz_extra(self.heading) or _NUMBERING.fullmatch(fold(self.heading)):
            return -1
        if _ONE_OF_SEVERAL.fullmatch(self.heading):
            return 0
        if self.says(vocabulary.ROLL):
            return 1 if self.says(rf"({vocabulary.TRIAL}) (no|number)|id|time") else 2
        if self.says(f"{vocabulary.ABOUT}|{vocabulary.WORKED_OUT}"):
            return -1
        return 1 if self.says(f"{vocabulary.MAYBE_ROLL}|{vocabulary.TOTAL}") else 0

    @cached_property
    def numbers(self) -> list[int]:
        return [n for n in map(vocabulary.whole_number, self.cells) if n is not None]

    @cached_property
    def holds_values(self) -> bool:
        return sum(map(vocabulary.is_value, self.cells)) >= len(self.cells) / 2

    @property
    def holds_numbers(self) -> bool:
        return len(self.numbers) >= max(1, len(self.cells) / 2)

    @cached_property
    def is_distinct(self) -> bool:
        return len({cell.lower() for cell in self.cells}) == len(self.cells)

    @cached_property
    def names_faces(self) -> bool:
        return {cell.lower() for cell in self.cells} <= {*vocabulary.COIN, *vocabulary.COLOURS}

    @cached_property
    def rises(self) -> bool:
        return len(self.numbers) > 1 and all(a < b for a, b in pairwise(self.numbers))

    @cached_property
    def numbers_the_rows(self) -> bool:
        rows = len(self.cells)
        return rows > 2 and self.numbers in (list(range(1, rows + 1)), list(range(rows)))

    @cached_property
    def counts_along(self) -> bool:
        """From 0 or 1 it mostly steps up by one, stays, or starts again, as numbering does."""
        if len(self.numbers) < 2 or (start := min(self.numbers)) > 1:
            return False
        steps = [b in (a, a + 1, start) for a, b in pairwise(self.numbers)]
        return sum(steps) >= 0.85 * len(steps)

    @cached_property
    def goes_round(self) -> bool:
        """It counts 1, 2, 3 and starts again, for too long for that to be luck."""
        return len(self.numbers) >= BEYOND_LUCK and all(
            b == a + 1 or b == 1 < a for a, b in pairwise([0, *self.numbers])
        )

    @cached_property
    def comes_in_runs(self) -> bool:
        """Equal cells stand together, as names and groups do in a sorted sheet."""
        return len(list(groupby(self.cells))) == len(set(self.cells))

    @cached_property
    def looks_like_a_label(self) -> bool:
        """Whether the cells, whatever the heading, suggest numbering, ages, dates or names."""
        if not self.holds_values:
            return not self.names_faces or self.comes_in_runs
        if not self.holds_numbers:
            return not any(map(vocabulary.values_in, self.cells))
        return self.counts_along or self.rises or min(self.numbers) > 6 or len({*self.cells}) == 1

    def numbers_each_of(self, names: "Column") -> bool:
        """Whether it counts 1, 2, 3 and starts again for each name, too often for it to be luck."""
        if not len(self.numbers) == len(names.cells) >= BEYOND_LUCK or names.is_distinct:
            return False
        seen: dict[str, int] = {}
        for name, number in zip(map(fold, names.cells), self.numbers, strict=True):
            seen[name] = seen.get(name, 0) + 1
            if number != seen[name]:
                return False
        return True


def columns_of(layout: Layout) -> list[Column]:
    """The columns that hold anything, each with a sample of its cells."""
    shapes = {tuple(map(bool, row.cells)) for row, _ in layout.body.grouped()}
    filled = {place for shape in shapes for place, full in enumerate(shape) if full}
    cells: dict[int, list[str]] = {place: [] for place in sorted(filled)}
    for row in islice(layout.body, SAMPLE if len(filled) < 1000 else 20):
        for place, cell in enumerate(row.cells):
            if cell:
                cells[place].append(cell)
    return [Column(place, layout.heading(place), found) for place, found in cells.items()]
