"""A wrong answer with no known mistake gets steps, but only where hints are allowed."""

import pytest
from hand_ins import Class

from banana import check, practice, student
from banana.exercises import catalogue
from banana.exercises.practice import dealt

ODD = "17/97"


def marks(page):
    return [step["mark"] for step in page.box["steps"]]


def test_the_steps_come_one_at_a_time_and_show_where_it_went_astray(page):
    check("tree-not-put-back", ODD)
    assert marks(page) == [""] and "a step at a time" in page.box["reply"]
    assert "4/7" not in page.sent and "2/7" not in page.sent

    page.request = {"steps": {"1": "4/7", "2": "4/7"}}
    check("tree-not-put-back", ODD)
    assert marks(page) == ["right", "wrong"]
    assert "astray here. Think what has been taken out" in page.box["steps"][1]["reply"]

    page.request = {"steps": {"1": "57%", "2": "a half"}}
    check("tree-not-put-back", "16/49")
    assert marks(page) == ["right", "right"] and "2/7" not in page.sent
    check("tree-not-put-back", "2/7")
    assert marks(page) == []


@pytest.mark.parametrize("typed", ["", "16/49", "2/7"])
def test_a_blank_a_named_mistake_and_a_right_answer_get_none(page, typed):
    check("tree-not-put-back", typed)
    assert marks(page) == []


def test_without_a_situation_the_first_hint_is_the_step():
    assert (
        "a step at a time. How often is your first pick wrong?" in check("given-doors", ODD).message
    )


def test_practice_has_them(page):
    asked = dealt(catalogue.find("tree-match"), 7)
    assert asked.steps[0].ask in practice("06", question="tree-match#7", answer=ODD).message
    assert marks(page) == [""]


@pytest.mark.parametrize(
    ("flags", "expected"), [(["--checks"], []), (["--checks", "--hints"], [""])]
)
def test_homework_has_them_only_with_hints(tmp_path, request, flags, expected):
    Class(tmp_path, "tree-match", *flags).copy("Ana").run()
    page = request.getfixturevalue("page")
    reply = student("Ana").answer("tree-match", ODD)
    assert reply.status == "wrong" and marks(page) == expected
    assert ("What is the chance of “red then red”?" in reply.message) == bool(expected)
