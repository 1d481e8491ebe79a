"""Marking whatever holds hand-in codes."""

import io
import textwrap

import pytest
from class_page import Page
from hand_in_codes import code, solved
from hand_ins import Class, banana, csv_of, zipped
from openpyxl import Workbook

from banana.classroom.collect.codes import codes_in
from banana.classroom.mark.teachers_copy import read_paper

ANA, BEN = "Ana Diaz", "Bén O'Neil"
BOTH = [(ANA, "2"), (BEN, "1")]


@pytest.fixture
def year(tmp_path):
    year = Class(tmp_path, "banana-ways", "banana-chance")
    year.ana = solved(year.paper, ANA)
    year.ben = solved(year.paper, BEN, "banana-chance", device=5678)
    year.roster = ["--roster", year.write("class.csv", f"Name\n{ANA}\n{BEN}\n")]
    return year


def wrapped(text, width, join):
    return join.join(textwrap.wrap(text, width, break_on_hyphens=False))


def form(*rows):
    columns = ("Timestamp", "Email Address", "Your name", "Paste your hand-in code")
    return csv_of([dict(zip(columns, ("2025/03/04 9:00", *row), strict=True)) for row in rows])


def workbook(*rows):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    book.save(data := io.BytesIO())
    return data.getvalue()


HOLDERS = {
    "pile.txt": lambda a, b: f"Hi Miss, here it is: “{a}”. Thanks, Ana\n\n{b}from Ben",
    "touching.txt": lambda a, b: a + b,
    "wrapped.txt": lambda a, b: wrapped(f"See {a} and {b} bye", 7, "\r\n> > "),
    "quoted.eml": lambda a, b: f"{wrapped(a, 70, '=' + chr(10))}\n\n> {a}\n{b.upper()}",
    "unicode.txt": lambda a, b: f"{a}\n{b.replace('-', '–')}".encode("utf-16"),
    "page.html": lambda a, b: f"<p>{wrapped(a, 9, '<br>&nbsp;')}<p>{wrapped(b, 5, '<wbr/>&shy;')}",
    "table.html": lambda a, b: f"<table><tr><th>Name<th>Code<tr><td>{ANA}<td>{a}<tr><td><td>{b}",
    "form.csv": lambda a, b: form(("ana@x.org", ANA, wrapped(a, 30, "\n")), ("b7@x.org", "", b)),
    "form.xlsx": lambda a, b: workbook(["Name", "Answer"], [ANA, a], [BEN, f"done! {b}"]),
    "copied.txt": lambda a, b: f"{ANA}\t{a}\n{BEN}\t{b}",
    "work.docx": lambda a, b: zipped(
        {"[Content_Types].xml": "", "word/document.xml": wrapped(a + b, 40, "</w:t><w:t>")}
    ),
    "all.zip": lambda a, b: zipped({"hand-in-Ana-Diaz.txt": a, "x/onlinetext.html": f"<p>{b}</p>"}),
}


@pytest.mark.parametrize("name", HOLDERS)
def test_codes_are_found_in_whatever_holds_them(year, name):
    assert year.scores(source=year.write(name, HOLDERS[name](year.ana, year.ben))) == BOTH


def test_a_code_is_read_whole_or_not_at_all(year):
    text, start = year.ana, len("BANANAv1-")
    damaged = [text[:end] + " and that is the end" for end in range(start, len(text) - 4)]
    damaged += [text[:at] + text[at + 1 :] for at in range(start, len(text) - 4)]
    damaged += [text[at:] for at in range(1, len(text) - 20)]
    for each in damaged:
        cut, whole = codes_in(f"{each}\n{year.ben}")
        assert "cut off" in cut.problem and not cut.cells
        assert (whole.name, whole.problem) == (BEN, "")


def test_a_code_that_is_cut_off_is_named(year):
    ana, ben = year.mark(*year.roster, source=year.write("a.txt", f"{year.ana[:70]} {year.ben}"))
    assert (ana["student"], ana["score"], ben["score"]) == (ANA, "", "1")
    assert "cut off" in ana["notes"]


def test_a_code_is_not_said_to_be_used_instead_of_itself(year, capsys):
    ana, *_ = year.mark(*year.roster, source=year.write("a.txt", f"{year.ana} {year.ana[:-20]}"))
    assert ana["score"] == "2"
    assert "Their other hand-in was used instead." in capsys.readouterr().out


def test_a_code_from_a_newer_course_says_so(year):
    (found,) = codes_in(year.ana.replace("v1-", "v2-"))
    assert "newer" in found.problem


@pytest.mark.parametrize("sender", [("", BEN), ("ben.oneil@school.example", "")])
def test_a_borrowed_code_earns_nothing(year, sender):
    table = year.write("form.csv", form(("", ANA, year.ana), (*sender, year.ana)))
    rows = {row["student"]: row for row in year.mark(*year.roster, source=table)}
    assert (rows[ANA]["score"], rows[BEN]["score"]) == ("2", "")
    assert sum("Whose is this?" in row["notes"] for row in rows.values()) == 1


@pytest.mark.parametrize(
    "path", [f"{BEN}_71_assignsubmission_onlinetext/onlinetext.html", "oneilben_12_text.html"]
)
def test_a_platforms_account_settles_whose_a_code_is(year, path):
    year.hand_in(f"<p>{year.ana}</p>", path)
    ana, ben = year.mark(*year.roster)
    assert ana["score"] == "" and "another student's" in ben["notes"]


def test_a_table_that_is_downloaded_again_adds_only_what_is_new(year):
    early = solved(year.paper, ANA, "banana-ways", time=1_740_000_000)
    year.mark(source=year.write("form.csv", form(("", BEN, year.ben), ("", ANA, early))))
    later = form(("", ANA, year.ana), ("", ANA, early), ("", BEN, year.ben))
    ana, ben = year.mark(source=year.write("form (1).csv", later))
    assert (ana["score"], ben["score"], ben["notes"]) == ("2", "1", "")


def test_namesakes_are_kept_apart_but_one_students_codes_are_not(year):
    year.hand_in(solved(year.paper, ANA, "banana-ways", time=1_740_000_000), "monday.txt")
    year.hand_in(year.ana, "friday.txt")
    assert year.scores() == [(ANA, "2")]
    year.hand_in(solved(year.paper, ANA, "banana-ways", device=4321), "another.txt")
    assert sorted(year.scores()) == [(ANA, "1"), (ANA, "2")]


def test_an_answer_stays_text(year):
    answer = '1/2")\nme.answer("banana-chance", "é 🍌 \\'
    text = code(year.paper.assignment.code, ANA, ["banana-ways", answer], ["banana-chance", ""])
    (row,) = year.mark(source=year.write("a.txt", text))
    assert (row["banana-ways"], row["banana-chance"]) == ("", "0")


def test_lessons_are_followed_from_their_codes(tmp_path):
    work = code("01", ANA, ["banana-chance", "16/36", 5], ["banana-ways", ""])
    (tmp_path / "in").mkdir()
    (tmp_path / "in" / "pile.txt").write_text(f"My lesson: {work}")
    assert banana("progress", tmp_path / "in", "--out", tmp_path / "out") == 0
    assert ANA in (tmp_path / "out" / "progress.csv").read_text(encoding="utf-8")


def test_the_page_remembers_the_address_and_takes_a_paste(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page = Page("8B")
    page.assign.sharing.address.value = "https://school.example/maths/lab/"
    page.assign.sharing.form.value = "https://forms.example/f?a=CODE"
    paper = read_paper(page.make(), "homework.ipynb")
    page = Page()
    page.press("Make the homework")
    assert "https://school.example/maths/lab?homework=1-" in page.assign.result.value
    assert "forms.example" in page.assign.result.value
    page.inbox.pasted.value = f"From Ana: {solved(paper, ANA)}"
    page.press("Add to the book")
    assert page.scores() == {ANA: str(paper.assignment.out_of)}
