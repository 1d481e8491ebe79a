"""A form keeps what it holds in its own cell."""

import ast

from playwright.sync_api import expect

FORM = """import ipywidgets as w
from banana.page.cell import Memory

def notes(text="", *, size=0):
    memory = Memory(notes, "Copy it by hand.")
    typed, again = w.Textarea(text, description="Notes"), w.Button(description="Again")
    typed.observe(lambda change: memory.write(text=change.new), "value")
    again.on_click(lambda _: memory.write(size=[size, None]))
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
    expect(notebook.cell(1).locator(".cm-content")).to_contain_text("size=")
    source = notebook.sources()[1]
    assert source.startswith("# notes('no')\nx = 'notes()'\nnotes(text=")
    assert source.endswith(", size=[0, None])  # mine")
    assert ast.parse(source).body[-1].value.keywords[0].value.value == AWKWARD
    expect(notebook.run(1)).to_contain_text(f"{AWKWARD!a} [0, None]")

    # The source grows, and the form stays under the pointer.
    def distance():
        return form.bounding_box()["y"] - notebook.cell(1).bounding_box()["y"]

    before = distance()
    form.get_by_label("Notes").fill("a line\n" * 120)
    notebook.wait_idle()
    assert notebook.sources()[1].count("\n") > 120 and distance() == before

    notebook.set_text(1, "# gone")
    form.get_by_role("button", name="Again").click()
    expect(form.get_by_text("Copy it by hand.")).to_be_visible()
