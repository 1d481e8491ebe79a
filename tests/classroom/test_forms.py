"""The marking form's guards. The whole path is in tests/browser/test_teacher.py."""

from datetime import UTC, datetime

import pytest

from banana.classroom.forms.mark import MarkForm


def upload(picker, *paths):
    about = {"type": "", "size": 0, "last_modified": datetime(2025, 3, 4, tzinfo=UTC)}
    files = [about | {"name": p.name, "content": memoryview(p.read_bytes())} for p in paths]
    picker.upload.value = files


def controls(box, label):
    found = [box] if getattr(box, "description", "") == label else []
    return found + [c for child in getattr(box, "children", ()) for c in controls(child, label)]


def press(form, label):
    controls(form.box, label)[0].click()


@pytest.fixture
def form(typed, monkeypatch):
    monkeypatch.chdir(typed.folder)
    form = MarkForm()
    upload(form.homework, typed.homework)
    upload(form.hand_ins, *(typed.hand_in(typed.copy(name).solved()) for name in ("Ana", "Ben")))
    press(form, "Mark the class")
    typed.out = form.folder
    return form


def test_a_mark_is_saved_as_it_is_typed_and_any_mark_can_be_overridden(form, typed):
    controls(form.box, "Mark out of 2")[1].value = "2"
    controls(form.box, "Question")[0].value = 0
    controls(form.box, "Show answers already marked, to override them")[0].value = True
    controls(form.box, "Mark out of 1")[0].value = "0"
    assert [row["score"] for row in typed.rows()] == ["1", "4"]


def test_marks_from_a_lost_session_come_back_by_upload(form, typed):
    controls(form.box, "Mark out of 2")[0].value = "2"
    kept = typed.write("kept.csv", (form.folder / "marks.csv").read_bytes())
    (form.folder / "marks.csv").unlink()
    upload(form.earlier, kept)
    form.hand_ins.empty()
    form.place.value = "in"
    press(form, "Mark the class")
    assert [row["score"] for row in typed.rows()] == ["4", "2"]
    assert not form.earlier.files


def test_changes_made_in_excel_meanwhile_are_not_overwritten(form, typed):
    typed.write(form.folder / "marks.csv", typed.read("marks.csv").replace("Ben,2,", "Ben,3,"))
    controls(form.box, "Mark out of 2")[0].value = "2"
    assert "changed somewhere else" in form.unsaved.value
    press(form, "Mark the class")
    assert typed.rows()[1]["score"] == "3" and not form.unsaved.value


def test_a_wrong_upload_is_explained(form, typed):
    upload(form.homework, typed.write("notes.txt", "hello"))
    press(form, "Mark the class")
    assert "notes.txt is not an assignment" in form.problem.value
