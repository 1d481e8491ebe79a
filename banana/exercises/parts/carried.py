"""Filling the blanks of a diagram. A slip that is carried forward correctly costs only itself."""

import re
from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import cached_property
from math import prod
from typing import Any, NamedTuple

from banana.exercises.derived import Derived, mistakes_on
from banana.exercises.filled import Filled
from banana.exercises.model import Mistake
from banana.exercises.parts.gaps import write_gaps
from banana.exercises.parts.verdict import Verdict
from banana.games.diagrams import Diagram, Relation
from banana.games.events import Venn
from banana.games.trees import Tree
from banana.pictures.picture import Picture
from banana.situations.diagrams import Blanks
from banana.text.arithmetic import Unreadable
from banana.text.english import listed
from banana.text.numbers import exact
from banana.text.statement import Stated

Given = Mapping[str, Stated]  # by the name of the entry


def _fits(stated: Stated, value: Fraction) -> bool:
    """Exactly, or as a decimal that is rounded to two figures or more, or cut off after four."""
    is_near = stated.is_rounded(value) or (stated.figures >= 4 and stated.is_cut_off(value))
    return stated.value == value or (is_near and stated.step < 1 and stated.figures >= 2)


class _Share(NamedTuple):
    """In a frequency tree, a count (the `whole`) is a fixed share of the one before it."""

    whole: str
    parts: tuple[str]
    share: Fraction

    def solve(self, name: str, values: Mapping[str, Fraction]) -> Fraction | None:
        before = values.get(self.parts[0])
        return before * self.share if name == self.whole and before is not None else None


class Filling:
    def __init__(self, question: Filled) -> None:
        self.question = question
        self.diagram: Diagram = question.call(question.exercise.answer)
        if not isinstance(self.diagram, Diagram) or not self.diagram.blanks:
            raise ValueError(
                f'Exercise "{question.exercise.id}": the answer must be a tree, table or Venn '
                'diagram with blanks, as in coin().tree().blank("H").'
            )
        self.letters = {name: letter for letter, name in self.diagram.blanks.items()}
        self.values = {name: Fraction(entry.value) for name, entry in self.diagram.entries.items()}

    @cached_property
    def situation(self) -> Blanks:
        return Blanks(self.diagram)

    @cached_property
    def derived(self) -> list[Mistake]:
        return mistakes_on(self.situation)

    def _slips_of(self, method: Any) -> dict[str, Fraction] | None:
        """The blanks that a method gets wrong. It gives a diagram, or values for some entries."""
        given = self.question.call(method)
        if given is None:
            return None
        if isinstance(given, Diagram):
            given = {name: e.value for name, e in given.entries.items() if name in self.values}
        self.diagram.blank(*given)  # which refuses a name that it does not have
        values = {
            name: Fraction(exact(name, given[name])) for name in self.letters if name in given
        }
        return {name: value for name, value in values.items() if value != self.values[name]}

    def written(self, method: Any) -> str | None:
        slips = {} if method is self.question.exercise.answer else self._slips_of(method)
        if slips is None or not all(self._is_whole(*slip) for slip in slips.items()):
            return None
        texts = {name: str(value) for name, value in slips.items()}
        texts = texts or {name: self._text(name) for name in self.letters}
        return write_gaps({self.letters[name]: text for name, text in texts.items()})

    def _text(self, name: str) -> str:
        text, value = self.diagram.entries[name].text, self.values[name]
        return text if re.fullmatch(r"[\d./]+", text) and Fraction(text) == value else str(value)

    def _is_whole(self, name: str, value: Fraction) -> bool:
        return self.diagram.entries[name].kind != "count" or value.denominator == 1

    def flaw(self) -> str:
        broken = [name for name, value in self.values.items() if not self._is_whole(name, value)]
        return f'the count "{broken[0]}" is not whole' if broken else ""

    def layout(self) -> dict[str, Any]:
        entries = self.diagram.entries
        return {
            "kinds": {letter: entries[name].kind for name, letter in self.letters.items()},
            "names": dict(self.diagram.blanks),
        }

    def picture(self, *, solved: bool) -> Picture:
        return self.situation.picture() if solved else Picture(self.diagram.html, self.diagram.text)

    def judge(self, by_letter: Mapping[str, Stated]) -> Verdict:
        """It raises `Unreadable` if a blank is too roughly rounded to tell."""
        given = {self.diagram.blanks[letter]: stated for letter, stated in by_letter.items()}
        marks = self._marks(given)
        slips = [name for name in self.letters if marks.get(name) == "wrong"]
        explained = [name for _, names in self._explained(given) for name in names]
        for name in slips + [name for name in explained if given[name].value != self.values[name]]:
            if given[name].step < 1 and given[name].is_rounded(self.values[name]):
                raise Unreadable(
                    f"Blank {self.letters[name]} is too rough to judge. "
                    "Give more digits, or a fraction."
                )
        named: dict[tuple[str, str], list[str]] = {}
        for name in slips:
            named.setdefault(self._cause(name, given), []).append(name)
        faults = {
            label: f"Look again at {self._list(names)}. {reply}"
            for (label, reply), names in named.items()
        }
        if empty := [name for name in self.letters if name not in given]:
            faults["unfinished"] = f"Still to fill in: {self._list(empty)}."
        remark = ""
        if later := [name for name in self.letters if marks.get(name) == "follows"]:
            remark = (
                f"You worked out {self._list(later)} correctly from your own numbers, so that "
                "is no new mistake. Mend the slip, then carry the new number through."
            )
        share = Fraction(len(given) - len(slips), len(self.letters))
        return Verdict(faults, share, {self.letters[n]: mark for n, mark in marks.items()}, remark)

    def _list(self, names: list[str]) -> str:
        return listed((f"**{self.letters[name]}**" for name in names), most=len(names))

    def _marks(self, given: Given) -> dict[str, str]:
        """Blame as few blanks as will explain the rest, and the earliest if there is a choice.

        A blank that a known wrong method gives is blamed before one that none gives.
        """
        marks = {name: "right" for name in given if _fits(given[name], self.values[name])}
        marks = self._carried(marks, given)
        if len(marks) == len(given):
            return marks
        known = {name for _, names in self._explained(given) for name in names}
        order = sorted(self._order, key=lambda name: name not in known)
        while left := [name for name in order if name in given and name not in marks]:
            marks = max((self._carried(marks | {name: "wrong"}, given) for name in left), key=len)
        return marks

    def _carried(self, marks: dict[str, str], given: Given) -> dict[str, str]:
        """These marks, with every blank that is then worked out correctly from the marked ones."""
        printed = {name: value for name, value in self.values.items() if name not in self.letters}
        as_typed = printed | {name: given[name].value for name in marks}
        unrounded = as_typed | {name: self.values[name] for name in marks if marks[name] == "right"}
        for name in (name for name in given if name not in marks and self._can_be(name, given)):
            for relation in self._steps:
                values = (relation.solve(name, known) for known in (unrounded, as_typed))
                if any(value is not None and _fits(given[name], value) for value in values):
                    used = {marks.get(each or "") for each in (relation.whole, *relation.parts)}
                    mark = "follows" if used & {"wrong", "follows"} else "right"
                    return self._carried(marks | {name: mark}, given)
        return marks

    @cached_property
    def _steps(self) -> list[Relation | _Share]:
        """Every way to work out one entry from others."""
        relations = self.diagram.relations
        is_frequency_tree = isinstance(self.diagram, Tree) and self.diagram.trials is not None
        shares = (
            _Share(part, (fork.whole,), self.values[part] / self.values[fork.whole])
            for fork in (relations if is_frequency_tree else ())
            if fork.whole and self.values[fork.whole]
            for part in fork.parts
        )
        return [*relations, *shares]

    def _can_be(self, name: str, given: Given) -> bool:
        value = given[name].value
        return value >= 0 and (value <= 1 or self.diagram.entries[name].kind == "count")

    @cached_property
    def _order(self) -> list[str]:
        """The blanks as they can be worked out. Where none can, the question gives the next."""
        if isinstance(self.diagram, Tree):
            return list(self.letters)
        known = {name: value for name, value in self.values.items() if name not in self.letters}
        while left := [name for name in self.letters if name not in known]:
            relations = self.diagram.relations
            ready = [n for n in left if any(r.solve(n, known) is not None for r in relations)]
            known |= {name: self.values[name] for name in ready or left[:1]}
        return [name for name in known if name in self.letters]

    def _explained(self, given: Given) -> list[tuple[Mistake, list[str]]]:
        """Each known wrong method, with the blanks that are filled as it would."""
        return [
            (mistake, [n for n, value in slips.items() if n in given and _fits(given[n], value)])
            for mistake, slips in self._methods
        ]

    @cached_property
    def _methods(self) -> list[tuple[Mistake, dict[str, Fraction]]]:
        own = ((each, self._slips_of(each.method)) for each in self.question.exercise.mistakes)
        return [(m, slips) for m, slips in own if slips] + [(m, m.method) for m in self.derived]

    def _cause(self, name: str, given: Given) -> tuple[str, str]:
        """The method that explains this blank and most others, or else a general cause."""
        explained = self._explained(given)
        if fitting := [(mistake, len(names)) for mistake, names in explained if name in names]:
            mistake = max(fitting, key=lambda pair: (not isinstance(pair[0], Derived), pair[1]))[0]
            return mistake.label, self.question.say(mistake.reply)
        return next(self._general_causes(name, given))

    def _general_causes(self, name: str, given: Given) -> Iterator[tuple[str, str]]:
        """The most particular comes first."""
        diagram, stated = self.diagram, given[name]
        own = self.values | {entry: each.value for entry, each in given.items()}
        is_count = diagram.entries[name].kind == "count"
        for relation in (each for each in diagram.relations if each.whole == name):
            parts = [own[part] for part in relation.parts]
            if relation.operation == "multiply" and _fits(stated, sum(parts, Fraction(0))):
                yield "added", "It looks as if you added. Along a path, multiply the chances."
            if relation.operation == "multiply" and stated.value == parts[-1]:
                yield "last-branch", "That is the last branch alone. A path needs all its branches."
            if relation.operation == "add" and stated.value == prod(parts):
                yield "multiplied", "It looks as if you multiplied. A total is its parts added up."
        if isinstance(diagram, Venn):
            for relation in (each for each in diagram.relations if name in each.parts):
                if relation.whole in diagram.circles and stated.value == own[relation.whole]:
                    yield "overlap", "That is the whole circle. Take away the rest of the circle."
        if not self._can_be(name, given):
            if is_count:
                yield "negative", "A count cannot be less than 0."
            yield "not-a-chance", "A chance lies between 0 (impossible) and 1 (certain)."
        if stated.step < 1 and stated.figures > 1 and stated.is_cut_off(self.values[name]):
            yield "rounding", "Check your rounding, or give a fraction instead."
        if any(r.whole == name and r.operation == "multiply" for r in diagram.relations):
            yield "path", "Multiply the chances along the path."
        for relation in (each for each in diagram.relations if each.operation == "add"):
            is_filled = all(n in given or n not in self.letters for n in relation.parts)
            if is_filled and relation.solve(name, own) not in (None, stated.value):
                if not is_count:
                    yield "fork", "The branches from one point must add up to 1."
                if isinstance(diagram, Tree):
                    yield "totals", "The branches of a fork must add up to the number before it."
                if isinstance(diagram, Venn) and relation.whole not in diagram.circles:
                    yield "totals", "All the regions, inside and outside, must add up to the total."
                whole = "circle" if isinstance(diagram, Venn) else "row and column"
                yield "totals", f"The numbers in each {whole} must add up to its total."
        yield "entry", "Read the question again. What does it tell you about that part?"
