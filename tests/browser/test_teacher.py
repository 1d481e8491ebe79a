"""The teacher's page, under `banana lab`."""

import shutil

import pytest
from hand_ins import OWN, Copy, csv_of, rows_of, zipped
from playwright.sync_api import expect
from teacher_journeys import (
    NOTEBOOK,
    add,
    download,
    name_a_class,
    page_in,
    press,
    set_two_homeworks,
    upload,
)

from banana.classroom.mark.teachers_copy import read_paper
from banana.exercises.authoring import read_source

CANVAS = """\
Student,ID,Section,Dice week (8)
    Points Possible,,,4
"Diaz, Ana",11,8B,{}
"Okoro, Ben",12,8B,{}
"Ng, Eve",13,8B,{}
"Park, Cy",14,8B,{}
"Roy, Di",15,8B,{}
"""


@pytest.fixture
def lab(lab):
    yield lab
    shutil.rmtree(lab.folder / "teachers" / "classes", ignore_errors=True)


def test_a_second_homework_takes_few_clicks(lab):
    def open_the_page():
        lab.close_notebooks()
        return lab.arrive(NOTEBOOK)

    def sign_in(page):
        page.locator("#password_input").fill(lab.token)
        page.keyboard.press("Enter")

    notebook = set_two_homeworks(open_the_page, lab.url, sign_in)
    assert notebook.errors() == notebook.axe() == []
    guide = notebook.output("teacher.guide()")
    guide.get_by_label("Read").select_option(label="01 The last banana")
    expect(guide.frame_locator("iframe").get_by_text("Mistakes to expect")).to_be_visible()


def test_own_questions_own_marks_late_work_and_a_new_server(lab):
    form = page_in(notebook := lab.arrive(NOTEBOOK))
    name_a_class(form, CANVAS.format(*[""] * 5).encode())
    form.get_by_label("Set", exact=True).select_option("Questions from the lessons, or my own")
    form.get_by_role("button", name="Choose:").nth(1).click()
    for id in ("banana-chance", "banana-explain"):
        form.get_by_label(f"{id} (").check()
    own = OWN.partition('Exercise(\n    "double"')[0].encode()
    upload(form, "Your exercises", "own.py", own)
    expect(form.get_by_label("Your own exercises")).to_be_checked()
    press(form, "Options")
    form.get_by_label("Title").fill("Dice week")
    press(form, "Make the homework")
    expect(form.get_by_text("3 questions, 4 marks")).to_be_visible()
    homework = download(form, "Download the homework")
    assert b"Ben Okoro" in download(form, "Worksheets to print")
    paper = read_paper(homework, "dice-week.ipynb", read_source(own, "own.py"))

    hand_ins = {
        "diazana_11_500_dice-week.ipynb": Copy(paper, homework, "Ana Diaz").solved("raffle"),
        "okoroben_12_501_dice-week.ipynb": Copy(paper, homework, "Ben").solved("banana-explain"),
        "ngeve_13_502_dice-week.pdf": b"%PDF-",
    }
    upload(form, "Hand-ins", "submissions.zip", zipped(hand_ins))
    add(form, "This is a PDF")
    expect(form.get_by_text("Marked 2 students. 1 answer is for you")).to_be_visible()
    form.get_by_label("Mark out of 2").fill("12")
    expect(form.get_by_text('"12" is not a mark')).to_be_visible()
    form.get_by_label("Mark out of 2").fill("1,5")
    expect(form.get_by_text("is for you to mark")).to_have_count(0)
    expect(form.get_by_role("link", name="gradebook")).to_have_count(0)
    press(form, "Update the downloads")
    rows = rows_of(download(form, "Marks as CSV"))
    rows[2]["score"] = "4"
    upload(form, "Marks", "marks (1).csv", csv_of(rows).encode())
    add(form, 'Ng, Eve, score: "4"')

    late = Copy(paper, homework, "Di Roy").solved("banana-explain").bytes()
    for undoes in (True, False):  # the same file twice
        upload(form, "Hand-ins", "Cy Park.ipynb", late)
        add(form, "Whose is this? Nobody")
        if undoes:
            press(form, "Undo the last upload")
            expect(form.get_by_label("Whose is this?")).to_have_count(0)
    assert notebook.errors() == notebook.axe() == []
    form.get_by_label("Whose is this?").select_option(label="Park, Cy")
    expect(form.get_by_text("Marked 4 students.")).to_be_visible()
    press(form, "Get the class book")
    book = download(form, "Download 8b.sqlite")

    lab.close_notebooks()
    shutil.rmtree(lab.folder / "teachers" / "classes")
    form = page_in(lab.arrive(NOTEBOOK))
    upload(form, "Open a class book", "8b.sqlite", book)
    assert download(form, "Filled-in gradebook").decode() == CANVAS.format(2.5, 2, 4, 2, "")
