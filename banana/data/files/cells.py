"""The text of one cell: tidying it, comparing it and reading it as a number."""

import re
import unicodedata
from decimal import Decimal

_UNSEEN = re.compile(r"\x1b\[[0-9;]*m|[\x00\xad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]")
_PLAIN = re.compile(r"[+-]?(\d{1,30}([.,]\d{0,30})?|[.,]\d{1,30})(e[+-]?\d{1,2})?", re.I | re.A)
_GROUPED = re.compile(
    r"([+-]?[1-9]\d{0,2}([,. '’])\d{3}(?:\2\d{3}){0,8})(?:(?!\2)[.,](\d{1,30}))?", re.A
)


def tidy(text: str) -> str:
    """Drop what cannot be seen: outer and doubled spaces, control codes, separate accents."""
    if not (text.isascii() and text.isprintable()):
        text = unicodedata.normalize("NFC", _UNSEEN.sub("", text))
    return " ".join(text.split())


def fold(text: str) -> str:
    """A heading without its case, accents and punctuation, for comparing.

    >>> fold(" Prénom_(élève): ")
    'prenom eleve'
    """
    letters = unicodedata.normalize("NFKD", text.casefold())
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return " ".join(re.findall(r"[^\W_]+", bare))


def number_readings(text: str) -> list[Decimal]:
    """Each number that the text could mean: none, one, or two with the decimal reading first.

    >>> [[float(n) for n in number_readings(text)] for text in ("12,5", "1 200", "1,200", "n/a")]
    [[12.5], [1200.0], [1.2, 1200.0], []]
    """
    text = unicodedata.normalize("NFKC", text).replace("−", "-").strip().removeprefix("'")
    readings = []
    if _PLAIN.fullmatch(text):
        readings.append(Decimal(text.replace(",", ".")))
    if grouped := _GROUPED.fullmatch(text):
        whole, mark, decimals = grouped.groups()
        readings.append(Decimal(f"{whole.replace(mark, '')}.{decimals or 0}"))
    return readings


def quoted(text: str) -> str:
    """A cell's text for a message, cut short if it is long."""
    return f'"{text}"' if len(text) <= 50 else f'"{text[:47]}..."'
