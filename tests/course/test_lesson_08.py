from fractions import Fraction

import pytest
from controls import Panel

from banana import Bet, check, die, explore, spinner
from banana.pictures.levels import Block, levels


def bet(chances, cost=0):
    return Bet(spinner(chances), prize=lambda prize: prize, cost=cost)


@pytest.mark.parametrize(
    ("chances", "cost", "winnings", "gain", "favours"),
    [
        ({6: 1 / 4, 2: 1 / 2, 0: 1 / 4}, 2.50, "2.50", "0", None),
        ({6: 1 / 4, 2: 1 / 2, 0: 1 / 4}, 2, "2.50", "0.50", "player"),
        ({10: 0.05, 3: 0.20, 0: 0.75}, 2, "1.10", "-0.90", "organiser"),
        ({2: 1 / 2, 0: 1 / 2}, 1, "1", "0", None),
        ({4: 1 / 4, 0: 3 / 4}, 1, "1", "0", None),
        ({8: 1 / 4, 0: 3 / 4}, 2, "2", "0", None),
        ({4: 1 / 2, 2: 1 / 4, 0: 1 / 4}, 3, "2.50", "-0.50", "organiser"),
        ({10: 1 / 2, 0: 1 / 2}, 8, "5", "-3", "organiser"),
        ({50: 0.05, 0: 0.95}, 2.50, "2.50", "0", None),
        ({100: 0.01, 0: 0.99}, 1, "1", "0", None),
    ],
)
def test_what_each_spinner_is_worth(chances, cost, winnings, gain, favours):
    made = bet(chances, cost)
    assert (made.expected_winnings, made.expected_gain) == (Fraction(winnings), Fraction(gain))
    assert made.favours == favours


def test_three_for_a_six_and_one_for_an_even_face_are_both_fair_at_fifty_pence():
    for prize in ({6: 3}, {2: 1, 4: 1, 6: 1}):
        assert Bet(die(6), prize=prize, cost=0.50).is_fair


@pytest.mark.parametrize(("a", "b", "cost", "missing"), [(1, 2, 2, 5), (2, 4, 3, 6)])
def test_the_missing_prize(a, b, cost, missing):
    assert Bet(die(4), prize={2: a, 3: b}, cost=cost).fair_prize(on=4) == missing


@pytest.mark.parametrize(
    ("id", "right", "wrong", "mistake"),
    [
        ("worth-many-spins", "25, 50, 25", "25, 50, 0", "no-zeros"),
        ("worth-one-play", "B", "A", "must-be-possible"),
        ("worth-equation", "D", "C", "forgets-cost"),
        ("worth-missing-chance", "2.1", "1.1", "leaves-one-out"),
        ("worth-takings", "40", "240", "forgets-prizes"),
        ("worth-one-prize", "£2", "8", "part-left-out"),
        ("worth-winnings", "1.10", "4.40", "part-left-out"),
        ("worth-two-offers", "the same", "A", "prize-only"),
        ("worth-who-gains", "organiser", "player", "forgets-cost"),
        ("worth-net-gain", "-90p", "1.10", "forgets-cost"),
        ("worth-fair-cost", "3.50", "7", "part-left-out"),
        ("worth-missing-prize", "6", "3", "no-zeros"),
        ("worth-jackpot", "21", "18", "double-twice"),
        ("worth-winnings", "1.10", "55p", "not-divided"),
    ],
)
def test_the_lessons_own_answers(id, right, wrong, mistake):
    assert check(id, right).correct is True
    assert check(id, wrong).mistake == mistake


def test_both_ways_to_a_missing_prize_of_three_are_told():
    reply = check("worth-missing-prize", "3").message
    assert "only three spins" in reply and "equal to the cost" in reply


def test_the_sliders_show_the_working_and_the_verdict():
    panel = Panel(explore.prizes())
    assert "£2.50 − £2 = +£0.50\nIt favours the player" in panel.text
    assert "£2.50 − £2.50 = £0\nFair" in panel.set("Cost", 250).text
    panel.set("Spinner", "Long shot").set("Prize A", 10).set("Prize B", 3).set("Cost", 200)
    assert "£10 × 1/20 £0.50 £3 × 1/5 £0.60 £0 × 3/4 £0" in " ".join(panel.text.split())
    assert "£1.10 − £2 = −£0.90\nIt favours the organiser" in panel.text
    assert panel["Prize C"].layout.display == "none"
    panel.set("Spinner", "Four equal parts").set("Prize A", 5).set("Prize B", 2)
    assert panel.text.endswith("Fair")
    assert panel["Prize C"].layout.display == ""


def test_the_slider_tasks_come_out_as_the_lesson_says():
    for label, prize in (("Prize A", 4), ("Prize B", 1)):
        assert Panel(explore.prizes()).set(label, prize).text.endswith("Fair")


def test_the_two_lines_meet_only_when_the_bet_is_fair():
    def heights(cost):
        blocks = [Block("A", Fraction(6), Fraction(1, 2)), Block("B", Fraction(0), Fraction(1, 2))]
        html = levels(blocks, Fraction(3), Fraction(cost)).html
        return {line.split("H")[0] for line in html.split('d="M16 ')[1:]}

    assert (len(heights(3)), len(heights(2))) == (1, 2)


def test_a_run_is_kept_while_the_slider_moves_and_settles_at_the_expected_value():
    panel = Panel(explore.average_prize(seed=1))
    opening = panel.text.splitlines()[1].split(" and ")[0]
    panel.set("Spins", 10_000)
    assert opening in panel.text
    average = float(panel.text.splitlines()[0].split("£")[-1])
    assert average == pytest.approx(2.50, abs=0.07)
    assert opening not in panel.press("New run").text


def test_the_lessons_chart_keeps_the_fair_price_back_until_it_is_asked_for():
    panel = Panel(explore.average_prize(reveal=False, seed=1))
    assert "long-run average of" not in panel.text
    assert "long-run average of £2.50" in panel.set("Show the long-run average", True).text
    assert "long-run average of £2.50" in Panel(explore.average_prize(seed=1)).text
