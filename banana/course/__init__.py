"""The course's content. Each folder `lNN_name` is a lesson.

A folder gives its `TITLE` in `__init__.py` and its `EXERCISES` in `exercises.py`. Every other file
in it holds the explorer of the same name, unless that name starts with an underscore.
"""

import re
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules
from types import ModuleType
from typing import NamedTuple


class Lesson(NamedTuple):
    number: str
    stem: str
    title: str

    @property
    def file_name(self) -> str:
        return f"{self.number}-{self.stem}.ipynb"

    @property
    def folder(self) -> str:
        return f"l{self.number}_{self.stem.replace('-', '_')}"

    def module(self, name: str) -> ModuleType:
        return import_module(f"{__name__}.{self.folder}.{name}")

    def explorers(self) -> list[str]:
        files = iter_modules([str(Path(__file__).with_name(self.folder))])
        return [file.name for file in files if file.name[0] != "_" and file.name != "exercises"]


def _lesson(folder: str) -> Lesson:
    about = import_module(f"{__name__}.{folder}")
    return Lesson(folder[1:3], folder[4:].replace("_", "-"), about.TITLE)


LESSONS = tuple(
    _lesson(module.name) for module in iter_modules(__path__) if re.match(r"l\d\d_", module.name)
)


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
