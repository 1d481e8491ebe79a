"""What the book's facts mean: settings, files, homeworks, hand-ins, marks and entries."""

import time
from base64 import b64decode, b64encode
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import fields
from functools import lru_cache
from typing import Any, NamedTuple

from banana.classroom.assignment import Assignment, Item
from banana.classroom.book.store import CLASS, Book
from banana.classroom.collect.gradebook import Roster, read_roster
from banana.classroom.collect.hand_in import Cell, HandIn
from banana.classroom.collect.uploads import Upload
from banana.classroom.mark.records import Entry, Mark, StudentRow, digest

NOTEBOOK, EXERCISES, ROSTER = "notebook", "exercises", "roster"
_OF_A_MARK = [each.name for each in fields(Mark) if each.name != "question"]


def setting(book: Book, name: str, homework: str = CLASS) -> str:
    """A class has "name", "share" and "form". A homework has "column"."""
    return book.get("setting", homework, name) or ""


def keep_setting(book: Book, name: str, value: str, homework: str = CLASS) -> None:
    if value != setting(book, name, homework):
        book.add("setting", homework, name, value)


def _upload(value: dict[str, str]) -> Upload:
    return Upload(value["name"], 0, b64decode(value["base64"]))


def file(book: Book, homework: str, role: str) -> Upload | None:
    value = book.get("file", homework, role)
    return _upload(value) if value else None


def last_exercises(book: Book) -> Upload | None:
    return next((_upload(fact.value) for fact in reversed(book.facts("file", key=EXERCISES))), None)


def keep_file(book: Book, homework: str, role: str, given: Upload) -> None:
    value = {"name": given.path, "base64": b64encode(given.data).decode()}
    is_outdone = role == ROSTER and value != _list(book, homework)
    if is_outdone or value != book.get("file", homework, role):
        book.add("file", homework, role, value)


def _list(book: Book, homework: str) -> Any:
    given = book.facts("file", key=ROSTER)
    its_own = [fact for fact in given if fact.homework in (homework, CLASS) or not homework]
    return next((fact.value for fact in reversed(its_own or given)), None)


def roster(book: Book, homework: str = CLASS) -> Roster | None:
    """The latest given for this homework or the whole class, or else for any other homework."""
    if not (value := _list(book, homework)):
        return None
    found = _read_roster(_upload(value))
    is_borrowed = value != book.get("file", homework, ROSTER)
    return found.names_only() if is_borrowed and not found.can_grow else found


@lru_cache(maxsize=32)  # most homeworks share one
def _read_roster(given: Upload) -> Roster:
    return read_roster(given.data, given.path)


class Outline(NamedTuple):
    """A homework as far as its marks need: no numbers and no answers."""

    assignment: Assignment
    time: float  # when it came into the book


def outlines(book: Book) -> dict[str, Outline]:
    """By code, the oldest first."""
    return {code: _outline(code, value) for code, value in book.latest("homework", CLASS).items()}


def titles(book: Book) -> dict[str, str]:
    """By code. Homeworks with the same title are told apart by a number."""
    found, count = {}, Counter[str]()
    for code, (assignment, _) in outlines(book).items():
        count[title := assignment.title] += 1
        found[code] = f"{title} ({count[title]})" if count[title] > 1 else title
    return found


def outline(book: Book, code: str) -> Outline:
    return _outline(code, book.get("homework", CLASS, code))


def _outline(code: str, value: dict[str, Any]) -> Outline:
    items = [
        Item(id, kind, points, sheets=[own] if own else [])
        for id, kind, points, own in value["items"]
    ]
    return Outline(Assignment(code, value["title"], items, follows=value["follows"]), value["time"])


def keep_outline(
    book: Book, assignment: Assignment, skills: Mapping[str, str] | None = None
) -> None:
    """A question of the teacher's own keeps its words and skill, which the course does not have."""

    def own(item: Item) -> dict[str, str] | None:
        skill = (skills or {}).get(item.id, "")
        return {"text": item.sheets[0]["text"], "skill": skill} if item.sheets else None

    before = book.get("homework", CLASS, assignment.code) or {"time": time.time()}
    items = [[item.id, item.kind, item.points, own(item)] for item in assignment.items]
    about = {"title": assignment.title, "follows": assignment.follows, "items": items}
    book.put("homework", CLASS, assignment.code, before | about)


class Received(NamedTuple):
    hand_in: HandIn
    source: str = ""  # stands for the folder or zip on disk that it came from
    act: int = 0


def hand_ins(book: Book, homework: str) -> dict[str, Received]:
    """By id. Lessons are the class's, as they belong to no homework."""
    return {
        fact.key: Received(restored_hand_in(fact.value), fact.value["source"], fact.act)
        for fact in book.facts("hand-in", homework)
    }


def versions(book: Book, homework: str) -> set[tuple[str, str]]:
    """The path and digest of every file that it has had, though a later one has replaced it."""
    return {(fact.value["path"], fact.value["digest"]) for fact in book.facts("hand-in", homework)}


def restored_hand_in(value: dict[str, Any]) -> HandIn:
    return HandIn(
        *(str(value["path"]), float(value["time"]), str(value["problem"])),
        cells=[Cell(*cell) for cell in value["cells"]],
        code=str(value["code"]),
        dealt_to=set(map(str, value["dealt_to"])),
        digest=str(value["digest"]),
        said={int(place): texts for place, texts in value.get("said", {}).items()},
        dates={int(place): time for place, time in value.get("dates", {}).items()},
    )


def keep_hand_in(book: Book, homework: str, received: Received, id: str = "") -> str:
    """With an `id`, this is a new version of that hand-in. Returns its id."""
    hand_in = received.hand_in
    about = ("path", "time", "problem", "cells", "code", "digest", "said", "dates")
    value = {name: getattr(hand_in, name) for name in about}
    value["dealt_to"] = sorted(hand_in.dealt_to)
    if not id:  # one that was undone gets its old id, and so what was typed for it
        id = digest(hand_in.path, hand_in.digest, size=12)
        while book.get("hand-in", homework, id):
            id = digest(id, size=12)
    book.add("hand-in", homework, id, value | {"source": received.source})
    return id


def scripts(book: Book, homework: str) -> dict[str, StudentRow]:
    """What marking last made of each hand-in, by its id. The marks lack their questions."""
    return {
        id: StudentRow(
            *(value["path"], value["time"], value["typed"]),
            marks={question: Mark(None, **mark) for question, mark in value["marks"].items()},
            problem=value["problem"],
            notes=value["notes"],
            id=id,
            version=value["version"],
            batch=value["batch"],
            kept_keys=tuple(value["kept_keys"]),
            kept_page=value["kept_page"],
        )
        for id, value in book.latest("marks", homework).items()
    }


def keep_script(book: Book, homework: str, script: StudentRow) -> None:
    about = ("path", "time", "typed", "problem", "notes", "version", "batch", "kept_page")
    value = {name: getattr(script, name) for name in about}
    value["kept_keys"] = list(script.kept_keys)
    value["marks"] = {
        id: {name: getattr(mark, name) for name in _OF_A_MARK} for id, mark in script.marks.items()
    }
    book.put("marks", homework, script.id, value)


def entries(book: Book, homework: str) -> list[Entry]:
    """All that the teacher has ever typed, the oldest first."""
    return [Entry(**fact.value, act=fact.act) for fact in book.facts("entry", homework)]


def keep_entries(book: Book, homework: str, typed: Sequence[Entry]) -> None:
    for entry in typed:
        value = entry._asdict()
        del value["act"]
        book.add("entry", homework, "", value)
