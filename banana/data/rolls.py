"""A class's own data, from a file or as typed: rolls, pooled games and survey answers."""

import warnings
from collections import Counter
from collections.abc import Collection, Hashable, Sequence

from banana.data import vocabulary
from banana.data.choosing import Choice, plan
from banana.data.counting import add_counts, count_rolls
from banana.data.files import Source, Table, read_table
from banana.data.layout import lay_out
from banana.data.vocabulary import Face


def read_tally(
    source: Source,
    column: Choice | Sequence[Choice] | None = None,
    *,
    counts: Choice | None = None,
    sheet: str | None = None,
    faces: Collection[Hashable] | None = None,
) -> dict[Face, int]:
    """How often each face came up, from a CSV, TSV, text or xlsx file (a path, or its bytes).

    The file may list the rolls, down a column or along a line, or be a table of faces and counts.
    Where it could be read in two ways, the error says which of these to give:

    column: the column of rolls or faces, by heading or number. Several, or "all", are pooled.
    counts: the column that says how often each face came up, or "all" to add up several.
    sheet:  the sheet of a workbook.
    faces:  the faces that can come up. Anything else is reported with its row.

    >>> read_tally(b"Name,Roll\\nAna,6\\nBen,2\\nCy,6.0")
    {2: 1, 6: 2}
    >>> read_tally(b"Side;Count\\nHeads;14\\nTails;6\\nTotal;20")
    {'H': 14, 'T': 6}
    """
    table = read_table(source, sheet=sheet, wanted=holds_data)
    tally, notes = tally_of(table, column, counts, faces)
    for note in notes:
        warnings.warn(note, stacklevel=2)
    return tally


def tally_of(
    table: Table,
    column: Choice | Sequence[Choice] | None = None,
    counts: Choice | None = None,
    faces: Collection[Hashable] | None = None,
) -> tuple[dict[Face, int], list[str]]:
    """The tally, and notes on anything that was left out of it."""
    layout = lay_out(table)
    nothing = ValueError(f"{table.name} has headings but no rolls. Put the rolls under them.")
    if all(map(vocabulary.is_summary, layout.body)):
        raise nothing
    chosen = plan(layout, column, counts)
    if not chosen.counts:
        tally = count_rolls(layout, chosen.faces, faces)
    else:
        tally = Counter()
        for place in chosen.counts:
            tally.update(add_counts(layout, chosen.faces[0], place, faces))
    if not tally:
        raise nothing
    if not all(str(face).isascii() for face in tally):
        layout.notes += table.notes
    in_order = sorted(tally, key=lambda face: (isinstance(face, str), face))
    return {face: tally[face] for face in in_order}, layout.notes


def holds_data(table: Table) -> bool:
    """Tell a sheet of data from a sheet of notes, which has few numbers and no repeats."""
    cells = [cell.lower() for row in table.rows[:100] for cell in row.cells[:100] if cell]
    return sum(map(vocabulary.is_value, cells)) > 1 or len(cells) - len(set(cells)) > 1
