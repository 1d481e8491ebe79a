"""From exercises to an assignment: the versions of each question that can be dealt."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from hashlib import sha256
from itertools import chain
from typing import Any, NamedTuple

from banana.classroom.assign.choosing import course_ids
from banana.classroom.assignment import Assignment, Item, stored
from banana.exercises import linked
from banana.exercises.model import Definition
from banana.exercises.question import Question

MOST_TIMES = 20
MOST_QUESTIONS = 1000  # three cells each, within the limit for a hand-in
_MOST_CARRIED = 40  # variants of a teacher's own exercise, each with its text and picture


class Deck(NamedTuple):
    """A question's versions by tag, and where an earlier homework stopped in dealing them."""

    versions: Mapping[str, Question]
    seed: str = ""
    turn: int = 0
    shares: str = ""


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
    if sum(times if exercise.deal else 1 for exercise in exercises) > MOST_QUESTIONS:
        raise ValueError(f"That is over {MOST_QUESTIONS:,} questions. Set fewer at once.")
    course = course_ids()
    items: list[Item] = []
    for parts in linked.in_parts(exercises):
        in_course = parts[0].id in course
        deck = _deck(parts, (decks or {}).get(linked.dealer(parts)), same_for_all, times)
        repeats = [_items(part, deck, in_course, same_for_all, hints, times) for part in parts]
        items += chain(*zip(*repeats, strict=True))
    if times == 1:  # repeats come a whole question at a time; otherwise the order is the teacher's
        ids = [exercise.id for exercise in exercises]
        items.sort(key=lambda item: ids.index(item.id))
    title = " ".join(title.split()) or "Homework"
    identity = [title, [_identity(item) for item in items], *filter(None, [follows])]
    code = sha256(json.dumps(identity).encode()).hexdigest()[:8]
    return Assignment(code, title, items, checks, hints, follows)


def _identity(item: Item) -> dict[str, Any]:
    return item.as_data() | {"sheets": [sheet["text"] for sheet in item.sheets]}


def looks(question: Question) -> tuple[str, ...]:
    """Two versions that agree in these are the same question to a student."""
    return question.text, question.starter, question.key


def _deck(
    parts: Sequence[Definition], earlier: Deck | None, same_for_all: bool, times: int
) -> Deck:
    """One for all the parts of a question."""
    deck = earlier or Deck(_versions(parts, same_for_all, times))
    if len(parts) == 1:
        return deck
    suited = {tag: q for tag, q in deck.versions.items() if not tag or linked.suits(parts, q.dealt)}
    shares = deck.shares or linked.dealer(parts).id
    return deck._replace(versions=suited or linked.variants(parts), shares=shares)


def _versions(parts: Sequence[Definition], same_for_all: bool, times: int) -> dict[str, Question]:
    is_ready = same_for_all and linked.agree(parts)
    versions = {"": Question(linked.dealer(parts))} if is_ready else {}
    if times == 1:
        return versions or linked.variants(parts)
    different: dict[tuple[object, ...], tuple[str, Question]] = {}
    for tag, question in (versions | linked.variants(parts)).items():
        seen = tuple(looks(linked.as_part(part, question)) for part in parts)
        different.setdefault(seen, (tag, question))
    return dict(different.values())


def _items(
    exercise: Definition, deck: Deck, in_course: bool, same_for_all: bool, hints: bool, times: int
) -> list[Item]:
    versions = [(tag, linked.as_part(exercise, each)) for tag, each in deck.versions.items()]
    versions = versions[: times if same_for_all else None]
    if in_course:
        held, contents = "numbers", [numbers_of(question) for _, question in versions]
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
        dealt = {held: [contents[n]]} if same_for_all else dealt
        items.append(replace(item, shares=deck.shares, **dealt))
    return items


def numbers_of(question: Question) -> dict[str, Any]:
    numbers = {}
    for name, value in question.exercise.numbers.items():
        with suppress(TypeError):  # worked out from the others
            numbers[name] = stored(value)
    return numbers | {name: stored(value) for name, value in question.dealt.items()}
