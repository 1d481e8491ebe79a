"""Expected value as a level: prizes as blocks, and the height that they would flatten out to."""

from collections.abc import Sequence
from fractions import Fraction
from math import ceil
from typing import NamedTuple

from banana.pictures.palette import INK, PAPER, look
from banana.pictures.picture import Picture
from banana.pictures.svg import label, svg
from banana.text.numbers import money

_LEFT, _RIGHT, _TOP, _FLOOR = 26, 276, 30, 230
_PALE = (0, 3, 5, 7)  # places in the palette on which a dark line shows up
_APART = 38  # the least distance between the two lines' labels


class Block(NamedTuple):
    name: str
    prize: Fraction
    chance: Fraction


def levels(blocks: Sequence[Block], expected: Fraction, cost: Fraction) -> Picture:
    """Each block is as tall as its prize and as wide as its chance."""
    tallest = 8 * ceil(max(Fraction(1), cost, *(block.prize for block in blocks)) / 8)

    def height(value: Fraction) -> float:
        return _FLOOR - float(value) / tallest * (_FLOOR - _TOP)

    body, x = "", float(_LEFT)
    for at, (name, prize, chance) in enumerate(blocks):
        wide, top = float(chance) * (_RIGHT - _LEFT), height(prize)
        fill, middle = look(_PALE[at % len(_PALE)]).fill, x + wide / 2
        body += (
            f'<path d="M{x:.1f} {_FLOOR + 6}V{top:.1f}h{wide:.1f}V{_FLOOR + 6}M{x:.1f} {_FLOOR}'
            f'h{wide:.1f}" fill="none" stroke="{INK}"/><rect x="{x + 0.5:.1f}" y="{top + 0.5:.1f}" '
            f'width="{wide - 1:.1f}" height="{max(0, _FLOOR - top - 1):.1f}" fill="{fill}"/>'
            + label(middle, _FLOOR + 18, name)
            + label(middle, _FLOOR + 37, money(prize), 14, 'font-weight="700"')
            + label(middle, _FLOOR + 56, str(chance), 13)
        )
        x += wide
    side = 'text-anchor="start"'
    body += label(_RIGHT + 16, _FLOOR + 37, "prize", 13, side)
    body += label(_RIGHT + 16, _FLOOR + 56, "chance", 13, side)

    marks = [("Expected", expected, ""), ("Cost", cost, 'stroke-dasharray="7 5"')]
    marks.sort(key=lambda mark: mark[1])
    lower = min(_FLOOR - 4, max(height(marks[0][1]), _TOP + _APART))
    places = (lower, min(height(marks[1][1]), lower - _APART))
    for (name, value, dashes), beside in zip(marks, places, strict=True):
        y = height(value)
        line = f'd="M{_LEFT - 10} {y:.1f}H{_RIGHT + 4}L{_RIGHT + 14} {beside:.1f}" fill="none"'
        body += (
            f'<path {line} stroke="{PAPER}" stroke-width="4" opacity=".6"/>'
            f'<path {line} stroke="{INK}" stroke-width="2.5" {dashes}/>'
            + label(_RIGHT + 18, beside - 8, name, 14, side)
            + label(_RIGHT + 18, beside + 9, money(value), 14, f'{side} font-weight="700"')
        )
    text = f"Flattened out, the prizes would stand at {money(expected)}. The cost is {money(cost)}."
    return svg(370, _FLOOR + 72, body, text)
