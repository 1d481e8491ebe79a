"""The cost of importing the package, and each lesson's running time and memory."""

import subprocess
import sys
from statistics import median
from time import perf_counter

import nbformat
from _report import at_most, row
from jupyter_client.manager import start_new_kernel

from banana.course import LESSONS, notebooks_folder

MEMORY = "import gc, psutil; gc.collect(); print(psutil.Process().memory_info().rss / 1e6)"
# Every slider of the lesson in turn, one step at a time, as the browser would move it.
MOVES = """
import gc, itertools, ipywidgets
kinds = (ipywidgets.IntSlider, ipywidgets.SelectionSlider)
sliders = [widget for widget in gc.get_objects() if type(widget) in kinds]
for slider in itertools.islice(itertools.cycle(sliders), {moves}):
    if type(slider) is ipywidgets.IntSlider:
        slider.value = slider.min if slider.value >= slider.max else slider.value + slider.step
    else:
        slider.index = (slider.index + 1) % len(slider.options)
"""
ALLOWANCE = 5  # MB that the allocator may keep without anything having leaked


def import_time(statement: str) -> float:
    code = f"from time import perf_counter as now; t = now(); {statement}; print(now() - t)"
    return median(float(subprocess.check_output([sys.executable, "-c", code])) for _ in range(9))


def lesson_footprint(file_name: str) -> tuple[float, float, float]:
    """Seconds from a cold kernel to the end, MB there, and MB gained over 1,000 slider moves."""
    start = perf_counter()
    kernel, client = start_new_kernel(cwd=str(notebooks_folder()), stderr=subprocess.DEVNULL)

    def run(code: str) -> str:
        printed: list[str] = []
        reply = client.execute_interactive(
            code, output_hook=lambda message: printed.append(message["content"].get("text", ""))
        )
        if reply["content"]["status"] != "ok":
            raise RuntimeError(f"{file_name}: {reply['content'].get('evalue')}")
        return "".join(printed)

    try:
        for cell in nbformat.read(notebooks_folder() / file_name, 4).cells:
            if cell.cell_type == "code":
                run(cell.source)
        seconds, at_end = perf_counter() - start, float(run(MEMORY))
        run(MOVES.format(moves=200))  # fills the caches that fill only once
        before = float(run(MEMORY))
        run(MOVES.format(moves=1000))
        return seconds, at_end, float(run(MEMORY)) - before
    finally:
        client.stop_channels()
        kernel.shutdown_kernel(now=True)


if __name__ == "__main__":
    ours, numpy = import_time("from banana import odds"), import_time("import numpy")
    at_most("`from banana import odds`", ours, "`import numpy`", numpy, 0.25)
    found = {lesson.number: lesson_footprint(lesson.file_name) for lesson in LESSONS}
    measures = (
        ("slowest lesson, top to bottom", "s", 15),
        ("largest kernel at the end of a lesson", "MB", 300),
        ("most growth over 1,000 slider moves", "MB", ALLOWANCE),
    )
    for place, (work, unit, limit) in enumerate(measures):
        worst, number = max((figures[place], number) for number, figures in found.items())
        row(work, f"{worst:.1f} {unit} (lesson {number})", f"under {limit} {unit}", worst < limit)
