"""What a marked class got wrong, and numbers for it that each student has not had."""

from base64 import b64decode
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from pathlib import Path

from banana.classroom import folder
from banana.classroom.adding import gathered
from banana.classroom.assign.choosing import course_ids
from banana.classroom.assign.items import Deck, looks, make
from banana.classroom.assignment import Assignment, Item
from banana.classroom.book import contents
from banana.classroom.book.store import SQLITE, read_book
from banana.classroom.collect.uploads import Upload, given_file, uploads
from banana.classroom.mark.records import StudentRow
from banana.classroom.mark.teachers_copy import Paper, missing_own
from banana.classroom.marking import Marking, paper_from
from banana.exercises import catalogue, dealing
from banana.exercises.authoring import read_source
from banana.exercises.model import Definition
from banana.text.english import listed, quoted, some

_ENOUGH = Fraction(1, 5)  # of the answers to a question
_FEW = 3  # questions to set when none was missed by that many


class FollowUp:
    def __init__(self, marking: Marking, exercises: Upload | None = None) -> None:
        """`exercises` is the file of the teacher's own questions, if the book lacks it."""
        book, code = marking.book, marking.code
        self.own_file = exercises or contents.file(book, code, contents.EXERCISES)
        if notebook := contents.file(book, code, contents.NOTEBOOK):
            self.paper = paper_from(notebook, self.own_file)
        else:
            self.paper = _stand_in(marking.assignment, self.own_file)
        self.code, self.title = code, marking.assignment.title
        rows = [row for row in marking.register.rows if row.counts]
        self._names = [row.typed for row in rows if row.path]
        self.marked: Counter[Definition] = Counter()
        self.missed: Counter[Definition] = Counter()
        self.left_out: set[Definition] = set()  # by the teacher
        self._waiting = 0
        for row in filter(_has_work, rows):
            self._waiting += len(row.waiting)
            for item in self.paper.items:
                if (points := row.points(item.id)) is not None:
                    self.marked[self.paper.exercises[item.id]] += 1
                    self.missed[self.paper.exercises[item.id]] += points < item.points

    @property
    def exercises(self) -> list[Definition]:
        """Those that enough of the class missed, or else the worst few, in their first order."""
        share = {e: Fraction(count, self.marked[e]) for e, count in self.missed.items() if count}
        chosen = [exercise for exercise in share if share[exercise] >= _ENOUGH]
        chosen = chosen or sorted(share, key=lambda exercise: -share[exercise])[:_FEW]
        return [
            e
            for e in dict.fromkeys(self.paper.exercises.values())
            if e in {*chosen} - self.left_out
        ]

    def summary(self) -> str:
        def counted(exercises: Sequence[Definition]) -> str:
            counts = [f"{e.id} ({self.missed[e]} of {self.marked[e]})" for e in exercises]
            return listed(counts, most=len(counts))

        if chosen := self.exercises:
            text = f"Answers to {quoted(self.title)} that lost marks: {counted(chosen)}."
        elif self.marked:
            text = f"Nobody lost a mark in {quoted(self.title)}, so there is nothing to follow up."
        else:
            text = f"No answer to {quoted(self.title)} has a mark yet. Mark it first."
        if rare := [
            e for e, count in self.missed.items() if count and e not in {*chosen, *self.left_out}
        ]:
            text += f" Missed by too few to set again: {counted(rare)}."
        if self._waiting:
            text += f" Not counted: {some(self._waiting, 'answer')} that you have still to mark."
        return text

    def decks(self, same_for_all: bool) -> dict[Definition, Deck]:
        items: dict[Definition, list[Item]] = {}
        for item in self.paper.items:
            items.setdefault(self.paper.exercises[item.id], []).append(item)
        return {e: self._deck(e, asked, same_for_all) for e, asked in items.items()}

    def _deck(self, exercise: Definition, asked: Sequence[Item], same_for_all: bool) -> Deck:
        """Each student carries on through their own order. One set for all is the least seen."""
        last = asked[-1]
        if last.variants > 1 and not same_for_all:
            tags = [sheet["tag"] for sheet in last.sheets] or map(str, range(last.variants))
            versions = {tag: self.paper.question(last, n) for n, tag in enumerate(tags)}
            return Deck(versions, last.seed or self.code, last.turn + 1, last.shares)
        had = Counter(looks(self.paper.question_for(i, n)) for i in asked for n in self._names)
        pool = sorted(dealing.variants(exercise).items(), key=lambda pair: had[looks(pair[1])])
        fresh = [pair for pair in pool if not had[looks(pair[1])]]
        return Deck(dict(pool if same_for_all else fresh or pool))

    def picture(self, name: str) -> bytes | None:
        """One of the teacher's pictures, from the homework that carried it."""
        address = self.paper.assignment.images.get(name)
        return b64decode(address.partition(",")[2]) if address else None


def _has_work(row: StudentRow) -> bool:
    """An empty hand-in does not show which questions were hard."""
    return bool(row.own.marks) or any(mark.status != "blank" for mark in row.marks.values())


def marked_in(place: Path) -> Marking:
    """The homework in a folder of results, a file in it or its zip, or a book's last marked."""
    files: dict[str, Upload] = {}
    if place.suffix.lower() == ".zip":
        files = next(iter(folder.results_among(uploads(place))), {})
    elif place.is_dir() or place.suffix.lower() in (".csv", ".xlsx"):
        home = place if place.is_dir() else place.parent
        files = folder.results_in(home)
        if place.is_file():
            files = {name: file for name, file in files.items() if name == folder.MEMORY}
            files[place.name] = given_file(place)
        if (home / folder.BOOK).exists():
            files[folder.BOOK] = Upload(folder.BOOK, 0, read_book(home / folder.BOOK).data())
    elif place.is_file() and (file := given_file(place)).data.startswith(SQLITE):
        files = {folder.BOOK: file}
    book, receipt = gathered(files)
    for code in filter(None, [receipt.code, *reversed(contents.outlines(book))]):
        if (marking := Marking(book, code)).scripts or marking.entries:
            return marking
    raise ValueError(
        f"There are no marks in {place.name or place}. A follow-up needs the results of marking: "
        f"the folder that holds {folder.MARKS}, or the class book."
    )


def _stand_in(marked: Assignment, file: Upload | None) -> Paper:
    """Without its notebook, the questions are those that marks.csv has columns for."""
    own = read_source(file.data, file.path) if file else []
    ids = [item.id for item in marked.items]
    times = Counter(id.partition(".")[0] for id in ids)
    known = course_ids() | {exercise.id for exercise in own}
    if unknown := [id for id in times if id not in known]:
        raise missing_own(unknown[0])
    exercises = [catalogue.find(id, own) for id in times]
    made = make(exercises, "Homework", times=max(times.values()))
    items = [item for item in made.items if item.id in ids]
    return Paper(replace(made, code=marked.code, items=items), own)
