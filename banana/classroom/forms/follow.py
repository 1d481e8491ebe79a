"""The form that shows a class's progress, and reads it afresh at each press."""

from contextlib import ExitStack
from html import escape
from typing import Any

import ipywidgets as widgets

from banana.classroom.book import contents
from banana.classroom.book.store import Book, read_book
from banana.classroom.collect.owners import NOBODY
from banana.classroom.follow.whose import Pile
from banana.classroom.following import PAGE, PROJECTOR, SHEET, Collected, Following
from banana.classroom.forms.classes import Classes
from banana.classroom.forms.parts import Picker, download, problems_in, typed_place
from banana.classroom.pages.html import framed, unlinked
from banana.page.explorer import button, choice, entry, row, set_shown, tick

_MOST_ASKED = 12
_CARD = {"border": "1px solid #8888", "padding": "6px", "margin": "4px"}


class FollowForm:
    def __init__(self, classes: Classes) -> None:
        self.classes = classes
        self.uploaded = Picker(
            "Notebooks", "Optional: lessons to read beside the book, or zips of them.", many=True
        )
        self.place = entry("Or a folder", room=150, width=450)
        self.place.placeholder = "The one that students save into"
        self.inputs = widgets.VBox([self.uploaded.box, self.place])
        self.press = button("Show progress", self._read, main=True)
        self.hides = tick("Hide names, for the projector")
        self.games = tick("Only games and rolls")
        self.problem, self.shown, self.whose = widgets.HTML(), widgets.HTML(), widgets.VBox()
        self.with_names: list[Any] = []  # other parts of the page, to hide with the names
        self.told: dict[str, str] = {}
        self.job: Following | None = None
        classes.on_change.append(self._put_away)
        for source in (self.uploaded.upload, self.place):  # the same file name may be another's
            source.observe(lambda _: self.told.clear(), "value")
        for control in (self.hides, self.games):
            control.layout.margin = "0 0 0 14px"
            control.observe(lambda _: self._show(), "value")
        buttons = row(self.press, self.hides, self.games)
        self.box = widgets.VBox([self.inputs, buttons, self.problem, self.whose, self.shown])

    def _put_away(self) -> None:
        self.job, self.press.description = None, "Show progress"
        self.told.clear()
        self._show()

    def _read(self) -> None:
        self.job = None
        with problems_in(self.problem), ExitStack() as stack:
            sources = []
            if typed := self.place.value.strip().strip("\"'"):
                sources.append(typed_place(typed))
            if self.uploaded.files:
                sources.append(stack.enter_context(self.uploaded.on_disk()))
            book = read_book(self.classes.path) if self.classes.path else Book()
            found = Collected(sources, book=book)
            if not (sources or found.works):
                raise ValueError("Upload some notebooks, type a folder, or mark a homework first.")
            self.job = Following(found, contents.roster(book), self.told)
            self.press.description = "Refresh"
        self._show()

    def _show(self) -> None:
        """With names hidden, so are the names of files, and the downloads that hold any."""
        job, hides = self.job, self.hides.value
        set_shown(self.inputs, not (hides and job))
        for part in self.with_names:
            set_shown(part, not (hides and job))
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
