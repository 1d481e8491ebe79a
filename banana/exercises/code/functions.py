"""Judging what a learner's function was seen to do."""

import re
from collections.abc import Callable, Iterator
from copy import deepcopy
from fractions import Fraction
from functools import lru_cache
from numbers import Real
from typing import Any

from banana.exercises.code.guard import STOPS, Call
from banana.exercises.code.suspects import ERRORS, SUSPECTS
from banana.exercises.code.values import is_simple, pack, unpack
from banana.exercises.model import Definition
from banana.exercises.question import Question
from banana.exercises.replies import Result
from banana.text.english import code_span

TOLERANCE = Fraction(1, 10**9)
_BIG = 1000  # inputs from here up test that a function does not count one by one


@lru_cache(maxsize=64)
def cases(exercise: Definition) -> list[tuple[tuple[Any, ...], Any]]:
    """Each call's arguments with the right result, in the order that the exercise gives them."""
    inputs = exercise.inputs() if callable(exercise.inputs) else exercise.inputs
    calls = [given if isinstance(given, tuple) else (given,) for given in inputs]
    return [(given, unpack(pack(exercise.answer(*_copied(given))))) for given in calls]


def _copied(given: tuple[Any, ...]) -> tuple[Any, ...]:
    return given if all(map(is_simple, given)) else deepcopy(given)


def _is_number(value: Any) -> bool:
    return isinstance(value, int | float | Fraction) and not isinstance(value, bool)


def agrees(got: Any, wanted: Any) -> bool:
    """Equal, with a tolerance for floats. A list is not a tuple, and 1 is not True."""
    if type(got) is type(wanted) and is_simple(got) and got == wanted:
        return True
    if _is_number(got) and _is_number(wanted):
        if got == wanted or not (isinstance(got, float) or isinstance(wanted, float)):
            return bool(got == wanted)
        gap = abs(Fraction(got) - Fraction(wanted))
        if isinstance(wanted, int) and gap >= 1:  # however large a count is, it must be exact
            return False
        return gap <= TOLERANCE * (abs(Fraction(wanted)) or Fraction(1, 1000))
    if type(got) is not type(wanted):
        return False
    if isinstance(wanted, list | tuple):
        return len(got) == len(wanted) and all(map(agrees, got, wanted))
    if isinstance(wanted, dict):
        return got.keys() == wanted.keys() and all(agrees(got[k], wanted[k]) for k in wanted)
    return bool(got == wanted)


def _flat(value: Any) -> list[Any]:
    return list(value) if isinstance(value, list | tuple) else [value]


def _numbers(test: Callable[[Any, Any], bool]) -> Callable[[Any, Any], bool]:
    def on_each(got: Any, wanted: Any) -> bool:
        got, wanted = _flat(got), _flat(wanted)
        are_numbers = len(got) == len(wanted) and all(map(_is_number, got + wanted))
        return are_numbers and all(map(test, got, wanted))

    return on_each


# Slips that any function can make. Each must explain every failing call.
_SLIPS: dict[str, tuple[Callable[[Any, Any], bool], str]] = {
    "no-return": (
        lambda got, wanted: got is None,
        "A function gives `None` when it ends without `return`. Does every path through it reach "
        "a `return`?",
    ),
    "list-for-tuple": (
        lambda got, wanted: isinstance(got, list) and agrees(tuple(got), wanted),
        "The values are right, but square brackets make a list. Return a tuple: the values with "
        "commas between them and no square brackets.",
    ),
    "tuple-for-list": (
        lambda got, wanted: isinstance(got, tuple) and agrees(list(got), wanted),
        "The values are right, but they are in a tuple. Return a list, in square brackets.",
    ),
    "text-for-value": (
        lambda got, wanted: str in map(type, _flat(got)) and str not in map(type, _flat(wanted)),
        "Your function returns text. Return the value itself, without quotes or extra words.",
    ),
    "one-for-several": (
        lambda got, wanted: _is_number(got) and isinstance(wanted, tuple),
        "Your function returns just one value. It stops at the first `return`, so put all the "
        "results on that line, with commas between them.",
    ),
    "several-for-one": (
        lambda got, wanted: isinstance(got, list | tuple) and isinstance(wanted, Real),
        "Your function returns several values. Work out one result from them, and return that.",
    ),
    "number-for-bool": (
        lambda got, wanted: _is_number(got) and isinstance(wanted, bool),
        "Your function returns a number. Return `True` or `False`.",
    ),
    "bool-for-number": (
        lambda got, wanted: isinstance(got, bool) and _is_number(wanted),
        "Your function returns `True` or `False`. Return a number.",
    ),
    "fraction-for-percentage": (
        _numbers(lambda got, wanted: agrees(got * 100, wanted)),
        "You gave a fraction of 1 where a percentage is wanted. Multiply by 100.",
    ),
    "percentage-for-fraction": (
        _numbers(lambda got, wanted: agrees(got, wanted * 100)),
        "You gave a percentage. This function should give a number from 0 to 1.",
    ),
    "wrong-order": (
        lambda got, wanted: agrees(_flat(got)[::-1], _flat(wanted)),
        "The values are right, but in the wrong order.",
    ),
    "rounded": (
        _numbers(
            lambda got, wanted: (
                not isinstance(wanted, int)
                and any(agrees(got, round(wanted, places)) for places in range(9))
            )
        ),
        "You rounded the result. Return it in full, and round only when you show it.",
    ),
    "float-digits": (
        _numbers(lambda got, wanted: abs(got - wanted) <= abs(wanted) * TOLERANCE),
        "Only the last digits are wrong. `/` and `math.pow` make floats, which keep about 16 "
        "digits. Whole numbers stay exact with `*` and `**`.",
    ),
}


def _diagnoses(question: Question, calls: list[Call]) -> Iterator[tuple[str, str]]:
    pairs = list(zip(calls, cases(question.exercise), strict=False))
    failing = [(call, wanted) for call, (_, wanted) in pairs if not agrees(call.value, wanted)]
    if all(call.value is None and call.printed for call, _ in failing):
        yield (
            "print-for-return",
            "Your function prints its result. `print` only shows a value: use `return` to hand "
            "it back.",
        )
    for mistake in question.exercise.mistakes:
        if all(_gives(mistake.method, given, call.value) for call, (given, _) in pairs):
            yield mistake.label, question.say(mistake.reply)
    for label, (explains, reply) in _SLIPS.items():
        if all(explains(call.value, wanted) for call, wanted in failing):
            yield label, reply
    suspects = calls[0].suspects or {}
    for label, reply in SUSPECTS.items():
        if label in suspects:
            yield label, f"Line {int(suspects[label])} {reply}"
    if all(agrees(call.value, calls[0].value) for call in calls[1:]) and len(calls) > 1:
        yield (
            "constant",
            "Your function gives that same result every time. Does it use the values that it is "
            "given, and can each of its tests be both true and false?",
        )


def _gives(method: Callable[..., Any], given: tuple[Any, ...], got: Any) -> bool:
    try:
        return agrees(_flat(got), _flat(unpack(pack(method(*_copied(given))))))
    except (ArithmeticError, ValueError):  # a wrong method may well break on some input
        return False


def stop_reply(what: str, call: Call) -> str:
    """Why a call did not finish, with the learner's own line. `what` is Markdown."""
    reply = f"{what} " + STOPS.get(call.stopped, f"stopped with {code_span(call.error, 300)}.")
    if call.source:
        reply += f"\n\nIt was at line {int(call.line)}: {code_span(call.source, 200)}"
    return reply


def _written(value: Any) -> str:
    """A right result as a learner would see it, who has floats and may not know `Fraction`."""
    if isinstance(value, Fraction):
        value = int(value) if value.denominator == 1 else float(value)
    return code_span(repr(value), 200)


def judge_calls(question: Question, calls: list[Call]) -> Result:
    expected = cases(question.exercise)
    if any(call.stopped == "borrowed" for call in calls):
        return Result(
            "wrong",
            f"That uses the course's own `{question.exercise.answer.__name__}`. Write the steps "
            "yourself, run that cell, then check again.",
            mistake="borrowed",
        )
    for call, (given, wanted) in zip(calls, expected, strict=False):
        if not call.stopped and agrees(call.value, wanted):
            continue
        shown = code_span(f"{question.name}({', '.join(map(repr, given))})", 200)
        should = f"It should give {_written(wanted)}."
        is_big = any(_is_number(value) and value >= _BIG for value in given)
        if call.stopped == "time" and is_big and call is not calls[0]:
            message = (
                f"Your function is right for smaller numbers, but {shown} took too long, so I "
                "stopped it. Use a formula, with no loop here or in a function that this one calls."
            )
            return Result("wrong", message, mistake="endless")
        if call.stopped:
            label = {"time": "endless", "deep": "endless", "input": "input"}.get(call.stopped)
            advice = [text for found, text in ERRORS.items() if re.match(found, str(call.error))]
            message = "\n\n".join([stop_reply(shown, call), *advice[:1], should])
            return Result("wrong", message, mistake=label or "error")
        finished = [call for call in calls if not call.stopped]
        by_hand = "Follow your code on paper with those values, one line at a time."
        label, reply = next(_diagnoses(question, finished), (None, by_hand))
        message = f"{shown} gave {code_span(repr(call.value), 200)}. {should}\n\n{reply}"
        return Result("wrong", message, mistake=label)
    if len(calls) != len(expected):
        raise ValueError("The calls seen are not the calls asked for.")
    return Result("right", f"`{question.name}` gave the right result on all {len(calls):,} inputs.")
