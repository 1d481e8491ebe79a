"""Exact chances for a match, which is an absorbing Markov chain.

The expected visits to each state satisfy one sparse system of linear equations, whose solution
serves every player. It is solved by Gaussian elimination, in two parts:

1. While the numbers stay short, states are eliminated in whole numbers (`shrink`).
2. The rest are eliminated modulo a prime, where numbers cannot grow. The exact answer is then built
   up one digit in that base at a time, and read off as a fraction. This is Dixon's method.

A long board needs the first, and a wide one the second: a walk on a 50 by 50 grid takes over
fifteen times as long without it.
"""

from fractions import Fraction
from heapq import heapify, heappop, heappush
from math import gcd, log10
from operator import mul
from typing import NamedTuple

from banana.games.progress import Progress
from banana.games.shrink import Moves, shrunk

# It has no pattern on purpose: chances are full of numbers like 2ⁿ − 1.
PRIME = 0x9E84D11A8404E33C37F188DDF9181F49E090328475A738868E9B5A124B1D
_SPARE_BITS = 128
_DIGITS_PER_BIT = log10(2)


class _Pivot(NamedTuple):
    state: int
    inverse: int
    row: dict[int, int]
    column: dict[int, int]


def solve(moves: Moves, players: int) -> list[Fraction]:
    """The expected number of rounds, then each player's chance, starting from state 0."""
    rounds = [sum(row.values()) for row in moves]
    matrix, answers = _equations(*shrunk(moves, rounds), players)
    return _lift(matrix, answers, _factorise(matrix))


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


def _factorise(matrix: Moves) -> list[_Pivot]:
    """LU factors modulo the prime. The state that adds fewest entries goes first (Markowitz)."""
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
    """Each pass solves for one more digit of the answers, from what the last pass left over."""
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
            if size >= next_try:
                next_try = size * 5 // 4
                found = []
                for value in known:
                    if (answer := _as_fraction(value, modulus)) is None:
                        break
                    found.append(answer)
                if len(found) == len(known) and sum(found[1:]) == 1:
                    return found


def _as_fraction(value: int, modulus: int) -> Fraction | None:
    """The short fraction that equals the value in this modulus, by Euclid's algorithm.

    This is rational reconstruction. The chance of finding one by a fluke is about 2⁻¹²⁸.
    """
    bound = 1 << (modulus.bit_length() - _SPARE_BITS) // 2
    before, top, earlier, bottom = modulus, value % modulus, 0, 1
    while top > bound:
        times, rest = divmod(before, top)
        before, top, earlier, bottom = top, rest, bottom, earlier - times * bottom
    return Fraction(top, bottom) if 0 < bottom <= bound else None
