"""Run a notebook in a fresh kernel, work all its controls, and list whatever went wrong."""

import re
import shutil
from pathlib import Path

import nbformat
from nbclient import NotebookClient

ROOT = Path(__file__).parents[2]
COURSE = ROOT / "notebooks"
NOTEBOOKS = [
    file.relative_to(COURSE).as_posix()
    for file in sorted(COURSE.rglob("*.ipynb"))
    if ".ipynb_checkpoints" not in file.parts
]
CONTROL_WORKER = Path(__file__).with_name("control_worker.py").read_text(encoding="utf-8")
# In a module of its own, so that the notebook's names and ours cannot meet.
WATCH = f"""import sys as _sys, types as _types
_worker = _sys.modules["control_worker"] = _types.ModuleType("control_worker")
exec({CONTROL_WORKER!r}, vars(_worker))
_worker.watch()"""
WORK = "_worker.work_every_control()"


def _problems(outputs):
    for output in outputs:
        if output["output_type"] == "error":
            yield re.sub(r"\x1b\[[\d;]*m", "", "\n".join(output["traceback"]))
        elif output.get("name") == "stderr":
            yield output["text"]


def run_and_work(notebook, folder):
    """The errors and warnings of cells and callbacks, also those that a widget swallowed."""
    cells = [nbformat.v4.new_code_cell(WATCH), *notebook.cells, nbformat.v4.new_code_cell(WORK)]
    whole = nbformat.v4.new_notebook(metadata=notebook.metadata)
    whole.cells = cells
    client = NotebookClient(
        whole,
        kernel_name="python3",
        timeout=600,
        startup_timeout=180,
        allow_errors=True,
        resources={"metadata": {"path": str(folder)}},
    )
    # nbclient mimics Output widgets by writing to the kernel, and can then miss its reply.
    client.comm_open_handlers.clear()
    client.execute()
    return [
        f"{cell.source[:80]!r}: {problem}"
        for cell in cells
        for problem in _problems(cell.get("outputs", ()))
    ]


def run_lesson(name, scratch):
    copy = shutil.copytree(COURSE, scratch / "course") / name
    return run_and_work(nbformat.read(copy, as_version=4), copy.parent)
