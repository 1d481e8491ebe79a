"""How close the last banana can come to a tie."""

from math import isqrt

from banana.last_banana import winning_outcomes


def gap(n: int, L: int) -> int:
    """How many more ways the favoured player has."""
    first, second = winning_outcomes(n, L)
    return abs(first - second)


def limits_beside_a_tie(n: int) -> tuple[int, int]:
    """The last limit that favours player 2 and the first that favours player 1, closer first."""
    below = isqrt(n * n // 2)
    return (below, below + 1) if gap(n, below) <= gap(n, below + 1) else (below + 1, below)


def best_limit(n: int) -> int:
    """The limit with the smallest gap. Where two share it, as for n = 5, this is the lower."""
    return limits_beside_a_tie(n)[0]


def near_misses(most: int) -> list[tuple[int, int]]:
    """Every (n, L) with a gap of one way, for dice with up to `most` sides.

    >>> near_misses(50)
    [(7, 5), (17, 12), (41, 29)]
    """
    return [(n, best_limit(n)) for n in range(4, most + 1) if gap(n, best_limit(n)) == 1]
