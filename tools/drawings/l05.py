"""Isla and Raj on film night, and the three repairs of a smaller game."""

from banana.pictures.picture import Picture
from tools.drawings import kit
from tools.drawings.kit import arrow, box, bubble, die, disc, scene, shape, spinner, words
from tools.drawings.people import BLACK, BROWN, SKINS, Person

ISLA = Person(SKINS[0], "long", BROWN, kit.YELLOW, "I")
RAJ = Person(SKINS[2], "short", BLACK, kit.BLUE, "R")
_PARTS = {"I": ("Isla", 1, kit.YELLOW), "R": ("Raj", 1, kit.BLUE), "-": ("again", 1, kit.WHITE)}


def puzzle() -> Picture:
    screen = box(176, 112, 128, 80, kit.DARK) + shape("M228 134v36l32-18z", kit.WHITE)
    corn = "".join(disc(x, y, 8, kit.WHITE) for x, y in ((440, 222), (460, 222), (450, 214)))
    return scene(
        280,
        "Isla and Raj stand by a television, and Isla holds a die. Raj says: You have four faces, "
        "and I have only two! Isla says: Then you can also win with two 4s in a row.",
        kit.ground(280, 236),
        shape("M240 192v16", width=8),
        box(186, 206, 108, 42, kit.WOOD),
        screen,
        corn,
        shape("M432 226h36l-5 36h-26z", kit.RED),
        RAJ.at(92, 258, left="hip", right="hip", mood="sad"),
        ISLA.at(388, 258, left="out"),
        die(332, 172, 4, 30, turn=12),
        bubble(116, 48, 216, 92, "You have four faces,", "and I have only two!"),
        bubble(354, 48, 236, 388, "Then you can also win", "with two 4s in a row."),
    )


def _wheel(x: float, owners: str) -> str:
    return spinner(x, 86, 74, *(_PARTS[owner] for owner in owners))


def _repair(after: str, change: tuple[str, str], result: str, text: str) -> Picture:
    return scene(
        210,
        f"A spinner has 4 equal parts: 3 for Isla and 1 for Raj. {text} {result}",
        _wheel(90, "IIIR"),
        words(240, 62, *change),
        arrow(190, 100, 290, 100),
        _wheel(390, after),
        words(240, 186, result, bold=True),
    )


def share() -> Picture:
    return _repair(
        "IIRR",
        ("Give 1 part", "to Raj."),
        "3 against 1 becomes 2 against 2.",
        "One of Isla's parts is given to Raj.",
    )


def again() -> Picture:
    return _repair(
        "I--R",
        ("Spin again", "on 2 parts."),
        "3 against 1 becomes 1 against 1.",
        "Two of Isla's parts become spin again.",
    )


def points() -> Picture:
    def score(y: int, fill: str, wins: int, worth: int) -> str:
        def win(at: int) -> str:
            left, wide = 200 + 88 * at, 88 * worth - 6
            name = "1 point" if worth == 1 else f"{worth} points"
            text = words(left + wide / 2, y, name, bold=True, fill=kit.ink_on(fill))
            return box(left, y - 16, wide, 32, fill) + text

        return "".join(map(win, range(wins)))

    return scene(
        210,
        "A spinner has 4 equal parts: 3 for Isla and 1 for Raj. Isla's 3 ways are worth 1 point "
        "each. Raj's 1 way is worth 3 points. Ways times points is 3 for both.",
        _wheel(90, "IIIR"),
        words(329, 24, "Isla: 3 ways × 1 point"),
        score(54, kit.YELLOW, 3, 1),
        words(329, 102, "Raj: 1 way × 3 points"),
        score(132, kit.BLUE, 1, 3),
        words(240, 186, "Ways × points is 3 for both.", bold=True),
    )


DRAWINGS = [puzzle, share, again, points]
