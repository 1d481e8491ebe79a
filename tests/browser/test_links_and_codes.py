"""Opening a link and handing in, beyond the journey that test_teacher.py makes."""

from dataclasses import replace

import boxes
import pytest
from hand_ins import Class
from jupyter_driver import PHONE, new_page, running_lab
from link_journeys import answer_the_first, hand_in, homework_in
from playwright.sync_api import expect

from banana.classroom.assign import in_a_link
from banana.classroom.assignment import Item
from banana.classroom.collect.hand_in import hand_ins_in
from banana.classroom.collect.uploads import Upload
from banana.classroom.follow.lessons import read_lesson
from banana.exercises import catalogue
from banana.exercises.question import Question
from banana.hosting.links import homework_link


@pytest.fixture
def lab():
    """A server for each test, or one student's homework would reopen in the next one's window."""
    with running_lab() as lab:
        yield lab


def link_to(lab, assignment):
    return homework_link(f"{lab.url}lab", in_a_link.packed(assignment)) + f"&token={lab.token}"


def test_code_is_handed_in_and_the_link_opened_again_keeps_it(lab, tmp_path):
    year = Class(tmp_path, "banana-chance", "has_won", "odds")
    link = link_to(lab, year.paper.assignment)
    page = new_page(lab.browser, **PHONE)
    with page.context as context:
        context.grant_permissions(["clipboard-read", "clipboard-write"])
        page.goto(link)
        notebook = homework_in(page)
        answer_the_first(notebook, year.paper, "Zoë Ng")
        notebook.continue_to(cell := notebook.index("def has_won"))
        key = Question(catalogue.find("has_won")).key
        notebook.write_and_run(cell, f'{key}\n\nme.answer("has_won", has_won)')
        notebook.save()
    page = new_page(lab.browser, **PHONE)  # another device, whose browser has kept nothing
    with page.context as context:
        context.grant_permissions(["clipboard-read", "clipboard-write"])
        page.goto(link)
        code = hand_in(homework_in(page))
        expect(page.get_by_text("Copied.")).to_be_visible()
        assert page.evaluate("navigator.clipboard.readText()") == code
        with page.expect_download() as saved:
            page.get_by_role("button", name="Save as a file").click()
        year.hand_in(saved.value.path().read_bytes(), saved.value.suggested_filename)
    (row,) = year.mark()
    assert [row[key] for key in ("student", "banana-chance", "has_won", "odds")] == [
        *("Zoë Ng", "1", "2", "0")
    ]
    assert not row["notes"] and len([*lab.folder.glob("homework-*")]) == 1


def test_a_link_is_only_data(lab, tmp_path):
    script = '<img src="x" onerror="window.ran = true">'
    sheet = Question(catalogue.find("banana-ways")).sheet() | {"id": "own", "tag": "", "hints": []}
    sheet |= {"text": f"A stranger's {script}", "picture": {"html": script, "text": ""}}
    made = Class(tmp_path, "banana-ways").paper.assignment
    made = replace(made, title=script, items=[Item("own", sheet["kind"], 1, sheets=[sheet])])
    link = link_to(lab, made)
    page = new_page(lab.browser)
    with page.context:
        page.goto(link.replace("homework=1-e", "homework=1-"))
        expect(page.get_by_text("This link is cut off or has been changed")).to_be_visible()
        assert not (lab.folder / f"homework-{made.code}.ipynb").exists()
        page.goto(link)
        notebook = homework_in(page).show_all()
        expect(notebook.output("me.question(")).to_contain_text("A stranger's")
        assert page.evaluate("window.ran") is None


def test_a_lesson_is_handed_in_as_a_code(lab):
    notebook = lab.arrive("01-the-last-banana.ipynb")
    notebook.continue_to("my_name(")
    boxes.answer(notebook, "my_name(", "Ana Diaz")
    notebook.continue_to(chance := 'check("banana-chance"')
    boxes.answer(notebook, chance, "16/36")
    code = hand_in(notebook)
    (lesson,) = hand_ins_in([Upload("pasted", 0, code.encode())])
    work = read_lesson(lesson)
    assert [lesson.time - 600 < each <= lesson.time for each in lesson.dates.values()] == [True]
    answered = {each.id: each.status for each in work.answers if each.status != "blank"}
    assert (lesson.name, work.task, answered) == ("Ana Diaz", "01", {"banana-chance": "right"})
