"""The cells `situation` and `ask`, made into functions of an exercise's numbers."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from string import ascii_lowercase
from typing import Any

from banana.exercises import blanks
from banana.exercises.described.finding import FIND
from banana.exercises.described.follow_through import reworked
from banana.exercises.described.lines import Line, read_line
from banana.exercises.described.phrases import BadAsk, statements
from banana.exercises.model import NUMBER_KINDS
from banana.exercises.question import Question
from banana.exercises.sheet.cells import Cells
from banana.exercises.sheet.formulas import Method, key
from banana.exercises.sheet.wording import Wording

# A teacher's own words may end by asking the question themselves.
_ASKS = re.compile(r"(\?|(^|[.!?]\s+)(Find|Work out|Calculate|Complete|List|Shade)\b[^?]*)\W*$")


class Described:
    """One row's asks, after any that earlier rows asked about the same situation."""

    def __init__(
        self, cells: Cells, wording: Wording, situation: str, earlier: Mapping[str, str]
    ) -> None:
        """`earlier` has each of those asks by the id of its part."""
        self.cells, self.situation, self.first = cells, situation, len(earlier)
        with cells.reading("ask") as text:
            own = statements(text)
            if not 1 <= len(own) <= len(ascii_lowercase):
                raise ValueError('ask for something, such as "P(both red)".')
            ids = [f"{cells['id']}-{letter}" for letter in ascii_lowercase[: len(own)]]
            self.ids = ids if len(own) > 1 else [cells["id"]]
            self.asks = {**earlier, **dict(zip(self.ids, own, strict=True))}
            self._asked = wording.blanks_only("; ".join(self.asks.values()))
        find = next(filter(None, map(FIND.fullmatch, self.asks.values())), None)
        self._hidden = [key(find[1])] if find and find[1] in wording.numbers else []
        if find and self._hidden:
            situation = re.sub(rf"\{{ *{re.escape(find[1])} *\}}", find[1], situation, flags=re.I)
        with cells.reading("situation"):
            self._told = wording.blanks_only(situation)
        used = re.findall(r"\{(\w+)", self._told + self._asked)
        self._keys = tuple(dict.fromkeys([*used, *self._hidden]))

    def _line(self, values: Mapping[str, Any]) -> Line:
        sign = self.cells["currency"]

        def look_up(name: str, style: str) -> str:
            return blanks.written(values[name], style, sign or "£")

        told, asked = (blanks.fill(text, look_up) for text in (self._told, self._asked))
        hidden = Fraction(values[self._hidden[0]]) if self._hidden else None
        return read_line(told, asked, hidden, sign)

    def _method(self, work: Callable[[Line], Any]) -> Method:
        return Method(self._keys, lambda values: work(self._line(values)))

    def example(self, versions: Iterable[Question]) -> Line:
        """The line with the first numbers that it can be worked out for."""
        faults = []
        for question in versions:
            heading = "situation"
            try:
                line: Line = question.call(self._method(lambda line: line))
                heading = "ask"
                _ = [ask.answer for ask in line.asks]
                return line
            except ValueError as problem:
                heading = "ask" if isinstance(problem, BadAsk) else heading
                faults.append(self.cells.fault(heading, str(problem)))
        raise faults[0]

    def derived(self, id: str, example: Line, story: str) -> dict[str, Any]:
        """The arguments of one part's exercise. `story` is the teacher's own, if they gave one."""
        place = list(self.asks).index(id)
        ask = example.asks[place]
        label = f"**({ascii_lowercase[place]})** " * (len(self.asks) > 1)
        is_first = place == self.first

        def words(line: Line) -> str:
            if story and len(self.ids) == 1 and _ASKS.search(story) and ask.what != "find":
                return story
            opening = story if story and is_first else line.story * (place == 0)
            return f"{opening}\n\n{label}{line.asks[place].words}"

        def hint(number: int) -> Method:
            return self._method(lambda line: line.asks[place].hints[number])

        found: dict[str, Any] = {
            "kind": ask.kind,
            "question": self._method(words),
            "answer": self._method(lambda line: line.asks[place].answer),
            "hints": [hint(number) for number in range(len(ask.hints))],
            "points": 1 if ask.kind in NUMBER_KINDS else 2,
            "currency": example.situation.currency,
        }
        if ask.solution:
            found["solution"] = self._method(lambda line: line.asks[place].solution)
        if ask.kind in ("list", "shade"):
            found["devices"] = self._method(lambda line: list(line.situation.devices))
        if place and ask.kind in NUMBER_KINDS:
            found["carries"] = [Method(("earlier", *self._keys), lambda v: self._carry(place, v))]
        return found

    def _carry(self, place: int, values: Mapping[str, Any]) -> Sequence[Fraction]:
        line, given = self._line(values), values["earlier"]
        parts = zip(list(self.asks)[:place], line.asks, strict=False)
        earlier = [(ask, given[id]) for id, ask in parts if id in given]
        return reworked(line, place, earlier)
