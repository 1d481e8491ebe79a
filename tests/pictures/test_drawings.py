import re
import sys
from base64 import b64decode
from fractions import Fraction
from math import atan2, tau
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from banana.pictures import charts
from banana.pictures.banana_game import banana_grid
from banana.pictures.grid import grid
from banana.pictures.palette import LOOKS, NAMED, NOBODY, look
from banana.pictures.picture import notice, table, words
from banana.pictures.scores import counts
from banana.pictures.strip import strip
from banana.pictures.svg import Figure, Part
from banana.pictures.tree import Branch, tree
from banana.pictures.wheel import wheel


def elements(picture, tag):
    drawing = ElementTree.fromstring(re.search("<svg.*</svg>", picture.html, re.DOTALL)[0])
    return drawing.findall(f".//{{*}}{tag}")


def boxes(picture, owner):
    paths = [p for p in elements(picture, "path") if p.get("fill", "").endswith(look(owner).fill)]
    found = re.findall(r"M([\d.]+) ([\d.]+)H([\d.]+)V([\d.]+)", "".join(p.get("d") for p in paths))
    return [tuple(map(float, box)) for box in found]


owner_grids = st.integers(1, 9).flatmap(
    lambda width: st.lists(
        st.lists(st.sampled_from([0, 1, None]), min_size=width, max_size=width),
        min_size=1,
        max_size=9,
    )
)


@settings(derandomize=True, deadline=None, max_examples=50)
@given(owner_grids)
def test_merging_leaves_every_cell_in_its_owners_colour(owners):
    rows, columns = ["r"] * len(owners), ["c"] * len(owners[0])
    picture = grid(rows, columns, owners, ["A", "B"])
    drawn = [(owner, *box) for owner in (0, 1, None) for box in boxes(picture, owner)]
    left, top = (min(box[side] for box in drawn) for side in (1, 2))
    unit = (max(box[3] for box in drawn) - left) / len(columns)
    for r, row in enumerate(owners):
        for c, owner in enumerate(row):
            x, y = left + (c + 0.5) * unit, top + (r + 0.5) * unit
            assert [o for o, x0, y0, x1, y1 in drawn if x0 < x < x1 and y0 < y < y1] == [owner]


def test_a_weighted_cell_has_the_area_of_its_chance():
    picture = grid("ab", "cd", [[0, 1], [1, 1]], ["A", "B"], weights=([3, 1], [1, 2]))
    area = [sum((x1 - x0) * (y1 - y0) for x0, y0, x1, y1 in boxes(picture, o)) for o in (0, 1)]
    assert area[0] / sum(area) == pytest.approx(3 / 4 * 1 / 3, abs=0.001)


def test_cells_show_the_larger_roll_until_they_are_too_small():
    written = [text.text for text in elements(banana_grid(6, 4), "text")]
    assert [written.count(str(face)) for face in range(1, 7)] == [1, 3, 5, 7, 9, 11]
    assert len(elements(banana_grid(100, 70), "*")) < 50


def test_sectors_have_their_true_angles():
    picture = wheel([Part("a", 3), Part("b", 2), Part("c", 1)])
    ends = [path.get("d").rstrip("z").split()[-2:] for path in elements(picture, "path")]
    turns = [atan2(float(x) - 190, 160 - float(y)) / tau % 1 for x, y in ends]
    assert turns == pytest.approx([1 / 2, 5 / 6, 0], abs=0.001)
    assert picture.text == "A spinner: a 1/2, b 1/3, c 1/6."


@pytest.mark.parametrize("draw", [strip, wheel])
def test_a_face_called_red_is_drawn_red_whoever_owns_it(draw):
    picture = draw([Part("red", 1, 0), Part("spin again")], ["Ana"])
    assert NAMED["red"].fill in [shape.get("fill") for shape in elements(picture, "*")]


def test_a_half_rounds_up_as_at_school():
    assert counts([("Ana", 1), ("Ben", 15)]).text == "Ana: 1 of 16 (6.3%)\nBen: 15 of 16 (93.8%)"


NAME = '<b>&"'


@pytest.mark.parametrize(
    "picture",
    [
        grid([NAME], [NAME], [[0]], [NAME], titles=(NAME, NAME), cell=lambda r, c: NAME),
        strip([Part(NAME, 1, 0), Part("\x00")], [NAME]),
        wheel([Part(NAME, 1, 0)], [NAME]),
        tree([Branch(NAME, Figure(NAME), end=Figure(NAME), owner=0)], NAME, [NAME], titles=[NAME]),
        counts([(NAME, 1)]),
        table([NAME], [[NAME]]),
        words(NAME),
        notice(NAME),
    ],
)
def test_names_stay_text_and_a_cell_output_holds_only_images(picture):
    assert NAME in picture.text
    assert "&lt;b&gt;&amp;" in picture.html
    assert NAME not in picture.html
    assert "<svg" not in picture._repr_html_()
    for data in re.findall('base64,([^"]*)', picture._repr_html_()):
        assert NAME in ElementTree.fromstring(b64decode(data)).itertext()


@pytest.mark.parametrize("colours", [*LOOKS, NOBODY, *NAMED.values()])
def test_text_has_enough_contrast_on_every_fill(colours):
    from matplotlib.colors import to_rgb

    def brightness(colour):
        r, g, b = (c / 12.92 if c < 0.04 else ((c + 0.055) / 1.055) ** 2.4 for c in to_rgb(colour))
        return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05

    dark, light = sorted(map(brightness, (colours.fill, colours.ink)))
    assert light / dark >= 4.5


def test_a_reused_chart_keeps_nothing_of_its_last_drawing():
    import matplotlib

    settings_before, chart = matplotlib.rcParams.copy(), charts.Chart()
    run = [charts.Line("$a_{$", [1, 2, 3], [5, 1, 4])]
    charts.distribution({10: Fraction(1, 4), 90: Fraction(3, 4)}, "", "", chart=chart)
    charts.lines([charts.Line("b", [1, 999], [0, 1])], "", "", "", log=True, chart=chart)
    assert charts.lines(run, "t", "x", "y", chart=chart) == charts.lines(run, "t", "x", "y")
    assert dict.items(matplotlib.rcParams) == dict.items(settings_before)


def test_a_reused_chart_keeps_its_legend_and_titles_only_while_they_are_right():
    chart = charts.Chart()
    for name, ys, dots, title in (
        ("a", [5, 1], False, "x"),
        ("a", [-900, 7], False, "x"),
        ("a", [5, 1], True, "x"),
        ("b", [5, 1], True, "x"),
        ("b", [5, 1], True, "z"),
        ("", [5, 1], True, "z"),
    ):
        drawing = ([charts.Line(name, [1, 2], ys, dots)], "t", title, "y")
        assert charts.lines(*drawing, chart=chart) == charts.lines(*drawing)


def test_without_matplotlib_a_chart_gives_its_words(monkeypatch):
    monkeypatch.setitem(sys.modules, "matplotlib.figure", None)
    shown = charts.distribution({1: 1}, "Always 1.", "Prize").text
    assert "could not be loaded" in shown
    assert "Always 1." in shown
