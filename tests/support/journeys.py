"""What a learner does, written once for every way of opening the course."""

from playwright.sync_api import expect

FIRST_LESSON = "01-the-last-banana.ipynb"


def move_the_win_grid(notebook):
    """In lesson 01, after Run All: from 16 ways against 20, to 25 against 24."""
    grid = notebook.output("explore.win_grid(")
    expect(grid).to_contain_text("55.6%")
    notebook.slider("n (sides)", grid).press("ArrowRight")
    expect(grid).to_contain_text("67.3%")
    notebook.wait_idle()
    notebook.slider("L (limit)", grid).press("ArrowRight")
    expect(grid).to_contain_text("51.0%")
    assert notebook.errors() == []


def slip_and_get_tips(notebook):
    """In lesson 01, in a kernel that has run nothing."""
    cell = notebook.index('"banana-chance"')
    expect(notebook.run(cell)).to_contain_text("Tip: Python does not know check yet")
    for typed, advice in [("“4/9”", "curly quote mark"), ('"4/9', "quote mark with no partner")]:
        output = notebook.run(cell, f'check("banana-chance", {typed})')
        expect(output.get_by_text("Tip:")).to_have_count(1)
        expect(output).to_contain_text(advice)
    notebook.set_text(cell, 'check("banana-chance", "4/9")')
    notebook.command("notebook:run-all-above")
    expect(notebook.run(cell)).not_to_contain_text("Tip:")
    assert notebook.errors() == []
    return cell


def upload_a_large_file(notebook):
    """Tornado's own limit is 10 MB, and a class's hand-ins can be more."""
    cell = """import ipywidgets as w
button, size = w.FileUpload(), w.Label()
button.observe(lambda change: size.set_trait("value", str(change.new[0].size)), "value")
w.HBox([button, size])"""
    output = notebook.run("from banana import", cell)
    with notebook.page.expect_file_chooser() as asked:
        output.get_by_role("button").click()
    asked.value.set_files({"name": "a.zip", "mimeType": "", "buffer": bytes(11_000_000)})
    expect(output).to_contain_text("11000000")
