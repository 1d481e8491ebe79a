"""A lesson on paper is whole, needs no computer, and keeps its answers in the key."""

import re
from functools import cache
from itertools import pairwise

import nbformat
import pytest
from bs4 import BeautifulSoup
from hand_ins import banana

from banana import teacher
from banana.classroom.pages import lessons
from banana.course import LESSONS, notebooks_folder

each_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: f"l{lesson.number}")
ON_A_SCREEN = re.compile(
    r"\b([Pp]ress|[Ss]lid(e|ers?)|[Dd]rag|[Cc]lick|[Bb]uttons?|[Uu]pload|STILL)\b|<!--|</?details"
)


@cache
def printed(lesson):
    return [BeautifulSoup(html, "html.parser").main for html in lessons.pages(lesson).values()]


def cells_of(lesson):
    return nbformat.read(notebooks_folder() / lesson.file_name, 4).cells


@each_lesson
def test_the_sheet_and_key_are_numbered_as_the_screen_is(lesson):
    prose = "\n".join(cell.source for cell in cells_of(lesson))
    on_screen = re.findall(r"^### ((?:Question|From lesson) .*)", prose, re.MULTILINE)
    sheet, key = printed(lesson)
    assert on_screen
    for page in (sheet, key):
        assert [heading.text for heading in page.select(".question > h3")] == on_screen
    drawings = len(sheet.select("img.drawing")) + len(key.select("img.drawing"))
    assert drawings >= prose.count("](drawings/") > 0
    assert all(image["src"].startswith("data:") and image["alt"] for image in sheet.select("img"))
    assert not sheet.select(".working")


@each_lesson
def test_nothing_on_paper_needs_a_screen(lesson):
    cells = cells_of(lesson)
    for above, cell in pairwise(cells):
        if re.match(r"explore\.", cell.source) and above.cell_type == "markdown":
            assert "<!-- paper:" in above.source, cell.source
    text = printed(lesson)[0].text
    if lesson.number == "02":  # its learners read a program that makes a slider
        text = re.sub(r"(Drag the )?sliders?", "", text)
    lines = text.splitlines()
    assert [line for line in lines if ON_A_SCREEN.search(line)] == []


def test_lesson_01_has_real_dice_a_grid_to_shade_and_no_answers():
    sheet, key = printed(LESSONS[1])
    assert "two real dice" in sheet.text and sheet.select("td.to-fill")
    shading, counting = sheet.select(".question")[2:4]
    assert shading.select("img") and len(counting.select(".line")) == 3
    assert "4/9" not in sheet.text and "4/9 against 5/9" in key.text
    assert sheet.select_one(".upside-down").text.strip().startswith("Which reason is best?")


def test_a_still_shows_what_a_cell_shows():
    assert "<img alt=" in lessons._still("explore.bands()")
    assert "&lt;b&gt;" in lessons._still("for text in ['<b>']:\n    print(text)")


def test_the_command_writes_both_pages_and_nothing_after_a_slip(tmp_path, capsys):
    assert banana("print", "1", "99", "--out", tmp_path / "out") == 1
    assert "no lesson 99" in capsys.readouterr().err and not (tmp_path / "out").exists()
    assert banana("print", "01-the-last-banana.ipynb", "--out", tmp_path / "out") == 0
    key, sheet = sorted((tmp_path / "out").iterdir())
    assert (sheet.name, key.name) == ("01-the-last-banana.html", "01-the-last-banana-key.html")
    sheet.write_text("mine")
    assert banana("print", "1", "--out", tmp_path / "out") == 1 and sheet.read_text() == "mine"


def test_the_teachers_page_has_a_button():
    controls, files = teacher.guide().children[-1].children
    controls.children[-1].click()
    assert re.findall(r'download="(.*?)"', files.value) == list(lessons.pages(LESSONS[1]))
