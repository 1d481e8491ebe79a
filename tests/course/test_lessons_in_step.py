"""Every notebook passes with its keys filled in."""

import re

import nbformat
import pytest
from nbclient import NotebookClient

from banana.course import notebooks_folder
from banana.exercises import catalogue
from banana.exercises.question import Question

NOTEBOOKS = sorted(notebooks_folder().glob("[0-9][0-9]-*.ipynb"))
every_lesson = pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: f"l{path.stem}")


def checks(cells):
    """(place, id) for each call of check."""
    return [
        (place, id)
        for place, cell in enumerate(cells)
        if cell.cell_type == "code"
        for id in re.findall(r'^check\(\s*"([^"]+)"', cell.source, re.M)
    ]


@pytest.mark.kernel
@every_lesson
def test_with_its_keys_filled_in_every_check_passes(path, tmp_path):
    notebook = nbformat.read(path, as_version=4)
    cells, asked = notebook.cells, checks(notebook.cells)
    for place, id in asked:
        question = Question(catalogue.find(id))
        answer = f"{question.key}\n" if question.name else ""
        answer += f"check({id!r}, {question.name or repr(question.key)})"
        cells[place].source = re.sub(
            r"^check\(.*", lambda _, new=answer: new, cells[place].source, flags=re.M
        )
    NotebookClient(notebook, timeout=180, resources={"metadata": {"path": tmp_path}}).execute()

    def replies(cell):
        texts = [output.get("data", {}).get("text/plain", "") for output in cell.outputs]
        return [text for text in texts if re.match(r"Right\.|Written\.|Not |Please |\d+ of", text)]

    for place, id in asked:
        [reply] = replies(cells[place])
        assert reply.startswith("Written." if catalogue.find(id).kind == "written" else "Right.")
    [summary] = replies([cell for cell in cells if cell.cell_type == "code"][-1])
    assert summary.startswith(f"{len(asked)} of {len(asked)} done")
