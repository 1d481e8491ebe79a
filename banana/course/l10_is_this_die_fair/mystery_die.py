"""How many rolls does it take to catch a loaded die?"""

from collections import Counter
from fractions import Fraction
from random import Random

from banana.games import die
from banana.games.evidence import evidence
from banana.page.explorer import Explorer, button
from banana.pictures.of_games.evidence import evidence_picture
from banana.pictures.picture import Picture, stack, words
from banana.text.numbers import percent

# The chance of the heavy face: none, slight, clear or shameless.
_LOADS = tuple(Fraction(1, n) for n in (6, 6, 5, 4, 3))


class _Mystery:
    def __init__(self, seed: int | None) -> None:
        self._random, self._number = Random(seed), 0
        self.replace()

    def replace(self) -> None:
        self._heavy, self._chance = self._random.randint(1, 6), self._random.choice(_LOADS)
        self._tally: Counter[int] = Counter()
        self._revealed = False
        self._number += 1

    def roll(self, times: int) -> None:
        faces, others = range(1, 7), (1 - self._chance) / 5
        weights = [float(self._chance if face == self._heavy else others) for face in faces]
        self._tally.update(self._random.choices(faces, weights, k=times))

    def reveal(self) -> None:
        self._revealed = True

    def picture(self) -> Picture:
        name = f"Mystery die {self._number}"
        if not self._revealed:
            secret = words(f"{name} is keeping its secret. Roll until you think you know.")
        elif self._chance == Fraction(1, 6):
            secret = words(f"{name} is fair: every face has a chance of 1/6.", strong=True)
        else:
            chance = f"{self._chance} ({percent(self._chance)})"
            secret = words(
                f"{name} is biased: a {self._heavy} has a chance of {chance}.", strong=True
            )
        if not self._tally:
            return secret
        return stack(secret, evidence_picture(evidence(self._tally, die(6))))


def mystery_die(*, seed: int | None = None) -> Explorer:
    """A die that may be loaded, to roll until the evidence is enough."""
    mystery = _Mystery(seed)
    return Explorer(
        mystery.picture,
        button("Roll 10", lambda: mystery.roll(10), main=True),
        button("Roll 100", lambda: mystery.roll(100)),
        button("Roll 1,000", lambda: mystery.roll(1000)),
        button("Reveal", mystery.reveal),
        button("New die", mystery.replace),
    )
