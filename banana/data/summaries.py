"""Telling a row that sums up the others from a pupil who happens to be called Sum."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from statistics import fmean, median, mode
from typing import NamedTuple

from banana.data import vocabulary
from banana.data.files import Row, Rows, fold
from banana.data.files.rows import Cells
from banana.text.numerals import number_readings

# Labels that could also be names, with what each would work out.
_WORKED_OUT: dict[str, Callable[[Sequence[float]], float]] = {
    "sum": sum,
    "summe": sum,
    "mean": fmean,
    "median": median,
    "mode": mode,
    "range": lambda numbers: max(numbers) - min(numbers),
}
_SAMPLE = 2000


class Parted(NamedTuple):
    entries: Rows
    summaries: Rows
    doubtful: list[Row]  # summaries whose numbers could as well be a pupil's


def part(rows: Rows) -> Parted:
    """A label that could be a name makes a summary only if its numbers bear that out."""
    rows = rows.changed(_without_side_note, vocabulary.mentions_summary)
    if not any(rows.grouped(vocabulary.mentions_summary)):
        return Parted(rows, Rows(), [])
    plain = rows.changed(lambda cells: () if _is_labelled(cells) else cells)
    sample = plain[:_SAMPLE]
    numbers = [_numbers(row) for row in sample]
    largest = max((number for found in numbers for number in found.values()), default=0)
    named = {at for row in sample for at, cell in enumerate(row.cells) if _is_word(cell)}
    foot = plain[-1].number if plain else 0
    doubtful = []

    def could_be_pupil(row: Row) -> bool:
        words = [(at, c) for at, c in enumerate(row.cells) if vocabulary.is_summary_label(c)]
        own = _numbers(row).values()
        return (
            all(at in named and fold(cell) in _WORKED_OUT for at, cell in words)
            and sum(map(bool, row.cells)) > len(words)
            and all(number == int(number) and number <= max(6, 2 * largest) for number in own)
        )

    def bears_out(row: Row) -> bool:
        work = _WORKED_OUT[_label(row)]
        own = _numbers(row)
        above = {at: [found[at] for found in numbers if at in found] for at in own}
        return bool(own) and all(above[at] and abs(work(above[at]) - own[at]) <= 0.5 for at in own)

    labelled = rows.changed(lambda cells: cells if _is_labelled(cells) else ())
    labels = Counter(map(_label, labelled))

    def summaries() -> Iterator[Row]:
        for row in labelled:
            if not could_be_pupil(row):
                yield row
            elif row.number > foot and labels[_label(row)] == 1 and bears_out(row):
                doubtful.append(row)
                yield row

    found = Rows(summaries())
    return Parted(rows.without(row.number for row in found), found, doubtful)


def _is_labelled(cells: Cells) -> bool:
    return vocabulary.mentions_summary("\t".join(cells)) and any(
        map(vocabulary.is_summary_label, cells)
    )


def _label(row: Row) -> str:
    return fold(next(filter(vocabulary.is_summary_label, row.cells)))


def _is_word(cell: str) -> bool:
    return bool(cell) and not vocabulary.is_value(cell)


def _numbers(row: Row) -> dict[int, float]:
    readings = (number_readings(cell.rstrip("% ")) for cell in row.cells[:200])
    return {at: float(found[0]) for at, found in enumerate(readings) if found}


def _without_side_note(cells: Cells) -> Cells:
    """A total that is written beside the rolls, as in "3, , Total, 60", takes none with it."""
    if not _is_labelled(cells):
        return cells
    place = next(at for at, cell in enumerate(cells) if vocabulary.is_summary_label(cell))
    before = cells[:place]
    if any(map(vocabulary.is_value, before)) and not before[-1]:
        return before[: max(at for at, cell in enumerate(before) if cell) + 1]
    return cells
