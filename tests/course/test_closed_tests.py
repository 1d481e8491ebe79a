"""A learner gets no verdict, hint or working for a test's question, unless the teacher says so."""

import pytest
from hand_ins import Class

from banana import check, hint, practice, solution, student, summary
from banana.course import exams
from banana.exercises import catalogue
from banana.exercises.question import Question

EVERY = [exercise for name in exams.TITLES for exercise in catalogue.of_test(name)]


@pytest.fixture(autouse=True)
def no_assignment_open(monkeypatch):
    monkeypatch.setattr(student, "_started", None)


@pytest.mark.parametrize("written", ["{}", " {} ", "{}-again-04"])
def test_every_way_of_asking_gets_the_same_refusal(written):
    me = student("Ana Diaz")
    for exercise in EVERY:
        id, key = written.format(exercise.id), Question(exercise).key
        replies = [check(id, key), check(id, "999"), check(id), hint(id), solution(id)]
        replies += [me.question(id), me.answer(id, key), me.hint(id), solution(exercise)]
        assert {reply.message for reply in replies} == {catalogue.IN_A_TEST}
        assert check(id, key).correct is None


@pytest.mark.parametrize("call", [practice, summary])
@pytest.mark.parametrize("name", exams.TITLES)
def test_a_test_is_not_a_lesson(call, name):
    with pytest.raises(ValueError, match="no exercises"):
        call(name)


@pytest.mark.parametrize("allowed", ["", "--checks", "--hints"])
def test_a_test_gives_only_what_the_teacher_allowed(tmp_path, allowed):
    copy = Class(tmp_path, "end-test-07", *allowed.split()).copy("Ana Diaz")
    copy.run()
    me, asked = student("Ana Diaz"), copy.question("end-test-07")
    is_told = getattr(me.answer("end-test-07", asked.key), "correct", None)
    assert is_told is (True if allowed == "--checks" else None)
    assert (asked.hints[0] in me.hint("end-test-07").message) == (allowed == "--hints")
    assert solution("end-test-07").message == catalogue.IN_A_TEST
    with pytest.raises(ValueError, match="has no question"):
        me.answer("end-test-08", "1")
