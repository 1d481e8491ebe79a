"""The names that folders and files are called by, for notebooks that have none typed in them.

A folder is one student's if nothing in it suggests two: different typed names, folders with
different names, or copies of one lesson under different names.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from banana.classroom.collect.names import Names, could_be_one_person, words
from banana.classroom.collect.owners import pieces
from banana.classroom.follow.work import Work
from banana.course import LESSONS

_MOST_COPIES = 5  # of one lesson, from one student
_LESSON_NAME = re.compile(
    "|".join(rf"(?:{each.number}\W*)?{each.stem.replace('-', '[- ]')}" for each in LESSONS)
    + r"|\b(?:lesson|week|copy|v|version) ?\d+\b|\bcopy of\b",
    re.IGNORECASE,
)
_NOT_A_NAME = re.compile(
    r"\w|\d+[a-z]?|[a-z]{1,2}\d\d?|(lesson|notebook|download|submission|answer|file|hand|in)s?"
    r"|(mon|tues|wednes|thurs|fri|to)day|week|term|year|class|group|set|maths?|probability|unit"
    r"|the|last|banana|course|home|work|homework|classwork|practice|my|copy|final|new|old|late"
    r"|done|finished|again|untitled|backup|pupils|students|ipynb"
)


class Home(NamedTuple):
    """The folder or file name that stands for one student."""

    name: str = ""
    typed: str = ""  # the one name that is typed in that folder


@lru_cache(maxsize=16384)
def _as_name(piece: str, is_file: bool) -> str:
    """What is left of it without the lesson's name and such words as copy.

    >>> _as_name("Copy of 04-list-every-way - Ana_Diaz final", True), _as_name("8B work", False)
    ('Ana Diaz', '')
    """
    rest = _LESSON_NAME.sub(" ", piece.replace("_", " "))
    parts = [part.strip("-.") for part in re.split(r"[\s()\[\]]+", rest)]
    is_name = [not all(_NOT_A_NAME.fullmatch(word) for word in words(part)) for part in parts]
    if not any(is_name):
        return ""
    if not is_file:
        return " ".join(rest.split())
    has_number = rest != piece.replace("_", " ")  # so another is the student's, as in Pupil 12
    kept = (
        part
        for part, named in zip(parts, is_name, strict=True)
        if named or (len(part) == 1 and part.isupper()) or (has_number and part.isdigit())
    )
    return " ".join(kept)


def _steps(path: str) -> list[tuple[str, str]]:
    """Each name on the way down to a file, with its folder's path, or nothing for the file's."""
    parts = path.split("/")
    (_, stem), *folders = pieces(path)
    found = [
        (_as_name(name, False), "/".join(parts[:at])) for at, (_, name) in enumerate(folders, 1)
    ]
    return [step for step in [*found, (_as_name(stem, True), "")] if step[0]]


def homes(works: Sequence[Work], known: Sequence[str]) -> dict[Work, Home]:
    """`known` are the names that are sure to be students'."""
    names = Names(known)
    steps = {work: _steps(work.path) for work in works}
    inside: dict[str, list[tuple[Work, tuple[str, str]]]] = defaultdict(list)
    for work, found in steps.items():
        for (_, folder), below in zip(found, [*found[1:], ("", "")], strict=False):
            inside[folder].append((work, below))
    typed_in = {folder: _only_name(held) for folder, held in inside.items() if folder}

    @cache
    def known_in(text: str) -> str:
        places = names.within(text)
        found = {known[n] for n in places if len(words(known[n])) > 1}
        return found.pop() if len(found) == 1 else ""

    def home(found: Sequence[tuple[str, str]]) -> Home:
        sure = next(filter(None, (known_in(name) for name, _ in found)), "")
        for name, folder in found:
            if (typed := typed_in.get(folder, "")) is not None:
                return Home(sure or name, typed)
        return Home(sure)

    return {work: home(found) for work, found in steps.items()}


def _only_name(held: Sequence[tuple[Work, tuple[str, str]]]) -> str | None:
    """The fullest name typed in a folder, if any. None if the folder is not one student's."""
    typed = {work.typed for work, _ in held} - {""}
    fullest = max(sorted(typed), key=len, default="")
    folders = {words(name) for _, (name, folder) in held if folder}
    called = {(work.task, words(name)) for work, (name, _) in held if name}
    is_shared = (
        len(folders) > 1
        or len({task for task, _ in called}) < len(called)
        or max(Counter(work.task for work, _ in held).values()) > _MOST_COPIES
        or not all(could_be_one_person(name, fullest) for name in typed)
    )
    return None if is_shared else fullest
