"""The box to type a class's data into, and the button to upload it."""

from collections.abc import Callable, Sequence
from typing import Any

import ipywidgets as widgets

from banana.data.files import Table, read_sheets
from banana.page.explorer import choice
from banana.pictures.picture import Picture, notice, stack, words


class Picker:
    """A drop-down list that appears only while there is something to choose between."""

    def __init__(self, label: str) -> None:
        self.control = choice(label, [], room=70, width=280)
        self.offer([])

    def offer(self, names: Sequence[str]) -> None:
        if list(self.control.options) != list(names):
            self.control.options = names
            self.control.index = 0 if names else None
        self.control.layout.display = None if len(names) > 1 else "none"


class DataBox:
    """Whichever was used last counts: the typed text or the file. Neither wipes the other."""

    def __init__(self, label: str, example: str, wanted: Callable[[Table], bool]) -> None:
        self._wanted = wanted
        self._sheets: list[Table] = []
        self._problem = self._source = ""
        self._typed = widgets.Textarea(
            description=label,
            placeholder=example,
            rows=4,
            style={"description_width": "70px"},
            layout={"width": "420px", "max_width": "98%"},
        )
        self._upload = widgets.FileUpload(description="Upload a file", layout={"width": "170px"})
        self._sheet = Picker("Sheet")
        self._typed.observe(self._read_typed, "value")
        self._upload.observe(self._read_upload, "value")
        self.controls: list[Any] = [self._typed, self._upload, self._sheet.control]

    def show(self, draw: Callable[[Table], tuple[Picture, list[str]]], empty: Picture) -> Picture:
        """`draw` gives a picture and notes for the data, or raises a ValueError to be shown."""
        if self._problem:
            return notice(self._problem)
        if not self._sheets:
            return empty
        chosen = (table for table in self._sheets if table.sheet == self._sheet.control.value)
        try:
            picture, notes = draw(next(chosen, self._sheets[0]))
        except ValueError as error:
            return notice(str(error))
        source = [words(f"From {self._source}.")] if self._source else []
        return stack(*source, *map(notice, notes), picture)

    def _read_typed(self, _change: object) -> None:
        text = self._typed.value
        self._source = ""
        self._read(text.encode(errors="replace") if text.strip() else None, "Your list")

    def _read_upload(self, _change: object) -> None:
        for file in self._upload.value:
            self._source = file["name"]
            self._read(file["content"], file["name"])

    def _read(self, data: bytes | None, name: str) -> None:
        self._sheets, self._problem = [], ""
        try:
            sheets = [] if data is None else read_sheets(data, name)
            self._sheets = sorted(sheets, key=lambda table: not self._wanted(table))
        except ValueError as error:
            self._problem = str(error)
        self._sheet.offer([table.sheet for table in self._sheets if table.sheet])
