"""A picture with its text equivalent, and the ways to put words and pictures together."""

import re
from base64 import b64encode
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from html import escape

from banana.text.currency import unbroken

_SVG = re.compile(r'<svg role="img" aria-label="([^"]*)".*?</svg>', re.DOTALL)
_MOST_SHRUNK = 520


@dataclass(frozen=True, repr=False)
class Picture:
    """`html` is for a live widget and `text` for a terminal. Both say the same."""

    html: str
    text: str

    def __repr__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        # A reopened notebook loses inline SVG but keeps images; the class keeps "$" from MathJax.
        html = _SVG.sub(lambda svg: image(svg[0].encode(), "svg+xml", svg[1]), self.html)
        return f'<div class="mathjax_ignore tex2jax_ignore">{html}</div>'


def image(data: bytes, kind: str, escaped_text: str, width: int | None = None) -> str:
    size = f' width="{width}"' if width else ""
    return (
        f'<img alt="{escaped_text}"{size} style="max-width:100%;height:auto;border-radius:10px" '
        f'src="data:image/{kind};base64,{b64encode(data).decode()}">'
    )


def scrolling(drawing: Picture, width: float) -> Picture:
    """On a phone, a wide drawing scrolls sideways instead of shrinking until it cannot be read."""
    if width <= _MOST_SHRUNK:
        return drawing
    inner = f'<div style="min-width:{width * 0.7:.0f}px">{drawing.html}</div>'
    return Picture(f'<div tabindex="0" style="overflow-x:auto">{inner}</div>', drawing.text)


def words(text: str, *, strong: bool = False) -> Picture:
    """A paragraph. The text stays text."""
    style = "font-weight:700;font-size:17px;margin-top:12px" if strong else "font-size:15px"
    shown = escape(unbroken(text))
    return Picture(f'<div style="line-height:1.4;margin:6px 0;{style}">{shown}</div>', text)


def notice(text: str) -> Picture:
    """Something for the learner to put right."""
    style = "border-left:5px solid #D55E00;padding:6px 10px;margin:6px 0;line-height:1.4"
    return Picture(f'<div style="{style};font-size:15px">{escape(text)}</div>', text)


def table(head: Sequence[str], rows: Iterable[Sequence[object]]) -> Picture:
    cells = [list(head), *([str(cell) for cell in row] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    text = "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in cells)
    style = "padding:3px 10px;text-align:left;border-bottom:1px solid #8888"

    def line(row: list[str], tag: str) -> str:
        return "".join(f'<{tag} style="{style}">{escape(cell)}</{tag}>' for cell in row)

    body = "".join(f"<tr>{line(row, 'td')}</tr>" for row in cells[1:])
    return Picture(
        '<table style="border-collapse:collapse;font-size:14px;line-height:1.4;margin:6px 0;'
        'overflow-wrap:break-word">'  # so that a narrow place cannot squeeze a word in two
        f"<thead><tr>{line(cells[0], 'th')}</tr></thead><tbody>{body}</tbody></table>",
        text,
    )


def stack(*parts: Picture) -> Picture:
    """One below another."""
    html = "".join(f"<div>{part.html}</div>" for part in parts)
    return Picture(html, "\n".join(part.text for part in parts if part.text))


def beside(picture: Picture, *notes: Picture) -> Picture:
    """A picture with notes to its right, or below it where the window is narrow."""
    side = stack(*notes)
    return Picture(
        '<div style="display:flex;flex-wrap:wrap;gap:4px 18px;align-items:flex-start">'
        f'<div style="flex:1 1 360px;max-width:max-content;min-width:0">{picture.html}</div>'
        f'<div style="flex:1 1 210px;max-width:420px;min-width:0">{side.html}</div></div>',
        stack(picture, side).text,
    )
