"""Deciding whether an answer is right and, if not, which mistake it shows."""

from dataclasses import replace
from fractions import Fraction
from typing import Any

from banana.exercises.code.designs import judge_design
from banana.exercises.code.functions import cases, judge_calls
from banana.exercises.code.guard import Call
from banana.exercises.code.observing import observe
from banana.exercises.code.values import MALFORMED, pack, unpack
from banana.exercises.model import CODE_KINDS, Mistake
from banana.exercises.question import Question, same
from banana.exercises.reading import read, read_in_parts
from banana.exercises.replies import Result
from banana.text.arithmetic import Unreadable
from banana.text.statement import Stated

_PENNY = Fraction(1, 100)
_CALCULATOR_FIGURES = 4  # from here on, a decimal may be cut off instead of rounded

_Verdict = tuple[str, str, str | None]  # the status, the reply and the mistake's label
_TOO_ROUGH = "unreadable", "That is too rough to judge. Give more digits, or a fraction.", None


def judge(question: Question, answer: object) -> Result:
    """Judge typed text, a number, a function or a game. Nothing is shown or remembered."""
    result = _judged(question, answer)
    if result.correct and question.exercise.reason:
        reason = question.say(question.exercise.reason)
        return replace(result, message=f"{result.message}\n\n{reason}".strip())
    return result


def _judged(question: Question, answer: object) -> Result:
    kind = question.exercise.kind
    if question.parts:
        return _in_parts(question, answer)
    if kind in CODE_KINDS:
        return judge_observed(question, observe(task(question), answer))
    text, currency = question.text, question.currency
    reading = read(kind, answer, question.choices, question=text, currency=currency)
    is_bad_count = kind == "count" and reading.status == "unreadable"
    if is_bad_count and (named := _slip_in_a_count(question, answer)) is not None:
        return named
    if reading.status != "read":
        slip = _slip_above_one(question, answer) if kind == "chance" else ""
        return Result(reading.status, reading.message + slip, read=reading.shown)
    if kind == "written":
        message = "An explanation needs a person to judge it, so it is not marked here."
        return Result("written", message, read=reading.shown)
    if reading.stated is None:
        opening, (status, reply, label) = reading.message, _on_choice(question, reading.value)
    else:
        opening = f"Read as {reading.said}."
        status, reply, label = _on_number(question, reading.stated)
        reply = f"{reply} {reading.tip}" if status != "right" else reply
    return Result(status, f"{opening} {reply}".strip(), mistake=label, read=reading.shown)


def _slip_in_a_count(question: Question, answer: object) -> Result | None:
    """A count that is not whole is asked about, unless it is what a known slip gives."""
    labels = {mistake.label for mistake, value in question.slips if value.denominator > 1}
    for kind in ("chance", "number"):
        reading = read(kind, answer, question=question.text)
        if reading.stated is None or reading.value.denominator == 1:
            continue
        status, reply, label = _on_number(question, reading.stated)
        if label in labels:
            message = f"Read as {reading.said}. {reply}"
            return Result(status, message, mistake=label, read=reading.shown)
    return None


def _slip_above_one(question: Question, answer: object) -> str:
    """A chance such as 1.5 may lack its % sign, so it is asked about. A slip may give it too."""
    stated = read("number", answer, question=question.text).stated
    if stated is None or stated.value <= 1:
        return ""
    made = [mistake for mistake, value in question.slips if same(stated.value, value)]
    return _if_meant(question, stated, made)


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


def _on_choice(question: Question, choice: str) -> _Verdict:
    if choice == question.answer:
        return "right", "", None
    if made := [mistake for mistake, value in question.wrong if value == choice]:
        return _named(question, made)
    return "wrong", "Think again about the other choices.", None


def _on_number(question: Question, stated: Stated) -> _Verdict:
    if same(stated.value, question.answer):
        return "right", "", None
    exactly = [mistake for mistake, value in question.slips if same(stated.value, value)]
    rounded = [mistake for mistake, value in question.slips if stated.is_rounded(value)]
    cut_off = [mistake for mistake, value in question.slips if stated.is_cut_off(value)]
    enough = _has_enough_digits(stated, question.exercise.kind)
    # A mistake that was added later must not take the mark from an answer that used to earn it.
    if stated.is_rounded(question.answer):
        if enough and all(mistake.added for mistake in rounded):
            return "right", "That is the exact answer, correctly rounded.", None
        return _too_rough(question, stated, exactly)
    if enough and stated.figures >= _CALCULATOR_FIGURES and stated.is_cut_off(question.answer):
        if not all(mistake.added for mistake in rounded + cut_off):
            return _TOO_ROUGH
        return "right", "That is the exact answer, with its last digits cut off.", None
    if made := exactly or (enough and (rounded or cut_off)):
        return _named(question, made)
    return "wrong", *_general_reply(question, stated, enough)


def _too_rough(question: Question, stated: Stated, exactly: list[Mistake]) -> _Verdict:
    """It may be the answer, rounded. If it is also just what a slip gives, say so too."""
    status, advice, _ = _TOO_ROUGH
    return status, advice + _if_meant(question, stated, exactly), None


def _if_meant(question: Question, stated: Stated, made: list[Mistake]) -> str:
    return f"\n\nIf you meant exactly {stated.sum}: {_named(question, made)[1]}" if made else ""


def _named(question: Question, made: list[Mistake]) -> _Verdict:
    """Where several wrong methods give one answer, the learner is told of each."""
    replies = list(dict.fromkeys(question.say(mistake.reply) for mistake in made))
    if len(replies) > 1:
        replies = [
            "More than one slip leads there. Which was yours?\n",
            *(f"- {r}" for r in replies),
        ]
    return "wrong", "\n".join(replies), made[0].label


def _has_enough_digits(stated: Stated, kind: str) -> bool:
    to_the_penny = kind == "money" and stated.step <= _PENNY and stated.figures > 0
    return stated.step < 1 and (stated.figures >= 2 or to_the_penny)


def _general_reply(question: Question, stated: Stated, enough: bool) -> tuple[str, str | None]:
    kind, value, answer = question.exercise.kind, stated.value, question.answer
    if kind == "chance" and not 0 <= value <= 1:
        return "A chance lies between 0 (impossible) and 1 (certain).", "not-a-chance"
    if enough and stated.is_cut_off(answer):
        return "Check your rounding, or give a fraction instead.", "rounding"
    if kind == "money" and answer and same(-value, answer):
        return "Check the sign. A gain is positive and a loss is negative.", "sign"
    if kind == "number" and answer and same(-value, answer):
        return "Check the sign. Going back, or losing, counts as negative.", "sign"
    if kind == "money" and answer and (same(value, answer * 100) or same(value * 100, answer)):
        if question.currency == "£":
            return "Check the units. A plain number means pounds; put p after pence.", "units"
        return f"Check the units. Give the amount in {question.currency}.", "units"
    if stated.sum.endswith("%") and abs(value * 100 - answer) * 2 <= stated.step * 100:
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
