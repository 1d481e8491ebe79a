import pytest
from jupyter_driver import PANEL, PLAIN_JUPYTERLAB, running_lab
from playwright.sync_api import expect


@pytest.fixture(scope="module")
def lab_server():
    """An explorer brings its own scripts, so it needs none of the course's settings."""
    with running_lab(command=PLAIN_JUPYTERLAB, settings={}) as lab:
        yield lab


def test_a_list_takes_arrow_keys_and_letters(lab):
    notebook = lab.open(lab.write("list.ipynb", "from banana import explore\nexplore.bands()"))
    chooser = notebook.run_all().outputs.get_by_role("combobox")
    cells = notebook.sources()
    chooser.focus()
    for key in ("ArrowDown", "b"):
        notebook.page.keyboard.press(key)
    expect(notebook.outputs.get_by_role("img", name="The larger die is 4")).to_be_visible()
    assert notebook.sources() == cells


def test_an_explorer_without_its_kernel_says_what_to_do(lab):
    notebook = lab.open(lab.write("again.ipynb", "from banana import explore\nexplore.bands()"))
    expect(notebook.run_all().outputs.get_by_role("combobox")).to_be_visible()
    expect(notebook.outputs.get_by_text("No picture?")).to_be_hidden()
    notebook.save()
    lab.close_notebooks()
    expect(lab.open("again.ipynb").outputs.get_by_text("No picture?")).to_be_visible()


def arrives(notebook, index, focused):
    """Wait for this active cell and this focus. JupyterLab acts on a key after a pause."""
    notebook.page.wait_for_function(
        f"""([index, focused]) => {{
            const {{ activeCell, activeCellIndex }} = {PANEL}.content;
            const focus = document.activeElement;
            return activeCellIndex === index
                && focused === (focus === activeCell.node ? 'cell' : focus.tagName) }}""",
        arg=[index, focused],
    )


def test_escape_leaves_each_control_and_tab_keeps_the_place(lab):
    every_kind = """from banana.page.explorer import *
from banana.pictures.picture import words
Explorer(lambda: words("A picture"), slider("Slider", 1, 9, 5), entry("Text"), tick("Tick"),
         button("Button", print), choice("List", ["a", "b"]))"""
    notebook = lab.open(lab.write("keys.ipynb", "1", every_kind, *["2"] * 30)).run_all()
    press, output, cells = notebook.page.keyboard.press, notebook.output(1), notebook.sources()
    notebook.page.evaluate(f"{PANEL}.content.scrollToItem(1)")
    for role in ("slider", "textbox", "checkbox", "button", "combobox"):
        output.get_by_role(role).focus()
        for key in ("x", "ArrowUp", "Escape"):  # on a cell, x would cut it
            press(key)
        arrives(notebook, 1, "cell")
    assert notebook.sources() == cells
    expect(output.locator(".widget-readout")).to_have_text("6")

    controls = [[1, tag] for tag in ("DIV", "DIV", "INPUT", "INPUT", "BUTTON", "SELECT")]
    onward = [[2, "cell"], [3, "cell"], [2, "cell"], [1, "cell"], [1, "DIV"], [1, "cell"]]
    keys = ["Tab"] * 8 + ["Shift+Tab"] * 2 + ["Tab", "Shift+Tab"]
    for key, place in zip(keys, controls + onward, strict=True):
        press(key)
        arrives(notebook, *place)
