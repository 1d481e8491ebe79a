import re

import nbformat
import pytest

from banana.course import notebooks_folder


def prose(name):
    cells = nbformat.read(notebooks_folder() / name, 4).cells
    return "\n\n".join(cell.source for cell in cells if cell.cell_type == "markdown")


ENTRIES = re.findall(r"^\*\*(.+?)\.?\*\*.*?\]\((.+?)\)", prose("glossary.ipynb"), re.MULTILINE)


def test_the_glossary_has_all_sixteen_terms():
    assert len(dict(ENTRIES)) == 16


@pytest.mark.parametrize(("term", "lesson"), ENTRIES)
def test_each_term_is_in_the_lesson_it_points_to(term, lesson):
    assert term.lower() in prose(lesson).lower().replace("’", "'").replace("*", "")
