"""The Follow form's uploads and choices. Refreshing a folder is in tests/browser/test_hub.py."""

from datetime import UTC, datetime
from pathlib import Path

import pytest
from controls import walk
from hand_ins import zipped
from lesson_copies import LessonCopy

from banana.classroom.forms.follow import FollowForm


def upload(picker, files):
    about = {"type": "", "size": 0, "last_modified": datetime(2025, 3, 4, tzinfo=UTC)}
    picker.upload.value = [about | {"name": n, "content": memoryview(d)} for n, d in files.items()]


def done(form):
    return {s.pile.name: len(s.shown(True)) for s in form.job.standing.students}


def lesson(name=""):
    return LessonCopy("01", name).answer("banana-band").bytes()


@pytest.fixture
def marked(typed, monkeypatch):
    monkeypatch.chdir(typed.folder)
    typed.out = Path("marked", f"dice-{typed.paper.assignment.code}")
    typed.hand_in(typed.copy("Ana Diaz").solved())
    typed.mark("--roster", typed.write("class.csv", "Name\nAna Diaz\nBen Ode\n"))
    return typed


def test_a_marked_class_brings_its_list_and_the_teacher_says_whose_a_file_is(marked):
    form = FollowForm()
    form.press.click()
    assert "Upload some notebooks" in form.problem.value
    form.marked.index = 1
    upload(form.uploaded, {"01.ipynb": lesson("ana"), "01 (1).ipynb": lesson()})
    form.press.click()
    assert done(form) == {"Ana Diaz": 3, "Ben Ode": 0, "(no name) files/01 (1).ipynb": 1}
    (asks,) = (w for w in walk(form.whose) if getattr(w, "description", "") == "Whose is this?")
    asks.value = "Ben Ode"
    form.press.click()
    assert done(form) == {"Ana Diaz": 3, "Ben Ode": 1}
    form.hides.value = True
    assert "Diaz" not in form.shown.value and "progress.csv" not in form.shown.value
    assert (form.whose.children, form.inputs.layout.display) == ((), "none")

    form.hides.value = False
    upload(form.uploaded, {"01.ipynb": lesson("ana"), "01 (1).ipynb": lesson() + b"\n"})
    form.press.click()
    assert done(form)["Ben Ode"] == 0  # another upload of that name may be anyone's


def test_an_everything_zip_stands_for_its_marked_folder(marked):
    files = {p.relative_to(marked.out).as_posix(): p.read_bytes() for p in marked.out.rglob("*.*")}
    form = FollowForm()
    upload(form.uploaded, {"dice-marked.zip": zipped(files), "a.ipynb": lesson("Ben Ode")})
    form.press.click()
    assert done(form) == {"Ana Diaz": 2, "Ben Ode": 1} and form.job.notes == []
    form.games.value = True
    assert "No saved notebook holds a game" in form.shown.value


def test_a_folder_beside_the_lessons_is_found_by_its_name(tmp_path, monkeypatch):
    LessonCopy("01", "Ana").answer("banana-band").save(tmp_path / "8B")
    (tmp_path / "teachers").mkdir()
    monkeypatch.chdir(tmp_path / "teachers")
    form = FollowForm()
    form.place.value = "8B"
    form.press.click()
    assert done(form) == {"Ana": 1}
