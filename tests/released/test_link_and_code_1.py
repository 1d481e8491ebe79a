"""Links and hand-in codes of format 1. The codes were made by the page, in Chromium."""

import json
from pathlib import Path

import pytest
from hand_ins import banana, rows_of

from banana.classroom.assign.in_a_link import unpacked
from banana.classroom.collect.hand_in import hand_ins_in
from banana.classroom.collect.uploads import given_file
from banana.classroom.follow.lessons import read_lesson

PINS = Path(__file__).with_name("link_and_code_1")
LINKS = json.loads((PINS / "links.json").read_bytes())


@pytest.mark.parametrize("chosen", LINKS)
def test_a_link_deals_the_same_numbers(chosen):
    pin = LINKS[chosen]
    assignment, form = unpacked(pin["link"])
    assert form == pin["form"] and [item.id for item in assignment.items] == list(pin["Ana Diaz"])
    for item in assignment.items:
        numbers = item.numbers[assignment.variant(item, "Ana Diaz")]
        assert numbers.items() >= pin["Ana Diaz"][item.id].items()


def test_a_homeworks_code_earns_the_same_marks(tmp_path):
    assert (
        banana("mark", PINS / "homework.json", PINS / "homework-code.txt", "--out", tmp_path) == 0
    )
    (row,) = rows_of((tmp_path / "marks.csv").read_bytes())
    marks = [row[id] for id in ("banana-chance", "has_won", "odds")]
    assert (row["student"], marks) == ("Zoë Ng", ["1", "2", "0"])


def test_a_lessons_code_gives_the_same_answers():
    (lesson,) = hand_ins_in([given_file(PINS / "lesson-code.txt")])
    right = [each.id for each in read_lesson(lesson).answers if each.status == "right"]
    assert (lesson.name, right) == ("Ana Diaz", ["banana-chance"])
