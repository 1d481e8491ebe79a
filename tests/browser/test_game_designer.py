from playwright.sync_api import expect


def test_a_design_is_built_repaired_checked_and_still_there_the_next_day(lab):
    notebook = lab.open("12-design-your-own-game.ipynb", width=1024).run_all()
    place = notebook.index("my_game = explore.game_designer()")
    form = notebook.output(place)
    for label, typed in {"Player 2 wins on": "8, 9", "Player 3 wins on": "the rest"}.items():
        form.get_by_label(label).fill(typed)
    expect(form).to_contain_text("6 of 36 ways")
    form.get_by_role("button", name="Repair: new points").press("Enter")
    expect(form.get_by_label("Player 3 scores")).to_have_value("21")
    expect(form).to_contain_text("Fair on points")
    expect(notebook.run(place + 1)).to_contain_text("Your design does all")
    assert "'Player 3 scores': '21'" in notebook.sources()[place]

    notebook.save().restart_kernel()
    notebook = notebook.reload().run_all()
    expect(notebook.output(place).get_by_label("Player 3 wins on")).to_have_value("the rest")
    expect(notebook.output(place + 1)).to_contain_text("Your design does all")
    assert notebook.errors() == []
