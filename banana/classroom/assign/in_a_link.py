"""A homework as a few hundred letters for a link, and back again. docs/formats.md has the format.

The notebook lists every set of numbers, which is too much for a link. But each exercise's pool is
pinned, so a link only points into it. A digest shows that the reader has found the same numbers.
"""

import json
import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Iterable, Mapping, Sequence
from hashlib import sha256
from itertools import groupby
from typing import Any

from banana.classroom.assign.items import MOST_QUESTIONS, numbers_of
from banana.classroom.assign.notebook import notebook
from banana.classroom.assignment import LATER_KEYS, Assignment, Item
from banana.exercises import catalogue, dealing
from banana.exercises.model import CODE_KINDS, Definition
from banana.exercises.question import Question
from banana.hosting.prefilled import read_form

_FORMAT = "1"
_MOST_UNPACKED = 2_000_000
_DAMAGED = "This link is cut off or has been changed. Open the whole link that your teacher gave."
_OTHER_COPY = (
    "This homework was set with another edition of the course than the one here. "
    "Ask your teacher for it as a file."
)

Numbers = dict[str, Any]


class _OtherCopy(Exception):
    pass


def can_carry(item: Item) -> bool:
    """Anyone can write a link, so it never holds code."""
    return not (item.sheets and item.kind in CODE_KINDS)


def packed(assignment: Assignment, form: str = "") -> str:
    course = {exercise.id: exercise for exercise in catalogue.course()}
    contents = {
        "title": assignment.title,
        "checks": assignment.checks,
        "hints": assignment.hints,
        "follows": assignment.follows,
        "form": form,
        "items": [_entry(item, course) for item in assignment.items],
        "digest": _digest(assignment.items, course),
    }
    text = json.dumps(
        {key: value for key, value in contents.items() if value}, separators=(",", ":")
    )
    letters = urlsafe_b64encode(zlib.compress(text.encode(), 9)).decode().rstrip("=")
    return f"{_FORMAT}-{letters}-{assignment.code}"  # apps leave a last - or _ out of a link


def unpacked(text: str) -> tuple[Assignment, str]:
    """The assignment, and the form that it is handed in to."""
    course = {exercise.id: exercise for exercise in catalogue.course()}
    by_digest = {_short(id): exercise for id, exercise in course.items()}
    if not (found := re.fullmatch(r"(\d+)-([\w-]+)-([0-9a-f]{8})", text)):
        raise ValueError(_DAMAGED)
    version, letters, code = found.groups()
    try:
        if version != _FORMAT:
            raise _OtherCopy
        inflater = zlib.decompressobj()
        contents = json.loads(
            inflater.decompress(urlsafe_b64decode(letters + "=="), _MOST_UNPACKED)
        )
        if not inflater.eof or not 0 < len(contents["items"]) <= MOST_QUESTIONS:
            raise ValueError
        items = [_item(entry, by_digest, course) for entry in contents["items"]]
        if _digest(items, course) != contents["digest"]:
            raise _OtherCopy
        title = " ".join(contents["title"].split())
        options = (bool(contents.get("checks")), bool(contents.get("hints")))
        assignment = Assignment(code, title, items, *options, str(contents.get("follows", "")))
        return assignment, read_form(contents.get("form", ""))
    except _OtherCopy:
        raise ValueError(_OTHER_COPY) from None
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError, zlib.error):
        raise ValueError(_DAMAGED) from None


def notebook_of(text: str) -> str:
    """What the page asks for, when it has been opened by a link."""
    assignment, form = unpacked(text)
    exercises = [catalogue.find(item.exercise) for item in assignment.items if not item.sheets]
    return notebook(assignment, exercises, form=form)


def _short(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:6]


def _versions(dealer: Definition) -> list[Question]:
    """What a link's places count through: the lesson's own numbers, and then the pool."""
    return [Question(dealer), *dealing.pool(dealer).values()]


def _usual(dealer: Definition) -> list[int]:
    tags = ["", *dealing.pool(dealer)]
    return [tags.index(tag) for tag in dealing.variants(dealer)]


def _dealt(rows: Iterable[Numbers], dealer: Definition) -> list[str]:
    """Of each set of numbers, those that differ between students. A release may add others."""
    names = sorted({name for question in dealing.pool(dealer).values() for name in question.dealt})
    return [json.dumps([row.get(name) for name in names]) for row in rows]


def _digest(items: Sequence[Item], course: Mapping[str, Definition]) -> str:
    ours = (item for item in items if not item.sheets)
    return _short(json.dumps([_dealt(i.numbers, course[i.shares or i.exercise]) for i in ours]))


def _runs(places: Sequence[int]) -> list[list[int]]:
    """
    >>> _runs([4, 5, 6, 9, 0])
    [[4, 3], [9, 1], [0, 1]]
    """
    runs = (list(run) for _, run in groupby(enumerate(places), lambda pair: pair[1] - pair[0]))
    return [[run[0][1], len(run)] for run in runs]


def _entry(item: Item, course: Mapping[str, Definition]) -> dict[str, Any]:
    if item.sheets:
        return item.as_data()
    exercise, dealer = course[item.exercise], course[item.shares or item.exercise]
    entry = {key: value for key, value in item.as_data().items() if key in LATER_KEYS}
    entry |= {"of": _short(item.exercise)} | ({"repeat": item.repeat} if item.repeat else {})
    known = _dealt((numbers_of(Question(exercise, q.dealt)) for q in _versions(dealer)), dealer)
    wanted = _dealt(item.numbers, dealer)
    if not set(wanted) <= set(known):  # a follow-up keeps whatever its homework was set with
        return entry | {"numbers": item.numbers}
    places = [known.index(each) for each in wanted]
    return entry if places == _usual(dealer) else entry | {"places": _runs(places)}


def _item(
    entry: dict[str, Any], by_digest: Mapping[str, Definition], course: Mapping[str, Definition]
) -> Item:
    if "sheets" in entry:
        item = Item(**entry)
        is_sound = item.sheets and can_carry(item) and isinstance(item.points, int)
    else:
        item, is_sound = _from_the_course(entry, by_digest, course), True
    if not is_sound or not re.fullmatch(r"[A-Za-z][\w-]*(\.\d+)?", item.id, re.ASCII):
        raise ValueError
    return item


def _from_the_course(
    entry: dict[str, Any], by_digest: Mapping[str, Definition], course: Mapping[str, Definition]
) -> Item:
    exercise = by_digest.get(entry["of"])
    if not exercise or not (dealer := course.get(entry.get("shares") or exercise.id)):
        raise _OtherCopy
    versions = _versions(dealer)
    runs = entry.get("places") or _runs(_usual(dealer))
    if sum(abs(count) for _, count in runs) > len(versions):
        raise _OtherCopy
    chosen = [versions[place] for first, count in runs for place in range(first, first + count)]
    numbers = entry.get("numbers") or [numbers_of(Question(exercise, q.dealt)) for q in chosen]
    id = ".".join(filter(None, [exercise.id, entry.get("repeat")]))
    later = {key: entry[key] for key in LATER_KEYS if key in entry}
    return Item(id, exercise.kind, exercise.points, numbers, **later)
