"""Which exercises a teacher means."""

import re
from collections.abc import Sequence
from pathlib import PurePath

from banana.course import LESSONS, Lesson, exams
from banana.exercises import catalogue, linked
from banana.exercises.model import CODE_KINDS, Definition


def choose(
    words: Sequence[str], own: Sequence[Definition] = (), *, first_part: bool = False
) -> list[Definition]:
    """The exercises meant by ids, tests and lessons, as 4, 04 or 04-list-every-way.ipynb."""
    tests = {name.replace("-", ""): name for name in exams.TITLES}
    ids = {exercise.id for exercise in own}
    chosen: list[Definition] = []
    for word in filter(None, (part.strip() for given in words for part in given.split(","))):
        is_id = word in ids or (not word[0].isdigit() and word in course_ids())
        if not is_id and (test := tests.get(re.sub("[-_ ]", "", word.lower()))):
            chosen += catalogue.of_test(test)[: exams.FIRST_PART if first_part else None]
        elif not is_id and (_lessons(word) or word[0].isdigit()):
            number = lesson_named(word).number
            if not (found := catalogue.of_lesson(number)):
                raise ValueError(f"Lesson {number} has no exercises to set.")
            chosen += [each for each in found if is_core(each) or _is_extra(each)]
            chosen += [mine for mine in own if mine.lesson == number]
        elif not is_id and (parts := [mine for mine in own if mine.part_of == word]):
            chosen += parts
        else:
            chosen.append(catalogue.find(word if is_id else catalogue.original_id(word), own))
    if first_part and not any(map(catalogue.is_in_a_test, chosen)):
        raise ValueError("--first-part shortens a test. Name pre-test or end-test too.")
    return list(dict.fromkeys(chosen))


def with_their_stories(exercises: Sequence[Definition]) -> list[Definition]:
    """A teacher's later part needs the ones before it. Each of the course's tells its own story."""
    needed = ([e] if catalogue.is_in_course(e) else linked.with_earlier(e) for e in exercises)
    return list(dict.fromkeys(part for parts in needed for part in parts))


def is_core(exercise: Definition) -> bool:
    """A best-reason choice is not, as it would answer the written question beside it."""
    return not (exercise.bank or exercise.optional or exercise.follows)


def _is_extra(exercise: Definition) -> bool:
    return exercise.optional and not exercise.follows


def lesson_named(word: str) -> Lesson:
    if not (named := _lessons(word)):
        last = max(lesson.number for lesson in LESSONS)
        raise ValueError(f"There is no lesson {word}. They run from 00 to {last}.")
    return named[0]


def _lessons(word: str) -> list[Lesson]:
    name = PurePath(word).name.removesuffix(".ipynb").lower().zfill(2)
    return [
        each for each in LESSONS if name in (each.number, each.stem, f"{each.number}-{each.stem}")
    ]


def course_ids() -> set[str]:
    return {exercise.id for exercise in catalogue.course()}


def on_route(exercises: Sequence[Definition], route: str) -> list[Definition]:
    """A lesson may have a form that writes a design, but in homework every design is code."""
    if route != "maths":
        return list(exercises)
    return [e for e in exercises if e.kind not in CODE_KINDS and not catalogue.is_coding(e)]
