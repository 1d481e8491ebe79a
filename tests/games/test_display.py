import re
from fractions import Fraction
from xml.etree import ElementTree

import pytest
from IPython.core.formatters import DisplayFormatter

from banana import Bet, Game, Match, Win, bag, coin, die, spinner, sum_of
from banana.text.numbers import decimal, percent, to_places

D6, NAME = die(6), "<b>&"
COUNTERS = bag({"red": 3, "blue": 2}, draw=2)


def two(*devices, rule):
    return Game(*devices, wins={NAME: rule}, otherwise="Ben")


def same(*faces):
    return len(set(faces)) == 1


@pytest.mark.parametrize(
    ("shown", "says"),
    [
        (D6, "Faces: 1, 2, 3, 4, 5, 6."),
        (spinner({"red": 270, "blue": 90}), "A spinner: red 3/4, blue 1/4."),
        (two(die([4, 4, 0]), rule=4), f"Faces: 4: {NAME}, 4: {NAME}, 0: Ben."),
        (two(D6, D6, rule=lambda a, b: max(a, b) <= 4), "Each tile shows the larger number."),
        (two(D6, die(8), rule=lambda a, b: a + b == 7), f"6 by 8 tiles. {NAME}: 6, Ben: 42."),
        (two(die([4, 4, 0]), die([3, 3]), rule=lambda a, b: a > b), f"{NAME}: 4, Ben: 2."),
        (two(COUNTERS, rule=same), "red, blue: 3/5 × 2/4 = 6/20 (Ben)"),
        (two(bag(range(5), draw=2), rule=(0, 1)), "Ben: 19, × cannot happen: 5."),
        (two(*[coin()] * 3, rule=same), f"T, T, T: 1/2 × 1/2 × 1/2 = 1/8 ({NAME})"),
        (two(D6, D6, D6, rule=same), "With 216 ways, this is too big to draw."),
        (two(sum_of(D6, 1000), rule=3500), "about 1.42 × 10^778 ways"),
        (Game(D6, wins={"A": 1, "B": 2}), "3: Nobody: play again"),
        (Bet(D6, prize={6: 3}, cost=1), "5: Pays nothing, 6: Pays 3."),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_picture_suits_the_game(shown, says):
    assert says in shown.picture().text


def test_a_contest_between_dice_shows_both_faces():
    html = two(die([4, 4, 0]), die([3, 3]), rule=lambda a, b: a > b).picture().html
    assert ">4,3<" in html


@pytest.mark.parametrize(
    ("sectors", "caption"),
    [
        ({"red": 180, "blue": 179, "green": 1}, "red (180°), blue (179°) and green (1°)"),
        ({"red": 0.75, "blue": 0.25}, "red (3/4) and blue (1/4)"),
        (["red", "blue", "red"], "red (2/3) and blue (1/3)"),
        (["red", "blue"], "red and blue"),
    ],
)
def test_a_spinner_is_captioned_in_degrees_or_chances(sectors, caption):
    assert spinner(sectors).picture().text.endswith(f"A spinner with {caption}.")


def test_a_half_is_rounded_up_as_at_school():
    chances = [Fraction(5, 16), Fraction(1, 16), Fraction(1, 80), Fraction(1, 2), 0, 1]
    assert [*map(percent, chances)] == ["31.3%", "6.3%", "1.3%", "50%", "0%", "100%"]
    assert decimal(Fraction(5, 16), 3) == "about 0.313"
    assert [to_places(Fraction(n, 8), 2) for n in (-1, 1, 8004)] == ["−0.13", "0.13", "1,000.50"]
    assert [to_places(Fraction(n, 10), 0) for n in (-4, 25)] == ["0", "3"]


def test_a_tally_of_faces_does_not_read_as_a_ratio():
    assert "7: 3 times (100%" in die([7]).play(3).picture().text
    assert "7: once (100%" in die([7]).play(1).picture().text


def test_trees():
    game = two(COUNTERS, coin(0.6), rule=("red", "red", "H"))
    assert f"red, red, H: 3/5 × 2/4 × 0.6 = 0.18 ({NAME})" in game.tree().text
    assert "red, red, H: 36 of 200" in game.tree(trials=200).text
    assert "216 paths" in two(D6, D6, D6, rule=same).tree().text


GAME = two(spinner([NAME, NAME, "$x$", "y"]), rule={NAME, "y"})
MATCH = Match(coin(), players=[NAME], start=0, step=lambda state, toss: Win(NAME))
BET = Bet(die([NAME, 1]), D6, prize={(NAME, 6): 2.5}, cost=1)


@pytest.mark.parametrize(
    "shown",
    [
        GAME,
        GAME.devices[0],
        GAME.fixes(),
        GAME.evaluate(),
        GAME.play(9),
        MATCH,
        BET,
        BET.evaluate(),
    ],
    ids=lambda shown: type(shown).__name__,
)
def test_names_are_shown_as_typed(shown):
    bundle, _ = DisplayFormatter().format(shown)
    assert bundle["text/plain"] == repr(shown)
    html = shown.picture().html
    assert "&lt;b&gt;&amp;" in html
    assert not re.search("<b>&(?!lt;)", html + bundle["text/html"])
    for drawing in re.findall("<svg.*?</svg>", html, re.DOTALL):
        ElementTree.fromstring(drawing)


@pytest.mark.parametrize(
    ("shown", "says"),
    [
        (GAME, f"{NAME} has 3/4"),
        (MATCH, f"{NAME} has 1"),
        (BET, "-1 has 11/12"),
        (sum_of(D6, 2), "7 has 1/6"),
        (GAME.play(2000, seed=1), "against a chance of 75%"),
        (BET.play(1, seed=1), "After 1 play"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_charts(shown, says):
    chart = shown.chart()
    assert "data:image/png" in chart.html
    assert says in chart.text


def test_an_evaluation_has_seven_steps_and_a_real_trial():
    bet = Bet(D6, prize={1: 12, 2: 3, 3: 3}, cost=3)
    evaluation = bet.evaluate(games=60, seed=4)
    assert len(evaluation.steps) == 7
    assert evaluation.run.tally == bet.play(60, seed=4).tally
    assert "0 × 1/2 + 3 × 1/3 + 12 × 1/6 = 3" in evaluation.steps[4].lines[0]
    assert evaluation.steps[6].lines[0].startswith("Fair: the expected net gain is 0")
