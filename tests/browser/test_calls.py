"""calls.js, which reads and writes cells, and decides which may run with no press."""

import ast

import pytest
from jupyter_driver import chromium, new_page
from static_site import serving

from banana.page import EXTENSION

AWKWARD = 'a "b" \'c\' \\n \\\n>>> d\n... e\n%f """ </script> \u2028\x85 é🍌 # )"\n\\'


@pytest.fixture(scope="module")
def calls():
    with serving(EXTENSION) as server, chromium() as browser:
        page = new_page(browser)
        page.goto(server.url)
        call = """async ([name, args]) => {
            const made = (await import('/calls.js'))[name](...args);
            return made instanceof Set ? [...made] : made;
        }"""
        yield lambda name, *args: page.evaluate(call, [name, list(args)])


def written(calls, source, text="new"):
    answer = {"name": "answer", "place": 1, "bare": True, "text": text}
    return calls("written", source, {"name": "check", "first": "a"}, [answer])


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ('check("a")', 'check("a", "new")'),
        ("check('a', 4, 9)", "check('a', \"new\")"),
        ('check(id="a")', 'check(id="a", answer="new")'),
        ('check("a", answer=f(1, ")"))', 'check("a", answer="new")'),
        ('check("a", lambda x, y: x)', 'check("a", "new")'),
        ('check("b", "")\nx.check("a", "")', 'check("b", "")\nx.check("a", "new")'),
        ('check(\n  "a",  # id\n  "",  # it\'s\n)', 'check(\n  "a",  # id\n  "new",  # it\'s\n)'),
        ('"""\ncheck("a", "")\n"""', None),
        ('check("a", ""', None),
    ],
)
def test_only_the_answer_is_written_over(calls, before, after):
    assert written(calls, before) == after


@pytest.mark.parametrize("text", ["", '"', "\\", "\n", '\n"', "\\\n", "\r\n\0\t", "$& $1", AWKWARD])
def test_python_and_the_page_both_read_back_what_was_typed(calls, text):
    source = written(calls, 'check("a", "")', text)
    assert ast.parse(source).body[0].value.args[1].value == text
    assert calls("plainCall", source)["args"] == ["a", text]


@pytest.mark.parametrize(
    "source",
    [
        "from banana import check, explore\nfrom banana import (Game,\n die)",
        'my_name("")  # optional',
        'check("a", 4/9)',
        "explore.two_coins(tally={'HT': 3, (1, 2): [-1.5, None, True]}, seed=1_000)",
        'my_bet = explore.game_designer("bet")\nmy_bet',
        '# First.\nfrom banana import student\n\nstudent.start("a", format=2, questions="b")',
    ],
)
def test_the_courses_own_cells_may_run_themselves(calls, source):
    assert calls("courseCell", source)


@pytest.mark.parametrize(
    "source",
    [
        "",
        'print("a")',
        'check("a", print(1))',
        'check("a", f"{print(1)}")',
        'check("a", ""); print(1)',
        'check("a", "")\n!ls',
        'check("a", "").message',
        'check("a", 9**9**9)',
        'check("a", [x for x in y])',
        'check("a", lambda: 1)',
        'check("a", "")  # \rprint(1)',
        'check("a", "")  # \x0c!ls',
        'check("a", "")  # \u2028!ls',
        '%%bash\ncheck("a", "")',
        "from os import system",
        "from banana import die as check",
        "from banana.cli import main",
        'explore.__getattr__("a")',
        "check(" + "[" * 50_000,
    ],
    ids=lambda source: ascii(source[:30]),
)
def test_any_other_code_may_not(calls, source):
    assert calls("courseCell", source) is None


def test_a_name_in_an_f_string_is_used(calls):
    names = calls("namesIn", 'f"Player {winner(n)}" + "{odds}"')
    assert {"winner", "n", "Player", "odds"} & set(names) == {"winner", "n"}
