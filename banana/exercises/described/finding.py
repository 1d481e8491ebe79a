"""Giving a chance and asking for the number behind it: "find n if P(both red) = 1/3"."""

import re
from contextlib import suppress
from fractions import Fraction
from functools import lru_cache

from banana.exercises.described.asks import Ask, chance_said, read_ask
from banana.exercises.described.phrases import BadAsk, number, sentence
from banana.exercises.described.situations import read_situation
from banana.text.english import listed, quoted
from banana.text.numbers import plain, short

LARGEST = 100

FIND = re.compile(r"find ([^\W\d_]\w*),? (?:if|from) (.+?)(?: ?= ?([^()]+))?", re.IGNORECASE)
_TRIED = [*map(Fraction, range(LARGEST + 1)), *(Fraction(n, 100) for n in range(1, 100))]


def _read(text: str, letter: str, asked: str, currency: str, value: Fraction) -> tuple[Ask, str]:
    """What is known of the situation, and how to speak of it."""
    situation = read_situation(text, {letter: value}, currency)
    ask = read_ask("expected gain" if asked.casefold() == "fair" else asked, situation)
    if ask.what == "chance" and ask.event:
        return ask, chance_said(situation, ask.event, ask.clue)
    if asked.casefold() != "fair":
        raise BadAsk(f'After "find {letter} if", give a chance, as in "P(red) = 1/3", or "fair".')
    return ask, "your expected net gain"


@lru_cache(maxsize=256)
def _table(text: str, letter: str, asked: str, currency: str) -> dict[Fraction, Fraction]:
    """The chance or gain for each whole number and hundredth that the letter could be."""
    gives, problems = {}, []
    for value in _TRIED:
        try:
            gives[value] = Fraction(_read(text, letter, asked, currency, value)[0].answer)
        except ValueError as problem:
            problems.append(problem)
    if not gives:
        raise max(problems, key=lambda one: sum(str(one) == str(each) for each in problems))
    return gives


class Finding:
    def __init__(self, text: str, ask: str, currency: str) -> None:
        found = FIND.fullmatch(ask)
        assert found
        self.letter, asked = found[1], found[2]
        self.is_fair = asked.casefold() == "fair"
        self.told = "0" if self.is_fair else found[3]
        self._line = text, self.letter, asked, currency
        if not re.search(rf"(?<![^\W\d]){re.escape(self.letter)}\b", text):
            raise BadAsk(f"The situation has no {quoted(self.letter)} in it to find.")

    def _gives(self, value: Fraction) -> Fraction:
        return Fraction(_read(*self._line, value)[0].answer)

    def value(self, dealt: Fraction | None) -> Fraction:
        """The only value that fits. Of one that was `dealt`, the chance is worked out to tell."""
        letter = self.letter
        if (dealt is None) == (self.told is None):
            raise BadAsk(
                f'Either give the chance, as in "find {letter} if P(red) = 1/3", or deal {letter} '
                f'under "numbers" and write "find {letter} from P(red)".'
            )
        gives = dict(_table(*self._line))
        wanted = (
            number(self.told, {}) if dealt is None else gives.setdefault(dealt, self._gives(dealt))
        )
        self.told = self.told or str(wanted)
        (x, y), (x2, y2) = min(gives.items()), max(gives.items())
        with suppress(ValueError, ZeroDivisionError):  # on a straight line, any value can be found
            guess = x + (wanted - y) * (x2 - x) / (y2 - y)
            gives[guess] = self._gives(guess)
        found = sorted(value for value in gives if gives[value] == wanted)
        if not found:
            raise BadAsk(f"No value of {letter} up to {LARGEST} makes that true. Check it.")
        if len(found) > 1:
            values = listed(map(plain, found), "or", most=3)
            raise BadAsk(f"{letter} could be {values}, so the question has no one answer.")
        return found[0]

    def ask(self, value: Fraction) -> Ask:
        letter, told, what = self.letter, self.told, _read(*self._line, value)[1]
        checks = []
        for near in (value - 1, value, value + 1) if value.denominator == 1 else (value,):
            with suppress(ValueError):
                written = short(near, 6) if 10**6 % near.denominator == 0 else near
                checks.append(f"- {letter} = {written} gives {self._gives(near)}.")
        clue = "The game is fair." if self.is_fair else sentence(f"{what} is {told}")
        write = f"Write {what} in terms of {letter}"
        return Ask(
            "find",
            "number",
            f"{clue} Find {letter}.",
            lambda: value,
            hints=(
                f"{write}, just as you would work it out with a number.",
                f"Make that equal to {told}, and solve it. Or try values of {letter} in turn.",
            ),
            solution=f"{write}, and make it equal to {told}. To check:\n\n" + "\n".join(checks),
        )
