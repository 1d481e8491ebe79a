"""Every way two devices can land, as a grid coloured by who wins."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from fractions import Fraction
from itertools import accumulate, groupby, pairwise, product
from math import ceil

from banana.pictures.palette import INK, PAPER, look, with_legend
from banana.pictures.picture import Picture
from banana.pictures.svg import die_face, label, markers, shorten, svg

SIDE = 384
LARGEST_CELL = 96
SMALLEST_LABELLED = 27
SMALLEST_RULED = 7
_TOP = 72

Owners = Sequence[Sequence[int | None]]
Weights = Sequence[int | Fraction] | None


def grid(
    rows: Sequence[str],
    columns: Sequence[str],
    owners: Owners,
    players: Sequence[str],
    *,
    titles: tuple[str, str] = ("First die", "Second die"),
    cell: Callable[[int, int], object] | None = None,
    lit: tuple[int, int] | None = None,
    weights: tuple[Weights, Weights] = (None, None),
    nobody: str = "Nobody",
    pips: bool = False,
    text: str | None = None,
) -> Picture:
    """Draw `owners[row][column]`, each a place in `players` or None, with a legend.

    `titles`, `weights`, `lit` and the arguments of `cell` all go row first, counting from 0.
    `cell` gives what to write in a cell, and is only asked while cells are big enough. Weights
    make the area of a cell its chance. `pips` draws an axis of faces from 1 to 6 as dice.
    """
    unit = min(LARGEST_CELL, SIDE / max(len(rows), len(columns)))
    left = max(_TOP, 42 + 8 * min(9, max(map(len, rows))))
    ys = _edges(_TOP, unit * len(rows), weights[0] or [1] * len(rows))
    xs = _edges(left, unit * len(columns), weights[1] or [1] * len(columns))
    smallest = min(b - a for edges in (xs, ys) for a, b in pairwise(edges))

    areas, counts = _merge(owners, xs, ys)
    body = "".join(f'<path d="{area}" fill="{look(who).fill}"/>' for who, area in areas.items())
    body += _shapes(owners, xs, ys, smallest)
    if unit >= SMALLEST_RULED:
        body += _rules(xs, ys, unit)
    if cell and smallest >= SMALLEST_LABELLED:
        body += _cell_labels(owners, xs, ys, cell, smallest)
    body += _axis(columns, xs, pips, lambda along: (along, _TOP - 20), None)
    body += _axis(rows, ys, pips, lambda along: ((left + 32) / 2, along), (left - 36) // 8)
    bold = 'font-weight="600"'
    body += label((xs[0] + xs[-1]) / 2, 18, shorten(titles[1], 40), 15, bold)
    turned = f'{bold} transform="rotate(-90)"'
    body += label(-(ys[0] + ys[-1]) / 2, 18, shorten(titles[0], 40), 15, turned)
    if lit:
        body += _light(xs, ys, *lit)

    if text is None:
        shares = ", ".join(
            f"{nobody if owner is None else players[owner]}: {counts[owner]}"
            for owner in (*range(len(players)), None)
            if counts[owner]
        )
        text = f"A grid of {len(rows)} by {len(columns)} tiles. {shares}."
    drawing = svg(xs[-1] + 14, ys[-1] + 14, body, text)
    return with_legend(drawing, players, areas, nobody)


def _edges(start: float, length: float, sizes: Sequence[int | Fraction]) -> list[float]:
    total = sum(sizes)
    return [start + length * float(so_far / total) for so_far in accumulate(sizes, initial=0)]


def _merge(
    owners: Owners, xs: list[float], ys: list[float]
) -> tuple[dict[int | None, str], dict[int | None, int]]:
    """One path and one count for each owner. A browser is slow with an element for every cell."""
    areas: dict[int | None, str] = defaultdict(str)
    counts: dict[int | None, int] = defaultdict(int)
    top = 0
    for row, alike in groupby(owners):
        bottom, start = top + len(list(alike)), 0
        for owner, run in groupby(row):
            end = start + len(list(run))
            areas[owner] += (
                f"M{xs[start]:.1f} {ys[top]:.1f}H{xs[end]:.1f}V{ys[bottom]:.1f}H{xs[start]:.1f}z"
            )
            counts[owner] += (end - start) * (bottom - top)
            start = end
        top = bottom
    return areas, counts


def _shapes(owners: Owners, xs: list[float], ys: list[float], room: float) -> str:
    """The owner's shape in each tile's corner or, where tiles are small, in the middle of some."""

    def spots(edges: list[float]) -> list[tuple[int, float]]:
        if room >= SMALLEST_LABELLED:
            return [(at, edge + room * 0.19) for at, edge in enumerate(edges[:-1])]
        step = ceil(26 * len(edges) / (edges[-1] - edges[0])) | 1  # odd, to suit a checkerboard
        middles = [(a + b) / 2 for a, b in pairwise(edges)]
        return list(enumerate(middles))[step // 2 :: step]

    points = defaultdict(list)
    for (row, y), (column, x) in product(spots(ys), spots(xs)):
        points[owners[row][column]].append((x, y))
    scale = min(1.1, max(0.65, room / 55))
    return "".join(markers(places, owner, scale) for owner, places in points.items())


def _rules(xs: list[float], ys: list[float], unit: float) -> str:
    lines = "".join(f"M{x:.1f} {ys[0]:.1f}V{ys[-1]:.1f}" for x in xs[1:-1])
    lines += "".join(f"M{xs[0]:.1f} {y:.1f}H{xs[-1]:.1f}" for y in ys[1:-1])
    return f'<path d="{lines}" stroke="{PAPER}" stroke-width="{min(2.5, unit / 18):.1f}"/>'


def _cell_labels(
    owners: Owners,
    xs: list[float],
    ys: list[float],
    cell: Callable[[int, int], object],
    room: float,
) -> str:
    texts = {(r, c): str(cell(r, c)) for r, row in enumerate(owners) for c in range(len(row))}
    size = max(11, min(26, room * 0.44, room * 1.35 / max(1, *map(len, texts.values()))))
    labels = "".join(
        label(
            (xs[c] + xs[c + 1]) / 2,
            (ys[r] + ys[r + 1]) / 2 + 1,
            shorten(text, round(room * 1.4 / size)),
            size,
            f'fill="{look(owners[r][c]).ink}"',
        )
        for (r, c), text in texts.items()
    )
    return f'<g font-weight="600">{labels}</g>'


def _axis(
    faces: Sequence[str],
    edges: list[float],
    pips: bool,
    place: Callable[[float], tuple[float, float]],
    letters: int | None,
) -> str:
    """Label the faces, or every 2nd, 5th, 10th ... where there is no room for all."""
    room = (edges[-1] - edges[0]) / len(faces)
    need = 20 if letters else max(20, 5 + 9 * min(4, max(map(len, faces))))
    step = next((s for s in (1, 2, 5, 10, 20, 50, 100) if s * room >= need), len(faces) // 4)
    as_dice = pips and len(faces) <= 6 and set(faces) <= set("123456")
    parts = []
    for at in range(step - 1, len(faces), step):
        x, y = place((edges[at] + edges[at + 1]) / 2)
        if as_dice:
            parts.append(die_face(x, y, 28, faces[at]))
        else:
            fits = letters or max(3, int((edges[at + 1] - edges[at]) * step / 8))
            parts.append(label(x, y, shorten(faces[at], fits)))
    return "".join(parts)


def _light(xs: list[float], ys: list[float], row: int, column: int) -> str:
    """Ring one cell, with guides from its two faces so that even a tiny cell is found."""
    x, y = (xs[column] + xs[column + 1]) / 2, (ys[row] + ys[row + 1]) / 2
    wide, high = max(14, xs[column + 1] - xs[column]), max(14, ys[row + 1] - ys[row])
    ring = f"M{x - wide / 2:.1f} {y - high / 2:.1f}h{wide:.1f}v{high:.1f}h{-wide:.1f}z"
    guides = ""
    if wide < SMALLEST_LABELLED:
        guides = f"M{xs[0]:.1f} {y:.1f}H{x - wide / 2:.1f}M{x:.1f} {ys[0]:.1f}V{y - high / 2:.1f}"
    return (
        f'<g class="lit" fill="none" stroke-linejoin="round">'
        f'<path d="{guides}" stroke="{INK}" stroke-width="1.5" stroke-dasharray="4 3"/>'
        f'<path d="{ring}" stroke="#fff" stroke-width="9"/>'
        f'<path d="{ring}" stroke="{INK}" stroke-width="4.5"/></g>'
    )
