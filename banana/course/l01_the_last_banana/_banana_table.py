"""Playing the last banana by hand: the dice, the buttons and the running tally."""

from fractions import Fraction
from random import Random
from typing import Any

from banana.course.played import Played
from banana.last_banana import has_won, winning_outcomes
from banana.page.explorer import button, row
from banana.page.keeping import kept_counts
from banana.pictures.banana_game import PLAYERS, rolled_dice
from banana.pictures.picture import Picture, stack, words
from banana.pictures.scores import counts
from banana.text.english import some

Tally = dict[str, int]


def banana_games(n: int, L: int, tally: object) -> Played:
    ways, wins = winning_outcomes(n, L), kept_counts("tally", tally, PLAYERS)
    name = "The last banana" + f" (n = {n}, L = {L})" * ((n, L) != (6, 4))
    chances = {player: Fraction(way, n * n) for player, way in zip(PLAYERS, ways, strict=True)}
    return Played(name, dict.fromkeys(PLAYERS, 0) | wins, chances)


class Table:
    def __init__(self, n: int, L: int, seed: int | None, tally: Tally | None) -> None:
        self._random = Random(seed)
        self._rules = (n, L)
        self.clear()
        self._wins = list(banana_games(n, L, tally).counts.values())

    @property
    def wins(self) -> Tally:
        """Empty until a game has been played."""
        return dict(zip(PLAYERS, self._wins, strict=True)) if any(self._wins) else {}

    def clear(self) -> None:
        self.roll: tuple[int, int] | None = None
        self._wins = [0, 0]

    def set_rules(self, n: int, L: int) -> None:
        """A different game starts a new tally."""
        if (n, L) != self._rules:
            self._rules = (n, L)
            self.clear()

    def play(self, games: int) -> None:
        n, L = self._rules
        for _ in range(games):
            self.roll = (self._random.randint(1, n), self._random.randint(1, n))
            self._wins[not has_won(*self.roll, L)] += 1

    def buttons(self) -> Any:
        return row(
            button("Roll the dice", lambda: self.play(1), main=True),
            button("Roll 20", lambda: self.play(20)),
            button("Clear", self.clear),
        )

    def last_roll(self) -> Picture:
        if not self.roll:
            return words("Press Roll the dice to play.")
        n, L = self._rules
        eater = PLAYERS[not has_won(*self.roll, L)]
        said = words(f"The larger roll is {max(self.roll)}, so {eater} eats.")
        return stack(rolled_dice(self.roll, pips=n <= 6), said)

    def tally(self) -> Picture:
        played = sum(self._wins)
        heading = words(f"Bananas won in {some(played, 'game')}:")
        return stack(heading, counts(list(zip(PLAYERS, self._wins, strict=True))))
