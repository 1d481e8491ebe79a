"""Choosing questions, and writing the one notebook that the whole class is given."""

import json
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, replace
from hashlib import sha256
from pathlib import PurePath
from typing import Any

from banana.classroom.assignment import AT_HAND, FORMAT, Assignment, Item, stored
from banana.course import LESSONS
from banana.exercises import catalogue, dealing
from banana.exercises.model import CODE_KINDS, Definition
from banana.exercises.question import Question

_MOST_CARRIED = 40  # variants of a teacher's own exercise, each with its text and picture

_WELCOME = """\
# {title}

{size}. Press **Start**, or run the cells in turn with **Shift + Enter**.

1. Type your full name first.{own_numbers}
2. Type each answer in the box under its question, and press **Check**. {feedback}
3. Choose **File > Download**, and hand in that file. On Binder, download \
your work before any break, or it will be lost.

Assignment code `{code}`"""
_GOODBYE = """\
## Hand it in

Choose **File > Download**. Hand in the `.ipynb` file itself, not a PDF or a \
picture."""


def choose(words: Sequence[str], own: Sequence[Definition] = ()) -> list[Definition]:
    """The exercises meant by ids and by lessons, written as 4, 04 or 04-list-every-way.ipynb."""
    ids = {exercise.id for exercise in own}
    chosen: list[Definition] = []
    for word in filter(None, (part.strip() for given in words for part in given.split(","))):
        stem = PurePath(word).name.removesuffix(".ipynb").lower()
        named = [lesson for lesson in LESSONS if stem.zfill(2) in _names(*lesson[:2])]
        is_id = word in ids or (not word[0].isdigit() and word in _course_ids())
        if named and not is_id:
            if not (found := catalogue.of_lesson(named[0].number)):
                raise ValueError(f"Lesson {named[0].number} has no exercises to set.")
            chosen += [*found, *(mine for mine in own if mine.lesson == named[0].number)]
        elif word[0].isdigit():
            raise ValueError(
                f"There is no lesson {word}. They run from 00 to {LESSONS[-1].number}."
            )
        else:
            chosen.append(catalogue.find(word, own))
    if not chosen:
        raise ValueError("Choose at least one lesson or exercise.")
    return list(dict.fromkeys(chosen))


def _names(number: str, stem: str) -> tuple[str, ...]:
    return number, stem, f"{number}-{stem}"


def _course_ids() -> set[str]:
    return {exercise.id for exercise in catalogue.course()}


def make(
    exercises: Sequence[Definition],
    title: str,
    *,
    same_for_all: bool = False,
    checks: bool = False,
    hints: bool = False,
) -> Assignment:
    """The same title and questions always give the same assignment, so it can be made again."""
    course = _course_ids()
    items = [_item(exercise, exercise.id in course, same_for_all, hints) for exercise in exercises]
    title = " ".join(title.split()) or "Homework"
    digest = sha256(json.dumps([title, [_identity(item) for item in items]]).encode())
    return Assignment(digest.hexdigest()[:8], title, items, checks, hints)


def _identity(item: Item) -> dict[str, Any]:
    return asdict(replace(item, sheets=[sheet["text"] for sheet in item.sheets]))


def _item(exercise: Definition, in_course: bool, same_for_all: bool, hints: bool) -> Item:
    variants = {"": Question(exercise)} if same_for_all else dealing.variants(exercise)
    item = Item(exercise.id, exercise.kind, exercise.points)
    if in_course:
        return replace(item, numbers=[_numbers(question) for question in variants.values()])
    # A teacher's numbers could include the answer, so only the tags that stand for them are kept.
    sheets = [
        question.sheet(picture=True) | {"tag": tag, "hints": question.hints if hints else []}
        for tag, question in list(variants.items())[:_MOST_CARRIED]
    ]
    return replace(item, sheets=sheets)


def _numbers(question: Question) -> dict[str, Any]:
    numbers = {}
    for name, value in question.exercise.numbers.items():
        with suppress(TypeError):  # worked out from the others
            numbers[name] = stored(value)
    return numbers | {name: stored(value) for name, value in question.dealt.items()}


def marks(points: float) -> str:
    return f"{points:g} mark{'' if points == 1 else 's'}"


def notebook(assignment: Assignment, exercises: Sequence[Definition]) -> str:
    """The text of the .ipynb file. It is written without nbformat, which a browser lacks."""
    has_code = any(exercise.kind in CODE_KINDS for exercise in exercises)
    imported = sorted([*AT_HAND, "student"]) if has_code else ["student"]
    start = (
        "# Run this cell first. There is nothing to change in it.\n"
        f"from banana import {', '.join(imported)}\n\n"
        f'student.start("{assignment.code}", format={FORMAT}, questions="{assignment.packed()}")'
    )
    cells = [
        _cell("markdown", _welcome(assignment), editable=False),
        _cell("code", start, editable=False, jupyter={"source_hidden": True}),
        _cell("code", 'me = student("")  # your full name'),
    ]
    for number, exercise in enumerate(exercises, 1):
        cells += [
            _cell("markdown", f"## Question {number} ({marks(exercise.points)})"),
            _cell("code", f'me.question("{exercise.id}")'),
            _cell("code", _answer_cell(exercise, assignment)),
        ]
    cells.append(_cell("markdown", _GOODBYE))
    contents = {
        "cells": [cell | {"id": f"cell-{number}"} for number, cell in enumerate(cells)],
        "metadata": {
            "kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"},
            "language_info": {"name": "python"},
            "banana": {"format": FORMAT, "assignment": assignment.code},
        },
        "nbformat": 4,
        "nbformat_minor": 5,
    }
    return json.dumps(contents, indent=1, sort_keys=True, ensure_ascii=False) + "\n"


def _cell(kind: str, text: str, **metadata: object) -> dict[str, Any]:
    cell = {"cell_type": kind, "metadata": {"deletable": False, **metadata}}
    unrun: dict[str, Any] = {"execution_count": None, "outputs": []} if kind == "code" else {}
    return {**cell, "source": text.splitlines(keepends=True), **unrun}


def _welcome(assignment: Assignment) -> str:
    count = len(assignment.items)
    own_numbers = " It decides your numbers, so do not change it once you have begun."
    return _WELCOME.format(
        title=re.sub(r"[\\`*_\[\]<>#&~|$]", lambda sign: f"&#{ord(sign[0])};", assignment.title),
        size=f"{count} question{'s' * (count != 1)}, {marks(assignment.out_of)}",
        own_numbers=own_numbers if any(item.variants > 1 for item in assignment.items) else "",
        feedback="It will tell you how you did."
        if assignment.checks
        else "It shows how your answer was read, but not whether it is right.",
        code=assignment.code,
    )


def _answer_cell(exercise: Definition, assignment: Assignment) -> str:
    lines = [f'me.answer("{exercise.id}", "")']
    if exercise.kind in CODE_KINDS:
        question = Question(exercise)
        lines = [question.starter, "", "", f'me.answer("{exercise.id}", {question.name})']
        is_dealt = any(item.id == exercise.id and item.variants > 1 for item in assignment.items)
        if is_dealt and any(
            q.starter != question.starter for q in dealing.variants(exercise).values()
        ):
            lines.insert(0, "# First change the numbers below to the ones in your own question.")
    return "\n".join(lines)
