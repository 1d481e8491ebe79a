from fractions import Fraction as F

import pytest
from controls import Panel

from banana import check, explore
from banana.course.classics import two_socks
from banana.course.l06_spinners_and_trees._games import colour_wheel


def designed(*sectors):
    panel = Panel(explore.spinner_designer())
    for name, (size, owner) in zip("ABCDEF", [*sectors, *[(0, "Zara")] * 6], strict=False):
        panel.set(f"Size of {name}", size).set(f"Owner of {name}", owner)
    return panel.text


def test_six_parts_owned_3_2_1_are_unfair_until_one_changes_hands():
    panel = Panel(explore.spinner_designer())
    for shown in ("Mina: 3 of 6", "Theo: 2 of 6", "Zara: 1 of 6", "Not fair"):
        assert shown in panel.text
    assert "\nFair\n" in panel.set("Owner of C", "Zara").text


def test_a_half_against_two_quarters_is_fair_and_loads_in_one_redraw():
    panel, frames = Panel(explore.spinner_designer()), []
    panel.view.observe(frames.append, "value")
    panel.set("Start from", "A half and two quarters")
    assert "A 1/2 (Mina), B 1/4 (Theo), C 1/4 (Theo)." in panel.text
    assert "\nFair\n" in panel.text
    assert len(frames) == 1


def test_four_parts_against_2_1_1_is_fair():
    assert "\nFair\n" in designed((4, "Mina"), (2, "Theo"), (1, "Theo"), (1, "Theo"))


def test_a_spin_again_sector_helps_nobody():
    assert "\nFair\n" in designed((1, "Mina"), (5, "Spin again"), (1, "Zara"))


@pytest.mark.parametrize(
    ("sectors", "says"),
    [
        ([], "no sectors"),
        ([(3, "Mina"), (0, "Theo")], "needs two players"),
        ([(3, "Spin again")], "needs two players"),
    ],
)
def test_a_spinner_that_makes_no_game_says_why(sectors, says):
    assert says in designed(*sectors)


def test_putting_the_sock_back_changes_the_second_branches():
    panel = Panel(explore.tree())
    assert "red, red: 2/4 × 1/3 = 2/12" in panel.text
    assert "Mina: 2/12 + 2/12 = 1/3" in panel.text
    panel.set("Put the first", True)
    assert "red, red: 2/4 × 2/4 = 4/16" in panel.text
    assert "Mina: 4/16 + 4/16 = 1/2" in panel.text


def test_the_lesson_opens_the_tree_without_the_answer_to_its_puzzle():
    panel = Panel(explore.tree(put_back=True))
    assert "1/3" not in panel.text
    assert "Mina: 2/12 + 2/12 = 1/3" in panel.set("Put the first", False).text


def test_the_frequency_tree_counts_120_games():
    text = Panel(explore.tree(frequencies=True)).text
    assert "red, red: 20 of 120" in text
    assert "Mina: about 40 of 120 games" in text


@pytest.mark.parametrize("divide", [F, lambda top, bottom: top / bottom])
def test_match_chance_may_return_a_fraction_or_a_float(divide):
    def match_chance(red, blue):
        return divide(red * (red - 1) + blue * (blue - 1), (red + blue) * (red + blue - 1))

    assert check("tree-code-match", match_chance).correct
    assert "should give `0.333" in check("tree-code-match", lambda red, blue: 0.5).message


def test_one_sock_of_each_colour_never_matches():
    assert "Mina: 0\n" in Panel(explore.tree()).set("Red", 1).set("Blue", 1).text


def test_the_fair_bags_hold_neighbouring_triangle_numbers():
    bags = [(red, blue) for red in range(1, 11) for blue in range(1, red + 1)]
    assert [socks for socks in bags if two_socks(*socks, "AB").is_fair] == [(3, 1), (6, 3), (10, 6)]


def test_a_clue_leaves_part_of_the_grid():
    panel = Panel(explore.given_that()).set("Given that", "the first die is 6")
    assert "Ruled out: 30" in panel.text
    assert "With no clue: 6 of 36 ways" in panel.text
    assert "With the clue: 3 of 6 ways" in panel.text
    assert "are not independent" in panel.text
    assert "are independent" in panel.set("Chance that", "the total is 7").text


def test_a_clue_can_make_an_event_impossible_or_certain():
    panel = Panel(explore.given_that())
    assert "0 of 6 ways" in panel.set("Given that", "the first die is 1").text
    assert "6 of 6 ways" in panel.set("Given that", "the total is 10 or more").text


@pytest.mark.parametrize(
    ("id", "answer"),
    [
        ("tree-sector", "60/360"),
        ("tree-fair-spinner", "neither"),
        ("tree-both", "2/15"),
        ("tree-one-each", "6/16"),
        ("tree-not-put-back", "12/42"),
        ("tree-frequency", "35"),
        ("tree-given", "7/15"),
        ("tree-given-match", "20/26"),
        ("tree-fill-spins", "1/3, 1/5, 1/5, 8/15, 4/15"),
        ("tree-fill-counts", "36, 12, 9, 27, 8, 4"),
        ("tree-clue", "5/6"),
        ("tree-one-sector", "1/8"),
        ("tree-second-draw", "3/8"),
        ("tree-fair-angle", "70"),
        ("tree-some-red", "16/25"),
        ("tree-match", "32/72"),
    ],
)
def test_answers_worked_on_paper(id, answer):
    assert check(id, answer).correct


def test_the_printed_spinner_does_not_add_up_the_colours():
    assert "1/2" not in colour_wheel(4, 2, 1, 1).html


def test_adding_tops_and_bottoms_is_named():
    assert check("tree-both", "4/11").mistake == "adds-tops-and-bottoms"
