"""How often a face came up, in digits or tally marks, and the total that checks it."""

import re

from banana.data.choosing import (
    Picks,
    column_cells,
)
from banana.data.sheet import Line, Sheet
from banana.data.words import (
    says,
    strokes,
)
from banana.text.english import quoted
from banana.text.numerals import number_readings


def read_count(sheet: Sheet, picks: Picks, line: Line, column: int) -> int:
    cell = line.cells[column]
    if cell.isascii() and cell.isdigit() and len(cell) < 20 and set(cell) != {"1"}:
        return int(cell)
    if re.fullmatch("1[1 ]+", cell) and says(sheet.heading(column), "tally"):
        others = column_cells(sheet, picks, column)
        if all(re.fullmatch("[1 ]+|0", other) for other in others):
            return cell.count("1")
        if len(cell) > max(len(other) for other in others if other.strip("1 ")):
            raise sheet.fault(
                line, f"{quoted(cell)} could be tally marks or a number. Use | for marks."
            )
    counts = [int(n) for n in number_readings(cell) if n == int(n) and n >= 0]
    if len(counts) > 1 and all(
        re.search("[.,]000$", c) for c in column_cells(sheet, picks, column)
    ):
        raise sheet.fault(line, f"{quoted(cell)} could mean {counts[0]} or {counts[1]}. Type one.")
    count = counts[-1] if counts else 0 if cell in ("-", "–") else strokes(cell)
    if count is None:
        raise sheet.fault(line, f"{quoted(cell)} is not a count. Correct it or delete it.")
    return count


def check_totals(sheet: Sheet, picks: Picks) -> None:
    totals = [
        sheet.lines[row]
        for row in sheet.summaries & picks.skipped - {picks.label_row}
        if row < len(sheet.lines)
    ]
    totals = [line for line in totals if says(sheet.label(line), "totals?")]
    if len(totals) != 1 or picks.flipped:
        return
    for column in picks.columns:
        lines = [line for line, places in picks.cells(sheet) if column in places]
        added = sum(read_count(sheet, picks, line, column) * line.times for line in lines)
        stated = number_readings(totals[0].cell(column))
        if stated and added not in stated:
            raise sheet.fault(
                totals[0],
                f"the total is {stated[-1]}, but the counts add up to {added:,}. "
                "Correct one of them, or delete the total.",
            )
