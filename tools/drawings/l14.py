"""Dev's stall, the visitors to the fair in a Venn diagram and a table, and a tree of two rolls."""

from collections.abc import Collection, Sequence

from banana.pictures.picture import Picture
from tools.drawings import kit
from tools.drawings.kit import at, box, bubble, card, disc, scene, shape, words
from tools.drawings.people import BLACK, BROWN, SKINS, Person

DEV = Person(SKINS[2], "short", BLACK, kit.GREEN, "D")
ANA = Person(SKINS[1], "bun", BROWN, kit.PINK, "A")

# The regions of a Venn diagram, in the order of every list here: A only, both, B only, neither.
A_ONLY, BOTH, B_ONLY, NEITHER = range(4)
VISITORS = (7, 5, 2, 6)


def circles(
    counts: Sequence[object] = ("",) * 4,
    shaded: Collection[int] = (),
    names: tuple[str, str] = ("A", "B"),
) -> str:
    """A Venn diagram, 240 wide and 170 high, from its top left corner."""
    fills = [kit.YELLOW if region in shaded else kit.WHITE for region in range(4)]
    places = (58, 96), (120, 96), (182, 96), (220, 152)
    return "".join(
        [
            box(0, 0, 240, 170, fills[NEITHER]),
            disc(84, 96, 60, fills[A_ONLY]),
            disc(156, 96, 60, fills[B_ONLY]),
            shape("M120 48a60 60 0 0 1 0 96a60 60 0 0 1 0-96z", fills[BOTH]),
            *(words(x, 20, name, bold=True) for x, name in zip((66, 174), names, strict=True)),
            *(words(*xy, str(n), size=20, bold=True) for xy, n in zip(places, counts, strict=True)),
        ]
    )


def tree(
    titles: tuple[str, str, str],
    first: Sequence[tuple[str, str]],
    second: Sequence[tuple[str, str]],
    ends: Sequence[str],
) -> str:
    """Two forks in turn, 230 high. A branch is its name and its number.

    `ends` has the working for each path that is wanted, and "" for each of the others.
    """

    def branch(x: float, y: float, to_x: float, to_y: float, name: str, number: str) -> str:
        beside = to_y + (-4 if to_y < y else 6)
        return (
            shape(f"M{x} {y}L{to_x} {to_y}")
            + words((x + to_x) / 2 - 8, beside, number, size=16)
            + box(to_x, to_y - 14, 78, 28)
            + words(to_x + 39, to_y, name, size=15, bold=True)
        )

    pieces = [words(x, 20, t, size=15) for x, t in zip((113, 265, 394), titles, strict=True)]
    pieces += [branch(10, 134, 74, 84 + 100 * n, *each) for n, each in enumerate(first)]
    for n, (each, end) in enumerate(zip(second, ends, strict=True)):
        y = 59 + 50 * n
        pieces.append(branch(152, 84 + 100 * (n // 2), 226, y, *each))
        if end:
            pieces.append(box(312, y - 15, 162, 30, kit.YELLOW) + words(393, y, end, size=15))
    return "".join(pieces)


def puzzle() -> Picture:
    colours = (kit.RED, kit.YELLOW, kit.SKY, kit.GREEN)
    flags = (shape(f"M{14 + 38 * n} 10h34l-17 24z", colours[n % 4]) for n in range(12))
    return scene(
        290,
        "Dev stands at his stall at the school fair, with the king of spades and the seven of "
        "hearts on show. He says: 4 kings and 13 hearts, so 17 cards win! Ana says: Are you sure?",
        kit.ground(290, 246),
        shape("M4 10H476"),
        *flags,
        card(222, 170, "K♠", -10),
        card(270, 170, "7♥", 10),
        box(166, 200, 160, 68, kit.WOOD),
        box(182, 212, 128, 46),
        words(246, 235, "A king or a", "heart wins", size=15, bold=True),
        DEV.at(96, 272, left="hip", right="out"),
        ANA.at(396, 272, right="hip", mood="unsure"),
        bubble(126, 86, 224, 96, "4 kings and 13 hearts,", "so 17 cards win!"),
        bubble(390, 92, 144, 396, "Are you sure?"),
    )


def tickets() -> Picture:
    def ticket(number: int) -> str:
        x, rows = 90 + 36 * number, (number % 2 == 0, number > 7)
        ticks = (words(x, 66 + 30 * row, "✓", bold=True) for row in (0, 1) if rows[row])
        fill = kit.YELLOW if any(rows) else kit.WHITE
        return box(x - 16, 14, 32, 32, fill) + words(x, 30, str(number), bold=True) + "".join(ticks)

    return scene(
        156,
        "Tickets 1 to 10. The even ones are ticked in one row, and those above 7 in another. "
        "Tickets 8 and 10 have two ticks. There are 8 ticks, but only 6 winning tickets.",
        *map(ticket, range(1, 11)),
        words(54, 66, "even"),
        words(54, 96, "above 7"),
        words(240, 132, "There are 8 ticks, but only 6 tickets win.", bold=True),
    )


def venn() -> Picture:
    return scene(
        194,
        "A Venn diagram of 20 visitors. First 5 go in the overlap. Then hoopla only is 12 − 5 = 7, "
        "and cake only is 7 − 5 = 2. That leaves 20 − 14 = 6 outside the circles.",
        at(12, 12, circles(VISITORS, names=("A: hoopla", "B: cake"))),
        words(366, 34, "Both: 5", bold=True),
        words(366, 76, "A only: 12 − 5 = 7"),
        words(366, 118, "B only: 7 − 5 = 2"),
        words(366, 160, "Neither: 20 − 14 = 6"),
    )


def table() -> Picture:
    rows = [
        ("", "Cake", "No cake", "Total"),
        ("Hoopla", "5", "12 − 5 = 7", "12"),
        ("No hoopla", "7 − 5 = 2", "8 − 2 = 6", "20 − 12 = 8"),
        ("Total", "7", "7 + 6 = 13", "20"),
    ]

    def cell(row: int, column: int, text: str) -> str:
        x, y, is_heading = 12 + 114 * column, 8 + 38 * row, not (row and column)
        frame = "" if is_heading else box(x, y, 114, 38, kit.YELLOW if "=" in text else kit.WHITE)
        return frame + words(x + 57, y + 19, text, size=16, bold=is_heading)

    return scene(
        172,
        "A two-way table of the 20 visitors. The hoopla row has 5 with cake and 12 − 5 = 7 "
        "without, making 12. The other row has 7 − 5 = 2 with cake and 8 − 2 = 6 without, making "
        "20 − 12 = 8. The columns add up to 7 and 13.",
        *(cell(r, c, text) for r, row in enumerate(rows) for c, text in enumerate(row)),
    )


def _three(*panels: tuple[Collection[int], str, str]) -> str:
    """Small diagrams in a row. Each has its shaded regions, and two lines under it."""
    return "".join(
        at(10 + 158 * n, 12, circles(shaded=shaded, names=("", "")), scale=0.6)
        + words(26 + 158 * n, 28, "A", size=15)
        + words(138 + 158 * n, 28, "B", size=15)
        + words(82 + 158 * n, 134, sign, bold=True)
        + words(82 + 158 * n, 156, meaning, size=15)
        for n, (shaded, sign, meaning) in enumerate(panels)
    )


def signs() -> Picture:
    return scene(
        174,
        "Three Venn diagrams. For A ∩ B, only the overlap is shaded. For A ∪ B, both circles are "
        "shaded. For A′, everything outside circle A is shaded.",
        _three(
            ([BOTH], "A ∩ B", "A and B"),
            ([A_ONLY, BOTH, B_ONLY], "A ∪ B", "A or B, or both"),
            ([B_ONLY, NEITHER], "A′", "not A"),
        ),
    )


def union() -> Picture:
    return scene(
        352,
        "A′ is everything outside circle A, and B is all of circle B. A′ ∪ B is all that is shaded "
        "in either. With the visitors, it holds 5 + 2 + 6 = 13 of the 20.",
        _three(
            ([B_ONLY, NEITHER], "A′", "Shade outside A."),
            ([BOTH, B_ONLY], "B", "Shade all of B."),
            ([BOTH, B_ONLY, NEITHER], "A′ ∪ B", "Join them."),
        ),
        at(10, 174, circles(VISITORS, [BOTH, B_ONLY, NEITHER])),
        words(366, 236, "5 + 2 + 6 = 13"),
        words(366, 276, "P(A′ ∪ B) = 13/20", bold=True),
    )


def addition() -> Picture:
    return scene(
        210,
        "Circle A has probability 0.6, circle B has 0.35, and their overlap has 0.25. So "
        "P(A ∪ B) = 0.6 + 0.35 − 0.25 = 0.7.",
        _three(
            ([A_ONLY, BOTH], "P(A) = 0.6", "Start with A,"),
            ([BOTH, B_ONLY], "P(B) = 0.35", "add B, and take"),
            ([BOTH], "P(A ∩ B) = 0.25", "off the overlap."),
        ),
        words(240, 188, "P(A ∪ B) = 0.6 + 0.35 − 0.25 = 0.7", bold=True),
    )


def exclusive() -> Picture:
    def panel(x: int, groups: Sequence[tuple[int, int, str]], *verdict: str) -> str:
        rings = (
            box(x + 8 + 36 * (low - 1), 44, 36 * (high - low + 1) - 2, 46, kit.YELLOW)
            + words(x + 7 + 18 * (low + high - 1), 26, name, size=15, bold=True)
            for low, high, name in groups
        )
        dice = (kit.die(x - 11 + 36 * face, 67, face, 26) for face in range(1, 7))
        return "".join([*rings, *dice, words(x + 115, 126, *verdict, size=15)])

    return scene(
        160,
        "The six faces of a die, twice. First, below 3 and above 4 do not overlap, but they leave "
        "out 3 and 4: mutually exclusive, but not exhaustive. Second, below 4 and above 3 do not "
        "overlap and leave nothing out: mutually exclusive and exhaustive.",
        panel(
            0, [(1, 2, "below 3"), (5, 6, "above 4")], "Mutually exclusive,", "but not exhaustive"
        ),
        shape("M240 14V146", line="#0004"),
        panel(248, [(1, 3, "below 4"), (4, 6, "above 3")], "Mutually exclusive", "and exhaustive"),
    )


def paths() -> Picture:
    roll = [("six", "1/6"), ("not six", "5/6")]
    ends = ["1/6 × 1/6 = 1/36", "1/6 × 5/6 = 5/36", "5/6 × 1/6 = 5/36", ""]
    return scene(
        274,
        "A tree for two rolls of a die. The three paths with a six have chances 1/36, 5/36 and "
        "5/36, which add up to 11/36.",
        tree(("First roll", "Second roll", "At least one six"), roll, roll * 2, ends),
        words(240, 252, "1/36 + 5/36 + 5/36 = 11/36", bold=True),
    )


def independence() -> Picture:
    return scene(
        194,
        "The Venn diagram of 20 visitors, with 5 in the overlap. P(A) × P(B) = 12/20 × 7/20 = "
        "0.21, but P(A ∩ B) = 5/20 = 0.25. They are not equal.",
        at(12, 12, circles(VISITORS, [BOTH], ("A: hoopla", "B: cake"))),
        words(366, 44, "P(A) × P(B) is", "12/20 × 7/20 = 0.21"),
        words(366, 106, "P(A ∩ B) is", "5/20 = 0.25"),
        words(366, 160, "They are not equal.", bold=True),
    )


DRAWINGS = [puzzle, tickets, venn, table, signs, union, addition, exclusive, paths, independence]
