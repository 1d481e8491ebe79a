"""What runs in the sandbox. It only reports what a student's code did, and is given no answers.

Every student's sandbox imports this afresh, so it imports little until it must.
"""

import builtins
import io
import json
import linecache
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from itertools import starmap
from typing import Any, NoReturn

import banana
from banana.exercises.code.values import pack, thawed

_find_in_banana = banana.__getattr__


def main(order: str) -> str:
    """Run a program, and look at its result in one of the `_LOOKS`. Both ways, the text is JSON."""
    # Let pass what a notebook allows and a mark does not depend on.
    vars(builtins)["display"] = lambda *shown, **_how: print(*shown)
    vars(time)["sleep"] = lambda _seconds: None
    vars(banana)["__getattr__"] = _found_or_absent
    return json.dumps(_do(**json.loads(order)))


def _do(
    statements: list[str], result: str, at_hand: list[str], look: str, task: dict[str, Any]
) -> dict[str, Any]:
    names: dict[str, Any] = {"__name__": "__main__"}
    names |= {name: getattr(banana, name) for name in at_hand}
    text = "\n".join([*statements, result])
    linecache.cache["<hand-in>"] = (len(text), None, text.splitlines(keepends=True), "<hand-in>")
    errors, line = [], 0
    for statement in statements:
        try:
            exec(compile("\n" * line + statement, "<hand-in>", "exec"), names)
        except BaseException as error:  # as in a notebook, later statements may not need this one
            errors.append(_described(error))
        line += statement.count("\n") + 1
    try:
        answer = eval(compile("\n" * line + f"({result})", "<hand-in>", "eval"), names)
        return {"seen": _LOOKS[look](task, answer), "errors": errors}
    except BaseException as error:
        return {"seen": None, "errors": [*errors, _described(error)]}


def _described(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}".rstrip(": ")[:500]


def _as_text(_task: dict[str, Any], answer: object) -> str:
    return str(answer)[:2000]


def _values(task: dict[str, Any], function: Any) -> dict[str, Any]:
    """What it returns for each input, at full speed. Why a call fails is left to `_watched`."""
    with redirect_stdout(heard := _Listener()), _put_out_of_use(task["forbidden"]):
        results = starmap(function, thawed(task["inputs"]))
        values = [value if type(value) is bool else pack(value) for value in results]
    return {"values": values, "printed": heard.anything}


def _watched(task: dict[str, Any], answer: object) -> dict[str, Any]:
    from banana.exercises.code.observing import observe

    return observe(task, answer)


_LOOKS = {"text": _as_text, "values": _values, "watched": _watched}


class _Listener(io.StringIO):
    anything = False

    def write(self, text: str) -> int:
        self.anything = True
        return len(text)


@contextmanager
def _put_out_of_use(forbidden: list[str] | None) -> Iterator[None]:
    """Make the course's own function fail, under whatever name it has been imported."""

    def refuse(*_given: object, **_named: object) -> NoReturn:
        raise SystemExit

    module, name = forbidden or ("", "")
    function = getattr(sys.modules.get(module), name, refuse)
    code, function.__code__ = function.__code__, refuse.__code__
    try:
        yield
    finally:
        function.__code__ = code


def _found_or_absent(name: str) -> object:
    """`from banana import check, die` must work, though `check` cannot."""
    try:
        return _find_in_banana(name)
    except (ImportError, AttributeError):
        if name not in banana.__all__:
            raise
        return _Absent(name)


class _Absent:
    def __init__(self, name: str) -> None:
        self._name = name

    def _refuse(self, *_given: object, **_named: object) -> NoReturn:
        raise ModuleNotFoundError(f"No module named 'banana.{self._name}'")

    __call__ = __getattr__ = _refuse
