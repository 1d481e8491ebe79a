"""Which columns of a class list hold the students' names. Headings and cells must both agree."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from banana.data.files import Row, Table, fold

# A heading is one of these, perhaps with some of the words in _WHOSE and _WHICH round it.
_PARTS = {
    "first": "firstname first forename given givenname christianname vorname rufname prenom "
    "voornaam fornamn fornavn etunimi imie jmeno primeironome имя 名",
    "last": "lastname last surname family familyname nachname familienname nomdefamille apellido "
    "cognome sobrenome apelido achternaam efternamn efternavn etternavn sukunimi nazwisko "
    "prijmeni фамилия 姓",
    "full": "fullname vollstandigername nomcomplet nombrecompleto nomecompleto volledigenaam "
    "nomprenom nometprenom nombreyapellido apellidosynombre firstandlastname surnameforename "
    "lastnamefirstname firstnamelastname forenamesurname фио 姓名 氏名",
    "name": "name nom nombre naam nome namn navn",  # the whole name, or whichever part is missing
}
_PART_OF = {word: part for part, words in _PARTS.items() for word in words.split()}
_WHOSE = re.compile(
    r"\b(?:(?:student|pupil|learner|child|candidate|eleve|schuler|alumn[oa]|estudiante)s?"
    r"|s|of|the|de l|del|des)\b"
)
_WHICH = {"preferred": 1, "chosen": 1, "display": 1, "legal": 2, "official": 2}  # in order of trust


class _Heading(NamedTuple):
    part: str
    doubt: int


def _read(heading: str) -> _Heading | None:
    """
    >>> [_read(h) and _read(h).part for h in ("Legal Forename(s)", "Pupil", "Parent name")]
    ['first', 'full', None]
    """
    text = fold(heading)
    words = _WHOSE.sub("", text).split()
    doubt = max((_WHICH.get(word, 0) for word in words), default=0)
    core = "".join(word for word in words if word not in _WHICH)
    is_students = any(len(word) > 4 for word in _WHOSE.findall(text))
    part = _PART_OF.get(core) or _PART_OF.get(core.removesuffix("s"))
    if is_students and (part == "name" or not core):
        return _Heading("full", doubt + (not core))
    return _Heading(part, doubt) if part else None


def is_name_heading(heading: str) -> bool:
    return _read(heading) is not None


def header_of(table: Table) -> Row | None:
    """Of the rows that could be headings the widest, since a title may say "Students" too."""
    possible = [row for row in table.rows[:20] if any(map(_read, row.cells))]
    return max(possible, key=lambda row: len(row.cells), default=None)


def unknown_header(rows: Sequence[Row]) -> Row | None:
    """A first row with a word above a column of numbers or addresses heads it, in any language."""
    first, *rest = rows

    def is_data(cell: str) -> bool:
        return bool(re.search(r"[\d@]", cell))

    heads = (
        len(rest) > 1 and cell and all(is_data(row.cell(place)) for row in rest)
        for place, cell in enumerate(first.cells)
    )
    return first if any(heads) and not any(map(is_data, first.cells)) else None


def _mostly(pattern: str, rows: Sequence[Row], place: int) -> bool:
    return 2 * sum(bool(re.match(pattern, row.cell(place))) for row in rows) > len(rows)


def name_columns(header: Row | None, rows: Sequence[Row]) -> list[int]:
    """The one column of whole names, or the columns of first and last names."""
    headings = {
        n: found for n, cell in enumerate(header.cells if header else ()) if (found := _read(cell))
    }
    if not headings:
        return _likely(rows)
    # Under "Student" there may be ids, and "Preferred name" may be filled in for only a few.
    named = [n for n in headings if _mostly(r"[^\d@]+$", rows, n)] or list(headings)
    whole = [n for n in named if _mostly(r"\S+[ ,]+\S", rows, n)]

    def best(*parts: str) -> int | None:
        places = [n for n in named if headings[n].part in parts]
        is_part = parts[0] in ("first", "last")
        return min(
            places,
            key=lambda n: (
                not is_part and n not in whole,
                not all(row.cell(n) for row in rows),
                parts.index(headings[n].part),
                headings[n].doubt,
            ),
            default=None,
        )

    first, last, full = best("first"), best("last"), best("full", "name")
    if first is not None and last is not None:
        return [first, last]
    half = last if first is None else first
    if full is None or half is None:
        return [place for place in (full, half) if place is not None]
    repeats = sum(fold(row.cell(half)) in fold(row.cell(full)) for row in rows)
    if 2 * repeats > len(rows) or (full in whole and headings[full].part == "full"):
        return [full]
    return [half, full] if half == first else [full, half]


def is_half_a_name(header: Row, places: Sequence[int], rows: Sequence[Row]) -> bool:
    found = _read(header.cell(places[0])) if len(places) == 1 else None
    return bool(found and found.part == "last" and not _mostly(r"\S+ \S", rows, places[0]))


def _likely(rows: Sequence[Row]) -> list[int]:
    """With no headings: the first column of words, and the next too if those are single words."""
    width = min(max((len(row.cells) for row in rows), default=0), 50)
    wordy = [place for place in range(width) if _mostly(r"[^\W\d]{2}[^@]*$", rows, place)]
    return wordy[:1] if wordy and _mostly(r"\S+ \S", rows, wordy[0]) else wordy[:2]
