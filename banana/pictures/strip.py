"""The faces of one device, side by side."""

from collections.abc import Sequence

from banana.pictures.palette import FAINT, NAMED, look, with_legend
from banana.pictures.picture import Picture
from banana.pictures.svg import Part, die_face, label, marker, shorten, svg

WIDTH = 560
LONGEST = 20


def strip(
    parts: Sequence[Part],
    players: Sequence[str] = (),
    *,
    notes: Sequence[str] = (),
    nobody: str = "Nobody",
    pips: bool = False,
) -> Picture:
    """One tile for each part, with a note below it: its chance, if the sizes are unequal."""
    if not notes and len({part.size for part in parts}) > 1:
        total = sum(part.size for part in parts)
        notes = [f"{part.size}/{total}" for part in parts]
    pips = pips and {part.label for part in parts} <= set("123456")
    longest = min(LONGEST, max(len(text) for text in (*notes, *(part.label for part in parts))))
    high = 62 if len(parts) <= 16 else 42
    wide = max(high, 16 + 9 * longest)
    across, down = min(len(parts), WIDTH // (wide + 6)), high + (28 if notes else 6)
    body, said = "", []
    for at, (face, _, owner) in enumerate(parts):
        x, y = 12 + at % across * (wide + 6), 12 + at // across * down
        fill, ink, _, _ = look(owner) if players else NAMED.get(face.lower(), look(None))
        body += (
            f'<rect x="{x}" y="{y}" width="{wide}" height="{high}" rx="9" fill="{fill}" '
            f'stroke="{FAINT}"/>{marker(x + 8, y + 8, owner, 0.85)}'
        )
        middle = (x + wide / 2, y + high / 2)
        if players and face.lower() in NAMED:
            colour, ink, _, _ = NAMED[face.lower()]
            body += (
                f'<rect x="{x + 4}" y="{middle[1] - 11}" width="{wide - 8}" height="22" rx="11" '
                f'fill="{colour}" stroke="#fff" stroke-width="1.5"/>'
            )
        if pips:
            body += die_face(*middle, high * 0.56, face)
        else:
            size = 22 if longest <= 2 else 15
            body += label(*middle, shorten(face, LONGEST), size, f'font-weight="600" fill="{ink}"')
        said.append(face)
        if notes:
            body += label(middle[0], y + high + 12, shorten(notes[at], LONGEST), 13)
            said[-1] += f" ({notes[at]})"
        if players:
            said[-1] += f": {nobody if owner is None else players[owner]}"
    height = 18 + down * -(-len(parts) // across)
    drawing = svg(18 + across * (wide + 6), height, body, f"Faces: {', '.join(said)}.")
    return with_legend(drawing, players, (part.owner for part in parts), nobody)
