"""Estimates one above another, each as a dot on a bar that spans its margin."""

from collections.abc import Mapping
from fractions import Fraction
from math import ceil

from banana.games.estimates import Estimate
from banana.pictures.palette import FAINT, INK, look
from banana.pictures.picture import Picture
from banana.pictures.svg import label, svg
from banana.text.numbers import to_places

_LEFT, _WIDE, _TOP, _ROW = 56, 200, 44, 22


def give_or_take(found: Estimate) -> str:
    """The margin is rounded up, so that it is never shown as less than it is.

    >>> give_or_take(Estimate(735, 1000))
    '73.5% ± 2.9'
    """
    value, margin = Fraction(100 * found.hits, found.out_of), ceil(found.margin * 1000)
    return f"{to_places(value, 1)}% ± {to_places(Fraction(margin, 10), 1)}"


def ranges(rows: Mapping[int, Estimate | None], title: str, picked: int | None = None) -> Picture:
    """Chances of winning. `title` heads the rows' numbers, and None leaves a row empty."""
    bottom = _TOP + _ROW * len(rows)
    body = label(28, 14, title, 13, 'font-weight="700"')
    body += label(_LEFT + _WIDE / 2, 14, "Chance of winning", 13, 'font-weight="700"')
    if picked is not None:
        top = _TOP + _ROW * [*rows].index(picked)
        body += f'<rect x="6" y="{top}" width="354" height="{_ROW}" rx="6" fill="{look(0).fill}" '
        body += 'opacity=".5"/>'
    for mark in range(0, 101, 25):
        x = _LEFT + _WIDE * mark / 100
        body += label(x, 33, f"{mark}%", 12) + f'<path d="M{x} {_TOP}V{bottom}" stroke="{FAINT}"/>'
    said = []
    for at, (name, found) in enumerate(rows.items()):
        y = _TOP + _ROW * (at + 0.5)
        body += label(28, y, str(name))
        if found:
            low, middle, high = (_LEFT + _WIDE * p for p in (found.low, found.value, found.high))
            body += (
                f'<path d="M{low:.1f} {y}H{high:.1f}" stroke="{look(3).fill}" stroke-width="12"/>'
            )
            body += f'<circle cx="{middle:.1f}" cy="{y}" r="2.5" fill="{INK}"/>'
            body += label(356, y, give_or_take(found), 13, 'text-anchor="end"')
            said.append(f"{title} {name}: {give_or_take(found)}")
    return svg(366, bottom + 8, body, "\n".join(said))
