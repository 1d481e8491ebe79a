"""`banana progress` on 30 students with 17 notebooks each, and on ten times as many.

The notebooks are as a student saves them: each lesson is run once in a kernel, and its outputs go
with every student's own answers. `--bare` leaves the outputs out, and `--small` skips the 300.
"""

import subprocess
import sys
import tempfile
from itertools import cycle, islice
from pathlib import Path

import nbformat
from _report import at_most, best_times, plainly
from nbclient import NotebookClient

sys.path.append(str(Path(__file__).parents[1] / "tests" / "support"))

from lesson_copies import names, worked

from banana.course import LESSONS, notebooks_folder

NOTEBOOKS = 17
PARSE = """
import json, pathlib, sys
for path in pathlib.Path(sys.argv[1]).rglob("*.ipynb"):
    json.loads(path.read_bytes())
"""


def as_saved(lesson, folder):
    notebook = nbformat.read(notebooks_folder() / lesson.file_name, as_version=4)
    if "--bare" not in sys.argv:
        place = {"metadata": {"path": str(folder)}}
        client = NotebookClient(notebook, store_widget_state=False, resources=place)
        client.comm_open_handlers.clear()
        client.execute()
    return nbformat.writes(notebook)


def write_class(folder, students, lessons):
    for name in students:
        for place, (lesson, text) in enumerate(islice(cycle(lessons.items()), NOTEBOOKS)):
            again = " (1)" * (place >= len(lessons))
            file = lesson.file_name.replace(".ipynb", f"{again}.ipynb")
            worked(lesson.number, name, text).save(folder / name, file)


def python(*words):
    command = [sys.executable, *map(str, words)]
    return lambda: subprocess.run(command, check=True, stdout=subprocess.DEVNULL)


def main(scratch):
    def progress(*words):
        return python("-m", "banana", "progress", *words, "--out", scratch / "out")

    lessons = {lesson: as_saved(lesson, scratch) for lesson in LESSONS}
    students = names(300)
    class_ = scratch / "year" / "class 0"
    write_class(class_, students[:30], lessons)
    size = sum(path.stat().st_size for path in class_.rglob("*.ipynb"))
    plainly(f"30 students, {NOTEBOOKS} notebooks each", f"{size / 1e6:,.0f} MB")
    one = class_ / students[0] / LESSONS[1].file_name
    ours, parse, empty, least, helped = best_times(
        progress(class_),
        python("-c", PARSE, class_),
        python("-c", PARSE, scratch / "nothing"),
        progress(one),
        progress("--help"),
        repeats=3,
    )
    parse -= empty  # Python starts once
    at_most("30 students", ours, "parsing, and the command on one notebook", parse + least, 3)
    at_most("30 students", ours, "parsing, and the command's --help", parse + helped, 3)
    if "--small" not in sys.argv:
        for number in range(1, 10):
            those = students[30 * number : 30 * (number + 1)]
            write_class(scratch / "year" / f"class {number}", those, lessons)
        (year,) = best_times(progress(*sorted((scratch / "year").iterdir())), repeats=2)
        at_most("300 students", year, "30 students", ours, 12)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
