"""Judging a typed number: right, rounded, cut off, a known mistake, or to be asked about."""

import re
from decimal import Decimal
from fractions import Fraction

from banana.exercises.derived import Derived
from banana.exercises.model import Mistake
from banana.exercises.question import Question, same
from banana.exercises.reading import other_readings, read
from banana.exercises.replies import Result
from banana.text.english import code_span
from banana.text.statement import Stated

_PENNY = Fraction(1, 100)
_CALCULATOR_FIGURES = 4  # from here on, a decimal may be cut off instead of rounded
_ROUNDED_KEY_FIGURES = 3  # from here on, a key that was typed as a decimal may have been rounded
_SIMPLE = 6  # the largest bottom of a fraction that a rounded answer may well stand for
UNEXPLAINED = "Read the question again, then go through your working one step at a time."
_TOO_ROUGH = "That is too rough to judge. Give more digits, or a fraction."

Verdict = tuple[str, str, str | None]  # the status, the reply and the mistake's label


def judge_number(question: Question, typed: object) -> Result:
    """Judge an answer to a question whose kind is chance, count, money or number."""
    kind, text, currency = question.exercise.kind, question.text, question.currency
    reading = read(kind, typed, question=text, currency=currency)
    if reading.stated is None:
        return Result(reading.status, reading.message)
    if reading.status == "read":
        status, reply, label = _verdict(question, reading.stated)
    else:
        status, reply, label = _on_misfit(question, reading.stated, reading.tip)
    if status == "wrong" or reading.status != "read":
        for spelling, stated in other_readings(kind, typed, question=text, currency=currency):
            if _verdict(question, stated)[0] == "right":
                status, label = "unreadable", None
                reply = f"If you meant {code_span(spelling, 80)}, type it that way."
                break
    if status == "wrong" and reading.status == "read":
        reply = f"{reply} {reading.tip}"
    message = f"Read as {reading.said}. {reply}".strip()
    return Result(status, message, mistake=label, read=reading.shown)


def named(question: Question, made: list[Mistake]) -> Verdict:
    """Where several wrong methods give one answer, the learner is told of each."""
    replies = list(dict.fromkeys(question.say(mistake.reply) for mistake in made))
    if len(replies) > 1:
        replies = [
            "More than one slip leads there. Which was yours?\n",
            *(f"- {r}" for r in replies),
        ]
    return "wrong", "\n".join(replies), made[0].label


def _on_misfit(question: Question, stated: Stated, reason: str) -> Verdict:
    """A number that cannot be this kind of answer is asked about, but a slip may explain it."""
    if question.exercise.kind == "count" and stated.value.denominator > 1:
        labels = {mistake.label for mistake, value in question.slips if value.denominator > 1}
        if (verdict := _verdict(question, stated))[2] in labels:
            return verdict
    # A chance such as 1.5 may only lack its % sign, so its slip is offered and not recorded.
    return "unreadable", reason + _if_meant(question, stated), None


def _verdict(question: Question, stated: Stated) -> Verdict:
    answer = question.answer
    if same(stated.value, answer):
        return "right", "", None
    reach = stated.step or abs(stated.value) / 10**9
    low, high = stated.value - reach, stated.value + reach
    slips = [(m, v) for m, v in question.slips if low <= v <= high and not same(v, answer)]
    if stated.is_rounded(answer) or stated.is_cut_off(answer):
        # The catalogue gives so many values that one would often round alike, and cost a mark.
        slips = [(m, v) for m, v in slips if not isinstance(m, Derived) or v.denominator <= _SIMPLE]
    exactly = [mistake for mistake, value in slips if same(stated.value, value)]
    rounded = [mistake for mistake, value in slips if stated.is_rounded(value)]
    cut_off = [mistake for mistake, value in slips if stated.is_cut_off(value)]
    asked = _step_asked(question)
    enough = _has_enough_digits(stated, question.exercise.kind)

    if _agrees(question, stated, asked):
        reply, rivals = "That is right, to the accuracy that is needed.", exactly or rounded
    elif stated.is_rounded(answer) and asked:
        return "unreadable", f"Give it to {question.accuracy}.{_if_meant(question, stated)}", None
    elif stated.is_rounded(answer):
        reply, rivals = "That is the exact answer, correctly rounded.", rounded
        if not enough:
            return "unreadable", _TOO_ROUGH + _if_meant(question, stated), None
    elif (
        not asked and enough and stated.figures >= _CALCULATOR_FIGURES and stated.is_cut_off(answer)
    ):
        reply, rivals = "That is the exact answer, with its last digits cut off.", rounded + cut_off
    elif made := exactly or (enough and (rounded or cut_off)):
        return named(question, made)
    else:
        return "wrong", *_general_reply(question, stated, enough)

    if not rivals:
        return "right", reply, None
    if not stated.step:  # an exact value, to which no digits can be added
        return named(question, rivals)
    return "unreadable", _TOO_ROUGH + _if_meant(question, stated), None


def _step_asked(question: Question) -> Fraction | None:
    """The last place that is asked for. The places of a percentage are hundredths of a chance."""
    if not (accuracy := question.accuracy):
        return None
    wants_percent = re.search(r"(?:as a|what) per ?cent", question.text, re.IGNORECASE)
    scale = 100 if wants_percent and question.exercise.kind == "chance" else 1
    return accuracy.step(question.answer * scale) / scale


def _step_of_key(question: Question) -> Fraction | None:
    """The last place of a key that was typed as a decimal, and so may itself be rounded."""
    key = question.exercise.answer
    if not (isinstance(key, str | float | Decimal) and re.fullmatch(r"-?\d*\.\d+", str(key))):
        return None
    _, digits, place = Decimal(str(key)).as_tuple()
    is_plain = len(digits) < _ROUNDED_KEY_FIGURES or question.answer.denominator <= 40  # as 0.125
    return None if is_plain and not question.accuracy else Fraction(10) ** int(place)


def _agrees(question: Question, stated: Stated, asked: Fraction | None) -> bool:
    """Whether the two are the same when rounded as asked, or rounded as the key was."""
    answer, of_key = question.answer, _step_of_key(question)
    is_lone = bool(stated.figures)  # a fraction or a sum is exact, so it must match an exact key
    step = asked if asked and (is_lone or of_key) else of_key
    if not step:
        return False
    is_finer = 0 < stated.step <= step and stated.is_rounded(answer)
    return is_finer or _in_steps(stated.value, step) == _in_steps(answer, step)


def _in_steps(value: Fraction, step: Fraction) -> int:
    """Rounded as at school, with a half going away from zero."""
    return int(value / step + Fraction(1 if value > 0 else -1, 2))


def _if_meant(question: Question, stated: Stated) -> str:
    made = [mistake for mistake, value in question.slips if same(stated.value, value)]
    return f"\n\nIf you meant exactly {stated.sum}: {named(question, made)[1]}" if made else ""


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
    return UNEXPLAINED, None
