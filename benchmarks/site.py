"""The static site's size, and the time from its address to a slider that moves in lesson 01.

Files come over loopback, so the times leave out the network. The peers are the same site built
without bytecode, and a JupyterLab that is already running on this computer.
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter
from unittest.mock import patch
from urllib.parse import unquote, urlsplit

from _report import faster

from banana.hosting.site import bytecode
from banana.hosting.site.build import build

sys.path.insert(0, str(Path(__file__).parent.parent / "tests" / "support"))
from journeys import FIRST_LESSON, move_the_win_grid
from jupyter_driver import new_page, running_lab
from static_site import serving, visit

TURNS = 3


def seconds_to_slider(open_lesson, *where):
    start = perf_counter()
    notebook = open_lesson(*where, FIRST_LESSON)
    move_the_win_grid(notebook)
    seconds = perf_counter() - start
    notebook.close()
    return seconds


def figure(work, measured):
    print(f"| {work} | {measured} | none | |", flush=True)


def main():
    with TemporaryDirectory() as scratch:
        root = Path(scratch)
        size, python = build(root / "site")
        with patch.object(bytecode, "compiled", return_value=({}, {})):
            build(root / "plain")
        times = {"site": [], "plain": [], "lab": []}
        with serving(root) as server, running_lab() as lab:
            for _ in range(TURNS):
                for name in ("site", "plain"):
                    url = f"{server.url}{name}/"
                    times[name].append(seconds_to_slider(visit, new_page(lab.browser), url))
                times["lab"].append(seconds_to_slider(lab.arrive))
                lab.close_notebooks()
        asked = {root / unquote(urlsplit(line.split()[1]).path[1:]) for line in server.asked}
        files = [file for file in asked if file.is_relative_to(root / "site") and file.is_file()]
        fetched = sum(file.stat().st_size for file in files)
    ours, plain, local = map(min, times.values())
    figure("static site, size", f"{size / 1e6:.0f} MB, of which a visit loads {fetched / 1e6:.0f}")
    work = "static site, first visit to a live slider"
    figure(work, f"{ours / local:.1f}× a local JupyterLab ({ours:.1f} against {local:.1f} s)")
    if python.compiled:
        faster(work, ours, "the site without bytecode", plain, 1)


if __name__ == "__main__":
    main()
