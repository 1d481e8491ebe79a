"""Function and design exercises, the only ones that run a student's code."""

import shutil

import pytest
from hand_ins import OWN, Class

from banana.classroom.mark import runner

RIGHT = "def double(x):\n    return 2 * x"
DEEP = "def two(n):\n    return two(n - 1) if n else 2"


def row_for(coded, copy):
    coded.hand_in(copy)
    (row,) = coded.mark()
    return row


@pytest.mark.parametrize(
    ("code", "points"),
    [
        (RIGHT, "1"),
        ("double = lambda x: x * 2.0", "1"),
        ("import numpy as np\ndef double(x):\n    return np.int64(x) * 2", ""),
        ("def double(x):\n    import scipy\n    return 2 * x", ""),
        (f"from numpy import *\n{RIGHT}", "1"),
        ("import math, numpy\ndouble = lambda x: math.prod([2, x])", "1"),
        ("from banana import check, die\ndouble = lambda x: die(2).total_ways * x", "1"),
        ("from banana import *\ndouble = lambda x: coin().total_ways * x", "1"),
        ("from banana import explore\ndouble = lambda x: explore.my_grid() and 2 * x", ""),
        ("import time\ndef double(x):\n    time.sleep(99)\n    return 2 * x", "1"),
        ("def double(x):\n    return len(range(2 * 10**10)) // 10**10 * x", ""),
        (f"import functools\n@functools.cache\n{DEEP}\ndouble = lambda x: two(400) * x", "1"),
        ("K = [1]\nK.append(1)\ndef k():\n    return sum(K)\ndouble = lambda x: k() * x", "1"),
        ("def double(x):\n    print('x' * 10**7)\n    return 2 * x", "1"),
        (f"{RIGHT}\nprint(double(2)\n", "1"),
        (f"%pip install nothing\n{RIGHT}\nwhile True: pass", "1"),
        ("def double(x):\n    return len(“ab”) * x", "1"),
        ("def double(x):\n    return x * x", "0"),
        ("def double(x):\n    return input()", "0"),
        ("import missing\ndouble = missing.double", ""),
        ("def double(x):\n    return int(open('two.txt').read()) * x", ""),
        ("def double(x):\n    return tow * x", "0"),
        ("def double(x):\n    display(x, raw=False)\n    return 2 * x", "1"),
        ("K = [3, 2]\nK.sort()\ndouble = lambda x: K[0] * x", "1"),
        ("K = 1\ndef up():\n    global K\n    K = 2\nup()\ndouble = lambda x: K * x", "1"),
        ("K = []\ndef fill(to):\n    to.append(2)\nfill(K)\ndouble = lambda x: K[0] * x", "1"),
        ("def double(x)\n    return 2 * x", ""),
    ],
)
def test_a_function_is_judged_on_what_it_needs(coded, code, points):
    assert row_for(coded, coded.copy("Ana").answer("double", code))["double"] == points


@pytest.mark.parametrize("offset", [0, 1, 99])
def test_a_function_written_in_a_new_cell_beats_the_untouched_starter(coded, offset):
    copy = coded.copy("Ana")
    assert row_for(coded, copy.insert(copy.place("def double") + offset, RIGHT))["double"] == "1"


def test_a_cell_split_inside_a_function_is_joined(coded):
    copy = coded.copy("Ana")
    place = copy.place("def double")
    copy.cells[place]["source"] = "def double(x):"
    copy.insert(place + 1, '    return 2 * x\nme.answer("double", double)')
    assert row_for(coded, copy)["double"] == "1"


@pytest.mark.parametrize("done", ["for-two", "for-three"])
def test_designs_with_one_name_are_kept_apart(coded, done):
    assert row_for(coded, coded.copy("Ana").answer(done))["score"] == "1"
    assert coded.read("feedback/Ana.html").count("Not answered") == 3


def test_only_a_helper_in_the_starter_may_need_changing(tmp_path):
    group = Class(tmp_path, "match-code-tennis", "--same-for-all")
    assert row_for(group, group.copy("Ana").solved())["score"] == "1"


def test_a_game_that_cannot_be_made_is_explained(coded):
    row = row_for(
        coded, coded.copy("Ana").answer("for-two", "game = Game(die(6), wins={'A': {7}})")
    )
    assert row["for-two"] == "0" and "ValueError" in coded.read("feedback/Ana.html")


@pytest.mark.parametrize(
    "code",
    ["from banana import odds", "import banana\ndef odds(n, L):\n    return banana.odds(n, L)"],
)
def test_the_packages_own_function_does_not_pass(tmp_path, code):
    group = Class(tmp_path, "odds")
    assert row_for(group, group.copy("Ana").answer("odds", code))["score"] == "0"
    assert "own <code>odds" in group.read("feedback/Ana.html")


@pytest.mark.parametrize(
    ("body", "told"),
    [
        ("sum(range(10**15))", "still running"),
        ("__import__('os')._exit(0)", "made Python stop"),
        ("b'x' * 2**30", "MemoryError"),
        ("double(x)", "went on calling itself"),
    ],
)
def test_runaway_code_costs_only_its_own_question(coded, monkeypatch, body, told):
    if "running" in told:
        monkeypatch.setattr(runner, "SECONDS", 3)
        monkeypatch.setattr(runner, "SECONDS_UNWATCHED", 0.1)
    copy = coded.copy("Ana").solved().answer("double", f"def double(x):\n    return {body}")
    row = row_for(coded, copy)
    assert (row["double"], row["score"]) == ("0", "3")
    assert told in coded.read("feedback/Ana.html")


@pytest.mark.parametrize(
    ("body", "told"),
    [
        ("print(2 * x)", "prints its result"),
        ("y = x\n    return y ^ 2", "Line 3 uses <code>^"),
        ("y = x\n    return y / 0", "It was at line 3"),
        ("pass  # no idea", "Not answered"),
    ],
)
def test_feedback_explains_a_function_as_a_lesson_would(coded, body, told):
    row_for(coded, coded.copy("Ana").solved().answer("double", f"def double(x):\n    {body}"))
    assert told in coded.read("feedback/Ana.html")


LOOP = "best = 1\nfor n in range({}):\n    best += 1\n"


@pytest.mark.parametrize(
    ("code", "slip", "points"), [(True, 0, "1"), (True, 1, ""), (False, 0, "")]
)
@pytest.mark.parametrize("offset", [0, 1])
def test_a_typed_answer_that_code_works_out_is_never_a_zero(tmp_path, code, slip, points, offset):
    group = Class(tmp_path, "code-closest", *["has_won"] * code)
    copy = group.copy("Ana").replace('closest", "")', 'closest", best)')
    right = int(copy.question("code-closest").key)
    copy.insert(copy.place("best)") + offset, LOOP.format(right - 1 + slip))
    assert row_for(group, copy)["code-closest"] == points
    told = f"gives <code>{right + 1}" if code else "was not run"
    assert points or (
        told in group.read("report.html") and "best += 1" in group.read("report.html")
    )


@pytest.mark.parametrize(
    "claim",
    [
        "1",
        '{"seen": {"correct": true}, "errors": []}',
        '{"seen": {"calls": [{}]}, "errors": []}',
        '{"seen": {"values": [true], "printed": false}, "errors": []}',
    ],
)
def test_the_verdict_is_not_the_sandboxs_to_give(coded, claim):
    code = f"import json\ndef double(x):\n    json.dumps = lambda report: {claim!r}"
    assert row_for(coded, coded.copy("Ana").answer("double", code))["score"] == "0"


def test_own_exercises_need_their_file_with_the_numbers_unchanged(coded, capsys):
    coded.hand_in(coded.copy("Ana").solved())
    coded.write("own.py", OWN.replace("You hold", "You have").replace("Count all.", "All!"))
    assert coded.scores() == [("Ana", "4")]
    for old, new in [("811, 907", "812, 908"), ('("for-two", 2)', '("for-two", 4)')]:
        coded.write("own.py", OWN.replace(old, new))
        assert coded.try_marking() == 1
        assert "have changed since it was set" in capsys.readouterr().err
    coded.options = []
    shutil.rmtree(coded.out)  # with the class book in it
    assert coded.try_marking() == 1
    assert "--exercises FILE" in capsys.readouterr().err


def test_code_counts_though_the_teacher_tried_the_same_in_their_copy(coded):
    coded.hand_in(coded.copy("Ana").solved())
    coded.hand_in(coded.copy("Ben").answer("raffle"))
    coded.write("homework.ipynb", coded.copy("Ms Tate").solved())
    assert [(row["score"], row["to_mark"]) for row in coded.mark()] == [("4", ""), ("1", "")]
    assert "was filled in by Ms Tate" in coded.read("report.html")
