"""The teacher's copy of an assignment, which alone says what was asked and what it is worth."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from banana.classroom.assignment import Assignment, Item, dealt, unpack
from banana.classroom.collect.hand_in import PACKED, HandIn, read_hand_in, text_of
from banana.classroom.collect.names import as_typed
from banana.classroom.collect.uploads import MOST_BYTES, Upload
from banana.classroom.mark.records import StudentRow
from banana.exercises import catalogue, dealing, linked
from banana.exercises.model import CODE_KINDS, Definition
from banana.exercises.question import Question
from banana.text.english import listed


class Paper:
    """An assignment together with the exercises that hold its answers."""

    def __init__(
        self,
        assignment: Assignment,
        own: Sequence[Definition] = (),
        cells: Sequence[str] = (),
        numbers: Sequence[int] = (),
    ) -> None:
        self.assignment = assignment
        self.items = assignment.items
        self.notes: list[str] = []  # for the teacher, about this copy
        self.file = Upload("", 0)  # that it was read from
        self.number = {
            item.id: numbers[place] if numbers else place + 1
            for place, item in enumerate(self.items)
        }
        self.exercises = {item.id: _exercise(item, own) for item in self.items}
        # Not read from the copy, in which the teacher may have tried the questions.
        self.starters = {
            item.id: Question(self.exercises[item.id]).starter
            for item in self.items
            if item.kind in CODE_KINDS
        }
        self.given = frozenset([*cells, *self.starters.values()])  # not a student's own words
        self._dealt: dict[tuple[str, str], int] = {}
        self._questions: dict[tuple[str, int], Question] = {}
        for item in self.items:
            for variant in range(len(item.sheets)):
                self.question(item, variant)  # a changed file is refused before marking begins

    def question(self, item: Item, variant: int) -> Question:
        if (item.id, variant) not in self._questions:
            exercise = self.exercises[item.id]
            self._questions[item.id, variant] = (
                _as_set(exercise, item, variant)
                if item.sheets
                else Question(exercise, dealt(item, variant))
            )
        return self._questions[item.id, variant]

    def question_for(self, item: Item, name: str) -> Question:
        if (item.id, name) not in self._dealt:
            self._dealt[item.id, name] = self.assignment.variant(item, name)
        return self.question(item, self._dealt[item.id, name])

    def to_judge_by(self, item: Item, script: StudentRow) -> tuple[str, Question] | None:
        """A heading, and the student's own version. With no typed name, their printed sheet's."""
        mark = script.marks.get(item.id)
        if not mark or item.variants == 1 or script.is_carried:
            return None
        if mark.question:
            return "Their question", mark.question
        if script.person or script.own.belongs_to:
            name = as_typed(script.student)
            return f"The question dealt to {name}", self.question_for(item, name)
        return None


def _exercise(item: Item, own: Sequence[Definition]) -> Definition:
    for exercise in own if item.sheets else catalogue.course():
        if exercise.id == item.exercise:
            return exercise
    if item.sheets:
        raise missing_own(item.exercise)
    raise ValueError(f'This copy of the course has no exercise "{item.id}". Use the newest copy.')


def missing_own(id: str) -> ValueError:
    return ValueError(
        f'"{id}" is one of your own exercises, and the notebook does not hold its answer. '
        "Give the file that you set it from: upload it as Your exercises, or in a command "
        "add --exercises FILE."
    )


def _tagged(exercise: Definition, item: Item, tag: str) -> Question | None:
    """A part's numbers may have come from the pool of another."""
    if not tag:
        is_apart = exercise.siblings and not item.shares
        return Question(exercise, exercise.numbers.get(linked.ALONE) if is_apart else None)
    found = (dealing.pool(part).get(tag) for part in (exercise, *exercise.siblings))
    return next((linked.as_part(exercise, question) for question in found if question), None)


def _as_set(exercise: Definition, item: Item, variant: int) -> Question:
    """Answers, replies and wording may be mended after setting; what was asked may not change."""
    sheet = item.sheets[variant]
    question = _tagged(exercise, item, sheet["tag"])
    if (
        question is None
        or exercise.kind != item.kind
        or not set(re.findall(r"\d+", question.text)) <= set(re.findall(r"\d+", sheet["text"]))
        or [c for c in question.choices if c in sheet["choices"]]
        != [c for c in sheet["choices"] if c in question.choices]
    ):
        raise ValueError(
            f'The numbers or choices of "{item.id}" have changed since it was set. '
            "Put them back, so that students are marked on what they saw."
        )
    return question


def open_paper(path: Path, own: Sequence[Definition] = ()) -> Paper:
    if not path.is_file():
        raise ValueError(f"There is no file {path}. Give the notebook that you set, first.")
    with path.open("rb") as file:
        return read_paper(file.read(MOST_BYTES), path.name, own)


def read_assignment(data: bytes, name: str) -> tuple[Assignment, HandIn]:
    """All that was set, and the notebook's cells."""
    copy = read_hand_in(Upload(name, 0, data))
    start = next((call for call in copy.calls if call.verb == "start"), None)
    version = start and re.search(r"format *= *(\d{1,6})", copy.cells[start.cell].text)
    packed = PACKED.search(text_of(data).replace('\\"', '"'))
    if copy.problem or not start or not version or not packed:
        raise ValueError(f"{name} is not an assignment. Give the notebook that you set, unchanged.")
    return unpack(start.id, int(version[1]), packed[0]), copy


def read_paper(data: bytes, name: str, own: Sequence[Definition] = ()) -> Paper:
    """A question whose cells the teacher has deleted from this copy does not count."""
    whole, copy = read_assignment(data, name)
    present = {call.id for call in copy.calls if call.verb == "answer"}
    kept = {place: item for place, item in enumerate(whole.items, 1) if item.id in present}
    if not kept:
        raise ValueError(f"{name} has no questions left in it. Give the notebook that you set.")
    assignment = replace(whole, items=list(kept.values()))
    paper = Paper(assignment, own, [cell.text for cell in copy.cells], list(kept))
    paper.file = Upload(name, 0, data)
    if copy.name:
        paper.notes.append(
            f"{name} was filled in by {copy.name}. If it is a student's copy, mark again with "
            "yours: the same title and questions make it again."
        )
    if gone := [item.id for item in whole.items if item.id not in present]:
        paper.notes.append(
            f"Deleted from {name}, and so not counted: {listed(gone, most=len(gone))}."
        )
    return paper
