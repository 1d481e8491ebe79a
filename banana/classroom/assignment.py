"""The stored form of an assignment. Every later release must still read formats 1 to 3.

An assignment lists each set of numbers that a question can be dealt, and a name picks one from
the list. So what a student saw does not depend on which release of the course dealt it.
Format 2 adds questions that are set again with other numbers, and is written only for those.
Format 3 adds questions in parts, and is written only for those.
"""

import json
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Any

from banana.exercises.dealing import pick
from banana.exercises.model import Definition
from banana.exercises.question import Question

_NEWEST = 3
LATER_KEYS = ("seed", "turn", "shares")
# What a student's code may use without importing it. The four functions are theirs to write.
AT_HAND = ("Bet", "Game", "Match", "Win", "bag", "coin", "die", "spinner", "sum_of")
OUR_IMPORT = f"from banana import {', '.join(sorted([*AT_HAND, 'student']))}"
_MOST_UNPACKED = 50 * 1024**2
_DAMAGED = "The first code cell of this assignment has been changed. Use a fresh copy of it."


@dataclass(frozen=True)
class Item:
    """One question. A course exercise has `numbers`; a teacher's own has `sheets` instead.

    Each name puts them in an order of its own, and gets the one at `turn`. So the repeats of an
    exercise, whose ids end in .2, .3 and so on, differ. A follow-up keeps the earlier order, by
    giving the code that made it as `seed`.

    The parts of one question have lists in step, and order them by the one id that each `shares`.
    """

    id: str
    kind: str
    points: int
    numbers: list[dict[str, Any]] = field(default_factory=list)
    sheets: list[dict[str, Any]] = field(default_factory=list)
    seed: str = ""
    turn: int = 0
    shares: str = ""

    @property
    def exercise(self) -> str:
        return self.id.partition(".")[0]

    @property
    def repeat(self) -> str:
        return self.id.partition(".")[2]

    def as_data(self) -> dict[str, Any]:
        """Without the keys of later formats, where it does not use them."""
        return {k: value for k, value in vars(self).items() if value or k not in LATER_KEYS}

    @property
    def variants(self) -> int:
        return len(self.numbers or self.sheets)

    def starters(self, exercise: Definition) -> set[str]:
        """The starting code of each version."""
        if self.sheets:
            return {sheet["starter"] for sheet in self.sheets}
        return {Question(exercise, dealt(self, n)).starter for n in range(self.variants)}


@dataclass(frozen=True)
class Assignment:
    code: str
    title: str
    items: list[Item]
    checks: bool = False
    hints: bool = False
    follows: str = ""  # the code of the homework that this is a follow-up to

    @property
    def format(self) -> int:
        if any(item.shares for item in self.items):
            return 3
        return 2 if self.follows or any(item.id != item.exercise for item in self.items) else 1

    @property
    def out_of(self) -> int:
        return sum(item.points for item in self.items)

    @property
    def images(self) -> dict[str, str]:
        """A teacher's pictures by name. A question stores them once, in its first sheet."""
        stored = (item.sheets[0].get("images", {}) for item in self.items if item.sheets)
        return {name: image for images in stored for name, image in images.items()}

    def variant(self, item: Item, name: str) -> int:
        places = map(str, range(item.variants))
        id = item.shares or item.exercise
        return int(pick(places, item.seed or self.code, id, name, item.turn))

    def other_parts(self, item: Item) -> list[Item]:
        """Those of its question, which have the same numbers."""
        others = (each for each in self.items if each.id != item.id and each.shares)
        return [each for each in others if (each.shares, each.repeat) == (item.shares, item.repeat)]

    def packed(self) -> str:
        items = [item.as_data() for item in self.items]
        lists: dict[str, object] = {}
        for item, data in zip(self.items, items, strict=True):
            if lists.get(item.exercise) == (item.numbers, item.sheets):
                del data["numbers"], data["sheets"]
            lists[item.exercise] = item.numbers, item.sheets
        contents = {"title": self.title, "items": items, "checks": self.checks, "hints": self.hints}
        contents |= {"follows": self.follows} if self.follows else {}
        return urlsafe_b64encode(zlib.compress(json.dumps(contents).encode(), 9)).decode()


def unpack(code: str, format: int, packed: str) -> Assignment:
    if format not in range(1, _NEWEST + 1):
        raise ValueError(
            f"This assignment has format {format}, which this copy of the course is too old to "
            "read. Use the newest copy of the course."
        )
    try:
        data = zlib.decompressobj().decompress(urlsafe_b64decode(packed), _MOST_UNPACKED)
        contents = json.loads(data)
        items: list[Item] = []
        for item in (Item(**each) for each in contents["items"]):
            if not item.variants:
                before = [each for each in items if each.exercise == item.exercise][-1]
                item = replace(item, numbers=before.numbers, sheets=before.sheets)
            items.append(item)
        return Assignment(code, **contents | {"items": items})
    except (ValueError, TypeError, LookupError, RecursionError, zlib.error):
        raise ValueError(_DAMAGED) from None


def stored(value: Any) -> Any:
    """A number, word or collection of them as JSON that remembers its type."""
    match value:
        case None | bool() | int() | float() | str():
            return value
        case list():
            return [stored(part) for part in value]
        case Fraction():
            return {"fraction": [value.numerator, value.denominator]}
        case range():
            return {"range": [value.start, value.stop, value.step]}
        case tuple() if type(value) is tuple:
            return {"tuple": stored(list(value))}
        case set() | frozenset():
            return {"set": stored(sorted(value, key=repr))}
        case dict():
            return {"dict": [stored(list(pair)) for pair in value.items()]}
    raise TypeError(f"{value!r} cannot be stored in an assignment.")


def restored(value: Any) -> Any:
    """
    >>> restored(stored({"sizes": (Fraction(1, 4), range(3), {2})}))
    {'sizes': (Fraction(1, 4), range(0, 3), {2})}
    """
    match value:
        case list():
            return [restored(part) for part in value]
        case {"fraction": parts}:
            return Fraction(*parts)
        case {"range": parts}:
            return range(*parts)
        case {"tuple": parts}:
            return tuple(restored(parts))
        case {"set": parts}:
            return set(restored(parts))
        case {"dict": pairs}:
            return dict(restored(pairs))
    return value


def dealt(item: Item, variant: int) -> dict[str, Any]:
    return {name: restored(value) for name, value in item.numbers[variant].items()}
