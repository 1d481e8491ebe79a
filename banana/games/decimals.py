"""Making the decimals in a rule mean what they say, so that 0.1 + 0.2 is 0.3."""

import operator
from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from math import isclose, isfinite
from opcode import opmap
from types import CodeType
from typing import Any

from banana.games.inside import swapped
from banana.text.numbers import exact

_DIVISIONS = [bytes([opmap["BINARY_OP"], sign]) for sign in (11, 24)]  # the code for / and /=
_MOST_POWER = 1000


class ExactFloat(float):
    """A float whose sums are done on the number that it stands for, and only then rounded."""

    __slots__ = ()

    def __neg__(self) -> float:
        return ExactFloat(-float(self))

    def __abs__(self) -> float:
        return ExactFloat(abs(float(self)))


class _Whole(int):
    """A whole number that gives an `ExactFloat` when it is divided, or divides another."""

    __slots__ = ()

    def __truediv__(self, other: Any) -> Any:
        return ExactFloat(int(self) / int(other)) if isinstance(other, int) else NotImplemented

    def __rtruediv__(self, other: Any) -> Any:
        return ExactFloat(int(other) / int(self)) if isinstance(other, int) else NotImplemented


@lru_cache(maxsize=1 << 14, typed=True)
def _meant(number: float | Fraction) -> Fraction:
    return exact("A number", number)


@lru_cache(maxsize=1 << 14, typed=True)
def _worked_out(sign: Callable[[Any, Any], Any], left: Any, right: Any) -> Any:
    if not (isfinite(left) and isfinite(right) and left and right):
        result = sign(left, right)
    elif sign is operator.pow and abs(right) > _MOST_POWER:
        result = float(left) ** right
    else:
        result = sign(_meant(left), _meant(right))
    return result if isinstance(result, complex) else ExactFloat(result)


def _plain(number: object) -> Any:
    """The same number as a built-in one, or None if it is not a number."""
    if isinstance(number, float):
        return float(number)
    if isinstance(number, int):
        return int(number)
    return number if isinstance(number, Fraction) else None


def _add_sign(name: str) -> None:
    sign = getattr(operator, name)

    def forwards(self: float, other: object) -> Any:
        number = _plain(other)
        return NotImplemented if number is None else _worked_out(sign, float(self), number)

    def backwards(self: float, other: object) -> Any:
        number = _plain(other)
        return NotImplemented if number is None else _worked_out(sign, number, float(self))

    setattr(ExactFloat, f"__{name}__", forwards)
    setattr(ExactFloat, f"__r{name}__", backwards)


def _add_comparison(name: str) -> None:
    compare = getattr(operator, name)

    def compared(self: float, other: Any) -> Any:
        if isinstance(other, int):
            return compare(float(self), other)
        if (number := _plain(other)) is None:
            return NotImplemented
        is_equal = isclose(self, number, rel_tol=1e-14)  # the other may have been rounded
        return compare(0, 0) if is_equal else compare(float(self), number)

    setattr(ExactFloat, f"__{name}__", compared)


for _name in ("add", "sub", "mul", "truediv", "floordiv", "mod", "pow"):
    _add_sign(_name)
for _name in ("eq", "ne", "lt", "le", "gt", "ge"):
    _add_comparison(_name)


def with_exact_decimals(
    rule: Callable[..., Any], values: list[Any], face_types: set[type]
) -> Callable[..., Any]:
    """The rule itself, unless the `values` in it or its faces hold a decimal, or it divides."""
    has_floats = float in face_types or float in map(type, values)
    codes = [value.co_code for value in values if type(value) is CodeType]
    divides = any(division in code for code in codes for division in _DIVISIONS)
    if not (has_floats or divides):
        return rule

    def constant(value: Any) -> Any:
        if type(value) is float:
            return ExactFloat(value)
        return _Whole(value) if divides and type(value) is int else value

    def face(value: Any) -> Any:
        is_fraction = (
            has_floats and type(value) is not int and isinstance(value, Fraction | Decimal)
        )
        return ExactFloat(value) if is_fraction else constant(value)

    rewritten: Callable[..., Any] = swapped(rule, constant)
    if not divides and face_types <= {int, str}:
        return rewritten
    return lambda *faces: rewritten(*map(face, faces))
