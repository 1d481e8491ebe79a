"""A wrong answer with no known mistake is taken a step at a time, wherever hints are allowed."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from typing import Any, TypeVar

from banana.exercises.judging import judge
from banana.exercises.judging_numbers import UNEXPLAINED
from banana.exercises.model import Definition
from banana.exercises.question import Question
from banana.exercises.replies import Result, to_html
from banana.page import box, cell
from banana.situations.model import Step

_IN_STEPS = "Take it a step at a time."
_ASTRAY = "Your working goes astray here."
_ONWARD = "Now use these steps to find your answer, and check it again."


Reply = TypeVar("Reply")


def in_words(question: Question, reply: Reply) -> Reply:
    """With the first step in its message. Without a situation, the first hint is the step."""
    if not _is_unexplained(reply):
        return reply
    first = next(iter([step.ask for step in question.steps] or question.hints), "")
    return _advised(reply, f"{_IN_STEPS} {first}") if first else reply


def in_a_box(question: Question, reply: Reply) -> tuple[Reply, list[box.Step]]:
    """With fields for the steps. Once they are begun, they stay until the answer is right."""
    typed = cell.request().get("steps") or {}
    is_begun = isinstance(reply, Result) and not reply.correct and any(typed.values())
    fields = _fields(question, typed) if is_begun or _is_unexplained(reply) else []
    return _advised(reply, _IN_STEPS) if fields else in_words(question, reply), fields


def _is_unexplained(reply: object) -> bool:
    return isinstance(reply, Result) and UNEXPLAINED in reply.message


def _advised(reply: Any, advice: str) -> Any:
    return replace(reply, message=reply.message.replace(UNEXPLAINED, advice))


def _fields(question: Question, typed: Mapping[str, str]) -> list[box.Step]:
    """Those that are done, and the next."""
    fields, steps = [], question.steps
    for number, step in enumerate(steps, 1):
        text = str(typed.get(str(number), ""))
        mark, reply = _verdict(question, step, text)
        reply += f" {_ONWARD}" * (mark == "right" and number == len(steps))
        ask = to_html(step.ask, inline=True)
        fields.append(box.Step(str(number), ask, text, mark, to_html(reply, inline=True)))
        if mark != "right":
            break
    return fields


def _verdict(question: Question, step: Step, text: str) -> tuple[str, str]:
    answer = Fraction(step.value)
    small = Definition("step", step.kind, step.ask, answer=answer, currency=question.currency)
    result = judge(Question(small), text)
    if result.status == "wrong":
        return "wrong", f"{_ASTRAY} {step.tip}".strip()
    if result.status == "right":
        return "right", step.working
    return "", "" if result.status == "blank" else result.message
