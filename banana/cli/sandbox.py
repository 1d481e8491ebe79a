"""Build the sandbox in which students' code is marked, so that no marking has to wait for it.

It is built once for each user, and kept in their cache.
"""

import argparse


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """It takes none."""


def run(args: argparse.Namespace) -> int:
    from banana.classroom.mark.runner import prepare

    if why_not := prepare():
        raise ValueError(why_not)
    print("The sandbox is ready.")
    return 0
