"""Writing the one notebook that the whole class is given."""

import json
import re
from collections.abc import Mapping, Sequence
from typing import Any

from banana.classroom.assignment import OUR_IMPORT, Assignment, Item
from banana.exercises.model import CODE_KINDS, Definition
from banana.exercises.question import Question
from banana.text.english import some

_WELCOME = """\
# {title}

{size}.{about}

1. Type your full name first.{own_numbers}
2. Type each answer in the box under its question, and press **Check**. {feedback}
3. When you have finished, press **Hand in**.

No box for your name? This notebook does not work in Colab. {where}

Assignment code `{code}`"""
_ABOUT = {
    "pre-test": "\n\nThis shows your teacher where to start, so some of it will be new to you. "
    "If you have no idea, leave the box empty. You may use paper and a calculator.",
    "end-test": "\n\nWork on your own. You may use paper and a calculator.",
}
_GOODBYE = """\
## Hand it in

You can go back and change any answer until you hand in."""


def notebook(
    assignment: Assignment,
    exercises: Sequence[Definition],
    *,
    link: str = "",
    where: str = "",
    form: str = "",
) -> str:
    """The text of the .ipynb file. It is written without nbformat, which a browser lacks.

    `link` opens this homework, and `where` only the course. Hand in fills in `form`. Of the
    teacher's own exercises, only those that ask for code are needed.
    """
    has_code = any(exercise.kind in CODE_KINDS for exercise in exercises)
    by_id = {exercise.id: exercise for exercise in exercises}
    imports = OUR_IMPORT if has_code else "from banana import student"
    start = (
        "# Run this cell first. There is nothing to change in it.\n"
        f"{imports}\n\n"
        f'student.start("{assignment.code}", format={assignment.format}, '
        f'questions="{assignment.packed()}")'
    )
    cells = [
        _cell("markdown", _welcome(assignment, exercises, _where(link, where)), editable=False),
        _cell("code", start, editable=False, jupyter={"source_hidden": True}),
        _cell("code", 'me = student("")  # your full name'),
    ]
    for number, item in enumerate(assignment.items, 1):
        cells += [
            _cell("markdown", f"## Question {number} ({some(item.points, 'mark')})"),
            _cell("code", f'me.question("{item.id}")'),
            _cell("code", _answer_cell(item, by_id)),
        ]
    cells.append(_cell("markdown", _GOODBYE))
    contents = {
        "cells": [cell | {"id": f"cell-{number}"} for number, cell in enumerate(cells)],
        "metadata": {
            "kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"},
            "language_info": {"name": "python"},
            "banana": {"format": assignment.format, "assignment": assignment.code}
            | ({"form": form} if form else {}),
        },
        "nbformat": 4,
        "nbformat_minor": 5,
    }
    return json.dumps(contents, indent=1, sort_keys=True, ensure_ascii=False) + "\n"


def _cell(kind: str, text: str, **metadata: object) -> dict[str, Any]:
    cell = {"cell_type": kind, "metadata": {"deletable": False, **metadata}}
    unrun: dict[str, Any] = {"execution_count": None, "outputs": []} if kind == "code" else {}
    return {**cell, "source": text.splitlines(keepends=True), **unrun}


def _where(link: str, course: str) -> str:
    if link:
        return f"[Open this homework in The Last Banana](<{link}>)."
    place = f"[The Last Banana](<{course}>)" if course else "The Last Banana, as you do for lessons"
    return f"Open {place}, press **My work** and **Bring back my work**, and choose this file."


def _welcome(assignment: Assignment, exercises: Sequence[Definition], where: str) -> str:
    sources = {exercise.lesson for exercise in exercises}
    is_mixed = len(sources) != 1 or any(item.sheets for item in assignment.items)
    own_numbers = " It decides your numbers, so do not change it once you have begun."
    return _WELCOME.format(
        title=re.sub(r"[\\`*_\[\]<>#&~|$]", lambda sign: f"&#{ord(sign[0])};", assignment.title),
        size=f"{some(len(assignment.items), 'question')}, {some(assignment.out_of, 'mark')}",
        own_numbers=own_numbers if any(item.variants > 1 for item in assignment.items) else "",
        feedback="It will tell you how you did."
        if assignment.checks
        else "It shows how your answer was read, but not whether it is right.",
        about="" if is_mixed or assignment.follows else _ABOUT.get(min(sources), ""),
        where=where,
        code=assignment.code,
    )


def _answer_cell(item: Item, exercises: Mapping[str, Definition]) -> str:
    lines = [f'me.answer("{item.id}", "")']
    if item.kind in CODE_KINDS:
        exercise = exercises[item.exercise]
        question = Question(exercise)
        lines = [question.starter, "", "", f'me.answer("{item.id}", {question.name})']
        if item.starters(exercise) != {question.starter}:
            lines.insert(0, "# First change the numbers below to the ones in your own question.")
    return "\n".join(lines)
