"""Noor and Felix with their spinner, and how luck is measured."""

from banana.pictures.picture import Picture
from tools.drawings import kit
from tools.drawings.kit import box, bubble, die, disc, scene, shape, spinner, words
from tools.drawings.people import BROWN, SKINS, Person

NOOR = Person(SKINS[2], "scarf", kit.GREEN, kit.RED, "N")
FELIX = Person(SKINS[0], "short", BROWN, kit.BLUE, "F")


def puzzle() -> Picture:
    return scene(
        260,
        "Noor and Felix stand beside a spinner that is half red and half blue. The scoreboard "
        "shows red 13 and blue 7. Noor says: I was just lucky! Felix says: That spinner is bent!",
        kit.ground(260, 222),
        shape("M232 200l-16 44h48l-16-44z", kit.WOOD),
        spinner(240, 150, 72, ("Blue", 1, kit.BLUE), ("Red", 1, kit.RED)),
        box(182, 10, 116, 60, kit.DARK),
        words(212, 40, "Red", "13", bold=True, fill=kit.WHITE),
        words(268, 40, "Blue", "7", bold=True, fill=kit.WHITE),
        NOOR.at(90, 242, left="up", right="up"),
        FELIX.at(390, 242, left="out", right="hip", mood="sad"),
        bubble(88, 56, 140, 90, "I was just", "lucky!"),
        bubble(392, 56, 140, 390, "That spinner", "is bent!"),
    )


def tries() -> Picture:
    def column(reds: int, times: int) -> str:
        x = 40 + reds * 40
        fill, mark = (kit.YELLOW, "✓") if abs(reds - 5) >= 2 else (kit.WHITE, "")
        heights = [150 - 25 * place for place in range(times)]
        dots = (disc(x, y, 11, fill) + words(x, y, mark, size=16, bold=True) for y in heights)
        return "".join(dots) + words(x, 182, str(reds))

    return scene(
        256,
        "Each of 20 tries is a dot, placed by its number of reds in 10 spins. Three dots are at 3 "
        "reds or fewer, and four are at 7 reds or more. These 7 dots are ticked, so the estimate "
        "is 7/20.",
        *(column(*each) for each in enumerate([0, 0, 1, 2, 4, 6, 3, 3, 1, 0, 0])),
        shape("M20 166H460"),
        words(86, 62, "Blue got 7 or", "more in 3 tries."),
        words(390, 52, "Red got 7 or", "more in 4 tries."),
        words(240, 206, "Number of reds in 10 spins", size=16),
        words(240, 236, "3 + 4 = 7 of the 20 tries", size=19, bold=True),
    )


def gaps() -> Picture:
    def column(face: int, seen: int) -> str:
        x, gap = 82 + face * 60, seen - 10
        return (
            shape(f"M{x - 18} 140v{-8 * seen}h36v{8 * seen}z", kit.SKY)
            + words(x, 126, str(seen), bold=True)
            + die(x, 162, face, 28)
            + words(x, 198, str(gap).replace("-", "−"))
            + words(x, 226, str(gap**2), bold=True)
        )

    return scene(
        280,
        "A bar for each face of a die shows the counts 8, 11, 7, 10, 9 and 15. A line marks the 10 "
        "that are expected. The gaps are −2, 1, −3, 0, −1 and 5. Their squares are 4, 1, 9, 0, 1 "
        "and 25, which add up to 40.",
        *(column(*each) for each in enumerate([8, 11, 7, 10, 9, 15], 1)),
        shape("M108 60H470", line=kit.RED),
        words(56, 60, "Expected", "10"),
        words(56, 126, "Seen", bold=True),
        words(56, 198, "Gap"),
        words(56, 226, "Squared", bold=True),
        words(240, 260, "The squares add up to 40.", size=19, bold=True),
    )


DRAWINGS = [puzzle, tries, gaps]
