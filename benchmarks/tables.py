"""Reading a class's files: time and memory should grow in line with the rows.

A table at the size limit should be read within 1 GB. Give a shape's name, or "million", to try
only that one.
"""

import csv
import io
import multiprocessing
import resource
import sys
import tempfile
import tracemalloc
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from functools import partial
from itertools import count, islice
from pathlib import Path
from random import Random
from time import process_time

import openpyxl
from _report import at_most, best_times, row

from banana import read_tally
from banana.course.l13_words_for_chance._survey_reader import Survey
from banana.course.published import SURVEY
from banana.data.choosing import choose
from banana.data.files import MOST_BYTES, read_table
from banana.data.files.workbook import MOST_UNPACKED_BYTES
from banana.data.scores import Scores
from banana.data.sheet import MOST_LINES

Rows = Iterator[list[object]]
SMALL, LARGE, MOST_GROWTH = 10_000, 100_000, 12


def column(rows: int) -> Rows:
    random = Random(1)
    yield from ([random.randint(1, 6)] for _ in range(rows))


def form(rows: int) -> Rows:
    yield ["Timestamp", "Name", "What did you roll?"]
    for number, roll in enumerate(column(rows)):
        yield [f"2025-03-01 10:{number // 60 % 60:02}:{number % 60:02}", f"Pupil {number}", *roll]


def survey(rows: int) -> Rows:
    random = Random(1)
    yield list(SURVEY)
    yield from ([random.randint(2, 99) for _ in SURVEY] for _ in range(rows))


def as_csv(rows: Rows) -> bytes:
    file = io.StringIO()
    csv.writer(file).writerows(rows)
    return file.getvalue().encode()


def as_xlsx(rows: Rows) -> bytes:
    book, file = openpyxl.Workbook(write_only=True), io.BytesIO()
    sheet = book.create_sheet()
    for cells in rows:
        sheet.append(cells)
    book.save(file)
    return file.getvalue()


read_rolls = partial(read_tally, quiet=True)


def read_survey(data: bytes | Path) -> object:
    return choose(Survey(), Survey().sheet(read_table(data)))


def peak_megabytes(job: Callable[[], object]) -> float:
    tracemalloc.start()
    job()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def refuse(path: Path) -> None:
    with suppress(ValueError):
        read_tally(path)
        raise AssertionError("A file past the limit was read.")


def read_scores(path: Path) -> object:
    return choose(Scores(), Scores().sheet(read_table(path)))


def pieces(faces: int, between: str, width: int, end: str) -> Iterator[str]:
    random, texts = Random(1), [str(face + 1) for face in range(faces)]
    while True:
        yield between.join(random.choices(texts, k=width)) + end


def lines(rows: Rows) -> Iterator[str]:
    return (",".join(map(str, cells)) + "\n" for cells in rows)


def write_text(text: Iterator[str], path: Path) -> None:
    with path.open("wb") as file:
        for piece in text:
            if file.tell() + len(piece) > MOST_BYTES:
                break
            file.write(piece.encode())


def write_workbook(path: Path) -> None:
    """As many rows as a sheet can have, at about 220 bytes each once unpacked."""
    rows = islice(form(10**7), min(2**20, MOST_UNPACKED_BYTES // 220))
    path.write_bytes(as_xlsx(rows))


def at_the_limit() -> dict[str, tuple[Callable[[Path], None], Callable[..., object]]]:
    """Each shape, with how to write it and how to read it."""
    names = (f"P{number:x},{number % 5 + 1 + number % 7 // 6}\n" for number in count())
    texts = {
        "long": (pieces(6, "\n", 1000, "\n"), read_rolls),
        "named": (islice(names, MOST_LINES), partial(read_rolls, column=2)),
        "form": (lines(form(MOST_LINES - 1)), read_rolls),
        "wide": (pieces(20, ",", 16_384, "\n"), read_rolls),
        "one-line": (pieces(20, ",", 1000, ","), read_rolls),
        "typed": (islice(pieces(6, " ", 10, "\n"), MOST_LINES), read_rolls),
        "scores": (islice(pieces(20, ",", 2, "\n"), 5 * MOST_LINES), read_scores),
        "survey": (lines(survey(10**7)), read_survey),
    }
    shapes = {name: (partial(write_text, text), read) for name, (text, read) in texts.items()}
    return shapes | {"xlsx": (write_workbook, read_rolls)}


def measure(read: Callable[[Path], object], path: Path) -> tuple[float, float]:
    """This process's peak megabytes, and its seconds of work."""
    read(path)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (1e6 if sys.platform == "darwin" else 1e3), process_time()


def limits(wanted: list[str]) -> None:
    for name, (write, read) in at_the_limit().items():
        if wanted and name not in wanted:
            continue
        with tempfile.TemporaryDirectory() as folder:
            write(path := Path(folder, "table"))
            size = path.stat().st_size / 1e6
            with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as fresh:
                peak, seconds = fresh.submit(measure, read, path).result()
        measured = f"{peak:,.0f} MB, in {seconds:,.0f} s"
        row(f"Memory for a table of {size:.0f} MB: {name}", measured, "at most 1 GB", peak <= 1000)


def a_million_rolls() -> None:
    data = as_csv(column(10**6))

    def plain() -> Counter[str]:
        return Counter(cells[0] for cells in csv.reader(io.StringIO(data.decode(), newline="")))

    assert read_rolls(data) == {int(face): count for face, count in plain().items()}
    ours, theirs = best_times(partial(read_rolls, data), plain)
    at_most("A million rolls in a column", ours, "`csv.reader` and a `Counter`", theirs, 3)


def growth() -> None:
    # Tracing memory slows reading fivefold, so the slow workbook is traced at a fifth of the size.
    for name, rows, save, read, repeats, shrink in (
        ("a column of rolls, CSV", column, as_csv, read_rolls, 3, 1),
        ("a form's export, CSV", form, as_csv, read_rolls, 3, 1),
        ("a form's export, xlsx", form, as_xlsx, read_rolls, 1, 5),
        ("a survey of 17 phrases, CSV", survey, as_csv, read_survey, 1, 1),
    ):
        read(save(rows(10)))  # so that no turn pays for an import
        jobs = [partial(read, save(rows(size))) for size in (SMALL, LARGE)]
        small, large = best_times(*jobs, repeats=repeats)
        at_most(f"Time for {LARGE:,} rows: {name}", large, f"{SMALL:,} rows", small, MOST_GROWTH)
        few, many = SMALL // shrink, LARGE // shrink
        if shrink > 1:
            jobs = [partial(read, save(rows(size))) for size in (few, many)]
        small, large = map(peak_megabytes, jobs)
        row(
            f"Memory for {many:,} rows: {name}",
            f"{large / small:.2f}× {few:,} rows ({large:.1f} against {small:.1f} MB)",
            f"at most {MOST_GROWTH}×",
            large <= MOST_GROWTH * small,
        )
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "big.csv")
        path.write_bytes(b"1\n" * (MOST_BYTES // 2 + 1))
        times = best_times(partial(refuse, path), partial(read_rolls, as_csv(column(100))))
        at_most("Refusing a file past the limit", times[0], "reading 100 rolls", times[1], 1)


if __name__ == "__main__":
    if sys.argv[1:] in ([], ["million"]):
        a_million_rolls()
    if not sys.argv[1:]:
        growth()
    limits(sys.argv[1:])
