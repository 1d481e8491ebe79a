"""The working of a chance and the diagrams, as a notebook shows them on a phone."""

from jupyter_driver import PHONE
from playwright.sync_api import expect

CELLS = [
    "from banana import *\n"
    'pupils = group({("girl", "walks"): 12, ("girl", "bus"): 8, ("boy", "walks"): 6})\n'
    'chance("girl", pupils, given="walks")',
    'venn({"Girl": "girl", "Walks": "walks"}, pupils).blank("Girl only")',
    'two_way(pupils).blank("girl, bus")',
    "chance(lambda a, b: a.rank == b.rank == 1, cards(draw=2))",
    "stages(*[coin(0.3)] * 4).tree()",
]


def test_diagrams_are_shown_whole_and_are_accessible(lab):
    notebook = lab.arrive(lab.write_lesson("diagrams.ipynb", *CELLS), **PHONE).run_all()
    assert notebook.errors() == []
    expect(notebook.output(1)).to_contain_text("The chance is 12/18 = 2/3")
    expect(notebook.output(2).get_by_role("img", name="Girl only: [a]")).to_be_visible()
    expect(notebook.output(3).get_by_role("row", name="girl 12 a 20")).to_be_visible()
    expect(notebook.output(4).get_by_role("img", name="ace, ace: 4/52 × 3/51")).to_be_visible()
    assert notebook.axe() == []
