"""Who sent a file: what Canvas and Moodle put in its name, and finding that person in a class."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from difflib import SequenceMatcher
from functools import lru_cache
from typing import NamedTuple

_MOODLE = re.compile(r"(?P<name>.*?)_(?P<id>\d+)_assignsubmission_")
_CANVAS = re.compile(r"(?P<name>.+?)(?P<late>_(?i:late))?_(?P<id>\d{1,18})_(?P<file>\d{1,18})_.")
_COPY = re.compile(r"(?:-| ?\()(\d{1,4})\)?(?:\.\w+)?$")
_CLOSE, _CLEAR_LEAD = 0.78, 0.08


class Sender(NamedTuple):
    platform: str = ""
    id: str = ""
    name: str = ""
    late: bool = False
    file_number: int = 0  # Canvas numbers files in the order they arrive


class Person(NamedTuple):
    name: str
    id: str = ""
    row: int = 0  # in the roster's table
    group: str = ""  # where the class hands in by groups


class Match(NamedTuple):
    person: Person | None
    note: str = ""


def sender(path: str) -> Sender:
    parts = path.split("/")
    for part in parts:
        if found := _MOODLE.match(part):
            return Sender("Moodle", found["id"], found["name"].replace("_", " "))
    for part in parts:
        found = _CANVAS.match(part)
        if found and not re.fullmatch(r"20\d\d_\d\d?", f"{found['id']}_{found['file']}"):  # a date
            late = bool(found["late"])
            return Sender("Canvas", found["id"], found["name"], late, int(found["file"]))
    return Sender()


def copy_number(path: str) -> int:
    """The 2 of `homework-2.ipynb` or `homework (2).ipynb`."""
    found = _COPY.search(path)
    return int(found[1]) if found else 0


@lru_cache(maxsize=8192)
def words(name: str) -> tuple[str, ...]:
    """A name without its capitals, accents or punctuation."""
    plain = unicodedata.normalize("NFKD", name.casefold())
    plain = re.sub("[\u0300-\u036f'’`]", "", plain)
    kept = (" " if unicodedata.category(letter)[0] in "PZSC" else letter for letter in plain)
    return tuple("".join(kept).split())


@lru_cache(maxsize=8192)
def _spellings(name: str) -> frozenset[str]:
    """The name run together, starting from each word: Canvas writes Ana Diaz as diazana."""
    parts = words(name)
    return frozenset("".join(parts[start:] + parts[:start]) for start in range(len(parts)))


def same_name(one: str, other: str) -> bool:
    return not _spellings(one).isdisjoint(_spellings(other))


def likeness(typed: str, listed: str) -> float:
    """1 for the same name, at least `_CLOSE` for a slip or a shortening, less for another."""
    if same_name(typed, listed):
        return 1
    short, full = sorted((words(typed), words(listed)), key=lambda parts: len("".join(parts)))
    if not short or re.findall(r"\d+", typed) != re.findall(r"\d+", listed):
        return 0  # Student 12 is not a slip for Student 13
    if set(short) & set(full) and all(any(w.startswith(part) for w in full) for part in short):
        return 0.9
    matcher = SequenceMatcher(b="".join(words(typed)), autojunk=False)
    best = 0.0
    for spelling in _spellings(listed):
        matcher.set_seq1(spelling)
        if matcher.quick_ratio() >= _CLOSE - _CLEAR_LEAD:
            best = max(best, matcher.ratio())
    return best


def could_be_one_person(one: str, other: str) -> bool:
    return not one or not other or likeness(one, other) >= _CLOSE


def find(people: Sequence[Person], platform: str, path: str, typed: str) -> Match:
    """Trust the platform's id, then a name in the file's name, then the typed name."""
    sent = sender(path)

    def those(test: Callable[[Person], bool]) -> list[Person]:
        return [person for person in people if test(person)]

    by_typed = those(lambda person: same_name(typed, person.name))
    by_file = those(lambda person: bool(sent.id) and person.id == sent.id)
    if sent.platform != platform:  # an id from elsewhere may be the same by chance
        by_file = [person for person in by_file if same_name(sent.name, person.name)]
    by_file = by_file or those(lambda person: same_name(sent.name, person.name))
    if not by_file and not sent.id:
        spaced = f" {' '.join(words(path))} "
        by_file = those(lambda person: _named_in(spaced, person.name))
        if set(by_file) & set(by_typed) or (by_typed and not _has_full_name(by_file)):
            by_file = by_typed
    if len(by_file) == 1:
        person = by_file[0]
        if by_typed and person not in by_typed:
            return Match(person, f"The name typed in it is another student's: {typed}.")
        if typed and not could_be_one_person(typed, person.name):
            return Match(person, f"The name typed in it is {typed}.")
        return Match(person)
    if len(by_typed) == 1:
        return Match(by_typed[0])
    if by_typed:
        return Match(None, f"The class list has {len(by_typed)} students with this name.")
    return _nearest(people, typed)


def _has_full_name(people: Sequence[Person]) -> bool:
    return any(len(words(person.name)) > 1 for person in people)


def _named_in(spaced: str, name: str) -> bool:
    parts = words(name)
    orders = (parts[start:] + parts[:start] for start in range(len(parts)))
    return any(f" {gap.join(order)} " in spaced for order in orders for gap in (" ", ""))


def _nearest(people: Sequence[Person], typed: str) -> Match:
    if not typed:
        return Match(None, "Nothing says whose this is.")
    ranked = sorted(((likeness(typed, person.name), person) for person in people), reverse=True)
    best = ranked[0][0] if ranked else 0
    if best < _CLOSE:
        return Match(None, "This name is not on the class list.")
    near = [person for score, person in ranked if score > best - _CLEAR_LEAD]
    if len(near) > 1:
        return Match(None, f"This could be {' or '.join(person.name for person in near[:3])}.")
    return Match(near[0], f"Matched by a similar name: {typed}.")


def as_typed(name: str) -> str:
    """A gradebook's Diaz, Ana types Ana Diaz, and should get the same numbers on paper."""
    last, _, first = name.partition(",")
    return f"{first} {last}".strip()
