"""Where the data sits in a table: under which header, and which way up."""

from dataclasses import dataclass, field
from itertools import pairwise

from banana.data import vocabulary
from banana.data.files import Row, Table, quoted
from banana.data.typed_lines import as_cells
from banana.data.vocabulary import is_heading, is_value, says

_TOP = 30  # how far down a header may be


@dataclass
class Layout:
    table: Table
    header: Row | None
    body: list[Row]
    notes: list[str] = field(default_factory=list)
    turned_from: list[Row] = field(default_factory=list)
    pooled: bool = False  # whether each face is meant to be listed several times

    def origin(self, row: Row, column: int) -> Row:
        """The row of the file that a cell came from."""
        return self.turned_from[column] if self.turned_from else row

    def heading(self, column: int) -> str:
        return self.header.cell(column) if self.header else ""

    def label(self, column: int) -> str:
        """What to call a column in a message. It also chooses that column."""
        heading = self.heading(column)
        alone = self.header is not None and self.header.cells.count(heading) == 1
        return quoted(heading) if heading and alone else str(column + 1)

    def fault(self, row: Row, problem: str) -> ValueError:
        return ValueError(f"{self.table.where(row)}: {problem}")


def lay_out(table: Table) -> Layout:
    rows = as_cells(table.rows)
    if turned := _column_for_each_face(table, rows) or _turned(table, rows):
        return turned
    top = rows[: _first_data_row(rows)]
    if len(top) >= min(len(rows), _TOP):
        start, header = _header_over_words(rows)
    else:
        start, header = _header_over_values(top, rows[len(top) :])
    layout = Layout(table, header, rows[start:])
    if header:
        if layout.body and vocabulary.is_units(layout.body[0]):
            del layout.body[0]
        layout.body = [row for row in layout.body if row.cells != header.cells]
        _check_width(layout, header)
    elif start:
        _own_up_to_title(layout, rows[start - 1])
    return layout


def _filled(row: Row) -> list[str]:
    return [cell for cell in row.cells if cell]


def _column_for_each_face(table: Table, rows: list[Row]) -> Layout | None:
    """Headings such as Heads or Sixes, and a row for each person, as one table of counts."""
    for place, (header, below) in enumerate(pairwise(rows[:_TOP])):
        named = enumerate(map(vocabulary.counted_face, header.cells[:200]))
        faces = {at: str(face) for at, face in named if face is not None}
        counts = [below.cell(at) for at in faces if below.cell(at)]
        if len(faces) > 1 and counts and None not in map(vocabulary.whole_number, counts):
            lines = [row for row in rows[place + 1 :] if not vocabulary.is_summary(row)]
            body = [Row(r.number, (face, r.cell(at))) for r in lines for at, face in faces.items()]
            return Layout(table, Row(header.number, ("Face", "Count")), body, pooled=True)
    return None


def _turned(table: Table, rows: list[Row]) -> Layout | None:
    """A table that runs across the page, turned to run down it, with a header."""
    if len(rows) > 200:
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
        grid = [("Face", *grid[0]), ("Count", *grid[1])]
    elif not says(labels[0], vocabulary.ROLL):
        grid[0] = ("", *grid[0][1:])  # the corner labels the side, not the numbers along the top
    header, *body = (
        Row(lines[1].number, tuple(line[place] if place < len(line) else "" for line in grid))
        for place in range(max(map(len, grid)))
    )
    return Layout(table, header, [row for row in body if any(row.cells)], turned_from=lines)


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


def _first_data_row(rows: list[Row]) -> int:
    """The place of the first row with a number or a coin side, past details like "Year, 7"."""
    top = rows[:_TOP]
    for place, row in enumerate(top):
        cells = _filled(row)
        if not any(map(is_value, cells)):
            continue
        detail = len(cells) == 2 and not is_value(cells[0])
        header_below = any(map(_is_header, rows[place + 1 : -1][:8]))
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


def _header_over_words(rows: list[Row]) -> tuple[int, Row | None]:
    """Without numbers to go by, a header is known by its words, and a title by standing apart."""
    top = rows[:_TOP]
    header = max(top, key=lambda row: (len(_filled(row)), _heading_score(row)))
    plain, width, known = _heading_score(header)
    unique = sum(row.cells == header.cells for row in top) == 1
    if (plain or (known and unique and header is not rows[-1])) and (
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
    over = (row for row in layout.body if len(row.cells) > width and not vocabulary.is_summary(row))
    row = next((row for row in over if any(map(is_value, row.cells[width:]))), None)
    if row is None:
        return
    if row is layout.body[0] and sum(map(is_heading, header.cells)) < 2:
        layout.header = None
    elif width > 1:
        raise layout.fault(
            row,
            "there are more cells than headings. Give every column a heading, and take out any "
            "comma inside a number.",
        )
    else:
        layout.header = None


def _own_up_to_title(layout: Layout, title: Row) -> None:
    """The row above headerless data is taken as a title, but it could be a mistyped value."""
    text = " ".join(_filled(title))
    has_digit = any(letter.isdigit() for letter in text)
    if text.startswith("# ") or says(text, vocabulary.ROLL):
        return
    if vocabulary.is_missing(text) or (has_digit and len(text) <= 3):
        layout.body.insert(0, title)
    elif has_digit or len(text) <= 3:
        layout.notes.append(
            f"{layout.table.where(title)}: {quoted(text)} was taken as a title, and not counted."
        )
