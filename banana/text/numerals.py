"""One number written in digits, with any country's decimal mark and thousands mark."""

import re
import unicodedata
from decimal import Decimal

_PLAIN = re.compile(r"[+-]?(\d{1,30}([.,]\d{0,30})?|[.,]\d{1,30})(e[+-]?\d{1,2})?", re.I | re.A)
_GROUPED = re.compile(
    r"([+-]?[1-9]\d{0,2}([,. '’])\d{3}(?:\2\d{3}){0,8})(?:(?!\2)[.,](\d{1,30}))?", re.A
)
_LAKHS = re.compile(r"[+-]?[1-9]\d?(,\d\d){1,8},\d{3}(\.\d{1,30})?", re.A)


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
        readings.append(Decimal(whole.replace(mark, "") + (f".{decimals}" if decimals else "")))
    elif _LAKHS.fullmatch(text):
        readings.append(Decimal(text.replace(",", "")))
    return readings
