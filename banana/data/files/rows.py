"""A table's rows, packed as text so that millions of them take little more room than the file."""

from array import array
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, compress, islice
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

    def add(self, first: int, lines: list[str]) -> None:
        """More rows, numbered from `first`, each as its cells joined by tabs. Blank ones go."""
        numbers: Sequence[int] = range(first, first + len(lines))
        if "" in lines:
            numbers, lines = array("I", compress(numbers, lines)), list(filter(None, lines))
        for start in range(0, len(lines), _BLOCK):
            part = slice(start, start + _BLOCK)
            self._blocks.append(_Block(numbers[part], "\r".join(lines[part])))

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

    def grouped(self) -> Iterator[tuple[Row, int]]:
        """Each row with how many it stands for: deep in a long table, equal rows come as one."""
        for block in self._blocks:
            if block is self._blocks[0] or block is self._blocks[-1]:
                yield from ((Row(n, _cells(line)), 1) for n, line in block.lines())
                continue
            lines, at = block.text.split("\r"), 0
            for line, times in Counter(lines).items():
                at = lines.index(line, at)
                yield Row(block.numbers[at], _cells(line)), times
