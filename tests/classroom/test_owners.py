"""Whose each file is."""

import os

import pytest
from hand_ins import zipped

from banana.classroom.collect.owners import owners
from banana.classroom.collect.senders import Clues, Person

NAMES = [
    "Diaz, Ana",
    "Ben Okoro",
    "Ben Oakes",
    "Zoë O'Neil",
    "Student 12",
    "Eve Ng",
    "Eve Ng",
    "李明",
    "Mark",
    "James Thomas",
    "Thomas James",
]
PEOPLE = [Person(name, "", row) for row, name in enumerate(NAMES)]


@pytest.mark.parametrize(
    ("path", "typed_name", "row", "note"),
    [
        ("x", "ana  DIAZ", 0, ""),
        ("x", "zoe oneil", 3, ""),
        ("x", "李明", 7, ""),
        ("x", "Anna Dias", 0, "similar"),
        ("x", "Ana", 0, "similar"),
        ("x", "Ben Okroo", 1, "similar"),
        ("x", "Ben", None, "could be"),
        ("x", "Eve Ng", None, "2 students"),
        ("x", "Student 13", None, "not on the class list"),
        ("x", "Xavier Quinn", None, "not on the class list"),
        ("x", "", None, "Nothing says"),
        ("Ben Okoro - homework.pdf", "", 1, ""),
        ("okoroben_5_600_homework.ipynb", "Ana Diaz", 1, "another student's"),
        ("x", "Zoë O'Neil 8B", 3, ""),
        ("x", "Zoe Oniel (8B)", 3, "similar"),
        ("x", "James Thomas", 9, "order of the names"),
        ("Thomas_James.ipynb", "James, Thomas", 10, "order of the names"),
        ("thomasjames_5_600_hw.ipynb", "", 9, ""),
        ("Ben Oakes/hw.ipynb", "Ben", 2, ""),
        ("to mark/hw.ipynb", "Ana Diaz", 0, ""),
        ("to mark/hw.ipynb", "", None, "Nothing says"),
        ("Mark/hw.ipynb", "", 8, ""),
        ("BenOkoro2.ipynb", "Ana Diaz", None, "points to Ana Diaz and the file's name points to"),
        ("Okoro (1).ipynb", "Ana Diaz", None, "Whose is this?"),
        ("Ben Okoro/Ana Diaz.ipynb", "Ana Diaz", None, "folder's name points to Ben Okoro"),
        ("Okoro.ipynb", "Xavier Quinn", None, "not on the class list"),
        ("x", "Ana Diaz and Ben Okoro", None, "could be"),
    ],
)
def test_who_a_file_is_from(path, typed_name, row, note):
    (found,) = owners([Clues(path, typed_name)], PEOPLE)
    assert [person.row for person in found.people] == [row] * (row is not None)
    assert found.asks == (row is None)
    assert note in found.note and bool(note) == bool(found.note)


def test_a_misspelt_name_is_marked_on_the_numbers_that_it_was_dealt(typed):
    typed.hand_in(typed.copy("Anna Dias").solved())
    assert typed.scores("--roster", typed.write("class.txt", "Ana Diaz")) == [("Ana Diaz", "2")]


def test_a_near_namesake_does_not_replace_the_student_on_the_list(typed):
    typed.hand_in(typed.copy("Ana Diaz").answer("banana-ways"))
    typed.hand_in(typed.copy("Ana Dias").solved())
    scores = typed.scores("--roster", typed.write("class.txt", "Ana Diaz"))
    assert scores == [("Ana Diaz", "1"), ("Ana Dias", "2")]


def test_with_a_list_the_latest_file_counts_and_the_other_is_listed(typed):
    os.utime(typed.hand_in(typed.copy("Ana Diaz").solved(), "z.ipynb"), (10**9, 10**9))
    typed.hand_in(typed.copy("Ana Diaz").answer("banana-ways"), "a.ipynb")
    (row,) = typed.mark("--roster", typed.write("class.txt", "Ana Diaz"))
    assert row["score"] == "1" and "z.ipynb. It scores 2" in row["notes"]


def test_a_student_may_have_many_files_and_the_teachers_word_places_the_rest():
    files = [Clues(f"Ana Diaz/{lesson}.ipynb") for lesson in ("01-banana", "02-code")]
    files += [Clues("a.ipynb", "Benji", "Ben Okoro"), Clues("b.ipynb", "benji")]
    assert [found.people[0].row for found in owners(files, PEOPLE)] == [0, 0, 1, 1]


def test_a_folder_that_holds_the_class_is_nobodys():
    files = [Clues(f"Mark/{n}.ipynb", name) for n, name in enumerate(["Ana Diaz", "Ben Okoro"])]
    assert [found.people[0].row for found in owners(files, PEOPLE)] == [0, 1]


def test_a_date_is_not_a_pair_of_canvas_ids(typed):
    old = typed.hand_in(typed.copy("Ben Ode").answer("banana-ways"), "benode_28_12_2026.ipynb")
    os.utime(old, (10**9, 10**9))
    typed.hand_in(typed.copy("Ben Ode").solved(), "Ben Ode final.ipynb")
    assert typed.scores("--roster", typed.write("class.txt", "Ben Ode")) == [("Ben Ode", "2")]


@pytest.mark.parametrize("stem", ["maths_12_03_2026", "maths_12_300_final"])
def test_two_students_with_one_file_name_are_two(typed, stem):
    typed.hand_in(typed.copy("Ana Lee").solved(), f"{stem}.ipynb")
    typed.hand_in(typed.copy("Ann Lee").answer("banana-ways"), f"{stem} (1).ipynb")
    assert [(row["score"], row["notes"]) for row in typed.mark()] == [("2", ""), ("1", "")]


@pytest.mark.parametrize("name", ["Kath Lee", "Katie Lee"])
def test_a_row_says_that_a_newer_file_may_be_that_students(typed, name):
    roster = "--roster", typed.write("class.txt", "Katherine Lee")
    os.utime(typed.hand_in(typed.copy("Katherine Lee").answer("banana-ways")), (10**9, 10**9))
    typed.hand_in(typed.copy(name).solved(), "again.ipynb")
    hers = typed.mark(*roster)[0]
    assert (hers["score"], hers["notes"]) == ("1", "A newer file may be theirs: again.ipynb.")
    for more in (["--owner", "again.ipynb=katherine lee"], []):
        assert typed.scores(*roster, *more) == [("Katherine Lee", "2")]


@pytest.mark.parametrize("is_listed", [True, False])
def test_files_that_point_at_two_students_wait_for_the_teacher(typed, capsys, is_listed):
    roster = ["--roster", typed.write("class.csv", "Name\nAna Diaz\nBen Ode\n")] * is_listed
    typed.hand_in(typed.copy("Ana Diaz").solved(), "Ben Ode.ipynb")
    typed.hand_in(typed.copy("Ben Ode").answer("banana-ways"), "Ana Diaz.ipynb")
    rows = typed.mark(*roster)
    assert [row["student"][:8] for row in rows if row["score"]] == ["(whose?)"] * 2
    said = capsys.readouterr().out
    assert "Marked 0 students" in said and "--owner" in said and "Nothing handed in" not in said
    assert not list(typed.out.glob("feedback/*"))
    assert not is_listed or typed.read("class-marked.csv") == "Name,Homework\nAna Diaz,\nBen Ode,\n"
    typed.edit("(whose?) Ana Diaz.ipynb", {"belongs_to": "Ana Diaz"})
    for more in (["--owner", "Ben Ode.ipynb=Ben Ode"], []):
        assert typed.scores(*roster, *more) == [("Ana Diaz", "1"), ("Ben Ode", "2")]


@pytest.mark.parametrize("choice", ["Ana Diaz.ipynb", "other.ipynb=Ana Diaz", "Ana Diaz.ipynb=Al"])
def test_an_owner_that_cannot_be_followed_is_refused(typed, capsys, choice):
    typed.hand_in(typed.copy("Ana Diaz").solved())
    assert typed.try_marking("--roster", typed.write("8B.txt", "Ana Diaz"), "--owner", choice) == 1
    assert "--owner" in capsys.readouterr().err and not typed.out.exists()


def test_a_moodle_groups_mark_goes_to_its_members_who_keep_their_own_entries(typed):
    lines = ["Identifier,Full name,Group,Grade,Maximum grade"]
    lines += ["Participant 7,Ana Diaz,Red,,4", "Participant 8,Ben Ode,Blue,,4"]
    roster = typed.write("grades.csv", "\n".join([*lines, "Participant 9,Cy Park,Blue,,4"]))
    typed.hand_in(typed.copy("Ben Ode").solved(), "Blue_7_assignsubmission_file/hw.ipynb")
    typed.hand_in(typed.copy("Ana").answer("banana-ways"), "Red_8_assignsubmission_file/hw.ipynb")
    assert typed.scores("--roster", roster) == [
        ("Ana Diaz", "1"),
        ("Ben Ode", "2"),
        ("Cy Park", "2"),
    ]
    typed.edit("Cy Park", {"banana-explain": "2"})
    for _ in range(2):
        assert [score for _, score in typed.scores("--roster", roster)] == ["1", "2", "4"]
    typed.lose_the_book()
    late = typed.write("Ana Diaz.ipynb", typed.copy("Ana Diaz").solved())
    assert [score for _, score in typed.scores("--roster", roster, source=late)] == ["2", "2", "4"]


def test_a_canvas_group_is_listed_until_the_teacher_names_its_members(typed):
    roster = typed.write("8B.csv", "Student,ID,Section\nAna Diaz,11,8B\nBen Ode,12,8B\nCy,13,8B")
    source = typed.write("in.zip", zipped({"red_11_500_hw.ipynb": typed.copy("Ben Ode").solved()}))
    assert [s for _, s in typed.scores("--roster", roster, source=source)] == ["", "", "", "2"]
    for more in (["--owner", "red_11_500_hw.ipynb=11; Ben Ode"], []):
        scores = typed.scores("--roster", roster, *more, source=source)
        assert scores == [("Ana Diaz", "2"), ("Ben Ode", "2"), ("Cy", "")]
