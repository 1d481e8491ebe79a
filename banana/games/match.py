"""Games with memory: a state that each round changes, until somebody wins."""

from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import cached_property, partial
from random import Random
from typing import Any

from banana.games import verdicts
from banana.games.devices import Device
from banana.games.display_hook import Shown, draw
from banana.games.estimates import EstimatedRun
from banana.games.game import check_players
from banana.games.progress import Progress
from banana.games.rounds import Rounds, Win, explore, require_a_state
from banana.games.rules import Rules
from banana.games.runs import Run
from banana.games.sampling import checked, walks
from banana.games.shrink import Moves
from banana.games.solve import solve
from banana.games.space import Space
from banana.text.english import listed
from banana.text.numbers import Exact, smallest_whole

MOST_PLAYED = 1_000_000
_FIRST_ROUNDS = 100


class Match(Shown):
    """A game that goes on: `step(state, face, ...)` gives the next state, or `Win(player)`.

    With `exact=False` it can have any number of states, but it can only be played, not solved.

    >>> from banana import die
    >>> def step(turn, roll):
    ...     return Win(turn) if roll == 6 else "Ben" if turn == "Ana" else "Ana"
    >>> Match(die(6), players=["Ana", "Ben"], start="Ana", step=step).chances
    {'Ana': 6/11, 'Ben': 5/11}
    """

    def __init__(
        self,
        *devices: Device,
        players: Iterable[Any],
        start: Any,
        step: Callable[..., Any],
        exact: bool = True,
    ):
        if not isinstance(exact, bool):
            raise TypeError(f"exact must be True or False, with no quote marks, not {exact!r}.")
        rules = Space(devices) if exact else Rules(devices)
        if isinstance(players, str) or not isinstance(players, Iterable):
            raise TypeError(f'players must be a list such as ["Ana", "Ben"], not {players!r}.')
        self._players = check_players(sorted(players, key=str) if type(players) is set else players)
        if not self._players:
            raise ValueError('players is empty. Name them, as in players=["Ana", "Ben"].')
        if not callable(step):
            raise TypeError(f"step must be a function, written without brackets, not {step!r}.")
        if isinstance(start, Win):
            raise ValueError("start must be the state before the first round, not a Win.")
        require_a_state(start, "start is")
        self.devices, self.exact, self._rules = rules.devices, exact, rules
        self._rounds = partial(Rounds, rules, self._players, start, step)
        rounds = self._rounds()
        self._listed = explore(rules, rounds) if isinstance(rules, Space) else None
        if not exact and rules.sorted_spans:  # so that a slip is reported where it was typed
            roll = rules.roller(Random(0))
            rounds.from_state(start, [roll() for _ in range(_FIRST_ROUNDS)])
            rounds.gate.confirm()

    @property
    def players(self) -> list[Any]:
        return list(self._players)

    @property
    def states(self) -> list[Any]:
        """Every state that can be reached, the start first."""
        return list(self._listing()[0])

    @property
    def chances(self) -> dict[Any, Fraction]:
        return dict(zip(self._players, map(Exact, self._solved[1:]), strict=True))

    @property
    def expected_rounds(self) -> Fraction:
        """How many rounds a match lasts, on average."""
        return Exact(self._solved[0])

    @property
    def has_equal_chances(self) -> bool:
        return len(set(self._solved[1:])) == 1

    @property
    def is_fair(self) -> bool:
        """Has every player the same chance?"""
        return self.has_equal_chances

    @property
    def verdict(self) -> str:
        """Whether the match is fair, in which sense, and why."""
        return verdicts.chance_verdict(self.chances, "chance")

    def play(self, games: int, seed: int | None = None) -> Run:
        """Play that many finished matches. The same seed gives the same run."""
        if not self.exact:
            return self._played(games, seed)
        ways, moves = smallest_whole(self._solved[1:]), self._listing()[1]
        return Run(self.players, ways, *walks(moves, self._solved[0], ways, games, seed))

    def chart(self) -> Any:
        """A bar chart of the players' chances."""
        return draw("chart_of", self)

    def __repr__(self) -> str:
        if self.exact:
            return "\n".join(verdicts.match_lines(self))
        return (
            f"A match for {listed(self._players)}. With exact=False its chances are not worked "
            "out. To estimate them, add .play(1000)."
        )

    def _listing(self) -> tuple[list[Any], Moves]:
        if self._listed is None:
            raise ValueError(
                "With exact=False a match can only be played, so that is not known. Use "
                ".play(1000) for estimates, or leave out exact=False if the match is small enough."
            )
        return self._listed

    @cached_property
    def _solved(self) -> list[Fraction]:
        return solve(self._listing()[1], len(self._players))

    def _played(self, games: int, seed: int | None) -> EstimatedRun:
        games, random = checked(games, seed, "game", MOST_PLAYED)
        roll, rounds, winners, total = self._rules.roller(random), self._rounds(), [], 0
        with Progress("Played", "game", games) as progress:
            for game in progress.through(range(games), every=1):
                winner, length = rounds.to_the_end(roll)
                winners.append(winner)
                total += length
                if game in (0, games - 1):
                    rounds.gate.confirm()
        return EstimatedRun(self.players, winners, total, self._rules.notes)
