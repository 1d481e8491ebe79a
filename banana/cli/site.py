"""Build the course as a static website, which runs in the browser with no server.

It needs the course's "site" extra. Building again into the same folder updates the site.
"""

import argparse
import json
from importlib.util import find_spec
from pathlib import Path

from banana.classroom.collect.hand_in import read_hand_in
from banana.classroom.collect.uploads import MOST_BYTES, Upload


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--out", type=Path, required=True, metavar="DIR", help="a new folder, or an earlier site"
    )
    parser.add_argument(
        "--assignment",
        type=Path,
        nargs="+",
        action="extend",
        default=[],
        metavar="NOTEBOOK",
        help="add notebooks made by banana assign",
    )
    parser.add_argument(
        "--pyodide",
        metavar="FOLDER_OR_URL",
        help="your copy of Pyodide, for NumPy, matplotlib and SciPy: from a folder they are "
        "copied into the site, and from an address the browser fetches them",
    )


def _is_notebook(file: Path) -> bool:
    if file.stat().st_size > MOST_BYTES or file.suffix != ".ipynb" or file.name.startswith("."):
        return False
    try:
        return isinstance(json.loads(file.read_bytes())["cells"], list)
    except (ValueError, LookupError, TypeError, RecursionError):
        return False


def _require_blank_assignment(file: Path) -> None:
    if not _is_notebook(file):
        raise ValueError(f"{file} is not a notebook. Give the .ipynb file that you set.")
    if student := read_hand_in(Upload(file.name, 0, file.read_bytes())).name:
        raise ValueError(
            f"{file} has been filled in by {student}, and the site is public. "
            "Give the assignment as you set it."
        )


def run(args: argparse.Namespace) -> int:
    if not all(map(find_spec, ("jupyterlite_core", "jupyterlite_pyodide_kernel"))):
        raise ValueError(
            "Building the site needs JupyterLite. In the course's source folder, run: "
            'python -m pip install ".[site]"'
        )
    from banana.hosting.site.build import build, page_of
    from banana.hosting.site.downloads import is_address

    for file in args.assignment:
        _require_blank_assignment(file)
    print("Building the site. The first time, this downloads about 15 MB.", flush=True)
    size, python = build(args.out.expanduser(), args.assignment, args.pyodide)
    print(f"The site is in {args.out} ({size / 1e6:.0f} MB).")
    for name, file in python.sources.items():
        where = f"fetched from {file.rpartition('/')[0]}" if is_address(file) else "in the site"
        print(f"  {name} is {where}")
    if not python.compiled:
        print("Lessons would start sooner if Node.js 20 or later were installed for the build.")
    for file in args.assignment:
        print(f"{file.name} opens at the site's address followed by {page_of(file.name)}")
    print(f'To try it: python -m http.server --bind 127.0.0.1 --directory "{args.out}"')
    return 0
