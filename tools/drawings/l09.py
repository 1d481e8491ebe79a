"""Leo and Zara at the duck stall, and where their money goes."""

from banana.course.l09_fair_is_not_safe.still_ahead import BETS
from banana.pictures.picture import Picture
from tools.drawings import kit
from tools.drawings.kit import at, box, bubble, coin, disc, scene, shape, words
from tools.drawings.people import BLACK, GINGER, SKINS, Person

LEO = Person(SKINS[0], "short", GINGER, kit.RED, "L")
ZARA = Person(SKINS[2], "long", BLACK, kit.PINK, "Z")


def _duck(x: float, y: float, star: bool = False, scale: float = 1) -> str:
    body = shape("M-19-8q8 6 16 3h17c8 20-32 24-33-3z", kit.YELLOW)
    head = shape("M15-15l9 3-9 4z", kit.ORANGE) + disc(9, -12, 8, kit.YELLOW)
    mark = shape("M-2-3l2 4h5l-4 3 2 5-5-3-5 3 2-5-4-3h5z", kit.DARK, "none") if star else ""
    return at(x, y, body, head, shape("M11-14h0", width=3), mark, scale=scale)


def puzzle() -> Picture:
    afloat = (200, 196), (252, 192), (300, 200), (176, 224), (228, 226), (282, 230)
    return scene(
        280,
        "Leo holds a rod over a pool of plastic ducks, and Zara watches. A sign says: Hook a "
        "duck! £1 a go. A star wins £2. Leo says: I'll have 100 goes! Zara asks: Will that help?",
        kit.ground(280, 226),
        shape("M186 100v90M294 100v90", line=kit.WOOD, width=6),
        box(164, 16, 152, 92, kit.YELLOW),
        words(240, 38, "Hook a duck!", size=18, bold=True),
        words(240, 76, "£1 a go", "A star wins £2", size=16),
        shape("M132 214v18a108 36 0 0 0 216 0v-18z", kit.BLUE),
        shape("M132 214a108 36 0 1 0 216 0a108 36 0 1 0-216 0", kit.SKY),
        *(_duck(x, y, scale=0.9) for x, y in afloat),
        shape("M112 200L232 122", line=kit.WOOD, width=4),
        shape("M232 122v14", width=1.5),
        _duck(224, 155, star=True),
        LEO.at(64, 264, right="out"),
        ZARA.at(414, 264, left="hip", right="hip", mood="unsure"),
        bubble(76, 82, 124, 64, "I'll have", "100 goes!"),
        bubble(406, 82, 120, 414, "Will that", "help?"),
    )


def purse() -> Picture:
    amounts = 20, 15, 20, 25, 20, 15
    points = [(60 + 74 * n, 196 - 6 * amount) for n, amount in enumerate(amounts)]
    return scene(
        196,
        "Zara's purse starts at £20. The tosses are tails, heads, heads, tails and tails, so it "
        "goes to £15, £20, £25, £20 and then £15.",
        shape("M" + "L".join(f"{x} {y}" for x, y in points), line=kit.BLUE, width=3),
        *(disc(x, y, 5, kit.WHITE) for x, y in points),
        *(
            words(x, y + (22 if amount < 20 else -22), f"£{amount}", bold=True)
            for (x, y), amount in zip(points, amounts, strict=True)
        ),
        words(60, 168, "Start"),
        *(coin(x, 168, face, 18) for (x, _), face in zip(points[1:], "THHTT", strict=True)),
    )


def ten_goes() -> Picture:
    def go(number: int) -> str:
        x, star = 31 + 46 * number, number < 4
        return _duck(x, 64, star) + words(x, 94, "£2" if star else "£0", bold=star)

    return scene(
        180,
        "Ten ducks cost £10. Four have a star and win £2 each, and six win nothing. So £8 comes "
        "back, and the net gain is a loss of £2.",
        words(240, 22, "10 goes cost £10. Expect 4 stars."),
        *map(go, range(10)),
        words(240, 126, "The stars win 4 × £2 = £8."),
        words(240, 156, "£8 − £10 = −£2", size=20, bold=True),
    )


def zigzag() -> Picture:
    percents = [round(100 * BETS["Hook a duck"].chance_ahead(goes)) for goes in range(1, 9)]

    def bar(goes: int, percent: int) -> str:
        x, top = 44 + 52 * goes, 176 - 3 * percent
        block = box(x - 19, top, 38, 3 * percent, kit.YELLOW if goes % 2 else kit.SKY)
        return block + words(x, top - 13, f"{percent}%", size=16) + words(x, 194, str(goes))

    return scene(
        212,
        "A bar chart of Leo's chance of being ahead after 1 to 8 goes. It zigzags: "
        f"{', '.join(f'{percent}%' for percent in percents)}.",
        words(240, 18, "Leo's chance of being ahead", bold=True),
        at(-12, 0, *(bar(goes, percent) for goes, percent in enumerate(percents, 1))),
        words(34, 194, "Goes"),
    )


def _takings(taken: str, share: float, paid: tuple[str, str], kept: tuple[str, str]) -> str:
    """A bar of all the money taken, of which `share` is paid out again."""
    cut = round(444 * share)
    return "".join(
        [
            words(240, 22, taken),
            shape("M18 50v-8h444v8"),
            box(18, 56, cut, 62, kit.YELLOW),
            box(18 + cut, 56, 444 - cut, 62, kit.SKY),
            words(18 + cut / 2, 87, *paid, size=16, bold=True),
            words(240 + cut / 2, 87, *kept, size=16, bold=True),
        ]
    )


def raffle() -> Picture:
    return scene(
        134,
        "A bar shows the £200 from 200 tickets. £70 of it goes out as prizes, and the club keeps "
        "£130.",
        _takings("200 tickets bring in £200", 0.35, ("£70", "in prizes"), ("£130", "for the club")),
    )


def insurance() -> Picture:
    paid, kept = ("£200,000", "paid out for one fire"), ("£50,000", "kept")
    return scene(
        134,
        "A bar shows the £250,000 that 1,000 owners pay in a year. On average, £200,000 of it is "
        "paid out for one fire, and the company keeps £50,000.",
        _takings("1,000 owners pay £250,000 a year", 0.8, paid, kept),
    )


def saturdays() -> Picture:
    rays = shape("M0-19v38M-19 0h38M-13-13l26 26M13-13l-26 26", line=kit.ORANGE)
    sun = rays + disc(0, 0, 11, kit.YELLOW)
    cloud = shape("M-11 10a8 8 0 0 1-1-16a11 11 0 0 1 21-1a8 8 0 0 1 2 17z", kit.MIST)
    return scene(
        190,
        "Of 10 Saturdays, 6 are sunny and make £150 each, which is £900. The other 4 lose £50 "
        "each, which is £200. That leaves £700, or £70 a Saturday.",
        words(240, 20, "In 10 Saturdays, expect:"),
        *(at(33 + 46 * n, 60, sun if n < 6 else cloud) for n in range(10)),
        shape("M14 86v6h268v-6M290 86v6h176v-6"),
        words(148, 112, "6 × £150 = £900 made"),
        words(378, 122, "4 × £50 = £200", "lost"),
        words(240, 166, "£700 ÷ 10 = £70 a Saturday", size=20, bold=True),
    )


DRAWINGS = [puzzle, purse, ten_goes, zigzag, raffle, insurance, saturdays]
