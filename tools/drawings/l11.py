"""Asha and Bruno by their bunk bed, and how to look at a game that goes on."""

from banana.course.classics import EFRON_DICE
from banana.pictures.picture import Picture
from tools.drawings import kit
from tools.drawings.kit import arrow, box, bubble, coin, die, scene, shape, words
from tools.drawings.people import BLACK, GINGER, SKINS, Person

ASHA = Person(SKINS[3], "bun", BLACK, kit.YELLOW, "A")
BRUNO = Person(SKINS[1], "curls", GINGER, kit.BLUE, "B")


def _tile(x: float, y: float, wide: float, high: float, fill: str, *lines: str) -> str:
    text = words(x + wide / 2, y + high / 2, *lines, bold=True, fill=kit.ink_on(fill))
    return box(x, y, wide, high, fill) + text


def puzzle() -> Picture:
    def bunk(y: int, blanket: str) -> str:
        bedding = box(182, y - 24, 34, 22) + box(212, y - 20, 88, 20, blanket)
        return bedding + box(172, y - 4, 136, 14, kit.WOOD)

    return scene(
        260,
        "Asha and Bruno stand beside a bunk bed. Asha holds a die and says: First to roll a six. "
        "I'll start! Bruno asks: Is that fair?",
        kit.ground(260, 222),
        bunk(116, kit.PINK),
        bunk(206, kit.GREEN),
        box(168, 70, 10, 170, kit.WOOD),
        box(302, 70, 10, 170, kit.WOOD),
        shape("M256 112V240M282 112V240M256 140h26m-26 26h26m-26 26h26m-26 26h26", width=4),
        words(240, 62, "★", size=34, fill=kit.ORANGE),
        ASHA.at(74, 242, left="hip", right="out"),
        die(132, 154, 6, 30, turn=-12),
        BRUNO.at(396, 242, left="hip", mood="unsure"),
        bubble(88, 52, 156, 74, "First to roll a six.", "I'll start!"),
        bubble(396, 62, 126, 396, "Is that fair?"),
    )


def one_round() -> Picture:
    return scene(
        226,
        "A grid for one toss each. Asha wins both tiles in the row where she has a head. Bruno "
        "wins the tile where she has a tail and he has a head. On two tails they start again. "
        "Asha has 2 of the 3 ways that end the game.",
        words(186, 18, "Bruno's coin", bold=True),
        words(34, 144, "Asha's", "coin", size=16, bold=True),
        *(coin(x, 50, face, 16) for x, face in ((148, "H"), (224, "T"))),
        *(coin(86, y, face, 16) for y, face in ((108, "H"), (180, "T"))),
        _tile(112, 74, 72, 68, kit.YELLOW, "Asha"),
        _tile(188, 74, 72, 68, kit.YELLOW, "Asha"),
        _tile(112, 146, 72, 68, kit.BLUE, "Bruno"),
        _tile(188, 146, 72, 68, kit.WHITE, "Start", "again"),
        words(370, 104, "3 ways end the game.", "Asha has 2 of them."),
        words(370, 170, "Her chance is 2/3.", size=19, bold=True),
    )


def kicks() -> Picture:
    def branch(x: int, y: int, to_y: int, chance: str, result: str) -> str:
        above = (y + to_y) / 2 + (15 if to_y > y else -15)
        return (
            shape(f"M{x} {y}L{x + 70} {to_y}")
            + words(x + 28, above, chance, size=16)
            + words(x + 92, to_y, result)
        )

    return scene(
        246,
        "A tree for one kick each. Asha scores or misses with chance 1/2 each. Bruno scores with "
        "chance 1/5 and misses with chance 4/5. Goal then miss has chance 4/10, and Asha wins. "
        "Miss then goal has chance 1/10, and Bruno wins. The other two paths start again.",
        words(104, 18, "Asha", bold=True),
        words(220, 18, "Bruno", bold=True),
        branch(12, 134, 80, "1/2", "goal"),
        branch(12, 134, 188, "1/2", "miss"),
        *(branch(128, y, y - 27, "1/5", "goal") for y in (80, 188)),
        *(branch(128, y, y + 27, "4/5", "miss") for y in (80, 188)),
        *(words(360, y, "Start again") for y in (53, 215)),
        _tile(252, 83, 218, 48, kit.YELLOW, "Asha wins", "1/2 × 4/5 = 4/10"),
        _tile(252, 137, 218, 48, kit.BLUE, "Bruno wins", "1/2 × 1/5 = 1/10"),
    )


def stopped() -> Picture:
    def way(place: int, games: str) -> str:
        winner, fill = ("Asha", kit.YELLOW) if "A" in games else ("Bruno", kit.BLUE)
        x = 22 + 112 * place
        return _tile(x, 46, 100, 40, fill, " then ".join(games)) + words(x + 50, 104, winner)

    return scene(
        160,
        "Two more games can go in four ways: A then A, A then B, B then A, and B then B. Asha wins "
        "the match in the first three, and Bruno in the last.",
        words(240, 24, "A is a game won by Asha, and B is one won by Bruno."),
        *(way(*each) for each in enumerate(["AA", "AB", "BA", "BB"])),
        words(240, 138, "Asha wins the match in 3 of the 4 ways.", bold=True),
    )


def race() -> Picture:
    def tosses(y: int, faces: str, winner: str) -> str:
        coins = (coin(40 + 44 * place, y, face, 18) for place, face in enumerate(faces))
        frame = box(16 + 44 * (len(faces) - 2), y - 25, 92, 50, kit.MIST)
        return frame + "".join(coins) + words(356, y, winner, bold=True)

    return scene(
        200,
        "Three races. The tosses H, H are a win for Bruno. The tosses H, T, H are a win for Asha, "
        "and so are T, T, T, H. After any tail, the next head completes her pattern TH.",
        tosses(38, "HH", "HH: Bruno wins"),
        tosses(100, "HTH", "TH: Asha wins"),
        tosses(162, "TTTH", "TH: Asha wins"),
    )


def dice() -> Picture:
    def faces(place: int, numbers: tuple[int, ...]) -> str:
        y = 12 + 46 * place
        tiles = (_tile(126 + 50 * n, y, 40, 38, kit.WHITE, str(f)) for n, f in enumerate(numbers))
        return words(76, y + 19, f"Die {'ABCD'[place]}", bold=True) + "".join(tiles)

    return scene(
        200,
        "The faces of four dice. Die A has 4, 4, 4, 4, 0, 0. Die B has 3 on every face. Die C has "
        "6, 6, 2, 2, 2, 2. Die D has 5, 5, 5, 1, 1, 1.",
        *(faces(*each) for each in enumerate(EFRON_DICE)),
    )


def circle() -> Picture:
    corners = {"A": (130, 14), "B": (290, 14), "C": (290, 126), "D": (130, 126)}
    return scene(
        200,
        "Four dice in a ring, joined by arrows. A beats B, B beats C, C beats D, and D beats A.",
        *(_tile(x, y, 60, 60, kit.YELLOW, name) for name, (x, y) in corners.items()),
        arrow(198, 44, 282, 44),
        arrow(320, 82, 320, 118),
        arrow(282, 156, 198, 156),
        arrow(160, 118, 160, 82),
        *(words(x, y, "beats") for x, y in ((240, 28), (356, 100), (240, 174), (124, 100))),
    )


DRAWINGS = [puzzle, one_round, kicks, stopped, race, dice, circle]
