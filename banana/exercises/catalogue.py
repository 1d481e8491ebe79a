"""Finding exercises: the course's by search, and those that a teacher has loaded."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from difflib import get_close_matches
from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from banana.exercises import lessons
from banana.exercises.model import Exercise

_loaded: dict[str, Exercise] = {}


@cache
def _files() -> dict[str, str]:
    names = sorted(module.name for module in iter_modules(lessons.__path__))
    return {name[1:3]: name for name in names if re.match(r"l\d\d_", name)}


@cache
def of_lesson(number: str) -> tuple[Exercise, ...]:
    """The exercises of a lesson such as "01", in teaching order."""
    if number not in _files():
        return ()
    module = import_module(f"{lessons.__name__}.{_files()[number]}")
    return tuple(replace(exercise, lesson=number) for exercise in module.EXERCISES)


def course() -> Iterator[Exercise]:
    """Every exercise of the course, in order."""
    for number in _files():
        yield from of_lesson(number)


def find(id: str, own: Iterable[Exercise] = ()) -> Exercise:
    """The exercise with this id among `own`, those loaded and the course's."""
    if not isinstance(id, str):
        raise TypeError('Put the id of the exercise first, in quotes, like "banana-chance".')
    known = []
    for group in (own, _loaded.values(), course()):
        for exercise in group:
            if exercise.id == id.strip():
                return exercise
            known.append(exercise.id)
    near = get_close_matches(id.strip().lower()[:100], known, n=1, cutoff=0.5)
    tip = f'Did you mean "{near[0]}"?' if near else "Copy its id from the lesson."
    raise ValueError(f"There is no exercise called {id[:100]!r}. {tip}")


def remember(exercises: list[Exercise]) -> list[Exercise]:
    _loaded.update({exercise.id: exercise for exercise in exercises})
    return exercises


def loaded_for(lesson: str) -> tuple[Exercise, ...]:
    """A teacher's loaded exercises that were given this `lesson`."""
    return tuple(e for e in _loaded.values() if e.lesson in (lesson, lesson.zfill(2)))
