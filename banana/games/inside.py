"""The values that a learner's function is written with: looking at them, and swapping them."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from types import CellType, CodeType, FunctionType
from typing import Any

_COLLECTIONS = (tuple, list, set, frozenset)
_MOST_ITEMS = 1000  # a larger collection is data, not part of how the rule is written


def values_in(rule: object) -> list[Any]:
    """Its code, its constants and the variables that it uses, and those of its own helpers."""
    found: list[Any] = []

    def note(value: object) -> object:
        found.append(value)
        return value

    swapped(rule, note)
    return found


def swapped(value: Any, swap: Callable[[Any], Any], done: dict[int, Any] | None = None) -> Any:
    """A copy with `swap` applied to it and all that it holds, or itself if nothing changes."""
    kind, done = type(value), {} if done is None else done
    if kind not in (FunctionType, CodeType, dict, *_COLLECTIONS):
        return swap(value)
    if id(value) not in done:
        done[id(value)] = value  # it may hold itself
        parts, rebuild = _taken_apart(value)
        new = [swapped(part, swap, done) for part in parts]
        is_changed = any(after is not before for after, before in zip(new, parts, strict=True))
        done[id(value)] = swap(rebuild(new) if is_changed else value)
    return done[id(value)]


def _taken_apart(value: Any) -> tuple[list[Any], Callable[[list[Any]], Any]]:
    """What it holds, and how to make another like it from new parts."""
    if isinstance(value, FunctionType):
        return _function_apart(value)
    if isinstance(value, CodeType):
        return list(value.co_consts), lambda new: value.replace(co_consts=tuple(new))
    if len(value) > _MOST_ITEMS:
        return [], type(value)
    if isinstance(value, dict):
        size = len(value)
        return [*value, *value.values()], lambda new: dict(zip(new, new[size:], strict=False))
    return list(value), type(value)


def _function_apart(function: FunctionType) -> tuple[list[Any], Callable[[list[Any]], Any]]:
    scope, cells = function.__globals__, function.__closure__ or ()
    used = {
        name: scope[name]
        for name in _names(function.__code__)
        if name in scope and not _is_imported(scope[name], scope)
    }
    held = {}
    for place, cell in enumerate(cells):
        with suppress(ValueError):  # a variable that has no value yet
            held[place] = cell.cell_contents

    def rebuild(new: list[Any]) -> FunctionType:
        code, defaults, named_defaults, *rest = new
        variables = zip(used, rest, strict=False)
        changed = {name: value for name, value in variables if value is not used[name]}
        closure = list(cells)
        for place, value in zip(held, rest[len(used) :], strict=True):
            if value is not held[place]:
                closure[place] = CellType(value)
        copy = FunctionType(
            code, scope | changed if changed else scope, None, defaults, (*closure,)
        )
        copy.__kwdefaults__ = named_defaults
        return copy

    own = [function.__code__, function.__defaults__, function.__kwdefaults__]
    return [*own, *used.values(), *held.values()], rebuild


def _is_imported(value: object, scope: dict[str, Any]) -> bool:
    return isinstance(value, FunctionType) and value.__globals__ is not scope


def _names(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _names(inner)
