"""Print a Binder link for each lesson, and the badge for the README."""

import argparse
from pathlib import Path

from banana.course import LESSONS
from banana.hosting import links


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "repository",
        nargs="?",
        metavar="REPOSITORY_URL",
        help="the public repository that holds the course (default: the git remote)",
    )
    parser.add_argument("--ref", help="a branch, tag or commit (default: the main branch)")


def run(args: argparse.Namespace) -> int:
    address = args.repository
    if address is None:
        address = links.git_remote(Path.cwd()) or links.course_address()
        try:
            links.read_repository(address or "")
        except ValueError:
            raise ValueError(
                "There is no public git remote here. Publish the course, then give its address: "
                "banana links https://github.com/OWNER/REPOSITORY"
            ) from None
    badge = links.badge(address, args.ref)
    for lesson in LESSONS:
        link = links.lesson_link(address, lesson.file_name, args.ref)
        print(f"{lesson.number} {lesson.title}\n   {link}")
    print(f"\nBadge for the README:\n{badge}")
    return 0
