"""Dealing, a teacher's own file, and what a learner calls."""

import json
import re
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from fractions import Fraction

import nbformat
import pytest
from nbclient import NotebookClient

from banana import Exercise, Mistake, check, hint, solution, summary
from banana.exercises import authoring, catalogue, dealing, session
from banana.exercises.question import Question

CHANCE = catalogue.find("banana-chance")
CLASS = [f"Student {number}" for number in range(30)]
OWN = """from fractions import Fraction
from banana import Exercise
Exercise("a-one", "chance", "£1 says that a {n}-sided die shows 1.", lesson="mine",
         numbers={"n": 6}, deal={"n": range(4, 13)}, answer=lambda n: Fraction(1, n))
"""


@pytest.fixture(autouse=True)
def fresh_kernel(monkeypatch):
    monkeypatch.setattr(session, "_latest", {})
    monkeypatch.setattr(session, "_hints_seen", Counter())
    monkeypatch.setattr(catalogue, "_loaded", {})


def dealt(exercise, assignment="week 1"):
    return [dealing.deal(exercise, assignment, name).dealt for name in CLASS]


def test_the_banana_games_nine_wrong_methods():
    forms = ["2/3", "1/2", "10/21", "1/3", "8/9", "5/9", "1/4", "2/5", "4/5"]
    assert [check("banana-chance", form).mistake for form in forms] == [
        *("results", "fifty-fifty", "unordered", "overlap-twice", "either"),
        *("swapped", "strict", "no-doubles", "odds"),
    ]


def test_a_name_is_the_same_however_it_is_typed():
    forms = ["Zoë O'Neil", " zoe\u0308  o’neil ", "ZOËO'NEIL", "Zoë\u00a0O'Neil\u200b"]
    assert len({dealing.deal(CHANCE, "week 1", name).text for name in forms}) == 1


def test_a_class_gets_different_numbers_and_new_ones_next_time():
    assert len({str(numbers) for numbers in dealt(CHANCE)}) >= 22
    assert sum(a == b for a, b in zip(dealt(CHANCE), dealt(CHANCE, "week 2"), strict=True)) <= 2
    assert {"n": 6, "L": 4} not in [q.dealt for q in dealing.variants(CHANCE).values()]


def test_unrelated_changes_leave_the_deal_alone():
    turned = {name: values[::-1] for name, values in reversed(CHANCE.deal.items())}
    changed = replace(CHANCE, question="New words", deal=turned, mistakes=CHANCE.mistakes[::-1])
    assert dealt(changed) == dealt(CHANCE)


def test_a_new_mistake_moves_only_those_whose_numbers_it_spoils():
    spoils = Mistake("new", lambda n, answer: answer if n % 2 else None, "")
    teachers = replace(CHANCE, withheld=None, mistakes=[])
    after = dealt(replace(teachers, mistakes=[spoils]))
    for old, new in zip(dealt(teachers), after, strict=True):
        assert new["n"] % 2 == 0 and (old == new or old["n"] % 2)
    assert dealt(replace(CHANCE, mistakes=[spoils])) == dealt(CHANCE), "the course's never move"


def test_a_very_large_deal_is_pinned_too():
    ranges = {"a": range(10**6), "b": range(10**6)}
    big = Exercise("big", "count", "?", numbers={"a": 1, "b": 1}, deal=ranges, answer=lambda a: a)
    assert dealing.deal(big, "week 1", "Ada").dealt == {"a": 486124, "b": 272129}


def test_sheets_deal_as_the_exercise_does_and_hold_no_answer():
    sheets = json.loads(json.dumps({t: q.sheet() for t, q in dealing.variants(CHANCE).items()}))
    for name in CLASS:
        question = dealing.deal(CHANCE, "week 1", name)
        sheet = sheets[dealing.pick(sheets, "week 1", CHANCE.id, name)]
        assert sheet["text"] == question.text and question.key not in json.dumps(sheet)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_teachers_file_loads_however_it_was_saved(tmp_path, encoding):
    path = tmp_path / "mine.py"
    path.write_text(OWN, encoding=encoding, newline="\r\n")
    [exercise] = Exercise.load(path)
    assert Question(exercise).text == "£1 says that a 6-sided die shows 1."
    assert check("a-one", "1 in 6").correct is True
    assert summary("mine").title == "1 of 1 done"


@pytest.mark.parametrize(
    ("source", "says"),
    [
        ("x = 1", "defines no exercise"),
        ("x = (", "mine.py, line 1"),
        (OWN + OWN, '"a-one" is already in this file'),
        (OWN.replace("a-one", "banana-chance"), "already in the course"),
        (OWN.replace("a-one", "a one"), "mine.py, line 3: An exercise's id"),
        (OWN.replace('"chance"', '"probability"'), "the kind must be one of chance"),
        (OWN.replace("{n}-", "{sides}-"), '"sides", which numbers= lacks'),
        (OWN.replace("(1, n)", "(n, 1)"), "not between 0 and 1"),
        (OWN.replace("range(4, 13)", "[6]"), "no other sound numbers"),
        (OWN.replace("(1, n)", "(1, m)"), "line 4: name 'm' is not defined"),
        (">>> " + OWN.lstrip(), "line 1: delete the >>>"),
        (OWN.replace('"chance"', "“chance”"), "line 3 has a curly quote mark"),
        ('Exercise("a", "count", "How many?"\n    answer=2)', "missing a comma"),
        ('Exercise("a", "chance", "What?", answer="25%")', "\"a\": write '25%' as a plain number"),
        ("{\\rtf1 Exercise}", "a document, not plain text"),
    ],
)
def test_a_fault_in_a_teachers_file_is_named(source, says):
    with pytest.raises(ValueError, match=re.escape(says)):
        authoring.read_source(source.encode(), "mine.py")


def test_a_teachers_file_needs_no_imports():
    source = b'Exercise("a", "chance", "What?", answer=Fraction(1, 3))'
    assert check(authoring.read_source(source, "mine.py")[0], "1/3").correct


def test_a_function_that_fails_again_unchanged_may_not_have_been_run():
    first, second = (lambda n, L: 0), (lambda n, L: 0)
    told = ["run its cell again" in check("winner", f).message for f in (first, first, second)]
    assert told == [False, True, False]


def test_an_unknown_id_suggests_the_nearest():
    for call in (check, hint, solution):
        with pytest.raises(ValueError, match='Did you mean "banana-chance"'):
            call("Banana chanse")


def test_hints_come_one_at_a_time_and_the_last_points_to_the_solution():
    notes = [hint("banana-chance", "2/3") for _ in range(4)]
    assert [note.title for note in notes] == [f"Hint {stage} of 3" for stage in (1, 2, 3, 3)]
    assert ["`solution`" in note.message for note in notes] == [False, False, True, True]
    assert "16 out of 36" in solution("banana-chance", "").message


def test_the_summary_shows_what_is_done_and_what_is_left():
    for id, typed in [
        ("banana-chance", "4/9"),
        ("banana-ways", "4"),
        ("banana-explain", "Bands differ in size"),
    ]:
        check(id, typed)
    text = repr(summary(1))
    asked = sum(not each.bank for each in catalogue.of_lesson("01"))
    assert text.startswith(f"2 of {asked} done. {asked - 2} left.")
    assert ", not yet: In how many of the ways does player 1 win?" in text
    assert text.count("not tried") == asked - 3


def test_typed_text_stays_text():
    html = check("banana-chance", "`` <img src=x> [a](b) **c**")._repr_html_()
    assert "<code>`` &lt;img src=x&gt; [a](b) **c**</code>" in html


def test_blanks_in_text():
    numbers = {"x": Fraction(-9, 10), "faces": [5, 6]}
    text = "{x} {x:money} {x:percent} {faces:or} {faces:code} {1, 2} {{x}} {answer}"
    question = Question(Exercise("e", "money", text, numbers=numbers, answer=2.5))
    assert question.text == "−9/10 −£0.90 −90% 5 or 6 [5, 6] {1, 2} {x} £2.50"


def test_checking_loads_nothing_heavy():
    code = (
        "import sys, banana; banana.check('banana-chance', '4/9')._repr_html_();"
        "banana.check('odds', lambda n, L: 0);"
        "print({'numpy', 'scipy', 'matplotlib', 'ipywidgets', 'IPython'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


@pytest.mark.kernel
def test_in_a_notebook_each_reply_shows_exactly_once():
    sources = {
        "from banana import check, hint": [],
        'check("banana-chance", "4/9")': ["Right"],
        'hint("banana-chance")\ncheck("banana-chance", "")': ["Hint 1 of 3", "Not tried"],
        'result = check("banana-chance", "2/3")\nresult': ["Not yet"],
        "result": ["Not yet"],
        'check("winner", lambda n, L: print(input()))': ["Not yet"],
    }
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(s) for s in sources])
    NotebookClient(notebook, timeout=180).execute()
    for cell, titles in zip(notebook.cells, sources.values(), strict=True):
        assert [output.data["text/plain"].split(".")[0] for output in cell.outputs] == titles
        assert all("text/html" in output.data for output in cell.outputs)
    assert "waited for someone to type" in notebook.cells[-1].outputs[0].data["text/plain"]


SIXES = Exercise(
    "sixes",
    "count",
    "How many sixes do you expect in {rolls} rolls?",
    numbers={"rolls": 60},
    deal={"rolls": range(12, 61, 6)},
    answer=lambda rolls: rolls // 6,
    mistakes=[
        Mistake("half", lambda rolls: rolls // 2, "That is half."),
        Mistake("chance-only", Fraction(1, 6), "That is the chance."),
    ],
)


def test_an_added_mistake_is_named_but_changes_no_deal():
    later = replace(SIXES, mistakes=[*SIXES.mistakes, Mistake("face", 6, "A face.", added=True)])
    assert list(dealing.variants(later)) == list(dealing.variants(SIXES))
    assert check(later, "6").mistake == "face"
    assert check(replace(later, numbers={"rolls": 36}), "6").correct
    both = check(replace(later, numbers={"rolls": 12}), "6")
    assert both.mistake == "half" and "That is half." in both.message and "A face." in both.message


def test_a_chance_given_for_a_count_is_named_and_other_fractions_are_asked_about():
    for typed in ("1/6", "0.167", "16.7%", "1 in 6"):
        assert check(SIXES, typed).mistake == "chance-only"
    for typed in ("1/5", "10.5", "10%", "60 out of 6", "banana"):
        assert check(SIXES, typed).status == "unreadable"


def test_a_slip_that_gives_a_chance_above_one_is_asked_about_and_named():
    adds = Mistake("adds", "1.5", "You added.")
    both = Exercise("both", "chance", "?", answer="0.56", mistakes=[adds])
    result = check(both, "1.5")
    assert result.status == "unreadable"
    assert "% sign" in result.message and "If you meant exactly 1.5: You added." in result.message
    assert "You added." not in check(both, "56").message
