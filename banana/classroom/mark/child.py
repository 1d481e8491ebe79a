"""The process in which a student's code runs. See runner.py, which starts and watches it."""

import builtins
import json
import linecache
import os
import sys
from contextlib import suppress
from typing import Any

import banana
from banana.classroom.assignment import AT_HAND
from banana.exercises.code.observing import observe


def main() -> None:
    with open("jobs.json", encoding="utf-8") as file:
        order = json.load(file)
    os.remove("jobs.json")
    report = os.fdopen(os.dup(1), "w", encoding="utf-8")
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # what the student prints goes nowhere
    _limit(order)
    vars(builtins)["display"] = _display  # a notebook has it with no import
    print(json.dumps({"seen": os.getpid()}), file=report, flush=True)
    for job in order["jobs"]:
        print(json.dumps(_do(*job)), file=report, flush=True)


def _display(*shown: object, **_how: object) -> None:
    print(*shown)


def _limit(order: dict[str, Any]) -> None:
    if sys.platform == "win32":
        return
    import resource

    for kind, most in [
        (resource.RLIMIT_DATA, order["memory"]),
        (resource.RLIMIT_FSIZE, order["output"]),
        (resource.RLIMIT_CPU, int(order["seconds"] * len(order["jobs"])) + 5),
        (resource.RLIMIT_CORE, 0),
        (resource.RLIMIT_NPROC, 0),
    ]:
        with suppress(ValueError, OSError):
            resource.setrlimit(kind, (most, most))


def _do(statements: list[str], result: str, task: dict[str, Any] | None) -> dict[str, Any]:
    names: dict[str, Any] = {"__name__": "__main__"}
    text = "\n".join([*statements, result])
    names |= {name: getattr(banana, name) for name in AT_HAND if name in text}
    linecache.cache["<hand-in>"] = (len(text), None, text.splitlines(keepends=True), "<hand-in>")
    failure, line = "", 0
    for statement in statements:
        try:
            exec(compile("\n" * line + statement, "<hand-in>", "exec"), names)
        except BaseException as error:  # as in a notebook, later statements may not need this one
            failure = failure or _described(error)
        line += statement.count("\n") + 1
    try:
        answer = eval(compile("\n" * line + f"({result})", "<hand-in>", "eval"), names)
        if task is None:  # a value left by code that stopped half way is not the student's
            return {"error": failure} if failure else {"seen": str(answer)[:2000]}
    except BaseException as error:
        return {"error": failure or _described(error)}
    return {"seen": observe(task, answer)}


def _described(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}".rstrip(": ")[:500]
