"""Lists from which the teacher says whose a file is."""

from collections.abc import Callable, Sequence
from html import escape
from typing import Any

import ipywidgets as widgets

from banana.classroom.collect.owners import NOBODY, how_to_name
from banana.classroom.collect.senders import Person
from banana.classroom.mark.records import BELONGS_TO, Entry, StudentRow
from banana.classroom.mark.register import Register
from banana.page.explorer import choice

_MOST_ASKED = 36
_CARD = {"border": "1px solid #8888", "padding": "6px", "margin": "4px"}


class Whose:
    """Asks about each file that has no owner. `changed` is given each choice."""

    def __init__(
        self, class_: Register, people: Sequence[Person], changed: Callable[[Entry], None]
    ) -> None:
        self.class_, self.people, self.changed = class_, people, changed
        self.told = {person: how_to_name(person, people) for person in people}
        named = (row.student for row in class_.rows if row.has_name)
        self.names = list(self.told.values() or dict.fromkeys(named))
        asked = [row for row in class_.rows if row.asks][:_MOST_ASKED]
        self.box = widgets.VBox([self._card(row) for row in asked])

    def _card(self, script: StudentRow) -> Any:
        typed = f"The name typed in it is {script.typed}." if script.typed else "It has no name."
        about = f"<b>{escape(script.path)}</b> {'' if script.is_carried else escape(typed)}"
        return widgets.VBox(
            [widgets.HTML(about), self.owner("Whose is this?", script)], layout=_CARD
        )

    def owner(self, label: str, script: StudentRow) -> Any:
        """The likeliest students come first."""
        told = script.own.belongs_to
        likely = [self.told.get(person, person.name) for person in script.suspects]
        names = dict.fromkeys(filter(None, [*likely, *self.names, told]))
        options = [("Choose a student" if script.asks else "As marking found", "")]
        options += [(name, name) for name in names if name != NOBODY]
        options += [("Nobody: leave this file out", NOBODY)]
        return self._list(label, options, told, script, lambda name: name)

    def sharer(self, script: StudentRow) -> Any:
        """For a group's file: one more student who gets its marks."""
        owners = [row for row in self.class_.rows if row.id == script.id]
        names = [self.told[row.person] if row.person else row.student for row in owners]
        options = [("Nobody else", ""), *((name, name) for name in self.names if name not in names)]
        return self._list(
            "Also give it to", options, "", script, lambda new: "; ".join([*names, new])
        )

    def _list(
        self,
        label: str,
        options: Sequence[tuple[str, str]],
        value: str,
        script: StudentRow,
        told: Callable[[str], str],
    ) -> Any:
        def chosen(change: Any) -> None:
            self.changed(script.entry(BELONGS_TO, told(change.new)))

        control = choice(label, options, value, room=120, width=320)
        control.observe(chosen, "value")
        return control
