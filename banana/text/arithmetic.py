"""Short sums worked out exactly, with no `eval` and a limit on every step."""

import re
from fractions import Fraction

MOST_BITS = 4000
MOST_BRACKETS = 20
# One way to match any digits: a pattern that can backtrack takes seconds on a long answer.
NUMBER = r"(?:\d++(?:\.\d*+)?|\.\d++)(?:e[-+]?\d{1,3})?"

_TOKEN = re.compile(rf"{NUMBER}|\S")
TOO_BIG = "That number is too big to work with. Give a smaller one, or a decimal."


class Unreadable(ValueError):
    """Says what to ask the learner. With no words, the kind's usual advice is given."""


def evaluate(text: str) -> Fraction:
    """Work out + - * / ^ % and brackets. `|` stands for "out of", and binds last.

    >>> evaluate("1 - (5/6)^2"), evaluate("4*4 | 6*6"), evaluate("400/9 %")
    (Fraction(11, 36), Fraction(4, 9), Fraction(4, 9))
    """
    parser = _Parser(_TOKEN.findall(text))
    try:
        value = parser.share()
    except ZeroDivisionError:
        raise Unreadable("That divides by zero. Check the bottom of your fraction.") from None
    if parser.tokens:
        raise Unreadable
    return value


def _bits(value: Fraction) -> int:
    return max(value.numerator.bit_length(), value.denominator.bit_length())


def _bounded(value: Fraction) -> Fraction:
    if _bits(value) > MOST_BITS:
        raise Unreadable(TOO_BIG)
    return value


class _Parser:
    def __init__(self, tokens: list[str]) -> None:
        self.tokens, self.depth = tokens[::-1], 0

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
        value, in_percent = self.signed(), False
        while True:
            if self.takes("*") or self.sees("("):
                value *= self.signed()
            elif self.takes("/"):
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
            if not self.takes(")"):
                raise Unreadable("A bracket is opened but not closed.")
            return value
        if not self.tokens or not re.fullmatch(NUMBER, self.tokens[-1]):
            raise Unreadable
        return _bounded(Fraction(self.tokens.pop()))
