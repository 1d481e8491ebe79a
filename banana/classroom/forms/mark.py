"""The form that marks a class."""

import io
import os
import tempfile
import zipfile
from html import escape
from pathlib import Path, PureWindowsPath

import ipywidgets as widgets

from banana.classroom import marking
from banana.classroom.collect.gradebook import Roster, read_roster
from banana.classroom.collect.uploads import uploads
from banana.classroom.forms.desk import Desk
from banana.classroom.forms.parts import Picker, download, form, heading, problems_in
from banana.classroom.mark.marks_csv import marks_csv, read_marks
from banana.classroom.mark.records import Script
from banana.classroom.mark.teachers_copy import Paper, read_paper
from banana.classroom.pages.html import framed, unlinked
from banana.exercises.authoring import read_source
from banana.page.explorer import button, entry, row


class MarkForm:
    """The results are also saved in a folder as they change, so a restart loses no marks."""

    def __init__(self) -> None:
        self.homework = Picker("Your homework", "The .ipynb file that you set.")
        self.hand_ins = Picker(
            "Hand-ins", "The zip as you downloaded it, or several files.", many=True
        )
        self.roster = Picker("Gradebook", "Optional: a Canvas or Moodle export, or a class list.")
        self.own = Picker("Your exercises", "Only if you set some: their .py file.")
        self.earlier = Picker("Earlier marks", "Optional: marks.csv, to keep marks that you gave.")
        self.place = entry("Or hand-ins in", room=150, width=450)
        self.place.placeholder = "Zip too big? Drag it beside this notebook; type its name"
        self.class_name = entry("Class", room=150, width=450)
        self.class_name.placeholder = "Optional: keeps two classes with one homework apart"
        self.column = entry("Gradebook column", room=150, width=450)
        self.column.placeholder = "Optional: if it is not named after the homework"
        self.bar = widgets.IntProgress(description="Marking", layout={"display": "none"})
        self.problem, self.summary, self.links, self.unsaved = (widgets.HTML() for _ in range(4))
        self.after = widgets.VBox()
        self.box = form(
            heading("1. Upload"),
            *(self.homework.box, self.hand_ins.box, self.roster.box, self.own.box),
            *(self.earlier.box, self.place, self.class_name, self.column),
            heading("2. Mark"),
            row(button("Mark the class", self._mark, main=True), self.bar),
            self.problem,
            self.after,
        )

    def _mark(self) -> None:
        with problems_in(self.problem):
            if not self.homework.files:
                raise ValueError("Upload the homework that you set first.")
            own = self.own.read(read_source, ())
            paper = self.homework.read(lambda data, name: read_paper(data, name, own))
            roster = self.roster.read(read_roster)
            assignment = paper.assignment
            name = marking.safe_name(f"{self.class_name.value} {assignment.title}").lower()
            folder = Path("marked", f"{name}-{assignment.code}").resolve()
            earlier = self.earlier.read(lambda data, name: read_marks(assignment, data, name))
            earlier = marking.earlier_marks(paper, folder) if earlier is None else earlier
            scripts = self._score(paper, roster, folder)
            if not scripts:
                raise ValueError("There are no hand-ins in that.")
            column, file_name = self.column.value.strip(), self.homework.files[0]["name"]
            job = marking.Marking(paper, scripts, roster, column, file_name)
            results = job.results(earlier)
            results.save(folder)
            self.job, self.folder, self.name = job, folder, name
            self.earlier.empty()  # the saved marks are now the newer
            self._show(results)

    def _score(self, paper: Paper, roster: Roster | None, folder: Path) -> list[Script]:
        def progress(done: int, total: int) -> None:
            self.bar.max, self.bar.value = max(total, 1), done
            self.bar.layout.display = None if done < total else "none"

        typed = self.place.value.strip().strip("\"'")
        if bool(typed) == bool(self.hand_ins.files):
            raise ValueError("Upload the hand-ins, or type where they are: one or the other.")
        if typed:
            files = uploads(Path(typed).expanduser(), marking.our_files(folder, roster))
            return marking.score_all(paper, files, progress)
        with tempfile.TemporaryDirectory() as scratch:
            for file in self.hand_ins.files:
                path = Path(scratch, PureWindowsPath(file["name"]).name)
                path.write_bytes(file["content"])
                os.utime(path, (file["last_modified"].timestamp(),) * 2)
            source = path if len(self.hand_ins.files) == 1 else Path(scratch)
            return marking.score_all(paper, uploads(source), progress)

    def _show(self, results: marking.Results) -> None:
        self.results, self.written = results, results.files[marking.MARKS]
        first, *rest = map(escape, results.summary())
        listed = "".join(f"<li>{line}</li>" for line in rest)
        self.summary.value = f'<p role="status"><b>{first}</b></p><ul>{listed}</ul>'
        people = self.job.roster.people if self.job.roster else []
        self.links.value, self.unsaved.value = self._links(results.files), ""
        self.after.children = [
            self.summary,
            heading("3. Add your own marks"),
            Desk(self.job.paper, results.register.rows, people, self._keep).box,
            heading("4. Download"),
            self.unsaved,
            row(button("Update the downloads", self._update, main=True)),
            self.links,
        ]

    def _links(self, files: dict[str, bytes]) -> str:
        zipped = io.BytesIO()
        with zipfile.ZipFile(zipped, "w", zipfile.ZIP_DEFLATED) as archive:
            for name, data in files.items():
                archive.writestr(name, data)
        report = unlinked(files["report.html"].decode("utf-8"))
        gradebooks = [marking.gradebook_name(self.job.roster)] if self.job.roster else []
        gradebooks = [name for name in gradebooks if name in files]
        return (
            download(
                "Everything, with feedback pages", f"{self.name}-marked.zip", zipped.getvalue()
            )
            + download("Marks", marking.MARKS, files[marking.MARKS])
            + "".join(download("Filled-in gradebook", name, files[name]) for name in gradebooks)
            + download("Class report", "report.html", report.encode("utf-8"))
            + "<p>Binder forgets everything when it stops, so download before you leave.</p>"
            + "<details><summary>Read the class report here</summary>"
            + f"{framed('Class report', report)}</details>"
        )

    def _keep(self) -> None:
        """Save what was just typed, and take away the links that lack it."""
        self.links.value = "Press the button to get downloads with your latest marks."
        with problems_in(self.unsaved):
            self._save_marks()

    def _save_marks(self) -> None:
        path = self.folder / marking.MARKS
        if path.exists() and path.read_bytes() != self.written:
            raise ValueError(
                f"{path} was changed somewhere else, so this was not saved. "
                'Press "Mark the class" to take in those changes.'
            )
        data = marks_csv(self.job.paper.assignment, self.results.register.rows)
        self.folder.mkdir(parents=True, exist_ok=True)
        marking.write_whole(path, data)
        self.written = data

    def _update(self) -> None:
        with problems_in(self.unsaved):
            self._save_marks()
            results = self.job.results(read_marks(self.job.paper.assignment, self.written))
            results.save(self.folder)
            self._show(results)
