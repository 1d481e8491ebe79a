from playwright.sync_api import expect


def test_a_design_is_built_repaired_copied_and_checked_without_writing_code(lab):
    notebook = lab.open("12-design-your-own-game.ipynb", width=1024).run_all()
    form = notebook.output("explore.game_designer()")
    for label, typed in {"Player 2 wins on": "8, 9", "Player 3 wins on": "the rest"}.items():
        form.get_by_label(label).fill(typed)
    expect(form).to_contain_text("6 of 36 ways")
    form.get_by_role("button", name="Repair: new points").press("Enter")
    expect(form.get_by_label("Player 3 scores")).to_have_value("21")
    expect(form).to_contain_text("Fair on points")

    form.get_by_label("Your design in Python").click()
    keys = notebook.page.keyboard
    keys.press("ControlOrMeta+c")
    place = notebook.index("Put your own line")
    notebook.cell(place).locator(".cm-content").click()
    for key in ("ControlOrMeta+a", "ControlOrMeta+v", "Shift+Enter", "Shift+Enter"):
        keys.press(key)
    expect(notebook.output(place + 1)).to_contain_text("Your design does all")
    assert notebook.errors() == []
