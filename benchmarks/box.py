"""Enter to reply in lesson 01's answer boxes, beside a bare cell that prints a line."""

import sys
from pathlib import Path
from statistics import median

from _frames import watch
from _report import at_most

sys.path.append(str(Path(__file__).parents[1] / "tests" / "support"))
import boxes
from jupyter_driver import PANEL, Notebook, running_lab

ROUNDS = int(sys.argv[1]) if sys.argv[1:] else 30

WATCH = watch(
    """const reply = () => output.querySelector('.jp-RenderedText pre, .banana-verdict > *');
    const before = reply();
    const isNew = () => reply()?.textContent && reply() !== before;""",
    "Enter",
)


def timed(notebook: Notebook, place: int, keys: str, turn: int) -> float:
    notebook.output(place).evaluate(WATCH)
    notebook.page.wait_for_timeout(150 + turn % 8 * 2.1)  # presses land all across a frame
    notebook.page.keyboard.press(keys)
    seconds = notebook.page.evaluate("painted")
    boxes.settled(notebook)
    return seconds


if __name__ == "__main__":
    with running_lab() as lab:
        notebook = lab.open("01-the-last-banana.ipynb")
        box = notebook.index('"banana-chance"')
        bare = box + 1
        notebook.page.evaluate(
            f"([at, source]) => {PANEL}.model.sharedModel"
            ".insertCell(at, {cell_type: 'code', source}) && null",
            [bare, 'print("Right. Read as 4/9.")'],
        )
        notebook.run_all()
        ours, theirs = [], []
        for turn in range(ROUNDS):
            boxes.field(notebook, box).fill(["2/3", "4/9"][turn % 2])
            ours.append(timed(notebook, box, "Enter", turn))
            notebook.cell(bare).locator(".cm-content").click()
            theirs.append(timed(notebook, bare, "Control+Enter", turn))
        at_most("Enter to reply", median(ours), "a cell that prints a line", median(theirs), 1.25)
