"""Every sitting fits a period and has its shape, and every lesson opens with its drawing."""

import re
from xml.etree import ElementTree

import nbformat
import pytest
from nbformat.v4 import new_code_cell as code
from nbformat.v4 import new_markdown_cell as words

from banana.classroom.pages.lessons import ENDING
from banana.course import LESSONS, docs_folder, notebooks_folder
from tools import drawings
from tools.sync import plans, sittings
from tools.sync.notebooks import DRAWING


def each_of(lessons):
    return pytest.mark.parametrize("lesson", lessons, ids=lambda lesson: f"l{lesson.number}")


def cells_of(lesson):
    return nbformat.read(notebooks_folder() / lesson.file_name, 4).cells


def example():
    return [
        words("# Title\n\n![not read](drawings/01-puzzle.svg)\n\n**Time:** about 1 minutes."),
        code("from banana import check, explore"),
        words("## Sitting: One\n\n" + "word " * 258),
        words("### Question 1"),
        code('check("banana-chance", "")'),
        code("explore.bands()"),
        words("## Sitting 7: Two\n\n*About 99 minutes.*\n\nHello."),
        code('predict("")'),
        words("## Code it"),
        code("x = 1"),
        code('summary("01")'),
    ]


def test_the_minutes_follow_the_rates_and_are_written_once():
    cells = example()
    assert sittings.divided(cells)[0].sections[0].minutes == pytest.approx(262 / 130 + 1.75 + 3)
    sittings.write_minutes(cells)
    assert cells[0].source.endswith("**Time:** 2 sittings, of about 7 and 2 minutes.")
    assert cells[2].source.startswith("## Sitting 1: One\n\n*About 7 minutes.*\n\nword")
    second = "## Sitting 2: Two\n\n*About 2 minutes, or 4 on the coding route.*\n\nHello."
    assert cells[6].source == second


def test_a_plan_keeps_the_writers_notes():
    plan = "<!-- sync: sittings -->\n| | Opening | | a |\n| | Opening | | b \\| c |\n"
    divided = sittings.divided(example())
    once = plans.timed(f"{plan}<!-- end of sync -->\nMine", divided)
    assert "| from 0 | Opening | 1 | a |" in once and "| from 0 | Opening |  | b \\| c |" in once
    assert once.endswith("\nMine") and plans.timed(once, divided) == once


@each_of(LESSONS)
def test_every_sitting_fits_a_period(lesson):
    minutes = [sitting.minutes for sitting in sittings.divided(cells_of(lesson))]
    assert max(minutes) <= sittings.LONGEST
    plan = (docs_folder() / "teachers" / lesson.page_name).read_text(encoding="utf-8")
    assert len(re.findall(r"^About \d+ minutes", plan, re.MULTILINE)) == len(minutes)


@each_of(LESSONS[1:])
def test_every_sitting_has_an_opening_and_an_ending(lesson):
    cells = cells_of(lesson)
    openings = [sittings.HEADING.split(c.source)[-1] for c in cells if "## Sitting" in c.source]
    divided = sittings.divided(cells)
    assert len(openings) == len(divided) and all(len(text.split()) > 10 for text in openings)
    for sitting in divided:
        assert [section.title for section in sitting.sections].count(ENDING) == 1


@each_of(LESSONS)
def test_a_lesson_opens_with_its_drawing_and_uses_every_one(lesson):
    cells, own = cells_of(lesson), drawings.of_lesson(lesson.number)
    assert DRAWING.search(cells[0].source)[1] == f"drawings/{lesson.number}-puzzle.svg"
    shown = {found[1] for cell in cells for found in DRAWING.finditer(cell.source)}
    files = (notebooks_folder() / "drawings").glob(f"{lesson.number}-*")
    assert {f"drawings/{file.name}" for file in files} == set(own) <= shown
    for drawing in own.values():
        assert ElementTree.fromstring(drawing.html).get("aria-label") == drawing.text
        assert len(drawing.html) < 16_000
