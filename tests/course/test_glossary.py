import re

import nbformat
import pytest

from banana.course import notebooks_folder


def prose(name):
    cells = nbformat.read(notebooks_folder() / name, 4).cells
    return "\n\n".join(cell.source for cell in cells if cell.cell_type == "markdown")


ENTRIES = re.findall(r"^\*\*(.+?)\.?\*\*.*?\]\((.+?)\)", prose("glossary.ipynb"), re.MULTILINE)
CORE = """probability, outcome, sample space, event, fair game, unfair game,
theoretical probability, experimental probability, expected frequency, expected value,
expected net gain, independent events, probability tree, random variation, law of large numbers,
gambler's fallacy"""


def test_the_glossary_has_each_core_term_once():
    terms = [term.lower() for term, _ in ENTRIES]
    assert len(terms) == len(set(terms))
    assert set(re.split(r",\s", CORE)) <= set(terms)


@pytest.mark.parametrize(("term", "lesson"), ENTRIES)
def test_each_term_is_in_the_lesson_it_points_to(term, lesson):
    assert term.lower() in prose(lesson).lower().replace("’", "'").replace("*", "")
