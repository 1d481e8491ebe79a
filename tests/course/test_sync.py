"""`make sync`, and that it has been run."""

import json
import re

import nbformat
import pytest
from nbformat.v4 import new_code_cell as code
from nbformat.v4 import new_markdown_cell as words

from banana.course import LESSONS, PARTS, ROUTES
from banana.exercises import catalogue
from banana.exercises.question import Question
from tools.sync import ROOT, indexes, notebooks, out_of_date

LESSON = {lesson.number: lesson for lesson in LESSONS}
UNTIMED = dict.fromkeys(LESSONS, ())


def bare(number):
    asked = [each for each in catalogue.of_lesson(number) if not (each.bank or each.follows)]
    return [code(f'check("{exercise.id}", "")') for exercise in asked]


def synced(number, cells):
    text = json.dumps({"cells": cells, "metadata": {}, "nbformat": 4, "nbformat_minor": 5})
    once = notebooks.synced(text, LESSON[number], UNTIMED)
    assert notebooks.synced(once, LESSON[number], UNTIMED) == once
    nbformat.validate(json.loads(once))
    return nbformat.reads(once, 4).cells


def links(text):
    return re.findall(r"\]\((\d\d)-", text)


def test_everything_that_sync_writes_is_current():
    assert [file.name for file in out_of_date()] == [], "run: make sync"


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: f"l{lesson.number}")
def test_a_lesson_has_its_place_its_title_and_its_summary(lesson):
    assert lesson.part in PARTS and lesson.route in ROUTES
    cells = nbformat.read(ROOT / "notebooks" / lesson.file_name, 4).cells
    assert cells[0].source.partition("\n")[0].endswith(lesson.title)
    code = [cell.source for cell in cells if cell.cell_type == "code"]
    last_code = [source for source in code if not source.startswith("practice(")][-1]
    assert sum(cell.source.startswith('my_name("")') for cell in cells) == 1
    assert last_code.endswith(f'summary("{lesson.number}")')
    for needed in links("".join(re.findall(r"First do:.*", "\n".join(c.source for c in cells)))):
        assert LESSON[needed] in LESSONS[: LESSONS.index(lesson)]
        assert LESSON[needed].route in ("everyone", lesson.route)


def test_bare_checks_grow_their_questions_and_starters():
    sources = [cell.source for cell in synced("02", bare("02"))]
    place = sources.index('check("has_won", has_won)')
    question = Question(catalogue.find("has_won"))
    number = catalogue.of_lesson("02").index(question.exercise) + 1
    assert sources[place - 2] == f"### Question {number}\n\n{question.text}"
    assert sources[place - 1] == question.starter


def test_stale_cells_are_rewritten_and_the_writers_own_are_kept():
    first, *rest = bare("01")
    first.source = first.source.replace('""', '"tried"')
    first |= {"execution_count": 3, "outputs": [nbformat.v4.new_output("stream", text="Right")]}
    mine = [words("Mine"), words("### Question 9 (stretch)\n\nOld words"), code("scratch = 1")]
    cells = synced("01", [*mine, first, *rest, words("Bye\n\n**Next:** old\n\n*Credit*")])
    asked = Question(catalogue.of_lesson("01")[0]).text
    assert [cell.source for cell in cells[:4]] == [
        "Mine",
        f"### Question 1 (stretch)\n\n{asked}",
        "scratch = 1",
        bare("01")[0].source,
    ]
    assert [cell.id for cell in cells[:3]] == [cell.id for cell in mine]
    assert (cells[3].outputs, cells[3].execution_count) == ([], None)
    assert cells[-1].source == f"Bye\n\n{indexes.next_line(LESSON['01'])}\n\n*Credit*"


def test_a_place_for_a_name_is_added_once_and_ships_empty():
    cells = synced("01", [words("Hello"), code("from banana import check, Game"), *bare("01")])
    assert cells[1].source == "from banana import Game, check, my_name, practice"
    assert cells[2].source.startswith('my_name("")')
    moved = synced("01", [cells[1], *bare("01"), code('my_name("Ana")')])
    assert [cell.source for cell in moved if "my_name(" in cell.source] == [cells[2].source]
    assert "my_name" not in moved[1].source


def test_a_question_from_another_lesson_takes_no_number():
    cells = synced("04", [code('check("banana-chance")'), *bare("04")])
    assert cells[0].source.startswith("### From lesson 01\n")
    assert cells[1].source == 'check("banana-chance-again-04", "")'
    assert Question(catalogue.find("banana-chance")).text not in cells[0].source
    assert cells[2].source.startswith("### Question 1")


def test_explanations_and_best_reasons_are_folded_and_practice_is_added():
    start = [code("from banana import check"), words("FOLD: See why\n\nIt is *so*.")]
    sources = [cell.source for cell in synced("01", [*start, *bare("01"), code('summary("01")')])]
    assert "<details>\n<summary><b>See why</b></summary>\n\nIt is *so*.\n\n</details>" in sources
    best = sources.index('check("banana-explain-best", "")')
    assert sources[best - 2] == 'check("banana-explain", "")'
    assert sources[best - 1].index("<details>") < sources[best - 1].index("**A.**")
    assert sources[-2] == 'practice("01")'


@pytest.mark.parametrize(
    ("cells", "says"),
    [
        (bare("01")[1:], "Add a code cell check"),
        (bare("01") * 2, "checked twice"),
        (bare("01")[::-1], "Put EXERCISES in the notebook's order"),
        ([*bare("01"), words("### Question 11\n\nLeft over")], "has no check under it"),
        ([*bare("01"), code('check("banana-chanse", "")')], 'Did you mean "banana-chance"'),
        ([*bare("01"), words("<!-- sync: mop -->")], "no table called mop"),
        ([*bare("01"), words("![](drawings/01-lost.svg)")], "Add a function for drawings/01-lost"),
    ],
)
def test_a_slip_is_named(cells, says):
    with pytest.raises(ValueError, match=says):
        synced("01", cells)


def test_a_new_marker_never_swallows_the_text_before_the_next_table():
    plans = indexes.filled("<!-- sync: plans -->", UNTIMED)
    text = indexes.filled("<!-- sync: map -->\nMine\n" + plans, UNTIMED)
    assert "\nMine\n" in text and text.count("<!-- end of sync -->") == 2


def test_next_links_lead_to_each_lesson_and_past_those_that_are_not_for_everyone():
    onward = {number: links(indexes.next_line(lesson)) for number, lesson in LESSON.items()}
    assert [found[0] for found in onward.values()] == [*list(LESSON)[1:], "00"]
    assert (onward["01"], onward["05"], onward["03"]) == (["02", "04"], ["03", "06"], ["06"])


def test_a_second_part_gets_its_own_table_and_is_announced(monkeypatch):
    *earlier, last = lessons = [lesson for lesson in LESSONS if lesson.part == 1]
    monkeypatch.setattr(indexes, "LESSONS", lessons)
    monkeypatch.setattr(f"banana.course.{last.folder}.PART", 2)
    second = indexes.filled("<!-- sync: map -->", UNTIMED).partition("**Part 2")[2]
    assert links(second) == [last.number]
    assert f"Part 2 starts with [{last.number}" in indexes.next_line(earlier[-1])


def test_no_explorer_hides_another_of_the_same_name():
    names = [name for lesson in LESSONS for name in lesson.explorers()]
    assert sorted(names) == sorted(set(names))


def test_a_long_import_becomes_two_lines_and_stays_so():
    names = "Bet, Game, check, coin, die, explore, hint, predict, solution, spinner, summary"
    rows = names.replace(", ", ",\n    ")
    cells = synced("01", [code(f"from banana import (\n    {rows},\n)\n\nx = 1"), *bare("01")])
    assert cells[0].source.splitlines() == [
        "from banana import check, explore, hint, my_name, practice, predict, solution, summary",
        "from banana import Bet, Game, coin, die, spinner",
        "",
        "x = 1",
    ]
    assert synced("01", cells) == cells


def test_a_story_is_said_once_in_a_sitting():
    story = "The castaways roll two fair 6-sided dice. Player 1 wins"
    checks = bare("01")
    assert sum(story in cell.source for cell in synced("01", checks)) == 1
    divided = [*checks[:3], words("## Sitting: More"), *checks[3:]]
    assert sum(story in cell.source for cell in synced("01", divided)) == 2
