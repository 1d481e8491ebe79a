import _imp
import builtins
import functools
import linecache
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from controls import Panel

import banana
from banana import Bet, Exercise, Game, Match, Win, check, coin, die, explore
from banana.course.l02_four_functions import my_grid
from banana.exercises.catalogue import find
from banana.exercises.code import guard
from banana.exercises.code.values import thawed
from banana.exercises.judging import judge_observed, task
from banana.exercises.question import Question

ARGUMENTS = {
    "has_won": "a, b, L",
    "is_tie": "a, b, L",
    "expected_gain": "prizes, cost",
    "longest_streak": "tosses",
}
IDS = {
    "quick_outcomes": "code-formula",
    "is_tie": "tie-function",
    "expected_gain": "worth-code",
    "longest_streak": "luck-code-streak",
}


def written(name, body, above=""):
    """A function as if typed in a cell."""
    lines = [above, f"def {name}({ARGUMENTS.get(name, 'n, L')}):"]
    source = "\n".join(lines + [f"    {line}" for line in body.split("\n")]).strip() + "\n"
    linecache.cache["<cell>"] = (len(source), None, source.splitlines(True), "<cell>")
    namespace = {"np": np}
    exec(compile(source, "<cell>", "exec"), namespace)
    return namespace[name]


def checked(name, body, above=""):
    return check(IDS.get(name, name), written(name, body, above))


LOOPS = "w = [max(a, b) <= L for a in {0} for b in {0}]\nreturn sum(w), len(w) - sum(w)"
COUNTING = """x = y = 0
for a in range(1, n + 1):
  for b in range(1, n + 1):
    if max(a, b) <= L: x += 1
    else: y += 1
return x, y"""


@pytest.mark.parametrize(
    ("name", "body"),
    [
        ("has_won", "return np.maximum(a, b) <= L"),
        ("has_won", "print('thinking')\nreturn not (a > L or b > L)"),
        ("winning_outcomes", LOOPS.format("np.arange(1, n + 1)")),
        ("odds", "return 100 * (L / n) ** 2, 100 - 100 * (L / n) ** 2"),
        ("winning_outcomes", "n + 1\nfor _ in [0]:\n    return L * L // 1 ^ 0, n * n - L * L"),
        ("winner", "return 1 if L / n > 0.5**0.5 else 2"),
    ],
)
def test_any_right_function_passes(name, body, capsys):
    assert checked(name, body).correct is True
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize(
    ("name", "body", "mistake"),
    [
        ("has_won", "return a < L and b < L", "strict"),
        ("has_won", "return a <= L or b <= L", "either"),
        ("has_won", "return a and b <= L", "second-only"),
        ("has_won", "print(max(a, b) <= L)", "print-for-return"),
        ("has_won", "if max(a, b) <= L:\n    return True", "no-return"),
        ("has_won", "return str(max(a, b) <= L)", "text-for-value"),
        ("has_won", "return int(max(a, b) <= L)", "number-for-bool"),
        ("winning_outcomes", LOOPS.format("range(1, n)"), "range-short"),
        ("winning_outcomes", LOOPS.format("range(n)"), "range-from-zero"),
        ("winning_outcomes", "return [L * L, n * n - L * L]", "list-for-tuple"),
        ("odds", "return (L / n) ** 2, 1 - (L / n) ** 2", "fraction-for-percentage"),
        ("odds", "p = (L / n) ** 2 * 100\nreturn round(p, 2), round(100 - p, 2)", "rounded"),
        ("odds", "p = (L / n) ** 2 * 100\nreturn 100 - p, p", "wrong-order"),
        ("odds", "return float('nan'), float('inf')", "constant"),
        ("odds", "x = []\nx.append(x)\nreturn x", "constant"),
        ("winner", "return 2 * L * L > n * n", "bool-for-number"),
        ("winner", "return 10**9999", "constant"),
        ("winner", "raise SystemExit", "error"),
        ("has_won", "return a <= L and b < L", "one-strict"),
        ("has_won", "return a >= L and b >= L", "high-rolls"),
        ("has_won", "return a <= L, b <= L", "several-for-one"),
        ("winning_outcomes", "return L * L\nreturn n * n - L * L", "one-for-several"),
        ("winning_outcomes", "return 16, 20", "constant"),
        ("winning_outcomes", COUNTING.replace("max(a, b) <= L", "None"), "never-wins"),
        ("winning_outcomes", COUNTING.replace("  for b", "  x = y = 0\n  for b"), "resets"),
        ("winning_outcomes", COUNTING.replace("    else", "  else"), "else-of-loop"),
        ("quick_outcomes", "return L * L, 2 * n * (n - L)", "overlap-twice"),
        ("quick_outcomes", "return L**2.0, n**2.0 - L**2.0", "float-digits"),
        ("quick_outcomes", "return int(L**2.0), int(n**2.0 - L**2.0)", "float-digits"),
        ("odds", "return L * L / 36 * 100, (n * n - L * L) / 36 * 100", "fixed-total"),
        ("odds", "p = (L / n) ** 2 * 100\nreturn p, 1 - p", "from-one"),
        ("odds", "a, b = L*L, n*n - L*L\nreturn a/a+b*100, b/a+b*100", "sum-unbracketed"),
        ("is_tie", "return L * L == (a - L) * (b - L)", "both-high"),
        ("is_tie", "return L * L / a * b == 0.5", "no-brackets"),
    ],
)
def test_the_usual_slips(name, body, mistake):
    result = checked(name, body)
    assert (result.correct, result.mistake) == (False, mistake)


@pytest.mark.parametrize(
    ("name", "body", "mistake", "line"),
    [
        ("odds", "x = L * L / (n ^ 2) * 100\nreturn x, 100 - x", "caret", 3),
        ("winning_outcomes", COUNTING.replace("x += 1", "x + 1"), "unused-result", 6),
        ("winning_outcomes", COUNTING.replace("y += 1", "y == 1"), "unused-result", 7),
        ("has_won", "a = 3\nreturn a <= L and b <= L", "overwrites-argument", 3),
        ("winning_outcomes", "return ways(L, n)", "argument-order", 3),
        ("longest_streak", "for t in tosses:\n    return int(t == 'H')", "return-in-loop", 4),
        ("has_won", "return not (a or b > L)", "half-comparison", 3),
        ("winning_outcomes", COUNTING.replace("x = y = 0", "global x, y"), "global", 3),
        ("odds", "x = L * L * 100 // n\nreturn x, 100 - x", "floor-division", 3),
    ],
)
def test_a_suspect_line_explains_a_wrong_result(name, body, mistake, line):
    result = checked(name, body, "x = y = 0; ways = lambda n, L: (L * L, n * n - L * L)")
    assert result.mistake == mistake and f"Line {line} " in result.message


def test_names_swapped_in_the_def_line(monkeypatch):
    monkeypatch.setitem(ARGUMENTS, "winning_outcomes", "L, n")
    assert checked("winning_outcomes", COUNTING).mistake == "argument-order"


@pytest.mark.parametrize(
    "body",
    [
        "L += 1\nreturn L, n",
        "L = min(L, n)\nreturn L, n",
        "for a in range(n):\n    if a > L:\n        return a, n\nreturn L, n",
    ],
)
def test_sound_lines_in_a_wrong_function_are_not_blamed(body):
    result = checked("winning_outcomes", body)
    assert (result.correct, result.mistake) == (False, None)


@pytest.mark.parametrize(
    ("body", "advice"),
    [
        ("max = max(n, L)", "your variable hides it"),
        ("count += 1", "starting value"),
        ("return n(n - 1)", "To multiply"),
        ("return (lambda a, b: 1)(n)", "one value for each name"),
        ("a, b = lambda: 1", "call it"),
        ("for a in {}.items: n += 1", "call it"),
        ("for a in n: L += 1", "use `range`"),
        ("for a, b in {1: 2}: L += 1", ".items()"),
        ("return n < 'L'", "mixes text"),
        ("return (n, L) / 2", "Name its parts"),
        ("return print(n) + 1", "gave `None`"),
        ("return [n][1]", "past the end"),
        ("return n / (L - 1)", "bottom of that division"),
    ],
)
def test_common_errors_come_with_a_next_step(body, advice):
    assert advice in checked("winner", body).message


def test_a_right_result_is_written_as_a_plain_number():
    assert "It should give `-1`." in checked("expected_gain", "return cost").message


def test_counting_where_a_formula_is_needed_is_told_so(monkeypatch):
    monkeypatch.setattr(guard, "SECONDS", 0.5)
    assert checked("quick_outcomes", COUNTING).message.startswith("Your function is right for")
    assert checked("quick_outcomes", "while True: pass").message.count("never ends") == 1


def test_a_slow_first_import_is_not_held_against_a_function(monkeypatch, tmp_path):
    (tmp_path / "slow_library.py").write_text("import time\ntime.sleep(1)\nready = True")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(guard, "SECONDS", 0.5)
    monkeypatch.setattr(guard, "SECONDS_TO_IMPORT", 2)
    assert checked("winner", "import slow_library\nreturn 2 - (2 * L * L > n * n)").correct
    del sys.modules["slow_library"]
    stubborn = "while True:\n    try: import not_installed\n    except ImportError: pass"
    assert checked("winner", stubborn).mistake == "endless"
    assert not _imp.lock_held()


def test_a_match_with_one_winner_points_at_step():
    match = Match(coin(), players=["Asha", "Bruno"], start=0, step=lambda *_: Win("Bruno"))
    assert "Can `step` lead" in check("match-code-tennis", match).message


def test_the_smallest_failing_call_is_shown_even_at_the_last_input():
    message = checked("winning_outcomes", "return L * L, n * n - L * L + (n > 6)").message
    assert "`winning_outcomes(7, 1)` gave `(1, 49)`. It should give `(1, 48)`." in message
    assert checked("has_won", "return max(a, b) <= L and a + b + L < 60").correct is False
    assert (
        "(20, 20)"
        in checked(
            "winner", "return 1 if 2 * L * L > n * n != 400 or 14 < L < 20 == n else 2"
        ).message
    )


def test_an_exception_shows_the_learners_own_line():
    body = "total = n * n\nreturn Fraction(total, 0)"
    message = checked("odds", body, "from fractions import Fraction").message
    assert "ZeroDivisionError" in message and "line 4: `return Fraction(total, 0)`" in message


def test_what_is_not_a_finished_function():
    assert checked("odds", '"""To do."""\npass').status == "blank"
    assert "no quotes or brackets" in check("has_won", True).message
    assert "positional argument" in check("has_won", lambda a, b: True).message


@pytest.mark.parametrize("name", ["has_won", "winning_outcomes", "odds", "winner"])
def test_the_packages_own_function_never_passes(name):
    own, given = getattr(banana, name), ARGUMENTS.get(name, "n, L")
    cached = functools.cache(own)
    cached(*(1, 1, 1) if name == "has_won" else (4, 1))
    for function in [
        own,
        functools.partial(own),
        cached,
        written(name, f"from banana import {name} as f\nreturn f({given})"),
        written(
            name,
            f"try:\n    return f({given})\nexcept:\n    return 0",
            f"from banana import {name} as f",
        ),
    ]:
        assert check(name, function).mistake == "borrowed"


def test_a_function_may_call_the_learners_other_functions():
    above = "def winning_outcomes(n, L): return L * L, n * n - L * L"
    assert checked("odds", "return tuple(w / n**2 * 100 for w in winning_outcomes(n, L))", above)


ENDLESS = [
    "while True: pass",
    "while True:\n    print('again')",
    "while True:\n    try:\n        n += 1\n    except:\n        pass",
    "while True:\n    try:\n        while True: pass\n    except BaseException:\n        continue",
    "while True:\n    try:\n        while True:\n            try:\n                spin()\n"
    "            except: pass\n    except: pass",
    "while True:\n    try:\n        spin()\n    finally:\n        continue",
    "import itertools\nreturn sum(1 for _ in itertools.count())",
    "return winner(n, L)",
    "try:\n    return winner(n, L)\nexcept:\n    return winner(n, L)",
]


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(guard, "SECONDS", 0.05)
    monkeypatch.setattr(my_grid, "SECONDS", 0.05)


@pytest.mark.parametrize("body", ENDLESS)
def test_an_endless_function_is_stopped_on_any_thread(body, impatient, capsys):
    function = written("winner", body, "def spin():\n    while True: pass")
    with ThreadPoolExecutor() as other:
        for result in (check("winner", function), other.submit(check, "winner", function).result()):
            assert result.mistake == "endless" and "winner(4, 1)" in result.message
    assert capsys.readouterr().out == ""


def test_input_is_refused_even_in_a_stubborn_loop():
    body = "while True:\n    try:\n        return int(input('n?'))\n    except:\n        pass"
    assert checked("winner", body).mistake == "input"


def test_a_debugger_and_the_streams_are_left_as_they_were(impatient):
    def debugger(frame, event, arg):
        return None

    before, streams = sys.gettrace(), (sys.stdin, sys.stdout, sys.stderr, builtins.input)
    sys.settrace(debugger)
    try:
        checked("winner", ENDLESS[3])
        assert sys.gettrace() is debugger
    finally:
        sys.settrace(before)
    assert streams == (sys.stdin, sys.stdout, sys.stderr, builtins.input)


def test_the_task_holds_inputs_but_no_results():
    todo = task(Question(find("winning_outcomes")))
    assert set(todo) == {"kind", "name", "starter", "inputs", "forbidden"}
    assert thawed(todo["inputs"]) == [(n, L) for n in range(4, 21) for L in range(1, n + 1)]


@pytest.mark.parametrize(
    "seen",
    [
        None,
        [],
        {},
        {"calls": 3},
        {"calls": [{}]},
        {"calls": [{"value": {"x": 1}}]},
        {"calls": [{"value": 2}]},
        {"calls": [{"value": 2, "stopped": [], "correct": True}]},
    ],
)
def test_malformed_or_missing_observations_are_not_marked(seen):
    assert judge_observed(Question(find("winner")), seen).correct is None


def test_designs():
    fair = Exercise(
        "fair",
        "design",
        "Make a fair game.",
        starter='game = Game(die(6), wins={"A": {1}}, otherwise="B")',
        key='game = Game(coin(), wins={"A": {"H"}}, otherwise="B")',
        answer=lambda design: design.is_fair,
    )
    toss = Match(
        coin(), players=["AB", "C"], start=0, step=lambda _, c: Win("AB" if c == "H" else "C")
    )
    for game, status in [
        (Game(die(6), wins={"A": {1}}, otherwise="B"), "blank"),
        (Game(die(6), wins={"A": {2}}, otherwise="B"), "wrong"),
        (Game(die(6), wins={"A": {1}}, otherwise="B", points={"A": 5}), "right"),
        (Game(die(30), die(30), wins={1: lambda a, b: a < b, 2: lambda a, b: a > b}), "right"),
        (Game(die(6), wins={"A": {1}}), "wrong"),
        (toss, "right"),
        (Bet(coin(), prize={"H": 2}, cost=1), "wrong"),
        ("game", "unreadable"),
    ]:
        assert check(fair, game).status == status, game


def test_a_bet_that_only_returns_its_cost_is_trivial():
    key = 'bet = Bet(coin(), prize={"H": 2}, cost=1)'
    fair = Exercise(
        "bet", "design", "?", starter="bet = None", key=key, answer=lambda design: design.is_fair
    )
    assert check(fair, Bet(die(6), prize={6: 3}, cost=0.5)).correct is True
    assert check(fair, Bet(coin(), prize={"H": 1, "T": 1}, cost=1)).mistake == "trivial"


@pytest.mark.parametrize(
    ("body", "shows"),
    [
        ("return max(a, b) <= L", "All 36 tiles are right"),
        ("return a <= L or b <= L", "16 of 36 tiles are wrong"),
        ("return a < L and b < L", "rolls of 1 and 4 and L = 4, your function gave False"),
        ("...", "returns nothing yet"),
        ("return '<b>'", "It must return True or False"),
        ("return a / (b - 1) < L", "line 2: “return a / (b - 1) < L”"),
    ],
)
def test_the_learners_function_colours_the_grid(body, shows):
    panel = Panel(explore.my_grid(written("has_won", body)))
    assert shows in panel.text
    assert "'<b>'" not in panel.view.value


def test_the_grid_follows_its_sliders():
    panel = Panel(explore.my_grid(lambda a, b, L: max(a, b) <= 4))
    assert "All 400 tiles" in panel.set("n (", 20).text
    assert "9 of 400 tiles are wrong" in panel.set("L (", 5).text


def test_the_grid_waits_for_an_endless_function_only_once(impatient):
    calls = []

    def endless(a, b, L):
        calls.append(L)
        while True:
            pass

    assert "so I stopped it" in Panel(explore.my_grid(endless)).set("L (", 5).text
    assert calls == [4]
