"""Matches with cycles: each way of solving them gives the same exact answers."""

from fractions import Fraction
from random import Random

import icepool
import pytest

from banana import Match, Win, die
from banana.games import progress, shrink, solve


def ring(squares):
    def step(square, roll):
        square = (square + roll) % squares
        return Win(square) if square in (0, squares // 2) else square

    return Match(die(6), players=[0, squares // 2], start=1, step=step)


def test_a_ring_board_agrees_with_icepool():
    def move(square):
        return square if square in (0, 15) else (square + icepool.d6) % 30

    match, start = ring(30), icepool.Die([1])
    assert match.chances[0] == start.map(move, repeat="inf").probability(0)
    assert match.expected_rounds == start.mean_time_to_absorb(move)


@pytest.mark.parametrize("most_work", [0, 60, 150])
def test_the_answers_do_not_depend_on_how_far_a_match_is_shrunk(most_work, monkeypatch):
    usual = ring(400)
    answers = usual.chances, usual.expected_rounds
    monkeypatch.setattr(shrink, "_MOST_WORK", most_work)
    again = ring(400)
    assert (again.chances, again.expected_rounds) == answers


def test_a_long_board_folds_up():
    moves = [{(at + 1) % 900: 1, (at + 2) % 900: 1} for at in range(899)] + [{0: 1, ~0: 1}]
    (left,), (rounds,) = shrink.shrunk(moves, [2] * 900)
    # A lap takes 600 moves, and ends on the last square 2 times in 3, which then wins 1 in 2.
    assert float(Fraction(rounds, left[~0])) == pytest.approx(1800, abs=2)


def test_a_slow_match_shows_its_progress(monkeypatch, capsys):
    monkeypatch.setattr(progress, "QUIET_SECONDS", 0)
    assert not ring(50).is_fair
    said = capsys.readouterr().out
    assert "Found 48 states" in said and "Simplified 48 of 48 states (100%)" in said


@pytest.mark.parametrize("bits", [(1, 1), (40, 5000), (5000, 40), (3000, 3000), (5000, 5000)])
def test_a_long_fraction_is_recovered_from_its_remainder(bits):
    random, modulus = Random(1), solve.PRIME**45
    for _ in range(10):
        top, bottom = (random.getrandbits(length) + 1 for length in bits)
        remainder = top * pow(bottom, -1, modulus)
        assert solve._as_fraction(remainder, modulus) == Fraction(top, bottom)
    assert solve._as_fraction(random.randrange(modulus), modulus) is None
