"""What was made of a table, and the words that say so."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice
from typing import Generic, TypeVar

from banana.data.files import Row, Table
from banana.text.english import listed, plural, quoted

Value = TypeVar("Value")

FIRST_FEW = 6


@dataclass(frozen=True)
class Reading(Generic[Value]):
    """`said` tells what was read and what was not. `notes` are things that may need mending."""

    value: Value
    said: str
    notes: list[str]


class RowList:
    """Rows to name in a note. Only the first few are kept."""

    def __init__(self) -> None:
        self._numbers: list[int] = []
        self._count = 0

    def add(self, row: Row, times: int = 1) -> None:
        if row.number not in self._numbers:
            self._numbers += [row.number] * (len(self._numbers) < 8)
            self._count += times

    def __bool__(self) -> bool:
        return bool(self._count)

    def __str__(self) -> str:
        more = self._count - len(self._numbers)
        numbers = ", ".join(map(str, self._numbers)) + f" and {more:,} more" * bool(more)
        return f"{plural('row', self._count)} {numbers}"


def account(
    table: Table, amount: str, where: str, first: Iterable[object], left: Iterable[str]
) -> str:
    """Read 120 rolls from column "Score" of rolls.csv: 6, 1, 1, ... Not counted: "Name"."""
    name = table.name if "." in table.name else table.name.lower()
    source = f"sheet {quoted(table.sheet)} of {name}" if table.sheet else name
    few = [str(item) for item in islice(first, FIRST_FEW + 1)]
    shown = ", ".join(few[:FIRST_FEW]) + (", …" if len(few) > FIRST_FEW else ".")
    passed = listed(left, most=8)
    return (
        f"Read {amount} from {f'{where} of ' * bool(where)}{source}: {shown}"
        + f" Not counted: {passed}." * bool(passed)
    )


def row_name(row: Row) -> str:
    text = " ".join(cell for cell in row.cells[:20] if cell)
    return f"row {row.number} ({quoted(text)})"
