"""The castaways, and the grid of a smaller game."""

from banana.pictures.grid import grid
from banana.pictures.picture import Picture
from tools.drawings import kit
from tools.drawings.kit import arrow, at, banana, box, bubble, die, scene, shape, words
from tools.drawings.people import BLACK, GINGER, SKINS, Person

FIRST = Person(SKINS[2], "curls", BLACK, kit.YELLOW, "1")
SECOND = Person(SKINS[0], "long", GINGER, kit.BLUE, "2")


def island(height: int) -> str:
    """The sea, the sand and a palm tree."""
    shore = height - 78
    leaf = shape("M0 0q22-30 54-6q-28-6-54 6z", kit.GREEN)
    return "".join(
        [
            shape(f"M0 {shore - 26}h480v70H0z", kit.SKY, "none"),
            shape(f"M16 {shore - 10}q8-7 16 0t16 0M420 {shore - 12}q8-7 16 0t16 0", line=kit.WHITE),
            kit.ground(height, shore + 36),
            shape(f"M0 {shore + 38}Q240 {shore - 62} 480 {shore + 38}z", kit.SAND, "none"),
            shape(f"M233 {shore}q10-44 2-88h11q12 44 4 88z", kit.WOOD),
            *(at(241, shore - 88, leaf, turn=turn) for turn in (-170, -120, -60, -10, 35, 150)),
        ]
    )


def puzzle() -> Picture:
    return scene(
        260,
        "Two castaways stand on a beach, with a die each and one banana between them. Player 1 "
        "says: I eat on 1, 2, 3 or 4. Player 2 says: I eat on 5 or 6.",
        island(260),
        box(204, 208, 72, 34, kit.WOOD),
        banana(242, 192),
        FIRST.at(100, 240, left="hip", right="out"),
        SECOND.at(380, 240, left="out", mood="unsure"),
        die(160, 154, 2, 30, turn=-14),
        die(320, 154, 5, 30, turn=12),
        bubble(96, 52, 156, 100, "I eat on", "1, 2, 3 or 4."),
        bubble(384, 52, 156, 380, "I eat on", "5 or 6."),
    )


def _small_grid(owners: list[list[int | None]], lit: tuple[int, int] | None = None) -> str:
    faces = ["1", "2", "3"]
    drawn = grid(faces, faces, owners, ["", ""], titles=("Red die", "Blue die"), lit=lit, pips=True)
    return kit.placed(drawn, 4, 4, 0.66)


def ways() -> Picture:
    return scene(
        256,
        "A grid with 3 rows for the red die and 3 columns for the blue die. It has 9 tiles. The "
        "tile in row 2 and column 3 is picked out: it is red 2 with blue 3.",
        _small_grid([[None] * 3] * 3, lit=(1, 2)),
        arrow(282, 146, 232, 146),
        words(372, 146, "This tile is red 2", "with blue 3."),
        words(366, 70, "3 rows of 3 tiles", "make 9 ways.", bold=True),
    )


def share() -> Picture:
    return scene(
        256,
        "The grid of 9 tiles, with the 3 doubles shaded along its diagonal. The chance of a "
        "double is 3 out of 9.",
        _small_grid([[0 if row == column else None for column in range(3)] for row in range(3)]),
        words(366, 90, "3 tiles are doubles.", "There are 9 in all."),
        words(366, 160, "chance = 3/9", size=22, bold=True),
    )


def expect() -> Picture:
    def game(number: int) -> str:
        x, y = 26 + number // 4 * 150 + number % 4 * 33, 52
        won = number % 4 < 3
        fill, mark = (kit.YELLOW, "✓") if won else (kit.WHITE, "✗")
        return box(x, y, 29, 29, fill) + words(x + 14.5, y + 15, mark, bold=True)

    return scene(
        140,
        "12 games in 3 groups of 4. In each group 3 games are ticked as wins, which makes 9 wins.",
        words(240, 26, "A chance of 3/4 is about 3 wins in every 4 games."),
        *map(game, range(12)),
        words(240, 112, "12 games make 3 groups, so expect 3 × 3 = 9.", bold=True),
    )


DRAWINGS = [puzzle, ways, share, expect]
