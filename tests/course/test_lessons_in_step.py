"""Every notebook asks its lesson's exercises word for word, and passes with their keys."""

import ast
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


def squeezed(text):
    return " ".join(text.split())


def code_above(cells, place):
    """The places of the code cells between the question and its check, the check's included."""
    top = max(above for above in range(place) if cells[above].cell_type == "markdown")
    return range(top + 1, place + 1)


def test_every_lesson_with_exercises_has_a_notebook():
    assert {e.lesson for e in catalogue.course()} <= {path.name[:2] for path in NOTEBOOKS}


@every_lesson
def test_each_exercise_is_asked_once_in_order_and_word_for_word(path):
    cells, lesson = nbformat.read(path, as_version=4).cells, path.name[:2]
    assert [id for _, id in checks(cells)] == [e.id for e in catalogue.of_lesson(lesson)]
    for number, (place, id) in enumerate(checks(cells), 1):
        question, code = Question(catalogue.find(id)), code_above(cells, place)
        asked = cells[code[0] - 1].source
        assert squeezed(question.text) in squeezed(asked), id
        assert re.search(rf"^#+ Question {number}\b", asked, re.M), "summary() uses this number"
        given = question.name or '""'
        assert cells[place].source.endswith(f'check("{id}", {given})')
        program = ast.unparse(ast.parse("\n".join(cells[at].source for at in code)))
        assert ast.unparse(ast.parse(question.starter)) in program, id
    last_code = [cell.source for cell in cells if cell.cell_type == "code"][-1]
    assert last_code.endswith(f'summary("{lesson}")')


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
