import re

import pytest
from controls import Panel

from banana import check, explore
from banana.pictures.palette import look


@pytest.mark.parametrize(
    ("first", "second", "says"),
    [
        ("a king", "a heart", ["4 + 13 = 17", "1 card twice", "16 of 52, or 4/13"]),
        ("an ace", "a queen", ["4 + 4 = 8", "adding works", "8 of 52"]),
        ("red", "a heart", ["26 + 13 = 39", "13 cards twice", "26 of 52"]),
    ],
)
def test_adding_counts_the_overlap_twice(first, second, says):
    text = Panel(explore.either_card()).set("The card is", first).set("or it is", second).text
    assert [words for words in says if words not in text] == []


@pytest.mark.parametrize(
    ("event", "students", "regions"),
    [
        ("A", 20, 2),
        ("B′", 24, 2),
        ("A ∩ B", 5, 1),
        ("A ∪ B", 31, 3),
        ("A ∩ B′", 15, 1),
        ("A′ ∪ B", 25, 3),
        ("A′ ∩ B′", 9, 1),
        ("(A ∪ B)′", 9, 1),
        ("(A ∩ B)′", 35, 3),
    ],
)
def test_both_diagrams_shade_the_same_students(event, students, regions):
    panel, yellow = Panel(explore.overlap()).set("Shade", event), look(0).fill
    assert f": {students} of 40" in panel.text
    assert panel.view.value.count(f'fill="{yellow}"') == regions
    cells = re.findall(rf"<td [^>]*{yellow}.*?(\d+)</td>", panel.view.value)
    assert (len(cells), sum(map(int, cells))) == (regions, students)


def test_only_an_overlap_of_8_is_independent():
    panel = Panel(explore.overlap(test=True))
    assert "are not independent" in panel.text
    assert [n for n in range(17) if "are independent" in panel.set("Both", n).text] == [8]
    assert "not independent. Nobody takes both" in panel.set("Both", 0).text


def test_an_overlap_that_cannot_be_is_explained():
    panel = Panel(explore.overlap())
    assert "at most 16 can take both" in panel.set("Both", 30).text
    assert "A and B: 16; B only: 0" in panel.text
    assert "at least 11 must take both" in panel.set("Both", 0).set("A: art", 35).text
    assert "neither: 0" in panel.text
    assert "neither: 40" in panel.set("A: art", 0).set("B: biology", 0).text


@pytest.mark.parametrize(
    ("id", "answer"),
    [
        ("or-cards", "16/52"),
        ("or-fill-venn", "a = 14, b = 4, c = 7, d = 10"),
        ("or-fill-table", "a = 17, b = 22, c = 34, d = 31, e = 29"),
        ("or-signs", "P(A′ ∪ B) = 35/50"),
        ("or-find-overlap", "P(A ∩ B) = 0.1"),
        ("or-exclusive", "Exhaustive only"),
        ("or-at-least-one", "0.72"),
        ("or-independent", "A"),
        ("or-unknown", "0.7"),
        ("or-complement", "0.65"),
        ("or-shade-union", "row 4: 6; row 5: 1-6; row 6: 4-6"),
        ("or-no-overlap", "0.65"),
        ("or-how-many-both", "7"),
        ("or-three-circles", "d = 9, e = 5, f = 11, g = 7, h = 13, i = 6, j = 7"),
        ("or-product", "0.06"),
    ],
)
def test_answers_worked_on_paper(id, answer):
    assert check(id, answer).correct


@pytest.mark.parametrize(
    ("id", "answer", "mistake"),
    [
        ("or-cards", "17/52", "overlap-twice"),
        ("or-cards", "15/52", "and-or"),
        ("or-fill-venn", "a = 18, b = 4, c = 11, d = 2", "whole-circle"),
        ("or-signs", "11/50", "signs-swapped"),
        ("or-find-overlap", "0.1925", "multiplies"),
        ("or-at-least-one", "0.9", "overlap-twice"),
        ("or-at-least-one", "0.54", "and-or"),
        ("or-unknown", "0.56", "exclusive-for-independent"),
    ],
)
def test_the_mistakes_in_the_plan_are_named(id, answer, mistake):
    assert check(id, answer).mistake == mistake


def test_whole_circles_are_blamed_and_not_the_count_that_follows_from_them():
    result = check("or-fill-venn", "a = 18; b = 4; c = 11; d = 2")
    assert result.parts == {"a": "wrong", "b": "right", "c": "wrong", "d": "follows"}


def test_a_wrong_count_outside_the_circles_is_not_put_down_to_a_circle():
    assert "inside and outside" in check("or-fill-venn", "a = 14; b = 4; c = 7; d = 25").message
