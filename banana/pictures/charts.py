"""Charts in matplotlib, without pyplot or global settings."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from html import escape
from io import BytesIO
from itertools import pairwise
from typing import Any, NamedTuple

from banana.pictures.palette import FAINT, INK, LOOKS, PAPER
from banana.pictures.picture import Picture, image, notice, stack, words

# The palette in an order that shows up as thin lines on paper, each with its own dashes.
LINE_COLOURS = tuple(LOOKS[place].fill for place in (1, 2, 4, 5, 6, 7, 3))
_DASHES = ("-", "--", "-.", ":")
_WIDTH, _DPI = 640, 100


class Line(NamedTuple):
    """Lines with one name share a look and one entry in the legend; "" has no entry."""

    name: str
    xs: Any
    ys: Any
    dots: bool = False


class Chart:
    """A figure to draw on again and again. An explorer keeps one: making a figure is slow."""

    def __init__(self, height: int = 330, left: int = 72) -> None:
        self._height, self._left = height, left
        self._axes: Any = None
        self._surround: object = None
        self._pixels: object = None

    def draw(self, paint: Callable[[Any], None], text: str, x: str = "", y: str = "") -> Picture:
        """Wipe the figure and call `paint(axes)`. Without matplotlib, show `text` instead."""
        try:
            axes = self._wiped()
        except ImportError:
            why = "The chart needs matplotlib, which could not be loaded. Here it is in words."
            return stack(notice(why), words(text))
        paint(axes)
        self._restore_surround(x, y)
        axes.figure.draw_artist(axes)
        return Picture(image(self._png(), "png", escape(text), _WIDTH), text)

    def _restore_surround(self, x: str, y: str) -> None:
        """Text is slow to draw, so keep the pixels of the titles and legend until they change."""
        axes, figure = self._axes, self._axes.figure
        handles, names = axes.get_legend_handles_labels()
        looks = [
            (line.get_color(), line.get_linestyle(), line.get_linewidth(), line.get_marker())
            for line in handles
            if line in axes.lines
        ]
        if (x, y, names, looks) == self._surround:
            figure.canvas.restore_region(self._pixels)
            return
        title = {"parse_math": False, "color": INK, "fontsize": 11, "ha": "center"}
        parts = [
            figure.text(0.5, 26 / self._height, x, va="top", **title),
            figure.text(
                22 / _WIDTH, 0.5, y, va="bottom", rotation=90, rotation_mode="anchor", **title
            ),
        ]
        if handles:
            key = figure.legend(
                handles,
                names,
                loc="lower left",
                bbox_to_anchor=(0, 1),
                bbox_transform=axes.transAxes,
                ncols=4,
                frameon=False,
                borderaxespad=0.1,
                columnspacing=1.2,
                labelcolor=INK,
            )
            for name in key.get_texts():
                name.set_parse_math(False)
            parts.append(key)
        for part in (figure.patch, *parts):
            figure.draw_artist(part)
        for part in parts:
            part.remove()
        self._surround = (x, y, names, looks)
        self._pixels = figure.canvas.copy_from_bbox(figure.bbox)

    def _png(self) -> bytes:
        from matplotlib.image import imsave

        png, pixels = BytesIO(), self._axes.figure.canvas.buffer_rgba()
        imsave(png, pixels, format="png", pil_kwargs={"compress_level": 1})
        return png.getvalue()

    def _wiped(self) -> Any:
        from matplotlib.backends.backend_agg import FigureCanvasAgg
        from matplotlib.figure import Figure

        if self._axes is None:
            figure = Figure((_WIDTH / _DPI, self._height / _DPI), _DPI, facecolor=PAPER)
            FigureCanvasAgg(figure)
            left, bottom = self._left / _WIDTH, 52 / self._height
            box = (left, bottom, 0.955 - left, 1 - bottom - 36 / self._height)
            self._axes = figure.add_axes(box, facecolor=PAPER, axisbelow=True)
            self._axes.spines[["top", "right"]].set_visible(False)
            self._axes.tick_params(colors=INK)
            self._axes.grid(axis="y", color=FAINT)
            # Fixed places spare matplotlib from measuring every tick label a second time.
            self._axes.xaxis.set_label_coords(0, 0)
            self._axes.yaxis.set_label_coords(0, 0)
            self._axes.set_title("", y=1)
        axes = self._axes
        # Axes.clear() would also rebuild the ticks, which takes longer than the drawing.
        for artist in (*axes.lines, *axes.patches, *axes.collections, *axes.texts):
            artist.remove()
        axes.containers.clear()
        axes.relim()
        axes.set_autoscale_on(True)
        return axes


def lines(
    series: Sequence[Line],
    text: str,
    x: str,
    y: str,
    *,
    level: tuple[str, float] | None = None,
    percent: bool = False,
    log: bool = False,
    y_range: tuple[float, float] | None = None,
    chart: Chart | None = None,
) -> Picture:
    """A long run, a purse, or any other lines. `level` is a named height to compare them with."""

    def paint(axes: Any) -> None:
        from matplotlib.ticker import FuncFormatter, MaxNLocator, NullLocator

        if (axes.get_xscale() == "log") != log:
            axes.set_xscale("log" if log else "linear")
        names = [line.name for line in series]
        kinds = list(dict.fromkeys(names))
        for place, (name, xs, ys, dots) in enumerate(series):
            kind, alone = kinds.index(name), names.count(name) == 1
            axes.plot(
                *_thinned(xs, ys, log),
                color=LINE_COLOURS[kind % len(LINE_COLOURS)],
                linestyle=_DASHES[kind % len(_DASHES)],
                linewidth=2 if alone else 1.2,
                alpha=1 if alone else 0.65,
                marker="o" if dots or len(xs) == 1 else "",
                markersize=4,
                label=" " + name if name and names.index(name) == place else None,
            )
        if level:
            axes.axhline(level[1], color=INK, linewidth=1.2, dashes=(5, 3), label=level[0])
        if y_range:
            axes.set_ylim(*y_range)
        if not log:
            axes.xaxis.set_major_locator(MaxNLocator(6, integer=True, steps=[1, 2, 5, 10]))
        axes.xaxis.set_minor_locator(NullLocator())
        axes.xaxis.set_major_formatter(FuncFormatter(_plain))
        _mark_heights(axes, percent)

    return (chart or Chart()).draw(paint, text, x, y)


def distribution(
    chances: Mapping[Any, float | Fraction],
    text: str,
    x: str,
    y: str = "Chance",
    *,
    picked: tuple[str, Callable[[Any], bool]] | None = None,
    level: tuple[str, float] | None = None,
    percent: bool = True,
    chart: Chart | None = None,
) -> Picture:
    """Bars over numbers or names. `picked` names and hatches some; `level` marks a place on x."""

    def paint(axes: Any) -> None:
        from matplotlib.collections import PolyCollection
        from matplotlib.ticker import FuncFormatter, MaxNLocator

        named = any(isinstance(value, str | tuple) for value in chances)
        places = [float(at if named else value) for at, value in enumerate(chances)]
        ordered = sorted(places)
        span = ordered[-1] - ordered[0]
        nearest = min((b - a for a, b in pairwise(ordered)), default=1)
        half = max(nearest * (0.4 if len(places) < 80 else 0.5), span / 400)
        bars: dict[bool, list[Any]] = {False: [], True: []}
        for at, (value, chance) in zip(places, chances.items(), strict=True):
            left, right, top = at - half, at + half, float(chance)
            bars[bool(picked and picked[1](value))].append(
                [(left, 0), (left, top), (right, top), (right, 0)]
            )
        axes.add_collection(PolyCollection(bars[False], facecolors=LOOKS[1].fill, linewidths=0))
        if picked:
            style: dict[str, Any] = {"facecolors": LOOKS[0].fill, "edgecolors": INK, "hatch": "//"}
            axes.add_collection(
                PolyCollection(bars[True], linewidths=0.6, label=picked[0], **style)
            )
        if level:
            axes.axvline(level[1], color=LOOKS[2].fill, linewidth=2, dashes=(4, 2), label=level[0])
        axes.autoscale_view()
        axes.set_ylim(0, float(max(chances.values())) * 1.06 or 1)
        if named:
            axes.set_xticks(places, map(str, chances), parse_math=False)
        else:
            if len(places) <= 13 and nearest >= span / 14:
                axes.set_xticks(places)
            else:
                axes.xaxis.set_major_locator(MaxNLocator(8, integer=span > 8, steps=[1, 2, 5, 10]))
            axes.xaxis.set_major_formatter(FuncFormatter(_plain))
        _mark_heights(axes, percent)

    return (chart or Chart()).draw(paint, text, x, y)


def _mark_heights(axes: Any, percent: bool) -> None:
    from matplotlib.ticker import FuncFormatter, MaxNLocator

    axes.yaxis.set_major_locator(MaxNLocator(6, steps=[1, 2, 5, 10]))
    axes.yaxis.set_major_formatter(FuncFormatter(_percent if percent else _plain))


def _plain(value: float, _place: object = None) -> str:
    if abs(value) >= 1e6:
        return f"{_plain(value / 1e6)}M"
    return f"{round(value, 4) + 0:,g}".replace("-", "−")


def _percent(value: float, _place: object = None) -> str:
    return f"{_plain(value * 100)}%"


def _thinned(xs: Any, ys: Any, log: bool) -> tuple[Any, Any]:
    """At most a few points to a pixel, always with the first and the last."""
    import numpy as np

    xs, ys = np.asarray(xs, dtype=float), np.asarray(ys, dtype=float)
    if len(xs) <= 2 * _WIDTH:
        return xs, ys
    spread = np.geomspace(1, len(xs), 2 * _WIDTH) if log else np.linspace(1, len(xs), 2 * _WIDTH)
    keep = np.unique(spread.round().astype(np.int64)) - 1
    return xs[keep], ys[keep]
