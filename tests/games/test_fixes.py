from itertools import product
from random import Random

import pytest

from banana import Game, bag, coin, die, spinner, sum_of

D6 = die(6)


def by_repair(game):
    return {fix.repair: fix for fix in game.fixes()}


def winners(game):
    return "".join(outcome.winner or "-" for outcome in game.outcomes)


def test_one_die_is_repaired_as_a_child_would():
    fixes = by_repair(Game(D6, wins={"A": {1, 2, 3, 4}, "B": {5, 6}}))
    assert winners(fixes["share"]) == "AAABBB"
    assert winners(fixes["again"]) == "AA--BB"
    assert fixes["points"].points == {"A": 1, "B": 2}
    assert "not the chances" in fixes["points"].reason


def test_the_words_describe_the_repaired_game():
    game = Game(D6, D6, wins={"A": lambda a, b: max(a, b) <= 4}, otherwise="B")
    share, again, _ = game.fixes()
    assert "A wins instead of B when the faces match" in share.reason
    assert "instead of B winning, play again when the total is 7" in again.reason
    for a, b in product(range(1, 7), repeat=2):
        before = game.winner_of(a, b)
        assert share.winner_of(a, b) == ("A" if a == b else before)
        assert again.winner_of(a, b) == (None if before == "B" and a + b == 7 else before)


def test_36_ways_cannot_be_shared_among_five():
    wins = {n: lambda a, b, n=n: a == n for n in range(1, 5)}
    fixes = Game(D6, D6, wins=wins, otherwise=5).fixes()
    assert fixes.impossible == {"share": "36 ways cannot be shared equally among 5 players."}
    assert fixes.impossible["share"] in fixes._repr_html_()


def test_part_of_a_spinner_becomes_spin_again():
    again = by_repair(Game(spinner([*"AABC"]), wins={p: p for p in "ABC"}))["again"]
    assert again.devices[0].parts == [("A", 1), ("spin again", 1), ("B", 1), ("C", 1)]
    assert winners(again) == "A-BC"


def test_a_bent_coin_needs_two_tosses():
    bent = coin(heads=0.6)
    assert list(by_repair(Game(bent, wins={"A": "H"}, otherwise="B"))) == ["points"]
    twice = Game(bent, bent, wins={"A": lambda a, b: a == "H"}, otherwise="B")
    assert winners(by_repair(twice)["again"]) == "-AB-"


def test_a_fair_game_needs_none():
    fixes = Game(coin(), wins={"A": "H", "B": "T"}).fixes()
    assert fixes == []
    assert "already fair" in repr(fixes)


def test_only_sharing_helps_a_player_with_no_way():
    fixes = Game(D6, wins={"A": set()}, otherwise="B").fixes()
    assert [fix.ways for fix in fixes] == [{"A": 3, "B": 3}]
    assert "A, who can never win" in fixes.impossible["points"]


def test_a_long_sum_is_shared_by_odd_and_even():
    fixes = by_repair(Game(sum_of(D6, 100), wins={"A": lambda total: total >= 350}, otherwise="B"))
    assert "total is odd" in fixes["share"].reason
    assert "play again on 350" in fixes["again"].reason


@pytest.mark.parametrize("seed", range(150))
def test_every_repair_that_exists_is_offered_and_fair(seed):
    random = Random(seed)
    sizes = {face: random.randint(1, 5) for face in "wxyz"}
    kinds = [die(random.randint(2, 9)), die([1, 1, 2, 5]), spinner(sizes), bag(sizes, 2), coin()]
    devices = random.choices(kinds, k=random.randint(1, 2))
    players = "ABCDE"[: random.randint(2, 5)]
    pool = [*players, None] if seed % 2 else players

    def owner(*faces):
        return "A" if faces == first else Random(f"{seed}{faces}").choice(pool)

    first = Game(*devices, wins={"A": lambda *faces: True}).outcomes[0].faces
    wins = {p: lambda *faces, p=p: owner(*faces) == p for p in players}
    game = Game(*devices, wins=wins, points={"A": 2} if seed % 5 == 0 else None)
    fixes = game.fixes()
    if game.is_fair or game.has_equal_chances:
        assert len(fixes) == (not game.is_fair)
        return
    offered = {fix.repair for fix in fixes}
    owned = sum(game.ways.values())
    assert ("share" in offered) == (0 in (game.total_ways % len(players), owned % len(players)))
    assert ("again" in offered) == ("points" in offered) == all(game.ways.values())
    assert offered.isdisjoint(fixes.impossible)
    assert len(offered) + len(fixes.impossible) == 3
    for fix in fixes:
        scores = {
            sum(way.chance for way in fix.outcomes if way.winner == p) * fix.points[p]
            for p in players
        }
        assert len(scores) == 1
        assert fix.total_ways == game.total_ways
        if fix.repair == "again":
            assert all(fix.ways[p] <= game.ways[p] for p in players)
