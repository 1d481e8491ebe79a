"""Deciding whether an answer is right and, if not, which mistake it shows."""

from fractions import Fraction
from typing import Any

from banana.exercises.code.designs import judge_design
from banana.exercises.code.functions import cases, judge_calls
from banana.exercises.code.guard import Call
from banana.exercises.code.observing import observe
from banana.exercises.code.values import MALFORMED, pack, unpack
from banana.exercises.model import CODE_KINDS
from banana.exercises.question import Question, same
from banana.exercises.reading import Reading, read
from banana.exercises.replies import Result

_PENNY = Fraction(1, 100)


def judge(question: Question, answer: object) -> Result:
    """Judge typed text, a number, a function or a game. Nothing is shown or remembered."""
    kind = question.exercise.kind
    if kind in CODE_KINDS:
        return judge_observed(question, observe(task(question), answer))
    reading = read(kind, answer, question.choices)
    if reading.status != "read":
        return Result(reading.status, reading.message)
    if kind == "written":
        message = "An explanation needs a person to judge it, so it is not marked here."
        return Result("written", message, read=reading.shown)
    status, reply, label = _verdict(question, reading)
    opening = reading.message if kind == "choice" else f"Read as {reading.said}."
    return Result(status, f"{opening} {reply}".strip(), mistake=label, read=reading.shown)


def _verdict(question: Question, reading: Reading) -> tuple[str, str, str | None]:
    if same(reading.value, question.answer):
        return "right", "", None
    exactly = [mistake for mistake, value in question.wrong if same(reading.value, value)]
    roughly = [mistake for mistake, value in question.wrong if _rounds_to(value, reading)]
    enough = _has_enough_digits(reading, question.exercise.kind)
    if _rounds_to(question.answer, reading):
        if enough and not roughly:
            return "right", "That is the exact answer, correctly rounded.", None
        return "unreadable", "That is too rough to judge. Give more digits, or a fraction.", None
    if not roughly:
        roughly = [mistake for mistake, value in question.wrong if _cut_short(value, reading)]
    if exactly or (enough and len(roughly) == 1):
        mistake = (exactly or roughly)[0]
        return "wrong", question.say(mistake.reply), mistake.label
    return "wrong", *_general_reply(question, reading, enough)


def _has_enough_digits(reading: Reading, kind: str) -> bool:
    to_the_penny = kind == "money" and reading.step <= _PENNY and reading.figures > 0
    return reading.step < 1 and (reading.figures >= 2 or to_the_penny)


def _rounds_to(value: Any, reading: Reading) -> bool:
    if reading.runs_on and _cut_short(value, reading):
        return True
    return bool(reading.step) and abs(value - reading.value) * 2 <= reading.step


def _cut_short(value: Any, reading: Reading) -> bool:
    return bool(reading.step) and int(value / reading.step) * reading.step == reading.value


def _general_reply(question: Question, reading: Reading, enough: bool) -> tuple[str, str | None]:
    kind, value, answer = question.exercise.kind, reading.value, question.answer
    if kind == "choice":
        return "Think again about the other choices.", None
    if kind == "chance" and not 0 <= value <= 1:
        return "A chance lies between 0 (impossible) and 1 (certain).", "not-a-chance"
    if enough and _cut_short(answer, reading):
        return "Check your rounding, or give a fraction instead.", "rounding"
    if kind in ("money", "number") and answer and same(-value, answer):
        return "Check the sign. A gain is positive and a loss is negative.", "sign"
    if kind == "money" and answer and same(value, answer * 100):
        return "Check the units. A plain number means pounds; put p after pence.", "units"
    if reading.shown.endswith("%") and abs(value * 100 - answer) * 2 <= reading.step * 100:
        return "Check your % sign. To make a decimal a percentage, multiply by 100.", "units"
    return "Read the question again, then go through your working one step at a time.", None


def task(question: Question) -> dict[str, Any]:
    """What `observing.observe` must try, as JSON that holds no answer."""
    exercise = question.exercise
    todo: dict[str, Any] = {"kind": exercise.kind, "name": question.name}
    if exercise.kind == "function":
        module = getattr(exercise.answer, "__module__", None) or ""
        todo |= {
            "starter": question.starter,
            "inputs": [pack(given) for given, _ in cases(exercise)],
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
