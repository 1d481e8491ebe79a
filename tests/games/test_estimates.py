"""Estimates, and matches that are only played, against exact answers."""

from math import prod

import numpy as np
import pytest
from scipy.stats import binom

from banana import (
    Match,
    Win,
    bag,
    cards,
    chance,
    check,
    coin,
    die,
    estimate,
    evidence,
    group,
    spinner,
    stages,
    sum_of,
    unordered,
)
from banana.games import progress, rounds
from banana.games.estimates import Estimate

D6 = die(6)
WEATHER = stages(
    spinner({"wet": 0.25, "dry": 0.75}),
    {"wet": spinner({"late": 0.4, "on time": 0.6}), "dry": spinner({"late": 0.1, "on time": 0.9})},
)
QUESTIONS = {
    "a set": ({5, 6}, [D6], None),
    "a clue": (lambda a, b: a + b >= 10, [D6, D6], lambda a, b: a == 6),
    "a bent coin": (("H", 2), [coin(0.7), die([1, 2, 2])], None),
    "a bag": (lambda a, b: a == b, [bag({"red": 2, "blue": 2}, draw=2)], None),
    "a sum": (lambda total: total > 40, [sum_of(D6, 10)], None),
    "cards": (lambda a, b: a.suit == b.suit, [cards(draw=2)], None),
    "a group": ("girl", [group({("girl", "bus"): 8, ("boy", "bus"): 3, ("boy", "car"): 9})], "bus"),
    "stages": ("wet", [WEATHER], "late"),
    "unordered": (lambda *rolls: rolls[1] > 3, [unordered(D6, 4)], None),
}


def near(found, exact):
    """Within 3.5 standard deviations, so that no seed has to be chosen."""
    return abs(found.value - exact) < 1.8 * found.margin < 0.1


@pytest.mark.parametrize("trials", [*range(1, 13), 20, 50, 137, 500])
def test_the_margin_holds_19_times_in_20_for_every_chance(trials):
    found = [Estimate(hits, trials) for hits in range(trials + 1)]
    low, high = np.array([[each.low, each.high] for each in found]).T
    chances = np.clip(np.concatenate([low - 1e-9, high + 1e-9]), 0, 1)  # where it is worst
    each = binom.pmf(np.arange(trials + 1), trials, chances[:, None])
    held = (each * ((low <= chances[:, None]) & (chances[:, None] <= high))).sum(axis=1)
    assert held.min() >= 0.95


def test_the_margin_is_no_wider_than_it_needs_to_be():
    assert Estimate(5000, 10_000).margin == pytest.approx(1.96 * 0.005, rel=0.01)
    assert Estimate(0, 10_000).margin < 5 / 10_000


@pytest.mark.parametrize(("rule", "devices", "given"), QUESTIONS.values(), ids=QUESTIONS)
def test_every_device_agrees_with_its_exact_chance(rule, devices, given):
    found = estimate(rule, *devices, given=given, trials=4000, seed=1)
    assert near(found, chance(rule, *devices, given=given))
    assert (found.out_of < found.trials == 4000) == (given is not None)


@pytest.mark.parametrize(("rule", "devices", "given"), QUESTIONS.values(), ids=QUESTIONS)
def test_every_device_plays_in_a_match(rule, devices, given):
    faces = chance(rule, *devices).counted.space.as_function("The rule", rule)
    rules = {"players": [True, False], "start": 0, "step": lambda _, *way: Win(faces(*way))}
    run = Match(*devices, **rules, exact=False).play(2000, seed=1)
    assert near(run.estimates[True], Match(*devices, **rules).chances[True])


def test_shared_birthdays_however_the_devices_are_written():
    exact = 1 - prod(1 - day / 365 for day in range(23))
    for devices in ([die(365)] * 23, [unordered(die(365), 23)]):
        assert near(estimate(lambda *d: len(set(d)) < 23, *devices, trials=2000, seed=1), exact)


def test_a_seed_repeats_an_estimate_and_no_seed_does_not():
    assert len({estimate(6, D6, trials=600, seed=3).hits for _ in range(3)}) == 1
    assert len({estimate(6, D6, trials=600).hits for _ in range(9)}) > 1


def test_an_estimate_never_passes_for_exact():
    found = Estimate(4, 9)
    assert found != found.value and not check("banana-chance", found).correct
    with pytest.raises(TypeError):
        float(found)
    for shown in (repr(found), found.picture().text, found._repr_html_()):
        assert "Estimate: about 0.44, give or take 0.33" in shown


def test_a_slip_in_a_spinners_sizes_is_still_pointed_out():
    slip = spinner({"red": 0.2, "blue": 0.35, "green": 0.3})
    (note,) = slip.notes
    assert note in repr(estimate("red", slip, trials=10))


def horse_race(length, exact):
    def race(moved, a, b):
        moved = tuple(sorted((*moved, a + b)))
        return Win(a + b) if moved.count(a + b) == length else moved

    return Match(D6, D6, players=range(2, 13), start=(), step=race, exact=exact)


def pig(goal, exact):
    def step(state, roll):
        player, mine, theirs, turn = state
        turn = 0 if roll == 1 else turn + roll
        if mine + turn >= goal:
            return Win(player)
        if roll == 1 or turn >= (20, 10)[player]:
            return 1 - player, theirs, mine + turn, 0
        return player, mine, theirs, turn

    return Match(D6, players=[0, 1], start=(0, 0, 0, 0), step=step, exact=exact)


@pytest.mark.parametrize(("game", "small", "large"), [(horse_race, 2, 3), (pig, 25, 100)])
def test_a_short_game_agrees_and_a_long_one_is_sent_to_what_works(game, small, large):
    solved, run = game(small, exact=True), game(small, exact=False).play(3000, seed=1)
    assert all(near(run.estimates[player], exact) for player, exact in solved.chances.items())
    assert run.average_rounds == pytest.approx(float(solved.expected_rounds), rel=0.05)
    with pytest.raises(ValueError, match="add exact=False"):
        game(large, exact=True)
    assert sum(game(large, exact=False).play(100, seed=1).tally.values()) == 100


def test_too_many_faces_for_a_match_are_sent_there_too():
    rules = {"players": [0, 1], "start": 0, "step": lambda _, *rolls: Win(sum(rolls) % 2)}
    with pytest.raises(ValueError, match="exact=False"):
        Match(*[D6] * 30, **rules)
    assert Match(*[D6] * 30, **rules, exact=False).play(20).games == 20


def test_a_played_match_says_what_it_does_not_know():
    match = pig(30, exact=False)
    run = match.play(50, seed=1)
    assert run.order == match.play(50, seed=1).order
    assert ".play(1000)" in match.picture().text
    assert all("estimates" in text for text in (repr(run), run.picture().text, run.chart().text))
    for name in ("chances", "states", "expected_rounds", "is_fair", "verdict"):
        with pytest.raises(ValueError, match="can only be played"):
            getattr(match, name)
    for ask in (match.chart, lambda: evidence({0: 3}, match), lambda: run.expected):
        with pytest.raises(ValueError, match="exact=False"):
            ask()


def played(step, start=0, games=5):
    return Match(D6, players=["Ana"], start=start, step=step, exact=False).play(games)


@pytest.mark.parametrize(
    ("ask", "says"),
    [
        (lambda: estimate(D6, {6}), "rule first"),
        (lambda: estimate(7, D6), "no such face"),
        (lambda: estimate(lambda a: a, D6, D6), "needs 2"),
        (lambda: estimate(lambda a: None, D6), "forget to write return"),
        (lambda: estimate(6, D6, given=lambda a: None), "The clue never gave"),
        (lambda: estimate(lambda a: "yes", D6), "must give True or False"),
        (lambda: estimate(lambda a: 1 / (a - 3), D6), "failed on 3. ZeroDivisionError"),
        (lambda: estimate(6, D6, given=lambda a: a > 6), "cannot happen"),
        (lambda: estimate(lambda a, b: a > b, unordered(D6, 2)), "sorted"),
        (lambda: estimate(6, D6, trials=0), "number of trials"),
        (lambda: estimate(6, D6, trials=10**9), "limit is 10,000,000 trials"),
        (lambda: played(lambda n, roll: n + 1), "may never end"),
        (lambda: played(lambda n, roll: n + 1 if n < 3 else None), "state 3, step gave no state"),
        (lambda: played(lambda n, roll: Win("Anna")), "Did you mean 'Ana'"),
        (lambda: played(lambda n, roll: n / 0), "step failed on"),
        (lambda: played(lambda n, roll: n, start=[0]), "cannot be a state"),
        (lambda: played(lambda n, roll: n, games=10**7), "limit is 1,000,000 games"),
        (lambda: Match(D6, players=[1], start=0, step=max, exact="False"), "no quote marks"),
    ],
)
def test_a_slip_is_named(ask, says, monkeypatch):
    monkeypatch.setattr(rounds, "MOST_ROUNDS", 100)
    with pytest.raises((TypeError, ValueError), match=says):
        ask()


def test_slow_work_shows_progress(monkeypatch, capsys):
    monkeypatch.setattr(progress, "QUIET_SECONDS", 0)
    estimate(6, D6, trials=100)
    pig(30, exact=False).play(10)
    said = capsys.readouterr().out
    assert "Ran 100 of 100 trials (100%)\n" in said and "Played 10 of 10 games (100%)\n" in said
