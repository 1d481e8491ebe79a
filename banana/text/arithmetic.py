"""Short sums worked out exactly, with no `eval` and a limit on every step."""

import re
from collections.abc import Mapping
from fractions import Fraction

from banana.text.characters import plain_characters
from banana.text.english import code_span, suggestion

MOST_BITS = 4000
MOST_BRACKETS = 20
# One way to match any digits: a pattern that can backtrack takes seconds on a long answer.
NUMBER = r"(?:\d++(?:\.\d*+)?|\.\d++)(?:e[-+]?\d{1,3})?"

_NAME = re.compile(r"[^\W\d]\w*")
_TOKEN = re.compile(rf"{NUMBER}|{_NAME.pattern}|\*\*|\S", re.IGNORECASE)
TOO_BIG = "That number is too big to work with. Give a smaller one, or a decimal."


class Unreadable(ValueError):
    """Says why, and what to type instead."""


def evaluate(text: str, names: Mapping[str, Fraction | int] | None = None) -> Fraction:
    """Work out + - * / ÷ ^ % and brackets. `/` binds before `÷`, and `|` ("out of") binds last.

    >>> evaluate("1/10 ÷ 7/40")
    Fraction(4, 7)
    >>> evaluate("1 - (5/6)^2"), evaluate("4*4 | 6*6"), evaluate("400/9 %")
    (Fraction(11, 36), Fraction(4, 9), Fraction(4, 9))

    A formula may use `names`, in any case if no two differ only by it.

    >>> evaluate("Red ÷ (red + blue)", {"red": 3, "blue": 5})
    Fraction(3, 8)
    """
    tokens = _TOKEN.findall(plain_characters(text))
    parser = _Parser(["^" if token == "**" else token for token in tokens], names or {})
    try:
        value = parser.share()
    except ZeroDivisionError:
        raise Unreadable("That divides by zero. Check the bottom of your fraction.") from None
    if parser.tokens:
        raise parser.stuck()
    return value


def names_in(formula: str) -> list[str]:
    """
    >>> names_in("red/(red + blue) * 1e3")
    ['red', 'blue']
    """
    tokens = _TOKEN.findall(plain_characters(formula))
    return list(dict.fromkeys(filter(_NAME.fullmatch, tokens)))


def _bits(value: Fraction) -> int:
    return max(value.numerator.bit_length(), value.denominator.bit_length())


def _bounded(value: Fraction) -> Fraction:
    if _bits(value) > MOST_BITS:
        raise Unreadable(TOO_BIG)
    return value


class _Parser:
    def __init__(self, tokens: list[str], names: Mapping[str, Fraction | int]) -> None:
        self.tokens, self.names, self.depth = tokens[::-1], names, 0

    def stuck(self) -> Unreadable:
        if not self.tokens:
            return Unreadable("That stops where I expected a number.")
        token = self.tokens[-1]
        if token == ")":
            return Unreadable("A bracket is closed too soon, or was never opened.")
        if token == "|":
            return Unreadable("I cannot tell what is out of what. Use fractions and brackets.")
        if token[-1].isalnum():
            return Unreadable(f"A sign such as + or × is missing before {code_span(token)}.")
        return Unreadable(f"I did not expect {code_span(token)} there.")

    def sees(self, *wanted: str) -> bool:
        return bool(self.tokens) and self.tokens[-1] in wanted

    def takes(self, wanted: str) -> bool:
        return self.sees(wanted) and bool(self.tokens.pop())

    def share(self) -> Fraction:
        value = self.sum()
        return _bounded(value / self.sum()) if self.takes("|") else value

    def sum(self) -> Fraction:
        value = self.product()
        while self.sees("+", "-"):
            value = _bounded(value + self.product())
        return value

    def product(self) -> Fraction:
        value = self.fraction()
        while self.sees("*", "(", "÷"):
            if self.takes("÷"):
                value = _bounded(value / self.fraction())
            else:
                self.takes("*")
                value = _bounded(value * self.fraction())
        return value

    def fraction(self) -> Fraction:
        value, in_percent = self.signed(), False
        while True:
            if self.takes("/"):
                value /= self.signed()
                if in_percent and self.takes("%"):
                    value *= 100
            elif self.takes("%") and not self.sees("%"):
                value, in_percent = value / 100, True
            else:
                return value
            _bounded(value)

    def signed(self) -> Fraction:
        self.depth += 1
        if self.depth > MOST_BRACKETS:
            raise Unreadable("That sum has too many brackets or signs. Work some of it out first.")
        if self.sees("+", "-"):
            value = self.signed() if self.tokens.pop() == "+" else -self.signed()
        else:
            value = self.power()
        self.depth -= 1
        return value

    def power(self) -> Fraction:
        base = self.atom()
        if not self.takes("^"):
            return base
        exponent = self.signed()
        if exponent.denominator != 1:
            raise Unreadable("A power must be a whole number here. Give a decimal instead.")
        if abs(exponent) * max(1, _bits(base) - 1) > MOST_BITS:
            raise Unreadable(TOO_BIG)
        return _bounded(base**exponent.numerator)

    def atom(self) -> Fraction:
        if self.takes("("):
            value = self.share()
            if not self.tokens:
                raise Unreadable("A bracket is opened but not closed.")
            if not self.takes(")"):
                raise self.stuck()
            return value
        if self.tokens and _NAME.fullmatch(self.tokens[-1]):
            return self.named(self.tokens.pop())
        if not self.tokens or not re.fullmatch(NUMBER, self.tokens[-1], re.IGNORECASE):
            raise self.stuck()
        return _bounded(Fraction(self.tokens.pop()))

    def named(self, name: str) -> Fraction:
        alike = [known for known in self.names if known.casefold() == name.casefold()]
        if name not in alike and len(alike) != 1:
            tip = f" {suggestion(name, list(self.names), 'names')}" if self.names else ""
            raise Unreadable(f"{code_span(name)} does not stand for a number.{tip}")
        return _bounded(Fraction(self.names[name if name in alike else alike[0]]))
