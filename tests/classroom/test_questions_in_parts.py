"""Parts share their numbers wherever they are set, and a slip is followed through."""

from fractions import Fraction

import pytest
from controls import walk
from hand_ins import Class, banana

from banana.classroom.collect.uploads import Upload
from banana.classroom.forms.own import OwnQuestions
from banana.classroom.mark.teachers_copy import open_paper
from banana.exercises import catalogue, practice
from banana.exercises.authoring import read_file
from banana.exercises.replies import Result

BUS = ["given-fill-tree", "given-late", "given-wet"]
SOCKS = """id,situation,numbers,ask
socks,"bag: {r} red, {b} blue socks; take 2",r = 3 to 7; b = 3 to 6,tree; P(both blue); P(same)"""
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


@pytest.mark.parametrize(("top", "status"), [(7, "right"), (5, "wrong")])
def test_checks_tell_a_student_that_a_part_follows_from_their_slip(tmp_path, top, status):
    copy = Class(tmp_path, "banana-ways", "banana-chance", "--checks").copy("Ana")
    sides = copy.question("banana-ways").dealt["n"]
    copy.answer("banana-ways", "7").answer("banana-chance", f"{top}/{sides**2}")
    ways, chance = (reply for reply in copy.run() if isinstance(reply, Result))
    assert (ways.status, chance.status) == ("wrong", status)
    assert ("earlier part" in chance.message) == (status == "right")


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


def test_a_teachers_later_part_brings_its_story_on_screen_and_on_paper(tmp_path):
    (tmp_path / "q.csv").write_text(SOCKS)
    options = ["--exercises", tmp_path / "q.csv", "--worksheets", tmp_path]
    assert banana("assign", "socks-b", *options, "--out", tmp_path / "hw.ipynb") == 0
    paper = open_paper(tmp_path / "hw.ipynb", read_file(tmp_path / "q.csv"))
    assert [item.id for item in paper.items] == ["socks-a", "socks-b"]
    assert all(a == b for a, b in (numbers(paper, name) for name in NAMES))
    assert "both socks are blue" in (tmp_path / "hw-worksheets.html").read_text()


def test_a_question_that_hides_a_number_is_not_set(tmp_path, capsys):
    (tmp_path / "q.csv").write_text(SOCKS.replace("ask\n", "ask,question\n") + ",Two of {r} red.")
    assert banana("assign", "--exercises", tmp_path / "q.csv", "--out", tmp_path / "hw.ipynb")
    assert '"b", which the student is never shown' in capsys.readouterr().err
    assert not (tmp_path / "hw.ipynb").exists()


def test_questions_written_in_the_form_join_the_teachers_sheet():
    own = OwnQuestions(tuple, tuple)
    own.file.give(Upload("mine.csv", 0, SOCKS.encode()))
    press(own, "Write a question of your own")
    assert "1/10" in own.writer.shown.value
    press(own, "Add it to my questions")
    own.writer.form.kind.value = "A Venn diagram"
    press(own, "Add it to my questions")
    added = ["my-question-1", "my-question-2-a", "my-question-2-b"]
    assert [each.id for each in own.exercises] == ["socks-a", "socks-b", "socks-c", *added]
    own.writer.form.ask.value = "P(German)"
    press(own, "Add it to my questions")
    assert "Mend the question" in own.writer.added.value and len(own.exercises) == 6


def press(form, label):
    next(each for each in walk(form.box) if getattr(each, "description", "") == label).click()
