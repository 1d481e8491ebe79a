"""One style for every drawing: flat colours from the palette, inside a round ink line.

A drawing is 480 wide, so text of size 16 can still be read on a phone. Each function here gives a
piece of SVG, and `scene` puts pieces on their paper.
"""

import re
from math import cos, pi, sin

from banana.pictures.palette import INK, LOOKS
from banana.pictures.picture import Picture
from banana.pictures.svg import die_face, label, svg

WIDTH = 480
YELLOW, BLUE, RED, SKY, GREEN, PINK, DARK, ORANGE = (look.fill for look in LOOKS)
WHITE, SAND, WOOD, MIST = "#FFFFFF", "#F3E3B3", "#B9814A", "#DDF0FA"


def scene(height: int, text: str, *pieces: str) -> Picture:
    """`text` tells someone who cannot see the drawing all that it shows."""
    return svg(WIDTH, height, "".join(pieces), text)


def shape(path: str, fill: str = "none", line: str = INK, width: float = 2) -> str:
    return (
        f'<path d="{path}" fill="{fill}" stroke="{line}" stroke-width="{width:g}" '
        'stroke-linecap="round" stroke-linejoin="round"/>'
    )


def disc(x: float, y: float, radius: float, fill: str, line: str = INK) -> str:
    place = f'cx="{x:g}" cy="{y:g}" r="{radius:g}"'
    return f'<circle {place} fill="{fill}" stroke="{line}" stroke-width="2"/>'


def box(x: float, y: float, wide: float, high: float, fill: str = WHITE, line: str = INK) -> str:
    """From its top left corner."""
    place = f'x="{x:g}" y="{y:g}" width="{wide:g}" height="{high:g}"'
    return f'<rect {place} rx="6" fill="{fill}" stroke="{line}" stroke-width="2"/>'


def at(x: float, y: float, *pieces: str, scale: float = 1, turn: float = 0) -> str:
    """Pieces that were drawn round the origin, moved to a point. `turn` is in degrees."""
    change = f"translate({x:g} {y:g})"
    change += f" scale({scale:g})" * (scale != 1) + f" rotate({turn:g})" * bool(turn)
    return f'<g transform="{change}">{"".join(pieces)}</g>'


def words(
    x: float, y: float, *lines: str, size: int = 17, bold: bool = False, fill: str = INK
) -> str:
    """Lines of text, centred on a point."""
    more = f'fill="{fill}"' + ' font-weight="700"' * bold
    top = y - (len(lines) - 1) * size * 0.62
    return "".join(
        label(x, top + n * size * 1.24, text, size, more) for n, text in enumerate(lines)
    )


def arrow(x: float, y: float, to_x: float, to_y: float) -> str:
    way = complex(to_x - x, to_y - y)
    left, right = (way / abs(way) * complex(-8, side) for side in (5, -5))
    head = f"m{left.real:.1f} {left.imag:.1f}L{to_x:g} {to_y:g}l{right.real:.1f} {right.imag:.1f}"
    return shape(f"M{x:g} {y:g}L{to_x:g} {to_y:g}{head}")


def bubble(x: float, y: float, wide: float, speaker_x: float, *lines: str) -> str:
    """Speech, centred on a point, with its tail pointing down towards the speaker."""
    high = 21 * len(lines) + 14
    foot = min(max(speaker_x, x - wide / 2 + 20), x + wide / 2 - 20)
    tail = f"M{foot - 8:g} {y + high / 2 - 1.5:g}v1.5l8 12l8-12v-1.5"
    return box(x - wide / 2, y - high / 2, wide, high) + shape(tail, WHITE) + words(x, y, *lines)


def ground(height: int, top: float, fill: str = SAND) -> str:
    """A floor, from `top` to the foot of a drawing of this height."""
    return shape(f"M0 {top:g}H{WIDTH}V{height - 10}q0 10-10 10H10q-10 0-10-10z", fill, "none")


def placed(picture: Picture, x: float, y: float, scale: float = 1) -> str:
    """One of the package's own grids, trees or diagrams, from its top left corner."""
    drawing = re.search(r"<svg [^>]*><rect [^>]*/>(.*?)</svg>", picture.html, re.DOTALL)
    assert drawing, "This picture has no SVG in it."
    return at(x, y, drawing[1], scale=scale)


def die(x: float, y: float, face: object, size: float = 36, turn: float = 0) -> str:
    return at(x, y, die_face(0, 0, size, str(face)), turn=turn)


def coin(x: float, y: float, face: str, radius: float = 20, fill: str = YELLOW) -> str:
    letter = words(x, y, face, size=round(radius), bold=True)
    return disc(x, y, radius, fill) + disc(x, y, radius * 0.78, "none", "#0003") + letter


def card(x: float, y: float, name: str, turn: float = 0) -> str:
    text = words(0, 0, name, bold=True, fill=RED if name[-1] in "♥♦" else INK)
    return at(x, y, box(-21, -29, 42, 58), text, turn=turn)


def spinner(x: float, y: float, radius: float, *sectors: tuple[str, float, str]) -> str:
    """Each sector is its label, its size and its colour."""

    def point(share: float, distance: float) -> tuple[float, float]:
        angle = 2 * pi * share
        return round(distance * sin(angle), 1), round(-distance * cos(angle), 1)

    pieces, start, total = [], 0.0, sum(size for _, size, _ in sectors)
    for text, size, fill in sectors:
        end = start + size / total
        (x0, y0), (x1, y1) = point(start, radius), point(end, radius)
        arc = f"A{radius:g} {radius:g} 0 {int(end - start > 0.5)} 1 {x1:g} {y1:g}"
        pieces.append(shape(f"M0 0L{x0:g} {y0:g}{arc}z", fill))
        middle = point((start + end) / 2, radius * 0.64)
        pieces.append(words(*middle, text, size=16, bold=True, fill=ink_on(fill)))
        start = end
    pointer = shape(f"M-5 4L0 {-radius * 0.4:g}L5 4z", INK)
    return at(x, y, *pieces, pointer, disc(0, 0, 5, WHITE))


def ink_on(fill: str) -> str:
    return WHITE if fill in (BLUE, DARK) else "#000"


def banana(x: float, y: float, scale: float = 1) -> str:
    skin = shape("M-30-16C-24 4 6 8 28-10l5 3C22 24-32 24-37-12z", YELLOW)
    stalk = shape("M-37-12l-2-10 7-1 2 7z", WOOD)
    return at(x, y, skin, shape("M-27-2C-14 12 8 11 22 1", line="#0004"), stalk, scale=scale)
