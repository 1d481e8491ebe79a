import operator
from fractions import Fraction

import pytest
from controls import Panel

from banana import Game, check, die, explore, spinner

FILM = {"Isla": {1, 2, 3, 4}, "Raj": {5, 6}}
BANANA = Game(die(6), die(6), wins={"Isla": lambda a, b: max(a, b) <= 4}, otherwise="Raj")


@pytest.mark.parametrize(
    "shares",
    [
        ({1, 2, 3}, {4, 5, 6}),
        ({1, 3, 5}, {2, 4, 6}),
        ({1, 2}, {5, 6}),
        ({1, 2}, {3, 4}, {5, 6}),
    ],
)
def test_sharing_out_and_playing_again_give_equal_chances(shares):
    game = Game(die(6), wins=dict(enumerate(shares)))
    assert set(game.chances.values()) == {Fraction(1, len(shares))}


def test_points_even_the_points_and_not_the_chances():
    game = Game(die(6), wins=FILM, points={"Raj": 2})
    assert (game.is_fair, game.has_equal_chances) == (True, False)


@pytest.mark.parametrize(
    ("game", "points"),
    [
        (Game(die(6), wins=FILM), [1, 2]),
        (Game(die(6), die(6), wins={"Noor": operator.eq}, otherwise="Finn"), [5, 1]),
        (Game(die(6), wins={"Noor": 6}, otherwise="Finn"), [5, 1]),
        (Game(die(6), wins={"Noor": {1, 2}}, otherwise="Finn"), [2, 1]),
        (BANANA, [5, 4]),
    ],
)
def test_the_points_that_each_game_needs(game, points):
    assert list(game.fair_points().values()) == points


def test_the_ways_after_each_repair():
    def repaired(game):
        return [list(fix.ways.values()) for fix in game.fixes()]

    assert repaired(BANANA) == [[18, 18], [16, 16], [16, 20]]
    assert repaired(Game(die(6), wins={"Noor": {1, 2}}, otherwise="Finn"))[:2] == [[3, 3], [2, 2]]


def test_one_spin_again_mends_the_spinner_that_cannot_be_shared_out():
    game = Game(spinner([*"WXYZ"]), wins={"Ama": {"W", "X"}, "Bo": "Y", "Cai": "Z"})
    assert list(game.ways.values()) == [2, 1, 1]
    again = game.fixes()[0]
    assert (again.repair, again.replayed_ways, again.has_equal_chances) == ("again", 1, True)


def test_two_fours_running_is_worth_nothing():
    def first_to_win(*rolls):
        for at, roll in enumerate(rolls):
            if roll in FILM["Raj"] or rolls[: at + 1][-2:] == (4, 4):
                return "Raj"
            if roll in FILM["Isla"]:
                return "Isla"

    offer = Game(
        die(6), die(6), wins={"Isla": lambda *r: first_to_win(*r) == "Isla"}, otherwise="Raj"
    )
    assert offer.chances == {"Isla": Fraction(4, 6), "Raj": Fraction(2, 6)}


@pytest.mark.parametrize(
    ("id", "answer"),
    [
        ("fix-share", "4"),
        ("fix-again", "6"),
        ("fix-doubles", "5"),
        ("fix-sense", "C"),
        ("fix-banana-points", "15"),
        ("fix-three-players", "6"),
        ("fix-spinner", "4"),
        ("fix-offer", "2/6"),
        ("fix-points", "4"),
        ("fix-shade", "rows 1-4: columns 1-4; row 5: column 5; row 6: column 6"),
        ("fix-target", "4"),
        ("fix-replay-chance", "3/7"),
        ("fix-banana-share", "7"),
    ],
)
def test_the_lessons_answers(id, answer):
    assert check(id, answer).correct


@pytest.mark.parametrize(
    ("game", "share", "again", "points"),
    [
        ("die", ["4: Isla"], ["3: Isla", "4: Isla", "3: Raj", "4: Raj"], (1, 2)),
        ("banana", ["5,5", "5,5", "6,6", "6,6"], ["1,6", "2,5", "5,2", "6,1"], (5, 4)),
    ],
)
def test_the_learner_can_find_all_three_repairs(game, share, again, points):
    panel = Panel(explore.repairs(game))
    for presses, repair in ((share, "Share the ways out"), (again, "Play again")):
        assert "Not fair" in panel.text and f"☐ {repair}" in panel.text
        for label in presses:
            panel.press(label)
        assert "every player has the same chance" in panel.text and f"☑ {repair}" in panel.text
        panel.press("Start again")
    panel.set("Isla's points", points[0]).set("Raj's points", points[1])
    assert "chances of winning are still not equal" in panel.text
    assert "Repairs found: 3 of 3" in panel.text


def test_starting_again_earns_no_repair_on_the_way():
    panel = Panel(explore.repairs()).set("Isla's points", 5).set("Raj's points", 2)
    assert "Repairs found: 0 of 3" in panel.press("Start again").text
    assert panel["Raj's points"].value == 1


def test_a_game_that_nobody_can_win_is_explained():
    panel = Panel(explore.repairs())
    for face in (1, 2, 3, 4, 1, 2, 3, 4, 5, 6):
        panel.press(f"{face}: ")
    assert "nobody can win" in panel.text


@pytest.mark.parametrize("game", ["dice", ["die"], 6])
def test_an_unknown_game_is_refused(game):
    with pytest.raises(ValueError, match='Choose "die" or "banana"'):
        explore.repairs(game)


@pytest.mark.parametrize(
    ("id", "typed", "status", "label"),
    [
        ("fix-banana-points", "9.6", "wrong", "upside-down"),
        ("fix-three-players", "6.67", "wrong", "splits-faces"),
        ("fix-three-players", "6.5", "unreadable", None),
    ],
)
def test_a_count_that_is_not_whole_is_named_if_a_known_slip_gives_it(id, typed, status, label):
    result = check(id, typed)
    assert (result.status, result.mistake) == (status, label)
