"""A tree, laid out from the widths of its own labels so that none can touch another."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from textwrap import wrap
from typing import NamedTuple

from banana.pictures.palette import INK, NAMED, look, with_legend
from banana.pictures.picture import Picture, scrolling
from banana.pictures.svg import Figure, figure, figure_width, label, marker, svg, text_width

_BOLD = 'font-weight="600"'
_LINE = 16
_LETTERS = 13  # on one line of a label


class Branch(NamedTuple):
    """A face, and the number on the way to it. `then` goes on from it.

    A last branch may have an `owner`, and the `end` of its path with the `working` for that.
    """

    label: str
    figure: Figure
    then: Sequence["Branch"] = ()
    end: Figure | None = None
    working: str = ""
    owner: int | None = None


def tree(
    branches: Sequence[Branch],
    text: str,
    players: Sequence[str] = (),
    *,
    titles: Sequence[str] = (),
    nobody: str = "Nobody",
    end_title: str = "",
    root: Figure | None = None,
) -> Picture:
    """`titles` head the stages. A frequency tree has its total at the `root`."""
    levels = list(_levels(branches))
    leaves = list(_leaves(branches))
    headings = [_lines(title, 16) for title in titles] + [[]] * (len(levels) - len(titles))
    nodes = [max(_widest(_lines(b.label), 14) for b in level) + 16 for level in levels]
    figures = [max(figure_width(b.figure) for b in level) for level in levels]
    spans = [
        max(node + max(56, wide + 30), _widest(heading, 14) + 14)
        for node, wide, heading in zip(nodes, figures, headings, strict=True)
    ]
    edges = list(accumulate(spans, initial=10 + (figure_width(root) + 8 if root else 4)))
    stacked = len(leaves) <= 16  # the working above its answer, which suits a phone
    tallest = max(len(_lines(b.label)) for level in levels for b in level)
    gap = max(52 if len(leaves) <= 8 else 46 if stacked else 36, tallest * _LINE + 18)
    top = 14 + _LINE * max(map(len, headings))
    top += 14 * any(branch.figure.blank for level in levels for branch in level)  # room to write
    heights = (top + gap * (place + 0.5) for place in range(len(leaves)))
    end_width = max(_end_width(leaf, stacked) for leaf in leaves)
    lines, marks = [], []

    def draw(fork: Sequence[Branch], level: int) -> float:
        ys = [draw(b.then, level + 1) if b.then else next(heights) for b in fork]
        x0, x1, y0 = edges[level], edges[level + 1] - nodes[level], (ys[0] + ys[-1]) / 2
        at = x1 - 7 - figures[level] / 2
        for branch, y in zip(fork, ys, strict=True):
            # A line flattens out before its number, so no number can lie across another line.
            lines.append(f"M{x0:.1f} {y0:.1f}L{x1 - figures[level] - 9:.1f} {y:.1f}H{x1:.1f}")
            marks.append(figure(at, y - (13 if branch.figure.blank else 10), branch.figure))
            marks.append(_node(x1, y, nodes[level], branch.label))
            if branch.end and level + 1 < len(levels):  # a path that stops early
                lines.append(_dots(edges[level + 1] + 4, edges[-1] + 4, y))
            if branch.end:
                marks.append(_end(edges[-1] + 8, y, end_width, branch, stacked, bool(players)))
        return y0

    middle = draw(branches, 0)
    body = f'<path d="{"".join(lines)}" fill="none" stroke="{INK}" stroke-width="1.5"/>'
    body += f'<circle cx="{edges[0]:.1f}" cy="{middle:.1f}" r="3.5"/>{"".join(marks)}'
    if root:
        body += figure(edges[0] / 2, middle, root, 14, _BOLD)
    for heading, right, node in zip(headings, edges[1:], nodes, strict=True):
        x = right - max(node, _widest(heading, 14)) / 2
        body += "".join(label(x, 16 + _LINE * n, line, 14, _BOLD) for n, line in enumerate(heading))
    if end_title and any(headings):
        body += label(edges[-1] + 8 + end_width / 2, 16, end_title, 14, _BOLD)
    width = edges[-1] + (end_width + 8 if end_width else 0) + 10
    drawing = scrolling(svg(width, top + gap * len(leaves) + 8, body, text), width)
    return with_legend(drawing, players, (leaf.owner for leaf in leaves), nobody)


def _levels(fork: Sequence[Branch]) -> Iterator[Sequence[Branch]]:
    while fork:
        yield fork
        fork = [later for branch in fork for later in branch.then]


def _leaves(fork: Sequence[Branch]) -> Iterator[Branch]:
    for branch in fork:
        yield from _leaves(branch.then) if branch.then else [branch]


def _lines(text: str, letters: int = _LETTERS) -> list[str]:
    longest = max(map(len, text.split()), default=0)
    room = min(24, max(letters, longest, len(text) // 2))
    return wrap(text, room, max_lines=3, placeholder="…")


def _widest(lines: Sequence[str], size: int) -> float:
    return max((text_width(line, size) for line in lines), default=0)


def _dots(left: float, right: float, y: float) -> str:
    return "".join(f"M{x} {y:.1f}h2" for x in range(int(left), int(right), 7))


def _node(x: float, y: float, wide: float, name: str) -> str:
    fill, ink, _, _ = NAMED.get(name.lower(), NAMED["white"])
    lines = _lines(name)
    high = 8 + _LINE * max(1, len(lines))
    box = f'x="{x:.1f}" y="{y - high / 2:.1f}" width="{wide:.1f}" height="{high}" rx="12"'
    first = y - _LINE * (len(lines) - 1) / 2
    text = "".join(
        label(x + wide / 2, first + _LINE * n, line, 14, f'{_BOLD} fill="{ink}"')
        for n, line in enumerate(lines)
    )
    return f'<rect {box} fill="{fill}" stroke="{INK}"/>{text}'


def _end_width(leaf: Branch, stacked: bool) -> float:
    if not leaf.end:
        return 0
    widths = (text_width(leaf.working, 13), figure_width(leaf.end, 14))
    return 28 + (max(widths) if stacked else sum(widths) + 4)


def _end(x: float, y: float, wide: float, leaf: Branch, stacked: bool, owned: bool) -> str:
    assert leaf.end
    fill, ink, _, _ = look(leaf.owner)
    two_lines = stacked and bool(leaf.working)
    high, middle, colour = 40 if two_lines else 28, x + wide / 2 + 7 * owned, f'fill="{ink}"'
    box = f'x="{x:.1f}" y="{y - high / 2:.1f}" width="{wide:.1f}" height="{high}" rx="6"'
    drawn = f'<rect {box} fill="{fill}"/>{marker(x + 11, y, leaf.owner, 1.1)}'
    if not leaf.working:
        return drawn + figure(middle, y, leaf.end, 14, f"{_BOLD} {colour}")
    if two_lines:
        places = (middle, y - 9), (middle, y + 9)
    else:
        answer, working = figure_width(leaf.end, 14), text_width(leaf.working, 13)
        places = (middle - answer / 2 - 2, y), (middle + working / 2 + 2, y)
    drawn += label(*places[0], leaf.working, 13, colour)
    return drawn + figure(*places[1], leaf.end, 14, f"{_BOLD} {colour}")
