"""Deciding whether an answer is right and, if not, which mistake it shows."""

from dataclasses import replace
from typing import Any

from banana.exercises.code.designs import judge_design
from banana.exercises.code.functions import cases, judge_calls
from banana.exercises.code.guard import Call
from banana.exercises.code.observing import observe
from banana.exercises.code.values import MALFORMED, frozen, unpack
from banana.exercises.judging_numbers import Verdict, judge_number, named
from banana.exercises.model import CODE_KINDS, NUMBER_KINDS
from banana.exercises.question import Question
from banana.exercises.reading import read, read_in_parts
from banana.exercises.replies import Result
from banana.text.arithmetic import Unreadable


def judge(question: Question, answer: object) -> Result:
    """Judge typed text, a number, a function or a game. Nothing is shown or remembered."""
    result = _judged(question, answer)
    if result.correct and (reason := question.reason):
        return replace(result, message=f"{result.message}\n\n{reason}".strip())
    return result


def _judged(question: Question, answer: object) -> Result:
    kind = question.exercise.kind
    if question.parts:
        return _in_parts(question, answer)
    if kind in CODE_KINDS:
        return judge_observed(question, observe(task(question), answer))
    if kind in NUMBER_KINDS:
        return judge_number(question, answer)
    reading = read(kind, answer, question.choices, question=question.text)
    if reading.status != "read":
        return Result(reading.status, reading.message, read=reading.shown)
    if kind == "written":
        message = "An explanation needs a person to judge it, so it is not marked here."
        return Result("written", message, read=reading.shown)
    status, reply, label = _on_choice(question, reading.value)
    return Result(status, f"{reading.message} {reply}".strip(), mistake=label, read=reading.shown)


def _in_parts(question: Question, answer: object) -> Result:
    assert question.parts
    reading = read_in_parts(question.exercise.kind, answer, question.layout)
    if reading.status != "read":
        return Result(reading.status, reading.message)
    try:
        faults, share, parts, remark = question.parts.judge(reading.value)
    except Unreadable as error:
        return Result("unreadable", f"{reading.message} {error}", read=reading.shown)
    message = "\n\n".join([reading.message, *faults.values(), remark]).strip()
    status, label = "wrong" if faults else "right", next(iter(faults), None)
    return Result(status, message, mistake=label, read=reading.shown, share=share, parts=parts)


def _on_choice(question: Question, choice: str) -> Verdict:
    if choice == question.answer:
        return "right", "", None
    if made := [mistake for mistake, value in question.wrong if value == choice]:
        return named(question, made)
    return "wrong", "Think again about the other choices.", None


def task(question: Question) -> dict[str, Any]:
    """What `observing.observe` must try, as JSON that holds no answer."""
    exercise = question.exercise
    todo: dict[str, Any] = {"kind": exercise.kind, "name": question.name}
    if exercise.kind == "function":
        module = getattr(exercise.answer, "__module__", None) or ""
        todo |= {
            "starter": question.starter,
            "inputs": frozen([given for given, _ in cases(exercise)]),
            "forbidden": [module, exercise.answer.__name__] if module[:7] == "banana." else None,
        }
    return todo


def judge_observed(question: Question, seen: Any) -> Result:
    """Judge what `observe` returned. It may have come from another process, in any shape."""
    name, is_design = question.name, question.exercise.kind == "design"
    blank = Result("blank", f"Finish `{name}`, run its cell, then check it.")
    try:
        if seen.get("blank"):
            return blank
        calls = [Call(**{**call, "value": unpack(call["value"])}) for call in seen["calls"]]
        if not calls:
            advice = f"Give the function itself: just `{name}`, with no quotes or brackets."
            return Result("unreadable", advice)
        result = judge_design(question, calls[0]) if is_design else judge_calls(question, calls)
        if result is None or (seen.get("untouched") and not result.correct):
            return blank
        return result
    except MALFORMED:
        return Result("unreadable", f"I could not make sense of what `{name}` did.")
