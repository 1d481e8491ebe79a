"""A tally that needs no reading: a box and a + button for each face."""

from collections.abc import Callable, Hashable, Iterable
from typing import Any

import ipywidgets as widgets

from banana.data.rolls import Tally
from banana.data.words import Face, face_of
from banana.games.evidence import MOST_TRIALS
from banana.page.explorer import button, row, set_shown

_MOST_FACES = 40
# The button shows only its sign, and a screen reader is given its words.
_STYLE = """<style>
.banana-tally { width: 100%; gap: 2px 8px }
.banana-tally .widget-box { flex: none }
.banana-tally .widget-box > .widget-text { flex-wrap: nowrap; width: auto !important }
.banana-tally .widget-box > .widget-text > .widget-label {
  width: auto !important; min-width: 18px; margin: auto 6px auto 0;
  font-weight: 700; text-align: right }
.banana-tally .widget-box > .widget-text input { width: 60px; flex: none }
.banana-tally button.banana-plus { font-size: 0; min-width: 44px; padding: 0 }
.banana-tally button.banana-plus::before { content: "+"; font-size: 20px; font-weight: 700 }
</style>"""


class TallyBoxes:
    """`changed` is given the whole tally whenever the learner alters it."""

    def __init__(self, changed: Callable[[Tally], None]) -> None:
        self._changed = changed
        self._boxes: dict[Face, Any] = {}
        self._tally: Tally = {}
        self._faces = row().add_class("banana-tally")
        self._clear = button("Clear the tally", lambda: changed({}))
        style = widgets.HTML(_STYLE, layout={"display": "none"})
        self.widget = widgets.VBox([style, self._faces, self._clear], layout={"width": "100%"})

    def show(self, faces: Iterable[Hashable], tally: Tally) -> None:
        names = {face_of(str(face)): str(face) for face in faces}
        self._tally = tally
        set_shown(self._clear, not tally.keys() <= names.keys())  # no box could mend those
        names = names if len(names) <= _MOST_FACES else {}
        if list(names) != list(self._boxes):
            self._boxes = {}
            self._faces.children = [self._pair(face, name) for face, name in names.items()]
        for face, box in self._boxes.items():
            box.value = min(tally.get(face, 0), MOST_TRIALS)

    def _pair(self, face: Face, name: str) -> Any:
        def set_to(count: int) -> None:
            if count != min(self._tally.get(face, 0), MOST_TRIALS):
                self._changed({f: n for f, n in (self._tally | {face: count}).items() if n})

        box = self._boxes[face] = widgets.BoundedIntText(max=MOST_TRIALS, description=name)
        box.observe(lambda _: set_to(box.value), "value")
        plus = button(f"Add one to {name}", lambda: set_to(box.value + 1), main=True)
        return widgets.Box([box, plus.add_class("banana-plus")], layout={"align_items": "center"})
