"""Listing outcomes and shading tiles. Both choose some of the ways that devices can land."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import cached_property
from inspect import signature
from typing import Any

from banana.exercises.derived import mistakes_on
from banana.exercises.filled import Filled
from banana.exercises.model import Mistake
from banana.exercises.parts.outcomes import Outcome, read_outcomes, write_outcomes
from banana.exercises.parts.tiles import write_tiles
from banana.exercises.parts.verdict import Verdict
from banana.games.devices import Way
from banana.games.space import Space
from banana.games.trees import titles
from banana.pictures.grid import grid
from banana.pictures.picture import Picture
from banana.situations.chances import Outcomes
from banana.situations.events import Told
from banana.situations.model import Words
from banana.text.english import listed, some

MOST_LISTED = 40
MOST_ROWS = 12
_NAMED = 3  # outcomes in one sentence


class Listing:
    def __init__(self, question: Filled) -> None:
        self.question = question
        devices = question.call(question.exercise.devices)
        self.space = space = Space(devices if isinstance(devices, list | tuple) else [devices])
        self.faces = [[str(face) for face in slot.labels] for slot in space.slots]
        self.ways: dict[Outcome, Way] = {
            tuple(map(str, way)): way
            for way, weight in zip(space, space.weights(), strict=True)
            if weight
        }

    @cached_property
    def right(self) -> list[Outcome]:
        return self._chosen_by(self.question.exercise.answer)

    @cached_property
    def situation(self) -> Outcomes:
        right = {self.ways.get(outcome) for outcome in self.right}
        return Outcomes(self.space, Told([way in right for way in self.space]), None, Words())

    @cached_property
    def derived(self) -> list[Mistake]:
        return mistakes_on(self.situation)

    def _chosen_by(self, method: Any) -> list[Outcome]:
        """A method is True for all, a rule about each `outcome`, or gives the outcomes."""
        if callable(method) and "outcome" in signature(method).parameters:
            return [outcome for outcome, fits in self._at_each(method).items() if fits]
        given = self.question.call(method)
        if given is True:
            return list(self.ways)
        if isinstance(given, str):
            return read_outcomes(given, self.faces)
        found = {
            tuple(map(str, each)) if isinstance(each, tuple | list) else self._one(str(each))
            for each in given or ()
        }
        return [*(way for way in self.ways if way in found), *sorted(found - set(self.ways))]

    def _one(self, text: str) -> Outcome:
        return read_outcomes(text, self.faces)[0]

    def _at_each(self, function: Callable[..., Any]) -> dict[Outcome, Any]:
        given = self.question.arguments(function, outcome=None)
        return {name: function(**given | {"outcome": way}) for name, way in self.ways.items()}

    def written(self, method: Any) -> str | None:
        chosen = self._chosen_by(method)
        return self._write(chosen) if chosen else None

    def _write(self, chosen: Sequence[Outcome]) -> str:
        return write_outcomes(chosen, self.faces)

    def flaw(self) -> str:
        if impossible := [outcome for outcome in self.right if outcome not in self.ways]:
            return f"the answer has {self._few(impossible)}, which cannot happen"
        return self._too_big()

    def _too_big(self) -> str:
        return f"a list can have up to {MOST_LISTED} outcomes" * (len(self.right) > MOST_LISTED)

    def layout(self) -> dict[str, Any]:
        return {"faces": self.faces, "titles": titles(self.space)}

    def picture(self, *, solved: bool) -> Picture | None:
        return None

    def judge(self, given: Sequence[Outcome]) -> Verdict:
        general = dict(self._faults(given))
        own: dict[str, str] = {}
        for known in (self.question.exercise.mistakes, self.derived) if general else ():
            own = own or {
                mistake.label: self.question.say(mistake.reply)
                for mistake in known
                if set(self._chosen_by(mistake.method)) == set(given) != set(self.right)
            }
        parts = {" ".join(each): "right" if each in self.right else "wrong" for each in given}
        faults = own | {label: reply for label, reply in general.items() if label not in own}
        return Verdict(faults, max(self._share(given), Fraction(0)), parts)

    def _share(self, given: Sequence[Outcome]) -> Fraction:
        """Each outcome that is wrong or repeated cancels one that is right."""
        found = len(set(given) & set(self.right))
        return Fraction(found - (len(given) - found), len(self.right))

    def _faults(self, given: Sequence[Outcome]) -> Iterator[tuple[str, str]]:
        times = Counter(given)
        if impossible := [each for each in times if each not in self.ways]:
            yield "impossible", f"{self._few(impossible)} cannot happen."
        if extra := [each for each in times if each in self.ways and each not in self.right]:
            yield "extra", f"{self._few(extra)} can happen, but should not be in this list."
        if repeated := [each for each in times if times[each] > 1]:
            yield "repeat", f"You have listed {self._few(repeated)} more than once."
        missing = [each for each in self.right if each not in times]
        swaps = [(a, b) for a in missing for b in times if sorted(a) == sorted(b)]
        more = len(missing) - 1
        others = f" So {'is' if more == 1 else 'are'} {some(more, 'other')}." * (more > 0)
        if swaps:
            lost, kept = (self._few([each]) for each in swaps[0])
            differs = f"It is not the same outcome as {kept}, because the order matters."
            yield "order", f"{lost} is missing.{others} {differs.replace('It', lost, bool(more))}"
        elif missing:
            advice = " Work in order, changing one thing at a time." * (len(self.faces) > 1)
            yield "missing", f"{self._few(missing[:1])} is missing.{others}{advice}"

    def _few(self, outcomes: Sequence[Outcome]) -> str:
        named = [write_outcomes([each], self.faces) for each in outcomes[:_NAMED]]
        return listed(named + [f"{len(outcomes) - _NAMED} more"] * (len(outcomes) > _NAMED))


class Shading(Listing):
    def _write(self, chosen: Sequence[Outcome]) -> str:
        return write_tiles(set(chosen), self.faces)

    def _too_big(self) -> str:
        if len(self.faces) != 2:
            return "a grid needs two devices, or two draws"
        return f"a grid can have up to {MOST_ROWS} rows and columns" * (
            max(map(len, self.faces)) > MOST_ROWS
        )

    @cached_property
    def _labels(self) -> list[list[str | None]]:
        """What each tile shows. One that cannot happen has None."""
        tiles = self.question.exercise.tiles
        shown = self._at_each(tiles) if tiles else dict.fromkeys(self.ways, "")
        rows, columns = self.faces
        return [[str(shown[r, c]) if (r, c) in shown else None for c in columns] for r in rows]

    def layout(self) -> dict[str, Any]:
        return super().layout() | {"labels": self._labels}

    def picture(self, *, solved: bool) -> Picture:
        (rows, columns), (down, across) = self.faces, titles(self.space)
        shaded = set(self.right) if solved else set()
        text = f"A grid. Rows, {down}: {', '.join(rows)}. Columns, {across}: {', '.join(columns)}."
        return grid(
            rows,
            columns,
            [[0 if (r, c) in shaded else None for c in columns] for r in rows],
            [],
            titles=(down, across),
            cell=lambda r, c: "×" if self._labels[r][c] is None else self._labels[r][c],
            text=text + f" Shaded: {self._write(self.right)}." * solved,
        )

    def _share(self, given: Sequence[Outcome]) -> Fraction:
        """The share of the right tiles shaded, less that of the others. So shading all gets 0."""
        found = len(set(given) & set(self.right))
        others = max(1, len(self.ways) - len(self.right))
        return Fraction(found, len(self.right)) - Fraction(len(given) - found, others)

    def _faults(self, given: Sequence[Outcome]) -> Iterator[tuple[str, str]]:
        extra = [each for each in given if each not in self.right]
        missing = [each for each in self.right if each not in given]
        turned = {each[::-1] for each in given}
        if extra and turned == set(self.right):
            down, across = titles(self.space)
            yield "turned", f"“{down}” picks the row, and “{across}” picks the column."
            return
        if extra and set(given) == set(self.ways) - set(self.right):
            yield "opposite", "You have shaded just the tiles that do **not** fit."
            return
        if impossible := [each for each in extra if each not in self.ways]:
            yield "impossible", f"{self._few(impossible)} cannot happen."
        if extra := [each for each in extra if each in self.ways]:
            yield "extra", f"{some(len(extra), 'tile')} should not be shaded. {_test(extra[0])}"
        if missing:
            label = "order" if set(missing) <= turned else "missing"
            why = " The same faces in the other order have a tile of their own."
            reply = f"You have left out {some(len(missing), 'tile')}.{why * (label == 'order')}"
            yield label, f"{reply} {_test(missing[0])}"


def _test(tile: Outcome) -> str:
    return f"Try the rule on row {tile[0]}, column {tile[1]}."
