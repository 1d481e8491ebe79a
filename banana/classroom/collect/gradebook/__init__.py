"""A class list or an exported gradebook: who is in it, and handing it back with marks added."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from banana.classroom.collect.senders import Person
from banana.data.files import Row, Source, Table, fold, number_readings, quoted, read_table

# Headings, in order of trust. The last few of _FULL may mean only part of a name.
_VAGUE = ("name", "names", "nom", "nombre", "naam", "nome")
_FULL = (
    *("full name", "fullname", "student name", "students name", "student s name", "pupil name"),
    *("name of student", "vollstandiger name", "nom complet", "nombre completo"),
    *("student", "students", "pupil", "pupils", "learner", "eleve", "schuler", "alumno", *_VAGUE),
)
_FIRST = ("first name", "firstname", "first", "forename", "given name", "vorname", "prenom")
_LAST = (
    *("last name", "lastname", "last", "surname", "family name", "nachname", "nom de famille"),
    *("apellido", "apellidos", "apellido s", "cognome"),
)
_NOT_STUDENTS = {"points possible", "student test", "test student", "total", "average", "mean"}
_CANVAS_TASK = re.compile(r".*[(（]\d+[)）]")
_MOODLE_ID = re.compile(r"(\D{6,40}?|[^\x00-\x7f]{2,5}) ?(\d+)")  # Participant 12, in any language


class Filled(NamedTuple):
    data: bytes
    notes: list[str]


@dataclass(frozen=True)
class Roster:
    table: Table
    header: Row | None
    people: list[Person]
    platform: str = ""
    grade_column: int | None = None  # a Moodle worksheet has just one
    most_grade: float | None = None

    def filled(
        self, scores: Mapping[Person, float], out_of: float, titles: Sequence[str], column: str = ""
    ) -> Filled:
        """The same file with `scores` in one column. No other cell changes."""
        place, is_new = self.column(titles, column)
        heading = as_text(column or titles[0]) if is_new else self._heading(place)
        notes = [f"the marks are in the {'new ' * is_new}column {quoted(heading)}."]
        changes: dict[tuple[int, int], str | float] = {}
        if is_new and self.header:
            changes[self.header.number, place] = heading
            if possible := self._points_possible():
                changes[possible.number, place] = out_of
        most = None if is_new else self._most(place)
        if most and most != out_of:
            notes.append(f"That column is out of {most:g}, so marks out of {out_of:g} are scaled.")
        rows = {row.number: row for row in self.table.rows}
        for person, score in scores.items():
            changes[person.row, place] = mark = round(score * (most or out_of) / out_of, 2)
            old = rows[person.row].cell(place)
            if old not in ("", "-") and mark not in map(float, number_readings(old)):
                notes.append(f"{person.name} had {quoted(old)} there, and now has {mark:g}.")
        return Filled(self.table.with_changes(changes), notes)

    def column(self, titles: Sequence[str], wanted: str = "") -> tuple[int, bool]:
        """Where the marks go, and whether that column is new. Other work is never written over."""
        width = max(len(row.cells) for row in self.table.rows)
        headings = list(enumerate(self.header.cells if self.header else ()))
        if self.grade_column is not None and not wanted:
            return self.grade_column, False
        for title in [wanted] if wanted else titles:
            named = [place for place, text in headings if fold(text) == fold(title)]
            named = named or [place for place, text in headings if _task(text) == fold(title)]
            if len(named) == 1:
                return named[0], False
            if named:
                break
        if self.platform == "Canvas":
            tasks = [place for place, text in headings if _CANVAS_TASK.fullmatch(text)]
        else:
            tasks = [p for p, text in headings if fold(text) in ("mark", "marks", "score", "grade")]
        if wanted and self.platform:
            names = ", ".join(quoted(text) for p, text in headings if p in tasks or not tasks)
            raise ValueError(
                f"{self.table.name} has no single column called {quoted(wanted)}. It has {names}."
            )
        listed = {person.row for person in self.people}
        rows = [row for row in self.table.rows if row.number in listed]
        empty = [place for place in tasks if all(row.cell(place) in ("", "-") for row in rows)]
        return (empty[0], False) if len(empty) == 1 and not wanted else (width, True)

    def _heading(self, place: int) -> str:
        return self.header.cell(place) if self.header else ""

    def _points_possible(self) -> Row | None:
        rows = self.table.rows[:25]
        return next((row for row in rows if "points possible" in map(fold, row.cells)), None)

    def _most(self, place: int) -> float | None:
        if place == self.grade_column:
            return self.most_grade
        possible = self._points_possible()
        return _number(possible.cell(place)) if possible else None


def as_text(text: str) -> str:
    """Stop a spreadsheet from taking text for a formula."""
    return "'" + text if text.lstrip().startswith(tuple("=+-@＝＋－＠")) else text


def _number(text: str) -> float | None:
    return next(map(float, number_readings(text)), None)


def _task(heading: str) -> str:
    """An assignment's own name: Canvas adds its number, and Moodle its type and units."""
    return fold(re.sub(r"^\w+: | ?[(（]\w+[)）]$", "", heading))


def read_roster(source: Source, name: str | None = None) -> Roster:
    table = read_table(source, name, wanted=lambda sheet: _header(sheet) is not None)
    roster = _moodle(table) or _listed(table)
    if not roster.people:
        raise ValueError(
            f"{table.name} has no names that could be found. Give a gradebook exported from "
            'Canvas or Moodle, or a list with a column headed "Name".'
        )
    return roster


def _moodle(table: Table) -> Roster | None:
    """A grading worksheet: known by its English headings or, if they are translated, its shape."""
    rows = [row for row in table.rows if len(row.cells) > 2]
    header = next((r for r in rows[:20] if {"identifier", "grade"} <= {*map(fold, r.cells)}), None)
    place = {fold(cell): n for n, cell in enumerate(header.cells if header else ())}
    ids = place.get("identifier", 0)
    found = [(row, id_) for row in rows if (id_ := _MOODLE_ID.fullmatch(row.cell(ids)))]
    if len({id_[1].casefold() for _, id_ in found}) != 1:
        return None
    students = [row for row, _ in found]
    if header:
        name, grade, most = place.get("full name", ids), place["grade"], place.get("maximum grade")
    else:
        header = next((row for row in reversed(rows) if row.number < students[0].number), None)
        if header is None or fold(header.cell(0)) in (*_FULL, *_FIRST, *_LAST):
            return None
        # The grade comes just before the maximum, which is the same for everyone.
        values = [{_number(row.cell(n)) for row in students} for n in range(len(header.cells))]
        same = [n for n, seen in enumerate(values) if n > 2 and len(seen) == 1 and all(seen)]
        most = next((n for n in same if n + 1 not in same and n + 1 < len(values)), None)
        if most is None:
            return None
        name, grade = 1, most - 1
    people = [Person(row.cell(name) or row.cell(ids), id_[2], row.number) for row, id_ in found]
    maximums = (_number(row.cell(most)) for row in students if most is not None)
    return Roster(table, header, people, "Moodle", grade, next(filter(None, maximums), None))


def _name_columns(row: Row) -> list[int]:
    headings = [fold(cell) for cell in row.cells]

    def place(names: Collection[str]) -> int | None:
        return next((headings.index(name) for name in names if name in headings), None)

    first, last, full = place(_FIRST), place(_LAST), place(_FULL)
    if full is not None and headings[full] in _VAGUE:
        first, last = (full if first is None else first), (full if last is None else last)
    if first is not None and last is not None:
        return list(dict.fromkeys([first, last]))
    return [column for column in (full, first, last) if column is not None][:1]


def _header(table: Table) -> Row | None:
    """Of the rows that could be headings the widest, since a title may say "Students" too."""
    possible = [row for row in table.rows[:20] if _name_columns(row)]
    return max(possible, key=lambda row: len(row.cells), default=None)


def _listed(table: Table) -> Roster:
    header = _header(table)
    rows = [row for row in table.rows if not header or row.number > header.number]
    columns = _name_columns(header) if header else _likely_names(rows)
    headings = [fold(cell) for cell in header.cells] if header else []
    is_canvas = {"student", "id"} <= {*headings} and (
        "section" in headings or any(map(_CANVAS_TASK.fullmatch, header.cells if header else ()))
    )
    people = []
    for row in rows:
        if header and len(header.cells) == 1 and table.separator == ",":
            name = ", ".join(row.cells)  # Diaz, Ana typed without quotes
        else:
            name = " ".join(filter(None, map(row.cell, columns)))
        id_ = row.cell(headings.index("id")) if "id" in headings else ""
        id_ = re.sub(r"^'|[.,]0+$", "", id_)
        repeated = header is not None and row.cells == header.cells
        if fold(name) and fold(name) not in _NOT_STUDENTS and not repeated:
            people.append(Person(name, id_, row.number))
    if is_canvas:
        people = [person for person in people if person.id]
    return Roster(table, header, people, "Canvas" if is_canvas else "")


def _likely_names(rows: list[Row]) -> list[int]:
    """With no headings: the first column of words, and the next too if those are single words."""

    def mostly(pattern: str, column: int) -> bool:
        return 2 * sum(bool(re.match(pattern, row.cell(column))) for row in rows) > len(rows)

    width = min(max(len(row.cells) for row in rows), 50)
    wordy = [column for column in range(width) if mostly(r"[^\W\d]{2}[^@]*$", column)]
    return wordy[:1] if wordy and mostly(r"\S+ \S", wordy[0]) else wordy[:2]
