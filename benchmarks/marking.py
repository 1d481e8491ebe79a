"""`banana mark` beside `nbgrader autograde`: whole commands, the same questions and answers.

nbgrader cannot deal numbers, so its tests get each student's numbers and compute the same keys.
Its hand-ins and ours hold the same answer text and code, and both must award the same totals.
"""

import compileall
import csv
import json
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from importlib.util import find_spec
from pathlib import Path
from time import perf_counter

import _report
from nbformat import v4, write

import banana
from banana.classroom.mark.teachers_copy import open_paper
from banana.exercises.code.functions import cases

TYPED = ["banana-all-ways", "banana-band", "banana-ways", "banana-chance", "banana-other-dice"]
CLASS = 30


def progress(label, done, total):
    bar = "#" * (30 * done // total)
    print(f"\r{label:28} [{bar:30}]", end="\n" * (done == total), file=sys.stderr, flush=True)


def command(folder, *words):
    start = perf_counter()
    subprocess.run([sys.executable, "-m", *words], cwd=folder, check=True, capture_output=True)
    return perf_counter() - start


def answer(question, student, place):
    """Two answers in three are right. No two students hand in the same code."""
    right = (student + place) % 3
    if not question.starter:
        return question.key if right else question.typed(question.wrong[0][1])
    head, body = question.key.split("\n", 1)
    return f"{head}\n    student = {student}\n{body if right else '    return 0'}"


def our_class(folder, ids, size):
    folder.mkdir()
    command(folder, "banana", "assign", *ids, "--out", "homework.ipynb")
    paper = open_paper(folder / "homework.ipynb")
    (folder / "in").mkdir()
    for student in range(size):
        name = f"Student {student}"
        text = (folder / "homework.ipynb").read_text(encoding="utf-8")
        swaps = {'student("")': f'student("{name}")'}
        for place, item in enumerate(paper.items):
            question = paper.question_for(item, name)
            given = answer(question, student, place)
            if question.starter:
                swaps[question.starter] = given
            else:
                swaps[f'"{item.id}", "")'] = f'"{item.id}", "{given}")'
        notebook = json.loads(text)
        for cell in notebook["cells"]:
            cell["source"] = "".join(cell["source"])
            for old, new in swaps.items():
                cell["source"] = cell["source"].replace(old, new)
        (folder / "in" / f"{student}.ipynb").write_text(json.dumps(notebook), encoding="utf-8")
    return paper


def ours(folder):
    """The best of three, and the class's total."""
    compileall.compile_dir(Path(banana.__file__).parent, quiet=1)  # as installing it does
    times = []
    for turn in range(3):
        shutil.rmtree(folder / "out", ignore_errors=True)
        times.append(command(folder, "banana", "mark", "homework.ipynb", "in", "--out", "out"))
        progress(f"banana mark, {folder.name}", turn + 1, 3)
    with (folder / "out" / "marks.csv").open(encoding="utf-8-sig") as file:
        return min(times), sum(float(row["score"]) for row in csv.DictReader(file))


def graded(source, id, points=None):
    is_test = points is not None
    about = {"grade": is_test, "solution": not is_test, "locked": is_test, "task": False}
    about |= {"grade_id": id, "schema_version": 3} | ({"points": points} if is_test else {})
    return v4.new_code_cell(source, metadata={"nbgrader": about})


def their_notebook(path, paper, student):
    name = f"Student {student}"
    cells = [graded(f"me = {name!r}", "name")]
    for place, item in enumerate(paper.items):
        question = paper.question_for(item, name)
        given = answer(question, student, place)
        if question.starter:
            test = (
                f"for given, wanted in {cases(question.exercise)!r}:\n"
                f"    got = {question.name}(*given)\n"
                "    assert got == wanted or all(abs(a - b) < 1e-9 for a, b in zip(got, wanted))"
            )
        else:
            names = (f"Student {other}" for other in range(CLASS))
            keys = {other: paper.question_for(item, other).key for other in names}
            given = f"answer = {given!r}"
            test = f"from fractions import Fraction as F\nassert F(answer) == F({keys!r}[me])"
        cells += [graded(given, f"answer{place}"), graded(test, f"test{place}", item.points)]
    path.parent.mkdir(parents=True)
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    write(v4.new_notebook(cells=cells, metadata={"kernelspec": kernel}), path)


def theirs(folder, paper):
    """One run, since it takes a minute or so, and the class's total."""
    folder.mkdir()
    their_notebook(folder / "source/homework/homework.ipynb", paper, 0)
    command(folder, "nbgrader", "generate_assignment", "homework")
    for student in range(CLASS):
        their_notebook(folder / f"submitted/s{student}/homework/homework.ipynb", paper, student)
    words = [sys.executable, "-m", "nbgrader", "autograde", "homework"]
    start, done = perf_counter(), 0
    with subprocess.Popen(words, cwd=folder, stderr=subprocess.PIPE, encoding="utf-8") as run:
        for line in run.stderr:
            if "Autograding" in line:
                done += 1
                progress("nbgrader autograde", done, CLASS)
    seconds = perf_counter() - start
    with closing(sqlite3.connect(folder / "gradebook.db")) as gradebook:
        return seconds, gradebook.execute("select sum(auto_score) from grade").fetchone()[0]


def compare(label, ids, target):
    has_peer = find_spec("nbgrader") is not None
    with tempfile.TemporaryDirectory() as scratch:
        small, large = (Path(scratch, f"{size} {label}") for size in (CLASS, 10 * CLASS))
        paper = our_class(small, ids, CLASS)
        seconds, total = ours(small)
        work = f"mark {CLASS} hand-ins, {len(ids)} {label}"
        if has_peer:
            their_seconds, their_total = theirs(Path(scratch, f"nbgrader {label}"), paper)
            assert total == their_total, f"The totals differ: {total} and {their_total}"
            _report.faster(work, seconds, "nbgrader autograde", their_seconds, target)
        else:
            print(f"| {work} | not compared: nbgrader is in the bench extra | | SKIPPED |")
        our_class(large, ids, 10 * CLASS)
        work = f"mark {10 * CLASS} hand-ins, {len(ids)} {label}"
        _report.at_most(work, ours(large)[0], f"{CLASS} hand-ins", seconds, 12)


if __name__ == "__main__":
    compare("typed answers", TYPED, 100)
