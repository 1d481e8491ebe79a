"""A homework's link."""

import json
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from dataclasses import replace

import pytest
from hand_ins import OWN, Class, banana

from banana.classroom.assign import in_a_link
from banana.classroom.assign.choosing import choose
from banana.classroom.assign.items import make
from banana.classroom.homework import Homework
from banana.classroom.mark.teachers_copy import read_assignment
from banana.classroom.sharing import qr_code, share
from banana.exercises import catalogue
from banana.hosting.links import homework_link
from banana.hosting.prefilled import read_form

SITE = "https://school.example/maths/lab/index.html"
FORM = f"https://docs.google.com/forms/d/e/{'1FAIpQLS' * 7}/viewform?usp=pp_url&entry.12345=CODE"


def assign(folder, capsys, *words):
    """What is printed, and the assignments in the file and in the link, if there is one."""
    out = folder / "shared.ipynb"
    assert banana("assign", *words, "--out", out, "--share", SITE) == 0
    said = capsys.readouterr().out
    link = said.split()[-1]
    opened = link.startswith(SITE) and in_a_link.notebook_of(link.partition("homework=")[2])
    from_file = read_assignment(out.read_bytes(), "")[0]
    return said, from_file, opened and read_assignment(opened.encode(), "")[0]


@pytest.mark.parametrize(
    "words",
    [
        "end-test",
        "01 02 --checks --hints --title Zoë’s<b>",
        "banana-ways banana-chance --times 3",
        "01 --same-for-all --times 2",
    ],
)
def test_a_link_opens_the_same_homework_as_the_file(tmp_path, capsys, words):
    said, from_file, from_link = assign(tmp_path, capsys, *words.split(), "--form", FORM)
    link = said.split()[-1]
    assert from_link == from_file and len(link) < 1000
    assert (tmp_path / "shared-qr.png").read_bytes() == qr_code(link)
    notebook = json.loads((tmp_path / "shared.ipynb").read_bytes())
    assert link in "".join(notebook["cells"][0]["source"])
    assert notebook["metadata"]["banana"]["form"] == FORM


@pytest.mark.sweep
def test_the_whole_course_fits_in_a_link():
    homework = Homework([e for e in catalogue.course() if not e.follows], "Everything")
    link = share(homework, "github.com/OWNER/REPOSITORY").link
    assert in_a_link.unpacked(link.partition("homework%3D")[2])[0] == homework.assignment


def test_a_follow_up_keeps_its_order_in_a_link(tmp_path, capsys):
    year = Class(tmp_path, "banana-ways", "banana-chance", "banana-band")
    year.hand_in(year.copy("Ana Diaz").solved("banana-chance", "banana-band"))
    year.mark()
    _, from_file, from_link = assign(tmp_path, capsys, "--follow-up", year.out)
    assert from_link == from_file and from_link.items[0].turn == 1


def test_numbers_that_are_not_in_the_pool_are_carried_whole():
    made = make(choose(["banana-all-ways"]), "Odd")
    made = replace(made, items=[replace(made.items[0], numbers=[{"n": 977}, {"n": 5}])])
    assert in_a_link.unpacked(in_a_link.packed(made))[0] == made


def test_a_teachers_own_question_goes_in_without_its_answer(tmp_path, capsys):
    (sheet := tmp_path / "q.csv").write_text(
        'id,situation,numbers,ask\nsocks,"bag: {r} red, 3 blue; take 2",r = 3 to 7,P(both blue)\n'
    )
    _, from_file, from_link = assign(tmp_path, capsys, "--exercises", sheet)
    assert from_link == from_file and from_link.items[0].sheets


@pytest.mark.parametrize(("id", "why"), [("raffle", "not safe to send"), ("double", "Python")])
def test_what_cannot_go_in_a_link_is_offered_as_a_file(tmp_path, capsys, id, why):
    (own := tmp_path / "own.py").write_text(OWN)
    said, _, from_link = assign(tmp_path, capsys, id, "--exercises", own)
    assert not from_link and why in said and "give your class the file" in said
    assert "https://school.example/maths/" in (tmp_path / "shared.ipynb").read_text("utf-8")


def test_a_link_can_be_made_for_homework_that_is_set_already(tmp_path, capsys):
    assert banana("assign", "odds", "--out", tmp_path / "shared.ipynb") == 0
    before = (tmp_path / "shared.ipynb").read_bytes()
    _, from_file, from_link = assign(tmp_path, capsys, "odds")
    assert from_link == from_file and (tmp_path / "shared.ipynb").read_bytes() == before


def changed(**changes):
    version, rest = in_a_link.packed(make(choose(["banana-ways"]), "A")).split("-", 1)
    contents = json.loads(zlib.decompress(urlsafe_b64decode(rest[:-9] + "=="))) | changes
    letters = urlsafe_b64encode(zlib.compress(json.dumps(contents).encode())).decode()
    return f"{version}-{letters.rstrip('=')}{rest[-9:]}"


def own(**changes):
    item = {"id": "a", "kind": "count", "points": 1, "sheets": [{"starter": "print(1)"}]}
    return changed(items=[item | changes], digest=in_a_link._short("[]"))


def test_a_link_that_is_damaged_or_holds_code_is_refused():
    whole = changed()
    assert in_a_link.notebook_of(whole) and "print" not in in_a_link.notebook_of(own())
    for text in [
        *(whole[:end] for end in range(len(whole))),
        *(whole[:end] + whole[-9:] for end in range(len(whole) - 10)),
        own(id='a")\nprint("'),
        own(kind="function"),
        changed(form="javascript:alert(1)"),
        changed(items=[7]),
    ]:
        with pytest.raises(ValueError, match="cut off or has been changed"):
            in_a_link.notebook_of(text)


def test_other_numbers_are_never_dealt_in_silence():
    for text in [changed(digest="000000"), changed(items=[{"of": "nosuch"}]), "2" + changed()[1:]]:
        with pytest.raises(ValueError, match="another edition"):
            in_a_link.notebook_of(text)


ANY = "/?next=/maths/hub/user-redirect/lab%3Fhomework%3DX"


@pytest.mark.parametrize(
    ("address", "link"),
    [
        ("a.example/maths", f"https://a.example/maths{ANY}"),
        (" <https://a.example/maths/index.html> ", f"https://a.example/maths{ANY}"),
        ("https://a.example/y 8/lab/index.html?path=a", "https://a.example/y%208/lab/index.html?homework=X"),
        ("a.example/hub/lab/m/lab/index.html", "https://a.example/hub/lab/m/lab/index.html?homework=X"),
        ("localhost:8888/lab/tree/a.ipynb?token=secret", "http://localhost:8888/lab?homework=X"),
        ("https://a.example/j/hub/home", "https://a.example/j/hub/user-redirect/lab?homework=X"),
        ("git@github.com:A/B.git", "https://mybinder.org/v2/gh/A/B/HEAD?urlpath=lab%3Fhomework%3DX"),
        ("https://b.example/v2/gh/A/B/v1?urlpath=x", "https://b.example/v2/gh/A/B/v1?urlpath=lab%3Fhomework%3DX"),
    ],
)  # fmt: skip
def test_each_kind_of_address(address, link):
    assert homework_link(address, "X") == link


@pytest.mark.parametrize(
    "words",
    [
        ["--share", "our site"],
        ["--share", "file:///site/index.html"],
        ["--share", "https://hub.2i2c.mybinder.org/user/a-b-c/lab"],
        ["--form", "https://forms.gle/abc"],
        ["--form", "https://forms.example/f?a=1&b=2"],
        ["--form", "https://school.example@forms.example/f?a=CODE"],
    ],
)
def test_a_mistyped_address_is_refused_before_anything_is_written(tmp_path, words):
    assert banana("assign", "odds", "--out", tmp_path / "a.ipynb", *words) == 1
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("query", ["id=7&r1=%7Bcode%7D", "id=7&r1=anything", "id=7&r1="])
def test_the_field_for_the_code_is_found(query):
    assert read_form(f"https://f.example/?{query}") == "https://f.example/?id=7&r1=CODE"
