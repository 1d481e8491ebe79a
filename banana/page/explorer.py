"""What every explorer is built from: labelled controls above a picture that follows them."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import ipywidgets as widgets
from IPython.display import display

from banana.pictures.picture import Picture


def make_accessible(box: Any) -> Any:
    """Mark it for the extension, which fits it for screen readers, keyboards and fingers."""
    return box.add_class("banana-live")


def set_shown(control: Any, shown: object) -> None:
    """Show or hide a widget. In the static site, None would not bring it back."""
    control.layout.display = "" if shown else "none"


def is_shown(control: Any) -> bool:
    return bool(control.layout.display != "none")


class Explorer(widgets.VBox):
    """Shows `draw()` below the controls, and again after any of them is moved or pressed.

    Controls wrap to fill the width; a list of controls is kept together as one column.
    """

    def __init__(self, draw: Callable[[], Picture], *controls: Any) -> None:
        self._draw, self.is_holding = draw, False
        self.still = draw()
        self._view = widgets.HTML(self.still.html, layout={"margin": "6px 0 0 0"})
        panel = row(*(widgets.VBox(c) if isinstance(c, list) else c for c in controls))
        super().__init__([panel.add_class("banana-controls"), self._view])
        make_accessible(self).add_class("mathjax_ignore")
        self._follow(panel)

    def _follow(self, control: Any) -> None:
        if isinstance(control, widgets.Box):
            for child in control.children:
                self._follow(child)
        elif isinstance(control, widgets.Button):
            control.on_click(self._redraw)
        elif control.has_trait("value"):
            control.observe(self._redraw, "value")

    def _redraw(self, _event: object = None) -> None:
        if not self.is_holding:
            self.still = self._draw()
            self._view.value = self.still.html

    @contextmanager
    def held(self) -> Iterator[None]:
        """Set other controls from a callback without drawing the states in between."""
        before, self.is_holding = self.is_holding, True
        try:
            yield
        finally:
            self.is_holding = before

    def _ipython_display_(self) -> None:
        """Show the widget, with words for viewers that cannot run one."""
        display(self._repr_mimebundle_() | {"text/plain": self.still.text}, raw=True)


def _labelled(label: str, room: int, width: int) -> dict[str, Any]:
    room = max(room, 8 * len(label))
    return {
        "description": label,
        "style": {"description_width": f"{room}px"},
        "layout": {"width": f"{room + width}px", "max_width": "98%"},
    }


def slider(label: str, low: int, high: int, value: int, step: int = 1, *, room: int = 110) -> Any:
    """`room` is the least width of the label in pixels, for lining controls up."""
    return widgets.IntSlider(value, low, high, step, **_labelled(label, room, 270))


def steps(label: str, values: Sequence[Any], value: Any, *, room: int = 110) -> Any:
    """A slider over chosen values, such as 10, 100 and 1,000, or over (name, value) pairs."""
    options = [v if isinstance(v, tuple) else (f"{v:,}", v) for v in values]
    looks = _labelled(label, room, 270)
    return widgets.SelectionSlider(options=options, value=value, **looks)


def choice(
    label: str, options: Sequence[Any], value: Any = None, *, room: int = 110, width: int = 190
) -> Any:
    """A drop-down list of names, or of (name, value) pairs."""
    chosen = {} if value is None else {"value": value}
    return widgets.Dropdown(options=options, **chosen, **_labelled(label, room, width))


def tick(label: str, value: bool = False) -> Any:
    return widgets.Checkbox(value, description=label, indent=False, layout={"width": "auto"})


def entry(label: str, value: str = "", *, room: int = 110, width: int = 190) -> Any:
    return widgets.Text(value, **_labelled(label, room, width))


def button(label: str, action: Callable[[], object], *, main: bool = False) -> Any:
    looks = {"button_color": "#F7D046", "text_color": "#000", "font_weight": "600"} if main else {}
    control = widgets.Button(description=label, style=looks, layout={"width": "auto"})
    control.on_click(lambda _: action())
    return control


def row(*controls: Any) -> Any:
    return widgets.Box(controls, layout={"flex_flow": "row wrap", "align_items": "center"})


def sides_and_limit(n: int = 6, L: int = 4, most: int = 100) -> tuple[Any, Any]:
    """The banana game's two sliders. L never goes above n."""
    sides, limit = slider("n (sides)", 4, most, n, room=72), slider("L (limit)", 1, n, L, room=72)
    sides.observe(lambda _: limit.set_trait("value", min(limit.value, sides.value)), "value")
    # An observer of every trait is called last, so the picture is sent before L's new range.
    sides.observe(lambda change: change.name == "value" and limit.set_trait("max", sides.value))
    return sides, limit
