import subprocess
import sys
import tracemalloc
from collections import Counter
from fractions import Fraction
from itertools import accumulate

import pytest

from banana import Bet, Game, Match, Win, bag, coin, die, sum_of
from banana.games import progress
from banana.games.runs import Run

BANANA = Game(die(6), die(6), wins={"Ana": lambda a, b: max(a, b) <= 4}, otherwise="Ben")
STALL = Bet(die(6), prize={1: 12, 2: 3.1, 3: 3.1}, cost=4)
FIRST_SIX = Match(
    die(6), players=[0, 1], start=0, step=lambda turn, roll: Win(turn) if roll == 6 else 1 - turn
)
REPLAYED = Game(sum_of(die(6), 2), wins={"A": 7, "never": set(), "B": 8, "nor I": set()})
CASES = [
    (BANANA, BANANA.chances),
    (REPLAYED, REPLAYED.chances),
    (STALL, STALL.gains),
    (FIRST_SIX, FIRST_SIX.chances),
    (die(300), die(300).chances),
    (bag([*"aab"], draw=2), dict.fromkeys([("a", "a"), ("a", "b"), ("b", "a")], Fraction(1, 3))),
]


@pytest.mark.parametrize("games", [10_000, 150_001])
@pytest.mark.parametrize(("played", "chances"), CASES, ids=range(len(CASES)))
def test_tallies_fit_the_exact_chances(played, chances, games):
    run = played.play(games, seed=1)
    assert run.chances == chances
    assert sum(run.tally.values()) == len(run.order) == games
    assert Counter(run.order) == Counter(run.tally)
    for result, chance in chances.items():
        assert (run.tally[result] - games * chance) ** 2 <= 4.5**2 * games * chance * (1 - chance)


@pytest.mark.parametrize("played", [BANANA, STALL, FIRST_SIX])
@pytest.mark.parametrize("games", [200, 20_000])
def test_a_seed_repeats_a_run(played, games):
    order = played.play(games, seed=0).order
    assert order == played.play(games, seed=0).order
    assert order != played.play(games, seed=1).order
    assert played.play(games).order != played.play(games).order


def test_a_longer_run_carries_on_from_a_shorter_one():
    longest = BANANA.play(100_000, seed=3).order
    for games in (7, 10_000, 10_001, 80_000):
        assert BANANA.play(games, seed=3).order == longest[:games]


def test_games_are_independent():
    after = coin().play(400_000, seed=2).after_streak("H", 5)
    assert after["H"] / sum(after.values()) == pytest.approx(0.5, abs=0.015)


def test_reading_a_run():
    run = Run("HT", [1, 1], [5, 2], [0, 0, 0, 1, 0, 0, 1], points={"H": 1, "T": 2})
    assert run.order == [*"HHHTHHT"]
    assert run.running_shares("T")[2:5] == [0, 1 / 4, 1 / 5]
    assert run.streaks("H") == {2: 1, 3: 1}
    assert run.longest_streak("H") == 3
    assert run.after_streak("H", 2) == {"H": 1, "T": 2}
    assert run.purse("H", start=10) == [11, 12, 13, 11, 12, 13, 11]
    assert (run.points, run.expected["H"]) == ({"H": 5, "T": 4}, 3.5)


def test_a_purse_gathers_no_rounding_errors():
    run = STALL.play(5000, seed=1)
    assert run.purse(start=20) == [float(20 + gain) for gain in accumulate(run.order)]
    assert run.gain == sum(run.order) == run.average_gain * 5000


def test_a_very_long_run_keeps_only_its_tally():
    BANANA.play(20_000)
    tracemalloc.start()
    run = BANANA.play(30_000_000, seed=1)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 5_000_000
    assert run.shares["Ana"] == pytest.approx(4 / 9, abs=0.0005)
    with pytest.raises(ValueError, match="only its tally"):
        run.running_shares("Ana")
    assert "too long" in run.chart().text


def test_only_a_slow_run_shows_progress(monkeypatch, capsys):
    monkeypatch.setattr(progress, "monotonic", lambda: 0)
    BANANA.play(200_000)
    assert capsys.readouterr().out == ""
    monkeypatch.setattr(progress, "monotonic", iter(range(100)).__next__)
    BANANA.play(200_000)
    shown = capsys.readouterr().out
    assert "(5%)" in shown
    assert shown.endswith("\rPlayed 200,000 of 200,000 games (100%)\n")


def test_without_numpy(monkeypatch):
    usual = BANANA.play(5000, seed=1).order
    monkeypatch.setitem(sys.modules, "numpy", None)
    assert BANANA.play(20_000, seed=1).order[:5000] == usual
    with pytest.raises(ValueError, match="needs NumPy"):
        BANANA.play(1_000_001)


def test_exact_work_and_small_runs_load_nothing_heavy():
    code = """
import sys
from banana import Game, die
game = Game(die(6), wins={"A": 6}, otherwise="B")
for shown in (game, game.fixes(), game.evaluate(), game.play(1000), game.tree()):
    shown._repr_html_()
sys.exit(bool({"numpy", "scipy", "matplotlib", "ipywidgets"} & set(sys.modules)))
"""
    subprocess.run([sys.executable, "-c", code], check=True)
