from playwright.sync_api import expect
from workbooks import workbook


def upload(notebook, output, name, data):
    with notebook.page.expect_file_chooser() as chooser:
        output.get_by_role("button", name="Upload a file").press("Enter")
    chooser.value.set_files({"name": name, "mimeType": "text/csv", "buffer": data})


def test_rolls_are_typed_or_uploaded(lab):
    notebook = lab.open("10-is-this-die-fair.ipynb", width=1024).run_all()
    output = notebook.output("explore.class_rolls()")
    output.get_by_label("Rolls", exact=True).press_sequentially("3 6 1 1 4")
    expect(output).to_contain_text("Too few rolls to tell")

    rows = [["Red", "White"], *([1 + n % 6, 6] for n in range(60))]
    upload(notebook, output, "dice.xlsx", workbook({"Dice": rows}))
    expect(output).to_contain_text("several columns")
    output.get_by_label("Read as").select_option(label='Rolls in column "White"')
    expect(output).to_contain_text("Strong evidence of bias")
    assert notebook.errors() == []
    assert notebook.axe() == []


def test_the_blank_survey_sheet_comes_back_as_a_ridge_chart(lab):
    notebook = lab.open("13-words-for-chance.ipynb", width=1024).run_all()
    output = notebook.output("explore.class_survey()")
    with notebook.page.expect_download() as download:
        output.get_by_role("link", name="Download a blank sheet").click()
    filled = download.value.path().read_bytes() + b",".join([b"40%"] * 17)
    upload(notebook, output, "7B.csv", filled)
    expect(output).to_contain_text("17 answers for 17 phrases")
    expect(output.get_by_role("img", name="Likely: class median 40")).to_be_visible()
    assert notebook.errors() == []
