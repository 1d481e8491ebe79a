"""Uploads, downloads and messages."""

import os
import tempfile
from base64 import b64encode
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from html import escape
from pathlib import Path, PureWindowsPath
from typing import Any

import ipywidgets as widgets

from banana.classroom.collect.uploads import Upload
from banana.page.explorer import button, is_shown, make_accessible, row, set_shown
from banana.pictures.picture import notice

_STYLE = """<style>
.banana-form .widget-html-content { line-height: 1.45; font-size: 14px; min-width: 0;
  overflow-wrap: anywhere }
.banana-form label, .banana-form button, .banana-form input, .banana-form select { font-size: 14px }
.banana-form p, .banana-form ul { margin: 4px 0 }
.banana-form pre { white-space: pre-wrap; margin: 4px 0 }
.banana-form .said { white-space: pre-wrap }
.banana-form .banana-scroll { overflow: auto; max-height: 19em }
.banana-overview { border-collapse: collapse; width: 100% }
.banana-overview th, .banana-overview td { text-align: left; padding: 4px 8px;
  overflow-wrap: normal; border-bottom: 1px solid #8886 }
.banana-form summary { cursor: pointer }
.banana-form a[download] { display: inline-block; margin: 4px 8px 4px 0; padding: 6px 12px;
  background: #0072B2; color: #fff; border-radius: 6px; font-weight: 600 }
.banana-form a[download]:focus-visible { outline: 3px solid var(--jp-ui-font-color1) }
</style>"""


def form(*children: Any) -> Any:
    box = widgets.VBox([widgets.HTML(_STYLE), *children], layout={"max_width": "920px"})
    return make_accessible(box).add_class("banana-form").add_class("mathjax_ignore")


def heading(text: str) -> Any:
    style = "font-weight:700;font-size:18px;margin-top:18px;border-bottom:3px solid #F7D046"
    return widgets.HTML(f'<div style="{style}">{text}</div>')


def folded(label: str, *children: Any) -> Any:
    """A button that shows and hides these."""
    inside = widgets.VBox(children, layout={"margin": "0 0 6px 16px"})
    set_shown(inside, False)
    opener = button(f"{label}…", lambda: set_shown(inside, not is_shown(inside)))
    return widgets.VBox([row(opener), inside])


def notices(lines: Sequence[str]) -> str:
    return f'<div role="alert">{"".join(notice(line).html for line in lines)}</div>' * bool(lines)


@contextmanager
def quietly(control: Any, observer: Callable[[Any], object]) -> Iterator[None]:
    """Change a control without its observer taking that for the teacher's doing."""
    control.unobserve(observer, "value")
    try:
        yield
    finally:
        control.observe(observer, "value")


def download(label: str, name: str, data: bytes) -> str:
    """The link holds the file itself, so it needs no server address and outlives a lost Binder."""
    address = f"data:application/octet-stream;base64,{b64encode(data).decode()}"
    return f'<a download="{escape(name)}" href="{address}">{escape(label)}</a>'


def typed_place(typed: str) -> Path:
    """Beside the teacher's notebook, or else one folder up, beside the lessons."""
    path = Path(typed).expanduser()
    return Path("..", path) if not path.exists() and Path("..", path).exists() else path


@contextmanager
def problems_in(message: Any) -> Iterator[None]:
    """Show what went wrong in this HTML widget; JupyterLab hides what a callback raises."""
    message.value = ""
    try:
        yield
    except (ValueError, OSError) as error:
        message.value = f'<div role="alert">{notice(str(error)).html}</div>'
    except Exception as error:
        message.value = notice(f"Something went wrong: {type(error).__name__}: {error}").html
        raise


class Picker:
    """An upload button that says what it holds, and can be emptied."""

    def __init__(
        self, label: str, about: str, *, many: bool = False, then: Callable[[], object] = tuple
    ) -> None:
        self._about, self._then = about, then
        self.files: list[Any] = []
        self.upload = widgets.FileUpload(
            description=label, multiple=many, layout={"width": "190px", "flex": "none"}
        )
        self._status = widgets.HTML(about, layout={"margin": "0 8px", "flex": "0 1 auto"})
        self._remove = widgets.Button(
            description="Remove", layout={"width": "auto", "display": "none", "flex": "none"}
        )
        self.upload.observe(lambda change: self._hold(list(change.new)), "value")
        self._remove.on_click(lambda _: self.empty())
        self.box = row(self.upload, self._status, self._remove)
        self.box.layout.flex_flow = "row"

    def _hold(self, files: list[Any]) -> None:
        self.files = files
        names = files[0]["name"] if len(files) == 1 else f"{len(files)} files"
        self._status.value = f"✓ <b>{escape(names)}</b>" if files else self._about
        set_shown(self._remove, files)
        self._then()

    def empty(self) -> None:
        self.upload.value = ()
        if self.files:
            self._hold([])

    def give(self, file: Upload) -> None:
        """As if the teacher had uploaded it."""
        self._hold([{"name": file.path, "content": file.data}])

    def read(self, reader: Callable[[bytes, str], Any], otherwise: Any = None) -> Any:
        """Give the file's bytes and name to `reader`."""
        if not self.files:
            return otherwise
        return reader(bytes(self.files[0]["content"]), self.files[0]["name"])

    @contextmanager
    def on_disk(self) -> Iterator[Path]:
        """The one file that was uploaded, or a folder of the several."""
        with tempfile.TemporaryDirectory() as scratch:
            folder = Path(scratch, "files")
            folder.mkdir()
            for file in self.files:
                path = folder / PureWindowsPath(file["name"]).name
                path.write_bytes(file["content"])
                os.utime(path, (file["last_modified"].timestamp(),) * 2)
            yield path if len(self.files) == 1 else folder
