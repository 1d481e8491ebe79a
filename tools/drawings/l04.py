"""Three friends on a coach, and the ways to list and count."""

from collections.abc import Callable

from banana.pictures.picture import Picture
from tools.drawings import kit
from tools.drawings.kit import arrow, box, bubble, coin, die, disc, scene, shape, spinner, words
from tools.drawings.people import BLACK, BROWN, GINGER, SKINS, Person

MEI = Person(SKINS[1], "bun", BLACK, kit.YELLOW, "M")
OMAR = Person(SKINS[3], "short", BLACK, kit.BLUE, "O")
TESS = Person(SKINS[0], "curls", GINGER, kit.GREEN, "T")

Tile = Callable[[int, int], tuple[str, str]]


def tiles(x: float, y: float, rows: int, columns: int, size: float, tile: Tile) -> str:
    """A numbered grid. `tile` gives the colour and the mark for a row and a column, from 1."""
    pieces = [words(x - 14, y + (row + 0.5) * size, str(row + 1)) for row in range(rows)]
    for column in range(columns):
        left = x + column * size
        pieces.append(words(left + size / 2, y - 14, str(column + 1)))
        for row in range(rows):
            top, (fill, mark) = y + row * size, tile(row + 1, column + 1)
            pieces.append(shape(f"M{left:g} {top:g}h{size:g}v{size:g}h-{size:g}z", fill))
            if mark:
                middle = left + size / 2, top + size / 2
                pieces.append(words(*middle, mark, size=16, bold=True, fill=kit.ink_on(fill)))
    return "".join(pieces)


def ticked(fits: bool) -> tuple[str, str]:
    return (kit.YELLOW, "✓") if fits else (kit.WHITE, "")


def owned(left: float, y: float, wide: float, name: str, fill: str) -> str:
    """A label, to go under the faces that belong to someone."""
    text = words(left + wide / 2, y, name, bold=True, fill=kit.ink_on(fill))
    return box(left, y - 15, wide, 30, fill) + text


def puzzle() -> Picture:
    window = (
        box(372, 84, 98, 84, kit.MIST)
        + disc(446, 106, 10, kit.YELLOW)
        + shape("M374 166v-16q26-30 50-6q22-14 44 0v22z", kit.GREEN)
    )
    seat = box(392, 156, 58, 60, kit.RED) + box(384, 206, 74, 22, kit.RED)
    return scene(
        280,
        "Mei, Omar and Tess stand on a coach, beside one empty window seat. Tess tosses two coins. "
        "Mei says: Two heads for me. Omar says: Two tails for me. Tess says: One of each for me!",
        kit.ground(280, 244, kit.MIST),
        window,
        shape("M396 228v26M446 228v26", line=BROWN, width=6),
        seat,
        MEI.at(58, 258, left="hip", mood="unsure"),
        OMAR.at(170, 258, mood="unsure"),
        TESS.at(284, 258, left="hip", right="up"),
        coin(320, 118, "H", 16),
        coin(349, 140, "T", 16),
        bubble(60, 48, 106, 58, "Two heads", "for me."),
        bubble(174, 48, 106, 170, "Two tails", "for me."),
        bubble(298, 48, 126, 284, "One of each", "for me!"),
    )


def in_order() -> Picture:
    def row(letter: str, y: int, fill: str) -> str:
        cards = (owned(278 + 64 * at, y, 56, f"{letter}{at + 1}", fill) for at in range(3))
        return words(232, y, f"{letter} first:") + "".join(cards)

    return scene(
        170,
        "One spinner shows A or B, and another shows 1, 2 or 3. With A first, the outcomes are A1, "
        "A2 and A3. With B first, they are B1, B2 and B3. 2 rows of 3 make 6 outcomes.",
        spinner(52, 66, 40, ("B", 1, kit.SKY), ("A", 1, kit.YELLOW)),
        spinner(142, 66, 40, *((str(number), 1, kit.WHITE) for number in (1, 2, 3))),
        row("A", 44, kit.YELLOW),
        row("B", 88, kit.SKY),
        words(240, 142, "2 rows of 3 make 2 × 3 = 6 outcomes.", bold=True),
    )


def event() -> Picture:
    def face(number: int) -> str:
        x, even = 5 + 67 * number, number % 2 == 0
        picked = box(x - 28, 16, 56, 80, kit.YELLOW) + words(x, 82, "✓", bold=True)
        return picked * even + die(x, 46, number, 42)

    return scene(
        170,
        "The six faces of a die, with 2, 4 and 6 ticked. 3 of the 6 outcomes are even, so the "
        "probability of even is 3/6.",
        *map(face, range(1, 7)),
        words(240, 118, "3 of the 6 outcomes are even."),
        words(240, 148, "P(even) = 3/6", size=20, bold=True),
    )


def scale() -> Picture:
    marks = [
        (0, "0", "impossible", "a 7"),
        (1, "1/6", "unlikely", "a 6"),
        (3, "1/2", "as likely as not", "odd"),
        (5, "5/6", "likely", "not a 6"),
        (6, "1", "certain", "below 7"),
    ]

    def mark(sixths: int, number: str, likely: str, event: str) -> str:
        x, low = 54 + 62 * sixths, 128 if sixths in (1, 5) else 150
        named = words(x, 22 if sixths in (0, 6) else 42, event, size=16)
        pointer = arrow(x, 36 if sixths in (0, 6) else 54, x, 70)
        under = words(x, 104, number, bold=True) + words(x, low, likely, size=16)
        return named + pointer + disc(x, 80, 6, kit.YELLOW) + under

    return scene(
        174,
        "A line from 0 to 1, with five events for one die marked on it. A 7 is at 0, impossible. A "
        "6 is at 1/6, unlikely. Odd is at 1/2, as likely as not. Not a 6 is at 5/6, likely. Below "
        "7 is at 1, certain.",
        shape("M54 80H426M178 74v12M302 74v12", width=3),
        *(mark(*each) for each in marks),
    )


def compare() -> Picture:
    def way(at: int, faces: str) -> str:
        return coin(54 + 110 * at, 42, faces[0], 20) + coin(96 + 110 * at, 42, faces[1], 16)

    return scene(
        160,
        "The four outcomes for two coins. Mei has HH and TT, where they match. Omar has HT and TH, "
        "where they differ. 2 ways against 2 is fair.",
        *(way(at, faces) for at, faces in enumerate(["HH", "TT", "HT", "TH"])),
        owned(30, 90, 198, "Mei: they match", kit.YELLOW),
        owned(250, 90, 198, "Omar: they differ", kit.BLUE),
        words(240, 134, "2 ways against 2, so the game is fair.", bold=True),
    )


def total() -> Picture:
    def tile(row: int, column: int) -> tuple[str, str]:
        return (kit.YELLOW, f"{row}+{column}") if row + column == 4 else (kit.WHITE, "")

    return scene(
        230,
        "A grid for two 4-sided dice. Three tiles on a sloping line are picked out: 1 + 3, 2 + 2 "
        "and 3 + 1. So a total of 4 has 3 of the 16 ways.",
        tiles(40, 34, 4, 4, 46, tile),
        words(354, 80, "1 + 3 and 3 + 1 have", "a tile each, but", "2 + 2 has only one."),
        words(354, 164, "A total of 4 has", "3 of the 16 ways.", bold=True),
    )


def again() -> Picture:
    return scene(
        176,
        "The six faces of a die. Mei has 1. Omar has 2, 3 and 4. The faces 5 and 6 are crossed "
        "out, because they are played again. Mei has 1 of the 4 faces that end the game.",
        *(die(5 + 67 * face, 40, face, 42) for face in range(1, 7)),
        shape("M314 66l52-52M381 66l52-52", line=kit.RED, width=4),
        owned(44, 88, 56, "Mei", kit.YELLOW),
        owned(111, 88, 190, "Omar", kit.BLUE),
        owned(312, 88, 123, "Play again", kit.WHITE),
        words(240, 126, "Only 4 faces can end the game, and Mei has 1."),
        words(240, 154, "P(Mei wins in the end) = 1/4", bold=True),
    )


DRAWINGS = [puzzle, in_order, event, scale, compare, total, again]
