"""What marking finds out, and what the teacher adds to it."""

import json
from dataclasses import dataclass, field
from hashlib import sha256

from banana.classroom.collect.senders import Person, sender, words
from banana.exercises.question import Question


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


@dataclass
class Own:
    """What the teacher has typed for one student."""

    marks: dict[str, float] = field(default_factory=dict)
    marked: dict[str, str] = field(default_factory=dict)  # digests of the answers they were for
    score: float | None = None
    comment: str = ""
    belongs_to: str = ""
    extras: dict[str, str] = field(default_factory=dict)  # columns that the teacher added

    def __bool__(self) -> bool:
        typed = self.marks or self.comment or self.belongs_to or any(self.extras.values())
        return bool(typed) or self.score is not None


@dataclass(eq=False)
class Script:
    """One file, or one student with no file: a row of marks.csv."""

    path: str = ""
    time: float = 0
    typed: str = ""
    marks: dict[str, Mark] = field(default_factory=dict)
    problem: str = ""  # why it has no marks
    notes: list[str] = field(default_factory=list)
    person: Person | None = None
    own: Own = field(default_factory=Own)
    kept_keys: tuple[str, ...] = ()  # for a row from an earlier marking whose file is not here
    known: bool = False  # its row of the earlier marking has been found
    tag: str = ""  # what tells it from another row of the same name

    @property
    def student(self) -> str:
        if self.person:
            return self.person.name
        named = self.own.belongs_to or self.typed or sender(self.path).name
        return named or f"(no name) {self.path[-100:]}"

    @property
    def label(self) -> str:
        return f"{self.student} ({self.tag})" if self.tag else self.student

    @property
    def keys(self) -> tuple[str, ...]:
        """Three ways to know this row again: its source, its answers and its student."""
        sent = sender(self.path)
        answers = [mark.answer for mark in self.marks.values()]
        listed = self.person and self.person[:3]
        return self.kept_keys or (
            digest(sent[:2] if sent.id else [self.path or listed, words(self.typed)]),
            digest(words(self.typed), answers) if any(answers) else "",
            digest(sorted(words(self.student))),
        )

    def points(self, id: str) -> float | None:
        return self.own.marks.get(id, self.marks[id].automatic if id in self.marks else None)

    @property
    def total(self) -> float | None:
        """The sum of the questions' marks, if any question has one that was earned or given."""
        if self.problem and not self.own.marks:
            return None
        given = [self.points(id) for id in {*self.marks, *self.own.marks}]
        if all(points is None for points in given):
            return None
        return round(sum(points for points in given if points is not None), 6)

    @property
    def score(self) -> float | None:
        return self.total if self.own.score is None else self.own.score

    @property
    def waiting(self) -> list[str]:
        """The questions left for the teacher to mark."""
        if self.own.score is not None:
            return []
        return [id for id in self.marks if self.points(id) is None]

    @property
    def remarks(self) -> list[str]:
        changed = [
            f"The answer to {id} has changed since you marked it."
            for id, mark in self.marks.items()
            if id in self.own.marks and self.own.marked.get(id, "") not in ("", seen(mark))
        ]
        return [*filter(None, [self.problem]), *self.notes, *changed]

    def give(self, id: str, points: float | None) -> None:
        """Set the teacher's mark, or with None go back to the automatic one."""
        self.own.marks.pop(id, None)
        if points is not None:
            self.own.marks[id] = points
            self.own.marked[id] = seen(self.marks.get(id))


def seen(mark: Mark | None) -> str:
    return digest(mark.answer if mark else "", size=3)


def figure(points: float | None) -> str:
    return "" if points is None else f"{points:.10g}"
