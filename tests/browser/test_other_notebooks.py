"""Notebooks that come from elsewhere: an earlier release, a stranger, or nothing to do with us."""

import json
import shutil
from pathlib import Path

import boxes
import nbformat
import pytest
from journeys import move_the_win_grid
from jupyter_driver import PANEL
from playwright.sync_api import expect

from banana.page.box import Box, Press, Slot, line
from banana.page.cell import MIME

RELEASED = Path(__file__).parents[1] / "released"


@pytest.mark.parametrize("name", ["01-the-last-banana.json", "01-with-outputs.json"])
def test_a_released_copy_of_a_lesson_is_a_live_page(lab, name):
    shutil.copy(RELEASED / "lessons" / name, lab.folder / f"{name}.ipynb")
    notebook = lab.arrive(f"{name}.ipynb").show_all()
    expect(boxes.answer(notebook, '"banana-chance"', "4/9")).to_contain_text("Right")
    move_the_win_grid(notebook)
    if "outputs" in name:
        expect(boxes.field(notebook, '"banana-ways"')).to_have_value("16")
        expect(notebook.output("summary(")).to_contain_text("2 of")
    else:
        expect(notebook.output("summary(")).to_contain_text("1 of 10 done")


@pytest.mark.parametrize("name", ["format_1/homework.json", "format_2/hand-in.json"])
def test_a_released_homework_is_a_live_page(lab, name):
    notebook = lab.arrive(shutil.copy(RELEASED / name, lab.folder / f"{name[:8]}.ipynb").name)
    expect(boxes.answer(notebook.show_all(), "= student(", "Ana Diaz")).to_contain_text("Hello")
    expect(boxes.answer(notebook, '.answer("banana-chance"', "1/2")).to_contain_text("Read as 1/2")
    assert notebook.errors() == []


def test_a_strangers_code_and_outputs_do_nothing_unasked(lab):
    touch = "open('touched', 'w')"
    cells = ["from banana import check", f"x = {touch}", 'check("banana-ways", x)']
    cells += [f'check("banana-chance", {touch})', 'check("banana-all-ways", "")']
    made = nbformat.read(lab.folder / lab.write_lesson("odd.ipynb", *cells), as_version=4)
    made.cells[2].metadata["jupyter"] = {"source_hidden": True}
    html = (
        '<b onclick="window.hit=1">Kept</b><img src=x onerror="window.hit=1">'
        '<a href="javascript:window.hit=1">Link</a><svg><script>window.hit=1</script></svg>'
    )
    box = Box(Slot("check", "answer", 1, "banana-chance"), line(""), [Press("Go")], reply=html)
    made.cells[4].outputs = [nbformat.v4.new_output("display_data", box.bundle())]
    made.cells[3].outputs = [nbformat.v4.new_output("display_data", {MIME: {"kind": "box"}})]
    (lab.folder / "odd.ipynb").write_text(json.dumps(made), encoding="utf-8")

    notebook = lab.arrive("odd.ipynb").show_all()
    expect(boxes.field(notebook, 5)).to_be_visible()
    for place in (2, 4):
        expect(notebook.cell(place).get_by_text("touched")).to_be_visible()
    reply = boxes.reply(notebook.press("Show as notebook"), 4)
    reply.get_by_text("Kept").click()
    assert reply.locator("script, [href], [src], [onclick], [onerror]").count() == 0
    boxes.press(notebook, 4, "Go")
    expect(notebook.output(4).get_by_role("alert")).to_contain_text("Run the code")
    assert not (lab.folder / "touched").exists()
    assert notebook.page.evaluate("window.hit") is None


def test_a_notebook_that_is_not_the_courses_is_left_alone(lab):
    name = lab.write("mine.ipynb", "from banana import check", 'check("banana-ways", "")')
    before = (lab.folder / name).read_bytes()
    notebook = lab.arrive(name)
    expect(notebook.page.locator("#jp-MainMenu")).to_be_visible()
    expect(notebook.page.get_by_role("button", name="Show as lesson")).to_have_count(0)
    notebook.cell(0).focus()
    notebook.page.keyboard.press("b")
    expect(notebook.cells).to_have_count(3)
    notebook.page.wait_for_timeout(2500)  # one of the course's would have been saved by now
    assert notebook.page.evaluate(f"{PANEL}.context.model.dirty")
    assert (lab.folder / name).read_bytes() == before
    assert notebook.execute("print('check' in dir())") == "False\n"
