"""The four shapes of a sheet of rolls. `known` holds the device's faces, or is empty."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from banana.data.choosing import (
    Picks,
    block,
    column_cells,
    is_numbering,
    without_extras,
    without_total,
)
from banana.data.files import fold
from banana.data.sheet import TOP, Sheet
from banana.data.words import (
    COLOURS,
    COUNT,
    FACE,
    HEADING,
    PERSON,
    TRIAL,
    WORKED_OUT,
    Face,
    face_named,
    face_of,
    number_in,
    says,
    strokes,
)
from banana.text.english import quoted

LIST = "A list of rolls"
COLUMNS = "Rolls in chosen columns"
DOWN = "A count for each face"
ACROSS = "A row of counts for each person"


def shapes(known: set[Face], sheet: Sheet) -> list[Picks]:
    counts = [across(known, sheet), down(known, sheet)]
    rolls = [in_columns(known, sheet), in_a_list(known, sheet)]
    for place, picks in enumerate(counts):
        are_counts = None if picks.misfit else _are_counts(known, sheet, picks)
        if are_counts:
            rolls = [replace(other, misfit="these numbers are counts") for other in rolls]
        elif are_counts is False:
            counts[place] = replace(picks, misfit="these numbers are rolls")
    numbered = (sheet.label(sheet.lines[row]) for row in rolls[0].skipped - rolls[1].skipped)
    if (sheet.headings and sheet.width > 1) or any(says(n, HEADING) for n in numbered):
        return [*counts, replace(rolls[1], misfit="it has headings"), rolls[0]]
    return [*counts, *rolls]


def in_a_list(known: set[Face], sheet: Sheet) -> Picks:
    picks = block(sheet, LIST)
    lines = [line for line, _ in picks.cells(sheet)]
    if picks.columns:  # so that a mistyped roll at the end of a line is not passed over
        after = sheet.width if min(picks.columns) == 0 else max(picks.columns) + 1
        picks = replace(picks, columns=frozenset(range(min(picks.columns), after)))
    named = [line for line in lines if line.cells[0] and 0 not in picks.columns]
    if 0 < len(named) < len(lines) and min(len(sheet.values(line)) for line in named) < 3:
        return replace(picks, doubt=f"row {named[0].number} is not like the others")
    if len(named) > 1 and len(sheet.values(named[0])) == 1 < len(sheet.values(named[1])):
        return replace(picks, doubt=f"row {named[0].number} may be a title")
    if len(named) > 1 and {len(sheet.values(line)) for line in named} == {6}:
        sums = {sum(number_in(cell) or 0 for cell in line.cells) for line in named}
        too_big = any((number_in(cell) or 1) > 6 for line in named for cell in line.cells)
        if (too_big and not known) or (len(sums) == 1 and len(named) > 2):
            return replace(picks, doubt="each line may be six counts, with no faces above")
    return _checked(known, sheet, picks)


def in_columns(known: set[Face], sheet: Sheet) -> Picks:
    every = block(sheet, COLUMNS)
    if not sheet.headings and (row := _label_row(known, sheet)) is not None:
        top = sheet.lines[row]
        if is_numbering([top.cells[place] for place in sheet.values(top)]):
            every = block(sheet, COLUMNS, label_row=row)  # 1, 2, 3 may number the rolls
            return replace(without_extras(sheet, every), label_row=None)
    picks = without_extras(sheet, every)
    names = {c for c in picks.columns if says(sheet.heading(c), "names?")}
    picks = replace(picks, columns=picks.columns - names or picks.columns)
    if not sheet.headings and picks.columns == every.columns:
        return replace(picks, misfit="it is a list")
    headings = [sheet.heading(column) for column in sorted(picks.columns)]
    if any(says(heading, COUNT) for heading in headings):
        return replace(picks, doubt="it has counts but no column of faces")
    stems = {re.sub(r"\d+(st|nd|rd|th)?", "", fold(heading)) for heading in headings}
    is_series = len(headings) > 2 and len(stems) == 1 and says(headings[0], TRIAL)
    if len(headings) > 1 and not is_series:
        return replace(picks, doubt="several columns could be the rolls")
    counts_one_face = any(sheet.is_value(h) and face_of(h) not in COLOURS for h in headings)
    if counts_one_face or (not known and headings and says(headings[0], PERSON)):
        return replace(picks, doubt=f"column {quoted(headings[0])} may not be rolls")
    return _checked(known, sheet, picks)


def _checked(known: set[Face], sheet: Sheet, picks: Picks) -> Picks:
    """Doubts that a list and a column share."""
    top = [line.cells[p] for line, places in islice(picks.cells(sheet), 200) for p in places]
    if (
        (max(sheet.width, len(sheet.headings)) > 1 or says(sheet.heading(0), FACE))
        and len(picks.columns) == 1
        and len(top) > 2 - says(" ".join(sheet.headings), FACE)
        and is_numbering(top)
    ):
        return replace(picks, doubt="it lists each face once, with no counts")
    if known:
        total = without_total(sheet, picks)
        gone = [sheet.lines[row] for row in total.skipped - picks.skipped]
        cells = (line.cell(column) for line in gone for column in picks.columns)
        return total if any(face_of(cell) not in known for cell in cells) else picks
    is_word = bool(top) and str(face_of(top[0])).isalpha() and face_of(top[0]) not in COLOURS
    if (
        is_word
        and not re.fullmatch("[HT]+", str(face_of(top[0])))
        and not sheet.headings
        and top.count(top[0]) == 1
        and len(top[0]) > 1
    ):
        return replace(picks, doubt=f"{quoted(top[0])} may be a title")
    return without_total(sheet, picks)


def _label_row(known: set[Face], sheet: Sheet) -> int | None:
    """The first row of different faces. Bare numbers must be in order."""
    for row, line in enumerate(sheet.lines[:TOP]):
        cells = [line.cells[place] for place in sheet.values(line)]
        if len(cells) > 1:
            is_named = says(sheet.label(line), FACE)
            above = {sheet.heading(place) for place in sheet.values(line)} - {""}
            if row >= sheet.start and len(above) == len(cells):
                return None  # each has a heading of its own
            return row if _are_labels(known, cells, is_named) else None
    return None


def _are_labels(known: set[Face], cells: Sequence[str], in_any_order: bool) -> bool:
    faces = list(map(face_named, cells))
    if len(set(faces)) < len(faces) or (
        len({number_in(c) is None for c in cells}) > 1 and "+" not in cells
    ):
        return False
    if known and not set(faces) <= known:
        return False
    if not known and any(" " in str(face) for face in faces):
        return False
    numbers = [face for face in faces if isinstance(face, int)]
    in_order = len(numbers) > 2 and numbers == list(range(numbers[0], numbers[-1] + 1)[:1000])
    are_bare = all(number_in(cell) is not None for cell in cells)
    return in_any_order or not are_bare or set(faces) == known or in_order


def across(known: set[Face], sheet: Sheet) -> Picks:
    row = _label_row(known, sheet)
    is_found = row is not None
    row = min(sheet.start, len(sheet.lines) - 1) if row is None else row
    picks, top = block(sheet, ACROSS, label_row=row), sheet.lines[row]
    labelled = frozenset(sheet.values(top))
    if not is_found:
        return replace(picks, columns=labelled, misfit="it has no row of faces")
    worked = {r for r, line in enumerate(sheet.lines) if says(sheet.label(line), WORKED_OUT)}
    units = {row + 1 for n in sheet.lines[row + 1 : row + 2] if not (n.cells[0] or sheet.values(n))}
    picks = replace(picks, skipped=picks.skipped | worked | units)
    strays = without_extras(sheet, picks).columns - labelled
    picks = replace(picks, columns=labelled)
    if not any(number_in(c) is not None for n in sheet.lines[row + 1 :] for c in n.cells):
        return replace(picks, misfit="it has no counts below its faces")
    for column in strays:
        if not all(
            number_in(line.cell(column)) in (None, sum(number_in(line.cells[p]) or 0 for p in at))
            for line, at in picks.cells(sheet)
        ):
            picks = replace(picks, doubt=f"column {column + 1} has numbers but is no face")
    if len({says(sheet.label(line), COUNT) for line, _ in picks.cells(sheet)}) > 1:
        picks = replace(picks, doubt="several rows could be the counts")
    return without_total(sheet, picks)


def down(known: set[Face], sheet: Sheet, side: int | None = None) -> Picks:
    every = block(sheet, DOWN)
    counted = {c for c in every.columns if says(sheet.heading(c), COUNT)}
    if (
        sheet.width < 2
        or any(map(sheet.is_value, sheet.headings))
        or (len(sheet.lines) > 1000 and not counted)
    ):
        return replace(every, label_column=0, misfit="it has no column of faces")

    def likeness(column: int) -> tuple[bool, ...]:
        cells, heading = column_cells(sheet, every, column), sheet.heading(column)
        are_words = column in every.columns and any(number_in(c) is None for c in cells[:1])
        are_words = are_words and not any(map(strokes, cells))
        return column not in counted, says(heading, FACE), are_words, column in every.columns

    side = max(range(min(sheet.width, 20)), key=likeness) if side is None else side
    picks = block(sheet, DOWN, label_column=side)
    worked = {c for c in picks.columns if says(sheet.heading(c), WORKED_OUT)}
    marks = {c for c in picks.columns if says(sheet.heading(c), "tally")}
    columns = picks.columns - worked
    picks = replace(picks, columns=columns - marks or columns)
    labels = column_cells(sheet, picks, side)
    faces = [cell for cell in labels if sheet.is_value(cell)]
    is_headed = bool(counted - {side})
    in_any_order = sheet.width == 2 or says(sheet.heading(side), FACE)
    # Beside names or dates, 1, 2, 3 number people and not faces.
    about = [says(heading, PERSON) and not heading[-1].isdigit() for heading in sheet.headings]
    are_people = not is_headed and any(about[:side] + about[side + 1 :])
    are_people = are_people or (says(sheet.heading(side), PERSON) and not faces)
    are_faces = is_headed or (len(faces) > 1 and _are_labels(known, faces, in_any_order))
    if (are_people and not says(sheet.heading(side), FACE)) or not (are_faces and picks.columns):
        return replace(picks, misfit="it has no column of faces")
    if len(faces) < len(labels) or not sheet.lines[-1].cell(side):
        total = len(sheet.lines) - 1
        numbers = [number_in(c) or 0 for p in picks.columns for c in column_cells(sheet, picks, p)]
        last = sum(number_in(sheet.lines[total].cell(p)) or 0 for p in picks.columns)
        if 2 * last == sum(numbers) and (faces or len(labels) > 3):
            doubt = f"row {sheet.lines[total].number} may be a total" * (not faces)
            picks = replace(picks, skipped=picks.skipped | {total}, doubt=doubt)
    if len(picks.columns) > 1:
        return replace(picks, doubt="several columns could be the counts")
    rest = column_cells(sheet, picks, side)
    if not is_headed and not all(map(sheet.is_value, rest)):
        return replace(picks, doubt="some of its labels may not be faces")
    if len(set(rest)) < len(rest) and not says(sheet.heading(side), FACE):
        return replace(picks, doubt="it gives the same face more than once")
    if len(labels) > 3 and any(is_numbering(column_cells(sheet, picks, c)) for c in counted):
        return replace(picks, doubt="its counts may only number the rows")
    return picks


def _are_counts(known: set[Face], sheet: Sheet, picks: Picks) -> bool | None:
    """Labels such as 1, 2, 3 may be faces, or may only number some rolls. None if either."""
    rows = list(picks.cells(sheet))
    if picks.label_row is None:
        side = picks.label_column or 0
        labels, corner = column_cells(sheet, picks, side), sheet.heading(side)
        titles = [sheet.heading(column) for column in picks.columns]
    else:
        top = sheet.lines[picks.label_row]
        labels, corner = [top.cells[place] for place in picks.columns], sheet.label(top)
        titles = [sheet.label(line) for line, _ in rows]
    numbers = [[number_in(line.cells[place]) for place in places] for line, places in rows]
    if any(says(title, COUNT) for title in titles) or says(corner, FACE):
        return True
    is_big = any(n is not None and not 1 <= n <= 6 for line in numbers for n in line)
    if picks.shape == ACROSS and not (known or is_big) and face_of(labels[0]) in COLOURS:
        return None if corner else False  # a red die and a white die, perhaps
    if all(number_in(label) is None for label in labels):
        firsts = [line.cells[places[0]] for line, places in rows]
        return None if picks.shape == DOWN and is_numbering(firsts) else True
    one_roll = "roll|result|outcome" + "|score" * says(corner, TRIAL)
    if titles and all(says(title, one_roll) for title in titles):
        return False
    if len(labels) > 20 and (says(corner, TRIAL) or corner == "#"):
        return False
    sums = {sum(filter(None, line)) for line in numbers}
    if picks.label_row is not None and len(rows) > 3 and len(sums) == 1:
        return True  # everyone made the same number of rolls
    # With no device given, up to six labels are taken for a die's faces.
    is_die = len(labels) <= 6 and not says(corner, TRIAL)
    is_die = is_die and (picks.label_row is not None or not sheet.headings)
    return (not known and is_die and is_big and set(labels) <= set("123456")) or None
