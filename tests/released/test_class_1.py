"""A marked folder with class.json in format 1. Users have the like: never make it afresh."""

import json
import shutil
from base64 import b64decode
from pathlib import Path

from hand_ins import Copy, banana, rows_of

STORED = Path(__file__).with_name("class_1")


def test_a_late_file_joins_the_class_that_the_folder_remembers(tmp_path):
    out = shutil.copytree(STORED, tmp_path / "out")
    homework, late = tmp_path / "homework.ipynb", tmp_path / "late.ipynb"
    homework.write_bytes(
        b64decode(json.loads((out / "class.json").read_bytes())["homework"]["base64"])
    )
    copy = Copy(None, homework.read_bytes(), "Cy Park")
    late.write_bytes(copy.replace('explain", "")', 'explain", "More ways")').bytes())
    assert banana("mark", homework, late, "--out", out) == 0
    rows = rows_of((out / "marks.csv").read_bytes())
    assert [(row["score"], row["comment"]) for row in rows] == [
        ("5.5", "Neat"),
        ("3.5", ""),
        ("5", ""),
        ("0", "Away"),
    ]
    assert (out / "class.json").stat().st_mode & 0o077 == 0
    assert "hides work" in rows[3]["notes"] and (out / "class-marked.csv").exists()
    assert "Your answer" in (out / "feedback" / "Ben-Ode.html").read_text(encoding="utf-8")
