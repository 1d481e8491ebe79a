"""Amara's stall at the school fair, and a smaller stall inspected."""

from banana.pictures.picture import Picture
from tools.drawings import kit
from tools.drawings.kit import arrow, box, bubble, coin, die, scene, shape, words
from tools.drawings.people import BLACK, SKINS, Person

AMARA = Person(SKINS[3], "curls", BLACK, kit.ORANGE, "A")
MEI = Person(SKINS[1], "long", BLACK, kit.GREEN, "M")
KOFI = Person(SKINS[3], "short", BLACK, kit.BLUE, "K")


def puzzle() -> Picture:
    stripes = (
        shape(f"M{14 + 35 * n} 14h35v26a17.5 14 0 0 1-35 0z", (kit.RED, kit.WHITE)[n % 2])
        for n in range(8)
    )
    return scene(
        270,
        "Amara stands at her stall, Lucky One, which costs £3 a roll. Its sign says that a 1 pays "
        "£12, a 2 or 3 pays £3, and a 4, 5 or 6 pays nothing. Mei, the inspector, holds a "
        "clipboard and asks: Can you prove that it is fair? Kofi waits behind her.",
        kit.ground(270, 230),
        box(18, 36, 8, 160, kit.WOOD),
        box(282, 36, 8, 160, kit.WOOD),
        *stripes,
        AMARA.at(76, 222, right="up"),
        box(132, 66, 142, 112),
        *(
            die(150 + 27 * n, 88 + 34 * row, face, 23)
            for row, faces in enumerate(["1", "23", "456"])
            for n, face in enumerate(faces)
        ),
        *(
            words(246, 88 + 34 * row, prize, bold=True)
            for row, prize in enumerate(["£12", "£3", "£0"])
        ),
        box(14, 190, 280, 60, kit.YELLOW),
        words(154, 220, "Lucky One: £3 a roll", size=22, bold=True),
        MEI.at(366, 254, left="out", right="hip", mood="unsure"),
        box(302, 154, 30, 40),
        shape("M311 154h12M309 166h16m-16 9h16m-16 9h10"),
        KOFI.at(442, 250, scale=0.92),
        bubble(388, 66, 156, 366, "Can you prove", "that it is fair?"),
    )


def inspection() -> Picture:
    def outcome(place: int, faces: str, prize: int) -> str:
        x = 170 + 88 * place
        return (
            coin(x - 18, 32, faces[0], 17)
            + coin(x + 18, 32, faces[1], 17)
            + words(x, 76, "1/4")
            + words(x, 112, "player" if prize > 2 else "stall")
            + words(x, 148, f"£{prize}", bold=True)
        )

    steps = {32: "1. Outcomes", 76: "2. Chances", 112: "3. Who gains", 148: "4. Prizes"}
    return scene(
        240,
        "The outcomes are HH, HT, TH and TT, and each has chance 1/4. The player gains on HH, and "
        "the stall gains on the others. The prizes are £4, £1, £1 and £0. They come to £6 over 4 "
        "ways, so the expected winnings are £1.50, against a cost of £2.",
        *(words(66, y, step, size=16, bold=True) for y, step in steps.items()),
        *(outcome(n, *way) for n, way in enumerate({"HH": 4, "HT": 1, "TH": 1, "TT": 0}.items())),
        box(12, 172, 456, 56, kit.MIST),
        words(78, 200, "5. Compare", size=16, bold=True),
        words(300, 200, "The average prize is £6 ÷ 4 = £1.50,", "but the cost is £2."),
    )


def repair() -> Picture:
    def stall(x: int, top: int, *verdict: str) -> str:
        return (
            box(x - 100, 12, 200, 136, kit.MIST)
            + words(x, 54, f"Two heads pays £{top}.", "One head pays £1.", "A go costs £2.")
            + words(x, 118, *verdict, bold=True)
        )

    return scene(
        160,
        "Before the repair, two heads pays £4, and the prizes add up to £6 while 4 goes cost £8. "
        "After it, two heads pays £6, and the prizes add up to £8.",
        stall(112, 4, "4 goes cost £8", "and pay £6."),
        arrow(222, 80, 258, 80),
        stall(368, 6, "4 goes cost £8", "and pay £8."),
    )


DRAWINGS = [puzzle, inspection, repair]
