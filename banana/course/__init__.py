"""The course's content. Each folder `lNN_name` is a lesson.

A folder gives its `EXERCISES` in `exercises.py`. Every other file in it holds the explorer of the
same name, unless that name starts with an underscore. Its `__init__.py` gives:

- `TITLE`, and `PUZZLE`, the line that describes it on the map and in the Next link before it;
- `PART`, one of `PARTS`, and `PLACE`, any number, which puts the lessons of a part in order;
- `ROUTE`, one of `ROUTES`. Next links lead both to and past a lesson that is not for everyone.
"""

import json
import re
from functools import cache
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules
from types import ModuleType
from typing import NamedTuple

from banana.course import exams

TESTS, twins_in_tests = exams.TITLES, exams.questions  # the catalogue imports only this file
PARTS = {1: "Fair games", 2: "Further probability, for about age 14 to 18"}
ROUTES = ("everyone", "coding", "extension")


class Lesson(NamedTuple):
    number: str
    stem: str
    title: str

    @property
    def file_name(self) -> str:
        return f"{self.number}-{self.stem}.ipynb"

    @property
    def page_name(self) -> str:
        """The name of its plan, and of its key."""
        return f"{self.number}-{self.stem}.md"

    @property
    def folder(self) -> str:
        return f"l{self.number}_{self.stem.replace('-', '_')}"

    @property
    def path(self) -> Path:
        return Path(__file__).with_name(self.folder)

    @property
    def puzzle(self) -> str:
        return str(_about(self.folder).PUZZLE)

    @property
    def part(self) -> int:
        return int(_about(self.folder).PART)

    @property
    def route(self) -> str:
        return str(_about(self.folder).ROUTE)

    def module(self, name: str) -> ModuleType:
        return import_module(f"{__name__}.{self.folder}.{name}")

    def explorers(self) -> list[str]:
        files = iter_modules([str(self.path)])
        return [file.name for file in files if file.name[0] != "_" and file.name != "exercises"]


def _about(folder: str) -> ModuleType:
    return import_module(f"{__name__}.{folder}")


def _in_order() -> tuple[Lesson, ...]:
    folders = [module.name for module in iter_modules(__path__) if re.match(r"l\d\d_", module.name)]
    folders.sort(key=lambda folder: (_about(folder).PART, _about(folder).PLACE))
    return tuple(Lesson(f[1:3], f[4:].replace("_", "-"), _about(f).TITLE) for f in folders)


LESSONS = _in_order()
"""In the order of the course, which is not that of their numbers."""


@cache
def withheld() -> dict[str, int]:
    """For an exercise, a bit for each variant that it never deals, in the order of their tags.

    Stored work relies on it, so an entry must never change. A new exercise needs none: it leaves
    out bad numbers with `where`.
    """
    bits = json.loads(Path(__file__).with_name("withheld.json").read_text(encoding="utf-8"))
    return {id: int(digits, 16) for id, digits in bits.items()}


def notebooks_folder() -> Path:
    return _carried("notebooks")


def docs_folder() -> Path:
    """A wheel carries only the pages that are for teachers."""
    return _carried("docs")


def _carried(name: str) -> Path:
    """Inside the package when installed from a wheel, beside it in a checkout."""
    package = Path(__file__).parent.parent
    installed = package / name
    return installed if installed.is_dir() else package.parent / name


def course_files() -> dict[str, Path]:
    """Every file of the course by its name in the folder, without checkpoints and caches."""
    folder = notebooks_folder()
    names = (file.relative_to(folder) for file in sorted(folder.rglob("*")) if file.is_file())
    return {
        name.as_posix(): folder / name
        for name in names
        if not any(part.startswith((".", "__")) for part in name.parts)
    }
