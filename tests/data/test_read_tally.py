import re
import warnings
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from workbooks import workbook

from banana import read_tally

ROLLS = {2: 1, 3: 2, 6: 1}
COUNTS = {1: 10, 2: 12, 3: 0, 4: 9}
COIN = {"H": 3, "T": 1}
COLOURS = {"blue": 1, "red": 3}


def read(text, *args, **options):
    """In these tests a slash between spaces ends a line."""
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        return read_tally(text.replace(" / ", "\n").encode(), *args, **options)


@pytest.mark.parametrize(
    "text",
    [
        "3 / 6 / 2 / 3",
        "3,6,2,3",
        "3 6 2 3",
        "3, 6, 2, 3.",
        "3;6;2 / 3",
        "3 6 2 / 3",
        "Rolls: 3 6 2 3",
        "3623",
        "Name,Roll,Comments / Ana,3,/\nBen,6,/\nCy,2,/\nDi,3,/",
        "3-6-2-3",
        "3, 6, 2 and 3",
        "Roll 1: 3 / Roll 2: 6 / Roll 3: 2 / Roll 4: 3",
        "Your roll,Points - Your roll / 3,0 / 6,0 / 2,0 / 3,0",
        "Rolls: 3, 6, 2, 3",
        "Ana,3,6,2,3",
        "Ana,3,6,2,3 / Total,14",
        "My rolls / 3,6,2,3",
        "Rolls, class 7B / 3,6,2,3",
        "ROLL / 3.0 / 6,0 / ２ / three",
        "Our experiment /  / Roll / 3 /  / 6 / 2 / 3",
        "Year,7 / Teacher,Ms Ng / Roll / 3 / 6 / 2 / 3",
        "Roll / 3 / 6 / Roll / 2 / 3",
        "3 / 6 / 2 / 3 / Total / 14",
        "Würfel / 3 / 6 / 2 / 3",
        ",Roll / 0,3 / 1,6 / 2,2 / 3,3",
        "Roll,Result / 1,3 / 2,6 / 3,2 / 4,3",
        "Roll number,Score / 1,3 / 2,6 / 3,2 / 4,3",
        "Throw,1,2,3,4 / Result,3,6,2,3",
        "Name,Got / Ana,3 / Max,6 / Cy,2 / Di,3",
        "Ana,3 / Ana,6 / Ben,2 / Ben,3",
        "Roll / 3,dropped it / 6 / 2 / 3",
        "Id,Age,What number did you roll? / 1,12,3 / 2,13,6 / 3,12,2 / 4,12,3 / Average,,3.5",
        'Name,Your rolls / Ana,"3, 6" / Ben,2 3',
        "Name,Roll 1,Roll 2,Roll 3,Roll 4 / Ana,3,6,2,3",
        "Name,Roll 1,Roll 2,Roll 3 / Ana,3,6,2 / Ben,3,,",
        "Details,,Values / Time,Name,Roll / ,,- / 9:00,A,3 / 9:01,B,6 / 9:02,C,2 / 9:03,D,3",
    ],
)
def test_lists_of_rolls(text):
    assert read(text) == ROLLS


@pytest.mark.parametrize(
    "text",
    [
        "Face,Count / 1,10 / 2,12 / 3,0 / 4,9",
        "1,10 / 2,12 / 3,0 / 4,9",
        "1 10 / 2 12 / 3 0 / 4 9",
        "Face Count / 1 10 / 2 12 / 3 0 / 4 9",
        "1: 10 / 2: 12 / 3: 0 / 4: 9 / Total: 31",
        "2,12 / 1,10 / 4,9 / 3,0 / Total,31",
        "Face,Count / 1,10 / 2,12 / 3,0 / 4,9 / ,31",
        "FREQUENCY;SCORE / 10,0;1 / 12,0;2 / 0;3 / 9;4 / 31;Total",
        "Face,Ours,Percent / 1,10,32 / 2,12,39 / 3,0,0 / 4,9,29",
        "Score,Tally,Frequency,Relative frequency / 1,||,10,.3 / 2,||,12,.4 / 3,,0,0 / 4,|,9,.3",
        "Face,1,2,3,4,Total / Count,10,12,0,9,31",
        "Our die / ,1,2,3,4 / Times,10,12,0,9",
        "1,2,3,4 / 10,12,0,9",
        "1: 10, 2: 12, 3: 0, 4: 9",
        "1: 10 times / 2: 12 times / 3: 0 times / 4: 9 times",
        "1s: 10 / 2s: 12 / 3s: 0 / 4s: 9",
        "Face 1,10 / Face 2,12 / Face 3,0 / Face 4,9",
        "Name,Ones,Twos,Threes,Fours / Ana,4,12,0,1 / Ben,6,0,0,8",
        "How many 1s did you roll?,How many 2s did you roll?,3's,Number of fours / 10,12,0,9",
    ],
)
def test_tables_of_counts(text):
    assert read(text) == COUNTS


@pytest.mark.parametrize(
    ("text", "tally"),
    [
        ("H / h / Tails / HEADS", COIN),
        ("HHTH", COIN),
        ("H H T H", COIN),
        ("Trial,Toss / 1,H / 2,H / 3,T / 4,H", COIN),
        ("Name,Heads,Tails / Ana,1,1 / Ben,2,0 / Total,3,1", COIN),
        ("red,3 / blue,1", COLOURS),
        ("Heads,3 / Tails,1", COIN),
        ("Heads,Tails / 3,1", COIN),
        ("3 heads, 1 tail", COIN),
        ("heads 3 tails 1", COIN),
        ("Heads: 3, Tails: 1", COIN),
        ("1. heads / 2. heads / 3. tails / 4. heads", COIN),
        ("Name,How many heads?,How many tails? / Ana,1,1 / Ben,2,0", COIN),
        ("Face / Pile / Face / Face", COIN),
        ("Face;Effectif / Pile;1 / Face;3", COIN),
        ("Pile;Face / 1;3", COIN),
        ("Cara;3 / Cruz;1", COIN),
        ("Kopf / Kopf / Zahl / Kopf", COIN),
        ("3 reds and 1 blue", COLOURS),
        ("1 red / 2 red / 3 blue / 4 red", COLOURS),
        ("36114 25612 / 361", {1: 4, 2: 2, 3: 2, 4: 1, 5: 1, 6: 3}),
        ("Ana: 3, 6, 1, 1 / Ben: 3, 6, 1, 1", {1: 4, 3: 2, 6: 2}),
        ("Ana: 3 6 1 1 / Ben: 3 6 1 1", {1: 4, 3: 2, 6: 2}),
        ("Score,Tally / 1,||| / 2,II / 3,卌 /", {1: 3, 2: 2, 3: 6}),
        ("1 2 3 4 5 6 / 8 11 7 10 9 15", {1: 8, 2: 11, 3: 7, 4: 10, 5: 9, 6: 15}),
        ("red / Red / blue / ＲＥＤ", COLOURS),
        ("red red blue red", COLOURS),
        ("red,red,blue,red", COLOURS),
        ("Our spinner /  / Colour / red / red / blue / red", COLOURS),
        ("Monday morning /  / red / red / blue / red", COLOURS),
        ("Name,Colour / Ana,red / Ben,red / Cy,blue / Di,red", COLOURS),
        ("Spin,Colour / 1,red / 2,red / 3,blue / 4,red", COLOURS),
        ("Colour,Number / red,3 / blue,1", COLOURS),
        ("Winner / Player 1 / Player 2 / Player 1", {"player 1": 2, "player 2": 1}),
        ("Outcome,Count / HH,3 / ht,5", {"HH": 3, "HT": 5}),
        ('Face,Count / H,"5,000" / T,"4,933"', {"H": 5000, "T": 4933}),
        ("Face;Count / H;1.000 / T;987", {"H": 1000, "T": 987}),
    ],
)
def test_other_faces(text, tally):
    assert read(text) == tally


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Roll / 3 /  / x / 4", 'row 4: "x" is not a whole number'),
        ("#DIV/0! / 4 / 5", "row 1"),
        ("3 / 3.5 / 4", 'row 2: "3.5"'),
        ("3 4 x 5 6", 'row 1: "x"'),
        ("Date,Name,Roll / May,Ana,about 3 / May,Ben,4 / May,Cy,6", 'row 2: "about 3"'),
        ("Face / 1 / 2 / 3", "each face once"),
        ("H / T / G", 'row 3: "G" is not H or T'),
        ("Colour / red / n/a / red", 'row 3: "n/a" is not a roll'),
        ("Name,Got / Ana,n/a / Ben,3 / Cy,4", 'row 2: "n/a"'),
        ("Face,Count / 1,10 / 2,-3", 'row 3: "-3" is not a count'),
        ("Face,Count / 1,10 / 2,2.5", 'row 3: "2.5" is not a count'),
        ("Face,Count / 1,10 / ,4 / 3,4", 'row 3: the count "4" has no face'),
        (
            "Face,Count / 1,10 / 2,12 / Total,23",
            "row 4: the total is 23, but the counts add up to 22",
        ),
        ("Face,Count / 1,900 / 2,1,200", "several columns could be the counts"),
        ("Face,Count / H,3.000 / T,2.000", '"3.000" could mean 3 or 3000'),
        ("Face,1,2,3,4 / Count,5,x,5,5", 'row 2: "x" is not a count'),
        ("Face,Count / 1, / 2, / 3,", "each face once, with no counts"),
        ("Face,Percent / 1,70% / 2,30%", "each face once, with no counts"),
        ("Roll / 3 / 4,5 / 6 / 1", "more than one way"),
        ("Score,Tally / 1,lots / 2,some / 3,none", "is not a count"),
        ("Name,Number of sixes / Ana,3 / Ben,2", "may not be rolls"),
        ("Face,Count", "no rolls"),
        ("Roll", "no rolls"),
        ("Count / 10 / 12", "more than one way"),
        ("Name,Age / Ana,12 / Ben,13", "may not be rolls"),
    ],
)
def test_a_bad_value_is_reported_with_its_row(text, message):
    with pytest.raises(ValueError, match=re.escape(message)):
        read(text)


def test_known_faces_catch_a_slip_and_allow_a_mixture():
    with pytest.raises(ValueError, match='row 3: "33" is not one of the faces'):
        read("Roll / 3 / 33", faces=range(1, 7))
    assert read("1 / 2 / Again", faces=[1, 2, "again"]) == {1: 1, 2: 1, "again": 1}


def test_two_dice_are_a_question_with_an_answer():
    text = "Red,White / 3,1 / 6,1 / 2,1 / 3,1"
    with pytest.raises(ValueError, match=r'column="Red".*column="all"'):
        read(text)
    assert read(text, "red") == read(text, 1) == read(text, "A") == ROLLS
    assert read(text, "all") == read(text, ["Red", "White"]) == {1: 4} | ROLLS
    with pytest.raises(ValueError, match='Choose from "Red" or "White"'):
        read(text, "Blue")


def test_small_numbers_without_a_header_could_be_rolls_or_counts():
    text = "1,3 / 2,6 / 3,2 / 4,3"
    with pytest.raises(ValueError, match=r"counts=2.*column=2"):
        read(text)
    assert read(text, column=2) == ROLLS
    assert read(text, counts=2) == {1: 3, 2: 6, 3: 2, 4: 3}


@pytest.mark.parametrize(
    "text",
    [
        "Face,Red,White / 1,10,11 / 2,12,9 / 3,8,13 / 4,9,9",
        "Side,Ana,Ben / H,5,6 / T,5,4",
        "Face,Ana,Ben / 1,2,3 / 2,4,1 / 3,3,3 / 4,1,3",
        "Name,1,2,3,4,5,6 / Ana,3,4,2,5,3,3 / Ben,2,2,6,4,3,3",
        "Name,1,2,3,4,5,6 / Team A,3,4,2,5,3,3 / Team B,2,2,6,4,3,3",
        "Group,1,2,3,4,5,6 / 1,3,4,2,5,3,3 / 2,2,2,6,4,3,3",
        "1,2,3,4,5,6 / 3,4,2,5,3,3 / 2,2,6,4,3,3",
        "Face,Group 1,Group 2 / 1,2,3 / 2,4,1 / 3,3,3 / 4,1,3",
    ],
)
def test_counts_from_several_people_are_never_taken_for_rolls(text):
    with pytest.raises(ValueError, match='counts="all"'):
        read(text)


def test_counts_from_several_people_can_be_chosen_or_pooled():
    text = "Face,Ana,Ben / 1,4,6 / 2,12,0 / 3,0,0 / 4,1,8 / Total,17,14"
    assert read(text, counts="all") == COUNTS
    assert read(text, counts="Ben") == {1: 6, 2: 0, 3: 0, 4: 8}
    assert read("Name,1,2,3,4 / Ana,4,12,0,1 / Ben,6,0,0,8", counts="all") == COUNTS


@pytest.mark.parametrize(
    ("text", "note", "tally"),
    [
        ("Name,Roll / Ana,3 / Ben, / Cy,4", "no roll in row 3", {3: 1, 4: 1}),
        ("3o / 4 / 4", '"3o" was taken as a title', {4: 2}),
    ],
)
def test_nothing_is_left_out_silently(text, note, tally):
    with pytest.warns(UserWarning, match=note):
        assert read_tally(text.replace(" / ", "\n").encode()) == tally


def test_a_workbook_with_notes_and_its_path(tmp_path):
    sheets = {"Notes": [["Thrown on Monday"], ["by 7B"]], "Data": [[], [None, 3, 6.0, "2", 3]]}
    (tmp_path / "rolls.XLSX").write_bytes(workbook(sheets))
    assert read_tally(str(tmp_path / "rolls.XLSX")) == ROLLS
    with pytest.raises(ValueError, match="sheet Data, row 3"):
        read_tally(workbook(sheets | {"Data": [["Roll"], [3], ["=RANDBETWEEN(1,6)"], [4]]}))


@settings(derandomize=True, max_examples=300, deadline=None)
@given(
    st.lists(st.integers(1, 6), min_size=3, max_size=40),
    st.sampled_from(["\n", "\r\n", ",", ", ", ";", "\t", " "]),
    st.sampled_from(["", "Roll\n", "Our results\n\n", "Our results\nScore\n"]),
)
def test_any_plain_list_is_counted_in_full(rolls, between, top):
    assert read_tally((top + between.join(map(str, rolls))).encode()) == Counter(rolls)


@settings(derandomize=True, max_examples=400, deadline=None)
@given(
    st.lists(
        st.lists(st.sampled_from(["", "1", "2", "40", "H", "x", "-", "Face", "Count", "Total"])),
        max_size=6,
    )
)
@pytest.mark.filterwarnings("ignore")
def test_any_table_gives_a_tally_or_a_plain_message(rows):
    try:
        tally = read_tally("\n".join(map(",".join, rows)).encode())
    except ValueError as error:
        assert "The file" in str(error)
    else:
        assert tally and min(tally.values()) >= 0
