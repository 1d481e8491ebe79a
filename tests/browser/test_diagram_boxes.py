"""Making a list, a grid and a diagram in the box, by mouse, finger and keyboard."""

import os

import boxes
from diagram_exercises import OWN
from jupyter_driver import PHONE
from playwright.sync_api import expect

IDS = ["banana-shade", "list-outcomes", "tree-fill", "table", "circles"]


def opened(lab, **screen):
    (lab.folder / "own.py").write_text(OWN, encoding="utf-8")
    start = 'from banana import Exercise, check\n\n_ = Exercise.load("own.py")'
    lab.write("diagrams.ipynb", start, *(f'check("{id}", "")' for id in IDS))
    return lab.open("diagrams.ipynb", **screen).run_all()


def shot(notebook, place, name):
    if folder := os.environ.get("BOX_SHOTS"):
        notebook.cell(place).screenshot(path=f"{folder}/{name}-{place}.png")


def tile(notebook, row, column):
    return notebook.output(1).get_by_role("checkbox", name=f"Row {row}, column {column}")


def test_by_mouse_and_keyboard(lab):
    notebook = opened(lab)
    keys = notebook.page.keyboard
    for row in (1, 2, 3):
        tile(notebook, row, 1).drag_to(tile(notebook, row, 4))
    tile(notebook, 5, 1).click()
    keys.type("xdd")  # JupyterLab's keys for deleting the cell
    assert notebook.sources()[1].endswith('row 3: 1, 2, 3, 4; row 5: 1")')
    expect(boxes.press(notebook, 1, "Check")).to_contain_text("1 tile should not be shaded")
    shot(notebook, 1, "light")
    tile(notebook, 5, 1).focus()
    for key in ("Space", "ArrowUp", *["Shift+ArrowRight"] * 3, "Enter"):
        keys.press(key)
    expect(boxes.reply(boxes.settled(notebook), 1)).to_contain_text("square in the corner")

    boxes.field(notebook, 2).fill("H1 H2 H3 T1")
    for face in ("T", "2", "1", "H", "Remove the last"):
        notebook.output(2).get_by_role("button", name=face, exact=True).click()
    boxes.field(notebook, 2).press("Enter")
    expect(boxes.reply(boxes.settled(notebook), 2)).to_contain_text("T3 is missing")
    assert notebook.sources()[2] == 'check("list-outcomes", "H1 H2 H3 T1, T2")'

    notebook.output(3).get_by_role("textbox", name="Blank a").click()
    keys.type("2/5\n3/5\n2/5\n9/25\n6/25\n6/20\n")
    expect(boxes.reply(boxes.settled(notebook), 3)).to_contain_text("Look again at b")
    expect(notebook.output(3).locator("[data-mark=follows]")).to_have_count(3)
    notebook.run(4, 'check("table", "12, 6, 18")')
    expect(notebook.output(4).get_by_role("textbox", name="Blank c")).to_have_value("18")
    for place in range(2, 6):
        shot(notebook, place, "light")
    assert notebook.axe() == []


def test_by_finger_on_a_phone(lab):
    notebook = opened(lab, **PHONE, dark=True)
    for row, column in ((1, 1), (2, 2), (1, 1)):
        tile(notebook, row, column).tap()
    assert notebook.sources()[1] == 'check("banana-shade", "row 2: 2")'
    for face in "H1T3":
        notebook.output(2).get_by_role("button", name=face, exact=True).tap()
    assert notebook.sources()[2] == 'check("list-outcomes", "H1, T3")'
    notebook.output(3).get_by_role("textbox", name="Blank d").fill("12/42")
    expect(boxes.press(notebook, 3, "Check")).to_contain_text("Still to fill in")
    tree, blank = notebook.output(3).locator("svg"), notebook.output(3).get_by_label("Blank a")
    tree, blank = tree.bounding_box(), blank.bounding_box()
    assert blank["height"] >= 44 and blank["y"] > tree["y"] + tree["height"]
    for place in range(1, 6):
        shot(notebook, place, "phone")
        form = notebook.output(place).locator("form")
        assert form.evaluate("form => form.scrollWidth <= form.clientWidth + 1")
