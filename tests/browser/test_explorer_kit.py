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


def test_an_explorer_without_its_kernel_says_what_to_do(lab):
    notebook = lab.open(lab.write("again.ipynb", "from banana import explore\nexplore.bands()"))
    expect(notebook.run_all().outputs.get_by_role("combobox")).to_be_visible()
    expect(notebook.outputs.get_by_text("No picture?")).to_be_hidden()
    notebook.save()
    lab.close_notebooks()
    expect(lab.open("again.ipynb").outputs.get_by_text("No picture?")).to_be_visible()
