"""Opening lesson 01 to a live box, beside a bare notebook's first output, and its saved size."""

import shutil
import sys
from pathlib import Path
from statistics import median

from _report import at_most, row

from banana.course import notebooks_folder
from banana.exercises import catalogue
from banana.exercises.question import Question

sys.path.append(str(Path(__file__).parents[1] / "tests" / "support"))
from journeys import FIRST_LESSON
from jupyter_driver import PANEL, Lab, new_page, running_lab

ROUNDS = int(sys.argv[1]) if sys.argv[1:] else 3

LIVE_BOX = "document.querySelector('.banana-box input')?.checkVisibility()"
# The cell is run the moment that it can be, as no person could.
FIRST_OUTPUT = f"""(window.jupyterapp && {PANEL}?.context?.isReady && {PANEL}.sessionContext.isReady
    && (window.ran ??= jupyterapp.commands.execute('notebook:run-all-cells')))
    && document.querySelector('.jp-OutputArea-output pre')"""


def seconds_until(lab: Lab, name: str, is_there: str, turn: int) -> float:
    """In a browser with nothing cached, and a new kernel."""
    page = new_page(lab.browser)
    page.goto(f"{lab.url}lab/workspaces/{name[:2]}{turn}/tree/{name}?token={lab.token}")
    when = page.wait_for_function(f"({is_there}) && performance.now()", polling=20).json_value()
    page.context.close()
    lab.close_notebooks()
    return when / 1000


def finished_size(lab: Lab) -> int:
    notebook = lab.arrive(FIRST_LESSON)
    for exercise in (each for each in catalogue.of_lesson("01") if not each.bank):
        key = Question(exercise).key or "The larger die is high in more ways than it is low."
        notebook.set_text(f'check("{exercise.id}"', f'check("{exercise.id}", {key!r})')
    notebook.show_all().save()
    return (lab.folder / FIRST_LESSON).stat().st_size


if __name__ == "__main__":
    with running_lab(settings={}) as lab:
        ours, theirs = [], []
        for turn in range(ROUNDS):
            bare = lab.write("bare.ipynb", "print('Hello')")
            theirs.append(seconds_until(lab, bare, FIRST_OUTPUT, turn))
            shutil.copy(notebooks_folder() / FIRST_LESSON, lab.folder)
            ours.append(seconds_until(lab, FIRST_LESSON, LIVE_BOX, turn))
        at_most("opening to a live box", median(ours), "a bare notebook", median(theirs), 1.3)
        size = finished_size(lab)
        row(
            "lesson 01, finished and saved", f"{size / 1000:.0f} kB", "under 150 kB", size < 150_000
        )
