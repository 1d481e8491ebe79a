import sys
from datetime import UTC, datetime

import pytest
from controls import Panel, walk
from workbooks import workbook

from banana import coin, explore, spinner


def upload(panel, name, data):
    file = {"name": name, "type": "", "size": len(data), "content": memoryview(data)}
    return panel.set("Upload", (file | {"last_modified": datetime.now(UTC)},))


def test_the_tally_comes_first_and_needs_no_reading():
    panel = Panel(explore.class_rolls()).press("Add one to 3").press("Add one to 3").set("5", 4)
    assert "3: seen 2" in panel.text and "5: seen 4" in panel.text
    assert "H: seen 1" in Panel(explore.class_rolls(coin())).press("Add one to H").text


def test_a_typed_list_is_judged_at_once_and_a_slip_is_shown_with_its_row():
    panel = Panel(explore.class_rolls()).set("Rolls", "6 6 6 6\n6 6 6 7")
    assert 'row 2: "7" is not one of the faces' in panel.text
    panel.set("We used", "A die with 8 sides")
    assert "6: seen 7, expected 1, outside" in panel.text
    assert "Strong evidence of bias" in panel.text
    assert "seen" not in panel.set("Rolls", "").text


def test_a_table_has_no_verdict_until_it_is_confirmed():
    device = spinner({"Red": 3, "Blue": 1})
    panel = Panel(explore.class_rolls(device)).set("Rolls", "red 30\nblue 10")
    assert "Read 40 results" in panel.text and "seen" not in panel.text
    assert "Red: seen 30, expected 30" in panel.press("Yes, count").text
    assert "Red: seen 31" in panel.press("Add one to Red").text


def test_a_press_changes_a_column_a_row_or_a_cell():
    panel = upload(Panel(explore.class_rolls()), "two.csv", b"Red,White\n3,1\n6,1\n2,1\n3,5")
    assert "Read 8 rolls" in panel.text and "several columns" in panel.text
    assert 'Read 4 rolls from column "White"' in panel.press("Col 1").text
    assert "Read 3 rolls" in panel.press("Row 2").text
    cells = [w for w in walk(panel.explorer) if "counted" in getattr(w, "_dom_classes", ())]
    assert [cell.description for cell in cells] == ["1", "1", "5"]
    cells[-1].click()
    assert "1: seen 2" in panel.press("Yes, count").text and "5: seen 0" in panel.text


def test_the_shape_can_be_changed():
    panel = upload(Panel(explore.class_rolls()), "a.csv", b"1,3\n2,6\n3,2\n4,3")
    assert "Read 14 rolls" in panel.text and "it could also be" in panel.text
    assert "Read 4 rolls" in panel.set("Read as", "Rolls in chosen columns").text


def test_a_stray_key_loses_no_upload_and_the_same_file_can_come_again():
    panel = upload(Panel(explore.class_rolls()), "a.csv", b"Roll\n6\n6\n1")
    assert "from column" in panel.set("Rolls", "x").set("Sheet", "a.csv").text
    panel.press("Yes, count").set("Rolls", "3")
    assert "still kept. Read 3 rolls from a.csv" in panel.text
    assert "6: seen 2" in panel.set("Rolls", "").text
    assert panel["Upload"].value == ()
    assert "6: seen 4" in upload(panel, "a.csv", b"Roll\n6\n6\n1").press("Add these").text


def test_each_sheet_of_a_workbook_can_be_chosen():
    data = workbook({"Notes": [["Monday"]], "7A": [[1], [1]], "7B": [[2], [2], [2]]})
    panel = upload(Panel(explore.class_rolls()), "all.xlsx", data)
    assert 'Read 2 rolls from sheet "7A"' in panel.text
    assert "2: seen 3" in panel.set("Sheet", "7B (all.xlsx)").press("Yes, count").text


@pytest.mark.parametrize("name", ["class_rolls", "class_games", "class_survey"])
def test_a_wrong_file_is_a_message_and_its_name_stays_text(name):
    panel = upload(Panel(getattr(explore, name)()), "<i>.pdf", b"%PDF-1.7")
    assert "is a PDF" in panel.text
    assert "<i>" not in panel.view.value


def test_pooled_games():
    panel = (
        Panel(explore.class_games())
        .set("Scores", "9 11\nAna and Ben 12 8\n3 11")
        .press("Yes, count")
    )
    assert "Player 1: 24 of 54 (44.4%)" in panel.text
    assert "would win about 24" in panel.text
    assert "ahead in 1 of your 3 scores" in panel.text
    assert "outside that range" in panel.set("Scores", "400 200").press("Yes, count").text


def test_the_survey_is_drawn_against_the_published_one():
    panel = upload(Panel(explore.class_survey()), "us.csv", b"Likely,No way\n60,1\n80,2\n90%,")
    assert "median" not in panel.text
    assert panel.press("Yes, count").text.startswith("Read 5 answers for 2 phrases from us.csv.\n")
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
