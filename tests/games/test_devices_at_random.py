"""Random mixtures of devices, against brute force that shares no code with them, and icepool."""

from collections import Counter
from fractions import Fraction as F
from itertools import permutations, product
from math import prod
from random import Random

import icepool
import pytest

from banana import (
    Bet,
    Game,
    Match,
    Win,
    bag,
    cards,
    chance,
    die,
    distribution,
    evidence,
    group,
    spinner,
    stages,
    two_way,
    unordered,
    venn,
)
from banana.games.rules import Rules

pytestmark = pytest.mark.sweep

SEEDS = range(60)


def evenly(ways):
    ways = list(ways)
    return {way: F(times, len(ways)) for way, times in Counter(ways).items()}


def some_faces(random):
    return [random.randint(0, 4) for _ in range(random.randint(2, 4))]


def a_die(random):
    faces = some_faces(random)
    sizes = {face: times / len(faces) for face, times in Counter(faces).items()}
    return random.choice([die(faces), spinner(sizes)]), evenly(zip(faces))


def a_bag(random):
    faces = some_faces(random)
    return bag(faces, draw=2), evenly(permutations(faces, 2))


def a_hand(random):
    faces, draw = some_faces(random) + some_faces(random), random.randint(1, 3)
    hands = (tuple(sorted(way)) for way in permutations(faces, draw))
    return unordered(bag(faces, draw)), evenly(hands)


def some_rolls(random):
    faces, rolls = some_faces(random), random.randint(1, 3)
    return unordered(die(faces), rolls), evenly(
        tuple(sorted(w)) for w in product(faces, repeat=rolls)
    )


def a_group(random):
    members = [(random.randint(0, 2), random.randint(0, 1)) for _ in range(6)]
    return group({(9, 9): 0, **Counter(members)}), evenly(members)


def some_stages(random):
    first, chances = random.choice([a_die, a_bag, a_group])(random)
    make = random.choice([a_die, a_bag])
    second = {way[-1]: make(random) for way in chances}
    chances = {
        way + more: p * q for way, p in chances.items() for more, q in second[way[-1]][1].items()
    }
    third = [a_die(random) for _ in range(2)]
    chances = {
        way + more: p * q
        for way, p in chances.items()
        for more, q in third[sum(way) % 2][1].items()
    }
    by_face = {face: device for face, (device, _) in second.items()}
    return stages(first, by_face, lambda *way: third[sum(way) % 2][0]), chances


def mixture(seed):
    """Some devices, and the chance of every way."""
    random = Random(seed)
    makers = [a_hand, some_rolls, a_group, some_stages]
    made = [makers[seed % 4](random)]
    made += [random.choice([a_die, a_bag, *makers[:3]])(random) for _ in range(seed // 4 % 2)]
    random.shuffle(made)
    chances = {
        sum((way for way, _ in parts), ()): prod(p for _, p in parts)
        for parts in product(*(chances.items() for _, chances in made))
    }
    return [device for device, _ in made], chances


def weigh(chances, *rules):
    return sum(p for way, p in chances.items() if all(rule(*way) for rule in rules))


def score(*way):
    return sum(place * face for place, face in enumerate(way, 1)) % 5


def low(*way):
    return sum(way) % 3 != 1


def even(*way):
    return sum(way) % 2 == 0


def busy(*way):
    return len(set(way)) > 2


@pytest.mark.parametrize("seed", SEEDS)
def test_chances_clues_and_distributions(seed):
    devices, chances = mixture(seed)
    assert distribution(lambda *way: way, *devices) == chances
    assert chance(even, *devices) == weigh(chances, even)
    assert distribution(score, *devices).mean == sum(score(*w) * p for w, p in chances.items())
    named = list(chances)[::2]
    rule = {way if len(way) > 1 else way[0] for way in named}
    assert chance(rule, *devices) == sum(chances[way] for way in named)
    if not weigh(chances, low):
        with pytest.raises(ValueError, match="cannot happen"):
            chance(even, *devices, given=low)
        return
    found = chance(even, *devices, given=low)
    assert found == weigh(chances, even, low) / weigh(chances, low)
    assert str(found) in found.picture().text


@pytest.mark.parametrize("seed", SEEDS)
def test_games_bets_matches_and_repairs(seed):
    devices, chances = mixture(seed)
    game = Game(*devices, wins={"A": even}, otherwise="B")
    assert game.chances["A"] == weigh(chances, even)
    assert {outcome.faces: outcome.chance for outcome in game.outcomes} == chances
    assert all(game.winner_of(*way) == "BA"[even(*way)] for way in chances)
    assert game.picture().text and game.evaluate(10, seed=1).picture().text
    if len(chances) < 40:
        assert all(fix.is_fair and fix.picture().text for fix in game.fixes())
    bet = Bet(*devices, prize=score)
    assert bet.expected_winnings == sum(score(*way) * p for way, p in chances.items())
    assert bet.picture().text

    def step(left, *way):
        return Win("A") if even(*way) else left - 1 or Win("B")

    match = Match(*devices, players=["A", "B"], start=3, step=step)
    assert match.chances["B"] == (1 - weigh(chances, even)) ** 3


@pytest.mark.parametrize("seed", SEEDS)
def test_every_diagram_has_true_entries_and_relations(seed):
    devices, chances = mixture(seed)
    circles = venn({"E": even, "L": low, "B": busy}, *devices)
    assert F(circles.counts["E and L and B"], circles.total) == weigh(chances, even, low, busy)
    table = two_way({"E": even}, {"L": low}, *devices)
    assert F(table.counts["E, L"], table.total) == (both := weigh(chances, even, low))
    pair = venn({"E": even, "L": low}, *devices)
    assert (
        pair.independent
        == table.independent
        == (both == weigh(chances, even) * weigh(chances, low))
    )
    assert pair.mutually_exclusive == table.mutually_exclusive == (both == 0)
    diagrams = [circles, table, pair, two_way(score, low, *devices, trials=90)]
    game = Game(*devices, wins={"A": even}, otherwise="B")
    if len(chances) <= 36 and len(next(iter(chances))) <= 5:
        tree = game.tree()
        ends = [tree.entries[path[-1].end].value for path in tree.paths()]
        assert sorted(ends) == sorted(chances.values())
        diagrams += [tree, game.tree(trials=600)]
    for diagram in diagrams:
        values = {name: entry.value for name, entry in diagram.entries.items()}
        related = set()
        for relation in diagram.relations:
            for name in filter(None, (relation.whole, *relation.parts)):
                assert relation.solve(name, values) == values[name]
                related.add(name)
        assert related == set(values)


@pytest.mark.parametrize("seed", range(16))
def test_rolling_without_listing_and_playing_follow_the_chances(seed):
    devices, chances = mixture(seed)
    roll = Rules(devices).roller(Random(seed))
    assert evidence([roll() for _ in range(3000)], spinner(chances)).p_value > 0.001
    assert evidence(devices[0].play(3000, seed=seed), devices[0]).p_value > 0.001


@pytest.mark.parametrize("seed", range(20))
def test_unordered_against_icepool(seed):
    random = Random(seed)
    sizes = {face: random.randint(1, 4) for face in random.sample(range(9), random.randint(2, 5))}
    many = random.randint(2, min(7, sum(sizes.values())))
    for ours, theirs in (
        (unordered(spinner(sizes), many), icepool.Die(sizes).pool(many)),
        (unordered(bag(sizes, draw=many)), icepool.Deck(sizes).deal(many)),
    ):
        ways = theirs.expand()
        assert ours.chances == {way: ways.probability(way) for way in ways.outcomes()}
        assert ours.combinations == len(ways)
        assert ours.ways == {way: ours.ways_of(way) for way in ours.faces}


def test_cards_against_icepool():
    ranks = icepool.Deck(range(1, 14), times=4).deal(3).sum()
    for hand in (cards(draw=3), unordered(cards(draw=3))):
        ours = distribution(lambda a, b, c: a.rank + b.rank + c.rank, hand)
        assert ours == {total: ranks.probability(total) for total in ranks.outcomes()}


@pytest.mark.parametrize(
    ("device", "one_in"),
    [(cards(draw=5), 52 * 51 * 50 * 49 * 48), (unordered(cards(draw=13)), 635_013_559_600)],
)
def test_a_device_too_big_to_list_can_still_be_played(device, one_in):
    run = device.play(20, seed=1)
    assert run.order == device.play(20, seed=1).order
    assert all(len(set(hand)) == device.draws for hand in run.order)
    assert set(run.chances.values()) == {F(1, one_in)}


def test_a_tally_may_give_unordered_faces_in_any_order_and_cards_by_name():
    tosses = evidence([(0, 1), (1, 0), (1, 1)], unordered(die([0, 1]), 2))
    assert tosses.observed == {(0, 0): 0, (0, 1): 2, (1, 1): 1}
    assert evidence({"king of spades": 2, "KS": 1}, cards()).observed[cards().faces[-1]] == 3


def test_stages_are_listed_beyond_the_paths_tried_at_first():
    rare = stages(die(1500), lambda n: die(["last" if n == 1500 else "other"]), die(2))
    assert chance("last", rare) == F(1, 1500)
