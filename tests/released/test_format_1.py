"""Files that format 1 wrote. Users have the like, so these must never be made afresh."""

import json
import shutil
from pathlib import Path

import pytest
from hand_ins import Copy, banana, rows_of

from banana.exercises import dealing

STORED = Path(__file__).with_name("format_1")


@pytest.fixture(autouse=True, params=["as it is", "with the course dealing other numbers"])
def release(request, monkeypatch):
    if request.param != "as it is":
        real = dealing.pool
        monkeypatch.setattr(dealing, "pool", lambda each: {} if each.lesson else real(each))


def test_the_assignment_still_shows_the_same_numbers():
    shown = Copy(None, (STORED / "homework.json").read_bytes(), "zoë  o'neil").run()
    assert "18-sided" in shown[2].message and "above 3" in shown[2].message
    assert "4 of 40" in shown[8].message


def test_the_hand_in_and_the_teachers_marks_still_give_the_same_score(tmp_path):
    assert "metadata" not in json.loads((STORED / "hand-in.json").read_bytes())
    shutil.copy(STORED / "marks.csv", tmp_path)
    files = [STORED / "homework.json", STORED / "hand-in.json"]
    assert banana("mark", *files, "--out", tmp_path, "--exercises", STORED / "own.txt") == 0
    (row,) = rows_of((tmp_path / "marks.csv").read_bytes())
    assert (row["student"], row["score"], row["out_of"]) == ("Zoë O’Neil", "6.5", "7")
    assert (row["banana-explain"], row["comment"], row["notes"]) == ("1.5", "Count them.", "")
