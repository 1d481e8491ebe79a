"""Whatever is in the folder or zip, the class is marked and nobody is lost."""

import os
import zipfile

import pytest
from hand_ins import Class, zipped

from banana.classroom.collect import uploads
from banana.classroom.mark.one_hand_in import Scorer
from banana.exercises.catalogue import mistake_name


def test_a_messy_canvas_zip(typed, tmp_path):
    other = Class(tmp_path / "other", "banana-chance", "banana-ways")
    files = {
        "diazana_11_500_homework.ipynb": typed.copy("Ana Diaz").answer("banana-ways"),
        "diazana_LATE_11_900_homework-1.ipynb": typed.copy("Ana Diaz").solved(),
        "diazana_12_501_homework.ipynb": typed.copy("Ana Diaz").answer("banana-ways"),
        "okoroben_13_502_homework.pdf": b"%PDF-1.7",
        "ngeve_14_503_homework.ipynb": typed.copy("Eve Ng").solved().bytes()[:-300],
        "lifay_15_504_homework.ipynb": other.copy("Fay Li").solved(),
        "roygus_16_505_work.zip": zipped({"a/Untitled": typed.copy("Gus Roy").solved()}),
        "roygus_16_506_photo.jpg": b"\xff\xd8\xff",
        "wuhal_17_507_homework.ipynb": typed.copy(""),
        "xuida_18_508_homework.ipynb": typed.copy("Ida").solved().replace('"Ida"', '""'),
        "yujo_19_509_homework.ipynb": b"",
        "__MACOSX/._diazana_11_500_homework.ipynb": b"\0\5\26\7",
        ".DS_Store": b"\0",
        ".ipynb_checkpoints/homework-checkpoint.ipynb": typed.copy("Old").solved(),
    }
    rows = typed.mark(source=typed.write("submissions.zip", zipped(files)))
    expected = [
        ("Ana Diaz", "2", "late"),
        ("Ana Diaz", "1", "2 hand-ins have this name"),
        ("Eve Ng", "", "cut off"),
        ("Fay Li", "", "different assignment"),
        ("Gus Roy", "2", "photo.jpg"),
        ("okoroben", "", "PDF"),
        ("wuhal", "", "no name and no answers"),
        ("xuida", "", "No name was typed"),
        ("yujo", "", "empty"),
    ]
    for row, (student, score, note) in zip(rows, expected, strict=True):
        assert (row["student"], row["score"]) == (student, score)
        assert note in row["notes"] and note in typed.read("report.html")
    assert "diazana_11_500_homework.ipynb. It scores 1" in rows[0]["notes"]


@pytest.mark.parametrize("gap", ["/", "_/", "_"])
def test_moodle_folders_flat_or_not(typed, gap):
    typed.hand_in(typed.copy("Ana").solved(), f"Ana Diaz_71_assignsubmission_file{gap}hw.ipynb")
    typed.hand_in(b"%PDF-", f"Ben Okoro_72_assignsubmission_file{gap}hw.ipynb")
    assert typed.scores() == [("Ana", "2"), ("Ben Okoro", "")]


def test_with_nothing_to_tell_namesakes_from_resubmissions_both_are_kept(typed):
    typed.hand_in(typed.copy("Ana").solved(), "homework.ipynb")
    typed.hand_in(typed.copy("ana").answer("banana-ways"), "homework (1).ipynb")
    assert sorted(typed.scores()) == [("Ana", "2"), ("ana", "1")]
    assert len({page.name.lower() for page in typed.out.glob("feedback/*")}) == 2


def test_file_names_that_only_look_like_canvas_merge_nobody(typed):
    for name in ("Ana", "Ben"):
        typed.hand_in(typed.copy(name).solved(), f"maths_8_1_{name}.ipynb")
    assert typed.scores() == [("Ana", "2"), ("Ben", "2")]


@pytest.mark.parametrize(
    "data",
    [b"{}", b"[1]", b'{"cells": 3}', b'{"a":' * 10**5, b"\0" * 99, b"PK\3\4x", b"<html>"],
    ids=range(7),
)
def test_junk_is_listed_and_the_rest_are_marked(typed, data):
    typed.hand_in(data, "junk.ipynb")
    typed.hand_in(typed.copy("Ana").solved())
    assert typed.scores() == [("Ana", "2"), ("(no name) junk.ipynb", "")]


def test_a_fault_of_ours_on_one_file_does_not_stop_the_class(typed, monkeypatch):
    real = Scorer._typed
    monkeypatch.setattr(Scorer, "_typed", lambda *a: 1 / 0 if a[1].name == "Ben" else real(*a))
    for name in ("Ana", "Ben"):
        typed.hand_in(typed.copy(name).solved())
    assert typed.scores() == [("Ana", "2"), ("Ben", "")]


def test_zip_entries_are_never_written_to_disk(typed):
    files = {f"{up}{n}.ipynb": typed.copy(n).solved() for n, up in [("A", "../"), ("B", "..\\")]}
    source = typed.write("in/class.zip", zipped(files))
    assert typed.scores(source=source) == [("A", "2"), ("B", "2")]
    assert list(typed.folder.rglob("*.ipynb")) == [typed.homework]


def test_limits_are_refused_before_anything_is_read_or_written(typed, capsys, monkeypatch):
    many = typed.write("many.zip", zipped({f"{n}.ipynb": b"" for n in range(2001)}))
    assert typed.try_marking(source=many) == 1
    assert "over 2,000 files" in capsys.readouterr().err
    monkeypatch.setattr(uploads, "MOST_UNPACKED", 999)
    assert typed.try_marking(source=typed.write("big.zip", zipped({"a": b"0" * 1000}))) == 1
    assert "over 2 GB" in capsys.readouterr().err
    assert not typed.out.exists()


def test_one_students_huge_file_or_zip_is_only_their_problem(typed):
    os.truncate(typed.hand_in(b"{", "big.ipynb"), uploads.MOST_BYTES + 1)
    typed.hand_in(zipped({str(n): b"" for n in range(2001)}), "many.zip")
    typed.hand_in(typed.copy("Ana").solved())
    ana, big, many = typed.mark()
    assert ana["score"] == "2" and "50 MB" in big["notes"] and "too much" in many["notes"]


def test_a_damaged_entry_is_listed_and_a_cut_off_zip_is_refused(typed, capsys):
    data = zipped({name: typed.copy(name).solved() for name in ("Ana", "Ben")})
    source = typed.write("class.zip", data[:200] + b"spoilt" + data[206:])
    assert zipfile.is_zipfile(source)
    assert typed.scores(source=source) == [("Ben", "2"), ("(no name) Ana", "")]
    assert typed.try_marking(source=typed.write("cut.zip", data[:-100])) == 1
    assert "Download it again" in capsys.readouterr().err


def test_marking_touches_no_hand_in_and_ignores_its_own_results(typed):
    path = typed.hand_in(typed.copy("Ana").solved())
    before = path.read_bytes(), path.stat().st_mtime_ns
    for _ in range(2):
        assert typed.scores(source=typed.folder) == [("Ana", "2")]
    assert (path.read_bytes(), path.stat().st_mtime_ns) == before


def test_questions_and_points_come_only_from_the_teachers_copy(typed):
    cheat = typed.copy("Ana").answer("banana-chance", "1/2").replace("(1 mark)", "(50 marks)")
    cheat.replace(typed.paper.assignment.packed(), "nonsense")
    cheat.cells[5]["outputs"] = [{"data": {"text/plain": "Right."}}]
    typed.hand_in(cheat.insert(6, 'me.answer("start-count", "2")'))
    (row,) = typed.mark()
    assert (row["score"], row["out_of"]) == ("0", "4")


def test_a_question_deleted_from_the_teachers_copy_does_not_count(typed):
    typed.hand_in(typed.copy("Ana").solved())
    mine = typed.copy("")
    del mine.cells[mine.place('answer("banana-chance"')], mine.json["metadata"]
    typed.write("homework.ipynb", mine)
    (row,) = typed.mark()
    assert (row["score"], row["out_of"]) == ("1", "3")


def test_typed_answers_run_nothing(typed, tmp_path):
    code = f"open({str(tmp_path / 'ran')!r}, 'w')"
    typed.hand_in(typed.copy("Ana").replace('ways", "")', f'ways", {code})').insert(0, code))
    typed.mark()
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize(
    "name", ["=1+1", "@SUM(A1)", "<script>x</script>", "../../up", "CON", "é" * 300]
)
def test_names_and_answers_stay_text(typed, name):
    copy = (
        typed.copy(name).answer("banana-explain", "<img src=x>").answer("banana-ways", "<i>![](x)")
    )
    typed.hand_in(copy, "-file.ipynb")
    (row,) = typed.mark()
    assert not any(cell.startswith(tuple("=+-@")) for cell in row.values())
    assert row["student"].lstrip("'") == name[:200]
    (page,) = typed.out.glob("feedback/*.html")
    assert page.stem.replace("-", "").isalnum() and page.stem != "CON"
    for text in (page.read_text(encoding="utf-8"), typed.read("report.html")):
        assert "&lt;img src=x&gt;" in text
        assert not any(tag in text for tag in ("<script", "<img src", "<i>"))


def test_feedback_and_report_name_the_mistake_and_the_lesson(typed):
    for name in ("Ana", "Ben"):
        typed.hand_in(typed.copy(name).slip("banana-ways", "no-doubles"))
    typed.hand_in(typed.copy("Cyd").solved())
    typed.mark()
    page, question = typed.read("feedback/Ana.html"), typed.copy("Ana").question("banana-ways")
    assert "You left out the doubles" in page and f"Answer:</strong> {question.key}" in page
    assert "Ben" not in page
    report = typed.read("report.html")
    assert f"2 students: Question 2 (banana-ways), “{mistake_name('no-doubles')}”" in report
    assert "Go back to:</b> Lesson 01, The last banana" in report
    assert "For you to mark: Question 3" in report


def test_namesakes_are_told_apart_in_the_report_and_their_feedback(typed):
    typed.hand_in(typed.copy("Sam Smith").solved(), "smithsam_15_500_homework.ipynb")
    typed.hand_in(typed.copy("Sam Smith").answer("banana-ways"), "smithsam_16_501_homework.ipynb")
    roster = 'Student,ID,Section\n"Smith, Sam",16,8B\n"Smith, Sam",15,8B'
    typed.mark("--roster", typed.write("class.csv", roster))
    assert "2 out of 4" in typed.read("feedback/Smith-Sam-15.html")
    assert "1 out of 4" in typed.read("feedback/Smith-Sam-16.html")
    assert "Smith, Sam (15)" in typed.read("report.html")


def test_the_summary_counts_failures_and_gives_no_score_to_the_wrong_file(typed, capsys):
    typed.hand_in(typed.copy("Ana").answer("banana-ways"), "ana_11_500_homework.ipynb")
    typed.hand_in(typed.copy("Ana").solved("banana-explain"), "ana_11_501_homework.ipynb")
    typed.hand_in(b"%PDF-", "ben_12_502_homework.pdf")
    typed.mark()
    said = capsys.readouterr().out
    assert "Marked 1 student. 1 hand-in could not be marked." in said
    assert "ana_11_501_homework.ipynb was used instead.\n" in said


def test_a_question_missing_from_the_teachers_copy_is_reported(typed, capsys):
    typed.hand_in(typed.copy("Ana").solved())
    copy = typed.copy("")
    del copy.cells[copy.place('answer("banana-ways"')]
    typed.write("homework.ipynb", copy)
    assert typed.scores() == [("Ana", "1")]
    assert "not counted: banana-ways" in capsys.readouterr().out
