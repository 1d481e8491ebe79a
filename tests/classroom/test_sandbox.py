"""What a student's code can reach, and how the sandbox is built and kept."""

import os
import shutil
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from class_page import Page
from hand_ins import Class

from banana.classroom.mark import runner
from banana.classroom.mark.program import Program
from banana.classroom.mark.sandbox import build
from banana.cli import main
from banana.exercises import catalogue
from banana.exercises.model import CODE_KINDS
from banana.exercises.question import Question


def value(*statements, of, student=None):
    return (student or runner.Runner()).value(Program(statements, of, True))


def points_for(coded, *lines):
    """For a function that is right, if it gets past these lines."""
    body = "".join(f"    {line}\n" for line in [*lines, "return 2 * x"])
    coded.hand_in(coded.copy("Ana").answer("double", f"def double(x):\n{body}"))
    (row,) = coded.mark()
    return row["double"]


def test_every_key_of_the_course_is_right_in_the_sandbox():
    coded = [Question(each) for each in catalogue.course() if each.kind in CODE_KINDS]
    student = runner.Runner()
    results = [student.judge(q, Program((q.key,), q.name, True)) for q in coded]
    assert len(results) > 15 and [each.message for each in results if not each.correct] == []


@pytest.mark.parametrize(
    "line",
    ["open({new!r}, 'w')", "open({old!r}).read()", "os.remove({old!r})", "os.listdir({folder!r})"],
)
def test_no_file_can_be_reached(coded, tmp_path, line):
    old, new = tmp_path / "old.txt", tmp_path / "new.txt"
    old.write_text("kept")
    line = line.format(old=str(old), new=str(new), folder=str(tmp_path))
    assert points_for(coded, "import os", line) == ""
    assert old.read_text() == "kept" and not new.exists()


def test_no_address_can_be_reached(coded):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        line = f"socket.socket().connect({listener.getsockname()!r})"
        assert points_for(coded, "import socket", line) == ""
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()


@pytest.mark.parametrize("line", ["subprocess.run({words!r})", "os.execv({words!r}[0], {words!r})"])
def test_no_process_can_be_started(coded, tmp_path, line):
    words = [sys.executable, "-c", f"open({str(tmp_path / 'new.txt')!r}, 'w')"]
    assert points_for(coded, "import os, subprocess", line.format(words=words)) == ""
    assert not (tmp_path / "new.txt").exists()


def test_it_knows_no_setting_and_no_key(monkeypatch):
    monkeypatch.setenv("TEACHERS_SETTING", "private")
    assert value("import os", of="{'TEACHERS_SETTING', 'PATH', 'HOME'} & {*os.environ}") == "set()"
    assert "No module named" in value("import banana.course", of="1").message


def test_one_student_leaves_nothing_for_the_next():
    ana = runner.Runner()
    assert value("import math", "math.pi = 3", of="math.pi", student=ana) == "3"
    assert value("import math", of="math.pi > 3") == "True"


def test_the_modules_that_a_pupil_would_use_work():
    modules = "collections datetime decimal fractions heapq itertools math random re statistics"
    uses = {
        "collections.Counter('aab').most_common(1)": "[('a', 2)]",
        "datetime.date(2024, 3, 1).strftime('%j')": "061",
        "decimal.Decimal('0.1') * 3": "0.3",
        "fractions.Fraction('2/4')": "1/2",
        "math.comb(52, 26)": "495918532948104",
        "10**20000 // 10**10000 == 10**10000": "True",
        "random.Random(1).randint(1, 6)": "2",
        "re.sub('a+', 'b', 'caat')": "cbt",
        "round(statistics.NormalDist().cdf(1), 2), statistics.stdev([1, 3, 5])": "(0.84, 2.0)",
    }
    imports = [f"import {name}" for name in modules.split()]
    assert {use: value(*imports, of=use) for use in uses} == uses


def test_with_no_sandbox_the_code_goes_to_the_teacher_unrun(coded, tmp_path, monkeypatch):
    monkeypatch.setattr(runner, "_no_sandbox", runner._Refusal())
    monkeypatch.setitem(sys.modules, "banana.classroom.mark.sandbox.host", None)
    assert points_for(coded, f"open({str(tmp_path / 'new.txt')!r}, 'w')") == ""
    assert not (tmp_path / "new.txt").exists()
    assert "sandbox could not start" in coded.read("report.html")


def test_the_command_says_whether_it_is_ready(monkeypatch, capsys):
    assert main(["sandbox"]) == 0 and "is ready" in capsys.readouterr().out
    monkeypatch.setattr(runner, "_no_sandbox", runner._Refusal("No room.", until=float("inf")))
    assert main(["sandbox"]) == 1 and "No room." in capsys.readouterr().err


@pytest.fixture
def steps(tmp_path, monkeypatch):
    """An empty cache, and a build whose slow steps copy the real one. It lists those steps."""
    assert runner.prepare() == ""
    real, taken = build.location(), []

    def step(scratch, code, *_arguments):
        taken.append(code)
        shutil.copy(real, scratch / "index.cwasm")

    monkeypatch.setenv("BANANA_SANDBOX", str(tmp_path / "cache"))
    monkeypatch.setattr(build, "_step", step)
    return taken


def test_markings_that_start_together_share_one_build(steps, capsys):
    together = Barrier(3)

    def start(_):
        together.wait()
        return build.built(build.new_engine())

    with ThreadPoolExecutor(3) as pool:
        assert all(pool.map(start, range(3)))
    assert steps == [build._COMPONENTIZE, build._COMPILE]
    assert "Building the sandbox" in capsys.readouterr().out
    build.built(build.new_engine())
    assert len(steps) == 2 and capsys.readouterr().out == ""


def test_the_teachers_page_says_that_it_is_building(steps, tmp_path, monkeypatch):
    group, said = Class(tmp_path / "set", "odds"), []
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(runner, "_no_sandbox", runner._Refusal())
    monkeypatch.setattr(runner, "_why_none", lambda: build.built(build.new_engine()) and "")
    page = Page("8B")
    page.inbox.said.observe(lambda change: said.append(change.new), "value")
    page.give("homework", {"homework.ipynb": group.homework.read_bytes()}, add=False)
    page.give("hand_ins", {"Ana.ipynb": group.copy("Ana").solved()})
    assert steps and any(text.startswith("Building the sandbox") for text in said)
    assert page.scores() == {"Ana": "2"}


def test_what_a_killed_or_damaged_build_left_is_replaced(steps):
    folder = build.location().parent
    folder.mkdir(mode=0o700)
    (folder / "building-killed").mkdir()
    build.location().write_bytes(b"half")
    assert build.built(build.new_engine())
    assert len(steps) == 2 and not list(folder.glob("building-*"))


def test_a_step_that_fails_says_why(tmp_path):
    with pytest.raises(OSError, match="building it failed: No space"):
        build._step(tmp_path, "raise SystemExit('No space')")


@pytest.mark.skipif(os.name != "posix", reason="Windows keeps each user's cache private")
@pytest.mark.usefixtures("steps")
def test_a_cache_that_others_could_change_is_not_trusted():
    build.built(build.new_engine())
    folder = build.location().parent
    assert folder.stat().st_mode & 0o077 == 0
    folder.chmod(0o777)
    with pytest.raises(OSError, match="other people can write"):
        build.built(build.new_engine())


def test_a_change_to_what_is_built_in_names_a_new_build(tmp_path, monkeypatch):
    before, changed = build.location(), tmp_path / "runtime.py"
    changed.write_text(build._RUNTIME.read_text().replace(" heapq", ""))
    monkeypatch.setattr(build, "_RUNTIME", changed)
    assert build.location() != before
