"""The forms' guards. The whole path is in tests/browser/test_teacher.py."""

import re
import shutil
from datetime import UTC, datetime
from html import unescape

import pytest
from controls import walk
from hand_ins import Class, zipped

from banana.classroom.assign.choosing import choose, is_core, on_route
from banana.classroom.forms import guide
from banana.classroom.forms.assign import AssignForm
from banana.classroom.forms.follow import FollowForm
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


def mark(form, marked_before=0, name=""):
    form.classes.list.index, form.classes.name.value = marked_before, name
    press(form, "Mark the class")


def scores(form):
    return {row.student: row.score for row in form.outcome.results.register.rows}


def everything(form, typed):
    return typed.write("everything.zip", zipped(form.outcome.results.files))


@pytest.fixture
def form(typed, monkeypatch):
    monkeypatch.chdir(typed.folder)
    form = MarkForm()
    upload(form.homework, typed.homework)
    upload(form.hand_ins, *(typed.hand_in(typed.copy(name).solved()) for name in ("Ana", "Ben")))
    press(form, "Mark the class")
    typed.out = form.outcome.job.place
    return form


def test_a_mark_is_saved_as_it_is_typed_and_any_mark_can_be_overridden(form, typed):
    controls(form.box, "Mark out of 2")[1].value = "2"
    controls(form.box, "Question")[0].value = 0
    controls(form.box, "Show answers already marked, to override them")[0].value = True
    controls(form.box, "Mark out of 1")[0].value = "0"
    assert [row["score"] for row in typed.rows()] == ["1", "4"]


def test_marks_from_a_lost_session_come_back_by_upload(form, typed):
    controls(form.box, "Mark out of 2")[0].value = "2"
    kept = typed.write("kept.csv", (typed.out / "marks.csv").read_bytes())
    (typed.out / "marks.csv").unlink()
    upload(form.earlier, kept)
    form.place.value = "in"
    press(form, "Mark the class")
    assert [row["score"] for row in typed.rows()] == ["4", "2"]
    assert not form.earlier.files


def test_after_a_restart_the_class_and_a_late_file_are_all_that_is_needed(form, typed):
    controls(form.box, "Mark out of 2")[0].value = "2"
    again = MarkForm()
    upload(again.hand_ins, typed.hand_in(typed.copy("Cy").solved()))
    mark(again, 1)
    assert scores(again) == {"Ana": 4, "Ben": 2, "Cy": 2}
    assert "Your answer" in typed.read("feedback/Ben.html")


def test_the_zip_of_everything_brings_a_class_back_to_a_new_binder(form, typed):
    controls(form.box, "Mark out of 2")[0].value = "2"
    upload(form.roster, typed.write("class.csv", "Name\nAna\nBen\nCy\n"))
    press(form, "Mark the class")
    kept = everything(form, typed)
    shutil.rmtree("marked")
    again = MarkForm()
    upload(again.earlier, kept)
    upload(again.hand_ins, typed.hand_in(typed.copy("Cy").solved()))
    mark(again)
    assert typed.read("class-marked.csv") == "Name,Homework\nAna,4\nBen,2\nCy,2\n"
    assert "Your answer" in typed.read("feedback/Ben.html")


def test_classes_are_never_mixed_and_a_name_finds_its_class_however_spaced(form, typed):
    upload(form.hand_ins, typed.hand_in(typed.copy("Cy").solved()))
    mark(form)
    assert "Which class is this?" in form.problem.value and len(typed.rows()) == 2
    mark(form, name="8B")
    controls(form.box, "Mark out of 2")[0].value = "2"
    upload(form.hand_ins, typed.hand_in(typed.copy("Di").solved()))
    mark(form, name="8 b")
    assert scores(form) == {"Cy": 4, "Di": 2}
    assert "Class 8B: Homework" in form.outcome.box.children[0].value
    assert [label for label, _ in form.classes.list.options[1:]] == [
        "8B: Homework",
        "No name: Homework",
    ]


def test_a_class_is_not_given_another_homework(form, typed, tmp_path):
    upload(form.homework, Class(tmp_path / "other", "banana-ways").homework)
    mark(form, 1)
    assert "is not the homework of" in form.problem.value


def test_a_folder_from_before_there_was_a_memory_is_offered_and_added_to(form, typed):
    (typed.out / "class.json").unlink()
    again = MarkForm()
    upload(again.homework, typed.homework)
    upload(again.hand_ins, typed.hand_in(typed.copy("Cy").solved()))
    mark(again, 1)
    assert scores(again) == {"Ana": 2, "Ben": 2, "Cy": 2}


def test_older_marks_replace_nothing_until_the_teacher_says(form, typed):
    controls(form.box, "Mark out of 2")[0].value = "1"
    older = typed.write("older.csv", (typed.out / "marks.csv").read_bytes())
    for box in controls(form.box, "Mark out of 2"):
        box.value = "2"
    upload(form.earlier, older)
    mark(form, 1)
    assert scores(form) == {"Ana": 4, "Ben": 4}
    assert 'Ana, banana-explain: "2" is saved here' in unescape(typed.read("report.html"))
    press(form, "Use the uploaded marks instead")
    assert scores(form) == {"Ana": 3, "Ben": 4} and not form.outcome.results.warnings


def test_an_owner_and_a_column_are_chosen_from_lists_and_remembered(form, typed):
    roster = "Student,ID,Section,Quiz (1),Exam (2)\nPoints Possible,,,4,4\n"
    roster += "Ana,11,8B,{},\nBen,12,8B,{},\nCy,13,8B,{},\nDi,14,8B,{},\n"
    upload(form.roster, typed.write("grades.csv", roster.format(*[""] * 4)))
    upload(form.hand_ins, typed.hand_in(typed.copy("Ana").answer("banana-ways"), "Cy.ipynb"))
    mark(form, 1)
    assert "Filled-in gradebook" not in form.outcome.links.value
    controls(form.box, "Gradebook column")[0].value = "Quiz (1)"
    controls(form.box, "Whose is this?")[0].value = "Cy"
    controls(form.box, "Student")[0].label = "Cy"
    controls(form.box, "Also give it to")[0].value = "Di"
    mark(MarkForm(), 1)
    assert typed.read("grades-marked.csv") == roster.format(2, 2, 1, 1)
    assert not controls(form.box, "Whose is this?")


def test_what_is_waiting_clears_as_it_is_judged(form, typed):
    upload(form.hand_ins, typed.hand_in(typed.copy("Cy").answer("banana-ways", "lots-ish")))
    mark(form, 1)
    assert "For you to judge" in form.outcome.summary.value
    controls(form.box, "Mark out of 1")[0].value = "0"
    assert "For you to judge" not in form.outcome.summary.value
    assert controls(form.box, "Question")[0].label == "2. banana-ways"


def test_changes_made_in_excel_meanwhile_are_not_overwritten(form, typed):
    typed.write(typed.out / "marks.csv", typed.read("marks.csv").replace("Ben,2,", "Ben,3,"))
    controls(form.box, "Mark out of 2")[0].value = "2"
    assert "changed somewhere else" in form.outcome.unsaved.value
    press(form, "Mark the class")
    assert typed.rows()[1]["score"] == "3" and not form.outcome.unsaved.value


def test_a_wrong_upload_is_explained(form, typed):
    upload(form.homework, typed.write("notes.txt", "hello"))
    press(form, "Mark the class")
    assert "notes.txt is not an assignment" in form.problem.value


def test_an_answer_left_to_the_teacher_comes_with_the_reason_and_a_question(form, typed):
    nameless = typed.copy("Cy Dee").solved().replace('"Cy Dee"', '""')
    upload(form.hand_ins, typed.hand_in(nameless, "deecy_13_500_homework.ipynb"))
    upload(form.roster, typed.write("class.csv", 'Student,ID,Section\n"Dee, Cy",13,8B'))
    mark(form, 1)
    card = form.outcome.desk.cards.children[0].children[0].value
    for shown in (card, typed.read("report.html")):
        assert "No name was typed" in shown and "The question dealt to Cy Dee" in shown
        assert nameless.question("banana-chance").text in shown


def test_homework_is_not_made_without_exercises_that_could_not_be_read(typed):
    form = AssignForm()
    form.groups[1].whole.value = True
    upload(form.own.file, typed.write("own.py", "Exercise(“a”)"))
    press(form, "Make the homework")
    assert "could not be read" in form.result.value and "download=" not in form.result.value
    upload(form.own.file, notebooks_folder() / "teachers" / "my_exercises.py")
    press(form, "Make the homework")
    assert "Keep the file of your own exercises" in form.result.value
    assert len(form.own_group[0].chosen) == 4


def test_questions_are_numbered_as_in_the_lesson():
    group = AssignForm().groups[1]
    group.more.click()
    lesson = (notebooks_folder() / "01-the-last-banana.ipynb").read_text(encoding="utf-8")
    number = re.findall(r"### Question (\d+)", lesson.partition('"banana-chance')[0])[-1]
    assert controls(group.box, f"{number}. banana-chance (1 mark)")


def test_the_maths_route_is_the_default_and_a_ticked_lesson_follows_the_route():
    form = AssignForm()
    functions, mixed = form.groups[2:4]
    mixed.whole.value = True
    assert functions.box.layout.display == "none" and mixed.chosen < set(mixed.exercises)
    form.route.value = "coding"
    functions.whole.value = True
    assert functions.box.layout.display is None and mixed.chosen == set(choose(["04"]))
    form.route.value = "maths"
    assert not functions.chosen and not any(each.starter for each in mixed.chosen)


def test_a_follow_up_needs_one_class_and_takes_the_zip(form, typed):
    controls(form.box, "Mark out of 2")[0].value = "1"
    press(form, "Update the downloads")
    setting = AssignForm()
    setting.what.value = "follow-up"
    press(setting, "Make the homework")
    assert "Choose a marked class" in setting.result.value
    upload(setting.earlier.file, typed.write("hand-ins.zip", zipped({"a.ipynb": "{}"})))
    press(setting, "Make the homework")
    assert "no marks in hand-ins.zip" in setting.result.value
    upload(setting.earlier.file, everything(form, typed))
    press(setting, "Make the homework")
    assert "banana-explain (1 of 1)" in setting.result.value
    assert 'download="follow-up-homework.ipynb"' in setting.result.value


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


def test_a_lessons_tick_stands_for_its_core_questions_and_others_can_be_added():
    form, core = AssignForm(), list(filter(is_core, choose(["06"])))
    (extra,) = choose(["tree-sector"])
    group = next(each for each in form.groups if extra in each.exercises)
    group.whole.value = True
    assert group.chosen == set(on_route(core, "maths"))
    group.more.click()
    group.ticks[extra].value = True
    form.route.value = "coding"
    assert group.whole.value and group.chosen == {*core, extra}
    group.whole.value = False
    assert not group.chosen


def test_a_homeworks_title_is_not_given_to_a_test():
    form = AssignForm()
    form.title.value = "Dice week"
    form.what.value = "end-test"
    assert form.title.value == "End test"
    form.what.index = 0
    assert form.title.value == "Dice week"


def test_the_other_forms_list_a_class_as_soon_as_it_is_marked(form, typed):
    setting, following = AssignForm(), FollowForm()
    setting.what.value = "follow-up"
    upload(form.hand_ins, typed.hand_in(typed.copy("Cy").solved()))
    mark(form, name="9C")
    assert "9C" in dict(following.marked.options)
    assert any(label.startswith("9C: ") for label, _ in setting.earlier.list.options)


def test_all_of_a_teachers_own_questions_are_ticked(tmp_path):
    own = tmp_path / "own.py"
    own.write_text(
        "from banana import Exercise\n"
        "Exercise('a', 'count', 'One?', answer=1)\n"
        "Exercise('b', 'count', 'Two?', answer=2, bank=True)\n"
    )
    form = AssignForm()
    upload(form.own.file, own)
    assert {each.id for each in form.own_group[0].chosen} == {"a", "b"}
