import re
from fractions import Fraction

import pytest
from controls import Panel

from banana import Game, check, die, explore, odds, winning_outcomes
from banana.course.l03_can_it_ever_be_fair._limit_map import limit_map
from banana.course.l03_can_it_ever_be_fair._near_misses import best_limit, gap, near_misses
from banana.course.l03_can_it_ever_be_fair.tie_test import halvings

GAMES = [(n, L) for n in range(4, 301) for L in range(1, n + 1)]


def test_the_near_misses_are_all_the_games_with_a_gap_of_one():
    assert [game for game in GAMES if gap(*game) == 1] == near_misses(300)
    assert [(n + 2 * L, n + L) for n, L in near_misses(250)] == near_misses(600)[1:]


def test_no_limit_beats_the_best():
    assert all(gap(n, best_limit(n)) <= gap(n, L) for n, L in GAMES)
    assert (best_limit(10), winning_outcomes(10, 7)) == (7, (49, 51))


def test_floats_invent_one_tie_and_miss_another():
    n, L = 7, 5
    for _ in range(21):
        n, L = n + 2 * L, n + L
    assert (odds(n, L), gap(n, L)) == ((50.0, 50.0), 1)
    assert (66 / 72) * (66 / 121) != 0.5


@pytest.mark.parametrize(("n", "L", "k"), [(6, 4, 3), (6, 5, 4), (4, 2, 1), (5, 5, 2)])
def test_k_dice_give_the_kth_power(n, L, k):
    game = Game(*[die(n)] * k, wins={1: lambda *rolls: max(rolls) <= L}, otherwise=2)
    assert game.chances[1] == Fraction(L, n) ** k
    text = Panel(explore.more_dice()).set("sides", n).set("limit", L).set("dice", k).text
    assert f"{game.ways[1]:,} of {game.total_ways:,} ways" in text.splitlines()[-1]
    favoured = f"player {max(game.ways, key=game.ways.get)} is favoured"
    assert ("the game is fair" if game.is_fair else favoured) in text


@pytest.mark.parametrize(
    ("id", "answer"),
    [
        ("tie-half", "50"),
        ("tie-best-limit", "21"),
        ("tie-looks-fair", "B"),
        ("tie-halving", "A"),
        ("tie-unequal-chance", "25/60"),
        ("tie-other-die", "9"),
        ("tie-more-dice", "125/216"),
    ],
)
def test_the_lessons_answers(id, answer):
    assert check(id, answer).correct


def test_the_map_visits_each_near_miss_with_one_redraw_and_comes_round_again():
    panel, frames = Panel(explore.fairness_map()), []
    panel.view.observe(frames.append, "value")
    for n, L in [*near_misses(250), (7, 5)]:
        assert "The gap is 1 way: a near miss!" in panel.press("Next near miss").text
        assert (panel["sides"].value, panel["limit"].value) == (n, L)
    assert len(frames) == 6


def test_the_map_leads_to_the_best_limit():
    panel = Panel(explore.fairness_map())
    assert "A higher L" in panel.set("sides", 10).text
    assert "A lower L" in panel.set("limit", 9).text
    assert "The gap is 2 ways" in panel.press("Best L").text
    for joint_best in (3, 4):
        assert "No L comes closer" in panel.set("sides", 5).set("limit", joint_best).text


def test_the_map_colours_each_game_by_its_chance_and_stays_light():
    html = limit_map(250, 6, 4).html
    staircases = re.findall(r'd="M0 0(V[^"]+)"', html)
    for percent, stairs in zip((100, 75, 50, 25), staircases, strict=True):
        tops = [int(L) for L, run in re.findall(r"V(\d+)h(\d+)", stairs) for _ in range(int(run))]
        for n, L in zip(range(4, 251), tops, strict=True):
            assert Fraction(L, n) ** 2 <= Fraction(percent, 100) < Fraction(L + 1, n) ** 2
    assert html.count("<") < 120


def test_halving_stops_at_an_odd_number_and_says_why_that_is_no_tie():
    assert halvings(136, 96) == [(136, 96), (68, 48), (34, 24), (17, 12)]
    panel = Panel(explore.tie_test())
    assert "needs 50 ways, an even number. But 7 × 7 = 49 is odd" in panel.text
    assert "289 ways cannot be split" in panel.set("sides", 136).set("limit", 96).text
    assert "So this game is not fair" in panel.set("sides", 99).text


def test_the_unequal_dice_find_the_tie_and_keep_the_limit_on_both_dice():
    panel = Panel(explore.unequal_dice()).set("First", 8).set("Second", 9).set("limit", 6)
    assert "this game is fair" in panel.text
    assert "Player 1: 36, Player 2: 36" in panel.text
    assert "Player 1: 16 of 32" in panel.set("Second", 4).text


def test_a_fraction_of_a_fraction():
    assert check("tie-shade", "rows 1-3: columns 1-3").correct
    assert check("tie-multiply", "8/15").correct
    assert check("tie-multiply", "6/8").mistake == "tops-and-bottoms"


def test_both_ways_to_15_out_of_18_are_named():
    told = check("tie-more-dice", "15/18").message
    assert "one die is low" in told and "Adding the tops" in told
