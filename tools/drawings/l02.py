"""The castaways' giant dice, and what a function, two loops and a formula do."""

from banana.pictures.picture import Picture
from tools.drawings import kit
from tools.drawings.kit import arrow, at, box, bubble, die, disc, scene, shape, words
from tools.drawings.l01 import FIRST, SECOND, island
from tools.drawings.l04 import tiles


def _giant_die(x: float, y: float) -> str:
    facets = "M-40-14H40M-40 14H40M0-42Q-34 0 0 42Q34 0 0-42"
    number = box(-36, -12, 72, 24) + words(0, 0, "1 billion", size=15)
    return at(x, y, disc(0, 0, 42, kit.WHITE), shape(facets, line="#0005", width=1), number)


def puzzle() -> Picture:
    return scene(
        260,
        "The two castaways stand beside two huge, round dice, with a billion sides each. Player 1 "
        "says: I eat on up to 700 million. Player 2 says: We can never draw that grid!",
        island(260),
        _giant_die(194, 204),
        _giant_die(288, 204),
        FIRST.at(84, 240, left="hip", right="out"),
        SECOND.at(400, 240, left="up", right="up", mood="surprised"),
        bubble(92, 52, 156, 84, "I eat on up to", "700 million."),
        bubble(388, 52, 160, 400, "We can never", "draw that grid!"),
    )


def function() -> Picture:
    def call(y: int, second: int) -> str:
        machine = box(172, y - 22, 136, 44, kit.YELLOW) + words(240, y, "is_double", bold=True)
        arrows = arrow(124, y, 164, y) + arrow(316, y, 356, y)
        result = words(404, y, str(second == 3), size=20, bold=True)
        return die(50, y, 3) + die(94, y, second) + machine + arrows + result

    return scene(
        166,
        "The function is_double is drawn as a box. Rolls of 3 and 3 go in, and True comes out. "
        "Rolls of 3 and 5 go in, and False comes out.",
        words(78, 24, "You give it"),
        words(404, 24, "It returns"),
        call(70, 3),
        call(128, 5),
    )


def loops() -> Picture:
    order = ["1st", "2nd", "3rd", "4th", "5th", "6th"]
    return scene(
        170,
        "A grid with 2 rows for roll1 and 3 columns for roll2. The loops visit the three tiles of "
        "the first row in order, and then the three tiles of the second row.",
        words(158, 18, "roll2", bold=True),
        words(30, 106, "roll1", bold=True),
        tiles(82, 56, 2, 3, 50, lambda row, column: (kit.MIST, order[3 * row + column - 4])),
        words(356, 70, "The outer loop", "picks a row."),
        words(356, 130, "The inner loop goes", "all the way along it."),
    )


def area() -> Picture:
    def tile(row: int, column: int) -> tuple[str, str]:
        return (kit.YELLOW, "1") if max(row, column) <= 3 else (kit.BLUE, "2")

    return scene(
        210,
        "A grid for two 5-sided dice with a limit of 3. It has 25 tiles. Player 1 has a square of "
        "9 tiles, and player 2 has the other 16.",
        tiles(40, 34, 5, 5, 32, tile),
        words(342, 66, "All the ways: 5² = 25"),
        words(342, 110, "Player 1: 3² = 9", bold=True),
        words(342, 154, "Player 2: 25 − 9 = 16", bold=True),
    )


DRAWINGS = [puzzle, function, loops, area]
