"""A teacher's own questions: writing, uploading and previewing them."""

from collections.abc import Callable, Sequence
from functools import partial
from html import escape
from itertools import count
from pathlib import PureWindowsPath

import ipywidgets as widgets

from banana.classroom import images
from banana.classroom.collect.uploads import Upload
from banana.classroom.forms.parts import Picker, download, notices, problems_in
from banana.classroom.pages.html import asked, markdown, working
from banana.exercises import linked
from banana.exercises.authoring import read_with_cautions
from banana.exercises.model import Definition
from banana.exercises.question import Question
from banana.exercises.sheet import template, with_row
from banana.exercises.sheet.form import LineForm, line_entry, tried
from banana.page.explorer import button, choice, is_shown, row, set_shown
from banana.text.english import some

_SHOWN = 3
_SHEET = "my-questions.csv"
_GRID = "display:grid;grid-template-columns:repeat(auto-fit,minmax(240px,1fr));gap:8px"
_CARD = "border:1px solid #8888;border-radius:6px;padding:6px 10px;min-width:0"


class _Writer:
    """One question at a time, chosen in a form, and added to the sheet that `file` holds."""

    def __init__(self, file: Picker, taken: Callable[[], set[str]]) -> None:
        self._file, self._taken = file, taken
        self.form = LineForm(self._draw)
        self.numbers = line_entry("Numbers", hint="Optional: r = 3 to 7, to fill in each {r} above")
        self.story = line_entry("Your words", hint="Optional: the story, in place of the one below")
        for control in (self.numbers, self.story):
            control.observe(lambda _: self._draw(), "value")
        self.shown, self.added = widgets.HTML(), widgets.HTML()
        adding = row(button("Add it to my questions", self._add, main=True), self.added)
        self.box = widgets.VBox([self.form.box, self.numbers, self.story, adding, self.shown])
        set_shown(self.box, False)

    def open_or_close(self) -> None:
        set_shown(self.box, not is_shown(self.box))
        self._draw()

    def _row(self) -> dict[str, str]:
        ids = (f"my-question-{number}" for number in count(1))
        id = next(id for id in ids if not {id, f"{id}-a"} & self._taken())
        return {
            "id": id,
            **self.form.row(),
            "numbers": self.numbers.value,
            "question": self.story.value,
        }

    def _draw(self) -> None:
        self.added.value = ""
        with problems_in(self.shown):
            self.shown.value = tried(self._row())[1].html

    def _add(self) -> None:
        with problems_in(self.added):
            cells = self._row()
            if not tried(cells)[0]:
                raise ValueError("Mend the question first: see the message below.")
            data = self._file.read(partial(with_row, cells)) or with_row(cells)
            self._file.give(Upload(_SHEET, 0, data))
            self.added.value = (
                f"Added as {cells['id']}. {download('All my questions', _SHEET, data)}"
            )


class OwnQuestions:
    def __init__(self, loaded: Callable[[], object], changed: Callable[[], object]) -> None:
        self._loaded, self._changed = loaded, changed
        self.exercises: Sequence[Definition] = ()
        self.file = Picker(
            "Your exercises", "Optional: a spreadsheet, or a .py file.", then=self._load
        )
        self.pictures = Picker(
            "Your pictures",
            "The picture files that your questions name.",
            many=True,
            then=self._new_pictures,
        )
        self.templates, self.problem, self.preview = (widgets.HTML() for _ in range(3))
        self.which = choice("Preview", [""], room=60, width=220)
        self.which.observe(lambda _: self._show(), "value")
        self.more = button("Other numbers", self._next)
        self._start = 0
        self.previews = widgets.VBox()
        get = button("Get a template for your own questions", self._offer)
        self.writer = _Writer(self.file, lambda: {exercise.id for exercise in self.exercises})
        write = button("Write a question of your own", self.writer.open_or_close)
        self.offer = widgets.VBox([row(write, get, self.templates), self.writer.box])
        self.box = widgets.VBox([self.offer, self.file.box, self.problem, self.previews])

    def picture(self, name: str) -> bytes | None:
        """An upload has no folder, so only the last part of the name counts."""
        files = {file["name"].casefold(): file["content"] for file in self.pictures.files}
        found = files.get(PureWindowsPath(name).name.casefold())
        return None if found is None else bytes(found)

    def _offer(self) -> None:
        with problems_in(self.templates):
            self.templates.value = download(
                "Spreadsheet", "my-questions.xlsx", template.as_workbook()
            ) + download("As CSV", "my-questions.csv", template.as_csv())

    def _load(self) -> None:
        self.exercises = ()
        with problems_in(self.problem):
            try:
                self.exercises, said = self.file.read(read_with_cautions, ((), []))
            except ValueError as error:
                said = str(error).splitlines()
            self.problem.value = notices(said)
        self.which.options = [exercise.id for exercise in self.exercises] or [""]
        self.which.index = 0
        has_pictures = any(images.named_in(_card(Question(each))) for each in self.exercises)
        parts = [*[self.pictures.box] * has_pictures, row(self.which, self.more), self.preview]
        self.previews.children = parts if self.exercises else []
        self._show()
        self._loaded()

    def _new_pictures(self) -> None:
        self._draw()
        self._changed()

    def _next(self) -> None:
        self._start += _SHOWN
        self._draw()

    def _show(self) -> None:
        self._start = 0
        self._draw()

    def _draw(self) -> None:
        with problems_in(self.preview):
            for exercise in (each for each in self.exercises if each.id == self.which.value):
                variants = [
                    linked.as_part(exercise, question)
                    for question in linked.variants(exercise.siblings or [exercise]).values()
                ]
                places = range(self._start, self._start + min(_SHOWN, len(variants)))
                cards = "".join(_card(variants[place % len(variants)]) for place in places)
                found, missing = images.collect(images.named_in(cards), self.picture)
                set_shown(self.more, len(variants) > _SHOWN)
                how_many = f"{len(places)} of {some(len(variants), 'version')}" * (
                    len(variants) > 1
                )
                self.preview.value = (
                    f"{notices(missing)}<p>{how_many or 'Everyone gets this version'}:</p>"
                    f'<div style="{_GRID}">{images.with_images(cards, found)}</div>'
                )


def _card(question: Question) -> str:
    lines = [
        f"<b>If they give {escape(question.typed(value))}:</b>"
        + markdown(question.say(mistake.reply))
        for mistake, value in question.wrong
    ]
    lines += [f"<b>Hint:</b>{markdown(hint)}" for hint in question.hints]
    return (
        f'<div style="{_CARD}">{asked(linked.retold(question))}<hr style="margin:6px 0">'
        f"{working(question)}{''.join(lines)}</div>"
    )
