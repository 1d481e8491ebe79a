"""One homework as the class book has it, and the files that are views of that."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from pathlib import PurePath

from banana.classroom import folder
from banana.classroom.book import contents
from banana.classroom.book.store import Book
from banana.classroom.collect.gradebook import Roster
from banana.classroom.collect.owners import how_to_name, named_by
from banana.classroom.collect.senders import Person
from banana.classroom.collect.uploads import Upload
from banana.classroom.mark.records import BELONGS_TO, MARK, Entry, StudentRow
from banana.classroom.mark.register import Register, needs_a_look, register
from banana.classroom.mark.sheet import as_csv, sheet_of
from banana.classroom.mark.teachers_copy import Paper, read_paper
from banana.classroom.mark.xlsx import as_workbook
from banana.classroom.pages.feedback import all_feedback, feedback
from banana.classroom.pages.report import report
from banana.exercises.authoring import read_with_cautions
from banana.text.english import listed, some


@lru_cache(maxsize=8)
def paper_from(notebook: Upload, exercises: Upload | None) -> Paper:
    own, cautions = read_with_cautions(exercises.data, exercises.path) if exercises else ([], [])
    paper = read_paper(notebook.data, notebook.path, own)
    paper.notes += cautions
    return paper


def paper_in(book: Book, code: str) -> Paper:
    if not (notebook := contents.file(book, code, contents.NOTEBOOK)):
        raise ValueError(
            "The book does not have the questions of this homework. "
            "Upload the notebook that you set, as Your homework."
        )
    return paper_from(notebook, contents.file(book, code, contents.EXERCISES))


def with_marks_kept(new: StudentRow, old: StudentRow) -> StudentRow:
    """For the same answers. A mark once earned stays, if this marking cannot give one."""
    kept = {
        id: replace(mark, status=was.status, automatic=was.automatic, reply=was.reply)
        for id, mark in new.marks.items()
        if mark.automatic is None and (was := old.marks.get(id)) and was.automatic is not None
    }
    return replace(new, marks=new.marks | kept)


class Marking:
    """Nothing here runs a student's code, and only `paper` runs a teacher's."""

    def __init__(self, book: Book, code: str) -> None:
        self.book, self.code = book, code
        self.assignment = contents.outline(book, code).assignment

    @cached_property
    def paper(self) -> Paper:
        return paper_in(self.book, self.code)

    @cached_property
    def roster(self) -> Roster | None:
        return contents.roster(self.book, self.code)

    @property
    def people(self) -> list[Person]:
        return self.roster.people if self.roster else []

    @cached_property
    def scripts(self) -> dict[str, StudentRow]:
        asked = {item.id for item in self.assignment.items}
        found = contents.scripts(self.book, self.code)
        for script in found.values():  # a question may have been deleted since
            script.marks = {id: mark for id, mark in script.marks.items() if id in asked}
        return found

    @cached_property
    def entries(self) -> list[Entry]:
        asked = {MARK + item.id for item in self.assignment.items}
        typed = contents.entries(self.book, self.code)
        return [each for each in typed if each.field in asked or not each.field.startswith(MARK)]

    @cached_property
    def register(self) -> Register:
        platform = self.roster.platform if self.roster else ""
        return register(self.scripts.values(), self.entries, self.people, platform)

    def refresh(self) -> None:
        """After something has been added to the book."""
        for name in ("scripts", "entries", "register"):
            vars(self).pop(name, None)

    def enter(self, entries: Sequence[Entry]) -> None:
        if entries:
            contents.keep_entries(self.book, self.code, [self._lasting(each) for each in entries])
            self.refresh()

    def _lasting(self, entry: Entry) -> Entry:
        """`row 7` gets its name beside it, as another student may be there in the next list."""
        if entry.field != BELONGS_TO:
            return entry
        names = [name.strip() for name in entry.value.split(";")]
        for place, name in enumerate(names):
            if name.lower().startswith("row ") and (found := named_by(name, self.people)):
                names[place] = how_to_name(found[0], self.people)
        return entry._replace(value="; ".join(names))

    def with_questions(self) -> Register:
        """The register, with the question that each answer was for."""
        for row in (row for row in self.register.rows if not row.is_carried):
            for item in (item for item in self.paper.items if item.id in row.marks):
                if row.typed or item.variants == 1:
                    row.marks[item.id].question = self.paper.question_for(item, row.typed)
        return self.register

    def results(self, notes: Sequence[str] = (), warnings: Sequence[str] = ()) -> "Results":
        paper, class_ = self.paper, self.with_questions()
        sheet = sheet_of(self.assignment, class_.to_save, self.book.stamp)
        files = {folder.MARKS: as_csv(sheet), folder.WORKBOOK: as_workbook(sheet)}
        results = Results(class_, files, [*paper.notes, *notes], list(warnings))
        if carried := [row for row in class_.rows if row.is_carried]:
            results.notes.append(
                f"The marks of {some(len(carried), 'hand-in')} come from marks.csv alone. "
                "To see their answers, give those files again."
            )
        if self.roster and self.roster.takes_marks:
            self._fill_gradebook(self.roster, results)
        elif self.roster:
            results.notes += self.roster.notes
        names = folder.page_names([row for row in class_.rows if _has_feedback(row)])
        pages = {name: feedback(paper, row) for row, name in names.items()}
        pages[folder.FEEDBACK] = all_feedback(paper, pages.values())
        class_name = contents.setting(self.book, "name")
        pages[folder.REPORT] = report(
            paper, class_, names, results.notes, results.warnings, class_name
        )
        files |= {name: html.encode("utf-8", "replace") for name, html in pages.items()}
        return results

    def _fill_gradebook(self, roster: Roster, results: "Results") -> None:
        assignment = self.assignment
        scores, unfinished = {}, []
        for row in results.register.rows:
            if row.person and row.score is not None:
                if row.is_complete(len(assignment.items)):
                    scores[row.person] = row.score
                else:
                    unfinished.append(row.label)
        titles = [assignment.title, PurePath(self.paper.file.path).stem or assignment.title]
        column = contents.setting(self.book, "column", self.code)
        column = column if roster.has(column) else ""
        filled = roster.filled(scores, assignment.out_of, titles, column)
        results.notes += [*roster.notes, *filled.notes]
        results.warnings += filled.warnings
        results.column = filled.column
        if filled.data is not None:
            name = results.gradebook = folder.gradebook_name(roster)
            results.files[name] = filled.data
            if unfinished:
                results.warnings.append(
                    f"{name} has no total for {some(len(unfinished), 'student')} whose answers "
                    f"you have still to mark: {listed(unfinished)}."
                )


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
        if waiting := self.register.waiting:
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


def _has_feedback(row: StudentRow) -> bool:
    is_in_doubt = row.typed and not row.has_name
    return (
        row.counts
        and not is_in_doubt
        and bool(row.marks or row.own.comment or row.score is not None)
    )
