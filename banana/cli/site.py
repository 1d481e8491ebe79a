"""Build the course as a static website, which runs in the browser with no server.

It needs the course's "site" extra. Building again into the same folder updates the site.
"""

import argparse
from importlib.util import find_spec
from pathlib import Path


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


def run(args: argparse.Namespace) -> int:
    if not all(map(find_spec, ("jupyterlite_core", "jupyterlite_pyodide_kernel"))):
        raise ValueError(
            "Building the site needs JupyterLite. In the course's source folder, run: "
            'python -m pip install ".[site]"'
        )
    from banana.hosting.site.build import build, page_of
    from banana.hosting.site.downloads import is_address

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
