"""Moodle's grading worksheet for one assignment.

Its headings are translated, but the order of its columns is fixed: the participant; unless marking
is blind, their name and details; the status; perhaps the group and the marker; the grade; its
maximum or its scale; perhaps a workflow state; whether the grade can be changed; then dates.
"""

import re
from collections.abc import Sequence
from dataclasses import replace

from banana.classroom.collect.gradebook.columns import Column, number
from banana.classroom.collect.gradebook.names import is_name_heading
from banana.classroom.collect.gradebook.roster import Roster
from banana.classroom.collect.senders import Person
from banana.data.files import Row, Table, fold
from banana.text.english import quoted

_PARTICIPANT = re.compile(r"(\D{6,40}?|[^\x00-\x7f]{2,5}) ?(\d+)")  # in any language
_TIME = re.compile(r"\d:\d\d")
_STATUS = fold("status statut estado stato estat статус 状态 ステータス").split()
_GROUP = fold(
    "group gruppe groupe grupo gruppo groep grupp grupa grup группа 小组 グループ"
).split()
_YES = fold("yes ja oui si sim tak ano kyllä evet да 是 はい نعم").split()
_NO = fold("no nein non não nee nej nei nie ne ei hayır нет 否 いいえ لا").split()

_LOCKED = (
    "Moodle will skip a mark whose grade cannot be changed: it is locked, or overridden in the "
    "gradebook. Unlock it in Moodle before you upload."
)
_STALE = (
    "Moodle skips a row whose grade has changed there since this worksheet was downloaded. "
    "If you have graded since, use a fresh worksheet."
)


def read_worksheet(table: Table) -> Roster | None:
    wide = [row for row in table.rows if len(row.cells) > 2]
    english = next((r for r in wide[:20] if {"identifier", "grade"} <= {*map(fold, r.cells)}), None)
    ids = _place(english, ["identifier"]) or 0
    found = {row: id_ for row in wide if (id_ := _PARTICIPANT.fullmatch(row.cell(ids)))}
    if len({id_[1].casefold() for id_ in found.values()}) != 1:
        return None
    rows = list(found)
    above = (row for row in wide if row.number < rows[0].number)
    header = english or max(above, key=lambda row: len(row.cells), default=None)
    if header is None or is_name_heading(header.cell(ids)):
        return None
    if english:  # a teacher may have moved these columns about
        grades = [(_place(header, ["grade"]) or 0, _place(header, ["maximum grade", "scale"]))]
        name = _place(header, ["full name"])
    else:
        grades = [(n, n + 1) for n in range(2, len(header.cells) - 2) if _is_grade(n, rows)]
        name = 1 if grades and _has_names(header, rows, grades[-1][0]) else None
    if not grades:
        return None
    columns = {place: Column(place, heading) for place, heading in enumerate(header.cells)}
    columns |= {place: _grade(columns[place], limit, header, rows) for place, limit in grades}
    group = _place(header, _GROUP)
    people = [
        Person(
            (row.cell(name) if name is not None else "") or id_[0],
            id_[2],
            row.number,
            "" if group is None else row.cell(group),
        )
        for row, id_ in found.items()
    ]
    return Roster(
        table,
        header,
        people,
        [column for place, column in columns.items() if place not in (ids, name)],
        platform="Moodle",
        exported_by="Moodle",
        can_grow=False,
        notes=table.notes,
        advice=[_STALE],
        obstacles=_obstacles(table, header),
    )


def _place(header: Row | None, headings: Sequence[str]) -> int | None:
    cells = enumerate(header.cells if header else ())
    return next((place for place, cell in cells if fold(cell) in headings), None)


def _is_grade(place: int, rows: Sequence[Row]) -> bool:
    """Grades that fit a limit, which is the same for everyone, and then a column of words."""
    limits = {row.cell(place + 1) for row in rows}
    if len(limits) > 1 or not all(re.fullmatch(r"\D*[^\W\d]\D*", r.cell(place + 2)) for r in rows):
        return False
    limit, given = limits.pop(), {row.cell(place) for row in rows} - {""}
    if (most := number(limit)) is not None:
        return all(value is not None and value <= most for value in map(number, given))
    is_dated = any(cell == "-" or _TIME.search(cell) for cell in rows[0].cells[place + 3 :])
    is_scale = " " in limit and " - " not in limit and not _TIME.search(limit)
    return is_dated and is_scale and all(grade in limit for grade in given)


def _has_names(header: Row, rows: Sequence[Row], grade: int) -> bool:
    """When marking is blind, the status comes second, where the name would be."""
    if is_name_heading(header.cell(1)):
        return True
    cells = [row.cell(1) for row in rows]
    is_status = fold(header.cell(1)) in _STATUS or 2 * len(set(cells)) <= len(cells)
    return grade > 2 and not is_status and not any(" - " in cell for cell in cells)


def _grade(column: Column, limit: int | None, header: Row, rows: Sequence[Row]) -> Column:
    stated = "" if limit is None else next(filter(None, (row.cell(limit) for row in rows)), "")
    refusal = ""
    if stated and number(stated) is None:
        refusal = (
            f"Its column {quoted(column.heading)} takes the words of a scale ({quoted(stated)}), "
            "and Moodle skips numbers there. Choose each word yourself, or set the assignment's "
            "grade type to Point and download the worksheet again."
        )
    elif number(stated) == 0:
        refusal = (
            "The assignment takes no grade in Moodle. Give it a maximum grade there, and download "
            "the worksheet again."
        )
    after = (_place(header, ["grade can be changed"]), column.place + 2, column.place + 3)
    answers = (
        place
        for place in after
        if place is not None and all(fold(row.cell(place)) in (*_YES, *_NO) for row in rows)
    )
    changeable = next(answers, None)
    locked = [row for row in rows if changeable is not None and fold(row.cell(changeable)) in _NO]
    dropped = {row.number: _LOCKED for row in locked}
    return replace(column, is_task=True, most=number(stated), refusal=refusal, dropped=dropped)


def _obstacles(table: Table, header: Row) -> list[str]:
    if table.sheet or header.number > 1:
        return [
            f"Moodle takes back only CSV that starts with its headings, and {table.name} is not "
            "that. Give the worksheet just as Moodle made it, or save the filled-in copy in that "
            "form."
        ]
    if table.separator != ",":
        return [
            f"{table.name} is not separated by commas, as Moodle expects. When you upload it, "
            "choose its separator."
        ]
    return []
