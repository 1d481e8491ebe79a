import sys
from datetime import UTC, datetime

import pytest
from controls import Panel
from workbooks import workbook

from banana import explore, spinner


def upload(panel, name, data):
    file = {"name": name, "type": "", "size": len(data), "content": memoryview(data)}
    return panel.set("Upload", (file | {"last_modified": datetime.now(UTC)},))


def test_typed_rolls_are_judged_and_a_slip_is_shown_with_its_row():
    panel = Panel(explore.class_rolls()).set("Rolls", "6 6 6 6\n6 6 6 7")
    assert 'row 2: "7" is not one of the faces' in panel.text
    panel.set("We used", "A die with 8 sides")
    assert "6: seen 7, expected 1, outside" in panel.text
    assert "Strong evidence of bias" in panel.text


def test_a_device_of_ones_own():
    panel = Panel(explore.class_rolls(spinner({"Red": 3, "Blue": 1}))).set(
        "Rolls", "red 30\nblue 10"
    )
    assert "Red: seen 30, expected 30" in panel.text


def test_an_ambiguous_upload_is_settled_with_a_list_and_typing_is_kept():
    panel = Panel(explore.class_rolls()).set("Rolls", "1 2 3")
    upload(panel, "two.csv", b"Red,White\n3,1\n6,1\n2,1\n3,1")
    assert "several columns" in panel.text
    panel.set("Read as", 'Rolls in column "White"')
    assert 'from column "White" of two.csv: 1, 1, 1, 1.' in panel.text and "1: seen 4" in panel.text
    assert panel["Rolls"].value == "1 2 3"
    panel.set("Rolls", "1 2 3 4 4")
    assert "5 rolls" in panel.text and "two.csv" not in panel.text
    assert panel["Read as"].layout.display == "none"


def test_each_sheet_of_a_workbook_can_be_chosen():
    data = workbook({"Notes": [["Monday"]], "7A": [[1], [1]], "7B": [[2], [2], [2]]})
    panel = upload(Panel(explore.class_rolls()), "all.xlsx", data)
    assert "1: seen 2" in panel.text and panel["Sheet"].value == "7A"
    assert "2: seen 3" in panel.set("Sheet", "7B").text


@pytest.mark.parametrize("name", ["class_rolls", "class_games", "class_survey"])
def test_a_wrong_file_is_a_message_and_its_name_stays_text(name):
    panel = upload(Panel(getattr(explore, name)()), "<i>.pdf", b"%PDF-1.7")
    assert "is a PDF" in panel.text
    assert "<i>" not in panel.view.value


def test_pooled_games():
    panel = Panel(explore.class_games()).set("Scores", "9 11\nAna and Ben 12 8\n3 11")
    assert "Player 1: 24 of 54 (44.4%)" in panel.text
    assert "would win about 24" in panel.text
    assert "ahead in 1 of your 3 scores" in panel.text
    assert "outside that range" in panel.set("Scores", "400 200").text


def test_the_survey_is_drawn_against_the_published_one():
    panel = upload(Panel(explore.class_survey()), "us.csv", b"Likely,No way\n60,1\n80,2\n90%,")
    assert "Likely: class median 80, survey median 70, middle half 65 to 75." in panel.text
    assert "No way: class median 1.5." in panel.text
    assert "blank answers in row 4" in panel.text
    assert "image/png" in panel.view.value


def test_the_explorers_work_with_no_numpy_scipy_or_matplotlib(monkeypatch):
    for name in [*sys.modules, "numpy", "scipy", "matplotlib"]:
        if name.partition(".")[0] in ("numpy", "scipy", "matplotlib"):
            monkeypatch.setitem(sys.modules, name, None)
    assert "1,000 rolls" in Panel(explore.mystery_die()).press("Roll 1,000").text
    assert "outside luck's range: 2, 3 and 4" in Panel(explore.famous_rolls()).text
    assert "of 1,100 tries" in Panel(explore.lopsided_spins()).press("more tries").text
    assert "class median 65" in Panel(explore.class_survey()).set("Answers", "Likely,60,70").text
