"""A number or a formula as a spreadsheet leaves it, and functions made of them."""

import re
import unicodedata
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from inspect import Parameter, Signature
from typing import Any

from banana.exercises.sheet.counting import CHOOSE, ORDER, with_signs, work_out
from banana.text.arithmetic import Unreadable, evaluate, names_in
from banana.text.english import quoted, suggestion
from banana.text.numerals import number_readings
from banana.text.typed import read_number

_MONTH = (
    r"(jan|ene|f[eé][bv]|m[aä]r|mrz|a[pbv]r|ma[yi]|ju[nil]|aug|ago|ao[uû]|se[pt]|o[ck]t|nov"
    r"|d[eéi][cz])[a-zéû]{0,6}\.?"
)
_DATE = re.compile(
    rf"\d{{4}}-\d\d-\d\d([ T][\d:]+)?|\d\d?([/.-])\d\d?\2(19|20)\d\d( [\d:]+)?|\d\d?/\d\d?/[2-4]\d"
    rf"|\d\d?\.?[-/ ]?{_MONTH}([-/ ]\d+)?|{_MONTH}[-/ ]\d+|\d+:\d\d:\d\d",
    re.IGNORECASE,
)
_IN_WORDS = re.compile(r"[\d.,]+ ?(p|c|(in|out of) \d+)|\d+ \d+/\d+", re.IGNORECASE)
_NUMERAL = re.compile(r"(?<![\w.,])\d+(?:(?:[.,]|[ '’](?=\d{3}\b))\d+)+")


def refuse_date(text: str) -> None:
    if _DATE.fullmatch(text):
        raise ValueError(
            f"{quoted(text)} looks like a date or a time, which a spreadsheet makes of 1/2 or 1:2. "
            "Type it again with an apostrophe first, like '1/2."
        )


def key(name: str) -> str:
    """What the engine calls a teacher's number. The prefix keeps clear of Python's own words."""
    return "answer" if name.casefold() == "answer" else f"n_{name.casefold()}"


@dataclass(frozen=True)
class Method:
    """A function that asks the engine for the numbers with these keys."""

    keys: tuple[str, ...]
    work: Callable[[Mapping[str, Any]], Any]

    @property
    def __signature__(self) -> Signature:
        return Signature([Parameter(name, Parameter.POSITIONAL_ONLY) for name in self.keys])

    def __call__(self, *values: Any) -> Any:
        return self.work(dict(zip(self.keys, values, strict=True)))


@dataclass(frozen=True)
class Formula:
    text: str
    names: tuple[str, ...]

    @property
    def keys(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(map(key, self.names)))

    def value(self, numbers: Mapping[str, Any]) -> Fraction:
        return work_out(self.text, {name: numbers[key(name)] for name in self.names})

    def value_or_none(self, numbers: Mapping[str, Any]) -> Fraction | None:
        """None where these numbers divide by zero, say."""
        with suppress(Unreadable):
            return self.value(numbers)
        return None


def read_formula(typed: str, known: Collection[str], decimal_commas: bool = False) -> Formula:
    """
    >>> read_formula("={red} x 0,5 + $1", ["red"])
    Formula(text='(red) * 0.5 + 1', names=('red',))
    """
    text = " ".join(typed.split()).removeprefix("'")
    if not {*map(key, names_in(text))} & {*map(key, known)}:  # 1/marbles is no day in March
        refuse_date(text)
    text = "".join(c for c in text.removeprefix("=") if unicodedata.category(c) != "Sc")
    if _IN_WORDS.fullmatch(text) and not {*map(key, names_in(text))} & {*map(key, known)}:
        return Formula(str(read_number(text, "money" if text[-1].isalpha() else "number")), ())
    text = with_signs(text.translate(str.maketrans("{}[]", "()()")), known)
    text = _NUMERAL.sub(lambda found: _numeral(found[0], decimal_commas), text)
    if key("x") not in map(key, known):
        text = re.sub(r"(?<=[\d )])[xX](?=[\d (])", "*", text)
    formula = Formula(text, tuple(names_in(text)))
    for name in formula.names:
        if key(name) not in map(key, known):
            names = [each for each in known if each != "answer"]
            raise ValueError(
                f"{quoted(name)} does not stand for a number. "
                + (
                    suggestion(name, names, "names")
                    if names
                    else f'Give a number alone, or deal it under "numbers", like {name} = 2 to 9.'
                )
            )
    # With only ones to multiply, nothing can go wrong but the way that it is written.
    products = re.sub(rf"\*\*|[/÷^|{CHOOSE}{ORDER}]", "*", re.sub(r"(?<=[\w)]) ?!", " ", text))
    evaluate(products, dict.fromkeys(formula.names, 1))
    return formula


def _numeral(text: str, decimal_commas: bool) -> str:
    readings = number_readings(text)
    if len(readings) > 1 and ("," in text) != decimal_commas:
        raise ValueError(
            f"{quoted(text)} could be {readings[0]:f} or {readings[1]:f}. "
            f"Write {readings[0]:f}0 or {readings[1]:f}."
        )
    if not readings:
        return text
    # A spreadsheet saves =1/3 as 0.333333333, and nobody types so many figures.
    figures, value = len(readings[0].as_tuple().digits), Fraction(readings[0])
    if figures >= 9:
        simple = value.limit_denominator(10 ** ((figures - 3) // 2))
        if (
            simple != value
            and abs(simple - value) * 10 ** -int(readings[0].as_tuple().exponent) <= 1
        ):
            return f"({simple})"
    return f"{readings[0]:f}"
