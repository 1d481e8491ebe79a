"""Show a class's progress on one page.

Reads any mix of lesson notebooks and folders from ``banana mark``, and runs no student's code.
Writes progress.html, the same page without names as projector.html, and progress.csv.
"""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("work", nargs="+", type=Path, metavar="FOLDER_OR_ZIP", help="notebooks, or marked homework")
    add("--out", required=True, type=Path, metavar="DIR", help="the folder for the results")
    add("--roster", type=Path, metavar="FILE", help="a Canvas or Moodle gradebook, or a class list")
    add("--owner", action="append", metavar="FILE=NAME", help="whose a file is, or nobody")


def run(args: Namespace) -> int:
    from banana.classroom import following
    from banana.classroom.collect.gradebook import read_roster
    from banana.classroom.collect.uploads import given_file

    following.check_room(args.out)
    roster = read_roster(given_file(args.roster).data, args.roster.name) if args.roster else None
    found = following.Collected(args.work, [args.roster] if args.roster else [])
    job = following.Following(found, roster)
    if args.owner:
        known = [work.path for work in found.works]
        known += [pile.name for pile in job.piles if pile.asks and pile.is_named]
        job = following.Following(found, roster, _told(args.owner, known))
    following.save(job.files(), args.out)
    lines = [job.headline(), *(f"{p.name}: {' '.join(p.notes)}" for p in job.piles if p.notes)]
    if unsure := [
        pile.name if pile.is_named else pile.work[0].path for pile in job.piles if pile.asks
    ]:
        lines.append(f'To say whose work is, add --owner "{unsure[0]}=NAME".')
    for line in [*lines, *job.notes]:
        print("".join(letter if letter.isprintable() else " " for letter in line))
    print(f"Open {args.out / following.PAGE}. For the projector, open {following.PROJECTOR}.")
    return 0


def _told(choices: Sequence[str], known: Sequence[str]) -> dict[str, str]:
    told = {}
    for choice in choices:
        path, _, name = (part.strip() for part in choice.replace("\\", "/").rpartition("="))
        meant = {path} & set(known) or {each for each in known if each.endswith(f"/{path}")}
        if not name or len(meant) != 1:
            raise ValueError(
                f'--owner "{choice}" must be FILE=NAME, with one file from the column "file" of '
                "progress.csv."
            )
        told[meant.pop()] = name
    return told
