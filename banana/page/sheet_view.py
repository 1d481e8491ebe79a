"""A sheet with its counted cells picked out. A press changes a cell, a row or a column."""

from collections.abc import Callable
from typing import Any

import ipywidgets as widgets

from banana.data.choosing import Picks
from banana.data.sheet import Sheet
from banana.page.explorer import button, row, set_shown

_ROWS, _LAST_ROWS, _COLUMNS = 9, 3, 20
_STYLE = """<style>
.banana-sheet { gap: 2px; overflow-x: auto !important; max-width: 100%; padding: 2px 0 8px }
.banana-live .banana-sheet > button.jupyter-button {
  width: auto; min-width: 44px; max-width: 130px; margin: 0; padding: 0 6px; white-space: nowrap;
  box-shadow: none; color: var(--jp-ui-font-color1); background: none;
  border: 1px solid var(--jp-border-color2); text-decoration: line-through }
.banana-live .banana-sheet > button.jupyter-button:is(.counted, .label, .edge) {
  text-decoration: none }
.banana-live .banana-sheet > button.jupyter-button.counted {
  color: #000; background: #F7D046; border-color: #9a7b00; font-weight: 700 }
.banana-live .banana-sheet > button.jupyter-button.label {
  font-weight: 700; border: 1px dashed var(--jp-ui-font-color1) }
.banana-live .banana-sheet > button.jupyter-button.edge { background: var(--jp-layout-color2) }
.banana-live .banana-sheet > button.jupyter-button:disabled { visibility: hidden }
</style>"""
_HOW = (
    '<div style="font-size:15px">Check the sheet. The bold cells on yellow will be counted, and '
    "those that are crossed out will not. Press a cell, a row or a column to change it.</div>"
)


class SheetView:
    """`press` is given a row and a column, with None for the whole of one."""

    def __init__(self, press: Callable[[int | None, int | None], None]) -> None:
        self._press = press
        self._buttons: list[Any] = []
        self._places: list[tuple[int | None, int | None]] = []
        self._looks = {"layout": widgets.Layout(), "style": widgets.ButtonStyle()}
        self._shown: tuple[Sheet, Picks] | None = None
        self._top = self._left = 0
        self._grid = widgets.GridBox().add_class("banana-sheet")
        self._more_rows = button("Show other rows", lambda: self._turn(_ROWS, 0))
        self._more_columns = button("Show other columns", lambda: self._turn(0, _COLUMNS))
        parts = [widgets.HTML(_STYLE + _HOW), self._grid, row(self._more_rows, self._more_columns)]
        self.widget = widgets.VBox(parts, layout={"width": "100%"})

    def show(self, sheet: Sheet, picks: Picks) -> None:
        if not self._shown or self._shown[0] is not sheet:
            self._top = self._left = 0
        self._shown = sheet, picks
        # The first row holds the headings and the last may hold totals, so both stay in view.
        every = range(len(sheet.lines))
        rows = sorted({0, *every[self._top : self._top + _ROWS], *every[-_LAST_ROWS:]})
        columns = range(sheet.width)[self._left : self._left + _COLUMNS]
        tiles: list[tuple[int | None, int | None, str, str]] = [(None, None, "", "")]
        tiles += [(None, c, _ticked(c in picks.columns, f"Col {c + 1}"), "edge") for c in columns]
        for at in rows:
            line = sheet.lines[at]
            name = f"Row {line.number}" + f" (×{line.times:,})" * (line.times > 1)
            tiles.append((at, None, _ticked(at not in picks.skipped, name), "edge"))
            for column in columns:
                look = "label" if picks.is_label(at, column) else "counted" * picks.has(at, column)
                tiles.append((at, column, line.cell(column)[:40], look))
        self._places = [tile[:2] for tile in tiles]
        self._buttons += map(self._new_button, range(len(self._buttons), len(tiles)))
        for control, (_, _, text, look) in zip(self._buttons, tiles, strict=False):
            with control.hold_sync():
                control.description, control.disabled = text or "blank", not text
                control.tabbable = look == "edge"
                control.tooltip = text + _TIPS[look]
                for name in filter(None, _TIPS):
                    (control.add_class if name == look else control.remove_class)(name)
        self._grid.layout.grid_template_columns = f"repeat({len(columns) + 1}, max-content)"
        self._grid.children = self._buttons[: len(tiles)]
        self._more_rows.description = f"Show other rows ({len(every) - len(rows):,} more)"
        set_shown(self._more_rows, len(rows) < len(every))
        set_shown(self._more_columns, len(columns) < sheet.width)

    def _new_button(self, place: int) -> Any:
        control = widgets.Button(**self._looks)
        control.on_click(lambda _: self._press(*self._places[place]))
        return control

    def _turn(self, down: int, along: int) -> None:
        if self._shown:
            sheet = self._shown[0]
            self._top = (self._top + down) * (self._top + down < len(sheet.lines) - _LAST_ROWS)
            self._left = (self._left + along) * (self._left + along < sheet.width)
            self.show(*self._shown)


_TIPS = {"counted": ": counted", "label": ": a label", "": ": not counted", "edge": ""}


def _ticked(is_counted: bool, name: str) -> str:
    return f"{'✓' if is_counted else '✗'} {name}"
