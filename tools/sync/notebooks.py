"""A lesson's notebook with its generated cells rewritten. All else stays as it was written."""

import json
import re
from hashlib import sha256

from banana.course import Lesson
from banana.exercises import catalogue
from banana.exercises.best_reason import ASKS
from banana.exercises.practice import can_practise
from banana.exercises.question import Question
from banana.text.currency import unbroken
from tools import drawings
from tools.sync import indexes, sittings
from tools.sync.sittings import Cell

# What follows the number is the exercise's level, or else the writer's own.
HEADING = re.compile(r"### (?:Question|From lesson)(?: \d+)?( \(.*\))? *(?:\n|$)")
DRAWING = re.compile(r"!\[[^\]]*\]\((drawings/(\d\d)-.*?)\)")
_CHECK = re.compile(r"""\s*check\(\s*["']([^"']+)["']""")
_IMPORT = re.compile(r"^(?:from banana import (?:\([^)]*\)|.*)\n?)+", re.MULTILINE)
_IN_ANY_LESSON = {
    "check",
    "explore",
    "hint",
    "my_name",
    "practice",
    "predict",
    "solution",
    "summary",
}
_NAME = 'my_name("")  # optional: for a teacher who collects your work'
_FOLD = re.compile(r"FOLD: *(.+)\n+([\s\S]+)")
_PRACTISE = "## Practise\n\nHere are more questions like these, with new numbers each time."
_LINE_LENGTH = 100
_PYTHON = {
    "kernelspec": {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}


def synced(text: str, lesson: Lesson, timed: indexes.Timed) -> str:
    if not text:
        raise ValueError("Make this notebook first.")
    notebook = json.loads(text)
    cells = _with_questions(
        [c | {"source": "".join(c["source"])} for c in notebook["cells"]], lesson
    )
    cells = _with_practice(_with_name(cells), lesson)
    prose = [cell for cell in cells if cell["cell_type"] == "markdown"]
    if not any(indexes.NEXT.search(cell["source"]) for cell in prose):
        prose.append(_new("markdown", "**Next:**"))
        cells.append(prose[-1])
    next_line = indexes.next_line(lesson)
    for cell in prose:
        if fold := _FOLD.match(cell["source"]):
            cell["source"] = _folded(fold[1], fold[2])
        source = indexes.NEXT.sub(lambda _: next_line, indexes.filled(cell["source"], timed))
        cell["source"] = unbroken(DRAWING.sub(_described, source))
    sittings.write_minutes(cells)
    notebook["metadata"].pop("widgets", None)
    notebook["metadata"] |= _PYTHON
    notebook |= {"cells": _as_stored(cells), "nbformat_minor": 5}
    return json.dumps(notebook, indent=1, sort_keys=True, ensure_ascii=False) + "\n"


def asked_in(cell: Cell) -> str | None:
    """The id of the exercise that this cell checks."""
    call = cell["cell_type"] == "code" and _CHECK.match(cell["source"])
    return call[1] if call else None


def _described(image: re.Match[str]) -> str:
    """The image, with its drawing's own text equivalent."""
    address, number = image.groups()
    if address not in drawings.of_lesson(number):
        raise ValueError(f"Add a function for {address} to tools/drawings/l{number}.py.")
    return f"![{drawings.of_lesson(number)[address].text}]({address})"


def _with_name(cells: list[Cell]) -> list[Cell]:
    """The place for a name follows the first import, unless the writer has put it elsewhere."""
    code = [cell for cell in cells if cell["cell_type"] == "code"]
    first = next((cell for cell in code if _IMPORT.search(cell["source"])), None)
    if first is None:
        return cells
    first["source"] = _importing("my_name", first["source"])
    for cell in code:
        if cell["source"].startswith("my_name("):
            cell["source"] = _NAME
            return cells
    below = cells.index(first) + 1
    return [*cells[:below], _new("code", _NAME), *cells[below:]]


def _with_practice(cells: list[Cell], lesson: Lesson) -> list[Cell]:
    """Practice follows the summary, unless the writer has put it elsewhere."""
    code = [cell for cell in cells if cell["cell_type"] == "code"]
    first = next((cell for cell in code if _IMPORT.search(cell["source"])), None)
    has_questions = any(map(can_practise, catalogue.of_lesson(lesson.number)))
    if first is None or not has_questions or lesson.number == "00":
        return cells
    first["source"] = _importing("practice", first["source"])
    if any(cell["source"].startswith("practice(") for cell in code):
        return cells
    below = cells.index(code[-1]) + 1
    added = [_new("markdown", _PRACTISE), _new("code", f'practice("{lesson.number}")')]
    return [*cells[:below], *added, *cells[below:]]


def _folded(title: str, text: str) -> str:
    """Plain HTML, which GitHub and a notebook that is not trusted both keep."""
    return f"<details>\n<summary><b>{title.strip()}</b></summary>\n\n{text.strip()}\n\n</details>"


def _importing(name: str, source: str) -> str:
    """The source with one more name in its first import. A long one becomes two lines."""
    found = next(_IMPORT.finditer(source))
    names = {*re.findall(r"\w+", found[0].replace("from banana import", "")), name}

    def line(these: set[str]) -> str:
        return f"from banana import {', '.join(sorted(these))}"

    text = line(names)
    if len(text) > _LINE_LENGTH:
        text = "\n".join(map(line, filter(None, [names & _IN_ANY_LESSON, names - _IN_ANY_LESSON])))
    return source[: found.start()] + text + source[found.start() + len(found[0].rstrip("\n")) :]


def _with_questions(cells: list[Cell], lesson: Lesson) -> list[Cell]:
    own = {each.id: each for each in catalogue.of_lesson(lesson.number) if not each.bank}
    cells = _with_best_reasons(cells, [each.id for each in own.values() if each.reasons])
    done: list[Cell] = []
    waiting: list[Cell] = []  # a question's words and the code under them, until its check comes
    told = ""  # the story of the question before
    for cell in cells:
        if sittings.HEADING.match(cell["source"]):
            told = ""
        if id := asked_in(cell):
            question = Question(own[id]) if id in own else _recalled(id, lesson)
            title = f"From lesson {question.exercise.lesson}"
            title = f"Question {list(own).index(id) + 1}" if id in own else title
            done += _question_cells(question, title, told, waiting, cell)
            waiting, told = [], question.words.partition("\n\n")[0]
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


def _with_best_reasons(cells: list[Cell], written: list[str]) -> list[Cell]:
    asked, done = {asked_in(cell) for cell in cells}, []
    for cell in cells:
        done.append(cell)
        if (id := asked_in(cell)) in written and f"{id}-best" not in asked:
            done.append(_new("code", f'check("{id}-best", "")'))
    return done


def _recalled(id: str, lesson: Lesson) -> Question:
    """Another lesson's exercise, with new numbers and an id of its own."""
    exercise = catalogue.find(catalogue.original_id(id))
    if exercise.lesson == lesson.number:
        raise ValueError(f"{id} is in this lesson's bank. Delete its cells, or its bank=True.")
    return Question(catalogue.find(f"{exercise.id}-again-{lesson.number}"))


def _compare(asked: list[str], listed: list[str]) -> None:
    for id in listed:
        if id not in asked:
            raise ValueError(f'Add a code cell check("{id}", "") where that question belongs.')
        if asked.count(id) > 1:
            raise ValueError(f"{id} is checked twice. Delete one.")
    if asked != listed:
        raise ValueError(f"Put EXERCISES in the notebook's order: {', '.join(asked)}.")


def _question_cells(
    question: Question, title: str, told: str, above: list[Cell], check: Cell
) -> list[Cell]:
    """A first paragraph that was `told` just before is left out, so that a story is said once."""
    words, *code = above or [_new("markdown", "")]
    heading = HEADING.match(words["source"])
    level, text = question.exercise.level, question.text
    title += f" ({level})" if level else (heading and heading[1]) or ""
    if question.words.startswith(f"{told}\n\n"):
        text = text.removeprefix(f"{told}\n\n")
    text = _folded(ASKS, text) if question.exercise.follows else text
    words["source"] = f"### {title}\n\n{text}"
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
