"""What the teacher types in marks.csv survives marking again."""

import os

import openpyxl
import pytest
from hand_ins import Class, csv_of
from workbooks import workbook


@pytest.fixture
def marked(typed):
    typed.hand_in(typed.copy("Ana").solved(), "ana_11_500_hw.ipynb")
    typed.hand_in(typed.copy("Łucja").solved("banana-ways"), "homework.ipynb")
    typed.mark()
    return typed


def test_marks_csv_is_what_excel_expects(marked):
    data = (marked.out / "marks.csv").read_bytes()
    assert data.startswith(b"\xef\xbb\xbfstudent,score,out_of,banana-chance,banana-ways,")
    assert [row["banana-explain"] for row in marked.rows()] == ["", ""]


def test_marks_overrides_comments_and_columns_are_kept(marked):
    typed_in = {"banana-explain": "1.5", "banana-ways": "0", "comment": "Neat", "effort": "A"}
    marked.edit("Ana", typed_in)
    marked.edit("Łucja", {"score": "4"})
    for _ in range(3):
        ana, lucja = marked.mark()
        assert typed_in.items() <= ana.items()
        assert (ana["score"], ana["to_mark"], lucja["score"]) == ("2.5", "", "4")
    assert "2.5 out of 4" in marked.read("feedback/Ana.html")
    assert "Neat" in marked.read("feedback/Ana.html")


def test_clearing_a_cell_goes_back_to_the_automatic_mark(marked):
    marked.edit("Ana", {"banana-ways": "0", "score": "3"})
    marked.mark()
    marked.edit("Ana", {"banana-ways": "", "score": ""})
    assert marked.scores()[0] == ("Ana", "2")


def test_a_score_added_up_by_hand_still_follows_the_questions(marked):
    marked.edit("Ana", {"banana-explain": "2", "score": "4"})
    marked.mark()
    marked.edit("Ana", {"banana-explain": "1"})
    assert marked.scores()[0] == ("Ana", "3")


@pytest.mark.parametrize(("separator", "encoding"), [(";", "cp1252"), ("\t", "utf-16")])
def test_a_round_trip_through_excel(marked, separator, encoding):
    rows = [row | {"banana-explain": "0,5", "out_of": "4,00"} for row in reversed(marked.rows())]
    marked.write("out/marks.csv", csv_of(rows, delimiter=separator).encode(encoding, "replace"))
    assert marked.scores() == [("Ana", "2.5"), ("Łucja", "1.5")]


def test_saving_as_a_workbook_works_too(marked):
    rows = [row | {"banana-explain": 2} for row in marked.rows()]
    marked.write(
        "out/marks.xlsx", workbook({"marks": [[*rows[0]], *([*r.values()] for r in rows)]})
    )
    for _ in range(2):
        assert marked.scores() == [("Ana", "4"), ("Łucja", "3")]


def type_in_the_workbook(marked, row, heading, value):
    book = openpyxl.load_workbook(marked.out / "marks.xlsx")
    headings = [cell.value for cell in book.active[1]]
    book.active.cell(row, headings.index(heading) + 1, value)
    book.save(marked.out / "marks.xlsx")


def test_marks_typed_in_both_sheets_all_count_and_a_disagreement_is_asked_about(marked, capsys):
    type_in_the_workbook(marked, 2, "banana-explain", 2)
    marked.edit("Łucja", {"banana-explain": "1"})
    assert marked.scores() == [("Ana", "4"), ("Łucja", "2")]
    assert (marked.out / "marks-previous.xlsx").exists()
    type_in_the_workbook(marked, 2, "banana-explain", 0)
    marked.edit("Ana", {"banana-explain": "1"})
    assert marked.try_marking() == 1
    assert "Which is right?" in capsys.readouterr().err
    marked.edit("Ana", {"banana-explain": "0"})
    assert marked.scores()[0] == ("Ana", "2")


def test_a_renamed_column_is_asked_about_and_a_deleted_one_loses_nothing(marked, capsys):
    marked.edit("Ana", {"banana-explain": "2"})
    rows = marked.mark()
    marked.write("out/marks.csv", csv_of(rows).replace("banana-explain", "Q3", 1))
    assert marked.try_marking() == 1
    assert "Did you rename it?" in capsys.readouterr().err
    without = [{key: row[key] for key in row if key != "banana-explain"} for row in rows]
    marked.write("out/marks.csv", csv_of(without))
    assert marked.scores()[0] == ("Ana", "4")
    assert "has no column banana-explain" in capsys.readouterr().out


def test_an_old_copy_of_the_sheet_brings_only_what_was_changed_in_it(marked):
    marked.edit("Ana", {"banana-explain": "1"})
    ana, lucja = marked.mark()
    marked.edit("Ana", {"banana-explain": "2"})
    marked.mark()
    marked.write("out/marks.csv", csv_of([ana, lucja | {"banana-explain": "1"}]))
    assert marked.scores() == [("Ana", "4"), ("Łucja", "2")]


def test_a_pound_sign_saved_by_excel_is_read_and_the_guess_is_said(marked, capsys):
    rows = [row | {"comment": "It costs £5"} for row in marked.rows()]
    marked.write("out/marks.csv", csv_of(rows).encode("cp1252", "replace"))
    marked.mark()
    assert "It costs £5" in marked.read("feedback/Ana.html")
    assert "read as cp1252" in capsys.readouterr().out


def test_without_the_record_column_rows_are_known_by_name(marked):
    rows = [{key: row[key] for key in row if key != "record"} for row in marked.rows()]
    marked.write("out/marks.csv", csv_of([rows[0] | {"banana-explain": "2"}, rows[1]]))
    assert marked.scores() == [("Ana", "4"), ("Łucja", "1")]


def test_a_resubmission_is_marked_afresh_and_a_stale_mark_is_pointed_out(marked):
    marked.edit("Ana", {"banana-explain": "2"})
    marked.hand_in(marked.copy("Ana").answer("banana-explain", "New"), "ana_11_900_hw-1.ipynb")
    for _ in range(2):
        ana = marked.mark()[0]
        assert (ana["banana-ways"], ana["score"]) == ("0", "2")
        assert "changed since you marked it" in ana["notes"]


def test_marks_follow_namesakes_whose_files_swap_names(typed):
    copies = [typed.copy("Ana").answer("banana-explain", text) for text in ("good", "poor")]
    for copy, name in zip(copies, "ab", strict=True):
        typed.hand_in(copy, name)
    rows = [row | {"banana-explain": 2 * (row["file"] == "a")} for row in typed.mark()]
    typed.write("out/marks.csv", csv_of(rows))
    for copy, name in zip(copies, "ba", strict=True):
        typed.hand_in(copy, name)
    assert {row["file"]: row["score"] for row in typed.mark()} == {"b": "2", "a": "0"}


@pytest.mark.parametrize("listed", [False, True])
def test_marks_outlive_a_file_that_has_gone(marked, listed):
    more = ["--roster", marked.write("class.txt", "Ana\nŁucja")] if listed else []
    marked.edit("Łucja", {"banana-explain": "2"})
    (marked.inbox / "homework.ipynb").unlink()
    for _ in range(2):
        assert marked.scores(*more) == [("Ana", "2"), ("Łucja", "3")]
    assert "Your answer" in marked.read("feedback/Ana.html")


def test_work_on_paper_and_a_nameless_file_reach_the_gradebook(marked):
    roster = marked.write("class.csv", "Name\nAna\nLucy Nowak\nPat\n")
    marked.mark("--roster", roster)
    marked.edit("Pat", {"score": "3"})
    marked.edit("Łucja", {"belongs_to": "lucy nowak"})
    for _ in range(2):
        assert marked.scores("--roster", roster) == [
            ("Ana", "2"),
            ("Lucy Nowak", "1"),
            ("Pat", "3"),
        ]
    assert marked.read("class-marked.csv") == "Name,Homework\nAna,\nLucy Nowak,\nPat,3\n"
    assert "no total for 2 students whose answers you have still to mark" in marked.read(
        "report.html"
    )
    marked.edit("Lucy Nowak", {"banana-explain": "0"})
    marked.mark()
    assert marked.read("class-marked.csv") == "Name,Homework\nAna,\nLucy Nowak,1\nPat,3\n"
    pages = {page.stem for page in marked.out.glob("feedback/*")}
    assert pages == {"Ana", "Lucy-Nowak", "Pat"}


@pytest.mark.parametrize("mark", ["3", "-1", "01-Feb", "good"])
def test_a_mistyped_mark_stops_marking_and_nothing_is_lost(marked, mark, capsys):
    marked.edit("Ana", {"banana-explain": mark})
    before = marked.read("marks.csv")
    assert marked.try_marking() == 1
    assert f'row 2, column banana-explain: "{mark}"' in capsys.readouterr().err
    assert marked.read("marks.csv") == before


def test_other_files_in_the_results_folder_are_never_overwritten(marked, tmp_path, capsys):
    other = Class(tmp_path / "other", "banana-chance")
    other.hand_in(other.copy("Ana").solved())
    other.out = marked.out
    assert other.try_marking() == 1
    assert "another assignment" in capsys.readouterr().err
    for name in ("report.html", "marks.csv"):
        marked.write(f"out/{name}", "mine")
        assert marked.try_marking() == 1
        assert marked.read(name) == "mine"
        os.remove(marked.out / name)
