"""A spinner, with every sector at its true angle."""

from collections.abc import Sequence
from fractions import Fraction
from math import cos, sin, tau

from banana.pictures.palette import INK, NAMED, look, with_legend
from banana.pictures.picture import Picture
from banana.pictures.svg import Part, label, marker, shorten, svg

_X, _Y, _RADIUS = 190, 160, 132


def wheel(
    parts: Sequence[Part],
    players: Sequence[str] = (),
    *,
    nobody: str = "Nobody",
    arrow: float | None = None,
) -> Picture:
    """Sectors run clockwise from the top. `arrow` is how far round it points, from 0 to 1.

    Sectors named after colours take those colours, and their owners then form an outer ring.
    """
    total = sum(part.size for part in parts)
    coloured = any(part.label.lower() in NAMED for part in parts)
    names = list(dict.fromkeys(part.label for part in parts))
    radius = _RADIUS - 24 if coloured and players else _RADIUS
    shapes, labels, said, start = "", "", [], 0.0
    for name, size, owner in parts:
        share = Fraction(size) / total
        if not share:
            continue
        end, middle = start + float(share), start + float(share) / 2
        if coloured:
            fill, ink, _, _ = NAMED.get(name.lower(), look(None))
        else:
            fill, ink, _, _ = look(owner if players else names.index(name))
        if radius < _RADIUS:
            shapes += _sector(start, end, _RADIUS, look(owner).fill)
        shapes += _sector(start, end, radius, fill)
        if players and share > 0.015:
            labels += marker(*_point(middle, _RADIUS - 12), owner, 1.3)
        if share >= 0.1:
            x, y = _point(middle, radius * 0.6)
            room = 12 if share > 0.2 else 8
            labels += label(x, y - 8, shorten(name, room), 15, f'font-weight="700" fill="{ink}"')
            labels += label(x, y + 10, shorten(str(share), room), 13, f'fill="{ink}"')
        elif share >= 0.02:
            x, y = _point(middle, _RADIUS + 14)
            text = shorten(name, 6)
            labels += label(x + sin(middle * tau) * 3.5 * len(text), y, text, 13)
        who = f" ({nobody if owner is None else players[owner]})" if players else ""
        said.append(f"{name} {share}{who}")
        start = end
    hub = f'<circle cx="{_X}" cy="{_Y}" r="7" stroke="#fff" stroke-width="2"/>'
    if arrow is not None:
        hub = (
            f'<path d="M-4 14V-72H-10L0-98 10-72H4V14z" stroke="#fff" stroke-width="2" '
            f'transform="translate({_X} {_Y}) rotate({arrow * 360:.1f})"/>{hub}'
        )
    drawing = svg(2 * _X, 2 * _Y, shapes + labels + hub, f"A spinner: {', '.join(said)}.")
    return with_legend(drawing, players, (part.owner for part in parts), nobody)


def _point(turn: float, radius: float) -> tuple[float, float]:
    return _X + radius * sin(turn * tau), _Y - radius * cos(turn * tau)


def _sector(start: float, end: float, radius: float, fill: str) -> str:
    # Two arcs, because one cannot describe a whole circle.
    first, *rest = (
        "{:.2f} {:.2f}".format(*_point(turn, radius)) for turn in (start, (start + end) / 2, end)
    )
    begin = "M" if end - start == 1 else f"M{_X} {_Y}L"
    arcs = "".join(f"A{radius} {radius} 0 0 1 {point}" for point in rest)
    return f'<path d="{begin}{first}{arcs}z" fill="{fill}" stroke="{INK}" stroke-width="1.2"/>'
