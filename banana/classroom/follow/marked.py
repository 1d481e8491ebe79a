"""Reading a folder of marked homework: its marks, and class.json unless it is too old for one."""

from collections.abc import Mapping, Sequence
from math import ceil
from pathlib import PurePosixPath
from typing import Any

from banana.classroom.assignment import Assignment, Item
from banana.classroom.collect.uploads import Upload
from banana.classroom.folder import MARKS, WORKBOOK
from banana.classroom.follow.work import (
    END_TEST,
    HOMEWORK,
    PRE_TEST,
    Answer,
    Work,
    exercise_of,
    exercises,
)
from banana.classroom.mark.marks_csv import read_marks
from banana.classroom.mark.memory import MEMORY, Memory, read_memory
from banana.classroom.mark.records import Script, digest
from banana.classroom.mark.teachers_copy import read_assignment
from banana.data.files import fold, read_table
from banana.text.numerals import number_readings

FILES = (MARKS, WORKBOOK, MEMORY)
_BY_TEACHER = "Marked by the teacher."


def read_marked(files: Mapping[str, Upload]) -> tuple[list[Work], list[str]]:
    """The work of each student, and notes. `files` has any of `FILES`, by those names.

    The teacher's marks come from the sheet, since they may have been typed after the last marking.
    """
    saved = files.get(MEMORY)
    sheet = max((files[n] for n in FILES[:2] if n in files), key=lambda f: f.time, default=None)
    memory = read_memory(saved.data, saved.path) if saved else Memory()
    if memory.homework:
        assignment = read_assignment(memory.homework.data, memory.homework.path)[0]
    elif sheet:
        assignment = _as_marked(sheet)
    else:
        return [], []
    rows = read_marks(assignment, sheet.data, sheet.path) if sheet else []
    place = PurePosixPath(next(iter(files.values())).path).parent
    title = memory.title or place.name.removesuffix(".zip") or "Homework"
    notes = []
    if unowned := sum(bool(row.marks) and not row.has_name for row in rows):
        notes.append(f"{title}: files that marking gave to nobody are left out ({unowned}).")
    if not saved:
        notes.append(
            f"{title} has no {MEMORY}, so its mistakes are unknown. Mark it again for them."
        )
    students = memory.students if saved else _students(rows, sheet.time if sheet else 0)
    own = {(row.student, row.path): row.own.marks for row in rows}
    items = {item.id: item for item in assignment.items}
    works = []
    try:
        for each in students:
            name, path = str(each["student"]), str(each["file"])
            given = own.get((name, path), {})
            answers = [_answer(items[id], q, given.get(id)) for id, q in each["questions"].items()]
            answers = answers if assignment.follows else list(map(_as_sat, answers))
            tag = str(each["label"]).removeprefix(name).strip(" ()")
            about = str(place / path), float(each["time"]), name, assignment.code
            works.append(Work(*about, answers, title=title, tag=tag))
    except (KeyError, TypeError, AttributeError):
        raise ValueError(f"{place / MEMORY} is damaged. Move it away and mark again.") from None
    return works, notes


def _as_marked(sheet: Upload) -> Assignment:
    """As much of it as its marks show. A teacher's own question is worth its top mark."""
    rows = read_table(sheet.data, sheet.path).rows
    header = next((row.cells for row in rows if "out of" in map(fold, row.cells)), ())
    records = [cell.lower() for row in rows for cell in row.cells if cell[:3].lower() == "v1/"]
    course = {fold(id): id for id in exercises()}
    items = []
    for place, heading in enumerate(header if records else ()):
        named = heading.removeprefix("question ")  # as one called score is headed
        ids = (course.get(fold(named), named), named.lower(), fold(named).replace(" ", "-"))
        id = next((id for id in ids if f"/{digest(id, size=4)}:" in records[0]), "")
        if known := exercise_of(id):
            items.append(Item(id, known.kind, known.points))
        elif id:
            marks = [float(m) for row in rows for m in number_readings(row.cell(place))[:1]]
            items.append(Item(id, "", ceil(max([1.0, *marks]))))
    if not items:
        raise ValueError(f"{sheet.path} is not from marking, or has lost some of its columns.")
    return Assignment(records[0].split("/")[1], "", items)


def _as_sat(answer: Answer) -> Answer:
    known = exercise_of(answer.id)
    is_test = known and known.lesson in (PRE_TEST, END_TEST)
    return answer._replace(test=known.lesson) if known and is_test else answer


def _students(rows: Sequence[Script], time: float) -> list[dict[str, Any]]:
    """As class.json would list them. The time of marking stands for that of the work."""
    memory = Memory()
    named = [row for row in rows if row.keys[0]]
    for row in named:
        row.time = time
        if sum(other.student == row.student for other in named) > 1:
            row.tag = row.path[-40:]
    memory.record(named)
    return memory.students


def _answer(item: Item, marked: Mapping[str, Any], given: float | None) -> Answer:
    points = marked["points"] if given is None else given
    status, mistake = str(marked["status"]), str(marked["mistake"] or "")
    if given is not None and status != "written" and (status != "blank" or given):
        status = "right" if given >= item.points else "wrong"
    earned = None if points is None else min(points / item.points, 1)
    note = "" if given is None else _BY_TEACHER
    return Answer(item.id, status, HOMEWORK, mistake * (status == "wrong"), "", note, "", earned)
