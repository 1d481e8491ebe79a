"""Each player's figure in words, above a bar of that length."""

from collections.abc import Sequence
from fractions import Fraction
from html import escape
from typing import NamedTuple

from banana.pictures.palette import look, swatch
from banana.pictures.picture import Picture
from banana.text.numbers import to_places


class Score(NamedTuple):
    name: str
    figure: str
    share: float | Fraction  # the length of the bar, from 0 to 1
    owner: int | None


def scores(rows: Sequence[Score]) -> Picture:
    html = "".join(
        f'<div style="font-size:15px;line-height:24px;margin-top:6px">{swatch(owner)} '
        f'<b>{escape(name)}:</b> <span style="display:inline-block">{escape(figure)}</span></div>'
        f'<div style="height:10px;margin-top:2px;background-color:#8883"><div style="height:10px;'
        f"width:{float(share):.1%};background-color:{'#888' if owner is None else look(owner).fill}"
        '"></div></div>'
        for name, figure, share, owner in rows
    )
    text = "\n".join(f"{row.name}: {row.figure}" for row in rows)
    return Picture(f'<div style="max-width:420px">{html}</div>', text)


def counts(tally: Sequence[tuple[str, int]], total: int | None = None) -> Picture:
    """Players in order, each as "16 of 36 (44.4%)"."""
    if total is None:
        total = sum(count for _, count in tally)
    rows = []
    for owner, (name, count) in enumerate(tally):
        share = Fraction(count, total or 1)
        figure = f"{count:,} of {total:,} ({to_places(share * 100, 1)}%)" if total else "0"
        rows.append(Score(name, figure, share, owner))
    return scores(rows)
