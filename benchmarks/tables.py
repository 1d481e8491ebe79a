"""Reading a class's files: time and memory should grow in line with the rows."""

import csv
import io
import tempfile
import tracemalloc
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from random import Random

import openpyxl
from _report import at_most, best_times, row

from banana import read_tally
from banana.course.l13_words_for_chance._survey_reader import survey_of
from banana.course.published import SURVEY
from banana.data.files import MOST_BYTES, read_table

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


def read_survey(data: bytes) -> object:
    return survey_of(read_table(data))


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


def main() -> None:
    # Tracing memory slows reading fivefold, so the slow workbook is traced at a fifth of the size.
    for name, rows, save, read, repeats, shrink in (
        ("a column of rolls, CSV", column, as_csv, read_tally, 3, 1),
        ("a form's export, CSV", form, as_csv, read_tally, 3, 1),
        ("a form's export, xlsx", form, as_xlsx, read_tally, 1, 5),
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
        times = best_times(partial(refuse, path), partial(read_tally, as_csv(column(100))))
        at_most("Refusing a file past the limit", times[0], "reading 100 rolls", times[1], 1)


if __name__ == "__main__":
    main()
