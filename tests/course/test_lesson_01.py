from fractions import Fraction

import pytest
from controls import Panel

from banana import check, explore
from banana.course.l01_the_last_banana.who_leads import standings


def test_a_band_is_described_in_words():
    assert "first 6 tiles of row 6" in Panel(explore.bands()).set("Colour", 6).text


def test_four_numbers_against_two_gets_its_own_reply():
    assert check("banana-chance", "2/3").mistake == "results"


def test_who_leads_after_one_game_and_after_two():
    assert standings(2) == (Fraction(16, 81), Fraction(40, 81), Fraction(25, 81))
    assert standings(1) == (Fraction(4, 9), 0, Fraction(5, 9))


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
