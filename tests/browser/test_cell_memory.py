"""A form keeps what it holds in its own cell."""

import ast
from contextlib import nullcontext
from functools import partial

import boxes
from jupyter_driver import PLAIN_JUPYTERLAB, running_lab
from playwright.sync_api import expect

from banana.page.cell import SCRIPT, compact

FORM = """import ipywidgets as w
from banana.page.cell import Memory

def notes(text="", *, size=0):
    memory = Memory(notes, "Copy it by hand.")
    typed, again = w.Textarea(text, description="Notes"), w.Button(description="Again")
    typed.observe(lambda change: memory.write(text=change.new), "value")
    again.on_click(lambda _: memory.write(size=[size, None], run=True))
    print(ascii(text), size)
    return w.VBox([typed, again, memory.widget])"""
AWKWARD = 'a "b" \'c\' \\n \\\n>>> d\n... e\n%f """ </script> \u2028\x85 é🍌 # )"\n\\'


def test_a_form_writes_its_cell(lab):
    name = lab.write("form.ipynb", FORM, "# notes('no')\nx = 'notes()'\nnotes()  # mine")
    notebook = lab.open(name).run_all()
    form = notebook.output(1)
    form.get_by_label("Notes").fill(AWKWARD)
    expect(notebook.cell(1).locator(".cm-content")).to_contain_text("text=")
    expect(form.get_by_text("Copy it by hand.")).to_be_hidden()
    form.get_by_role("button", name="Again").click()
    expect(form).to_contain_text(f"{AWKWARD!a} [0, None]")
    source = notebook.sources()[1]
    assert source.startswith("# notes('no')\nx = 'notes()'\nnotes(text=")
    assert source.endswith(", size=[0, None])  # mine")

    notebook.restart_kernel()
    notebook.page.get_by_role("button", name="Carry on").click()
    expect(notebook.cell(1).locator(".jp-InputPrompt")).to_have_text("[2]:")
    form.get_by_role("button", name="Again").click()
    expect(form).to_contain_text("[[0, None], None]")

    def written(source, text="new"):
        return notebook.page.evaluate(
            f"all => {{ {compact(SCRIPT)}; return bananaCells(jupyterapp).written(...all) }}",
            [
                source,
                {"name": "check", "first": "a"},
                [{"name": "answer", "place": 1, "bare": True, "text": text}],
            ],
        )

    for before, after in {
        'check("a")': 'check("a", "new")',
        "check('a', 4, 9)": "check('a', \"new\")",
        'check(id="a")': 'check(id="a", answer="new")',
        'check("a", answer=f(1, ")"))': 'check("a", answer="new")',
        'check("a", lambda x, y: x)': 'check("a", "new")',
        'check("b", "")\nx.check("a", "")': 'check("b", "")\nx.check("a", "new")',
        'check(\n  "a",  # id\n  "",  # it\'s\n)': 'check(\n  "a",  # id\n  "new",  # it\'s\n)',
        '"""\ncheck("a", "")\n"""': None,
        'check("a", ""': None,
    }.items():
        assert written(before) == after
    for text in ["", '"', "\\", "\n", '\n"', "\\\n", "\r\n\0\t", "$& $1", AWKWARD]:
        assert ast.parse(written('check("a", "")', text)).body[0].value.args[1].value == text


def test_an_upload_can_carry_on_without_the_extension(lab, tmp_path):
    """There JupyterLab's own command button does the work."""
    cells = ["from banana import check", 'check("banana-ways", "16")']
    same_browser = partial(nullcontext, lab.browser)
    with running_lab(tmp_path, command=PLAIN_JUPYTERLAB, launch=same_browser) as lab:
        notebook = lab.open(lab.write("mine.ipynb", *cells)).run_all().save()
        expect(notebook.page.get_by_role("button", name="Carry on")).to_have_count(0)
        saved = (tmp_path / "mine.ipynb").read_bytes()
        (tmp_path / "upload.ipynb").write_bytes(saved.replace(b'check"', b'check "'))
        notebook = lab.open("upload.ipynb")
        notebook.output(1).get_by_role("button", name="Carry on").click()
        confirm = notebook.page.get_by_role("dialog").get_by_role("button", name="Run")
        expect(confirm.or_(boxes.field(notebook, 1))).to_be_visible()
        if confirm.count():
            confirm.click()
        expect(boxes.answer(notebook, 1, "20")).to_contain_text("Not yet")
