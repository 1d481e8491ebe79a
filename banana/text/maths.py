"""Maths written in TeX between dollar signs, and telling it from money."""

import re
from collections.abc import Iterator
from functools import lru_cache
from html import escape, unescape
from typing import NamedTuple
from xml.etree.ElementTree import tostring

_SPAN = re.compile(
    r"\$\$(?P<block>[^$`]{1,1000})\$\$"
    r"|\\\((?P<bracketed>[^$`\n]{1,1000}?)\\\)"
    r"|(?<![\w\\])\$(?P<inline>[^$`\n]{1,1000})(?<![\\(])\$(?![\d{])"
)
_AMOUNT = re.compile(r" ?[-−]?(\.?\d|\{)")
_WORD = re.compile(r"(?<![\\{\w])[^\W\d_]{2,}")
_ARGUMENT = re.compile(r"\{[^{}]*\}|(?<=\w)\([^()]*\)")  # as in P(rain)
# Brackets grow only in a font made for maths. Windows, macOS and Linux each have one of these.
_STYLE = (
    "font-family:'Cambria Math','STIX Two Math','DejaVu Math TeX Gyre','Noto Sans Math',math;"
    "padding:.2em 0"
)


class Maths(NamedTuple):
    start: int
    end: int
    tex: str
    is_block: bool


def maths_at(text: str, start: int) -> Maths | None:
    found = _SPAN.match(text, start)
    if not found or (found["inline"] and _is_money(found["inline"])):
        return None
    return Maths(start, found.end(), found[found.lastgroup or 0], bool(found["block"]))


def _is_money(between: str) -> bool:
    """Whether this is only what lies between two amounts."""
    if between.startswith(" ") != between.endswith(" ") or not between.strip():
        return True
    if "\\" in between:
        return False
    has_words = bool(_WORD.search(_ARGUMENT.sub("", between)))
    is_spaced, is_amount = between.startswith(" "), bool(_AMOUNT.match(between))
    return has_words + is_spaced + is_amount > 1


def find_maths(text: str) -> Iterator[Maths]:
    """
    >>> [found.tex for found in find_maths("Win $2 if $P(A) > 0$, or lose $3 and $4.")]
    ['P(A) > 0']
    """
    end = 0
    for sign in re.finditer(r"\$|\\\(", text):
        if sign.start() >= end and (found := maths_at(text, sign.start())):
            end = found.end
            yield found


@lru_cache(maxsize=4096)
def mathml(tex: str, is_block: bool = False) -> str | None:
    """What a browser draws with no script or network, or None if the TeX cannot be read."""
    from latex2mathml.converter import convert_to_element

    if tex.count("{") - tex.count(r"\{") != tex.count("}") - tex.count(r"\}"):
        return None
    try:  # to a teacher % is per cent, not the start of a comment
        root = convert_to_element(re.sub(r"(?<!\\)%", r"\\%", tex))
    except Exception:  # the library's errors have no common base
        return None
    for element in root.iter():
        if (element.text or "").startswith("\\"):  # a command that it does not know
            return None
        element.text = element.text and unescape(element.text)
        element.attrib = {k: v for k, v in element.attrib.items() if k not in ("href", "style")}
    # Full-sized fractions, as in a school book, even within a line.
    shown = "block" if is_block else "inline"
    inside = "".join(tostring(part, encoding="unicode") for part in root)
    about = f'display="{shown}" displaystyle="true" style="{_STYLE}" alttext="{escape(tex)}"'
    return f"<math {about}>{inside}</math>"
