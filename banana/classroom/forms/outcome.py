"""One homework's marks on the teacher's page: its questions for the teacher, and downloads."""

from html import escape
from typing import Any

import ipywidgets as widgets

from banana.classroom import folder
from banana.classroom.book import contents
from banana.classroom.forms.classes import Classes
from banana.classroom.forms.desk import Desk
from banana.classroom.forms.parts import download, heading, notices, problems_in, quietly
from banana.classroom.forms.whose import Whose
from banana.classroom.mark.records import Entry
from banana.classroom.marking import Marking, Results
from banana.classroom.pages.html import framed, unlinked
from banana.page.explorer import button, choice, row, set_shown


class Outcome:
    """Each mark goes into the book as it is typed."""

    def __init__(self, classes: Classes) -> None:
        self.classes = classes
        self.wanted = ""  # the homework to show when the page is next drawn
        self.which = choice("Homework", [("", "")], room=90, width=340)
        self.which.observe(self._show, "value")
        self.summary, self.links, self.problem = (widgets.HTML() for _ in range(3))
        self.update = row(button("Update the downloads", self._redraw, main=True))
        self.body = widgets.VBox()
        self.box = widgets.VBox([heading("Marks"), self.which, self.problem, self.body])
        self._titles: dict[str, str] = {}
        classes.on_change.append(self._draw)

    def _draw(self) -> None:
        titles = contents.titles(self.classes.book)
        newest = [code for code in reversed(titles) if code not in self._titles]
        wanted = [self.wanted, *newest, self.which.value, *reversed(titles)]
        self._titles, self.wanted = titles, ""
        with quietly(self.which, self._show):
            self.which.options = [(titles[code], code) for code in reversed(titles)] or [("", "")]
            self.which.value = next((code for code in wanted if code in titles), "")
        set_shown(self.box, titles)
        self._show()

    def _redraw(self) -> None:
        self.classes.show(self.classes.path)

    def _show(self, _change: object = None) -> None:
        self.body.children = []
        with problems_in(self.problem):
            if self.which.value:
                self.body.children = self._parts(Marking(self.classes.book, self.which.value))

    def _parts(self, marking: Marking) -> list[Any]:
        if not marking.register.rows:
            return [widgets.HTML("Nothing has been handed in yet.")]
        results = self.results = marking.results()
        self._summarise()
        self.links.value = self._links(results)
        set_shown(self.update, False)
        whose = Whose(results.register, marking.people, self._place)
        self.desk = Desk(marking.paper, results.register.rows, whose, self._keep)
        return [
            widgets.HTML(notices(results.warnings if marking.scripts else [])),
            *self._column(marking),
            *(self.summary, whose.box, self.desk.box, self.update, self.links),
        ]

    def _summarise(self) -> None:
        details = "".join(f"<li>{escape(line)}</li>" for line in self.results.details())
        headline = escape(self.results.headline())
        self.summary.value = f'<p role="status"><b>{headline}</b></p><ul>{details}</ul>'

    def _column(self, marking: Marking) -> list[Any]:
        roster, used = marking.roster, self.results.column
        offered = roster.choices() if roster and roster.takes_marks else []
        if not offered or offered == [used]:
            return []
        options = [("Choose the column for these marks", "")] * (not used)
        options += [(each, each) for each in offered]
        chooser = choice("Gradebook column", options, used, room=150, width=450)

        def chosen(change: Any) -> None:
            with problems_in(self.problem), self.classes.changing() as book:
                contents.keep_setting(book, "column", change.new, marking.code)

        chooser.observe(chosen, "value")
        return [chooser]

    def _links(self, results: Results) -> str:
        files = results.files
        report = unlinked(files[folder.REPORT].decode("utf-8"))
        offered = {
            "Filled-in gradebook": results.gradebook,
            "All feedback, to print": folder.FEEDBACK,
            "Marks for Excel": folder.WORKBOOK,
            "Marks as CSV": folder.MARKS,
        }
        pages = {name: data for name, data in files.items() if name.startswith("feedback/")}
        return (
            "".join(download(label, name, files[name]) for label, name in offered.items() if name)
            + download("A page for each student", "feedback.zip", folder.zipped(pages))
            + download("Class report", folder.REPORT, report.encode("utf-8"))
            + "<details><summary>Read the class report here</summary>"
            + f"{framed('Class report', report)}</details>"
        )

    def _keep(self, entry: Entry) -> None:
        """Take away the links that lack it. A problem is said where they were, too."""
        with problems_in(self.problem):
            with self.classes.changing(is_typing=True) as book:
                Marking(book, self.which.value).enter([entry])
            self.results.register = Marking(self.classes.book, self.which.value).register
            self._summarise()
        self.links.value = self.problem.value.replace(' role="alert"', "")
        set_shown(self.update, True)

    def _place(self, entry: Entry) -> None:
        with problems_in(self.problem), self.classes.changing() as book:
            Marking(book, self.which.value).enter([entry])
