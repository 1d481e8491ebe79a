"""The forms' guards. The whole path is in tests/browser/test_teacher.py."""

from datetime import UTC, datetime
from html import unescape

import pytest
from controls import walk

from banana.classroom.forms import guide
from banana.classroom.forms.assign import AssignForm
from banana.classroom.forms.mark import MarkForm
from banana.course import notebooks_folder


def upload(picker, *paths):
    about = {"type": "", "size": 0, "last_modified": datetime(2025, 3, 4, tzinfo=UTC)}
    files = [about | {"name": p.name, "content": memoryview(p.read_bytes())} for p in paths]
    picker.upload.value = files


def controls(box, label):
    return [widget for widget in walk(box) if getattr(widget, "description", "") == label]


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


def test_an_answer_left_to_the_teacher_comes_with_the_reason_and_a_question(form, typed):
    nameless = typed.copy("Cy Dee").solved().replace('"Cy Dee"', '""')
    upload(form.hand_ins, typed.hand_in(nameless, "deecy_13_500_homework.ipynb"))
    upload(form.roster, typed.write("class.csv", 'Student,ID,Section\n"Dee, Cy",13,8B'))
    press(form, "Mark the class")
    card = form.after.children[2].children[3].children[0].children[0].value
    for shown in (card, typed.read("report.html")):
        assert "No name was typed" in shown and "The question dealt to Cy Dee" in shown
        assert nameless.question("banana-chance").text in shown


def test_homework_is_not_made_without_exercises_that_could_not_be_read(typed):
    form = AssignForm()
    form.groups[1].whole.value = True
    upload(form.own, typed.write("own.py", "Exercise(“a”)"))
    press(form, "Make the homework")
    assert "could not be read" in form.result.value and "download=" not in form.result.value
    upload(form.own, notebooks_folder() / "teachers" / "my_exercises.py")
    press(form, "Make the homework")
    assert "Keep the file of your own exercises" in form.result.value
    assert len(form.own_group[0].chosen) == 4


def test_questions_are_numbered_as_in_the_lesson():
    group = AssignForm().groups[1]
    group.more.click()
    assert controls(group.box, "5. banana-chance (1 mark)")


def test_every_page_of_the_guide_can_be_read_in_the_notebook():
    chosen, shown = guide.guide().children[1:3]
    for title in guide.PAGES:
        chosen.value = title
        html = unescape(shown.value)
        assert "<iframe" in html and "&lt;!--" not in html and "All guides" not in html
        assert html.count("<a ") == 1  # the download; other links would lead nowhere
        assert not title[0].isdigit() or ("Aim." in html and "Key to lesson" in html)


def test_a_copy_without_the_guide_says_where_it_is(tmp_path, monkeypatch):
    monkeypatch.setattr(guide, "docs_folder", lambda: tmp_path)
    chosen, shown = guide.guide().children[1:3]
    chosen.index = 1
    assert "lacks the guide" in shown.value
