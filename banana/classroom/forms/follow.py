"""The form that shows a class's progress, and reads it afresh at each press."""

from contextlib import ExitStack
from html import escape
from pathlib import Path
from typing import Any

import ipywidgets as widgets

from banana.classroom.collect.gradebook import Roster, read_roster
from banana.classroom.collect.owners import NOBODY
from banana.classroom.follow.whose import Pile
from banana.classroom.following import PAGE, PROJECTOR, SHEET, Collected, Following
from banana.classroom.forms.classes import listers, marked_classes
from banana.classroom.forms.parts import Picker, download, form, problems_in, typed_place
from banana.classroom.mark.memory import open_memory
from banana.classroom.pages.html import framed, unlinked
from banana.page.explorer import button, choice, entry, row, tick

_MOST_ASKED = 12
_CARD = {"border": "1px solid #8888", "padding": "6px", "margin": "4px"}


class FollowForm:
    def __init__(self) -> None:
        self.uploaded = Picker(
            "Notebooks", "Lesson notebooks, zips of them, or Everything zips.", many=True
        )
        self.place = entry("Or a folder", room=150, width=450)
        self.place.placeholder = "The one that students save into"
        self.marked = choice("Add marks of", [("", ())], room=150, width=450)
        self.roster = Picker("Class list", "Optional: it shows who has done nothing.")
        self.inputs = widgets.VBox([self.uploaded.box, self.place, self.marked, self.roster.box])
        self.press = button("Show progress", self._read, main=True)
        self.hides = tick("Hide names, for the projector")
        self.games = tick("Only games and rolls")
        self.problem, self.shown, self.whose = widgets.HTML(), widgets.HTML(), widgets.VBox()
        self.told: dict[str, str] = {}
        self.job: Following | None = None
        self.offer_classes()
        listers.add(self)
        for source in (self.uploaded.upload, self.place):  # the same file name may be another's
            source.observe(lambda _: self.told.clear(), "value")
        for control in (self.hides, self.games):
            control.layout.margin = "0 0 0 14px"
            control.observe(lambda _: self._show(), "value")
        self.box = form(
            self.inputs,
            row(self.press, self.hides, self.games),
            self.problem,
            self.whose,
            self.shown,
        )

    def offer_classes(self) -> None:
        """Each class that this notebook has marked, with the folders of all its homework."""
        folders: dict[str, list[Path]] = {}
        for each in marked_classes():
            folders.setdefault(each.name or each.label, []).append(each.folder)
        chosen = self.marked.label
        options = [("No class", ()), *((name, tuple(found)) for name, found in folders.items())]
        self.marked.options = options
        self.marked.label = chosen if chosen in folders else "No class"
        self.marked.layout.display = None if folders else "none"

    def _read(self) -> None:
        self.job = None
        with problems_in(self.problem), ExitStack() as stack:
            self.offer_classes()
            sources = list(self.marked.value)
            if typed := self.place.value.strip().strip("\"'"):
                sources.append(typed_place(typed))
            if self.uploaded.files:
                sources.append(stack.enter_context(self.uploaded.on_disk()))
            if not sources:
                raise ValueError("Upload some notebooks, type a folder, or choose a marked class.")
            self.job = Following(Collected(sources), self._roster(), self.told)
            self.press.description = "Refresh"
        self._show()

    def _roster(self) -> Roster | None:
        """The one uploaded, or else the latest that the chosen class was marked with."""
        if self.roster.files:
            roster: Roster = self.roster.read(read_roster)
            return roster
        kept = (open_memory(folder).roster for folder in self.marked.value)
        return next((read_roster(file.data, file.path) for file in kept if file), None)

    def _show(self) -> None:
        """With names hidden, so are the names of files, and the downloads that hold any."""
        job, hides = self.job, self.hides.value
        self.inputs.layout.display = "none" if hides and job else None
        asked = [pile for pile in job.piles if pile.asks] if job and not hides else []
        self.whose.children = [self._card(pile) for pile in asked[:_MOST_ASKED]]
        if self.told and not hides:
            self.whose.children += (row(button("Forget whose I said they were", self._forget)),)
        if job is None:
            self.shown.value = ""
            return
        page = job.page(hides)
        html = page.games_only() if self.games.value else page.whole()
        links = download("The page, to print", PROJECTOR if hides else PAGE, _bytes(html))
        if not hides:
            links += download("Every answer, as a spreadsheet", SHEET, job.sheet())
        status = f'<p role="status"><b>{escape(job.headline())}</b> Scroll for the rest.</p>'
        self.shown.value = status + framed("Class progress", unlinked(html)) + links

    def _card(self, pile: Pile) -> Any:
        names = [each.name for each in self.job.piles if not each.asks] if self.job else []
        options = [("Choose a student", ""), *((name, name) for name in names)]
        options += [("Nobody: leave it out", NOBODY)]
        control = choice("Whose is this?", options, "", room=120, width=320)

        def chosen(change: Any) -> None:
            self.told[pile.name] = change.new
            self._read()

        control.observe(chosen, "value")
        about = f"<b>{escape(pile.name)}</b> {escape(' '.join(pile.notes))}"
        return widgets.VBox([widgets.HTML(about), control], layout=_CARD)

    def _forget(self) -> None:
        self.told.clear()
        self._read()


def _bytes(html: str) -> bytes:
    return html.encode("utf-8", "replace")
