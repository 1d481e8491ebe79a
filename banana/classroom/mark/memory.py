"""class.json: what a marked folder remembers, so that a late file alone is enough next time.

It holds what was given: the homework, the class list and the cells of each hand-in. What the
teacher typed is not here, but in marks.csv. Every later release must read format 1.
"""

import json
from base64 import b64decode, b64encode
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from banana.classroom.collect.hand_in import Cell, HandIn
from banana.classroom.collect.names import words
from banana.classroom.collect.uploads import Upload
from banana.classroom.mark.records import Script

MEMORY = "class.json"
_FORMAT = 1


class Received(NamedTuple):
    hand_in: HandIn
    batch: int  # 1 for the first marking, and so on
    source: str = ""  # stands for the folder or zip on disk that it came from


@dataclass
class Memory:
    code: str = ""
    title: str = ""
    name: str = ""  # of the class
    homework: Upload | None = None
    roster: Upload | None = None
    column: str = ""
    files: list[Received] = field(default_factory=list)
    students: list[dict[str, Any]] = field(default_factory=list)  # the results, for other readers

    def add(self, hand_ins: Sequence[HandIn], source: str, marked: Sequence[Script]) -> set[str]:
        """Add these files. Returns the paths of any that the teacher has taken away.

        Only the same folder or zip as before, still holding at least half of its files, is the
        whole set again. `marked` stands for the files of a folder that has no class.json.
        """
        before = [each.hand_in for each in self.files if source and each.source == source]
        if source and not self.files:
            before = [HandIn(path) for path in {row.path for row in marked} - {""}]
        by_path = {hand_in.path: hand_in for hand_in in hand_ins}
        digests = {hand_in.digest for hand_in in hand_ins}
        still = [
            old
            for old in before
            if _is_new_version(by_path.get(old.path), old) or old.digest in digests
        ]
        is_whole = 2 * len(still) >= len(before)
        replaced = set(map(id, before if is_whole else still))
        self.files = [each for each in self.files if id(each.hand_in) not in replaced]
        batch = 1 + max((each.batch for each in self.files), default=0)
        self.take([Received(hand_in, batch, source) for hand_in in hand_ins])
        return {old.path for old in before if is_whole and old not in still}

    def take(self, files: Collection[Received]) -> None:
        """A file that comes again keeps its first time, since a download is stamped afresh."""
        known: dict[str, list[str]] = {}
        for each in self.files:
            known.setdefault(each.hand_in.digest, []).append(f"/{each.hand_in.path}")
        for each in files:
            path, same = f"/{each.hand_in.path}", known.get(each.hand_in.digest, ())
            if not any(path.endswith(other) or other.endswith(path) for other in same):
                self.files.append(each)

    def record(self, rows: Sequence[Script]) -> None:
        self.students = [_result(row) for row in rows if row.counts and row.has_name]

    def saved(self) -> bytes:
        given = {
            name: file and {"name": file.path, "base64": b64encode(file.data).decode()}
            for name, file in {"homework": self.homework, "roster": self.roster}.items()
        }
        contents: dict[str, Any] = {"format": _FORMAT, "code": self.code, "title": self.title}
        contents |= {"class": self.name, "students": self.students, "column": self.column, **given}
        return json.dumps(contents | {"files": [_stored(each) for each in self.files]}).encode()


def _is_new_version(new: HandIn | None, old: HandIn) -> bool:
    return new is not None and (not old.name or words(old.name) == words(new.name))


def _result(row: Script) -> dict[str, Any]:
    questions = {
        id: {"status": mark.status, "mistake": mark.mistake, "points": row.points(id)}
        for id, mark in row.marks.items()
    }
    about = {"student": row.student, "label": row.label, "id": row.person.id if row.person else ""}
    about |= {"file": row.path, "typed": row.typed}
    return about | {"time": row.time, "score": row.score, "questions": questions}


def _stored(received: Received) -> dict[str, Any]:
    hand_in = received.hand_in
    return {
        "path": hand_in.path,
        "time": hand_in.time,
        "problem": hand_in.problem,
        "cells": hand_in.cells,
        "code": hand_in.code,
        "dealt_to": sorted(hand_in.dealt_to),
        "digest": hand_in.digest,
        "batch": received.batch,
        "source": received.source,
    }


def _restored(file: dict[str, Any]) -> Received:
    cells = [Cell(str(text), bool(is_code)) for text, is_code in file["cells"]]
    about = str(file["path"]), float(file["time"]), str(file["problem"])
    hand_in = HandIn(*about, cells, str(file["code"]), set(map(str, file["dealt_to"])))
    hand_in.digest = str(file["digest"])
    return Received(hand_in, int(file["batch"]), str(file["source"]))


def read_memory(data: bytes, name: str = MEMORY) -> Memory:
    def given(file: dict[str, str] | None) -> Upload | None:
        return Upload(str(file["name"]), 0, b64decode(file["base64"])) if file else None

    try:
        contents = json.loads(data)
        if contents["format"] <= _FORMAT:
            return Memory(
                *(str(contents["code"]), str(contents["title"]), str(contents["class"])),
                given(contents["homework"]),
                given(contents["roster"]),
                str(contents["column"]),
                [_restored(file) for file in contents["files"]],
                list(contents["students"]),
            )
    except (ValueError, TypeError, KeyError, RecursionError):
        raise ValueError(
            f"{name} is damaged, or is not from marking. Move it away and mark again: "
            "your marks are safe in marks.csv."
        ) from None
    raise ValueError(f"{name} was made by a newer copy of the course. Use the newest copy.")


def open_memory(folder: Path) -> Memory:
    """Empty for a folder that is new, or that was marked before there was such a file."""
    path = folder / MEMORY
    return read_memory(path.read_bytes(), str(path)) if path.exists() else Memory()
