"""Reading class lists and gradebooks, and which column gets the marks."""

import csv
import io

import pytest
from workbooks import workbook

from banana.classroom.collect.gradebook import read_roster

TITLES = ["Dice homework", "hw"]
WHEN = '"Friday, 6 March 2026, 8:15 AM"'


def fill(text, column="", titles=TITLES):
    """Ana scores 6 and Ben 3, out of 8."""
    roster = read_roster(text if isinstance(text, bytes) else text.encode(), "grades.csv")
    return roster.filled(dict(zip(roster.people, [6, 3], strict=False)), 8, titles, column)


def cells(filled, heading, separator=","):
    rows = csv.DictReader(io.StringIO(filled.data.decode("utf-8-sig")), delimiter=separator)
    return [row[heading] for row in rows]


def canvas(*tasks, names=("Student", '"Diaz, Ana"', '"Ode, Ben"', '"Student, Test"')):
    """Each task is its heading, its maximum, Ana's cell and Ben's."""
    heading, most, ana, ben = (",".join(column) for column in zip(*tasks, strict=True))
    gap, none = "," * names[0].count(","), "," * (len(tasks) - 1)
    return (
        f"{names[0]},ID,SIS Login ID,Section,{heading},Current Score (2026)\n"
        f"{gap},,,,Manual Posting{none},\n    Points Possible{gap},,,,{most},(read only)\n"
        f"{names[1]},11,ana,8B,{ana},\n{names[2]},12,ben,8B,{ben},\n{names[3]},99,x,8B,{none},\n"
    )


QUIZ = ("Quiz (1)", "10.00", "9.00", "4.00")
EXAM = ("Final exam (2)", "100.00", "", "")
OURS = ("Probability HW 1 (3)", "20.00", "", "")


@pytest.mark.parametrize(
    "tasks",
    [
        [OURS],
        [QUIZ, OURS],
        [EXAM, ("Dice Homework (3)", "20.00", "", "")],
        [EXAM, ("Week 2: Dice homework (3)", "20.00", "15.00", "")],
    ],
)
def test_a_certain_column_is_filled_scaled_and_named(tasks):
    filled = fill(canvas(*tasks))
    assert filled.data.decode() == canvas(*tasks[:-1], (*tasks[-1][:2], "15", "7.5"))
    assert f'"{tasks[-1][0]}"' in filled.notes[0] and "out of 20" in filled.notes[0]
    assert filled.column == tasks[-1][0]
    assert ["only empty one" in said for said in filled.warnings] == [True] * (OURS in tasks)


@pytest.mark.parametrize(
    "tasks",
    [
        [OURS, EXAM],
        [(*OURS[:3], "N/A"), EXAM],
        [(*OURS[:3], "12.00"), EXAM],
        [QUIZ, EXAM],
        [(*OURS[:2], "1.00", "2.00"), ("Algebra HW 2 (4)", "20.00", "", "")],
        [(*OURS[:2], "1.00", "2.00")],
        [("Dice homework (5)", "8.00", "", ""), ("Dice homework (6)", "8.00", "", "")],
    ],
)
def test_an_uncertain_column_is_asked_about_and_every_choice_works(tasks):
    asked = fill(canvas(*tasks))
    assert asked.data is None
    assert asked.choices == [*(task[0] for task in tasks), "new column"]
    assert all(choice in asked.warnings[0] for choice in [*asked.choices, "--column"])
    for choice, most in zip(asked.choices, [*(float(t[1]) for t in tasks), 8], strict=True):
        filled = fill(canvas(*tasks), choice)
        assert filled.column == choice
        assert float(cells(filled, choice.replace("new column", TITLES[0]))[2]) == most * 6 / 8


@pytest.mark.parametrize("wanted", ["Quizz", "Current Score (2026)", "Student", "ID", "Section"])
def test_a_column_that_is_not_for_marks_is_refused(wanted):
    with pytest.raises(ValueError, match=r'Choose "Quiz \(1\)" or "new column"'):
        read_roster(canvas(QUIZ).encode()).check(wanted)


def test_a_new_column_pads_every_row():
    text = canvas(QUIZ, names=("Student", "Ana", "Ben", "Test Student"))
    filled = fill(text.replace(",", ";").replace(".", ","))
    assert {line.count(";") for line in filled.data.decode().splitlines()} == {6}
    assert cells(filled, "Dice homework", ";") == ["", "8", "6", "3", ""]
    assert "new column" in filled.warnings[0]


def test_canvas_with_split_names():
    text = canvas(OURS, names=("LastName,FirstName", "Diaz,Ana", "Ode,Ben", "Student,Test"))
    roster = read_roster(text.encode())
    assert [person[:2] for person in roster.people] == [("Ana Diaz", "11"), ("Ben Ode", "12")]
    assert roster.platform == "Canvas" and cells(fill(text), OURS[0])[2:] == ["15", "7.5", ""]


def test_what_canvas_will_discard_or_has_excused_is_said():
    filled = fill(canvas((*OURS[:2], "N/A", "EX")), OURS[0])
    assert cells(filled, OURS[0])[2:4] == ["15", "EX"]
    discarded, excused = filled.warnings
    assert "discard" in discarded and "Diaz, Ana" in discarded and "Ben" not in discarded
    assert "Ode, Ben is excused" in excused


def test_a_mark_that_replaces_another_is_said():
    (warning,) = fill(canvas((*QUIZ[:2], "7.50", "4.00")), "quiz").warnings
    assert warning == 'Ode, Ben had "4.00" in "Quiz (1)", and now has 3.75.'


def test_a_file_that_canvas_would_refuse_is_said():
    book = workbook({"8B": list(csv.reader(io.StringIO(canvas(OURS))))})
    for data in (book, "Class 8B\n" + canvas(OURS)):
        assert "imports only CSV" in fill(data).warnings[0]


def worksheet(headings, ana, ben=None, who="Participant "):
    rows = [f"{who}7,{ana}".replace("NAME", "Ana Diaz"), f"{who}8,{ben or ana}"]
    lines = [f"{headings},Z1,Z2", *(f"{row},{WHEN},-" for row in rows)]
    return "\n".join(lines).replace("NAME", "Ben Ode") + "\n"


ENGLISH = "Identifier,Full name,Status,Group,Grade,{},Grade can be changed"
GERMAN = "ID,Vollständiger Name,{},Status,Bewertung,Bestwertung,Änderbar"


@pytest.mark.parametrize(
    ("headings", "row", "names"),
    [
        (GERMAN.format("E-Mail,Abteilung"), 'NAME,a@b.c,7,Abgegeben,{},"16,00",Ja', "Ana Diaz"),
        ("ID,Status,Bewertung,Bestwertung,Änderbar", 'Abgegeben,{},"16,00",Ja', "Teilnehmer/in7"),
        ("ID,Tila,Ryhmä,Arvosana,Max,Muuta", "Palautettu,A,{},16,Kyllä", "Teilnehmer/in7"),
        ("ID,Nimi,Tila,Arvosana,Max,Vaihe,Muuta", "NAME,Palautettu,{},16,Kesken,Kyllä", "Ana Diaz"),
    ],
)
def test_a_translated_worksheet_is_known_by_the_order_of_its_columns(headings, row, names):
    def text(ana, ben):
        return worksheet(headings, row.format(ana), row.format(ben), "Teilnehmer/in")

    assert read_roster(text("", "").encode()).people[0][:2] == (names, "7")
    filled = fill(text("", ""))
    assert (filled.data.decode(), filled.warnings) == (text(12, 6), [])
    assert "Moodle skips a row whose grade has changed" in filled.notes[1]


def test_two_columns_that_could_be_the_grade_are_asked_about():
    row = "NAME,,7,Abgegeben,,16,Ja"
    text = worksheet(GERMAN.format("Institution,Abteilung"), row, who="Teilnehmer/in")
    assert fill(text).choices == ["Institution", "Bewertung"]
    assert cells(fill(text, "Bewertung"), "Bewertung") == ["12", "6"]


@pytest.mark.parametrize(
    ("headings", "yes", "no"),
    [
        (ENGLISH.format("Maximum grade"), "Yes", "No"),
        ("ID,Nom complet,Statut,Groupe,Note,Note maximale,Modifiable", "Oui", "Non"),
    ],
)
def test_locked_rows_are_named_and_groups_are_read(headings, yes, no):
    text = worksheet(headings, f"NAME,Sent,Red,,8.00,{yes}", f"NAME,Sent,Blue,,8.00,{no}")
    (warning,) = fill(text).warnings
    assert "Moodle will skip" in warning and warning.endswith("affects: Ben Ode.")
    assert [person.group for person in read_roster(text.encode()).people] == ["Red", "Blue"]


@pytest.mark.parametrize(
    ("headings", "limit", "reason"),
    [
        (ENGLISH.format("Scale"), '"Not yet\nSecure"', "words of a scale"),
        ("ID,Nom complet,Statut,Groupe,Note,Barème,Modifiable", '"Non\nAcquis"', "words of a"),
        (ENGLISH.format("Maximum grade"), "0.00", "takes no grade"),
    ],
)
def test_a_column_that_takes_no_numbers_is_left_alone(headings, limit, reason):
    filled = fill(worksheet(headings, f"NAME,Sent,Red,,{limit},Yes"))
    assert filled.data is None and reason in filled.warnings[0] and not filled.choices


def test_a_moodle_course_export_gives_no_maximum():
    text = (
        "First name,Last name,Assignment: Dice homework (Percentage),"
        "Assignment: Dice homework (Real),Course total (Real)\nAna,Diaz,-,-,-\nBen,Ode,-,-,-\n"
    )
    filled = fill(text)
    assert cells(filled, "Assignment: Dice homework (Real)") == ["6", "3"]
    assert "no maximum" in filled.warnings[0] and "not scaled" in filled.warnings[0]
    refused = fill(
        text.replace("homework (Real)", "homework (Feedback)"),
        titles=["x"],
        column="Assignment: Dice homework (Percentage)",
    )
    assert refused.data is None and '"Real"' in refused.warnings[0]


@pytest.mark.parametrize(
    "text",
    [
        "Last Name,First Name,Email,Dice homework\nDate,,,6-Mar-2026\nPoints,,,100\n"
        "Diaz,Ana,a@b.c,{}\nOde,Ben,b@b.c,{}\n",
        "Name,Dice homework\nOut of,100\nAna Diaz,{}\nBen Ode,{}\n",
        "Name,Essay,Dice homework /100\nAna Diaz,,{}\nBen Ode,,{}\n",
        "Name,Score (%)\nAna Diaz,{}\nBen Ode,{}\n",
    ],
)
def test_marks_are_scaled_to_a_maximum_in_a_row_or_a_heading(text):
    assert [p.name for p in read_roster(text.encode()).people] == ["Ana Diaz", "Ben Ode"]
    assert fill(text.format("", "")).data.decode() == text.format(75, 37.5)


@pytest.mark.parametrize(
    "text",
    [
        "Forename(s),Surname\nAna,Diaz\nBen,Ode",
        "Legal Surname,Legal Forename\nDiaz,Ana\nOde,Ben",
        "Legal Surname,Legal Forename,Preferred Forename\nDiaz,Anabel,Ana\nOde,Benjamin,Ben",
        "Surname,Legal Forename,Preferred Forename\nDiaz,Ana,\nOde,Ben,\nNg,Eve,Evie",
        "Student,Name\n1041,Ana Diaz\n1042,Ben Ode",
        "Student,Name\nadiaz,Ana Diaz\nbode,Ben Ode",
        "Student,Surname\nAna,Diaz\nBen,Ode",
        "Name,Surname\nAna Diaz,Diaz\nBen Ode,Ode",
        "Parent name,Pupil's given names,Pupil's family name\nA B,Ana,Diaz\nC D,Ben,Ode",
        "Teacher,Name of pupil,Username\nMs Wu,Ana Diaz,ad\nMs Wu,Ben Ode,bo",
        "student_last_name,student_first_name,middle_name\nDiaz,Ana,M\nOde,Ben,",
        '"Surname, Forename",Reg\nAna Diaz,8B\nBen Ode,8B',
        "Apellidos,Nombre\nDiaz,Ana\nOde,Ben",
        "Nazwisko;Imię\nDiaz;Ana\nOde;Ben",
        "Sorszám,Tanuló\n1,Ana Diaz\n2,Ben Ode",
    ],
)
def test_the_names_under_any_usual_headings(text):
    roster = read_roster(text.encode())
    assert [person.name for person in roster.people[:2]] == ["Ana Diaz", "Ben Ode"]
    assert '"Ana Diaz"' in roster.notes[-1]


def test_a_doubtful_reading_of_the_names_is_said():
    assert "only surnames" in read_roster(b"Surname,Calls\nDiaz,Ana\nOde,Ben").notes[-1]
    assert '"Kids". If that is a heading' in read_roster(b"Kids\nAna Diaz\nBen Ode").notes[-1]
