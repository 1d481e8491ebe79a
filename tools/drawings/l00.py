"""The castaways again, and a bag of sweets."""

from banana.pictures.picture import Picture
from tools.drawings import kit
from tools.drawings.kit import banana, bubble, die, disc, scene, shape, words
from tools.drawings.l01 import FIRST, SECOND, island


def puzzle() -> Picture:
    return scene(
        240,
        "Two castaways wave from a small island. Between them lie two dice and one banana. One "
        "of them asks: Is our game fair?",
        island(240),
        banana(242, 200),
        die(182, 208, 3, 26, turn=-10),
        die(300, 208, 6, 26, turn=14),
        FIRST.at(110, 222, left="up"),
        SECOND.at(372, 222, right="up"),
        bubble(384, 44, 168, 372, "Is our game fair?"),
    )


def sweets() -> Picture:
    def sweet(number: int) -> str:
        x, is_red = 66 + 87 * number, number < 2
        fill = kit.RED if is_red else kit.WHITE
        wrapper = shape(f"M{x - 34} 32v28l68-28v28z", fill)
        return wrapper + disc(x, 46, 19, fill) + words(x, 82, "red" if is_red else "white")

    return scene(
        146,
        "5 sweets in a row. 2 are red and 3 are white, so the chance of red is 2 out of 5.",
        *map(sweet, range(5)),
        words(240, 120, "2 red out of 5 is a chance of 2/5.", bold=True),
    )


DRAWINGS = [puzzle, sweets]
