"""What the words in people's tables usually mean: headings, faces, totals and blanks."""

import re
from functools import lru_cache
from unicodedata import normalize

from banana.data.files import Row, fold
from banana.text.numerals import number_readings

Face = int | str

COIN = {"h": "H", "head": "H", "heads": "H", "t": "T", "tail": "T", "tails": "T"}
COLOURS = {"red", "blue", "green", "yellow", "orange", "pink", "purple", "black", "white"}
# Fudge dice. A typed "-" usually means "nothing here", so a table that has signs is given these.
SIGNS = {"+": "⊕", "-": "⊖"}
_SIGNS = {stand_in: sign for sign, stand_in in SIGNS.items()}
_SPELT = {
    word: number for number, word in enumerate(("one", "two", "three", "four", "five", "six"), 1)
} | {pips: number for number, pips in enumerate("⚀⚁⚂⚃⚄⚅", 1)}

# Patterns for folded headings.
TRIAL = r"(roll|throw|toss|flip|spin)(s|es|ed|ped)?|wurf|lancer|tirada"
FACE = r"faces?|sides?|outcomes?|colou?rs?|sectors?|augenzahl|cara"
ROLL = rf"{TRIAL}|{FACE}|results?|die|dice|d\d+|coin|spinner|winner|landed|ergebnis|result(at|ado)"
MAYBE_ROLL = r"scores?|values?|number|pips|dots|spots|answer|response|player"
COUNT = (
    rf"counts?|freq|frequenc(y|ies)|times|observed|occurrences|wins|(how many|number of) ({TRIAL})"
    r"|how often|anzahl|haufigkeit|effectifs?|frecuencia|aantal"
)
TOTAL = r"totals?|sum"
TALLY = r"tally|tallies|marks"
WORKED_OUT = r"relative|expected|percent(age)?|cumulative|probability|share|proportion"
ABOUT = (
    r"time|timestamp|date|day|when|names?|surname|username|id|e ?mail|age|class|group|year|grade"
    r"|student|pupil|person|respondent|team|pair|trial|attempt|index|row|no|notes?|comments?"
    r"|remarks"
)
_PLURALS = {"ones": 1, "twos": 2, "threes": 3, "fours": 4, "fives": 5, "sixes": 6}
_COUNTED = re.compile(
    rf"((how many|number of|no of|total) )?(?P<face>heads|tails|{'|'.join(_PLURALS)}|\d+ ?s)"
    rf"( (did|do) you \w+| ({TRIAL})| count)?"
)
_HEADING = re.compile(rf"({ROLL}|{MAYBE_ROLL}|{COUNT}|tally|name|timestamp)( ?\d+)?")
_TOTAL = re.compile(rf"(grand |sub ?)?(totals?|sum|summe|gesamt)( ({TRIAL}|games|count))?( \d+)?")
_AVERAGE = re.compile(
    r"(class )?(average|mean|median|mode|range|minimum|maximum|\w+ quartile)( \d+)*"
)
_SUMMARY_WORDS = (
    "total",
    "sum",
    "gesamt",
    "average",
    "mean",
    "median",
    "mode",
    "range",
    "imum",
    "quartile",
)
_UNIT = re.compile(r"[-–—%#]|\(\D*\)|\[\D*\]|units?|percent|count|number|pips|dots", re.I)
_MISSING = re.compile(r"\W*|[#=].*|n/?a|nan|null|[+-]?inf(inity)?|∞", re.I)


def says(heading: str, pattern: str) -> bool:
    """Whether a heading has one of the pattern's words in it."""
    return bool(re.search(rf"\b({pattern})\d*\b", fold(heading)))


def is_heading(cell: str) -> bool:
    """Whether the cell is a usual heading and nothing more."""
    return len(cell) < 40 and bool(_HEADING.fullmatch(fold(cell)))


def counted_face(heading: str) -> Face | None:
    """The face that a heading or label gives the count of.

    >>> [counted_face(text) for text in ("How many 6s did you roll?", "Twos", "H", "Roll 1")]
    [6, 2, 'H', None]
    """
    text = fold(heading) if len(heading) < 60 else ""
    if found := _COUNTED.fullmatch(text):
        text = found["face"]
        return COIN.get(text) or _PLURALS.get(text) or int(text.rstrip("s "))
    return COIN.get(text)


def is_quiz_extra(heading: str) -> bool:
    """Microsoft Forms puts these two columns beside every question of a quiz."""
    return heading.startswith(("Points - ", "Feedback - "))


def numbered_face(label: str) -> int | None:
    """The 3 of "Face 3"."""
    found = re.fullmatch(r"(?:face|side|number|rolled(?: a)?) ?(\d{1,3})", fold(label[:30]))
    return int(found[1]) if found else None


def strokes(cell: str) -> int | None:
    """The number that tally marks stand for."""
    marks = cell.replace(" ", "").replace("卌", "|||||")
    return len(marks) if re.fullmatch(r"[|/\\Il]+", marks) else None


def ones(cell: str) -> int | None:
    """The number that 1111 stands for, if those are tally marks."""
    return cell.count("1") if re.fullmatch("1[1 ]*", cell) else None


def is_missing(cell: str) -> bool:
    """Whether the cell stands for no value, as n/a and #DIV/0! do."""
    return bool(_MISSING.fullmatch(cell))


def is_units(row: Row) -> bool:
    return all(_UNIT.fullmatch(cell) for cell in row.cells if cell)


def is_total(cell: str) -> bool:
    return mentions_summary(cell) and bool(_TOTAL.fullmatch(fold(cell)))


def is_summary_label(cell: str) -> bool:
    """Whether the cell names a total or an average."""
    return mentions_summary(cell) and (is_total(cell) or bool(_AVERAGE.fullmatch(fold(cell))))


def mentions_summary(text: str) -> bool:
    """A quick first look, since nearly every row of a long file is no summary."""
    text = text.lower()
    return any(word in text for word in _SUMMARY_WORDS)


@lru_cache(maxsize=4096)
def whole_number(cell: str) -> int | None:
    """The whole number in a cell. Where 3.000 could be three or three thousand, it is three."""
    wholes = [int(number) for number in number_readings(cell) if number == int(number)]
    return wholes[0] if wholes else None


@lru_cache(maxsize=1024)
def values_in(cell: str) -> tuple[Face, ...]:
    """The numbers or coin sides in a cell, which may list several. Empty if it holds other text.

    >>> values_in("3.0"), values_in("3, 4 5"), values_in("Head"), values_in("htt"), values_in("3,5")
    ((3,), (3, 4, 5), ('H',), ('H', 'T', 'T'), ())
    """
    text = normalize("NFKC", cell).lower().rstrip(".")
    if text in COIN:
        return (COIN[text],)
    if re.fullmatch("[⊕⊖]", text):
        return (_SIGNS[text],)
    if text in _SPELT:
        return (_SPELT[text],)
    if re.fullmatch("[ht]+", text):
        return tuple(text.upper())
    if " " not in text and number_readings(text):
        number = whole_number(text)
        return () if number is None else (number,)
    if re.fullmatch(r"\d\d?(-\d\d?){3,}", text):  # any fewer could be a date or a score
        text = text.replace("-", " ")
    between = r",? and |[\s;]+|,\s" if " " in text else "[,;]"
    parts = [part for part in re.split(between, text) if part]
    if parts == [text]:
        return ()
    inner = [values_in(part) for part in parts]
    return tuple(face for faces in inner for face in faces) if all(inner) else ()


def is_value(cell: str) -> bool:
    return bool(values_in(cell) or number_readings(cell.rstrip("% ")))


def word_face(cell: str) -> str:
    """One spelling for every letter case: a capital for a lone letter, or else small letters."""
    word = normalize("NFKC", cell.rstrip(".") or cell)
    return word.upper() if len(word) == 1 else word.lower()


def face_of(written: object) -> Face:
    """A face as it comes back from a table: "Heads" is "H", and "3" is 3."""
    text = str(written)
    found = values_in(text)
    return found[0] if len(found) == 1 else word_face(text)
