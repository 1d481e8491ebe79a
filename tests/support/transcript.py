"""All that the exercises say, for comparing one Python with another. It needs only `banana`."""

from banana.exercises import catalogue, dealing
from banana.exercises.code.designs import run_source
from banana.exercises.judging import judge
from banana.exercises.question import Question


def _said(question):
    if question.starter:
        answers = [run_source(source, question.name) for source in (question.key, question.starter)]
    else:
        answers = [question.key, *(question.typed(value) for _, value in question.wrong)]
        answers += ["0.4444", "-1,234.5", "44.4%", "£2.50", "1 in 6", "1e-9", "banana"]
    replies = [judge(question, answer) for answer in answers]
    marked = [f"{reply.status}: {reply.message}" for reply in replies]
    return [question.sheet(picture=True), question.hints, question.solution, marked]


def transcript():
    """Each exercise with the lesson's numbers and with a student's."""
    return {
        exercise.id: [_said(Question(exercise)), _said(dealing.deal(exercise, "week 1", "Zoë"))]
        for exercise in catalogue.course()
    }
