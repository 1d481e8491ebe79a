"""The answers of lessons 00 to 02, worked on paper."""

import pytest

from banana import check

ANSWERS = {
    "start-count": "2",
    "start-chance": "1/4",
    "start-choice": "download",
    "banana-who-eats": "player 2",
    "banana-all-ways": "36",
    "banana-band": "9",
    "banana-shade": "rows 1-4: columns 1-4",
    "banana-list-wins": "(1, 1), (1, 2), (2, 1), (2, 2)",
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
