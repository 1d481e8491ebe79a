import re

import pytest
from playwright.sync_api import expect


@pytest.fixture
def lesson(lab):
    notebook = lab.arrive("01-the-last-banana.ipynb", width=1024)
    return notebook, notebook.continue_to("explore.win_grid()")


def test_it_shows_the_puzzle_and_the_sliders_redraw_it(lesson):
    notebook, output = lesson
    assert notebook.index("predict(") < notebook.index("explore.win_grid()")
    for figure in ("16 of 36 (44.4%)", "20 of 36 (55.6%)", "Player 2 is favoured"):
        expect(output).to_contain_text(figure)

    sides, limit = (output.get_by_role("slider", name=name) for name in ("n (sides)", "L (limit)"))
    limit.press("ArrowRight")
    expect(output).to_contain_text("25 of 36 (69.4%)")
    expect(output).to_contain_text("Player 1 is favoured")
    sides.press("ArrowRight")
    expect(output).to_contain_text("24 of 49 (49.0%)")
    sides.press("Home")
    expect(output).to_contain_text("16 of 16 (100.0%)")
    expect(limit).to_have_attribute("aria-valuenow", re.compile(r"^4(\.0)?$"))

    expect(output.locator(".lit")).to_have_count(0)
    output.get_by_role("button", name="Roll the dice").click()
    expect(output).to_contain_text("1 of 1 (100.0%)")
    expect(output.locator(".lit")).to_have_count(1)
    assert notebook.errors() == []

    # A fast drag ends on its final value.
    handle = output.get_by_role("slider", name="n (sides)")
    handle.hover()
    box = handle.bounding_box()
    notebook.page.mouse.down()
    for reach in (400, -30, 400):
        notebook.page.mouse.move(box["x"] + reach, box["y"] + 5, steps=40)
    notebook.page.mouse.up()
    notebook.wait_idle()  # two round trips: a queue of stale frames would outlast them
    assert "16 of 10,000 (0.2%)" in output.inner_text()
