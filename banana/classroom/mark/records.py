"""What marking finds out, and what the teacher adds to it."""

import json
from dataclasses import dataclass, field
from hashlib import sha256

from banana.classroom.collect.names import words
from banana.classroom.collect.senders import Person, Sender
from banana.exercises.question import Question
from banana.text.english import listed

NO_WORK = "none"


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


@dataclass
class Own:
    """What the teacher has typed for one student."""

    marks: dict[str, float] = field(default_factory=dict)
    marked: dict[str, str] = field(default_factory=dict)  # digests of the answers they were for
    score: float | None = None
    scored: str = ""  # the `work` that `score` was for
    comment: str = ""
    belongs_to: str = ""
    extras: dict[str, str] = field(default_factory=dict)  # columns that the teacher added

    def __bool__(self) -> bool:
        return bool(self.entries)

    @property
    def entries(self) -> dict[str, str]:
        """Each thing typed, under the heading of its column."""
        marks = {id: figure(points) for id, points in self.marks.items()}
        rest = {"score": figure(self.score), "comment": self.comment, "belongs_to": self.belongs_to}
        return {name: text for name, text in (rest | self.extras | marks).items() if text}

    def clashes(self, other: "Own") -> list[str]:
        """The columns in which both have something, and not the same."""
        theirs = other.entries
        return [name for name, text in self.entries.items() if theirs.get(name, text) != text]

    def over(self, other: "Own") -> "Own":
        """All that either holds. Where they clash, this one's."""
        scorer = other if self.score is None else self
        return Own(
            other.marks | self.marks,
            other.marked | {id: self.marked.get(id, "") for id in self.marks},
            scorer.score,
            scorer.scored,
            self.comment or other.comment,
            self.belongs_to or other.belongs_to,
            other.extras | self.extras,
        )


@dataclass(eq=False)
class Script:
    """One file, or one student with no file: a row of marks.csv."""

    path: str = ""
    time: float = 0
    typed: str = ""
    marks: dict[str, Mark] = field(default_factory=dict)
    problem: str = ""  # why it has no marks
    notes: list[str] = field(default_factory=list)
    own: Own = field(default_factory=Own)
    batch: int = 0  # which marking brought it
    kept_keys: tuple[str, ...] = ()  # only for a row that was read from marks.csv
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

    def give(self, id: str, points: float | None) -> None:
        """Set the teacher's mark, or with None go back to the automatic one."""
        self.own.marks.pop(id, None)
        if points is not None:
            self.own.marks[id] = points
            self.own.marked[id] = seen(self.marks.get(id))

    def give_total(self, points: float | None) -> None:
        self.own.score, self.own.scored = points, self.work


def seen(mark: Mark | None) -> str:
    return (mark and mark.kept_digest) or digest(mark.answer if mark else "", size=3)


def figure(points: float | None) -> str:
    return "" if points is None else f"{points:.10g}"
