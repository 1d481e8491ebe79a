"""Mia and Ravi at a football match, and small cases of each way to count."""

from itertools import permutations, product

from banana.pictures.picture import Picture
from tools.drawings import kit
from tools.drawings.kit import arrow, box, bubble, card, die, disc, scene, shape, words
from tools.drawings.l14 import DEV
from tools.drawings.l15 import RAVI, ZARA
from tools.drawings.people import GINGER, SKINS, Person

MIA = Person(SKINS[0], "curls", GINGER, kit.RED, "M")


def puzzle() -> Picture:
    def player(x: int, y: int, shirt: str) -> str:
        return shape(f"M{x - 6} {y + 10}q6-18 12 0z", shirt) + disc(x, y - 3, 4, SKINS[y % 3])

    team = [(12, 0), *product([34], (-45, -15, 15, 45)), *product([60], (-44, -14, 16, 46))]
    team += [(84, -31), (84, 32)]
    return scene(
        270,
        "Mia and Ravi watch 22 players and a referee on a football pitch. Mia says: I think two of "
        "them share a birthday. Ravi says: With 365 days to choose from?",
        kit.ground(270, 232),
        box(130, 104, 220, 136, kit.GREEN),
        shape("M240 106V238M240 152a20 20 0 1 0 .1 0", line=kit.WHITE),
        *(player(132 + x, 170 + y, kit.YELLOW) for x, y in team),
        *(player(348 - x, 170 + y, kit.WHITE) for x, y in team),
        player(240, 170, kit.DARK),
        MIA.at(64, 254, right="out"),
        RAVI.at(420, 254, right="hip", mood="unsure"),
        bubble(112, 52, 200, 64, "I think two of them", "share a birthday."),
        bubble(382, 52, 172, 420, "With 365 days", "to choose from?"),
    )


def medals() -> Picture:
    def name(x: float, y: float, text: str, fill: str) -> str:
        return box(x, y - 13, 66, 26, fill) + words(x + 33, y, text, size=16)

    runners, pieces = ("Mia", "Ravi", "Zara"), []
    for n, gold in enumerate(runners):
        y = 68 + 68 * n
        pieces += [shape(f"M14 136L66 {y}"), name(66, y, gold, kit.YELLOW)]
        for step, silver in zip((-16, 16), (r for r in runners if r != gold), strict=True):
            pieces += [shape(f"M132 {y}L190 {y + step}"), name(190, y + step, silver, kit.MIST)]
    return scene(
        244,
        "A counting tree. Mia, Ravi or Zara takes gold. After each, there are 2 branches for "
        "silver. That makes 3 × 2 = 6 ways.",
        words(99, 20, "Gold", bold=True),
        words(223, 20, "Silver", bold=True),
        *pieces,
        words(372, 106, "3 branches, and", "2 more after each"),
        words(372, 162, "3 × 2 = 6 ways", size=20, bold=True),
    )


def cancelling() -> Picture:
    def factor(n: int, y: int) -> str:
        x = 44 + 48 * (8 - n)
        sign = words(x + 24, y, "×") if n > 1 else ""
        stroke = shape(f"M{x - 10} {y + 12}l20-24", line=kit.RED) if n <= 5 else ""
        return words(x, y, str(n), size=22, bold=n > 5) + sign + stroke

    return scene(
        150,
        "8! is written over 5!. The factors 5, 4, 3, 2 and 1 are crossed out above and below, "
        "which leaves 8 × 7 × 6 = 336.",
        *(factor(n, 30) for n in range(8, 0, -1)),
        shape("M28 52H396"),
        *(factor(n, 76) for n in range(5, 0, -1)),
        words(442, 30, "is 8!"),
        words(442, 76, "is 5!"),
        words(240, 124, "8!/5! = 8 × 7 × 6 = 336", size=20, bold=True),
    )


def different() -> Picture:
    def row(gone: int, name: str) -> str:
        y = 32 + 48 * gone
        faces = (die(70 + 46 * face, y, face) for face in range(1, 7))
        crosses = (
            shape(f"M{53 + 46 * face} {y - 17}l34 34m0-34l-34 34", line=kit.RED, width=4)
            for face in (2, 5)[:gone]
        )
        share = words(424, y, f"{6 - gone}/6", size=20, bold=True)
        return "".join([words(48, y, name), *faces, *crosses, share])

    return scene(
        196,
        "Three rows of six faces. Mia may roll any of the 6. Ravi must miss her number, which "
        "leaves 5. Zara must miss both, which leaves 4. P(all different) = 6/6 × 5/6 × 4/6 = 5/9.",
        *(row(*each) for each in enumerate(("Mia", "Ravi", "Zara"))),
        words(240, 174, "P(all different) = 6/6 × 5/6 × 4/6 = 5/9", bold=True),
    )


def together() -> Picture:
    return scene(
        232,
        "Mia and Ravi stand in one box, with Zara and Dev beside it. The box, Zara and Dev are 3 "
        "things, with 3! = 6 orders. Mia and Ravi have 2 orders inside the box. 6 × 2 = 12.",
        box(40, 12, 176, 152, kit.SAND),
        *(who.at(x, 156) for who, x in ((MIA, 88), (RAVI, 168), (ZARA, 296), (DEV, 404))),
        *(words(x, 180, f"thing {n}", size=16) for n, x in enumerate((128, 296, 404), 1)),
        words(240, 210, "3! orders × 2 inside the block = 12", bold=True),
    )


def alike() -> Picture:
    spellings = [f"L{a}E{b}VE{c}L{d}" for (a, d), (b, c) in product(permutations("₁₂"), repeat=2)]
    return scene(
        186,
        "With its two Ls and its two Es numbered, LEVEL can be laid out in 4 ways that all look "
        "the same. So there are 120 ÷ 4 = 30 different orders.",
        *(words(104, 28 + 32 * n, text, size=22) for n, text in enumerate(spellings)),
        arrow(190, 76, 262, 76),
        *(
            box(280 + 37 * n, 58, 34, 36, kit.YELLOW) + words(297 + 37 * n, 76, letter, bold=True)
            for n, letter in enumerate("LEVEL")
        ),
        words(240, 164, "Each order is counted 4 times: 120 ÷ 4 = 30.", bold=True),
    )


def choice() -> Picture:
    def balls(x: float, y: float, order: tuple[int, ...], fill: str) -> str:
        return "".join(
            disc(x + 32 * n, y, 14, fill) + words(x + 32 * n, y, str(ball), bold=True)
            for n, ball in enumerate(order)
        )

    orders = enumerate(permutations((2, 5, 7)))
    return scene(
        170,
        "The balls 2, 5 and 7 in their 6 orders, which are all one choice. So there are "
        "210 ÷ 6 = 35 choices.",
        *(balls(34 + 124 * (n % 2), 28 + 38 * (n // 2), order, kit.WHITE) for n, order in orders),
        arrow(260, 66, 322, 66),
        box(338, 28, 124, 76, kit.SAND),
        words(400, 46, "one choice", size=16),
        balls(368, 80, (2, 5, 7), kit.YELLOW),
        words(240, 146, "Each choice is counted 6 times: 210 ÷ 6 = 35.", bold=True),
    )


def guesses() -> Picture:
    def fork(x: float, y: float, marks: str) -> str:
        if len(marks) == 3:
            working = " × ".join("1/4" if mark == "✓" else "3/4" for mark in marks)
            end = box(268, y - 14, 204, 28, kit.YELLOW) + words(
                370, y, f"{working} = 9/64", size=15
            )
            return end if marks.count("✓") == 1 else ""
        gap = 64 / 2 ** len(marks)
        return "".join(
            shape(f"M{x:g} {y:g}L{x + 50:g} {to:g}")
            + disc(x + 62, to, 12, kit.WHITE)
            + words(x + 62, to, mark, size=15, bold=True)
            + fork(x + 74, to, marks + mark)
            for mark, to in (("✓", y - gap), ("✗", y + gap))
        )

    return scene(
        330,
        "A tree for 3 guesses, with 8 paths. Three paths have exactly one right, and each has "
        "chance 9/64. So P(exactly 1 right) = 3 × 9/64 = 27/64.",
        *(words(80 + 74 * n, 18, f"Guess {n + 1}", size=15) for n in range(3)),
        words(370, 18, "Exactly 1 right", size=15),
        fork(18, 162, ""),
        words(240, 310, "P(exactly 1 right) = 3 × 9/64 = 27/64", bold=True),
    )


def pair() -> Picture:
    places = (70, "7♥"), (120, "7♣"), (290, "2♠"), (340, "9♦"), (390, "K♣")
    return scene(
        150,
        "A hand with a pair of sevens, a two, a nine and a king. The pair has 13 ranks and 4C2 "
        "choices of suits. The other cards have 12C3 choices of ranks, and 4 × 4 × 4 suits.",
        *(card(x, 44, name) for x, name in places),
        words(95, 110, "rank: 13", "suits: 4C2 = 6"),
        words(340, 110, "ranks: 12C3 = 220", "suits: 4 × 4 × 4 = 64"),
    )


def margin() -> Picture:
    def row(n: int, games: int) -> str:
        y, points = 30 + 42 * n, 100 / games**0.5
        return (
            words(66, y, f"{games:,} games", size=16)
            + box(270 - 12 * points, y - 11, 24 * points, 22, kit.SKY)
            + disc(270, y, 4, kit.DARK)
            + words(436, y, f"± {points:g}", bold=True)
        )

    return scene(
        186,
        "An estimate of 60% with its margin. After 100 games it is 10 points either way, after "
        "400 games it is 5, and after 1,600 games it is 2.5.",
        *(row(*each) for each in enumerate((100, 400, 1600))),
        shape("M150 140v8M270 140v8M390 140v8M140 144H400"),
        *(words(150 + 120 * n, 164, f"{50 + 10 * n}%", size=16) for n in range(3)),
    )


DRAWINGS = [puzzle, medals, cancelling, different, together, alike, choice, guesses, pair, margin]
