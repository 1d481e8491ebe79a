"""Mina and Theo, their socks, and the trees of the worked examples."""

from collections.abc import Sequence

from banana.pictures.picture import Picture
from tools.drawings import kit
from tools.drawings.kit import arrow, at, box, bubble, disc, scene, shape, spinner, words
from tools.drawings.people import BLACK, BROWN, SKINS, Person

MINA = Person(SKINS[1], "bun", BLACK, kit.GREEN, "M")
THEO = Person(SKINS[1], "short", BROWN, kit.ORANGE, "T")
_FILLS = {"red": kit.RED, "blue": kit.BLUE, "H": kit.YELLOW, "T": kit.YELLOW}

Branch = tuple[str, str]  # what is written on it, and what it leads to


def _sock(x: float, y: float, colour: str, turn: float = 0) -> str:
    fill = _FILLS[colour]
    wool = shape("M-11-26h22v32q0 8-6 12l-14 9c-12 6-21-8-11-16l9-7z", fill)
    letter = words(0, -4, colour[0].upper(), size=16, bold=True, fill=kit.ink_on(fill))
    return at(x, y, wool, shape("M-11-26h22v8h-22z", kit.WHITE), letter, turn=turn)


def puzzle() -> Picture:
    return scene(
        270,
        "Mina and Theo stand by a bag that holds two red socks and two blue socks. Mina says: If "
        "my two socks match, you wash up. Theo asks: Is that fair?",
        kit.ground(270, 222, kit.MIST),
        shape("M196 122q-44 50-34 104q4 24 78 24t78-24q10-54-34-104z", kit.SAND),
        shape("M196 122l-10-20q54 12 108 0l-10 20q-44 8-88 0z", kit.WOOD),
        _sock(218, 160, "red", -10),
        _sock(270, 160, "blue", 8),
        _sock(208, 216, "blue", 10),
        _sock(276, 216, "red", -12),
        MINA.at(86, 250, left="hip", right="out"),
        THEO.at(396, 250, right="hip", mood="unsure"),
        bubble(116, 54, 200, 86, "If my two socks", "match, you wash up."),
        bubble(390, 66, 140, 396, "Is that fair?"),
    )


def sector() -> Picture:
    sectors = ("red", 180, kit.RED), ("blue", 90, kit.BLUE), ("green", 90, kit.GREEN)
    return scene(
        200,
        "A spinner has a red sector of 180°, a blue sector of 90° and a green sector of 90°. The "
        "whole turn is 360°, so the chance of blue is 90/360, which is 1/4.",
        spinner(104, 100, 86, *sectors),
        words(338, 62, "The whole turn is 360°.", "Blue has 90° of it."),
        words(338, 134, "90/360 = 1/4", size=22, bold=True),
    )


def _tree(
    titles: Sequence[str],
    first: Sequence[Branch],
    second: Sequence[Branch],
    ends: Sequence[str] = (),
    start: str = "",
) -> str:
    """Two steps of two branches each, 260 high. `titles` head the steps and the ends."""
    middle, last = (122, 256) if ends else (220, 400)

    def node(x: float, y: float, name: str, half: float) -> str:
        fill = _FILLS.get(name, kit.WHITE)
        text = words(x, y, name, size=16, bold=True, fill=kit.ink_on(fill))
        return box(x - half, y - 15, 2 * half, 30, fill) + text

    def branch(x: float, y: float, to_x: float, to_y: float, written: str, name: str) -> str:
        half = 27 if ends else 52
        above = -15 if to_y < y else 17
        chance = words((x + to_x - half) / 2 - 6, (y + to_y) / 2 + above, written, size=16)
        line = shape(f"M{x:g} {y:g}L{to_x - half:g} {to_y:g}")
        return line + chance + node(to_x, to_y, name, half)

    root, fork = (18, middle + 27) if ends else (100, middle + 52)
    rows = (58, 116, 174, 232)
    return "".join(
        [
            *(
                words(x, 20, title, size=16)
                for x, title in zip((middle, last, 385), titles, strict=False)
            ),
            *(branch(root, 145, middle, 87 + 116 * n, *each) for n, each in enumerate(first)),
            *(branch(fork, 87 + n // 2 * 116, last, rows[n], *b) for n, b in enumerate(second)),
            *(words(385, y, end, bold=True) for y, end in zip(rows, ends, strict=False)),
            node(54, 145, start, 46) if start else disc(root, 145, 3, kit.DARK),
        ]
    )


def counting_tree() -> Picture:
    faces = [("", "H"), ("", "T")]
    return scene(
        260,
        "A tree for two coins. The first coin has branches to H and T. Each of those has branches "
        "to H and T for the second coin. The four paths are HH, HT, TH and TT.",
        _tree(("First coin", "Second coin", "Path"), faces, faces * 2, ("HH", "HT", "TH", "TT")),
    )


def chance_tree() -> Picture:
    fork = [("1/3", "red"), ("2/3", "blue")]
    ends = "1/3 × 1/3 = 1/9", "1/3 × 2/3 = 2/9", "2/3 × 1/3 = 2/9", "2/3 × 2/3 = 4/9"
    return scene(
        260,
        "A tree for two spins. At every fork, red has chance 1/3 and blue has chance 2/3. "
        "Multiplying along the paths gives 1/9 for red then red, 2/9 for red then blue, 2/9 for "
        "blue then red, and 4/9 for blue then blue.",
        _tree(("First spin", "Second spin", "Chance of path"), fork, fork * 2, ends),
    )


def what_is_left() -> Picture:
    def bag(x: float, *colours: str) -> str:
        places = ((x + 42 + n % 3 * 48, 74 + n // 3 * 64) for n in range(6))
        socks = (
            _sock(*place, colour) for place, colour in zip(places, colours, strict=True) if colour
        )
        return box(x, 38, 170, 136, kit.SAND) + "".join(socks)

    return scene(
        236,
        "A bag holds 2 red socks and 4 blue socks, so the first sock is red with chance 2/6. One "
        "red sock is taken out. That leaves 1 red sock and 4 blue socks, so the second sock is "
        "red with chance 1/5.",
        words(97, 20, "First draw"),
        words(383, 20, "Second draw"),
        bag(12, "red", "red", *["blue"] * 4),
        bag(298, "", "red", *["blue"] * 4),
        _sock(244, 68, "red", 14),
        arrow(196, 112, 284, 112),
        words(240, 146, "A red is", "kept out.", size=16),
        words(97, 204, "2 of 6 are red.", "P(red) = 2/6", bold=True),
        words(383, 204, "1 of 5 is red.", "P(red) = 1/5", bold=True),
    )


def frequency_tree() -> Picture:
    first = [("3/5", "24 long"), ("2/5", "16 short")]
    second = [
        ("1/3", "8 striped"),
        ("2/3", "16 plain"),
        ("1/4", "4 striped"),
        ("3/4", "12 plain"),
    ]
    return scene(
        260,
        "A frequency tree. 40 socks split into 24 long and 16 short. The long socks split into 8 "
        "striped and 16 plain. The short socks split into 4 striped and 12 plain.",
        _tree(("Length", "Pattern"), first, second, start="40 socks"),
    )


def clue() -> Picture:
    def tile(first: int, second: int) -> str:
        x, y, total = 20 + 44 * second, 14 + 44 * first, first + second
        if first != 3:
            return box(x, y, 40, 40, line="#999") + shape(f"M{x + 8} {y + 32}l24-24", line="#999")
        fits = total >= 5
        text = words(x + 20, y + 20, f"{total}{'✓' * fits}", size=16, bold=True)
        return box(x, y, 40, 40, kit.YELLOW if fits else kit.WHITE) + text

    faces = range(1, 5)
    return scene(
        244,
        "A grid for two 4-sided dice. Every row is crossed out except the row where the first die "
        "shows 3. Its four tiles have totals of 4, 5, 6 and 7. Three of them are 5 or more, so "
        "the chance is 3/4.",
        words(150, 18, "Second die", size=16),
        at(18, 144, words(0, 0, "First die", size=16), turn=-90),
        *(words(40 + 44 * n, 44, str(n)) + words(48, 34 + 44 * n, str(n)) for n in faces),
        *(tile(first, second) for first in faces for second in faces),
        words(362, 96, "The clue leaves 4 tiles.", "3 of them have a", "total of 5 or more."),
        words(362, 166, "chance = 3/4", size=22, bold=True),
    )


DRAWINGS = [puzzle, sector, counting_tree, chance_tree, what_is_left, frequency_tree, clue]
