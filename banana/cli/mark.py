"""Mark a class's hand-ins.

Writes marks.csv, report.html and a feedback page for each student. To add or change marks, type
them in marks.csv and run the same command again. Function and design exercises run students'
code, within limits but not in a sandbox.
"""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("assignment", type=Path, metavar="homework.ipynb", help="your own copy of the assignment")
    add("hand_ins", type=Path, metavar="FOLDER_OR_ZIP", help="the hand-ins, as you downloaded them")
    add("--out", required=True, type=Path, metavar="DIR", help="the folder for the results")
    add("--roster", type=Path, metavar="FILE", help="a Canvas or Moodle gradebook, or a class list")
    add("--column", default="", metavar="NAME", help="which of its columns takes the marks")
    add("--exercises", type=Path, metavar="FILE.py", help="the file of your own exercises")


def _progress(done: int, total: int) -> None:
    if total and sys.stderr.isatty():
        bar = "#" * (30 * done // total)
        end = "\n" if done == total else ""
        print(f"\rMarking [{bar:30}] {done}/{total}", end=end, file=sys.stderr, flush=True)


def run(args: Namespace) -> int:
    from banana.classroom import marking
    from banana.classroom.collect.gradebook import read_roster
    from banana.classroom.collect.uploads import uploads
    from banana.classroom.mark.teachers_copy import open_paper
    from banana.exercises.authoring import read_file

    paper = open_paper(args.assignment, read_file(args.exercises) if args.exercises else ())
    roster = read_roster(args.roster) if args.roster else None
    if args.column and not roster:
        raise ValueError("--column names a column of the gradebook. Give that with --roster FILE.")
    if roster:
        roster.check(args.column)  # a misspelt column is refused before the wait
    if args.out.exists() and not args.out.is_dir():
        raise ValueError(f"{args.out} is a file. Give --out a folder for the results.")
    marking.earlier_marks(paper, args.out)
    inputs = filter(None, [args.assignment, args.roster, args.exercises])
    files = uploads(args.hand_ins, [*inputs, *marking.our_files(args.out, roster)])
    scripts = marking.score_all(paper, files, _progress)
    if not scripts:
        raise ValueError(f"There are no hand-ins in {args.hand_ins}.")
    job = marking.Marking(paper, scripts, roster, args.column, args.assignment.name)
    results = job.results(marking.earlier_marks(paper, args.out))  # with any saved meanwhile
    results.save(args.out)
    for line in results.summary():
        print("".join(letter if letter.isprintable() else " " for letter in line))
    print(f"Open {args.out / 'report.html'}. The marks are in {args.out / marking.MARKS}.")
    return 0
