"""A probability tree, with the product at the end of every path."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import prod
from typing import NamedTuple

from banana.pictures.palette import INK, NAMED, PAPER, look, with_legend
from banana.pictures.picture import Picture
from banana.pictures.svg import label, marker, shorten, svg
from banana.text.numbers import to_places


class Branch(NamedTuple):
    """A face with `ways` of `out_of`. `then` goes on from it; a last branch has an `owner`."""

    label: str
    ways: int
    out_of: int
    then: Sequence["Branch"] = ()
    owner: int | None = None


def tree(
    branches: Sequence[Branch],
    players: Sequence[str] = (),
    *,
    titles: Sequence[str] = (),
    nobody: str = "Nobody",
    trials: int | None = None,
) -> Picture:
    """`titles` head the stages. With `trials` it is a frequency tree: how many take each branch."""
    paths = list(_paths(branches))
    depth = max(map(len, paths))
    gap, top = (50 if len(paths) <= 8 else 32), (34 if titles else 10)
    stage, root = (140 if depth <= 2 else 112), (22 if trials is None else 36)
    ends = [_working(path, trials) for path in paths]
    places = iter(range(len(paths)))
    lines, nodes = [], []

    def draw(fork: Sequence[Branch], level: int, reached: Fraction) -> float:
        x, heights = root + (level + 1) * stage, []
        for branch in fork:
            share = reached * Fraction(branch.ways, branch.out_of)
            if branch.then:
                heights.append(draw(branch.then, level + 1, share))
            else:
                heights.append(top + gap * (next(places) + 0.5))
        y0, x0 = (heights[0] + heights[-1]) / 2, x - stage + (28 if level else 0)
        for branch, y in zip(fork, heights, strict=True):
            lines.append(f"M{x0} {y0:.1f}L{x - 28} {y:.1f}")
            chance = Fraction(branch.ways, branch.out_of)
            note = _step(branch) if trials is None else _count(trials * reached * chance)
            nodes.append(_pill(x0 + (x - 28 - x0) * 0.58, y0 + (y - y0) * 0.58, note))
            nodes.append(_node(x, y, branch.label))
        if not level:
            nodes.append(f'<circle cx="{root}" cy="{y0:.1f}" r="4"/>')
            nodes.append("" if trials is None else _node(root, y0, f"{trials:,}"))
        return y0

    draw(branches, 0, Fraction(1))
    body = f'<path d="{"".join(lines)}" stroke="{INK}" stroke-width="1.5"/>{"".join(nodes)}'
    for level, title in enumerate(titles):
        body += label(root + (level + 1) * stage, 18, shorten(title, 14), 14, 'font-weight="600"')
    x, wide = root + depth * stage + 38, 34 + 8 * max(map(len, ends))
    said = []
    for place, (path, end) in enumerate(zip(paths, ends, strict=True)):
        y, owner = top + gap * (place + 0.5), path[-1].owner
        fill, ink, _, _ = look(owner)
        body += f'<rect x="{x}" y="{y - 13}" width="{wide}" height="26" rx="6" fill="{fill}"/>'
        body += marker(x + 13, y, owner, 1.1) + label(x + 9 + wide / 2, y, end, 14, f'fill="{ink}"')
        who = f" ({nobody if owner is None else players[owner]})" if players else ""
        said.append(f"{', '.join(branch.label for branch in path)}: {end}{who}")
    drawing = svg(x + wide + 12, top + gap * len(paths) + 10, body, "\n".join(said))
    return with_legend(drawing, players, (path[-1].owner for path in paths), nobody)


def _paths(fork: Sequence[Branch]) -> Iterator[tuple[Branch, ...]]:
    for branch in fork:
        for rest in _paths(branch.then) if branch.then else [()]:
            yield (branch, *rest)


def _step(branch: Branch) -> str:
    return f"{branch.ways}/{branch.out_of}"


def _count(amount: Fraction) -> str:
    return to_places(amount, 0 if amount.denominator == 1 else 1)


def _working(path: Sequence[Branch], trials: int | None) -> str:
    ways, out_of = prod(b.ways for b in path), prod(b.out_of for b in path)
    if trials is not None:
        return f"{_count(Fraction(trials * ways, out_of))} of {trials:,}"
    return f"{' × '.join(map(_step, path))} = {ways}/{out_of}" if path[1:] else _step(path[0])


def _pill(x: float, y: float, text: str) -> str:
    wide = 6 + 7.5 * len(text)
    box = f'x="{x - wide / 2:.1f}" y="{y - 8:.1f}" width="{wide}" height="16" rx="6"'
    return f'<rect {box} fill="{PAPER}"/>{label(x, y, text, 13)}'


def _node(x: float, y: float, name: str) -> str:
    fill, ink, _, _ = NAMED.get(name.lower(), NAMED["white"])
    box = f'x="{x - 30}" y="{y - 12:.1f}" width="60" height="24" rx="12"'
    size = 14 if len(name) <= 6 else 11
    text = label(x, y, shorten(name, 9), size, f'font-weight="600" fill="{ink}"')
    return f'<rect {box} fill="{fill}" stroke="{INK}"/>{text}'
