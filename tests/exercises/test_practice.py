"""Practice, played through the arguments that its box writes."""

import json
import re

import pytest

from banana import practice
from banana.course import LESSONS
from banana.exercises import catalogue
from banana.exercises.practice import dealt, turns_in


class Learner:
    def __init__(self, page, *lesson):
        self.page, self.lesson, self.cell = page, lesson, {}

    def run(self):
        self.note = practice(*self.lesson, **self.cell)
        [turn] = turns_in(self.page.writes("Check")["question"])
        return dealt(catalogue.find(turn.id), turn.deal)

    def press(self, label, **typed):
        self.cell |= self.page.writes(label) | typed
        return self.run()

    def play(self, marks):
        """Answer a question for each mark, and return those questions."""
        asked = [self.run()]
        for mark in marks:
            question = asked[-1]
            value = question.answer if mark == "✓" else question.wrong[0][1]
            self.press("Check", answer=question.typed(value))
            asked.append(self.press("Another"))
        return asked[:-1]


@pytest.mark.parametrize("lesson", [lesson.number for lesson in LESSONS])
@pytest.mark.sweep
def test_every_lesson_deals_fresh_questions_whose_keys_are_right(page, lesson):
    learner = Learner(page, lesson)
    asked = learner.play("✓" * 4)
    assert all(question.dealt and question.exercise.lesson == lesson for question in asked)
    assert len({(q.exercise.id, json.dumps(q.dealt, default=str)) for q in asked}) == 4
    assert "**4 right in a row.**" in learner.note.message


def test_the_whole_course_is_mixed_and_has_no_code(page):
    asked = [question.exercise for question in Learner(page).play("✓" * 14)]
    assert len({exercise.id for exercise in asked}) == 14
    assert len({exercise.lesson for exercise in asked} - {"00", "02"}) > 1
    assert not any(map(catalogue.is_coding, asked))


@pytest.mark.parametrize("lessons", ["04-06", "4 to 6", "06–04"])
def test_several_lessons_are_mixed_and_no_others(page, lessons):
    met = {question.exercise.lesson for question in Learner(page, lessons).play("✓" * 3)}
    assert met <= {"04", "05", "06"}
    for id, is_among in {"list-event": True, "tree-both": True, "luck-expected": False}.items():
        practice(lessons, question=f"{id}#1")
        assert (page.writes("Check")["question"] == f"{id}#1") is is_among


def test_a_mistake_comes_back_until_it_is_right(page):
    learner = Learner(page, 4)
    learner.cell = {"question": "list-doubles#1"}
    ids = [question.exercise.id for question in learner.play("✗✓✓✗✓✓✓✓✓✓")]
    assert [at for at, id in enumerate(ids) if id == "list-doubles"] == [0, 3, 6]
    assert "**6 right in a row.** Best run: 6. Right first time: 8 of 10." in learner.note.message


def test_only_a_first_try_that_can_be_read_counts(page):
    learner = Learner(page, "04")
    learner.cell = {"question": "list-doubles#1"}
    question = learner.run()
    learner.press("Check", answer="pardon?")
    learner.press("Check", answer=question.key)
    learner.press("Check", answer="0")
    question = learner.press("Another")
    learner.press("Show the working")
    learner.press("Check", answer=question.key)
    learner.press("Another")
    question = learner.press("Another")
    assert re.findall("[✓✗○]", learner.cell["done"]) == ["✓", "✗", "○"]
    assert learner.run().text == question.text


def test_an_answer_typed_in_the_cell_is_to_the_question_just_shown(page):
    question = Learner(page, "04").run()
    assert "**1 right in a row.**" in practice("04", answer=question.key).message


def test_an_answer_to_another_lessons_question_is_not_judged():
    note = practice("05", question="list-total#3", answer="4", done="nonsense, gone#3 ✗")
    assert "Read as" not in note.message and "0 of 1" in note.message


def test_an_unknown_lesson_is_named():
    with pytest.raises(ValueError, match="Lesson '99' has no exercises"):
        practice("99")


def test_only_a_first_try_that_was_wrong_is_said_to_come_back(page):
    learner = Learner(page, "04")
    question = learner.run()
    wrong = question.typed(question.wrong[0][1])
    learner.press("Check", answer=question.key)
    learner.press("Check", answer=wrong)
    assert "Not yet" in page.text and "come back" not in page.text
    question = learner.press("Another")
    learner.press("Check", answer=question.typed(question.wrong[0][1]))
    assert "come back" in page.text


def test_a_diagram_that_is_right_so_far_has_not_had_its_first_try(page):
    first_blank = dealt(catalogue.find("tree-fill"), 1).key.split(";")[0]
    practice("06", question="tree-fill#1", answer=first_blank)
    assert "done" not in page.writes("Check") and "come back" not in page.text
    practice("06", question="tree-fill#1", answer="a = 0.987")
    assert page.writes("Check")["done"] == "tree-fill#1 ✗"
