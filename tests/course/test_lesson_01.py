from fractions import Fraction
from itertools import pairwise

import pytest
from controls import Panel

from banana import check, explore, winning_outcomes
from banana.course.l01_the_last_banana.who_leads import standings


def test_sixteen_ways_against_twenty_and_the_bands_that_make_them():
    assert winning_outcomes(6, 4) == (16, 20)
    assert [Fraction(ways, 36) for ways in winning_outcomes(6, 4)] == [
        Fraction(4, 9),
        Fraction(5, 9),
    ]
    squares = [0, *(winning_outcomes(6, L)[0] for L in range(1, 7))]
    assert [big - small for small, big in pairwise(squares)] == [1, 3, 5, 7, 9, 11]
    assert "first 6 tiles of row 6" in Panel(explore.bands()).set("Colour", 6).text


def test_four_numbers_against_two_gets_its_own_reply():
    assert check("banana-chance", "2/3").mistake == "results"


def test_a_few_games_mislead_and_a_class_of_games_does_not():
    assert standings(2) == (Fraction(16, 81), Fraction(40, 81), Fraction(25, 81))
    assert standings(1) == (Fraction(4, 9), 0, Fraction(5, 9))
    assert [round(chance * 100) for chance in standings(20)[:2]] == [23, 16]
    assert round(standings(600)[0] * 1000) == 3


def test_the_limit_follows_the_sides_down_in_one_redraw():
    panel = Panel(explore.win_grid(20, 15))
    frames = []
    panel.view.observe(frames.append, "value")
    panel.set("sides", 10)
    assert panel["limit"].value == 10
    assert "Player 1: 100 of 100 (100.0%)" in panel.text
    assert len(frames) == 1


def test_rolls_are_tallied_by_the_rules_until_the_game_changes():
    panel = Panel(explore.win_grid(seed=1))
    for _ in range(100):
        panel.press("Roll 20")
    wins = int(panel.text.split("Player 1: ")[-1].split()[0])
    assert "in 2,000 games" in panel.text
    assert wins / 2000 == pytest.approx(4 / 9, abs=0.03)
    panel.set("limit", 5)
    assert "Bananas won" not in panel.text


@pytest.mark.parametrize(("n", "L", "says"), [(101, 4, "up to 100"), (6, 7, "from 1 to 6")])
def test_a_grid_that_cannot_be_drawn_is_refused(n, L, says):
    with pytest.raises(ValueError, match=says):
        explore.win_grid(n, L)
