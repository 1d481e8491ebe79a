"""Recognising a hand-in by what it holds, and reading its name and answers from the cell text."""

import json
import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from hashlib import sha256
from typing import Any, NamedTuple

from banana.classroom.assignment import OUR_IMPORT
from banana.classroom.collect.calls import Entry, calls_in
from banana.classroom.collect.holders import Found, codes_held
from banana.classroom.collect.uploads import Upload
from banana.text.decoding import decode

_MOST_CELLS = 5_000
_MOST_TEXT = 2_000_000
_START_OF_OUTPUT = 40
_CODE_IN_TEXT = re.compile(r"Assignment code:? `?([0-9a-z]{8})\b")
_DEALT_TO = re.compile(r"Numbers dealt to (.{1,200})")
PACKED = re.compile(
    r"""(?<=questions=["'])[\w=-]+"""
)  # may be very long, and is no part of the work
_ASK_AGAIN = "Ask for the code that Hand in gives, or for the .ipynb file."
_OTHER_FILES = {
    b"%PDF": "a PDF",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"PK": "a document, or a zip that cannot be opened",
    b"\xd0\xcf\x11\xe0": "a document",
    b"{\\rtf": "a document",
}
_NO_TEXT = (b"%PDF", b"\x89PNG", b"\xff\xd8\xff", b"\xd0\xcf\x11\xe0")


class Cell(NamedTuple):
    text: str
    is_code: bool = True


@dataclass
class HandIn:
    path: str
    time: float = 0
    problem: str = ""  # why it cannot be marked
    cells: list[Cell] = field(default_factory=list)
    code: str = ""  # which assignment it says it is
    dealt_to: set[str] = field(default_factory=set)  # names in saved outputs: only for a warning
    digest: str = ""  # of the file
    said: dict[int, list[str]] = field(default_factory=dict)  # how each cell's outputs start
    dates: dict[int, float] = field(default_factory=dict)  # when each cell's answer was typed

    @cached_property
    def calls(self) -> list[Entry]:
        prose = {place for place, cell in enumerate(self.cells) if not cell.is_code}
        return calls_in([cell.text for cell in self.cells], prose)

    @property
    def name(self) -> str:
        """Empty if none was typed, or if only running the notebook would tell."""
        names = self.typed("student")
        return " ".join(names[-1].text.split())[:200] if names and not names[-1].computed else ""

    @cached_property
    def topics(self) -> list[str]:
        """For each cell, the id of the question that it holds or follows."""
        about = {call.cell: call.id for call in self.calls if call.verb in ("question", "answer")}
        topics = [""]
        for place, cell in enumerate(self.cells):
            is_heading = cell.text.startswith(("## Question", "## Hand it in"))
            topics.append(about.get(place, "" if is_heading else topics[-1]))
        return topics[1:]

    def typed(self, verb: str, id: str = "") -> list[Entry]:
        """The calls with something filled in, the one that counts last."""
        found = [call for call in self.calls if (call.verb, call.id) == (verb, id) and call.text]
        return sorted(found, key=lambda call: self.cells[call.cell].is_code)


def hand_ins_in(files: Iterable[Upload]) -> list[HandIn]:
    """All that is given as hand-ins comes through here, with one file at a time in memory."""
    return [hand_in for file in files for hand_in in _in_one(file)]


def _in_one(file: Upload) -> list[HandIn]:
    """A notebook, or else each code in the file. One that is quoted in a reply counts once."""
    notebook = read_hand_in(file)
    if notebook.cells or file.problem or file.data.startswith(_NO_TEXT):
        return [notebook]
    coded = (_from_code(file, found) for found in codes_held(file))
    return list({(each.path, each.digest): each for each in coded}.values()) or [notebook]


def _from_code(file: Upload, found: Found) -> HandIn:
    """Its sender stands in its path as a folder would, and so is weighed by the same rules.

    A table's own name is left out, since it changes each time that the table is downloaded.
    """
    code = found.code
    digest = sha256(code.letters.encode()).hexdigest()[:16]
    above = file.path.split("/")[: -1 if found.senders and not code.problem else None]
    path = "/".join([*above, *found.senders, f"#{code.device or int(digest, 16) % 10_000}"])
    hand_in = HandIn(path, code.time or file.time, code.problem, digest=digest)
    hand_in.code = "" if code.is_lesson else code.about
    hand_in.cells = [Cell(f"{OUR_IMPORT}\nme = student({code.name!r})")]
    for place, cell in enumerate(code.cells, 1):
        hand_in.cells.append(Cell(_tidy(cell.source), cell.is_code))
        if cell.said:
            hand_in.said[place] = [_tidy(cell.said)]
        if cell.answered:
            hand_in.dates[place] = cell.answered
    return hand_in


def read_hand_in(upload: Upload) -> HandIn:
    hand_in = HandIn(upload.path, upload.time, upload.problem)
    hand_in.digest = sha256(upload.data).hexdigest()[:16]
    if not hand_in.problem:
        hand_in.problem = _read(upload.data, hand_in)
    codes = [call.id for call in hand_in.calls if call.verb == "start"]
    codes += [code for cell in hand_in.cells for code in _CODE_IN_TEXT.findall(cell.text)]
    hand_in.code = codes[0] if codes else hand_in.code
    return hand_in


def text_of(data: bytes) -> str:
    """A notebook is UTF-8 by its format. Only one that some editor has saved again is not."""
    with suppress(UnicodeError):
        if data.startswith((b"{\n", b"{\r", b'{"')):
            return data.decode()
    return decode(data).text


def _read(data: bytes, hand_in: HandIn) -> str:
    """Fill in the cells, and return the reason if the file cannot be marked."""
    for start, kind in _OTHER_FILES.items():
        if data.startswith(start):
            return f"This is {kind}, not a notebook. {_ASK_AGAIN}"
    text = text_of(data).strip()
    if not text:
        return f"The file is empty. {_ASK_AGAIN}"
    if text.startswith("<"):
        return f"This is a web page, not a notebook. {_ASK_AGAIN}"
    if '"cell_type"' in text:  # it may have been pasted below a line or two of something else
        text = text[max(text.find("{"), 0) :]
    if not text.startswith("{"):
        if not ("me.answer(" in text or '\ncheck("' in text) or len(text) > _MOST_TEXT:
            return f"This is not a notebook. {_ASK_AGAIN}"
        parts = re.split(r"(?m)^(?:# In\[.*|# %%.*|```.*)$", text)  # exported as a script
        hand_in.cells = [Cell(_tidy(part)) for part in parts[:_MOST_CELLS]]
        return ""
    try:
        notebook = json.JSONDecoder(strict=False).raw_decode(text)[0]
    except (ValueError, RecursionError):
        if named := re.search(r'"me = student\((?:[^"\\]|\\.){0,500}"', text):
            with suppress(ValueError):
                hand_in.cells = [Cell(_tidy(json.loads(named[0])))]
        return "The file is cut off or damaged. Ask for it again."
    cells = notebook.get("cells")
    if not isinstance(cells, list):
        return f"This is not a notebook. {_ASK_AGAIN}"
    cells = [cell for cell in cells if isinstance(cell, dict)]
    texts = [_tidy(cell.get("source")) for cell in cells]
    if len(texts) > _MOST_CELLS or sum(map(len, texts)) > _MOST_TEXT:
        return "The notebook holds too much text to be homework. Open it and look."
    for cell, source in zip(cells, texts, strict=True):
        if cell.get("outputs") and (shown := _outputs(cell)):
            hand_in.said[len(hand_in.cells)] = [text[:_START_OF_OUTPUT] for text in shown]
            hand_in.dealt_to.update(n.strip() for text in shown for n in _DEALT_TO.findall(text))
        with suppress(KeyError, TypeError, ValueError, OverflowError):
            typed = datetime.fromisoformat(cell["metadata"]["banana"]["answered"])
            hand_in.dates[len(hand_in.cells)] = typed.timestamp()
        hand_in.cells.append(Cell(source, cell.get("cell_type") == "code"))
    with suppress(KeyError, TypeError):
        hand_in.code = str(notebook["metadata"]["banana"]["assignment"])
    return ""


def _tidy(source: object) -> str:
    parts = source if isinstance(source, list) else [source]
    text = "".join([part for part in parts if isinstance(part, str)])
    text = PACKED.sub("", text) if "questions=" in text else text
    text = text.encode("utf-8", "replace").decode("utf-8")
    return text.replace("\r\n", "\n").replace("\r", "\n").strip("\n")


def _outputs(cell: dict[str, Any]) -> list[str]:
    try:
        return [_tidy(output.get("data", {}).get("text/plain")) for output in cell["outputs"]]
    except (TypeError, AttributeError):
        return []
