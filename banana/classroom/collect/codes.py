"""Hand-in codes: a student's work as one line of letters. docs/formats.md has the format.

The page's hand-in-code.js writes them. Only letters and digits count, so that wrapping, quoting
and a change of case do no harm, and a checksum shows whether a code is whole.
"""

import json
import re
import time
import zlib
from base64 import b32decode, b32encode
from collections.abc import Iterator
from typing import Any, NamedTuple

_BETWEEN = r"[\s>|=\u00ad\u200b]{0,12}"  # what wrapping a line may put inside a word
_DASH = r"[-\u2010-\u2015]"
_START = re.compile(_BETWEEN.join([*"bananav", r"(\d)", _DASH]), re.IGNORECASE)
_END = re.compile(rf"[a-z2-7]{{12}}{_DASH}END\b")
_HEAD = re.compile(rb"([0-9a-z]{2,8}) (\d{4}) ([^\x00-\x1f]{0,800})\n")
_MOST_UNPACKED = 2_000_000
_MOST_CELLS = 5_000
_CUT_OFF = (
    "This hand-in code is cut off or has been changed. Ask for all of it, from BANANA to END."
)
_NEWER = "This hand-in code comes from a newer course. Mark it with the newest copy."


class CodeCell(NamedTuple):
    source: str
    is_code: bool = True
    said: str = ""  # how its last reply began
    answered: float = 0


class Code(NamedTuple):
    letters: str
    problem: str = ""
    about: str = ""  # an assignment's code, or a lesson's number
    device: str = ""  # four digits, which are the same each time that one learner hands in
    name: str = ""
    time: float = 0
    cells: tuple[CodeCell, ...] = ()

    @property
    def is_lesson(self) -> bool:
        return len(self.about) == 2


def codes_in(text: str) -> Iterator[Code]:
    """Each that starts or ends in this text. One that is not whole has a problem and no cells."""
    before, *parts = _START.split(text)
    yield from (Code(end, _CUT_OFF) for end in _END.findall(before))
    for version, rest in zip(parts[::2], parts[1::2], strict=True):
        letters = re.sub("[^a-z2-7]", "", rest[:_MOST_UNPACKED].lower())
        yield _read(letters) if version == "1" else Code(letters[:80], _NEWER)
        yield from (Code(end, _CUT_OFF) for end in _END.findall(rest)[1:])


def _read(letters: str) -> Code:
    """The letters may run on into whatever words came after the code."""
    data = b32decode(letters + "a" * (-len(letters) % 8), casefold=True)
    code = Code(letters[:80], _CUT_OFF)
    if not (head := _HEAD.match(data)):
        return code
    try:
        about, device, name = (part.decode() for part in head.groups())
        code = code._replace(about=about, device=device, name=name)
        inflater = zlib.decompressobj(-zlib.MAX_WBITS)
        text = inflater.decompress(data[head.end() :], _MOST_UNPACKED)
        body = data[: len(data) - len(inflater.unused_data)]
        whole = b32encode(body + zlib.crc32(body).to_bytes(4)).decode().rstrip("=").lower()
        if not inflater.eof or not letters.startswith(f"{whole}end"):
            return code
        sent, *entries = json.loads(text)
        sent = min(float(sent), time.time())  # a phone's clock may be wrong
        verb = "check" if code.is_lesson else "me.answer"
        cells = tuple(_cell(entry, verb, sent) for entry in entries[:_MOST_CELLS])
        return code._replace(letters=whole, problem="", time=max(0, sent), cells=cells)
    except (ValueError, TypeError, OverflowError, RecursionError, zlib.error):
        return code


def _cell(entry: Any, verb: str, sent: float) -> CodeCell:
    def when(age: list[Any]) -> float:
        return max(0, sent - 60 * abs(int(age[0]))) if age else 0

    match entry:
        case [str(id), str(answer), *age]:
            values = json.dumps([id, answer], ensure_ascii=False)[1:-1]
            return CodeCell(f"{verb}({values})", answered=when(age))
        case {"code": str(source), **more}:
            return CodeCell(source, said=str(more.get("said", "")))
        case {"text": str(source)}:
            return CodeCell(source, is_code=False)
    raise TypeError
