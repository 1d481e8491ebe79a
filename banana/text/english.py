"""Small pieces of English shared by messages and verdicts."""

import re
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from fractions import Fraction
from itertools import islice
from typing import Any

from banana.text.numbers import count, fraction, percent

# A capital counts only at the start of a sentence, since a die or a player may be called A.
_ARTICLE = re.compile(
    r"((?<![\w'’`])a|(?:^|(?<=[.!?:] )|(?<=[“\"]))A)n?(?= \**[£$€]?(\d+(?:,\d{3})*))", re.MULTILINE
)


def listed(items: Iterable[object], last: str = "and", most: int = 12) -> str:
    """1, 2 and 3. A long list is cut short."""
    texts = [str(item) for item in islice(items, most + 1)]
    if len(texts) > most:
        return ", ".join(texts[:most]) + " and so on"
    return f"{', '.join(texts[:-1])} {last} {texts[-1]}" if len(texts) > 1 else "".join(texts)


def some(number: int, noun: str) -> str:
    """1 way, 2 ways, 3 dice."""
    return f"{count(number)} {plural(noun, number)}"


def plural(noun: str, number: int = 2) -> str:
    """The form of the noun that goes with that number."""
    if number == 1:
        return noun
    return "dice" if noun == "die" else noun + ("es" if noun.endswith(("s", "ch")) else "s")


def with_articles(text: str) -> str:
    """With a or an before each number, as it is spoken.

    >>> with_articles("A 8 wins. Die A 8 has a 80% chance of a £11, an 6, a 110 or a 18,000.")
    'An 8 wins. Die A 8 has an 80% chance of an £11, a 6, a 110 or an 18,000.'
    """

    def article(found: re.Match[str]) -> str:
        digits = found[2].replace(",", "")
        is_an = digits[0] == "8" or (digits[:2] in ("11", "18") and len(digits) % 3 == 2)
        return found[0][0] + "n" * is_an

    return _ARTICLE.sub(article, text)


def quoted(text: str) -> str:
    """Someone's text in quote marks for a plain message, cut short if it is long."""
    return f'"{text}"' if len(text) <= 50 else f'"{text[:47]}..."'


def code_span(text: str, most: int = 80) -> str:
    """Someone's text for a message in Markdown, so that it stays text."""
    text = " ".join("".join(c if c.isprintable() else " " for c in text[: most + 1]).split())
    text = text if len(text) <= most else text[:most] + "…"
    ticks = "`" * (1 + max(map(len, re.findall("`+", text)), default=0))
    return f"{ticks} {text} {ticks}" if len(ticks) > 1 or not text else f"`{text}`"


def way_text(way: Sequence[object]) -> str:
    return str(way[0]) if len(way) == 1 else f"({', '.join(map(str, way))})"


def chance_text(chance: Fraction) -> str:
    """4/9 (44.4%)"""
    text = fraction(chance)
    return f"{text} ({percent(chance)})" if "/" in text else text


def suggestion(typed: object, choices: Sequence[Any], noun: str) -> str:
    """Point to the choice that was probably meant, or else list the choices."""
    by_text = {str(choice).casefold(): choice for choice in choices[:1000]}
    text = str(typed).strip().casefold()
    near = [text] if text in by_text else []
    if isinstance(typed, str) and text and not text.isdigit():
        near += get_close_matches(text, by_text, n=1)
        near += [c for c in by_text if c.isalpha() and (text.startswith(c) or c.startswith(text))]
    if near:
        return f"Did you mean {by_text[near[0]]!r}?"
    if len(choices) > 12:
        return f"The {noun} go from {choices[0]!r} to {choices[-1]!r}."
    return f"The {noun} are {listed(map(repr, choices))}."
