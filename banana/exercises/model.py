"""What a teacher or lesson writer defines: an exercise and its known mistakes."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextvars import ContextVar
from dataclasses import KW_ONLY, dataclass, field
from typing import Any

from banana.text.accuracy import Accuracy

NUMBER_KINDS = ("chance", "count", "money", "number")
CODE_KINDS = ("function", "design")
PART_KINDS = ("list", "shade", "fill")
KINDS = (*NUMBER_KINDS, "choice", "written", *CODE_KINDS, *PART_KINDS)
LEVELS = ("first step", "", "stretch")

Text = str | Callable[..., str]

# While a teacher's file runs, every exercise that it makes is noted here, named or not.
being_read: ContextVar[list[Any] | None] = ContextVar("being_read", default=None)

_NEEDS = {
    "choice": ("choices",),
    "list": ("devices",),
    "shade": ("devices",),
    "function": ("starter", "key", "inputs"),
    "design": ("starter", "key"),
}


@dataclass(frozen=True)
class Mistake:
    """A known wrong method: its permanent label, what it gives, and what to tell the learner."""

    label: str
    method: Any
    reply: Text
    _: KW_ONLY
    example: Text = ""
    added: bool = False  # after the exercise was first set, so it must not change what is dealt


@dataclass(frozen=True, eq=False, repr=False)
class Definition:
    """All that the engine reads of an exercise. Authors write one as `Exercise`."""

    id: str
    kind: str
    question: Text
    _: KW_ONLY
    answer: Any
    numbers: Mapping[str, Any] = field(default_factory=dict)
    deal: Mapping[str, Sequence[Any]] | Sequence[Mapping[str, Any]] = ()
    where: Callable[..., bool] | None = None
    mistakes: Sequence[Mistake] = ()
    hints: Sequence[Text] = ()
    solution: Text = ""
    points: int = 1
    lesson: str = ""
    choices: Sequence[Text] = ()
    starter: Text = ""
    key: Text = ""
    inputs: Sequence[Any] | Callable[[], Iterable[Any]] = ()
    picture: Callable[..., Any] | None = None
    currency: str = ""
    accuracy: str = ""
    withheld: int | None = None  # in the course, a bit for each variant that is never dealt
    skill: str = ""
    level: str = ""
    bank: bool = False
    optional: bool = False  # in the notebook, but an extra or part of a second sitting
    reason: Text = ""
    solution_picture: Callable[..., Any] | None = None
    devices: Any = ()
    tiles: Callable[..., Any] | None = None
    checklist: Sequence[Text] = ()
    reasons: Sequence[Text | Mistake] = ()
    follows: str = ""  # the written question that this choice was made from
    part_of: str = ""  # exercises with the same name here are parts, and share their numbers
    carries: Sequence[Callable[..., Any]] = ()  # ways to work it out from `earlier` answers
    siblings: Sequence["Definition"] = ()  # all the parts, in order, once they have been linked

    def __post_init__(self) -> None:
        if not isinstance(self.id, str) or not re.fullmatch(r"[A-Za-z][\w-]*", self.id, re.ASCII):
            raise ValueError(
                f"An exercise's id starts with a letter and holds only letters, digits, - and _, "
                f'like "two-coins". {self.id!r} does not.'
            )
        if problem := next(iter(self._problems()), None):
            raise ValueError(f'Exercise "{self.id}": {problem}')
        if (made := being_read.get()) is not None:
            made.append(self)

    def _problems(self) -> Iterable[str]:
        if self.kind not in KINDS:
            yield f"the kind must be one of {', '.join(KINDS)}, not {self.kind!r}."
        for name in _NEEDS.get(self.kind, ()):
            if not getattr(self, name):
                yield f"a {self.kind} exercise needs {name}=."
        for name in ("mistakes", "hints", "choices", "checklist", "reasons", "carries"):
            if not isinstance(getattr(self, name), list | tuple):
                yield f"{name} must be a list, in square brackets."
        if not all(isinstance(mistake, Mistake) for mistake in self.mistakes):
            yield "write each mistake as Mistake(label, method, reply)."
        if len({mistake.label for mistake in self.mistakes}) < len(self.mistakes):
            yield "two mistakes have the same label. Give each its own."
        if type(self.points) is not int or self.points < 1:
            yield f"points must be a whole number, 1 or more, not {self.points!r}."
        if not isinstance(self.currency, str) or not re.fullmatch(r"[^\d\s]{0,8}", self.currency):
            yield f'currency must be just a sign, like "$" or "kr", not {self.currency!r}.'
        if self.accuracy and self.kind not in NUMBER_KINDS:
            yield "only a question whose answer is one number takes an accuracy."
        if self.accuracy and not Accuracy.read(str(self.accuracy)):
            yield (
                'write the accuracy like "3 decimal places" or "2 significant figures", '
                f"not {self.accuracy!r}."
            )
        if (self.reasons or self.checklist) and self.kind != "written":
            yield "only a written exercise takes reasons= or checklist=. Did you mean reason=?"
        are_weaker = [isinstance(each, Mistake) for each in self.reasons]
        if are_weaker and (len(are_weaker) < 2 or are_weaker[0] or not all(are_weaker[1:])):
            yield "reasons must be the best one, then Mistake(label, words, reply) for each other."
        if not isinstance(self.skill, str):
            yield 'skill must be a few words in quotes, like "Multiply along a path".'
        if self.level not in LEVELS:
            yield f'level must be "first step" or "stretch", not {self.level!r}.'
        if self.kind in CODE_KINDS and not callable(self.answer):
            yield f"the answer of a {self.kind} exercise must be a function."
        if self.kind == "function" and self.deal:
            yield "a function exercise is tried on its inputs, so it takes no deal=."
        for name in {"answer", "design"} & set(self.numbers):
            yield f'"{name}" cannot be the name of a number. Choose another.'
        for row in [self.deal] if isinstance(self.deal, Mapping) else self.deal:
            for name in row:
                if name not in self.numbers:
                    yield f'deal names "{name}", so numbers must give it a value too.'
        if isinstance(self.deal, Mapping):
            for name, values in self.deal.items():
                if not isinstance(values, list | tuple | range) or not values:
                    yield f'deal must give "{name}" a list or a range with something in it.'

    def __repr__(self) -> str:
        return f"<{self.kind} exercise {self.id!r}>"
