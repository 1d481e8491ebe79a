"""A question: its words, its answer, its mistakes and its working, for one set of numbers."""

import ast
from fractions import Fraction
from functools import cached_property
from string import ascii_uppercase
from typing import Any

from banana.exercises import blanks
from banana.exercises.best_reason import ASKS
from banana.exercises.choices import has_letters
from banana.exercises.derived import mistakes_on
from banana.exercises.filled import Filled
from banana.exercises.model import CODE_KINDS, NUMBER_KINDS, Mistake
from banana.exercises.parts.carried import Filling
from banana.exercises.parts.chosen import Listing, Shading
from banana.pictures.picture import Picture
from banana.situations.model import Situation, Step, Words
from banana.situations.recall import situation_of
from banana.text.accuracy import Accuracy
from banana.text.numbers import exact

_MOST_IN_A_KEY = 8  # of the catalogue's mistakes


def same(a: Any, b: Any) -> bool:
    """Equal, but for the noise in the last digits of a float."""
    if isinstance(a, Fraction) and isinstance(b, Fraction):
        return abs(a - b) * 10**12 <= abs(b)
    return bool(a == b)


class Question(Filled):
    """`Question(exercise)` has the lesson's own numbers; `dealing.deal` gives a learner's."""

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

    @cached_property
    def _result(self) -> Any:
        return self.call(self.exercise.answer)

    @cached_property
    def situation(self) -> Situation | None:
        """What the answer was worked out from, if it remembers."""
        if self.parts:
            return self.parts.situation
        if self.exercise.kind not in NUMBER_KINDS:
            return None
        currency = self.currency if self.exercise.kind == "money" else ""
        story = [Question(part, self.dealt).words for part in self.exercise.siblings[:1]]
        found = situation_of(self._result, Words(" ".join([self.text, *story]), currency))
        # A chance times 2 or £12 is no expected count if the question asks for a chance or money.
        kind = self.exercise.kind
        return None if found and kind in ("chance", "money") and found.kind != kind else found

    def _outcome(self, method: Any) -> Any:
        if self.parts:
            return self.parts.written(method)
        value = self._result if method is self.exercise.answer else self.call(method)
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
    def own_slips(self) -> list[tuple[Mistake, Any]]:
        """What each listed method gives, leaving out those that do not apply to these numbers."""
        if self.exercise.kind in CODE_KINDS:
            return []
        given = [(mistake, self._outcome(mistake.method)) for mistake in self.exercise.mistakes]
        return [
            (mistake, value)
            for mistake, value in given
            if value is not None and not (self._came_later(mistake) and same(value, self.answer))
        ]

    def _came_later(self, mistake: Mistake) -> bool:
        """Whether dealing takes no notice of it, so that it may even give the right answer."""
        return mistake.added or self.exercise.withheld is not None

    @cached_property
    def slips(self) -> list[tuple[Mistake, Any]]:
        """The exercise's own, and then the catalogue's for any other wrong answers."""
        derived: list[tuple[Mistake, Any]]
        if self.parts:
            derived = [(each, self.parts.written(each.method)) for each in self.parts.derived]
        else:
            found = mistakes_on(self.situation, self._in_reply) if self.situation else []
            derived = [(each, Fraction(each.method)) for each in found]
        taken = {None, *(value for _, value in self.own_slips)}
        return self.own_slips + [slip for slip in derived if slip[1] not in taken]

    def _in_reply(self, value: Fraction) -> str:
        return (
            self.typed(value).replace("-", "−")
            if value.denominator < 10**4 and abs(value) < 10**9
            else "That"
        )

    @cached_property
    def wrong(self) -> list[tuple[Mistake, Any]]:
        """The slips worth listing in a key: of a count's, those that are whole or a chance."""
        own = [
            (m, value) for m, value in self.own_slips if self._is_of_kind(value) or 0 < value < 1
        ]
        derived: dict[str, tuple[Mistake, Any]] = {}
        for mistake, value in self.slips[len(self.own_slips) :]:
            is_new = all(value != other for _, other in derived.values())
            if (
                is_new
                and self._is_of_kind(value)
                and (self.exercise.kind != "chance" or value <= 1)
            ):
                derived.setdefault(mistake.label, (mistake, value))
        return own + [*derived.values()][:_MOST_IN_A_KEY]

    def _is_of_kind(self, value: Any) -> bool:
        return self.exercise.kind != "count" or value.denominator == 1

    @property
    def key(self) -> str:
        """A right answer as a learner would type it; for a function or design, its source."""
        return self.say(self.exercise.key) if self.starter else self.typed(self.answer)

    def typed(self, value: Any) -> str:
        if self.exercise.kind == "money" and value.denominator <= 10**6:
            amount = blanks.written(value, "money", self.currency)
            exactly = f" (exactly {blanks.written(value)})"
            return amount + (exactly if (value * 100).denominator > 1 else "")
        if self.exercise.kind in NUMBER_KINDS and value.denominator > 10**6:
            return f"{float(value):.6g}"
        return str(value)

    @property
    def hints(self) -> list[str]:
        if not self.exercise.hints and self.situation:
            return self.situation.hints
        return [self.say(hint) for hint in self.exercise.hints]

    @property
    def steps(self) -> list[Step]:
        """The small questions that lead to a number. Other kinds are already judged in parts."""
        return self.situation.steps if self.situation and not self.parts else []

    @property
    def reason(self) -> str:
        """Why a right answer is right."""
        if self.exercise.reason or self.parts or not self.situation or self.exercise.solution:
            return self.say(self.exercise.reason)
        return self.situation.conclusion

    @property
    def working(self) -> str:
        if not self.exercise.solution and self.situation:
            return "\n".join(f"{n}. {line}" for n, line in enumerate(self.situation.lines, 1))
        return self.say(self.exercise.solution)

    @property
    def solution(self) -> str:
        """The working, then the key, in Markdown."""
        if self.starter:
            key = f"```python\n{self.key}\n```"
        else:
            label = "A model answer" if self.exercise.kind == "written" else "Answer"
            key = f"**{label}:** {self.key}"
        points = self.checklist and f"\n\nA good answer makes these points:\n\n{self.checklist}"
        return f"{self.working}\n\n{key}{points}".strip()

    @property
    def checklist(self) -> str:
        return "\n".join(f"- {self.say(point)}" for point in self.exercise.checklist)

    @cached_property
    def solution_picture(self) -> Picture | None:
        """The author's own, or else the situation's grid, tree or diagram."""
        if (drawn := self.call(self.exercise.solution_picture)) is None:
            if self.parts:
                return self.parts.picture(solved=True)
            return self.situation.picture() if self.situation else None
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
            for mistake, value in self.own_slips
            if not self._came_later(mistake) and self._is_of_kind(value)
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
