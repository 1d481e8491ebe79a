"""Everything that setting homework produces, for the command and the teacher's notebook alike."""

from collections.abc import Sequence

from banana.classroom.assign import notebook
from banana.classroom.collect.names import as_typed
from banana.classroom.mark.teachers_copy import Paper
from banana.classroom.pages import worksheets
from banana.exercises.model import Definition


class Homework:
    def __init__(self, exercises: Sequence[Definition], title: str, **options: bool) -> None:
        self.assignment = notebook.make(exercises, title, **options)
        self.notebook = notebook.notebook(self.assignment, exercises).encode("utf-8")
        self._paper = Paper(self.assignment, exercises)

    def printed(self, names: Sequence[str]) -> dict[str, bytes]:
        """A worksheet for each name, or one for all if there are no names, and the key."""
        names = [as_typed(name) for name in names]
        pages = {"worksheets": worksheets.worksheets, "key": worksheets.key}
        return {kind: write(self._paper, names).encode("utf-8") for kind, write in pages.items()}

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
