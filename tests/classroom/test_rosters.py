"""Matching hand-ins to a class, and handing its gradebook back."""

import openpyxl
import pytest
from hand_ins import Class
from workbooks import workbook

from banana.classroom.collect.gradebook import read_roster
from banana.classroom.collect.senders import Person

CANVAS = """\
Student,ID,SIS User ID,SIS Login ID,Section,Quiz (7),Homework (8),Current Score\r
    Points Possible,,,,,10.00,4.00,(read only)\r
"Diaz, Ana",11,007,ana,8B,9.50,{},95\r
"Diaz, Ana",12,008,ana2,8B,,{},\r
"Okoro, Ben",13,009,ben,8B,7,,70\r
"Student, Test",99,,x,8B,,,\r
"""
MOODLE = """\
\ufeffID;"Vollständiger Name";E-Mail-Adresse;Status;Bewertung;Bestwertung;"Änderbar";Kommentar
Teilnehmer/in71;"Zoë Müller";z@example.org;Abgegeben;{};25,00;Ja;
Teilnehmer/in72;"Ben Okoro";b@example.org;"Keine Abgabe";;25,00;Ja;gut
"""


def test_a_canvas_gradebook_is_matched_by_id_and_otherwise_untouched(typed):
    typed.hand_in(typed.copy("Ana Diaz").solved("banana-explain"), "diazana_11_500_homework.ipynb")
    typed.hand_in(typed.copy("Anna").answer("banana-ways"), "diazana_12_501_homework.ipynb")
    roster = typed.write("grades.csv", CANVAS.format("", ""))
    scores = typed.scores("--roster", roster)
    assert scores == [("Diaz, Ana", "2"), ("Diaz, Ana", "1"), ("Okoro, Ben", "")]
    assert (typed.out / "grades-marked.csv").read_bytes() == CANVAS.format(2, 1).encode()
    assert roster.read_bytes() == CANVAS.format("", "").encode()
    assert "Nothing handed in:</b> Okoro, Ben" in typed.read("report.html")


def test_a_translated_moodle_worksheet_is_filled_in_on_its_own_scale(typed, capsys):
    typed.hand_in(
        typed.copy("Zo").solved("banana-explain"), "Z M_71_assignsubmission_file/homework.ipynb"
    )
    typed.mark("--roster", typed.write("grades.csv", MOODLE.format("")))
    assert (typed.out / "grades-marked.csv").read_bytes() == MOODLE.format("12,5").encode()
    assert "out of 25" in capsys.readouterr().out


def test_an_english_moodle_worksheet_may_have_its_columns_moved():
    text = "Grade,Full name,Maximum Grade,Identifier\n{},Ana Diaz,100.00,Participant 71\n"
    roster = read_roster(text.format("").encode())
    assert roster.people == [Person("Ana Diaz", "71", 2)]
    assert roster.filled({roster.people[0]: 3}, 4, ["Homework"]).data == text.format(75).encode()


def test_another_assignments_column_is_never_written_over(typed, capsys):
    typed.hand_in(typed.copy("Ben Okoro").solved("banana-explain"))
    roster = typed.write("grades.csv", CANVAS.format(1, 1).replace("Homework", "Essay"))
    typed.mark("--roster", roster)
    lines = typed.read("grades-marked.csv").splitlines()
    assert [line.rpartition(",")[2] for line in lines[:2]] == ["Homework", "4"]
    assert lines[4].endswith("7,,70,2")
    typed.mark("--roster", roster, "--column", "essay")
    assert typed.read("grades-marked.csv").splitlines()[4].endswith("7,2,70")
    assert typed.try_marking("--roster", roster, "--column", "Esay") == 1
    assert '"Essay (8)"' in capsys.readouterr().err


@pytest.mark.parametrize(
    "text",
    [
        "Ana Diaz\nBen Okoro\n",
        "Name\nAna Diaz\n\nBen Okoro",
        "Ana,Diaz\nBen,Okoro\n",
        "1,Ana Diaz,ana@example.org\n2,Ben Okoro,ben@example.org\n",
        "Class 8B\n\nSurname;First name;Email\nDiaz;Ana;a\nOkoro;Ben;b\nTotal;;\n",
        "Name,Vorname\nDiaz,Ana\nOkoro,Ben\n",
        "Students\nID,Student name,Form,Out of,Age\nS1,Ana Diaz,8B,5,12\nS2,Ben Okoro,8B,5,13\n",
    ],
)
def test_a_plain_list_in_any_usual_shape(text):
    roster = read_roster(text.encode())
    assert [person.name for person in roster.people] == ["Ana Diaz", "Ben Okoro"]
    assert not roster.platform


def test_a_workbook_comes_back_as_a_workbook(typed):
    typed.hand_in(typed.copy("Ana Diaz").solved("banana-explain"))
    typed.mark("--roster", typed.write("8B.xlsx", workbook({"8B": [["Name"], ["Ana Diaz"]]})))
    sheet = openpyxl.load_workbook(typed.out / "8B-marked.xlsx").active
    assert list(sheet.values) == [("Name", "Homework"), ("Ana Diaz", 2)]


def test_a_moodle_course_export_goes_back_as_csv(typed, capsys):
    typed.hand_in(typed.copy("Ana Diaz").solved("banana-explain"))
    rows = [["First name", "Last name", "Assignment: Homework (Real)"], ["Ana", "Diaz", "-"]]
    typed.mark(
        "--roster", typed.write("8B.xlsx", workbook({"Grades": [*rows, ["Ben", "Ode", "-"]]}))
    )
    assert typed.read("8B-marked.csv").splitlines()[1:] == ["Ana,Diaz,2", "Ben,Ode,-"]
    assert "stops at a grade that is locked" in capsys.readouterr().out


@pytest.mark.parametrize("shown", ["Prozentsatz", "Pourcentage", "Porcentaje", "Percentuale"])
def test_a_moodle_percentage_never_gets_points_in_any_language(shown):
    text = f"Vorname,Nachname,Aufgabe: Homework ({shown}),Kurs gesamt (Punkte)\nAna,Diaz,-,-\n"
    for heading, row in [(shown, None), ("Punkte", "Ana,Diaz,3,-")]:
        roster = read_roster(text.replace(shown, heading).encode())
        filled = roster.filled({roster.people[0]: 3}, 4, ["Homework"])
        assert (filled.data and filled.data.decode().splitlines()[1]) == row


def test_a_moodle_worksheet_gives_the_next_homework_only_its_names(typed, tmp_path):
    book = "--book", tmp_path / "8B.sqlite"
    typed.hand_in(typed.copy("Ben Okoro").solved())
    typed.mark(*book, "--roster", typed.write("grades.csv", MOODLE.format("")))
    second = Class(tmp_path / "second", "banana-ways")
    second.hand_in(second.copy("Ben").solved(), "Ben Okoro_71_assignsubmission_file/a.ipynb")
    assert second.scores(*book) == [("Zoë Müller", ""), ("Ben Okoro", "1")]
    assert not list(second.out.glob("*-marked.*"))
