"""Likely slips in a learner's Python, from its source or its error, and what to say of each."""

import ast
from collections.abc import Iterator, Mapping, Sequence
from inspect import getsourcelines, isfunction, unwrap
from textwrap import dedent
from typing import Any

# What to say of a suspect line, surest first.
SUSPECTS = {
    "caret": "uses `^`, which does not mean a power in Python. Write `**` instead.",
    "unused-result": "works something out, but does not keep it. Store it with `=`, add it on "
    "with `+=`, or `return` it.",
    "overwrites-argument": "replaces a value that your function was given. Use the value as it "
    "comes.",
    "argument-order": "has its names in a different order. Python matches values by their place "
    "in the brackets, not by name.",
    "return-in-loop": "has `return` inside a loop, which ends the function there and then. "
    "Should it line up with the first `for`?",
    "half-comparison": "has a name on its own before `and` or `or`. Python does not read that as "
    "English: each side needs a comparison of its own.",
    "global": "uses `global`, so each call carries on from the last. Start your variables afresh "
    "inside the function.",
    "floor-division": "uses `//`, which throws away the remainder. Do you need `/`?",
}

# What Python's commonest complaints mean, by a pattern that finds each. The first fit is used.
ERRORS = {
    "NameError": "Check the spelling, capital letters included. If another cell makes that name, "
    "run that cell first.",
    "UnboundLocalError.*'(abs|len|max|min|range|round|sum)'": "Python has a function with that "
    "name, and your variable hides it. Give the variable another name.",
    "UnboundLocalError": "Give that variable a starting value inside your function, above the "
    "line that uses it.",
    "TypeError.*NoneType": "A function that you call gave `None`. Finish that one, with a "
    "`return`, and run its cell first.",
    "TypeError.*object is not callable": "Brackets after a value try to call it. To multiply, "
    "write `*`. If a variable has taken a function's name, such as `sum`, rename it and restart "
    "the kernel.",
    "TypeError.*positional argument": "A call must give one value for each name in the `def` "
    "line. Compare yours with the question.",
    r"TypeError.*(function|method)('| object)": "To use a function's result, call it, with "
    "brackets after its name.",
    "TypeError.*'int' object is not iterable": "A loop cannot go through a single number. To "
    "count, use `range`.",
    "TypeError: cannot unpack": "There are several names to fill, but only one value. To loop "
    "over a dictionary's pairs, use `.items()`.",
    r"TypeError.*\bstr\b": "That mixes text with a number. Anything in quote marks is text.",
    "TypeError.*tuple": "That uses a whole tuple as one number. Name its parts first, like "
    "`first, second = ...`.",
    "IndexError": "That position is past the end. Positions go from 0 to one less than the length.",
    "ZeroDivisionError": "Work out the bottom of that division for these values. Is it what you "
    "meant to divide by?",
}


def suspect_lines(function: Any, starter: str) -> dict[str, int]:
    """The first line of each likely slip. They explain a wrong result, and never decide a mark."""
    try:
        lines, start = getsourcelines(function)
        tree = ast.parse(dedent("".join(lines))).body[0]
        known = unwrap(function).__globals__
    except (OSError, TypeError, SyntaxError, AttributeError, IndexError):
        return {}
    if not isinstance(tree, ast.FunctionDef):
        return {}
    codes = {name: made.__code__ for name, made in known.items() if isfunction(made)}
    takes = {name: code.co_varnames[: code.co_argcount] for name, code in codes.items()}
    return {slip: line + start - 1 for slip, line in _first_lines(tree, takes, starter).items()}


def suspect_lines_in(program: ast.Module, name: str, starter: str) -> dict[str, int]:
    """The same, for the function `name` of a program that is not to be run here."""
    made = _functions(program)
    takes = {each: _arguments(tree) for each, tree in made.items()}
    return _first_lines(made[name], takes, starter) if name in made else {}


def is_untouched_in(program: ast.Module, name: str, starter: str) -> bool:
    """Whether its function `name` is still the starter's, or has nothing in it."""
    made, given = _functions(program).get(name), _functions(ast.parse(starter)).get(name)
    return made is not None and _steps(made) in ([], given and _steps(given))


def _functions(program: ast.Module) -> dict[str, ast.FunctionDef]:
    return {part.name: part for part in program.body if isinstance(part, ast.FunctionDef)}


def _steps(function: ast.FunctionDef) -> list[str]:
    """Its statements, but for a docstring, `...` and `pass`."""
    steps = [step for step in function.body if not isinstance(step, ast.Pass)]
    return [
        ast.dump(step)
        for step in steps
        if not (isinstance(step, ast.Expr) and isinstance(step.value, ast.Constant))
    ]


def _arguments(function: ast.FunctionDef) -> list[str]:
    return [argument.arg for argument in function.args.args]


def _first_lines(
    tree: ast.FunctionDef, takes: Mapping[str, Sequence[str]], starter: str
) -> dict[str, int]:
    """`takes` names the arguments of each function that this one may call."""
    given = _arguments(tree)
    found = [(node.lineno, slip) for node, slip in _slips_in(tree, given, takes)]
    if asked := _functions(ast.parse(starter)).get(tree.name):
        order = _arguments(asked)
        if order != given and set(order) == set(given):
            found.append((tree.lineno, "argument-order"))
    return {slip: line for line, slip in sorted(found, reverse=True)}


def _slips_in(
    tree: ast.FunctionDef, given: list[str], takes: Mapping[str, Sequence[str]]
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
            case ast.Call(func=ast.Name(id=name)) if name in takes:
                shared = {*given} & {*takes[name]}
                for passed, place in zip(node.args, takes[name], strict=False):
                    if isinstance(passed, ast.Name) and passed.id in shared - {place}:
                        yield node, "argument-order"
