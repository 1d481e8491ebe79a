"""Questions in parts, as format 3 wrote them. These files must never be made afresh."""

from pathlib import Path

from hand_ins import Copy, banana, rows_of

from banana import student

STORED = Path(__file__).with_name("format_3")


def test_the_parts_still_show_the_same_numbers(monkeypatch):
    monkeypatch.setattr(student, "_started", None)
    shown = Copy(None, (STORED / "homework.json").read_bytes(), "zoë  o'neil").run()[::2]
    rates = ("1/4", "3/4", "1/8")
    numbers = [rates, rates, ("6 red and 3 blue",), (), ("2 red and 3 blue",), ()]
    for question, parts in zip(shown, numbers, strict=True):
        assert all(part in question.message for part in parts)


def test_the_hand_ins_slips_are_still_followed_through(tmp_path):
    files = [STORED / "homework.json", STORED / "hand-in.json"]
    assert banana("mark", *files, "--out", tmp_path, "--exercises", STORED / "own.txt") == 0
    (row,) = rows_of((tmp_path / "marks.csv").read_bytes())
    ids = ["given-late", "given-wet", "socks-a", "socks-b", "pens-a", "pens-b"]
    assert [row[id] for id in ids] == ["0", "1", "2", "1", "0", "1"]
