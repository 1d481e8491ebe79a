"""Finding exercises: the course's by search, and those that a teacher has loaded."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from difflib import get_close_matches
from functools import cache

from banana.course import LESSONS, TESTS, twins_in_tests, withheld
from banana.exercises import dealing
from banana.exercises.best_reason import with_best_reasons
from banana.exercises.linked import link
from banana.exercises.model import CODE_KINDS, Definition
from banana.situations.misconceptions import named

_AGAIN = re.compile(r"(.+)-again-(\d\d)")
IN_A_TEST = (
    "That question belongs to a test, so I cannot check it or help with it here. If you are "
    "sitting the test, run its cells from the top, and answer in the question's own box."
)
_loaded: dict[str, Definition] = {}


@cache
def of_lesson(number: str) -> tuple[Definition, ...]:
    """The exercises of a lesson such as "01", in teaching order, with those in the bank last."""
    found = (lesson.module("exercises").EXERCISES for lesson in LESSONS if lesson.number == number)
    in_order = sorted(with_best_reasons(next(found, ())), key=lambda exercise: exercise.bank)
    return tuple(link(_in_course(exercise, number) for exercise in in_order))


@cache
def of_test(name: str) -> tuple[Definition, ...]:
    """The questions of "pre-test" or "end-test". Their `lesson` is that name."""
    return tuple(_in_course(twins.forms[name], name) for twins in twins_in_tests())


def _in_course(exercise: Definition, lesson: str) -> Definition:
    return replace(exercise, lesson=lesson, withheld=withheld().get(exercise.id, 0))


def course() -> Iterator[Definition]:
    """Every exercise of the course, in order: the lessons', and then the tests'."""
    for lesson in LESSONS:
        yield from of_lesson(lesson.number)
    for name in TESTS:
        yield from of_test(name)


def is_in_course(exercise: Definition) -> bool:
    return exercise in of_lesson(exercise.lesson) or is_in_a_test(exercise)


def is_in_a_test(exercise: Definition) -> bool:
    """If so, a learner may meet it only in an assignment. Elsewhere the reply is `IN_A_TEST`."""
    return exercise.lesson in TESTS


def taught_in(exercise: Definition) -> str:
    """The number of the lesson to go back to. For a test's question, that is not its `lesson`."""
    tested = twins_in_tests() if is_in_a_test(exercise) else ()
    lessons = (t.taught_in for t in tested if t.forms[exercise.lesson].id == exercise.id)
    return next(lessons, exercise.lesson)


def find(id: str, own: Iterable[Definition] = ()) -> Definition:
    """The exercise with this id among `own`, those loaded and the course's."""
    if not isinstance(id, str):
        raise TypeError('Put the id of the exercise first, in quotes, like "banana-chance".')
    known = []
    for group in (own, _loaded.values(), course()):
        for exercise in group:
            if exercise.id == id.strip():
                return exercise
            known.append(exercise.id)
    if original_id(id) in known:
        return _recalled(find(original_id(id), own), id.strip())
    near = get_close_matches(id.strip().lower()[:100], known, n=1, cutoff=0.5)
    tip = f'Did you mean "{near[0]}"?' if near else "Copy its id from the lesson."
    raise ValueError(f"There is no exercise called {id[:100]!r}. {tip}")


def original_id(id: str) -> str:
    """The id of the exercise that a recall question, such as "banana-chance-again-04", repeats."""
    again = _AGAIN.fullmatch(id.strip())
    return again[1] if again else id


def _recalled(exercise: Definition, id: str) -> Definition:
    """With other numbers, the same for everyone, and an id that no lesson's summary counts."""
    dealt = dealing.deal(exercise, "recall", id).dealt
    return replace(exercise, id=id, numbers={**exercise.numbers, **dealt}, level="")


def remember(exercises: Iterable[Definition]) -> None:
    _loaded.update({exercise.id: exercise for exercise in exercises})


def all_of(lesson: object) -> tuple[Definition, ...]:
    """A lesson's exercises, and then a teacher's loaded ones that were given this `lesson`."""
    number = str(lesson).strip()
    loaded = (e for e in _loaded.values() if e.lesson in (number, number.zfill(2)))
    if found := (*of_lesson(number.zfill(2)), *loaded):
        return found
    raise ValueError(f'Lesson {number[:20]!r} has no exercises. Give its number, like "01".')


def skill_of(exercise: Definition) -> str:
    """What it practises: its own `skill`, or else its lesson's title, or else its id in words.

    >>> skill_of(Definition("red-counter", "count", "How many?", answer=1))
    'Red counter'
    """
    titles = (lesson.title for lesson in LESSONS if lesson.number == exercise.lesson)
    in_words = exercise.id.replace("-", " ").replace("_", " ").capitalize()
    return exercise.skill or next(titles, in_words)


def mistake_name(label: str) -> str:
    """What reports call a mistake. One slip has one name, whichever label it was stored under.

    >>> [mistake_name(label) for label in ("opposite", "complement", "takes-all")]
    ['Answers for the opposite event', 'Answers for the opposite event', 'Takes all']
    """
    if known := named(label):
        return known.name
    return re.sub("[-_]", " ", label).capitalize()


def is_coding(exercise: Definition) -> bool:
    """Whether the maths route leaves it out.

    A lesson names in `WITHOUT_CODE` any code exercises that one of its forms answers.
    """
    lesson = next((each for each in LESSONS if each.number == exercise.lesson), None)
    if lesson and lesson.route == "coding":
        return True
    without_code = getattr(lesson and lesson.module("exercises"), "WITHOUT_CODE", ())
    return exercise.kind in CODE_KINDS and exercise.id not in without_code
