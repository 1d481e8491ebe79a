"""A banana game and its half-sized copies, side by side."""

from collections.abc import Sequence

from banana.pictures.palette import INK, PAPER, look, with_legend
from banana.pictures.picture import Picture
from banana.pictures.svg import label, marker, svg

_SIDE, _MARGIN, _NARROWEST = 160, 12, 42


def shrinking(games: Sequence[tuple[int, int]], players: Sequence[str]) -> Picture:
    """Each (n, L) is drawn half as big as the last, and cut into quarters where n is even."""
    body, left, floor = "", float(_MARGIN), _MARGIN + _SIDE
    for halvings, (n, L) in enumerate(games):
        side = _SIDE / 2**halvings
        room, square = max(side, _NARROWEST), side * L / n
        x, y = left + (room - side) / 2, floor - side
        for owner, size in ((1, side), (0, square)):
            body += (
                f'<rect x="{x:.1f}" y="{y:.1f}" width="{size:.1f}" height="{size:.1f}" '
                f'fill="{look(owner).fill}"/>'
            )
        if square >= 20:
            body += marker(x + 8, y + 8, 0)
        if side - square >= 14:
            body += marker(x + side - 8, floor - 8, 1)
        if n % 2 == 0 and side >= 20:
            cuts = f"M{x + side / 2:.1f} {y:.1f}V{floor}M{x:.1f} {y + side / 2:.1f}h{side:.1f}"
            body += f'<path d="{cuts}" stroke="{PAPER}" stroke-width="2"/>'
            body += f'<path d="{cuts}" stroke="{INK}" stroke-width="2" stroke-dasharray="4 4"/>'
        body += label(left + room / 2, floor + 14, f"n = {n}", 12)
        left += room + _MARGIN
    sizes = ", then ".join(f"{L} by {L} in {n} by {n}" for n, L in games)
    drawing = svg(left, floor + 30, body, f"Player 1's square in its grid: {sizes}.")
    return with_legend(drawing, players, (0, 1), "")
