"""A two-way table, as a real table so that a screen reader can walk its rows and columns."""

from collections.abc import Sequence
from html import escape

from banana.pictures.palette import INK, NOBODY, PAPER, look
from banana.pictures.picture import Picture, scrolling, table
from banana.pictures.svg import Figure

_LETTER = 15  # pixels for each letter of the text form, allowing for the cells' padding
_CELL = f"padding:7px 10px;text-align:center;border:1px solid {INK};max-width:none"
_BLANK = f"display:inline-block;min-width:30px;border:1.5px dashed {INK};border-radius:4px"


def two_way(
    rows: Sequence[str],
    columns: Sequence[str],
    cells: Sequence[Sequence[Figure]],
    titles: Sequence[str] = ("", ""),
    owners: Sequence[Sequence[int | None]] | None = None,
) -> Picture:
    """`cells` has the totals as its last row and column. `owners` colours the others."""
    rows, columns = [*rows, "Total"], [*columns, "Total"]

    def cell(r: int, c: int) -> str:
        text, blank = cells[r][c]
        inner = escape(text)
        if blank:
            style = f"{_BLANK};font-style:italic;font-weight:400"
            inner = f'<span data-blank="{inner}" style="{style}">{inner}</span>'
        if r == len(rows) - 1 or c == len(columns) - 1:
            return _tag("td", inner, more="font-weight:700")
        if not owners:
            return _tag("td", inner, "#fff")
        fill, ink, glyph, _ = look(owners[r][c])
        shape = f'<span aria-hidden="true" style="font-size:11px">{glyph}</span>&nbsp;' * bool(
            glyph
        )
        return _tag("td", shape + inner, fill, ink)

    def heading(text: str, attributes: str) -> str:
        return _tag("th", escape(text), NOBODY.fill, attributes=attributes)

    head = heading(titles[0], "") + "".join(heading(name, 'scope="col"') for name in columns)
    head = f"<tr>{head}</tr>"
    if titles[1]:
        over = heading(titles[1], f'colspan="{len(columns) - 1}"')
        head = f"<tr>{heading('', '')}{over}{heading('', '')}</tr>{head}"
    body = ""
    for r, name in enumerate(rows):
        line = "".join(cell(r, c) for c in range(len(columns)))
        body += "<tr>" + heading(name, 'scope="row"') + f"{line}</tr>"
    style = "border-collapse:collapse;margin:6px 0;table-layout:auto;font-size:15px;line-height:1.3"
    html = f'<table style="{style}"><thead>{head}</thead><tbody>{body}</tbody></table>'
    written = [[f"[{text}]" if blank else text for text, blank in line] for line in cells]
    corner = f"{titles[0]} \\ {titles[1]}".strip() if titles[1] else titles[0]
    lines = ([name, *line] for name, line in zip(rows, written, strict=True))
    text = table([corner, *columns], lines).text
    return scrolling(Picture(html, text), _LETTER * max(map(len, text.splitlines())))


def _tag(
    tag: str, inner: str, fill: str = PAPER, ink: str = INK, more: str = "", attributes: str = ""
) -> str:
    style = f"{_CELL};background-color:{fill};color:{ink};{more}"
    return f'<{tag} {attributes} style="{style}">{inner}</{tag}>'
