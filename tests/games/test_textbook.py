"""School problems, each written as a learner would, against an answer worked out by hand."""

import copy
import pickle
from fractions import Fraction as F
from math import comb, prod

import pytest

from banana import (
    Bet,
    Game,
    bag,
    cards,
    chance,
    coin,
    die,
    distribution,
    group,
    spinner,
    stages,
    two_way,
    unordered,
    venn,
)

D6 = die(6)
COUNTERS = {"red": 5, "blue": 3, "green": 2}
PUPILS = group({("girl", "walks"): 12, ("girl", "bus"): 8, ("boy", "walks"): 6, ("boy", "bus"): 4})
COMMUTE = stages(
    spinner({"wet": 0.25, "dry": 0.75}),
    {"wet": spinner({"late": 0.4, "on time": 0.6}), "dry": spinner({"late": 0.1, "on time": 0.9})},
)
SCREENING = stages(
    spinner({"ill": 0.02, "well": 0.98}),
    {
        "ill": spinner({"positive": 0.9, "negative": 0.1}),
        "well": spinner({"positive": 0.1, "negative": 0.9}),
    },
)
DOORS = stages(
    die(3), die(3), lambda car, pick: die([d for d in (1, 2, 3) if d not in (car, pick)])
)
GUESSING_HOST = stages(die(3), die(3), lambda car, pick: die([d for d in (1, 2, 3) if d != pick]))
DRIVING = stages(
    spinner({"pass": 0.7, "fail": 0.3}), {"pass": None, "fail": spinner({"pass": 0.8, "fail": 0.2})}
)
TOMORROW = {"sun": spinner({"sun": 0.8, "rain": 0.2}), "rain": spinner({"sun": 0.4, "rain": 0.6})}
BOXES = stages(
    die(3), {1: bag(["gold"] * 2, 2), 2: bag(["gold", "tin"], 2), 3: bag(["tin"] * 2, 2)}
)
MOVED = stages(bag({"red": 3, "blue": 2}), lambda ball: bag(["red", "blue", "blue", "blue", ball]))
QUIZ = unordered(spinner({"right": 1, "wrong": 3}), 10)


def is_king(card):
    return card.rank == 13


def is_heart(card):
    return card.suit == "hearts"


def same(*faces):
    return len(set(faces)) == 1


PROBLEMS = {
    "king or heart": (lambda: chance(lambda c: is_king(c) or is_heart(c), cards()), F(4, 13)),
    "not a king": (lambda: chance(lambda card: not is_king(card), cards()), F(12, 13)),
    "a named card": (lambda: chance({"queen of spades", "AH", "10♦"}, cards()), F(3, 52)),
    "king given red": (
        lambda: chance(is_king, cards(), given=lambda c: c.colour == "red"),
        F(1, 13),
    ),
    "two aces": (lambda: chance(lambda a, b: a.rank == b.rank == 1, cards(draw=2)), F(1, 221)),
    "two aces, put back": (
        lambda: chance(lambda a, b: a.rank == b.rank == 1, cards(), cards()),
        F(1, 169),
    ),
    "three of one suit": (
        lambda: chance(lambda *hand: same(*(c.suit for c in hand)), unordered(cards(draw=3))),
        F(4 * comb(13, 3), comb(52, 3)),
    ),
    "girl given walks": (lambda: chance("girl", PUPILS, given="walks"), F(2, 3)),
    "walks given girl": (lambda: chance("walks", PUPILS, given="girl"), F(3, 5)),
    "girl and bus": (lambda: chance(("girl", "bus"), PUPILS), F(4, 15)),
    "boy or bus": (lambda: chance(lambda who, how: who == "boy" or how == "bus", PUPILS), F(3, 5)),
    "late": (lambda: chance("late", COMMUTE), F(7, 40)),
    "wet given late": (lambda: chance("wet", COMMUTE, given="late"), F(4, 7)),
    "ill given positive": (lambda: chance("ill", SCREENING, given="positive"), F(9, 58)),
    "positive given ill": (lambda: chance("positive", SCREENING, given="ill"), F(9, 10)),
    "switching doors": (lambda: chance(lambda car, pick, opened: car != pick, DOORS), F(2, 3)),
    "a host who guesses": (
        lambda: chance(lambda c, p, o: c != p, GUESSING_HOST, given=lambda c, p, o: o != c),
        F(1, 2),
    ),
    "a lottery ticket": (
        lambda: chance({(3, 9, 14, 27, 38, 45)}, unordered(bag(range(1, 50), draw=6))),
        F(1, 13_983_816),
    ),
    "three lottery balls": (
        lambda: chance(
            lambda *balls: balls.count("mine") == 3,
            unordered(bag({"mine": 6, "other": 43}, draw=6)),
        ),
        F(comb(6, 3) * comb(43, 3), comb(49, 6)),
    ),
    "five or more guessed": (
        lambda: chance(lambda *marks: marks.count("right") >= 5, QUIZ),
        F(40961, 524288),
    ),
    "a four-figure code": (lambda: chance((2, 0, 2, 6), *[die(range(10))] * 4), F(1, 10_000)),
    "letters in order": (lambda: chance(tuple("CAT"), bag(list("ACT"), draw=3)), F(1, 6)),
    "a letter": (lambda: chance(set("AEIOU") & set("BANANA"), bag(list("BANANA"))), F(1, 2)),
    "ten given a six": (
        lambda: chance(lambda a, b: a + b >= 10, D6, D6, given=lambda a, b: a == 6),
        F(1, 2),
    ),
    "a six given eight": (
        lambda: chance(lambda *d: 6 in d, D6, D6, given=lambda a, b: a + b == 8),
        F(2, 5),
    ),
    "a six in four rolls": (lambda: chance(lambda *d: 6 in d, unordered(D6, 4)), F(671, 1296)),
    "Galileo's ten": (lambda: chance(lambda *d: sum(d) == 10, unordered(D6, 3)), F(27, 216)),
    "five alike": (lambda: chance(same, unordered(D6, 5)), F(1, 1296)),
    "a large straight": (
        lambda: chance({(1, 2, 3, 4, 5), (2, 3, 4, 5, 6)}, unordered(D6, 5)),
        F(240, 7776),
    ),
    "a head and a six": (lambda: chance(("H", 6), coin(), D6), F(1, 12)),
    "two heads in three": (
        lambda: chance(lambda *t: t.count("H") == 2, unordered(coin(0.6), 3)),
        F(54, 125),
    ),
    "two children": (
        lambda: chance(("H", "H"), coin(), coin(), given=lambda *t: "H" in t),
        F(1, 3),
    ),
    "matching counters": (lambda: chance(same, bag(COUNTERS, draw=2)), F(14, 45)),
    "one of each colour": (
        lambda: chance(("blue", "green", "red"), unordered(bag(COUNTERS, draw=3))),
        F(1, 4),
    ),
    "first red, given second red": (
        lambda: chance(lambda a, b: a == "red", bag(COUNTERS, 2), given=lambda a, b: b == "red"),
        F(4, 9),
    ),
    "a committee": (
        lambda: chance(lambda *p: p.count("girl") == 2, unordered(bag({"girl": 5, "boy": 4}, 3))),
        F(10, 21),
    ),
    "passing in two tries": (lambda: chance(lambda *tries: "pass" in tries, DRIVING), F(47, 50)),
    "rain the day after": (
        lambda: chance(lambda *days: days[-1] == "rain", stages(die(["sun"]), TOMORROW, TOMORROW)),
        F(7, 25),
    ),
    "Bertrand's boxes": (
        lambda: chance(lambda box, a, b: b == "gold", BOXES, given=lambda box, a, b: a == "gold"),
        F(2, 3),
    ),
    "a ball moved across": (lambda: chance(lambda moved, drawn: drawn == "red", MOVED), F(8, 25)),
    "a die, then so many coins": (
        lambda: chance(
            lambda n, heads: heads == 0, stages(die(2), {1: die([0, 1]), 2: die([0, 1, 1, 2])})
        ),
        F(3, 8),
    ),
    "nobody gets their own hat": (
        lambda: chance(lambda *h: all(n != hat for n, hat in enumerate(h)), bag(range(4), 4)),
        F(3, 8),
    ),
    "the mean of the larger die": (lambda: distribution(max, D6, D6).mean, F(161, 36)),
    "the variance of a die": (lambda: distribution(lambda a: a, D6).variance, F(35, 12)),
    "the best three of four": (
        lambda: distribution(lambda *d: sum(d[1:]), unordered(D6, 4)).mean,
        F(15869, 1296),
    ),
    "the mean mark by guessing": (
        lambda: distribution(lambda *marks: marks.count("right"), QUIZ).mean,
        F(5, 2),
    ),
    "a fine for being late": (lambda: Bet(COMMUTE, prize={"late": 8}).fair_cost, F(7, 5)),
    "red against black": (
        lambda: Game(cards(), wins={"A": lambda c: c.colour == "red"}, otherwise="B").chances["A"],
        F(1, 2),
    ),
}


@pytest.mark.parametrize("name", PROBLEMS)
def test_a_school_problem(name):
    work, answer = PROBLEMS[name]
    found = work()
    assert found == answer
    if hasattr(found, "working"):
        assert str(answer) in found.picture().text
        assert found.tree().text


def test_one_pair_in_five_cards():
    pair = chance(lambda *hand: len({card.rank for card in hand}) == 4, unordered(cards(draw=5)))
    assert (pair, pair.ways, pair.out_of) == (F(352, 833), 1_098_240, 2_598_960)


def test_shared_birthdays_by_multiplying():
    different = prod(chance(range(taken + 1, 366), die(365)) for taken in range(23))
    assert f"{1 - different:.4f}" == "0.5073"


def test_the_same_people_as_a_venn_diagram_and_as_a_table():
    diagram = venn({"Girl": "girl", "Walks": "walks"}, PUPILS)
    assert diagram.counts == {
        **{"Girl": 20, "Walks": 18, "total": 30},
        **{"Girl only": 8, "Girl and Walks": 12, "Walks only": 6, "neither": 4},
    }
    assert [*diagram.table().counts.values()] == [*two_way(PUPILS).counts.values()]
    assert diagram.independent and two_way(PUPILS).independent


def test_whole_numbers_of_people():
    people = SCREENING.tree(trials=1000).entries
    assert [people[name].value for name in ("ill", "ill, positive", "well, positive")] == [
        20,
        18,
        98,
    ]
    assert two_way(SCREENING, trials=1000).counts["positive"] == 116


def test_a_chance_is_an_ordinary_fraction():
    third = chance({5, 6}, D6)
    assert isinstance(third, F)
    assert (repr(third), f"{third:.1%}", repr(1 - third), third < 0.34) == (
        "1/3",
        "33.3%",
        "2/3",
        True,
    )
    assert {F(1, 3): "found"}[third] == "found"
    assert pickle.loads(pickle.dumps(third)) == copy.deepcopy(third) == third
    assert "1/3" in copy.copy(third).picture().text


def test_a_card_stays_itself_when_copied_or_sorted():
    pack = cards().faces
    assert copy.deepcopy(pack) == sorted(set(pack)) == pack
    assert {(card.suit, card.colour) for card in pack} == {
        *(("clubs", "black"), ("spades", "black"), ("hearts", "red"), ("diamonds", "red"))
    }


def test_a_rule_is_not_asked_about_ways_that_the_clue_rules_out():
    assert chance(lambda a: 6 / a > 2, die(range(4)), given={1, 2, 3}) == F(2, 3)
    assert distribution(lambda a: 6 // a, die(range(3)), given={1, 2}) == {3: F(1, 2), 6: F(1, 2)}


def test_floats_that_stand_for_one_number_are_one_value():
    found = distribution(lambda a, b: a + b, die([0.1, 0.3]), die([0.2, 0]))
    assert found == {0.1: F(1, 4), 0.3: F(1, 2), 0.5: F(1, 4)}
    assert found.mean == F(3, 10)
