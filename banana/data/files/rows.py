"""A table's rows, packed as text so that millions of them take little more room than the file."""

from array import array
from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import accumulate, islice
from typing import NamedTuple, Self, overload

Cells = tuple[str, ...]

_BLOCK = 4096


class Row(NamedTuple):
    """A row's number as a spreadsheet shows it, and its cells up to the last filled one."""

    number: int
    cells: Cells

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


class _Block(NamedTuple):
    """A line of text for each row. Tabs and carriage returns part them: no cell has any."""

    numbers: Sequence[int]
    text: str

    @classmethod
    def of(cls, lines: list[tuple[int, str]]) -> Self:
        numbers, texts = zip(*lines, strict=True)
        return cls(array("I", numbers), "\r".join(texts))

    def lines(self) -> Iterator[tuple[int, str]]:
        return zip(self.numbers, self.text.split("\r"), strict=True)


def _cells(line: str) -> Cells:
    cells = line.split("\t")
    if len(cells) < 100:
        return tuple(cells)
    shared: dict[str, str] = {}  # most cells of a wide row repeat, so keep one copy of each
    return tuple(map(shared.setdefault, cells, cells))


class Rows(Sequence[Row]):
    """Reads like a list of rows. A slice is a real list, so keep slices short."""

    def __init__(self, rows: Iterable[tuple[int, Iterable[str]]] = ()) -> None:
        lines = ((number, "\t".join(cells)) for number, cells in rows)
        self._blocks = list(map(_Block.of, iter(lambda: list(islice(lines, _BLOCK)), [])))

    @classmethod
    def _of(cls, blocks: Iterable[_Block]) -> Self:
        rows = cls()
        rows._blocks += blocks
        return rows

    @property
    def is_short(self) -> bool:
        """Whether it is few enough rows and cells to be looked at as a whole."""
        return len(self) <= 200 and sum(len(block.text) for block in self._blocks) < 1_000_000

    def __len__(self) -> int:
        return sum(len(block.numbers) for block in self._blocks)

    def __iter__(self) -> Iterator[Row]:
        return (Row(n, _cells(line)) for block in self._blocks for n, line in block.lines())

    @overload
    def __getitem__(self, place: int) -> Row: ...
    @overload
    def __getitem__(self, place: slice) -> list[Row]: ...
    def __getitem__(self, place: int | slice) -> Row | list[Row]:
        starts = [0, *accumulate(len(block.numbers) for block in self._blocks)]
        opened: dict[int, list[tuple[int, str]]] = {}

        def row(at: int) -> Row:
            block = bisect_right(starts, at) - 1
            if block not in opened:
                opened[block] = list(self._blocks[block].lines())
            number, line = opened[block][at - starts[block]]
            return Row(number, _cells(line))

        places = range(starts[-1])[place]
        return row(places) if isinstance(places, int) else list(map(row, places))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)

    def __repr__(self) -> str:
        return repr(self[:20]) + "..." * (len(self) > 20)

    def grouped(self, having: Callable[[str], object] = bool) -> Iterator[tuple[Row, int]]:
        """Each row with how many it stands for: deep in a long table, equal rows come as one.

        `having` is a quick test of many rows' text at once, to pass over those that cannot matter.
        """
        for block in self._blocks:
            if not having(block.text):
                continue
            if block is self._blocks[0]:
                yield from ((Row(n, _cells(line)), 1) for n, line in block.lines())
                continue
            lines = block.text.split("\r")
            first = dict(zip(reversed(lines), reversed(block.numbers), strict=True))
            for line, times in Counter(lines).items():
                yield Row(first[line], _cells(line)), times

    def changed(
        self, change: Callable[[Cells], Cells], having: Callable[[str], object] = bool
    ) -> Self:
        """With new cells for each row. A row that is left with none goes."""

        def blocks() -> Iterator[_Block]:
            for block in self._blocks:
                lines = set(block.text.split("\r")) if having(block.text) else ()
                new = {line: "\t".join(change(_cells(line))) for line in lines}
                if all(before == after for before, after in new.items()):
                    yield block
                elif kept := [(n, new[line]) for n, line in block.lines() if new[line]]:
                    yield _Block.of(kept)

        return self._of(blocks())

    def without(self, numbers: Iterable[int]) -> Self:
        """All but the rows with these numbers."""
        gone = set(numbers)

        def blocks() -> Iterator[_Block]:
            for block in self._blocks:
                if not gone or gone.isdisjoint(block.numbers):
                    yield block
                elif kept := [line for line in block.lines() if line[0] not in gone]:
                    yield _Block.of(kept)

        return self._of(blocks())
