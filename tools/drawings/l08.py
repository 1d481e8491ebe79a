"""Jo and Sam's stall, and the money that goes in and out of it."""

from banana.pictures.picture import Picture
from tools.drawings import kit
from tools.drawings.kit import arrow, box, bubble, coin, scene, shape, spinner, words
from tools.drawings.people import BLACK, BROWN, SKINS, Person

JO = Person(SKINS[2], "scarf", kit.PINK, kit.BLUE, "J")
SAM = Person(SKINS[0], "curls", BROWN, kit.GREEN, "S")
PLAYER = Person(SKINS[3], "long", BLACK, kit.ORANGE)


def _bunting() -> str:
    fills = kit.RED, kit.YELLOW, kit.SKY, kit.GREEN
    flags = (shape(f"M{14 + 38 * n} 10h34l-17 22z", fills[n % 4]) for n in range(12))
    return shape("M4 10h472") + "".join(flags)


def puzzle() -> Picture:
    prizes = ("£6", 1, kit.YELLOW), ("£2", 2, kit.SKY), ("£0", 1, kit.WHITE)
    return scene(
        280,
        "Jo and Sam stand at their stall, beside a big spinner. A quarter of it pays £6, half "
        "pays £2 and a quarter pays £0. The price on their sign is a question mark. Jo says: "
        "Let's be fair. Sam asks: What shall we charge?",
        _bunting(),
        kit.ground(280, 236),
        box(233, 170, 14, 50, kit.WOOD),
        spinner(240, 120, 72, *prizes),
        box(160, 206, 160, 58, kit.WOOD),
        box(176, 219, 128, 32),
        words(240, 235, "£ ? a spin", size=19, bold=True),
        JO.at(80, 264, left="hip", right="out"),
        SAM.at(400, 264, right="hip", mood="unsure"),
        bubble(82, 92, 136, 80, "Let's be fair."),
        bubble(398, 80, 136, 400, "What shall", "we charge?"),
    )


def average() -> Picture:
    fills = {10: kit.YELLOW, 5: kit.SKY, 0: kit.WHITE}
    parts = [(f"£{prize}", 1, fills[prize]) for prize in (10, 5, 5, 0, 0)]

    def spin(number: int, prize: int) -> str:
        x, y = 186 + number // 2 * 57, 48 + number % 2 * 38
        return box(x, y, 51, 32, fills[prize]) + words(x + 25.5, y + 16, f"£{prize}", bold=True)

    return scene(
        200,
        "A spinner has 5 equal parts, which pay £10, £5, £5, £0 and £0. In 10 spins, expect two "
        "prizes of £10, four of £5 and four of £0. That is £40 in all, or £4 a spin.",
        spinner(92, 100, 78, *parts),
        words(326, 26, "In 10 spins, expect:"),
        *(spin(n, prize) for n, prize in enumerate([10] * 2 + [5] * 4 + [0] * 4)),
        words(326, 142, "That is £40 in all."),
        words(326, 172, "£40 ÷ 10 = £4 a spin", size=20, bold=True),
    )


def net_gain() -> Picture:
    prizes = ("£2", 1, kit.SKY), ("£4", 2, kit.YELLOW), ("£0", 1, kit.WHITE)
    return scene(
        210,
        "A player pays £3 for a spin. Half of the spinner pays £4, a quarter pays £2 and a "
        "quarter pays £0, so £2.50 comes back on average. The expected net gain is £2.50 − £3, "
        "which is a loss of 50p.",
        PLAYER.at(56, 156, right="out", mood="unsure"),
        spinner(400, 86, 66, *prizes),
        words(220, 36, "She pays £3."),
        arrow(124, 56, 316, 56),
        arrow(316, 96, 124, 96),
        words(220, 128, "She gets £2.50 back,", "on average."),
        words(240, 186, "£2.50 − £3 = −£0.50", size=20, bold=True),
    )


def missing_prize() -> Picture:
    def spin(number: int, prize: str) -> str:
        x = 150 + 66 * number
        paid = box(x - 26, 104, 52, 36, kit.SKY if prize == "?" else kit.WHITE)
        return coin(x, 40, "£2", 22) + arrow(x, 68, x, 98) + paid + words(x, 122, prize, bold=True)

    return scene(
        196,
        "Four spins cost £2 each, which is £8 in all. They pay £0, £1, £2 and a missing prize. To "
        "be fair, the prizes must also come to £8, so the missing prize is £5.",
        words(60, 40, "Paid in"),
        words(60, 122, "Paid out"),
        *(spin(n, prize) for n, prize in enumerate(("£0", "£1", "£2", "?"))),
        *(words(424, y, "= £8", size=20, bold=True) for y in (40, 122)),
        words(240, 172, "The missing prize is £8 − £3 = £5.", size=20, bold=True),
    )


DRAWINGS = [puzzle, average, net_gain, missing_prize]
