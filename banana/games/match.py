"""Games with memory: a state that each round changes, until somebody wins."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from reprlib import repr as short
from typing import Any

from banana.games import verdicts
from banana.games.devices import Device
from banana.games.display_hook import Shown, draw
from banana.games.game import check_players
from banana.games.progress import Progress
from banana.games.runs import Run
from banana.games.sampling import walks
from banana.games.shrink import Moves
from banana.games.solve import solve
from banana.games.space import Space
from banana.text.english import suggestion, way_text
from banana.text.numbers import Exact, smallest_whole

MOST_STATES = 10_000
MOST_MOVES = 20_000_000


@dataclass(frozen=True)
class Win:
    """What a match's step returns to end it: `Win("Ana")`."""

    player: Any


class Match(Shown):
    """A game that goes on: `step(state, face, ...)` gives the next state, or `Win(player)`.

    >>> from banana import die
    >>> def step(turn, roll):
    ...     return Win(turn) if roll == 6 else "Ben" if turn == "Ana" else "Ana"
    >>> Match(die(6), players=["Ana", "Ben"], start="Ana", step=step).chances
    {'Ana': 6/11, 'Ben': 5/11}
    """

    def __init__(
        self, *devices: Device, players: Iterable[Any], start: Any, step: Callable[..., Any]
    ):
        space = Space(devices)
        if isinstance(players, str) or not isinstance(players, Iterable):
            raise TypeError(f'players must be a list such as ["Ana", "Ben"], not {players!r}.')
        self._players = check_players(sorted(players, key=str) if type(players) is set else players)
        if not self._players:
            raise ValueError('players is empty. Name them, as in players=["Ana", "Ben"].')
        if not callable(step):
            raise TypeError(f"step must be a function, written without brackets, not {step!r}.")
        if isinstance(start, Win):
            raise ValueError("start must be the state before the first round, not a Win.")
        space.check_arguments("step", step, state=True)
        self.devices = space.devices
        self._states, self._moves = _explore(space, self._players, start, step)
        _refuse_traps(self._states, self._moves)

    @property
    def players(self) -> list[Any]:
        return list(self._players)

    @property
    def states(self) -> list[Any]:
        """Every state that can be reached, the start first."""
        return list(self._states)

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
        ways = smallest_whole(self._solved[1:])
        return Run(self.players, ways, *walks(self._moves, self._solved[0], ways, games, seed))

    def chart(self) -> Any:
        """A bar chart of the players' chances."""
        return draw("chart_of", self)

    def __repr__(self) -> str:
        return "\n".join(verdicts.match_lines(self))

    @cached_property
    def _solved(self) -> list[Fraction]:
        return solve(self._moves, len(self._players))


def _explore(
    space: Space, players: list[Any], start: Any, step: Callable[..., Any]
) -> tuple[list[Any], Moves]:
    states: list[Any] = []
    numbers: dict[Any, int] = {Win(player): ~number for number, player in enumerate(players)}
    most = min(MOST_STATES, MOST_MOVES // space.size)

    def add(state: Any, source: str) -> int:
        if isinstance(state, Win):
            tip = suggestion(state.player, players, "players")
            raise ValueError(f"{source} Win({state.player!r}), who is not playing. {tip}")
        if state is Win or (state is None and start is not None):
            raise ValueError(f"{source} no state. It must return the next state, or Win(player).")
        try:
            numbers[state] = len(states)
        except TypeError:
            raise TypeError(
                f"{source} {short(state)}, which cannot be a state. Use a number, a word, or a "
                "tuple in round brackets such as (0, 0)."
            ) from None
        if len(states) == most:
            raise ValueError(
                f"This match has more than {most:,} states, which is the limit"
                f"{' with these devices' * (most < MOST_STATES)}. It reached {short(state)}. "
                "Remember less in the state, and check that a score cannot grow for ever."
            )
        states.append(state)
        return len(states) - 1

    add(start, "start is")
    weights = list(space.weights())
    moves: Moves = []
    with Progress("Found", "state") as progress:
        for state in states:  # the list grows as new states turn up
            row: dict[int, int] = {}
            for way, weight in zip(space, weights, strict=True):
                try:
                    after = step(state, *way)
                except Exception as error:
                    raise ValueError(
                        f"step failed on {way_text(way)} in the state {short(state)}. "
                        f"{type(error).__name__}: {error}"
                    ) from error
                try:
                    number = numbers[after]
                except (KeyError, TypeError):
                    number = add(
                        after, f"On {way_text(way)} in the state {short(state)}, step gave"
                    )
                row[number] = row.get(number, 0) + weight
            moves.append(row)
            progress.show(len(states))
    return states, moves


def _refuse_traps(states: list[Any], moves: Moves) -> None:
    sources: list[list[int]] = [[] for _ in states]
    for number, row in enumerate(moves):
        for target in row:
            if target >= 0:
                sources[target].append(number)
    can_end = {number for number, row in enumerate(moves) if min(row) < 0}
    waiting = list(can_end)
    while waiting:
        found = set(sources[waiting.pop()]) - can_end
        can_end |= found
        waiting += found
    for number, state in enumerate(states):
        if number not in can_end:
            raise ValueError(
                f"This match may never end: from the state {short(state)} nobody can win. "
                "Check that step can always lead on to Win(player)."
            )
