"""Hands of cards and unordered dice, each beside what it has to beat."""

import subprocess
import sys
from fractions import Fraction
from itertools import combinations

import icepool
from _report import at_most, best_times, faster, row

from banana import cards, chance, die, unordered
from banana.games import progress

PACK = cards().faces
MOST_MEGABYTES = 300
ALONE = """
import resource, sys
from banana import *
eval(sys.argv[1])
peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
print(peak / (1e6 if sys.platform == "darwin" else 1e3))
"""
LARGEST = {
    "all five-card hands": "chance(lambda *hand: hand[0].rank == 1, unordered(cards(draw=5)))",
    "4.5 million paths": "chance(lambda a, b: b == 1, stages(die(3000), lambda a: die(a)))",
}


def one_pair(*hand):
    return len({card.rank for card in hand}) == len(hand) - 1


def five_cards():
    def ours():
        return chance(one_pair, unordered(cards(draw=5))).ways

    def loop():
        pairs = 0
        for hand in combinations(PACK, 5):
            if one_pair(*hand):
                pairs += 1
        return pairs

    assert ours() == loop()
    mine, bare = best_times(ours, loop, repeats=3)
    at_most("a rule on all five-card hands", mine, "a bare combinations loop", bare, 1.5)


def memory(work, code):
    """In a new process, and first, because a child's peak starts from its parent's."""
    command = [sys.executable, "-c", ALONE, code]
    printed = subprocess.run(command, capture_output=True, check=True).stdout
    peak = float(printed.split()[-1])
    work, target = f"memory for {work}", f"under {MOST_MEGABYTES} MB"
    row(work, f"{peak:.0f} MB at the peak", target, peak < MOST_MEGABYTES)


def four_cards():
    def ours():
        return chance(one_pair, unordered(cards(draw=4)))

    def peer():
        # Plain tuples, which icepool sorts and hashes faster than objects.
        deck = icepool.Deck([(card.rank, card.suit) for card in PACK])
        hands = deck.deal(4).expand()
        return hands.map(lambda hand: len({rank for rank, _ in hand}) == 3, star=False)

    found = []
    [mine] = best_times(ours)
    [theirs] = best_times(lambda: found.append(peer()), repeats=1)
    assert ours() == Fraction(found[0].probability(True))
    faster("a rule on all four-card hands", mine, "icepool's deal(4).expand().map", theirs, 20)


def twelve_dice():
    def every_face(*rolls):
        return len(set(rolls)) == 6

    def ours():
        return chance(every_face, unordered(die(6), 12))

    def peer():
        # A new die each time, because icepool remembers the pools of an old one.
        rolls = icepool.Die(range(1, 7)).pool(12).expand()
        return rolls.map(every_face, star=True).probability(True)

    assert ours() == peer()
    mine, theirs = best_times(ours, peer)
    faster("a rule on 12 unordered dice", mine, "icepool's pool(12).expand().map", theirs, 5)


if __name__ == "__main__":
    progress.QUIET_SECONDS = float("inf")
    for work, code in LARGEST.items():
        memory(work, code)
    five_cards()
    four_cards()
    twelve_dice()
