"""The part of the form that says which marked class a follow-up is for."""

from collections.abc import Callable, Sequence
from pathlib import Path, PureWindowsPath
from tempfile import TemporaryDirectory

import ipywidgets as widgets

from banana.classroom.follow_up import FollowUp
from banana.classroom.forms.classes import listers, marked_classes
from banana.classroom.forms.parts import Picker
from banana.exercises.model import Definition
from banana.page.explorer import choice


class Earlier:
    def __init__(self, changed: Callable[[], object]) -> None:
        self.list = choice("Class", [("", "")], room=80, width=340)
        self.list.observe(lambda _: changed(), "value")
        self.file = Picker("Or its results", "The Everything zip from marking.", then=changed)
        about = "It sets again what that class got wrong, with numbers that they have not had."
        self.box = widgets.VBox([widgets.HTML(about), self.list, self.file.box])
        listers.add(self)

    def offer_classes(self) -> None:
        classes = [(each.label, each.folder) for each in marked_classes()]
        first = "Choose a class that you have marked" if classes else "None has been marked here"
        self.list.options = [(first, ""), *classes]
        self.list.index = 0

    def follow_up(self, own: Sequence[Definition]) -> FollowUp:
        if bool(self.list.value) == bool(self.file.files):
            raise ValueError("Choose a marked class, or upload its results: one or the other.")
        if self.list.value:
            return FollowUp(self.list.value, own)
        with TemporaryDirectory() as scratch:
            (file,) = self.file.files
            path = Path(scratch, PureWindowsPath(file["name"]).name)
            path.write_bytes(file["content"])
            return FollowUp(path, own)
