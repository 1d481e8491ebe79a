"""Running a student's code in the sandbox, and reaching a verdict on it outside.

Code is never run anywhere else. What the sandbox cannot run goes to the teacher.
"""

import json
import re
import sys
from contextlib import suppress
from functools import lru_cache
from threading import Lock
from time import monotonic
from typing import TYPE_CHECKING, Any, NamedTuple

from banana.classroom.assignment import AT_HAND
from banana.classroom.mark.program import Program
from banana.exercises.code.suspects import is_untouched_in, suspect_lines_in
from banana.exercises.judging import judge_observed, task
from banana.exercises.question import Question
from banana.exercises.replies import Result
from banana.text.english import code_span
from banana.text.source import parse

if TYPE_CHECKING:
    from banana.classroom.mark.sandbox.host import Sandbox

SECONDS = 10  # for each question
SECONDS_UNWATCHED = 2  # before a function is run again under watch, to find where it sticks
MOST_OUTPUT = 8 * 1024**2

# What may fail in the sandbox, and yet have worked in the student's own notebook.
_LACKED = re.compile(
    r"ModuleNotFoundError|FileNotFoundError|PermissionError|OSError|gaierror"
    r"|RuntimeError: can't start new thread|OverflowError: .*(C ssize_t|C long|index-sized)"
    r"|AttributeError: module '(os|sys|time|socket)'|NameError: name '(get_ipython|In|Out|_+\d*)'"
)
_MAY_HAVE_WORKED = (
    "The sandbox lacks what this needs, so it may have worked in the student's own notebook."
)
_task = lru_cache(maxsize=256)(task)


class _Refusal(NamedTuple):
    reason: str = ""
    until: float = float("-inf")


_SECONDS_BETWEEN_TRIES = 10  # so a failed build is tried for each marking, not for each student
_no_sandbox = _Refusal()
_preparing = Lock()  # hand-ins are marked on several threads


class _Outcome(NamedTuple):
    seen: Any = None
    errors: tuple[str, ...] = ()  # what the statements raised, before anything was tried
    stopped: str = ""  # the limit that it broke


class Runner:
    """One student's code. It has a sandbox to itself, and a new one if it stops that."""

    def __init__(self) -> None:
        self._sandbox: Sandbox | None = None

    def judge(self, question: Question, program: Program) -> Result:
        """The verdict on a function or design. It is "unreadable" if the teacher must give it."""
        if why_not := prepare():
            return Result("unreadable", why_not)
        todo = _task(question)
        if question.exercise.kind == "function":
            # Watching each line takes many times as long, and is needed only if a call fails.
            outcome = self._run(program, "values", todo, SECONDS_UNWATCHED)
            match outcome.seen:
                case {"values": [_, *_] as values, "printed": printed}:
                    result = _on_values(question, program, json.dumps(values), bool(printed))
                    return _unless_lacking(result, outcome)
        outcome = self._run(program, "watched", todo, SECONDS)
        is_seen = outcome.seen is not None
        result = judge_observed(question, outcome.seen) if is_seen else _failure(outcome)
        return _unless_lacking(result, outcome)

    def value(self, program: Program) -> str | Result:
        """What the program works out, as text, or else why it gives nothing."""
        if why_not := prepare():
            return Result("unreadable", why_not)
        outcome = self._run(program, "text", {}, SECONDS)
        if isinstance(outcome.seen, str) and not outcome.errors:  # or it stopped half way
            return outcome.seen
        return _unless_lacking(_failure(outcome), outcome)

    def _run(self, program: Program, look: str, todo: dict[str, Any], seconds: float) -> _Outcome:
        from banana.classroom.mark.sandbox.host import Crash, Sandbox

        words = set(re.findall(r"\w+", program.text))
        order = {"statements": program.statements, "result": program.result}
        order |= {"at_hand": [name for name in AT_HAND if name in words]}
        sandbox, self._sandbox = self._sandbox or Sandbox(), None
        try:
            reply = sandbox.ask(json.dumps({**order, "look": look, "task": todo}), seconds)
        except TimeoutError:
            return _Outcome(stopped=f"was still running after {seconds:g} seconds")
        except Crash:
            return _Outcome(stopped="made Python stop")
        self._sandbox = sandbox
        return _outcome(reply)


def prepare() -> str:
    """Load the sandbox, and build it first if need be. If it cannot run here, say why."""
    global _no_sandbox
    with _preparing:
        if monotonic() >= _no_sandbox.until:
            _no_sandbox = _Refusal(_why_none(), until=monotonic() + _SECONDS_BETWEEN_TRIES)
        return _no_sandbox.reason


def _why_none() -> str:
    if sys.platform == "emscripten":
        return "Code cannot be marked on the static site."
    try:
        from banana.classroom.mark.sandbox.host import host

        host()
    except (ImportError, OSError) as error:
        why = code_span(str(error), 500)
        return f"Code cannot be marked here, because the sandbox could not start: {why}."
    return ""


def _outcome(reply: str) -> _Outcome:
    """The student's code could have written the reply, so it may be anything."""
    if len(reply) > MOST_OUTPUT:
        return _Outcome(stopped="produced too much output")
    with suppress(ValueError, RecursionError):
        match json.loads(reply):
            case {"seen": seen, "errors": [*errors]}:
                return _Outcome(seen, tuple(str(error)[:500] for error in errors))
    return _Outcome(stopped="made Python stop")


def _on_values(question: Question, program: Program, values: str, printed: bool) -> Result:
    if (result := _on_results(question, values)).correct:
        return result
    if not (tree := parse("\n".join(program.statements))):
        return result
    code = tree, program.result, question.starter
    suspects = tuple(suspect_lines_in(*code).items())
    return _on_results(question, values, printed, suspects, is_untouched_in(*code))


@lru_cache(maxsize=64)  # most functions in a class give the same results as some other
def _on_results(
    question: Question,
    values: str,
    printed: bool = False,
    suspects: tuple[tuple[str, int], ...] = (),
    is_untouched: bool = False,
) -> Result:
    calls = [{"value": value, "printed": "…" * printed} for value in json.loads(values)]
    calls[0]["suspects"] = dict(suspects)
    return judge_observed(question, {"calls": calls, "untouched": is_untouched})


def _failure(outcome: _Outcome) -> Result:
    if outcome.errors:
        message = f"Your code stopped with {code_span(outcome.errors[0], 500)}."
        return Result("wrong", message, mistake="error")
    return Result("wrong", f"Your code {outcome.stopped or 'made Python stop'}.", mistake="stopped")


def _unless_lacking(result: Result, outcome: _Outcome) -> Result:
    """No mark is lost for want of a package, a file or a network: the teacher is asked."""
    if result.correct:
        return result
    if lacked := tuple(filter(_LACKED.match, outcome.errors)):
        result = _failure(_Outcome(errors=lacked))
    if result.mistake == "error" and _LACKED.search(result.message):
        return Result("unreadable", f"{result.message}\n\n{_MAY_HAVE_WORKED}")
    return result
