"""A gradebook's columns, and which of them is certainly this homework's."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from banana.data.files import fold
from banana.text.numerals import number_readings

NO_MARK = ("", "-", "N/A", "EX")
_OUT_OF = re.compile(r"[(\[]?(?:/|\bout of|\bmax\.?:?) ?(\d+(?:[.,]\d+)?)[)\]]?$", re.IGNORECASE)
_PERCENT = re.compile(r"[(\[]?%[)\]]?$")


@dataclass(frozen=True)
class Column:
    place: int
    heading: str
    is_task: bool = False  # it is there to take the marks for one piece of work
    is_empty: bool = False
    most: float | None = None
    refusal: str = ""  # why it cannot take marks at all
    dropped: Mapping[int, str] = field(default_factory=dict)  # by row: why an import loses a mark

    @property
    def names(self) -> list[str]:
        """Its heading, then without Canvas's number or a maximum, then without Moodle's type."""
        bare = re.sub(r" ?[(（]\w+[)）]$", "", _OUT_OF.sub("", self.heading))
        return [fold(self.heading), fold(bare), fold(re.sub(r"^[^:]+: ", "", bare))]


def number(text: str) -> float | None:
    return next(map(float, number_readings(text)), None)


def stated_maximum(heading: str) -> float | None:
    """
    >>> [stated_maximum(h) for h in ("Dice /20", "Mark (out of 5)", "Score %", "Test 3/10")]
    [20.0, 5.0, 100.0, None]
    """
    found = _OUT_OF.search(heading)
    if found and not heading[: found.start()][-1:].isdigit():  # 3/10 is a date
        return number(found[1])
    return 100.0 if _PERCENT.search(heading) else None


def called(name: str, columns: Sequence[Column]) -> list[Column]:
    """The columns with this name. A whole heading comes before a part of one."""
    for depth in range(3):
        if found := [column for column in columns if column.names[depth] == (fold(name) or None)]:
            return [column for column in found if column.is_task] or found
    return []


def resembles(column: Column, titles: Sequence[str]) -> bool:
    """One name has all the words of the other, as Homework and Probability HW 1 do."""

    def words(name: str) -> set[str]:
        return {"homework" if word == "hw" else word for word in re.findall(r"\d+|[^\d ]+", name)}

    theirs = words(column.names[-1]), words(column.names[1])
    ours = filter(None, (words(fold(title)) for title in titles))
    return any(mine <= theirs[1] or set() < theirs[0] <= mine for mine in ours)
