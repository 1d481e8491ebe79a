"""A follow-up with repeats, as format 2 wrote it. These files must never be made afresh."""

import shutil
from pathlib import Path

import pytest
from hand_ins import Copy, banana, rows_of

from banana import student
from banana.exercises import dealing

STORED = Path(__file__).with_name("format_2")


@pytest.fixture(autouse=True, params=["as it is", "with the course dealing other numbers"])
def release(request, monkeypatch):
    monkeypatch.setattr(student, "_started", None)
    if request.param != "as it is":
        real = dealing.pool
        monkeypatch.setattr(dealing, "pool", lambda each: {} if each.lesson else real(each))


def test_each_repeat_still_shows_the_same_numbers():
    shown = Copy(None, (STORED / "homework.json").read_bytes(), "zoë  o'neil").run()[::2]
    numbers = [("18-sided", "above 8"), ("19-sided", "above 16"), ("5 tri",), ("6 tri",)]
    for question, parts in zip(shown, numbers, strict=True):
        assert all(part in question.message for part in parts)


def test_the_hand_in_and_the_teachers_marks_still_give_the_same_score(tmp_path):
    shutil.copy(STORED / "marks.csv", tmp_path)
    files = [STORED / "homework.json", STORED / "hand-in.json"]
    assert banana("mark", *files, "--out", tmp_path, "--exercises", STORED / "own.txt") == 0
    (row,) = rows_of((tmp_path / "marks.csv").read_bytes())
    assert (row["score"], row["out_of"], row["wheels.2"], row["notes"]) == ("3.5", "4", "0.5", "")
