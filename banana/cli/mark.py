"""Mark a class's hand-ins.

Writes marks.csv, report.html and a feedback page for each student. To add or change marks, type
them in marks.csv or marks.xlsx and run the same command again. To add late work, give just that,
with the same --out. All is kept in the class book, class-book.sqlite.
Function and design exercises run students' code, in a sandbox.
"""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from banana.classroom.adding import Delivery, Receipt
    from banana.classroom.book.store import Book
    from banana.classroom.mark.records import Entry
    from banana.classroom.marking import Marking


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("assignment", type=Path, metavar="homework.ipynb", help="your own copy of the assignment")
    add("hand_ins", type=Path, metavar="FOLDER_OR_ZIP", help="the hand-ins, as you downloaded them")
    add("--out", required=True, type=Path, metavar="DIR", help="the folder for the results")
    add("--roster", type=Path, metavar="FILE", help="a Canvas or Moodle gradebook, or a class list")
    add("--column", default="", metavar="NAME", help="which of its columns takes the marks")
    add("--exercises", type=Path, metavar="FILE", help="the file of your own exercises")
    add("--book", type=Path, metavar="FILE", help="the class's book (default: one in --out)")
    add("--owner", action="append", metavar="FILE=NAME", help="whose a file is, or nobody")


def _progress(done: int, total: int) -> None:
    if total and sys.stderr.isatty():
        bar = "#" * (30 * done // total)
        end = "\n" if done == total else ""
        print(f"\rMarking [{bar:30}] {done}/{total}", end=end, file=sys.stderr, flush=True)


def run(args: Namespace) -> int:
    from banana.classroom import folder
    from banana.classroom.adding import deliver
    from banana.classroom.book.store import read_book, writing
    from banana.classroom.marking import Marking

    out: Path = args.out
    if out.exists() and not out.is_dir():
        raise ValueError(f"{out} is a file. Give --out a folder for the results.")
    path = args.book or out / folder.BOOK
    given = _delivery(args)

    def add_to(book: "Book") -> tuple[Marking, "Receipt"]:
        given.results = [folder.results_in(out)]  # with any marks that were saved meanwhile
        receipt = deliver(book, given)
        marking = Marking(book, receipt.code)
        _check_alone(marking, path, is_shared=bool(args.book))
        marking.enter([_owner(marking, choice) for choice in args.owner or ()])
        return marking, receipt

    add_to(read_book(path))  # on a copy: the slow work locks nothing, and a refusal writes nothing
    with writing(path) as book:
        marking, receipt = add_to(book)
        book.call_it_an_upload(args.hand_ins.name)
        notes = [*receipt.notes, *([] if args.roster else _roster_kept(marking))]
        results = marking.results(notes, [*receipt.warnings, *receipt.clashes])
        if marking.roster and not results.gradebook:
            stale = out / folder.gradebook_name(marking.roster)
            warning = f"{stale.name} is from an earlier marking, and lacks these marks."
            results.warnings += [warning] * stale.exists()
        folder.check_room(results.files, out)
        book.commit()
        folder.save(results.files, out)
    folder.make_private(out)
    lines = [*results.warnings, results.headline(), *results.details()]
    if unowned := [row.path for row in results.register.rows if row.asks]:
        lines.append(f'To say whose a file is, add --owner "{unowned[0]}=NAME" and mark again.')
    for line in lines:
        print("".join(letter if letter.isprintable() else " " for letter in line))
    print(f"Open {out / folder.REPORT}. The marks are in {out / folder.MARKS}.")
    return 0


def _delivery(args: Namespace) -> "Delivery":
    from banana.classroom import folder
    from banana.classroom.adding import Delivery
    from banana.classroom.collect.hand_in import hand_ins_in
    from banana.classroom.collect.uploads import given_file, uploads
    from banana.classroom.mark.records import digest

    if not args.assignment.is_file():
        raise ValueError(
            f"There is no file {args.assignment}. Give the notebook that you set, first."
        )
    named = [args.assignment, args.exercises, args.roster]
    notebook, exercises, roster = (path and given_file(path) for path in named)
    skip = [*filter(None, [*named, args.book]), *folder.our_files(args.out)]
    hand_ins = hand_ins_in(uploads(args.hand_ins, skip))
    if not hand_ins:
        raise ValueError(f"There are no hand-ins in {args.hand_ins}.")
    return Delivery(
        notebook=notebook,
        exercises=exercises,
        roster=roster,
        column=args.column,
        hand_ins=hand_ins,
        source=digest(str(args.hand_ins.resolve()), size=12),
        progress=_progress,
    )


def _check_alone(marking: "Marking", path: Path, *, is_shared: bool) -> None:
    from banana.classroom.book.contents import outlines

    if not is_shared and len(outlines(marking.book)) > 1:
        raise ValueError(
            f"{path} holds the work of another assignment. Put these results in another folder."
        )


def _roster_kept(marking: "Marking") -> list[str]:
    if not (roster := marking.roster):
        return []
    advice = " If that gradebook has changed since, give a fresh export before you import."
    return [
        f"{roster.table.name} is the copy that you gave before.{advice * bool(roster.exported_by)}"
    ]


def _owner(marking: "Marking", choice: str) -> "Entry":
    from banana.classroom.collect.owners import NOBODY, named_by
    from banana.classroom.mark.records import BELONGS_TO

    path, _, told = (part.strip() for part in choice.replace("\\", "/").rpartition("="))
    files = marking.scripts.values()
    meant = [each for each in files if each.path == path]
    meant = meant or [each for each in files if each.path.endswith(f"/{path}")]
    meant = [each for each in meant if not each.is_carried] or meant
    if not told or not meant:
        raise ValueError(
            f'--owner "{choice}" must be FILE=NAME, with a file from the column "file" of '
            "marks.csv."
        )
    if len(meant) > 1:
        raise ValueError(
            f"Several hand-ins are called {path}. Type the name under belongs_to in marks.csv."
        )
    for name in map(str.strip, told.split(";")):
        if marking.people and name.lower() != NOBODY and len(named_by(name, marking.people)) != 1:
            raise ValueError(
                f'--owner must name one student on the class list, and "{name}" does not. '
                "Give their name or id, or their row, like: row 7."
            )
    return meant[0].entry(BELONGS_TO, told)
