"""Rolls, tosses or scores in the order they came, as rows of small tiles."""

from collections.abc import Sequence
from math import ceil

from banana.pictures.palette import look, with_legend
from banana.pictures.picture import Picture
from banana.pictures.svg import Part, label, marker, svg

WIDTH = 600
MOST_TILES = 64
_HIGH, _GAP, _MARGIN = 32, 4, 10


def trail(
    rows: Sequence[tuple[str, Sequence[Part]]], players: Sequence[str] = (), *, nobody: str = ""
) -> Picture:
    """Each row has a title. A long row wraps, and a very long one loses its beginning."""
    rows = [
        (title, parts if len(parts) <= MOST_TILES else [Part("…"), *parts[1 - MOST_TILES :]])
        for title, parts in rows
    ]
    tiles = [part for _, parts in rows for part in parts]
    letters = max(len(part.label) for part in tiles)
    wide = 26 + (6 if letters <= 2 else 10) * letters
    longest_title = max(len(title) for title, _ in rows)
    left = _MARGIN + (8 * longest_title + 10 if longest_title else 0)
    most, room = max(len(parts) for _, parts in rows), (WIDTH - left - _MARGIN) // (wide + _GAP)
    across = ceil(most / ceil(most / room))  # so that the lines of a wrapped row are about even
    body, said, top = "", [], _MARGIN
    for title, parts in rows:
        body += label(_MARGIN, top + _HIGH / 2, title, 14, 'text-anchor="start"')
        for at, (face, _, owner) in enumerate(parts):
            x, y = left + at % across * (wide + _GAP), top + at // across * (_HIGH + _GAP)
            fill, ink, _, _ = look(owner)
            body += f'<rect x="{x}" y="{y}" width="{wide}" height="{_HIGH}" rx="6" fill="{fill}"/>'
            body += marker(x + 6.5, y + 6.5, owner, 0.75)
            body += label(x + wide / 2, y + _HIGH / 2, face, 15, f'font-weight="600" fill="{ink}"')
        top += max(1, ceil(len(parts) / across)) * (_HIGH + _GAP)
        faces = " ".join(part.label for part in parts)
        said.append(f"{title}: {faces}" if title else faces)
    width = left + across * (wide + _GAP) + _MARGIN - _GAP
    drawing = svg(width, top + _MARGIN - _GAP, body, "\n".join(said))
    return with_legend(drawing, players, (part.owner for part in tiles), nobody)
