"""Work an explorer by its labels, without a browser."""

import ipywidgets as widgets


def walk(widget):
    yield widget
    for child in widget.children if isinstance(widget, widgets.Box) else ():
        yield from walk(child)


class Panel:
    def __init__(self, explorer):
        self.explorer, self.view = explorer, explorer._view

    @property
    def text(self):
        return self.explorer.still.text

    def __getitem__(self, label):
        return next(w for w in walk(self.explorer) if label in getattr(w, "description", ""))

    def set(self, label, value):
        self[label].value = value
        return self

    def press(self, label):
        self[label].click()
        return self
