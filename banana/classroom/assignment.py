"""The stored form of an assignment. Every later release must still read format 1 as it is here.

An assignment lists each set of numbers that a question can be dealt, and a name picks one from
the list. So what a student saw does not depend on which release of the course dealt it.
"""

import json
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from dataclasses import asdict, dataclass, field
from fractions import Fraction
from typing import Any

from banana.exercises.dealing import pick

FORMAT = 1
# What a student's code may use without importing it. The four functions are theirs to write.
AT_HAND = ("Bet", "Game", "Match", "Win", "bag", "coin", "die", "spinner", "sum_of")
_MOST_UNPACKED = 50 * 1024**2
_DAMAGED = "The first code cell of this assignment has been changed. Use a fresh copy of it."


@dataclass(frozen=True)
class Item:
    """One question. A course exercise has `numbers`; a teacher's own has `sheets` instead."""

    id: str
    kind: str
    points: int
    numbers: list[dict[str, Any]] = field(default_factory=list)
    sheets: list[dict[str, Any]] = field(default_factory=list)

    @property
    def variants(self) -> int:
        return len(self.numbers or self.sheets)


@dataclass(frozen=True)
class Assignment:
    code: str
    title: str
    items: list[Item]
    checks: bool = False
    hints: bool = False

    @property
    def out_of(self) -> int:
        return sum(item.points for item in self.items)

    @property
    def images(self) -> dict[str, str]:
        """A teacher's pictures by name. A question stores them once, in its first sheet."""
        stored = (item.sheets[0].get("images", {}) for item in self.items if item.sheets)
        return {name: image for images in stored for name, image in images.items()}

    def variant(self, item: Item, name: str) -> int:
        return int(pick(map(str, range(item.variants)), self.code, item.id, name))

    def packed(self) -> str:
        contents = {key: value for key, value in asdict(self).items() if key != "code"}
        return urlsafe_b64encode(zlib.compress(json.dumps(contents).encode(), 9)).decode()


def unpack(code: str, format: int, packed: str) -> Assignment:
    if format != FORMAT:
        raise ValueError(
            f"This assignment has format {format}, which this copy of the course is too old to "
            "read. Use the newest copy of the course."
        )
    try:
        data = zlib.decompressobj().decompress(urlsafe_b64decode(packed), _MOST_UNPACKED)
        contents = json.loads(data)
        contents["items"] = [Item(**item) for item in contents["items"]]
        return Assignment(code, **contents)
    except (ValueError, TypeError, KeyError, RecursionError, zlib.error):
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
