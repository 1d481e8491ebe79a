"""An exercise with one set of numbers put in."""

import ast
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import cached_property
from inspect import Parameter, signature
from string import ascii_uppercase
from typing import Any

from banana.exercises import blanks
from banana.exercises.best_reason import ASKS
from banana.exercises.choices import has_letters
from banana.exercises.model import CODE_KINDS, NUMBER_KINDS, Definition, Mistake, Text
from banana.exercises.parts.carried import Filling
from banana.exercises.parts.chosen import Listing, Shading
from banana.pictures.picture import Picture
from banana.text.accuracy import Accuracy
from banana.text.currency import currency_in
from banana.text.numbers import exact


def same(a: Any, b: Any) -> bool:
    """Equal, but for the noise in the last digits of a float."""
    if isinstance(a, Fraction) and isinstance(b, Fraction):
        return abs(a - b) * 10**12 <= abs(b)
    return bool(a == b)


class Question:
    """`Question(exercise)` has the lesson's own numbers; `dealing.deal` gives a learner's."""

    def __init__(self, exercise: Definition, dealt: Mapping[str, Any] | None = None) -> None:
        self.exercise = exercise
        self.dealt = dict(dealt or {})
        self._values = {**exercise.numbers, **self.dealt}
        self._worked_out: dict[str, Any] = {}

    def _value(self, name: str) -> Any:
        if name == "answer":
            is_whole = self.exercise.kind == "count" and self.answer.denominator == 1
            return int(self.answer) if is_whole else self.answer
        if name not in self._values:
            raise NameError(f'Exercise "{self.exercise.id}" uses "{name}", which numbers= lacks.')
        if name not in self._worked_out:
            self._worked_out[name] = self.call(self._values[name])
        return self._worked_out[name]

    def call(self, function: Any, **extra: Any) -> Any:
        """Give a function the numbers that it names. Anything else stands for itself."""
        if not callable(function):
            return function
        return function(*self.arguments(function, **extra).values())

    def arguments(self, function: Callable[..., Any], **extra: Any) -> dict[str, Any]:
        return {
            name: extra[name]
            if name in extra
            else self._value(name)
            if self._asks(p)
            else p.default
            for name, p in signature(function).parameters.items()
        }

    def _asks(self, parameter: Parameter) -> bool:
        return parameter.default is Parameter.empty or parameter.name in self._values

    def say(self, text: Text, **extra: Any) -> str:
        """The text with its blanks filled."""
        return self._filled(self.call(text, **extra), lambda: self.currency)

    def _filled(self, text: str, currency: Callable[[], str]) -> str:
        def look_up(name: str, style: str) -> str:
            if name == "answer" and not style:
                style = {"money": "money", "number": "decimal"}.get(self.exercise.kind, "")
            return blanks.written(self._value(name), style, currency() if style == "money" else "")

        return blanks.fill(text, look_up)

    @cached_property
    def currency(self) -> str:
        """The exercise's own sign for money, or the one in its question, or else £."""
        unsigned = self._filled(self.call(self.exercise.question), lambda: "")
        return self.exercise.currency or currency_in(unsigned) or "£"

    @cached_property
    def choices(self) -> list[str]:
        return [self.say(choice) for choice in self.exercise.choices]

    @cached_property
    def text(self) -> str:
        """The question in Markdown, choices included, as it stands in a lesson."""
        marks = [f"**{c}.** " if has_letters(self.choices) else "" for c in ascii_uppercase]
        rows = [f"- {mark}{choice}" for mark, choice in zip(marks, self.choices, strict=False)]
        return (self.words + "\n\n" + "\n".join(rows)).strip()

    @property
    def words(self) -> str:
        """The question without its choices."""
        words = self.say(self.exercise.question)
        if self.exercise.accuracy and self.accuracy != Accuracy.asked_in(words):
            words += f" Give your answer to {self.accuracy}."
        return words + f"\n\n{ASKS}" * bool(self.exercise.follows)

    @cached_property
    def accuracy(self) -> Accuracy | None:
        """The exercise's own, or else the one that its question asks for."""
        own = Accuracy.read(self.exercise.accuracy)
        return own or Accuracy.asked_in(self.say(self.exercise.question))

    @cached_property
    def parts(self) -> Listing | Filling | None:
        """What judges a list, a grid or a diagram."""
        if self.exercise.kind == "fill":
            return Filling(self)
        made = {"list": Listing, "shade": Shading}.get(self.exercise.kind)
        return made(self) if made else None

    @cached_property
    def layout(self) -> dict[str, Any]:
        """The faces, grid or diagram that the learner works on. It holds no answer."""
        if self.parts is None:
            return {}
        drawn = self.parts.picture(solved=False)
        return self.parts.layout() | {"picture": drawn and {"html": drawn.html, "text": drawn.text}}

    @cached_property
    def starter(self) -> str:
        return self.say(self.exercise.starter)

    @cached_property
    def name(self) -> str:
        """The function or game to be checked: the last thing that the starter defines."""
        if self.exercise.kind not in CODE_KINDS:
            return ""
        for node in reversed(ast.parse(self.starter).body):
            if isinstance(node, ast.FunctionDef):
                return node.name
            if isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Name):
                return node.targets[0].id
        raise ValueError(f'Exercise "{self.exercise.id}": the starter must define a name.')

    def _outcome(self, method: Any) -> Any:
        if self.parts:
            return self.parts.written(method)
        value = self.call(method)
        if value is None:
            return None
        if self.exercise.kind in NUMBER_KINDS:
            try:
                return Fraction(value) if isinstance(value, str | int) else exact("It", value)
            except (ValueError, TypeError):
                raise ValueError(
                    f'Exercise "{self.exercise.id}": write {value!r} as a plain number, like 0.25 '
                    'or "1/4", with no words, % or £ sign.'
                ) from None
        if self.exercise.kind == "choice" and isinstance(value, bool):
            value = "Yes" if value else "No"
            return next((c for c in self.choices if c.replace(",", " ").split()[0] == value), value)
        return self.say(str(value))

    @cached_property
    def answer(self) -> Any:
        """A Fraction, or else text such as a choice or a model answer. Code has none: see `key`."""
        return None if self.exercise.kind in CODE_KINDS else self._outcome(self.exercise.answer)

    @cached_property
    def slips(self) -> list[tuple[Mistake, Any]]:
        """What each wrong method gives, leaving out those that do not apply to these numbers."""
        if self.exercise.kind in CODE_KINDS:
            return []
        given = [(mistake, self._outcome(mistake.method)) for mistake in self.exercise.mistakes]
        return [
            (mistake, value)
            for mistake, value in given
            if value is not None and not (mistake.added and same(value, self.answer))
        ]

    @cached_property
    def wrong(self) -> list[tuple[Mistake, Any]]:
        """The slips worth listing in a key: of a count's, those that are whole or a chance."""
        return [
            (mistake, value)
            for mistake, value in self.slips
            if self._is_of_kind(value) or 0 < value < 1
        ]

    def _is_of_kind(self, value: Any) -> bool:
        return self.exercise.kind != "count" or value.denominator == 1

    @property
    def key(self) -> str:
        """A right answer as a learner would type it; for a function or design, its source."""
        return self.say(self.exercise.key) if self.starter else self.typed(self.answer)

    def typed(self, value: Any) -> str:
        if self.exercise.kind == "money" and (value * 100).denominator == 1:
            return blanks.written(value, "money", self.currency)
        if self.exercise.kind in NUMBER_KINDS and value.denominator > 10**6:
            return f"{float(value):.6g}"
        return str(value)

    @property
    def hints(self) -> list[str]:
        return [self.say(hint) for hint in self.exercise.hints]

    @property
    def solution(self) -> str:
        """The working, then the key, in Markdown."""
        if self.starter:
            key = f"```python\n{self.key}\n```"
        else:
            label = "A model answer" if self.exercise.kind == "written" else "Answer"
            key = f"**{label}:** {self.key}"
        points = self.checklist and f"\n\nA good answer makes these points:\n\n{self.checklist}"
        return f"{self.say(self.exercise.solution)}\n\n{key}{points}".strip()

    @property
    def checklist(self) -> str:
        return "\n".join(f"- {self.say(point)}" for point in self.exercise.checklist)

    @cached_property
    def solution_picture(self) -> Picture | None:
        """The author's own, or the finished grid or diagram."""
        if (drawn := self.call(self.exercise.solution_picture)) is None:
            return self.parts.picture(solved=True) if self.parts else None
        drawn = drawn.picture() if hasattr(drawn, "picture") else drawn
        return Picture(drawn.html, drawn.text)

    def flaw(self, *, mistakes_may_agree: bool = False) -> str:
        """Why these numbers would make a bad question, or nothing if they are sound."""
        kind = self.exercise.kind
        if kind in CODE_KINDS:
            return ""
        if self.parts and (flaw := self.parts.flaw()):
            return flaw
        if self.answer is None:
            return "the answer is None"
        if kind == "chance" and not 0 <= self.answer <= 1:
            return f"the answer, {self.answer}, is not between 0 and 1"
        if kind == "count" and self.answer.denominator > 1:
            return f'the answer, {self.answer}, is not whole (for that, use the kind "number")'
        if len({choice.casefold() for choice in self.choices}) < len(self.choices):
            return "two choices are the same"
        found = [("the answer", self.answer)]
        found += [
            (f'the mistake "{mistake.label}"', value)
            for mistake, value in self.wrong
            if not mistake.added and self._is_of_kind(value)
        ]
        for i, (name, value) in enumerate(found):
            if kind == "choice" and value not in self.choices:
                return f'{name} gives "{value}", which is not one of the choices'
            for earlier, other in found[: min(i, 1) if mistakes_may_agree else i]:
                if same(value, other):
                    return f"{earlier} and {name} both give {value}"
        return ""

    def sheet(self, *, picture: bool = False) -> dict[str, Any]:
        """All that a learner is shown, as plain JSON data that holds no answer."""
        exercise = self.exercise
        drawn = self.call(exercise.picture) if picture else None
        return {
            "id": exercise.id,
            "kind": exercise.kind,
            "lesson": exercise.lesson,
            "points": exercise.points,
            "text": self.text,
            "choices": self.choices,
            "currency": self.currency,
            "starter": self.starter,
            "name": self.name,
            "picture": drawn and {"html": drawn.html, "text": drawn.text},
        } | ({"layout": self.layout} if self.parts else {})
