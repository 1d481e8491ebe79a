"""The form that takes a class's data: type or upload it, check the sheet, and have it counted."""

import re
from collections.abc import Callable
from contextlib import nullcontext
from functools import partial
from typing import Any, Generic, NamedTuple

import ipywidgets as widgets

from banana.data.choosing import Kind, Picks, Reading, Value, account, choose
from banana.data.files import Table, read_sheets
from banana.data.sheet import NAMED, Sheet, holds_data
from banana.data.words import COLOURS, HEADING, PERSON, SUMMARY, says
from banana.page.explorer import Explorer, button, choice, row, set_shown
from banana.page.keeping import NOT_KEPT, Keeper
from banana.page.sheet_view import SheetView
from banana.pictures.picture import Picture, notice, stack, words

MOST_KEPT = 200_000  # characters in a cell
WAITING = "not counted yet"  # the `read_as` of typed text that has still to be checked

_TYPED = "Your list"
_WORD = re.compile(r"(?<!\w)[^\W\d][\w'’-]*")
_NO_NAME = rf"{HEADING}|{PERSON}|{SUMMARY}|{NAMED}|{'|'.join(COLOURS)}|heads|tails|[hpt]|wins"


class Kept(NamedTuple, Generic[Value]):
    """The numbers that count, and a line that says where they came from."""

    value: Value
    source: str = ""


def read_kept(kind: Kind[Value], typed: object, read_as: str) -> Value:
    """The numbers in a cell that holds only text. They are none if it has to be asked about."""
    if str(typed).strip() and read_as != WAITING:
        sheet = kind.sheet(_typed_table(str(typed)))
        if reading := _settled(kind, sheet, read_as)[1]:
            return reading.value
    return kind.pool([])


def _typed_table(text: str) -> Table:
    return read_sheets(text.encode(errors="replace"), _TYPED)[0]


def _settled(kind: Kind[Value], sheet: Sheet, read_as: str) -> tuple[Picks, Reading[Value] | None]:
    if read_as and read_as != WAITING:
        picks = kind.named(sheet, read_as)
        return picks, kind.read(sheet, picks)
    return choose(kind, sheet)[:2]


class DataBox(Generic[Value]):
    """A sheet waits until the learner says yes, and only then changes what is `kept`.

    A plain list that is being typed needs no yes, so long as it would replace nothing else.
    """

    def __init__(
        self,
        label: str,
        example: str,
        kind: Kind[Value],
        typed: str,
        read_as: str,
        kept: Kept[Value],
    ) -> None:
        if not isinstance(typed, str):
            raise TypeError('Put quote marks round what was typed, as in typed="3 6".')
        self.kept = kept if kept.value else None
        self._kind = kind
        self._form: Explorer | None = None
        self._tables: dict[str, Table] = {}
        self._open: tuple[Sheet, Picks] | None = None
        self._listed: Value | None = None  # what the typed list last gave
        self._is_waiting, self._is_busy, self._problem = False, False, ""
        self._notes: list[str] = []
        self._typed = widgets.Textarea(
            typed,
            description=label,
            placeholder=example,
            rows=3,
            style={"description_width": "70px"},
            layout={"width": "420px", "max_width": "98%"},
        )
        self._unnamed = typed
        self._turn = widgets.IntText(layout={"display": "none"})  # a change draws the form again
        self._upload = widgets.FileUpload(description="Upload a file", layout={"width": "170px"})
        self._sheet = choice("Sheet", [], room=70, width=350)
        self._shape = choice("Read as", [], room=70, width=350)
        self._view = SheetView(partial(self._act, self._press))
        self._yes = button("Yes, count these", lambda: self._act(self._count, False), main=True)
        self._add = button("Add these to the rest", lambda: self._act(self._count, True))
        self._cancel = button("Cancel", lambda: self._act(self._wait, False))
        self._again = button("Look at the sheet again", lambda: self._act(self._wait, True))
        answers = row(self._yes, self._add, self._cancel)
        parts = [row(self._sheet, self._shape), self._view.widget, answers]
        self._check = widgets.VBox(parts, layout={"width": "100%"})
        for control, action in (
            (self._typed, self._read_typed),
            (self._upload, self._read_upload),
            (self._sheet, self._open_sheet),
            (self._shape, self._reshape),
        ):
            control.observe(lambda _, action=action: self._act(action), "value")
        self._opening = {"uploaded": kept.value or None, "source": kept.source, "read_as": read_as}
        self._act(self._reopen, str(read_as))

    def form(
        self,
        function: Callable[..., object],
        draw: Callable[[], Picture],
        *above: Any,
        also: Callable[[], dict[str, Any]] = dict,
    ) -> Explorer:
        """The explorer, with any controls `above` the box, and what they keep in the cell."""
        controls = [*above, self._typed, self._upload, self._again, self._check, self._turn]
        self._form = Keeper(
            function, lambda: also() | self._holds(), draw, *controls, otherwise=NOT_KEPT
        )
        return self._form

    def show(self, draw: Callable[[Value], Picture], empty: Picture) -> Picture:
        """`draw` gives the picture of what is kept, or raises a ValueError to be shown."""
        parts = [notice(self._problem)] * bool(self._problem)
        if self._open and self._is_waiting:
            safe = f"What was counted before is still kept. {self.kept.source}" if self.kept else ""
            return stack(*parts, *self._preview(*self._open), *[words(safe)] * bool(safe))
        if not self.kept:
            return stack(*parts, empty)
        notes = list(self._notes)
        if len(repr(self.kept.value)) > MOST_KEPT:
            notes.append("That is too much to save in this notebook, so keep it in a file.")
        try:
            picture = draw(self.kept.value)
        except ValueError as error:
            picture = notice(str(error))
        return stack(*parts, words(self.kept.source), *map(notice, notes), picture)

    def set_by_hand(self, value: Value) -> None:
        def keep() -> None:
            self.kept, self._notes = Kept(value) if value else None, []

        self._act(keep)

    def read_as(self, kind: Kind[Value]) -> None:
        """Read the open sheet again, as when another die is chosen."""
        self._kind = kind
        if self._open and (self._is_waiting or self._follows_the_list()):
            self._act(self._open_sheet)

    def _act(self, action: Callable[..., None], *arguments: object) -> None:
        """Do one thing, ignoring the controls that it moves, and then draw once."""
        if self._is_busy:
            return
        self._is_busy, self._problem = True, ""
        with self._form.held() if self._form else nullcontext():
            try:
                action(*arguments)
            except ValueError as error:
                self._problem = str(error)
            finally:
                self._arrange()
                self._is_busy = False
        self._turn.value += 1

    def _arrange(self) -> None:
        is_waiting = self._open and self._is_waiting
        set_shown(self._check, is_waiting)
        set_shown(self._again, self._open and not is_waiting and not self._follows_the_list())
        if self._open and is_waiting:
            self._view.show(*self._open)
            set_shown(self._sheet, len(self._tables) > 1)
            set_shown(self._add, self.kept)
            self._yes.description = "Yes, count these" + " instead" * bool(self.kept)

    def _reopen(self, read_as: str) -> None:
        """A cell with text but no numbers was counted from that text, unless it is waiting."""
        kept = self.kept
        self._read_typed(may_count=False)
        if not self._open or read_as == WAITING:
            return
        sheet = self._open[0]
        picks, reading = _settled(self._kind, sheet, "" if kept else read_as)
        self._open, self._is_waiting = (sheet, picks), not kept
        if reading and self._is_plain(sheet, picks):
            self._listed = reading.value
        if reading and not kept:
            self._count(False)

    def _read_typed(self, may_count: bool = True) -> None:
        self._unnamed = self._typed.value
        self._tables.pop(_TYPED, None)
        if self._typed.value.strip():
            self._tables[_TYPED] = _typed_table(self._typed.value)
        elif may_count and self._follows_the_list():
            self.kept = None
        self._offer(_TYPED, may_count)
        if self._open and _TYPED in self._tables:
            self._unnamed = _without_names(self._typed.value, *self._open)
        elif self.kept:
            self._is_waiting = False

    def _read_upload(self) -> None:
        files, self._upload.value = self._upload.value, ()  # so that the same file can come again
        for file in files:
            tables = read_sheets(file["content"], file["name"])
            tables.sort(key=lambda table: not holds_data(table))
            named = {f"{t.sheet} ({t.name})" if t.sheet else t.name: t for t in tables}
            self._tables = named | {k: t for k, t in self._tables.items() if k == _TYPED}
            self._offer(next(iter(named)))

    def _offer(self, name: str, may_count: bool = True) -> None:
        self._sheet.options = list(self._tables)
        self._sheet.value = name if name in self._tables else next(iter(self._tables), None)
        self._open_sheet(may_count)

    def _open_sheet(self, may_count: bool = True) -> None:
        self._open = None
        if self._sheet.value is None:
            return
        sheet = self._kind.sheet(self._tables[self._sheet.value])
        picks, reading, _ = choose(self._kind, sheet)
        self._open, self._is_waiting = (sheet, picks), True
        self._shape.options = [shape.shape for shape in self._kind.shapes(sheet)]
        self._shape.value = picks.shape
        may_count = may_count and (not self.kept or self._follows_the_list())
        if may_count and reading and self._is_plain(sheet, picks):
            self._listed = reading.value
            self._count(False)

    def _is_plain(self, sheet: Sheet, picks: Picks) -> bool:
        """Typed lines with nothing in them but what is counted."""
        return (
            sheet.table is self._tables.get(_TYPED)
            and "\t" not in self._typed.value
            and self._kind.is_list(picks)
            and all(
                picks.has(at, place) or picks.is_label(at, place)
                for at, line in enumerate(sheet.lines)
                for place, cell in enumerate(line.cells)
                if cell
            )
        )

    def _follows_the_list(self) -> bool:
        return bool(self.kept and self.kept.value == self._listed)

    def _reshape(self) -> None:
        if self._open:
            sheet = self._open[0]
            self._open = sheet, self._kind.shapes(sheet)[self._shape.index]

    def _press(self, at: int | None, column: int | None) -> None:
        if self._open:
            self._open = self._open[0], self._open[1].pressed(at, column)

    def _wait(self, is_waiting: bool) -> None:
        self._is_waiting = is_waiting

    def _count(self, as_well: bool) -> None:
        if not self._open:
            return
        try:
            reading = self._kind.read(*self._open)
        except ValueError:  # the preview says what is wrong
            return
        kept = Kept(reading.value, account(*self._open, reading, headings=False))
        if as_well and self.kept:
            before = self.kept.source[-300:] or "There was a tally already."
            kept = Kept(self._kind.pool([self.kept.value, kept.value]), f"{before} {kept.source}")
        self.kept, self._notes, self._is_waiting = kept, list(reading.notes), False

    def _preview(self, sheet: Sheet, picks: Picks) -> list[Picture]:
        try:
            reading = self._kind.read(sheet, picks)
        except ValueError as error:
            self._yes.disabled = self._add.disabled = True
            return [notice(f"{error} Or press what should not be counted.")]
        self._yes.disabled = self._add.disabled = False
        notes = list(reading.notes)
        first, settled, fits = choose(self._kind, sheet)
        if picks == first and not settled:
            doubt = picks.doubt or (
                "it could also be " + fits[-1].shape.lower() if fits[1:] else ""
            )
            notes.append(f"Look carefully, since {doubt or picks.misfit}.")
        return [words(account(sheet, picks, reading)), *map(notice, notes)]

    def _holds(self) -> dict[str, Any]:
        """The arguments that bring this back. The first time, they are those that it was given."""
        if self._opening:
            given, self._opening = self._opening, {}
            return given | {"typed": self._typed.value}
        is_waiting = self._is_waiting and self._sheet.value == _TYPED
        held: dict[str, Any] = {"read_as": ""}
        if is_waiting or (self._typed.value.strip() and not self.kept):
            held["read_as"] = WAITING
        if len(self._unnamed) <= MOST_KEPT:
            held["typed"] = self._unnamed
        if len(repr(self.kept)) <= MOST_KEPT:
            held["uploaded"], held["source"] = self.kept or (None, "")
        return held


def _without_names(text: str, sheet: Sheet, picks: Picks) -> str:
    """The text with … for each word beside or above the numbers that could be a pupil's name."""
    names = {
        word
        for at, line in enumerate(sheet.lines)
        if sheet.values(line) or (picks.label_column is not None and line.cells == sheet.headings)
        for place, cell in enumerate(line.cells)
        if not (sheet.is_value(cell) or picks.has(at, place) or picks.is_label(at, place))
        for word in _WORD.findall(cell)
        if not says(word, _NO_NAME)
    }
    return _WORD.sub(lambda word: "…" if word[0] in names else word[0], text) if names else text
