"""What must hold for every exercise of the course, in every variant that can be dealt."""

import json
import re
from fractions import Fraction

import pytest
from pin_deals import PINS, pin_of

from banana.exercises import catalogue, dealing
from banana.exercises.code.designs import run_source
from banana.exercises.code.functions import cases
from banana.exercises.code.observing import observe
from banana.exercises.code.values import pack
from banana.exercises.judging import judge, judge_observed, task
from banana.exercises.model import NUMBER_KINDS, PART_KINDS
from banana.exercises.question import Question

pytestmark = pytest.mark.sweep

EXERCISES = list(catalogue.course())


def each(*kinds):
    chosen = [e for e in EXERCISES if not kinds or e.kind in kinds]
    return pytest.mark.parametrize("exercise", chosen, ids=lambda e: f"l{e.lesson}-{e.id}")


def questions(exercise):
    return [Question(exercise), *(dealing.variants(exercise).values() if exercise.deal else ())]


def through_json(data):
    return json.loads(json.dumps(data, allow_nan=False))


def as_typed(value):
    return f"{value.numerator}/{value.denominator}" if isinstance(value, Fraction) else value


def test_ids_are_unique_and_the_fixed_ones_exist():
    ids = [exercise.id for exercise in EXERCISES]
    assert len(ids) == len(set(ids))
    assert {"banana-chance", "has_won", "winning_outcomes", "odds", "winner"} <= set(ids)


@each()
def test_it_is_complete(exercise):
    own = Question(exercise)
    assert own.working, "give a worked solution"
    assert exercise.mistakes or own.slips or exercise.kind == "written", "name a known mistake"
    for question in questions(exercise):
        assert len(question.hints) >= 2, "give at least two hints, the gentlest first"
        assert not question.choices or {v for _, v in question.slips} <= {*question.choices}
        assert question.flaw() == ""
        assert question.text and question.solution and all(question.hints)
        assert judge(question, "").status == "blank"
    sheet = Question(exercise).sheet(picture=True)
    assert through_json(sheet) == sheet
    assert Question(exercise).solution_picture is None or Question(exercise).solution_picture.html
    assert not exercise.reason or Question(exercise).say(exercise.reason)


@each()
def test_it_deals_enough_different_questions(exercise):
    if exercise.kind in NUMBER_KINDS:
        assert exercise.deal, "give deal=, so that a copied answer does not fit"
    if exercise.deal:
        dealt = dealing.variants(exercise).values()
        shown = {question.text + question.starter + str(question.layout) for question in dealt}
        assert len(shown) >= 4, "too few sound variants: widen deal="
        if exercise.kind in NUMBER_KINDS:
            assert len({question.key for question in dealt}) >= 3, "the answers hardly differ"


@each()
def test_it_deals_what_it_always_has(exercise):
    path = PINS / f"{exercise.lesson}.json"
    pins = json.loads(path.read_text(encoding="utf-8")) if path.exists() else {}
    assert exercise.id in pins, f"run: make pins LESSON={exercise.lesson}"
    assert pin_of(exercise) == pins[exercise.id]


def test_no_released_id_is_lost():
    pinned = [json.loads(path.read_text(encoding="utf-8")) for path in PINS.glob("*.json")]
    assert {id for pins in pinned for id in pins} <= {exercise.id for exercise in EXERCISES}


@each(*NUMBER_KINDS, *PART_KINDS, "choice")
def test_the_key_passes_and_each_wrong_method_gets_its_own_reply(exercise):
    """A few variants are judged here. `released/test_verdicts.py` judges them all."""
    used = {mistake.label for each in questions(exercise) for mistake, _ in each.own_slips}
    for question in questions(exercise)[:4]:
        assert judge(question, question.key).correct is True, question.dealt
        replies = set()
        for mistake, value in question.own_slips:
            result = judge(question, as_typed(value))
            first = next(m for m, other in question.slips if other == value)
            assert (result.correct, result.mistake) == (False, first.label), question.dealt
            assert question.say(mistake.reply) in result.message
            replies.add(question.say(mistake.reply))
        assert len(replies) == len(question.own_slips), "two mistakes share a reply"
    assert used == {mistake.label for mistake in exercise.mistakes}, "a mistake never applies"


@each(*NUMBER_KINDS)
def test_no_reply_or_first_hint_gives_the_answer_away(exercise):
    """Some number may match by coincidence, but not in every variant."""

    def gives_away(question, text):
        key = rf"(?<![\d./]){re.escape(question.key)}(?![./]?\d)"
        return re.search(key, question.say(text)) and not re.search(key, question.text)

    for text in [*exercise.hints[:1], *(mistake.reply for mistake in exercise.mistakes)]:
        assert not all(gives_away(question, text) for question in questions(exercise)), text


@each("written")
def test_an_explanation_is_never_marked(exercise):
    for question in questions(exercise):
        result = judge(question, question.key)
        assert (result.correct, result.status) == (None, "written")
        assert question.key in question.solution


@each("function", "design")
def test_the_key_passes_and_the_starter_is_not_tried(exercise):
    for question in questions(exercise):
        for source, status in [(question.key, "right"), (question.starter, "blank")]:
            seen = observe(through_json(task(question)), run_source(source, question.name))
            result = judge_observed(question, through_json(seen))
            assert result.status == status, (question.dealt, result)


@each("function")
def test_each_wrong_function_gets_its_own_reply(exercise):
    question = Question(exercise)
    for mistake in exercise.mistakes:
        calls = [{"value": pack(mistake.method(*given))} for given, _ in cases(exercise)]
        result = judge_observed(question, {"calls": calls})
        assert (result.correct, result.mistake) == (False, mistake.label)
        assert question.say(mistake.reply) in result.message


@each("function")
def test_the_courses_own_function_does_not_pass(exercise):
    for borrowed in (exercise.answer, lambda *given: exercise.answer(*given)):
        result = judge(Question(exercise), borrowed)
        assert (result.correct, result.mistake) == (False, "borrowed")


@each("design")
def test_each_wrong_design_gets_its_own_reply(exercise):
    for question in questions(exercise):
        for mistake in exercise.mistakes:
            assert mistake.example, f"give {mistake.label} an example= that makes this mistake"
            result = judge(question, run_source(question.say(mistake.example), question.name))
            assert (result.correct, result.mistake) == (False, mistake.label), question.dealt
