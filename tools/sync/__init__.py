"""`make sync`: write everything that follows from the exercises and the lessons' folders."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from banana.classroom.keys import key
from banana.course import LESSONS, Lesson
from tools.sync import indexes, notebooks

ROOT = Path(__file__).parents[2]
_PAGES_WITH_INDEXES = ("docs/teachers/README.md", "docs/explorers.md")


def out_of_date(lessons: Sequence[Lesson] = LESSONS, root: Path = ROOT) -> dict[Path, str]:
    """The new text of each file that would change: those lessons' own, and the indexes."""
    return {file: text for file, text in _files(lessons, root) if text != _read(file)}


def _files(lessons: Sequence[Lesson], root: Path) -> Iterator[tuple[Path, str]]:
    for lesson in dict.fromkeys([LESSONS[0], *lessons]):  # the start page holds the map
        notebook = root / "notebooks" / lesson.file_name
        try:
            yield notebook, notebooks.synced(_read(notebook), lesson)
        except ValueError as error:
            raise ValueError(f"notebooks/{lesson.file_name}: {error}") from error
        yield root / "docs" / "teachers" / "keys" / lesson.page_name, key(lesson)
    for name in _PAGES_WITH_INDEXES:
        yield root / name, indexes.filled(_read(root / name))


def _read(file: Path) -> str:
    return file.read_text(encoding="utf-8") if file.exists() else ""
