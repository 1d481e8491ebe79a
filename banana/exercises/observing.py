"""Running a learner's function or game and noting what happens, with no answers at hand."""

import ast
from collections.abc import Iterator
from dis import get_instructions
from inspect import getsourcelines, unwrap
from textwrap import dedent
from time import monotonic
from types import CodeType
from typing import Any

from banana import guard
from banana.exercises.designs import describe
from banana.exercises.reading import is_blank
from banana.exercises.values import pack, unpack

SECONDS_IN_ALL = 8.0


def observe(task: dict[str, Any], answer: object) -> dict[str, Any]:
    """Carry out `judging.task(question)`. Both the task and what is returned are plain JSON."""
    if is_blank(answer):
        return {"blank": True}
    if task["kind"] == "design":
        return {"calls": [_noted(guard.call(describe, answer))]}
    if not callable(answer):
        return {"calls": []}
    forbidden = (task["forbidden"][0], task["forbidden"][1]) if task["forbidden"] else None
    if hasattr(answer, "cache_clear"):  # or remembered results would hide where they came from
        answer.cache_clear()
    calls, deadline = [], monotonic() + SECONDS_IN_ALL
    for given in task["inputs"]:
        seconds = min(guard.SECONDS, deadline - monotonic())
        call = guard.call(answer, *unpack(given), seconds=seconds, forbidden=forbidden)
        calls.append(_noted(call))
        if call.stopped:
            break
    if calls and (suspects := _suspects(answer, task["starter"])):
        calls[0]["suspects"] = suspects
    return {"calls": calls, "untouched": is_untouched(answer, task["starter"])}


def _noted(call: guard.Call) -> dict[str, Any]:
    details = {name: detail for name, detail in vars(call).items() if name != "value" and detail}
    return {"value": pack(call.value), **details}


def _suspects(function: Any, starter: str) -> dict[str, int]:
    """The first line of each likely slip. They explain a wrong result, and never decide a mark."""
    try:
        lines, start = getsourcelines(function)
        tree = ast.parse(dedent("".join(lines))).body[0]
        known = unwrap(function).__globals__
    except (OSError, TypeError, SyntaxError, AttributeError, IndexError):
        return {}
    if not isinstance(tree, ast.FunctionDef):
        return {}
    given = [argument.arg for argument in tree.args.args]
    found = [(node.lineno, slip) for node, slip in _slips_in(tree, given, known)]
    for asked in ast.parse(starter).body:
        if isinstance(asked, ast.FunctionDef) and asked.name == tree.name:
            order = [argument.arg for argument in asked.args.args]
            if order != given and set(order) == set(given):
                found.append((tree.lineno, "argument-order"))
    return {slip: line + start - 1 for line, slip in sorted(found, reverse=True)}


def _slips_in(
    tree: ast.FunctionDef, given: list[str], known: dict[str, Any]
) -> Iterator[tuple[ast.stmt | ast.expr, str]]:
    names = [node for node in ast.walk(tree) if isinstance(node, ast.Name)]
    for node in ast.walk(tree):
        match node:
            case ast.BinOp(op=ast.BitXor()):
                yield node, "caret"
            case ast.BinOp(op=ast.FloorDiv()):
                yield node, "floor-division"
            case ast.Expr(value=ast.BinOp() | ast.Compare()):
                yield node, "unused-result"
            case ast.Global():
                yield node, "global"
            case ast.BoolOp(values=[ast.Name(id=name), ast.Compare(), *_]) if name in given:
                yield node, "half-comparison"
            case ast.Name(id=name, ctx=ast.Store()) if name in given:
                reads = [n for n in names if n.id == name and isinstance(n.ctx, ast.Load)]
                added_to = any(
                    isinstance(n, ast.AugAssign) and n.target is node for n in ast.walk(tree)
                )
                if not added_to and all(read.lineno > node.lineno for read in reads):
                    yield node, "overwrites-argument"
            case ast.For(body=body):
                # An early return is sound, if another follows the loop.
                inside = ast.walk(node) if node is tree.body[-1] else body
                yield from ((n, "return-in-loop") for n in inside if isinstance(n, ast.Return))
            case ast.Call(func=ast.Name(id=name)) if hasattr(known.get(name), "__code__"):
                code = known[name].__code__
                takes = code.co_varnames[: code.co_argcount]
                for passed, place in zip(node.args, takes, strict=False):
                    if isinstance(passed, ast.Name) and passed.id in {*given} & {*takes} - {place}:
                        yield node, "argument-order"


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
