"""`read_tally`: a file of rolls, read if just one shape fits it, and otherwise asked about."""

import sys
import warnings
from collections.abc import Collection, Hashable, Sequence

from banana.data.arguments import Choice, chosen
from banana.data.choosing import ChoiceNeeded, Picks, account, choose
from banana.data.files import Source, Table, choose_sheets, read_sheets
from banana.data.roll_shapes import ACROSS, COLUMNS, DOWN
from banana.data.rolls import Rolls, Tally
from banana.data.sheet import Sheet, holds_data


def read_tally(
    source: Source,
    column: Choice | Sequence[Choice] | None = None,
    *,
    counts: Choice | None = None,
    sheet: str | Sequence[str] | None = None,
    faces: Collection[Hashable] | None = None,
    quiet: bool = False,
) -> Tally:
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
    every = read_sheets(source)
    advice = 'Say which sheet to read with sheet=, or pool them with sheet="all".'
    tables = choose_sheets(every, _sheet_names(sheet, every), holds_data, advice)
    rolls, tallies, said = Rolls(faces), [], []
    for grid in map(rolls.sheet, tables):
        if column is None and counts is None:
            picks, reading, fits = choose(rolls, grid)
            if not reading and (picks in fits or picks.doubt):
                raise _question(grid, fits if picks in fits else [picks])
        else:
            picks, reading = chosen(rolls.known, grid, column, counts), None
        reading = reading or rolls.read(grid, picks)
        doubts = [f"{grid.table.name}: {picks.doubt}. It was counted."] * bool(picks.doubt)
        for note in [*reading.notes, *doubts]:
            warnings.warn(note, stacklevel=2)
        tallies.append(reading.value)
        said.append(account(grid, picks, reading))
    if others := [table.sheet for table in every if not any(table is t for t in tables)]:
        said.append(f"Sheets not read: {', '.join(map(str, others))}.")
    if not quiet:
        said.append("To read it another way, give column= or counts=.")
        print(*said, sep="\n", file=sys.stdout if _in_notebook() else sys.stderr)
    return rolls.pool(tallies)


def _question(sheet: Sheet, fits: list[Picks]) -> ChoiceNeeded:
    name, last = sheet.table.name, fits[-1]
    if len(fits) == 1 and last.shape == COLUMNS and last.doubt.startswith("several"):
        names = [sheet.name(column) for column in sorted(last.columns)[:10]]
        return ChoiceNeeded(
            f"{name} has several columns that could be the rolls: {', '.join(names)}. "
            f'Choose one, as in column={names[0]}, or count them together with column="all".'
        )

    def answer(picks: Picks) -> str:
        is_one = len(picks.columns) == 1 and picks.shape != ACROSS
        which = sheet.name(min(picks.columns)) if is_one else '"all"'
        argument = "counts" if picks.shape in (DOWN, ACROSS) else "column"
        return f"For {picks.shape.lower()}, give {argument}={which}."

    doubt = f": {last.doubt}" if all(picks.doubt for picks in fits) else ""
    answers = " ".join(dict.fromkeys(map(answer, fits)))
    return ChoiceNeeded(f"{name} can be read in more than one way{doubt}. {answers}")


def _in_notebook() -> bool:
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    return hasattr(shell, "kernel")


def _sheet_names(sheet: object, sheets: list[Table]) -> list[str] | None:
    if sheet == "all" and all(str(table.sheet).lower() != "all" for table in sheets):
        return None
    if isinstance(sheet, list | tuple):
        return list(sheet)
    return [] if sheet is None else [str(sheet)]
