"""Which exercises a teacher means."""

from collections.abc import Sequence
from pathlib import PurePath

from banana.course import LESSONS
from banana.exercises import catalogue
from banana.exercises.model import CODE_KINDS, Definition


def choose(words: Sequence[str], own: Sequence[Definition] = ()) -> list[Definition]:
    """The exercises meant by ids and by lessons, written as 4, 04 or 04-list-every-way.ipynb."""
    ids = {exercise.id for exercise in own}
    chosen: list[Definition] = []
    for word in filter(None, (part.strip() for given in words for part in given.split(","))):
        stem = PurePath(word).name.removesuffix(".ipynb").lower()
        named = [lesson for lesson in LESSONS if stem.zfill(2) in _names(*lesson[:2])]
        is_id = word in ids or (not word[0].isdigit() and word in course_ids())
        if named and not is_id:
            if not (found := catalogue.of_lesson(named[0].number)):
                raise ValueError(f"Lesson {named[0].number} has no exercises to set.")
            chosen += [*found, *(mine for mine in own if mine.lesson == named[0].number)]
        elif word[0].isdigit():
            last = max(lesson.number for lesson in LESSONS)
            raise ValueError(f"There is no lesson {word}. They run from 00 to {last}.")
        else:
            chosen.append(catalogue.find(word, own))
    return list(dict.fromkeys(chosen))


def _names(number: str, stem: str) -> tuple[str, ...]:
    return number, stem, f"{number}-{stem}"


def course_ids() -> set[str]:
    return {exercise.id for exercise in catalogue.course()}


def on_route(exercises: Sequence[Definition], route: str) -> list[Definition]:
    """A lesson may have a form that writes a design, but in homework every design is code."""
    if route != "maths":
        return list(exercises)
    return [e for e in exercises if e.kind not in CODE_KINDS and not catalogue.is_coding(e)]
