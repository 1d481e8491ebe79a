"""Everything that setting homework produces, for the command and the teacher's notebook alike."""

from collections.abc import Iterator, Sequence

from banana.classroom import images
from banana.classroom.assign import notebook
from banana.classroom.assignment import Item
from banana.classroom.collect.names import as_typed
from banana.classroom.mark.teachers_copy import Paper
from banana.classroom.pages import worksheets
from banana.classroom.pages.html import markdown
from banana.exercises.model import Definition

# Every hand-in holds them, and may be no more than two million characters long.
MOST_PICTURE_BYTES = 750_000


class Homework:
    def __init__(
        self,
        exercises: Sequence[Definition],
        title: str,
        find_picture: images.Finder = lambda name: None,
        **options: bool,
    ) -> None:
        self.assignment = notebook.make(exercises, title, **options)
        self._paper = Paper(self.assignment, exercises)
        self._images, self.warnings = images.collect(self._pictures_named(), find_picture)
        self._carry_pictures()
        self.notebook = notebook.notebook(self.assignment, exercises).encode("utf-8")

    def _pictures_named(self) -> Iterator[str]:
        for item in self.assignment.items:
            yield from _shown_to_students(item)
            for question in (self._paper.question(item, n) for n in range(len(item.sheets))):
                replies = (question.say(mistake.reply) for mistake, _ in question.wrong)
                yield from images.named_in(markdown("\n\n".join([question.solution, *replies])))

    def _carry_pictures(self) -> None:
        for item in self.assignment.items:
            if names := [name for name in _shown_to_students(item) if name in self._images]:
                item.sheets[0]["images"] = {name: self._images[name] for name in names}
        carried = (
            item.sheets[0].get("images", {}) for item in self.assignment.items if item.sheets
        )
        if (
            sum(len(image) for each in carried for image in each.values()) * 3
            > MOST_PICTURE_BYTES * 4
        ):
            raise ValueError(
                f"The pictures come to more than the limit of {MOST_PICTURE_BYTES // 1000} kB for "
                "one homework. Use fewer, or smaller ones."
            )

    def printed(self, names: Sequence[str]) -> dict[str, bytes]:
        """A worksheet for each name, or one for all if there are no names, and the key."""
        names = [as_typed(name) for name in names]
        pages = {"worksheets": worksheets.worksheets, "key": worksheets.key}
        return {
            kind: images.with_images(write(self._paper, names), self._images).encode("utf-8")
            for kind, write in pages.items()
        }

    def summary(self) -> str:
        items = self.assignment.items
        text = f"{len(items)} question{'s' * (len(items) != 1)}, "
        text += f"{notebook.marks(self.assignment.out_of)}. "
        dealt = sum(item.variants > 1 for item in items)
        text += (
            f"Students get their own numbers in {dealt}." if dealt else "All get the same numbers."
        )
        if written := sum(item.kind == "written" for item in items):
            text += f" You mark {written} written answer{'s' * (written > 1)} for each student."
        if any(item.sheets for item in items):
            text += " Keep the file of your own exercises: marking needs it."
            if self.assignment.checks:
                text += " Your own exercises are not checked, as the notebook holds no answers."
        return text


def _shown_to_students(item: Item) -> Iterator[str]:
    for sheet in item.sheets:
        drawn = sheet["picture"]["html"] if sheet["picture"] else ""
        yield from images.named_in(markdown("\n\n".join([sheet["text"], *sheet["hints"]])) + drawn)
