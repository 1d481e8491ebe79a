from fractions import Fraction as F
from itertools import combinations, product

import pytest
from controls import Panel

from banana import check, explore
from banana.course.played import played_in
from banana.exercises import catalogue, dealing
from banana.page.cell import Memory


def test_swapping_the_clue_changes_only_the_bottom():
    panel = Panel(explore.narrow_down())
    assert "P(A | B): 12 of 16" in panel.text
    assert "P(B | A): 12 of 20" in panel.press("Swap").text
    assert "P(B | A′): 4 of 20" in panel.set("Given", "A′").text
    assert "Nobody is in A′" in panel.set("A: art", 40).text


def test_the_tree_is_read_forwards_and_backwards():
    panel = Panel(explore.late_bus())
    assert "P(late) = 0.18 + 0.14 = 0.32" in panel.text
    assert "P(wet | late) = 18 ÷ 32 = 9/16" in panel.set("Show", True).text
    assert "independent" in panel.set("P(late | dry)", F(6, 10)).text
    assert "= 3/10 (30%)" in panel.text
    assert "less likely" in panel.set("P(late | dry)", F(9, 10)).text


def test_a_rare_illness_gives_mostly_false_positives():
    panel = Panel(explore.medical_test())
    assert "9/58" not in panel.text
    assert "18 of the 116 who are positive: 9/58" in panel.set("% who are ill", 2).text
    assert "18 of the 20 who are ill: 9/10" in panel.text and "negative: 882" in panel.text
    assert "A crowd of 116 people" in panel.set("Given a positive", True).text


def test_every_setting_of_the_test_gives_whole_people():
    panel = Panel(explore.medical_test())
    sliders = [panel[label] for label in ("who are ill", "of ill", "of well")]
    for ill, found, flagged in product(*(range(s.min, s.max + 1, s.step) for s in sliders)):
        assert 10 * ill * found % 100 == (1000 - 10 * ill) * flagged % 100 == 0


@pytest.fixture
def kept(monkeypatch):
    arguments = {}
    monkeypatch.setattr(Memory, "write", lambda _, **new: arguments.update(new))
    return arguments


@pytest.mark.parametrize(
    ("choice", "wins"), [("Stick", "Sticking wins"), ("Switch", "Switching wins")]
)
def test_a_round_by_hand_hides_the_car_until_the_choice(kept, choice, wins):
    panel, cars = Panel(explore.three_doors(seed=1)), 0
    for _ in range(12):
        assert panel[choice].disabled and not panel["Door 2"].disabled
        text = panel.press("Door 2").text
        assert "Door 2: shut (your door)" in text and "goat (host opened)" in text
        assert "CAR" not in text and panel["Door 1"].disabled
        cars += "won the car" in panel.press(choice).press(choice).text
    assert kept["tally"][wins] == cars and sum(kept["tally"].values()) == 12


@pytest.mark.parametrize(("knows", "switching", "shown"), [(True, 2 / 3, 0), (False, 1 / 3, 1 / 3)])
def test_switching_helps_only_if_the_host_knows(kept, knows, switching, shown):
    panel = Panel(explore.three_doors(host_knows=knows, seed=2))
    for _ in range(30):
        panel.press("Play 100")
    assert kept["tally"]["Switching wins"] / 3000 == pytest.approx(switching, abs=0.03)
    assert kept["tally"].get("Car shown", 0) / 3000 == pytest.approx(shown, abs=0.03)
    source = f"explore.three_doors(host_knows={knows}, tally={kept['tally']})"
    assert Panel(eval(source)).text == panel.text
    [played] = played_in(source)
    assert float(played.chances["Switching wins"]) == switching
    assert ("ruled out" in panel.set("Show the tree", True).text) != knows
    assert "would have won" not in panel.press("Clear").text


def test_a_host_that_was_typed_over_gets_a_message():
    with pytest.raises(TypeError, match="True or False"):
        explore.three_doors(host_knows="no")


@pytest.mark.parametrize("id", ["given-doors", "given-doors-guess"])
def test_every_dealt_game_show_agrees_with_listing_it(id):
    for question in dealing.variants(catalogue.find(id)).values():
        doors, opened = question.dealt["doors"], question.dealt["opened"]
        wins = goats = F(0)
        for car in range(doors):  # the player picks door 0
            allowed = set(range(1, doors)) - ({car} if id == "given-doors" else set())
            choices = list(combinations(allowed, opened))
            share = F(sum(car not in shown for shown in choices), len(choices))
            goats += share
            wins += share * F(car != 0, doors - 1 - opened)
        assert question.answer == wins / goats


@pytest.mark.parametrize(
    ("id", "answer"),
    [
        ("given-table", "10/25"),
        ("given-venn", "P(A|B') = 12/28"),
        ("given-two-aces", "1/221"),
        ("given-fill-tree", "a = 3/4, b = 2/5, c = 3/5, d = 1/10, e = 1/10, f = 3/40"),
        ("given-late", "7/40"),
        ("given-wet", "P(wet | late) = 4/7"),
        ("given-fill-people", "a = 20, b = 980, c = 18, d = 2, e = 98, f = 882"),
        ("given-ill", "9/58"),
        ("given-doors", "2/3"),
        ("given-doors-guess", "1/2"),
        ("given-formula", "0.75"),
        ("given-second-draw", "4/7"),
        ("given-at-least-one", "12/52"),
    ],
)
def test_answers_worked_on_paper(id, answer):
    assert check(id, answer).correct


@pytest.mark.parametrize(
    ("id", "answer", "mistake"),
    [
        ("given-table", "10/60", "whole-group"),
        ("given-table", "10/27", "reversed"),
        ("given-venn", "7/22", "dash-ignored"),
        ("given-two-aces", "1/169", "put-back"),
        ("given-late", "1/2", "rates-only"),
        ("given-wet", "2/5", "reversed"),
        ("given-ill", "90%", "reversed"),
        ("given-ill", "10%", "false-alarm-rate"),
        ("given-ill", "18/98", "odds"),
        ("given-doors", "1/2", "equal-doors"),
        ("given-doors-guess", "2/3", "host-knows"),
    ],
)
def test_the_mistakes_in_the_plan_are_named(id, answer, mistake):
    assert check(id, answer).mistake == mistake
