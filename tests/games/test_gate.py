"""Every rule goes through one gate, whatever it is given to."""

import random
import re
from fractions import Fraction as F
from itertools import count, product

import numpy as np
import pytest

from banana import (
    Bet,
    Game,
    Match,
    Win,
    cards,
    chance,
    coin,
    die,
    distribution,
    estimate,
    spinner,
    stages,
    sum_of,
    unordered,
    venn,
)
from banana.games import rounds

D = die(6)
ASKERS = {
    "chance": chance,
    "clue": lambda rule, *devices: chance(lambda *way: True, *devices, given=rule),
    "Game": lambda rule, *devices: Game(*devices, wins={"A": rule}, otherwise="B"),
    "estimate": lambda rule, *devices: estimate(rule, *devices, trials=600, seed=1),
    "venn": lambda rule, *devices: venn({"A": rule, "B": lambda *way: True}, *devices),
}
everywhere = pytest.mark.parametrize("ask", ASKERS.values(), ids=ASKERS)


@everywhere
@pytest.mark.parametrize(
    "rule",
    [
        lambda a, b: a + b == 7 or 11,
        lambda a, b: a == 5 or 1,
        lambda a, b: a - b,
        lambda a, b: a or b == 6,
        lambda a, b: "yes" if a > b else "no",
        lambda a, b: (a > 3, b > 3),
        lambda a, b: a / b,
    ],
)
def test_a_rule_must_say_yes_or_no(ask, rule):
    with pytest.raises(TypeError, match="must give True or False"):
        ask(rule, D, D)


def test_other_plain_ways_to_say_yes_and_no():
    def high(a):
        if a > 3:
            return True

    for rule in (high, lambda a: a % 2, lambda a: np.int8(a) > 3, lambda a: a % 2 and a > 0):
        assert chance(rule, D) == F(1, 2)


@everywhere
def test_a_rule_must_say_the_same_twice(ask):
    own, calls = random.Random(1), count()
    for rule in (
        lambda a, b: random.random() < 0.5,
        lambda a, b: a == b == 6 and random.random() < 2,
        lambda a, b: own.random() < 0.5,
        lambda a, b: next(calls) % 2 == 0,
    ):
        with pytest.raises(ValueError, match="must say the same each time"):
            ask(rule, D, D)


def test_a_value_a_prize_or_a_stage_must_be_the_same_twice():
    with pytest.raises(ValueError, match="must say the same each time"):
        stages(D, lambda a: die(random.randint(1, 6)))
    for ask in (lambda rule: distribution(rule, D), lambda rule: Bet(D, prize=rule)):
        with pytest.raises(ValueError, match="must say the same each time"):
            ask(lambda a: a + random.randint(1, 6))


@pytest.mark.parametrize("exact", [True, False])
@pytest.mark.parametrize("starts_again", [True, False])
def test_a_step_may_not_keep_score_outside_its_state(exact, starts_again):
    score = 0

    def step(state, roll):
        nonlocal score
        score += roll
        if score < 20:
            return state
        score = 0 if starts_again else score
        return Win("A")

    with pytest.raises(ValueError, match="Keep any score in the state"):
        Match(D, players=["A"], start=0, step=step, exact=exact).play(20, seed=1)


def test_what_a_rule_prints_is_seen_once(capsys):
    chance(lambda a: print(a) is None, D)
    assert capsys.readouterr().out.split() == [*"123456"]


LIMIT, PRICES = 0.3, {1: 0.1, 2: 0.2}


def dear(total):
    return total > LIMIT


@pytest.mark.parametrize(
    ("rule", "devices", "right"),
    [
        (lambda t: t > 0.3, [sum_of(die([0.1, 0.2]), 2)], "1/4"),
        (lambda t: t in {0.3, 0.9}, [sum_of(die([0.1, 0.2]), 2)], "1/2"),
        (lambda a, b: a + b == 0.3, [die([0.1, 0.2])] * 2, "1/2"),
        (lambda a, b, c: a + b == c, [die([0.1, 0.2])] * 2 + [die([0.3])], "1/2"),
        (lambda *faces: sum(faces) <= 0.3, [die([0.1, 0.2])] * 2, "3/4"),
        (lambda a: a * 0.1 > 0.3, [D], "1/2"),
        (lambda a: int(a * 1.15 * 100) == 115, [D], "1/6"),
        (lambda a, b, c: a / b + c / b == (a + c) / b, [die(10)] * 3, "1"),
        (lambda a, b: dear(PRICES[a] + PRICES[b]), [die(2)] * 2, "1/4"),
        (lambda *t: t.count("H") * 0.1 == 0.3, [coin()] * 3, "1/8"),
        (lambda a, b: (a * a + b * b) ** 0.5 == 5, [D, D], "1/18"),
    ],
)
def test_decimals_are_exact(rule, devices, right):
    assert chance(rule, *devices) == F(right)
    assert abs(estimate(rule, *devices, trials=500, seed=1).value - F(right)) < 0.07


def test_decimals_are_exact_in_prizes_values_and_states():
    assert Bet(D, prize=lambda a: a * 1.1 - 3.3, cost=0.55).is_fair
    assert 0 in distribution(lambda a: a * 1.1 - 3.3, D)

    def step(purse, toss):
        purse += 0.1 if toss == "H" else -0.1
        return Win("rich") if purse == 1 else Win("broke") if purse == 0 else purse

    match = Match(coin(), players=["rich", "broke"], start=0.3, step=step)
    assert (match.chances["rich"], len(match.states)) == (F(3, 10), 9)


@pytest.mark.parametrize(
    ("rule", "right"),
    [
        (lambda c: c != "K♥", "51/52"),
        (lambda c: c in ["KH", "ace of spades"], "1/26"),
        (lambda c: c.rank == "K" or c.suit == "hearts", "4/13"),
        (lambda c: c.rank in ("jack", "Queen", "10"), "3/13"),
        (lambda c: c.suit in ("Hearts", "♠", "club"), "3/4"),
        (lambda c: c.colour != "Red", "1/2"),
        (lambda c: c.suit in {"hearts", "spades"} and c.rank == "A", "1/26"),
        (lambda c: str(c).startswith("K"), "1/13"),
    ],
)
def test_cards_compare_as_they_are_written(rule, right):
    assert chance(rule, cards()) == F(right)


@everywhere
@pytest.mark.parametrize(
    "rule",
    [
        lambda c: c != 13,
        lambda c: c == "hearts",
        lambda c: c.suit != "red",
        lambda c: c.suit != "harts",
        lambda c: c.rank in {"J", "Q", "K"},
        lambda c: {"J": 1, "Q": 2}.get(c.rank, 0) > 0,
        lambda c: c.rank > "J",
        lambda c: {c.rank, 1} == {"A", "K"},
    ],
)
def test_a_comparison_that_cannot_hold_is_refused(ask, rule):
    with pytest.raises(ValueError, match=r"A card has a \.rank"):
        ask(rule, cards())


def test_card_words_leave_other_devices_and_the_results_alone():
    assert chance(lambda *way: way.count("H") == 1, coin(), cards()) == F(1, 2)
    found = distribution(lambda *h: "ace" if 1 in {c.rank for c in h} else h[0].suit, cards())
    assert found["ace"] == F(1, 13) and {*map(type, found)} == {str}


@everywhere
def test_a_pattern_needs_the_order(ask):
    for rule, device in [
        (lambda *t: "HHH" in "".join(t), unordered(coin(), 10)),
        (lambda *t: t[0] == "H", unordered(coin(), 3)),
        (lambda *t: "66" in "".join(map(str, t)), unordered(D, 4)),
    ]:
        with pytest.raises(ValueError, match="depends on the order"):
            ask(rule, device)


def test_a_list_of_numbers_may_be_taken_as_sorted():
    best = [sum(sorted(way)[1:]) for way in product(range(1, 7), repeat=3)]
    assert distribution(lambda *t: sum(t[1:]), unordered(D, 3)).mean == F(sum(best), 216)


@pytest.mark.parametrize(
    ("start", "step"),
    [
        ((), lambda past, roll: (*past, roll)),
        (((), 0), lambda state, roll: ((*state[0], roll), 0)),
        ((), lambda past, roll: (past, roll)),
        ("H", lambda past, roll: past + past),
        (2, lambda stake, roll: stake * stake),
    ],
)
def test_a_state_that_grows_for_ever_is_refused(start, step, monkeypatch):
    monkeypatch.setattr(rounds, "MOST_IN_ALL_STATES", 20_000)
    with pytest.raises(ValueError, match="keeps growing"):
        Match(D, players=["A"], start=start, step=step, exact=False).play(1)
    with pytest.raises(ValueError, match="keeps growing"):
        Match(die(1), players=["A"], start=start, step=step)


@pytest.mark.parametrize(("typed", "size"), [("40%", 0.4), ("2/5", 0.4), ("£2", 2), ("007", 7)])
def test_advice_on_a_size_in_quotes_is_python(typed, size):
    with pytest.raises(TypeError) as caught:
        spinner({"late": typed, "on time": 0.6})
    assert eval(re.search("Write it as (.+?), with", str(caught.value))[1]) == size


def test_advice_on_counting_heads_keeps_the_bias():
    with pytest.raises(TypeError) as caught:
        sum_of(coin(heads=0.7), 9)
    assert eval(str(caught.value).partition("use ")[2][:-1]).chances[9] == F(7, 10) ** 9
