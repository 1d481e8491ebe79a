"""--times, --route and --follow-up, from setting to the gradebook."""

import json
from html import escape

import pytest
from hand_ins import OWN, Class, banana, csv_of, zipped

from banana.classroom.assign.items import make
from banana.classroom.assignment import Assignment, Item
from banana.classroom.collect.uploads import Upload
from banana.classroom.mark.records import Mark, StudentRow, digest
from banana.classroom.mark.sheet import as_csv, read_sheet, sheet_of
from banana.exercises import catalogue
from banana.exercises.model import CODE_KINDS

NAMES = [f"{first} {last}" for first in ("Ana", "Ben", "Zoë") for last in ("Diaz", "Ng", "李")]
FEW = """
from banana import Exercise
Exercise("sides", "count", "Sides on {n} dice?", numbers={"n": 1}, deal={"n": [2, 3, 4]},
         answer=lambda n: 6 * n)
Exercise("fixed", "count", "Sides on a coin?", answer=2)
"""


def ids(group):
    return [item.id for item in group.paper.items]


def texts(group, name):
    return [shown.message for shown in group.copy(name).run()[::2]]


def format_of(group):
    return json.loads(group.homework.read_bytes())["metadata"]["banana"]["format"]


def sat(group, *wrong, names=NAMES):
    """Everyone hands in, with these questions wrong."""
    for name in names:
        copy = group.copy(name).solved(*wrong)
        for id in wrong:
            copy.answer(id, "0")
        group.hand_in(copy)
    group.mark()
    return group


def follow(group, *more, own=None, place=None):
    return Class(group.folder / "next", "--follow-up", place or group.out, *more, own=own)


def test_five_like_this_one_all_differ_and_are_marked_one_by_one(tmp_path):
    roster = tmp_path / "class.csv"
    roster.write_text("\n".join(["Name", *NAMES]), encoding="utf-8")
    printing = ["--worksheets", tmp_path, "--roster", roster]
    group = Class(tmp_path, "banana-chance", "raffle", "--times", 5, *printing, own=OWN)
    assert (len(ids(group)), format_of(group)) == (10, 2)
    sheets = (tmp_path / "homework-worksheets.html").read_text(encoding="utf-8").split("<section")
    for name, sheet in zip(NAMES, sheets[1:], strict=True):
        seen = texts(group, name)
        assert len(set(seen)) == 10
        assert seen == [group.copy(name).question(id).text for id in ids(group)]
        assert all(escape(text, quote=False) in sheet for text in seen[5:])
    assert len({texts(group, name)[1] for name in NAMES}) > 4

    ana = group.copy("Ana Diaz").solved("raffle.3").slip("raffle.3", "others")
    group.hand_in(ana)
    row = next(row for row in group.mark("--roster", roster) if row["student"] == "Ana Diaz")
    assert (row["score"], row["out_of"], row["raffle.2"], row["raffle.3"]) == ("9", "10", "1", "0")
    assert "Ana Diaz,9" in group.read("class-marked.csv")
    assert "Count all." in group.read("feedback/Ana-Diaz.html")
    group.edit("Ana Diaz", {"raffle.3": "0.5"})
    assert ("Ana Diaz", "9.5") in group.scores()


def test_a_question_is_set_only_as_often_as_it_has_versions(tmp_path, capsys):
    group = Class(tmp_path, "--times", 5, own=FEW)
    assert ids(group) == ["sides", "sides.2", "sides.3", "fixed"]
    assert "sides (3 times) and fixed (1 time)" in capsys.readouterr().out
    assert all(len(set(texts(group, name))) == 4 for name in NAMES)


def test_repeats_can_be_the_same_for_all(tmp_path):
    group = Class(tmp_path, "banana-chance", "raffle", "--times", 3, "--same-for-all", own=OWN)
    (seen,) = {tuple(texts(group, name)) for name in NAMES}
    assert len(set(seen)) == 6
    assert {score for _, score in sat(group, names=NAMES[:2]).scores()} == {"6"}


def test_a_repeated_design_is_marked_on_its_own_code(tmp_path):
    design = next(e for e in catalogue.course() if e.kind == "design" and e.deal)
    group = Class(tmp_path, design.id, "--times", 2)
    group.hand_in(group.copy("Ana").solved(design.id))
    (row,) = group.mark()
    assert (row[design.id], row[f"{design.id}.2"]) == ("0", str(design.points))


@pytest.mark.parametrize("times", [0, -1, 21])
def test_times_has_limits(times, tmp_path, capsys):
    assert banana("assign", "01", "--times", times, "--out", tmp_path / "a.ipynb") == 1
    assert "from 1 to 20 times" in capsys.readouterr().err


def test_repeats_do_not_carry_their_numbers_again():
    exercises = [catalogue.find("banana-chance")]
    sizes = [len(make(exercises, "A", times=times).packed()) for times in (1, 20)]
    assert sizes[1] < sizes[0] + 400


def test_ids_that_share_a_tag_keep_their_own_marks():
    by_tag = {}
    pair = next(
        (by_tag[tag], id)
        for id in (f"q.{n}" for n in range(9999))
        if by_tag.setdefault(tag := digest(id, size=4), id) != id
    )
    assignment = Assignment("code", "A", [Item(id, "count", 1) for id in pair])
    marks = {pair[0]: Mark(None, "right", 1, "1"), pair[1]: Mark(None, "wrong", 0, "2")}
    written = as_csv(sheet_of(assignment, [StudentRow("a", 0, "Ana", marks)], ""))
    row = read_sheet(assignment, Upload("marks.csv", 0, written)).lines[0].row
    assert not row.own and row.score == 1


def test_the_maths_route_leaves_out_code_and_says_so(tmp_path, capsys):
    everything = Class(tmp_path / "a", "02", "04", "12")
    maths = Class(tmp_path / "b", "02", "04", "12", "--route", "maths")
    assert "Left out on the maths route: " in capsys.readouterr().out
    kept = everything.paper.exercises.values()
    assert ids(maths) == [e.id for e in kept if e.kind not in CODE_KINDS and e.lesson != "02"]
    assert {"has_won"} < set(ids(everything)) and format_of(maths) == 1
    assert banana("assign", "02", "--route", "maths", "--out", tmp_path / "c.ipynb") == 1
    assert "all of these are coding questions" in capsys.readouterr().err


def test_a_follow_up_sets_what_was_wrong_and_never_repeats_a_students_numbers(tmp_path, capsys):
    first = sat(Class(tmp_path, "banana-ways", "sides", own=FEW), "sides")
    second = sat(follow(first, own=FEW), "sides")
    assert "sides (9 of 9)" in capsys.readouterr().out
    third = sat(follow(second, own=FEW), "sides")
    assert ids(second) == ids(third) == ["sides"]
    for name in NAMES:
        assert len({texts(group, name)[-1] for group in (first, second, third)}) == 3
    assert "seen them before" not in capsys.readouterr().out
    follow(third, own=FEW)
    assert "seen them before: sides" in capsys.readouterr().out


@pytest.mark.parametrize("before", [[], ["--same-for-all"], ["--times", 3]])
@pytest.mark.parametrize("after", [[], ["--same-for-all"], ["--times", 2]])
def test_fresh_numbers_with_any_options(before, after, tmp_path):
    first = sat(Class(tmp_path, "banana-chance", *before), "banana-chance", names=NAMES[:3])
    second = follow(first, *after)
    assert all(not set(texts(first, name)) & set(texts(second, name)) for name in NAMES[:3])
    scores = sat(second, names=NAMES[:1]).scores()
    assert scores == [(NAMES[0], str(len(ids(second))))]


def test_the_teachers_marks_count_and_empty_or_unmarked_work_does_not(typed, capsys):
    sat(typed, names=NAMES[:6])
    for name in NAMES[6:]:
        typed.hand_in(typed.copy(name))
    typed.mark()
    assert banana("assign", "--follow-up", typed.out, "--out", typed.folder / "a.ipynb") == 1
    assert "Nobody lost a mark" in capsys.readouterr().err
    typed.edit(NAMES[0], {"banana-ways": "0"})
    assert ids(Class(typed.folder / "few", "--follow-up", typed.out)) == ["banana-ways"]
    typed.edit(NAMES[0], {"banana-explain": "1"})
    assert ids(follow(typed, "tree-both")) == ["banana-explain", "tree-both"]
    said = capsys.readouterr().out
    assert "too few to set again: banana-ways (1 of 6)" in said and "5 answers that you" in said


@pytest.mark.parametrize("given", ["zip", "marks.csv", "no book"])
def test_results_are_taken_in_any_form_that_was_kept(given, tmp_path):
    first = sat(Class(tmp_path, "sides", "fixed", "--times", 2, own=FEW), "sides.2")
    kept = {name: (first.out / name).read_bytes() for name in ("marks.csv", "class-book.sqlite")}
    place = {"zip": first.write("all.zip", zipped(kept)), "marks.csv": first.out / "marks.csv"}
    if given not in place:
        first.lose_the_book()
    second = follow(first, own=FEW, place=place.get(given))
    assert ids(second) == ["sides"]
    assert all(texts(second, name)[0] not in texts(first, name) for name in NAMES)


def test_marks_alone_may_have_their_columns_moved_and_recased(tmp_path):
    asked = ["banana-chance", "banana-ways"]
    first = sat(Class(tmp_path, *asked), *asked, names=NAMES[:1])
    first.lose_the_book()
    rows = [{key.upper(): row[key] for key in reversed(row)} for row in first.rows()]
    first.write("out/marks.csv", csv_of(rows))
    assert ids(follow(first)) == asked


def test_a_follow_up_says_what_it_lacks(tmp_path, capsys):
    first = sat(Class(tmp_path, own=FEW), "sides", names=NAMES[:1])
    first.lose_the_book()
    for place, reply in [
        (first.out, "--exercises FILE"),
        (first.inbox, "no marks in in"),
        (first.homework, "no marks in homework.ipynb"),
        (tmp_path / "nowhere", "no marks in nowhere"),
    ]:
        assert banana("assign", "--follow-up", place, "--out", tmp_path / "a.ipynb") == 1
        assert reply in capsys.readouterr().err
