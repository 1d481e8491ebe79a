"""Gradebooks with a column for each piece of work: a platform's export, or a teacher's own list."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from banana.classroom.collect.gradebook import names
from banana.classroom.collect.gradebook.columns import NO_MARK, Column, number, stated_maximum
from banana.classroom.collect.gradebook.roster import Roster
from banana.classroom.collect.senders import Person
from banana.data.files import Row, Table, fold
from banana.text.english import listed, quoted, some

_MAXIMUMS = {"points possible", "points", "out of", "maximum", "max marks", "max points"}
_NOT_STUDENTS = _MAXIMUMS | {
    *("student test", "test student", "total", "average", "class average", "mean"),
    *("date", "due date"),
}
_FOR_MARKS = ("mark", "marks", "score", "grade")
_CANVAS_TASK = re.compile(r".*[(（]\d+[)）]")
_CANVAS_FIXED = re.compile(r"(Current|Final|Override) (Score|Points|Grade)|(^| )ID$|^Section$")
_CANVAS_NA = (
    "Canvas will discard a mark where its export says N/A: either the assignment is not set for "
    "that student, or it is anonymous and its grades are not yet posted. Change that in Canvas "
    "before you import."
)
_MOODLE_ITEM = re.compile(r".+ \((\D+)\)")  # ends with how it is displayed, in any language
_MOODLE_POINTS = fold("real punkte brut reale reëel").split()
_MOODLE_OTHER = re.compile(r"p[eour]+[cz]ent|letter|lettre|letra|feedback|^note$")
_MOODLE_STOPS = (
    "Moodle's import stops at a grade that is locked, or that has changed there since this export. "
    "Unlock any such grade, and if you have graded since, give a fresh export."
)


def read_list(table: Table) -> Roster:
    header = names.header_of(table) or names.unknown_header(table.rows)
    below = [row for row in table.rows if not header or row.number > header.number]
    rows = [row for row in below if not header or row.cells != header.cells]
    places = names.name_columns(header, [row for row in rows if not _is_about_columns(row)])
    people = list(_people(table, header, rows, places))
    maximums = next((r for r in rows if _MAXIMUMS & {*map(fold, r.cells)}), None)
    listed_rows = {person.row for person in people}
    rows = [row for row in rows if row.number in listed_rows]
    columns = [
        Column(
            place,
            heading,
            is_empty=all(row.cell(place) in NO_MARK for row in rows),
            most=(maximums and number(maximums.cell(place))) or stated_maximum(heading),
        )
        for place, heading in enumerate(header.cells if header else ())
        if place not in places and fold(heading) != "id"
    ]
    notes = [*table.notes, *_how_read(table, header, places, rows, people)]
    roster = Roster(table, header, people, columns, maximums=maximums, notes=notes)
    return _canvas(roster, rows) or _moodle(roster) or _classroom(roster) or _own(roster)


def _is_about_columns(row: Row) -> bool:
    return fold(next(filter(None, row.cells))) in (*_NOT_STUDENTS, "manual posting", "muted")


def _people(
    table: Table, header: Row | None, rows: Sequence[Row], places: Sequence[int]
) -> Iterator[Person]:
    headings = [fold(cell) for cell in header.cells] if header else []
    for row in rows:
        if len(headings) == 1 and table.separator == ",":
            name = ", ".join(row.cells)  # Diaz, Ana typed without quotes
        else:
            name = " ".join(filter(None, map(row.cell, places)))
        id_ = row.cell(headings.index("id")) if "id" in headings else ""
        if fold(name) and fold(name) not in _NOT_STUDENTS:
            yield Person(name, re.sub(r"^'|[.,]0+$", "", id_), row.number)


def _how_read(
    table: Table,
    header: Row | None,
    places: Sequence[int],
    rows: Sequence[Row],
    people: Sequence[Person],
) -> Iterator[str]:
    if not people:
        return
    read = f"{table.name} gave {some(len(people), 'name')}, starting with {quoted(people[0].name)}"
    if not header:
        yield f'{read}. If that is a heading, change it to "Name".'
        return
    yield f"{read}, from {listed(quoted(header.cell(place)) for place in places)}."
    if names.is_half_a_name(header, places, rows):
        yield f'{table.name} gave only surnames. Head the first names "First name".'


def _canvas(roster: Roster, rows: Sequence[Row]) -> Roster | None:
    table, header = roster.table, roster.header
    headings = {fold(cell) for cell in header.cells} if header else set()
    if not header or "id" not in headings or not {"student", "lastname", "last name"} & headings:
        return None
    is_laid_out = {"student", "section"} <= headings or "sis login id" in headings
    if not is_laid_out and not any(map(_CANVAS_TASK.fullmatch, header.cells)):
        return None
    columns = [
        replace(
            column,
            is_task=bool(column.most or _CANVAS_TASK.fullmatch(column.heading)),
            dropped={row.number: _CANVAS_NA for row in rows if row.cell(column.place) == "N/A"},
        )
        for column in roster.columns
        if not _CANVAS_FIXED.search(column.heading)
    ]
    unfit = (
        f"Canvas imports only CSV that starts with its headings, and {table.name} is not that. "
        "Give the export just as Canvas made it, or save the filled-in copy in that form."
    )
    return replace(
        roster,
        people=[person for person in roster.people if person.id],
        columns=columns,
        platform="Canvas",
        exported_by="Canvas",
        notes=table.notes,
        obstacles=[unfit] * (table.separator not in (",", ";") or header.number > 1),
    )


def _moodle(roster: Roster) -> Roster | None:
    """The export of a whole course's grades. Its import reads every number as points."""
    found = ((column, _MOODLE_ITEM.fullmatch(column.heading)) for column in roster.columns)
    shown = {column.place: fold(item[1]) for column, item in found if item}
    items = [column for column in roster.columns if column.place in shown]
    displays = (shown[c.place] for c in items if ": " in c.heading or shown[c.place] == "real")
    if not any(how in _MOODLE_POINTS or _MOODLE_OTHER.search(how) for how in displays):
        return None
    refusal = (
        "Moodle imports marks as points, which {} does not hold. Export it again with the "
        'display type "Real".'
    )
    columns = [
        replace(column, is_task=True)
        if shown[column.place] in _MOODLE_POINTS
        else replace(column, refusal=refusal.format(quoted(column.heading)))
        for column in items
        if not re.search(r"(?i)^[^:]*\b(total|gesamt|totaal|totale)\b[^:]*$", column.heading)
    ]
    return replace(
        roster, columns=columns, exported_by="Moodle", advice=[_MOODLE_STOPS], goes_back_as_csv=True
    )


def _classroom(roster: Roster) -> Roster | None:
    """Google Classroom puts rows headed Date and Points under the headings."""
    if not {"date", "points"} <= {fold(row.cell(0)) for row in roster.table.rows[:6]}:
        return None
    columns = [replace(column, is_task=bool(column.most)) for column in roster.columns]
    advice = "We know of no way to import it into Google Classroom, so type the marks in from it."
    return replace(roster, columns=columns, exported_by="Google Classroom", advice=[advice])


def _own(roster: Roster) -> Roster:
    columns = [replace(c, is_task=c.names[1] in _FOR_MARKS) for c in roster.columns]
    return replace(roster, columns=columns)
