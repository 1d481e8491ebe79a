"""Following a match's step: at random to one end, or through every state that it can reach."""

from collections.abc import Callable
from dataclasses import dataclass
from reprlib import repr as short
from typing import Any

from banana.games.devices import Way
from banana.games.progress import Progress
from banana.games.shrink import Moves
from banana.games.space import Space
from banana.text.english import suggestion, way_text
from banana.text.numbers import count

MOST_STATES = 10_000
MOST_MOVES = 20_000_000
MOST_ROUNDS = 1_000_000


@dataclass(frozen=True)
class Win:
    """What a match's step returns to end it: `Win("Ana")`."""

    player: Any


class Rounds:
    """The learner's step, with a message for each way that it can go wrong."""

    def __init__(self, players: list[Any], start: Any, step: Callable[..., Any], advice: str):
        self.players, self.start, self._step, self._advice = players, start, step, advice

    def after(self, state: Any, way: Way) -> Any:
        try:
            return self._step(state, *way)
        except Exception as error:
            raise ValueError(
                f"step failed on {way_text(way)} in the state {short(state)}. "
                f"{type(error).__name__}: {error}" + (self._advice and f".{self._advice}")
            ) from error

    def check(self, state: Any, way: Way, after: Any) -> None:
        source = f"On {way_text(way)} in the state {short(state)}, step gave"
        if isinstance(after, Win) and after.player not in self.players:
            tip = suggestion(after.player, self.players, "players")
            raise ValueError(f"{source} Win({after.player!r}), who is not playing. {tip}")
        if after is None and self.start is not None:
            raise ValueError(f"{source} no state. It must return the next state, or Win(player).")
        require_a_state(after, source)

    def to_the_end(self, roll: Callable[[], Way]) -> tuple[int, int]:
        """Play one match. Its winner's place among the players, and its number of rounds."""
        state, kind = self.start, None
        for rounds in range(1, MOST_ROUNDS + 1):
            way = roll()
            after = self.after(state, way)
            if type(after) is not kind:  # a slip shows as a change of type, and so does the end
                self.check(state, way, after)
                if isinstance(after, Win):
                    return self.players.index(after.player), rounds
            state, kind = after, type(after)
        raise ValueError(
            f"This match may never end: nobody had won after {count(MOST_ROUNDS)} rounds, which is "
            f"the limit. It reached {short(state)}. Check that step can lead on to Win(player)."
        )


def require_a_state(state: Any, source: str) -> None:
    if state is Win:
        raise ValueError(f"{source} no state. It must return the next state, or Win(player).")
    try:
        hash(state)
    except TypeError:
        raise TypeError(
            f"{source} {short(state)}, which cannot be a state. Use a number, a word, or a "
            "tuple in round brackets such as (0, 0)."
        ) from None


def explore(space: Space, rounds: Rounds) -> tuple[list[Any], Moves]:
    states = [rounds.start]
    numbers: dict[Any, int] = {Win(player): ~number for number, player in enumerate(rounds.players)}
    numbers[rounds.start] = 0
    most = min(MOST_STATES, MOST_MOVES // space.size)
    weights = list(space.weights())
    moves: Moves = []
    with Progress("Found", "state") as progress:
        for state in states:  # the list grows as new states turn up
            row: dict[int, int] = {}
            for way, weight in zip(space, weights, strict=True):
                after = rounds.after(state, way)
                try:
                    number = numbers[after]
                except (KeyError, TypeError):
                    number = None
                if number is None:
                    rounds.check(state, way, after)
                    if len(states) == most:
                        raise _too_many_states(most, after)
                    number = numbers[after] = len(states)
                    states.append(after)
                row[number] = row.get(number, 0) + weight
            moves.append(row)
            progress.show(len(states))
    _refuse_traps(states, moves)
    return states, moves


def _too_many_states(most: int, reached: Any) -> ValueError:
    return ValueError(
        f"This match has more than {count(most)} states, which is the limit"
        f"{' with these devices' * (most < MOST_STATES)}. It reached {short(reached)}. "
        "To play it without listing the states, add exact=False and use .play(1000). For exact "
        "chances, remember less in the state, and check that a score cannot grow for ever."
    )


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
