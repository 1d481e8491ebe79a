"""Python values as plain JSON, so that code can run in one process and be judged in another."""

import pickle
from base64 import b64decode, b64encode
from collections.abc import Iterator, Mapping
from decimal import Decimal
from fractions import Fraction
from itertools import islice
from math import isfinite
from typing import Any

MOST_ITEMS = 5000
_MOST_BITS = 12000
_DEEPEST = 8
_COLLECTIONS = {"tuple": tuple, "list": list, "set": set}


class Other:
    """Something that is not plain data, known only by a description."""

    def __init__(self, description: str) -> None:
        self.description = description

    def __repr__(self) -> str:
        return self.description

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Other) and other.description == self.description

    def __hash__(self) -> int:
        return hash(self.description)


def is_simple(value: Any) -> bool:
    """Most results are one of these, which need no packing and no copying."""
    kind = type(value)
    return kind is bool or value is None or ((kind is int or kind is float) and abs(value) < 1e18)


def pack(value: Any) -> Any:
    """
    >>> unpack(pack((1, [2.5, "a"], {Fraction(1, 3): None})))
    (1, [2.5, 'a'], {Fraction(1, 3): None})
    """
    if is_simple(value):
        return value
    if type(value) is tuple and len(value) < MOST_ITEMS and all(map(is_simple, value)):
        return {"tuple": list(value)}
    return _pack(value, iter(range(MOST_ITEMS)), 0)


def _pack(value: Any, room: Iterator[int], depth: int) -> Any:
    if next(room, None) is None or depth > _DEEPEST:
        return {"other": "…"}
    if is_simple(value):
        return value
    if type(value).__module__ == "numpy" and 0 <= getattr(value, "size", -1) <= MOST_ITEMS:
        value = value.tolist()
    if value is None or isinstance(value, bool):
        return value
    if isinstance(value, str):
        return value[:1000]
    if isinstance(value, float | Decimal):
        return float(value) if isfinite(value) else {"other": str(value)}
    if isinstance(value, int | Fraction):
        if max(abs(value.numerator), value.denominator).bit_length() > _MOST_BITS:
            return {"other": "<a huge number>"}
        whole = int(value.numerator)
        return whole if isinstance(value, int) else {"fraction": [whole, int(value.denominator)]}

    def each(items: Any) -> list[Any]:
        packed = []
        for item in islice(items, MOST_ITEMS):
            packed.append(_pack(item, room, depth + 1))
            if packed[-1] == {"other": "…"}:
                break
        return packed

    if isinstance(value, Mapping):
        return {"dict": [each(value.keys()), each(value.values())]}
    for tag, kinds in (("tuple", tuple), ("list", list), ("set", (set, frozenset))):
        if isinstance(value, kinds):
            return {tag: each(value)}
    return {"other": f"<a {type(value).__name__}>"}


def unpack(data: Any) -> Any:
    """Data of the wrong shape raises one of `MALFORMED`."""
    if data is None or isinstance(data, int | float | str):
        return data
    [(tag, content)] = data.items()
    if tag == "other":
        return Other(str(content))
    if tag == "fraction":
        return Fraction(*map(int, content))
    if tag == "dict":
        return dict(zip(map(unpack, content[0]), map(unpack, content[1]), strict=False))
    return _COLLECTIONS[tag](map(unpack, content))


def frozen(inputs: list[tuple[Any, ...]]) -> str:
    """Plain copies of a function's inputs, as text that is quick to read.

    Reading it can run code, so it is only for what we send to a learner's code, never the reverse.
    """
    plain = [given if all(map(is_simple, given)) else unpack(pack(given)) for given in inputs]
    return b64encode(pickle.dumps(plain)).decode()


def thawed(inputs: str) -> list[tuple[Any, ...]]:
    return list(pickle.loads(b64decode(inputs)))


MALFORMED = (ValueError, TypeError, LookupError, AttributeError, ArithmeticError, RecursionError)
