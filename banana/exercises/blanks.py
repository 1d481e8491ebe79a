"""Numbers written out, and put into the blanks of an exercise's text."""

import re
from collections.abc import Callable
from fractions import Fraction
from textwrap import dedent
from typing import Any

from banana.text.numbers import to_places

_BLANK = re.compile(r"\{\{([A-Za-z_]\w*)\}\}|\{([A-Za-z_]\w*)(?::([^\s{}]+))?\}")


def exact(value: Any) -> Fraction:
    """A float means the number that was typed.

    >>> exact(0.05), exact(1 / 3), exact(0.1 + 0.2)
    (Fraction(1, 20), Fraction(1, 3), Fraction(3, 10))
    """
    if not isinstance(value, float):
        return Fraction(int(value) if hasattr(value, "__index__") else value)
    simple = Fraction(value).limit_denominator(10**6)
    return simple if abs(simple - value) <= abs(value) * 1e-14 else Fraction(str(value))


def _short(value: Fraction, places: int) -> str:
    """At least two significant figures, with no zeros at the end."""
    while value and abs(value) * 10**places < 10:
        places += 1
    return to_places(value, places).rstrip("0").rstrip(".")


def money(value: Fraction) -> str:
    """
    >>> money(Fraction(3)), money(Fraction(-9, 10)), money(Fraction(-17, 216))
    ('£3', '−£0.90', '−£0.079')
    >>> money(Fraction(2100))
    '£2,100'
    """
    size = abs(value)
    if (size * 100).denominator == 1:
        digits = to_places(size, 0 if size.denominator == 1 else 2)
    else:
        digits = _short(size, 3) if size < Fraction(1, 10) else to_places(size, 2)
    return f"{'−' if value < 0 else ''}£{digits}"


def written(value: Any, style: str = "") -> str:
    """
    >>> [written(Fraction(4, 9), style) for style in ("", "decimal", "percent")]
    ['4/9', '0.444', '44.4%']
    >>> written([1, -2, 3]), written([5, 6], "or")
    ('1, −2 and 3', '5 or 6')
    """
    if style == "code":
        return repr(value)
    if isinstance(value, list | tuple | range) and value:
        *most, last = (written(item, "" if style == "or" else style) for item in value)
        return f"{', '.join(most)} {'or' if style == 'or' else 'and'} {last}" if most else last
    if isinstance(value, str):
        return value
    if style == "money":
        return money(exact(value))
    if style == "percent":
        text = _short(exact(value) * 100, 1) + "%"
    elif style == "decimal":
        text = _short(exact(value), 3)
    elif style:
        text = format(float(value) if isinstance(value, Fraction) else value, style)
    else:
        text = str(value)
    return re.sub("^-", "−", text)


def fill(text: str, look_up: Callable[[str, str], str]) -> str:
    """Replace each {name} or {name:style}. Other braces, as in Python code, stay as they are."""
    return _BLANK.sub(
        lambda blank: f"{{{blank[1]}}}" if blank[1] else look_up(blank[2], blank[3] or ""),
        dedent(text).strip(),
    )


def quoted(text: str, most: int = 80) -> str:
    """A learner's own text as a Markdown code span, so that it stays text."""
    text = " ".join("".join(c if c.isprintable() else " " for c in text[: most + 1]).split())
    text = text if len(text) <= most else text[:most] + "…"
    ticks = "`" * (1 + max(map(len, re.findall("`+", text)), default=0))
    return f"{ticks} {text} {ticks}" if len(ticks) > 1 or not text else f"`{text}`"
