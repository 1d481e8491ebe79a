"""Whose each file is."""

import os

import pytest

from banana.classroom.collect.senders import Person, find

NAMES = [
    "Diaz, Ana",
    "Ben Okoro",
    "Ben Oakes",
    "Zoë O'Neil",
    "Student 12",
    "Eve Ng",
    "Eve Ng",
    "李明",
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
    ],
)
def test_who_a_file_is_from(path, typed_name, row, note):
    found = find(PEOPLE, "", path, typed_name)
    assert (found.person and found.person.row) == row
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
