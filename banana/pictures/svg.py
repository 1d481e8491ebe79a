"""The small parts that every SVG picture is made of.

No picture has an id or refers to one. Pictures share a page, and a browser paints nothing for a
reference that resolves into a hidden tab or an off-screen cell.
"""

import re
from collections.abc import Iterable
from fractions import Fraction
from html import escape
from typing import NamedTuple
from unicodedata import east_asian_width

from banana.pictures.palette import INK, PAPER, look
from banana.pictures.picture import Picture

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_PIPS = {"1": "4", "2": "26", "3": "246", "4": "0268", "5": "02468", "6": "023568"}


class Part(NamedTuple):
    """A face or a sector. `owner` is a place in the list of players, or None for nobody."""

    label: str
    size: int | Fraction = 1
    owner: int | None = None


class Figure(NamedTuple):
    """A number in a diagram, or the letter that stands in a blank for it."""

    text: str
    blank: bool = False


def svg(width: float, height: float, body: str, text: str) -> Picture:
    """Put a drawing on its paper. `text` is what it says to someone who cannot see it."""
    html = (
        f'<svg role="img" aria-label="{escape(text)}" xmlns="http://www.w3.org/2000/svg" '
        f'width="{width:.0f}" height="{height:.0f}" viewBox="0 0 {width:.0f} {height:.0f}" '
        f'style="max-width:100%;height:auto;display:block" font-family="system-ui,sans-serif" '
        f'text-anchor="middle" fill="{INK}">'
        f'<rect width="100%" height="100%" rx="10" fill="{PAPER}"/>{body}</svg>'
    )
    return Picture(_NOT_XML.sub("", html), text)


def label(x: float, y: float, text: str, size: float = 14, more: str = "") -> str:
    """Text centred on a point; `more` holds further attributes."""
    return (
        f'<text x="{x:.1f}" y="{y + size * 0.35:.1f}" font-size="{size:.0f}" {more}>'
        f"{escape(text)}</text>"
    )


def text_width(text: str, size: float) -> float:
    """Room enough for bold text in the widest of the usual fonts."""

    def ems(letter: str) -> float:
        if letter in "MWmw@%…" or east_asian_width(letter) in "WF":
            return 1.1
        if letter in " .,:;'|/()fijlrtI":
            return 0.44
        return 0.7 if letter.isdigit() or letter.islower() else 0.84

    return size * sum(map(ems, text))


def figure_width(number: Figure, size: float = 13) -> float:
    return max(46 * number.blank, text_width(number.text, size) + 2)


def figure(x: float, y: float, number: Figure, size: float = 13, more: str = "") -> str:
    if not number.blank:
        return label(x, y, number.text, size, more)
    wide, high = figure_width(number, size), size + 7
    return (
        f'<rect x="{x - wide / 2:.1f}" y="{y - high / 2:.1f}" width="{wide:.1f}" height="{high}" '
        f'rx="4" fill="#fff" stroke="{INK}" stroke-dasharray="3 2" '
        f'data-blank="{escape(number.text)}"/>'
    ) + label(x, y - 1, number.text, size + 1, 'font-style="italic"')


def shorten(text: str, room: int) -> str:
    return text if len(text) <= room else text[: max(room - 1, 1)] + "…"


def markers(points: Iterable[tuple[float, float]], owner: int | None, scale: float = 1) -> str:
    """A player's shape at each point, to be drawn on that player's colour."""
    _, ink, _, shape = look(owner)
    if not shape:
        return ""
    shapes = "".join(f"M{x / scale:.0f} {y / scale:.0f}{shape}" for x, y in points)
    return f'<path d="{shapes}" transform="scale({scale:.3f})" fill="{ink}" opacity=".45"/>'


def marker(x: float, y: float, owner: int | None, scale: float = 1) -> str:
    return markers([(x, y)], owner, scale)


def die_face(x: float, y: float, size: float, face: str, pips: bool = True) -> str:
    """A die centred on a point, with pips for 1 to 6 and a numeral otherwise."""
    box = (
        f'<rect x="{x - size / 2:.1f}" y="{y - size / 2:.1f}" width="{size:.1f}" '
        f'height="{size:.1f}" rx="{size / 5:.1f}" fill="#fff" stroke="{INK}" stroke-width="1.5"/>'
    )
    if not pips or face not in _PIPS:
        return box + label(x, y, face, size * 0.46, 'font-weight="700"')
    step = size * 0.26
    spots = "".join(
        f"M{x + (int(spot) % 3 - 1) * step:.1f} {y + (int(spot) // 3 - 1) * step:.1f}h0"
        for spot in _PIPS[face]
    )
    width = f'stroke-width="{size * 0.19:.1f}" stroke-linecap="round"'
    return f'{box}<path d="{spots}" stroke="{INK}" {width}/>'
