"""The grid of ways, with one value of the larger die picked out."""

from banana.pictures.grid import grid
from banana.pictures.picture import Picture
from banana.text.english import some


def band_grid(n: int, k: int) -> Picture:
    faces = range(1, n + 1)
    labels = [str(face) for face in faces]
    return grid(
        labels,
        labels,
        [[4 if max(a, b) == k else None for b in faces] for a in faces],
        [],
        titles=("Player 1's die", "Player 2's die"),
        cell=lambda row, column: max(row, column) + 1,
        pips=n <= 6,
        text=f"A grid of {n} by {n} ways. The larger die is {k} in the first "
        f"{some(k, 'tile')} of row {k} and of column {k}.",
    )
