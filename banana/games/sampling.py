"""Playing at random: small runs with the standard library, large ones with NumPy."""

from array import array
from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Sequence
from fractions import Fraction
from itertools import accumulate
from random import Random
from typing import Any

from banana.games.progress import Progress
from banana.games.shrink import Moves
from banana.last_banana import whole_number
from banana.text.english import plural, some
from banana.text.numbers import count

MOST_GAMES = 10**9
MOST_KEPT = 2_000_000
MOST_WITHOUT_NUMPY = 1_000_000
SMALL = 10_000
_MOST_WALKED = 1_000_000
_CHUNK = 1 << 16

Played = tuple[list[int], Sequence[int] | None]
"""How often each result came up, and their numbers in order unless the run was too long."""


def draws(ways: Sequence[int], games: int, seed: int | None) -> Played:
    """For each game pick one of the equally likely ways, and see whose it is."""
    games, random = checked(games, seed)
    # The opening games come from the same numbers with or without NumPy, so a longer run with
    # the same seed carries on from a shorter one.
    opening = array("Q", random.randbytes(8 * min(games, SMALL)))
    cuts = _cuts(ways)
    if games <= SMALL:
        return counted([bisect_right(cuts, number) for number in opening], len(ways))
    try:
        import numpy as np
    except ImportError:
        if games > MOST_WITHOUT_NUMPY:
            raise ValueError(
                f"Playing more than {MOST_WITHOUT_NUMPY:,} games needs NumPy, which is not "
                "available here. Play fewer."
            ) from None
        opening.frombytes(random.randbytes(8 * (games - SMALL)))
        return counted([bisect_right(cuts, number) for number in opening], len(ways))
    source = np.random.SFC64(random.getrandbits(128))
    edges = np.array(cuts, dtype=np.uint64)
    kept = games <= MOST_KEPT
    order: Any = np.zeros(
        games if kept else _CHUNK, dtype=np.uint8 if len(ways) <= 256 else np.uint32
    )
    beyond = [games] + [0] * len(ways)  # games whose result has at least each number
    counts = np.zeros(len(ways), dtype=np.int64)
    numbers, done = np.frombuffer(opening, dtype=np.uint64), 0
    with Progress("Played", "game", games) as progress:
        while done < games:
            results = order[done : done + len(numbers)] if kept else order[: len(numbers)]
            if len(ways) <= 32:
                for number, edge in enumerate(edges, 1):
                    passed = numbers >= edge
                    beyond[number] += int(np.count_nonzero(passed))
                    if kept:
                        results += passed.view(np.uint8)
            else:
                results[:] = found = edges.searchsorted(numbers, side="right")
                np.add.at(counts, found, 1)
            done += len(numbers)
            progress.show(done)
            numbers = source.random_raw(min(_CHUNK, games - done))
    tally = counts if len(ways) > 32 else -np.diff(np.array(beyond, dtype=np.int64))
    return tally.tolist(), array(order.dtype.char, order.tobytes()) if kept else None


def one_by_one(
    roller: Callable[[Random], Callable[[], Any]], games: int, seed: int | None
) -> tuple[list[Any], Played]:
    """For a device with too many outcomes to tally them all: those that came up, and the run."""
    games, random = checked(games, seed)
    if games > MOST_KEPT:
        raise ValueError(
            f"The limit is {MOST_KEPT:,} in one run of a device with so many outcomes. "
            "To count how often something happens, use estimate(...)."
        )
    roll = roller(random)
    seen: dict[Any, int] = {}
    with Progress("Played", "game", games) as progress:
        order = [seen.setdefault(roll(), len(seen)) for _ in progress.through(range(games))]
    return list(seen), counted(order, len(seen))


def walks(
    moves: Moves, rounds: Fraction, ways: Sequence[int], games: int, seed: int | None
) -> Played:
    """Play matches round by round, or draw their winners at once if that would be slow."""
    games, random = checked(games, seed)
    if games > SMALL or games * rounds > _MOST_WALKED:
        return draws(ways, games, seed)
    steps = [(list(row), _cuts(list(row.values()))) for row in moves]
    winners = []
    for _ in range(games):
        state = 0
        while state >= 0:
            targets, cuts = steps[state]
            state = targets[bisect_right(cuts, random.getrandbits(64))]
        winners.append(~state)
    return counted(winners, len(ways))


def checked(
    games: Any, seed: int | None, noun: str = "game", most: int = MOST_GAMES
) -> tuple[int, Random]:
    if isinstance(games, float) and games.is_integer():  # a million is often typed as 1e6
        games = int(games)
    games = whole_number(f"The number of {plural(noun)}", games, 1)
    if games > most:
        raise ValueError(
            f"The limit is {some(most, noun)} in one run, not {count(games)}. Ask for fewer."
        )
    return games, Random(None if seed is None else whole_number("The seed", seed, 0))


def _cuts(ways: Sequence[int]) -> list[int]:
    """Divide the 64-bit numbers between the results, in proportion to their ways."""
    total = sum(ways)
    return [(so_far << 64) // total for so_far in accumulate(ways) if so_far < total]


def counted(order: list[int], results: int) -> Played:
    seen = Counter(order)
    return [seen[result] for result in range(results)], order
