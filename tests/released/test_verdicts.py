"""Each wrong answer that release 53ab711 named, in every variant, is still named.

`verdicts/NN.json.xz` has, for each exercise and each variant's tag, the key, the listed wrong
answers with their labels, and the verdict on the key to two places. The tag "" stands for the
lesson's own numbers, and a choice is given by its place. Try one lesson with `-k l06`.
"""

import json
import lzma
from fractions import Fraction
from pathlib import Path

import pytest

from banana.exercises import catalogue, dealing
from banana.exercises.judging import judge
from banana.exercises.question import Question

pytestmark = pytest.mark.sweep

PINS = sorted(Path(__file__).with_name("verdicts").glob("*.json.xz"))


def losses(exercise, variants):
    dealt = {**(dealing.variants(exercise) if exercise.deal else {}), "": Question(exercise)}
    assert dealt.keys() == variants.keys(), f"{exercise.id} deals other variants"
    for tag, pin in variants.items():
        question = dealt[tag]

        def verdict(typed, question=question):
            return judge(question, question.choices[int(typed)] if question.choices else typed)

        if not verdict(pin["key"]).correct:
            yield exercise.id, "the key", question.dealt
        for typed, label in pin["wrong"].items():
            if not verdict(typed).mistake:
                yield exercise.id, label, typed, question.dealt
        typed, status = pin.get("rounded", ("", ""))
        if status == "right" and not (now := verdict(typed)).correct:
            # It may be asked about, but only if a known mistake gives those digits too.
            near = (abs(value - Fraction(typed)) * 200 <= 1 for _, value in question.slips)
            if now.status != "unreadable" or not (any(near) or question.accuracy):
                yield exercise.id, "a rounded answer", typed, question.dealt


@pytest.mark.parametrize("path", PINS, ids=lambda path: f"l{path.name.partition('.')[0]}")
def test_no_answer_loses_its_mark_or_its_diagnosis(path):
    pins = json.loads(lzma.decompress(path.read_bytes()))
    lost = [loss for id, pin in pins.items() for loss in losses(catalogue.find(id), pin)]
    assert not [*{loss[:2]: loss for loss in lost}.values()]
