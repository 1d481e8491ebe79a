"""An exercise's functions and texts, with one set of numbers put in."""

from collections.abc import Callable, Mapping
from functools import cached_property
from inspect import Parameter, signature
from typing import Any

from banana.exercises import blanks
from banana.exercises.model import Definition, Text
from banana.text.currency import currency_in

_LONG = 10**4  # a fraction with a larger top says nothing to a reader


class Finished(str):
    """Text with no blanks to fill, whatever braces it holds."""


class Filled:
    """`answer` is for a question to work out. Functions and texts may ask for it by name."""

    answer: Any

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
        if isinstance(text, Finished):
            return text
        return self._filled(self.call(text, **extra), lambda: self.currency)

    def _filled(self, text: str, currency: Callable[[], str]) -> str:
        def look_up(name: str, style: str) -> str:
            if name == "answer" and not style:
                style = {"money": "money", "number": "decimal"}.get(self.exercise.kind, "")
                if self.exercise.kind == "chance" and self._value(name).numerator > _LONG:
                    style = ".4g"
            return blanks.written(self._value(name), style, currency() if style == "money" else "")

        return blanks.fill(text, look_up)

    @cached_property
    def currency(self) -> str:
        """The exercise's own sign for money, or the one in its question, or else £."""
        unsigned = self._filled(self.call(self.exercise.question), lambda: "")
        return self.exercise.currency or currency_in(unsigned) or "£"
