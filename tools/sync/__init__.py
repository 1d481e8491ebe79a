"""`make sync`: write everything that follows from the exercises and the lessons' folders."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path

from banana.classroom.keys import key, keys_to_tests
from banana.course import LESSONS, Lesson
from banana.page import EXTENSION
from tools import drawings
from tools.sync import figures, indexes, notebooks, plans, sittings

ROOT = Path(__file__).parents[2]
_PAGES_WITH_INDEXES = ("docs/teachers/README.md", "docs/explorers.md")


def out_of_date(lessons: Sequence[Lesson] = LESSONS) -> dict[Path, str]:
    """The new text of each file that would change: those lessons' own, and the indexes."""
    return {file: text for file, text in _files(lessons) if text != _read(file)}


def _files(lessons: Sequence[Lesson]) -> Iterator[tuple[Path, str]]:
    timed = {lesson: _sittings(_read(_notebook(lesson))) for lesson in LESSONS}
    start = LESSONS[0]  # it holds the map, so it comes last, when the others' minutes are known
    for lesson in [*(each for each in lessons if each != start), start]:
        notebook = _notebook(lesson)
        try:
            text = notebooks.synced(_read(notebook), lesson, timed)
        except ValueError as error:
            raise ValueError(f"notebooks/{lesson.file_name}: {error}") from error
        timed[lesson] = _sittings(text)
        yield notebook, text
        yield _figures(notebook, text)
        for address, drawing in drawings.of_lesson(lesson.number).items():
            yield notebook.parent / address, drawing.html + "\n"
        plan = ROOT / "docs" / "teachers" / lesson.page_name
        yield plan, plans.timed(_read(plan), timed[lesson])
        yield plan.parent / "keys" / plan.name, key(lesson)
    for name, text in keys_to_tests().items():
        yield ROOT / "docs" / "teachers" / "keys" / name, text
    glossary = ROOT / "notebooks" / "glossary.ipynb"
    yield _figures(glossary, _read(glossary))
    yield EXTENSION / "glossary.json", indexes.glossary(_read(glossary))
    yield EXTENSION / "course.json", indexes.for_the_page()
    for name in _PAGES_WITH_INDEXES:
        yield ROOT / name, indexes.filled(_read(ROOT / name), timed)


def _notebook(lesson: Lesson) -> Path:
    return ROOT / "notebooks" / lesson.file_name


def _sittings(notebook: str) -> list[sittings.Sitting]:
    return sittings.divided(json.loads(notebook)["cells"] if notebook else [])


def _figures(notebook: Path, text: str) -> tuple[Path, str]:
    file = ROOT / "tests" / "course" / "figures" / f"{notebook.stem}.txt"
    return file, figures.listed(text, _read(file))


def _read(file: Path) -> str:
    return file.read_text(encoding="utf-8") if file.exists() else ""
