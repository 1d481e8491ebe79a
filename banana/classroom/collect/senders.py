"""What Canvas and Moodle put in a file's name, and whether it really was one of them.

Canvas writes `diazana_LATE_11_500_hw.ipynb`: the account's name and id, then the file's number.
A text entry is `diazana_11_text.html`.
For a group it writes the group's name with one member's id, and `anon_aB3xZ` to hide both.
Moodle writes `Ana Diaz_71_assignsubmission_file/`. For a group that is the group's name and the
group's id, and to hide names it calls everyone Participant.
"""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from banana.classroom.collect.names import Names, same_name

_MOODLE = re.compile(r"(?P<name>.*?)_(?P<id>\d+)_assignsubmission_")
_FILE_NUMBER = r"_(?:(?P<file>[1-9]\d{0,17})_.|text\.html$)"
_CANVAS = re.compile(rf"(?P<name>.+?)(?P<late>_(?i:late))?_(?P<id>[1-9]\d{{0,17}}){_FILE_NUMBER}")
_CANVAS_HIDDEN = re.compile(rf"(?P<late>LATE_)?anon_(?P<id>[0-9A-Za-z]{{5}}){_FILE_NUMBER}")
_COPY = re.compile(r"(?:-| ?\()(\d{1,4})\)?(?:\.\w+)?$")
_LAST_DAY = 31  # a number up to this is part of a date, since Canvas counts a whole site's files


class Person(NamedTuple):
    name: str
    id: str = ""
    row: int = 0  # in the roster's table
    group: str = ""  # where the class hands in by groups


class Clues(NamedTuple):
    """All that says whose a file is."""

    path: str
    typed: str = ""  # the name typed in it
    told: str = ""  # whose the teacher says it is


class Sender(NamedTuple):
    platform: str = ""
    id: str = ""
    name: str = ""  # of an account or a group; empty if the platform hides it
    late: bool = False
    file_number: int = 0  # Canvas numbers files in the order they arrive


def copy_number(path: str) -> int:
    """The 2 of `homework-2.ipynb` or `homework (2).ipynb`."""
    found = _COPY.search(path)
    return int(found[1]) if found else 0


def senders(files: Sequence[Clues], people: Sequence[Person] = ()) -> dict[str, Sender]:
    """The sender of each path, which is empty unless a platform named the file.

    Anyone may call a file `maths_12_300_final`. So names of Canvas's shape count only in a folder
    where one of them bears it out, by starting with a student's whole name or holding a listed id.
    """
    names, ids = Names([person.name for person in people]), {person.id for person in people}
    found = {file.path: _shaped(file.path) for file in files}
    borne_out: set[str] = set()
    labelled: dict[str, set[str]] = defaultdict(set)
    for file in files:
        folder, sent = found[file.path]
        if sent.platform == "Moodle":
            labelled[sent.name].add(sent.id)
        elif sent.platform and (
            not sent.name
            or same_name(sent.name, file.typed)
            or names.spelt(sent.name)
            or sent.id in ids
        ):
            borne_out.add(folder)

    def trusted(folder: str, sent: Sender) -> Sender:
        if sent.platform == "Canvas":
            return sent if folder in borne_out else Sender()
        is_namesake = any(same_name(sent.name, file.typed) for file in files)
        is_hidden = len(labelled[sent.name]) > 1 and not (is_namesake or names.within(sent.name))
        return sent._replace(name="") if is_hidden else sent

    return {
        path: trusted(*shape) if shape[1].platform else shape[1] for path, shape in found.items()
    }


def _shaped(path: str) -> tuple[str, Sender]:
    """The sender that a path would have by its shape alone, and the folder that is above it."""
    parts = path.split("/")
    for part in parts:
        if found := _MOODLE.match(part):
            return "", Sender("Moodle", found["id"], found["name"].replace("_", " "))
    for place, part in enumerate(parts):
        if found := _CANVAS_HIDDEN.match(part) or _CANVAS.match(part):
            name, number = found.groupdict().get("name", ""), int(found["file"] or 0)
            if name == name.lower() and not 0 < number <= _LAST_DAY:
                sent = Sender("Canvas", found["id"], name, bool(found["late"]), number)
                return "/".join(parts[:place]), sent
    return "", Sender()
