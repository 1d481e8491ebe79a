"""The sheet of marks, as CSV and as a workbook: a view of the book that the teacher may type in.

The last column records what was written in each row. A cell that differs from the record was
typed by the teacher, however the sheet is sorted or saved.
"""

import csv
import io
import re
from collections.abc import Sequence
from typing import NamedTuple

from banana.classroom.assignment import Assignment, Item
from banana.classroom.collect.gradebook import as_text
from banana.classroom.collect.names import words
from banana.classroom.collect.uploads import Upload
from banana.classroom.mark.records import (
    BELONGS_TO,
    COMMENT,
    EXTRA,
    MARK,
    NO_WORK,
    SCORE,
    Mark,
    Own,
    StudentRow,
    digest,
    figure,
    seen,
)
from banana.data.files import Row, Table, fold, read_table
from banana.data.files.cells import tidy
from banana.text.english import quoted
from banana.text.numerals import number_readings

_BEFORE = ("student", SCORE, "out_of")
_AFTER = ("to_mark", COMMENT, BELONGS_TO, "notes", "file")
_RECORD = "record"
_OURS = {fold(name) for name in (*_BEFORE, *_AFTER, _RECORD)}
_TEACHERS = "t"  # in a record, starts a mark that the teacher gave

Cells = list[list[str | float]]


class Origin(NamedTuple):
    """Where in which book a row came from. A record of format v1 does not say."""

    stamp: str = ""
    hand_in: str = ""
    student: str = ""  # empty where the hand-in alone says whose row it is
    shared: str = ""  # "g" for a group's
    typed: str = ""  # a `fingerprint` for each of the teacher's entries, with dots between


class Line(NamedTuple):
    """One row, as it was read."""

    row: StudentRow  # with all that the teacher has typed in it, now or before
    origin: Origin
    where: str


class Sheet(NamedTuple):
    name: str
    lines: list[Line]
    fields: set[str]  # those that it has a column for
    notes: Sequence[str]


def fingerprint(field: str, value: str) -> str:
    return f"{digest(field.casefold(), size=8)}-{digest(tidy(value), size=8)}"


def _headings(assignment: Assignment) -> dict[str, str]:
    """Each question's column is named by its id, unless that would be taken for another column."""
    headings: dict[str, str] = {}
    for item in assignment.items:
        heading = item.id
        while fold(heading) in _OURS | {fold(other) for other in headings.values()}:
            heading = f"question {heading}"
        headings[item.id] = heading
    return headings


def _tag(id: str) -> str:
    return digest(id, size=4)


def sheet_of(assignment: Assignment, scripts: Sequence[StudentRow], stamp: str) -> Cells:
    ids = _headings(assignment)
    extras = list(dict.fromkeys(name for script in scripts for name in script.own.extras))
    rows: Cells = [[*_BEFORE, *ids.values(), *_AFTER, *extras, _RECORD]]
    for script in scripts:
        own = script.own
        figures = [script.score, assignment.out_of, *map(script.points, ids)]
        rows.append(
            [
                script.student,
                *("" if each is None else each for each in figures),
                len(script.waiting) or "",
                *(own.comment, own.belongs_to, " ".join(script.remarks), script.path),
                *(own.extras.get(name, "") for name in extras),
                _record(assignment, script, stamp),
            ]
        )
    return rows


def as_csv(rows: Cells) -> bytes:
    def written(cell: str | float) -> str:
        if not isinstance(cell, str):
            return figure(cell)
        return cell if re.fullmatch(r"[-+][\d.,]+", cell) else as_text(cell)

    csv.writer(text := io.StringIO()).writerows([map(written, row) for row in rows])
    return text.getvalue().encode("utf-8-sig", "replace")


def _record(assignment: Assignment, script: StudentRow, stamp: str) -> str:
    def entry(id: str) -> str:
        if id in script.own.marks:
            return f"{_tag(id)}:{_TEACHERS}:{script.own.marked.get(id, '')}"
        return f"{_tag(id)}:{figure(script.points(id))}:{seen(script.marks.get(id))}"

    own = script.own
    given = f"{_TEACHERS}:{figure(own.score)}:{own.scored or script.work}"
    score = figure(script.total) if own.score is None else given
    entries = (entry(item.id) for item in assignment.items)
    typed = ".".join(fingerprint(*each) for each in own.typed.items())
    student = script.entry(COMMENT, "").student
    origin = ":".join(Origin(stamp, script.id, student, "g" * script.is_shared, typed))
    return "/".join(["v2", assignment.code, *script.keys, score, *entries, origin])


def _parts(record: str) -> tuple[list[str], Origin]:
    """Those of format v1, and what v2 adds. There are none if this is not a record."""
    parts = record.lower().split("/")
    if len(parts) > 7 and parts[0] == "v2" and parts[-1].count(":") == len(Origin._fields) - 1:
        return parts[:-1], Origin(*parts[-1].split(":"))
    return parts if len(parts) >= 7 and parts[0] == "v1" else [], Origin()


def read_sheet(assignment: Assignment, file: Upload) -> Sheet:
    """Each row, with what the teacher typed in it told from what marking gave."""
    table, header, rows = _opened(file)
    there = {fold(heading) for heading in header.cells}
    ours = {MARK + id: heading for id, heading in _headings(assignment).items()}
    ours |= {name: name for name in (SCORE, COMMENT, BELONGS_TO)}
    lines = [_line(assignment, table, header, row) for row in rows]
    fields = {field for field, heading in ours.items() if fold(heading) in there}
    fields |= {EXTRA + heading for line in lines for heading in line.row.own.extras}
    return Sheet(table.name, lines, fields, table.notes)


def what_was_set(file: Upload) -> tuple[str, list[str]]:
    """The assignment's code and its questions' ids. Both are empty if no row has a record."""
    _, header, rows = _opened(file)
    record = next(filter(None, (_parts(cell)[0] for row in rows for cell in row.cells)), ["", ""])
    headings = [re.sub("(?i)^(question )+", "", c) for c in header.cells if fold(c) not in _OURS]
    spellings = {re.sub("[ _]", joint, h.lower()) for h in headings for joint in "-_"}
    known = [*headings, *sorted(spellings - set(headings))]
    place = {entry[:4]: n for n, entry in enumerate(record[6:])}
    ids = sorted((id for id in known if _tag(id) in place), key=lambda id: place[_tag(id)])
    return record[1], ids


def _opened(file: Upload) -> tuple[Table, Row, list[Row]]:
    table = read_table(file.data, file.path, wanted=_header)
    header = _header(table)
    if header is None:
        raise ValueError(
            f"{table.name} is not a marks file: it has no columns student and out_of. "
            "Move it, or put the results in another folder."
        )
    rows = [row for row in table.rows if row.number > header.number and row.cells != header.cells]
    return table, header, rows


def _header(table: Table) -> Row | None:
    needed = {"student", "out of"}
    return next((row for row in table.rows[:20] if needed <= {*map(fold, row.cells)}), None)


def _line(assignment: Assignment, table: Table, header: Row, row: Row) -> Line:
    cells = {fold(heading): row.cell(place) for place, heading in enumerate(header.cells)}

    def text(heading: str) -> str:
        return _unguarded(cells.get(fold(heading), ""))

    def number(heading: str, most: int) -> float | None:
        if text(heading) in ("", "-"):
            return None
        try:
            return read_mark(text(heading), most)
        except ValueError as error:
            raise ValueError(f"{table.where(row)}, column {heading}: {error}") from None

    record, origin = _parts(text(_RECORD))
    if not record:  # a row that the teacher added: all of it is theirs
        record = ["v1", assignment.code, "", "", digest(sorted(words(text("student")))), ""]
    if record[1] != assignment.code:
        raise ValueError(
            f"{table.name} holds the marks of another assignment. "
            "Move it, or put these results in another folder."
        )
    written: dict[str, list[list[str]]] = {}  # in a long homework, two ids may share a tag
    for entry in record[6:]:
        written.setdefault(entry[:4], []).append(f"{entry}::".split(":")[1:3])
    own = Own(comment=text("comment"), belongs_to=text("belongs_to"))
    automatic, marks = {}, {}
    headings = _headings(assignment)
    is_student = bool(record[2]) or fold(text("student")) not in ("", "total", "average", "mean")
    for item in assignment.items if is_student else []:
        was, answer = (written.get(_tag(item.id)) or [["", ""]]).pop(0)
        points = number(headings[item.id], item.points)
        if points is not None and figure(points) == was:
            automatic[item.id] = points
        elif points is not None:
            own.marks[item.id], own.marked[item.id] = points, answer
        marks[item.id] = _kept(item, was, answer)
    # A score that is a formula, or the sum of the row, goes on following the questions' marks.
    if is_student and not text("score").startswith("=") and _read(text("score")) != record[5]:
        score = number("score", assignment.out_of)
        total = sum([*automatic.values(), *own.marks.values()])
        is_sum = (automatic or own.marks) and figure(score) == figure(round(total, 6))
        given, figure_then, work_then, *_ = f"{record[5]}::".split(":")
        own.score = None if is_sum and given != _TEACHERS else score
        own.scored = work_then if figure_then == figure(score) else ""
        if not own.scored and (record[2] or not text("file")):
            own.scored = record[3] or NO_WORK
    known = _OURS | {fold(heading) for heading in headings.values()}
    for place in range(max(len(header.cells), len(row.cells)) if is_student else 0):
        heading = header.cell(place)
        if fold(heading) not in known and _tag(heading) not in written and row.cell(place):
            own.extras[_unguarded(heading) or f"column {place + 1}"] = _unguarded(row.cell(place))
    script = StudentRow(text("file"), 0, text("student"), own=own, kept_keys=tuple(record[2:5]))
    if script.path and record[2]:
        script.marks = marks if record[3] or automatic else {}
        if not (script.marks and record[5]) and (automatic or not script.marks):
            script.problem = "This file could not be marked when it was handed in."
    return Line(script, origin, table.where(row))


def _unguarded(cell: str) -> str:
    return re.sub("^'(?=[=+@＝＋－＠-])", "", cell)


def _kept(item: Item, was: str, answer: str) -> Mark:
    """What a record says of one answer. The automatic mark is gone if the teacher gave one."""
    points = next(map(float, number_readings(was)), None)
    status = "written" if item.kind == "written" else "unreadable"
    if answer == seen(None) and was and not points:
        status, points = "blank", 0
    elif points is not None:
        status = "right" if points == item.points else "wrong"
    return Mark(None, status, points, kept_digest=answer)


def _read(text: str) -> str:
    return figure(next(map(float, number_readings(text)), None)) or text


def read_mark(text: str, most: float) -> float:
    """
    >>> read_mark("1,5", 2), read_mark("½", 2), read_mark("1/2", 2)
    (1.5, 0.5, 1.0)
    """
    plain = re.sub(rf" ?(/|out of) ?{most:g}$", "", re.sub(r" ?½", ".5", text.strip()))
    for reading in number_readings(plain):
        if 0 <= reading <= most:
            return round(float(reading), 6) + 0.0
    raise ValueError(f"{quoted(text)} is not a mark from 0 to {most:g}. Type a plain number.")
