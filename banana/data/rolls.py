"""A class's rolls, tosses or spins, from a file or as typed."""

import sys
import warnings
from collections import Counter
from collections.abc import Collection, Hashable, Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Any

from banana.data import vocabulary
from banana.data.choosing import Choice, Plan, plan
from banana.data.column import columns_of
from banana.data.counting import add_counts, count_rolls
from banana.data.files import Source, Table, choose_sheets, read_sheets
from banana.data.layout import Layout, lay_out
from banana.data.reading import Reading, account
from banana.data.vocabulary import Face
from banana.text.english import quoted, some

_MOST_OFFERED = 30


def read_tally(
    source: Source,
    column: Choice | Sequence[Choice] | None = None,
    *,
    counts: Choice | None = None,
    sheet: str | Sequence[str] | None = None,
    faces: Collection[Hashable] | None = None,
    quiet: bool = False,
) -> dict[Face, int]:
    """How often each face came up, from a CSV, TSV, text or xlsx file (a path, or its bytes).

    The file may list the rolls, down a column or along a line, or be a table of faces and counts.
    It says what it read: under the cell in a notebook, and elsewhere on standard error. Where the
    file could be read in two ways, the error says which of these to give:

    column: the column of rolls or faces, by heading or number. Several, or "all", are pooled.
    counts: the column that says how often each face came up, or "all" to add up several.
    sheet:  the sheet of a workbook. Several, or "all", are pooled.
    faces:  the faces that can come up. Anything else is reported with its row.
    quiet:  True leaves out the line that says what was read.

    >>> read_tally(b"Name,Roll\\nAna,6\\nBen,2\\nCy,6.0")
    {2: 1, 6: 2}
    >>> read_tally(b"Side;Count\\nHeads;14\\nTails;6\\nTotal;20")
    {'H': 14, 'T': 6}
    """
    sheets = read_sheets(source)
    tables = choose_sheets(
        sheets,
        _sheet_names(sheet, sheets),
        holds_data,
        'Say which sheet to read with sheet=, or pool them with sheet="all".',
    )
    readings = [tally_of(table, column, counts, faces) for table in tables]
    if not quiet:
        said = [reading.said for reading in readings]
        if others := [table.sheet for table in sheets if not any(table is t for t in tables)]:
            said.append(f"Sheets not read: {', '.join(map(str, others))}.")
        said.append("To read it another way, give column= or counts=.")
        print(*said, sep="\n", file=sys.stdout if _in_notebook() else sys.stderr)
    for reading in readings:
        for note in reading.notes:
            warnings.warn(note, stacklevel=2)
    return pooled(reading.value for reading in readings)


def _in_notebook() -> bool:
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    return hasattr(shell, "kernel")


def _sheet_names(sheet: object, sheets: list[Table]) -> list[str] | None:
    if sheet == "all" and all(str(table.sheet).lower() != "all" for table in sheets):
        return None
    if isinstance(sheet, list | tuple):
        return list(sheet)
    return [] if sheet is None else [str(sheet)]


def pooled(tallies: Iterable[dict[Face, int]]) -> dict[Face, int]:
    """The tallies added up, with numbers first and in order."""
    total: Counter[Face] = Counter()
    for tally in tallies:
        total.update(tally)
    return {face: total[face] for face in sorted(total, key=lambda f: (isinstance(f, str), f))}


def tally_of(
    table: Table,
    column: Choice | Sequence[Choice] | None = None,
    counts: Choice | None = None,
    faces: Collection[Hashable] | None = None,
    noun: str = "roll",
) -> Reading[dict[Face, int]]:
    layout = lay_out(table, _numbered_faces(column, counts))
    nothing = ValueError(f"{table.name} has headings but no rolls. Put the rolls under them.")
    if not layout.body:
        raise nothing
    columns = columns_of(layout)
    chosen = plan(layout, columns, column, counts, set(map(vocabulary.face_of, faces or ())))
    if not chosen.faces:
        raise nothing
    first: Iterable[object]
    if chosen.counts:
        tally = pooled(add_counts(layout, chosen.faces[0], at, faces) for at in chosen.counts)
        first = (f"{face} came up {some(times, 'time')}" for face, times in tally.items())
    else:
        counted, first = count_rolls(layout, chosen.faces, faces)
        tally = pooled([counted])
        _own_up_to_first_word(layout, tally)
    if not tally:
        raise nothing
    if not all(str(face).isascii() for face in tally):
        layout.notes += table.notes
    used = {*chosen.faces, *chosen.counts}
    unused = [c.place for c in columns if c.place not in used]
    left = [layout.named(unused)] * bool(unused) + layout.passed_over
    where = _where(layout, chosen) if layout.header or unused or chosen.counts else ""
    said = account(table, some(sum(tally.values()), noun), where, first, left)
    return Reading(tally, said, layout.notes)


def _own_up_to_first_word(layout: Layout, tally: dict[Face, int]) -> None:
    """Above a column of words, nothing tells a heading that we do not know from a rare face."""
    top = layout.body[0]
    face = vocabulary.face_of(top.cells[-1])
    rare = tally.get(face) == 1 and len(layout.body) > 2 * len(tally) - 2 > 0
    known = vocabulary.is_value(top.cells[-1]) or face in vocabulary.COLOURS
    if rare and not known and not layout.header:
        layout.notes.append(
            f"{layout.table.where(top)}: {quoted(top.cells[-1])} was counted as a face. "
            "If it is a heading, change it to Result."
        )


def _numbered_faces(column: object, counts: Choice | None) -> bool | None:
    if counts == "all" and column is None:
        return True
    return None if column is None and counts is None else False


def _where(layout: Layout, chosen: Plan) -> str:
    if not chosen.counts:
        return layout.named(chosen.faces)
    return f"the counts in {layout.pooled_from or layout.named(chosen.counts)}"


def ways_to_read(table: Table) -> dict[str, dict[str, Any]]:
    """For a list to choose from: each way's name, and the arguments that ask for it."""
    ways: dict[str, dict[str, Any]] = {}
    with suppress(ValueError):  # reading the table says what is wrong with it
        if (by_face := lay_out(table, True)).pooled_from:
            ways[f"Counts in {by_face.pooled_from}"] = {"counts": "all"}
    with suppress(ValueError):
        layout = lay_out(table, False)
        if layout.body and not layout.pooled_from:
            for name, arguments in _ways(layout):
                ways.setdefault(name, arguments)
    return ways


def _ways(layout: Layout) -> Iterator[tuple[str, dict[str, Any]]]:
    columns = columns_of(layout)
    if len(columns) < 2 or (len(layout.body) == 1 and not layout.header):
        return
    offered = [c for c in columns if c.holds_values or c.rank > 0 or not c.is_distinct]
    names = [layout.name(c.place) for c in offered[:_MOST_OFFERED]]
    numbers = [layout.name(c.place) for c in offered[:_MOST_OFFERED] if c.holds_numbers]
    asks: list[dict[str, Any]] = [{"column": name} for name in [*names, "all"]]
    asks += [{"column": [layout.name(c.place) for c in columns if c.holds_values]}]
    asks += [{"counts": name} for name in [*numbers, "all"]]
    for arguments in asks:
        with suppress(ValueError):
            chosen = plan(layout, columns, arguments.get("column"), arguments.get("counts"))
            if chosen.counts:
                faces = layout.named(chosen.faces)
                yield f"Counts in {layout.named(chosen.counts)}, faces in {faces}", arguments
            elif chosen.faces:
                yield f"Rolls in {layout.named(chosen.faces)}", arguments


def holds_data(table: Table) -> bool:
    """Tell a sheet of data from a sheet of notes, which has few numbers and no repeats."""
    cells = [cell.lower() for row in table.rows[:100] for cell in row.cells[:100] if cell]
    return sum(map(vocabulary.is_value, cells)) > 1 or len(cells) - len(set(cells)) > 1
