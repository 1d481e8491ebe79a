"""Where the data sits in a table: under which header, and which way up."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from banana.data import summaries, vocabulary
from banana.data.files import Row, Rows, Table
from banana.data.reading import row_name
from banana.data.typed_lines import as_cells
from banana.data.vocabulary import is_heading, is_value, says
from banana.text.english import listed, plural, quoted

_TOP = 30  # how far down a header may be


@dataclass
class Layout:
    table: Table
    header: Row | None
    body: Rows
    notes: list[str] = field(default_factory=list)
    passed_over: list[str] = field(default_factory=list)  # titles and totals, by name
    totals: Rows = field(default_factory=Rows)
    turned_from: list[Row] = field(default_factory=list)
    pooled_from: str = ""  # the columns, where there was one for each face

    def origin(self, row: Row, column: int) -> Row:
        """The row of the file that a cell came from."""
        return self.turned_from[column] if self.turned_from else row

    def heading(self, column: int) -> str:
        return self.header.cell(column) if self.header else ""

    def label(self, column: int) -> str:
        """What to call a column in a message. It also chooses that column."""
        name = self.name(column)
        return quoted(name) if isinstance(name, str) else str(name)

    def name(self, column: int) -> str | int:
        """Its heading, or else its number."""
        heading = self.heading(column)
        alone = self.header is not None and self.header.cells.count(heading) == 1
        return heading if heading and alone else column + 1

    def named(self, columns: Sequence[int]) -> str:
        """Such as: columns "Red" and "White"."""
        noun = "line" if self.turned_from else "column"
        return f"{plural(noun, len(columns))} {listed(map(self.label, columns), most=8)}"

    def set_summaries_aside(self) -> list[str]:
        """Take totals and averages out of the body. Gives notes on any that could be pupils."""
        self.body, found, doubtful = summaries.part(self.body)
        self.totals = found.changed(lambda c: c if any(map(vocabulary.is_total, c)) else ())
        self.passed_over += [
            quoted(row.cells[0]) if self.turned_from else row_name(row) for row in found[:10]
        ]
        return [
            f"{self.table.where(self.origin(row, 0))} sums up the rows above it, so it was not "
            "counted. If it is a pupil's, add a letter to the name."
            for row in doubtful[:10]
        ]

    def fault(self, row: Row, problem: str) -> ValueError:
        return ValueError(f"{self.table.where(row)}: {problem}")


def lay_out(table: Table, numbered_faces: bool | None = None) -> Layout:
    """`numbered_faces` says whether headings such as Face 1 stand over counts, if that is known."""
    rows = as_cells(table.rows)
    if pooled := _column_for_each_face(table, rows, numbered_faces):
        return pooled
    layout = _turned(table, rows) or _upright(table, rows)
    layout.notes += layout.set_summaries_aside()
    if layout.header and not layout.turned_from:
        _check_width(layout, layout.header)
    return layout


def _upright(table: Table, rows: Rows) -> Layout:
    top = rows[: _first_data_row(rows)]
    if len(top) >= min(len(rows), _TOP):
        start, header = _header_over_words(rows)
    else:
        start, header = _header_over_values(top, rows[len(top) : len(top) + _TOP])
    above = rows[:start]
    layout = Layout(table, header, rows)
    if header:
        above += [row for row in rows[start : start + 1] if vocabulary.is_units(row)]
    elif above and _is_mistyped_value(layout, above[-1]):
        above.pop()
    layout.body = rows.without(row.number for row in above)
    layout.passed_over += [row_name(row) for row in above if row != header]
    if header:
        line = "\t".join(header.cells)
        layout.body = layout.body.changed(
            lambda cells: () if cells == header.cells else cells, lambda text: line in text
        )
    return layout


def _filled(row: Row) -> list[str]:
    return [cell for cell in row.cells if cell]


def _column_for_each_face(table: Table, rows: Rows, numbered: bool | None) -> Layout | None:
    """Headings such as Heads, Sixes or Face 6, over a row for each person, as a table of counts."""
    top = rows[:_TOP]
    for place, header in enumerate(top[:-1]):
        units = len(top) > place + 2 and vocabulary.is_units(top[place + 1])
        above, below = top[: place + 1 + units], top[place + 1 + units :]
        named = enumerate(map(vocabulary.counted_face, header.cells[:200]))
        faces = {at: str(face) for at, face in named if face is not None}
        if len(faces) < 2 and numbered is not False:
            faces = _numbered_faces(header, below, sure=bool(numbered))
        counts = [vocabulary.whole_number(below[0].cell(at)) for at in faces if below[0].cell(at)]
        if len(faces) > 1 and counts and counts.count(None) <= len(counts) / 2:
            people = Layout(table, header, rows.without(row.number for row in above))
            people.notes += people.set_summaries_aside()
            lines = (row for row in people.body if row.cells != header.cells)
            body = Rows((r.number, (face, r.cell(at))) for r in lines for at, face in faces.items())
            others = [at for at, cell in enumerate(header.cells) if cell and at not in faces]
            left = [people.named(others)] * bool(others) + [
                row_name(r) for r in above if r != header
            ]
            return Layout(
                table,
                Row(header.number, ("Face", "Count")),
                body,
                people.notes,
                left + people.passed_over,
                pooled_from=people.named(list(faces)),
            )
    return None


def _numbered_faces(header: Row, below: list[Row], sure: bool) -> dict[int, str]:
    """Face 1 and Face 2 could also head two dice, so the cells must look like counts as well."""
    named = enumerate(map(vocabulary.numbered_face, header.cells[:200]))
    faces = {at: face for at, face in named if face is not None}
    lines = [[vocabulary.whole_number(row.cell(at)) for at in faces] for row in below]
    counts = [[n for n in line if n is not None] for line in lines]
    no_roll = any(not 1 <= n <= max(6, len(faces)) for line in counts for n in line)
    same_total = len(counts) > 2 and len(set(map(sum, counts))) == 1
    fits = sure or (len(faces) > 3 and (no_roll or same_total))
    return {at: str(face) for at, face in faces.items()} if fits else {}


def _turned(table: Table, rows: Rows) -> Layout | None:
    """A table that runs across the page, turned to run down it, with a header."""
    if not rows.is_short:
        return None
    width = max(len(_filled(row)) for row in rows)
    start = next(place for place, row in enumerate(rows) if len(_filled(row)) > width / 2)
    lines = [row for row in rows[start:] if not vocabulary.is_units(row)]
    if len(lines) < 2 or width < 2:
        return None
    margin = min(row.cells.index(_filled(row)[0]) for row in lines)
    grid = [row.cells[margin:] for row in lines]
    if len(grid) > 2 and width > 5:
        grid = _with_labels(grid, lines)
    labels = [line[0] for line in grid]
    numbers = all(is_value(cell) for line in grid[1:] for cell in line[1:2])
    named = not any(map(is_value, labels))
    counted = says(labels[1], vocabulary.COUNT) and not is_heading(grid[0][-1])
    if not (width > 2 and numbers and named and (counted or _counts_up(grid[0][1:]))):
        if len(grid) > 2 or not _faces_over_counts(*grid):
            return None
        # Past six, the numbers along the top may only be numbering the rolls under them.
        sure = len(grid[0]) <= 7 or not is_value(grid[0][0])
        grid = [("Face" * sure, *grid[0]), ("Count" * sure, *grid[1])]
    elif not says(labels[0], vocabulary.ROLL):
        grid[0] = ("", *grid[0][1:])  # the corner labels the side, not the numbers along the top
    header, *body = (
        Row(place, tuple(line[place] if place < len(line) else "" for line in grid))
        for place in range(max(map(len, grid)))
    )
    filled = Rows(row for row in body if any(row.cells))
    titles = list(map(row_name, rows[:start]))
    return Layout(table, header, filled, passed_over=titles, turned_from=lines)


def _with_labels(grid: list[tuple[str, ...]], lines: list[Row]) -> list[tuple[str, ...]]:
    """Name the lines under a row of faces, where they have only a number or no label at all."""
    bare = _counts_up(grid[0])
    if not (bare or (_counts_up(grid[0][1:]) and not is_value(grid[0][0]))):
        return grid
    if bare:
        grid = [("", *line) for line in grid]
    return [grid[0]] + [
        (f"Line {row.number}", *line[1:]) if not line[0] or is_value(line[0]) else line
        for row, line in zip(lines[1:], grid[1:], strict=True)
    ]


def _counts_up(cells: tuple[str, ...]) -> bool:
    numbers = [vocabulary.whole_number(cell) for cell in cells if not vocabulary.is_total(cell)]
    steps = (a is not None and b == a + 1 for a, b in pairwise(numbers))
    return len(numbers) >= 4 and all(steps)


def _faces_over_counts(faces: tuple[str, ...], counts: tuple[str, ...]) -> bool:
    numbers = [cell for cell in counts if vocabulary.whole_number(cell) is not None]
    if abs(len(faces) - len(counts)) > 1 or len(numbers) < len(counts) / 2:
        return False
    if any(vocabulary.whole_number(face) is not None for face in faces):
        return _counts_up(faces)
    headings = f"{vocabulary.ROLL}|{vocabulary.MAYBE_ROLL}|{vocabulary.COUNT}|{vocabulary.ABOUT}"
    alone = len(faces) == len(counts) == len(set(faces))
    return alone and all(face and not says(face, headings) for face in faces)


def _first_data_row(rows: Rows) -> int:
    """The place of the first row with a number or a coin side, past details like "Year, 7"."""
    top = rows[:_TOP]
    for place, row in enumerate(top):
        cells = _filled(row)
        if not any(map(is_value, cells)):
            continue
        detail = len(cells) == 2 and not is_value(cells[0])
        header_below = any(map(_is_header, rows[place + 1 : min(place + 9, len(rows) - 1)]))
        if not (detail and header_below) or any(map(_is_header, top[:place])):
            return place
    return len(top)


def _is_header(row: Row) -> bool:
    return any(map(is_heading, row.cells[:50])) and not any(map(is_value, row.cells))


def _heading_score(row: Row) -> tuple[int, int, int]:
    cells = _filled(row)[:200]
    known = sum(
        says(cell, f"{vocabulary.ROLL}|{vocabulary.COUNT}|{vocabulary.ABOUT}") for cell in cells
    )
    return sum(map(is_heading, cells)), len(cells), known


def _header_over_values(top: list[Row], body: list[Row]) -> tuple[int, Row | None]:
    width = max(len(_filled(row)) for row in body[:_TOP])
    wide = [row for row in top if len(row.cells) > 1 and len(_filled(row)) >= width / 2]
    candidates = (wide if width > 1 else []) or [row for row in top if _is_header(row)]
    if not candidates:
        return len(top), None
    header = max(candidates, key=lambda row: (len(_filled(row)), _heading_score(row)))
    return top.index(header) + 1, header


def _header_over_words(rows: Rows) -> tuple[int, Row | None]:
    """Without numbers to go by, a header is known by its words, and a title by standing apart."""
    top = rows[:_TOP]
    header = max(top, key=lambda row: (len(_filled(row)), _heading_score(row)))
    plain, width, known = _heading_score(header)
    unique = sum(row.cells == header.cells for row in top) == 1
    if (plain or (known and unique and header != rows[-1])) and (
        width > 1 or top.index(header) < 5
    ):
        return top.index(header) + 1, header
    start = 0
    while start < len(top) - 1 and _stands_apart(rows[start], rows[start + 1], rows[-1]):
        start += 1
    return start, None


def _stands_apart(row: Row, below: Row, last: Row) -> bool:
    title, usual = _filled(row), _filled(last)
    longer = title[0].count(" ") > usual[0].count(" ")
    gap = below.number > row.number + 1
    return len(title) == 1 and (title[0][0] == "#" or (longer and (gap or len(usual) > 1)))


def _check_width(layout: Layout, header: Row) -> None:
    """A value under no heading means a stray separator, or that the header was only a title."""
    width = len(header.cells)
    over = (row for row, _ in layout.body.grouped() if len(row.cells) > width)
    row = next((row for row in over if any(map(is_value, row.cells[width:]))), None)
    if row is None:
        return
    one_short = len(layout.body) > 3 and all(len(r.cells) == width + 1 for r in layout.body[:_TOP])
    is_title = row == layout.body[0] and sum(map(is_heading, header.cells)) < (
        1 if one_short else 2
    )
    if width > 1 and not is_title:
        raise layout.fault(
            row,
            "there are more cells than headings. Give every column a heading, and take out any "
            "comma inside a number.",
        )
    layout.header = None
    layout.passed_over.insert(0, row_name(header))


def _is_mistyped_value(layout: Layout, title: Row) -> bool:
    """The row above headerless data is taken as a title, with a note if that is in doubt."""
    text = " ".join(_filled(title))
    has_digit = any(letter.isdigit() for letter in text)
    if text.startswith("# ") or says(text, vocabulary.ROLL):
        return False
    if vocabulary.is_missing(text) or (has_digit and len(text) <= 3):
        return True
    if has_digit or len(text) <= 3:
        layout.notes.append(
            f"{layout.table.where(title)}: {quoted(text)} was taken as a title, and not counted."
        )
    return False
