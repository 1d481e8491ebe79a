"""A lesson's sittings, and how many minutes each should take.

The rates are a plain estimate, not a measurement. A period of 45 minutes holds a sitting of 35.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from math import ceil
from typing import Any

from banana.classroom.pages.lessons import EXPLORER_CALL, HOUSEKEEPING
from banana.text.english import listed

Cell = dict[str, Any]

LONGEST = 35
WORDS_A_MINUTE = 130
QUESTION, EXPLORER, PYTHON = 1.75, 3, 2

HEADING = re.compile(r"## Sitting(?: \d+)?: *(?P<title>.+)(?:\n+\*About .*\*)?")
TIME = re.compile(r"\*\*Time:\*\*(?: [^*\n]*\.)?")
_QUESTION = re.compile(r"### (?:Question (\d+)|From lesson)")
_NOT_READ = re.compile(
    r"""<!--\ sync:.*?<!--\ end\ of\ sync\ -->  # a table to look things up in
    | <!--.*?-->                                # words for paper
    | !\[[^\]]*\]\(.*?\)                        # a drawing
    | (?<=\])\(.*?\) | </?[a-z]+>               # a link's address, and tags
    """,
    re.DOTALL | re.VERBOSE,
)


@dataclass
class Section:
    title: str
    minutes: float = 0
    questions: list[str] = field(default_factory=list)

    @property
    def is_coding(self) -> bool:
        return self.title.startswith("Code it")


@dataclass
class Sitting:
    title: str = ""
    sections: list[Section] = field(default_factory=lambda: [Section("Opening")])

    @property
    def minutes(self) -> int:
        """On the coding route, which has everything."""
        return ceil(sum(section.minutes for section in self.sections))

    @property
    def maths_minutes(self) -> int:
        return ceil(sum(section.minutes for section in self.sections if not section.is_coding))

    @property
    def about(self) -> str:
        longer = self.minutes > self.maths_minutes
        coding = f", or {self.minutes} on the coding route" if longer else ""
        return f"About {self.maths_minutes} minutes{coding}."


def divided(cells: Sequence[Cell]) -> list[Sitting]:
    """The lesson's title and story belong to its first sitting."""
    sittings = [Sitting()]
    for cell in cells:
        text, is_code = "".join(cell["source"]), cell["cell_type"] == "code"
        if is_code:
            sittings[-1].sections[-1].minutes += _running(text)
            continue
        if heading := HEADING.match(text):
            if sittings[-1].title:
                sittings.append(Sitting())
            sittings[-1].title = heading["title"]
        elif text.startswith("## "):
            sittings[-1].sections.append(Section(text.partition("\n")[0].removeprefix("## ")))
        section = sittings[-1].sections[-1]
        section.minutes += _reading(text)
        if question := _QUESTION.match(text):
            section.questions.append(question[1] or "warm-up")
    return sittings


def _running(code: str) -> float:
    if HOUSEKEEPING.fullmatch(code):
        return 0
    if code.startswith(("check(", "predict(")):
        return QUESTION
    return EXPLORER if EXPLORER_CALL.match(code) else PYTHON


def _reading(text: str) -> float:
    text = TIME.sub("", HEADING.sub(r"\g<title>", _NOT_READ.sub(" ", text)))
    return sum(any(map(str.isalnum, word)) for word in text.split()) / WORDS_A_MINUTE


def write_minutes(cells: Sequence[Cell]) -> None:
    """Number each sitting's heading and put its minutes under it, and all of them after Time."""
    sittings = divided(cells)
    minutes = listed([str(sitting.maths_minutes) for sitting in sittings])
    several = f"{len(sittings)} sittings, of " if len(sittings) > 1 else ""
    numbered = enumerate(sittings, 1)
    for cell in cells:
        if cell["cell_type"] != "markdown":
            continue
        cell["source"] = TIME.sub(f"**Time:** {several}about {minutes} minutes.", cell["source"])
        if heading := HEADING.match(cell["source"]):
            number, sitting = next(numbered)
            opening = cell["source"][heading.end() :]
            cell["source"] = f"## Sitting {number}: {sitting.title}\n\n*{sitting.about}*{opening}"
