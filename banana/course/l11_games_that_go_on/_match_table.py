"""Playing a match round by round: the buttons, the last match, and the wins beside the chances."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from fractions import Fraction
from random import Random
from typing import Any

from banana.course.classics import Watched
from banana.course.played import Played
from banana.games.space import Way
from banana.page.explorer import button, row
from banana.page.keeping import kept_counts
from banana.pictures.picture import Picture, stack, words
from banana.pictures.scores import Score, scores
from banana.text.english import chance_text, listed, some
from banana.text.numbers import percent


def kept_rules(rules: object, allowed: Sequence[Collection[Any]]) -> list[Any]:
    """The argument `rules`, which has one of the allowed values for each control."""
    if (
        not isinstance(rules, tuple | list)
        or len(rules) != len(allowed)
        or not all(
            any(type(rule) is type(value) and rule == value for value in values)
            for rule, values in zip(rules, allowed, strict=True)
        )
    ):
        raise ValueError(f"The controls cannot be set to {rules!r:.40}. Delete rules= and tally=.")
    return list(rules)


def matches_played(name: str, match: Watched | None, tally: object) -> Played:
    chances = dict(match.chances) if match else {}
    return Played(name, dict.fromkeys(chances, 0) | kept_counts("tally", tally, chances), chances)


class MatchTable:
    """`make` is given the controls' values. It returns None while they describe no match."""

    def __init__(
        self, make: Callable[..., Watched | None], *controls: Any, seed: int | None, tally: object
    ):
        self._make, self._controls, self._random = make, controls, Random(seed)
        self._settings: list[Any] | None = None
        self._wins: Counter[str] = Counter()
        kept = kept_counts("tally", tally, self.match.players if self.match else ())
        self._wins.update(kept)

    def holds(self) -> dict[str, object]:
        """The arguments that bring these games back."""
        return {"rules": tuple(self._settings or ()), "tally": dict(+self._wins)}

    @property
    def match(self) -> Watched | None:
        """Different rules start a new tally."""
        settings = [control.value for control in self._controls]
        if settings != self._settings:
            self._settings, self._match = settings, self._make(*settings)
            self._clear()
        return self._match

    def _clear(self) -> None:
        self._wins = Counter()
        self._last: tuple[list[Way], str] | None = None

    def _play(self, games: int) -> None:
        if match := self.match:
            for _ in range(games):
                self._last = match.watch(self._random)
                self._wins[self._last[1]] += 1

    def buttons(self) -> Any:
        return row(
            button("Play once", lambda: self._play(1), main=True),
            button("Play 100", lambda: self._play(100)),
            button("Clear", self._clear),
        )

    def picture(
        self, draw_rounds: Callable[[list[Way], str], Picture], *, reveal: bool = True
    ) -> Picture:
        match = self.match
        assert match is not None
        rows = [
            Score(player, chance_text(c) if c.denominator < 10**4 else percent(c), c, place)
            for place, (player, c) in enumerate(match.chances.items())
        ]
        chances = [words("The exact chances", strong=True), scores(rows), words(match.verdict)]
        exact = chances if reveal else []
        if not self._wins.total():
            return stack(*exact, words("Press Play once to watch a game."))
        played = self._wins.total()
        tally = listed(
            f"{player} {self._wins[player]:,} ({percent(Fraction(self._wins[player], played))})"
            for player in match.players
        )
        last = []
        if self._last:
            last = [
                words(f"{self._last[1]} won the last game", strong=True),
                draw_rounds(*self._last),
            ]
        return stack(*exact, *last, words(f"Wins in {some(played, 'game')}: {tally}."))
