"""What marking finds out, and what the teacher adds to it."""

import json
import re
import textwrap
from dataclasses import dataclass, field
from hashlib import sha256
from typing import NamedTuple

from banana.classroom.collect.names import run_together, words
from banana.classroom.collect.senders import Person, Sender
from banana.exercises.catalogue import mistake_name
from banana.exercises.question import Question
from banana.text.english import listed

NO_WORK = "none"
# The fields of an entry. The first two are followed by a question's id and a column's heading.
MARK, EXTRA, SCORE, COMMENT, BELONGS_TO = "mark:", "extra:", "score", "comment", "belongs_to"


def digest(*parts: object, size: int = 6) -> str:
    return sha256(json.dumps(parts).encode()).hexdigest()[:size]


@dataclass
class Mark:
    """One student's answer to one question. If `automatic` is None, the teacher marks it."""

    question: Question | None  # None when nothing says which numbers the student had
    status: str  # right, wrong, blank, written or unreadable
    automatic: float | None
    answer: str = ""
    reply: str = ""  # Markdown
    mistake: str | None = None
    is_code: bool = False  # though the question asks for a typed answer
    kept_digest: str = ""  # of the answer, when marks.csv is all that is left of it


class Entry(NamedTuple):
    """One thing that the teacher typed: for a hand-in, for a student, or for both."""

    hand_in: str  # its id
    student: str  # a `student_key`
    name: str  # to call that student by, if they have no row
    field: str
    value: str  # empty to take back what was typed before
    seen: str = ""  # stands for the answer that a mark was for, or the work that a total was for
    act: int = 0


@dataclass
class Own:
    """The teacher's entries that hold for one row."""

    marks: dict[str, float] = field(default_factory=dict)
    marked: dict[str, str] = field(default_factory=dict)  # digests of the answers they were for
    score: float | None = None
    scored: str = ""  # the `work` that `score` was for
    comment: str = ""
    belongs_to: str = ""
    extras: dict[str, str] = field(default_factory=dict)  # columns that the teacher added

    def __bool__(self) -> bool:
        return bool(self.typed)

    @property
    def typed(self) -> dict[str, str]:
        """Each value, by its field."""
        values = {SCORE: figure(self.score), COMMENT: self.comment, BELONGS_TO: self.belongs_to}
        values |= {MARK + id: figure(points) for id, points in self.marks.items()}
        values |= {EXTRA + heading: text for heading, text in self.extras.items()}
        return {name: text for name, text in values.items() if text}

    def take(self, entry: Entry) -> None:
        name = entry.field.partition(":")[2]
        if entry.field.startswith(MARK) and not entry.value:
            self.marks.pop(name, None)
        elif entry.field.startswith(MARK):
            self.marks[name], self.marked[name] = float(entry.value), entry.seen
        elif entry.field.startswith(EXTRA):
            self.extras[name] = entry.value
        elif entry.field == SCORE:
            self.score, self.scored = float(entry.value) if entry.value else None, entry.seen
        elif entry.field == COMMENT:
            self.comment = entry.value


def student_key(name: str, tag: str = "") -> str:
    return digest(run_together(name) or name, tag, size=12)


@dataclass(eq=False)
class StudentRow:
    """A row of the sheet of marks: one hand-in, or one student who has none."""

    path: str = ""
    time: float = 0
    typed: str = ""
    marks: dict[str, Mark] = field(default_factory=dict)
    problem: str = ""  # why it has no marks
    notes: list[str] = field(default_factory=list)
    own: Own = field(default_factory=Own)
    id: str = ""  # of its hand-in in the book
    version: str = ""  # the digest of the file that was marked
    batch: float = 0  # which upload brought it
    kept_keys: tuple[str, ...] = ()  # only if marks.csv is all that is left of it
    kept_page: str = ""  # and then its last feedback page, if there was one
    pile: set[str] = field(default_factory=set)  # the ids of all its student's hand-ins
    history: list[Entry] = field(default_factory=list)  # all that was ever typed for it
    is_shared: bool = False  # by a group
    known_as: str = ""  # its `key`, where the student's name alone does not give that
    sender: Sender = field(default_factory=Sender)
    person: Person | None = None
    name: str = ""  # for a row that is not a listed student's
    asks: bool = False  # only the teacher can say whose it is
    suspects: tuple[Person, ...] = ()
    counts: bool = True  # false if the teacher left it out, or another file took its place
    tag: str = ""  # what tells it from another row of the same name

    @property
    def student(self) -> str:
        if self.person:
            return self.person.name
        return self.name or self.typed or f"(no name) {self.path[-100:]}"

    @property
    def label(self) -> str:
        return f"{self.student} ({self.tag})" if self.tag else self.student

    @property
    def key(self) -> str:
        return self.known_as or student_key(self.student)

    @property
    def has_name(self) -> bool:
        """A row with no student is called after its file, with the reason in brackets."""
        return not (self.student.startswith("(") and self.student.endswith(self.path[-100:]))

    @property
    def is_carried(self) -> bool:
        """Its file is not here, so its marks are those of the last marking."""
        return bool(self.kept_keys and self.path)

    @property
    def keys(self) -> tuple[str, ...]:
        """Three ways to know this row again: its source, its answers and its student."""
        if self.kept_keys:
            return self.kept_keys
        answers = [mark.answer for mark in self.marks.values()]
        source = [self.path or (self.person and self.person[:3]), words(self.typed)]
        return (
            digest(self.sender[:2] if self.sender.id else source),
            digest(words(self.typed), answers) if any(answers) else "",
            digest(sorted(words(self.student))),
        )

    @property
    def work(self) -> str:
        return self.keys[1] or NO_WORK

    def points(self, id: str) -> float | None:
        automatic = self.marks[id].automatic if self.counts and id in self.marks else None
        return self.own.marks.get(id, automatic)

    @property
    def total(self) -> float | None:
        """The sum of the questions' marks, if any question has one that was earned or given."""
        if not self.counts or (self.problem and not self.own.marks):
            return None
        given = [self.points(id) for id in {*self.marks, *self.own.marks}]
        if all(points is None for points in given):
            return None
        return round(sum(points for points in given if points is not None), 6)

    @property
    def score(self) -> float | None:
        return self.total if self.own.score is None else self.own.score

    def is_complete(self, questions: int) -> bool:
        """Has it a total from the teacher, or a mark for each of this many questions?"""
        marked = sum(self.points(id) is not None for id in {*self.marks, *self.own.marks})
        return self.own.score is not None or (self.total is not None and marked >= questions)

    @property
    def waiting(self) -> list[str]:
        """The questions left for the teacher to mark."""
        if self.own.score is not None or not self.counts:
            return []
        return [id for id in self.marks if self.points(id) is None]

    @property
    def remarks(self) -> list[str]:
        """What the teacher should know now. Those that ask for something go when it is done."""
        if not self.counts:
            return [self.problem]
        remarks = [*filter(None, [self.problem]), *self.notes]
        unread = [id for id in self.waiting if self.marks[id].status == "unreadable"]
        if unread and not self.problem:
            remarks.append(f"For you to judge: {listed(unread)}.")
        remarks += [
            f"The answer to {id} has changed since you marked it."
            for id, mark in self.marks.items()
            if id in self.own.marks and self.own.marked.get(id, "") not in ("", seen(mark))
        ]
        is_hidden = self.score != self.total or None in map(self.points, self.marks)
        if self.marks and is_hidden and self._has_older_total:
            earns = "" if self.total is None else f", which earns {figure(self.total)}"
            remarks.append(
                f"Your total of {figure(self.score)} hides work that came after it{earns}. "
                "Clear the total to count the work."
            )
        return remarks

    @property
    def _has_older_total(self) -> bool:
        return self.own.score is not None and self.own.scored not in ("", self.work)

    def entry(self, field: str, value: str) -> Entry:
        """What to put in the book when the teacher types this in its row."""
        hand_in = "" if self.is_shared and field != BELONGS_TO else self.id
        student = self.key if self.person or not hand_in else ""
        answer = seen(self.marks.get(field.removeprefix(MARK))) if field.startswith(MARK) else ""
        about = self.work if field == SCORE else answer
        return Entry(hand_in, student, self.student, field, value, about)


def seen(mark: Mark | None) -> str:
    return (mark and mark.kept_digest) or digest(mark.answer if mark else "", size=3)


def mistake_title(label: str, reply: str, id: str) -> str:
    """A spreadsheet only numbers each question's mistakes, so those go by what they are told."""
    if not re.fullmatch(r"mistake-\d+", label):
        return mistake_name(label)
    told = re.sub(r"\d+(?:[./]\d+)?", "…", without_reading(reply))  # numbers are each student's
    return f"{id}: {textwrap.shorten(told, 70, placeholder=' …') or mistake_name(label)}"


def without_reading(reply: str) -> str:
    return re.sub(r"^Read as .*?\. ", "", reply)


def figure(points: float | None) -> str:
    return "" if points is None else f"{points:.10g}"
