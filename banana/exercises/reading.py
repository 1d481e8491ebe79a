"""What a typed answer says, without asking whether it is right."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from numbers import Real
from typing import Any

from banana.exercises.blanks import written
from banana.exercises.choices import has_letters, read_choice
from banana.exercises.explanations import objection
from banana.exercises.parts.answers import Layout, how_to_type, read_parts, spelt_out
from banana.text.arithmetic import MOST_BITS, TOO_BIG, Unreadable
from banana.text.characters import plain_characters
from banana.text.counting import doubt
from banana.text.currency import currency_in
from banana.text.english import code_span
from banana.text.numbers import money, with_currency
from banana.text.spellings import other_spellings
from banana.text.statement import Setting, Stated, has_number
from banana.text.typed import MOST_CHARACTERS, Misfit, read_typed
from banana.text.vocabulary import stems, what_is_asked

MOST_WRITTEN = 10_000

_ADVICE = {
    "chance": "Type a fraction, a decimal or a percentage.",
    "count": "Type a whole number.",
    "money": "Type an amount, with a minus sign for a loss.",
    "number": "Type a number.",
    "choice": "Type the words of your choice.",
    "written": "Write a sentence or two in your own words.",
}


@dataclass(frozen=True)
class Reading:
    """`status` is "read", "blank" or "unreadable". `shown` is plain text, `message` Markdown.

    `said` is `shown`, after the learner's own fraction if that was not in its lowest terms.
    A number that was read, but cannot be this kind of answer, has `stated` and no `value`.
    """

    status: str
    message: str
    shown: str = ""
    value: Any = None
    stated: Stated | None = None
    said: str = ""
    tip: str = ""  # how to type another reading, or why this one cannot be the answer


def is_blank(typed: object) -> bool:
    if isinstance(typed, str):
        return len(typed) <= MOST_CHARACTERS and not plain_characters(typed).strip(" ._?-")
    return typed is None or typed is Ellipsis


def read_for(sheet: Mapping[str, Any], typed: object) -> Reading:
    """Read an answer to the question on a `Question.sheet`, just as marking will."""
    if "layout" in sheet:
        return read_in_parts(sheet["kind"], typed, sheet["layout"])
    currency = sheet.get("currency", "")
    return read(sheet["kind"], typed, sheet["choices"], question=sheet["text"], currency=currency)


def read_in_parts(kind: str, typed: object, layout: Layout) -> Reading:
    """Read a list, a shaded grid or the blanks of a diagram. Never raises."""
    advice = {"list": "List some outcomes", "shade": "Shade some tiles", "fill": "Fill the blanks"}
    try:
        typed = spelt_out(typed)
        if not is_blank(typed):
            parts, shown = read_parts(kind, _as_text(typed, MOST_WRITTEN // 4), layout)
            if parts:
                return Reading("read", f"Read as {shown}.", shown, parts)
    except Unreadable as error:
        message = f"I could not read that. {str(error) or how_to_type(kind, layout)}"
        return Reading("unreadable", message)
    return Reading("blank", f"{advice[kind]} first.")


def read(
    kind: str, typed: object, choices: Sequence[str] = (), *, question: str = "", currency: str = ""
) -> Reading:
    """Read an answer of a kind that has one part, and is not code. Never raises.

    >>> read("chance", "4 out of 9").value, read("money", "lose 90p").shown
    (Fraction(4, 9), '−£0.90')
    """
    advice = (
        "Choose one answer by its letter." if choices and has_letters(choices) else _ADVICE[kind]
    )
    if is_blank(typed):
        return Reading("blank", advice)
    try:
        text = _as_text(typed, MOST_WRITTEN if kind == "written" else MOST_CHARACTERS)
    except Unreadable as error:
        return Reading("unreadable", str(error) or f"I could not read that. {advice}")
    if kind == "written":
        if reason := objection(text, question):
            return Reading("unreadable", f"{reason} {advice}", text.strip())
        return Reading("read", "Your explanation is noted.", text.strip(), text.strip())
    setting = _setting(kind, question.partition("\n\n- ")[0] if choices else question, currency)
    try:
        if kind == "choice":
            choice = read_choice(text, choices, setting.asked)
            return Reading("read", f"Read as “{choice}”.", choice, choice)
        reading = _number(read_typed(text, setting), setting)
        if tip := doubt(plain_characters(text), kind):
            return replace(reading, message=f"{reading.message} {tip}", tip=tip)
        return reading
    except Misfit as misfit:
        reading = _number(misfit.stated, replace(setting, kind="number"))
        message = f"Read as {reading.said}. {misfit}"
        return replace(reading, status="unreadable", message=message, value=None, tip=str(misfit))
    except Unreadable as error:
        needs_advice = kind == "choice" or not has_number(text.casefold())
        message = f"I could not read {code_span(text)}. {error} {advice * needs_advice}"
        return Reading("unreadable", message.strip())


def other_readings(
    kind: str, typed: object, *, question: str, currency: str
) -> Iterator[tuple[str, Stated]]:
    """What else a typed number may have meant, and how to type each so that there is no doubt."""
    for spelling in other_spellings(typed) if isinstance(typed, str) else ():
        with suppress(Unreadable):
            yield spelling, read_typed(spelling, _setting(kind, question, currency))


@lru_cache(maxsize=256)
def _setting(kind: str, question: str, currency: str) -> Setting:
    currency = currency or currency_in(question) or "£"
    return Setting(kind, currency, what_is_asked(question), frozenset(stems(question)))


def _as_text(typed: Any, most: int) -> str:
    if type(typed).__module__ == "numpy" and getattr(typed, "ndim", None) == 0:
        is_short_float = typed.dtype.kind == "f" and typed.dtype.itemsize < 8
        typed = f"{typed:.{typed.dtype.itemsize * 3 // 2}g}" if is_short_float else typed.item()
    if isinstance(typed, int | Fraction) and not isinstance(typed, bool):
        if max(abs(typed.numerator), typed.denominator).bit_length() > MOST_BITS // 3:
            # Too long to type, like an exact chance after 1,000 plays: its first digits will do.
            if not -(10**300) < typed < 10**300:
                raise Unreadable(TOO_BIG)
            return str(float(typed))
    elif not isinstance(typed, str | Real | Decimal):
        raise Unreadable
    text = str(typed)
    if len(text) > most:
        raise Unreadable(f"An answer can have up to {most:,} characters. Shorten it.")
    return text


def _number(stated: Stated, setting: Setting) -> Reading:
    shown = said = _shown(stated, setting)
    as_typed = re.sub("[|÷]", "/", stated.sum)
    if re.fullmatch(r"\d{1,12}/\d{1,12}", as_typed) and as_typed != shown:
        said = f"{as_typed}, which is {shown}"
    tip = " If you rounded it, give more digits." if stated.step and stated.figures == 1 else ""
    return Reading("read", f"Read as {said}.{tip}", shown, stated.value, stated, said)


def _shown(stated: Stated, setting: Setting) -> str:
    value, is_money = stated.value, setting.kind == "money"
    if is_money and (value * 100).denominator == 1 and abs(value) < 10**15:
        return money(value, currency=setting.currency)
    is_lone = bool(stated.figures or stated.step)
    if is_lone and "e" not in stated.sum and len(stated.sum) < 25:
        size = re.sub(r"\.\.+", "…", stated.sum.lstrip("+-"))
    elif max(abs(value.numerator), value.denominator) < 10**9 and not is_lone:
        size = written(abs(value))
    else:
        size = f"{Decimal(abs(value.numerator)) / value.denominator:.6g}"
    return "−" * (value < 0) + (with_currency(size, setting.currency) if is_money else size)
