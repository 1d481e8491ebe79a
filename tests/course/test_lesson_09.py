from fractions import Fraction

import pytest
from controls import Panel

from banana import Bet, Match, Win, bag, check, coin, explore
from banana.course.l09_fair_is_not_safe.purses import chance_of_ruin
from banana.course.l09_fair_is_not_safe.still_ahead import BETS

DUCKS = Bet(bag(["star"] * 8 + ["plain"] * 12), prize={"star": 2}, cost=1)


def test_both_stakes_are_fair_but_only_one_empties_a_purse():
    small, large = (Bet(coin(), prize={"H": stake, "T": -stake}) for stake in (1, 100))
    assert small.is_fair and large.is_fair
    assert (small.spread, large.spread) == (1, 100)
    assert chance_of_ruin(200, 100) == 0
    assert round(chance_of_ruin(2, 100) * 100) == 84


@pytest.mark.parametrize(("losses", "tosses"), [(1, 1), (2, 10), (3, 10), (4, 21), (10, 10)])
def test_the_chance_of_ruin_agrees_with_following_every_purse(losses, tosses):
    def step(state, toss):
        purse, left = state[0] + (1 if toss == "H" else -1), state[1] - 1
        return Win("ruin") if not purse else (purse, left) if left else Win("safe")

    match = Match(coin(), players=["ruin", "safe"], start=(losses, tosses), step=step)
    assert chance_of_ruin(losses, tosses) == match.chances["ruin"]


def test_players_stop_at_an_empty_purse_about_as_often_as_they_should():
    panel = Panel(explore.purses(seed=1))
    ruined = 0
    for _ in range(8):
        small, large = panel.press("New run").text.splitlines()[-2:]
        assert small.split()[-4:] == ["0", "of", "10", "0%"]
        assert large.endswith("84.2%") and "−" not in large
        assert f"At £100 a toss, {large.split()[-4]} of 10 players lost" in panel.text
        ruined += int(large.split()[-4])
    assert ruined / 80 == pytest.approx(0.84, abs=0.13)
    assert panel.set("stake", 20).text.splitlines()[-2].split() == small.split()


def test_the_stall_loses_twenty_pence_a_go_and_being_ahead_gets_rarer():
    assert DUCKS.expected_gain == Fraction("-0.20")
    assert (DUCKS.expected_gain * 100, DUCKS.expected_gain * 1000) == (-20, -200)
    assert [f"{DUCKS.chance_ahead(n):.1%}" for n in (1, 10, 100)] == ["40.0%", "16.6%", "1.7%"]
    panel = Panel(explore.still_ahead())
    assert "after 1 play: 40%" in panel.text
    assert "after 1,000 plays: under 0.1%" in panel.set("Plays", 1000).text
    assert "−£0.20 a play, or −£200 in all" in panel.text
    assert "about −2.7p a play, or about −£27.03" in panel.set("Game", "Roulette, on red").text


@pytest.mark.parametrize("name", BETS)
def test_the_chart_gives_each_bets_exact_chance_of_being_ahead(name):
    panel = Panel(explore.still_ahead()).set("Plays", 100).set("Game", name)
    shown = panel.text.splitlines()[0].split()[-1]
    assert float(shown[:-1]) == round(float(BETS[name].chance_ahead(100)) * 100, 1)


@pytest.mark.parametrize(
    ("name", "label", "value"),
    [
        ("average_prize", "Spins", 100),
        ("average_prize", "Spinner", "£50, one time in 20"),
        ("purses", "stake", 2),
        ("purses", "Tosses", 10),
        ("still_ahead", "Plays", 10),
        ("still_ahead", "Game", "A fair coin"),
    ],
)
def test_a_move_sends_one_new_frame_with_one_chart(name, label, value):
    panel, frames = Panel(getattr(explore, name)()), []
    panel.view.observe(frames.append, "value")
    panel.set(label, value)
    assert [frame.new.count("<img") for frame in frames] == [1]


def test_at_the_stretch_questions_chance_of_rain_the_choices_match():
    assert Bet(coin(heads=0.3), prize={"H": -100, "T": 200}).expected_gain == 110


@pytest.mark.parametrize(
    ("id", "right", "wrong", "mistake"),
    [
        ("safe-behind", "TTT, TTH, THT, HTT", "TTT", "extreme-only"),
        ("safe-two-goes", "0.6, 0.6, 0.4, 0.6, 0.16, 0.36", "0.6, 0.6, 0.4, 0.6, 0.8, 1.2", "adds"),
        ("safe-cards", "0.75", "3.75", "sign"),
        ("safe-fair-chance", "0.2", "1/4", "odds"),
        ("safe-business", "50", "62", "sign"),
        ("safe-runs-out", "3/8", "1/4", "straight-down"),
        ("safe-premium", "17", "12", "claims-only"),
        ("safe-empty-purse", "1/8", "0", "fair-is-safe"),
        ("safe-stakes", "B", "D", "fair-is-safe"),
        ("safe-stakes", "B", "C", "not-fair"),
        ("safe-chasing", "-16", "16", "sign"),
        ("safe-long-run", "-200", "0", "evens-out"),
        ("safe-chasing", "lose £16", "0", "due"),
        ("safe-raffle", "-1.20", "80p", "forgets-cost"),
        ("safe-insurance", "900", "2100", "forgets-claims"),
        ("safe-short-cut", "5", "7", "sign"),
        ("safe-rain", "30%", "0.7", "opposite"),
    ],
)
def test_the_lessons_own_answers(id, right, wrong, mistake):
    assert check(id, right).correct is True
    assert check(id, wrong).mistake == mistake
