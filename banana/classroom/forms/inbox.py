"""Uploads and pasted work. They are first tried on a copy of the book, to show what they add."""

import io
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import redirect_stdout, suppress
from dataclasses import replace
from html import escape
from pathlib import Path, PurePosixPath

import ipywidgets as widgets

from banana.classroom import folder
from banana.classroom.adding import Delivery, Receipt, Results, deliver
from banana.classroom.book import contents
from banana.classroom.book.earlier import read_class_json
from banana.classroom.book.store import CLASS, Book, read_book
from banana.classroom.collect.hand_in import hand_ins_in
from banana.classroom.collect.uploads import Upload, given_file, uploads
from banana.classroom.forms.classes import Classes
from banana.classroom.forms.outcome import Outcome
from banana.classroom.forms.parts import Picker, folded, notices, problems_in, quietly, typed_place
from banana.classroom.mark.records import figure
from banana.classroom.marking import Marking
from banana.page.explorer import button, choice, entry, row, set_shown, tick
from banana.text.english import listed, quoted, some

_NO_FOLDERS = ("Choose a class to bring into this book", ())
_CARD = {"border": "2px solid #F7D046", "padding": "6px 10px", "margin": "6px 2px"}
_MOST_LINES = 40


class Inbox:
    def __init__(self, classes: Classes, outcome: Outcome) -> None:
        self.classes, self.outcome = classes, outcome
        self.given = Delivery()
        self._class: Path | None = None
        self.hand_ins = self._picker(
            "Hand-ins",
            "Any file or zip that holds their codes or notebooks.",
            self._take_hand_ins,
            True,
        )
        self.roster = self._picker(
            "Class list", "A list of names, or a gradebook to fill in.", self._take("roster")
        )
        self.marks = self._picker(
            "Marks", "A sheet that you typed in, or a zip of old results.", self._take_marks, True
        )
        self.homework = self._picker(
            "Your homework", "A notebook that you set elsewhere.", self._take("notebook")
        )
        self.exercises = self._picker(
            "Its own questions", "Their file, if it is new or mended.", self._take("exercises")
        )
        self.pasted = widgets.Textarea(
            description="Or paste work",
            rows=2,
            style={"description_width": "110px"},
            layout={"width": "600px", "max_width": "98%"},
        )
        self.pasted.observe(self._try, "value")
        self.place = entry("Name of a zip", room=150, width=450)
        self.place.placeholder = "Too big to upload? Drag it, or a folder, beside this notebook"
        self.place.continuous_update = False
        self.folders = choice("Marked before", [_NO_FOLDERS], room=150, width=450)
        self.overrule = tick("Use the uploaded marks where they differ from the book's")
        for control in (self.place, self.folders, self.overrule):
            control.observe(self._try, "value")
        self.bar = widgets.IntProgress(description="Marking")
        self.problem, self.said = widgets.HTML(), widgets.HTML()
        self.add = button("Add to the book", self._add, main=True)
        choices = row(self.add, button("Cancel", self._clear))
        self.card = widgets.VBox([self.problem, self.said, self.overrule, choices], layout=_CARD)
        self.undo = button("Undo the last upload", self._undo)
        self.last = widgets.HTML(layout={"margin": "0 8px"})
        self.undoing = row(self.undo, self.last)
        more = folded("Other things to add", self.homework.box, self.exercises.box, self.place)
        self.box = widgets.VBox(
            [
                *(self.hand_ins.box, self.pasted, self.roster.box, self.marks.box, self.folders),
                *(more, self.bar, self.card, self.undoing),
            ]
        )
        set_shown(self.bar, False)
        self._clear()
        classes.on_change.append(self._draw)

    def _picker(
        self, label: str, about: str, take: Callable[[Path], None], many: bool = False
    ) -> Picker:
        """Each upload joins those that are waiting, and leaves the button free for the next."""

        def uploaded() -> None:
            if picker.files:
                with problems_in(self.problem), picker.on_disk() as source:
                    take(source)
                    self._try()
                set_shown(self.card, True)
                picker.empty()

        picker = Picker(label, about, many=many, then=uploaded)
        return picker

    def _take(self, name: str) -> Callable[[Path], None]:
        return lambda source: setattr(self.given, name, given_file(source))

    def _take_hand_ins(self, source: Path) -> None:
        self.given.hand_ins = [*self.given.hand_ins, *hand_ins_in(uploads(source))]

    def _take_marks(self, source: Path) -> None:
        files = list(uploads(source))
        found: list[Results] = [*folder.results_among(files)]
        if not found:  # a browser may have saved it as marks (1).csv
            found = [
                {PurePosixPath(f.path).name: f} for f in files if folder.sheets_in({f.path: f})
            ]
        if not found:
            raise ValueError("That has no sheet of marks. Upload one, or a zip of old results.")
        self.given.results = [*self.given.results, *found]

    def _draw(self) -> None:
        last = self.classes.book.last_upload()
        set_shown(self.undoing, last)
        self.last.value = escape(last.upload) if last else ""
        earlier = _marked_before(self.classes.home.with_name("marked"), self.classes.book)
        with quietly(self.folders, self._try):
            self.folders.options = [_NO_FOLDERS, *earlier.items()]
            self.folders.index = 0
        set_shown(self.folders, earlier)
        if self.classes.path != self._class:
            self._class = self.classes.path
            self._try()

    def _delivery(self) -> Delivery:
        """What was uploaded, with what the boxes hold now."""
        given = self.given
        hand_ins = list(given.hand_ins)
        if pasted := self.pasted.value.strip():
            hand_ins += hand_ins_in(
                [Upload("pasted", time.time(), pasted.encode(errors="replace"))]
            )
        if typed := self.place.value.strip().strip("\"'"):
            hand_ins += hand_ins_in(uploads(typed_place(typed)))
        return replace(
            given,
            code=self.outcome.which.value or "",
            hand_ins=hand_ins,
            results=[*given.results, *map(folder.results_in, self.folders.value)],
            sorts=True,
            overrules=self.overrule.value,
            progress=self._progress,
        )

    def _try(self, _change: object = None) -> None:
        self.said.value = ""
        set_shown(self.add, False)
        set_shown(self.card, True)
        with problems_in(self.problem):
            given = self._delivery()
            if given.is_empty:
                set_shown(self.card, False)
            elif not self.classes.path:
                raise ValueError(
                    "Which class is this for? Choose or name it at the top of the page."
                )
            else:
                before = read_book(self.classes.path)
                with redirect_stdout(_Shown(self.said)):  # the sandbox may have to be built
                    receipt = deliver(after := before.copy(), given)
                self.said.value = _preview(before, after, receipt)
                set_shown(self.overrule, receipt.clashes or self.overrule.value)
                set_shown(self.add, after.is_changed)

    def _add(self) -> None:
        with problems_in(self.problem):
            given = self._delivery()
            for place in self.folders.value:
                folder.make_private(place)
            with self.classes.changing() as book:
                receipt = deliver(book, given)
                book.call_it_an_upload(_in_short(book, receipt))
                self.outcome.wanted = receipt.code
            self._clear()

    def _clear(self) -> None:
        self.given = Delivery()
        for control in (self.pasted, self.place, self.overrule, self.folders):
            with quietly(control, self._try):
                control.value = type(control.value)()
        set_shown(self.card, False)
        set_shown(self.overrule, False)

    def _undo(self) -> None:
        if last := self.classes.book.last_upload():  # the one that is named on the page
            with problems_in(self.last), self.classes.changing() as book:
                book.undo(last)

    def _progress(self, done: int, total: int) -> None:
        self.bar.max, self.bar.value = max(total, 1), done
        set_shown(self.bar, done < total)


class _Shown(io.StringIO):
    """What is printed to it appears in a widget. From a button, it would reach only the log."""

    def __init__(self, widget: widgets.HTML) -> None:
        super().__init__()
        self._widget = widget

    def flush(self) -> None:
        self._widget.value = escape(self.getvalue().strip())


def _marked_before(home: Path, book: Book) -> dict[str, tuple[Path, ...]]:
    """The folders in which an earlier release kept marks, by class, but for those in this book."""
    found: dict[str, list[Path]] = defaultdict(list)
    for sheet in sorted(home.glob(f"*/{folder.MARKS}"), key=lambda path: path.stat().st_mtime):
        place, name = sheet.parent, ""
        if not contents.scripts(book, place.name.rpartition("-")[2]):
            with suppress(ValueError):  # the reason is given if it is chosen
                name = read_class_json(given_file(place / folder.MEMORY)).name
            found[name.upper() or place.name].append(place)
    return {f"{name}: {some(len(all), 'homework')}": tuple(all) for name, all in found.items()}


def _counts(book: Book, receipt: Receipt) -> Iterator[str]:
    titles = contents.titles(book)
    for code, ids in receipt.hand_ins.items():
        if code == CLASS:
            yield f"{some(len(ids), 'lesson')}."
        else:
            yield f"{some(len(ids), 'hand-in')} for {quoted(titles[code])}."


def _in_short(book: Book, receipt: Receipt) -> str:
    return " ".join([*_counts(book, receipt), *receipt.added][:3]) or "Earlier marks."


def _preview(before: Book, after: Book, receipt: Receipt) -> str:
    lines = [*receipt.added]
    for code in {*receipt.hand_ins, receipt.code} & contents.outlines(after).keys():
        lines += _rows_changed(before, after, code, receipt)
    if len(lines) > _MOST_LINES:
        lines[_MOST_LINES:] = [f"And {len(lines) - _MOST_LINES} more."]
    lead = " ".join(["This would add:", *_counts(after, receipt)])
    lead = lead if after.is_changed else "This adds nothing new."
    return (
        notices([*receipt.warnings, *receipt.clashes])
        + f'<p role="status"><b>{escape(lead)}</b></p>'
        + f"<ul>{''.join(f'<li>{escape(line)}</li>' for line in [*lines, *receipt.notes])}</ul>"
    )


def _rows_changed(before: Book, after: Book, code: str, receipt: Receipt) -> Iterator[str]:
    """Totals that change, then files that need a look, then whose work is new."""
    earlier = Marking(before, code).register.marked if code in contents.outlines(before) else []
    had = {each.label: each.score for each in earlier}
    ids, new = set(receipt.hand_ins.get(code, ())), []
    for each in Marking(after, code).register.rows:
        if each.label in had and had[each.label] != each.score:
            now = figure(each.score) or "none"
            yield f"{each.label}'s total changes from {figure(had[each.label])} to {now}."
        elif each.id in ids and (each.asks or each.problem):
            yield f"{each.label}: {' '.join(each.remarks)}"
        elif each.label not in had and each.score is not None:
            new.append(each.label)
    if new:
        yield f"New work from {listed(new, most=_MOST_LINES)}."
