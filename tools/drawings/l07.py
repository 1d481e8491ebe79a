"""Kofi, Lena and the referee's coin, and what many trials look like."""

from banana.pictures.picture import Picture
from tools.drawings import kit
from tools.drawings.kit import box, bubble, coin, scene, shape, spinner, words
from tools.drawings.people import BLACK, GINGER, GREY, SKINS, Person

KOFI = Person(SKINS[3], "short", BLACK, kit.SKY, "K")
LENA = Person(SKINS[0], "long", GINGER, kit.SKY, "L")
REFEREE = Person(SKINS[1], "curls", GREY, kit.DARK)


def puzzle() -> Picture:
    return scene(
        290,
        "A referee tosses a coin on a football pitch. The last five tosses were all heads, and "
        "the next is not yet known. Kofi says: Call tails. It's due! Lena says: Call heads. It's "
        "on a streak!",
        kit.ground(290, 232, kit.GREEN),
        shape("M130 262a110 18 0 1 0 220 0a110 18 0 1 0-220 0", line=kit.WHITE),
        *(coin(120 + 48 * n, 32, "H") for n in range(5)),
        coin(360, 32, "?", fill=kit.WHITE),
        REFEREE.at(232, 266, left="hip", right="up", mood="surprised"),
        shape("M268 148v-14M278 148v-20", line="#999"),
        coin(274, 108, "?", 16),
        KOFI.at(84, 272, right="out"),
        LENA.at(396, 272, left="out", right="hip"),
        bubble(90, 96, 130, 84, "Call tails.", "It's due!"),
        bubble(390, 96, 160, 396, "Call heads.", "It's on a streak!"),
    )


def sixes() -> Picture:
    rolls = "615564625265341143641354165143522361146436516226352621334651"

    def roll(number: int, face: str) -> str:
        x, y, is_six = 16 + number % 15 * 30, 14 + number // 15 * 30, face == "6"
        tile = box(x, y, 27, 27, kit.YELLOW) if is_six else ""
        return tile + words(x + 13.5, y + 14, face, bold=is_six)

    return scene(
        206,
        f"The scores of {len(rolls)} rolls of a die, with the {rolls.count('6')} sixes boxed. The "
        "times seen, divided by the times tried, is 13/60.",
        *(roll(number, face) for number, face in enumerate(rolls)),
        words(240, 154, "A six was seen 13 times, in 60 tries."),
        words(240, 184, "experimental probability = 13/60", size=20, bold=True),
    )


def weekend() -> Picture:
    def trial(y: float, *days: str) -> str:
        spins = (
            box(196 + 84 * n, y - 16, 72, 32, kit.SKY if day == "rain" else kit.YELLOW)
            + words(232 + 84 * n, y, day)
            for n, day in enumerate(days)
        )
        return "".join(spins) + words(414, y, "✗ no" if "rain" in days else "✓ yes", bold=True)

    parts = ("rain", 1, kit.SKY), ("dry", 1, kit.YELLOW), ("dry", 1, kit.YELLOW)
    trials = ("dry", "rain"), ("dry", "dry"), ("rain", "dry"), ("dry", "dry")
    return scene(
        210,
        "A spinner has 3 equal parts: one for rain and two for dry. Four trials of two spins each "
        "give dry then rain, dry then dry, rain then dry, and dry then dry. The second and the "
        "fourth are successes.",
        spinner(94, 108, 78, *parts),
        words(232, 24, "Saturday", size=16),
        words(316, 24, "Sunday", size=16),
        words(414, 24, "Success?", size=16),
        *(trial(60 + 40 * n, *days) for n, days in enumerate(trials)),
    )


def expect() -> Picture:
    def share(face: int) -> str:
        x, is_six = 74 * face - 56, face == 6
        block = box(x, 52, 74, 84, kit.YELLOW if is_six else kit.WHITE)
        return block + kit.die(x + 37, 80, face) + words(x + 37, 118, "100", bold=is_six)

    return scene(
        186,
        "A bar of 600 rolls is cut into six equal shares of 100, one for each face. The share for "
        "a six is picked out: 1/6 × 600 = 100.",
        words(240, 20, "600 rolls, shared among 6 faces"),
        shape("M18 46v-8h444v8"),
        *map(share, range(1, 7)),
        words(240, 162, "Expect 1/6 × 600 = 100 sixes.", size=20, bold=True),
    )


DRAWINGS = [puzzle, sixes, weekend, expect]
