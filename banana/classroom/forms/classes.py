"""The classes that the notebook has already marked, and which of them the teacher means."""

from pathlib import Path
from typing import NamedTuple, Protocol
from weakref import WeakSet

import ipywidgets as widgets

from banana.classroom.assignment import Assignment
from banana.classroom.collect.names import words
from banana.classroom.folder import MARKS, safe_name
from banana.classroom.mark.memory import Memory, open_memory
from banana.page.explorer import choice, entry
from banana.text.english import listed, quoted

_HOME = Path("marked")


class Marked(NamedTuple):
    folder: Path
    code: str
    name: str
    label: str


class Lister(Protocol):
    def offer_classes(self) -> None: ...


listers: WeakSet[Lister] = WeakSet()  # the other forms, which must hear when a class is marked


def marked_classes() -> list[Marked]:
    """The latest first."""
    saved = sorted(_HOME.glob(f"*/{MARKS}"), key=lambda path: -path.stat().st_mtime_ns)
    return [_described(path.parent.resolve()) for path in saved]


def _described(folder: Path) -> Marked:
    try:
        memory = open_memory(folder)
    except (ValueError, OSError):  # the reason is given if this class is chosen
        memory = Memory()
    stem, _, code = folder.name.rpartition("-")
    if not memory.code:
        return Marked(folder, code, "", stem.replace("-", " ") or folder.name)
    return Marked(folder, memory.code, memory.name, f"{memory.name or 'No name'}: {memory.title}")


def _plain(name: str) -> str:
    return "".join(words(name))


class ClassChooser:
    def __init__(self) -> None:
        self.list = choice("Marked before", [("", "")], room=150, width=450)
        self.name = entry("New class", room=150, width=450)
        self.name.placeholder = "Its name, such as 8B. Use the same for each new homework"
        self.list.observe(self._chosen, "value")
        self.box = widgets.VBox([self.list, self.name])
        self.reset()

    def reset(self) -> None:
        """Nothing stays chosen, so that the next class's work cannot fall into the last one."""
        classes = [(each.label, each) for each in marked_classes()]
        self.list.options = [("Choose one for late work, or name a class below", ""), *classes]
        self.list.index, self.name.value = 0, ""
        self.list.layout.display = None if classes else "none"

    def _chosen(self, _change: object) -> None:
        self.name.layout.display = "none" if self.list.value else None

    def find(self, assignment: Assignment, name: str) -> Marked:
        """The class called `name` for this homework, which may be new. 8 b is the same as 8B."""
        stem = safe_name(f"{name} {assignment.title}").lower()
        folder = (_HOME / f"{stem}-{assignment.code}").resolve()
        others = [each for each in marked_classes() if each.code == assignment.code]
        if others and not _plain(name):
            self.reset()
            labels = listed(quoted(each.label) for each in others)
            raise ValueError(
                f"This homework has been marked for {labels}. "
                "Which class is this? Choose it under Marked before, or name a new class."
            )
        same = (each for each in others if _plain(each.folder.name) == _plain(folder.name))
        return next(same, Marked(folder, assignment.code, name, ""))
