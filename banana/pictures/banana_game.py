"""The pictures of the last banana itself."""

from banana.last_banana import winner, winning_outcomes
from banana.pictures.grid import grid
from banana.pictures.picture import Picture, stack, words
from banana.pictures.scores import counts
from banana.pictures.svg import die_face, svg

PLAYERS = ("Player 1", "Player 2")


def banana_grid(n: int, L: int, roll: tuple[int, int] | None = None) -> Picture:
    """The n × n ways, each showing its larger roll, with the cell of `roll` lit."""
    faces = [str(face) for face in range(1, n + 1)]
    owners = [[0] * L + [1] * (n - L)] * L + [[1] * n] * (n - L)
    return grid(
        faces,
        faces,
        owners,
        [f"{PLAYERS[0]}: no die above {L}", f"{PLAYERS[1]}: a die above {L}"],
        titles=("Player 1's die", "Player 2's die"),
        cell=lambda row, column: max(row, column) + 1,
        lit=(roll[0] - 1, roll[1] - 1) if roll else None,
        pips=True,
        text=f"A grid of {n} by {n} ways. Player 1 has the {L} by {L} square in the corner.",
    )


def banana_figures(n: int, L: int) -> Picture:
    return stack(
        words(f"Player {winner(n, L)} is favoured", strong=True),
        words(f"Ways to win, with n = {n} and L = {L}:"),
        counts(list(zip(PLAYERS, winning_outcomes(n, L), strict=True))),
    )


def rolled_dice(roll: tuple[int, int], pips: bool = True) -> Picture:
    first, second = map(str, roll)
    body = die_face(36, 34, 48, first, pips) + die_face(96, 34, 48, second, pips)
    return svg(132, 68, body, f"The dice show {first} and {second}.")
