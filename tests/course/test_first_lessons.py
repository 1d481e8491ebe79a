"""The answers of lessons 00 to 02, and the figures in lesson 02's text."""

from fractions import Fraction

import pytest

from banana import check, odds, winner, winning_outcomes

ANSWERS = {
    "start-count": "2",
    "start-chance": "1/4",
    "start-choice": "download",
    "banana-who-eats": "player 2",
    "banana-all-ways": "36",
    "banana-band": "9",
    "banana-ways": "16",
    "banana-chance": "4/9",
    "banana-other-dice": "51%",
    "banana-smallest-limit": "9",
    "banana-twenty-games": "C",
    "banana-pooled": "240",
    "code-condition": "roll1 > L or roll2 > L",
    "code-loops": "40",
    "code-closest": "141",
}


@pytest.mark.parametrize("id", ANSWERS)
def test_the_answer(id):
    assert check(id, ANSWERS[id]).correct is True


def test_the_billion_sided_dice():
    n, L = 10**9, 7 * 10**8
    assert (round(odds(n, L)[0], 9), winner(n, L)) == (49, 2)
    years = sum(winning_outcomes(n, L)) / 10**7 / (365.25 * 24 * 3600)
    assert 3000 < years < 3200


def test_a_bookmaker_would_say_five_to_four_against():
    wins, losses = winning_outcomes(6, 4)
    assert Fraction(losses, wins) == Fraction(5, 4)
