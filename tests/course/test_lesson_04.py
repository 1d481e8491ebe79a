import re

import pytest
from controls import Panel

from banana import Game, check, die, explore, sum_of

TOTAL = sum_of(die(6), 2)


@pytest.mark.parametrize(
    ("id", "answer"),
    [
        ("list-two-coins", "TT TH HT HH"),
        ("list-sample-space", "12"),
        ("list-three-coins", "HHH HHT HTH THH HTT THT TTH TTT"),
        ("list-cards", "6/52"),
        ("list-shade", "rows 1, 3, 5: columns 2, 4, 6; rows 2, 4, 6: columns 1, 3, 5"),
        ("list-counters", "3/10"),
        ("list-coin-and-die", "1/12"),
        ("list-coin-event", "HHTT HTHT HTTH THHT THTH TTHH"),
        ("list-bag-size", "15"),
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


def test_a_missing_order_is_named():
    result = check("list-two-coins", "HH, HT, TT")
    assert result.mistake == "order" and "TH is missing" in result.message


def test_a_half_for_at_least_one_head_may_be_exactly_one():
    assert "*exactly* one head" in check("list-coins", "1/2").message


def test_the_grid_of_totals_starts_with_only_the_owned_ones():
    panel = Panel(explore.totals())
    assert ">12<" in panel.view.value and ">9<" not in panel.view.value
    assert panel.press("9: again").view.value.count(">9<") == 4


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
