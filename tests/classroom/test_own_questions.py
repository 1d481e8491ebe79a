"""A sheet of questions, from the form and the command to worksheets, students and marks."""

import io
import random
from base64 import b64decode
from datetime import UTC, datetime

import pytest
from bs4 import BeautifulSoup
from controls import walk
from hand_ins import Copy, banana, rows_of
from PIL import Image

from banana.classroom.forms.assign import AssignForm
from banana.classroom.forms.classes import Classes
from banana.classroom.mark.teachers_copy import open_paper
from banana.exercises.authoring import read_file

SHEET = """\
id,kind,question,answer,numbers,mistake 1,reply 1,hint 1,solution,marks,picture
bag,chance,{red} red and {blue} blue. Find $P(R)$.,red/(red+blue),red = 2 to 9; blue = 2 to 9,\
blue/(red+blue),That is blue.,Count them all.,SECRET {answer},2,my bag.png A bag
stall,money,Pay $2 and win $3. What is the gain?,3 - 2
"""


def picture(size):
    noise = Image.frombytes("RGB", (size, size), random.Random(1).randbytes(3 * size * size))
    noise.save(saved := io.BytesIO(), "PNG")
    return saved.getvalue()


def images_in(html):
    sources = (tag["src"] for tag in BeautifulSoup(html, "html.parser").find_all("img"))
    return [b64decode(source.partition("base64,")[2]) for source in sources]


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "own").mkdir()
    (tmp_path / "own/q.csv").write_text(SHEET)
    (tmp_path / "own/my bag.png").write_bytes(picture(100))
    return tmp_path


def assign(*more):
    return banana("assign", "--exercises", "own/q.csv", "--out", "hw.ipynb", *more)


def test_a_sheet_reaches_students_worksheets_and_marking(folder):
    assert assign("--hints", "--worksheets", ".") == 0
    text = (folder / "hw.ipynb").read_text(encoding="utf-8")
    assert len(text) < 2 * len(picture(100))  # stored once, not once for each version
    printed = (folder / "hw-worksheets.html").read_text(encoding="utf-8")
    assert images_in(printed) == [picture(100)]
    assert "<math" in printed and "Pay $2 and win $3." in printed and "SECRET" not in printed

    (folder / "own/my bag.png").unlink()
    paper = open_paper(folder / "hw.ipynb", read_file("own/q.csv"))
    assert "SECRET" not in repr(paper.assignment)
    ana, ben = Copy(paper, text, "Ana").solved(), Copy(paper, text, "Ben").slip("bag", "mistake-1")
    shown = "".join(each._repr_html_() for each in ana.run() if hasattr(each, "_repr_html_"))
    assert images_in(shown) == [picture(100)] and "<math" in shown and "£" not in shown

    (folder / "in").mkdir()
    for copy in (ana, ben):
        (folder / f"in/{copy.name}.ipynb").write_bytes(copy.bytes())
    mended = SHEET.replace("That is blue.", "That is for blue.").replace("3 - 2", "$1")
    (folder / "own/q.csv").write_text(mended)
    assert banana("mark", "hw.ipynb", "in", "--out", "out", "--exercises", "own/q.csv") == 0
    assert [row["score"] for row in rows_of((folder / "out/marks.csv").read_bytes())] == ["3", "0"]
    feedback = (folder / "out/feedback/Ben.html").read_text(encoding="utf-8")
    assert "That is for blue." in feedback and images_in(feedback) == [picture(100)]


def test_changed_numbers_are_refused_at_marking(folder):
    assign()
    (folder / "own/q.csv").write_text(SHEET.replace("red = 2 to 9", "red = 12 to 19"))
    with pytest.raises(ValueError, match="have changed since it was set"):
        open_paper(folder / "hw.ipynb", read_file("own/q.csv"))


def test_a_python_files_pictures_are_reduced_or_described(folder, capsys):
    words = "![Big](big.png) ![Lost](lost.png) ![Far](https://example.org/a.png)"
    (folder / "own/q.py").write_text(f"Exercise('q', 'count', {words!r}, answer=1)")
    Image.radial_gradient("L").resize((3000, 2000)).save(folder / "own/big.png")
    assert banana("assign", "--exercises", "own/q.py", "--out", "hw", "--worksheets", ".") == 0
    said, printed = capsys.readouterr().out, (folder / "hw-worksheets.html").read_text("utf-8")
    assert "lost.png was not found" in said and "a.png is on the web" in said
    assert "[Picture: Lost]" in printed and "example.org" not in printed
    assert [Image.open(io.BytesIO(data)).size for data in images_in(printed)] == [(800, 533)]


def test_too_many_pictures_for_a_hand_in_are_refused(folder, capsys):
    (folder / "own/q.csv").write_text(SHEET.replace("my bag.png", "{red}.svg"))
    for red in range(2, 10):
        (folder / f"own/{red}.svg").write_text(f"<svg><!--{'x' * 200_000}--></svg>")
    assert assign() == 1 and "limit of 750 kB" in capsys.readouterr().err


def upload(picker, name, data):
    about = {"type": "", "size": 0, "last_modified": datetime(2025, 3, 4, tzinfo=UTC)}
    picker.upload.value = [about | {"name": name, "content": memoryview(data)}]


def press(form, label):
    next(each for each in walk(form.box) if getattr(each, "description", "") == label).click()


def test_the_form_offers_a_template_names_faults_and_previews():
    form = AssignForm(Classes())
    form.what.value = "ticked"
    press(form, "Get a template for your own questions")
    link = BeautifulSoup(form.own.templates.value, "html.parser").a
    upload(form.own.file, link["download"], b64decode(link["href"].partition(",")[2]))
    assert len(form.own_group[0].chosen) == 11 and not form.own.problem.value
    first = form.own.preview.value
    press(form, "Other numbers")
    assert first.count("A bag holds") == 3 and form.own.preview.value != first

    upload(form.own.file, "q.csv", SHEET.replace("3 - 2", "<b>").encode())
    assert "row 3, column D" in form.own.problem.value and not form.own_group
    upload(form.own.file, "q.csv", SHEET.encode())
    assert "was not found" in form.own.preview.value and form.own.pictures.box in walk(form.box)
    upload(form.own.pictures, "My Bag.png", picture(10))
    press(form, "Make the homework")
    assert images_in(form.own.preview.value) == [picture(10)] * 3
    assert "2 questions, 3 marks" in form.result.value and "not found" not in form.result.value
