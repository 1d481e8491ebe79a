"""Words for chance: one learner's answers, and a class's ridges, beside the published survey."""

from collections.abc import Mapping, Sequence
from statistics import median
from typing import Any

from banana.course.published import SURVEY
from banana.pictures.charts import Chart
from banana.pictures.palette import FAINT, INK, LOOKS, PAPER
from banana.pictures.picture import Picture
from banana.pictures.svg import label, shorten, svg

_WIDTH = 440  # narrow enough to be read when a phone shrinks it
_ZERO, _SCALE, _TOP, _ROW = 150, 2.3, 34, 24
_BLUR = 3  # each answer becomes a hump about this many percent wide on either side


def _published(phrase: str) -> str:
    spread = SURVEY[phrase]
    return (
        f"survey median {spread.median:g}, middle half {spread.lower_quartile:g} to "
        f"{spread.upper_quartile:g}"
    )


def placed_phrases(placed: Mapping[str, int], current: str, survey: bool) -> Picture:
    """In alphabetical order, which gives nothing away, until the survey is shown."""
    phrases = list(SURVEY) if survey else sorted(SURVEY)
    bottom = _TOP + _ROW * len(phrases)

    def x(percent: float) -> float:
        return round(_ZERO + _SCALE * percent, 1)

    ticks = range(0, 101, 25)
    back = "".join(label(x(tick), 18, f"{tick}%", 13) for tick in ticks)
    back += label(_WIDTH - 8, 18, "You", 13, 'text-anchor="end"')
    rules = "".join(f"M{x(tick)} {_TOP - 4}V{bottom}" for tick in ticks)
    body, said = [f'<path d="{rules}" stroke="{FAINT}"/>'], []
    for place, phrase in enumerate(phrases):
        y, facts = _TOP + _ROW * (place + 0.5), []
        bold = ' font-weight="700"' if phrase == current else ""
        if bold:
            back += f'<rect y="{y - 12}" width="{_WIDTH}" height="24" fill="#FBEFC0"/>'
        body.append(label(_ZERO - 12, y, phrase, 13, f'text-anchor="end"{bold}'))
        if survey:
            lowest, lower, middle, upper, highest = map(x, SURVEY[phrase])
            body.append(_spread(y, lowest, lower, middle, upper, highest))
            facts.append(_published(phrase))
        if phrase in placed:
            body.append(_you(x(placed[phrase]), y))
            body.append(label(_WIDTH - 8, y, f"{placed[phrase]}%", 13, 'text-anchor="end"'))
            facts.insert(0, f"you {placed[phrase]}")
        if facts:
            said.append(f"{phrase}: {', '.join(facts)}.")
    y = bottom + 18
    start = 'text-anchor="start"'
    body.append(_you(22, y) + label(34, y, "you", 13, start))
    if survey:
        body += [
            f'<path d="M90 {y - 9}v18" stroke="{INK}" stroke-width="3"/>',
            label(100, y, "median", 13, start),
            _box(162, 182, y) + label(188, y, "middle half", 13, start),
            f'<path d="M280 {y}h20" stroke="{INK}"/>',
            label(306, y, "lowest to highest", 13, start),
        ]
    text = " ".join(said) or "No phrase is placed yet."
    return svg(_WIDTH, bottom + 36, back + "".join(body), text)


def _box(left: float, right: float, y: float) -> str:
    return (
        f'<rect x="{left}" y="{y - 6}" width="{right - left:.1f}" height="12" '
        f'fill="{LOOKS[3].fill}"/>'
    )


def _spread(y: float, lowest: float, lower: float, middle: float, upper: float, top: float) -> str:
    return (
        f'<path d="M{lowest} {y}H{top}" stroke="{INK}"/>{_box(lower, upper, y)}'
        f'<path d="M{middle} {y - 9}v18" stroke="{INK}" stroke-width="3"/>'
    )


def _you(x: float, y: float) -> str:
    return f'<circle cx="{x}" cy="{y}" r="6" fill="{LOOKS[0].fill}" stroke="{INK}"/>'


def ridge_canvas(rows: int) -> Chart:
    return Chart(height=120 + 34 * rows, left=156)


def ridges(answers: Mapping[str, Sequence[float]], chart: Chart) -> Picture:
    """A ridge of the class's answers for each phrase, above the survey's median and quartiles."""
    said = []
    for phrase, given in answers.items():
        facts = [f"class median {median(given):g}"]
        facts += [_published(phrase)] if phrase in SURVEY else []
        said.append(f"{phrase}: {', '.join(facts)}.")

    def paint(axes: Any) -> None:
        import numpy as np

        grid = np.linspace(0, 100, 201)
        humps = np.exp(-(((grid[:, None] - grid) / _BLUR) ** 2) / 2)
        named: set[str] = set()

        def once(name: str) -> dict[str, str]:
            first = name not in named
            named.add(name)
            return {"label": name} if first else {}

        for place, (phrase, given) in enumerate(answers.items()):
            y = -place
            halves = np.rint(np.asarray(given) * 2).astype(np.int32)
            height = humps @ np.bincount(halves, minlength=len(grid))
            look = {"facecolor": LOOKS[0].fill, "edgecolor": INK, "linewidth": 0.7}
            top = y + 0.72 * height / height.max()
            axes.fill_between(grid, y, top, **look, **once("Your class"))
            if phrase in SURVEY:
                _, lower, middle, upper, _ = SURVEY[phrase]
                under = y - 0.13
                bar = {"color": LOOKS[1].fill, "linewidth": 4, "solid_capstyle": "butt"}
                axes.plot([lower, upper], [under] * 2, **bar, **once("Survey quartiles"))
                dot = {"color": INK, "markerfacecolor": PAPER, "markersize": 5.5}
                axes.plot([middle], [under], "D", **dot, **once("Survey median"))
        names = [shorten(phrase, 19) for phrase in answers]
        axes.set_yticks(range(0, -len(names), -1), names, parse_math=False)
        axes.set_xticks(range(0, 101, 10), [f"{tick}%" for tick in range(0, 101, 10)])
        axes.set(xlim=(-1, 101), ylim=(0.5 - len(names), 0.9))
        axes.grid(axis="x", color=FAINT)

    return chart.draw(paint, " ".join(said), "The chance that people meant")
