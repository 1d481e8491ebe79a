"""Following a match's step: at random to one end, or through every state that it can reach."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from fractions import Fraction
from reprlib import repr as short
from typing import Any

from banana.games.card_words import plain_again
from banana.games.devices import Way
from banana.games.gate import Gate
from banana.games.progress import Progress
from banana.games.rules import Rules
from banana.games.shrink import Moves
from banana.games.space import Space
from banana.text.english import suggestion, way_text
from banana.text.numbers import count

MOST_STATES = 10_000
MOST_MOVES = 20_000_000
MOST_ROUNDS = 1_000_000
MOST_IN_A_STATE = 4_000
MOST_IN_ALL_STATES = 5_000_000
_FIRST_LOOK = 8  # the round after which a state that is only played is first measured


@dataclass(frozen=True)
class Win:
    """What a match's step returns to end it: `Win("Ana")`."""

    player: Any

    def __post_init__(self) -> None:
        object.__setattr__(self, "player", plain_again(self.player))


class Rounds:
    """The learner's step, with a message for each way that it can go wrong."""

    def __init__(self, rules: Rules, players: list[Any], start: Any, step: Callable[..., Any]):
        self.players, self.start = players, start
        self.gate = Gate(rules, "step", step, (start,))

    def from_state(self, state: Any, ways: Iterable[Way]) -> list[Any]:
        """What each way leads to."""
        return self.gate.answers(lambda: map((state,).__add__, ways))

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
        state, kind, step, next_look = self.start, None, self.gate.function, _FIRST_LOOK
        for rounds in range(1, MOST_ROUNDS + 1):
            way = roll()
            try:
                after = step(state, *way)
            except Exception as error:
                raise self.gate.failure((state, *way), error) from error
            if type(after) is not kind:  # as in the first round, the last, and after a slip
                self.check(state, way, after)
                self.gate.keep((state, *way), after)
                if isinstance(after, Win):
                    return self.players.index(after.player), rounds
            if rounds == next_look:
                _checked_size(after)
                next_look += rounds // 2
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


def _checked_size(state: Any) -> int:
    """About how many items, letters and digits a state holds."""
    size, waiting = 0, [state]
    while waiting:
        part = waiting.pop()
        if isinstance(part, int):
            size += part.bit_length() // 3
        elif isinstance(part, str):
            size += len(part)
        elif isinstance(part, tuple | frozenset):
            size += len(part)
            waiting += part
        elif isinstance(part, Fraction):
            waiting += part.as_integer_ratio()
        if size > MOST_IN_A_STATE:
            raise _growing(f"a state may hold {count(MOST_IN_A_STATE)}")
    return size


def _growing(limit: str) -> ValueError:
    return ValueError(
        f"This match may never end: its state keeps growing, and {limit} items. Remember less in "
        "the state, and check that step can lead on to Win(player)."
    )


def explore(space: Space, rounds: Rounds) -> tuple[list[Any], Moves]:
    states = [rounds.start]
    numbers: dict[Any, int] = {Win(player): ~number for number, player in enumerate(rounds.players)}
    numbers[rounds.start] = 0
    most = min(MOST_STATES, MOST_MOVES // space.size)
    weights = list(space.weights())
    moves: Moves = []
    held = 0
    with Progress("Found", "state") as progress:
        for state in states:  # the list grows as new states turn up
            row: dict[int, int] = {}
            for way, weight, after in zip(
                space, weights, rounds.from_state(state, space), strict=True
            ):
                try:
                    number = numbers[after]
                except (KeyError, TypeError):
                    number = None
                if number is None:
                    rounds.check(state, way, after)
                    if (held := held + _checked_size(after)) > MOST_IN_ALL_STATES:
                        raise _growing(f"all its states may hold {count(MOST_IN_ALL_STATES)}")
                    if len(states) == most:
                        raise _too_many_states(most, after)
                    number = numbers[after] = len(states)
                    states.append(after)
                row[number] = row.get(number, 0) + weight
            moves.append(row)
            progress.show(len(states))
    rounds.gate.confirm()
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
