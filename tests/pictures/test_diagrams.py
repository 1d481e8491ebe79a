"""Trees, two-way tables and Venn diagrams, whole and with blanks, and the working of a chance."""

import re
from fractions import Fraction as F
from itertools import combinations
from xml.etree import ElementTree

import pytest
from bs4 import BeautifulSoup
from IPython.core.formatters import DisplayFormatter
from matplotlib.font_manager import FontProperties
from matplotlib.textpath import TextPath

from banana import (
    Game,
    bag,
    cards,
    chance,
    coin,
    die,
    distribution,
    evidence,
    group,
    spinner,
    stages,
    two_way,
    unordered,
    venn,
)

D6, NAME = die(6), "<b>&"
COMMUTE = stages(
    spinner({"wet": 0.25, "dry": 0.75}),
    {"wet": spinner({"late": 0.4, "on time": 0.6}), "dry": spinner({"late": 0.1, "on time": 0.9})},
    names=["Weather", "Arrival"],
)
PUPILS = group({("girl", "walks"): 12, ("girl", "bus"): 8, ("boy", "walks"): 5, ("boy", "bus"): 9})
KINGS = {"King": lambda card: card.rank == 13, "Heart": lambda card: card.suit == "hearts"}
WORDY = spinner(["WWW MMM", "a rather long name for a face"])


def written(picture):
    """Every piece of text that is painted."""
    return list(BeautifulSoup(picture.html, "html.parser").stripped_strings)


def text_boxes(picture):
    """Measured in DejaVu Sans, the widest font that a browser is likely to choose."""
    drawing = ElementTree.fromstring(re.search("<svg.*</svg>", picture.html, re.DOTALL)[0])
    boxes = []
    for text in drawing.findall(".//{*}text"):
        x, y, size = (float(text.get(name)) for name in ("x", "y", "font-size"))
        font = FontProperties(
            family="DejaVu Sans", weight="bold" if text.get("font-weight") else "normal"
        )
        if text.text:
            half = TextPath((0, 0), text.text, size, font).vertices[:, 0].max() / 2
            boxes.append((x - half, x + half, y - 0.76 * size, y + 0.2 * size, text.text))
    return boxes, float(drawing.get("width")), float(drawing.get("height"))


def test_a_tree_keeps_decimals_and_fractions_as_they_were_typed():
    assert COMMUTE.tree().text.splitlines()[2] == "dry, late: 0.75 × 0.1 = 0.075"
    thirds = stages(spinner({"a": 1 / 3, "b": 2 / 3}), spinner({"c": F(1, 4), "d": F(3, 4)}))
    assert thirds.tree().text.splitlines()[0] == "a, c: 1/3 × 1/4 = 1/12"
    assert "H, H: 1/2 × 0.5 = 0.25" in stages(coin(), coin(0.5)).tree().text
    assert "1, H: 1/3 × 0.7 = 7/30" in stages(die(3), coin(0.7)).tree().text


def test_a_tree_has_only_branches_that_can_happen():
    one_red = stages(bag({"red": 1, "blue": 2, "green": 0}, draw=2), coin(1))
    assert [line.split(":")[0] for line in one_red.tree().text.splitlines()] == [
        *("red, blue, H", "blue, red, H", "blue, blue, H")
    ]
    stopping = stages(coin(), {"H": None, "T": coin()}, coin())
    assert stopping.tree().text.splitlines()[:2] == ["H: 1/2", "T, H, H: 1/2 × 1/2 × 1/2 = 1/8"]
    assert (
        "H, stop, 1: 1/2 × 1 × 1/2 = 1/4"
        in chance("H", stages(coin(), {"H": None, "T": D6}), die(2)).tree().text
    )


def test_faces_that_a_rule_treats_alike_share_a_branch():
    aces = Game(cards(draw=2), wins={"A": lambda a, b: a.rank == b.rank == 1}, otherwise="B")
    assert aces.tree().text.splitlines()[:2] == [
        "ace, ace: 4/52 × 3/51 = 12/2652 (A)",
        "ace, not ace: 4/52 × 48/51 = 192/2652 (B)",
    ]
    assert "2,652 paths" in chance(lambda a, b: a.rank == b.rank, cards(draw=2)).tree().text


@pytest.mark.parametrize(
    "diagram",
    [
        Game(*[spinner(["red", "blue"])] * 3, wins={"A": ("red",) * 3}, otherwise="B").tree(),
        Game(WORDY, WORDY, coin(0.123456), wins={"A": "H"}, otherwise="B").tree(),
        stages(D6, D6, names=["A heading of very many words indeed", "WWWWWWWWWWWW"]).tree(),
        stages(*[coin()] * 5).tree(trials=10**9),
        unordered(D6, 2).tree(),
        COMMUTE.tree().blank(*COMMUTE.tree().entries),
        venn({"Plays football on Saturdays": 1, "Has a brother or a sister": 2, "C": 3}, D6),
        venn({"A": {1, 2, 4}, "B": {2, 3, 4}, "C": {4, 5, 1, 3}}, D6, trials=6_000_000),
    ],
    ids=range(8),
)
def test_no_label_touches_another_or_leaves_the_paper(diagram):
    boxes, width, height = text_boxes(diagram)
    assert all(a >= 0 and b <= width and c >= 0 and d <= height for a, b, c, d, _ in boxes)
    for one, other in combinations(boxes, 2):
        apart = one[1] < other[0] or other[1] < one[0] or one[3] < other[2] or other[3] < one[2]
        assert apart, (one, other)


@pytest.mark.parametrize(
    ("diagram", "hidden"),
    [
        (COMMUTE.tree(), {"dry": "0.75", "late | wet": "0.4", "dry, late": "0.075"}),
        (COMMUTE.tree(trials=200), {"total": "200", "wet": "50", "dry, on time": "135"}),
        (two_way(PUPILS), {"girl, walks": "12", "boy": "14", "total": "34"}),
        (venn(KINGS, cards()), {"Heart": "13", "Heart only": "12", "neither": "36"}),
    ],
    ids=["tree", "frequency tree", "table", "venn"],
)
def test_a_blank_shows_a_letter_and_gives_nothing_away(diagram, hidden):
    blanked = diagram.blank(*reversed(hidden))
    assert blanked.blanks == dict(zip("abc", hidden, strict=True))
    assert {"a", "b", "c"} <= set(written(blanked))
    for (name, text), letter in zip(hidden.items(), "abc", strict=True):
        assert (blanked.entries[name].text, blanked.entries[name].value) == (text, F(text))
        assert text in written(diagram)
        assert f"[{letter}]" in blanked.text
        seen = " ".join([blanked.text, *written(blanked)])
        assert text not in re.findall(r"[\d.]*\d", seen)
    assert not diagram.blanks


def test_evidence_names_whole_paths_in_full():
    assert "(dry, on time)" in written(evidence(COMMUTE.play(9, seed=1), COMMUTE).picture())


def test_letters_avoid_the_names_of_events():
    assert [*venn({"A": 1, "B": 2}, D6).blank("A only", "neither").blanks] == ["c", "d"]


def test_a_slip_can_be_carried_forward():
    tree = COMMUTE.tree()
    slipped = {"wet": F(1, 4), "late | wet": F(1, 2)}
    follows = {
        name: value
        for relation in tree.relations
        for name in tree.entries.keys() - slipped
        if (value := relation.solve(name, slipped)) is not None
    }
    assert follows == {"dry": F(3, 4), "on time | wet": F(1, 2), "wet, late": F(1, 8)}


@pytest.mark.parametrize(
    ("shown", "says"),
    [
        (venn(KINGS, cards()), "are not mutually exclusive: both happen in 1 of the 52"),
        (venn(KINGS, cards()), "They are independent: P(King) × P(Heart) = 1/13 × 1/4 = 1/52"),
        (venn({"A": {1, 2}, "B": {3, 4, 5, 6}}, D6), "exhaustive.\nA and B are mutually exclusive"),
        (
            venn(
                {"A": lambda a, b: a, "B": lambda a, b: b, "C": lambda a, b: a == b},
                *[die([0, 1])] * 2,
            ),
            "The three together are not independent",
        ),
        (two_way(lambda a, b: a % 2, lambda a, b: a + b > 7, D6, D6), "Total 15 21 36"),
        (two_way(lambda a, b: a % 2, lambda a, b: a + b > 7, D6, D6), "are not independent"),
        (two_way(coin(), D6), "are independent"),
        (two_way(bag([1, 2], draw=2)), "mutually exclusive: First draw = 1 and Second draw = 1"),
        (chance(6, D6, given={2, 4, 6}), "1: Ruled out, 2: Fits only the clue"),
        (chance("girl", PUPILS, given="bus"), "leaves 17 of the 34 equally likely ways."),
        (chance("wet", COMMUTE, given="late"), "Or use the paths: 0.1 ÷ (0.1 + 0.075)."),
        (chance(KINGS["King"], cards()), "Fits: K♣ K♦ K♥ K♠.\n4 of the 52 equally likely ways"),
        (chance(KINGS["King"], cards()), "The chance is 4/52 = 1/13 (7.7%)."),
        (chance(lambda *d: sum(d) == 9, D6, D6, D6), "Do not fit 191"),
        (distribution(lambda a: a - 2, die(3)), "(−1) × 1/3 + 0 × 1/3 + 1 × 1/3 = 0."),
        (distribution(lambda a: a / 3, die(3)), "The mean is 1/3 × 1/3 + 2/3 × 1/3 + 1.0 × 1/3"),
        (PUPILS.tree(), "girl, walks: 20/34 × 12/20 = 12/34"),
        (chance((1, 1, 1), D6, D6, D6), "1/216 (0.5%), or 1 in 216."),
        (chance((0, 1), bag(range(5), draw=2)), "Does not fit: 19, × cannot happen: 5."),
        (cards(draw=2).play(3, seed=1), "the commonest 3 of 2,652"),
        (COMMUTE.tree(trials=10), "rounded to one decimal place"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_words_with_a_picture(shown, says):
    assert says in re.sub(" +", " ", shown.picture().text)


NAMED = group({(NAME, "x"): 1, ("y", NAME + "!"): 2}, names=[NAME, NAME + "?"])


@pytest.mark.parametrize(
    "shown",
    [
        *(NAMED, NAMED.tree(), two_way(NAMED), chance(NAME, NAMED), unordered(die([NAME, 1]), 2)),
        *(venn({NAME: NAME, "B": "y"}, NAMED), distribution(lambda a, b: a, NAMED)),
    ],
    ids=lambda shown: type(shown).__name__,
)
def test_names_stay_text_and_pictures_stand_alone(shown):
    html = shown.picture().html
    assert "&lt;b&gt;&amp;" in html
    assert NAME not in html
    assert not re.search(r"\bid=|url\(#|href=", html)
    assert {"text/html", "text/plain"} <= DisplayFormatter().format(shown)[0].keys()
