"""Marking adds to what is known about a class."""

import json
import os
import shutil

import pytest
from hand_ins import zipped


@pytest.fixture(params=["remembered", "marks.csv alone"])
def marked(typed, request):
    """The second is a folder from the first release, or one whose class.json is lost."""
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
        (typed.out / "class.json").unlink()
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
    assert marked.read("class-marked.csv").endswith("Ana Diaz,4\nBen Ode,1\nCy Park,2\nDi,\n")
    assert all(text in marked.read("feedback/Ana-Diaz.html") for text in ("Neat", "Your answer"))


def test_an_emptied_folder_with_one_late_file_in_it_is_not_the_whole_set(marked):
    shutil.rmtree(marked.inbox)
    marked.hand_in(marked.copy("Cy Park").solved())
    assert [score for _, score in marked.scores(*marked.roster)] == ["4", "1", "2", ""]


def test_the_whole_set_again_drops_a_file_that_was_taken_out_and_says_so(marked, capsys):
    (marked.inbox / "Ben Ode.ipynb").unlink()
    for _ in range(2):
        assert [score for _, score in marked.scores(*marked.roster)] == ["4", "", "", ""]
    assert "No longer in in: Ben Ode.ipynb." in capsys.readouterr().out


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


def test_each_status_and_mistake_can_be_read_from_the_folder(marked):
    marked.mark(*marked.roster)
    ben = json.loads(marked.read("class.json"))["students"][1]
    assert ben["student"] == "Ben Ode"
    assert ben["questions"]["banana-ways"] == {
        "status": "wrong",
        "mistake": "no-doubles",
        "points": 0,
    }


@pytest.mark.parametrize("text", ["mine", "[]", '{"format": 1}', '{"format": 2}'])
def test_a_memory_that_cannot_be_read_is_left_alone(marked, capsys, text):
    marked.write("out/class.json", text)
    assert marked.try_marking() == 1
    assert "class.json" in capsys.readouterr().err and marked.read("class.json") == text
