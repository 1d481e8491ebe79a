"""The shapes of a class's rolls: a list, chosen columns, counts by face and counts by person."""

import re
from collections import Counter
from collections.abc import Collection, Hashable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice

from banana.data.choosing import (
    Picks,
    Reading,
    block,
    column_cells,
    is_numbering,
    without_extras,
    without_total,
)
from banana.data.files import Rows, Table, fold
from banana.data.sheet import TOP, Line, Sheet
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
    is_missing,
    number_in,
    says,
    strokes,
)
from banana.text.english import listed, quoted, some
from banana.text.numerals import number_readings

Tally = dict[Face, int]
Choice = str | int

LIST = "A list of rolls"
COLUMNS = "Rolls in chosen columns"
DOWN = "A count for each face"
ACROSS = "A row of counts for each person"

_FOREIGN_COINS = (("face", "pile"), ("cara", "cruz"), ("kopf", "zahl"))
_MOST_FACES = 100_000


class Rolls:
    """Results of a device with these faces, or of any device."""

    def __init__(self, faces: Collection[Hashable] | None = None, noun: str = "roll") -> None:
        self.faces = [face_of(str(face)) for face in faces or ()]
        self._known, self._noun = set(self.faces), noun

    def pool(self, values: Iterable[Tally]) -> Tally:
        """The tallies added up, with numbers first and in order."""
        total: Counter[Face] = Counter()
        for tally in values:
            total.update(tally)
        return {face: total[face] for face in sorted(total, key=lambda f: (isinstance(f, str), f))}

    def sheet(self, table: Table) -> Sheet:
        table = _spelt_out(table)
        top = [cell for row in islice(table.rows, 200) for cell in row.cells[:200] if cell]
        signs = {"+", "-"} if any(re.search(r"(?<!\S)\+(?!\S)", cell) for cell in top) else set()
        words = self._known or {"H", "T", *COLOURS, *signs}

        def is_value(cell: str) -> bool:
            if isinstance(face_named(cell), int) or face_named(cell) in words or strokes(cell):
                return cell != "/" and (len(cell) > 1 or not strokes(cell) or cell == "|")
            return all(isinstance(f, int) or f in words for f in self._faces_in(cell))

        sheet = Sheet(table, is_value)
        plain = without_extras(sheet, block(sheet, LIST))
        columns = (column_cells(sheet, plain, column) for column in plain.columns)
        only_numbering = sheet.width > 1 and all(map(is_numbering, columns))
        if self._known or (plain.columns and not only_numbering):
            return sheet
        # With no numbers, sides or colours to count, the faces are other words.
        first = [row.cells for row in table.rows[:TOP]]
        at = next((n for n, cells in enumerate(first) if says(" ".join(cells), HEADING)), -1)
        headings = {cell for cells in first[: at + 1] for cell in cells}
        return Sheet(table, lambda cell: cell not in headings, split=False)

    def is_list(self, picks: Picks) -> bool:
        return picks.shape == LIST

    def shapes(self, sheet: Sheet) -> list[Picks]:
        counts = [self._across(sheet), self._down(sheet)]
        rolls = [self._columns(sheet), self._list(sheet)]
        for place, picks in enumerate(counts):
            are_counts = None if picks.misfit else self._are_counts(sheet, picks)
            if are_counts:
                rolls = [replace(other, misfit="these numbers are counts") for other in rolls]
            elif are_counts is False:
                counts[place] = replace(picks, misfit="these numbers are rolls")
        numbered = (sheet.label(sheet.lines[row]) for row in rolls[0].skipped - rolls[1].skipped)
        if (sheet.headings and sheet.width > 1) or any(says(n, HEADING) for n in numbered):
            return [*counts, replace(rolls[1], misfit="it has headings"), rolls[0]]
        return [*counts, *rolls]

    def _list(self, sheet: Sheet) -> Picks:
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
            if (too_big and not self._known) or (len(sums) == 1 and len(named) > 2):
                return replace(picks, doubt="each line may be six counts, with no faces above")
        return self._checked(sheet, picks)

    def _columns(self, sheet: Sheet) -> Picks:
        every = block(sheet, COLUMNS)
        if not sheet.headings and (row := self._label_row(sheet)) is not None:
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
        if not self._known and headings and says(headings[0], f"{PERSON}|sixes|heads"):
            return replace(picks, doubt=f"column {quoted(headings[0])} may not be rolls")
        return self._checked(sheet, picks)

    def _checked(self, sheet: Sheet, picks: Picks) -> Picks:
        """Doubts that a list and a column share."""
        top = [line.cells[p] for line, places in islice(picks.cells(sheet), 200) for p in places]
        if (
            max(sheet.width, len(sheet.headings)) > 1
            and len(picks.columns) == 1
            and len(top) > 2 - says(" ".join(sheet.headings), FACE)
            and is_numbering(top)
        ):
            return replace(picks, doubt="it lists each face once, with no counts")
        if self._known:
            total = without_total(sheet, picks)
            gone = [sheet.lines[row] for row in total.skipped - picks.skipped]
            cells = (line.cell(column) for line in gone for column in picks.columns)
            return total if any(face_of(cell) not in self._known for cell in cells) else picks
        is_word = bool(top) and str(face_of(top[0])).isalpha() and face_of(top[0]) not in COLOURS
        if (
            is_word
            and not re.fullmatch("[HT]+", str(face_of(top[0])))
            and not sheet.headings
            and top.count(top[0]) == 1
            and len(top[0]) > 1
        ):
            return replace(picks, doubt=f"{quoted(top[0])} may be a title")
        return without_total(sheet, picks) if max(map(len, top), default=0) < 9 else picks

    def _label_row(self, sheet: Sheet) -> int | None:
        """The first row of different faces. Bare numbers must be in order."""
        for row, line in enumerate(sheet.lines[:TOP]):
            cells = [line.cells[place] for place in sheet.values(line)]
            if len(cells) > 1:
                is_named = says(sheet.label(line), FACE)
                above = {sheet.heading(place) for place in sheet.values(line)} - {""}
                if row >= sheet.start and len(above) == len(cells):
                    return None  # each has a heading of its own
                return row if self._are_labels(cells, is_named) else None
        return None

    def _are_labels(self, cells: Sequence[str], in_any_order: bool) -> bool:
        faces = list(map(face_named, cells))
        if len(set(faces)) < len(faces) or (
            len({number_in(c) is None for c in cells}) > 1 and "+" not in cells
        ):
            return False
        if self._known and not set(faces) <= self._known:
            return False
        if not self._known and any(" " in str(face) for face in faces):
            return False
        numbers = [face for face in faces if isinstance(face, int)]
        in_order = len(numbers) > 2 and numbers == list(range(numbers[0], numbers[-1] + 1)[:1000])
        are_bare = all(number_in(cell) is not None for cell in cells)
        return in_any_order or not are_bare or set(faces) == self._known or in_order

    def _across(self, sheet: Sheet) -> Picks:
        row = self._label_row(sheet)
        is_found, row = (
            row is not None,
            min(sheet.start, len(sheet.lines) - 1) if row is None else row,
        )
        picks, top = block(sheet, ACROSS, label_row=row), sheet.lines[row]
        labelled = frozenset(sheet.values(top))
        worked = {r for r, line in enumerate(sheet.lines) if says(sheet.label(line), WORKED_OUT)}
        units = {
            row + 1 for n in sheet.lines[row + 1 : row + 2] if not (n.cells[0] or sheet.values(n))
        }
        picks = replace(picks, skipped=picks.skipped | worked | units)
        strays = without_extras(sheet, picks).columns - labelled
        picks = replace(picks, columns=labelled)
        if not is_found or not any(
            number_in(c) is not None for n in sheet.lines[row + 1 :] for c in n.cells
        ):
            return replace(picks, misfit="it has no row of faces with counts below")
        for column in strays:
            if not all(
                number_in(line.cell(column))
                in (None, sum(number_in(line.cells[p]) or 0 for p in at))
                for line, at in picks.cells(sheet)
            ):
                picks = replace(picks, doubt=f"column {column + 1} has numbers but is no face")
        if len({says(sheet.label(line), COUNT) for line, _ in picks.cells(sheet)}) > 1:
            picks = replace(picks, doubt="several rows could be the counts")
        return without_total(sheet, picks)

    def _down(self, sheet: Sheet, side: int | None = None) -> Picks:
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
        are_faces = is_headed or (len(faces) > 1 and self._are_labels(faces, in_any_order))
        if (are_people and not says(sheet.heading(side), FACE)) or not (
            are_faces and picks.columns
        ):
            return replace(picks, misfit="it has no column of faces")
        if len(faces) < len(labels) or not sheet.lines[-1].cell(side):
            total = len(sheet.lines) - 1
            numbers = [
                number_in(c) or 0 for p in picks.columns for c in column_cells(sheet, picks, p)
            ]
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

    def _are_counts(self, sheet: Sheet, picks: Picks) -> bool | None:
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
        if picks.shape == ACROSS and not (self._known or is_big) and face_of(labels[0]) in COLOURS:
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
        return (not self._known and is_die and is_big and set(labels) <= set("123456")) or None

    def chosen(
        self, sheet: Sheet, column: Choice | Sequence[Choice] | None, counts: Choice | None
    ) -> Picks:
        """The picks that `read_tally`'s arguments ask for."""
        across = self._across(sheet)
        if counts is not None and column is None and not across.misfit:
            if counts == "all" or len(sheet.lines) == len(across.skipped) + 1:
                return across
            named = {
                r for r, n in enumerate(sheet.lines) if fold(sheet.label(n)) == fold(str(counts))
            }
            if named:
                return replace(across, skipped=frozenset(range(len(sheet.lines))) - named)
        if counts is not None:
            side = find(sheet, column) if isinstance(column, str | int) else None
            wanted = None if counts == "all" else find(sheet, counts)
            picks = self._down(sheet, side)
            if wanted == picks.label_column:
                picks = self._down(sheet, int(not wanted))
            return replace(
                picks, columns=picks.columns if wanted is None else frozenset([wanted]), doubt=""
            )
        if column == "all":
            picks = self._columns(sheet)
            return replace(self._list(sheet) if picks.misfit else picks, doubt="")
        several = [column] if isinstance(column, str | int) else column or []
        columns = frozenset(find(sheet, choice) for choice in several)
        down = self._down(sheet)
        is_beside = {down.label_column} == columns and not (down.misfit or down.doubt)
        if is_beside and any(says(sheet.heading(place), COUNT) for place in down.columns):
            return down
        return without_total(sheet, replace(block(sheet, COLUMNS), columns=columns))

    def named(self, sheet: Sheet, read_as: str) -> Picks:
        what, _, side = read_as.partition(", faces in ")
        names: list[Choice] = list(columns_named(what))
        if not what.startswith("Counts"):
            return self.chosen(sheet, "all" if " in row" in what else names, None)
        is_one = len(names) == 1 and "column" in what
        if "column" not in side and not (across := self._across(sheet)).misfit:
            return across
        return self.chosen(sheet, next(columns_named(side), None), names[0] if is_one else "all")

    def read(self, sheet: Sheet, picks: Picks) -> Reading[Tally]:
        tally: Counter[Face] = Counter()
        seen: dict[Face, tuple[Line, str]] = {}
        first: list[object] = []
        for line, cell, face, count in self._entries(sheet, picks):
            if face not in seen:
                seen[face] = line, cell
                self._check(sheet, seen, face)
            tally[face] += count * line.times
            first += [face] * (len(first) < 7)
        if not any(tally.values()):
            raise ValueError(f"{sheet.table.name} has no {self._noun}s to count.")
        self._check_alike(sheet, seen)
        value, notes = self.pool([tally]), list(_notes(sheet, picks))
        if picks.shape in (DOWN, ACROSS):
            _check_totals(sheet, picks)
            first = [f"{face} came up {some(n, 'time')}" for face, n in islice(value.items(), 7)]
        if not all(str(face).isascii() for face in tally):
            notes += sheet.table.notes
        return Reading(value, some(tally.total(), self._noun), first, notes)

    def _entries(self, sheet: Sheet, picks: Picks) -> Iterator[tuple[Line, str, Face, int]]:
        top = sheet.lines[picks.label_row or 0]
        for line, places in picks.cells(sheet):
            for place in places:
                cell = line.cells[place]
                if picks.shape in (LIST, COLUMNS):
                    yield from ((line, cell, face, 1) for face in self._faces_in(cell))
                    continue
                label = (
                    top.cell(place) if picks.shape == ACROSS else line.cell(picks.label_column or 0)
                )
                if not label:
                    raise sheet.fault(line, f"the count {quoted(cell)} has no face. Fill it in.")
                yield line, label, face_named(label), read_count(sheet, picks, line, place)

    def _faces_in(self, cell: str) -> tuple[Face, ...]:
        """A cell may hold several rolls, as in "3, 6" or "HTTH"."""
        face = face_of(cell)
        if isinstance(face, int) or face in self._known:
            return (face,)
        parts = re.split(r",? |;" if " " in cell else r"(?<=\d)-(?=\d\b)", face)
        if re.fullmatch("[HT]+", face) or set(face.upper()) <= self._known:
            return tuple(face.upper())
        is_list = len(parts) > (1 if " " in cell else 3)
        faces = tuple(map(face_of, parts))
        known = self._known or {"H", "T", *COLOURS}
        return (
            faces if is_list and all(isinstance(f, int) or f in known for f in faces) else (face,)
        )

    def _check(self, sheet: Sheet, seen: dict[Face, tuple[Line, str]], face: Face) -> None:
        line, cell = seen[face]
        if self._known and face not in self._known:
            problem = f"is not one of the faces, which are {listed(self.faces, most=20)}"
        elif not self._known and is_missing(cell):
            problem = f"is not a {self._noun}"
        elif len(seen) > _MOST_FACES:
            problem = f"is past the limit of {_MOST_FACES:,} different faces"
        else:
            return
        raise sheet.fault(line, f"{quoted(cell)} {problem}. Correct it or delete it.")

    def _check_alike(self, sheet: Sheet, seen: dict[Face, tuple[Line, str]]) -> None:
        """With no device given, the faces are all numbers, all sides of a coin, or all words."""
        if self._known or "+" in seen:
            return
        odd: list[Face]
        if any(isinstance(face, int) for face in seen):
            odd, usual = [face for face in seen if isinstance(face, str)], "a whole number"
        else:
            is_coin = "H" in seen and "T" in seen
            odd, usual = [face for face in seen if is_coin and face not in ("H", "T")], "H or T"
        if odd:
            line, cell = seen[odd[0]]
            problem = f"{quoted(cell)} is not {usual}, as the other faces are."
            raise sheet.fault(line, f"{problem} Correct it or delete it.")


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


def find(sheet: Sheet, choice: Choice) -> int:
    """The column with this heading, letter or number."""
    if isinstance(choice, bool) or not isinstance(choice, str | int):
        raise TypeError(f"Choose a column by its heading or its number, not {choice!r:.40}.")
    text, columns = str(choice), range(sheet.width)
    found = [c for c in columns if isinstance(choice, str) and fold(sheet.heading(c)) == fold(text)]
    number = str(ord(text.upper()) - ord("A") + 1) if re.fullmatch("[A-Za-z]", text) else text
    found = found or [c for c in columns if str(c + 1) == number]
    if len(found) != 1:
        raise ValueError(
            f"{sheet.table.name} has {'several columns' if found else 'no column'} called "
            f"{quoted(text)}. Choose from {listed(map(sheet.name, found or columns), 'or')}."
        )
    return found[0]


def columns_named(text: str) -> Iterator[Choice]:
    """The columns in words such as: columns "Red" and 3."""
    for heading, number in re.findall(r'"([^"]*)"|(\d+)', text):
        yield heading or int(number)


def _check_totals(sheet: Sheet, picks: Picks) -> None:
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


def _notes(sheet: Sheet, picks: Picks) -> Iterator[str]:
    """What was passed over and may have been meant as a roll."""
    if picks.shape == COLUMNS and len(picks.columns) == 1:
        [column] = picks.columns
        lines = (line for row, line in enumerate(sheet.lines) if row not in picks.skipped)
        if blank := listed((line.number for line in lines if not line.cell(column)), most=8):
            yield f"{sheet.table.name} has no roll in row {blank}. The rest are counted."
    title = " ".join(sheet.lines[sheet.start - 1].cells).strip() if sheet.start else ""
    if sheet.width == 1 and re.search(r"\d", title) and not says(title, HEADING):
        yield f"{sheet.table.name}: {quoted(title)} was taken as a title."


def _spelt_out(table: Table) -> Table:
    """With 36114 as five rolls, and a coin's sides in English."""
    top = [row.cells for row in islice(table.rows, 200)]
    digits = [cells[0] for cells in top if re.fullmatch(r"[\d ]+", cells[0])]
    is_run = digits and re.match(r"\d{4}", digits[0]) and re.fullmatch("[1-6 ]+", "".join(digits))
    words = {cell.lower() for cells in top for cell in cells[:200]}
    sides = next((dict(zip(p, "HT", strict=True)) for p in _FOREIGN_COINS if words >= set(p)), {})

    def spelt(cells: tuple[str, ...]) -> Iterable[str]:
        if not sides:
            return cells[0].replace(" ", "") if re.fullmatch(r"[\d ]+", cells[0]) else cells
        is_heading = any(says(cell, COUNT) for cell in cells)
        return cells if is_heading else [sides.get(cell.lower(), cell) for cell in cells]

    if sides or (is_run and max(map(len, top)) == 1):
        return replace(table, rows=Rows((row.number, spelt(row.cells)) for row in table.rows))
    return table
