"""What a notebook would be sent, with no kernel."""

import json
import re

from bs4 import BeautifulSoup


class Page:
    """Stands for IPython's shell. `request` is what the script would send with a run."""

    execution_count = 0

    def __init__(self, monkeypatch):
        self.kernel, self.request, self.html = self, {}, ""
        monkeypatch.setattr("IPython.get_ipython", lambda: self)
        monkeypatch.setattr("IPython.display.display", self._show)

    def _show(self, data, raw):
        self.html = data["text/html"]

    def get_parent(self):
        return {"metadata": {"banana": self.request}}

    @property
    def text(self):
        return BeautifulSoup(self.html, "html.parser").get_text()

    @property
    def box(self):
        return json.loads(re.search(r"roles\.box\(place, (.*)\)\}\)\(\)</script>", self.html)[1])

    @property
    def form(self):
        return BeautifulSoup(self.box["form"], "html.parser")

    @property
    def buttons(self):
        return [button.text for button in self.form.select(".banana-presses button")]

    def writes(self, label):
        press = self.box["presses"][self.buttons.index(label)]
        return {value["name"]: value["text"] for value in press["writes"]}
