"""From exercises to an assignment: the versions of each question that can be dealt."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from hashlib import sha256
from typing import Any, NamedTuple

from banana.classroom.assign.choosing import course_ids
from banana.classroom.assignment import Assignment, Item, stored
from banana.exercises import dealing
from banana.exercises.model import Definition
from banana.exercises.question import Question

MOST_TIMES = 20
_MOST_QUESTIONS = 1000  # three cells each, within the limit for a hand-in
_MOST_CARRIED = 40  # variants of a teacher's own exercise, each with its text and picture


class Deck(NamedTuple):
    """An exercise's versions by tag, and where an earlier homework stopped in dealing them."""

    versions: Mapping[str, Question]
    seed: str = ""
    turn: int = 0


def make(
    exercises: Sequence[Definition],
    title: str,
    *,
    same_for_all: bool = False,
    checks: bool = False,
    hints: bool = False,
    times: int = 1,
    follows: str = "",
    decks: Mapping[Definition, Deck] | None = None,
) -> Assignment:
    """The same title and questions always give the same assignment, so it can be made again."""
    if not 1 <= times <= MOST_TIMES:
        raise ValueError(f"A question can be set from 1 to {MOST_TIMES} times, not {times}.")
    if sum(times if exercise.deal else 1 for exercise in exercises) > _MOST_QUESTIONS:
        raise ValueError(f"That is over {_MOST_QUESTIONS:,} questions. Set fewer at once.")
    course, items = course_ids(), []
    for exercise in exercises:
        deck = (decks or {}).get(exercise) or _new_deck(exercise, same_for_all, times)
        items += _items(exercise, deck, exercise.id in course, same_for_all, hints, times)
    title = " ".join(title.split()) or "Homework"
    identity = [title, [_identity(item) for item in items], *filter(None, [follows])]
    code = sha256(json.dumps(identity).encode()).hexdigest()[:8]
    return Assignment(code, title, items, checks, hints, follows)


def _identity(item: Item) -> dict[str, Any]:
    return item.as_data() | {"sheets": [sheet["text"] for sheet in item.sheets]}


def looks(question: Question) -> tuple[str, ...]:
    """Two versions that agree in these are the same question to a student."""
    return question.text, question.starter, question.key


def _new_deck(exercise: Definition, same_for_all: bool, times: int) -> Deck:
    versions = {"": Question(exercise)} if same_for_all else {}
    if times == 1:
        return Deck(versions or dealing.variants(exercise))
    different: dict[tuple[str, ...], tuple[str, Question]] = {}
    for tag, question in (versions | dealing.variants(exercise)).items():
        different.setdefault(looks(question), (tag, question))
    return Deck(dict(different.values()))


def _items(
    exercise: Definition, deck: Deck, in_course: bool, same_for_all: bool, hints: bool, times: int
) -> list[Item]:
    versions = list(deck.versions.items())[: times if same_for_all else None]
    if in_course:
        held, contents = "numbers", [_numbers(question) for _, question in versions]
    else:  # a teacher's numbers could include the answer, so only their tags are kept
        held = "sheets"
        contents = [
            question.sheet(picture=True) | {"tag": tag, "hints": question.hints if hints else []}
            for tag, question in versions[:_MOST_CARRIED]
        ]
    items = []
    for n in range(min(times, len(contents))):
        item = Item(exercise.id + f".{n + 1}" * bool(n), exercise.kind, exercise.points)
        dealt: dict[str, Any] = {held: contents, "seed": deck.seed, "turn": deck.turn + n}
        items.append(replace(item, **({held: [contents[n]]} if same_for_all else dealt)))
    return items


def _numbers(question: Question) -> dict[str, Any]:
    numbers = {}
    for name, value in question.exercise.numbers.items():
        with suppress(TypeError):  # worked out from the others
            numbers[name] = stored(value)
    return numbers | {name: stored(value) for name, value in question.dealt.items()}
