import re
from fractions import Fraction
from math import comb

import pytest
from controls import Panel
from scipy import stats

from banana import Game, check, coin, die, evidence, explore
from banana.course import published
from banana.course.l10_is_this_die_fair._gaps import gap_score
from banana.exercises import catalogue, dealing
from banana.exercises.question import Question
from banana.games.surprise import lopsided_chance, luck_range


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


def judged(counts):
    return evidence(dict(enumerate(counts, 1)), die(6))


@pytest.mark.parametrize(
    ("counts", "score", "outside", "verdict"),
    [
        ([8, 11, 7, 10, 9, 15], "4", [], "No evidence"),
        ([6, 8, 7, 9, 8, 22], "17.8", [6], "Some evidence"),
        ([19, 8, 8, 8, 8, 9], "9.8", [1], "No evidence"),
        ([16, 16, 16, 4, 4, 4], "21.6", [], "Strong evidence"),
        ([18, 4, 13, 9, 10, 6], "12.6", [], "Some evidence"),
        ([16, 4, 14, 6, 10, 10], "10.4", [], "No evidence"),
    ],
)
def test_the_gap_score_is_the_test_that_evidence_runs(counts, score, outside, verdict):
    found = judged(counts)
    assert gap_score(counts) == Fraction(score) == Fraction(f"{found.chi_square:.6f}")
    assert found.outside() == outside and found.verdict.startswith(verdict)
    assert (gap_score(counts) > 11) == (found.p_value < 0.05)


def test_every_pair_of_dice_sets_the_range_against_the_score():
    exercise = catalogue.find("bias-two-dice")
    for question in [Question(exercise), *dealing.variants(exercise).values()]:
        lone, spread = question.call(lambda lone, spread: (judged(lone), judged(spread)))
        assert lone.trials == spread.trials == 60
        assert lone.outside() and lone.chi_square < 11 and lone.p_value > 0.05
        assert not spread.outside() and spread.chi_square > 11 and spread.p_value < 0.05


def test_one_fair_die_in_twenty_reaches_eleven():
    panel = Panel(explore.gap_scores(seed=1))
    assert "11 or more" not in panel.text
    for _ in range(5):
        panel.press("1,000 more")
    text = panel.press("One more").set("Gap score", 11).text
    assert "of 5,201 fair dice" in text
    assert float(re.search(r"\((.*?)%", text)[1]) == pytest.approx(5, abs=1)
    counts = [int(count) for count in re.search(r"Seen(.*)", text)[1].split()]
    assert text.endswith(f"÷ 10 = {judged(counts).chi_square:g}.")


def test_a_bigger_share_in_few_rolls_is_less_evidence_than_weldons():
    exercise = catalogue.find("bias-many-rolls")
    high_or_low = Game(die(6), wins={"high": {5, 6}}, otherwise="low")
    for question in [Question(exercise), *dealing.variants(exercise).values()]:
        tally = question.call(lambda high, rolls: {"high": high, "low": rolls - high})
        assert evidence(tally, high_or_low).verdict.startswith("No evidence")
    expected = published.WELDON_FACES // 3
    assert published.WELDON_FIVES_AND_SIXES - expected == 1378
    assert round(luck_range(published.WELDON_FACES, Fraction(1, 3))[1] - expected, -2) == 500


def test_the_biggest_gap_accuses_the_other_die():
    one_face = stats.binom(60, 1 / 6)
    assert 6 * (one_face.sf(18) + one_face.cdf(1)) < 0.05 < one_face.sf(15) + one_face.cdf(4)


def test_the_spins_can_start_away_from_the_prediction():
    assert "ended 16 to 4" in Panel(explore.lopsided_spins(16)).text
    with pytest.raises(ValueError, match="from 11 to 20"):
        explore.lopsided_spins(7)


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
        ("gap-score", "7"),
        ("two-dice", "blue"),
        ("many-rolls", "D"),
        ("loaded-tree", "5/8, 5/8, 5/8, 25/64"),
        ("angles", "30"),
        ("stray-face", "4"),
        ("no-evidence", "B"),
        ("false-alarms", "15"),
        ("real-throws", "59.26%"),
        ("loaded-banana", "9/25"),
    ],
)
def test_answers(id, answer):
    assert check(f"bias-{id}", answer).correct


@pytest.mark.parametrize(
    ("id", "wrong", "mistake"),
    [
        ("angles", "108", "wrong-total"),
        ("angles", "1/8", "chance-for-amount"),
        ("loaded-tree", "3/8, 3/8, 3/8, 9/64", "copies-high"),
        ("loaded-tree", "5/8, 5/8, 5/8, 10/16", "adds-tops-and-bottoms"),
    ],
)
def test_likely_slips_are_named(id, wrong, mistake):
    assert check(f"bias-{id}", wrong).mistake == mistake
