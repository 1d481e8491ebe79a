"""What a notebook would be sent, with no kernel."""

import json
from types import SimpleNamespace

from bs4 import BeautifulSoup

from banana.page.cell import MIME


class Page:
    """Stands for IPython's shell. `request` is what the extension would send with a run."""

    execution_count = 0
    events = SimpleNamespace(register=lambda *_: None)

    def __init__(self, monkeypatch):
        self.kernel, self.request, self.html, self.box = self, {}, "", None
        monkeypatch.setattr("IPython.get_ipython", lambda: self)
        monkeypatch.setattr("IPython.display.display", self.show)

    def show(self, data, raw=True):
        self.html, self.box, self.sent = data["text/html"], data.get(MIME), json.dumps(data)

    def get_parent(self):
        return {"metadata": {"banana": self.request}}

    @property
    def text(self):
        return BeautifulSoup(self.html, "html.parser").get_text()

    @property
    def fields(self):
        return self.box["fields"]

    @property
    def buttons(self):
        return [press["label"] for press in self.box["presses"]]

    def writes(self, label):
        return self.box["presses"][self.buttons.index(label)]["writes"]
