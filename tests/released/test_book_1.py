"""A class book in format 1, and its sheet in format v2. Users have the like: never remake them.

It has a teacher's own question, a chosen owner, a lesson, and an upload that was undone. Ben's 2
was typed in the sheet afterwards.
"""

import shutil
from pathlib import Path

from hand_ins import banana, rows_of

from banana.classroom.book import contents
from banana.classroom.book.store import read_book

STORED = Path(__file__).with_name("book_1")


def test_it_is_marked_again_with_nothing_but_the_homework(tmp_path):
    out = shutil.copytree(STORED, tmp_path / "out")
    book = read_book(out / "class-book.sqlite")
    (code,) = contents.outlines(book)
    (tmp_path / "hw.ipynb").write_bytes(contents.file(book, code, contents.NOTEBOOK).data)
    (tmp_path / "Cy Park.pdf").write_bytes(b"%PDF-")
    assert banana("mark", tmp_path / "hw.ipynb", tmp_path / "Cy Park.pdf", "--out", out) == 0
    rows = rows_of((out / "marks.csv").read_bytes())
    assert [(row["student"], row["score"], row["comment"]) for row in rows] == [
        ("Ana Diaz", "3.5", "Neat"),
        ("Ben Ode", "3", ""),
        ("Cy Park", "", ""),
    ]
    assert "8B" in (out / "report.html").read_text(encoding="utf-8")


def test_its_homework_and_its_lesson_show_in_progress(tmp_path):
    assert banana("progress", STORED, "--out", tmp_path) == 0
    rows = rows_of((tmp_path / "progress.csv").read_bytes())
    found = {(row["student"], row["question"]): (row["share"], row["skill"]) for row in rows}
    assert found["Ben Ode", "pets"] == ("0", "Counting legs")
    assert found["Ben Ode", "banana-explain"][0] == found["Cy Park", "banana-chance"][0] == "1"
