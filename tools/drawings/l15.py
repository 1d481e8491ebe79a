"""Zara's test result, Ravi's class and his bus, and the three doors."""

from banana.pictures.picture import Picture
from tools.drawings import kit
from tools.drawings.kit import at, box, bubble, disc, scene, shape, words
from tools.drawings.l14 import A_ONLY, NEITHER, circles, tree
from tools.drawings.people import BLACK, SKINS, Person

ZARA = Person(SKINS[3], "scarf", kit.PINK, kit.YELLOW, "Z")
RAVI = Person(SKINS[1], "curls", BLACK, kit.BLUE, "R")


def puzzle() -> Picture:
    return scene(
        270,
        "Zara and Ravi stand by Zara's test result, which says: positive. Ravi says: The test "
        "finds 90% of ill people. Zara says: So how likely is it that I am ill?",
        kit.ground(270, 226, kit.MIST),
        shape("M212 210l-14 44M268 210l14 44", line=kit.WOOD, width=6),
        box(182, 100, 116, 116),
        words(240, 120, "Zara's test", size=16),
        disc(240, 158, 22, kit.RED),
        shape("M228 158h24M240 146v24", line=kit.WHITE, width=6),
        words(240, 198, "POSITIVE", size=16, bold=True),
        RAVI.at(96, 252, right="out", mood="unsure"),
        ZARA.at(384, 252, right="up", mood="surprised"),
        bubble(106, 52, 184, 96, "The test finds", "90% of ill people."),
        bubble(374, 52, 184, 384, "So how likely is it", "that I am ill?"),
    )


def clue() -> Picture:
    def face(x: float, y: float, has_glasses: bool) -> str:
        rims = disc(-8, -3, 7, kit.WHITE) + disc(8, -3, 7, kit.WHITE)
        eyes, smile = shape("M-8-3h0M8-3h0", width=4), shape("M-6 9q6 5 12 0")
        return at(x, y, disc(0, 0, 19, SKINS[int(x + y) % 3]), rims * has_glasses, eyes, smile)

    return scene(
        200,
        "20 faces. The 8 in the chess club are in a box, and 3 of those wear glasses. The other 12 "
        "are ruled out, and 2 of those wear glasses. P(glasses | chess) = 3/8.",
        box(8, 40, 190, 104, kit.YELLOW),
        words(103, 22, "Chess club: 8", bold=True),
        words(340, 22, "Ruled out: 12", bold=True),
        *(face(36 + 44.5 * (n % 4), 68 + 47 * (n // 4), n < 3) for n in range(8)),
        *(face(230 + 44 * (n % 6), 68 + 47 * (n // 6), n < 2) for n in range(12)),
        words(240, 174, "P(glasses | chess) = 3/8", size=20, bold=True),
    )


def venn() -> Picture:
    return scene(
        194,
        "A Venn diagram of the class, with 2 in glasses only, 3 in both, 5 in chess only and 10 in "
        "neither. Everything outside the chess circle is shaded. It holds 2 + 10 = 12 people, and "
        "2 of them are in A, so P(A | B′) = 2/12.",
        at(12, 12, circles((2, 3, 5, 10), [A_ONLY, NEITHER], ("A: glasses", "B: chess"))),
        words(366, 48, "The clue B′ leaves", "2 + 10 = 12 people."),
        words(366, 104, "2 of them are in A."),
        words(366, 152, "P(A | B′) = 2/12", bold=True),
    )


def hearts() -> Picture:
    return scene(
        234,
        "A tree for two cards. The first is a heart with chance 13/52. After a heart, the second "
        "is a heart with chance 12/51, and after another card it is 13/51. The path for two hearts "
        "is 13/52 × 12/51.",
        tree(
            ("First card", "Second card", "Two hearts"),
            [("heart", "13/52"), ("other", "39/52")],
            [("heart", "12/51"), ("other", "39/51"), ("heart", "13/51"), ("other", "38/51")],
            ["13/52 × 12/51", "", "", ""],
        ),
    )


def bus() -> Picture:
    return scene(
        274,
        "A tree. A day is wet with chance 0.3, and then the bus is late with chance 0.6. It is dry "
        "with chance 0.7, and then the bus is late with chance 0.2. The two late paths have "
        "chances 0.18 and 0.14, so P(late) = 0.32.",
        tree(
            ("Weather", "Ravi's bus", "The late paths"),
            [("wet", "0.3"), ("dry", "0.7")],
            [("late", "0.6"), ("on time", "0.4"), ("late", "0.2"), ("on time", "0.8")],
            ["0.3 × 0.6 = 0.18", "", "0.7 × 0.2 = 0.14", ""],
        ),
        words(240, 252, "P(late) = 0.18 + 0.14 = 0.32", bold=True),
    )


def days() -> Picture:
    return scene(
        274,
        "A frequency tree for 100 days. Of 30 wet days, 18 are late and 12 are on time. Of 70 dry "
        "days, 14 are late and 56 are on time. So 18 of the 32 late days are wet.",
        tree(
            ("Of 100 days", "Ravi's bus", "The late days"),
            [("wet", "30"), ("dry", "70")],
            [("late", "18"), ("on time", "12"), ("late", "14"), ("on time", "56")],
            ["60% of 30 = 18", "", "20% of 70 = 14", ""],
        ),
        words(240, 252, "18 of the 32 late days are wet.", bold=True),
    )


def doors() -> Picture:
    def door(number: int) -> str:
        x = 60 + 90 * number
        return (
            box(x, 62, 76, 130, (kit.YELLOW, kit.SKY, kit.ORANGE)[number - 1])
            + words(x + 38, 98, str(number), size=28, bold=True)
            + disc(x + 63, 136, 4, kit.WHITE)
        )

    return scene(
        222,
        "Ravi stands beside three shut doors, numbered 1, 2 and 3. He says: I pick door 1.",
        kit.ground(222, 192, kit.MIST),
        *map(door, (1, 2, 3)),
        RAVI.at(76, 208, right="out"),
        bubble(86, 34, 146, 76, "I pick door 1."),
    )


def switching() -> Picture:
    def row(car: int) -> str:
        y, opened = 38 + 54 * car, 2 if car == 1 else 1

        def door(number: int) -> str:
            x, is_open = 12 + 104 * number, number == opened
            name = "car" if number == car else "open: goat" if is_open else "goat"
            fill = kit.YELLOW if number == car else kit.WHITE if is_open else kit.MIST
            return box(x, y, 100, 44, fill) + words(x + 50, y + 22, name, size=15)

        result = "✓ wins" if car else "✗ loses"
        return "".join(map(door, range(3))) + words(400, y + 22, result, bold=True)

    titles = (62, "Your door"), (166, "Door 2"), (270, "Door 3"), (400, "Switching")
    return scene(
        202,
        "The three places where the car can be. If it is behind your door, switching loses. If it "
        "is behind door 2 or door 3, the host shows the other goat, and switching wins.",
        *(words(x, 20, title, size=16, bold=True) for x, title in titles),
        *map(row, range(3)),
    )


DRAWINGS = [puzzle, clue, venn, hearts, bus, days, doors, switching]
