"""Marking adds to what is known about a class."""

import os
import shutil
from dataclasses import replace

import pytest
from hand_ins import OWN, Class, banana, rows_of, zipped

from banana.classroom.mark.one_hand_in import Scorer


@pytest.fixture(params=["remembered", "marks.csv alone"])
def marked(typed, request):
    """The second is a folder from the first release, or one whose book is lost."""
    typed.roster = "--roster", typed.write("class.csv", "Name\nAna Diaz\nBen Ode\nCy Park\nDi\n")
    typed.hand_in(typed.copy("Ana Diaz").solved())
    typed.hand_in(typed.copy("Ben Ode").solved("banana-ways").slip("banana-ways", "no-doubles"))
    typed.hand_in(b"%PDF-", "Di.pdf")
    for path in typed.inbox.iterdir():
        os.utime(path, (10**9, 10**9))
    typed.mark(*typed.roster)
    typed.edit("Ana Diaz", {"banana-explain": "2", "comment": "Neat"})
    typed.is_remembered = request.param == "remembered"
    if not typed.is_remembered:
        typed.lose_the_book()
    return typed


def late(group, copy, name="late.ipynb"):
    return group.mark(*group.roster, source=group.write(f"late/{name}", copy))


def test_a_late_file_alone_is_added_and_nobody_else_changes(marked):
    page = marked.read("feedback/Ben-Ode.html")
    for _ in range(3):
        rows = late(marked, marked.copy("Cy Park").solved())
        assert [(row["score"], row["to_mark"]) for row in rows[:3]] == [
            ("4", ""),
            ("1", "1"),
            ("2", "1"),
        ]
        assert [row["file"] for row in rows[2:]] == ["late.ipynb", "Di.pdf"]
        assert [row["notes"] for row in rows[:3]] == [""] * 3
        assert marked.read("feedback/Ben-Ode.html") == page
    assert marked.read("class-marked.csv").endswith("Ana Diaz,4\nBen Ode,\nCy Park,\nDi,\n")
    assert all(text in marked.read("feedback/Ana-Diaz.html") for text in ("Neat", "Your answer"))


def test_an_emptied_folder_with_one_late_file_in_it_is_not_the_whole_set(marked):
    shutil.rmtree(marked.inbox)
    marked.hand_in(marked.copy("Cy Park").solved())
    assert [score for _, score in marked.scores(*marked.roster)] == ["4", "1", "2", ""]


def test_a_file_taken_out_of_the_folder_still_counts_until_it_is_left_out(marked, capsys):
    marked.mark(*marked.roster)
    (marked.inbox / "Ben Ode.ipynb").unlink()
    marked.hand_in(marked.copy("Cy Park").solved())
    capsys.readouterr()
    assert [score for _, score in marked.scores()] == ["4", "1", "2", ""]
    said = capsys.readouterr().out
    assert "Added 1 new file" in said and "still in the class book: Ben Ode.ipynb." in said
    assert marked.scores("--owner", "Ben Ode.ipynb=nobody")[1] == ("Ben Ode", "")
    assert "Added nothing" in capsys.readouterr().out


def test_the_same_files_in_a_new_zip_do_not_undo_a_resubmission(marked):
    os.utime(marked.write("again.ipynb", marked.copy("Ben Ode").solved()), (11**9 // 2,) * 2)
    marked.mark(*marked.roster, source=marked.folder / "again.ipynb")
    files = {f"8B/{path.name}": path.read_bytes() for path in marked.inbox.iterdir()}
    rows = marked.mark(*marked.roster, source=marked.write("all.zip", zipped(files)))
    assert len(rows) == 4 and rows[0]["comment"] == "Neat"
    assert rows[1]["score"] == "2" if marked.is_remembered else "again.ipynb" in rows[1]["notes"]


def test_a_resubmission_alone_takes_over_the_teachers_entries(marked):
    for _ in range(2):
        ana, *others = late(marked, marked.copy("Ana Diaz").answer("banana-explain", "New"))
        assert (ana["score"], ana["comment"], len(others)) == ("2", "Neat", 3)
        assert "changed since you marked it" in ana["notes"]


def test_a_total_that_hides_later_work_is_flagged_until_it_is_changed(marked):
    marked.edit("Cy Park", {"score": "0"})
    for _ in range(2):
        cy = late(marked, marked.copy("Cy Park").solved())[2]
        assert cy["score"] == "0" and "hides work that came after it, which earns 2" in cy["notes"]
        assert "hides work" in marked.read("report.html").partition("How each question")[0]
    marked.edit("Cy Park", {"score": "1"})
    assert marked.mark()[2]["notes"] == ""


def test_entries_for_a_missing_student_join_the_file_that_turns_out_to_be_theirs(marked):
    marked.edit("Cy Park", {"comment": "Away"})
    late(marked, marked.copy("Sunny").solved())
    marked.edit("Sunny", {"banana-explain": "1", "belongs_to": "Cy Park"})
    for _ in range(2):
        rows = marked.mark(source=marked.folder / "late")
        assert (rows[2]["score"], rows[2]["comment"], len(rows)) == ("3", "Away", 4)


@pytest.mark.parametrize(("owner", "cy"), [("Cy Park", "1"), ("nobody", "")])
def test_a_file_under_the_wrong_name_does_not_carry_off_that_students_entries(typed, owner, cy):
    typed.roster = "--roster", typed.write("class.txt", "Ana Diaz\nCy Park")
    os.utime(typed.hand_in(typed.copy("Ana Diaz").solved()), (10**9, 10**9))
    typed.mark(*typed.roster)
    typed.edit("Ana Diaz", {"banana-explain": "2", "comment": "Neat"})
    late(typed, typed.copy("Ana Diaz").answer("banana-ways"))
    for more in (["--owner", f"late.ipynb={owner}"], []):
        rows = typed.mark(*more)
        assert [(row["score"], row["comment"]) for row in rows[:2]] == [("4", "Neat"), (cy, "")]


def test_late_files_with_one_name_from_two_students_are_both_kept(typed):
    for name in ("Ana", "Ben", "Cy"):
        rows = typed.mark(source=typed.write("homework.ipynb.txt", typed.copy(name).solved()))
    assert [row["student"] for row in rows] == ["Ana", "Ben", "Cy"]


@pytest.mark.parametrize("name", ["class.json", "class-book.sqlite"])
@pytest.mark.parametrize("text", ["mine", '{"format": 1}'])
def test_a_file_that_cannot_be_read_is_left_alone(typed, capsys, name, text):
    typed.hand_in(typed.copy("Ana").solved())
    typed.write(f"out/{name}", text)
    assert typed.try_marking() == 1
    assert name in capsys.readouterr().err and typed.read(name) == text


def test_one_book_takes_a_classs_homeworks_and_keeps_its_list_and_own_questions(tmp_path):
    book = "--book", tmp_path / "8B.sqlite"
    first, second = Class(tmp_path / "a", "banana-ways"), Class(tmp_path / "b", "raffle", own=OWN)
    first.hand_in(first.copy("Ana Diaz").solved())
    first.mark(*book, "--roster", first.write("class.csv", "Name\nAna Diaz\nBen Ode\n"))
    second.hand_in(second.copy("Ben Ode").solved())
    second.mark(*book)
    second.options = []
    assert second.scores(*book) == [("Ana Diaz", ""), ("Ben Ode", "1")]
    assert book[1].stat().st_mode & 0o077 == 0
    assert banana("progress", book[1], "--out", tmp_path / "page") == 0
    rows = rows_of((tmp_path / "page" / "progress.csv").read_bytes())
    assert {(row["student"], row["from"]) for row in rows if row["status"] == "right"} == {
        ("Ana Diaz", "Homework"),
        ("Ben Ode", "Homework (2)"),
    }


def test_a_new_class_list_does_not_give_one_students_work_to_another(typed):
    typed.hand_in(typed.copy("Sunny").solved())
    roster = typed.write("class.csv", "Name\nAna Diaz\nBen Ode\n")
    typed.mark("--roster", roster, "--owner", "Sunny.ipynb=row 2")
    typed.write("class.csv", "Name\nBen Ode\nAna Diaz\n")
    assert typed.scores("--roster", roster) == [("Ben Ode", ""), ("Ana Diaz", "2")]


def test_a_mark_once_earned_stays_if_a_later_marking_cannot_give_one(typed, monkeypatch):
    typed.hand_in(typed.copy("Ana").solved())
    typed.mark()
    real = Scorer._typed
    monkeypatch.setattr(Scorer, "_typed", lambda *given: replace(real(*given), automatic=None))
    assert typed.scores() == [("Ana", "2")]
