"""Exact chances for a match, from one sparse system of linear equations.

The unknowns are the expected visits to each state, so one solution serves every player.
With no cycles they follow one from another. With cycles, elimination in whole numbers is quick only
while they are short, so the match is shrunk that far. What is left is factorised once, modulo a
prime, and the answer is lifted digit by digit (Dixon's method) and read off as a fraction. When
states are so tangled that even that factorisation is slow, SciPy factorises in floating point and
the digits come from exact whole-number residuals (Wan's method).
"""

from fractions import Fraction
from graphlib import CycleError, TopologicalSorter
from heapq import heapify, heappop, heappush
from math import gcd, log2, log10, prod
from operator import mul
from typing import NamedTuple

from banana.games.progress import Progress
from banana.games.shrink import Moves, shrunk

# It has no pattern on purpose: chances are full of numbers like 2ⁿ − 1.
PRIME = 0x9E84D11A8404E33C37F188DDF9181F49E090328475A738868E9B5A124B1D
_SPARE_BITS = 128
_LEADING_BITS = 1024
_TANGLED = 4_000_000
_DIGITS_PER_BIT = log10(2)


class _Pivot(NamedTuple):
    state: int
    inverse: int
    row: dict[int, int]
    column: dict[int, int]


def solve(moves: Moves, players: int) -> list[Fraction]:
    """The expected number of rounds, then each player's chance, starting from state 0."""
    rounds = [sum(row.values()) for row in moves]
    whole = _equations(moves, rounds, players)
    if found := _in_order(*whole):
        return found
    matrix, answers = _equations(*shrunk(moves, rounds), players)
    pivots = _factorise(matrix, patience=_TANGLED)
    if pivots is None and (found := _refine(*whole)):  # it needs the short numbers of the whole
        return found
    return _lift(matrix, answers, pivots or _factorise(matrix) or [])


def _equations(moves: Moves, rounds: list[int], players: int) -> tuple[Moves, Moves]:
    """Equation j says that the flow out of state j equals the flow in, plus 1 at the start.

    Unknown i is the visits to state i divided by its total ways. Each answer is a sum of them.
    """
    matrix: Moves = [{} for _ in moves]
    answers: Moves = [{} for _ in range(players + 1)]
    for state, row in enumerate(moves):
        common = gcd(rounds[state], *row.values())
        answers[0][state] = rounds[state] // common
        matrix[state][state] = sum(row.values()) // common
        for target, ways in row.items():
            if target < 0:
                answers[1 + ~target][state] = ways // common
            else:
                matrix[target][state] = matrix[target].get(state, 0) - ways // common
    return matrix, answers


def _most_bits(matrix: Moves, answers: Moves) -> int:
    """No minor of such a matrix exceeds the product of its diagonal, which bounds every answer."""
    diagonal = sum(log2(row[state]) for state, row in enumerate(matrix))
    return int(diagonal) + sum(answers[0].values()).bit_length() + 2


def _in_order(matrix: Moves, answers: Moves) -> list[Fraction] | None:
    """None if play can leave a state and come back to it."""
    sources = {state: row.keys() - {state} for state, row in enumerate(matrix)}
    try:
        order = list(TopologicalSorter(sources).static_order())
    except CycleError:
        return None
    scale = prod(row[state] for state, row in enumerate(matrix))  # keeps every unknown whole
    values = [0] * len(matrix)
    with Progress("Solved", "state", len(matrix)) as progress:
        for state in progress.through(order, every=64):
            row = matrix[state]
            values[state] = (scale * (state == 0) - _dot(row, values)) // row[state]
    return [Fraction(_dot(row, values), scale) for row in answers]


def _factorise(matrix: Moves, patience: int | None = None) -> list[_Pivot] | None:
    """LU modulo the prime, always taking the state that creates fewest entries (Markowitz)."""
    rows = {state: dict(row) for state, row in enumerate(matrix)}
    columns: list[set[int]] = [set() for _ in matrix]
    for state, row in rows.items():
        for other in row:
            columns[other].add(state)

    def cost(state: int) -> int:
        return (len(rows[state]) - 1) * (len(columns[state]) - 1)

    queue = [(cost(state), state) for state in rows]
    heapify(queue)
    pivots = []
    with Progress("Untangled", "state", len(matrix)) as progress:
        while queue:
            work, state = heappop(queue)
            if state not in rows or work != cost(state):
                continue
            if patience is not None and work > 400 and work * len(rows) > patience:
                return None
            row = {other: value % PRIME for other, value in rows.pop(state).items()}
            inverse = pow(row.pop(state), -1, PRIME)
            column = {}
            for below in columns[state] - {state}:
                target = rows[below]
                column[below] = factor = target.pop(state) * inverse % PRIME
                for other, value in row.items():
                    target[other] = target.get(other, 0) - factor * value
            for other in row:
                columns[other].discard(state)
                columns[other].update(column)
            for other in row.keys() | column.keys():
                heappush(queue, (cost(other), other))
            pivots.append(_Pivot(state, inverse, row, column))
            progress.show(len(pivots))
    return pivots


def _dot(row: dict[int, int], vector: list[int]) -> int:
    total: int = sum(map(mul, row.values(), map(vector.__getitem__, row)))
    return total


def _lift(matrix: Moves, answers: Moves, pivots: list[_Pivot]) -> list[Fraction]:
    bits = _most_bits(matrix, answers)
    residual = [1] + [0] * (len(matrix) - 1)
    known, modulus, next_try = [0] * len(answers), 1, 0
    with Progress("Worked out", "digit") as progress:
        while True:
            digits = residual.copy()
            for state, _, _, column in pivots:
                digits[state] = value = digits[state] % PRIME
                for below, factor in column.items():
                    digits[below] -= factor * value
            for state, inverse, row, _ in reversed(pivots):
                digits[state] = (digits[state] - _dot(row, digits)) * inverse % PRIME
            residual = [
                (r - _dot(row, digits)) // PRIME for r, row in zip(residual, matrix, strict=True)
            ]
            known = [k + modulus * _dot(row, digits) for k, row in zip(known, answers, strict=True)]
            modulus *= PRIME
            size = modulus.bit_length()
            progress.show(int(size * _DIGITS_PER_BIT))
            if size >= min(next_try, 2 * (bits + _SPARE_BITS)):
                # Most answers are far shorter than the bound, so try early and often.
                next_try = size * 3 // 2
                found = []
                for value in known:
                    if (answer := _as_fraction(value, modulus)) is None:
                        break
                    found.append(answer)
                if len(found) == len(known) and sum(found[1:]) == 1:
                    return found


def _as_fraction(value: int, modulus: int) -> Fraction | None:
    """The short fraction equal to value in this modulus. A fluke has a chance of about 2⁻¹²⁸."""
    bound = 1 << (modulus.bit_length() - _SPARE_BITS) // 2
    before, top, earlier, bottom = modulus, value % modulus, 0, 1
    while top > bound:
        if top >> _LEADING_BITS > bound:
            (a, b), (c, d) = _leading_steps(before, top)
            pairs = [(a * before + b * top, a * earlier + b * bottom)]
            pairs += [(c * before + d * top, c * earlier + d * bottom)]
            # The last step can be slightly out, which only spoils the signs or the order.
            (top, bottom), (before, earlier) = sorted(
                (-r, -s) if r < 0 else (r, s) for r, s in pairs
            )
            if top <= bound:
                break
        times, rest = divmod(before, top)
        before, top, earlier, bottom = top, rest, bottom, earlier - times * bottom
    return Fraction(top, bottom) if 0 < bottom <= bound else None


def _leading_steps(larger: int, smaller: int) -> tuple[tuple[int, int], tuple[int, int]]:
    """Many steps of Euclid's algorithm as one matrix, found from the leading bits (Lehmer)."""
    spare = larger.bit_length() - _LEADING_BITS
    larger, smaller, a, b, c, d = larger >> spare, smaller >> spare, 1, 0, 0, 1
    while smaller.bit_length() > _LEADING_BITS // 2 + 32:
        times, rest = divmod(larger, smaller)
        larger, smaller, a, b, c, d = smaller, rest, c, d, a - times * c, b - times * d
    return (a, b), (c, d)


def _refine(matrix: Moves, answers: Moves) -> list[Fraction] | None:
    """None if SciPy is missing, or floating point is too coarse for this match."""
    try:
        import numpy as np
        from scipy.sparse import csr_array
        from scipy.sparse.linalg import splu
    except ImportError:
        return None
    weight, bits = sum(answers[0].values()), _most_bits(matrix, answers)
    if weight > 2**40:
        return None

    def sparse(rows: Moves) -> "csr_array":
        cells = [(i, j, value) for i, row in enumerate(rows) for j, value in row.items()]
        i, j, values = np.array(cells, dtype=np.int64).T
        return csr_array((values, (i.astype(np.intc), j.astype(np.intc))), (len(rows), len(matrix)))

    left, sums = sparse(matrix), sparse(answers)
    try:
        factors = splu(
            left.astype(float).tocsc(),
            permc_spec="MMD_AT_PLUS_A",
            diag_pivot_thresh=0,
            options={"SymmetricMode": True},
        )
    except RuntimeError:
        return None
    norm = int(abs(left).sum(axis=1).max())
    residual = np.zeros(len(matrix), dtype=np.int64)
    residual[0] = 1
    known, done, stride = [0] * len(answers), 0, 44
    needed = 2 * bits + (norm * len(matrix)).bit_length()
    with Progress("Worked out", "digit", int(needed * _DIGITS_PER_BIT)) as progress:
        while done < needed:
            guess = factors.solve(residual.astype(float))
            largest = float(np.abs(guess).max())
            if not np.isfinite(largest):
                return None
            shift = min(stride, 61 - int((largest + 1) * weight).bit_length())  # stays within int64
            if shift < 4:
                return None
            digits = np.rint(np.ldexp(guess, shift)).astype(np.int64)
            after = (residual << shift) - left @ digits
            if np.abs(after).max() > norm:
                stride = shift - 4
                continue
            residual, done = after, done + shift
            known = [(k << shift) + int(d) for k, d in zip(known, sums @ digits, strict=True)]
            progress.show(int(min(done, needed) * _DIGITS_PER_BIT))
    longest = 1 << (bits - weight.bit_length())
    return [Fraction(value, 1 << done).limit_denominator(longest) for value in known]
