import builtins
import functools
import linecache
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from controls import Panel

import banana
from banana import Bet, Exercise, Game, Match, Win, check, coin, die, explore, guard
from banana.exercises.catalogue import find
from banana.exercises.judging import judge_observed, task
from banana.exercises.question import Question
from banana.explorers import my_grid

ARGUMENTS = {"has_won": "a, b, L"}


def written(name, body, above=""):
    """A function as if typed in a cell."""
    lines = [above, f"def {name}({ARGUMENTS.get(name, 'n, L')}):"]
    source = "\n".join(lines + [f"    {line}" for line in body.split("\n")]).strip() + "\n"
    linecache.cache["<cell>"] = (len(source), None, source.splitlines(True), "<cell>")
    namespace = {"np": np}
    exec(compile(source, "<cell>", "exec"), namespace)
    return namespace[name]


def checked(name, body, above=""):
    return check(name, written(name, body, above))


LOOPS = "w = [max(a, b) <= L for a in {0} for b in {0}]\nreturn sum(w), len(w) - sum(w)"


@pytest.mark.parametrize(
    ("name", "body"),
    [
        ("has_won", "return np.maximum(a, b) <= L"),
        ("has_won", "print('thinking')\nreturn not (a > L or b > L)"),
        ("winning_outcomes", LOOPS.format("np.arange(1, n + 1)")),
        ("odds", "return 100 * (L / n) ** 2, 100 - 100 * (L / n) ** 2"),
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
        ("odds", "return float('nan'), float('inf')", None),
        ("odds", "x = []\nx.append(x)\nreturn x", None),
        ("winner", "return 2 * L * L > n * n", "bool-for-number"),
        ("winner", "return 10**9999", None),
        ("winner", "raise SystemExit", "error"),
    ],
)
def test_the_usual_slips(name, body, mistake):
    result = checked(name, body)
    assert (result.correct, result.mistake) == (False, mistake)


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
    assert todo["inputs"] == [{"tuple": [n, L]} for n in range(4, 21) for L in range(1, n + 1)]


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
