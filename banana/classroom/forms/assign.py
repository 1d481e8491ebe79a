"""The form that sets homework, a test or a follow-up. It shows only what that choice needs."""

from base64 import b64decode
from functools import cached_property
from html import escape
from pathlib import Path
from typing import Any

import ipywidgets as widgets

from banana.classroom.adding import Delivery, deliver
from banana.classroom.assign.choosing import choose
from banana.classroom.assign.unit_plan import SETS
from banana.classroom.book import contents
from banana.classroom.book.earlier import read_outline
from banana.classroom.collect.uploads import Upload
from banana.classroom.folder import safe_name
from banana.classroom.follow_up import FollowUp
from banana.classroom.forms.classes import Classes
from banana.classroom.forms.link import Sharing, link_html
from banana.classroom.forms.own import OwnQuestions
from banana.classroom.forms.parts import download, folded, notices, problems_in, quietly
from banana.classroom.forms.ticks import Group
from banana.classroom.homework import Homework
from banana.classroom.marking import Marking
from banana.course import LESSONS, exams
from banana.exercises import catalogue
from banana.exercises.model import Definition
from banana.page.explorer import button, choice, entry, row, set_shown, tick

_TICKED, _FOLLOW_UP = "ticked", "follow-up"
_TITLES = {name: f"Set {name}: {about}" for name, (about, _) in SETS.items()} | exams.TITLES
_WHAT = [
    *((_TITLES[name], name) for name in SETS),
    ("A follow-up on what they got wrong", _FOLLOW_UP),
    ("Questions from the lessons, or my own", _TICKED),
    ("The pre-test", "pre-test"),
    ("The end test", "end-test"),
]
_ROUTES = [("Maths: no code", "maths"), ("Coding: with Python questions", "coding")]
_TIMES = [("Once", 1), *((f"{n} times, with different numbers", n) for n in (2, 3, 4, 5, 10))]
_ABOUT_TESTS = (
    "The two tests ask the same things in different stories, so together they show what was "
    "learnt. Students get no hints, and are not told whether they are right."
)


def _list(label: str, options: list[Any]) -> Any:
    return choice(label, options, room=80, width=340)


class AssignForm:
    def __init__(self, classes: Classes) -> None:
        self.classes = classes
        self._class: Path | None = None
        self._own_class: Path | None = None  # whose own questions were last offered
        self.result = widgets.HTML()
        self.what, self.route = _list("Set", _WHAT), _list("Route", _ROUTES)
        self.own_group: list[Group] = []
        self.own_box = widgets.VBox()
        self.own = OwnQuestions(self._load, self._changed)
        whole, first = (len(choose(["pre-test"], first_part=part)) for part in (False, True))
        parts = [
            (f"The whole course ({whole} questions)", False),
            (f"First part only, age 11 to 14 ({first} questions)", True),
        ]
        self.first_part = _list("Covering", parts)
        self.earlier = _list("After", [("", "")])
        self.earlier.observe(self._find_missed, "value")
        self.after: FollowUp | None = None
        self.missed: list[Group] = []
        self.about_missed, self.missed_box = widgets.HTML(), widgets.VBox()
        self.title = entry("Title", room=80, width=340)
        self.title.placeholder = "Optional"
        self.sharing = Sharing(self._changed)
        self.same_for_all = tick("Give everyone the same numbers")
        self.not_in_tests = {
            "times": _list("Ask each", _TIMES),
            "checks": tick("Tell students whether each answer is right"),
            "hints": tick("Let students ask for hints"),
        }
        options = [self.title, *self.not_in_tests.values(), self.same_for_all]
        for control in (self.first_part, *options):
            control.observe(self._changed, "value")
        self.what.observe(self._switch, "value")
        self.route.observe(self._follow_route, "value")
        self.lessons = widgets.VBox()
        self._shown_for = {
            self.route: (_TICKED, _FOLLOW_UP),
            widgets.VBox([self.lessons, self.own.box, self.own_box]): (_TICKED,),
            widgets.VBox([self.first_part, widgets.HTML(_ABOUT_TESTS)]): tuple(exams.TITLES),
            widgets.VBox([self.earlier, self.about_missed, self.missed_box]): (_FOLLOW_UP,),
        }
        more = folded("Options", *options)
        make = row(button("Make the homework", self._make, main=True))
        self.box = widgets.VBox(
            [self.what, *self._shown_for, self.sharing.box, more, make, self.result]
        )
        self._shown_for |= dict.fromkeys(self.not_in_tests.values(), (_TICKED, _FOLLOW_UP, *SETS))
        self._switch()
        classes.on_change.append(self._follow_class)

    @cached_property
    def groups(self) -> list[Group]:
        """Made on demand, since a browser is slow to draw so many controls."""
        groups = [
            Group(f"{lesson.number} {lesson.title}", exercises, self._changed)
            for lesson in LESSONS
            if (exercises := catalogue.of_lesson(lesson.number))
        ]
        for group in groups:
            group.follow_route(self.route.value)
        return groups

    def _changed(self, _change: object = None) -> None:
        self.result.value = ""  # its links would be out of date

    def _follow_class(self) -> None:
        """Another class starts at the first of the unit plan's sets that it has not had."""
        book = self.classes.book
        titles = contents.titles(book)
        marked = [(titles[code], code) for code in reversed(titles) if contents.scripts(book, code)]
        with quietly(self.earlier, self._find_missed):
            self.earlier.options = marked or [("No homework has been marked", "")]
            self.earlier.index = 0
        if self.classes.path != self._class:
            self._class = self.classes.path
            self.sharing.recall(book)
            to_come = (name for name in SETS if _TITLES[name] not in titles.values())
            self.what.value = next(to_come, _TICKED)
            self._switch()
        elif self.what.value == _FOLLOW_UP:
            self._find_missed()

    def _switch(self, _change: object = None) -> None:
        what = self.what.value
        for part, choices in self._shown_for.items():
            set_shown(part, what in choices)
        self.title.value = ""
        self._changed()
        if what == _FOLLOW_UP:
            self._find_missed()
        elif what == _TICKED:
            self.lessons.children = [group.box for group in self.groups]
            self._offer_own()

    def _offer_own(self) -> None:
        """The questions of their own that this class was last set, with none ticked."""
        is_new, self._own_class = self._own_class != self._class, self._class
        if (
            is_new
            and not self.own.file.files
            and (kept := contents.last_exercises(self.classes.book))
        ):
            self.own.file.give(kept)
            for group in self.own_group:
                group.whole.value = False

    def _find_missed(self, _change: object = None) -> None:
        unticked = {e for group in self.missed for e in group.exercises if e not in group.chosen}
        self.after, self.missed = None, []
        with problems_in(self.about_missed):
            if self.earlier.value:
                self.after = FollowUp(Marking(self.classes.book, self.earlier.value))
                self.about_missed.value = escape(self.after.summary())
                if again := self.after.exercises:
                    group = Group("Set these again", again, self._changed, is_own=True)
                    group.whole.value = True
                    group.open()
                    for exercise in unticked & {*again}:
                        group.ticks[exercise].value = False
                    self.missed = [group]
        self.missed_box.children = [group.box for group in self.missed]

    def _follow_route(self, _change: object = None) -> None:
        for group in self.groups:
            group.follow_route(self.route.value)

    def _load(self) -> None:
        self.own_group = []
        if self.own.exercises:
            self.own_group = [
                Group("Your own exercises", self.own.exercises, self._changed, is_own=True)
            ]
            self.own_group[0].whole.value = True
        self.own_box.children = [group.box for group in self.own_group]
        self._changed()

    def _picture(self, name: str) -> bytes | None:
        """One that was just uploaded, or else one from a homework in the book."""
        book = self.classes.book
        kept = (contents.file(book, code, contents.NOTEBOOK) for code in contents.outlines(book))
        images = (read_outline(notebook).images.get(name) for notebook in kept if notebook)
        if (uploaded := self.own.picture(name)) is not None:
            return uploaded
        return next((b64decode(each.partition(",")[2]) for each in [*images][::-1] if each), None)

    def _homework(self) -> tuple[Homework, Upload | None]:
        """With the file of any questions of the teacher's own."""
        what, title = self.what.value, self.title.value.strip()
        options = {"same_for_all": self.same_for_all.value}
        if what in exams.TITLES:
            test = choose([what], first_part=self.first_part.value)
            return Homework(test, title or _TITLES[what], **options), None
        options |= {name: control.value for name, control in self.not_in_tests.items()}
        if what in SETS:
            return Homework(choose(SETS[what][1].split()), title or _TITLES[what], **options), None
        options["route"] = self.route.value
        if what == _FOLLOW_UP:
            if not (after := self.after):
                raise ValueError("A follow-up needs a homework that this class has had marked.")
            after.left_out = {e for g in self.missed for e in g.exercises if e not in g.chosen}
            if self.missed and not after.exercises:
                raise ValueError("Tick at least one question to set again.")
            title = title or f"Follow-up: {after.title}"
            return Homework([], title, after=after, **options), after.own_file
        if self.own.file.files and not self.own_group:
            raise ValueError(
                "Your exercises could not be read: see the message under that button. "
                "Mend the file and upload it again, or remove it."
            )
        groups = [*self.groups, *self.own_group]
        chosen = [each for group in groups for each in group.exercises if each in group.chosen]
        if not chosen:
            raise ValueError("Tick at least one lesson or exercise first.")
        homework = Homework(chosen, title or self._title_for(chosen), self._picture, **options)
        return homework, self.own.file.read(lambda data, name: Upload(name, 0, data))

    def _title_for(self, chosen: list[Definition]) -> str:
        lessons = {each.lesson for each in chosen}
        named = [lesson.title for lesson in LESSONS if lessons == {lesson.number}]
        return next(iter(named), "Homework")

    def _make(self) -> None:
        with problems_in(self.result):
            self.result.value = "Dealing the numbers…"
            homework, own = self._homework()
            stem = safe_name(homework.assignment.title).lower()
            shared = self.sharing.share(homework)
            notebook = Upload(f"{stem}.ipynb", 0, shared.notebook)
            kept = "<b>Keep a copy for marking,</b> or choose a class, whose book will keep it."
            if self.classes.path:
                has_own = any(item.sheets for item in homework.assignment.items)
                with self.classes.changing() as book:
                    deliver(book, Delivery(notebook=notebook, exercises=own if has_own else None))
                    self.sharing.remember(book)
                kept = "It is in the class book, ready for marking."
            roster = contents.roster(self.classes.book)
            printed = homework.printed([person.name for person in roster.people] if roster else [])
            given = "this link, or its QR code" if shared.link else "the homework file"
            self.result.value = (
                f'<p role="status">{escape(homework.summary(is_kept=bool(self.classes.path)))}</p>'
                + notices(homework.warnings)
                + "".join(f"<p>{escape(note)}</p>" for note in [*homework.notes, *shared.notes])
                + f"<p>Give your class {given}. {kept}</p>"
                + (link_html(shared.link, stem) if shared.link else "")
                + download("Download the homework", notebook.path, notebook.data)
                + download("Worksheets to print", f"{stem}-worksheets.html", printed["worksheets"])
                + download("Key to the worksheets", f"{stem}-key.html", printed["key"])
            )
