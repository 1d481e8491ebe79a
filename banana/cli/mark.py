"""Mark a class's hand-ins.

Writes marks.csv, report.html and a feedback page for each student. To add or change marks, type
them in marks.csv and run the same command again. To add late work, give just that, with the same
--out. Function and design exercises run students' code, within limits but not in a sandbox.
"""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from banana.classroom.mark.reconcile import Register
    from banana.classroom.marking import Marking


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("assignment", type=Path, metavar="homework.ipynb", help="your own copy of the assignment")
    add("hand_ins", type=Path, metavar="FOLDER_OR_ZIP", help="the hand-ins, as you downloaded them")
    add("--out", required=True, type=Path, metavar="DIR", help="the folder for the results")
    add("--roster", type=Path, metavar="FILE", help="a Canvas or Moodle gradebook, or a class list")
    add("--column", default="", metavar="NAME", help="which of its columns takes the marks")
    add("--exercises", type=Path, metavar="FILE", help="the file of your own exercises")
    add("--owner", action="append", metavar="FILE=NAME", help="whose a file is, or nobody")


def _progress(done: int, total: int) -> None:
    if total and sys.stderr.isatty():
        bar = "#" * (30 * done // total)
        end = "\n" if done == total else ""
        print(f"\rMarking [{bar:30}] {done}/{total}", end=end, file=sys.stderr, flush=True)


def run(args: Namespace) -> int:
    from banana.classroom import folder
    from banana.classroom.collect.uploads import given_file
    from banana.classroom.mark.teachers_copy import open_paper
    from banana.classroom.marking import Marking
    from banana.exercises.authoring import read_file

    paper = open_paper(args.assignment, read_file(args.exercises) if args.exercises else ())
    if args.out.exists() and not args.out.is_dir():
        raise ValueError(f"{args.out} is a file. Give --out a folder for the results.")
    job = Marking(paper, args.out)
    job.use_roster(given_file(args.roster) if args.roster else None, args.column)
    job.add(args.hand_ins, filter(None, [args.assignment, args.roster, args.exercises]))
    job.score(_progress)
    earlier = job.saved_marks()  # with any that were saved meanwhile
    if args.owner:
        earlier = job.as_saved(_with_owners(job, job.register(earlier), args.owner))
    results = job.results(earlier)
    folder.save(results.files, args.out)
    lines = [*results.warnings, results.headline(), *results.details()]
    if unowned := [row.path for row in results.register.rows if row.asks]:
        lines.append(f'To say whose a file is, add --owner "{unowned[0]}=NAME" and mark again.')
    for line in lines:
        print("".join(letter if letter.isprintable() else " " for letter in line))
    print(f"Open {args.out / folder.REPORT}. The marks are in {args.out / folder.MARKS}.")
    return 0


def _with_owners(job: "Marking", class_: "Register", choices: Sequence[str]) -> "Register":
    from banana.classroom.collect.owners import NOBODY, named_by

    files = [row for row in (*class_.rows, *class_.set_aside) if row.path]
    for choice in choices:
        path, _, told = (part.strip() for part in choice.replace("\\", "/").rpartition("="))
        rows = [row for row in files if row.path == path]
        rows = rows or [row for row in files if row.path.endswith(f"/{path}")]
        if not told or not rows:
            raise ValueError(
                f'--owner "{choice}" must be FILE=NAME, with a file from the column "file" of '
                "marks.csv."
            )
        if len({row.keys[:2] for row in rows}) > 1:
            raise ValueError(
                f"Several hand-ins are called {path}. Type the name under belongs_to in marks.csv."
            )
        for name in map(str.strip, told.split(";")):
            if (
                job.roster
                and name.lower() != NOBODY
                and len(named_by(name, job.roster.people)) != 1
            ):
                raise ValueError(
                    f'--owner must name one student on the class list, and "{name}" does not. '
                    "Give their name or id, or their row, like: row 7."
                )
        for row in rows:
            row.own.belongs_to = told
    return class_
