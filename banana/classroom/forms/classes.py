"""Choosing a class. Each has a book in the folder `classes`, beside the teacher's notebook."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from weakref import WeakSet

import ipywidgets as widgets

from banana.classroom.book import contents
from banana.classroom.book.store import Book, book_from, read_book, writing
from banana.classroom.collect.names import words
from banana.classroom.folder import safe_name, write_whole
from banana.classroom.forms.parts import Picker, problems_in, quietly
from banana.page.explorer import button, choice, entry, row, set_shown

_NEW = ("A new class…", "")
_choosers: WeakSet["Classes"] = WeakSet()  # a notebook from an earlier release has three


class Classes:
    """`book` is a copy of the chosen class's, or an empty one if there is no class yet."""

    def __init__(self) -> None:
        self.home = Path("classes").resolve()
        self.book = Book()
        self.on_change: list[Callable[[], object]] = []
        self.on_typing: list[Callable[[], object]] = []
        self.list = choice("Class", [_NEW], room=50, width=240)
        self.list.observe(self._chosen, "value")
        self.name = entry("Its name", room=70, width=170)
        self.name.placeholder = "Such as 8B"
        self.upload = Picker("Open a class book", "One that you downloaded.", then=self._uploaded)
        self.new = widgets.VBox(
            [row(self.name, button("Add the class", self._add, main=True)), self.upload.box]
        )
        self.problem = widgets.HTML()
        self.box = widgets.VBox([self.list, self.new, self.problem]).add_class("banana-classes")
        _choosers.add(self)

    @property
    def path(self) -> Path | None:
        return Path(self.list.value) if self.list.value else None

    def show(self, path: Path | None = None) -> None:
        """This class, or else the one that was used last."""
        books = sorted(self.home.glob("*.sqlite"), key=lambda each: -each.stat().st_mtime_ns)
        with quietly(self.list, self._chosen):
            self.list.options = [*sorted((_name_of(each), str(each)) for each in books), _NEW]
            self.list.value = str(next((each for each in [path, *books] if each in books), ""))
        self._chosen()

    def _chosen(self, _change: object = None) -> None:
        set_shown(self.new, not self.path)
        self.book = Book()
        with problems_in(self.problem):
            self.book = read_book(self.path) if self.path else self.book
        for tell in self.on_change:
            tell()

    @contextmanager
    def changing(self, *, is_typing: bool = False) -> Iterator[Book]:
        """One act in the book itself. While the teacher types, the page is not drawn again."""
        if not (path := self.path):
            raise ValueError("Choose a class first, or name a new one, at the top of the page.")
        with writing(path) as book:
            yield book
        if is_typing:
            self.book = read_book(path)
            for tell in self.on_typing:
                tell()
        else:
            self._show_everywhere(path)

    def _show_everywhere(self, path: Path) -> None:
        for chooser in [each for each in _choosers if each.home == self.home]:
            chooser.show(path)

    def _place_for(self, name: str) -> Path:
        """8 b is the same as 8B."""
        if not words(name):
            raise ValueError("Type a name for the class, such as 8B.")
        self.home.mkdir(mode=0o700, exist_ok=True)
        return self.home / f"{safe_name(''.join(words(name)))}.sqlite"

    def _add(self) -> None:
        with problems_in(self.problem):
            name = " ".join(self.name.value.split())
            with writing(path := self._place_for(name)) as book:
                contents.keep_setting(book, "name", contents.setting(book, "name") or name)
            self.name.value = ""
            self._show_everywhere(path)

    def _uploaded(self) -> None:
        if self.upload.files:
            with problems_in(self.problem):
                try:
                    self.problem.value = self._open(self.upload.read(book_from))
                finally:
                    self.upload.empty()

    def _open(self, book: Book) -> str:
        """It takes the place only of an earlier state of itself."""
        first = contents.setting(book, "name") or self.name.value.strip() or "Unnamed class"
        for name in (first + f" ({n})" * (n > 1) for n in count(1)):
            here = read_book(path := self._place_for(name))
            if here.act_stamped(book.stamp):
                said = "The book that is here already has all that is in that one."
                break
            if not here.stamp or book.act_stamped(here.stamp):
                contents.keep_setting(book, "name", name)
                write_whole(path, book.data(), mode=0o600)
                said = "It differs from the book that is here, so both are kept." * (name != first)
                break
        self._show_everywhere(path)
        return said


def _name_of(path: Path) -> str:
    with suppress(ValueError, OSError):  # the reason is given if this class is chosen
        return contents.setting(read_book(path), "name") or path.stem
    return path.stem
