"""A Venn diagram of two or three events. Its circles keep one size, so they give nothing away."""

from collections.abc import Mapping, Sequence
from textwrap import wrap

from banana.pictures.palette import INK, LOOKS
from banana.pictures.picture import Picture
from banana.pictures.svg import Figure, figure, figure_width, label, svg, text_width

_WIDTH, _LINE = 360, 17
_BOLD = 'font-weight="600"'
_FILLS = (LOOKS[0].fill, LOOKS[3].fill, LOOKS[5].fill)
_DASHES = ("none", "9 4", "2 4")
# Centres and radius; then the middle of each region, and the room that it has.
_CIRCLES = {2: ([(130, 98), (230, 98)], 92), 3: ([(132, 98), (228, 98), (180, 180)], 92)}
_REGIONS = {
    2: {"10": (88, 98, 88), "11": (180, 98, 76), "01": (272, 98, 88), "00": (308, 202, 76)},
    3: {
        "100": (90, 80, 80),
        "010": (270, 80, 80),
        "001": (180, 228, 110),
        "110": (180, 68, 64),
        "101": (123, 163, 52),
        "011": (237, 163, 52),
        "111": (180, 124, 62),
        "000": (310, 256, 72),
    },
}


def venn(
    events: Sequence[tuple[str, Figure]],
    regions: Mapping[tuple[bool, ...], Figure],
    total: Figure,
    text: str,
) -> Picture:
    """Each event has a name and a total. A region says whether it lies inside each event."""
    centres, radius = _CIRCLES[len(events)]
    names = [wrap(name, 16, max_lines=3, placeholder="…") or [""] for name, _ in events]
    top = 48 + _LINE * max(map(len, names[:2])) + 24
    bottom = top + (222 if len(events) == 2 else 306 + _LINE * len(names[2]))
    body = _named(_WIDTH / 2, 20, "Total:", total)
    body += (
        f'<rect x="8" y="38" width="{_WIDTH - 16}" height="{bottom - 38}" rx="4" fill="#fff" '
        f'stroke="{INK}" stroke-width="1.5"/>'
    )
    rings = [f'<circle cx="{x}" cy="{top + y}" r="{radius}"' for x, y in centres]
    body += "".join(f'{r} fill="{c}" opacity=".33"/>' for r, c in zip(rings, _FILLS, strict=False))
    for ring, dashes in zip(rings, _DASHES, strict=False):
        body += f'{ring} fill="none" stroke="{INK}" stroke-width="2" stroke-dasharray="{dashes}"/>'
    places = [(98, top - 10), (262, top - 10), (_WIDTH / 2, bottom - 16)]
    for (x, y), lines, (_, size) in zip(places, names, events, strict=False):
        for above, line in enumerate(reversed(lines), 1):
            body += label(x, y - 3 - _LINE * above, line, 15, _BOLD)
        body += _named(x, y, "in all", size, after=True)
    for inside, number in regions.items():
        x, y, room = _REGIONS[len(events)]["".join("01"[holds] for holds in inside)]
        fits = min(20, 20 * room / text_width(number.text, 20))
        body += figure(x, top + y, number, 17 if number.blank else max(7, fits), _BOLD)
    return svg(_WIDTH, bottom + 8, body, text)


def _named(x: float, y: float, words: str, number: Figure, after: bool = False) -> str:
    """A number with some words before it, or after it, centred together."""
    side = 1 if after else -1
    return label(x + side * (figure_width(number, 14) / 2 + 2), y, words, 14) + figure(
        x - side * (text_width(words, 14) / 2), y, number, 14, _BOLD
    )
