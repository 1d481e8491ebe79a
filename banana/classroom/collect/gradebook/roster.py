"""Writing marks into a gradebook: only where the column is certain, and saying what was done."""

import csv
import io
from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple

from banana.classroom.collect.gradebook.columns import NO_MARK, Column, called, resembles
from banana.classroom.collect.senders import Person
from banana.data.files import Row, Table, fold, read_table
from banana.text.english import listed, quoted
from banana.text.numerals import number_readings

NEW = "new column"


class Filled(NamedTuple):
    data: bytes | None  # None if nothing was written
    notes: Sequence[str] = ()
    warnings: Sequence[str] = ()
    choices: Sequence[str] = ()  # if the teacher has to choose the column
    column: str = ""  # the choice that was used


@dataclass(frozen=True)
class Roster:
    table: Table
    header: Row | None
    people: list[Person]
    columns: Sequence[Column]
    platform: str = ""  # whose ids the people have
    exported_by: str = ""  # nothing, for a teacher's own list
    maximums: Row | None = None
    can_grow: bool = True
    notes: Sequence[str] = ()  # how it was read
    advice: Sequence[str] = ()  # about importing it again
    obstacles: Sequence[str] = ()  # what would stop that
    takes_marks: bool = True
    goes_back_as_csv: bool = False  # though it may have come as a workbook

    def names_only(self) -> "Roster":
        """For another homework than the one that this worksheet, and its ids, were made for."""
        people = [Person(person.name, "", person.row) for person in self.people]
        note = (
            f"The names are from {self.table.name}, which is the worksheet of another assignment. "
            "To have the marks filled in, give this assignment's."
        )
        return replace(self, people=people, platform="", takes_marks=False, notes=[note])

    def has(self, column: str) -> bool:
        with suppress(ValueError):
            self.check(column)
            return True
        return False

    def choices(self) -> list[str]:
        """What `column` may be, for a list to choose from."""
        offered = [c for c in self.columns if c.is_task or (c.heading and not self.exported_by)]
        return [*map(self._label, offered), *[NEW] * self.can_grow]

    def check(self, wanted: str) -> None:
        """Refuse a misspelt column before the wait for marking."""
        if wanted:
            self._wanted(wanted, "")

    def column(self, titles: Sequence[str], wanted: str = "") -> Column | None:
        """Where the marks go, or None if that is not certain."""
        title = next(iter(titles), "")
        if wanted:
            return self._wanted(wanted, title)
        tasks = [column for column in self.columns if column.is_task]
        if not self.can_grow:
            return tasks[0] if len(tasks) == 1 else None
        if named := next(filter(None, (called(name, self.columns) for name in titles)), None):
            return named[0] if len(named) == 1 else None
        empty = [column for column in tasks if column.is_empty]
        if not self.exported_by:
            return empty[0] if len(empty) == 1 else self._new(title)
        # Next term's exam is empty too, so being empty is not enough.
        alike = [column for column in tasks if resembles(column, titles)]
        if len(empty) == 1 and empty in (tasks, alike):
            return empty[0]
        return None if empty or alike else self._new(title)

    def filled(
        self, scores: Mapping[Person, float], out_of: float, titles: Sequence[str], column: str = ""
    ) -> Filled:
        """The same file with `scores` in one column. No other cell changes."""
        name, chosen = self.table.name, self.column(titles, column)
        if chosen is None:
            question = (
                f"{name} was not filled in, as it is not certain which column is this homework's. "
                f"Choose {self._options()}: in the form's list, or in a command with --column NAME."
            )
            return Filled(None, warnings=[question], choices=self.choices())
        is_new = chosen not in self.columns
        label = NEW if is_new else self._label(chosen)
        if chosen.refusal:
            refusal = f"{name} was not filled in. {chosen.refusal}"
            return Filled(None, warnings=[refusal], column=label)
        most = chosen.most or out_of
        marks = {person: round(score * most / out_of, 2) for person, score in scores.items()}
        rows = {row.number: row for row in self.table.rows}
        before = {person: rows[person.row].cell(chosen.place) for person in marks}
        changes = self._room_for(chosen, out_of) if is_new else {}
        changes |= {(p.row, chosen.place): mark for p, mark in marks.items() if before[p] != "EX"}
        where = f"the {'new ' * is_new}column {quoted(chosen.heading)}"
        note = f"In the copy of {name}, the marks are in {where}"
        note += (
            f". That column is out of {most:g}, so marks out of {out_of:g} are scaled."
            if most != out_of
            else f", out of {out_of:g}."
        )
        warnings = [*self.obstacles, *_surprises(chosen, marks, before)]
        is_named = not is_new and any(called(title, [chosen]) for title in titles)
        if self.exported_by and self.can_grow and not (column or is_named):
            warnings.append(
                f"No column of {name} is named after this homework, so the marks are in {where}"
                f"{', its only empty one' * (not is_new)}. If they belong in another, choose it: "
                "in the form's list, or with --column NAME."
            )
        if self.exported_by and not is_new and not chosen.most:
            warnings.append(
                f"{name} gives no maximum for {quoted(chosen.heading)}, so the marks are out of "
                f"{out_of:g} and not scaled. Check that its maximum in {self.exported_by} is "
                f"{out_of:g} before you import them."
            )
        data = self.table.with_changes(changes)
        if self.goes_back_as_csv and self.table.sheet:
            data = _as_csv(read_table(data, name, sheet=self.table.sheet))
        return Filled(data, [note, *self.advice], warnings, (), label)

    def _label(self, column: Column) -> str:
        same = sum(fold(other.heading) == fold(column.heading) for other in self.columns)
        return column.heading if same == 1 else f"{column.heading} (column {column.place + 1})"

    def _options(self) -> str:
        return listed((f'"{choice}"' for choice in self.choices()), "or", most=60)

    def _wanted(self, wanted: str, title: str) -> Column:
        found = [column for column in self.columns if fold(self._label(column)) == fold(wanted)]
        found = found or called(wanted, self.columns)
        if len(found) == 1:
            return found[0]
        if not found and self.can_grow and fold(wanted) == NEW:
            return self._new(title)
        is_taken = self.header and fold(wanted) in map(fold, self.header.cells)
        if not (found or is_taken or self.exported_by):
            return self._new(wanted)
        raise ValueError(
            f"{self.table.name} has no single column for marks called {quoted(wanted)}. "
            f"Choose {self._options()}."
        )

    def _new(self, heading: str) -> Column:
        return Column(max(len(row.cells) for row in self.table.rows), as_text(heading))

    def _room_for(self, new: Column, out_of: float) -> dict[tuple[int, int], str | float]:
        """Every row grows: Canvas takes a file with uneven rows to be separated by commas."""
        top = self.header.number if self.header else 0
        rows = (row for row in self.table.rows if row.number >= top)
        changes: dict[tuple[int, int], str | float] = {(row.number, new.place): "" for row in rows}
        if self.header:
            changes[top, new.place] = new.heading
        if self.maximums:
            changes[self.maximums.number, new.place] = out_of
        return changes


def _as_csv(table: Table) -> bytes:
    width = max(len(row.cells) for row in table.rows)
    rows = ([row.cell(place) for place in range(width)] for row in table.rows)
    csv.writer(text := io.StringIO()).writerows(
        [cell if cell == "-" or number_readings(cell) else as_text(cell) for cell in row]
        for row in rows
    )
    return text.getvalue().encode()


def _surprises(
    column: Column, marks: Mapping[Person, float], before: Mapping[Person, str]
) -> list[str]:
    """Marks that will not arrive, and marks that take the place of others."""
    dropped, said = defaultdict(list), []
    for person, mark in marks.items():
        old = before[person]
        if old == "EX":
            said.append(f"{person.name} is excused (EX), so their {mark:g} was not written.")
        elif person.row in column.dropped:
            dropped[column.dropped[person.row]].append(person.name)
        elif old not in NO_MARK and mark not in map(float, number_readings(old)):
            said.append(
                f"{person.name} had {quoted(old)} in {quoted(column.heading)}, "
                f"and now has {mark:g}."
            )
    return [f"{reason} This affects: {'; '.join(who)}." for reason, who in dropped.items()] + said


def as_text(text: str) -> str:
    """Stop a spreadsheet from taking text for a formula."""
    return "'" + text if text.lstrip().startswith(tuple("=+-@＝＋－＠")) else text
