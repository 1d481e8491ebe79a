from playwright.sync_api import expect


def test_a_design_is_checked_as_it_changes_and_is_still_there_the_next_day(lab):
    notebook = lab.arrive("12-design-your-own-game.ipynb", width=1024)
    place = notebook.index("my_game = explore.game_designer()")
    verdict = notebook.continue_to('check("design-game"')
    form = notebook.output(place)
    for label, typed in {"Player 2 wins on": "8, 9", "Player 3 wins on": "the rest"}.items():
        form.get_by_label(label).fill(typed)
    expect(form).to_contain_text("6 of 36 ways")
    form.get_by_role("button", name="Repair: new points").press("Enter")
    expect(form.get_by_label("Player 3 scores")).to_have_value("21")
    expect(verdict).to_contain_text("Your design does all")
    assert "'Player 3 scores': '21'" in notebook.sources()[place]

    notebook.save()
    lab.close_notebooks()
    notebook = lab.arrive("12-design-your-own-game.ipynb")
    form, verdict = notebook.output(place), notebook.output('check("design-game"')
    expect(form.get_by_label("Player 3 wins on")).to_have_value("the rest")
    expect(verdict).to_contain_text("Your design does all")
    form.get_by_label("Player 3 scores").fill("1")
    expect(verdict).to_contain_text("Not yet")
    assert notebook.errors() == []
