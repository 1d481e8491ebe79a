"""The castaways' crate of dice, and grids that nearly tie."""

from banana.pictures.picture import Picture
from tools.drawings import kit
from tools.drawings.kit import arrow, at, box, bubble, scene, shape, words
from tools.drawings.l01 import FIRST, SECOND, island
from tools.drawings.l04 import ticked, tiles

_OUTLINES = {
    4: "M0-24L22 14H-22z",
    8: "M0-23L21 0L0 23L-21 0z",
    12: "M0-22L21-7L13 18H-13L-21-7z",
    20: "M0-22L19-11V11L0 22L-19 11V-11z",
}


def _odd_die(x: float, y: float, sides: int, fill: str) -> str:
    return at(x, y, shape(_OUTLINES[sides], fill), words(0, 1, str(sides), size=16, bold=True))


def puzzle() -> Picture:
    return scene(
        260,
        "The two castaways stand beside a crate full of dice, with 4, 8, 12 and 20 sides. Player 1 "
        "says: Our game is not fair! Player 2 says: Pick any dice, and any limit.",
        island(260),
        _odd_die(204, 176, 8, kit.PINK),
        _odd_die(242, 172, 20, kit.WHITE),
        _odd_die(280, 178, 12, kit.ORANGE),
        box(180, 194, 124, 52, kit.WOOD),
        words(242, 220, "DICE", size=20, bold=True, fill="#000"),
        _odd_die(330, 234, 4, kit.WHITE),
        FIRST.at(90, 240, left="hip", right="hip", mood="sad"),
        SECOND.at(396, 240, left="out"),
        bubble(92, 52, 156, 90, "Our game", "is not fair!"),
        bubble(388, 52, 160, 396, "Pick any dice,", "and any limit."),
    )


def gap() -> Picture:
    def tile(row: int, column: int) -> tuple[str, str]:
        return (kit.YELLOW, "1") if max(row, column) <= 3 else (kit.BLUE, "2")

    return scene(
        210,
        "A grid for two 4-sided dice with a limit of 3. Player 1 has a square of 9 tiles, and "
        "player 2 has the other 7. The gap is 2.",
        tiles(40, 34, 4, 4, 40, tile),
        words(344, 84, "Player 1 has 3 × 3 = 9 ways.", "Player 2 has the other 7."),
        words(344, 146, "The gap is 9 − 7 = 2.", bold=True),
    )


def halving() -> Picture:
    def game(x: int, n: int, L: int) -> str:
        lines = "".join(
            f"M{x + 120 * i / n:g} 16v120M{x} {16 + 120 * i / n:g}h120" for i in range(n)
        )
        return (
            shape(f"M{x} 16h120v120h-120z", kit.WHITE)
            + shape(lines, line="#0005", width=1)
            + shape(f"M{x} 16h80v80h-80z", kit.YELLOW + "B0", width=3)
            + words(x + 60, 158, f"n = {n}, L = {L}")
        )

    return scene(
        210,
        "Three grids drawn the same size: n = 12 with L = 8, then n = 6 with L = 4, then n = 3 "
        "with L = 2. Player 1's square covers the same share of each.",
        game(16, 12, 8),
        arrow(144, 76, 172, 76),
        game(180, 6, 4),
        arrow(308, 76, 336, 76),
        game(344, 3, 2),
        words(240, 190, "Player 1's square keeps the same share.", bold=True),
    )


def rectangle() -> Picture:
    return scene(
        170,
        "A grid with 3 rows and 5 columns, which makes 15 tiles. A square of 4 tiles in the corner "
        "is ticked. Player 1's chance is 4/15.",
        tiles(40, 34, 3, 5, 40, lambda row, column: ticked(max(row, column) <= 2)),
        words(362, 70, "There are 3 × 5 = 15 ways.", "Player 1 has 2 × 2 = 4.", size=16),
        words(362, 126, "chance = 4/15", size=20, bold=True),
    )


def fraction() -> Picture:
    return scene(
        190,
        "Two grids with 2 rows and 4 columns. In the first, 1 of the 2 rows is ticked. In the "
        "second, only 3 of the 4 tiles in that row are still ticked. That is 3 of the 8 tiles.",
        tiles(40, 34, 2, 4, 40, lambda row, column: ticked(row == 1)),
        arrow(214, 74, 254, 74),
        tiles(292, 34, 2, 4, 40, lambda row, column: ticked(row == 1 and column <= 3)),
        words(120, 134, "Keep 1/2 of the rows."),
        words(366, 134, "Keep 3/4 of that."),
        words(240, 168, "1/2 × 3/4 = 3/8", size=20, bold=True),
    )


def three_dice() -> Picture:
    def one(x: int) -> str:
        faces = (
            box(x - 54 + 37 * (face % 3), 16 + 37 * (face // 3), 33, 33, ticked(face < 4)[0])
            + words(x - 37.5 + 37 * (face % 3), 33 + 37 * (face // 3), str(face + 1), bold=face < 4)
            for face in range(6)
        )
        return "".join(faces) + words(x, 110, "4 of 6 are low", size=16)

    return scene(
        170,
        "The faces of three dice. On each die, 4 of the 6 faces are low. The chance that all three "
        "are low is 4/6 times 4/6 times 4/6, which is 64/216.",
        *map(one, (84, 240, 396)),
        *(words(x, 52, "×", size=24, bold=True) for x in (162, 318)),
        words(240, 146, "4/6 × 4/6 × 4/6 = 64/216", size=20, bold=True),
    )


DRAWINGS = [puzzle, gap, halving, rectangle, fraction, three_dice]
