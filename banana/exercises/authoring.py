"""What an author writes with: `Exercise`, and a file of them, whose faults are named."""

import re
from fractions import Fraction
from os import PathLike
from pathlib import Path
from traceback import extract_tb

from banana.exercises import dealing
from banana.exercises.catalogue import course, remember
from banana.exercises.code.designs import run_source
from banana.exercises.judging import judge
from banana.exercises.model import CODE_KINDS, Definition, Mistake, being_read
from banana.exercises.question import Question
from banana.page.tips import tip
from banana.text.decoding import decode

_DOCUMENTS = (b"PK\x03\x04", b"{\\rtf", b"\xd0\xcf\x11\xe0", b"%PDF")


class Exercise(Definition):
    """One definition for the lesson, homework, the printed sheet and the key.

    >>> from fractions import Fraction
    >>> Exercise("a-one", "chance", "What is the chance of a 1 on a die with {n} sides?",
    ...          numbers={"n": 6}, deal={"n": range(4, 21)}, answer=lambda n: Fraction(1, n))
    <chance exercise 'a-one'>
    """

    @staticmethod
    def load(path: str | PathLike[str]) -> list["Exercise"]:
        """Run a file of your own exercises, so that `check`, `hint` and `solution` know them."""
        remember(exercises := read_file(path))
        return exercises


def read_file(path: str | PathLike[str]) -> list[Exercise]:
    """Run a teacher's file, and return the exercises that it defines."""
    if not Path(path).is_file():
        raise ValueError(f"There is no file of exercises at {path}. Check its name and folder.")
    return read_source(Path(path).read_bytes(), Path(path).name)


def read_source(source: bytes, file_name: str) -> list[Exercise]:
    """As `read_file`, for an upload. Every fault is a ValueError that names the file."""
    if source.startswith(_DOCUMENTS):
        raise ValueError(f"{file_name} is a document, not plain text. Paste it into a .py file.")
    text = decode(source).text
    given = {"Exercise": Exercise, "Mistake": Mistake, "Fraction": Fraction}
    made: list[Exercise] = []
    taken = {exercise.id: "the course" for exercise in course()}
    reading = being_read.set(made)
    try:
        exec(compile(text, file_name, "exec"), {"__name__": "own_exercises", **given})
        for exercise in made:
            if exercise.id in taken:
                raise ValueError(f'the id "{exercise.id}" is already in {taken[exercise.id]}.')
            taken[exercise.id] = "this file"
            _try_out(exercise)
    except Exception as error:
        lines = [f.lineno for f in extract_tb(error.__traceback__) if f.filename == file_name]
        if isinstance(error, SyntaxError) and error.filename == file_name:
            raise ValueError(f"{file_name}, {_slip(error, text)}") from None
        place = f"{file_name}, line {lines[-1]}" if lines else file_name
        raise ValueError(f"{place}: {error}") from None
    finally:
        being_read.reset(reading)
    if not made:
        raise ValueError(f"{file_name} defines no exercise. Write each as Exercise(id, kind, ...).")
    return made


def _slip(error: SyntaxError, text: str) -> str:
    if (error.text or "").lstrip().startswith(">>>"):
        return f"line {error.lineno}: delete the >>> or ... from the start of each line."
    advice = tip(error, text) or f"Line {error.lineno} could not be read: {error.msg}."
    return re.sub(r"^(This line|Line \d+)", f"line {error.lineno}", advice)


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
