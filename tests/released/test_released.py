"""What is on main is released. The files beside this one are what users have: never remake them."""

import json
import shutil

import nbformat
import pytest
import surface
from hand_ins import banana, rows_of
from notebook_runner import run_and_work
from surface import HERE, pinned

from banana.classroom.assign.choosing import choose
from banana.exercises import catalogue

OLD_CELLS = json.loads((HERE / "lessons" / "code-cells.json").read_text(encoding="utf-8"))


def still_fits(old, new):
    """Every call that fitted the old arguments means the same with the new."""
    if not old:
        return all("=" in each or "VAR_" in each for each in new or ())
    places = [[each for each in side if "POSITIONAL" in each] for side in (old, new or ())]
    added = [each for each in new or () if each not in old]
    return (
        set(old) <= set(new or ())
        and places[0] == places[1][: len(places[0])]
        and still_fits([], added)
    )


def test_a_changed_argument_is_noticed():
    old = ["a POSITIONAL_OR_KEYWORD", "b POSITIONAL_OR_KEYWORD=1"]
    assert still_fits(old, [*old, "c KEYWORD_ONLY=None"])
    for new in (None, old[:1], old[::-1], [*old, "c KEYWORD_ONLY"]):
        assert not still_fits(old, new)


def test_every_name_member_and_argument_is_still_there():
    now, then = surface.interface(), pinned(surface.interface)
    assert [name for name in then if name not in now or not still_fits(then[name], now[name])] == []


def test_only_documented_members_would_be_pinned():
    pinned_next = set(filter(surface.is_documented, surface.interface()))
    assert {"game.chances", "bet.expected_gain", "estimate.margin", "chance.out_of"} <= pinned_next
    assert not {"game.space", "device.listing", "run.rows", "run.expected_gain"} & pinned_next


def test_every_command_and_flag_is_still_there():
    assert pinned(surface.commands).items() <= surface.commands().items()


@pytest.mark.sweep
def test_every_exercise_keeps_its_answers_and_marks():
    now = surface.answers()
    for id, then in pinned(surface.answers).items():
        if catalogue.find(id).kind in ("function", "design"):  # test_verdicts.py has the others
            assert len(then["mistakes"].split()) <= len(now[id]["mistakes"].split()), id
        assert then | {"mistakes": ""} == now[id] | {"mistakes": ""}, id


def test_a_lessons_number_still_sets_all_that_it_did():
    then = json.loads((HERE / "lessons" / "set-by-number.json").read_text(encoding="utf-8"))
    for number, ids in then.items():
        assert set(ids.split()) <= {exercise.id for exercise in choose([number])}


def test_a_teachers_own_marks_still_count(tmp_path):
    stored = HERE / "class"
    shutil.copy(stored / "marks.csv", tmp_path)
    files = [stored / "homework.json", stored / "in", "--roster", stored / "class.csv"]
    for _ in range(2):
        assert banana("mark", *files, "--out", tmp_path) == 0
        rows = rows_of((tmp_path / "marks.csv").read_bytes())
        columns = ("student", "score", "banana-chance", "banana-explain", "comment", "effort")
        assert [tuple(row[name] for name in columns) for row in rows] == [
            ("Ana Diaz", "5.5", "1", "1.5", "Neat", "A"),
            ("Ben Ode", "3.5", "0.5", "0", "", ""),
            ("Łucja Nowak", "5", "1", "2", "", ""),
            ("Cy Park", "0", "", "", "Away", ""),
        ]


@pytest.mark.kernel
def test_a_learners_old_copy_still_runs_with_every_control(tmp_path):
    notebook = nbformat.read(HERE / "lessons" / "01-the-last-banana.json", as_version=4)
    assert run_and_work(notebook, tmp_path) == []


@pytest.mark.parametrize("name", [name for name, cells in OLD_CELLS.items() if cells])
def test_every_cell_of_every_old_notebook_still_runs(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    for cell in OLD_CELLS[name]:
        exec(cell.removeprefix("%%time"), names)
    assert "explore" in names or "teacher" in names


def test_what_the_boxes_wrote_still_runs_and_is_read(tmp_path):
    cells = json.loads((HERE / "lessons" / "worked-cells.json").read_text(encoding="utf-8"))
    exec("\n".join(cells), {})
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, cells)))
    nbformat.write(notebook, tmp_path / "work.ipynb")
    assert banana("progress", tmp_path / "work.ipynb", "--out", tmp_path / "out") == 0
    rows = rows_of((tmp_path / "out" / "progress.csv").read_bytes())
    assert {row["student"] for row in rows} == {"Ana Diaz"}
    tried = {row["question"]: row["status"] for row in rows if row["status"] != "blank"}
    right = ["banana-chance-again-04", "list-outcomes", "banana-shade", "tree-fill", "list-total"]
    assert tried == dict.fromkeys(right, "right") | {"list-coins": "wrong"}
    assert "Two coins" in (tmp_path / "out" / "progress.html").read_text(encoding="utf-8")
