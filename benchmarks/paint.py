"""Key press to paint in JupyterLab, beside a text-only widget and `interact` with a new figure.

Name explorers on the command line to measure only those.
"""

import sys
from pathlib import Path
from statistics import median

from _frames import watch
from _report import at_most, faster

from banana import explore

sys.path.append(str(Path(__file__).parents[1] / "tests" / "support"))
from journeys import FIRST_LESSON
from jupyter_driver import Lab, Notebook, running_lab

PRESSES = 8  # in each round; a round works every cell of the notebook in turn

TEXT_ONLY = """import ipywidgets as w
slider, text = w.IntSlider(50, 4, 100), w.HTML("n = 50")
slider.observe(lambda change: text.set_trait("value", f"n = {change.new}"), "value")
w.VBox([slider, text])"""

NEW_FIGURE = """import ipywidgets as w, matplotlib.pyplot as plt, numpy as np
@w.interact(n=w.IntSlider({n}, 4, 100))
def draw(n):
    {plot}
    plt.show()"""
# What the win grid shows: cells, their numbers while they fit, axes, a legend and the figures.
GRID = """larger = np.maximum.outer(np.arange(n), np.arange(n)) + 1
    plt.imshow(larger > 4, extent=(0.5, n + 0.5, n + 0.5, 0.5))
    for (row, column), roll in np.ndenumerate(larger if n <= 14 else []):
        plt.text(column + 1, row + 1, roll, ha="center", va="center")
    plt.xlabel("Player 2's die"); plt.ylabel("Player 1's die"); plt.title(f"16 of {n * n}")
    keys = [plt.Rectangle((0, 0), 1, 1, color=colour) for colour in ("purple", "yellow")]
    plt.legend(keys, ["Player 1", "Player 2"], loc="lower right")"""
CHART = """plt.figure(figsize=(6.4, 3.3)); games = np.arange(1, 1001)
    plt.plot(games, (np.random.rand(1000) < n / 100).cumsum() / games, label="Share")
    plt.xlabel("Games"); plt.ylabel("Share"); plt.legend()"""

WATCH = watch(
    """const shown = () => [...output.querySelectorAll('.widget-html-content, .jp-RenderedImage')];
    const state = () => shown().map(part => part.innerHTML).join('');
    const before = state();
    const isNew = () => shown().length && state() !== before;"""
)


def call(explorer: str) -> str:
    return f"from banana import explore, has_won\nexplore.{explorer}"


# Each stays valid, and gives another picture, with a 5 on the end.
CLASS_DATA = {
    call("class_games()"): "9 11\n12 8\n" * 7 + "7 1",
    call("class_rolls()"): "3 6 1 1 4 2 5 6 2 4 " * 12,
    call("class_survey()"): "Almost no chance, 2, 5, 1, 10\nLikely, 70, 65, 80, 7",
}


def press_times(notebook: Notebook, place: int, label: str = "") -> list[float]:
    """Work a cell's box for data to and fro, or failing that its first slider, list or button."""
    output = notebook.output(place)
    output.evaluate("output => output.scrollIntoView()")
    if output.locator(".widget-textarea textarea").count():
        control, keys = output.locator(".widget-textarea textarea"), ["5", "Backspace"]
        control.fill(CLASS_DATA[notebook.sources()[place]])
        notebook.wait_idle()
    elif output.locator(".noUi-handle").count():
        control = notebook.slider(label, output) if label else output.locator(".noUi-handle").first
        lowest = control.get_attribute("aria-valuenow") == control.get_attribute("aria-valuemin")
        keys = ["ArrowRight", "ArrowLeft"] if lowest else ["ArrowLeft", "ArrowRight"]
    elif output.locator("select").count():
        control = output.locator("select").first
        lowest = control.evaluate("list => list.selectedIndex === 0")
        keys = ["ArrowDown", "ArrowUp"] if lowest else ["ArrowUp", "ArrowDown"]
    else:
        control, keys = output.locator("button").first, ["Enter", "Enter"]
    control.focus()
    times = []
    for press in range(PRESSES):
        output.evaluate(WATCH)
        notebook.page.wait_for_timeout(60 + press * 2.1)  # presses land all across a frame
        notebook.page.keyboard.press(keys[press % 2])
        times.append(notebook.page.evaluate("painted"))
    return times


def medians(lab: Lab, cells: list[str], rounds: int) -> tuple[list[float], list[bool]]:
    """Each cell's median time, and whether it shows a chart."""
    notebook = lab.open(lab.write("paint.ipynb", *cells)).run_all()
    times: list[list[float]] = [[] for _ in cells]
    for _ in range(rounds):
        for place, so_far in enumerate(times):
            so_far += press_times(notebook, place)
    png = 'img[src^="data:image/png"]'
    charts = [notebook.output(place).locator(png).count() > 0 for place in range(len(cells))]
    lab.close_notebooks()
    return [median(so_far) for so_far in times], charts


def win_grid(lab: Lab) -> None:
    """In lesson 01, with all of it open. Each peer is alone in a notebook of its own."""
    lesson = lab.arrive(FIRST_LESSON).show_all()
    place = lesson.index("explore.win_grid(")
    text_only = lab.open(lab.write("text.ipynb", TEXT_ONLY)).run_all()
    new_figure = lab.open(lab.write("figure.ipynb", ""))
    for n, L in ((6, 4), (20, 14), (100, 70)):
        lesson.set_text(place, f"explore.win_grid({n}, {L})")
        lesson.wait_idle()
        new_figure.run(0, NEW_FIGURE.format(n=n, plot=GRID))
        ours, text = [], []
        for _ in range(6):
            ours += press_times(lesson, place, "sides")
            text += press_times(text_only, 0)
        at_most(f"win grid, n = {n}", median(ours), "a text-only widget", median(text), 1.25)
        faster(f"win grid, n = {n}", median(ours), "`interact`", median(press_times(new_figure, 0)))
    lab.close_notebooks()


def others(lab: Lab, names: list[str]) -> None:
    calls = [call("my_grid(has_won)" if name == "my_grid" else f"{name}()") for name in names]
    cells = [TEXT_ONLY, NEW_FIGURE.format(n=50, plot=CHART), *calls]
    (text, figure, *times), (_, _, *charts) = medians(lab, cells, 5)
    for name, ours, is_chart in zip(names, times, charts, strict=True):
        if is_chart:
            faster(f"`{name}` (chart)", ours, "`interact`", figure)
        else:
            at_most(f"`{name}`", ours, "a text-only widget", text, 2)


if __name__ == "__main__":
    chosen = sys.argv[1:] or explore.__all__
    rest = [name for name in chosen if name != "win_grid"]
    with running_lab() as lab:
        if "win_grid" in chosen:
            win_grid(lab)
        for first in range(0, len(rest), 5):
            others(lab, rest[first : first + 5])
