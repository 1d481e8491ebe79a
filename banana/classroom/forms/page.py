"""The teacher's page: one screen for each class."""

from contextlib import suppress
from datetime import datetime
from html import escape
from statistics import mean

import ipywidgets as widgets

from banana.classroom.book import contents
from banana.classroom.book.store import read_book
from banana.classroom.following import Collected, Following
from banana.classroom.forms.assign import AssignForm
from banana.classroom.forms.classes import Classes
from banana.classroom.forms.follow import FollowForm
from banana.classroom.forms.inbox import Inbox
from banana.classroom.forms.outcome import Outcome
from banana.classroom.forms.parts import download, form, heading, problems_in
from banana.classroom.mark.records import StudentRow, figure
from banana.classroom.marking import Marking
from banana.classroom.pages.html import table
from banana.page.explorer import button, row, set_shown
from banana.text.english import listed, some

_HEAD = ["Homework", "Set", "Handed in", "Missing", "Left to mark", "Mean"]
_KEEP = (
    "The book holds the class list, every homework, every hand-in and your marks. "
    "Binder forgets it when it stops, so there it is the one file to keep."
)


class ClassPage:
    def __init__(self) -> None:
        classes = self.classes = Classes()
        self.overview, self.link = widgets.HTML(), widgets.HTML()
        self._rows: dict[str, list[str]] = {}
        self._next = ""
        self.assign, self.outcome = AssignForm(classes), Outcome(classes)
        self.inbox, self.follow = Inbox(classes, self.outcome), FollowForm(classes)
        keep = row(button("Get the class book", self._offer_book), self.link)
        self.keeping = widgets.VBox([heading("Keep the class book"), widgets.HTML(_KEEP), keep])
        classes.on_change.append(self._draw)
        classes.on_typing.append(self._count_again)
        homework = widgets.VBox(
            [
                self.overview,
                *(heading("Set homework"), self.assign.box),
                *(heading("Take in work"), self.inbox.box),
                self.outcome.box,
            ]
        )
        self.follow.with_names.append(homework)
        self.box = form(classes.box, homework, heading("Progress"), self.follow.box, self.keeping)
        classes.show()

    def _draw(self) -> None:
        set_shown(self.keeping, self.classes.path)
        with problems_in(self.overview):
            book = self.classes.book
            self._rows = {
                code: self._row(code, name) for code, name in contents.titles(book).items()
            }
            self._next = ""
            with suppress(ValueError):  # there is no work yet
                standing = Following(Collected([], book=book), contents.roster(book)).standing
                self._next = "; ".join(each.name for each in standing.to_teach_again())
            self._show()

    def _count_again(self) -> None:
        code = self.outcome.which.value
        self._rows[code] = self._row(code, contents.titles(self.classes.book)[code])
        self._show()

    def _row(self, code: str, title: str) -> list[str]:
        marking = Marking(self.classes.book, code)
        class_, set_on = marking.register, contents.outline(marking.book, code).time
        handed_in = [row for row in class_.rows if row.path and row.counts]
        scores = [row.score or 0 for row in class_.marked if not row.waiting]
        missing = listed(class_.missing, most=6) if handed_in else "everyone"
        day = datetime.fromtimestamp(set_on)
        return [
            escape(title),
            f"{day.day} {day:%b}",
            _how_many(handed_in, len(marking.people)),
            escape(missing or "nobody") if marking.people else "no class list",
            f"<b>{class_.waiting}</b>" if class_.waiting else "0",
            f"{figure(round(mean(scores), 1))} / {marking.assignment.out_of}" if scores else "",
        ]

    def _show(self) -> None:
        self.link.value = ""  # it would lack the latest change
        html = f"<p><b>Teach next:</b> {escape(self._next)}.</p>" * bool(self._next)
        if self._rows:
            rows = table(_HEAD, list(reversed(self._rows.values())), "banana-overview")
            html += f'<div class="banana-scroll" tabindex="0">{rows}</div>'
        self.overview.value = html

    def _offer_book(self) -> None:
        with problems_in(self.link):
            if path := self.classes.path:
                data = read_book(path).data()
                self.link.value = download(f"Download {path.name}", path.name, data)


def _how_many(handed_in: list[StudentRow], class_size: int) -> str:
    """Work that belongs to nobody on the class list is counted apart."""
    if not class_size:
        return str(len(handed_in))
    others = sum(not each.person for each in handed_in)
    on_the_list = f"{len(handed_in) - others} of {class_size}"
    return f"{on_the_list}, and {some(others, 'other')}" if others else on_the_list


def one_form(make: type[AssignForm] | type[FollowForm]) -> widgets.VBox:
    """A part of the page by itself, under a list of classes."""
    classes = Classes()
    box = form(classes.box, make(classes).box)
    classes.show()
    return box
