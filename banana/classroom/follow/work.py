"""What one notebook, or one student's marked homework, says about each question."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import NamedTuple

from banana.classroom.mark.records import mistake_title
from banana.course.played import Played
from banana.exercises import catalogue
from banana.exercises.model import Definition

LESSON, PRACTICE, HOMEWORK = "lesson", "practice", "homework"
PRE_TEST, END_TEST = "pre-test", "end-test"  # how their ids start; twins have the same ending
_SHARES = {"right": 1.0, "wrong": 0.0}


class Answer(NamedTuple):
    id: str
    status: str  # as `check` gives it
    origin: str = LESSON
    mistake: str = ""
    text: str = ""
    note: str = ""  # how the status is known, where the answer was not simply judged
    help: str = ""  # hint or solution, if the cell was left saying so
    earned: float | None = None  # the share of the marks, where it is not just all or none
    test: str = ""  # PRE_TEST or END_TEST, if it was sat as one
    asked: str = ""  # the words of a teacher's own question, which the course does not have
    own_skill: str = ""  # and the skill that they gave it
    reply: str = ""  # and what it said to this mistake
    time: float = 0  # when it was given, if that is known

    @property
    def skill(self) -> str:
        return self.own_skill or skill(self.id)

    @property
    def slip(self) -> str:
        """The name of its mistake, which is the same in every lesson."""
        return self.mistake and mistake_title(self.mistake, self.reply, base(self.id))

    @property
    def share(self) -> float | None:
        """From 0 to 1, or None if it shows nothing.

        A blank in a lesson may not have been reached. In homework that was handed in, or after a
        call for help, it was not known.
        """
        if self.status == "blank":
            return 0.0 if self.help or self.origin == HOMEWORK else None
        return _SHARES.get(self.status) if self.earned is None else self.earned


@dataclass(eq=False)
class Work:
    path: str
    time: float
    typed: str  # the name in it, or the one that marking settled on
    task: str  # the lesson's number, or the assignment's code
    answers: Sequence[Answer] = ()
    games: Sequence[Played] = ()
    practised: dict[str, list[bool]] = field(default_factory=dict)  # first tries, by question
    title: str = ""  # only marked homework has one
    tag: str = ""  # by which marking told its student from a namesake

    @property
    def is_untouched(self) -> bool:
        tried = any(answer.status != "blank" or answer.help for answer in self.answers)
        return not (tried or self.typed or self.games or self.practised)


@cache
def exercises() -> dict[str, Definition]:
    """The course's, by id and in its order."""
    return {exercise.id: exercise for exercise in catalogue.course()}


@lru_cache(maxsize=4096)
def base(id: str) -> str:
    """The exercise behind a question: a homework's banana-chance.2, or a lesson's recall."""
    return catalogue.original_id(id.partition(".")[0])


def exercise_of(id: str) -> Definition | None:
    """None for a teacher's own."""
    return exercises().get(base(id))


@cache
def skill(id: str) -> str:
    """A teacher's own question is a skill of its own, named by its id."""
    return catalogue.skill_of(exercise_of(id) or Definition(base(id), "written", "", answer=""))


@cache
def taught_in(id: str) -> str:
    """The number of a lesson, or nothing."""
    exercise = exercise_of(id)
    return catalogue.taught_in(exercise) if exercise else ""
