"""Player 1's chance in every banana game up to some size, as a map over n and L."""

from functools import lru_cache
from itertools import groupby
from math import isqrt

from banana.course.l03_can_it_ever_be_fair._near_misses import (
    best_limit,
    gap,
    limits_beside_a_tie,
    near_misses,
)
from banana.pictures.palette import INK, PAPER, look
from banana.pictures.picture import Picture
from banana.pictures.svg import label, svg
from banana.text.english import listed

_LEFT, _TOP, _WIDE, _HIGH = 56, 14, 340, 360
_FEWEST = 4
# The highest percentage in each band, its words and its colour: shades of the favoured player's.
_BANDS = (
    (100, "over 75%", "#E3B312"),
    (75, "50 to 75%", "#FAE38C"),
    (50, "25 to 50%", "#8EC3E2"),
    (25, "up to 25%", look(1).fill),
)
_FROM_LEFT = 'text-anchor="start"'


def limit_map(most: int, n: int, L: int) -> Picture:
    """A cell for each game with up to `most` sides, and a frame round the game (n, L)."""
    x, y = _centre(most, n, L)
    wide, high = (max(9, side) for side in _cell(most))
    frame = f"M{x - wide / 2:.1f} {y - high / 2:.1f}h{wide:.1f}v{high:.1f}h{-wide:.1f}z"
    chosen = (
        f'<path d="M{x:.1f} {y + high / 2:.1f}V{_TOP + _HIGH}" stroke="#fff" '
        f'stroke-width="1.5" stroke-dasharray="4 3"/>'
        f'<path d="{frame}" fill="none" stroke="#fff" stroke-width="6"/>'
        f'<path d="{frame}" fill="none" stroke="{INK}" stroke-width="3"/>'
    )
    misses = listed(near_misses(most))
    text = (
        f"A map of every game with up to {most} sides. Player 1 is favoured when L is more than "
        f"about seven tenths of n, and player 2 when it is less. Near misses (n, L): {misses}."
    )
    return svg(_LEFT + _WIDE + 14, _TOP + _HIGH + 50, _background(most) + chosen, text)


def _cell(most: int) -> tuple[float, float]:
    return _WIDE / (most - _FEWEST + 1), _HIGH / most


def _centre(most: int, n: float, L: float) -> tuple[float, float]:
    wide, high = _cell(most)
    return _LEFT + (n - _FEWEST + 0.5) * wide, _TOP + _HIGH - (L - 0.5) * high


@lru_cache(maxsize=8)
def _background(most: int) -> str:
    return _cells(most) + _marks(most) + _axes(most) + _key()


def _cells(most: int) -> str:
    """One staircase for each band, measured in cells, with each drawn over the last."""
    sides = range(_FEWEST, most + 1)
    body = ""
    for percent, _, fill in _BANDS:
        heights = groupby(isqrt(n * n * percent // 100) for n in sides)
        stairs = "".join(f"V{height}h{len(list(run))}" for height, run in heights)
        body += f'<path d="M0 0{stairs}V0z" fill="{fill}"/>'
    if most <= 50:
        rules = "".join(f"M{n - _FEWEST} 0V{n}M{n - _FEWEST} {n - 1}H{len(sides)}" for n in sides)
        rules += "".join(f"M0 {L}H{len(sides)}" for L in range(1, _FEWEST - 1))
        body += f'<path d="{rules}" stroke="{PAPER}" stroke-width=".05" opacity=".6"/>'
    wide, high = _cell(most)
    dots = "".join(
        f"M{n - _FEWEST}.5 {L - 0.5}h0"
        for n in sides
        for L in limits_beside_a_tie(n)
        if gap(n, L) == gap(n, best_limit(n))
    )
    size = max(0.36, 2.5 / high)
    body += f'<path d="{dots}" stroke="{INK}" stroke-width="{size:.2f}" stroke-linecap="round"/>'
    place = f"translate({_LEFT} {_TOP + _HIGH}) scale({wide:.4f} {-high:.4f})"
    return f'<g transform="{place}">{body}</g>'


def _ring(x: float, y: float) -> str:
    return f'<circle cx="{x:.1f}" cy="{y:.1f}" r="7" fill="none" stroke="{INK}" stroke-width="2"/>'


def _marks(most: int) -> str:
    """Rings on the near misses, and each player's name on their side of the map."""
    body = "".join(_ring(*_centre(most, n, L)) for n, L in near_misses(most))
    bold = 'font-weight="700"'
    body += label(_LEFT + 230, _TOP + _HIGH - 45, "Player 2 is favoured", 14, f'{bold} fill="#fff"')
    x, y = _centre(most, most * 0.8, most * 0.7)
    turned = f'{bold} transform="rotate(-37 {x:.0f} {y:.0f})"'
    return body + label(x, y, "Player 1 is favoured", 14, turned)


def _axes(most: int) -> str:
    step = next(step for step in (2, 5, 10, 25, 50, most) if most // step <= 10)
    body = ""
    for tick in range(step, most + 1, step):
        x, y = _centre(most, tick, tick)
        body += label(_LEFT - 16, y, str(tick), 12)
        if tick >= _FEWEST:
            body += label(x, _TOP + _HIGH + 13, str(tick), 12)
    bold = 'font-weight="600"'
    body += label(_LEFT + _WIDE / 2, _TOP + _HIGH + 34, "n (sides)", 15, bold)
    return body + label(-_TOP - _HIGH / 2, 16, "L (limit)", 15, f'{bold} transform="rotate(-90)"')


def _key() -> str:
    """In the corner that has no games, since L is never above n."""
    x, y = _LEFT + 10, _TOP + 12
    body = label(x, y, "Player 1's chance", 14, f'{_FROM_LEFT} font-weight="600"')
    for _, words, fill in _BANDS:
        y += 20
        body += f'<rect x="{x}" y="{y - 8}" width="16" height="16" fill="{fill}"/>'
        body += label(x + 24, y, words, 13, _FROM_LEFT)
    body += f'<circle cx="{x + 8}" cy="{y + 24}" r="3.3"/>' + _ring(x + 8, y + 44)
    body += label(x + 24, y + 24, "best L", 13, _FROM_LEFT)
    return body + label(x + 24, y + 44, "near miss", 13, _FROM_LEFT)
