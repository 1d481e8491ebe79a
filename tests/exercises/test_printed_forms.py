"""Every form in which the course prints a value reads back as that value, for every exercise."""

import re
from fractions import Fraction
from math import factorial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from banana.exercises import catalogue, dealing
from banana.exercises.blanks import written
from banana.exercises.judging import judge
from banana.exercises.model import NUMBER_KINDS
from banana.exercises.question import Question
from banana.exercises.reading import read, read_for
from banana.text import numbers
from banana.text.english import chance_text, some

pytestmark = pytest.mark.sweep

MOST_VARIANTS = 12


def each(*kinds):
    chosen = [exercise for exercise in catalogue.course() if exercise.kind in kinds]
    return pytest.mark.parametrize("exercise", chosen, ids=lambda e: f"l{e.lesson}-{e.id}")


def questions(exercise):
    dealt = list(dealing.pool(exercise).values())[:MOST_VARIANTS] if exercise.deal else []
    return [Question(exercise), *filter(dealing.is_sound, dealt)]


def exact_forms(value, kind):
    forms = [written(value), numbers.fraction(value)]
    if value.denominator > 1:
        forms.append(f"{value} ({numbers.decimal(value)})")
    if kind == "chance":
        top, bottom = value.numerator * 4, value.denominator * 4
        forms += [chance_text(value), f"{top}/{bottom} = {value}", f"{top:,} out of {bottom:,}"]
        return [*forms, f"{top:,} of {some(bottom, 'way')} ({numbers.percent(value)})"]
    if kind == "count":
        return [*forms, numbers.count(int(value)), some(int(value), "way")]
    if kind == "money" and (value * 100).denominator == 1:
        forms += [numbers.money(value), numbers.money(value, signed=True), written(value, "money")]
    return forms if "about" in (text := numbers.amount(value, signed=True))[:5] else [*forms, text]


def rounded_forms(value, kind):
    forms = [numbers.decimal(value), written(value, "decimal")]
    if kind == "chance" and Fraction(1, 1000) <= value <= Fraction(999, 1000):
        forms.append(numbers.percent(value))
    if kind == "money":
        forms += [numbers.money(value), written(value, "money")]
    return forms


def assert_reads_back(value, kind, reader):
    for form in exact_forms(value, kind):
        assert reader(form).value == value, (form, reader(form))
    for form in rounded_forms(value, kind):
        stated = reader(form).stated
        assert stated and (stated.value == value or stated.is_rounded(value)), (form, reader(form))


@each(*NUMBER_KINDS)
def test_each_printed_form_of_an_answer_is_right(exercise):
    kind = exercise.kind
    for question in questions(exercise):
        sheet, answer = question.sheet(), question.answer
        assert_reads_back(answer, kind, lambda form, sheet=sheet: read_for(sheet, form))
        last_line = question.solution.splitlines()[-1]
        for form in [last_line, question.say("{answer}"), *exact_forms(answer, kind)]:
            assert judge(question, form).correct, (form, question.dealt)
        for form in rounded_forms(answer, kind):
            assert judge(question, form).correct is not False, (form, question.dealt)


SUM = re.compile(r"[−(£]*\d(?:[\d/×÷+−()£%²³^! ]|[.,](?=\d))*")


def worked_out(step):
    """A step's value by Python's own arithmetic, in which a/b with no spaces is one number."""
    text = re.sub(r"(\d+)!", lambda found: str(factorial(int(found[1]))), re.sub("[£,]", "", step))
    text = re.sub(r"(\d+/\d+(?![\d²³^.])|[\d.]+)", r"F('\1')", text)
    signs = {"×": "*", "÷": "/", "−": "-", "^": "**", "²": "**2", "³": "**3", "%": "*F(1, 100)"}
    try:
        return eval(text.translate(str.maketrans(signs)), {"F": Fraction})
    except (SyntaxError, TypeError, ZeroDivisionError):
        return None  # words with numbers in them, such as "(1, 2)"


@each(*NUMBER_KINDS)
def test_each_step_of_a_solution_that_equals_the_answer_is_right(exercise):
    for question in questions(exercise):
        steps = [step.strip() for step in SUM.findall(question.solution)]
        steps = [step for step in steps if worked_out(step) == question.answer]
        if exercise.kind != "money":  # a count of 4 is not £4, though they are equal
            steps = [step for step in steps if "£" not in step]
        for step in steps:
            for form in (step, step.replace("÷", "divided by"), f"{step} = {question.key}"):
                assert judge(question, form).correct, (form, judge(question, form))


@each("choice")
def test_each_printed_choice_reads_as_itself(exercise):
    for question in questions(exercise):
        lines = question.text.splitlines()[-len(question.choices) :]
        for choice, line in zip(question.choices, lines, strict=True):
            seen = line.removeprefix("- ").replace("**", "").replace("`", "")
            for form in (choice, line, seen, f"Answer: {choice}", f"{seen} because I counted"):
                assert judge(question, form).read == choice, form


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.fractions(0, 1, max_denominator=10**8), st.fractions(-900, 900, max_denominator=1300))
def test_any_printed_chance_or_amount_reads_back(chance, amount):
    assert_reads_back(chance, "chance", lambda form: read("chance", form))
    assert_reads_back(amount, "money", lambda form: read("money", form))
