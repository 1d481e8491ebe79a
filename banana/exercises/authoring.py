"""What an author writes with: `Exercise`, and a file of them, whose faults are named."""

import re
import warnings
from collections.abc import Iterable
from fractions import Fraction
from os import PathLike
from pathlib import Path
from traceback import extract_tb

from banana.exercises import dealing, linked
from banana.exercises.best_reason import with_best_reasons
from banana.exercises.catalogue import course, remember
from banana.exercises.code.designs import run_source
from banana.exercises.judging import judge
from banana.exercises.model import CODE_KINDS, NUMBER_KINDS, Definition, Mistake, being_read
from banana.exercises.question import Question
from banana.page.tips import tip
from banana.text.decoding import decode
from banana.text.numbers import short

_DOCUMENTS = (b"PK\x03\x04", b"{\\rtf", b"\xd0\xcf\x11\xe0", b"%PDF")
_SHEETS = (".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods", ".numbers")


class Exercise(Definition):
    """One definition for the lesson, homework, the printed sheet and the key.

    >>> from fractions import Fraction
    >>> Exercise("a-one", "chance", "What is the chance of a 1 on a die with {n} sides?",
    ...          numbers={"n": 6}, deal={"n": range(4, 21)}, answer=lambda n: Fraction(1, n))
    <chance exercise 'a-one'>
    """

    @staticmethod
    def load(path: str | PathLike[str]) -> list["Exercise"]:
        """Read your own .csv, .xlsx or .py file, so `check`, `hint` and `solution` know it."""
        linked.refuse_unanswerable(exercises := read_file(path))
        remember(exercises)
        return exercises


def read_file(path: str | PathLike[str]) -> list[Exercise]:
    """The exercises in a teacher's spreadsheet or Python file. Cautions become warnings."""
    exercises, said = load_file(path)
    for caution in said:
        warnings.warn_explicit(caution, UserWarning, Path(path).name, 0)
    return exercises


def load_file(path: str | PathLike[str]) -> tuple[list[Exercise], list[str]]:
    if not Path(path).is_file():
        raise ValueError(f"There is no file of exercises at {path}. Check its name and folder.")
    return read_with_cautions(Path(path).read_bytes(), Path(path).name)


def read_source(source: bytes, file_name: str) -> list[Exercise]:
    """As `read_file`, for an upload. Every fault is a ValueError that names the file."""
    return read_with_cautions(source, file_name)[0]


def read_with_cautions(source: bytes, file_name: str) -> tuple[list[Exercise], list[str]]:
    suffix = Path(file_name).suffix.lower()
    if suffix in _SHEETS or (suffix != ".py" and _is_table(source)):
        from banana.exercises.sheet import read_sheet

        exercises, notes = read_sheet(source, file_name, Exercise)
        return exercises, notes + cautions(exercises)
    exercises = _run(source, file_name)
    return exercises, cautions(exercises)


def _is_table(source: bytes) -> bool:
    """Either kind may be saved as .txt."""
    return not source.startswith(_DOCUMENTS) and not re.search(r"Exercise *\(", decode(source).text)


def cautions(exercises: Iterable[Definition]) -> list[str]:
    """What a teacher should look at, though the exercises work: keys that look rounded."""
    keys = {
        exercise.id: (question.answer, exercise.kind)
        for exercise in exercises
        if exercise.kind in NUMBER_KINDS and (question := Question(exercise))
        # A Fraction that was worked out from the question's numbers is exact.
        if not (exercise.numbers and isinstance(question.call(exercise.answer), Fraction))
    }
    return [
        f'Exercise "{id}": its answer, {short(key, 12)}, looks rounded. '
        f'If you meant {meant}, write the answer as "{meant}", so that it is marked exactly.'
        for id, (key, kind) in keys.items()
        if (meant := _unrounded(key, kind))
    ]


def _unrounded(key: Fraction, kind: str) -> Fraction | None:
    """The simple fraction that a decimal is probably short for."""
    places = next((n for n in range(13) if (key * 10**n).denominator == 1), 0)
    # With few places, nearly every decimal is close to some fraction, and 0.44 may be exact.
    largest = {2: 3 if kind == "money" else 7, 3: 18, 4: 54}.get(places, 216 if places > 4 else 0)
    if not largest or key.denominator <= 40:
        return None
    near, step = key.limit_denominator(largest), Fraction(1, 10**places)
    is_cut_off = int(near / step) * step == key and (places > 2 or near.denominator == 3)
    fits = abs(near - key) * 2 <= step or is_cut_off
    return near if fits and near != key else None


def _run(source: bytes, file_name: str) -> list[Exercise]:
    if source.startswith(_DOCUMENTS):
        raise ValueError(f"{file_name} is a document, not plain text. Paste it into a .py file.")
    text = decode(source).text
    given = {"Exercise": Exercise, "Mistake": Mistake, "Fraction": Fraction}
    made: list[Exercise] = []
    taken = {exercise.id: "the course" for exercise in course()}
    reading = being_read.set(made)
    try:
        exec(compile(text, file_name, "exec"), {"__name__": "own_exercises", **given})
        made[:] = linked.link(with_best_reasons(made.copy()))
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
    if flaw := question.flaw(mistakes_may_agree=True):
        raise ValueError(f'Exercise "{exercise.id}": with its own numbers, {flaw}.')
    _ = question.sheet(), question.hints, question.solution, question.solution_picture
    _ = question.say(exercise.reason)
    if exercise.kind != "design":
        _ = [question.say(mistake.reply) for mistake in exercise.mistakes]
    if exercise.kind in CODE_KINDS:
        result = judge(question, run_source(question.key, question.name))
        if not result.correct:
            raise ValueError(f'Exercise "{exercise.id}": its own key does not pass. {result!r}')
    if exercise.deal and not dealing.deal(exercise, "", "").dealt:
        raise ValueError(f'Exercise "{exercise.id}": deal gives no other sound numbers. Widen it.')
