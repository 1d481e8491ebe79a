"""A Venn diagram of two or three events. Its circles keep one size, so they give nothing away."""

from collections.abc import Mapping, Sequence
from math import sqrt
from textwrap import wrap

from banana.pictures.palette import INK, LOOKS, look
from banana.pictures.picture import Picture
from banana.pictures.svg import Figure, figure, figure_width, label, marker, svg, text_width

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
    owners: Mapping[tuple[bool, ...], int | None] | None = None,
) -> Picture:
    """Each event has a name and a total. A region says whether it lies inside each event.

    `owners` colours each region of two events, in place of the circles' own tints.
    """
    centres, radius = _CIRCLES[len(events)]
    names = [wrap(name, 16, max_lines=3, placeholder="…") or [""] for name, _ in events]
    top = 48 + _LINE * max(map(len, names[:2])) + 24
    bottom = top + (222 if len(events) == 2 else 306 + _LINE * len(names[2]))
    body = _named(_WIDTH / 2, 20, "Total:", total)
    outside = look(owners[False, False]).fill if owners else "#fff"
    body += (
        f'<rect x="8" y="38" width="{_WIDTH - 16}" height="{bottom - 38}" rx="4" fill="{outside}" '
        f'stroke="{INK}" stroke-width="1.5"/>'
    )
    rings = [f'<circle cx="{x}" cy="{top + y}" r="{radius}"' for x, y in centres]
    tints = (f'{r} fill="{c}" opacity=".33"/>' for r, c in zip(rings, _FILLS, strict=False))
    body += _shaded(owners, top) if owners else "".join(tints)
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


def _shaded(owners: Mapping[tuple[bool, ...], int | None], top: float) -> str:
    """Each region inside a circle is two arcs, between the points where the circles cross."""
    ((left, middle), (right, _)), radius = _CIRCLES[2]
    x, half = (left + right) / 2, sqrt(radius**2 - ((right - left) / 2) ** 2)
    upper, lower = (f"{x:.1f} {top + middle + side * half:.1f}" for side in (-1, 1))
    flags = {"10": ("1 0", "0 1"), "11": ("0 0", "0 0"), "01": ("1 1", "0 0")}
    body = ""
    for inside, owner in owners.items():
        region, arc = "".join("01"[holds] for holds in inside), f"A{radius} {radius} 0"
        if region in flags:
            down, up = flags[region]
            outline = f"M{upper}{arc} {down} {lower}{arc} {up} {upper}"
            body += f'<path d="{outline}" fill="{look(owner).fill}"/>'
        across, below, _ = _REGIONS[2][region]
        body += marker(across - 22, top + below, owner, 1.2)
    return body


def _named(x: float, y: float, words: str, number: Figure, after: bool = False) -> str:
    """A number with some words before it, or after it, centred together."""
    side = 1 if after else -1
    return label(x + side * (figure_width(number, 14) / 2 + 2), y, words, 14) + figure(
        x - side * (text_width(words, 14) / 2), y, number, 14, _BOLD
    )
