"""Explorers in the notebook view, where JupyterLab's shortcuts are on."""

from playwright.sync_api import expect


def test_a_list_takes_arrow_keys_and_letters(lab):
    notebook = lab.open(lab.write("list.ipynb", "from banana import explore\nexplore.bands()"))
    chooser = notebook.run_all().outputs.get_by_role("combobox")
    cells = notebook.sources()
    chooser.focus()
    for key in ("ArrowDown", "b"):
        notebook.page.keyboard.press(key)
    expect(notebook.outputs.get_by_role("img", name="The larger die is 4")).to_be_visible()
    assert notebook.sources() == cells


def test_each_control_keeps_its_keys_and_escape_leaves_it(lab):
    every_kind = """from banana.page.explorer import *
from banana.pictures.picture import words
Explorer(lambda: words("A picture"), slider("Slider", 1, 9, 5), entry("Text"), tick("Tick"),
         button("Button", print), choice("List", ["a", "b"]))"""
    notebook = lab.open(lab.write("keys.ipynb", "1", every_kind)).run_all()
    press, output, cells = notebook.page.keyboard.press, notebook.output(1), notebook.sources()
    for role in ("slider", "textbox", "checkbox", "button", "combobox"):
        output.get_by_role(role).focus()
        for key in ("x", "ArrowUp", "Escape"):  # on a cell, x would cut it
            press(key)
        expect(notebook.cell(1)).to_be_focused()
    assert notebook.sources() == cells
    expect(output.locator(".widget-readout")).to_have_text("6")
