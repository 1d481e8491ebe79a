"""Playing the last banana by hand: the dice, the buttons and the running tally."""

from random import Random
from typing import Any

from banana.last_banana import has_won
from banana.page.explorer import button, row
from banana.pictures.banana_game import PLAYERS, rolled_dice
from banana.pictures.picture import Picture, stack, words
from banana.pictures.scores import counts


class Table:
    def __init__(self, n: int, L: int, seed: int | None) -> None:
        self._random = Random(seed)
        self._rules = (n, L)
        self.clear()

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
        heading = words(f"Bananas won in {played:,} game{'s' * (played != 1)}:")
        return stack(heading, counts(list(zip(PLAYERS, self._wins, strict=True))))
