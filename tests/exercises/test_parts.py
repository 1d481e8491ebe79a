"""Lists, grids and diagrams: how they are read, what is named, and what they earn."""

from fractions import Fraction
from itertools import product
from random import Random

import pytest
from diagram_exercises import OWN
from hand_ins import Class

from banana import Exercise, check, die, solution, student, summary
from banana.exercises import catalogue, session
from banana.exercises.authoring import read_source
from banana.exercises.judging import judge
from banana.exercises.question import Question

MINE = {exercise.id: exercise for exercise in read_source(OWN.encode(), "own.py")}
SQUARE = "rows 1-4: columns 1-4"
SOCKS = "a = 2/5; b = 2/4; c = 2/4; d = 6/20; e = 6/20; f = 6/20"


@pytest.fixture(autouse=True)
def fresh_kernel(monkeypatch):
    monkeypatch.setattr(session, "_latest", {})
    monkeypatch.setattr(student, "_started", None)


def judged(id, answer):
    return judge(Question(catalogue.find(id, MINE.values())), answer)


@pytest.mark.parametrize(
    ("id", "forms"),
    [
        ("coins", "tt ht th hh|HH,HT,TH,TT.|{HH, HT, TH and TT}|(H,H), (H,T) (T,H);(T, T)"),
        ("coins", "H,H H,T T,H T,T|HH\nHT\nTH\nTT|heads heads, head-tail, tails and heads, T T"),
        ("socks", "RR RB BR|red red, red then blue, blue/red|(red, red), (red, blue), (blue, red)"),
        ("list-outcomes", "H1 H2 H3 T1 T2 T3|1H, 2H, 3H, 1 tails, t 2, T-3"),
        ("banana-shade", f"{SQUARE}|Rows 1 to 4, columns 1 2 3 4|1-3: 1-4\n4: 1,2,3,4"),
        ("bus", "0.75, 0.4, 0.075, 0.675|a=3/4,b=0,4,c=7.5%,d=0.75*0.9|a 0.75 b .4 c .075 d .675"),
        ("bus", "d) 0.675 c) 0.075 b) 0.4 a) 0.75|a is 0.75 and b is 0.4; C: 3/40; d = 0.68"),
    ],
)
def test_a_right_answer_however_it_is_typed(id, forms):
    assert [form for form in forms.split("|") if not judged(id, form).correct] == []


def test_python_values_and_every_key_are_read():
    assert judged("coins", list(product("HT", "HT"))).correct
    assert judged("banana-shade", set(product(range(1, 5), repeat=2))).correct
    assert judged("circles", {"a": 3, "b": 3}).correct
    assert [id for id in MINE if not judged(id, Question(MINE[id]).key).correct] == []


@pytest.mark.parametrize(
    ("id", "typed", "says"),
    [
        ("coins", "HH, HTH", "`hth` is not one outcome"),
        ("sevens", "111", "could be (1, 11) or (11, 1)"),
        ("banana-shade", "row 7: 1", "no row `7`"),
        ("banana-shade", "(1, 9)", "no tile (1, 9)"),
        ("bus", "0.75, 0.4", "4 blanks"),
        ("bus", "a = 0.75; z = 1", "no blank z"),
        ("bus", "a = 0.75; a = 0.5", "twice"),
        ("bus", "a = 3:1", "blank a"),
        ("bus", "a = 0.75; d = 0.7", "too rough"),
    ],
)
def test_what_has_no_one_reading_is_asked_about(id, typed, says):
    result = judged(id, typed)
    assert result.status == "unreadable" and says in result.message


@pytest.mark.parametrize(
    ("id", "typed", "label", "says", "share"),
    [
        ("coins", "HH, TH, TT", "order", "HT is missing", "3/4"),
        ("coins", "HH, HT, TH", "missing", "TT is missing", "3/4"),
        ("coins", "HH, HT, TH, TT, HT", "repeat", "HT more than once", "3/4"),
        ("socks", "RR, RB, BR, BB", "impossible", "(blue, blue) cannot happen", "2/3"),
        ("list-outcomes", "H1 H2 H3 H4 T1 T2 T3", "impossible", "H4 cannot happen", "5/6"),
        ("banana-shade", "rows 1-6: all", "extra", "20 tiles should not", "0"),
        ("banana-shade", "1-4: 5 6; 5 6: all", "opposite", "do **not** fit", "0"),
        ("banana-shade", "1-3: 1-4; 4: 4", "order", "row 4, column 1", "13/16"),
        ("higher", "1: 2-4; 2: 3 4; 3: 4", "turned", "picks the row", "0"),
        ("bus", "0.85, 0.4, 0.085, 0.765", "fork", "**c** and **d** correctly", "3/4"),
        ("bus", "0.85, 0.4, 0.075, 0.675", "fork", "add up to 1", "3/4"),
        ("bus", "0.75, 0.4, 0.85, 0.675", "added", "multiply", "3/4"),
        ("bus", "a = 0.75", "unfinished", "**b**, **c** and **d**", "1/4"),
        ("days", "a = 40; b = 160; c = 10", "entry", "**b** and **c** correctly", "2/3"),
        ("days", "a = 40; b = 160; c = 16", "totals", "**b** and **c** correctly", "2/3"),
        ("tree-fill-counts", "24, 24, 6, 18, 16, 8", "fifty-fifty", "**f** correctly", "5/6"),
        ("table", "a = 11; b = 6; c = 17", "totals", "**c** correctly", "2/3"),
        ("circles", "a = 5; b = 1", "overlap", "whole circle", "1/2"),
        ("tree-fill", "2/5, 3/5, 2/5, 9/25, 6/25, 6/20", "put-back", "goes back", "5/6"),
    ],
)
def test_a_mistake_is_named_and_the_rest_earns_its_marks(id, typed, label, says, share):
    result = judged(id, typed)
    assert (result.status, result.mistake, result.share) == ("wrong", label, Fraction(share))
    assert says in result.message


def test_an_article_is_not_a_choices_letter():
    assert [judged("list-honest-die", text).read for text in ("have a", "a")] == [
        "",
        "Yes, it is fair",
    ]


def test_no_text_raises():
    luck = Random(1)
    bits = [*"HTab120,;:=()- \n/.", "row ", " to ", "and", "é", "<b>", "col"]
    for id in [*MINE] * 60:
        typed = "".join(luck.choices(bits, k=luck.randint(1, 14)))
        assert judged(id, typed).status in ("right", "wrong", "blank", "unreadable")


def test_a_faulty_definition_is_named():
    with pytest.raises(ValueError, match="needs devices="):
        Exercise("x", "list", "List.", answer=True)
    assert (
        "up to 12"
        in Question(Exercise("x", "shade", "?", devices=[die(13)] * 2, answer=True)).flaw()
    )


def test_homework_gives_part_marks_and_keeps_them(tmp_path):
    group = Class(tmp_path, "bus", "coins", "banana-shade", "--worksheets", tmp_path / "p", own=OWN)
    ana = group.copy("Ana").answer("bus", "0.85, 0.4, 0.085, 0.765").answer("coins", "HH TH TT")
    assert "Read as HH, TH, TT" in ana.answer("banana-shade").run()[3].message
    group.hand_in(ana)
    for _ in range(2):
        (row,) = group.mark()
        assert [row[name] for name in ("bus", "coins", "score")] == ["3", "1.5", "6.5"]
    pages = "".join(page.read_text("utf-8") for page in group.out.rglob("*.html"))
    assert "Partly right: 3 out of 4" in pages and "HT is missing" in pages
    assert (tmp_path / "p" / "homework-worksheets.html").read_text("utf-8").count(
        'class="diagram"'
    ) == 2


def test_reasons_pictures_and_points_come_only_after_an_answer(page):
    check("tree-fill", "")
    assert "one sock fewer" not in page.sent and "6/20" not in page.sent
    assert "one sock fewer" in check("tree-fill", SOCKS).message
    assert "<img" in solution("banana-chance")._repr_html_()
    point = catalogue.find("banana-explain").checklist[0]
    assert point not in check("banana-explain", "idk").message
    check("banana-explain-best", "")
    assert page.box["fold"]
    assert point in check("banana-explain", "High numbers have more ways").message
    check("banana-explain-best", "")
    assert not page.box["fold"]


def test_a_recall_question_has_its_own_numbers_and_counts_in_no_summary():
    again = Question(catalogue.find("banana-chance-again-04"))
    assert again.text != Question(catalogue.find("banana-chance")).text
    assert check("banana-chance-again-04", again.key).correct
    assert summary("01").title.startswith("0 of") and summary("04").title.startswith("0 of")
