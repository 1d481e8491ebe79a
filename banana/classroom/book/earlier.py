"""What the first two releases left in a marked folder: class.json 1, or only marks.csv."""

import json
from base64 import b64decode
from dataclasses import replace
from math import ceil
from pathlib import PurePosixPath
from typing import Any, NamedTuple

from banana.classroom.assignment import Assignment, Item
from banana.classroom.book import contents
from banana.classroom.book.contents import NOTEBOOK, ROSTER, Received
from banana.classroom.book.store import Book
from banana.classroom.collect.uploads import Upload
from banana.classroom.mark.records import Mark, StudentRow
from banana.classroom.mark.sheet import read_sheet, what_was_set
from banana.classroom.mark.teachers_copy import read_assignment
from banana.exercises import catalogue

_ANY_MARK = 10**6  # what a question may be worth, until its marks have been read
_NOT_MARKED = "This file has to be marked again."


class ClassJson(NamedTuple):
    assignment: Assignment
    name: str  # of the class
    column: str
    given: dict[str, Upload]
    files: list[tuple[Received, StudentRow]]


def read_outline(notebook: Upload) -> Assignment:
    """Without the questions whose cells the teacher has deleted. It needs no file of their own."""
    whole, copy = read_assignment(notebook.data, notebook.path)
    present = {call.id for call in copy.calls if call.verb == "answer"}
    return replace(whole, items=[item for item in whole.items if item.id in present])


def read_class_json(file: Upload) -> ClassJson:
    try:
        saved = json.loads(file.data)
        if saved["format"] == 1:
            given = {
                role: Upload(str(each["name"]), 0, b64decode(each["base64"]))
                for role, each in {NOTEBOOK: saved["homework"], ROSTER: saved["roster"]}.items()
                if each
            }
            results = {(each["file"], each["time"]): each for each in saved["students"]}
            files = [_file(each, results) for each in saved["files"]]
            about = str(saved["class"]), str(saved["column"])
            return ClassJson(read_outline(given[NOTEBOOK]), *about, given, files)
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
        pass
    raise ValueError(
        f"{file.path} is damaged, or is not from marking. Move it away and mark again: "
        "your marks are safe in marks.csv."
    )


def _file(saved: dict[str, Any], results: dict[Any, Any]) -> tuple[Received, StudentRow]:
    """Its marks stand until it is marked again. Only a file that counted has any."""
    hand_in = contents.restored_hand_in(saved)
    questions = results.get((hand_in.path, hand_in.time), {}).get("questions", {})
    marks = {
        id: Mark(
            None,
            each["status"],
            None if each["status"] in ("written", "unreadable") else each["points"],
            mistake=each["mistake"],
        )
        for id, each in questions.items()
    }
    problem = hand_in.problem or ("" if marks else _NOT_MARKED)
    script = StudentRow(hand_in.path, hand_in.time, hand_in.name, marks, problem)
    script.version = hand_in.digest
    script.batch = -1 / int(saved["batch"])  # in their order, and before any of the book's
    return Received(hand_in, str(saved["source"])), script


def keep_class_json(book: Book, memory: ClassJson) -> None:
    """All but its hand-ins. What the book already has for this homework is newer."""
    code = memory.assignment.code
    if not contents.file(book, code, NOTEBOOK):
        contents.keep_outline(book, memory.assignment)
        contents.keep_setting(book, "column", memory.column, code)
        contents.keep_setting(book, "name", contents.setting(book, "name") or memory.name)
        for role, file in memory.given.items():
            contents.keep_file(book, code, role, file)


def as_marked(sheet: Upload) -> Assignment:
    """As much of a homework as its marks show. A teacher's own question is worth its top mark."""
    code, ids = what_was_set(sheet)
    course = {exercise.id: exercise for exercise in catalogue.course()}
    items = []
    for id in ids:
        known = course.get(id.partition(".")[0])
        items.append(Item(id, known.kind, known.points) if known else Item(id, "", _ANY_MARK))
    if not items:
        raise ValueError(f"{sheet.path} has no questions with marks in it. Mark the class again.")
    lines = read_sheet(Assignment(code, "", items), sheet).lines

    def top_mark(id: str) -> int:
        return ceil(max([1, *(line.row.points(id) or 0 for line in lines)]))

    worth = [item if item.kind else Item(item.id, "", top_mark(item.id)) for item in items]
    title = PurePosixPath(sheet.path).parent.name.removesuffix(".zip").removesuffix(f"-{code}")
    return Assignment(code, title or "Homework", worth)
