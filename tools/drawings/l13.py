"""The castaways with their raft, and how to sum up many answers."""

from banana.pictures.picture import Picture
from tools.drawings import kit
from tools.drawings.kit import arrow, box, bubble, scene, shape, words
from tools.drawings.l01 import FIRST, SECOND


def _number(x: float, y: float, number: int, fill: str = kit.WHITE) -> str:
    return box(x - 21, y - 19, 42, 38, fill) + words(x, y, str(number), bold=True)


def puzzle() -> Picture:
    return scene(
        260,
        "The two castaways stand beside a raft made of logs. A shark's fin shows in the sea. One "
        "says: It is almost certain to float! The other asks: How almost?",
        shape("M0 140h480v80H0z", kit.SKY, "none"),
        shape("M426 168q4-28 30-36q-8 18 2 36z", kit.DARK),
        shape("M14 166q8-7 16 0t16 0M416 170q7-7 14 0t14 0t14 0t14 0", line=kit.WHITE),
        kit.ground(260, 196),
        box(226, 84, 8, 124, kit.WOOD),
        shape("M238 90q50 36 52 92h-52z", kit.WHITE),
        kit.banana(262, 160, 0.5),
        *(box(168 - 5 * n, 200 + 13 * n, 128 + 10 * n, 13, kit.WOOD) for n in range(3)),
        shape("M192 200l-6 39M272 200l6 39", line=kit.SAND, width=4),
        FIRST.at(92, 242, left="hip", right="out"),
        SECOND.at(364, 242, left="hip", mood="unsure"),
        bubble(104, 54, 176, 92, "It is almost", "certain to float!"),
        bubble(370, 64, 140, 364, "How almost?"),
    )


def promise() -> Picture:
    def day(place: int) -> str:
        x, (fill, mark) = 24 + 44 * place, (kit.YELLOW, "✓") if place < 9 else (kit.WHITE, "✗")
        return box(x, 46, 36, 36, fill) + words(x + 18, 64, mark, bold=True)

    return scene(
        136,
        "Ten days on which a castaway says that a fish is 90% likely. Nine are ticked, and one is "
        "crossed.",
        words(240, 24, "On 10 days she says that a fish is 90% likely."),
        *map(day, range(10)),
        words(240, 110, "Expect a fish on about 9 days, and none on 1.", bold=True),
    )


def median() -> Picture:
    said = [80, 50, 95, 60, 75]
    return scene(
        170,
        "The answers 80, 50, 95, 60 and 75 are put in order: 50, 60, 75, 80, 95. The middle one, "
        "75, is the median.",
        words(72, 34, "As given"),
        *(_number(170 + 56 * place, 34, n) for place, n in enumerate(said)),
        words(72, 90, "In order"),
        *(
            _number(170 + 56 * place, 90, n, kit.YELLOW if place == 2 else kit.WHITE)
            for place, n in enumerate(sorted(said))
        ),
        arrow(282, 138, 282, 116),
        words(282, 152, "The median is 75.", bold=True),
    )


def quartiles() -> Picture:
    def cut(x: int, *name: str) -> str:
        return shape(f"M{x} 42v62", width=4) + words(x, 140, *name, bold=True)

    return scene(
        184,
        "The answers 40, 55, 65, 68, 74, 75, 85 and 90 are cut into four pairs. The cuts are the "
        "lower quartile, 60, the median, 71, and the upper quartile, 80. The four answers between "
        "the quartiles are the middle half.",
        box(124, 10, 232, 86, kit.MIST),
        words(240, 26, "the middle half"),
        *(
            _number(43 + 116 * (place // 2) + 46 * (place % 2), 68, n)
            for place, n in enumerate([40, 55, 65, 68, 74, 75, 85, 90])
        ),
        cut(124, "60", "lower", "quartile"),
        cut(240, "71", "median", ""),
        cut(356, "80", "upper", "quartile"),
    )


DRAWINGS = [puzzle, promise, median, quartiles]
