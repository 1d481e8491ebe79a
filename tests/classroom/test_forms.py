"""The teacher's page. Its whole path in a browser is in tests/browser/test_teacher.py."""

import re
import shutil
from html import unescape
from pathlib import Path

import pytest
from bs4 import BeautifulSoup
from class_page import Page, linked, upload
from controls import walk
from hand_ins import OWN, Class, csv_of, rows_of, zipped
from lesson_copies import LessonCopy

from banana import teacher
from banana.classroom.assign.choosing import choose, is_core, on_route
from banana.classroom.book.store import read_book
from banana.classroom.forms import guide
from banana.course import notebooks_folder
from banana.page.explorer import is_shown

RELEASED = Path(__file__).parents[1] / "released"


@pytest.fixture(autouse=True)
def beside_the_notebook(tmp_path, monkeypatch):
    (tmp_path / "teachers").mkdir()
    monkeypatch.chdir(tmp_path / "teachers")


@pytest.fixture
def page(typed):
    page = Page("8B")
    page.give("homework", {"homework.ipynb": typed.homework.read_bytes()}, add=False)
    page.give("hand_ins", {f"{n}.ipynb": typed.copy(n).solved() for n in ("Ana", "Ben")})
    return page


def overview(page):
    rows = BeautifulSoup(page.overview.value, "html.parser").select("tbody tr")
    return [[cell.text for n, cell in enumerate(row) if n != 1] for row in rows]


def test_a_mark_is_saved_as_it_is_typed_and_any_mark_can_be_overridden(page):
    page.controls("Mark out of 2")[1].value = "2"
    assert overview(page) == [["Homework", "2", "no class list", "1", "4 / 4"]]
    page.controls("Question")[0].value = 0
    page.controls("Show answers already marked, to override them")[0].value = True
    page.controls("Mark out of 1")[0].value = "0"
    assert Page().scores() == {"Ana": "1", "Ben": "4"}


def test_a_name_finds_its_class_however_it_is_typed_and_classes_are_never_mixed(page):
    page.new_class("9C")
    assert not overview(page)
    page.new_class("8 b")
    assert [name for name, _ in page.classes.list.options[:-1]] == ["8B", "9C"]
    assert page.scores() == {"Ana": "2", "Ben": "2"}
    assert page.classes.path.stat().st_mode & 0o077 == 0


def test_an_upload_is_shown_before_it_is_added_and_can_be_undone(page, typed):
    page.give("roster", {"class.csv": "Name\nAna\nBen\nCy\n"})
    page.give("hand_ins", {"again.ipynb": typed.copy("Ana").answer("banana-ways")}, add=False)
    page.give("hand_ins", {"cy.ipynb": typed.copy("Cy").solved()}, add=False)
    said = unescape(page.inbox.said.value)
    assert "2 hand-ins for" in said and "Ana's total changes from 2 to 1" in said
    before = {"Ana": "2", "Ben": "2", "Cy": ""}
    assert Page().scores() == before
    page.press("Add to the book")
    assert page.scores() == {"Ana": "1", "Ben": "2", "Cy": "2"}
    page.controls("Mark out of 2")[0].value = "1"  # Ben's
    page.press("Undo the last upload")
    assert page.scores() == before | {"Ben": "3"}
    assert overview(page) == [["Homework", "2 of 3", "Cy", "1", "3 / 4"]]


def test_the_same_upload_again_adds_nothing(page, typed):
    page.give("hand_ins", {"Ana.ipynb": typed.copy("Ana").solved()}, add=False)
    assert "adds nothing new" in page.inbox.said.value and not is_shown(page.inbox.add)


def test_work_goes_to_its_own_homework_and_strays_are_left_out(page, typed, tmp_path):
    other = Class(tmp_path / "other", "banana-ways")
    stray = {"stray.ipynb": other.copy("Ana").solved()}
    page.give("hand_ins", stray, add=False)
    assert "not for any homework in this book: stray.ipynb" in page.inbox.said.value
    page.give("homework", {"other.ipynb": other.homework.read_bytes()})
    assert page.outcome.which.label == "Homework (2)" and page.scores() == {"Ana": "1"}
    page.inbox.pasted.value = typed.copy("Cy").solved().bytes().decode()
    page.press("Add to the book")
    assert page.outcome.which.label == "Homework" and page.scores()["Cy"] == "2"


def test_an_upload_waits_for_a_class(typed):
    page = Page()
    upload(page.inbox.homework, {"homework.ipynb": typed.homework.read_bytes()})
    assert "Which class is this for?" in page.inbox.problem.value
    page.new_class("8B")
    assert is_shown(page.inbox.add) and not page.inbox.problem.value
    upload(page.inbox.homework, {"notes.txt": "hello"})
    assert "notes.txt is not an assignment" in page.inbox.problem.value


def test_the_book_alone_brings_a_class_back_and_never_replaces_other_marks(page):
    page.press("Get the class book")
    older = linked(page.link, "Download 8b.sqlite")
    page.controls("Mark out of 2")[0].value = "2"
    newer = read_book(page.classes.path).data()
    shutil.rmtree("classes")
    again = Page()
    for data, ana in [(older, "2"), (newer, "4"), (older, "4")]:
        upload(again.classes.upload, {"8b (1).sqlite": data})
        assert again.scores()["Ana"] == ana and again.classes.list.label == "8B"
    shutil.rmtree("classes")
    upload(again.classes.upload, {"8b.sqlite": older})
    again.controls("Mark out of 2")[1].value = "1"
    upload(again.classes.upload, {"8b.sqlite": newer})
    assert [name for name, _ in again.classes.list.options[:-1]] == ["8B", "8B (2)"]
    upload(again.classes.upload, {"notes.sqlite": "hello"})
    assert "is not a class book" in again.classes.problem.value


def test_a_sheet_comes_back_as_changes_and_a_clash_is_asked_about(page):
    rows = rows_of(page.download("Marks as CSV"))
    page.controls("Mark out of 2")[0].value = "2"
    page.controls("Mark out of 2")[1].value = "2"
    sheet = {"marks (1).csv": csv_of([rows[0] | {"banana-explain": "1", "comment": "Hm"}, rows[1]])}
    page.give("marks", sheet)
    assert page.scores() == {"Ana": "4", "Ben": "4"}
    page.give("marks", sheet, add=False)
    assert 'Ana, banana-explain: "2" is saved' in unescape(page.inbox.said.value)
    page.inbox.overrule.value = True
    page.press("Add to the book")
    assert page.scores() == {"Ana": "3", "Ben": "4"}
    assert page.download("All feedback, to print").count(b"Feedback for") == 2
    assert b"Hm" in page.download("All feedback, to print")


@pytest.mark.parametrize("how", ["zip", "folder"])
@pytest.mark.parametrize("release", ["class", "class_1"])
def test_what_earlier_releases_marked_comes_into_the_book(how, release):
    names = ["marks.csv", "class.json"][: 1 + (release == "class_1")]
    files = {name: (RELEASED / release / name).read_bytes() for name in names}
    if how == "folder":
        Path("marked/8b-homework-fcdacb22").mkdir(parents=True)
        for name, data in files.items():
            Path("marked/8b-homework-fcdacb22", name).write_bytes(data)
    page = Page("8B")
    if how == "folder":
        page.inbox.folders.index = 1
        page.press("Add to the book")
        assert not is_shown(page.inbox.folders)
    else:
        page.give("marks", {"everything.zip": zipped(files)})
    if release == "class":
        assert "Upload the notebook that you set" in page.outcome.problem.value
        page.give("homework", {"hw.ipynb": (RELEASED / "class" / "homework.json").read_bytes()})
    assert page.scores() == {
        "Ana Diaz": "5.5",
        "Ben Ode": "3.5",
        "Łucja Nowak": "5",
        "Cy Park": "0",
    }
    assert rows_of(page.download("Marks as CSV"))[0]["effort"] == "A"


def test_an_owner_and_a_column_are_chosen_from_lists_and_remembered(page, typed):
    roster = "Student,ID,Section,Quiz (1),Exam (2)\nPoints Possible,,,4,4\n"
    roster += "Ana,11,8B,{},\nBen,12,8B,{},\nCy,13,8B,{},\nDi,14,8B,{},\n"
    page.give("roster", {"grades.csv": roster.format(*[""] * 4)}, add=False)
    page.give("hand_ins", {"Cy.ipynb": typed.copy("Ana").answer("banana-ways")})
    assert "Filled-in gradebook" not in page.outcome.links.value
    page.controls("Gradebook column")[0].value = "Quiz (1)"
    page.controls("Whose is this?")[0].value = "Cy"
    page.controls("Student")[0].label = "Cy"
    page.controls("Also give it to")[0].value = "Di"
    page.controls("Question")[0].value = 2
    page.controls("Mark out of 2")[0].value = "2"
    assert Page().download("Filled-in gradebook").decode() == roster.format(4, "", 1, 1)
    assert not page.controls("Whose is this?")


def test_what_is_waiting_clears_as_it_is_judged(page, typed):
    page.give("hand_ins", {"cy.ipynb": typed.copy("Cy").answer("banana-ways", "lots-ish")})
    assert "For you to judge" in page.outcome.summary.value
    page.controls("Mark out of 1")[0].value = "0"
    assert "For you to judge" not in page.outcome.summary.value
    assert page.controls("Question")[0].label == "2. banana-ways"


def test_an_answer_left_to_the_teacher_comes_with_the_reason_and_a_question(page, typed):
    nameless = typed.copy("Cy Dee").solved().replace('"Cy Dee"', '""')
    page.give("roster", {"class.csv": 'Student,ID,Section\n"Dee, Cy",13,8B'}, add=False)
    page.give("hand_ins", {"deecy_13_500_homework.ipynb": nameless})
    card = page.outcome.desk.cards.children[0].children[0].value
    for shown in (card, page.download("Class report").decode()):
        assert "No name was typed" in shown and "The question dealt to Cy Dee" in shown


def test_the_next_set_is_ready_and_the_class_list_is_not_asked_for_again():
    page = Page("8B")
    page.give("roster", {"class.csv": "Name\nAna Diaz\nBen Ode\n"})
    page.make()
    page = Page()
    assert page.assign.what.value == "B"
    homework = page.make()
    assert b"Ben Ode" in linked(page.assign.result, "Worksheets to print")
    page.give("hand_ins", {"a.ipynb": page.copy(homework, "Ana Diaz").solved("tree-one-each")})
    assert [row[:3] for row in overview(page)] == [
        ["Set B: trees and frequencies", "1 of 2", "Ben Ode"],
        ["Set A: listing, and fair games", "0 of 2", "everyone"],
    ]
    assert "Teach next:" in page.overview.value
    page.press("Show progress")
    assert b"2 students and 1 marked assignment<" in linked(page.follow.shown, "The page, to print")


def test_a_stray_file_is_not_counted_as_one_of_the_class(page):
    page.give("roster", {"class.csv": "Name\nAna\nBen\nCy\n"})
    page.give("hand_ins", {"photo.png": b"\x89PNG\r\n\x1a\n"})
    assert overview(page)[0][1:3] == ["2 of 3, and 1 other", "Cy"]


def test_the_page_says_when_the_class_will_have_no_link_that_works():
    page = Page("8B")
    for address, said in [
        ("", ["For a link"]),
        ("http://localhost:8888/lab", ["only on this computer"]),
        ("https://school.example/maths/", []),
    ]:
        page.assign.sharing.address.value = address
        page.make()
        assert re.findall("For a link|only on this computer", page.assign.result.value) == said


def test_own_questions_are_kept_for_marking_and_for_the_next_homework():
    page = Page("8B")
    page.assign.what.value = "ticked"
    upload(page.assign.own.file, {"own.py": "Exercise(“a”)"})
    page.press("Make the homework")
    assert "could not be read" in page.assign.result.value
    upload(page.assign.own.file, {"own.py": OWN.partition('Exercise(\n    "double"')[0]})
    homework = page.make()
    page = Page()
    page.give("hand_ins", {"a.ipynb": page.copy(homework, "Ana").solved()})
    assert page.scores() == {"Ana": "1"}
    page.assign.what.value = "ticked"
    (group,) = page.assign.own_group
    assert [each.id for each in group.exercises] == ["raffle"] and not group.chosen


def test_a_follow_up_can_be_trimmed(page, typed):
    page.give("hand_ins", {"cy.ipynb": typed.copy("Cy").answer("banana-explain", "No idea")})
    page.assign.what.value = "follow-up"
    assert "banana-ways (1 of 3)" in page.assign.about_missed.value
    page.controls("1. banana-chance (1 mark)")[0].value = False
    for _ in range(2):
        homework = page.make()
        assert b"banana-ways" in homework and b"banana-chance" not in homework


def test_questions_are_numbered_as_in_the_lesson():
    page = Page()
    page.assign.what.value = "ticked"
    page.assign.groups[1].more.click()
    lesson = (notebooks_folder() / "01-the-last-banana.ipynb").read_text(encoding="utf-8")
    number = re.findall(r"### Question (\d+)", lesson.partition('"banana-chance')[0])[-1]
    assert page.controls(f"{number}. banana-chance (1 mark)")


def test_a_lessons_tick_stands_for_its_core_questions_on_the_route():
    form, core = Page().assign, list(filter(is_core, choose(["06"])))
    (extra,) = choose(["tree-sector"])
    group = next(each for each in form.groups if extra in each.exercises)
    group.whole.value = True
    assert group.chosen == set(on_route(core, "maths")) and not is_shown(form.groups[2].box)
    group.more.click()
    group.ticks[extra].value = True
    form.route.value = "coding"
    assert group.whole.value and group.chosen == {*core, extra} and is_shown(form.groups[2].box)
    group.whole.value = False
    assert not group.chosen


def test_the_forms_of_a_released_notebook_follow_one_class(page):
    boxes = [teacher.assign(), teacher.follow()]
    page.new_class("9C")
    for box in boxes:
        (classes,) = (each for each in walk(box) if getattr(each, "description", "") == "Class")
        assert classes.label == "9C"


def test_progress_joins_the_book_to_lessons_and_asks_whose_a_file_is(page):
    def lesson(name=""):
        return LessonCopy("01", name).answer("banana-band").bytes()

    def done():
        return {s.pile.name: len(s.shown(True)) for s in form.job.standing.students}

    form = page.follow
    page.give("roster", {"class.csv": "Name\nAna\nBen\nCy\n"}, add=False)
    page.give("hand_ins", {"01.ipynb": lesson("ana")})
    upload(form.uploaded, {"01 (1).ipynb": lesson()})
    form.press.click()
    assert done() == {"Ana": 3, "Ben": 2, "Cy": 0, "(no name) 01 (1).ipynb": 1}
    page.controls("Whose is this?")[0].value = "Cy"
    assert done() == {"Ana": 3, "Ben": 2, "Cy": 1}
    form.hides.value = True
    assert "Ben" not in form.shown.value and "progress.csv" not in form.shown.value
    (rest,) = form.with_names
    assert page.overview in walk(rest) and not is_shown(rest) and not is_shown(form.inputs)


def test_a_folder_beside_the_lessons_is_found_by_its_name(tmp_path):
    LessonCopy("01", "Ana").answer("banana-band").save(tmp_path / "8B")
    form = Page().follow
    form.press.click()
    assert "Upload some notebooks" in form.problem.value
    form.place.value = "8B"
    form.press.click()
    assert "Read the work of 1 student" in form.shown.value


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
