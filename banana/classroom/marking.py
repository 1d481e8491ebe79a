"""Marking a class from end to end, for the command and the teacher's notebook alike."""

import concurrent.futures
import os
import sys
from collections.abc import Callable, Iterable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path, PurePath

from banana.classroom import folder
from banana.classroom.collect.gradebook import Roster, read_roster
from banana.classroom.collect.hand_in import HandIn, read_hand_in
from banana.classroom.collect.uploads import Upload, uploads
from banana.classroom.mark.marks_csv import marks_csv, read_marks
from banana.classroom.mark.memory import MEMORY, open_memory
from banana.classroom.mark.one_hand_in import Scorer
from banana.classroom.mark.reconcile import Register, needs_a_look, register
from banana.classroom.mark.records import Script, digest
from banana.classroom.mark.teachers_copy import Paper
from banana.classroom.pages.feedback import feedback
from banana.classroom.pages.report import report
from banana.text.english import listed, some

Progress = Callable[[int, int], object]


class Marking:
    """One class's work on one assignment: all that its folder remembers, and whatever is added."""

    def __init__(self, paper: Paper, place: Path) -> None:
        self.paper, self.place = paper, place
        self.saved_marks()  # a mistyped mark is refused before the wait
        self.memory = open_memory(place)
        if self.memory.code not in ("", paper.assignment.code):
            raise ValueError(
                f"{place / MEMORY} holds the work of another assignment. "
                "Move it, or put these results in another folder."
            )
        self.memory.code, self.memory.title = paper.assignment.code, paper.assignment.title
        self.memory.homework = paper.file
        self.roster: Roster | None = None
        self.notes: list[str] = []
        self._scripts: list[Script] = []
        self._gone: set[str] = set()

    def saved_marks(self) -> list[Script]:
        return folder.earlier_marks(self.paper.assignment, self.place)

    def use_roster(self, file: Upload | None, column: str = "") -> None:
        """Without a file or a column, those of the last marking are used."""
        memory = self.memory
        memory.roster = file or memory.roster
        if memory.roster is None:
            if column:
                raise ValueError("--column names a column of a gradebook. Add --roster FILE.")
            return
        self.roster = read_roster(memory.roster.data, memory.roster.path)
        if not file:
            note = f"{memory.roster.path} is the copy that you gave before."
            advice = " If that gradebook has changed since, give a fresh export before you import."
            self.notes.append(note + advice * bool(self.roster.exported_by))
        if not column and memory.column in self.roster.choices():
            column = memory.column
        if column:
            self.roster.check(column)
        memory.column = column

    def add(self, source: Path, skip: Iterable[Path] = (), *, stays: bool = True) -> None:
        """Add the hand-ins in a folder or zip. One that `stays` on disk may be given again."""
        files = uploads(source, [*skip, *folder.our_files(self.place, self.roster)])
        hand_ins = [read_hand_in(file) for file in files]  # one file at a time is in memory
        if not hand_ins:
            raise ValueError(f"There are no hand-ins in {source if stays else 'that'}.")
        label = digest(str(source.resolve()), size=12) if stays else ""
        before = {id(each) for each in self.memory.files}
        self._gone = self.memory.add(hand_ins, label, self.saved_marks())
        if kept := sum(id(each) in before for each in self.memory.files):
            new = len(self.memory.files) - kept
            self.notes.append(f"Added {some(new, 'new file')} to {kept} marked before.")
        if self._gone:
            self.notes.append(f"No longer in {source.name}: {listed(sorted(self._gone))}.")

    def score(self, progress: Progress) -> None:
        """Every file is marked afresh, so that a mended answer or a deleted question counts."""
        files = self.memory.files
        self._scripts = _score_all(self.paper, [each.hand_in for each in files], progress)
        for script, received in zip(self._scripts, files, strict=True):
            script.batch = received.batch

    def register(self, earlier: Sequence[Script]) -> Register:
        people, platform = (self.roster.people, self.roster.platform) if self.roster else ([], "")
        return register(self._scripts, earlier, people, platform, self._gone)

    def as_saved(self, class_: Register) -> list[Script]:
        """These rows as marks.csv would bring them back, with what has since been put in them."""
        assignment = self.paper.assignment
        return read_marks(assignment, marks_csv(assignment, class_.to_save))

    def results(self, earlier: Sequence[Script], warnings: Sequence[str] = ()) -> "Results":
        class_ = self.register(earlier)
        files = {folder.MARKS: marks_csv(self.paper.assignment, class_.to_save)}
        results = Results(class_, files, [*self.paper.notes, *self.notes], list(warnings))
        if carried := [row for row in class_.rows if row.is_carried]:
            results.notes.append(
                f"The marks of {some(len(carried), 'hand-in')} come from marks.csv alone. "
                "To see their answers, give those files again."
            )
        if self.roster:
            self._fill_gradebook(self.roster, results)
        self.memory.record(class_.rows)
        files[MEMORY] = self.memory.saved()
        pages = folder.page_names([row for row in class_.rows if _has_feedback(row)])
        for row, name in pages.items():
            page = feedback(self.paper, row, folder.last_page(self.place, row))
            files[name] = page.encode("utf-8", "replace")
        page = report(self.paper, class_, pages, results.notes, results.warnings, self.memory.name)
        files[folder.REPORT] = page.encode("utf-8", "replace")
        return results

    def _fill_gradebook(self, roster: Roster, results: "Results") -> None:
        assignment, rows = self.paper.assignment, results.register.rows
        scores = {row.person: row.score for row in rows if row.person and row.score is not None}
        titles = [assignment.title, PurePath(self.paper.file.path).stem or assignment.title]
        filled = roster.filled(scores, assignment.out_of, titles, self.memory.column)
        results.notes += [*roster.notes, *filled.notes]
        results.warnings += filled.warnings
        results.column = filled.column
        name = folder.gradebook_name(roster)
        if filled.data is not None:
            results.files[name], results.gradebook = filled.data, name
            if any(row.waiting for row in rows if row.person):
                results.notes.append(f"{name} leaves out the answers that you have still to mark.")
        elif (self.place / name).exists():
            results.warnings.append(f"{name} is from an earlier marking, and lacks these marks.")


@dataclass
class Results:
    register: Register
    files: dict[str, bytes]
    notes: list[str]
    warnings: list[str]  # these come first
    gradebook: str = ""  # its name among the files, if it could be filled in
    column: str = ""

    def headline(self) -> str:
        rows = [row for row in self.register.rows if row.counts]
        text = f"Marked {some(len(self.register.marked), 'student')}."
        if waiting := sum(len(row.waiting) for row in rows):
            text += f" {some(waiting, 'answer')} {'is' if waiting == 1 else 'are'} for you to mark."
        if failed := sum(bool(row.path) and not row.marks and row.score is None for row in rows):
            text += f" {some(failed, 'hand-in')} could not be marked."
        if unowned := sum(row.asks and bool(row.marks) for row in rows):
            text += f" Say who handed in {some(unowned, 'file')}."
        return text

    def details(self) -> list[str]:
        lines = []
        if missing := self.register.missing:
            lines.append(f"Nothing handed in: {'; '.join(missing)}.")
        for row in [*self.register.rows, *self.register.set_aside]:
            if needs_a_look(row):
                source = "" if row.path in row.student else f" ({row.path})"
                lines.append(f"{row.student}{source}: {' '.join(row.remarks)}")
        return lines + self.notes


def _has_feedback(row: Script) -> bool:
    is_in_doubt = row.typed and not row.has_name
    return (
        row.counts
        and not is_in_doubt
        and bool(row.marks or row.own.comment or row.score is not None)
    )


def _score_all(paper: Paper, hand_ins: Sequence[HandIn], progress: Progress) -> list[Script]:
    scorer = Scorer(paper)
    scripts: list[Script] = []
    progress(0, len(hand_ins))
    with ExitStack() as stack:
        scored: Iterable[Script] = map(scorer.score, hand_ins)
        if _workers() > 1 and scorer.runs_code:
            pool = concurrent.futures.ThreadPoolExecutor(_workers())
            stack.callback(pool.shutdown, cancel_futures=True)
            scored = pool.map(scorer.score, hand_ins)
        for script in scored:
            scripts.append(script)
            progress(len(scripts), len(hand_ins))
    return scripts


def _workers() -> int:
    """Binder lends one processor of a machine that has many, and says so in CPU_LIMIT."""
    if "CPU_LIMIT" in os.environ or sys.platform == "emscripten":
        return 1
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, 4)
