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
)
from banana.classroom.mark.marks_csv import read_marks, what_was_set
from banana.classroom.mark.memory import MEMORY, Memory, read_memory
from banana.classroom.mark.records import Script
from banana.classroom.mark.teachers_copy import read_assignment

FILES = (MARKS, WORKBOOK, MEMORY)
_ANY_MARK = 10**6  # what a question may be worth, until its marks have been read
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
    code, ids = what_was_set(sheet.data, sheet.path)
    items = []
    for id in ids:
        known = exercise_of(id)
        items.append(Item(id, known.kind, known.points) if known else Item(id, "", _ANY_MARK))
    rows = read_marks(Assignment(code, "", items), sheet.data, sheet.path)

    def top_mark(id: str) -> int:
        return ceil(max([1, *(row.points(id) or 0 for row in rows)]))

    worth = [item if item.kind else Item(item.id, "", top_mark(item.id)) for item in items]
    return Assignment(code, "", worth)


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
    asked = item.sheets[0]["text"] if item.sheets else ""
    mistake *= status == "wrong"
    return Answer(item.id, status, HOMEWORK, mistake, note=note, earned=earned, asked=asked)
