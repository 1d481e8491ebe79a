"""Answering in the box, as a learner does. A cell is named as in `jupyter_driver.Notebook`."""

import re

from playwright.sync_api import expect

YOUR_ANSWER = re.compile("^Your (answer|name)")


def field(notebook, cell):
    return notebook.output(cell).get_by_role("textbox", name=YOUR_ANSWER)


def reply(notebook, cell):
    """What stands under the box: the reply, and any hints and working."""
    return notebook.output(cell).locator(".banana-reply")


def settled(notebook):
    """Wait until every cell that a press has set running is done."""
    notebook.settle()
    expect(notebook.cells.locator(".banana-box[aria-busy]")).to_have_count(0)
    return notebook


def press(notebook, cell, label):
    place = notebook.index(cell)
    notebook.output(place).get_by_role("button", name=label, exact=True).click()
    return reply(settled(notebook), place)


def answer(notebook, cell, text):
    """Type this text, or pick the choice that has it, and check it. Returns the reply."""
    place = notebook.index(cell)
    output = notebook.output(place)
    notebook.cell(place).scroll_into_view_if_needed()
    expect(output.locator("form")).to_be_visible()
    if output.get_by_role("radio").count():
        output.get_by_role("radio", name=text).check()
        return press(notebook, place, "Check")
    field(notebook, place).fill(text)
    if output.locator("textarea").count():
        return press(notebook, place, "Check")
    field(notebook, place).press("Enter")
    return reply(settled(notebook), place)
