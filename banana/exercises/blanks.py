"""Numbers written out, and put into the blanks of an exercise's text."""

import re
from collections.abc import Callable
from fractions import Fraction
from textwrap import dedent
from typing import Any

from banana.text.english import listed, with_articles
from banana.text.numbers import exact, money, percent, short

_BLANK = re.compile(r"\{\{([A-Za-z_]\w*)\}\}|\{([A-Za-z_]\w*)(?::([^\s{}]+))?\}")


def written(value: Any, style: str = "", currency: str = "£") -> str:
    """
    >>> [written(Fraction(4, 9), style) for style in ("", "decimal", "percent")]
    ['4/9', '0.444', '44.4%']
    >>> written([1, -2, 3]), written([5, 6], "or")
    ('1, −2 and 3', '5 or 6')
    """
    if style == "code":
        return repr(value)
    if isinstance(value, list | tuple | range) and value:
        items = [written(item, "" if style == "or" else style, currency) for item in value]
        return listed(items, "or" if style == "or" else "and", most=len(items))
    if isinstance(value, str):
        return value
    if style == "money":
        return money(exact("An amount", value), currency=currency, about=False)
    if style == "percent":
        text = percent(exact("A percentage", value))
    elif style == "decimal":
        text = short(exact("A decimal", value))
    elif style:
        text = format(float(value) if isinstance(value, Fraction) else value, style)
    else:
        text = str(value)
    return re.sub("^-", "−", text)


def fill(text: str, look_up: Callable[[str, str], str]) -> str:
    """Replace each {name} or {name:style}. Other braces, as in Python code, stay as they are."""
    filled = _BLANK.sub(
        lambda blank: f"{{{blank[1]}}}" if blank[1] else look_up(blank[2], blank[3] or ""),
        dedent(text).strip(),
    )
    return with_articles(filled)
