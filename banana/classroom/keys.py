"""The keys in the teacher's guide: `python -m banana.classroom.keys docs/teachers/keys`."""

import sys
from collections.abc import Sequence
from itertools import starmap
from pathlib import Path

from banana.course import LESSONS, Lesson, exams
from banana.exercises import catalogue
from banana.exercises.model import Definition
from banana.exercises.question import Question
from banana.text.english import some

_GENERATED = "<!-- Written from the exercises by `make sync`. -->"
_KINDS = {
    "written": "written, marked by you",
    "money": "amount of money",
    "list": "list of outcomes",
    "shade": "grid to shade",
    "fill": "diagram to fill in",
}


def keys() -> dict[str, str]:
    """The text of each key, by file name."""
    return {lesson.page_name: key(lesson) for lesson in LESSONS} | keys_to_tests()


def keys_to_tests() -> dict[str, str]:
    def page(name: str, title: str) -> str:
        parts = [
            _GENERATED,
            f"# Key to the {title.lower()}",
            "Students are dealt other numbers, and [a test that you set](../tests.md) comes with "
            f"its own key. The first part ends with question {exams.FIRST_PART}.",
            *starmap(_entry, enumerate(catalogue.of_test(name), 1)),
        ]
        return "\n\n".join(parts) + "\n"

    return {f"{name}.md": page(name, title) for name, title in exams.TITLES.items()}


def key(lesson: Lesson) -> str:
    exercises = catalogue.of_lesson(lesson.number)
    parts = [
        _GENERATED,
        f"# Key to lesson {lesson.number}: {lesson.title}",
        "These answers are for the lesson's own numbers. [Homework](../homework.md) that deals "
        "other numbers comes with its own key."
        if exercises
        else "This lesson has no checked exercises.",
        *starmap(_entry, enumerate(exercises, 1)),
    ]
    return "\n\n".join(parts) + "\n"


def _entry(number: int, exercise: Definition) -> str:
    question = Question(exercise)
    kind = _KINDS.get(exercise.kind, exercise.kind).capitalize()
    dealt = "Homework deals other numbers." if exercise.deal else "The same for every student."
    if catalogue.is_in_a_test(exercise):
        dealt = f"{exercise.skill}: lesson {catalogue.taught_in(exercise)}."
    kind += f", {exercise.level}" * bool(exercise.level)
    title = "For practice and homework" if exercise.bank else f"Question {number}"
    drawn = question.layout["picture"]["text"] if exercise.kind == "fill" else ""
    parts = [
        f"## {title}: {exercise.id}",
        f"*{kind}, {some(exercise.points, 'mark')}. {dealt}*",
        "\n".join(f"> {line}".rstrip() for line in question.text.split("\n")),
        *[f"```text\n{drawn}\n```"] * bool(drawn),
        # Generated code is not ours to reformat, so it is not labelled as Python.
        question.solution.replace("```python", "```text"),
    ]
    if question.wrong:
        rows = [
            (question.typed(value), catalogue.mistake_name(m.label), question.say(m.reply))
            for m, value in question.wrong
        ]
        parts.append(table(("Wrong answer", "Mistake", "Reply"), rows))
    elif known := [m for m in exercise.mistakes if isinstance(m.reply, str)]:
        named = [(catalogue.mistake_name(m.label), question.say(m.reply)) for m in known]
        parts.append(table(("Mistake", "Reply"), named))
    return "\n\n".join(parts)


def table(head: tuple[str, ...], rows: Sequence[tuple[str, ...]]) -> str:
    """In Markdown."""
    lines = [head, ("---",) * len(head), *rows]
    cells = ([" ".join(cell.replace("|", r"\|").split()) for cell in line] for line in lines)
    return "\n".join(f"| {' | '.join(line)} |" for line in cells)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit("Name the folder for the keys: python -m banana.classroom.keys docs/teachers/keys")
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in keys().items():
        (folder / name).write_text(text, encoding="utf-8", newline="\n")
