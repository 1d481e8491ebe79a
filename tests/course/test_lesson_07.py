import re
import sys
from fractions import Fraction as F
from itertools import pairwise

import pytest
from controls import Panel

from banana import Game, check, coin, die, explore
from banana.course.classics import successes
from banana.course.l07_luck_and_the_long_run.long_run import average_gaps
from banana.course.l07_luck_and_the_long_run.simulation import STORIES
from banana.exercises import catalogue, dealing


def design(panel, parts, hit_parts, spins, test, hits):
    panel.set("Equal parts", parts).set("that hit", hit_parts).set("Spins", spins)
    return panel.set("success has", test).set("this many", hits).text


def test_expected_frequencies():
    pair = Game(coin(), coin(), wins={"two heads": {("H", "H")}}, otherwise="other")
    assert die(6).play(600).expected[6] == 100
    assert die(6).play(300).expected[5] == 50
    assert coin().play(200).expected["H"] == 100
    assert [pair.play(n).expected["two heads"] for n in (200, 400)] == [50, 100]


def test_7_3_or_wider_is_commoner_than_5_5():
    panel = Panel(explore.fair_scores(seed=1))
    assert "7:3 or wider, either way, 34.4% of the time" in panel.text
    assert successes(F(1, 2), 10)[5] == F(252, 1024)
    first = [int(wins) for wins in re.findall(r"(\d+):\d+", panel.text.splitlines()[1])]
    assert len(first) == 14
    assert f"In {sum(abs(wins - 5) >= 2 for wins in first)} of the pairs" in panel.text
    assert "140:60 or wider, either way, under 0.1%" in panel.set("Games", 200).text


def test_the_average_gap_is_exact_and_grows():
    for tosses in (1, 2, 3, 10, 25, 100):
        gap = sum(abs(2 * n - tosses) * c for n, c in successes(F(1, 2), tosses).items())
        assert average_gaps()[tosses - 1] == pytest.approx(float(gap))
    assert [round(average_gaps()[tosses - 1]) for tosses in (100, 10_000)] == [8, 80]


def test_the_long_run_shows_kerrichs_coin_with_credit():
    panel = Panel(explore.long_run(seed=1)).set("Kerrich", True)
    assert re.search(r"Kerrich's coin +44 +56 +44% +12\n", panel.set("Games", 100).text)
    assert re.search(r"Kerrich's coin +5,067 +4,933 +50.7% +134\n", panel.set("Games", 10_000).text)
    assert "John Kerrich" in panel.text
    share = float(re.search(r"Your coin .* ([\d.]+)%", panel.text)[1])
    assert share == pytest.approx(50, abs=1.5)


def test_the_long_run_draws_one_chart_of_the_same_tosses():
    panel = Panel(explore.long_run(seed=1)).set("Games", 100)
    figures = re.search("Your coin .*", panel.text)[0]
    assert "beside the chance of 50%" in panel.text
    assert panel.view.value.count("<img") == 1
    panel.set("Show", "Gap in counts")
    assert "averages 8.0" in panel.text and figures in panel.text
    assert panel.view.value.count("<img") == 1


@pytest.mark.parametrize("length", [5, 6])
def test_after_a_streak_a_head_is_still_a_half(length):
    text = Panel(explore.streaks(seed=1)).set("in a row", length).text
    assert float(re.search(r"Another head: .*\(([\d.]+)%", text)[1]) == pytest.approx(50, abs=2.5)
    assert len(re.findall(rf": (?:H ){{{length}}}[HT]\n", text)) == 5
    tosses = [int(n.replace(",", "")) for n in re.findall(r"Toss ([\d,]+):", text)]
    assert all(later - earlier > length for earlier, later in pairwise(tosses))


@pytest.mark.parametrize(
    ("name", "slider", "value"),
    [
        ("fair_scores", "Games", 100),
        ("long_run", "Games", 1000),
        ("drawing_pin", "Drops", 1000),
        ("streaks", "in a row", 2),
        ("simulation", "Trials", 1000),
    ],
)
def test_a_run_is_kept_until_a_new_one_is_asked_for(name, slider, value, monkeypatch):
    for library in ("numpy", "matplotlib", "matplotlib.backends.backend_agg"):
        monkeypatch.setitem(sys.modules, library, None)
    panel = Panel(getattr(explore, name)(seed=1))
    opening, first = panel[slider].value, panel.text
    moved = panel.set(slider, value).text
    assert moved != first
    assert panel.set(slider, opening).text == first
    assert panel.set(slider, value).press("New run").text != moved


def test_a_design_is_led_step_by_step_to_the_exact_answer():
    panel = Panel(explore.simulation(seed=1)).set("Trials", 10_000)
    assert "Step 1" in panel.text
    assert "Step 2" in design(panel, 4, 1, 4, "at least", 3)
    assert "Step 3" in design(panel, 4, 1, 5, "exactly", 3)
    text = design(panel, 4, 1, 5, "at least", 3)
    assert "fits the question" in text and "Exact" not in text
    assert "your design: 10.4%" in panel.set("Show the exact", True).text
    assert float(re.search(r"trials \(([\d.]+)%", text)[1]) == pytest.approx(10.4, abs=1)


def test_any_design_that_means_the_same_fits():
    panel = Panel(explore.simulation(seed=1))
    assert "fits the question" in design(panel, 12, 3, 5, "at least", 3)
    assert "fits the question" in design(panel, 4, 3, 5, "at most", 2)
    panel.set("Question", "The late bus")
    assert "fits the question" in design(panel, 10, 3, 5, "at most", 0)
    assert "fits the question" in design(panel, 10, 7, 5, "exactly", 5)


@pytest.mark.parametrize("name", [name for name, story in STORIES.items() if story])
def test_every_story_can_be_set_on_the_controls(name):
    hit, *rest = STORIES[name].design
    panel = Panel(explore.simulation(seed=1)).set("Question", name)
    assert "fits the question" in design(panel, hit.denominator, hit.numerator, *rest)


def test_a_spinner_that_always_hits_is_pointed_out():
    assert "Every spin would be a hit" in design(Panel(explore.simulation()), 4, 4, 1, "exactly", 1)


def test_the_shorter_run_is_always_the_one_that_strays():
    for question in dealing.variants(catalogue.find("luck-short-run")).values():
        shorter = "Kofi" if question.dealt["kofi"] < question.dealt["lena"] else "Lena"
        assert question.key == shorter


@pytest.mark.parametrize(
    ("id", "answer"),
    [
        ("luck-experimental", "0.22"),
        ("luck-expected", "50"),
        ("luck-frequency-tree", "200, 200, 100, 100, 100, 100"),
        ("luck-two-coins", "50"),
        ("luck-pin-estimate", "0.65"),
        ("luck-pin-predict", "224"),
        ("luck-short-run", "Lena"),
        ("luck-streak", "1/6"),
        ("luck-head-start", "105"),
        ("luck-design", "C"),
        ("luck-at-least-one", "48.8%"),
        ("luck-given-chance", "40"),
        ("luck-how-many-trials", "320"),
        ("luck-hidden-bag", "14"),
    ],
)
def test_answers_worked_on_paper(id, answer):
    assert check(id, answer).correct


@pytest.mark.parametrize(
    ("id", "answer", "mistake"),
    [
        ("luck-expected", "1/6", "chance-for-amount"),
        ("luck-two-coins", "25%", "chance-for-amount"),
        ("luck-pin-estimate", "0.725", "averages-shares"),
        ("luck-pin-predict", "0.56", "chance-for-amount"),
        ("luck-pin-predict", "200", "fifty-fifty"),
    ],
)
def test_likely_slips_are_named(id, answer, mistake):
    assert check(id, answer).mistake == mistake


def test_a_pins_estimate_is_tested_on_the_same_new_drops_however_it_was_made():
    panel = Panel(explore.drawing_pin(seed=1))
    assert "Prediction" not in panel.text
    panel.set("Test it", True)
    new_drops = set()
    for drops in (10, 2000):
        text = panel.set("Drops", drops).text.replace(",", "")
        ups = int(re.search(rf"Point up: (\d+) of {drops}", text)[1])
        predicted, seen, miss = map(
            int, re.search(r"about (\d+) point up.\n.* gave (\d+) .* out by (\d+)", text).groups()
        )
        assert predicted == pytest.approx(1000 * ups / drops, abs=0.5)
        assert miss == abs(seen - predicted)
        new_drops.add(seen)
    assert len(new_drops) == 1
    assert ups / drops == pytest.approx(0.62, abs=0.03)


def test_streaks_can_open_away_from_the_referees_five():
    assert "after 5 heads" in Panel(explore.streaks()).text
    assert "after 2 heads" in Panel(explore.streaks(in_a_row=2)).text


def test_a_rough_estimate_that_is_also_a_slip_is_told_both_things():
    result = check("luck-pin-estimate", "0.6")
    assert (result.status, result.mistake) == ("unreadable", None)
    assert "too rough" in result.message and "Lena's drops are evidence" in result.message
