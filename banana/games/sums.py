"""The ways to make each total of many rolls, found without listing the rolls."""

from collections import defaultdict
from collections.abc import Mapping
from fractions import Fraction
from math import comb, gcd, lcm, log10

from banana.games.limits import MOST_COMBINATIONS

MOST_DIGITS = 500_000_000
MOST_STEPS = 50_000_000


class TooBig(Exception):
    """The exact counts would not fit in memory, or would take minutes."""


def as_whole_numbers(weights: Mapping[Fraction, int]) -> tuple[Fraction, Fraction, dict[int, int]]:
    """Write each value as lowest + gap × a whole number.

    Returns the lowest, the gap, and the weight of each whole number.
    """
    scale = lcm(*(value.denominator for value in weights))
    whole = {v.numerator * (scale // v.denominator): weight for v, weight in weights.items()}
    lowest = min(whole)
    gap = gcd(*(value - lowest for value in whole)) or 1
    sizes = {(value - lowest) // gap: weight for value, weight in sorted(whole.items())}
    return Fraction(lowest, scale), Fraction(gap, scale), sizes


def totals(sizes: dict[int, int], rolls: int, highest: int | None = None) -> dict[int, int]:
    """The coefficients of a polynomial raised to the power `rolls`, as far as `highest`."""
    top, faces = max(sizes), len(sizes)
    if rolls > MOST_DIGITS:
        raise TooBig
    length = 1 + (top * rolls if highest is None else min(highest, top * rolls))
    digits = int(rolls * log10(sum(sizes.values()))) + 1
    flat = faces == top + 1 and len(set(sizes.values())) == 1
    # Faces far apart leave most totals out of reach, and then it is quicker to add roll by roll.
    fewer = min(rolls, faces - 1)
    reached = min(length, comb(rolls + faces - 1, fewer)) if fewer < 30 else length
    dense_steps, sparse_steps = length * (3 if flat else faces), reached * faces * rolls
    if (
        reached > MOST_COMBINATIONS
        or reached * digits > MOST_DIGITS
        or min(dense_steps, sparse_steps) * (1 + digits // 300) > MOST_STEPS
    ):
        raise TooBig
    if sparse_steps < dense_steps:
        return _roll_by_roll(sizes, rolls, length)
    ways = _flat(sizes[0], faces, rolls, length) if flat else _miller(sizes, rolls, length)
    return {total: weight for total, weight in enumerate(ways) if weight}


def _miller(sizes: dict[int, int], rolls: int, length: int) -> list[int]:
    """J. C. P. Miller's recurrence, from comparing coefficients in P·Q′ = n·P′·Q where Q = Pⁿ."""
    (_, first), *others = sizes.items()
    ways = [first**rolls]
    for k in range(1, length):
        found = sum(((rolls + 1) * j - k) * size * ways[k - j] for j, size in others if j <= k)
        ways.append(found // (k * first))
    return ways


def _flat(size: int, m: int, n: int, length: int) -> list[int]:
    """The same for an ordinary die, where P = (1 − xᵐ)/(1 − x) leaves only three terms."""
    full = (m - 1) * n + 1
    ways = [0] * m + [size**n]
    for k in range(min(length, (full + 1) // 2) - 1):
        found = (
            (n + k) * ways[-1] + (k + 1 - m - n * m) * ways[k + 1] + (full - 1 + m - k) * ways[k]
        )
        ways.append(found // (k + 1))
    half = ways[m:]
    return (half + half[: full // 2][::-1])[:length]


def _roll_by_roll(sizes: dict[int, int], rolls: int, length: int) -> dict[int, int]:
    ways = {0: 1}
    for _ in range(rolls):
        after: dict[int, int] = defaultdict(int)
        for total, weight in ways.items():
            for whole, size in sizes.items():
                if total + whole < length:
                    after[total + whole] += weight * size
        ways = after
    return dict(sorted(ways.items()))
