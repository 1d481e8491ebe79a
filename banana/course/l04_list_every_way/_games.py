"""The games and wording that lesson 04's exercises share."""

import operator
from fractions import Fraction
from itertools import product
from typing import Any

from banana import Game, cards, chance, coin, die, sum_of
from banana.course.wording import called
from banana.games.chances import Chance
from banana.pictures.grid import grid
from banana.pictures.picture import Picture
from banana.text.english import listed

TESTS = {"exactly": operator.eq, "at least": operator.ge, "at most": operator.le}
IN_WORDS = {1: "one", 2: "two", 3: "three", 4: "four"}
FAIR, FIRST, SECOND = "Yes, it is fair", "No, Asha is favoured", "No, Tom is favoured"
TWO_DICE = sum_of(die(6), 2)

SUITS = {
    "red": ("hearts", "diamonds"),
    "black": ("clubs", "spades"),
    "a heart": ("hearts",),
    "a spade": ("spades",),
}
RANKS = {
    "a picture card": (11, 12, 13),
    "a king": (13,),
    "an ace": (1,),
    "a king or a queen": (12, 13),
    "numbered from 2 to 5": range(2, 6),
    "numbered from 6 to 10": range(6, 11),
    "numbered from 2 to 10": range(2, 11),
}
TOTALS = {
    "odd": range(1, 17, 2),
    "even": range(2, 17, 2),
    "a multiple of 3": range(3, 17, 3),
    "a multiple of 4": range(4, 17, 4),
    "a multiple of 5": range(5, 17, 5),
}


def coin_game(coins: int, test: str, number: int, side: str) -> Game:
    def happens(*faces: str) -> bool:
        return bool(TESTS[test](faces.count(side[0].upper()), number))

    return Game(*[coin()] * coins, wins={"yes": happens}, otherwise="no")


def coin_chance(coins: int, test: str, number: int, side: str, event: str) -> Fraction:
    rule = called(event, lambda *faces: TESTS[test](faces.count(side[0].upper()), number))
    return chance(rule, *[coin()] * coins)


def goes_by_total(design: Any) -> bool:
    """Two ordinary dice, added first or rolled side by side, with one winner for each total."""
    dice = [device.ways for device in design.devices]
    if design.type != "Game" or dice not in ([TWO_DICE.ways], [die(6).ways] * 2):
        return False
    shares = {(sum(faces), winner) for faces, winner in design.outcomes.items()}
    return len(shares) == len(TWO_DICE.ways)


def list_coins(game: Game) -> str:
    every = ["".join(outcome.faces) for outcome in game.outcomes]
    event = ["".join(outcome.faces) for outcome in game.outcomes if outcome.winner == "yes"]
    return (
        f"The {len(every)} equally likely outcomes are {listed(every, most=len(every))}. "
        f"The event has {len(event)} of them: {listed(event, most=len(every))}."
    )


def tosses(coins: int) -> list[str]:
    return ["".join(faces) for faces in product("HT", repeat=coins)]


def coin_grid(game: Game, *, named: bool = True) -> Picture:
    """A tile for each outcome, since trees come later. With `named`, the event is coloured."""
    first = len(game.devices) // 2
    rows, columns = tosses(first), tosses(len(game.devices) - first)
    owners = [
        [0 if named and game.winner_of(*r, *c) == "yes" else None for c in columns] for r in rows
    ]
    titles = ("First coin" + "s" * (first > 1), "Last coin" + "s" * (len(columns) > 2))
    names = ["Favourable"] if named else []
    return grid(
        rows,
        columns,
        owners,
        names,
        titles=titles,
        nobody="Not favourable",
        text=None if named else "A grid with a tile for each outcome.",
    )


def toss_and_roll(coins: int, n: int) -> Picture:
    rows, faces = tosses(coins), [str(face) for face in range(1, n + 1)]
    text = f"A grid of {len(rows)} by {n} tiles, one for each outcome."
    return grid(rows, faces, [[None] * n] * len(rows), [], titles=("Toss", "Die"), text=text)


def verdict(game: Game) -> str:
    return FAIR if game.is_fair else FIRST if game.ways["Asha"] > game.ways["Tom"] else SECOND


def pairs(n: int, total: int) -> list[tuple[int, int]]:
    return [(a, total - a) for a in range(1, n + 1) if 1 <= total - a <= n]


def card_chance(suits: str, ranks: str) -> Fraction:
    def fits(card: Any) -> bool:
        return card.suit in SUITS[suits] and card.rank in RANKS[ranks]

    return chance(called(f"both {suits} and {ranks}", fits), cards())


def total_chance(n: int, total: int) -> Chance:
    return chance(called(f"a total of {total}", lambda a, b: a + b == total), die(n), die(n))


def heads_first(outcome: tuple[str, ...]) -> bool:
    """The one order that a learner lists who does not tell the coins apart."""
    return list(outcome) == sorted(outcome)
