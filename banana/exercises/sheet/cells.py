"""The sheet's headings, and a row's cells with the place to name when one is at fault."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from difflib import get_close_matches
from string import ascii_uppercase

from banana.data.files import Row, Table, fold
from banana.text.english import listed, quoted

NEEDED = ("id", "kind", "question", "answer")
NEEDED_INSTEAD = ("id", "situation", "ask")
_SINGLE = (
    *(*NEEDED, "situation", "ask", "numbers", "choices", "solution"),
    *("marks", "currency", "picture", "skill", "accuracy"),
)
_NUMBERED = ("mistake", "reply", "hint")
_ALSO = {
    **{"type": "kind", "options": "choices", "choice": "choices", "image": "picture"},
    **{"mark": "marks", "points": "marks", "questions": "question", "answers": "answer"},
    **{"hints": "hint", "mistakes": "mistake", "replies": "reply", "asks": "ask"},
}
_ERROR = re.compile(r"#(NAME\??|ERROR!|VALUE!|REF!|DIV/0!|NUM!|N/A|SPILL!|NOM\?|¿NOMBRE\?)|Err:\d+")


class Fault(ValueError):
    """Its message starts with the row and column."""


def _meant(heading: str) -> str | None:
    """
    >>> [_meant(heading) for heading in ("ID", "Mistake_2", "Hint", "Topic")]
    ['id', 'mistake 2', 'hint 1', None]
    """
    found = re.fullmatch(r"([a-z]+) ?(\d{1,3})?", fold(heading))
    word = found and _ALSO.get(found[1], found[1])
    if found and word in _NUMBERED:
        return f"{word} {int(found[2] or 1)}"
    return word if found and word in _SINGLE and not found[2] else None


def _misspelt(heading: str, header: Row) -> str | None:
    """The heading that this is a slip for. Remarks is none for marks."""
    word, present = fold(heading).rstrip(" 0123456789"), {*map(_meant, header.cells)}
    free = [name for name in _SINGLE + _NUMBERED if name not in present and name[0] == word[:1]]
    return next(iter(get_close_matches(word, free, 1, 0.8)), None)


def header_of(table: Table) -> Row | None:
    def known(row: Row) -> int:
        return len({*map(_meant, row.cells)} - {None})

    best = max(table.rows[:20], key=known)
    return best if known(best) > 1 else None


def _letter(place: int) -> str:
    return (_letter(place // 26 - 1) if place >= 26 else "") + ascii_uppercase[place % 26]


def read_headings(table: Table) -> tuple[Row, dict[str, int], list[str]]:
    """The row of headings, the column of each, and a note of any that mean nothing to us."""
    header = header_of(table) or table.rows[0]
    places: dict[str, int] = {}
    unused = []
    for place, heading in enumerate(header.cells):
        where = f"{table.where(header)}, column {_letter(place)}"
        if (meant := _meant(heading)) in places:
            raise Fault(f"{where}: a second column is headed {quoted(heading)}. Rename one.")
        if meant:
            places[meant] = place
        elif near := _misspelt(heading, header):
            advice = f'Did you mean "{near}"?'
            if near == "choices":
                advice = 'Put all the choices in one column headed "choices", with ; between them.'
            raise Fault(f"{where}: {quoted(heading)} is not one of the headings. {advice}")
        elif heading:
            unused.append(quoted(heading))
    missing = min(
        (
            [quoted(each) for each in needed if each not in places]
            for needed in (NEEDED, NEEDED_INSTEAD)
        ),
        key=len,
    )
    if missing:
        raise Fault(
            f"{table.where(header)}: no column is headed {listed(missing, 'or')}. "
            f"A sheet of questions needs the headings {listed(NEEDED)}, or else "
            f"{listed(NEEDED_INSTEAD)}."
        )
    note = f"In {table.name}, what is under {listed(unused)} is not used."
    return header, places, [note] * bool(unused)


@dataclass(frozen=True)
class Cells:
    table: Table
    header: Row
    places: Mapping[str, int]
    row: Row
    notes: list[str]

    def __getitem__(self, heading: str) -> str:
        text = self.row.cell(self.places[heading]) if heading in self.places else ""
        if _ERROR.fullmatch(text):
            raise self.fault(
                heading,
                f"the spreadsheet tried to work this out itself, and left {text}. "
                "Type it again with no = in front, or with an apostrophe (') first.",
            )
        return text

    def numbered(self, *words: str) -> list[int]:
        """The numbers of the filled cells with headings like "hint 1" and "hint 2"."""
        split = (heading.partition(" ") for heading in self.places if self[heading])
        return sorted({int(number) for word, _, number in split if word in words})

    def where(self, heading: str) -> str:
        letter = f"{_letter(self.places[heading])} " if heading in self.places else ""
        return f"{self.table.where(self.row)}, column {letter}({heading})"

    def fault(self, heading: str, problem: str) -> Fault:
        return Fault(f"{self.where(heading)}: {' '.join(problem.split())}")

    def note(self, heading: str, remark: str) -> None:
        self.notes.append(f"{self.where(heading)}: {remark}")

    @contextmanager
    def reading(self, heading: str) -> Iterator[str]:
        """The cell's text. Whatever goes wrong with it is given this row and column."""
        try:
            yield self[heading]
        except Fault:
            raise
        except ValueError as error:
            raise self.fault(heading, str(error).replace("`", '"')) from None

    def check_width(self) -> None:
        for place, text in enumerate(self.row.cells):
            if text and not self.header.cell(place) and place > min(self.places.values()):
                raise Fault(
                    f"{self.table.where(self.row)}, column {_letter(place)}: {quoted(text)} has "
                    "no heading. Give it one. If you typed the file as text, put quote marks "
                    "round each cell that holds a comma or a semicolon."
                )
