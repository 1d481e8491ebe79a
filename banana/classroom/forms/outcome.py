"""What the marking form shows of a marked class: its questions for the teacher, and downloads."""

import io
import zipfile
from collections.abc import Sequence
from html import escape
from typing import Any

import ipywidgets as widgets

from banana.classroom import folder
from banana.classroom.forms.desk import Desk
from banana.classroom.forms.parts import download, heading, problems_in
from banana.classroom.forms.whose import Whose
from banana.classroom.mark.marks_csv import marks_csv, read_marks
from banana.classroom.mark.pairing import joined
from banana.classroom.mark.records import Script
from banana.classroom.marking import Marking
from banana.classroom.pages.html import framed, unlinked
from banana.page.explorer import button, choice, row
from banana.pictures.picture import notice


class Outcome:
    """The results are saved in the class's folder as they change, so a restart loses no marks."""

    def __init__(self, job: Marking, upload: Sequence[Script]) -> None:
        self.job, self.upload = job, upload
        self.summary, self.links, self.unsaved = (widgets.HTML() for _ in range(3))
        self.box = widgets.VBox()
        both = joined(job.saved_marks(), upload)
        job.notes += both.notes
        self.clashes = both.clashes
        self._show(both.rows)

    def _show(self, earlier: Sequence[Script]) -> None:
        job = self.job
        kept = ["The marks saved here were kept."] if self.clashes else []
        results = job.results(earlier, [" ".join([*self.clashes, *kept])] if kept else [])
        folder.save(results.files, job.place)
        self.results, self.written = results, results.files[folder.MARKS]
        self._summarise()
        self.links.value = self._links()
        whose = Whose(results.register, job.roster.people if job.roster else [], self._update)
        self.desk = Desk(job.paper, results.register.rows, whose, self._keep)
        title = f"Class {job.memory.name}: " if job.memory.name else ""
        self.box.children = [
            heading(escape(title + job.paper.assignment.title)),
            widgets.HTML("".join(notice(warning).html for warning in results.warnings)),
            *([row(button("Use the uploaded marks instead", self._use_upload))] if kept else []),
            *self._column(),
            self.summary,
            self.unsaved,
            whose.box,
            heading("3. Add your own marks"),
            self.desk.box,
            heading("4. Download"),
            row(button("Update the downloads", self._update, main=True)),
            self.links,
        ]

    def _summarise(self) -> None:
        details = "".join(f"<li>{escape(line)}</li>" for line in self.results.details())
        headline = escape(self.results.headline())
        self.summary.value = f'<p role="status"><b>{headline}</b></p><ul>{details}</ul>'

    def _column(self) -> list[Any]:
        used, offered = self.results.column, self.job.roster.choices() if self.job.roster else []
        if not offered or offered == [used]:
            return []
        options = [("Choose the column for these marks", "")] * (not used)
        options += [(each, each) for each in offered]
        chooser = choice("Gradebook column", options, used, room=150, width=450)

        def chosen(change: Any) -> None:
            self.job.memory.column = change.new
            self._update()

        chooser.observe(chosen, "value")
        return [chooser]

    def _links(self) -> str:
        files, gradebook = self.results.files, self.results.gradebook
        zipped = io.BytesIO()
        with zipfile.ZipFile(zipped, "w", zipfile.ZIP_DEFLATED) as archive:
            for name, data in files.items():
                archive.writestr(name, data)
        report = unlinked(files[folder.REPORT].decode("utf-8"))
        stem = self.job.place.name.rpartition("-")[0]
        return (
            download("Everything, with feedback pages", f"{stem}-marked.zip", zipped.getvalue())
            + download("Marks", folder.MARKS, files[folder.MARKS])
            + (gradebook and download("Filled-in gradebook", gradebook, files[gradebook]))
            + download("Class report", folder.REPORT, report.encode("utf-8"))
            + "<p>Binder forgets everything when it stops. Download Everything before you leave, "
            + "and upload it next time as Earlier marks.</p>"
            + "<details><summary>Read the class report here</summary>"
            + f"{framed('Class report', report)}</details>"
        )

    def _keep(self) -> None:
        """Save what was just typed, and take away the links that lack it."""
        self.links.value = "Press the button to get downloads with your latest marks."
        with problems_in(self.unsaved):
            self._save_marks()
            self._summarise()
        self._repeat_problem()

    def _repeat_problem(self) -> None:
        """The top of a long form may be out of sight."""
        self.links.value = self.unsaved.value.replace(' role="alert"', "") or self.links.value

    def _save_marks(self) -> list[Script]:
        path, assignment = self.job.place / folder.MARKS, self.job.paper.assignment
        if path.exists() and path.read_bytes() != self.written:
            raise ValueError(
                f"{path} was changed somewhere else, so this was not saved. "
                'Press "Mark the class" to take in those changes.'
            )
        data = marks_csv(assignment, self.results.register.to_save)
        path.parent.mkdir(parents=True, exist_ok=True)
        folder.write_whole(path, data)
        self.written = data
        return read_marks(assignment, data)

    def _update(self) -> None:
        with problems_in(self.unsaved):
            self._show(self._save_marks())
        self._repeat_problem()

    def _use_upload(self) -> None:
        with problems_in(self.unsaved):
            saved, self.clashes = self._save_marks(), []
            self._show(joined(saved, self.upload, upload_wins=True).rows)
