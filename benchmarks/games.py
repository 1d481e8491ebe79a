"""Exact analysis, long sums, simulation and long matches, each beside what it has to beat."""

import random
from contextlib import redirect_stdout
from functools import partial
from io import StringIO
from itertools import product
from math import log10
from operator import mul
from timeit import timeit

import icepool
import numpy as np
from _report import at_most, best_times, faster, plainly, row

from banana import Game, Match, Win, die, sum_of

GAMES = 1_000_000


def exact_analysis(work, dice, sides, rule):
    def ours():
        return Game(*[die(sides)] * dice, wins={"Ana": rule}, otherwise="Ben").ways["Ana"]

    def loop():
        wins = 0
        for way in product(range(1, sides + 1), repeat=dice):
            if rule(*way):
                wins += 1
        return wins

    def peer():
        return icepool.map(rule, *[icepool.d(sides)] * dice).quantity(True)

    assert ours() == loop() == peer()
    mine, bare, theirs = best_times(ours, loop, peer, repeats=7)
    at_most(work, mine, "a bare loop", bare, 1.5)
    faster(work, mine, "icepool.map", theirs, 7)


def long_sum():
    def ours():
        return sum_of(die(6), 100).ways

    def peer():
        # A new die each time, because icepool remembers the sums of an old one.
        return dict((100 @ icepool.Die(range(1, 7))).items())

    assert ours() == peer()
    mine, theirs = best_times(ours, peer, repeats=7)
    faster("the sum of 100 dice", mine, "icepool", theirs, 20)


def simulation():
    def ours():
        game = Game(die(6), die(6), wins={"Ana": lambda a, b: max(a, b) <= 4}, otherwise="Ben")
        return game.play(GAMES, seed=1).order

    def idiom():
        return np.random.default_rng(1).integers(1, 7, size=(GAMES, 2)).max(axis=1) <= 4

    def loop():
        return [max(random.randint(1, 6), random.randint(1, 6)) <= 4 for _ in range(GAMES)]

    assert len(ours()) == GAMES
    mine, vectorised, looped = best_times(ours, idiom, loop)
    faster("a million games in order", mine, "rng.integers(...).max(axis=1)", vectorised, 4)
    faster("a million games in order", mine, "a random.randint loop", looped, 100)


def ring_board():
    """One counter goes round and round until it lands on a player's square."""

    def solved(states):
        def step(square, roll):
            square = (square + roll) % (states + 2)
            return Win(square) if square in homes else square

        homes = (0, states // 2)
        match = Match(die(6), players=homes, start=1, step=step)
        return match.chances[0]

    sizes = (1000, 10_000)
    with redirect_stdout(StringIO()):  # progress lines
        answers = [solved(states) for states in sizes]
        times = best_times(*(partial(solved, states) for states in sizes), repeats=3)
    products = [partial(mul, *answer.as_integer_ratio()) for answer in answers]
    short, long = best_times(*(partial(timeit, job, number=200) for job in products))
    for states, answer, time in zip(sizes, answers, times, strict=True):
        digits = round(log10(answer.denominator))
        plainly(f"a ring board of {states:,} states", f"{time:.2f} s, for {digits:,} digits")
    growth, needed = times[1] / times[0], long / short
    target = f"at most {needed:.0f}×, as for one product of numbers that long"
    row("ten times the states", f"{growth:.0f}× the time", target, growth <= needed)


if __name__ == "__main__":
    exact_analysis("exact analysis of six dice", 6, 6, lambda *rolls: max(rolls) <= 4)
    exact_analysis("exact analysis of two 300-sided dice", 2, 300, lambda a, b: max(a, b) <= 200)
    long_sum()
    simulation()
    ring_board()
