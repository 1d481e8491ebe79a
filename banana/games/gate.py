"""The one gate that a learner's function goes through, be it a rule, a clue, a prize or a step.

It makes decimals and cards compare as they are written, and it refuses a function that fails, that
does not say the same twice, or that takes sorted faces for the order in which they fell.
"""

import random
from collections.abc import Callable, Iterable, Iterator
from contextlib import redirect_stdout
from inspect import CO_VARARGS
from io import StringIO
from itertools import cycle, islice, starmap
from numbers import Integral
from reprlib import repr as short
from types import CodeType
from typing import Any

from banana.games.card_words import with_card_words
from banana.games.decimals import with_exact_decimals
from banana.games.devices import Way
from banana.games.inside import values_in
from banana.games.pack import Card
from banana.games.rules import SORTED, Rules
from banana.text.english import way_text

_MOST_KEPT = 128
_THINNING = 7  # out of step with the faces of coins and ordinary dice
_LEAST_REPEATS = 48
_CARD_TRIALS = 24

Ways = Callable[[], Iterable[Way]]  # gives the same ways each time that it is called


class Gate:
    """Ask through `answers` or `says`, then `confirm` before relying on what was said.

    A match's step is given its `start`, and has the state in front of each way.
    """

    def __init__(self, rules: Rules, name: str, rule: Any, start: tuple[Any, ...] = ()):
        self._rules, self._name, self._states = rules, name, len(start)
        self._random_state = random.getstate()
        self._kept: list[tuple[Way, Any]] = []  # a sample of what was asked, and the answers
        self._gap, self._skip = 1, 0
        self._yeses: dict[type, None] = {}
        self._has_answered = False
        self._may_rely_on_sorting = not callable(rule)  # named ways are checked as they are read
        self.function = rules.as_function(name, rule, state=bool(start))
        if callable(rule):
            self._read_as_written(rule, start)

    def _read_as_written(self, rule: Callable[..., Any], start: tuple[Any, ...]) -> None:
        values, slots = values_in(rule), set(self._rules.slots)
        types = {kind for slot in slots for kind in slot.face_types}
        self._may_rely_on_sorting = _may_rely_on_sorting(rule, values, types)
        self.function = with_exact_decimals(rule, values, types | {*map(type, start)} - {tuple})
        if Card in types:
            roll = self._rules.roller(random.Random(0))
            trials = (start + roll() for _ in range(_CARD_TRIALS))
            words = (face for slot in slots if str in slot.face_types for face in slot.labels)
            with redirect_stdout(StringIO()):
                self.function = with_card_words(self.function, values, frozenset(words), trials)

    def answers(self, ways: Ways) -> list[Any]:
        """What the function gives for each way."""
        function, remaining = self.function, iter(ways())
        answers: list[Any] = []
        try:
            while True:
                # Most ways pass at the speed of a bare loop. A failure keeps what came before it.
                if self._skip:
                    before = len(answers)
                    answers.extend(starmap(function, islice(remaining, self._skip)))
                    self._skip -= len(answers) - before
                if (way := next(remaining, None)) is None:
                    return answers
                answers.append(function(*way))
                self.keep(way, answers[-1])
        except Exception as error:
            raise self.failure(_way_at(ways, len(answers)), error) from error

    def says(self, ways: Ways) -> bytearray:
        """1 for each way that gets a yes. A function that ends without a `return` says no."""
        answers = self.answers(ways)
        kinds = set(map(type, answers))
        self._has_answered |= bool(kinds - {type(None)})
        if kinds <= {bool} and int not in self._yeses:
            said = bytearray(answers)
            self._yeses |= {bool: None} if 1 in said else {}
            return said
        for place, answer in enumerate(answers):
            if not self._is_yes_or_no(answer):
                raise TypeError(
                    f"{self._name} must give True or False, but on "
                    f"{way_text(_way_at(ways, place))} it gave {short(answer)}. Use a comparison, "
                    "and write it out on each side of `or`, as in a == 5 or a == 6. For the "
                    "chance of every value, use distribution(...)."
                )
        return bytearray(map(bool, answers))

    def _is_yes_or_no(self, answer: object) -> bool:
        """0 and 1 will do, as from `a % 2`, but not a 1 beside True, as from `a == 5 or 1`."""
        is_bool = type(answer).__name__ in ("bool", "bool_")  # NumPy has its own
        if not (is_bool or answer is None or (isinstance(answer, Integral) and answer in (0, 1))):
            return False
        if answer:
            self._yeses[bool if is_bool else int] = None
        return len(self._yeses) < 2

    def keep(self, way: Way, answer: object) -> None:
        """Keep an answer to confirm. The sample is thinned out as it grows."""
        self._kept.append((way, answer))
        if len(self._kept) > _MOST_KEPT:
            self._kept = self._kept[::_THINNING]
            self._gap = min(self._gap * _THINNING, _THINNING**8)
        self._skip = self._gap - 1

    def failure(self, way: Way, error: Exception) -> ValueError:
        advice = self._rules.advice
        return ValueError(
            f"{self._name} failed on {self._text(way)}. {type(error).__name__}: {error}"
            + (advice and f".{advice}")
        )

    def confirm_yes_or_no(self) -> None:
        if self._kept and not self._has_answered:
            raise TypeError(
                f"{self._name} never gave True or False. Did you forget to write return?"
            )
        self.confirm(never_fits=not self._yeses)

    def confirm(self, never_fits: bool = False) -> None:
        """Ask about the sample again, backwards, and then with any sorted faces in other orders."""
        with redirect_stdout(StringIO()):  # what the function prints has been seen once
            repeats = max(len(self._kept), _LEAST_REPEATS)
            for way, answer in islice(cycle(self._kept[::-1]), repeats):
                try:
                    again = self.function(*way)
                except Exception as error:
                    raise self._not_the_same(way, answer, error) from error
                if again is not answer and _differ(again, answer):
                    raise self._not_the_same(way, answer, again)
            if random.getstate() != self._random_state:
                raise ValueError(
                    f"{self._name} must say the same each time, but random was used while it was "
                    "tried. Give each thing that is left to chance a device of its own."
                )
            if self._rules.sorted_spans and (never_fits or not self._may_rely_on_sorting):
                self._confirm_any_order()

    def _not_the_same(self, way: Way, first: object, second: object) -> ValueError:
        memory = "Keep any score in the state." if self._states else "Keep no score outside it."
        return ValueError(
            f"{self._name} must say the same each time, but on {self._text(way)} it gave "
            f"{short(first)} and then {short(second)}. Give each thing that is left to chance a "
            f"device of its own, instead of using random. {memory}"
        )

    def _confirm_any_order(self) -> None:
        for way, answer in self._kept:
            state, faces = way[: self._states], way[self._states :]
            for other in _reordered(faces, self._rules.sorted_spans):
                try:
                    again = self.function(*state, *other)
                except Exception:  # it need only work on the ways that it is given
                    continue
                if _differ(again, answer):
                    raise ValueError(
                        f"{self._name} depends on the order: it treats {way_text(faces)} and "
                        f"{way_text(other)} differently. But {SORTED} If the order matters, leave "
                        "out unordered. For the smallest or largest, use min, max or sorted."
                    )

    def _text(self, way: Way) -> str:
        state = f" in the state {short(way[0])}" if self._states else ""
        return way_text(way[self._states :]) + state


def _may_rely_on_sorting(rule: object, values: list[Any], face_types: set[type]) -> bool:
    """`lambda *rolls:` may, as `sum(rolls[1:])` does to drop the lowest.

    `lambda a, b:` reads as a first and a second. Words have no lowest, so a rule that looks at
    their order, or joins its faces into a word, is looking for a pattern such as HHH.
    """
    takes_a_list = getattr(getattr(rule, "__code__", None), "co_flags", CO_VARARGS) & CO_VARARGS
    joins = any("join" in value.co_names for value in values if type(value) is CodeType)
    return bool(takes_a_list) and str not in face_types and not joins


def _reordered(way: Way, spans: list[slice]) -> Iterator[Way]:
    for span in spans:
        part = way[span]
        for other in (
            part[::-1],
            part[1:] + part[:1],
            part[-1:] + part[:-1],
            part[::2] + part[1::2],
        ):
            if other != part:
                yield way[: span.start] + other + way[span.stop :]


def _differ(one: Any, other: Any) -> bool:
    if isinstance(one, float) and isinstance(other, float):
        return abs(one - other) > 1e-12 * max(
            1, abs(one)
        )  # the order of a sum moves its last digit
    try:
        return bool(one != other)
    except ValueError:  # arrays, which are refused later as no kind of answer
        return False


def _way_at(ways: Ways, place: int) -> Way:
    return next(islice(ways(), place, None))
