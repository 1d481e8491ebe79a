"""The course's games and the classic results, each written as a learner would write it."""

from fractions import Fraction as F

import pytest

from banana import Bet, Game, Match, Win, bag, coin, die, spinner, sum_of, winning_outcomes

D6, COIN = die(6), coin()


def against_the_rest(*devices, rule):
    return Game(*devices, wins={"A": rule}, otherwise="B")


def chance(*devices, rule):
    return against_the_rest(*devices, rule=rule).chances["A"]


def first_chance(*devices, start, step):
    return Match(*devices, players=["A", "B"], start=start, step=step).chances["A"]


@pytest.mark.parametrize(
    ("devices", "rule", "ways"),
    [
        ((D6, D6), lambda a, b: max(a, b) <= 4, (16, 20)),
        ((die(7), die(7)), lambda a, b: max(a, b) <= 5, (25, 24)),
        ((die(8), die(9)), lambda a, b: max(a, b) <= 6, (36, 36)),
        ((D6, D6, D6), lambda *rolls: max(rolls) <= 4, (64, 152)),
        ((COIN,), "H", (1, 1)),
        ((D6,), range(1, 4), (3, 3)),
        ((D6,), lambda roll: roll % 2, (3, 3)),
        ((D6,), (1, 2, 3, 4), (4, 2)),
        ((COIN, COIN), lambda *tosses: "H" in tosses, (3, 1)),
        ((COIN, COIN), [("H", "H"), ("T", "T")], (2, 2)),
        ((D6, D6), lambda a, b: (a + b) % 2 == 1, (18, 18)),
        ((D6, D6), lambda a, b: a == b, (6, 30)),
        ((spinner({"red": 0.5, "blue": 0.25, "green": 0.25}),), "red", (2, 2)),
        ((spinner({"a": 4, "b": 2, "c": 1, "d": 1}),), "a", (4, 4)),
        ((bag({"red": 3, "blue": 2}, draw=2),), ("red", "red"), (6, 14)),
        ((bag({"red": 3, "blue": 2}),) * 2, ("red", "red"), (9, 16)),
        ((bag([2, 3, 4], draw=2),), lambda a, b: (a + b) % 2 == 0, (2, 4)),
        ((D6, D6, D6), lambda *rolls: sum(rolls) == 9, (25, 191)),
        ((sum_of(D6, 3),), 10, (27, 189)),
        ((D6,) * 4, lambda *rolls: 6 in rolls, (671, 625)),
    ],
)
def test_two_player_ways(devices, rule, ways):
    game = against_the_rest(*devices, rule=rule)
    assert tuple(game.ways.values()) == ways
    assert game.is_fair == game.has_equal_chances == (ways[0] == ways[1])


@pytest.mark.parametrize(("n", "limit"), [(4, 1), (6, 6), (17, 12), (41, 29)])
def test_agrees_with_the_four_functions(n, limit):
    game = against_the_rest(die(n), die(n), rule=lambda a, b: max(a, b) <= limit)
    assert tuple(game.ways.values()) == winning_outcomes(n, limit)


def test_more_than_two_players():
    coins = Game(COIN, COIN, wins={"A": ("H", "H"), "B": ("T", "T")}, otherwise="C")
    assert coins.ways == {"A": 1, "B": 1, "C": 2}
    bands = Game(D6, D6, wins={n: lambda a, b, n=n: max(a, b) == n for n in range(1, 7)})
    assert list(bands.ways.values()) == [1, 3, 5, 7, 9, 11]
    assert Game(spinner([*"aaabbc"]), wins={p: p for p in "abc"}).ways == {"a": 3, "b": 2, "c": 1}
    assert Game(die(300), wins={n: n for n in range(1, 301)}).is_fair


def test_rounds_played_again():
    game = Game(D6, D6, wins={"A": lambda a, b: a + b == 7, "B": lambda a, b: a + b == 8})
    assert game.round_chances == {"A": F(6, 36), "B": F(5, 36)}
    assert game.chances == {"A": F(6, 11), "B": F(5, 11)}
    assert game.replayed_ways == 25
    assert "Nobody wins in 25 of 36 ways" in repr(game)
    assert Game(sum_of(D6, 2), wins={"A": 7, "B": 12}).fair_points() == {"A": 1, "B": 6}
    bent = coin(heads=0.7)
    assert Game(bent, bent, wins={"A": ("H", "T"), "B": ("T", "H")}).chances["A"] == F(1, 2)


def test_points_even_the_score_but_not_the_chances():
    game = Game(D6, wins={"A": {1, 2, 3, 4}, "B": {5, 6}}, points={"B": 2})
    assert game.is_fair
    assert not game.has_equal_chances
    assert game.expected_points == {"A": F(2, 3), "B": F(2, 3)}
    banana = against_the_rest(D6, D6, rule=lambda a, b: max(a, b) <= 4)
    assert banana.fair_points() == {"A": 5, "B": 4}
    assert against_the_rest(D6, rule=6).fair_points() == {"A": 5, "B": 1}


def test_efrons_dice_beat_each_other_in_a_circle():
    dice = [die(map(int, faces)) for faces in ("444400", "333333", "662222", "555111")]
    for place in range(4):
        assert chance(dice[place - 1], dice[place], rule=lambda a, b: a > b) == F(2, 3)


@pytest.mark.parametrize(
    ("prizes", "cost", "winnings", "favours"),
    [
        ({6: 1 / 4, 2: 1 / 2, 0: 1 / 4}, 2.50, F(5, 2), None),
        ({10: 0.05, 3: 0.20, 0: 0.75}, 2, F(11, 10), "organiser"),
        ({3: 1 / 6, 0: 5 / 6}, 0.5, F(1, 2), None),
        ({8: 1, 0: 3}, 2, 2, None),
        ({4: 2, 2: 1, 0: 1}, 3, F(5, 2), "organiser"),
        ({4: 1, 0: 3}, 0.9, 1, "player"),
    ],
)
def test_what_a_bet_is_worth(prizes, cost, winnings, favours):
    bet = Bet(spinner(prizes), prize=lambda face: face, cost=cost)
    assert bet.expected_winnings == bet.fair_cost == winnings
    assert bet.expected_gain == winnings - F(str(cost))
    assert (bet.favours, bet.is_fair) == (favours, favours is None)


def test_the_missing_prize():
    assert Bet(die(4), prize={2: 1, 3: 2}, cost=2).fair_prize(on=4) == 5
    assert Bet(die(4), prize={2: 2, 3: 4}, cost=3).fair_prize(on=4) == 6
    stall = Bet(D6, prize={1: 12, 2: 3, 3: 3}, cost=4)
    assert stall.fair_prize(on=6) == 6
    assert stall.fair_prize(on=1) == 18
    assert stall.fair_prize(on={5, 6}) == stall.fair_prize(on=lambda roll: roll > 4) == 3


def test_casino_games():
    def chuck_a_luck(*dice):
        return 1 + dice.count(6) if 6 in dice else 0

    assert Bet(D6, D6, D6, prize=chuck_a_luck, cost=1).expected_gain == F(-17, 216)
    assert Bet(die(37), prize={17: 36}, cost=1).expected_gain == F(-1, 37)
    assert Bet(die(38), prize={17: 36}, cost=1).expected_gain == F(-1, 19)


def test_fair_bets_can_differ_in_spread():
    small, large = (Bet(COIN, prize={"H": stake, "T": -stake}) for stake in (1, 100))
    assert small.is_fair
    assert large.is_fair
    assert (small.spread, large.spread) == (1, 100)
    assert small.chance_ahead(2) == large.chance_ahead(2) == F(1, 4)


def test_first_to_roll_a_six():
    def step(turn, roll):
        return Win(turn) if roll == 6 else "B" if turn == "A" else "A"

    match = Match(D6, players=["A", "B"], start="A", step=step)
    assert (match.chances["A"], match.expected_rounds, match.is_fair) == (F(6, 11), 6, False)


def test_an_offer_worth_nothing():
    def step(last, roll):
        return Win("B") if roll > 4 or last == roll == 4 else Win("A")

    assert first_chance(D6, start=0, step=step) == F(4, 6)


def test_a_double_six_in_24_rolls():
    def step(left, a, b):
        return Win("A") if a == b == 6 else Win("B") if left == 1 else left - 1

    assert first_chance(D6, D6, start=24, step=step) == 1 - F(35, 36) ** 24


def test_the_problem_of_points():
    def step(needs, toss):
        a, b = needs[0] - (toss == "H"), needs[1] - (toss == "T")
        return Win("A") if a == 0 else Win("B") if b == 0 else (a, b)

    assert first_chance(COIN, start=(2, 3), step=step) == F(11, 16)


def test_craps():
    def step(point, a, b):
        total = a + b
        if point is None:
            return Win("A") if total in (7, 11) else Win("B") if total in (2, 3, 12) else total
        return Win("A") if total == point else Win("B") if total == 7 else point

    match = Match(D6, D6, players=["A", "B"], start=None, step=step)
    assert (match.chances["A"], match.expected_rounds) == (F(244, 495), F(557, 165))


def test_penneys_game():
    def step(last, toss):
        return {"THH": Win("A"), "HHT": Win("B")}.get(last + toss, (last + toss)[-2:])

    assert first_chance(COIN, start="", step=step) == F(3, 4)


def test_three_heads_running_by_two_routes():
    def step(state, toss):
        left, heads = state[0] - 1, state[1] + 1 if toss == "H" else 0
        return Win("A") if heads == 3 else Win("B") if left == 0 else (left, heads)

    assert first_chance(COIN, start=(10, 0), step=step) == F(65, 128)
    assert chance(*[COIN] * 10, rule=lambda *tosses: "HHH" in "".join(tosses)) == F(65, 128)
