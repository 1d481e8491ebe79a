"""What happened when a game was played many times."""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import accumulate, groupby
from math import isfinite, lcm
from typing import Any

from banana.games.display_hook import Shown, draw
from banana.games.sampling import MOST_KEPT
from banana.last_banana import whole_number
from banana.text.english import suggestion
from banana.text.numbers import Exact, amount, count, exact, percent, plain

MOST_LISTED = 24


class Order(Sequence[Any]):
    """The results of a run, first to last. It reads like a list, in a fraction of the memory."""

    def __init__(self, results: list[Any], numbers: Sequence[int]):
        self._results, self._numbers = results, numbers

    def __len__(self) -> int:
        return len(self._numbers)

    def __getitem__(self, which: int | slice) -> Any:
        if isinstance(which, slice):
            return [self._results[number] for number in self._numbers[which]]
        return self._results[self._numbers[which]]

    def __iter__(self) -> Iterator[Any]:
        return map(self._results.__getitem__, self._numbers)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Order | list | tuple) and list(self) == list(other)

    def __repr__(self) -> str:
        if len(self) <= 200:
            return repr(self[:])
        return f"{repr(self[:200])[:-1]}, ... {len(self) - 200:,} more]"


class Run(Shown):
    """Results are players for a game or match, faces for a device, and net gains for a bet."""

    def __init__(
        self,
        results: Sequence[Any],
        ways: Sequence[int],
        counts: list[int],
        numbers: Sequence[int] | None,
        noun: str = "game",
        points: dict[Any, int | Fraction] | None = None,
        total: int | None = None,
    ):
        """`total` counts all the ways, where `results` holds only those that came up."""
        self._total = total or sum(ways)
        self._results, self._ways, self._counts = list(results), ways, counts
        self._numbers, self._noun, self._points = numbers, noun, points or {}
        self.games, self.has_order = sum(counts), numbers is not None

    @property
    def tally(self) -> dict[Any, int]:
        """How often each result came up."""
        return dict(zip(self._results, self._counts, strict=True))

    @property
    def shares(self) -> dict[Any, float]:
        """Experimental probabilities: times seen over times tried."""
        return {result: seen / self.games for result, seen in self.tally.items()}

    @property
    def chances(self) -> dict[Any, Fraction]:
        """The theoretical probabilities, to compare with the shares."""
        pairs = zip(self._results, self._ways, strict=True)
        return {result: Exact(ways, self._total) for result, ways in pairs}

    @property
    def expected(self) -> dict[Any, Fraction]:
        """Expected frequencies: chance × games."""
        return {result: Exact(chance * self.games) for result, chance in self.chances.items()}

    @property
    def points(self) -> dict[Any, int | Fraction]:
        """Wins × points."""
        return {r: plain(Fraction(n * self._points.get(r, 1))) for r, n in self.tally.items()}

    @property
    def order(self) -> Order:
        return Order(self._results, self._kept())

    def running_shares(self, result: object) -> list[float]:
        """The share of the games so far that had this result, after each game."""
        so_far = accumulate(map(self.place_of(result).__eq__, self._kept()))
        return [seen / games for games, seen in enumerate(so_far, 1)]

    def streaks(self, result: object) -> dict[int, int]:
        """How many unbroken streaks of this result there were, of each length."""
        wanted = self.place_of(result)
        lengths = Counter(len(list(same)) for n, same in groupby(self._kept()) if n == wanted)
        return dict(sorted(lengths.items()))

    def longest_streak(self, result: object) -> int:
        return max(self.streaks(result), default=0)

    def after_streak(self, result: object, length: int) -> dict[Any, int]:
        """The tally of what came next, whenever the last `length` games all had this result."""
        wanted, length = self.place_of(result), whole_number("The length of the streak", length, 1)
        counts, streak = [0] * len(self._results), 0
        for number in self._kept():
            if streak >= length:
                counts[number] += 1
            streak = streak + 1 if number == wanted else 0
        return dict(zip(self._results, counts, strict=True))

    def purse(self, player: object = None, start: float | Fraction = 0) -> list[float]:
        """A player's purse after each game, when every loser pays the winner the points."""
        mine = self.place_of(self._results[0] if player is None else player)
        changes = [-self._points.get(result, 1) for result in self._results]
        changes[mine] *= 1 - len(changes)
        return self._purse(changes, start)

    def chart(self, result: object = None) -> Any:
        """The running shares beside the exact chances; for a bet, the purse over time."""
        return draw("chart_of", self, result)

    def __repr__(self) -> str:
        lines = [self.heading()]
        for result, seen, share, chance in self.rows():
            lines.append(f"{result}: {seen} ({share}; the chance is {chance})")
        return "\n".join(lines + self.footnotes())

    def heading(self) -> str:
        return f"After {count(self.games)} {self._noun if self.games == 1 else self.nouns()}:"

    def nouns(self) -> str:
        return self._noun + ("es" if self._noun == "toss" else "s")

    def worth_listing(self) -> list[Any]:
        """The results worth a row: all of them, or else the commonest."""
        tally = self.tally
        commonest = set(sorted(tally, key=lambda result: -tally[result])[:MOST_LISTED])
        crowded = len(tally) > MOST_LISTED
        return [r for r in tally if r in commonest and (tally[r] or not crowded)]

    def rows(self) -> list[tuple[str, str, str, str]]:
        tally, total = self.tally, self._total
        ways = dict(zip(self._results, self._ways, strict=True))
        return [
            (
                self.label(result),
                count(tally[result]),
                percent(Fraction(tally[result], self.games)),
                percent(Fraction(ways[result], total)),
            )
            for result in self.worth_listing()
        ]

    def label(self, result: Any) -> str:
        return f"({', '.join(map(str, result))})" if isinstance(result, tuple) else str(result)

    def footnotes(self) -> list[str]:
        notes = []
        if len(self._results) > MOST_LISTED:
            shown = len(self.worth_listing())
            notes.append(f"These are the commonest {shown} of {len(self._results):,} results.")
        elif set(self._points.values()) - {1}:
            scores = ", ".join(f"{player} {amount(n)}" for player, n in self.points.items())
            notes.append(f"Points: {scores}.")
        return notes

    def _kept(self) -> Sequence[int]:
        if self._numbers is None:
            raise ValueError(
                f"A run of more than {MOST_KEPT:,} games keeps only its tally. "
                "Play fewer to see them in order."
            )
        return self._numbers

    def place_of(self, result: object) -> int:
        if result not in self._results and isinstance(result, float) and isfinite(result):
            result = exact("The result", result)
        if result not in self._results:
            tip = suggestion(result, self._results, "results")
            raise ValueError(f"This run has no result called {result!r}. {tip}")
        return self._results.index(result)

    def _purse(self, changes: Sequence[int | Fraction], start: float | Fraction) -> list[float]:
        """Added up in whole numbers, so that rounding errors cannot build up."""
        opening = exact("The starting purse", start)
        scale = lcm(opening.denominator, *(change.denominator for change in changes))
        steps = [int(change * scale) for change in changes]
        purse = accumulate(map(steps.__getitem__, self._kept()), initial=int(opening * scale))
        next(purse)
        return list(purse) if scale == 1 else [value / scale for value in purse]


class BetRun(Run):
    @property
    def gain(self) -> Fraction:
        """The net gain over the whole run."""
        return Exact(sum(gain * seen for gain, seen in self.tally.items()))

    @property
    def average_gain(self) -> Fraction:
        return Exact(self.gain, self.games)

    def purse(self, start: float | Fraction = 0) -> list[float]:  # type: ignore[override]
        """The player's purse after each play."""
        return self._purse(self._results, start)

    def expected_gain(self) -> Fraction:
        pairs = zip(self._results, self._ways, strict=True)
        return Fraction(sum(gain * ways for gain, ways in pairs), sum(self._ways))

    def label(self, result: Any) -> str:
        return f"net gain {amount(result, signed=True)}"

    def footnotes(self) -> list[str]:
        expected = amount(self.expected_gain() * self.games, signed=True)
        total = f"Altogether the net gain was {amount(self.gain, signed=True)}."
        return [*super().footnotes(), f"{total} The expected net gain was {expected}."]
