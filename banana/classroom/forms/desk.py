"""Boxes for the teacher's own marks: by question, with answers side by side, and by student."""

from collections.abc import Callable, Sequence
from html import escape
from typing import Any

import ipywidgets as widgets

from banana.classroom.assignment import Item
from banana.classroom.forms.parts import problems_in, quietly
from banana.classroom.forms.whose import Whose
from banana.classroom.images import with_images
from banana.classroom.mark.records import (
    BELONGS_TO,
    COMMENT,
    MARK,
    SCORE,
    Entry,
    StudentRow,
    figure,
)
from banana.classroom.mark.sheet import read_mark
from banana.classroom.mark.teachers_copy import Paper
from banana.classroom.pages.html import said
from banana.classroom.pages.report import answer_of, for_teacher, grounds, worked
from banana.page.explorer import choice, entry, row, set_shown, tick

_PAGE = 36
_GRID = {"grid_template_columns": "repeat(auto-fill, minmax(250px, 1fr))", "grid_gap": "8px"}
_CARD = {"border": "1px solid #8888", "padding": "6px", "justify_content": "space-between"}


class Desk:
    def __init__(
        self,
        paper: Paper,
        rows: Sequence[StudentRow],
        whose: Whose,
        keep: Callable[[Entry], None],
    ) -> None:
        self.paper, self.rows, self.whose, self.keep = paper, rows, whose, keep
        first = max(paper.items, key=lambda item: any(item.id in each.waiting for each in rows))
        options = [(self._label(item), place) for place, item in enumerate(paper.items)]
        self.question = choice("Question", options, paper.items.index(first), room=70, width=360)
        self.everyone = tick("Show answers already marked, to override them")
        self.page = choice("Page", [1], room=50, width=70)
        self.asked, self.cards = widgets.HTML(), widgets.GridBox(layout={**_GRID, "margin": "4px"})
        students = [(each.label, each) for each in rows]
        students += [
            (f"{each.label} (set aside: {each.path})", each) for each in whose.class_.set_aside
        ]
        self.student = choice("Student", students, room=120, width=320)
        self.details = widgets.VBox()
        for control in (self.question, self.everyone, self.page):
            control.observe(self._deal_cards, "value")
        self.student.observe(self._show_student, "value")
        self._deal_cards()
        self._show_student()
        about = "<br><b>One student:</b> add a comment, set their total, or say whose file it is."
        self.box = widgets.VBox(
            [
                row(self.question, self.page),
                self.everyone,
                *(self.asked, self.cards, widgets.HTML(about), self.student, self.details),
            ]
        )

    def _label(self, item: Item) -> str:
        count = sum(item.id in each.waiting for each in self.rows)
        return f"{self.paper.number[item.id]}. {item.id}" + f" ({count} for you)" * bool(count)

    def _enter(self, script: StudentRow, field: str, value: str) -> None:
        """Save, and count again what is waiting, without moving the cards under the cursor."""
        typed = script.entry(field, value)
        self.keep(typed)
        script.own.take(typed)
        options = tuple((self._label(item), place) for place, item in enumerate(self.paper.items))
        if options != self.question.options:
            place = self.question.value
            with quietly(self.question, self._deal_cards):
                self.question.options = options
                self.question.value = place

    def _deal_cards(self, _change: object = None) -> None:
        item = self.paper.items[self.question.value]
        rows = [each for each in self.rows if each.counts]
        rows = [each for each in rows if self.everyone.value or for_teacher(item, each)]
        pages = tuple(range(1, max(len(rows) - 1, 0) // _PAGE + 2))
        if pages != self.page.options:
            self.page.options = pages
        set_shown(self.page, len(pages) > 1)
        shared = worked(self.paper.question(item, 0)) if item.variants == 1 else ""
        shared = with_images(shared, self.paper.assignment.images)
        self.asked.value = shared if rows else "<p>Nothing in this question is left for you.</p>"
        start = ((self.page.value or 1) - 1) * _PAGE
        self.cards.children = [self._card(item, each) for each in rows[start : start + _PAGE]]

    def _card(self, item: Item, script: StudentRow) -> Any:
        mark = script.marks.get(item.id)
        text = f"<b>{escape(script.label)}</b><div>{answer_of(item, script)}</div>"
        text += with_images(grounds(self.paper, item, script), self.paper.assignment.images)
        box = self._mark_box(
            f"Mark out of {item.points}",
            item.points,
            script.own.marks.get(item.id),
            mark.automatic if mark else None,
            lambda points: self._enter(script, MARK + item.id, figure(points)),
        )
        return widgets.VBox([widgets.HTML(text), box], layout=_CARD)

    def _mark_box(
        self,
        label: str,
        most: int,
        given: float | None,
        automatic: float | None,
        give: Callable[[float | None], None],
    ) -> Any:
        box, problem = entry(label, figure(given), room=120, width=130), widgets.HTML()
        box.placeholder = "" if automatic is None else f"{figure(automatic)} (automatic)"

        def typed(change: Any) -> None:
            points = None
            with problems_in(problem):
                points = read_mark(change.new, most) if change.new.strip() else None
            give(points)  # never the 1 that was on the way to a mistyped 12

        box.observe(typed, "value")
        return widgets.VBox([box, problem])

    def _show_student(self, _change: object = None) -> None:
        script = self.student.value
        own, most = script.own, self.paper.assignment.out_of

        def text_box(label: str, field: str, text: str, width: int) -> Any:
            box = entry(label, text, room=120, width=width)
            box.observe(lambda change: self._enter(script, field, change.new.strip()), "value")
            return box

        def give_total(points: float | None) -> None:
            self._enter(script, SCORE, figure(points))

        mine = [
            text_box("Comment", COMMENT, own.comment, 560),
            self._mark_box(f"Total out of {most}", most, own.score, script.total, give_total),
        ]
        owners = [self.whose.owner("Belongs to", script)]
        if not self.whose.people:  # with no class list, the owner may be in no other file
            owners.append(text_box("Or type a name", BELONGS_TO, "", 320))
        if script.counts and not script.asks and not script.is_carried:
            owners.append(self.whose.sharer(script))
        self.details.children = [
            widgets.HTML(said(" ".join(filter(None, [script.path, *script.remarks])))),
            *(mine if script.counts or script.own else []),
            *(owners if script.path else []),
        ]
