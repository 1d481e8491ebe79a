"""The timed tables in a lesson's plan. Their last column is the writer's, and is kept."""

import re
from collections import defaultdict
from collections.abc import Sequence

from banana.classroom.keys import table
from tools.sync.sittings import Sitting

_BLOCK = re.compile(r"<!-- sync: sittings -->(?:.*?<!-- end of sync -->)?", re.DOTALL)
_HEAD = ("Minutes", "Part", "Questions", "What to do and listen for")
_ROW = re.compile(r"^\|[^|]*\| *(?P<part>[^|]*?) *\|[^|]*\| *(?P<note>.*?) *\|$", re.MULTILINE)


def timed(plan: str, sittings: Sequence[Sitting]) -> str:
    block = _BLOCK.search(plan)
    if not block:
        return plan
    notes = defaultdict(list)
    for row in _ROW.finditer(block[0]):
        notes[row["part"]].append(row["note"].replace(r"\|", "|"))
    parts = ["<!-- sync: sittings -->"]
    for number, sitting in enumerate(sittings, 1):
        title = f"Sitting {number}: {sitting.title}" if sitting.title else "Plan"
        parts += [f"## {title}", sitting.about, table(_HEAD, _rows(sitting, notes))]
    return plan.replace(block[0], "\n\n".join([*parts, "<!-- end of sync -->"]))


def _rows(sitting: Sitting, notes: dict[str, list[str]]) -> list[tuple[str, ...]]:
    """The clock is the maths route's, so a coding section shows only how long it takes."""
    rows: list[tuple[str, ...]] = []
    clock = 0.0
    for section in sitting.sections:
        if section.title == "Practise":
            continue
        if section.is_coding:
            when = f"{round(section.minutes)} more"
        else:
            when = f"from {round(clock)}"
            clock += section.minutes
        note = notes[section.title].pop(0) if notes.get(section.title) else ""
        rows.append((when, section.title, ", ".join(section.questions), note))
    return rows
