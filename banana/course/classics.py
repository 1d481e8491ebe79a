"""Well-known games that both the explorers and the exercises are about."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from itertools import product
from random import Random
from typing import Any

from banana.course.wording import called
from banana.games import Device, Game, Match, Win, bag, chance, coin, die, group, spinner, sum_of
from banana.games.space import Way

EFRON_DICE = ((4, 4, 4, 4, 0, 0), (3, 3, 3, 3, 3, 3), (6, 6, 2, 2, 2, 2), (5, 5, 5, 1, 1, 1))


class Watched(Match):
    """A match that can also be played slowly, to see every round."""

    def __init__(
        self, *devices: Device, players: Sequence[str], start: Any, step: Callable[..., Any]
    ) -> None:
        super().__init__(*devices, players=players, start=start, step=step)
        self._start, self._step = start, step

    def watch(self, random: Random) -> tuple[list[Way], str]:
        """The faces in each round of one match, and its winner."""
        state, rounds = self._start, []
        while not isinstance(state, Win):
            way = tuple(random.choices([*d.ways], [*d.ways.values()])[0] for d in self.devices)
            rounds.append(way)
            state = self._step(state, *way)
        return rounds, state.player


def fork(first: str, second: str, p: Fraction) -> Device:
    """Two results, of which the first has chance `p`."""
    return spinner({first: p, second: 1 - p})


def successes(each: Fraction, tries: int) -> dict[int, Fraction]:
    """The chance of each number of successes in independent tries."""
    faces = [1] * each.numerator + [0] * (each.denominator - each.numerator)
    return sum_of(die(faces), tries).chances


def two_socks(red: int, blue: int, players: Sequence[str], *, put_back: bool = False) -> Game:
    """The first player wins if two draws match, and the second if they do not."""
    socks = {"red": red, "blue": blue}
    draws = [bag(socks), bag(socks)] if put_back else [bag(socks, draw=2)]
    return Game(*draws, wins={players[0]: lambda a, b: a == b}, otherwise=players[1])


def second_red_given_first(red: int, blue: int) -> Fraction:
    first = called("the first is red", lambda a, b: a == "red")
    second = called("the second is red", lambda a, b: b == "red")
    return chance(second, bag({"red": red, "blue": blue}, draw=2), given=first)


def two_events(
    total: Any,
    a: Any,
    b: Any,
    both: Any,
    rows: Sequence[str] = ("A", "A′"),
    columns: Sequence[str] = ("B", "B′"),
) -> Device:
    """One picked from a group, of whom `a` are in the first row and `b` in the first column."""
    sizes = both, a - both, b - both, total - a - b + both
    return group(dict(zip(product(rows, columns), sizes, strict=True)))


def first_to_roll(sides: int, lowest: int, players: Sequence[str]) -> Watched:
    """The players roll in turn, until one of them gets `lowest` or more."""

    def step(turn: int, roll: int) -> int | Win:
        return Win(players[turn]) if roll >= lowest else (turn + 1) % len(players)

    return Watched(die(sides), players=players, start=0, step=step)


def unfinished(needs: tuple[int, int], players: Sequence[str]) -> Match:
    """Pascal and Fermat's match, in which each player still needs some wins at a fair game."""

    def step(left: tuple[int, int], toss: str) -> tuple[int, int] | Win:
        left = (left[0] - (toss == "H"), left[1] - (toss == "T"))
        return Win(players[left.index(0)]) if 0 in left else left

    return Match(coin(), players=players, start=needs, step=step)


def pattern_race(first: str, second: str, heads: Fraction = Fraction(1, 2)) -> Watched:
    """Penney's game: toss until one of two patterns of the same length appears."""

    def step(last: str, toss: str) -> str | Win:
        latest = (last + toss)[-len(first) :]
        return Win(latest) if latest in (first, second) else latest

    return Watched(coin(heads=heads), players=[first, second], start="", step=step)


def penalties(scoring: Sequence[Fraction], kicks: int, players: Sequence[str]) -> Watched:
    """Each player has `kicks` kicks, then one more each for as long as they are level.

    Heads is a goal. With no kicks promised, the first goal wins.
    """

    def step(state: tuple[int, int], first: str, second: str) -> tuple[int, int] | Win:
        if not kicks and first == "H":
            return Win(players[0])
        left, lead = max(state[0] - 1, 0), state[1] + (first == "H") - (second == "H")
        return Win(players[lead < 0]) if abs(lead) > left else (left, lead)

    return Watched(*(coin(heads=p) for p in scoring), players=players, start=(kicks, 0), step=step)


def toss_twice(heads: Fraction, players: Sequence[str]) -> Game:
    """Von Neumann's rule: HT against TH, and a matching pair is tossed again."""
    bent = coin(heads=heads)
    return Game(bent, bent, wins={players[0]: {("H", "T")}, players[1]: {("T", "H")}})


def higher_roll(first: Sequence[int], second: Sequence[int], players: Sequence[str]) -> Game:
    """Each player rolls their own die. A tie is rolled again."""
    rules = {players[0]: lambda a, b: a > b, players[1]: lambda a, b: a < b}
    return Game(die(first), die(second), wins=rules)
