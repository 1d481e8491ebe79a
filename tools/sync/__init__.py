"""`make sync`: write everything that follows from the exercises and the lessons' folders."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from banana.classroom.keys import key, keys_to_tests
from banana.course import LESSONS, Lesson
from tools.sync import figures, indexes, notebooks

ROOT = Path(__file__).parents[2]
_PAGES_WITH_INDEXES = ("docs/teachers/README.md", "docs/explorers.md")


def out_of_date(lessons: Sequence[Lesson] = LESSONS) -> dict[Path, str]:
    """The new text of each file that would change: those lessons' own, and the indexes."""
    return {file: text for file, text in _files(lessons) if text != _read(file)}


def _files(lessons: Sequence[Lesson]) -> Iterator[tuple[Path, str]]:
    for lesson in dict.fromkeys([LESSONS[0], *lessons]):  # the start page holds the map
        notebook = ROOT / "notebooks" / lesson.file_name
        try:
            text = notebooks.synced(_read(notebook), lesson)
        except ValueError as error:
            raise ValueError(f"notebooks/{lesson.file_name}: {error}") from error
        yield notebook, text
        yield _figures(notebook, text)
        yield ROOT / "docs" / "teachers" / "keys" / lesson.page_name, key(lesson)
    for name, text in keys_to_tests().items():
        yield ROOT / "docs" / "teachers" / "keys" / name, text
    glossary = ROOT / "notebooks" / "glossary.ipynb"
    yield _figures(glossary, _read(glossary))
    for name in _PAGES_WITH_INDEXES:
        yield ROOT / name, indexes.filled(_read(ROOT / name))


def _figures(notebook: Path, text: str) -> tuple[Path, str]:
    file = ROOT / "tests" / "course" / "figures" / f"{notebook.stem}.txt"
    return file, figures.listed(text, _read(file))


def _read(file: Path) -> str:
    return file.read_text(encoding="utf-8") if file.exists() else ""
