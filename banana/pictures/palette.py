"""The one palette, after Okabe and Ito. Each colour has a shape, so colour never stands alone."""

from collections.abc import Iterable, Sequence
from html import escape
from typing import NamedTuple

from banana.pictures.picture import Picture, stack

# Every picture lies on its own paper, so it reads alike in light themes, dark themes and print.
PAPER = "#FFFCF2"
INK = "#1F2328"
FAINT = "#D9D4C5"


class Look(NamedTuple):
    fill: str
    ink: str  # for text on the fill
    glyph: str
    shape: str  # the glyph as a relative SVG path, 8 units across, centred on its start


LOOKS = (
    Look("#F7D046", "#000", "●", "m-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0"),
    Look("#0072B2", "#fff", "▲", "m0-4l4.5 8h-9z"),
    Look("#D55E00", "#000", "■", "m-3.5-3.5h7v7h-7z"),
    Look("#56B4E9", "#000", "◆", "m0-5l4 5-4 5-4-5z"),
    Look("#009E73", "#000", "★", "m0-5l3 9-7.8-5.6h9.6l-7.8 5.6z"),
    Look("#CC79A7", "#000", "▼", "m0 4l4.5-8h-9z"),
    Look("#3B3B3B", "#fff", "▬", "m-4-1.5h8v3h-8z"),
    Look("#E69F00", "#000", "▮", "m-1.5-4h3v8h-3z"),
)
NOBODY = Look("#E8E5DC", "#000", "", "")

# A face called "red" must look red. Its name is always written on it.
NAMED = {
    "red": Look("#C8401A", "#fff", "", ""),
    "blue": Look("#0072B2", "#fff", "", ""),
    "green": Look("#009E73", "#000", "", ""),
    "yellow": Look("#F7D046", "#000", "", ""),
    "orange": Look("#E69F00", "#000", "", ""),
    "pink": Look("#E9A6CB", "#000", "", ""),
    "purple": Look("#7B4FA3", "#fff", "", ""),
    "black": Look("#3B3B3B", "#fff", "", ""),
    "white": Look("#FFFFFF", "#000", "", ""),
}


def look(owner: int | None) -> Look:
    """The look of the player at this place in the list of players; None is nobody."""
    return NOBODY if owner is None else LOOKS[owner % len(LOOKS)]


def swatch(owner: int | None) -> str:
    fill, ink, glyph, _ = look(owner)
    return (
        f'<span aria-hidden="true" style="display:inline-block;width:20px;line-height:20px;'
        f"font-size:11px;text-align:center;border-radius:4px;vertical-align:middle;"
        f'background-color:{fill};color:{ink}">{glyph or "&nbsp;"}</span>'
    )


def legend(players: Sequence[str], nobody: str | None = None) -> Picture:
    entries: list[tuple[int | None, str]] = [*enumerate(players)]
    if nobody:
        entries.append((None, nobody))
    html = "".join(
        f'<span style="display:inline-block;margin-right:16px">{swatch(owner)} {escape(name)}'
        "</span>"
        for owner, name in entries
    )
    return Picture(f'<div style="font-size:14px;line-height:26px;max-width:460px">{html}</div>', "")


def with_legend(
    drawing: Picture, players: Sequence[str], owners: Iterable[int | None], nobody: str
) -> Picture:
    """Name the players below a drawing, and `nobody` too if some of it has no owner."""
    return (
        stack(drawing, legend(players, nobody if None in owners else None)) if players else drawing
    )
