"""The steps of the working, in the answer box."""

import os

import boxes
from playwright.sync_api import expect


def test_a_wrong_answer_with_no_name_is_worked_through_in_the_box(lab):
    notebook = lab.open("00-start-here.ipynb").run_all()
    cell = notebook.index("check(")
    notebook.run(cell, 'check("tree-not-put-back", "")')
    source = 'check("tree-not-put-back", "17/97")'
    expect(boxes.answer(notebook, cell, "17/97")).to_contain_text("a step at a time")
    expect(boxes.field(notebook, cell)).to_be_focused()

    steps = notebook.output(cell).get_by_role("list", name="Steps").get_by_role("listitem")
    for place, typed, reply in [(0, "4/7", "Right"), (1, "4/7", "goes astray")]:
        steps.nth(place).get_by_role("textbox").fill(typed)
        steps.nth(place).get_by_role("textbox").press("Enter")
        expect(steps.nth(place)).to_contain_text(reply)
    if folder := os.environ.get("SCREENSHOTS"):
        boxes.press(notebook, cell, "Show the working")
        notebook.cell(cell).screenshot(path=f"{folder}/steps.png")
    assert boxes.settled(notebook).sources()[cell] == source

    steps.nth(1).get_by_role("textbox").fill("1/2")
    steps.nth(1).get_by_role("textbox").press("Enter")
    expect(steps.nth(1)).to_contain_text("check it again")
    expect(boxes.field(notebook, cell)).to_be_focused()
    expect(boxes.answer(notebook, cell, "2/7")).to_contain_text("Right")
    expect(steps).to_have_count(0)
