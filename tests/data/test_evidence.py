import re
import sys
from collections import Counter
from fractions import Fraction
from itertools import combinations_with_replacement, product
from math import factorial, prod
from xml.etree import ElementTree

import numpy as np
import pytest
from scipy import stats

from banana import Game, Match, Win, bag, coin, die, evidence, spinner
from banana.games import surprise


def faces(*counts):
    return dict(enumerate(counts, 1))


def test_two_outcomes_get_the_exact_binomial_test_from_rs_manual():
    found = evidence({"H": 682, "T": 243}, coin(heads=0.75))
    assert (round(found.p_value, 4), found.test) == (0.3825, "exact binomial")
    assert type(found.p_value) is float


def test_more_outcomes_get_chi_square():
    found = evidence({"a": 60, "b": 22, "c": 18}, spinner({"a": 2, "b": 1, "c": 1}))
    oracle = stats.chisquare([60, 22, 18], [50, 25, 25])
    assert found.test == "chi-square"
    assert (found.chi_square, found.p_value) == pytest.approx((oracle.statistic, oracle.pvalue))


@pytest.mark.parametrize("counts", [(4, 1, 0, 0), (2, 1, 1, 1), (0, 0, 0, 6), (3, 0, 3, 0)])
@pytest.mark.parametrize("sizes", [(1, 1, 1, 1), (5, 3, 2, 2)])
def test_small_counts_agree_with_listing_every_sequence(counts, sizes):
    trials, chances = sum(counts), [Fraction(size, sum(sizes)) for size in sizes]

    def far(tally):
        return sum((tally[f] - trials * p) ** 2 / (trials * p) for f, p in enumerate(chances))

    tallies = Counter(
        tuple(map(rolls.count, range(4))) for rolls in product(range(4), repeat=trials)
    )
    expected = sum(
        orders * prod(map(pow, chances, tally))
        for tally, orders in tallies.items()
        if far(tally) >= far(counts)
    )
    found = evidence(faces(*counts), spinner(faces(*sizes)))
    assert (found.test, found.p_value) == ("exact multinomial", pytest.approx(float(expected)))


def test_the_simulated_test_repeats_and_is_near_the_exact_one(monkeypatch):
    tally = faces(9, 2, 3, 4, 1, 5)
    exact = evidence(tally, die(6)).p_value
    monkeypatch.setattr(surprise, "_MOST_STEPS", 0)
    first, second = (evidence(tally, die(6)) for _ in range(2))
    assert first.test == "simulated"
    assert first.p_value == second.p_value == pytest.approx(exact, abs=0.005)


@pytest.mark.parametrize("trials", [1, 7, 60, 20_000, 10**7])
@pytest.mark.parametrize("chance", [Fraction(1, 6), Fraction(4, 9), Fraction(1, 1000)])
def test_luck_ranges_agree_with_scipy(trials, chance):
    assert surprise.luck_range(trials, chance) == stats.binom.interval(0.95, trials, float(chance))


def test_a_fair_die_keeps_all_its_counts_in_range_19_times_in_20():
    low, high = evidence({1: 120}, die(6)).luck_ranges[1]
    tallies = np.random.default_rng(1).multinomial(120, [1 / 6] * 6, size=20_000)
    assert 0.95 <= ((low <= tallies) & (tallies <= high)).all(axis=1).mean() < 0.98


@pytest.mark.parametrize(
    ("tally", "device", "start"),
    [
        ({}, die(6), "Too few rolls to tell."),
        ({"H": 14, "T": 6}, coin(), "Too few tosses to tell."),
        (faces(*[2] * 20), die(20), "Too few rolls to tell."),
        (faces(*[10**6] * 6), die(6), "No evidence of bias."),
        ({"H": 62, "T": 38}, coin(), "Some evidence of bias."),
        ({6: 8}, die(6), "Strong evidence of bias."),
        ({"H": 500, "T": 500}, coin(heads=0.6), "Strong evidence against these chances."),
        ({"H": 50, "T": 1}, coin(heads=1), "These chances cannot be right."),
        ({"H": 50}, coin(heads=1), "No evidence against these chances."),
    ],
)
def test_verdicts_never_call_a_device_fair(tally, device, start):
    found = evidence(tally, device)
    assert found.verdict.startswith(start)
    assert found.too_few == start.startswith("Too few")
    assert "fair" not in found.verdict
    assert start in found.picture().text


def test_the_verdict_explains_when_the_ranges_seem_to_disagree_with_it():
    assert "outside luck's range for 1" in evidence(faces(8, 26, 19, 22, 21, 24), die(6)).verdict
    assert "together they stray" in evidence(faces(12, 28, 12, 28, 12, 28), die(6)).verdict


def test_an_unseen_face_counts_as_zero_and_spellings_are_matched():
    assert evidence([1, "1", np.int64(3)], die(4)).observed == faces(2, 0, 1, 0)
    assert evidence({"heads": np.int64(2), "h": 1.0}, coin()).observed == {"H": 3, "T": 0}
    assert evidence({"H": 2}, spinner(["Heads", "Tails"])).observed == {"Heads": 2, "Tails": 0}
    run = die(6).play(50, seed=1)
    assert evidence(run, die(6)).observed == run.tally


def test_games_matches_and_bags():
    game = Game(die(6), wins={"Ana": {1, 2}, "Ben": {6}})
    assert evidence({"ana": 20, "Ben": 10}, game).expected == {"Ana": 20, "Ben": 10}
    match = Match(coin(), players=["H", "T"], start=0, step=lambda _, toss: Win(toss))
    assert evidence({"H": 14, "T": 6}, match).p_value == pytest.approx(0.1153, abs=1e-4)
    pairs = evidence({("a", "b"): 6}, bag({"a": 2, "b": 1}, draw=2))
    assert pairs.expected == {("a", "a"): 2, ("a", "b"): 2, ("b", "a"): 2}


@pytest.mark.parametrize(
    ("tally", "device", "error", "says"),
    [
        ({7: 1}, die(6), ValueError, "has 7, which is not a face of this die"),
        ({"Cy": 1}, Game(coin(), wins={"Ana": {"H"}}), ValueError, "'Cy', which is not a player"),
        ({1: -1}, die(6), ValueError, "0 or more"),
        ({1: 2.5}, die(6), ValueError, "whole number"),
        ({1: 10**10}, die(6), ValueError, "limit"),
        ({1: 1}, die(10**6), ValueError, "limit"),
        ({1: "3"}, die(6), TypeError, "quote marks"),
        ("rolls.csv", die(6), TypeError, "read_tally"),
        (die(6), {1: 3}, TypeError, "tally first"),
    ],
)
def test_bad_input_is_named(tally, device, error, says):
    with pytest.raises(error, match=says):
        evidence(tally, device)


def test_without_scipy_it_says_so_and_still_shows_the_ranges(monkeypatch):
    monkeypatch.setitem(sys.modules, "scipy", None)
    found = evidence(faces(8, 11, 7, 10, 9, 25), die(6))
    assert "needs SciPy" in found._repr_html_()
    assert "outside luck's range: 6" in repr(found)


def test_the_picture_keeps_text_as_text_and_shows_the_worst_of_many_faces():
    html = evidence({"<b>": 3}, spinner(["<b>", "&"])).picture().html
    drawing = ElementTree.fromstring(html[html.index("<svg") : html.index("</svg>") + 6])
    assert {"<b>", "&"} <= set(drawing.itertext())
    text = evidence({77: 30}, die(100)).picture().text
    assert "20 of 100 results" in text
    assert "77: seen 30, expected 0.3, outside" in text


def test_a_bare_list_of_counts_is_told_how_to_label_them():
    with pytest.raises(ValueError, match=r"label them: \{1: 8, "):
        evidence([8, 11, 7, 10, 9, 15], die(6))


def test_counts_that_could_not_be_closer_are_called_close_and_not_fair():
    verdict = evidence({"H": 500, "T": 500}, coin()).verdict
    assert "as close to the expected ones" in verdict and "could still be hiding" in verdict


@pytest.mark.parametrize("sides", [2, 3, 6])
@pytest.mark.parametrize("trials", [1, 2, 3, 4, 5, 6])
def test_a_bias_that_is_said_to_be_often_missed_is_often_missed(sides, trials):
    faces = range(1, sides + 1)
    verdict = evidence([1 + n % sides for n in range(trials)], die(sides)).verdict
    said = re.search(r"really came up ([\d.]+)%", verdict)
    assert said or "Even if one face came up every time" in verdict
    heavy = float(said[1]) / 100 if said else 1
    missed = 0
    for rolls in combinations_with_replacement(faces, trials):
        orders = factorial(trials) / prod(map(factorial, map(rolls.count, faces)))
        chance = orders * prod(heavy if roll == 1 else (1 - heavy) / (sides - 1) for roll in rolls)
        missed += chance * (chance and evidence(rolls, die(sides)).p_value >= 0.05)
    assert missed > 0.3 if said else missed == 1
