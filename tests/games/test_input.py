"""What learners type: numbers are read as they were meant, and mistakes are named."""

from decimal import Decimal
from fractions import Fraction as F

import numpy as np
import pytest

from banana import Bet, Game, Match, Win, bag, coin, die, spinner, sum_of
from banana.text.numbers import Exact, amount, exact, percent

D6 = die(6)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (0.05, F(1, 20)),
        (0.333, F(333, 1000)),
        (0.1234567890123, F(1234567890123, 10**13)),
        (1 - 1 / 3, F(2, 3)),
        (1 - 0.95, F(1, 20)),
        (0.1 + 0.2, F(3, 10)),
        (1 / 13_983_816, F(1, 13_983_816)),
        (1e-20, F(1, 10**20)),
        (np.float32(0.1), F(1, 10)),
        (np.int64(3), 3),
        (Decimal("2.50"), F(5, 2)),
    ],
)
def test_a_float_means_what_was_typed(typed, meant):
    assert exact("It", typed) == meant


def test_every_small_division_is_recognised():
    assert all(exact("It", a / b) == F(a, b) for b in range(1, 120) for a in range(b))


def test_whole_sizes_are_kept_and_others_scaled():
    assert spinner({"a": 180, "b": 90, "c": 90}).total_ways == 360
    assert spinner({"a": 1 / 3, "b": 2 / 3}).ways == {"a": 1, "b": 2}
    assert spinner({"a": 1.5, "b": 3}).ways == {"a": 1, "b": 2}


def test_a_face_that_cannot_come_up_gives_no_ways():
    assert Game(coin(heads=1), wins={"A": "H", "B": "T"}).ways == {"A": 1, "B": 0}
    assert Game(bag([1, 2], draw=2), wins={"A": (1, 1)}, otherwise="B").ways == {"A": 0, "B": 2}


def test_numpy_values_are_welcome():
    game = Game(die(np.arange(1, 7)), wins={"A": lambda a: np.greater(a, 4)}, otherwise="B")
    assert game.ways == {"A": 2, "B": 4}
    assert Bet(die(np.int64(2)), prize=lambda a: np.int64(a)).expected_winnings == F(3, 2)


def test_numbers_read_well():
    third = Exact(1, 3)
    assert repr([1 - third, third * 600, -third / 2, third**2]) == "[2/3, 200, -1/6, 1/9]"
    assert str(Exact(1, 6**10_000)).startswith("about")
    assert repr(Exact(1, 6**10_000)) == "about 3.07253 × 10^-7782"
    assert [amount(F(n, 10), signed=True) for n in (-9, 0, 25)] == ["−0.90", "0", "+2.50"]
    assert [percent(F(n, 10_000)) for n in (0, 1, 9999)] == ["0%", "under 0.1%", "over 99.9%"]


def two(*devices, rule, **more):
    return Game(*devices, wins={"Ana": rule}, otherwise="Ben", **more)


def match(step, start=0):
    return Match(D6, players=["Ana", "Ben"], start=start, step=step)


MISTAKES = [
    (lambda: die(0), ValueError, "1 or more"),
    (lambda: die("6"), TypeError, "whole number"),
    (lambda: die(True), TypeError, "whole number"),
    (lambda: die([]), ValueError, "empty"),
    (lambda: die([[1, 2]]), TypeError, "A face must be"),
    (lambda: die(10**30), ValueError, "5,000,000"),
    (lambda: die(range(10**30)), ValueError, "5,000,000"),
    (lambda: coin(60), ValueError, "from 0 to 1"),
    (lambda: coin(float("nan")), ValueError, "ordinary number"),
    (lambda: spinner("red"), TypeError, "needs a list"),
    (lambda: spinner({"red": -1, "blue": 2}), ValueError, "'red' is -1"),
    (lambda: spinner({"red": "3"}), TypeError, "quote marks"),
    (lambda: spinner({"red": 0}), ValueError, "empty"),
    (lambda: bag({"red": 0.5}), ValueError, "whole number of 'red'"),
    (lambda: bag([1, 2], draw=3), ValueError, "holds only 2"),
    (lambda: sum_of(coin(), 3), TypeError, "spinner({1: 1, 0: 1})"),
    (lambda: sum_of(D6, 10**400), ValueError, "limit"),
    (lambda: sum_of(D6, 900_000), ValueError, "limit"),
    (lambda: sum_of(die([1, 1]), 10**400), ValueError, "limit"),
    (lambda: two(rule=6), TypeError, "at least one device"),
    (lambda: two(coin, rule="H"), TypeError, "brackets"),
    (lambda: two([D6, D6], rule=6), TypeError, "one by one"),
    (lambda: two(*[D6] * 9, rule=max), ValueError, "5,000,000"),
    (lambda: two(bag(range(52), draw=5), rule=max), ValueError, "5,000,000"),
    (lambda: two(bag({"a": 99, "b": 99}, draw=50), rule=max), ValueError, "5,000,000"),
    (lambda: two(D6, D6, rule=lambda a: True), TypeError, "takes 1 argument, but it needs 2"),
    (lambda: two(D6, D6, rule=lambda a, b: 1 / (a - 2 * b) > 0), ValueError, "failed on (2, 1)"),
    (lambda: two(coin(), rule=lambda a: a == "H" or "T"), TypeError, "on T it gave 'T'"),
    (lambda: two(D6, rule=lambda a: None), TypeError, "return"),
    (lambda: two(D6, rule=True), TypeError, "Make it a function"),
    (lambda: two(coin(), rule={"heads"}), ValueError, "Did you mean 'H'?"),
    (lambda: two(coin(), coin(), rule=("heads", "H")), ValueError, "Did you mean 'H'?"),
    (lambda: two(spinner(["red", "blue"]), rule="Red"), ValueError, "Did you mean 'red'?"),
    (lambda: two(D6, rule="6"), ValueError, "Did you mean 6?"),
    (lambda: two(D6, rule=range(1, 10**30)), ValueError, "mentions 7"),
    (lambda: two(D6, D6, rule={7}), ValueError, "like (1, 1)"),
    (lambda: two(D6, rule=6, points={"ben": 2}), ValueError, "Did you mean 'Ben'?"),
    (lambda: two(D6, rule=6, points={"Ben": -2}), ValueError, "more than 0"),
    (lambda: two(D6, rule=set()).fair_points(), ValueError, "Ana can never win"),
    (lambda: Game(D6, wins={"A": {1, 4}, "B": lambda a: a > 3}), ValueError, "both win on 4"),
    (lambda: Game(D6, wins={"A": lambda a: a > 6}), ValueError, "Nobody can win"),
    (lambda: Game(D6, wins={"A": 1}, otherwise="A"), ValueError, "named twice"),
    (lambda: Game(D6, wins={1, 2}), TypeError, "a name for each rule"),
    (lambda: Bet(D6, prize={7: 1}), ValueError, "mentions 7"),
    (lambda: Bet(D6, prize={6: 1, (5, 6): 2}), ValueError, "6 has two prizes"),
    (lambda: Bet(D6, prize=lambda a: 5 if a < 6 else None), TypeError, "on 6 is missing"),
    (lambda: Bet(D6, prize=5), TypeError, "what each face pays"),
    (lambda: Bet(D6, prize={}, cost=-2), ValueError, "write 2"),
    (lambda: Bet(D6, prize={}).fair_prize(on=lambda a: a > 6), ValueError, "never happens"),
    (lambda: Bet(D6, prize={6: 6}, cost=1).chance_ahead(10**8), ValueError, "limit"),
    (lambda: match(lambda roll: 0), TypeError, "the state, then"),
    (lambda: match(lambda s, roll: Win("ana")), ValueError, "Did you mean 'Ana'?"),
    (lambda: match(lambda s, roll: None), ValueError, "no state"),
    (lambda: match(lambda s, roll: [roll]), TypeError, "round brackets"),
    (lambda: match(lambda s, roll: 1 // (roll - 2)), ValueError, "failed on 2 in the state 0"),
    (lambda: match(lambda s, roll: s + roll), ValueError, "10,000 states"),
    (lambda: match(lambda s, r: "x" if s or r == 1 else Win("Ana")), ValueError, "state 'x'"),
    (lambda: D6.play(0), ValueError, "1 or more"),
    (lambda: D6.play(10**9 + 1), ValueError, "1,000,000,000"),
    (lambda: D6.play(10, seed="a"), TypeError, "seed"),
    (lambda: coin().play(10).streaks("heads"), ValueError, "Did you mean 'H'?"),
]


@pytest.mark.parametrize(("mistake", "error", "words"), MISTAKES, ids=[m[2] for m in MISTAKES])
def test_a_mistake_is_named(mistake, error, words):
    with pytest.raises(error) as caught:
        mistake()
    assert words in str(caught.value)
