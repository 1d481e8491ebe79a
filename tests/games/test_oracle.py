"""Random games, checked against icepool and against listing every way."""

from collections import Counter
from fractions import Fraction
from itertools import permutations, product
from random import Random

import icepool
import numpy as np
import pytest

from banana import Bet, Game, Match, Win, bag, coin, die, spinner, sum_of

pytestmark = pytest.mark.sweep

SEEDS = range(40)


def random_device(random):
    """One of ours, and the same as an icepool die whose outcomes are tuples of faces."""
    faces = [random.randint(-3, 6) for _ in range(random.randint(2, 5))]
    sizes = {face: random.randint(1, 4) for face in faces}
    rolls = random.randint(1, 3)
    ours, theirs = random.choice(
        [
            (die(len(faces)), icepool.d(len(faces))),
            (die(faces), icepool.Die(faces)),
            (spinner(sizes), icepool.Die(sizes)),
            (sum_of(die(faces), rolls), rolls @ icepool.Die(faces)),
            (bag(faces, draw=2), None),
        ]
    )
    if theirs is None:
        return ours, icepool.Die(list(permutations(faces, 2)))
    return ours, theirs.map(lambda face: (face,))


def random_table(seed, values):
    random = Random(seed)
    ours, theirs = zip(*(random_device(random) for _ in range(random.randint(1, 3))), strict=True)

    def rule(*faces):
        return Random(f"{seed}{faces}").choice(values)

    oracle = icepool.map(lambda *groups: rule(*sum(groups, ())), *theirs, star=False)
    return ours, rule, oracle


@pytest.mark.parametrize("seed", SEEDS)
def test_games(seed):
    devices, rule, oracle = random_table(seed, [0, 1, 1, 2, 3])
    wins = {player: lambda *faces, p=player: rule(*faces) == p for player in (1, 2, 3)}
    if oracle.outcomes() == (0,):
        with pytest.raises(ValueError, match="Nobody can win"):
            Game(*devices, wins=wins)
        return
    game = Game(*devices, wins=wins)
    assert game.round_chances == {player: oracle.probability(player) for player in wins}
    replayed = oracle.reroll([0], depth="inf")
    assert game.chances == {player: replayed.probability(player) for player in wins}
    listed = {p: {way.faces for way in game.outcomes if way.winner == p} for p in wins}
    if len(game.outcomes[0].faces) > 1:
        assert Game(*devices, wins=listed).ways == game.ways
    assert sum(outcome.chance for outcome in game.outcomes) == 1


@pytest.mark.parametrize("seed", SEEDS)
def test_bets(seed):
    devices, rule, oracle = random_table(seed, [0, 0, 1, 4, -2, 10])
    cost, plays = seed % 7, 1 + seed % 5
    bet, gain = Bet(*devices, prize=rule, cost=cost), oracle - cost
    assert bet.gains == {value: gain.probability(value) for value in gain.outcomes()}
    assert (bet.expected_gain, bet.variance) == (gain.mean(), gain.variance())
    assert bet.chance_ahead(plays) == (plays @ gain).probability(">", 0)


@pytest.mark.parametrize(
    "faces",
    [[7], [0, 1], [1, 2, 3], [2, 4, 6, 8], [1, 1, 2, 2], [1, 1, 2, 5], [-3, 0, 4], [1, 10, 10**9]],
)
@pytest.mark.parametrize("rolls", [1, 2, 3, 20])
def test_sums(faces, rolls):
    oracle = rolls @ icepool.Die(faces)
    ours = sum_of(die(faces), rolls)
    assert ours.chances == {total: oracle.probability(total) for total in oracle.outcomes()}
    assert ours.total_ways == len(faces) ** rolls


def test_sums_of_decimals_are_exact():
    total = sum_of(die([0.1, 0.2]), 2)
    assert Game(total, wins={"A": 0.3}, otherwise="B").ways == {"A": 2, "B": 2}


def test_a_bag_beside_another_device():
    counters = [*"rrrbg"]
    listed = Counter((*drawn, toss) for drawn, toss in product(permutations(counters, 3), "HT"))
    game = Game(bag(counters, draw=3), coin(), wins={"A": ("r", "r", "b", "T")}, otherwise="B")
    assert {outcome.faces: outcome.ways for outcome in game.outcomes} == listed
    assert game.ways["A"] == listed["r", "r", "b", "T"]


def random_moves(seed, states, ending):
    random = Random(seed)
    return [
        [
            -random.randint(1, 3) if random.random() < ending else random.randrange(states)
            for _ in "ab"
        ]
        + [random.randrange(states), state + 1 if state + 1 < states else -1]
        for state in range(states)
    ]


def match_of(moves):
    def step(state, roll):
        return Win(after) if (after := moves[state][roll - 1]) < 0 else after

    return Match(die(4), players=[-1, -2, -3], start=0, step=step)


@pytest.mark.parametrize("seed", SEEDS)
def test_matches(seed):
    moves = random_moves(seed, 1 + seed % 12, ending=0.3)

    def step(state):
        return state if state < 0 else icepool.Die(moves[state])

    oracle, match = icepool.Die([0]).map(step, repeat="inf"), match_of(moves)
    assert match.chances == {player: oracle.probability(player) for player in match.players}
    assert match.expected_rounds == icepool.Die([0]).mean_time_to_absorb(step)


def test_a_tangled_match_agrees_with_floating_point():
    moves, flow = random_moves(1, 300, ending=0.02), np.identity(300)
    for state, row in enumerate(moves):
        for after in row:
            flow[state, max(after, 0)] -= (after >= 0) / 4
    rounds = np.linalg.solve(flow, np.ones(300))[0]
    assert float(match_of(moves).expected_rounds) == pytest.approx(rounds)


@pytest.mark.parametrize(("heads", "goal"), [(Fraction(1, 2), 10_001), (Fraction(2, 3), 1500)])
def test_gamblers_ruin_matches_its_formula(heads, goal):
    def step(purse, toss):
        purse += 1 if toss == "H" else -1
        return Win("rich") if purse == goal else Win("broke") if purse == 0 else purse

    match = Match(coin(heads), players=["rich", "broke"], start=7, step=step)
    ratio = (1 - heads) / heads
    expected = Fraction(7, goal) if ratio == 1 else (1 - ratio**7) / (1 - ratio**goal)
    assert match.chances["rich"] == expected


def test_a_wait_too_long_for_floating_point():
    def step(heads, toss):
        return 0 if toss == "T" else Win("A") if heads == 599 else heads + 1

    assert Match(coin(), players=["A"], start=0, step=step).expected_rounds == 2**601 - 2
