import operator
import re
from fractions import Fraction

import pytest
from controls import Panel

from banana import Game, check, coin, die, explore, sum_of

TOTAL = sum_of(die(6), 2)


def test_two_coins_hide_a_fourth_way():
    game = Game(coin(), coin(), wins={"Mei": {("H", "H")}, "Omar": {("T", "T")}}, otherwise="Tess")
    assert list(game.ways.values()) == [1, 1, 2]


@pytest.mark.parametrize(
    ("devices", "rule", "ways"),
    [
        ([coin()], "H", (1, 1)),
        ([die(6)], {1, 2, 3}, (3, 3)),
        ([die(6)], {1, 3, 5}, (3, 3)),
        ([die(6)], {1, 2, 3, 4}, (4, 2)),
        ([coin()] * 2, lambda *faces: "H" in faces, (3, 1)),
        ([coin()] * 2, operator.eq, (2, 2)),
        ([die(6)] * 2, lambda a, b: (a + b) % 2 == 1, (18, 18)),
        ([die(6)] * 2, operator.eq, (6, 30)),
    ],
)
def test_each_game_of_the_lesson(devices, rule, ways):
    game = Game(*devices, wins={"first": rule}, otherwise="second")
    assert tuple(game.ways.values()) == ways
    assert game.is_fair == (ways[0] == ways[1])


def test_an_honest_die_can_carry_lopsided_rules():
    game = Game(die(6), wins={"Asha": {1, 2, 3, 4}}, otherwise="Tom")
    assert game.chances == {"Asha": Fraction(2, 3), "Tom": Fraction(1, 3)}


def test_totals_and_the_rounds_that_are_played_again():
    assert [TOTAL.ways[total] for total in range(2, 13)] == [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]
    game = Game(TOTAL, wins={"Kofi": 7, "Lena": 8})
    assert game.round_chances == {"Kofi": Fraction(6, 36), "Lena": Fraction(5, 36)}
    assert game.chances == {"Kofi": Fraction(6, 11), "Lena": Fraction(5, 11)}
    assert game.replayed_ways == 25
    for rare in (2, 12):
        assert Game(TOTAL, wins={"Kofi": 7, "Lena": rare}).ways == {"Kofi": 6, "Lena": 1}


@pytest.mark.parametrize(
    ("id", "answer"),
    [
        ("list-sample-space", "12"),
        ("list-event", "3/8"),
        ("list-scale", "7/6"),
        ("list-coins", "3/4"),
        ("list-honest-die", "B"),
        ("list-total", "4"),
        ("list-doubles", "56/64"),
        ("list-replay", "4/7"),
    ],
)
def test_the_lessons_answers(id, answer):
    assert check(id, answer).correct


def test_any_equal_sharing_of_the_totals_passes():
    game = Game(TOTAL, wins={"A": {6, 7, 12}, "B": {4, 5, 8}}, otherwise="C")
    assert check("list-design", game).correct


def test_telling_the_coins_apart_splits_the_same_games_four_ways():
    def tally():
        return [int(n.replace(",", "")) for n in re.findall(r": ([\d,]+)$", panel.text, re.M)]

    panel = Panel(explore.two_coins(seed=1))
    for _ in range(100):
        panel.press("Toss 20")
    mei, omar, tess = tally()
    panel.set("apart", True)
    assert tally()[:2] == [mei, omar] and sum(tally()[2:]) == tess
    assert tally() == pytest.approx([500] * 4, abs=70)
    panel.press("Clear")
    assert tally() == [0] * 4
    assert "Wins in 1 game\n" in panel.press("Toss the coins").text


def test_a_total_goes_to_each_player_in_turn_and_then_to_nobody():
    panel = Panel(explore.totals()).press("Clear")
    assert "Nobody can win yet" in panel.text
    panel.press("7: again").press("8: again").press("8: Kofi")
    assert "Kofi: 6, Lena: 5, Play again: 25" in panel.text
    assert "Kofi 6/11 and Lena 5/11" in panel.text
    assert "Lena can never win" in panel.press("8: Lena").text


def test_odd_against_even_is_fair():
    panel = Panel(explore.totals()).press("Odd against even")
    assert "Kofi: 18, Lena: 18" in panel.text and "Fair" in panel.text
    assert panel["7: "].description == "7: Kofi"
