"""Parts share their numbers wherever they are set, and a slip is followed through."""

from fractions import Fraction

import pytest
from hand_ins import Class, banana

from banana.classroom.mark.teachers_copy import open_paper
from banana.exercises import catalogue, practice

BUS = ["given-fill-tree", "given-late", "given-wet"]
NAMES = [f"Pupil {number}" for number in range(8)]


def numbers(paper, name):
    return [paper.question_for(item, name).dealt for item in paper.items]


def test_the_courses_linked_questions_share_their_numbers_in_each_repeat(tmp_path):
    paper = Class(tmp_path, *BUS[::-1], "--times", 2).paper
    assert [item.id for item in paper.items] == [*BUS, *(f"{id}.2" for id in BUS)]
    assert paper.assignment.format == 3
    for name in NAMES:
        a, b, c, again, *others = numbers(paper, name)
        assert a == b == c != again and others == [again, again]
    assert len({str(numbers(paper, name)) for name in NAMES}) > 4


def test_one_of_them_alone_is_set_as_it_always_was(tmp_path):
    assignment = Class(tmp_path, "given-wet").paper.assignment
    assert (assignment.format, len(assignment.items)) == (1, 1)


def test_right_work_from_a_slip_in_the_tree_earns_the_later_marks(tmp_path):
    room = Class(tmp_path, *BUS)
    for name, factor in [("Follows", 1), ("Strays", Fraction(1, 3))]:
        copy = room.copy(name)
        tree = copy.question(BUS[0]).parts
        own = tree.values | {"dry, late": Fraction(1, 50)}
        late = own["wet, late"] + own["dry, late"]
        copy.answer(BUS[0], "; ".join(f"{tree.letters[at]} = {own[at]}" for at in tree.letters))
        copy.answer(BUS[1], str(late * factor))
        room.hand_in(copy.answer(BUS[2], f"{float(own['wet, late'] / late * factor):.3f}"))
    marks = [[row[id] for id in BUS] for row in room.mark()]
    assert marks == [["2.5", "1", "1"], ["2.5", "0", "0"]]


@pytest.mark.parametrize(("ways", "mark"), [(7, "1"), (0, "0")])
def test_a_count_is_followed_into_its_chance_unless_it_shows_nothing(tmp_path, ways, mark):
    room = Class(tmp_path, "banana-ways", "banana-chance")
    copy = room.copy("Ana")
    sides = copy.question("banana-ways").dealt["n"]
    room.hand_in(
        copy.answer("banana-ways", str(ways)).answer("banana-chance", f"{ways}/{sides**2}")
    )
    (row,) = room.mark()
    assert (row["banana-ways"], row["banana-chance"]) == ("0", mark)


def test_a_follow_up_gives_the_missed_parts_fresh_numbers_that_they_share(tmp_path):
    room = Class(tmp_path, *BUS)
    for name in NAMES:
        room.hand_in(room.copy(name).answer(BUS[0]))
    room.mark()
    assert banana("assign", "--follow-up", room.out, "--out", tmp_path / "again.ipynb") == 0
    again = open_paper(tmp_path / "again.ipynb")
    assert [item.id for item in again.items] == BUS[1:]
    for name in NAMES:
        late, wet = numbers(again, name)
        assert late == wet != numbers(room.paper, name)[0]


def test_practice_goes_through_the_parts_with_one_set_of_numbers():
    pool = {id: catalogue.find(id) for id in [*BUS, "given-table"]}
    history = []
    for _ in range(8):
        history.append(practice._next(pool, history)._replace(mark=practice.RIGHT))
    turns = [turn for turn in history if turn.id in BUS][:3]
    assert [turn.id for turn in turns] == BUS
    assert len({str(practice.dealt(pool[turn.id], turn.deal).dealt) for turn in turns}) == 1
