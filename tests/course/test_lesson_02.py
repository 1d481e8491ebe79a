"""The learner's own sliders and chart."""

import re
import sys
from pathlib import Path

import nbformat
import pytest
from controls import Panel

from banana import explore, odds, winner

LESSON = Path(__file__).parents[2] / "notebooks" / "02-four-functions.ipynb"


def cell(words):
    [found] = [c.source for c in nbformat.read(LESSON, 4).cells if words in c.source]
    return found


def run(source):
    names = {"odds": odds, "winner": winner}
    exec(source, names)
    return names


def test_the_folded_sliders_work_and_keep_the_limit_on_the_die():
    made = run(re.search("```python(.*)```", cell("dlink("), re.DOTALL)[1])
    made["n_slider"].value, made["L_slider"].value = 7, 5
    assert made["label"].value.startswith("Player 1 is favoured: (51.02")
    made["n_slider"].value = 4
    assert made["L_slider"].value == 4


def test_the_chart_follows_the_slider():
    panel = Panel(explore.my_plot(run(cell("def chart"))["chart"]))
    assert "Your chart for dice with 12 sides" in panel.set("n (", 12).text


def test_without_matplotlib_the_cell_says_so(monkeypatch):
    monkeypatch.setitem(sys.modules, "matplotlib.figure", None)
    assert "has no matplotlib" in Panel(explore.my_plot(run(cell("def chart"))["chart"])).text


@pytest.mark.parametrize(
    ("chart", "told"), [(lambda n: None, "return figure"), (lambda n: n / 0, "ZeroDivisionError")]
)
def test_a_slip_is_named(chart, told):
    assert told in Panel(explore.my_plot(chart)).text
