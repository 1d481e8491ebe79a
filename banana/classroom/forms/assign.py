"""The form that sets homework, a test or a follow-up. It shows only what that choice needs."""

from html import escape
from typing import Any

import ipywidgets as widgets

from banana.classroom.assign.choosing import choose
from banana.classroom.collect.gradebook import read_roster
from banana.classroom.folder import safe_name
from banana.classroom.forms.earlier import Earlier
from banana.classroom.forms.link import LinkBoxes
from banana.classroom.forms.own import OwnQuestions, notices
from banana.classroom.forms.parts import Picker, download, form, heading, problems_in
from banana.classroom.forms.ticks import Group
from banana.classroom.homework import Homework
from banana.course import LESSONS, exams
from banana.exercises import catalogue
from banana.page.explorer import button, choice, entry, row, tick

_TICKED, _FOLLOW_UP = "ticked", "follow-up"
_WHAT = [
    ("Questions from the lessons, or my own", _TICKED),
    ("The pre-test", "pre-test"),
    ("The end test", "end-test"),
    ("A follow-up on what a class got wrong", _FOLLOW_UP),
]
_TITLES = {_TICKED: "Homework", _FOLLOW_UP: "", **exams.TITLES}
_ROUTES = [("Maths: no code", "maths"), ("Coding: with Python questions", "coding")]
_TIMES = [("Once", 1), *((f"{n} times, with different numbers", n) for n in (2, 3, 4, 5, 10))]
_ABOUT_TESTS = (
    "The two tests ask the same things in different stories, so together they show what was "
    "learnt. Students get no hints, and are not told whether they are right."
)


def _list(label: str, options: list[Any]) -> Any:
    return choice(label, options, room=80, width=340)


class AssignForm:
    def __init__(self) -> None:
        self.result = widgets.HTML()
        self.what, self.route = _list("Set", _WHAT), _list("Route", _ROUTES)
        self.groups = [
            Group(f"{lesson.number} {lesson.title}", exercises, self._changed)
            for lesson in LESSONS
            if (exercises := catalogue.of_lesson(lesson.number))
        ]
        self.own_group: list[Group] = []
        self.own_box = widgets.VBox()
        self.own = OwnQuestions(self._load, self._changed)
        whole, first = (len(choose(["pre-test"], first_part=part)) for part in (False, True))
        parts = [
            (f"The whole course ({whole} questions)", False),
            (f"First part only, age 11 to 14 ({first} questions)", True),
        ]
        self.first_part = _list("Covering", parts)
        self.earlier = Earlier(self._changed)
        self.roster = Picker(
            "Class list", "Optional: prints a named worksheet for each student.", then=self._changed
        )
        self.title = entry("Title", _TITLES[_TICKED], room=80, width=340)
        self._titles, self._titled = dict(_TITLES), _TICKED  # a test must not take a homework's
        self.title.placeholder = "Optional"
        self.link = LinkBoxes(self._changed)
        self.same_for_all = tick("Give everyone the same numbers")
        self.not_in_tests = {
            "times": _list("Ask each", _TIMES),
            "checks": tick("Tell students whether each answer is right"),
            "hints": tick("Let students ask for hints"),
        }
        for control in (
            self.title,
            self.first_part,
            self.same_for_all,
            *self.not_in_tests.values(),
        ):
            control.observe(self._changed, "value")
        self.what.observe(self._switch, "value")
        self.route.observe(self._follow_route, "value")
        lessons = widgets.VBox([group.box for group in self.groups])
        self._shown_for = {
            self.route: (_TICKED, _FOLLOW_UP),
            lessons: (_TICKED,),
            self.first_part: tuple(exams.TITLES),
            widgets.HTML(_ABOUT_TESTS): tuple(exams.TITLES),
            self.earlier.box: (_FOLLOW_UP,),
            self.own.box: (_TICKED, _FOLLOW_UP),
            self.own_box: (_TICKED,),
        }
        self.box = form(
            heading("1. Choose the questions"),
            self.what,
            *self._shown_for,
            heading("2. Choose how to set them"),
            self.title,
            *self.not_in_tests.values(),
            self.same_for_all,
            self.roster.box,
            self.link.box,
            heading("3. Make it and download it"),
            row(button("Make the homework", self._make, main=True)),
            self.result,
        )
        self._shown_for |= dict.fromkeys(self.not_in_tests.values(), (_TICKED, _FOLLOW_UP))
        self._follow_route()
        self._switch()

    def _changed(self, _change: object = None) -> None:
        self.result.value = ""  # its links would be out of date

    def _switch(self, _change: object = None) -> None:
        what = self.what.value
        for part, choices in self._shown_for.items():
            part.layout.display = None if what in choices else "none"
        for part in (self.own.offer, self.own.previews):  # a follow-up needs only the file
            part.layout.display = None if what == _TICKED else "none"
        self._titles[self._titled] = self.title.value
        self.title.value, self._titled = self._titles[what], what
        if what == _FOLLOW_UP:
            self.earlier.offer_classes()
        self._changed()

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

    def _homework(self) -> Homework:
        what, title = self.what.value, self.title.value.strip()
        options = {"same_for_all": self.same_for_all.value}
        if what in exams.TITLES:
            test = choose([what], first_part=self.first_part.value)
            return Homework(test, title or _TITLES[what], **options)
        if self.own.file.files and not self.own_group:
            raise ValueError(
                "Your exercises could not be read: see the message under that button. "
                "Mend the file and upload it again, or remove it."
            )
        options |= {name: control.value for name, control in self.not_in_tests.items()}
        options["route"] = self.route.value
        if what == _FOLLOW_UP:
            after = self.earlier.follow_up(self.own.exercises)
            title = title or f"Follow-up: {after.title}"
            return Homework([], title, self.own.picture, after=after, **options)
        groups = [*self.groups, *self.own_group]
        chosen = [each for group in groups for each in group.exercises if each in group.chosen]
        if not chosen:
            raise ValueError("Tick at least one lesson or exercise first.")
        return Homework(chosen, title, self.own.picture, **options)

    def _make(self) -> None:
        with problems_in(self.result):
            self.result.value = "Dealing the numbers…"
            homework = self._homework()
            roster = self.roster.read(read_roster)
            printed = homework.printed([person.name for person in roster.people] if roster else [])
            notes = [*homework.notes, *(roster.notes if roster else ())]
            stem = safe_name(homework.assignment.title).lower()
            self.result.value = (
                f'<p role="status">{escape(homework.summary())}</p>'
                + notices(homework.warnings)
                + "".join(f"<p>{escape(note)}</p>" for note in notes)
                + download("Download the homework", f"{stem}.ipynb", homework.notebook)
                + download("Worksheets to print", f"{stem}-worksheets.html", printed["worksheets"])
                + download("Key to the worksheets", f"{stem}-key.html", printed["key"])
                + "<p>Give your class the homework file. <b>Keep a copy for marking.</b></p>"
                + self.link.html(f"{stem}.ipynb")
            )
