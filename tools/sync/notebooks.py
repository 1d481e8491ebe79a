"""A lesson's notebook with its generated cells rewritten. All else stays as it was written."""

import json
import re
from hashlib import sha256
from typing import Any

from banana.course import Lesson
from banana.exercises import catalogue
from banana.exercises.question import Question
from tools.sync import indexes

Cell = dict[str, Any]

# What follows the number, such as "(stretch)", is the writer's.
HEADING = re.compile(r"### (?:Question|From lesson)(?: \d+)?( \(.*\))? *(?:\n|$)")
_CHECK = re.compile(r"""\s*check\(\s*["']([^"']+)["']""")
_IMPORT = re.compile(r"^from banana import (?:\([^)]*\)|.*)", re.MULTILINE)
_NAME = 'my_name("")  # optional: for a teacher who collects your work'
_LINE_LENGTH = 100
_PYTHON = {
    "kernelspec": {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}


def synced(text: str, lesson: Lesson) -> str:
    if not text:
        raise ValueError("Make this notebook first.")
    notebook = json.loads(text)
    cells = _with_questions(
        [c | {"source": "".join(c["source"])} for c in notebook["cells"]], lesson
    )
    cells = _with_name(cells)
    prose = [cell for cell in cells if cell["cell_type"] == "markdown"]
    if not any(indexes.NEXT.search(cell["source"]) for cell in prose):
        prose.append(_new("markdown", "**Next:**"))
        cells.append(prose[-1])
    next_line = indexes.next_line(lesson)
    for cell in prose:
        cell["source"] = indexes.NEXT.sub(lambda _: next_line, indexes.filled(cell["source"]))
    notebook["metadata"].pop("widgets", None)
    notebook["metadata"] |= _PYTHON
    notebook |= {"cells": _as_stored(cells), "nbformat_minor": 5}
    return json.dumps(notebook, indent=1, sort_keys=True, ensure_ascii=False) + "\n"


def asked_in(cell: Cell) -> str | None:
    """The id of the exercise that this cell checks."""
    call = cell["cell_type"] == "code" and _CHECK.match(cell["source"])
    return call[1] if call else None


def _with_name(cells: list[Cell]) -> list[Cell]:
    """The place for a name follows the first import, unless the writer has put it elsewhere."""
    code = [cell for cell in cells if cell["cell_type"] == "code"]
    first = next((cell for cell in code if _IMPORT.search(cell["source"])), None)
    if first is None:
        return cells
    first["source"] = _IMPORT.sub(_importing_name, first["source"], count=1)
    for cell in code:
        if cell["source"].startswith("my_name("):
            cell["source"] = _NAME
            return cells
    below = cells.index(first) + 1
    return [*cells[:below], _new("code", _NAME), *cells[below:]]


def _importing_name(found: re.Match[str]) -> str:
    """As ruff would write it."""
    names = sorted({*re.findall(r"\w+", found[0])[3:], "my_name"})
    line = f"from banana import {', '.join(names)}"
    rows = "".join(f"    {name},\n" for name in names)
    return line if len(line) <= _LINE_LENGTH else f"from banana import (\n{rows})"


def _with_questions(cells: list[Cell], lesson: Lesson) -> list[Cell]:
    own = {exercise.id: exercise for exercise in catalogue.of_lesson(lesson.number)}
    done: list[Cell] = []
    waiting: list[Cell] = []  # a question's words and the code under them, until its check comes
    for cell in cells:
        if id := asked_in(cell):
            question = Question(own.get(id) or catalogue.find(id))
            title = f"From lesson {question.exercise.lesson}"
            title = f"Question {list(own).index(id) + 1}" if id in own else title
            done += _question_cells(question, title, waiting, cell)
            waiting = []
        elif waiting and cell["cell_type"] != "code":
            break
        elif waiting or (cell["cell_type"] == "markdown" and HEADING.match(cell["source"])):
            waiting.append(cell)
        else:
            done.append(cell)
    if waiting:
        heading = waiting[0]["source"].partition("\n")[0]
        raise ValueError(f'"{heading}" has no check under it. Delete it, or move it to its check.')
    _compare([id for cell in cells if (id := asked_in(cell)) and id in own], list(own))
    return done


def _compare(asked: list[str], listed: list[str]) -> None:
    for id in listed:
        if id not in asked:
            raise ValueError(f'Add a code cell check("{id}", "") where that question belongs.')
        if asked.count(id) > 1:
            raise ValueError(f"{id} is checked twice. Delete one.")
    if asked != listed:
        raise ValueError(f"Put EXERCISES in the notebook's order: {', '.join(asked)}.")


def _question_cells(question: Question, title: str, above: list[Cell], check: Cell) -> list[Cell]:
    words, *code = above or [_new("markdown", "")]
    heading = HEADING.match(words["source"])
    words["source"] = f"### {title}{(heading and heading[1]) or ''}\n\n{question.text}"
    if question.starter:
        if not code or not re.search(rf"^(def )?{question.name}\b", code[-1]["source"], re.M):
            code.append(_new("code", ""))
        if "= explore." not in code[-1]["source"]:  # a form may stand in for the starter
            code[-1]["source"] = question.starter
    answer = question.name or '""'
    return [words, *code, check | {"source": f'check("{question.exercise.id}", {answer})'}]


def _new(kind: str, source: str) -> Cell:
    return {"cell_type": kind, "source": source}


def _as_stored(cells: list[Cell]) -> list[Cell]:
    """Never run, and each with an id of its own. An id that a cell has is kept."""
    taken = set()
    for cell in cells:
        while not cell.get("id") or cell["id"] in taken:
            cell["id"] = sha256(f"{cell.get('id')}{cell['source']}".encode()).hexdigest()[:8]
        taken.add(cell["id"])
        cell["source"] = cell["source"].splitlines(keepends=True)
        cell.setdefault("metadata", {}).pop("trusted", None)
        if cell["cell_type"] == "code":
            cell |= {"execution_count": None, "outputs": []}
    return cells
