"""The answer box, saving and phones, written once for every way of opening the course."""

import json

import boxes
from jupyter_driver import PANEL
from playwright.sync_api import expect

# The file is written at once and the reply is late, which is when JupyterLab mistakes it.
SLOW_SAVES = """seconds => {
    const contents = jupyterapp.serviceManager.contents, save = contents.save.bind(contents);
    window.saves = {begun: 0, now: 0, most: 0};
    contents.save = async (...what) => {
        saves.begun++;
        saves.most = Math.max(saves.most, ++saves.now);
        const reply = await save(...what);
        await new Promise(done => setTimeout(done, seconds * 1000));
        saves.now--;
        return reply;
    };
}"""


def answer_in_the_box(notebook):
    """In lesson 01, as a page: a slip, a hint, the answer, and another after a restart."""
    chance = notebook.show_all().index('"banana-chance"')
    expect(boxes.answer(notebook, chance, "2/3")).to_contain_text("Not yet")
    expect(boxes.field(notebook, chance)).to_be_focused()
    expect(boxes.press(notebook, chance, "Hint")).to_contain_text("Hint 1 of")
    expect(boxes.answer(notebook, chance, "16/36")).to_contain_text("Right")
    assert notebook.sources()[chance] == 'check("banana-chance", "16/36")'
    notebook.restart_kernel()
    expect(boxes.answer(notebook, '"banana-ways"', "16")).to_contain_text("Right")
    expect(notebook.output("summary(")).to_contain_text("2 of")


def first_cell(notebook_json):
    return "".join(notebook_json["cells"][0]["source"])


def first_cell_downloaded(page, *controls):
    """Click these in turn, or File and Download."""
    menu = (page.get_by_role("menuitem", name=name, exact=True) for name in ("File", "Download"))
    with page.expect_download() as download:
        for control in controls or menu:
            control.click()
    assert download.value.suggested_filename == page.evaluate(f"{PANEL}.title.label")
    return first_cell(json.loads(download.value.path().read_bytes()))


def first_cell_stored(page):
    read = f"jupyterapp.serviceManager.contents.get({PANEL}.context.path, {{content: true}})"
    return first_cell(page.evaluate(read)["content"])


def wait_until_saved(page):
    saved = f"!{PANEL}.context.model.dirty && !window.saves?.now"
    page.wait_for_function(f"{saved} || document.querySelector('.jp-Dialog')", polling=100)
    expect(page.get_by_role("dialog")).to_have_count(0, timeout=1)


def work_through_slow_saves(notebook):
    """Each save takes five seconds, while the learner types, presses Save and downloads."""
    page = notebook.page
    wait_until_saved(page)
    page.evaluate(SLOW_SAVES, 5)
    notebook.set_text(0, "first")
    page.wait_for_function("saves.now", polling=50)
    notebook.set_text(0, "second")
    page.evaluate("void jupyterapp.commands.execute('docmanager:save')")
    page.wait_for_function("saves.begun > 1 || document.querySelector('.jp-Dialog')", polling=50)
    expect(page.get_by_role("dialog")).to_have_count(0, timeout=1)
    notebook.set_text(0, "typed during a save: ½")
    assert first_cell_downloaded(page) == "typed during a save: ½"
    wait_until_saved(page)
    assert first_cell_stored(page) == "typed during a save: ½"
    assert page.evaluate("saves.most") == 1


def read_on_a_phone(notebook):
    """With no tap, the words have most of a 390-pixel screen."""
    notebook.page.wait_for_function(
        f"{PANEL}.node.querySelector('.jp-RenderedMarkdown p')?.offsetWidth > 300", timeout=60_000
    )
    expect(notebook.page.locator("#filebrowser")).to_be_hidden()
    expect(notebook.cells.locator(".jp-RenderedMarkdown").first).to_be_in_viewport()
