"""A table is read as it was meant, or a question is asked. What was read is always said."""

import tracemalloc
import warnings
from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from workbooks import workbook

from banana import read_tally
from banana.data.choosing import ChoiceNeeded, choose
from banana.data.files import Row, Rows, read_table
from banana.data.rolls import Rolls

NAMES = ["Ana", "Ben Ode", "Cy", "Zoë", *(f"Di {c}e" for c in "abcdefghijklmnopqrstuvwxyz")]


def data(text):
    return text.replace(" / ", "\n").encode()


def read(text, **options):
    with warnings.catch_warnings(action="error"):
        return read_tally(data(text), **options)


def csv(rows):
    return "\n".join(",".join(map(str, row)) for row in rows)


def rolls_of(count, seed=1):
    return Random(seed).choices(range(1, 7), k=count)


def test_each_pupils_attempts_are_not_their_rolls(capsys):
    rolls = rolls_of(120)
    rows = [
        (f"Pupil {'ABCDEFGHIJKLMNOPQRSTUVWX'[n // 5]}", n % 5 + 1, r) for n, r in enumerate(rolls)
    ]
    text = csv([("Name", "Roll", "Score"), *rows])
    assert read(text) == Counter(rolls)
    assert capsys.readouterr().err.startswith(
        f'Read 120 rolls from column "Score" of the file: {str(rolls[:6])[1:-1]}, … '
        'Not counted: columns "Name" and "Roll".\nTo read it another way, give column='
    )
    assert read(text, column="Roll", quiet=True) == dict.fromkeys(range(1, 6), 24)
    assert capsys.readouterr().err == ""


@pytest.mark.parametrize("heading", ["Roll,Total", "Turn,Sum", "Throw,Score", "#,Total", "Go,Got"])
@pytest.mark.parametrize("throws", [6, 10, 20, 21, 50])
def test_numbered_totals_of_two_dice(heading, throws):
    totals = [a + b for a, b in zip(rolls_of(throws), rolls_of(throws, 2), strict=True)]
    text = f"{heading} / {csv(enumerate(totals, 1))}"
    try:
        assert read(text) == Counter(totals)
    except ChoiceNeeded:
        assert throws <= 20
        assert read(text, column=2) == Counter(totals)


@pytest.mark.parametrize(
    "heading", ["Roll,Score", "Result,Value", "Roll,Mark", "Group,Roll", "Die,Total", "Count,Roll"]
)
def test_a_heading_alone_never_decides(heading):
    with pytest.raises(ChoiceNeeded):
        read(f"{heading} / {csv(zip(rolls_of(30), rolls_of(30, 2), strict=True))}")


def test_a_column_for_each_numbered_face():
    head = ["Name", *(f"Face {n}" for n in range(1, 7))]
    book = workbook({"8B": [head, ["Ana", 1, 6, 3, 5, 7, 8], ["Ben", 7, 4, 0, 6, 7, 6]]})
    assert read_tally(book) == {1: 8, 2: 10, 3: 3, 4: 11, 5: 14, 6: 14}
    small = csv([head, ["Ana", 1, 6, 3, 5, 2, 2], ["Ben", 4, 4, 1, 6, 1, 6]])
    assert read(small, counts="all") == {1: 5, 2: 10, 3: 4, 4: 11, 5: 3, 6: 8}


@pytest.mark.parametrize("column", [None, "all"])
@pytest.mark.parametrize("names", [("Ana", "Ben Ode", "Cy"), ("Group 1", "Group 2", "Group 3")])
def test_a_name_and_its_rolls_on_each_line(column, names):
    lines = ["3 6 1 1 4 2", "5 5 2 1 6 3", "4 4 2 6 1 3"]
    text = " / ".join(map(" ".join, zip(names, lines, strict=True)))
    assert read(text, column=column) == Counter(map(int, " ".join(lines).split()))


@pytest.mark.parametrize(
    ("text", "tally"),
    [
        ("Name,Roll / Ana,3 / Sum,6 / Cy,2", {2: 1, 3: 1, 6: 1}),
        ("Name,Roll / Ana,3 / Cy,2 / Sum,6", {2: 1, 3: 1, 6: 1}),
        ("Name,Roll / Ana,3 / Mode,3 / Cy,2 / Total,8", {2: 1, 3: 2}),
        ("Name,Roll / Ana,6 / Ben,5 / Cy,4 / Sum,15", {4: 1, 5: 1, 6: 1}),
        ("Name,Heads,Tails / Ana,4,6 / Sum,7,3 / Cy,5,5", {"H": 16, "T": 14}),
        ("Name,Heads,Tails / ,count,count / Ana,4,6", {"H": 4, "T": 6}),
        ("Face,Count / 1,10 / 2, / 3,4", {1: 10, 3: 4}),
        ("Ana 6, 2, 3, 4, 1, 5 / Ben 6, 6, 3, 3, 1, 1", {1: 3, 2: 1, 3: 3, 4: 1, 5: 1, 6: 3}),
        ("Face,Tally / 1,1111 / 2,11 / 3,11111 1 / 4,0", {1: 4, 2: 2, 3: 6, 4: 0}),
        ("Face,Tally / 1,111 / 2,98 / 3,104", {1: 111, 2: 98, 3: 104}),
        ("Face,Count / H,111 / T,111", {"H": 111, "T": 111}),
        ("Roll / - / + / 0 / +", {0: 1, "+": 2, "-": 1}),
        ("+ − 0 +", {0: 1, "+": 2, "-": 1}),
        ("+,-,0,+", {0: 1, "+": 2, "-": 1}),
        ("Face,Count / +,7 / -,4 / 0,9", {0: 9, "+": 7, "-": 4}),
        ("Name,Result / Ana,+ / Ben,- / Cy,+", {"+": 2, "-": 1}),
        ("Name,Roll 1,Roll 2,Roll 3,Total / Ana,3,6,2,11 / Ben,3,1,1,5", {1: 2, 2: 1, 3: 2, 6: 1}),
    ],
)
def test_data_that_looks_like_something_else(text, tally):
    assert read(text) == tally


@pytest.mark.parametrize(
    ("text", "answer", "tally"),
    [
        ("Ana 8 11 7 10 9 15 / Ben 9 12 10 8 11 10", {"column": "all"}, 12),
        ("1,2,3,4,5,6,7,8,9,10 / 3,6,2,3,1,1,5,4,6,2", {"counts": "all"}, 33),
        ("Count,Roll / 1,3 / 2,6 / 3,2 / 4,3", {"column": "Roll"}, 4),
        ("Roll,Total / 1,10 / 2,12 / 3,0 / 4,9", {"counts": "Total"}, 31),
        ("Name,Die colour,Roll / Ana,red,3 / Ben,red,6 / Cy,blue,2", {"column": "Roll"}, 3),
        ("Name,Heads,Tails / Ana,4,6 / Ben,5,5 / Us,9,11", {"counts": "Ana"}, 10),
    ],
)
def test_two_readings_are_a_question_that_an_argument_answers(text, answer, tally):
    with pytest.raises(ChoiceNeeded):
        read(text)
    with warnings.catch_warnings(action="ignore"):
        assert sum(read_tally(data(text), **answer).values()) == tally


def class_sheet(people, each, blank="0", last=""):
    """A row of counts for each person, and the tally that it holds."""
    counts = [Counter(rolls_of(each, seed)) for seed in range(people)]
    total = sum(counts, Counter())
    rows = [["Name", *range(1, 7)]]
    rows += [[NAMES[n], *(c[face] or blank for face in range(1, 7))] for n, c in enumerate(counts)]
    rows += [[last, *(total[face] for face in range(1, 7))]] * bool(last)
    return csv(rows), total


@pytest.mark.parametrize("faces", [None, range(1, 7)])
def test_the_commonest_class_sheets_are_read_without_a_question(faces):
    for text, tally in (class_sheet(25, 10, blank=""), class_sheet(15, 60, last="Altogether")):
        assert read(text, faces=faces) == tally


def test_titles_totals_and_columns_that_were_left_out_are_named(capsys):
    read("Our coin / Name,Heads,Tails / Ana,4,5 / Total,4,5")
    assert capsys.readouterr().err.startswith(
        "Read 9 rolls from the file: H came up 4 times, T came up 5 times. "
        'Not counted: column "Name"; rows 1 and 4.'
    )


def test_sheets_are_pooled(capsys):
    sheets = {"Notes": [["Monday"]], "A": [["Roll"], [1], [2]], "B": [[2, 2, 3]], "C": [[6], [6]]}
    book = workbook(sheets)
    with pytest.raises(ValueError, match='sheet="all"'):
        read_tally(book)
    assert read_tally(book, sheet="all") == {1: 1, 2: 3, 3: 1, 6: 2}
    said = capsys.readouterr().err
    assert 'Read 3 rolls from sheet "B"' in said and "Sheets not read: Notes." in said
    assert read_tally(book, sheet=["a", "C"]) == {1: 1, 2: 1, 6: 2}


ROLL_HEADINGS = ["Roll", "Score", "Result", "Value", "Number", "Total", "Die", "Got", "Outcome"]
NUMBER_HEADINGS = ["Roll", "Throw", "Turn", "No.", "#", "", "Attempt", "Number", "Trial", "Count"]


@st.composite
def sheets(draw):
    """Rolls beside numbering, names, groups and dates, under any headings and in any order."""
    random = Random(draw(st.integers(0, 10**6)))
    count, each = draw(st.sampled_from([4, 6, 8, 12, 20, 30, 60])), draw(st.integers(2, 6))
    faces = draw(st.sampled_from([range(1, 7), range(2, 13), range(1, 21), "HT", ["red", "blue"]]))
    rolls = random.choices(faces, k=count)
    if draw(st.integers(0, 5)) == 0:
        rolls.sort()
    names = [
        "Ana",
        "Sum",
        "Ben Ode",
        "Cy",
        "Mode",
        *(f"Di {c}" for c in "abcdefghijklmnopqrstuvwxyz"),
    ]
    numbering = [
        [n + 1 for n in range(count)],
        [n % each + 1 for n in range(count)],
        [n // each + 1 for n in range(count)],
    ]
    extras = [
        (draw(st.sampled_from(NUMBER_HEADINGS)), draw(st.sampled_from(numbering))),
        (draw(st.sampled_from(["Name", "Pupil", "Who"])), [names[n // each] for n in range(count)]),
        ("Date", [f"2026-03-{n // 10 + 1:02}" for n in range(count)]),
        (draw(st.sampled_from(["Group", "Table"])), random.choices(range(1, 5), k=count)),
        ("Age", random.choices([12, 13], k=count)),
    ]
    heading = draw(st.sampled_from([h for h in ROLL_HEADINGS if h != extras[0][0]]))
    columns = [(heading, rolls), *(extra for extra in extras if draw(st.booleans()))]
    columns = draw(st.permutations(columns).filter(lambda order: order[-1][0]))
    return csv(zip(*([head, *cells] for head, cells in columns), strict=True)), Counter(rolls)


@settings(derandomize=True, max_examples=150, deadline=None)
@given(sheets())
def test_a_known_tally_reads_back_exactly_or_asks_and_one_answer_gives_it(sheet):
    text, tally = sheet
    assert settled(text, None) in (tally, None)
    assert tally in (tally_or_none(text, column) for column in range(1, 7))


def settled(text, faces):
    """The tally that is read with no question asked, if any."""
    rolls = Rolls(faces)
    reading = choose(rolls, rolls.sheet(read_table(text.encode())))[1]
    return reading and +Counter(reading.value)


def tally_or_none(text, column):
    try:
        with warnings.catch_warnings(action="ignore"):
            return read_tally(data(text), column, quiet=True)
    except ValueError:
        return None


def laid_out(random):
    """A class's rolls in one of the shapes, with blanks, names, titles and totals."""
    pick = random.choice
    faces = pick(
        [range(1, 7), range(1, 7), range(1, 5), range(1, 9), "HT", ["red", "blue", "green"]]
    )
    size = pick([3, 6, 10, 30, 60])
    people = [
        random.choices(faces, k=size + pick([0, 0, 0, 1]))
        for _ in range(pick([1, 2, 3, 5, 12, 25]))
    ]
    names = pick([NAMES, [f"Group {n}" for n in range(1, 30)]])[: len(people)]
    tally, zero = Counter(roll for rolls in people for roll in rolls), pick([0, ""])
    total = pick([None, None, "Total", "Altogether", "All of us", "Sum", ""])
    shape, between = pick(["lines", "column", "form", "counts", "people", "people"]), pick(",;\t")
    if shape == "lines":
        after, between = pick([" ", ": ", ", "]), pick([" ", ", "])
        rows = [[f"{n}{after}{r[0]}", *r[1:]] for n, r in zip(names, people, strict=True)]
    elif shape == "column":
        rows = [
            [pick(["Roll", "Result", "What we got"])],
            *([r] for rolls in people for r in rolls),
        ]
    elif shape == "form":
        rows = [["Name", pick(["Roll", "Throw", "No."]), pick(["Score", "Result", "Got"])]]
        for name, rolls in zip(names, people, strict=True):
            rows += [[name, place, roll] for place, roll in enumerate(rolls, 1)]
    elif shape == "counts":
        rows = [[pick(["Face", "Number", "Score"]), pick(["Count", "Frequency", "Ours"])]]
        rows = rows * pick([0, 1, 1]) + [[face, tally[face] or zero] for face in faces]
        rows += [[total, tally.total()]] * (total is not None)
    else:
        rows = [[pick(["Name", "", "Pupil"]), *faces]]
        for name, rolls in zip(names, people, strict=True):
            rows += [[name, *(rolls.count(face) or zero for face in faces)]]
        rows += [[total, *(tally[f] for f in faces)]] * (total is not None and len(people) > 1)
        if heading := pick([None, None, "Total", "Rolls"]):
            rows = [[*rows[0], heading], *([*r, sum(n or 0 for n in r[1:])] for r in rows[1:])]
        if not heading and pick([False, False, True]):
            rows = list(zip(*rows, strict=True))
    title = pick(["", "", "Our experiment\n\n", "Class 8B\n", "Year 7 dice\n", "March 2026\n"])
    return title + "\n".join(between.join(map(str, row)) for row in rows), faces, tally


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.integers(0, 10**9), st.booleans())
def test_a_known_tally_in_any_layout_reads_back_exactly_or_asks(seed, knows_faces):
    text, faces, tally = laid_out(Random(seed))
    assert settled(text, faces if knows_faces else None) in (tally, None)


def test_most_layouts_need_no_question():
    sheets = [laid_out(Random(seed)) for seed in range(100)]
    assert sum(settled(text, faces) == tally for text, faces, tally in sheets) > 60


@settings(derandomize=True, max_examples=100, deadline=None)
@given(
    st.lists(st.integers(0, 40), min_size=6, max_size=6).filter(any),
    st.sampled_from(["Face", "Score", "Roll", "Number", "Outcome", "No."]),
    st.sampled_from(["Count", "Frequency", "Total", "Tally", "Times", "Ours", "How many"]),
    st.booleans(),
)
def test_known_counts_read_back_exactly_or_ask(counts, side, top, across):
    rows = [(side, top), *enumerate(counts, 1)]
    text, tally = csv(zip(*rows, strict=True) if across else rows), dict(rows[1:])
    try:
        assert read(text) == tally
    except ChoiceNeeded:
        assert read(text, counts=2) == tally
    except ValueError as error:
        assert "tally marks or a number" in str(error)


def test_packed_rows_read_like_a_list():
    listed = [Row(2 * n, (str(n % 3), "", "x\ny")) for n in range(9000)]
    rows = Rows(listed)
    assert (rows, rows[-1], rows[4090:4100]) == (listed, listed[-1], listed[4090:4100])
    assert sum(times for _, times in rows.grouped()) == 9000


@pytest.mark.parametrize("between", ["\n", ",", " "])
@pytest.mark.sweep
def test_a_long_file_is_counted_in_full_in_little_memory(between):
    rolls = rolls_of(110_000)
    file = between.join(map(str, rolls)).encode()
    read_tally(b"1 2 3")
    tracemalloc.start()
    tally = read_tally(file)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert tally == Counter(rolls)
    assert peak < 3_000_000 + 15 * len(file)


def test_a_slip_deep_in_a_long_file_is_named_by_its_row():
    with pytest.raises(ValueError, match='row 9001: "x"'):
        read_tally(b"3\n4\n" * 4500 + b"x\n3")
