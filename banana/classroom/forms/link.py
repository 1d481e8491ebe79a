"""The boxes for a Binder link. Those for the course and the branch appear only when needed."""

from collections.abc import Callable
from contextlib import suppress
from html import escape

import ipywidgets as widgets

from banana.hosting import links
from banana.page.explorer import choice, entry
from banana.pictures.picture import notice


class LinkBoxes:
    def __init__(self, changed: Callable[[], object]) -> None:
        self.repository = entry("Repository", room=80, width=340)
        self.repository.placeholder = "Optional: its address, for a Binder link"
        self.course = entry("Course", room=80, width=340)
        self.course.placeholder = "The address of the course's own repository"
        self.branch = choice("Branch", [("Choose", "")], room=80, width=340)
        self.box = widgets.VBox([self.repository])
        self._knows_course = bool(links.course_address())
        self.repository.observe(self._ask, "value")
        for control in (self.repository, self.course, self.branch):
            control.observe(lambda _: changed(), "value")

    def _ask(self, _change: object) -> None:
        address = self.repository.value.strip()
        refs: tuple[str, ...] = ()
        with suppress(ValueError):  # it may be half typed
            refs = links.read_repository(address).refs
        self.branch.options = [("Choose", ""), *((ref, ref) for ref in refs)]
        self.branch.value = ""
        self.box.children = [
            self.repository,
            *[self.branch] * (len(refs) > 1),
            *[self.course] * bool(address and not self._knows_course),
        ]

    def html(self, file_name: str) -> str:
        """The link, or what it still needs."""
        if not (address := self.repository.value.strip()):
            return ""
        course = self.course.value.strip()
        try:
            link = links.assignment_link(address, file_name, course, self.branch.value)
        except ValueError as error:
            return f'<div role="alert">{notice(str(error)).html}</div>'
        return (
            f"<p>Put {escape(file_name)} in the top folder of that repository, and share this "
            f'link:</p><p><code style="user-select:all">{escape(link)}</code></p>'
        )
