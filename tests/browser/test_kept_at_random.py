"""However a lesson is rewritten, and however work is joined, none is lost and none is doubled."""

import json
from random import Random

import pytest
from jupyter_driver import chromium, new_page
from static_site import serving

from banana.course import LESSONS, course_files
from banana.page import EXTENSION

CARRY = """async ([given, ones, others, newer]) => {
    const {cellsOf, editionOf, joined, laidOut, workIn} = await import('./kept/work.js');
    const [before, after] = [given, newer].map(cells => editionOf(cellsOf({cells})));
    const [one, other] = [ones, others].map(cells => workIn(cellsOf({cells}), before));
    const once = laidOut(cellsOf({cells: newer}), after, joined(one, other));
    const twice = laidOut(once, after, joined(workIn(once, after), other));
    const back = laidOut(cellsOf({cells: given}), before, workIn(twice, after));
    return [once, twice, back].map(cells =>
        cells.flatMap(cell => [cell.source, ...cell.metadata.banana_others ?? []]));
}"""


@pytest.fixture(scope="module")
def page():
    with serving(EXTENSION) as server, chromium() as browser:
        page = new_page(browser)
        page.goto(server.url)
        yield page


def worked(given, luck, who):
    """The cells after some work, and the texts that it made."""
    cells, made = [], []
    for place, cell in enumerate(given):
        source, mark = cell["source"], f"{who}{place}"
        if cell["cell_type"] == "code" and "practice(" not in source and luck.random() < 0.5:
            is_box = source.endswith('"")')
            made.append(source := f'{source[:-3]}"{mark}")' if is_box else f"{source}\n{mark} = 1")
        cells.append(cell | {"source": source})
        if luck.random() < 0.1:
            made.append(source := luck.choice([f"{mark} = 2", f"def has_won():\n    {mark}"]))
            cells.append({"id": f"own-{mark}", "cell_type": "code", "source": source})
    return cells, made


def rewritten(given, luck):
    """Some cells go, some are reworded, and the rest change places."""
    cells = [
        cell | {"source": f"{cell['source']}\n# reworded"} if luck.random() < 0.3 else cell
        for cell in given
        if luck.random() < 0.7
    ]
    luck.shuffle(cells)
    return cells


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.number)
def test_every_text_that_a_learner_made_is_there_once(page, lesson):
    luck = Random(lesson.number)
    cells = json.loads(course_files()[lesson.file_name].read_bytes())["cells"]
    given = [cell | {"source": "".join(cell["source"])} for cell in cells]
    for _ in range(3):
        (ones, made), (others, more) = worked(given, luck, "ana"), worked(given, luck, "ben")
        once, twice, back = page.evaluate(CARRY, [given, ones, others, rewritten(given, luck)])
        assert twice == once
        for text in made + more:
            assert (once.count(text), back.count(text)) == (1, 1), text
