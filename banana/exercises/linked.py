"""Questions in parts: they share their numbers, and a slip in one costs only its own marks."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from itertools import islice
from typing import Any, TypeVar

from banana.exercises import dealing
from banana.exercises.judging import judge
from banana.exercises.model import NUMBER_KINDS, Definition
from banana.exercises.parts.carried import Filling
from banana.exercises.question import Question
from banana.exercises.reading import read_for
from banana.exercises.replies import Result

FOLLOWS = (
    "This is worked correctly from your answer to an earlier part, so the slip there costs "
    "nothing here."
)

# Among a part's numbers: those that it has in formats 1 and 2, where parts are set apart.
ALONE = "when_alone"

Answers = Sequence[tuple[Question, str]]
Made = TypeVar("Made", bound=Definition)


def link(exercises: Iterable[Made]) -> list[Made]:
    """The same exercises, in which those with the same `part_of` know of each other."""
    groups: dict[str, list[Definition]] = {}
    linked = []
    for exercise in exercises:
        if exercise.part_of:
            siblings = groups.setdefault(exercise.part_of, [])
            exercise = replace(exercise, siblings=siblings)
            siblings.append(exercise)
        linked.append(exercise)
    return linked


def with_earlier(exercise: Definition) -> list[Definition]:
    """The parts up to and including this one."""
    if exercise not in exercise.siblings:
        return [exercise]
    return list(exercise.siblings[: exercise.siblings.index(exercise) + 1])


def in_parts(exercises: Sequence[Definition]) -> list[list[Definition]]:
    """Each question as a list of those of its parts that are here, in their own order."""
    questions: dict[Definition, list[Definition]] = {}
    for exercise in exercises:
        parts = [part for part in exercise.siblings if part in exercises]
        parts = parts if exercise in parts else [exercise]
        questions[parts[0]] = parts
    return list(questions.values())


def dealer(parts: Sequence[Definition]) -> Definition:
    """The part whose numbers they all use. A later one may deal more than the first does."""
    return max(parts, key=lambda part: len(part.deal) if isinstance(part.deal, Mapping) else 0)


def as_part(part: Definition, question: Question) -> Question:
    """This part, with the numbers of a question that is another."""
    return question if question.exercise is part else Question(part, question.dealt)


def agree(parts: Sequence[Definition]) -> bool:
    """Whether their own numbers, which are shown when none are dealt, are the same."""
    lead = dealer(parts)
    names = lead.deal if isinstance(lead.deal, Mapping) else next(iter(lead.deal), {})
    own = {name: lead.numbers[name] for name in names}
    return all(part.numbers.get(name, own[name]) == own[name] for part in parts for name in own)


def suits(parts: Sequence[Definition], dealt: Mapping[str, Any]) -> bool:
    questions = (Question(part, dealt) for part in parts)
    return all(
        (each.exercise.where is None or each.call(each.exercise.where)) and dealing.is_sound(each)
        for each in questions
    )


def variants(parts: Sequence[Definition]) -> dict[str, Question]:
    """As `dealing.variants`, but only with numbers that are sound in every part."""
    lead = dealer(parts)
    others = [part for part in parts if part is not lead]
    found = {tag: q for tag, q in dealing.variants(lead).items() if suits(others, q.dealt)}
    return found or {"": Question(lead)}


def deal(exercise: Definition, assignment: str, name: str) -> Question:
    """As `dealing.deal`, but every part gets the same numbers."""
    if exercise not in exercise.siblings:
        return dealing.deal(exercise, assignment, name)
    found = variants(exercise.siblings)
    return Question(exercise, found[dealing.pick(found, assignment, exercise.part_of, name)].dealt)


def retold(question: Question) -> Question:
    """A teacher's later part under the words of the first, which tell the story."""
    first = with_earlier(question.exercise)[0]
    if first is question.exercise:
        return question
    words = f"{as_part(first, question).words}\n\n{question.say(question.exercise.question)}"
    return Question(replace(question.exercise, question=words), question.dealt)


def follow_through(question: Question, answer: str, others: Answers) -> Result | None:
    """The verdict on a wrong answer that is right, given a slip in one of the `others`."""
    for value in _carried(question, others):
        theirs = replace(question.exercise, answer=value, mistakes=(), reason="")
        if (followed := judge(Question(theirs, question.dealt), answer)).correct:
            return replace(followed, message=f"Read as {followed.read}. {FOLLOWS}")
    return None


def _carried(question: Question, others: Answers) -> Iterator[Fraction]:
    """What the answer comes to with the learner's own earlier answers."""
    given = {part.exercise.id: _given(part, text) for part, text in others}
    earlier = {id: value for id, value in given.items() if value is not None}
    for route in question.exercise.carries:
        with suppress(KeyError, ArithmeticError, ValueError):  # it needs what was left blank
            found = question.call(route, earlier=earlier)
            values = map(Fraction, found if isinstance(found, list) else [found])
            yield from (value for value in values if _shows_work(question, value))


def _shows_work(question: Question, value: Fraction) -> bool:
    """Writing 0 or 1 all the way down follows through, but shows nothing."""
    kind = question.exercise.kind
    if value in (0, question.answer) or (kind == "count" and value.denominator > 1):
        return False
    return kind != "chance" or 0 < value < 1


def _given(question: Question, text: str) -> Any:
    """A number, a list of outcomes or a diagram's entries by name. What is right is made exact."""
    reading = read_for(question.sheet(), text)
    if reading.status != "read":
        return None
    if question.exercise.kind in NUMBER_KINDS:
        return question.answer if judge(question, text).correct else reading.value
    if not isinstance(filling := question.parts, Filling):
        return reading.value
    marks = judge(question, text).parts
    slips = (letter for letter in reading.value if marks.get(letter) != "right")
    return filling.values | {filling.diagram.blanks[at]: reading.value[at].value for at in slips}


def refuse_unanswerable(exercises: Sequence[Definition]) -> None:
    """A student must be shown every number that the answer turns on.

    Marking does not ask this, so that homework which is already set can still be marked.
    """
    if faults := [fault for parts in in_parts(exercises) for fault in _unanswerable(parts)]:
        raise ValueError("\n".join(faults))


def _unanswerable(parts: Sequence[Definition]) -> Iterator[str]:
    if not agree(parts) and "" in variants(parts):
        yield f'No numbers suit every part of "{parts[0].part_of}". Widen their ranges.'
    for place, part in enumerate(parts):
        seen: dict[str, Question] = {}
        for dealt in _near_neighbours(dealer(parts)):
            if not suits(parts, dealt):
                continue
            question = Question(part, dealt)
            shown = [Question(each, dealt).sheet(picture=True) for each in parts[: place + 1]]
            twin = seen.setdefault(repr(shown), question)
            if part.kind != "written" and twin.answer != question.answer:
                name = next(name for name in dealt if dealt[name] != twin.dealt.get(name))
                yield _complaint(part, name.removeprefix("n_"))  # as a sheet spells it
                break


def _near_neighbours(exercise: Definition) -> Iterator[Mapping[str, Any]]:
    """Sets of numbers among which some differ in just one."""
    pool = [question.dealt for question in dealing.pool(exercise).values()]
    if not isinstance(exercise.deal, Mapping):
        yield from pool
        return
    for dealt in islice(filter(lambda each: suits([exercise], each), pool), 2):
        yield dealt
        for name, values in exercise.deal.items():
            others = ({**dealt, name: value} for value in values[:50] if value != dealt[name])
            yield from islice(filter(lambda each: suits([exercise], each), others), 2)


def _complaint(part: Definition, name: str) -> str:
    return (
        f'The answer to "{part.id}" depends on "{name}", which the student is never shown. Put '
        f"{{{name}}} in its question. Or, if an earlier question shows it, make them parts of one: "
        "give them ids such as bag-a and bag-b, and the same numbers."
    )
