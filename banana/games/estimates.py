"""Chances found by trying at random, where there are too many ways to list."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import compress
from math import ceil, floor, log10, sqrt
from typing import Any, NoReturn

from banana.games.devices import Device
from banana.games.display_hook import Shown
from banana.games.gate import Gate
from banana.games.progress import Progress
from banana.games.rules import SORTED, Rules
from banana.games.runs import Run
from banana.games.sampling import checked, counted
from banana.text.english import some, way_text
from banana.text.numbers import count, percent, rounded, to_places

MOST_TRIALS = 10_000_000
_BATCH = 128
_Z = 1.96  # standard deviations that hold 19 results in 20


class Estimate(Shown):
    """`hits` in `out_of` trials. The chance is within `margin` of `value` at least 19 times in 20.

    It is no kind of number, so that it cannot be mistaken for an exact chance.
    """

    def __init__(
        self, hits: int, out_of: int, trials: int | None = None, notes: Sequence[str] = ()
    ):
        """`trials` counts those that a clue ruled out too, if there was a clue."""
        self.hits, self.out_of, self.trials = hits, out_of, trials or out_of
        self._has_clue, self._notes = trials is not None, notes
        self.value = hits / out_of
        self.margin = max(_room_above(hits, out_of), _room_above(out_of - hits, out_of))
        self.low, self.high = max(0.0, self.value - self.margin), min(1.0, self.value + self.margin)

    def __repr__(self) -> str:
        return "\n".join(self.lines())

    def lines(self) -> list[str]:
        places = self._places()
        value = to_places(Fraction(self.hits, self.out_of), places)
        margin = to_places(Fraction(ceil(self.margin * 10**places), 10**places), places)
        trials = some(self.trials, "random trial")
        seen = f"It happened in {count(self.hits)} of {trials}."
        if self._has_clue:
            seen = f"The clue left {count(self.out_of)} of {trials}. "
            seen += f"It happened in {count(self.hits)} of those."
        return [
            f"Estimate: about {value}, give or take {margin}.",
            seen,
            f"The true chance is probably {self.range_text()}. "
            "A margin like this holds 19 times in 20.",
            *["Never seen does not mean impossible."] * (self.hits == 0),
            *["Always seen does not mean certain."] * (self.hits == self.out_of),
            *self._notes,
        ]

    def range_text(self) -> str:
        """From low to high, rounded outwards."""
        places = max(2, self._places())
        ends = floor(self.low * 10**places), ceil(self.high * 10**places)
        low, high = (to_places(Fraction(end * 100, 10**places), places - 2) for end in ends)
        return f"from {low if self.low else 0}% to {high if self.high < 1 else 100}%"

    def _places(self) -> int:
        """The decimal places that show two figures of the margin."""
        return 1 - floor(log10(self.margin))


def _room_above(hits: int, trials: int) -> float:
    """How far Wilson's upper limit, corrected for continuity, lies above the share seen.

    The textbook margin, 2√(p(1 − p)/n), shrinks to nothing when an event is never seen.
    """
    if hits == trials or trials < 3:  # with one trial or two, even Wilson's is a little short
        return 1 - hits / trials
    most = hits + 0.5
    spread = _Z * sqrt(most * (trials - most) / trials + _Z**2 / 4)
    return (most + _Z**2 / 2 + spread) / (trials + _Z**2) - hits / trials


def estimate(
    rule: Any, *devices: Device, given: Any = None, trials: int = 10_000, seed: int | None = None
) -> Estimate:
    """Estimate a chance by random trials. The rule and the clue, `given`, are as for `chance`.

    >>> from banana import die
    >>> found = estimate(lambda *days: len(set(days)) < 23, *[die(365)] * 23, seed=1)
    >>> abs(found.value - 0.5073) < found.margin < 0.01
    True
    """
    if isinstance(rule, Device) or not devices:
        raise TypeError("Give the rule first, then the devices, as in estimate({5, 6}, die(6)).")
    rules = Rules(devices)
    trials, random = checked(trials, seed, "trial", MOST_TRIALS)
    event = Gate(rules, "The rule", rule)
    clue = None if given is None else Gate(rules, "The clue", given)
    roll, hits, out_of = rules.roller(random), 0, 0
    with Progress("Ran", "trial", trials) as progress:
        for done in range(0, trials, _BATCH):
            ways = [roll() for _ in range(min(_BATCH, trials - done))]
            progress.show(done + len(ways))
            if clue:
                ways = list(compress(ways, clue.says(ways.__iter__)))
            out_of += len(ways)
            hits += event.says(ways.__iter__).count(1)
            if not done:  # so that a long run is not wasted
                event.confirm()
    if clue:
        clue.confirm_yes_or_no()
    if not out_of:
        raise ValueError(
            f"The clue never came up in {some(trials, 'trial')}. Either it cannot happen, or it is "
            f"too rare: check given= against a way such as {way_text([*map(repr, roll())])}, "
            f"or ask for more trials.{rules.advice}"
        )
    event.confirm_yes_or_no()
    notes = [*rules.notes, *[SORTED] * bool(rules.sorted_spans)]
    return Estimate(hits, out_of, trials if clue else None, notes)


class EstimatedRun(Run):
    """A run of a match whose chances are not known, so the run is all there is to go on."""

    def __init__(self, players: list[Any], winners: list[int], rounds: int, notes: Sequence[str]):
        super().__init__(players, (), *counted(winners, len(players)))
        self._rounds, self._notes = rounds, notes

    @property
    def estimates(self) -> dict[Any, Estimate]:
        """Each player's chance, with its margin."""
        return {player: Estimate(wins, self.games) for player, wins in self.tally.items()}

    @property
    def average_rounds(self) -> float:
        return self._rounds / self.games

    @property
    def chances(self) -> NoReturn:
        raise ValueError(
            "With exact=False the exact chances are not known. Use .estimates, .shares or .tally."
        )

    def rows(self) -> list[tuple[str, str, str, str]]:
        found = self.estimates
        return [
            (
                self.label(player),
                count(found[player].hits),
                percent(Fraction(found[player].hits, self.games)),
                f"probably {found[player].range_text()}",
            )
            for player in self.worth_listing()
        ]

    def footnotes(self) -> list[str]:
        rounds = rounded(Fraction(self._rounds, self.games))
        return [
            *super().footnotes(),
            "These are estimates from playing. Each range holds the true chance 19 times in 20.",
            f"On average the number of rounds was {rounds}.",
            *self._notes,
        ]
