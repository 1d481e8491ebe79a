"""A teacher's questions in a spreadsheet."""

import csv
import io
from datetime import datetime
from fractions import Fraction

import pytest
from workbooks import workbook

from banana import Exercise, check
from banana.exercises import catalogue, dealing
from banana.exercises.authoring import read_with_cautions
from banana.exercises.judging import judge
from banana.exercises.question import Question
from banana.exercises.replies import to_html
from banana.exercises.sheet import template

BAG = {
    "id": "bag",
    "kind": "chance",
    "question": "{red} red and {blue} blue",
    "answer": "red/(red+blue)",
    "numbers": "red = 2 to 9; blue = 2 to 9",
    "mistake 1": "red/blue",
    "reply 1": "Compare with all {red + blue}.",
}
PLAIN = {"id": "one", "kind": "number", "question": "What?", "answer": "1"}


def sheet(*rows, separator=","):
    text = io.StringIO()
    writer = csv.DictWriter(text, list({k: 0 for row in rows for k in row}), delimiter=separator)
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue().encode()


def read(row, separator=","):
    (exercise,), _ = read_with_cautions(sheet(row, separator=separator), "q.csv")
    return exercise


def versions(row):
    return list(dealing.variants(read(row)).values())


@pytest.mark.parametrize("separator", ",;\t")
def test_every_version_has_its_own_answer_and_names_its_mistake(separator):
    shouted = {heading.upper(): cell for heading, cell in reversed(BAG.items())}
    found = dealing.variants(read(shouted, separator)).values()
    assert len(found) == 64
    for question in found:
        red, blue = (int(word) for word in question.text.split() if word.isdigit())
        assert judge(question, f"{red}/{red + blue}").correct
        assert question.wrong[0][1] == Fraction(red, blue)
        if red < blue:
            slip = judge(question, f"{red}/{blue}")
            assert slip.mistake == "mistake-1" and f"all {red + blue}." in slip.message


def test_marks_and_skill():
    exercise = read(PLAIN | {"Marks": "3 marks", "Skill": "Count the ways"})
    assert (exercise.points, catalogue.skill_of(exercise)) == (3, "Count the ways")


def test_load_lets_check_use_them(tmp_path, monkeypatch):
    monkeypatch.setattr(catalogue, "_loaded", {})
    (tmp_path / "q.xlsx").write_bytes(template.as_workbook())
    assert all(isinstance(each, Exercise) for each in Exercise.load(tmp_path / "q.xlsx"))
    assert check("my-letter", "2/6").correct and check("my-coin", "Tails").mistake == "mistake-1"


def test_both_templates_hold_the_same_sound_questions():
    def seen(data, name):
        exercises, notes = read_with_cautions(data, name)
        assert not notes
        return [(q.text, q.solution) for e in exercises for q in dealing.variants(e).values()]

    found = seen(template.as_csv(), "q.csv")
    assert found == seen(template.as_workbook(), "q.xlsx")
    assert any("pays $12 with a chance of 15%" in a and b.endswith("$1.80") for a, b in found)


@pytest.mark.parametrize(
    ("numbers", "shown"),
    [
        ("a = 4, 6", {"4", "6"}),
        ("A=4,6,8", {"4", "6", "8"}),
        ("a = 1 to 7 step 3", {"1", "4", "7"}),
        ("a = -1 to 1, 10 or 20", {"−1", "0", "1", "10", "20"}),
        ("a = 0,1 to 0,3 step 0,1", {"0.1", "0.2", "0.3"}),
        ("a = 0.50 to 1.50 in steps of 0.50", {"0.50", "1.00", "1.50"}),
        ("a = 10% to 12%", {"10%", "11%", "12%"}),
        ("a = 1/4, 1/2", {"1/4", "1/2"}),
        ("a = Asha, Ben", {"Asha", "Ben"}),
        ("in = 1 to 3\nb = 1 to 3\na = 10 * in + b\nin < b", {"12", "13", "23"}),
        ("p = 10%, 30%; a = 1 - p", {"90%", "70%"}),
        ("n = 0 to 2, a = 6/n", {"6", "3"}),
        ("a = 7", {"7"}),
    ],
)
def test_dealing(numbers, shown):
    assert {q.text for q in versions(PLAIN | {"question": "{a}", "numbers": numbers})} == shown


@pytest.mark.parametrize(
    ("cell", "value"),
    [
        *[(typed, "1/4") for typed in ("'1/4", "=1/4", "25%", "0,25", "1 in 4", "25p", "$0.25")],
        ((0.25, "0%"), "1/4"),
        ((1 / 3, "0%"), "1/3"),
        (1 / 36, "1/36"),
        ("0.333333333", "1/3"),
        (1.125, "9/8"),
        ("={n} x 2", "6"),
        ("1 − (5/6)^N", "91/216"),
        ("1 1/2", "3/2"),
    ],
)
def test_a_number_however_a_spreadsheet_keeps_it(cell, value):
    rows = [[*PLAIN, "numbers"], ["one", "number", "What?", cell, "n = 3"]]
    (exercise,), _ = read_with_cautions(workbook({"Notes": [["Hi"]], "Q": rows}), "q.xlsx")
    assert Question(exercise).answer == Fraction(value)


def test_every_sheet_of_a_workbook_is_read_with_its_line_breaks():
    head = [*PLAIN, "choices"]
    book = workbook(
        {
            "Week 1": [head, ["a", "choice", "Which?", "B", "Yes; always\nNo; never"]],
            "Week 2": [head, ["b", "count", "First.\n\nSecond?", 2]],
        }
    )
    one, two = map(Question, read_with_cautions(book, "q.xlsx")[0])
    assert (one.answer, two.text) == ("No; never", "First.\n\nSecond?")


def test_a_date_in_a_workbook_is_asked_about():
    rows = [list(PLAIN), ["one", "number", "What?", (datetime(2026, 1, 2), "d-mmm")]]
    with pytest.raises(ValueError, match=r"sheet Q, row 2, column D \(answer\).*'1/2"):
        read_with_cautions(workbook({"Q": rows}), "q.xlsx")


@pytest.mark.parametrize("answer", ["1/2", "B", "b)", "0.5", "50%"])
@pytest.mark.parametrize("choices", ["1/4; 1/2; 1", "A. 1/4\nB. 1/2\nC. 1"])
def test_a_choice_by_words_letter_or_value(answer, choices):
    question = Question(read(PLAIN | {"kind": "Choice", "choices": choices, "answer": answer}))
    assert (question.choices, question.answer) == (["1/4", "1/2", "1"], "1/2")


@pytest.mark.parametrize(
    "cells",
    [
        {"currency": "€"},
        {"question": "$2^n$ is €4."},
        {"answer": "€2.50"},
        {"question": "You pay €1. What do you win?"},
    ],
)
def test_the_teachers_own_currency(cells):
    question = Question(read(PLAIN | {"kind": "money", "answer": "2.5"} | cells))
    assert question.key == "€2.50" and judge(question, "€2.50").correct


def test_blanks_maths_and_prices_share_a_cell():
    words = (
        r"${n} or ${n+1} for {H, T} or {{H}}: $P(\text{n}) = \frac{{n}}{n x 2} \bar{N}$" "\n2*3*4"
    )
    html = to_html(Question(read(PLAIN | {"question": words, "numbers": "n = 12"})).text)
    assert html.startswith("<p>$12 or $13 for {H, T} or {H}: <math") and "<mtext>n</mtext>" in html
    assert "<mfrac><mrow><mn>12</mn></mrow><mrow><mn>24</mn></mrow></mfrac>" in html
    assert "<mi>N</mi>" in html and html.endswith("<br />\n2×3×4</p>\n")


@pytest.mark.parametrize(
    ("heading", "cell", "advice"),
    [
        ("id", "two words", "letters, digits"),
        ("id", "banana-chance", "already in the course"),
        ("kind", "function", "Choose chance, count"),
        ("question", "", "empty"),
        ("question", "{rde} red", "Did you mean 'red'"),
        ("question", "It is {answer}", "only in a reply"),
        ("question", r"$\farc{1}{2}$", "maths"),
        ("question", "{red:pounds}", "not a style"),
        *[("answer", date, "date") for date in ("02-Jan", "1/2/2026", "Jan-36", "01. Feb")],
        ("answer", "#NAME?", "no = in front"),
        ("answer", "red/(red+bleu)", "Did you mean 'blue'"),
        ("answer", "red/(red+blue", "not closed"),
        ("answer", "__import__('os')", "does not stand for a number"),
        ("answer", "9^9^9", "too big"),
        ("answer", "red/0", "divides by zero"),
        ("answer", "25", "% sign"),
        ("answer", "1,250", "1.2500 or 1250"),
        ("numbers", "red = 2-9", "write 2 to 9"),
        ("numbers", "red = 9 to 2", "must go up"),
        ("numbers", "red = 0.1 to 0.9", "needs a step"),
        ("numbers", "red = 2,4, 6", "one number or more"),
        ("numbers", "red = 1 to 10^9", "limit"),
        ("numbers", "red = 2; 4", "needs a name"),
        ("numbers", "red = 2; Red = 3", "taken"),
        ("numbers", "red = 2 to 9; blue = 1 to red", "add a condition"),
        ("numbers", "red = 2, 3; blue = 4, 5; red > blue", "no values meet"),
        ("choices", "Yes; No", 'only the kind "choice"'),
        ("mistake 1", "1 - blue/(blue+red)", 'as "answer" does'),
        ("mistake 1", "red/", "expected a number"),
        ("reply 1", "", '"mistake 1" needs it'),
        ("hint 7", "{red +}", "expected a number"),
        ("marks", "1.5", "whole number"),
        ("currency", "2 $", "just a sign"),
        ("picture", "a spinner", "like spinner.png"),
    ],
)
def test_a_fault_is_named_by_row_and_column(heading, cell, advice):
    with pytest.raises(ValueError) as raised:
        read_with_cautions(sheet(BAG | {"id": "fine"}, BAG | {heading: cell}), "q.csv")
    letter = "ABCDEFGH"[[*BAG, heading].index(heading)]
    place, _, problem = str(raised.value).partition(": ")
    assert place == f"q.csv, row 3, column {letter} ({heading})" and advice in problem


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("id,kind,question\na,count,b", 'row 1: no column is headed "answer"'),
        ("id,kind,question,answer,mistak 1\n", 'row 1, column E: .*Did you mean "mistake"'),
        ("id,kind,question,answer,Hint,hint 1\n", "column F: a second column"),
        ("id,kind,question,answer\na,count,One, or two?,2", "row 2, column E: .* no heading"),
        ("id,kind,question,answer\n", "no questions"),
        ("id,kind,question,answer\na,count,b,1\na,count,b,1\nc,sum,d,1", "row 3.*row 2.*\n.*row 4"),
    ],
)
def test_a_fault_in_the_layout(text, problem):
    with pytest.raises(ValueError, match=problem):
        read_with_cautions(text.encode(), "q.csv")


def test_what_is_left_out_or_doubtful_is_said():
    rows = [
        {"id": "Week 2"},
        BAG | {"answer": "red/blue", "mistake 1": "", "reply 1": "", "Remarks": "bags"},
        PLAIN | {"kind": "chance", "answer": "0.333"},
    ]
    topic, title, impossible, rounded = read_with_cautions(sheet(*rows), "q.csv")[1]
    assert '"Remarks"' in topic and "row 2" in title and "looks rounded" in rounded
    assert "row 3, column D (answer): 28 of the 64" in impossible


def test_the_tags_that_homework_stores_never_change():
    numbers = "a = 1 to 900; b = 0.50, 1.50; c = 5%, 10%; d = 1/4, 1/2; e = Ana, Ben; f = 0.1, 0.2"
    exercise = read(PLAIN | {"question": "{a} {b} {c} {d} {e} {f}", "numbers": numbers})
    assert dealing.variants(exercise)["f06cf8218521"].text == "575 0.50 10% 1/4 Ben 0.1"
