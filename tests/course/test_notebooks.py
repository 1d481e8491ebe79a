"""What must hold for every notebook under notebooks/."""

import subprocess
import sys

import nbformat
import pytest
from notebook_runner import COURSE, NOTEBOOKS, run_and_work, run_lesson

from banana.course import LESSONS


def notebook_of(*cells):
    return nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(cell) for cell in cells])


def test_the_search_finds_every_lesson_and_no_stray_one():
    numbered = [name for name in NOTEBOOKS if name[0].isdigit()]
    assert numbered == sorted(lesson.file_name for lesson in LESSONS)


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_ships_clean(name):
    notebook = nbformat.read(COURSE / name, as_version=4)
    nbformat.validate(notebook)
    assert notebook.metadata.kernelspec.name == "python3"
    assert "widgets" not in notebook.metadata
    for cell in notebook.cells:
        assert not cell.get("outputs") and cell.get("execution_count") is None, cell.source


@pytest.mark.kernel
@pytest.mark.parametrize("name", NOTEBOOKS)
def test_runs_and_survives_every_control(name, tmp_path):
    problems = run_lesson(name, tmp_path)
    assert not problems, "\n".join(problems)


@pytest.mark.kernel
def test_each_kind_of_failure_is_caught(tmp_path):
    broken = {
        "cell": "fail('cell')",
        "low": "w.IntSlider(5).observe(lambda c: c.new == 0 and fail('low'), 'value')",
        "high": "w.IntSlider(5).observe(lambda c: c.new == 100 and fail('high'), 'value')",
        "option": "w.Dropdown(options='abc').observe(lambda c: c.new == 'b' and fail('option'))",
        "button": "w.Button().on_click(lambda _: fail('button'))",
        "interact": "w.interact(lambda x=5: x == 15 and fail('interact'))",
        "output": "with w.Output():\n    fail('output')",
        "rebound": "word = ''\nw.Checkbox().observe(lambda _: word and fail(word), 'value')",
    }
    start = "import ipywidgets as w\ndef fail(why): raise RuntimeError(why)"
    notebook = notebook_of(start, *broken.values(), "word = 'rebound'")
    report = "\n".join(run_and_work(notebook, tmp_path))
    assert [kind for kind in broken if f"RuntimeError: {kind}" not in report] == []


@pytest.mark.kernel
def test_a_sound_notebook_passes(tmp_path):
    notebook = notebook_of("import ipywidgets as w\nw.interact(lambda x=5, on=True: x)")
    assert run_and_work(notebook, tmp_path) == []


@pytest.mark.kernel
def test_nbval_fails_a_cell_that_raises(tmp_path):
    nbformat.write(notebook_of("1 / 0"), tmp_path / "raises.ipynb")
    command = [sys.executable, "-m", "pytest", "--nbval", "--nbval-current-env", "raises.ipynb"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True)
    assert done.returncode == 1
    assert b"ZeroDivisionError" in done.stdout
