"""What all the readers share: tidy text, numbers, names, and saying what is not understood."""

import re
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from fractions import Fraction
from unicodedata import normalize

from banana.text.arithmetic import Unreadable, evaluate
from banana.text.english import listed, quoted

MOST_CHARACTERS = 400
IN_WORDS = "zero one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")
AMOUNT = r"\d[\d.,]*(?:/\d+| ?%)?(?<![.,])|\.\d+"

Known = Mapping[str, Fraction]
"""The value of a letter that stands for a number, when that number is to be found."""

_NAME = re.compile(r"[^\W_](?:[^\W_]|[ '’.+-]){0,39}")


class Unknown(ValueError):
    """A phrase that is not in the vocabulary. Another reading of the words may still be tried."""


class BadAsk(ValueError):
    """The fault is in what is asked, not in the situation."""


def tidy(typed: str, most: int = MOST_CHARACTERS) -> str:
    if len(typed) > most:
        raise ValueError(f"There is room for up to {most:,} characters. Shorten what you typed.")
    plain = re.sub("[‐-―−]", "-", normalize("NFKC", typed)).replace("⁄", "/")
    plain = plain.replace("≥", ">=").replace("≤", "<=")
    return " ".join("".join(c if c.isprintable() else " " for c in plain).split())


def statements(text: str) -> list[str]:
    """A line's parts, which have semicolons or line breaks between them."""
    parts = (tidy(part).strip(" .,") for part in re.split(r"[;\n]", text))
    return [part for part in parts if part]


def unknown(phrase: str, known: Iterable[str]) -> Unknown:
    """
    >>> print(unknown("tke 2", ["take 2", "put back"]))
    I do not know "tke 2". The nearest that I know is "take 2".
    """
    by_text = {each.casefold(): each for each in known}
    if near := get_close_matches(phrase.casefold(), by_text, n=1, cutoff=0.4):
        advice = f"The nearest that I know is {quoted(by_text[near[0]])}."
    else:
        advice = f"Try {listed(map(quoted, list(by_text.values())[:6]), 'or')}."
    return Unknown(f"I do not know {quoted(phrase)}. {advice}")


def number_pattern(known: Known) -> str:
    """With a letter to find, a number may also be written as n, 2n or (n - 6)."""
    with_letter = (rf"\d*{re.escape(letter)}\b|\([^()]+\)" for letter in known)
    return "|".join([*with_letter, AMOUNT])


def number(text: str, known: Known) -> Fraction:
    """A whole number, a fraction, a decimal or a percentage."""
    if text.casefold() in IN_WORDS:
        return Fraction(IN_WORDS.index(text.casefold()))
    is_grouped = re.fullmatch(r"[1-9]\d{0,2}(,\d{3})+", text)
    formula = text.replace(",", "" if is_grouped else ".")
    try:
        return evaluate(re.sub(r"(?<=\d)(?=[a-z])", "*", formula), known)
    except Unreadable:
        raise ValueError(f"{quoted(text)} is not a number, like 3, 1/4, 0.25 or 25%.") from None


def whole(text: str, known: Known, least: int, most: int) -> int:
    value = number(text, known)
    if value.denominator > 1 or not least <= value <= most:
        raise ValueError(f"{quoted(text)} must be a whole number from {least} to {most:,}.")
    return int(value)


def name(text: str) -> str:
    """A teacher's word for a face or a set. It holds no sign that Markdown or HTML would act on."""
    if not _NAME.fullmatch(text):
        raise ValueError(f"{quoted(text)} cannot be a name. Use up to 40 letters and digits.")
    return text


def spelt(count: int) -> str:
    return IN_WORDS[count] if count <= 10 else f"{count:,}"


def times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{spelt(count)} times")


def article(words: str) -> str:
    """
    >>> article("8-sided die"), article("king"), article("ace")
    ('an 8-sided die', 'a king', 'an ace')
    """
    return f"{'an' if re.match(r'[aeiou8]|1[18](?![0-9])', words) else 'a'} {words}"


def sentence(words: str) -> str:
    return f"{words[:1].upper()}{words[1:]}."
