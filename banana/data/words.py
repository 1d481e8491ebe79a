"""What one cell says: a number, a face, a count, or one of the few headings that we know."""

import re
from functools import lru_cache
from unicodedata import normalize

from banana.data.files import fold
from banana.text.numerals import number_readings

Face = int | str

COLOURS = {"red", "blue", "green", "yellow", "orange", "pink", "purple", "black", "white"}
_FACES: dict[str, Face] = {"head": "H", "heads": "H", "tail": "T", "tails": "T", "−": "-"}
_FACES |= {f"{colour}s": colour for colour in COLOURS}
_FACES |= {
    word: number
    for words in (
        "one two three four five six",
        "ones twos threes fours fives sixes",
        "⚀ ⚁ ⚂ ⚃ ⚄ ⚅",
    )
    for number, word in enumerate(words.split(), 1)
}

# Patterns for `says`.
TRIAL = r"(?:roll|throw|toss|flip|spin)(?:s|es|ed|ped)?|turn|attempt|trial|go|no|wurf|lancer|tirada"
FACE = r"faces?|sides?|outcomes?|colou?rs?|sectors?|augenzahl|cara"
COUNT = r"counts?|freq(uency)?|times|observed|tally|how many|anzahl|haufigkeit|effectif|frecuencia"
WORKED_OUT = r"relative|expected|percent(age)?|cumulative|probability|proportion"
PERSON = r"(sur|user)?names?|pupil|student|id|e ?mail|age|old|year|date|time(stamp)?|points"
HEADING = rf"{TRIAL}|{FACE}|{COUNT}|names?|results?|scores?|winner|die|dice|coin|spinner"
SUMMARY = r"(sub)?totals?|average|mean|median|quartile|summe|gesamt"

_LABEL = re.compile(
    r"(?:(?:how many|number of|no of|total|face|side|rolled a) )?(\w+?)(?:(?<=\d) ?s)?"
    r"(?: did you \w+| count| rolled)?"
)


@lru_cache(maxsize=4096)
def says(text: str, pattern: str) -> bool:
    """Whether the text has one of the pattern's words in it."""
    return bool(re.search(rf"\b({pattern})\d*\b", fold(text[:200])))


@lru_cache(maxsize=4096)
def number_in(cell: str) -> float | None:
    """The number in a cell, with or without a % sign. Of two readings, it is the decimal."""
    readings = number_readings(cell.rstrip("% "))
    return float(readings[0]) if readings else None


@lru_cache(maxsize=4096)
def face_of(written: str) -> Face:
    """One spelling for each face: a whole number, a capital letter or words in small letters.

    >>> [face_of(text) for text in ("3.0", "Heads", "t", "Twos", "RED", "ht")]
    [3, 'H', 'T', 2, 'red', 'HT']
    """
    text = normalize("NFKC", written.rstrip(".") or written).lower()
    wholes = [int(number) for number in number_readings(text) if number == int(number)]
    if wholes:
        return wholes[0]
    return _FACES.get(text, text.upper() if re.fullmatch("[ht]+|.", text) else text)


def face_named(label: str) -> Face:
    """The face that a label gives the count of.

    >>> [face_named(text) for text in ("How many 6s did you roll?", "Face 2", "Heads", "Roll 1")]
    [6, 2, 'H', 'roll 1']
    """
    found = _LABEL.fullmatch(fold(label)) if number_in(label) is None else None
    return face_of(found[1] if found and found[1] != fold(label) else label)


def is_missing(cell: str) -> bool:
    """Whether the cell stands where a value should, as n/a and #DIV/0! do."""
    return bool(re.fullmatch(r"#[A-Z].*|=.+|n/a|nan|null|absent|\?+", cell, re.I))


def strokes(cell: str) -> int | None:
    """The number that tally marks stand for."""
    marks = cell.replace(" ", "").replace("卌", "|||||")
    return len(marks) if re.fullmatch(r"[|/\\Il]+", marks) else None
