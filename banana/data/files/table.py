"""A table as it was read, and the way back to the file that it came from."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from banana.data.files.rows import Row, Rows

Changes = Mapping[tuple[int, int], str | float]


@dataclass(frozen=True)
class Table:
    """The rows that hold anything, titles and header included, with every cell as tidy text."""

    name: str
    rows: Rows
    _rewrite: Callable[[Changes], bytes] = field(repr=False)
    sheet: str | None = None
    separator: str | None = None
    encoding: str | None = None
    notes: tuple[str, ...] = ()

    def where(self, row: Row) -> str:
        """The place to name in a message."""
        sheet = f"sheet {self.sheet}, " if self.sheet else ""
        return f"{self.name}, {sheet}row {row.number}"

    def with_changes(self, changes: Changes) -> bytes:
        """The original file with some cells replaced, each given as (row number, column from 0).

        A column past a row's end is added. In a text file every other byte stays as it was, and a
        number gets a decimal comma if the separator is a semicolon.
        """
        return self._rewrite(changes)
