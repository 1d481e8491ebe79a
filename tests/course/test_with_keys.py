"""Each lesson runs from top to bottom with its keys filled in. No kernel, so that it is quick."""

import ast
import re

import nbformat
import pytest

from banana.course import LESSONS, notebooks_folder
from banana.exercises import catalogue
from banana.exercises.question import Question
from tools.sync.notebooks import asked_in


def run(source, names):
    """What the cell shows."""
    program = ast.parse(source.removeprefix("%%time")).body
    last = program.pop() if program and isinstance(program[-1], ast.Expr) else ast.Constant(None)
    exec(ast.unparse(program), names)
    return eval(ast.unparse(last), names)


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: f"l{lesson.number}")
def test_every_check_passes_and_the_summary_agrees(lesson, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    for cell in nbformat.read(notebooks_folder() / lesson.file_name, 4).cells:
        if id := asked_in(cell):
            question = Question(catalogue.find(id))
            if question.name:
                run(question.key, names)
            reply = run(cell.source.replace('""', repr(question.key)), names)
            assert reply.status == ("written" if question.exercise.kind == "written" else "right")
        elif cell.source.startswith("practice("):
            assert run(cell.source, names).title == "Practice"
        elif cell.cell_type == "code":
            shown = run(cell.source, names)
    assert re.match(r"([1-9]\d*) of \1 done", repr(shown))
