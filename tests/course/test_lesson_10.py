import re
from math import comb

import pytest
from controls import Panel
from scipy import stats

from banana import Game, check, coin, die, evidence, explore
from banana.course import published
from banana.exercises import catalogue, dealing
from banana.games.surprise import lopsided_chance


@pytest.mark.parametrize(("bigger", "percent"), [(13, 26.3), (14, 11.5)])
def test_twenty_spins_prove_nothing(bigger, percent):
    assert round(float(lopsided_chance(20, bigger)) * 100, 1) == percent
    assert round(evidence({"H": bigger, "T": 20 - bigger}, coin()).p_value * 100, 1) == percent


def test_wolfs_dice():
    rule = {1: lambda red, white: max(red, white) <= 4}
    scored = evidence(published.WOLF_THROWS, Game(die(6), die(6), wins=rule, otherwise=2))
    assert scored.observed == {1: 8148, 2: 11_852}
    assert f"{8148 / scored.trials:.2%}" == "40.74%"
    assert round(evidence(published.WOLF_RED, die(6)).chi_square, 2) == 94.19
    assert round(evidence(published.WOLF_WHITE, die(6)).chi_square, 1) == 271.0


def test_bartoss_heads():
    seen = Panel(explore.famous_rolls()).set("Record", "Bartoš's coins").text
    assert "350,757" in seen and "175,420" in seen


def test_a_wrong_gap_is_corrected_with_a_plain_number():
    assert "should give `4`" in repr(check("bias-biggest-gap", lambda counts: 0))


@pytest.mark.parametrize(
    ("record", "seen", "verdict"),
    [
        ("The banana game with Wolf's dice", "Player 1: seen 8,148", "Strong evidence"),
        ("Weldon's dice", "5 or 6: seen 106,602", "Strong evidence"),
        ("Kerrich's coin", "H: seen 5,067", "No evidence"),
        ("Bartoš's coins", "H: seen 175,420", "No evidence"),
    ],
)
def test_famous_records(record, seen, verdict):
    text = Panel(explore.famous_rolls()).set("Record", record).text
    assert seen in text and verdict in text and "as reported by" in text


def test_fifteen_sixes_are_luck_and_twenty_five_are_not():
    tally = {1: 8, 2: 11, 3: 7, 4: 10, 5: 9}
    assert evidence(tally | {6: 15}, die(6)).verdict.startswith("No evidence")
    assert evidence(tally | {6: 25}, die(6)).p_value < 0.05


def test_what_the_lesson_says_about_catching_a_bias():
    def caught(chance, rolls):
        shift = rolls * (chance - 1 / 6) ** 2 / (5 / 36)
        return stats.ncx2.sf(stats.chi2.isf(0.05, 5), 5, shift)

    assert caught(1 / 3, 100) > 0.9
    assert caught(1 / 5, 1000) < 0.6
    four_sixes = sum(comb(12, k) * 5 ** (12 - k) for k in range(4, 13)) / 6**12
    assert round(1 / four_sixes) == 8


def test_every_stray_face_question_would_get_a_verdict_of_bias():
    for question in dealing.variants(catalogue.find("bias-stray-face")).values():
        counts = question.call(lambda counts: counts)
        assert sum(counts) == question.dealt["rolls"]
        assert evidence(dict(enumerate(counts, 1)), die(6)).p_value < 0.05


def test_simulated_spins_settle_and_keep_their_run_while_sliders_move():
    panel = Panel(explore.lopsided_spins(seed=1))
    for _ in range(5):
        panel.press("more tries")
    before = panel.text
    assert float(re.search(r"\((.*?)%", before)[1]) == pytest.approx(26.3, abs=2)
    assert "exact" not in before
    for spins in (10, 20, 50, 100, 200):  # a slider passes through each
        panel.set("Spins", spins)
    assert "ended 130 to 70" in panel.text
    assert panel.set("Spins", 20).text == before
    assert "exact chance is 26.3%" in panel.set("exact", True).text
    assert "ended 150 to 50" in panel.set("Bigger", 15).set("Spins", 50).set("Spins", 200).text


def test_the_mystery_die_is_what_it_is_revealed_to_be():
    panel, kinds = Panel(explore.mystery_die(seed=2)), set()
    for _ in range(8):
        for _ in range(10):
            panel.press("Roll 1,000")
        assert "chance of" not in panel.text
        heavy = re.search(r"biased: a (\d)", panel.press("Reveal").text)
        assert bool(heavy) == ("Strong evidence" in panel.text)
        assert not heavy or re.search(rf"{heavy[1]}: seen [\d,]+, [^.]*outside", panel.text)
        kinds.add(bool(heavy))
        panel.press("New die")
    assert kinds == {True, False}


@pytest.mark.parametrize(
    ("id", "answer"),
    [
        ("simulated", "27%"),
        ("lopsided", "C"),
        ("expected", "30"),
        ("stray-face", "4"),
        ("no-evidence", "B"),
        ("false-alarms", "15"),
        ("real-throws", "59.26%"),
        ("loaded-banana", "9/25"),
    ],
)
def test_answers(id, answer):
    assert check(f"bias-{id}", answer).correct
