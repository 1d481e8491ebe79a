"""A listing that is too long to keep gives the same answers, in little memory."""

import tracemalloc
from fractions import Fraction

import pytest

from banana import Game, bag, chance, coin, die, distribution, group, stages, unordered
from banana.games import listing

MAKERS = {
    "bag": lambda: bag({"red": 3, "blue": 2, "green": 1}, draw=3),
    "all different": lambda: bag(range(5), draw=3),
    "rolls": lambda: unordered(die([1, 1, 2, 3]), 4),
    "hands": lambda: unordered(bag({1: 3, 2: 2, 3: 1}, draw=3)),
    "stages": lambda: stages(die(4), lambda a: die(a), coin(heads=0.3)),
    "stops": lambda: stages(coin(), {"H": None, "T": bag({1: 2, 2: 1}, draw=2)}, group({"x": 2})),
}


@pytest.mark.parametrize("make", MAKERS.values(), ids=MAKERS)
def test_the_answers_are_the_same(make, monkeypatch):
    def answers():
        device = make()
        ways = dict(device.weighted_ways())
        assert ways == {way: device.ways_of(way) for way in ways}
        named = [(1, *way, "H") for way in list(ways)[-4:]]
        game = Game(die(2), device, coin(0.2), wins={"A": named, "B": (2, *named[0][1:])})
        return game.ways, game.outcomes, distribution(lambda *way: len(set(way)), device)

    kept = answers()
    monkeypatch.setattr(listing, "MOST_KEPT", 1)
    assert answers() == kept


def test_stages_with_long_weights_stay_small(monkeypatch):
    monkeypatch.setattr(listing, "MOST_KEPT", 1000)
    tracemalloc.start()
    found = chance(lambda a, b: b == 1, stages(die(300), lambda a: die(a)))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert found == sum(Fraction(1, 300 * a) for a in range(1, 301))
    assert peak < 45_150 * 50  # bytes for each path; a tuple of two faces alone takes 56
