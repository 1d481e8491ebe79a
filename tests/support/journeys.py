"""What a learner does, written once for every way of opening the course."""

from playwright.sync_api import expect

FIRST_LESSON = "01-the-last-banana.ipynb"


def move_the_win_grid(notebook):
    """In lesson 01: from 16 ways against 20, to 25 against 24."""
    grid = notebook.continue_to("explore.win_grid(")
    expect(grid).to_contain_text("55.6%")
    notebook.slider("n (sides)", grid).press("ArrowRight")
    expect(grid).to_contain_text("67.3%")
    notebook.wait_idle()
    notebook.slider("L (limit)", grid).press("ArrowRight")
    expect(grid).to_contain_text("51.0%")
    assert notebook.errors() == []


def slip_and_get_tips(notebook):
    """In the Python of lesson 01, as a page."""
    cell = notebook.index("import product")
    notebook.continue_to(cell)
    for typed, advice in [("print(“hello”)", "curly quote mark"), ("pritn(1)", "mean print?")]:
        output = notebook.write_and_run(cell, typed)
        expect(output.get_by_text("Tip:")).to_have_count(1)
        expect(output).to_contain_text(advice)
    expect(notebook.write_and_run(cell, "print(6 * 6)")).to_have_text("36", use_inner_text=True)
    assert notebook.errors() == []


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
