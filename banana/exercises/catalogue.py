"""Finding exercises: the course's by search, and a teacher's own from a file."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from difflib import get_close_matches
from functools import cache
from importlib import import_module
from os import PathLike
from pathlib import Path
from pkgutil import iter_modules
from traceback import extract_tb

from banana.exercises import dealing, lessons
from banana.exercises.designs import run_source
from banana.exercises.judging import judge
from banana.exercises.model import CODE_KINDS, Exercise, being_read
from banana.exercises.question import Question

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


def read_file(path: str | PathLike[str]) -> list[Exercise]:
    """Run a teacher's file, and return the exercises that it defines."""
    if not Path(path).is_file():
        raise ValueError(f"There is no file of exercises at {path}. Check its name and folder.")
    return read_source(Path(path).read_bytes(), Path(path).name)


def _decoded(source: bytes) -> str:
    if source.startswith((b"\xff\xfe", b"\xfe\xff")):
        return source.decode("utf-16")
    try:
        return source.decode("utf-8-sig")
    except UnicodeDecodeError:
        return source.decode("cp1252", errors="replace")


def read_source(source: bytes, file_name: str) -> list[Exercise]:
    """As `read_file`, for an upload. Every fault is a ValueError that names the file."""
    made: list[Exercise] = []
    taken = {exercise.id: "the course" for exercise in course()}
    reading = being_read.set(made)
    try:
        exec(compile(_decoded(source), file_name, "exec"), {"__name__": "own_exercises"})
        for exercise in made:
            if exercise.id in taken:
                raise ValueError(f'the id "{exercise.id}" is already in {taken[exercise.id]}.')
            taken[exercise.id] = "this file"
            _try_out(exercise)
    except Exception as error:
        lines = [f.lineno for f in extract_tb(error.__traceback__) if f.filename == file_name]
        if isinstance(error, SyntaxError) and error.filename == file_name:
            raise ValueError(f"{file_name}, line {error.lineno}: {error.msg}.") from None
        place = f"{file_name}, line {lines[-1]}" if lines else file_name
        raise ValueError(f"{place}: {error}") from None
    finally:
        being_read.reset(reading)
    if not made:
        raise ValueError(f"{file_name} defines no exercise. Write each as Exercise(id, kind, ...).")
    return made


def _try_out(exercise: Exercise) -> None:
    """Find a definition's faults now, rather than in front of a class."""
    question = Question(exercise)
    if flaw := question.flaw():
        raise ValueError(f'Exercise "{exercise.id}": with its own numbers, {flaw}.')
    _ = question.sheet(), question.hints, question.solution
    if exercise.kind != "design":
        _ = [question.say(mistake.reply) for mistake in exercise.mistakes]
    if exercise.kind in CODE_KINDS:
        result = judge(question, run_source(question.key, question.name))
        if not result.correct:
            raise ValueError(f'Exercise "{exercise.id}": its own key does not pass. {result!r}')
    if exercise.deal and not dealing.deal(exercise, "", "").dealt:
        raise ValueError(f'Exercise "{exercise.id}": deal gives no other sound numbers. Widen it.')
