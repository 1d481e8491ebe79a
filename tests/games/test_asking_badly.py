"""Slips in asking for a chance, or in making the devices, get a message that names the fix."""

import pytest

from banana import (
    Bet,
    Game,
    Match,
    Win,
    bag,
    cards,
    chance,
    coin,
    die,
    distribution,
    group,
    spinner,
    stages,
    sum_of,
    two_way,
    unordered,
    venn,
)
from banana.games import progress

D6, PAIR = die(6), unordered(die(6), 2)
PUPILS = group({("girl", "walks"): 12, ("girl", "bus"): 8, ("boy", "walks"): 6})
WEATHER = spinner(["wet", "dry"])


def always(*faces):
    return True


MISTAKES = [
    (lambda: stages(WEATHER, {"wet": D6}), ValueError, "Stage 2 leaves out 'dry'"),
    (lambda: stages(WEATHER, {"wet": D6, "Dry": D6}), ValueError, "after 'wet' and 'Dry'"),
    (lambda: stages(WEATHER, {"wet": 0.4, "dry": 0.1}), TypeError, "Give each face its chance"),
    (lambda: stages(WEATHER, {"wet": {"late": 1}, "dry": D6}), TypeError, "spinner(...) round"),
    (lambda: stages(WEATHER, {"wet": "late", "dry": D6}), TypeError, "face that is certain"),
    (lambda: stages(WEATHER, {"wet": None, "dry": None}), ValueError, "Every path stops"),
    (lambda: stages(WEATHER, {"wet": D6, "dry": cards(2)}), ValueError, "2 faces after dry"),
    (lambda: stages({"wet": 0.5, "dry": 0.5}, D6), TypeError, "first stage must be a device"),
    (lambda: stages(D6, coin), TypeError, "Stage 2 needs its brackets"),
    (lambda: stages(D6, [1, 2]), TypeError, "Stage 2 must be a device"),
    (lambda: stages(D6, D6, lambda b: D6), TypeError, "needs 2: one for each face so far"),
    (lambda: stages(D6, lambda a: None), TypeError, "forget to write return"),
    (lambda: stages(D6, lambda a: die(a - 1)), ValueError, "Stage 2 failed after 1"),
    (lambda: stages(D6, D6, names=["One"]), ValueError, "list of 2 names"),
    (lambda: chance(6, D6, given=lambda a: a > 6), ValueError, "The clue cannot happen"),
    (lambda: chance("boy", PUPILS, given=("boy", "bus")), ValueError, "clue cannot happen"),
    (lambda: distribution(max, D6, D6, given=set()), ValueError, "clue cannot happen"),
    (lambda: chance(6, D6, given=7), ValueError, "The clue mentions 7"),
    (lambda: chance(6, D6, given=False), TypeError, "Make it a function"),
    (lambda: chance(6, D6, lambda a: a > 3), TypeError, "after given="),
    (lambda: chance(D6, {5, 6}), TypeError, "Give the rule first"),
    (lambda: chance({5, 6}), TypeError, "then the devices"),
    (lambda: chance(lambda a, b: a + b, D6, D6), TypeError, "use distribution"),
    (lambda: chance(lambda a: a == "girl", PUPILS), TypeError, "one for each word"),
    (lambda: chance("Girl", PUPILS), ValueError, "Did you mean 'girl'?"),
    (lambda: chance({"girl", "bus"}, PUPILS), ValueError, "all of them or any of them"),
    (lambda: chance("H", coin(), coin()), ValueError, "each way here has 2 faces"),
    (lambda: chance(lambda a, b: a > b, PAIR), ValueError, "sees the faces sorted"),
    (lambda: chance(lambda a, b: a == 6, PAIR), ValueError, "depends on the order"),
    (lambda: chance(lambda *d: d[0] > d[1], PAIR), ValueError, "leave out unordered"),
    (lambda: chance(always, PAIR, given=lambda a, b: a == 6), ValueError, "The clue depends"),
    (lambda: chance({(6, 1)}, PAIR), ValueError, "Write (1, 6)"),
    (lambda: distribution(lambda a, b: a - b, PAIR), ValueError, "sorted"),
    (lambda: Bet(PAIR, prize=lambda a, b: a), ValueError, "prize rule depends on the order"),
    (lambda: Game(coin(), PAIR, wins={"A": lambda t, a, b: a < b}), ValueError, "for A depends"),
    (lambda: chance(lambda t, a, b: a < b, stages(coin(), PAIR)), ValueError, "sorted"),
    (lambda: unordered(D6), TypeError, "Say how many"),
    (lambda: unordered(D6, D6), TypeError, "one device and how many"),
    (lambda: unordered(D6, 0), ValueError, "1 or more"),
    (lambda: unordered(D6, 1001), ValueError, "estimate"),
    (lambda: unordered(cards(draw=2), 3), ValueError, "already draws 2"),
    (lambda: unordered(PUPILS, 2), TypeError, "needs a die"),
    (lambda: unordered(cards), TypeError, "brackets"),
    (lambda: cards(draw=53), ValueError, "pack of 52"),
    (lambda: chance("hearts", cards()), ValueError, "A card has a .rank"),
    (lambda: chance(lambda card: card.color == "red", cards()), ValueError, "and a .colour"),
    (lambda: group(["girl", "boy"]), TypeError, "a count for each"),
    (lambda: group({}), ValueError, "empty"),
    (lambda: group({("girl", "bus"): 1, "boy": 2}), ValueError, "same number of words"),
    (lambda: group({("girl", "bus"): 2.5}), ValueError, "whole numbers"),
    (lambda: group({("girl", "bus"): -2}), ValueError, "cannot be negative"),
    (lambda: distribution(lambda a: [a], D6), TypeError, "not [1]"),
    (lambda: distribution(lambda a: a if a < 6 else None, D6), TypeError, "no value on 6"),
    (lambda: distribution(lambda a: a, coin()).mean, TypeError, "'H' is not one"),
    (lambda: venn({"A": 1}, D6), ValueError, "two or three events"),
    (lambda: venn([{1}, {2}], D6), TypeError, "a name and a rule"),
    (lambda: venn({"A": 1, "B": 7}, D6), ValueError, "The rule for B mentions 7"),
    (lambda: venn({"A": 1, "B": 2, "C": 3}, D6).table(), ValueError, "has three"),
    (lambda: two_way(always, D6, D6), TypeError, "Give two rules"),
    (lambda: two_way(D6), TypeError, "two rules first"),
    (lambda: two_way(lambda a: a, always, die(50)), ValueError, "50 different values"),
    (lambda: two_way(PUPILS).blank("girl,bus"), ValueError, "Did you mean 'girl, bus'?"),
    (lambda: two_way(PUPILS).blank("cycles"), ValueError, "The entries are"),
    (lambda: two_way(PUPILS).blank(["girl"]), TypeError, "Name each entry"),
    (lambda: two_way(PUPILS, trials=0), ValueError, "1 or more"),
]


@pytest.mark.parametrize(("mistake", "error", "words"), MISTAKES, ids=[m[2] for m in MISTAKES])
def test_a_mistake_is_named(mistake, error, words):
    with pytest.raises(error) as caught:
        mistake()
    assert words in str(caught.value)


@pytest.mark.parametrize(
    ("devices", "instead"),
    [
        ([die(6) for _ in range(10)], "use unordered(die(6), 10)."),
        ([cards(draw=5)], "use unordered(cards(draw=5))."),
        ([bag(range(30), draw=6), coin()], "use unordered(bag(..., draw=6))."),
        ([unordered(bag(range(49), draw=6))], "can share a name"),
        ([die(365)] * 23, "sum_of"),
        ([unordered(die(365), 23)], "faces. To try it at random"),
        ([stages(*[D6] * 12)], "faces. To try it at random"),
    ],
)
def test_a_refusal_points_to_what_would_work(devices, instead):
    with pytest.raises(ValueError, match=r"estimate\(") as caught:
        chance(always, *devices)
    assert instead in str(caught.value)


def test_rules_that_ignore_the_order_are_let_through():
    assert chance(lambda a, b: abs(a - b) == 5, PAIR) == chance({(1, 6), (6, 1)}, PAIR)
    tenths = distribution(lambda a, b, c: a / 10 + b / 10 + c / 10, unordered(D6, 3))
    assert len(tenths) == 16
    assert "sees the faces sorted" in chance(lambda *rolls: rolls[0] == 6, PAIR).working


def test_a_chance_of_nothing_suggests_a_misspelling():
    assert '"hearts"' in chance(lambda card: card.suit == "cups", cards()).working
    assert "spelling" not in chance(lambda a: a > 6, D6).working


def test_sizes_that_were_scaled_say_so_wherever_they_are_shown():
    short = spinner({1: 0.2, 2: 0.35, 3: 0.3})
    game = Game(short, wins={"A": 1}, otherwise="B")
    for shown in (
        *(short, sum_of(short, 2), unordered(short, 2), stages(coin(), {"H": D6, "T": short})),
        *(game, game.tree(), game.evaluate(), Bet(short, prize={1: 2})),
        *(chance(1, short), distribution(int, short), venn({"A": 1, "B": 2}, short)),
        Match(short, players=["A"], start=0, step=lambda state, face: Win("A")),
    ):
        assert "add up to 0.85, not 1, so they were scaled" in shown.picture().text
    assert "scaled" in repr(short) and "scaled" in repr(game)
    assert "add up to 1.1" in repr(spinner({"a": 0.5, "b": 0.6}))
    for sizes in ([0.1, 0.2, 0.7], [1 / 3] * 3, [1, 2], [1.5, 3]):
        assert "scaled" not in repr(spinner(dict(enumerate(sizes))))


def test_a_long_listing_shows_progress(monkeypatch, capsys):
    monkeypatch.setattr(progress, "monotonic", iter(range(10**6)).__next__)
    chance(always, unordered(D6, 12))
    shown = capsys.readouterr().out
    assert "Listed 6,188 of 6,188 combinations (100%)" in shown
    assert "Tried 2,048 of 6,188 combinations (33%)" in shown
