"""The pre-test and the end test. Each key is checked by listing the ways, with no formula."""

import re
from collections import Counter
from fractions import Fraction as F
from functools import cache
from itertools import permutations, product
from math import prod

import pytest
from hand_ins import Class, banana

from banana import practice, student
from banana.course import LESSONS, course_files, exams
from banana.exercises import catalogue, dealing
from banana.exercises.judging import judge
from banana.exercises.question import Question

pytestmark = pytest.mark.sweep

PRE, END = map(catalogue.of_test, exams.TITLES)


def share(ways, rule, given=lambda way: True):
    fits = [bool(rule(way)) for way in ways if given(way)]
    return F(sum(fits), len(fits))


def upto(n):
    return range(1, n + 1)


def faces(p):
    """Equally likely tickets, of which that share say True."""
    return [n < p.numerator for n in range(p.denominator)]


def only(found):
    (one,) = found
    return one


def words(n, k):
    chance = share(upto(n), lambda number: number > k)
    assert 0 < chance <= F(1, 5) or F(4, 5) <= chance < 1, "the word must be beyond dispute"
    return "Likely" if chance > F(1, 2) else "Unlikely"


@cache
def heads_in(n):
    ways = Counter({0: 1})
    for _ in range(n):
        ways += Counter({heads + 1: count for heads, count in ways.items()})
    return ways


def verdict(n, k):
    ways = heads_in(n)
    uneven = sum(count for heads, count in ways.items() if abs(2 * heads - n) >= 2 * k - n)
    often = round(F(1000 * uneven, ways.total()))
    assert 0 < often < 10 or often >= 250, "the verdict must be beyond dispute"
    return often, "There is strong evidence" if often < 10 else "Luck could easily"


def after_a_run(n, r, run):
    paths = Counter()
    for path in product([True, False], repeat=run + 1):
        paths[path[-1]] += all(path[:-1]) * prod(r if gold else n - r for gold in path)
    return F(paths[True], paths.total())


def venn(n, a, b, neither, **_labels):
    inside = range(n - neither)
    left, right = set(inside[:a]), set(inside[-b:])
    return f"a = {len(left - right)}; b = {len(left & right)}; c = {len(right - left)}"


def screened(rate, finds, false):
    flagged = Counter()
    for bad in faces(rate):
        flagged[bad] += share(faces(finds if bad else false), bool)
    return flagged[True] / flagged.total()


BY_LISTING = {
    1: words,
    2: lambda a, b, c: share("a" * a + "b" * b + "c" * c, lambda kind: kind != "b"),
    3: lambda names, a, b: ", ".join(f"{x}{y}" for x in names[:a] for y in upto(b)),
    4: lambda a, b, total: share(product(upto(a), upto(b)), lambda way: sum(way) == total),
    5: lambda n, k: share(product(upto(n), repeat=2), lambda way: min(way) <= k),
    6: lambda a, b, p: only(x for x in range(99) if sum([p] * a + [-x] * b) == 0),
    7: after_a_run,
    8: lambda n, k, more: only(x for x in range(more) if F(x, more) == F(k, n)),
    9: lambda n, k: verdict(n, k)[1],
    10: lambda p, q: share(product(faces(p), faces(q)), lambda way: sum(way) == 1),
    11: lambda a, b: share(permutations("a" * a + "b" * b, 2), lambda way: way == ("a", "a")),
    12: lambda n, big, k, small: F(sum(([big] + [small] * k + [0] * n)[:n]), n),
    13: lambda cost, n, prize, goes: sum(cost - prize * (go % n == 0) for go in range(goes)),
    14: lambda p: share(product(faces(p), repeat=3), lambda way: way == (False, False, True)),
    15: lambda n, r, m: only(
        x
        for x in upto(m)
        if share(product(upto(n), upto(m)), lambda w, x=x: w[0] <= r and w[1] <= x) == F(1, 2)
    ),
    16: lambda cost, n, k, small: only(
        x for x in range(99) if sum(p - cost for p in ([x, x] + [small] * k + [0] * n)[:n]) == 0
    ),
    17: venn,
    18: lambda p, q: share(product(faces(p), faces(q)), any),
    19: lambda a, b, c, d: share(
        "a" * a + "b" * b + "c" * c + "d" * d, lambda cell: cell in "ab", lambda cell: cell in "bd"
    ),
    20: screened,
    21: lambda k, n: share(product(range(n), repeat=k), lambda way: len(set(way)) < k),
    22: lambda n, k, p: share(product(faces(p), repeat=n), lambda way: sum(way) == k),
}


@pytest.mark.parametrize("number", upto(len(PRE)))
def test_both_keys_agree_with_a_listing_in_every_version(number):
    listed = cache(BY_LISTING[number])
    for exercise in (PRE[number - 1], END[number - 1]):
        own = {name: value for name, value in exercise.numbers.items() if not callable(value)}
        versions = [Question(exercise, own), *dealing.variants(exercise).values()]
        assert len(versions) > 10
        for question in versions:
            answer = listed(**question.dealt)
            if exercise.kind == "choice":
                assert question.answer.startswith(answer), question.dealt
            else:
                assert question.answer == answer, question.dealt
            if number == 9:
                assert f"In {verdict(**question.dealt)[0]} of its tries" in question.text


def test_the_forms_are_parallel_but_tell_different_stories():
    assert [e.id for e in PRE] == [f"pre-test-{number:02}" for number in upto(22)]
    assert len({e.skill for e in PRE}) >= 15
    for pre, end in zip(PRE, END, strict=True):
        assert end.id == pre.id.replace("pre", "end")
        for name in ("skill", "kind", "points", "deal"):
            assert getattr(pre, name) == getattr(end, name)
        assert pre.question != end.question and Question(pre).key != Question(end).key
        for text in (pre.solution, *pre.hints, *(mistake.reply for mistake in end.mistakes)):
            assert not re.search(r"[][|]", text)


def test_they_cover_every_lesson_that_teaches_maths():
    taught = [catalogue.taught_in(exercise) for exercise in END]
    assert set(taught[: exams.FIRST_PART]) == {f"{n:02}" for n in upto(13)} - {"02"}
    assert set(taught[exams.FIRST_PART :]) == {"14", "15", "16"}


def test_no_question_is_in_a_lesson_or_in_practice():
    lessons = "".join(
        file.read_text("utf-8") for name, file in course_files().items() if name[0].isdigit()
    )
    asked = {Question(e).text for lesson in LESSONS for e in catalogue.of_lesson(lesson.number)}
    for exercise in (*PRE, *END):
        text = Question(exercise).text
        assert exercise.id not in lessons and text not in asked
        assert text[:40] not in practice(question=f"{exercise.id}#1").message
    with pytest.raises(ValueError, match="no exercises"):
        practice("end-test")


@pytest.mark.parametrize(
    ("words", "marks"), [(["pre-test"], 24), (["End_Test", "--first-part"], 17)]
)
def test_a_test_is_set_sat_and_marked_and_gives_nothing_away(words, marks, tmp_path, monkeypatch):
    monkeypatch.setattr(student, "_started", None)
    group = Class(tmp_path, *words, "--worksheets", tmp_path)
    assert group.paper.assignment.format == 1
    slip = group.paper.items[1].id
    ana = group.copy("Ana Diaz").solved(slip).slip(slip, "opposite")
    assert {shown.title for shown in ana.run()} == {"Your question", "Answer noted"}
    assert student("Ana Diaz").hint(slip).title == "No hints"
    group.hand_in(ana)
    (row,) = group.mark()
    assert (row["score"], row["out_of"]) == (str(marks - 1), str(marks))
    assert "Lesson 04, List every way" in group.read("report.html")
    again = Class(tmp_path / "again", "--follow-up", group.out)
    assert [item.id for item in again.paper.items] == [slip]


def test_first_part_needs_a_test(tmp_path, capsys):
    assert banana("assign", "04", "--first-part", "--out", tmp_path / "a.ipynb") == 1
    assert "Name pre-test or end-test" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("number", "pre", "end", "mistake"),
    [
        (7, "3/5", "5/8", "opposite"),
        (8, "0.7", "70%", "chance-for-amount"),
        (10, "0.42", "0.14", "one-path"),
        (14, "1/9", "1/16", "two-hits"),
        (20, "0.8", "0.9", "reversed"),
        (21, "4/8", "0.4", "people-over-choices"),
        (22, "1/9", "1/16", "one-stage"),
    ],
)
def test_both_forms_name_the_same_slip(number, pre, end, mistake):
    for exercise, typed in ((PRE[number - 1], pre), (END[number - 1], end)):
        assert judge(Question(exercise), typed).mistake == mistake
