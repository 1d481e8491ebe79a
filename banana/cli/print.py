"""Write whole lessons, and their keys, as pages to print.

Open a page in a browser, and print it from there. It needs no network.
"""

import argparse
from pathlib import Path

from banana.classroom import folder
from banana.classroom.assign.choosing import lesson_named
from banana.classroom.pages.lessons import pages


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("lessons", nargs="+", metavar="LESSON", help="a lesson's number, like 04")
    parser.add_argument(
        "--out", required=True, type=Path, metavar="DIR", help="the folder for them"
    )


def run(args: argparse.Namespace) -> int:
    words = [word for given in args.lessons for word in given.replace(",", " ").split()]
    files: dict[str, str] = {}
    for lesson in [lesson_named(word) for word in words]:
        files |= pages(lesson)
    folder.check_room(files, args.out)
    args.out.mkdir(parents=True, exist_ok=True)
    for name, html in files.items():
        folder.write_whole(args.out / name, html.encode("utf-8"))
        print(f"Wrote {args.out / name}")
    return 0
