"""Running a learner's function or game and noting what happens, with no answers at hand."""

from dis import get_instructions
from inspect import unwrap
from time import monotonic
from types import CodeType
from typing import Any

from banana.exercises.code import guard
from banana.exercises.code.facts import describe
from banana.exercises.code.suspects import suspect_lines
from banana.exercises.code.values import pack, thawed

SECONDS_IN_ALL = 8.0


def observe(task: dict[str, Any], answer: object) -> dict[str, Any]:
    """Carry out `judging.task(question)`. Both the task and what is returned are plain JSON."""
    has_no_word = isinstance(answer, str) and not any(map(str.isalnum, answer))
    if answer is None or answer is ... or has_no_word:
        return {"blank": True}
    if task["kind"] == "design":
        return {"calls": [_noted(guard.call(describe, answer))]}
    if not callable(answer):
        return {"calls": []}
    forbidden = (task["forbidden"][0], task["forbidden"][1]) if task["forbidden"] else None
    if hasattr(answer, "cache_clear"):  # or remembered results would hide where they came from
        answer.cache_clear()
    calls, deadline = [], monotonic() + SECONDS_IN_ALL
    for given in thawed(task["inputs"]):
        seconds = min(guard.SECONDS, deadline - monotonic())
        call = guard.call(answer, *given, seconds=seconds, forbidden=forbidden)
        calls.append(_noted(call))
        if call.stopped:
            break
    if calls and (suspects := suspect_lines(answer, task["starter"])):
        calls[0]["suspects"] = suspects
    return {"calls": calls, "untouched": is_untouched(answer, task["starter"])}


def _noted(call: guard.Call) -> dict[str, Any]:
    details = {name: detail for name, detail in vars(call).items() if name != "value" and detail}
    return {"value": pack(call.value), **details}


def _steps(code: CodeType) -> list[tuple[str, Any]]:
    """What the code does, whatever its comments, docstring and layout."""
    steps = [step for step in get_instructions(code) if step.opname not in ("RESUME", "NOP")]
    return [
        (s.opname, _steps(s.argval) if isinstance(s.argval, CodeType) else s.argval) for s in steps
    ]


def is_untouched(function: Any, starter: str = "") -> bool:
    """Is it still the starter's function, or one with nothing in it?"""
    code = getattr(unwrap(function), "__code__", None)
    if not isinstance(code, CodeType):
        return False
    given = compile(f"{starter}\ndef _empty(): pass", "starter", "exec").co_consts
    return any(
        isinstance(known, CodeType)
        and known.co_name in (code.co_name, "_empty")
        and _steps(known) == _steps(code)
        for known in given
    )
