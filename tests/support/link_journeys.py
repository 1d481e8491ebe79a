"""What a student does with a homework's link."""

from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import boxes
from jupyter_driver import PANEL, Notebook
from playwright.sync_api import expect
from static_site import serving

FORM = """<!doctype html><title>A stand-in form</title>
<form action="sent.html"><input name="Name"><input name="Answer"><button>Submit</button></form>
<script>
const asked = new URLSearchParams(location.search);
document.forms[0].Name.value = asked.get("entry.1");
document.forms[0].Answer.value = asked.get("entry.2");
</script>"""


@contextmanager
def stand_in_form():
    """A server whose `link` is a pre-filled link to a form."""
    with TemporaryDirectory() as folder, serving(folder) as server:
        Path(folder, "form.html").write_text(FORM)
        Path(folder, "sent.html").write_text("Thank you")
        server.link = f"{server.url}form.html?usp=pp_url&entry.1=NAME&entry.2=CODE"
        yield server


def homework_in(page):
    page.wait_for_function(f"window.jupyterapp && {PANEL}?.context?.path.startsWith('homework-')")
    expect(page.get_by_role("button", name="Hand in", exact=True)).to_be_visible(timeout=240_000)
    return Notebook(page, restores_widgets=False)


def answer_the_first(notebook, paper, name):
    item = next(each for each in paper.items if each.kind in ("chance", "count"))
    boxes.answer(notebook, "me = student(", name)
    notebook.continue_to(call := f'me.answer("{item.id}"')
    expect(notebook.output(f'me.question("{item.id}")')).to_contain_text(f"dealt to {name}")
    boxes.answer(notebook, call, paper.question_for(item, name).key)
    return item


def hand_in(notebook):
    notebook.panel.get_by_role("button", name="Hand in", exact=True).click()
    return notebook.page.get_by_label("Your hand-in code").input_value()
