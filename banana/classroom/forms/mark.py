"""The form that marks a class."""

from pathlib import PurePosixPath

import ipywidgets as widgets

from banana.classroom.collect.uploads import Upload, uploads
from banana.classroom.folder import MARKS
from banana.classroom.forms.classes import ClassChooser, Marked, listers, marked_classes
from banana.classroom.forms.outcome import Outcome
from banana.classroom.forms.parts import Picker, form, heading, problems_in, typed_place
from banana.classroom.mark.marks_csv import read_marks
from banana.classroom.mark.memory import MEMORY, Memory, open_memory, read_memory
from banana.classroom.mark.teachers_copy import read_paper
from banana.classroom.marking import Marking
from banana.exercises.authoring import read_source
from banana.page.explorer import button, entry, row
from banana.text.english import quoted


class MarkForm:
    def __init__(self) -> None:
        self.classes = ClassChooser()
        self.homework = Picker("Your homework", "The .ipynb file that you set.")
        self.hand_ins = Picker(
            "Hand-ins", "The zip as you downloaded it, or just the late files.", many=True
        )
        self.roster = Picker("Gradebook", "Optional: a Canvas or Moodle export, or a class list.")
        self.own = Picker("Your exercises", "Only if you set some: their spreadsheet or .py file.")
        self.earlier = Picker(
            "Earlier marks", "Optional: the Everything zip from last time, or marks.csv.", many=True
        )
        self.place = entry("Or hand-ins in", room=150, width=450)
        self.place.placeholder = "Zip too big? Drag it beside this notebook; type its name"
        self.bar = widgets.IntProgress(description="Marking", layout={"display": "none"})
        self.problem, self.after = widgets.HTML(), widgets.VBox()
        self.outcome: Outcome | None = None
        self.box = form(
            heading("1. Say which class, and upload"),
            self.classes.box,
            widgets.HTML("A class that was marked before needs only what is new."),
            *(self.homework.box, self.hand_ins.box, self.place, self.roster.box, self.own.box),
            self.earlier.box,
            heading("2. Mark"),
            row(button("Mark the class", self._mark, main=True), self.bar),
            self.problem,
            self.after,
        )

    def _mark(self) -> None:
        with problems_in(self.problem):
            marks, brought = self._earlier()
            job = self._job(brought)
            upload = read_marks(job.paper.assignment, marks.data, marks.path) if marks else []
            job.memory.take(brought.files)
            if not job.memory.roster:
                job.memory.roster, job.memory.column = brought.roster, brought.column
            job.use_roster(self.roster.read(_as_upload))
            self._add_hand_ins(job)
            if not (job.memory.files or upload or job.saved_marks()):
                raise ValueError("Upload the hand-ins, or type where they are.")
            job.score(self._progress)
            self.outcome = Outcome(job, upload)
            self.after.children = [self.outcome.box]
            for picker in (self.hand_ins, self.roster, self.earlier):  # the class now holds these
                picker.empty()
            self.place.value = ""
            self.classes.reset()
            for lister in list(listers):
                lister.offer_classes()

    def _earlier(self) -> tuple[Upload | None, Memory]:
        """marks.csv and class.json, alone or from the zip of everything."""
        if not self.earlier.files:
            return None, Memory()
        with self.earlier.on_disk() as source:
            files = {PurePosixPath(file.path).name: file for file in uploads(source)}
        memory = files.pop(MEMORY, None)
        marks = next(iter(files.values())) if len(files) == 1 else files.get(MARKS)
        if marks is None or marks.problem:
            raise ValueError(
                f"Earlier marks has no readable {MARKS}. Upload that, or the Everything zip."
            )
        return marks, read_memory(memory.data) if memory else Memory()

    def _chosen(self) -> Marked | None:
        """With nothing new to mark, the button marks the open class again."""
        given = (self.hand_ins.files, self.earlier.files, self.place.value, self.classes.name.value)
        if self.classes.list.value or any(given) or not self.outcome:
            chosen: Marked | None = self.classes.list.value or None
            return chosen
        place = self.outcome.job.place
        return next((each for each in marked_classes() if each.folder == place), None)

    def _job(self, brought: Memory) -> Marking:
        chosen = self._chosen()
        homework = self.homework.read(_as_upload) or brought.homework
        homework = homework or (open_memory(chosen.folder).homework if chosen else None)
        if homework is None:
            other_way = (
                "" if chosen or not marked_classes() else ", or choose a class marked before"
            )
            raise ValueError(f"Upload the homework that you set first{other_way}.")
        paper = read_paper(homework.data, homework.path, self.own.read(read_source, ()))
        name = " ".join(self.classes.name.value.split()) or brought.name
        chosen = chosen or self.classes.find(paper.assignment, name)
        if chosen.code != paper.assignment.code:
            raise ValueError(
                f"{homework.path} is not the homework of {quoted(chosen.label)}. "
                "For late work, remove that upload. For a new homework, choose nothing under "
                f"Marked before, and type {chosen.name or 'a name'} under New class."
            )
        job = Marking(paper, chosen.folder)
        job.memory.name = chosen.name or ("" if self.classes.list.value else name)
        return job

    def _add_hand_ins(self, job: Marking) -> None:
        typed = self.place.value.strip().strip("\"'")
        if typed and self.hand_ins.files:
            raise ValueError("Upload the hand-ins, or type where they are: one or the other.")
        if typed:
            job.add(typed_place(typed))
        elif self.hand_ins.files:
            with self.hand_ins.on_disk() as source:
                job.add(source, stays=False)

    def _progress(self, done: int, total: int) -> None:
        self.bar.max, self.bar.value = max(total, 1), done
        self.bar.layout.display = None if done < total else "none"


def _as_upload(data: bytes, name: str) -> Upload:
    return Upload(name, 0, data)
