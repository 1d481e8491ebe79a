"""Each skill is a column of the progress page, so two names for one would split its evidence."""

from banana.course import skills
from banana.exercises import catalogue

SKILLS = [skill for name, skill in vars(skills).items() if name.isupper()]


def test_the_course_uses_just_the_listed_skills():
    used = {exercise.skill for exercise in catalogue.course()}
    assert used == set(SKILLS), "Use a skill from course/skills.py, or add a really new one to it."


def test_a_tested_skill_is_practised_in_the_lesson_that_the_test_points_to():
    for question in catalogue.of_test("pre-test"):
        lesson = catalogue.of_lesson(catalogue.taught_in(question))
        assert question.skill in {exercise.skill for exercise in lesson}, question.id
