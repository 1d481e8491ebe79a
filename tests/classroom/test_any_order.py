"""Under any order of uploads, edits, undos, kills and runs at once, no mark is lost or misplaced.

A model that is only a few dictionaries says what the book must hold. Each student's written
answer can earn marks that no other's is ever given, so a misplaced one cannot pass.
"""

import os
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path
from random import Random
from unittest.mock import patch

import pytest
from hand_ins import Class, banana, csv_of
from workbooks import workbook

from banana.classroom import folder
from banana.classroom.book.store import Book, read_book, writing
from banana.classroom.marking import Marking

NAMES = ["Ana Diaz", "Anna Dias", "James Thomas", "Thomas James", "Zoë Khan"]
TYPED, WRITTEN = ["banana-chance", "banana-ways"], "banana-explain"
SEEDS = int(os.environ.get("BANANA_SEEDS", 4))


class Killed(BaseException):
    pass


class Run:
    def __init__(self, place, seed):
        self.random, self.group = Random(seed), Class(place, *TYPED, WRITTEN)
        self.book, self.code = self.group.out / folder.BOOK, self.group.paper.assignment.code
        self.uploads = []  # the act, and each student's automatic marks in it
        self.typed = {}  # by student and column
        self.clock = 10**9
        roster = self.group.write("class.csv", "\n".join(["Name", *NAMES]))
        self.first = self.files(NAMES[:3])
        self.group.mark("--roster", roster, source=self.first[0])
        self.uploads.append((0, self.first[1]))

    def files(self, names):
        """Every file has one name and every written answer is the same, as in a real class."""
        self.clock += 100
        place, marks = Path(f"late {self.clock}"), {}
        for number, name in enumerate(names):
            marks[name] = self.random.randint(0, 2)
            copy = self.group.copy(name).solved(*TYPED[marks[name] :]).insert(0, f"# {self.clock}")
            path = self.group.write(place / f"homework ({number}).ipynb", copy)
            os.utime(path, (self.clock, self.clock))
        return self.group.folder / place, marks

    def mark(self, source):
        return banana("mark", self.group.homework, source, "--out", self.group.out)

    def something_to_type(self):
        """For a student whose first file no undo can take away, or a comment for anyone."""
        self.clock += 1
        name = self.random.choice(NAMES)
        if name in self.first[1] and self.random.random() < 0.7:
            return name, WRITTEN, f"{(NAMES.index(name) + 1) / 2 + self.clock % 97 / 1000:g}"
        return name, "comment", self.random.choice(["", f"For {name}, {self.clock}"])

    def rows(self):
        return {row.student: row for row in Marking(read_book(self.book), self.code).register.rows}

    def note(self, name, column, value):
        """A question's mark is for the file that counts, and goes if that file's upload does."""
        file = next(act for act, marks in reversed(self.uploads) if name in marks or act == 0)
        self.typed.setdefault((name, column), []).append((file * (column == WRITTEN), value))

    def note_upload(self, marks):
        self.uploads.append((read_book(self.book).last_upload().id, marks))

    def upload(self):
        source, marks = self.files(self.random.sample(NAMES, 2))
        assert self.mark(source) == 0
        self.note_upload(marks)

    def type_on_the_page(self):
        name, column, value = self.something_to_type()
        entry = self.rows()[name].entry(f"mark:{column}" if column == WRITTEN else column, value)
        with writing(self.book) as book:
            Marking(book, self.code).enter([entry])
        self.note(name, column, value)

    def type_in_a_sheet(self):
        """Another mark is typed on the page while the sheet is open, and the run may be killed."""
        assert self.mark(self.first[0]) == 0
        rows = self.group.rows()
        name, column, value = self.something_to_type()
        before = len(self.typed.get((name, column), ()))
        self.type_on_the_page()
        if len(self.typed.get((name, column), ())) > before:
            return
        rows = [row | {column: value} if row["student"] == name else row for row in rows]
        self.random.shuffle(rows)
        if self.random.random() < 0.5:
            self.group.write("out/marks.csv", csv_of(rows))
        else:
            table = [[*rows[0]], *([*row.values()] for row in rows)]
            self.group.write("out/marks.xlsx", workbook({"Marks": table}))
        self.killed(self.first[0])
        assert self.mark(self.first[0]) == 0
        self.note(name, column, value)
        self.uploads.append((None, {}))  # nothing is undone past a sheet, to keep the model small

    def killed(self, source):
        """At any of the points at which something is written."""
        left = [self.random.randint(0, 12)]

        def dying(real):
            def call(*given):
                left[0] -= (
                    not isinstance(given[0], Book)
                    or given[0]._one("PRAGMA journal_mode") != "memory"
                )
                if left[0] < 0:
                    raise Killed
                return real(*given)

            return call

        with (
            patch.object(Book, "add", dying(Book.add)),
            patch.object(Book, "commit", dying(Book.commit)),
            patch.object(folder, "write_whole", dying(folder.write_whole)),
            suppress(Killed),
        ):
            self.mark(source)

    def kill_an_upload(self):
        source, marks = self.files(self.random.sample(NAMES, 2))
        before = read_book(self.book).stamp
        self.killed(source)
        if read_book(self.book).stamp != before:
            self.note_upload(marks)

    def run_two_at_once(self):
        names = self.random.sample(NAMES, 4)
        both, ended = [self.files(names[:2]), self.files(names[2:])], []
        threads = [
            threading.Thread(target=lambda s=source: ended.append(self.mark(s)))
            for source, _ in both
        ]
        for thread in threads:
            thread.start()
        for thread in threads:
            thread.join()
        assert ended == [0, 0]
        acts = {name: row.batch for name, row in self.rows().items()}
        self.uploads += sorted((acts[next(iter(marks))], marks) for _, marks in both)

    def undo(self):
        if act := self.uploads[-1][0]:
            with writing(self.book) as book:
                assert book.last_upload().id == act
                book.undo(book.last_upload())
            self.uploads.pop()

    def check(self):
        automatic = {name: n for _, marks in self.uploads for name, n in marks.items()}
        standing = {act for act, _ in self.uploads}
        rows = self.rows()
        assert list(rows) == NAMES
        for name, row in rows.items():
            comment, written = (
                [None, *(v for act, v in self.typed.get((name, column), ()) if act in standing)][-1]
                for column in ("comment", WRITTEN)
            )
            assert row.own.comment == (comment or "")
            assert row.own.marks == ({WRITTEN: float(written)} if written else {})
            earned = sum(row.points(id) for id in TYPED) if row.marks else None
            assert earned == automatic.get(name)


STEPS = [
    *(Run.upload, Run.type_on_the_page, Run.type_in_a_sheet, Run.type_in_a_sheet),
    *(Run.kill_an_upload, Run.run_two_at_once, Run.undo, Run.undo),
]


@pytest.mark.parametrize("seed", range(SEEDS))
@pytest.mark.sweep
def test_no_mark_is_lost_or_given_to_another(tmp_path, seed):
    run = Run(tmp_path, seed)
    for step in run.random.sample(STEPS * 2, 2 * len(STEPS)):
        step(run)
        run.check()


DYING = """
import os, signal, sys
from banana.classroom.book.store import writing
from pathlib import Path
with writing(Path(sys.argv[1])) as book:
    for number in range(60):  # more than SQLite holds back, so the file itself is half written
        book.add("marks", sys.argv[2], str(number), os.urandom(100_000).hex())
    os.kill(os.getpid(), signal.SIGKILL)
"""


@pytest.mark.skipif(sys.platform == "win32", reason="It has no such signal.")
def test_a_process_killed_while_it_writes_leaves_the_book_as_it_was(tmp_path):
    run = Run(tmp_path, 0)
    run.type_on_the_page()
    size = run.book.stat().st_size
    ended = subprocess.run([sys.executable, "-c", DYING, run.book, run.code], check=False)
    assert ended.returncode == -signal.SIGKILL and run.book.stat().st_size > size
    run.check()
