"""The list of a notebook's figures, where a writer says how each result is worked out.

A list is some Python, a line of dashes, then each sentence of the prose that has a figure in it.
Sync keeps the sentences in step. The writer adds workings, as in `4/9<<game.chances[1]>>`, and
tests/course/test_figures.py compares them with the figures. CONTRIBUTING.md has the rules.
"""

import json
import re
from difflib import SequenceMatcher

from tools.sync import indexes, sittings
from tools.sync.notebooks import DRAWING, HEADING

DIVIDER = "\n---\n"
UNSEEN = "? "
WORKING = re.compile(r"<<(.+?)>>")
_WHOLE = r"\d+(?:,\d{3})*"
NUMBER = rf"(?:−|(?<![^\s`(])-)?£?{_WHOLE}(?:\.\d+)?(?:/{_WHOLE})?(?:%|p\b)?"
_NAME = r"(?i:player [12]|(?:question|lesson|step|repair)s? \d+)\b(?![./,]\d|%)"
FIGURE = re.compile(rf"(?<![^\W_])(?:{_NAME}|(?P<figure>{NUMBER}))")
_NOT_PROSE = re.compile(
    r"""\[(?:Lesson\ )?\d\d\b[^\]]*\]\(\d\d-.*?\)  # a link to a lesson
    | (?<=\])\(.*?\)                               # any other link's address
    | ^\ *(?:\#\ \d\d|\d+\.|-|>|\#+)\              # what starts a heading, an item or a quote
    | \*\*(?!\ )|(?<!\ )\*\*                       # bold
    | <!--\ paper:\ * | \ *-->                     # what is round words for paper
    | \u2060                                       # what joins a sign to its amount
    """,
    re.MULTILINE | re.VERBOSE,
)
_GENERATED = (indexes.BLOCK, indexes.NEXT, sittings.HEADING, sittings.TIME, DRAWING)
_ALIKE = 0.6


def figures_in(text: str) -> list[str]:
    return [figure for figure in FIGURE.findall(text) if figure]


def sentences(notebook: str) -> list[str]:
    """Those with figures in the writer's own Markdown, in order. A table's row counts as one."""
    found = []
    for cell in json.loads(notebook)["cells"]:
        text = "".join(cell["source"])
        if cell["cell_type"] == "markdown" and not HEADING.match(text):
            for pattern in (*_GENERATED, _NOT_PROSE):
                text = pattern.sub("", text)
            text = re.sub(r"\\[dt]?frac\{(\d+)\}\{(\d+)\}", r"\1/\2", text).replace(r"\times", "×")
            found += re.split(r"\n|(?<=[.?!]) (?=[A-Z£\"“])(?!.*\|$)", text, flags=re.M)
    return [sentence.strip() for sentence in found if figures_in(sentence)]


def listed(notebook: str, before: str) -> str:
    """The list for the notebook as it is now, keeping the Python and workings of the one before."""
    python, _, body = (before or f"# Python for the workings goes here.{DIVIDER}").partition(
        DIVIDER
    )
    spare = {place: line for place, line in enumerate(body.splitlines()) if line}
    new = sentences(notebook)
    lines = [UNSEEN + sentence for sentence in new]
    waiting = dict(enumerate(new))
    for least in (1, _ALIKE):  # so that a sentence that changed cannot take another's line
        for at, sentence in list(waiting.items()):
            likeness = {place: _likeness(line, sentence, least) for place, line in spare.items()}
            best = max(likeness, key=likeness.__getitem__, default=None)
            if best is not None and likeness[best] >= least:
                lines[at] = _carried_over(spare.pop(best), waiting.pop(at))
    return python + DIVIDER + "".join(f"{line}\n" for line in lines)


def _bare(line: str) -> str:
    return WORKING.sub("", line).removeprefix(UNSEEN)


def _likeness(line: str, sentence: str, least: float) -> float:
    old = _bare(line)
    if old == sentence or least == 1:
        return old == sentence
    if len(figures_in(old)) != len(figures_in(sentence)):
        return 0
    return SequenceMatcher(None, old, sentence).ratio()


def _carried_over(line: str, sentence: str) -> str:
    """The sentence with the line's workings after the same figures, first to last."""
    if _bare(line) == sentence:
        return line
    is_unseen = line.startswith(UNSEEN) or figures_in(_bare(line)) != figures_in(sentence)
    ends = [found.end() for found in FIGURE.finditer(sentence) if found["figure"]]
    for working in reversed(list(WORKING.finditer(line))):
        end = ends[len(figures_in(_bare(line[: working.start()]))) - 1]
        sentence = sentence[:end] + working[0] + sentence[end:]
    return UNSEEN * is_unseen + sentence
