"""Reading answers and names from cells that students have mangled."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from banana.classroom.collect.calls import calls_in
from banana.classroom.collect.hand_in import read_hand_in
from banana.classroom.collect.uploads import Upload


@pytest.mark.parametrize(
    ("cell", "answer"),
    [
        ('me.answer("q", "4/9")', "4/9"),
        ("me.answer('q', '4/9')  # I think", "4/9"),
        ('me.answer("q", 4/9)', "4/9"),
        ('me.answer("q", (4*4)/(6*6))', "(4*4)/(6*6)"),
        ('me.answer("q", 0,44)', "0,44"),
        ('me.answer("q", 0,05)', "0,05"),
        ('me.answer("q", 0.40)', "0.40"),
        ('me.answer("q", 44%)', "44%"),
        ('me.answer("q", £2.50)', "£2.50"),
        ('me.answer("q", 4 out of 9)', "4 out of 9"),
        ('me.answer("q", B)', "B"),
        ('me.answer("q", Fraction(4, 9))', "4/9"),
        ('me.answer("q", “4/9”)', "4/9"),
        ("me.answer(“q”, ‘4/9’)", "4/9"),
        ('me.answer("q", "4/9”)', "4/9"),
        ('me.answer("q", "4/9)', "4/9"),
        ('me.answer("q", 4/9")', "4/9"),
        ('me.answer("q", "4/9"', "4/9"),
        ('me.answer("q", "4/9"))', "4/9"),
        ('me.answer("q", "(1/2)*(1/3)"', "(1/2)*(1/3)"),
        ('me.answer("q" "4/9")', "4/9"),
        ('me.answer("q", ""4/9"")', "4/9"),
        ('me.answer("q", ""4/9)', "4/9"),
        ('me.answer("q", 4/9"")', "4/9"),
        ('me.answer("q", "") 4/9', "4/9"),
        ('me.answer("q", "", 4/9)', "4/9"),
        ('me.answer("q", "4/9") I think', "4/9"),
        ('Me.Answer("q", "4/9")', "4/9"),
        ('  me.answer("q", "4/9")', "4/9"),
        ('me.answer(q, "4/9")', "4/9"),
        ('me.answer("q", answer="4/9")', "4/9"),
        ('me.answer(\n    "q",\n    "4/9",\n)', "4/9"),
        ('print(me.answer("q", "4/9"))', "4/9"),
        ('mine = "4/9"\nme.answer("q", mine)', "4/9"),
        ('mine = 16 / 36\nme.answer("q", mine)', "16 / 36"),
        ('# me.answer("q", "1/2")\nme.answer("q", “4/9”)', "4/9"),
        ('%time\nme.answer("q", "4/9")', "4/9"),
        ('me.answer("q", "It is "fair" (I think)")', 'It is "fair" (I think)'),
        ('me.answer("q", "One line (a)\nand another")', "One line (a)\nand another"),
        ('me.answer("q", """One\ntwo""")', "One\ntwo"),
        ('é = 1; me.answer("q", 4/9)', "4/9"),
        ('me.answer("q", "")', ""),
        ('me.answer("q", ...)', ""),
        ('me.answer("q")', ""),
    ],
)
def test_an_answer_is_read_as_it_was_meant(cell, answer):
    assert [(call.id, call.text) for call in calls_in([cell])] == [("q", answer)]


@pytest.mark.parametrize(
    ("cell", "name"),
    [
        ('me = student("Ana Diaz")  # your full name, between the quotes', "Ana Diaz"),
        ("me = student(Ana Diaz)  # your full name, between the quotes", "Ana Diaz"),
        ("me = student(Ana)", "Ana"),
        ("me = student(“Ana Diaz”)", "Ana Diaz"),
        ("me = student('Sean O'Neil')", "Sean O'Neil"),
        ('me = student("")Ana Diaz  # your full name', "Ana Diaz"),
        ('me = student("Ana (8B)")', "Ana (8B)"),
    ],
)
def test_a_name_is_read_as_it_was_meant(cell, name):
    assert [call.text for call in calls_in([cell])] == [name]


@pytest.mark.parametrize(
    ("cells", "computed"),
    [
        (["x = 1\nif True:\n    x = 2\nme.answer('q', x)"], True),
        (["x = 1\nx, y = 2, 3\nme.answer('q', x)"], True),
        (["x = 1\ndef f():\n    global x\n    x = 2\nf()\nme.answer('q', x)"], True),
        (["x = 1", "%%time\nx += 1", "me.answer('q', x)"], True),
        (["x = 1\nme.answer('q', x)", "for x in [2]: pass"], True),
        (["x = 1\nme.answer('q', 2 * x)"], True),
        (["me.answer('q', 7 // 2)"], True),
        (["me.answer('q', round(4 / 9, 2))"], True),
        (["me.answer('q', '4' + '/9')"], True),
        (["x = 1\ndef f():\n    x = 2\nme.answer('q', x)"], False),
        (["x = 2", "x = 1", "%time\nme.answer('q', x)"], False),
    ],
)
def test_an_answer_is_not_guessed_where_code_may_change_it(cells, computed):
    (call,) = calls_in(cells)
    assert call.computed == computed and (computed or call.text == "1")


def test_a_name_that_code_works_out_is_not_dealt_other_numbers(typed):
    typed.hand_in(typed.copy("Ana Diaz").solved().replace('"Ana Diaz"', '"Ana" + " Diaz"'))
    (row,) = typed.mark()
    assert (row["score"], row["to_mark"]) == ("", "3")


def test_a_call_split_between_two_cells_is_joined():
    assert calls_in(['me.answer("q",', '"4/9")'])[0].text == "4/9"


PIECES = ['me.answer("q", ', "student(", *"\"'“()\n#,=\\\0 x9", '"""', "def ", "**", "\ud800", "\f"]


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(st.lists(st.lists(st.sampled_from(PIECES), max_size=12).map("".join), max_size=3))
def test_no_cell_text_raises(sources):
    cells = [{"cell_type": "code", "source": source} for source in sources]
    hand_in = read_hand_in(Upload("x", 0, json.dumps({"cells": cells}).encode()))
    assert not hand_in.problem and len(hand_in.cells) == len(sources)


def moved(copy):
    copy.cells.reverse()


def copied(copy):
    copy.cells += [dict(cell) for cell in copy.cells]


def blank_copy_below(copy):
    copy.insert(len(copy.cells), 'me = student("")\nme.answer("banana-ways", "")')


def merged(copy):
    text = "\n".join(cell["source"] for cell in copy.cells if cell["cell_type"] == "code")
    copy.cells.clear()
    copy.insert(0, text)


def stripped(copy):
    cells = [{"cell_type": cell["cell_type"], "source": cell["source"]} for cell in copy.cells]
    copy.json = {"cells": cells}


def turned_to_markdown(copy):
    copy.cells[copy.place('answer("banana-ways"')]["cell_type"] = "markdown"


def top_deleted(copy):
    del copy.cells[:2], copy.json["metadata"]


def junk_added(copy):
    copy.insert(3, "while True: pass").insert(5, "def (")
    copy.cells += [None, {"source": 7, "outputs": 7}, {"outputs": [None]}]


def answer_in_a_new_cell(copy):
    key = copy.question("banana-ways").key
    copy.replace(f'"banana-ways", "{key}"', '"banana-ways", ""')
    copy.insert(copy.place('answer("banana-ways"') + 1, key)


HABITS = [moved, copied, blank_copy_below, merged, stripped, turned_to_markdown, top_deleted]


@pytest.mark.parametrize("mangle", [*HABITS, junk_added, answer_in_a_new_cell])
def test_rearranged_cells_cost_no_marks(typed, mangle):
    copy = typed.copy("Ana").solved()
    mangle(copy)
    typed.hand_in(copy)
    assert typed.scores() == [("Ana", "2")]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_notebook_saved_again_by_an_editor_is_read(typed, encoding):
    text = typed.copy("Zoë").solved("banana-explain").bytes().decode()
    typed.hand_in(text.replace("\n", "\r\n").encode(encoding), "work.txt")
    assert typed.scores() == [("Zoë", "2")]


def test_a_notebook_pasted_into_a_message_is_read(typed):
    typed.hand_in(b"My work:\n```json\n" + typed.copy("Ana").solved().bytes() + b"\n```", "note")
    assert typed.scores() == [("Ana", "2")]


def test_a_notebook_exported_as_a_script_is_read(typed):
    cells = [cell["source"] for cell in typed.copy("Ana").solved().cells if "outputs" in cell]
    typed.hand_in("\n\n# In[ ]:\n\n".join(cells), "homework.py")
    assert typed.scores() == [("Ana", "2")]


def test_doubtful_answers_go_to_the_teacher_and_are_not_zeros(typed):
    ana = typed.copy("Ana").answer("banana-chance", "4 to 5")
    ana.insert(ana.place('answer("banana-ways"') + 1, "I counted the square", "markdown")
    typed.hand_in(ana)
    (row,) = typed.mark()
    assert (row["banana-chance"], row["banana-ways"], row["to_mark"]) == ("", "", "2")
    assert row["notes"] == "For you to judge: banana-chance and banana-ways."
    assert "I counted the square" in typed.read("report.html")
    typed.edit("Ana", {"banana-chance": "1", "banana-ways": "0"})
    assert typed.mark()[0]["notes"] == "" and "For you to" not in typed.read("report.html")


def test_a_deleted_cell_and_two_different_answers_are_pointed_out(typed):
    ana = typed.copy("Ana").solved()
    del ana.cells[ana.place('answer("banana-ways"')]
    typed.hand_in(ana.insert(3, 'me.answer("banana-chance", "1/2")'))
    (row,) = typed.mark()
    assert (row["score"], row["out_of"]) == ("1", "4")
    assert "missing for: banana-ways" in row["notes"] and "different answers" in row["notes"]


def test_a_name_changed_after_the_questions_were_shown_is_pointed_out(typed):
    copy = typed.copy("Ana").solved()
    shown = {"output_type": "display_data", "data": {"text/plain": repr(copy.run()[0])}}
    copy.cells[copy.place("me.question")]["outputs"] = [shown]
    typed.hand_in(copy.replace('student("Ana")', 'student("Ana Diaz")'))
    (row,) = typed.mark()
    assert "the name Ana," in row["notes"] and "fit those numbers: 2" in row["notes"]
