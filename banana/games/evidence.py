"""Do real results fit a device's chances, or a game's?"""

from collections import Counter
from collections.abc import Iterable, Mapping
from fractions import Fraction
from functools import cached_property
from statistics import median_low
from typing import Any

from banana.games import surprise
from banana.games.devices import VERBS, Device
from banana.games.display_hook import Shown
from banana.games.game import Game
from banana.games.match import Match
from banana.games.runs import Run
from banana.text.english import listed, suggestion
from banana.text.numbers import Exact, count, decimal, exact, percent

MOST_OUTCOMES = 10_000
MOST_TRIALS = 10**9

_STRONG = 0.001
_FEW_TRIALS = 30
_COIN = {"head": "h", "heads": "h", "tail": "t", "tails": "t"}


def evidence(
    tally: Mapping[Any, int] | Iterable[Any] | Run, device: Device | Game | Match
) -> "Evidence":
    """Compare real results with the chances of a die, coin, spinner, bag, game or match.

    `tally` is {face: count}, or {player: wins}, or a list of results. For a game it may also count
    what the devices showed, as in {(2, 5): 3}.

    >>> from banana import coin
    >>> round(evidence({"H": 14, "T": 6}, coin()).p_value, 3)
    0.115
    """
    if not isinstance(device, Device | Game | Match):
        raise TypeError(
            "Give the tally first, then what to compare it with, as in "
            'evidence({"H": 14, "T": 6}, coin()).'
        )
    chances = _chances(device)
    try:
        observed = _observed(_counts(tally), chances, device)
    except ValueError as error:
        if isinstance(tally, list | tuple) and len(tally) == len(chances):
            example = f"{{{next(iter(chances))!r}: {tally[0]!r}, ...}}"
            raise ValueError(f"{error} If these are counts, label them: {example}.") from None
        raise
    if sum(observed.values()) > MOST_TRIALS:
        raise ValueError(f"The limit is {MOST_TRIALS:,} trials in one tally.")
    return Evidence(observed, chances, device.kind if isinstance(device, Device) else "game")


class Evidence(Shown):
    """Observed counts against expected ones, with a verdict. Made by `evidence`."""

    def __init__(self, observed: dict[Any, int], chances: dict[Any, Fraction], kind: str) -> None:
        self.observed = observed
        self.trials = sum(observed.values())
        self.expected = {face: Exact(self.trials * chance) for face, chance in chances.items()}
        self._chances, self.kind = chances, kind

    @cached_property
    def luck_ranges(self) -> dict[Any, tuple[int, int]]:
        """Luck alone keeps all the counts in these ranges at least 19 times in 20."""
        possible = sum(map(bool, self._chances.values()))
        risk = surprise.LEVEL / (possible if possible > 2 else 1)  # two counts stray together
        ranges = {p: surprise.luck_range(self.trials, p, risk) for p in {*self._chances.values()}}
        return {face: ranges[chance] for face, chance in self._chances.items()}

    @property
    def p_value(self) -> float:
        """How often luck alone gives results at least this far out, in any direction."""
        return self._tested[0]

    @property
    def test(self) -> str:
        """The name of the test behind `p_value`."""
        return self._tested[1]

    @property
    def chi_square(self) -> float:
        return surprise.chi_square([*self.observed.values()], [*self._chances.values()])

    @property
    def too_few(self) -> bool:
        """Whether nothing was found, from so few trials that even a large bias could hide."""
        usual = self.trials * median_low(chance for chance in self._chances.values() if chance)
        few = self.trials < _FEW_TRIALS or usual < surprise.SMALL_COUNT
        return few and self.p_value >= surprise.LEVEL

    @property
    def verdict(self) -> str:
        return " ".join(self.sentences())

    def __repr__(self) -> str:
        lines = [
            f"{face}: seen {seen:,}, expected {decimal(self.expected[face], 3)}, "
            f"luck gives {self.luck_ranges[face][0]:,} to {self.luck_ranges[face][1]:,}"
            for face, seen in self.worth_listing().items()
        ]
        return "\n".join([self.heading(), *lines, self.verdict])

    @cached_property
    def _tested(self) -> tuple[float, str]:
        return surprise.p_value([*self.observed.values()], [*self._chances.values()])

    def nouns(self) -> str:
        noun = VERBS.get(self.kind, "game")
        return noun + ("es" if noun.endswith("s") else "s")

    def heading(self) -> str:
        noun = VERBS.get(self.kind, "game") if self.trials == 1 else self.nouns()
        shown, faces = len(self.worth_listing()), len(self.observed)
        part = f": the {shown} of {faces:,} results that strayed most" if shown < faces else ""
        return f"{count(self.trials)} {noun}{part}"

    def worth_listing(self, most: int = 20) -> dict[Any, int]:
        def strayed(face: Any) -> float:
            expected = float(self.expected[face])
            return (self.observed[face] - expected) ** 2 / (expected or 1e-9)

        kept = set(sorted(self.observed, key=strayed, reverse=True)[:most])
        return {face: seen for face, seen in self.observed.items() if face in kept}

    def outside(self) -> list[Any]:
        ranges = self.luck_ranges
        return [f for f, seen in self.observed.items() if not ranges[f][0] <= seen <= ranges[f][1]]

    def sentences(self) -> list[str]:
        """The verdict in brief, then its reasons."""
        if not self.trials:
            return [f"Too few {self.nouns()} to tell.", "There are none yet."]
        if never := [f for f, seen in self.observed.items() if seen and not self._chances[f]]:
            return [
                "These chances cannot be right.",
                f"They give {listed(never)} no chance at all.",
            ]
        try:
            p = self.p_value
        except ImportError:
            strays = listed(self.outside()) or "none"
            return [
                "No verdict: the test needs SciPy, which could not be loaded here.",
                f"Go by the ranges instead. Counts outside luck's range: {strays}.",
            ]
        claim = "of bias" if self._is_even() else "against these chances"
        luck = f"Luck alone gives results at least this far from the expected ones {self._often()}."
        if p > 1 - 1e-9:
            luck = "The counts are about as close to the expected ones as they can be."
        outside, again = self.outside(), f"Test again with new {self.nouns()}."
        if p < surprise.LEVEL and not outside:
            luck += " No count is outside its range, but together they stray a long way."
        if p < _STRONG:
            return [f"Strong evidence {claim}.", luck]
        if p < surprise.LEVEL:
            return [f"Some evidence {claim}.", luck, again]
        headline = f"Too few {self.nouns()} to tell." if self.too_few else f"No evidence {claim}."
        if outside:
            stray = f"But the count is outside luck's range for {listed(outside)}."
            return [headline, luck, stray, again]
        return [headline, luck, self._could_hide()]

    def _is_even(self) -> bool:
        return len({*self._chances.values()}) == 1 and self.kind != "game"

    def _often(self) -> str:
        p = self.p_value
        if p >= _STRONG:
            return f"{percent(Fraction(p))} of the time"
        rarest = "a million" if p < 1e-6 else "1,000"
        return f"less than once in {rarest} tries"

    def _could_hide(self) -> str:
        """Finding nothing rules out only what the trials were enough to show."""
        face = min(self._chances, key=lambda face: abs(self._chances[face] - Fraction(1, 2)))
        chance, top = self._chances[face], self.luck_ranges[face][1]
        verb = "won" if self.kind == "game" else "came up"
        which = "one face" if self._is_even() else face
        if top == self.trials and chance < 1:
            always = [self.trials * (other == face) for other in self._chances]
            if surprise.p_value(always, [*self._chances.values()])[0] >= surprise.LEVEL:
                return (
                    f"Even if {which} {verb} every time, so few {self.nouns()} could not show it."
                )
            top -= 1  # the test would always catch that
        most = Fraction(top, self.trials)
        if most <= chance:
            return f"More {self.nouns()} could still show a difference."
        return (
            f"A bias could still be hiding: if {which} really {verb} {percent(most)} of the time, "
            f"not {percent(chance)}, this test would often miss it."
        )


def _chances(device: Device | Game | Match) -> dict[Any, Fraction]:
    if not isinstance(device, Device):
        return device.chances
    if device.combinations > MOST_OUTCOMES:
        raise ValueError(
            f"The limit is {MOST_OUTCOMES:,} different results. Group them with a Game."
        )
    if device.draws == 1:
        return device.chances
    draws, ways = device.listing
    total = sum(ways)
    return {drawn: Fraction(way, total) for drawn, way in zip(draws, ways, strict=True)}


def _counts(tally: Any) -> dict[Any, int]:
    if isinstance(tally, Run):
        return tally.tally
    if isinstance(tally, str | bytes) or not isinstance(tally, Iterable):
        raise TypeError(
            'The tally must be counts, such as {"H": 14, "T": 6}, or a list of results. '
            'For a file, use read_tally("rolls.csv").'
        )
    counts = {}
    for face, given in (tally if hasattr(tally, "items") else Counter(tally)).items():
        if isinstance(given, str):
            raise TypeError(f"The count for {face!r} must be a number, without quote marks.")
        number = exact(f"The count for {face!r}", given)
        if number < 0 or number.denominator > 1:
            raise ValueError(
                f"The count for {face!r} must be a whole number, 0 or more, not {given}."
            )
        counts[face] = int(number)
    return counts


def _spelling(face: Any) -> str:
    """What is left of a face after the ways that people write it: "Heads" for "H", "3" for 3."""
    text = str(face).strip().casefold()
    return _COIN.get(text, text)


def _observed(
    counts: dict[Any, int], chances: dict[Any, Fraction], device: Device | Game | Match
) -> dict[Any, int]:
    spellings = Counter(map(_spelling, chances))
    by_spelling = {_spelling(face): face for face in chances if spellings[_spelling(face)] == 1}
    observed = dict.fromkeys(chances, 0)
    for face, seen in counts.items():
        face = device.outcome_named(face) if isinstance(device, Device) else face
        if face in observed:
            observed[face] += seen
        elif _spelling(face) in by_spelling:
            observed[by_spelling[_spelling(face)]] += seen
        elif isinstance(device, Game) and isinstance(face, tuple):
            if (winner := device.winner_of(*face)) is not None:
                observed[winner] += seen
        else:
            kind, noun = (device.kind, "face") if isinstance(device, Device) else ("game", "player")
            tip = suggestion(face, list(chances), f"{noun}s")
            kind = "device" if kind in ("stages", "unordered") else kind
            raise ValueError(f"The tally has {face!r}, which is not a {noun} of this {kind}. {tip}")
    return observed
