"""Tick boxes for a lesson's questions."""

from collections.abc import Callable, Sequence
from typing import Any

import ipywidgets as widgets

from banana.classroom.assign.choosing import is_core, on_route
from banana.classroom.images import with_images
from banana.classroom.pages.html import markdown
from banana.exercises.model import Definition
from banana.exercises.question import Question
from banana.page.explorer import button, is_shown, row, set_shown, tick
from banana.text.english import some

_KINDS = {"written": ", marked by you", "function": ", Python", "design": ", Python"}


class Group:
    """A tick box for a lesson, which opens into one for each of its exercises."""

    def __init__(
        self,
        title: str,
        exercises: Sequence[Definition],
        changed: Callable[[], object],
        *,
        is_own: bool = False,
    ) -> None:
        self.exercises, self.offered, self.changed = exercises, exercises, changed
        self._is_own = is_own
        self.chosen: set[Definition] = set()
        self.ticks: dict[Definition, Any] = {}
        self._lines: dict[Definition, Any] = {}
        self.whole = tick(title)
        self.whole.layout.width = "270px"
        self.whole.observe(self._tick_all, "value")
        self.more = button(self._count(), self.open)
        self.more.layout.width = "190px"
        self.list = widgets.VBox(layout={"margin": "0 0 8px 24px", "display": "none"})
        self.box = widgets.VBox([row(self.whole, self.more), self.list])

    def follow_route(self, route: str) -> None:
        """Offer only that route's questions. A whole lesson stays whole."""
        self.offered = on_route(self.exercises, route)
        set_shown(self.box, self.offered)
        self._list_lines()
        self._choose(
            (self.chosen & set(self.offered)) | (self._core() if self.whole.value else set())
        )

    def _count(self) -> str:
        return f"Choose: {len(self.chosen)} of {len(self.offered)} ticked"

    def _core(self) -> set[Definition]:
        """What the group's own tick box stands for."""
        return {each for each in self.offered if self._is_own or is_core(each)}

    def _is_whole(self) -> bool:
        return bool(self.chosen) and self.chosen >= self._core()

    def _tick_all(self, change: Any) -> None:
        if change.new != self._is_whole():
            self._choose(self.chosen | self._core() if change.new else set())

    def _choose(self, chosen: set[Definition]) -> None:
        self.chosen = chosen
        for exercise, box in self.ticks.items():
            box.value = exercise in chosen
        self.whole.value = self._is_whole()
        self.more.description = self._count()
        self.changed()

    def open(self) -> None:
        if not self._lines:  # made on demand, since the whole course has hundreds
            self._lines = {exercise: self._line(exercise) for exercise in self.exercises}
            self._list_lines()
        set_shown(self.list, not is_shown(self.list))

    def _list_lines(self) -> None:
        self.list.children = [line for each, line in self._lines.items() if each in self.offered]

    def _line(self, exercise: Definition) -> Any:
        def follow(change: Any) -> None:
            if change.new != (exercise in self.chosen):
                self._choose(self.chosen ^ {exercise})

        label = f"{self.exercises.index(exercise) + 1}. {exercise.id} "  # as the plans number them
        more = ", not in the lesson" if exercise.bank else ", optional" * exercise.optional
        label += f"({some(exercise.points, 'mark')}{_KINDS.get(exercise.kind, '')}{more})"
        box = self.ticks[exercise] = tick(label, exercise in self.chosen)
        box.observe(follow, "value")
        words = with_images(markdown(Question(exercise).text), {})
        text = widgets.HTML(words, layout={"margin": "0 0 4px 22px"})
        return widgets.VBox([box, text])
