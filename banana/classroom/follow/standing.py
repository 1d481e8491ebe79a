"""Where each student stands, and what the class needs next."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from banana.classroom.follow.whose import Pile
from banana.classroom.follow.work import (
    END_TEST,
    HOMEWORK,
    PRACTICE,
    PRE_TEST,
    Answer,
    Work,
    base,
    exercises,
    taught_in,
)
from banana.course import LESSONS

_INTRODUCTION = "00"  # it asks for a wrong answer on purpose


class Given(NamedTuple):
    answer: Answer
    work: Work


class Score(NamedTuple):
    earned: float = 0
    tried: int = 0

    @property
    def share(self) -> float:
        return self.earned / self.tried

    @property
    def is_stuck(self) -> bool:
        return 2 * self.earned < self.tried


class Twins(NamedTuple):
    """The marks won in a question of the pre-test, and in its twin."""

    before: float
    after: float
    out_of: int


def _score(shares: Sequence[float]) -> Score:
    return Score(sum(shares), len(shares))


class Student:
    def __init__(self, pile: Pile) -> None:
        self.pile = pile
        # Of several copies, the latest that says anything about a question counts.
        self.by_task: dict[tuple[str, str, str], Given] = {}
        self.practised: dict[tuple[str, str], list[bool]] = {}
        for work in pile.work:
            self.practised |= {(id, work.task): tries for id, tries in work.practised.items()}
            for answer in work.answers:
                key = answer.id, answer.origin, work.task
                if key not in self.by_task or _replaces(answer, self.by_task[key].answer):
                    self.by_task.pop(key, None)
                    self.by_task[key] = Given(answer, work)
        self.latest: dict[str, Given] = {}
        self.practice: dict[str, Given] = {}
        for given in self.by_task.values():
            answer = given.answer
            kept = self.practice if answer.origin == PRACTICE else self.latest
            if answer.id not in kept or _replaces(answer, kept[answer.id].answer):
                kept[answer.id] = given

    def shown(self, with_pre_test: bool) -> list[Answer]:
        """The answers that show how a skill stands now."""
        return [
            answer
            for answer, _ in (*self.latest.values(), *self.practice.values())
            if answer.share is not None and _counts(answer, with_pre_test)
        ]

    def repeats(self, with_pre_test: bool) -> dict[str, list[Answer]]:
        """The mistakes that stand in two places or more, the commonest first."""
        made = defaultdict(list)
        for answer, _ in self.by_task.values():
            if answer.mistake and _counts(answer, with_pre_test):
                made[answer.slip].append(answer)
        in_order = sorted(made.items(), key=lambda pair: -len(pair[1]))
        return {label: answers for label, answers in in_order if len(answers) > 1}

    @cached_property
    def twins(self) -> dict[str, Twins]:
        """By the pre-test's ids. Here a blank earns nothing."""
        earned: dict[tuple[str, str], float] = {}
        for answer, _ in self.by_task.values():
            key = answer.test, answer.id.removeprefix(answer.test)
            is_known = answer.share is not None or answer.status == "blank"
            if answer.test and is_known and (answer.test == END_TEST or key not in earned):
                earned[key] = answer.share or 0  # the first pre-test, and the last end test
        twins = {}
        for (test, ending), before in earned.items():
            if test == PRE_TEST and (END_TEST, ending) in earned:
                most = exercises()[base(test + ending)].points
                twins[test + ending] = Twins(before * most, earned[END_TEST, ending] * most, most)
        return twins

    @property
    def sat_a_test(self) -> bool:
        return any(answer.test for answer, _ in self.by_task.values())


def _replaces(new: Answer, old: Answer) -> bool:
    """`new` is from a file that is no older, which decides only if the answers have no dates.

    A file's date says when it was last opened, so it never puts a lesson's answer after homework.
    """
    if {new.status, old.status} == {"blank", "wrong"} and not (new.share or old.share):
        return new.status == "wrong"  # they show the same, and this one shows why
    return (_weight(new), new.time) >= (_weight(old), old.time)


def _weight(answer: Answer) -> int:
    return 2 if answer.status != "blank" or answer.origin == HOMEWORK else int(bool(answer.help))


def _counts(answer: Answer, with_pre_test: bool) -> bool:
    return taught_in(answer.id) != _INTRODUCTION and (with_pre_test or answer.test != PRE_TEST)


def change(twins: Iterable[Twins]) -> tuple[float, float]:
    """The share of the marks that was won before, and after."""
    before, after, out_of = map(sum, zip(*twins, strict=True))
    return before / out_of, after / out_of


@dataclass
class Skill:
    name: str
    lesson: str  # the first that teaches it
    scores: dict[Student, Score]
    misses: list[Answer]  # the answers that fell short

    @property
    def stuck(self) -> list[Student]:
        return [student for student, score in self.scores.items() if score.is_stuck]

    @property
    def shaky(self) -> list[Student]:
        return [each for each, s in self.scores.items() if not s.is_stuck and s.earned < s.tried]

    def commonest(self) -> tuple[Answer, list[Answer]]:
        """An answer to the question missed most, and those with its commonest mistake."""
        ((id, _),) = Counter(base(answer.id) for answer in self.misses).most_common(1)
        missed = [answer for answer in self.misses if base(answer.id) == id]
        made = Counter(answer.slip for answer in missed if answer.mistake)
        return missed[0], [
            each for each in missed for slip, _ in made.most_common(1) if each.slip == slip
        ]


class Standing:
    """The pre-test comes before teaching, so it shows skills only while there is nothing else."""

    def __init__(self, piles: Sequence[Pile]) -> None:
        self.students = [Student(pile) for pile in piles]
        self.is_before = not any(student.shown(False) for student in self.students)
        scores: dict[str, dict[Student, list[float]]] = defaultdict(lambda: defaultdict(list))
        misses = defaultdict(list)
        names = {}
        for student in self.students:
            for answer in student.shown(self.is_before):
                share = answer.share or 0
                scores[answer.skill][student].append(share)
                names[answer.id] = answer.skill
                if share < 1:
                    misses[answer.skill].append(answer)
        self.skills = []
        for id in in_order(names):
            if by_student := scores.pop(name := names[id], None):
                totals = {who: _score(shares) for who, shares in by_student.items()}
                self.skills.append(Skill(name, taught_in(id), totals, misses[name]))

    def to_teach_again(self) -> list[Skill]:
        """The three on which most are stuck. The answers lost decide a tie."""

        def need(each: Skill) -> tuple[int, float]:
            return len(each.stuck), sum(1 - score.share for score in each.scores.values())

        return sorted((each for each in self.skills if each.misses), key=need, reverse=True)[:3]


def in_order(ids: Iterable[str]) -> list[str]:
    """As the course teaches them, and then the teacher's own."""
    lessons = {lesson.number: place for place, lesson in enumerate(LESSONS)}
    places = {id: place for place, id in enumerate(exercises())}

    def place(id: str) -> tuple[int, int, int, str]:
        return lessons.get(taught_in(id), len(lessons)), places.get(base(id), 0), len(id), id

    return sorted(set(ids), key=place)
