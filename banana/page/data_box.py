"""The box to type a class's data into, the button to upload it, and what was read from either."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Generic, NamedTuple

import ipywidgets as widgets

from banana.data.choosing import ChoiceNeeded
from banana.data.files import Table, read_sheets
from banana.data.reading import Reading, Value
from banana.page.explorer import choice
from banana.pictures.picture import Picture, notice, stack, words

AS_IT_LOOKS = "Work it out from the table"
ALL_SHEETS = "All the sheets, pooled"
MOST_KEPT = 200_000  # characters in a cell


class Reader(NamedTuple, Generic[Value]):
    """One kind of data. `read` takes a table, and the arguments of any one of its `ways`."""

    wanted: Callable[[Table], bool]
    read: Callable[..., Reading[Value]]
    ways: Callable[[Table], dict[str, dict[str, Any]]]
    pool: Callable[[Iterable[Value]], Value]


def _typed_sheets(text: str) -> list[Table]:
    return read_sheets(text.encode(errors="replace"), "Your list") if text.strip() else []


def read_kept(reader: Reader[Value], typed: object, read_as: str) -> Value:
    """What a box would make of the text in its cell, without building the box."""
    return reader.pool(
        reader.read(table, **(reader.ways(table).get(read_as, {}) if read_as else {})).value
        for table in _typed_sheets(str(typed))
    )


class Picker:
    """A drop-down list that appears only while there is something to choose between."""

    def __init__(self, label: str) -> None:
        self.control = choice(label, [], room=70, width=350)
        self.offer([])

    def offer(self, names: Sequence[str]) -> None:
        """What was chosen stays chosen, if it is still offered."""
        if list(self.control.options) != list(names):
            before = self.control.value
            self.control.options = names
            self.control.value = before if before in names else next(iter(names), None)
        self.control.layout.display = None if len(names) > 1 else "none"


class DataBox(Generic[Value]):
    """Whichever was used last counts: the typed text or the file. A file never wipes the text.

    The last four arguments are what `holds` gave. Of a file, only what was read from it is kept.
    """

    def __init__(
        self,
        label: str,
        example: str,
        reader: Reader[Value],
        typed: str = "",
        read_as: str = "",
        uploaded: Value | None = None,
        source: str = "",
    ) -> None:
        if not isinstance(typed, str):
            raise TypeError(f'Put quote marks round what was typed, as in typed="{example[:4]}".')
        self._reader = reader
        self._sheets: list[Table] = []
        self._ways: dict[str, dict[str, Any]] = {}
        self._problem, self._from_file = "", False
        self._typed = widgets.Textarea(
            typed,
            description=label,
            placeholder=example,
            rows=4,
            style={"description_width": "70px"},
            layout={"width": "420px", "max_width": "98%"},
        )
        self._upload = widgets.FileUpload(description="Upload a file", layout={"width": "170px"})
        self._sheet, self._way = Picker("Sheet"), Picker("Read as")
        self._typed.observe(self._read_typed, "value")
        self._upload.observe(self._read_upload, "value")
        self._sheet.control.observe(self._offer_ways, "value")
        self._kept: Reading[Value] | None = None
        if uploaded:
            self._kept = Reading(uploaded, str(source), [])
        else:
            self._read_typed()
            if read_as in self._ways:
                self._way.control.value = read_as
        self.controls = [self._typed, self._upload, self._sheet.control, self._way.control]

    def holds(self) -> dict[str, Any]:
        """The arguments that bring this back."""
        kept = self._kept
        held: dict[str, Any] = {
            "uploaded": kept and kept.value,
            "source": kept.said if kept else "",
        }
        if len(self._typed.value) <= MOST_KEPT:
            held["typed"] = self._typed.value
        if not self._from_file:
            held["read_as"] = self._way.control.value if self._way.control.index else ""
        return held

    def show(self, draw: Callable[[Value], Picture], empty: Picture) -> Picture:
        """`draw` gives the picture of what was read, or raises a ValueError to be shown."""
        if self._problem:
            return notice(self._problem)
        try:
            found = self._reading()
            if found is None:
                return empty
            picture = draw(found.value)
        except ChoiceNeeded as doubt:
            return notice(f"{doubt.cause} Choose under “Read as”." if self._ways else str(doubt))
        except ValueError as error:
            tip = " If that is the wrong column, choose under “Read as”." * bool(self._ways)
            return notice(f"{error}{tip}")
        notes = list(found.notes)
        if self._from_file and len(repr(found.value)) <= MOST_KEPT:
            self._kept = Reading(found.value, " ".join([found.said, *notes]), [])
        elif self._from_file or (not self._kept and len(self._typed.value) > MOST_KEPT):
            notes.append("That is too much to save in this notebook, so keep it in a file.")
        again = " To read it another way, upload it again." * (found is self._kept)
        return stack(words(found.said + again), *map(notice, notes), picture)

    def _reading(self) -> Reading[Value] | None:
        if not self._sheets:
            return self._kept
        how = self._ways.get(self._way.control.value, {})
        readings = [self._reader.read(table, **how) for table in self._chosen()]
        said = [reading.said for reading in readings]
        if len(readings) < sum(map(self._reader.wanted, self._sheets)):
            said.append("Other sheets have data too: choose or pool them under “Sheet”.")
        return Reading(
            self._reader.pool(reading.value for reading in readings),
            " ".join(said),
            [note for reading in readings for note in reading.notes],
        )

    def _chosen(self) -> list[Table]:
        name = self._sheet.control.value
        if name == ALL_SHEETS:
            return list(filter(self._reader.wanted, self._sheets)) or self._sheets
        return [table for table in self._sheets if table.sheet == name] or self._sheets[:1]

    def _read_typed(self, _change: object = None) -> None:
        self._from_file, self._kept = False, None
        self._read(lambda: _typed_sheets(self._typed.value))

    def _read_upload(self, _change: object) -> None:
        if self._upload.value:
            file, self._from_file = self._upload.value[-1], True
            self._read(lambda: read_sheets(file["content"], file["name"]))

    def _read(self, sheets: Callable[[], list[Table]]) -> None:
        self._sheets, self._problem, self._ways = [], "", {}
        try:
            self._sheets = sorted(sheets(), key=lambda table: not self._reader.wanted(table))
        except ValueError as error:
            self._problem = str(error)
        names = [table.sheet for table in self._sheets if table.sheet]
        self._sheet.offer(names + [ALL_SHEETS] * (sum(map(self._reader.wanted, self._sheets)) > 1))
        self._offer_ways()

    def _offer_ways(self, _change: object = None) -> None:
        self._ways = self._reader.ways(self._chosen()[0]) if self._sheets else {}
        self._way.offer([AS_IT_LOOKS, *self._ways])
