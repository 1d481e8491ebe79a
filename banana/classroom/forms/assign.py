"""The form that sets homework."""

from collections.abc import Sequence
from html import escape
from typing import Any

import ipywidgets as widgets

from banana.classroom.assign.notebook import marks
from banana.classroom.collect.gradebook import read_roster
from banana.classroom.folder import safe_name
from banana.classroom.forms.link import LinkBoxes
from banana.classroom.forms.own import OwnQuestions, notices
from banana.classroom.forms.parts import Picker, download, form, heading, problems_in
from banana.classroom.homework import Homework
from banana.classroom.images import with_images
from banana.classroom.pages.html import markdown
from banana.course import LESSONS
from banana.exercises import catalogue
from banana.exercises.model import Definition
from banana.exercises.question import Question
from banana.page.explorer import button, entry, row, tick

_KINDS = {"written": ", marked by you", "function": ", Python", "design": ", Python"}


class Group:
    """A tick box for a lesson, which opens into one for each of its exercises."""

    def __init__(self, title: str, exercises: Sequence[Definition], changed: Any) -> None:
        self.exercises, self.changed = exercises, changed
        self.chosen: set[Definition] = set()
        self.ticks: dict[Definition, Any] = {}
        self.whole = tick(title)
        self.whole.layout.width = "270px"
        self.whole.observe(self._tick_all, "value")
        self.more = button(self._count(), self._open)
        self.more.layout.width = "190px"
        self.list = widgets.VBox(layout={"margin": "0 0 8px 24px", "display": "none"})
        self.box = widgets.VBox([row(self.whole, self.more), self.list])

    def _count(self) -> str:
        return f"Choose: {len(self.chosen)} of {len(self.exercises)} ticked"

    def _tick_all(self, change: Any) -> None:
        if change.new != (len(self.chosen) == len(self.exercises)):
            self._choose(set(self.exercises) if change.new else set())

    def _choose(self, chosen: set[Definition]) -> None:
        self.chosen = chosen
        for exercise, box in self.ticks.items():
            box.value = exercise in chosen
        self.whole.value = len(chosen) == len(self.exercises)
        self.more.description = self._count()
        self.changed()

    def _open(self) -> None:
        if not self.ticks:  # made on demand, since the whole course has hundreds
            self.list.children = [self._line(exercise) for exercise in self.exercises]
        self.list.layout.display = None if self.list.layout.display else "none"

    def _line(self, exercise: Definition) -> Any:
        def follow(change: Any) -> None:
            if change.new != (exercise in self.chosen):
                self._choose(self.chosen ^ {exercise})

        label = f"{self.exercises.index(exercise) + 1}. {exercise.id} "  # as the plans number them
        label += f"({marks(exercise.points)}{_KINDS.get(exercise.kind, '')})"
        box = self.ticks[exercise] = tick(label, exercise in self.chosen)
        box.observe(follow, "value")
        words = with_images(markdown(Question(exercise).text), {})
        text = widgets.HTML(words, layout={"margin": "0 0 4px 22px"})
        return widgets.VBox([box, text])


class AssignForm:
    def __init__(self) -> None:
        self.result = widgets.HTML()
        self.groups = [
            Group(f"{lesson.number} {lesson.title}", exercises, self._changed)
            for lesson in LESSONS
            if (exercises := catalogue.of_lesson(lesson.number))
        ]
        self.own_group: list[Group] = []
        self.own_box = widgets.VBox()
        self.own = OwnQuestions(self._load, self._changed)
        self.roster = Picker(
            "Class list", "Optional: prints a named worksheet for each student.", then=self._changed
        )
        self.title = entry("Title", "Homework", room=80, width=340)
        self.link = LinkBoxes(self._changed)
        self.options = {
            "same_for_all": tick("Give everyone the same numbers"),
            "checks": tick("Tell students whether each answer is right"),
            "hints": tick("Let students ask for hints"),
        }
        for control in (self.title, *self.options.values()):
            control.observe(self._changed, "value")
        self.box = form(
            heading("1. Tick the questions"),
            *(group.box for group in self.groups),
            self.own.box,
            self.own_box,
            heading("2. Choose how to set them"),
            self.title,
            *self.options.values(),
            self.roster.box,
            self.link.box,
            heading("3. Make it and download it"),
            row(button("Make the homework", self._make, main=True)),
            self.result,
        )

    def _changed(self, _change: object = None) -> None:
        self.result.value = ""  # its links would be out of date

    def _load(self) -> None:
        self.own_group = []
        if self.own.exercises:
            self.own_group = [Group("Your own exercises", self.own.exercises, self._changed)]
            self.own_group[0].whole.value = True
        self.own_box.children = [group.box for group in self.own_group]
        self._changed()

    def _make(self) -> None:
        with problems_in(self.result):
            if self.own.file.files and not self.own_group:
                raise ValueError(
                    "Your exercises could not be read: see the message under that button. "
                    "Mend the file and upload it again, or remove it."
                )
            groups = [*self.groups, *self.own_group]
            chosen = [each for group in groups for each in group.exercises if each in group.chosen]
            if not chosen:
                raise ValueError("Tick at least one lesson or exercise first.")
            self.result.value = "Dealing the numbers…"
            options = {name: box.value for name, box in self.options.items()}
            homework = Homework(chosen, self.title.value, self.own.picture, **options)
            roster = self.roster.read(read_roster)
            printed = homework.printed([person.name for person in roster.people] if roster else [])
            stem = safe_name(homework.assignment.title).lower()
            self.result.value = (
                f'<p role="status">{escape(homework.summary())}</p>'
                + notices(homework.warnings)
                + "".join(f"<p>{escape(note)}</p>" for note in (roster.notes if roster else ()))
                + download("Download the homework", f"{stem}.ipynb", homework.notebook)
                + download("Worksheets to print", f"{stem}-worksheets.html", printed["worksheets"])
                + download("Key to the worksheets", f"{stem}-key.html", printed["key"])
                + "<p>Give your class the homework file. <b>Keep a copy for marking.</b></p>"
                + self.link.html(f"{stem}.ipynb")
            )
