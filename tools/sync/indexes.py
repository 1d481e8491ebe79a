"""What leads from lesson to lesson: the index tables, and the Next links."""

import ast
import json
import re
from collections.abc import Mapping, Sequence
from itertools import groupby

from banana.classroom.keys import table
from banana.course import LESSONS, PARTS, Lesson
from tools.sync.sittings import Sitting

Timed = Mapping[Lesson, Sequence[Sitting]]

# A marker alone is enough. The table, and the mark that ends it, are added.
BLOCK = re.compile(r"<!-- sync: (\w+) -->(?:(?:(?!<!-- sync:).)*?<!-- end of sync -->)?", re.S)
NEXT = re.compile(r"^\*\*Next:.*", re.M)
_ENTRY = re.compile(r"^(\*\*.+?\.(?:\*\*)?) (.+) \[Lesson (\d+)\]", re.M)
_WHO_GOES = {"coding": "on the coding route, do", "extension": "for an extra challenge, try"}
_ASIDES = {"everyone": "", "coding": " (coding route)", "extension": " (extension)"}


def filled(text: str, timed: Timed) -> str:
    """The Markdown, with a current table after each `<!-- sync: name -->`."""
    tables = {"map": lambda: _map(timed), "plans": lambda: _plans(timed), "explorers": _explorers}

    def block(marker: re.Match[str]) -> str:
        if marker[1] not in tables:
            raise ValueError(f"There is no table called {marker[1]}. Use {', '.join(tables)}.")
        return f"<!-- sync: {marker[1]} -->\n\n{tables[marker[1]]()}\n\n<!-- end of sync -->"

    return BLOCK.sub(block, text)


def next_line(lesson: Lesson) -> str:
    """Its first link is to the very next lesson, and its last is to one that is for everyone."""
    steps = []
    for later in LESSONS[LESSONS.index(lesson) + 1 :]:
        if later.route != "everyone":
            steps.append(f"{_WHO_GOES[later.route]} {_ending_with(later)}")
            continue
        go = f"Part {later.part} starts with" if later.part != lesson.part else "Go to"
        lead = "otherwise go straight to" if steps else f"{later.puzzle} {go}"
        steps.append(f"{lead} {_ending_with(later)}")
        break
    else:
        start = _link(LESSONS[0])
        steps.append(f"go back to {start} for the map, and pick up any lesson that you skipped.")
    return " ".join(["**Next:**", steps[0], *(step[0].upper() + step[1:] for step in steps[1:])])


def for_the_page() -> str:
    """The lessons in teaching order, as JSON for the map in the lesson view's bar."""
    lessons = [
        {
            "id": lesson.number,
            "title": lesson.title,
            "file": lesson.file_name,
            "part": PARTS[lesson.part],
            "route": lesson.route,
            "puzzle": lesson.puzzle,
        }
        for lesson in LESSONS
    ]
    return json.dumps(lessons, indent=1, ensure_ascii=False) + "\n"


def glossary(notebook: str) -> str:
    """The glossary's entries, as JSON for the words that explain themselves in the lesson view."""
    text = "\n".join("".join(cell["source"]) for cell in json.loads(notebook)["cells"])
    entries = []
    for head, body, lesson in _ENTRY.findall(text):
        meaning, _, more = body.partition(". ")
        entry = {
            "names": re.findall(r"\*\*(.+?)\.?\*\*", head),
            "meaning": meaning.rstrip(".") + ".",
        }
        entries.append(json.dumps(entry | {"more": more, "lesson": lesson}, ensure_ascii=False))
    return "[\n" + ",\n".join(entries) + "\n]\n"


def _link(lesson: Lesson, target: str = "") -> str:
    return f"[{lesson.number} {lesson.title}]({target or lesson.file_name})"


def _ending_with(lesson: Lesson) -> str:
    return _link(lesson) + ("" if lesson.title.endswith("?") else ".")


def _by_part(head: tuple[str, ...], rows: dict[Lesson, tuple[str, ...]]) -> str:
    parts = {
        part: table(head, [rows[lesson] for lesson in lessons])
        for part, lessons in groupby(rows, lambda lesson: lesson.part)
    }
    if len(parts) > 1:
        parts = {n: f"**Part {n}: {PARTS[n]}**\n\n{lessons}" for n, lessons in parts.items()}
    return "\n\n".join(parts.values())


def _minutes(sittings: Sequence[Sitting]) -> str:
    return " + ".join(str(sitting.maths_minutes) for sitting in sittings)


def _map(timed: Timed) -> str:
    rows: dict[Lesson, tuple[str, ...]] = {
        lesson: (_link(lesson) + _ASIDES[lesson.route], lesson.puzzle, _minutes(timed[lesson]))
        for lesson in LESSONS[1:]
    }
    return _by_part(("Lesson", "The puzzle", "Minutes"), rows)


def _plans(timed: Timed) -> str:
    rows: dict[Lesson, tuple[str, ...]] = {
        lesson: (
            _link(lesson, lesson.page_name) + _ASIDES[lesson.route],
            lesson.puzzle,
            _minutes(timed[lesson]),
            f"[notebook](../../notebooks/{lesson.file_name})",
            f"[key](keys/{lesson.page_name})",
        )
        for lesson in LESSONS
    }
    return _by_part(("Plan", "The puzzle", "Minutes", "Lesson", "Key"), rows)


def _explorers() -> str:
    rows = [_explorer(lesson, name) for lesson in LESSONS for name in lesson.explorers()]
    return table(("Lesson", "Explorer", "The question it answers"), rows)


def _explorer(lesson: Lesson, name: str) -> tuple[str, ...]:
    """Read from its source, which is far quicker than importing the widgets."""
    module = ast.parse((lesson.path / f"{name}.py").read_text(encoding="utf-8"))
    found = [f for f in module.body if isinstance(f, ast.FunctionDef) and f.name == name]
    about = ast.get_docstring(module)
    if not found or not about:
        raise ValueError(
            f"{lesson.folder}/{name}.py needs a docstring and a function called {name}. "
            "If it is not an explorer, start its name with an underscore."
        )
    for argument in ast.walk(found[0].args):
        if isinstance(argument, ast.arg):
            argument.annotation = None
    arguments = ast.unparse(found[0].args).replace("*, ", "").replace("'", '"')
    arguments = re.sub(r"=[a-z_]+\.", "=", arguments)  # a default's module
    return lesson.number, f"`{name}({arguments})`", about.split("\n\n")[0]
