"""My work, as a learner uses it, written once for every way of opening the course."""

import json
import shutil
from contextlib import contextmanager, nullcontext
from pathlib import Path

import boxes
from jupyter_driver import JUPYTERLAB, PANEL, Notebook, new_page, running_lab
from playwright.sync_api import expect

from banana.course import notebooks_folder

LESSON = "01-the-last-banana.ipynb"
PINNED = Path(__file__).parents[1] / "released" / "work_1"
CHANCE = 'check("banana-chance"'


@contextmanager
def new_binder(folder, browser, command=JUPYTERLAB, port=0):
    """A server with blank lessons. At the same port, the browser takes it for the same host."""
    shutil.copytree(notebooks_folder(), folder)
    with running_lab(
        folder,
        command=command,
        environment={"BINDER_REPO_URL": "https://example.org/course"},
        settings={},
        launch=lambda: nullcontext(browser),
        port=port,
    ) as lab:
        yield lab


def go(page, lab, name=LESSON):
    page.goto(f"{lab.url}lab/tree/{name}?token={lab.token}")
    return page


def choose(page, label):
    """Answer the question that covers the page. Returns the notebook behind it."""
    page.locator(".banana-ask").get_by_role("button", name=label, exact=True).click()
    return opened(page)


def settled_text(page):
    """The cells' text, once it is settled whose they are. It needs no kernel."""
    page.wait_for_function(
        f"""window.jupyterapp && {PANEL}?.model?.getMetadata('banana_kept')
            && !document.querySelector('.banana-unsettled')""",
        polling=100,
    )
    return page.evaluate(f"{PANEL}.model.sharedModel.cells.map(cell => cell.source).join('\\n')")


def opened(page):
    settled_text(page)
    return Notebook(page, restores_widgets=False)


def in_my_work(notebook, label):
    panel = notebook.panel.get_by_role("dialog", name="My work")
    if not panel.is_visible():
        notebook.panel.get_by_role("button", name="My work", exact=True).click()
    return panel.get_by_role("button", name=label, exact=True)


def press_in_my_work(page, label):
    for each in ("My work", label):
        page.get_by_role("button", name=each, exact=True).click()


def saved(page, button):
    """The file that this button gives, ready to be chosen again."""
    with page.expect_download() as download:
        button.click()
    return as_file(download.value.suggested_filename, download.value.path().read_bytes())


def as_file(name, content):
    return {"name": name, "mimeType": "", "buffer": content}


def give(page, button, file):
    with page.expect_file_chooser() as asked:
        button.click()
    asked.value.set_files(file)


def bring_back(notebook, file):
    """Returns what the page says about it."""
    notebook.page.locator(".banana-told").evaluate_all("all => all.forEach(each => each.remove())")
    give(notebook.page, in_my_work(notebook, "Bring back my work"), file)
    return notebook.page.locator(".banana-told")


def text_of(notebook):
    return "\n".join(notebook.sources())


def stored(page, name):
    """A file's text, as the server or the site has it."""
    read = "name => jupyterapp.serviceManager.contents.get(name, {content: true})"
    return json.dumps(page.evaluate(read, name)["content"], ensure_ascii=False)


def copy_of_a_lesson(lab, name):
    shutil.copy(notebooks_folder() / "00-start-here.ipynb", lab.folder / name)
    return name


def work_as(notebook, name, answer):
    for cell, text in {"my_name(": name, CHANCE: answer}.items():
        notebook.continue_to(cell)
        boxes.answer(notebook, cell, text)


def outlive_a_binder(browser, scratch, command=JUPYTERLAB):
    """Ana's server is killed. Ben starts fresh on the next, and then Ana carries on."""
    with new_page(browser).context as context:
        page = context.pages[0]
        with new_binder(scratch / "first", browser, command) as lab:
            ana = opened(go(page, lab))
            work_as(ana, "Ana Diaz", "4/9")
            lab.stop()
            errors = page.locator(".jp-Dialog")
            page.add_locator_handler(errors, lambda: errors.get_by_role("button").last.click())
            boxes.field(ana, 'check("banana-ways"').fill("16")
            notice = page.get_by_role("alert").filter(has_text="Binder has stopped")
            file = saved(page, notice.get_by_role("button", name="Save my work"))
            assert file["name"] == "my-work-Ana-Diaz.json" and len(file["buffer"]) < 3000
            page.remove_locator_handler(errors)
        page.close()

        with new_binder(scratch / "second", browser, command, port=lab.port) as lab:
            page = go(context.new_page(), lab)
            expect(page.get_by_role("button", name="Carry on as Ana Diaz")).to_be_visible()
            ben = choose(page, "Start fresh")
            assert "Ana Diaz" not in text_of(ben) and f'{CHANCE}, "")' in text_of(ben)
            work_as(ben, "Ben Ode", "5/9")

            in_my_work(ben, "Someone else's turn").click()
            page.get_by_role("button", name="Carry on as Ana Diaz").click()
            expect(page.get_by_text("Hello, Ana Diaz")).to_be_visible()
            ana = opened(page)
            expect(boxes.reply(ana, CHANCE)).to_contain_text("Right")
            assert 'check("banana-ways", "16")' in text_of(ana) and "Ben Ode" not in text_of(ana)
            assert "5/9" in page.evaluate("JSON.stringify(localStorage)")
