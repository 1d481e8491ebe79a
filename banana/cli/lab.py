"""Copy the course to a folder and open it in JupyterLab.

A file that you have changed is never overwritten. A lesson with your work in it takes on a newer
edition when you open it. Other options go to JupyterLab, such as --port 9999 or --no-browser.
"""

import argparse
from pathlib import Path

from banana.hosting import lab
from banana.text.english import some


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder",
        nargs="?",
        type=Path,
        default=Path("last-banana-course"),
        metavar="FOLDER",
        help="where your copy of the course is kept (default: %(default)s)",
    )


def split_options(words: list[str]) -> tuple[list[str], list[str]]:
    """Ours and JupyterLab's. The 9999 of ``--port 9999`` is JupyterLab's, and not a folder."""
    from jupyterlab.labapp import LabApp

    switches = {n for key in LabApp.flags for n in (key if isinstance(key, tuple) else [key])}
    ours: list[str] = []
    theirs: list[str] = []
    value_is_due = False
    for word in words:
        is_option = word.startswith("-") and word not in ("-h", "--help")
        (theirs if is_option or value_is_due else ours).append(word)
        value_is_due = is_option and "=" not in word and word.lstrip("-") not in switches
    return ours, theirs


def run(args: argparse.Namespace) -> int:
    folder = args.folder.expanduser().resolve()
    added = lab.copy_course(folder)
    news = some(added, "new file") if added else "nothing new to copy"
    print(f"Your course is in {folder} ({news}). Press Ctrl+C twice to stop.", flush=True)
    lab.launch(folder, args.passed_on)
    return 0
