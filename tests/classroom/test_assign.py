import json
import subprocess
import sys
from html import escape

import nbformat
import pytest
from hand_ins import OWN, Class, banana

from banana import student
from banana.classroom.assign.choosing import choose
from banana.classroom.assignment import unpack
from banana.course import LESSONS
from banana.exercises import catalogue

NAMES = ["Ana Diaz", "Ben Okoro", "Chloé Martin", "李明", "Dev Patel", "Eve Ng"]


@pytest.mark.parametrize("number", [n for n, *_ in LESSONS if catalogue.of_lesson(n)])
@pytest.mark.sweep
def test_every_lesson_can_be_set_printed_done_and_marked(number, tmp_path):
    every = [exercise.id for exercise in catalogue.of_lesson(number)]
    group = Class(tmp_path, number, *every, "--worksheets", tmp_path / "print")
    nbformat.validate(nbformat.read(group.homework, 4))
    assert not any(getattr(shown, "correct", None) for shown in group.copy("").run())
    solved = group.copy("Ana Diaz").solved()
    assert {shown.title for shown in solved.run()} == {"Your question", "Answer noted"}
    group.hand_in(solved)
    group.hand_in(group.copy("Ben Okoro"))
    automatic = sum(item.points for item in group.paper.items if item.kind != "written")
    ana, ben = group.mark()
    assert (float(ana["score"] or 0), ana["notes"], ben["score"]) == (automatic, "", "0")


def test_each_student_sees_the_numbers_that_they_are_marked_on(typed):
    seen = {name: typed.copy(name).run()[0].message for name in NAMES}
    assert seen == {name: typed.copy(name).question("banana-chance").text for name in NAMES}
    assert len(set(seen.values())) >= 5
    assert typed.copy("  ana  DIAZ ").run()[0].message == seen["Ana Diaz"]


def test_copied_answers_do_not_fit(typed):
    copied = typed.copy("Ana Diaz").solved()
    typed.hand_in(copied)
    typed.hand_in(copied.replace("Ana Diaz", "Ben Okoro"), "ben.ipynb")
    assert typed.scores() == [("Ana Diaz", "2"), ("Ben Okoro", "0")]


def test_same_for_all_keeps_the_lessons_numbers(tmp_path):
    group = Class(tmp_path, "banana-chance", "--same-for-all")
    for name in NAMES:
        group.hand_in(group.copy(name).answer("banana-chance", "4/9"))
    assert {score for _, score in group.scores()} == {"1"}


def test_no_numbers_are_shown_before_a_name_is_typed(typed):
    assert "Type your name" in typed.copy(" ").run()[0].message


def test_by_default_right_and_wrong_get_the_same_reply(typed):
    right = typed.copy("Ana").answer("banana-chance").run()[1]
    wrong = typed.copy("Ana").answer("banana-chance", "1/2").run()[1]
    assert right.title == wrong.title
    assert "1/2" in wrong.message
    assert student("Ana").hint("banana-chance").title == "No hints"


def test_checks_and_hints_can_be_switched_on(tmp_path):
    group = Class(tmp_path, "banana-chance", "raffle", "--checks", "--hints", own=OWN)
    assert group.copy("Ana").answer("banana-chance").run()[1].correct is True
    assert group.copy("Ana").answer("banana-chance", "1/2").run()[1].correct is False
    me = student("Ana")
    assert [me.hint("banana-chance").title[:6] for _ in range(2)] == ["Hint 1", "Hint 2"]
    assert "Every ticket" in me.hint("raffle").message


def test_own_exercises_are_shown_without_their_file_or_their_answers(coded):
    (coded.folder / "own.py").unlink()
    copy = coded.copy("Ana")
    assert copy.run()[0].message == copy.question("raffle").text
    carried = repr(student._started) + coded.homework.read_text(encoding="utf-8")
    for secret in ("SECRET", "Count all", "Every ticket", copy.question("raffle").key):
        assert secret not in carried


def test_the_same_choice_makes_the_same_file_and_another_never_overwrites_it(typed, capsys):
    before = typed.homework.read_bytes()
    ids = [item.id for item in typed.paper.items]
    assert banana("assign", *ids, "--out", typed.homework) == 0
    assert banana("assign", "01", "--out", typed.homework) == 1
    assert "already exists" in capsys.readouterr().err
    assert typed.homework.read_bytes() == before


@pytest.mark.parametrize(
    "word", ["1", "01", "the-last-banana", "notebooks/01-the-last-banana.ipynb"]
)
def test_a_lesson_is_named_in_any_usual_way(word):
    chosen = choose([word, "banana-chance", "banana-ways-again-04"])
    assert chosen == choose(["01"]) and {exercise.lesson for exercise in chosen} == {"01"}


def test_a_lesson_sets_its_own_questions_and_the_others_go_by_name():
    others = ["tree-explain-best", "tree-second-draw"]
    core = [exercise.id for exercise in choose(["06"])]
    assert {"tree-fill", "tree-explain", "tree-sector"} <= set(core) - set(others)
    assert [exercise.id for exercise in choose(["06", *others])] == [*core, *others]


def test_the_teacher_is_told_when_a_choice_gives_away_a_written_answer(tmp_path, capsys):
    Class(tmp_path / "a", "banana-explain-best")
    assert "give away" not in capsys.readouterr().out
    Class(tmp_path / "b", "01", "banana-explain-best")
    assert "give away the answer to banana-explain." in capsys.readouterr().out


@pytest.mark.parametrize(("word", "reply"), [("99", "no lesson 99"), ("banana-chans", "Did you")])
def test_a_wrong_choice_is_explained(word, reply):
    with pytest.raises(ValueError, match=reply):
        choose([word])


def test_worksheets_and_key_have_each_students_notebook_numbers(tmp_path):
    roster = tmp_path / "class.csv"
    names = [*NAMES, "<b>Bold</b>", "Fay Li"]
    roster.write_text("\n".join(["Name", *names[:-1], "Li, Fay"]), encoding="utf-8")
    printing = ["--worksheets", tmp_path, "--roster", roster]
    group = Class(tmp_path, "banana-chance", "raffle", *printing, own=OWN)
    sheets = (tmp_path / "homework-worksheets.html").read_text(encoding="utf-8").split("<section")
    key = (tmp_path / "homework-key.html").read_text(encoding="utf-8")
    for name, sheet in zip(names, sheets[1:], strict=True):
        question = group.copy(name).question("banana-chance")
        assert escape(name) in sheet and "<img" in sheet and question.text[:40] in sheet
        assert question.key not in sheet.split("<img")[0]
        assert f"{escape(name)}</th><td>{question.key}</td>" in key


def test_a_link_pulls_the_assignment_into_binder(tmp_path, capsys):
    Class(tmp_path, "01", "--link", "github.com/OWNER/HOMEWORK", "--course", "github.com/A/B")
    link = capsys.readouterr().out.split()[-1]
    assert link.startswith("https://mybinder.org/") and "git-pull" in link and "homework" in link


def test_a_title_stays_text(tmp_path):
    heading = Class(tmp_path, "01", "--title", "<img src=x> $5 *a*\nb").copy("").cells[0]["source"]
    assert not set(heading.split("\n")[0]) & set("<>$*")


def test_the_format_is_recorded_and_a_newer_one_is_refused(typed):
    assert json.loads(typed.homework.read_bytes())["metadata"]["banana"]["format"] == 3
    with pytest.raises(ValueError, match="too old"):
        typed.copy("Ana").replace("format=3", "format=99").run()
    with pytest.raises(ValueError, match="fresh copy"):
        unpack("code", 1, typed.paper.assignment.packed()[:-40])


def test_a_student_needs_nothing_that_a_browser_lacks(typed):
    code = "\n".join(c["source"] for c in typed.copy("Ana").solved().cells if "outputs" in c)
    absent = ["nbformat", "psutil", "numpy", "matplotlib", "scipy", "subprocess", "ipywidgets"]
    start = f"import sys; sys.modules.update(dict.fromkeys({absent}))\n"
    subprocess.run([sys.executable, "-c", start + code], check=True)


def test_a_very_long_first_cell_is_still_read(tmp_path):
    own = """
from random import Random
from banana import Exercise
Exercise("long", "count", "One? " + Random(1).randbytes(200_000).hex(), answer=1)
"""
    group = Class(tmp_path, "long", own=own)
    group.hand_in(group.copy("Ana").solved())
    assert group.scores() == [("Ana", "1")]


def test_own_exercises_that_were_given_but_not_named_are_pointed_out(tmp_path, capsys):
    Class(tmp_path, "01", own=OWN)
    assert "None of your own exercises is in it" in capsys.readouterr().out
