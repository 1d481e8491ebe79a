"""How far counts stray by luck alone, and the tests that put a number on it."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from math import comb, exp, lcm, lgamma, log, log1p, sqrt

LEVEL = 0.05
SMALL_COUNT = 5  # below this expected count the chi-square curve is a poor guide

_MOST_STEPS = 400_000
_SIMULATED = 50_000
_MOST_SIMULATED_COUNTS = 10_000_000


def _binomial(trials: int, hits: int, chance: float) -> float:
    if chance in (0, 1):
        return float(hits == trials * chance)
    orders = lgamma(trials + 1) - lgamma(hits + 1) - lgamma(trials - hits + 1)
    return exp(orders + hits * log(chance) + (trials - hits) * log1p(-chance))


def luck_range(trials: int, chance: Fraction, risk: float = LEVEL) -> tuple[int, int]:
    """The counts that luck gives, but for a chance of at most half of `risk` at each end.

    This needs no SciPy, so that the pictures work wherever the course does.

    >>> luck_range(20, Fraction(1, 2))
    (6, 14)
    """
    mean = float(trials * chance)
    reach = 8 * sqrt(mean * (1 - chance)) + 12
    counts = range(max(0, int(mean - reach)), min(trials, int(mean + reach)) + 1)

    def edge(inwards: range) -> int:
        beyond = 0.0
        for count in inwards:
            beyond += _binomial(trials, count, float(chance))
            if beyond > risk / 2:
                break
        return count

    return edge(counts), edge(counts[::-1])


def chi_square(counts: Sequence[int], chances: Sequence[Fraction]) -> float:
    trials = sum(counts)
    expected = [trials * float(chance) for chance in chances]
    return sum((c - e) ** 2 / e for c, e in zip(counts, expected, strict=True) if e)


def p_value(counts: Sequence[int], chances: Sequence[Fraction]) -> tuple[float, str]:
    """The chance of counts at least this far from those expected, and the name of the test."""
    trials = sum(counts)
    if any(count and not chance for count, chance in zip(counts, chances, strict=True)):
        return 0.0, "exact"
    counts = [count for count, chance in zip(counts, chances, strict=True) if chance]
    chances = [chance for chance in chances if chance]
    if len(counts) == 1 or not trials:
        return 1.0, "exact"

    from scipy import stats

    if len(counts) == 2:
        return float(stats.binomtest(counts[0], trials, float(chances[0])).pvalue), "exact binomial"
    if trials * min(chances) >= SMALL_COUNT:
        return float(stats.chi2.sf(chi_square(counts, chances), len(counts) - 1)), "chi-square"
    if (exact := _exact(counts, chances)) is not None:
        return exact, "exact multinomial"
    return _simulated(counts, chances), "simulated"


def _exact(counts: Sequence[int], chances: Sequence[Fraction]) -> float | None:
    """Add up every tally whose chi-square is at least as large, unless there are too many.

    Chi-square rises with the sum of count² / chance, which scales to a whole number, so ties are
    found exactly. Faces are dealt with one at a time, keeping only the trials left and that sum.
    """
    scale = lcm(*(chance.numerator for chance in chances))
    weights = [int(scale / chance) for chance in chances]
    seen = sum(weight * count**2 for weight, count in zip(weights, counts, strict=True))
    states = {(sum(counts), 0): 1.0}
    unused, steps = Fraction(1), 0
    for weight, chance in zip(weights[:-1], chances, strict=False):
        steps += sum(left + 1 for left, _ in states)
        if steps > _MOST_STEPS:
            return None
        share, unused = float(chance / unused), unused - chance
        splits = {
            left: [_binomial(left, count, share) for count in range(left + 1)]
            for left in {left for left, _ in states}
        }
        after: defaultdict[tuple[int, int], float] = defaultdict(float)
        for (left, so_far), before in states.items():
            for count, split in enumerate(splits[left]):
                after[left - count, min(seen, so_far + weight * count**2)] += before * split
        states = after
    tail = (p for (left, so_far), p in states.items() if so_far + weights[-1] * left**2 >= seen)
    return min(1.0, sum(tail))


def _simulated(counts: Sequence[int], chances: Sequence[Fraction]) -> float:
    import numpy as np

    trials, shares = sum(counts), np.array(chances, dtype=np.float64)
    expected = np.maximum(trials * shares, 1e-300)
    seen = chi_square(counts, chances) * (1 - 1e-9)
    random = np.random.default_rng(0)  # the same data must always get the same verdict
    batch = 100
    batches = max(20, min(_SIMULATED, _MOST_SIMULATED_COUNTS // len(counts)) // batch)
    as_far = 0
    for _ in range(batches):
        tallies = random.multinomial(trials, shares, size=batch)
        as_far += int((((tallies - expected) ** 2 / expected).sum(axis=1) >= seen).sum())
    return (as_far + 1) / (batches * batch + 1)


def lopsided_chance(spins: int, bigger: int) -> Fraction:
    """The chance that either side of a fair spinner gets at least `bigger` of the spins.

    >>> round(float(lopsided_chance(20, 13)), 3)
    0.263
    """
    ways = sum(comb(spins, k) for k in range(spins + 1) if max(k, spins - k) >= bigger)
    return Fraction(ways, 2**spins)
