from playwright.sync_api import expect
from workbooks import workbook


def upload(notebook, output, name, data):
    with notebook.page.expect_file_chooser() as chooser:
        output.get_by_role("button", name="Upload a file").press("Enter")
    chooser.value.set_files({"name": name, "mimeType": "text/csv", "buffer": data})


def written(notebook, text):
    notebook.page.wait_for_function(
        "text => jupyterapp.shell.currentWidget.context.model.toString().includes(text)", arg=text
    )


def test_a_classs_data_is_typed_or_uploaded_and_is_there_the_next_day(lab):
    calls = ["class_rolls()", "class_games()", "castaways()", "place_phrases()"]
    name = lab.write("data.ipynb", "from banana import explore", *(f"explore.{c}" for c in calls))
    notebook = lab.open(name, width=1024).run_all()
    output = notebook.output(1)
    output.get_by_label("Rolls", exact=True).press_sequentially("3 6 1 1 4")
    expect(output).to_contain_text("Read 5 rolls from your list: 3, 6, 1, 1, 4.")
    output.get_by_role("button", name="Add one to 2").press("Enter")
    expect(output.get_by_label("2", exact=True)).to_have_value("1")

    rows = [["Red", "White"], *([1 + n * n % 6, 6] for n in range(60))]
    upload(notebook, output, "dice.xlsx", workbook({"Dice": rows}))
    expect(output).to_contain_text("several columns")
    output.get_by_role("button", name="Col 1").press("Enter")
    expect(output).to_contain_text('60 rolls from column "White"')
    expect(output).not_to_contain_text("evidence")
    assert notebook.axe() == []
    output.get_by_role("button", name="Yes, count these").press("Enter")
    expect(output).to_contain_text("Strong evidence of bias")
    upload(notebook, output, "dice.xlsx", workbook({"Dice": rows}))
    output.get_by_role("button", name="Cancel").press("Enter")
    expect(output).to_contain_text("Strong evidence of bias")
    notebook.output(2).get_by_label("Scores").fill("9 11\n12 8")
    notebook.output(3).get_by_role("button", name="Roll 20").click()
    notebook.output(4).get_by_role("button", name="Next phrase").click()
    written(notebook, "'About even': 50")

    notebook.save().restart_kernel()
    notebook = notebook.reload().run_all()
    expect(notebook.output(1).get_by_label("Rolls", exact=True)).to_have_value("3 6 1 1 4")
    expect(notebook.output(1)).to_contain_text("Read 60 rolls from dice.xlsx")
    expect(notebook.output(1)).to_contain_text("Strong evidence of bias")
    notebook.cell(2).scroll_into_view_if_needed()
    expect(notebook.output(2).get_by_label("Scores")).to_have_value("9 11\n12 8")
    notebook.output(3).get_by_role("button", name="Roll 20").click()
    expect(notebook.output(3)).to_contain_text("in 40 games")
    notebook.output(4).get_by_role("button", name="Next phrase").click()
    written(notebook, "'About even': 50, 'Almost certainly': 50")
    assert notebook.errors() == []


def test_the_blank_survey_sheet_comes_back_as_a_ridge_chart(lab):
    notebook = lab.open("13-words-for-chance.ipynb", width=1024).run_all()
    output = notebook.output("explore.class_survey(")
    with notebook.page.expect_download() as download:
        output.get_by_role("link", name="Download a blank sheet").click()
    filled = download.value.path().read_bytes() + b",".join([b"40%"] * 17)
    upload(notebook, output, "7B.csv", filled)
    expect(output).to_contain_text("17 answers for 17 phrases")
    output.get_by_role("button", name="Yes, count these").click()
    expect(output.get_by_role("img", name="Likely: class median 40")).to_be_visible()
    assert notebook.errors() == []


def test_pasting_a_long_table_in_a_lesson_does_not_move_the_form(lab):
    lesson = lab.arrive("10-is-this-die-fair.ipynb", width=390)
    lesson.press("Show all")
    box = lesson.page.get_by_label("Rolls", exact=True)
    box.click()
    lesson.settle()
    top = box.bounding_box()["y"]
    box.fill("\n".join(["Zed 1, 2, 3, 6, 6", "Yan 4, 4, 1, 2, 6"] * 60))
    written(lesson, "not counted yet")
    expect(lesson.page.get_by_text("Read 600 rolls")).to_be_attached()
    assert abs(box.bounding_box()["y"] - top) < 5
