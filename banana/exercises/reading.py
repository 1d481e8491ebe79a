"""What a typed answer says, without asking whether it is right."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from numbers import Real
from string import ascii_lowercase
from typing import Any

from banana.exercises.blanks import written
from banana.exercises.question import has_letters
from banana.text.arithmetic import MOST_BITS, NUMBER, TOO_BIG, Unreadable, evaluate
from banana.text.characters import plain_characters
from banana.text.english import code_span
from banana.text.numbers import exact, money
from banana.text.statement import as_sum, in_digits

MOST_CHARACTERS = 1000

_ADVICE = {
    "chance": "Type a fraction, a decimal or a percentage between the quotes.",
    "count": "Type a whole number between the quotes.",
    "money": "Type an amount between the quotes, with a minus sign for a loss.",
    "number": "Type a number between the quotes.",
    "choice": "Type your choice between the quotes.",
    "written": "Write a sentence or two between the quotes.",
}
_DENIALS = {"no", "not", "never", "neither", "nobody", "cannot", "t"}
_FILLERS = {"i", "think", "it", "s", "is", "the", "answer", "option", "choice", "wins", "eats"}
_ALSO = {"true": "yes", "y": "yes", "false": "no", "n": "no"}


@dataclass(frozen=True)
class Reading:
    """`status` is "read", "blank" or "unreadable". `shown` is plain text, `message` Markdown.

    A number that may have been rounded has the size of its last place in `step`. `said` is
    `shown`, after the learner's own fraction if that was not in its lowest terms.
    """

    status: str
    message: str
    shown: str = ""
    value: Any = None
    step: Fraction = Fraction(0)
    figures: int = 0
    runs_on: bool = False
    said: str = ""


def is_blank(typed: object) -> bool:
    if isinstance(typed, str):
        return len(typed) <= MOST_CHARACTERS and not plain_characters(typed).strip(" ._?-")
    return typed is None or typed is Ellipsis


def read(kind: str, typed: object, choices: Sequence[str] = ()) -> Reading:
    """Read an answer of any kind but a function or a design. Never raises.

    >>> read("chance", "4 out of 9").value, read("money", "lose 90p").shown
    (Fraction(4, 9), '−£0.90')
    """
    advice = _ADVICE[kind]
    if choices and has_letters(list(choices)):
        advice = "Type the letter of your choice between the quotes."
    if is_blank(typed):
        return Reading("blank", advice)
    text = ""
    try:
        text = _as_text(typed)
        if kind == "written":
            return Reading("read", "Your explanation is noted.", text.strip(), text.strip())
        plain = re.sub(r"(?<!\.)[.!?,; ]$|[!? ]+$", "", plain_characters(text).casefold()).strip(
            "'\" "
        )
        if kind == "choice":
            choice = _choice(plain, list(choices))
            return Reading("read", f"Read as “{choice}”.", choice, choice)
        return _number(plain, kind)
    except Unreadable as error:
        opening = f"I could not read {code_span(text)}." if text else "I could not read that."
        is_vague = not str(error) or re.search("not stand|missing|expect", str(error))
        return Reading("unreadable", f"{opening} {advice}" if is_vague else str(error))


def _as_text(typed: Any) -> str:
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
    if len(text) > MOST_CHARACTERS:
        raise Unreadable(f"An answer can have up to {MOST_CHARACTERS:,} characters. Shorten it.")
    return text


def _number(text: str, kind: str) -> Reading:
    """In a chain such as "P(win) = 16/36 = 0.44", every step must agree."""
    steps = [step.strip() for step in re.split("[=≈]", text) if step.strip()]
    if len(steps) > 1 and re.fullmatch(r"[a-z ]+(?:\(.*\))?", steps[0]):
        del steps[0]
    if not 1 <= len(steps) <= 6:
        raise Unreadable
    readings = [_one_number(as_sum(step, kind), kind) for step in steps]
    best = min(readings, key=lambda reading: reading.step)
    if any(abs(reading.value - best.value) > reading.step for reading in readings):
        raise Unreadable("The two sides of your = sign differ. Type just your final answer.")
    return best


def _one_number(text: str, kind: str) -> Reading:
    lone = re.fullmatch(rf"[-+]? ?({NUMBER}) ?(\.\.+)? ?(%)?", text)
    runs_on = bool(lone and lone[2])
    value = evaluate(re.sub(r"\.\.+", "", text) if runs_on else text)
    step, figures = Fraction(0), 0
    if lone:
        _, digits, place = Decimal(lone[1]).as_tuple()
        figures = len(digits) if value else 0
        if figures > 12 and place and abs(value) < 10**15:
            value = exact("It", float(value))  # the last digits of a float are noise
        elif place or lone[3] or (kind in ("money", "number") and figures > 1):
            step = Fraction(10) ** min(0, int(place)) / (100 if lone[3] else 1)

    is_fraction = re.fullmatch(r"\d+ ?[/|] ?\d+", text)
    if kind == "chance" and value > 1 and "%" not in text and not is_fraction:
        raise Unreadable(
            "A chance lies between 0 and 1. If that is a percentage, add the % sign. "
            "If it is a number of ways, say out of how many."
        )
    if kind == "count" and (value.denominator > 1 or re.search("[|%]", text)):
        sign = ", with no % sign" if "%" in text else ""
        raise Unreadable(f"This question asks how many. Type just one whole number{sign}.")
    if kind == "money" and text.endswith("%") and not re.search("[-+*]", text[1:]):
        raise Unreadable("This question asks for an amount of money, not a percentage.")

    shown = _shown(value, kind, text.replace(" ", "") if lone else "")
    tip = " If you rounded it, give more digits." if step and figures == 1 else ""
    as_typed = text.replace(" ", "").replace("|", "/") if is_fraction and len(text) < 25 else shown
    said = shown if as_typed == shown else f"{as_typed}, which is {shown}"
    return Reading("read", f"Read as {said}.{tip}", shown, value, step, figures, runs_on, said)


def _shown(value: Fraction, kind: str, digits: str) -> str:
    if kind == "money" and (value * 100).denominator == 1 and abs(value) < 10**15:
        return money(value)
    if digits and "e" not in digits and len(digits) < 25:
        return re.sub(r"\.\.+", "…", digits).replace("-", "−")
    if max(abs(value.numerator), value.denominator) < 10**9 and not digits:
        return written(value)
    return f"{Decimal(value.numerator) / value.denominator:.6g}".replace("-", "−")


def _words(text: str) -> list[str]:
    text = re.sub(r"(?<=[a-z])-(?=[a-z])|^\*+|\*\*(?= |$)", " ", in_digits(text))
    return re.findall(r"[^\W\d_]+|\d+(?:[./]\d+)?|[-+*/^<>=]", text)


def _choice(text: str, choices: list[str]) -> str:
    """By its letter, its words, or enough of its words to tell it from the others."""
    typed = _words(text)
    options = {choice: _words(plain_characters(choice).casefold()) for choice in choices}
    for choice, words in options.items():
        if typed == words and typed:
            return choice
    named = [
        choice
        for choice in choices
        if typed == _words(plain_characters(choice).casefold().partition(" (")[0])
    ]
    if typed and len(named) == 1:
        return named[0]
    typed = [word for word in typed if word not in _FILLERS]
    letters = dict(zip(ascii_lowercase, choices, strict=False)) if has_letters(choices) else {}
    if typed and typed[0] in letters and set(typed[1:]) <= set(options[letters[typed[0]]]):
        return letters[typed[0]]
    if len(typed) == 1 and not any(typed[0] in words for words in options.values()):
        typed = [_ALSO.get(typed[0], typed[0])]

    said = set(typed)
    found = [choice for choice, words in options.items() if typed == words[: len(typed)]]
    if len(found) != 1 or typed not in (["yes"], ["no"]):
        found = [
            choice
            for choice, words in options.items()
            if said <= set(words) and bool(said & _DENIALS) == bool(_DENIALS & set(words))
        ]
    if typed in (["yes"], ["no"]) and sum(words[:1] == typed for words in options.values()) > 1:
        how = "the letter" if letters else "more of the words"
        raise Unreadable(f"More than one choice says “{typed[0]}”. Type {how} of your choice.")
    if len(found) != 1 or not typed:
        raise Unreadable
    return found[0]
