"""Exact numbers, and writing them so that a learner can read them."""

import re
from collections.abc import Iterable
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from math import gcd, isclose, isfinite, lcm
from numbers import Rational, Real
from typing import Any

READABLE = 10**12


class Exact(Fraction):
    """A Fraction that shows as 4/9 instead of Fraction(4, 9)."""

    __slots__ = ()

    def __repr__(self) -> str:
        return fraction(self)

    def __str__(self) -> str:
        try:
            return super().__str__()
        except ValueError:  # Python will not write out thousands of digits
            return repr(self)

    def __format__(self, spec: str, /) -> str:
        # Before Python 3.12 a Fraction refuses formats such as ".1%".
        return format(float(self), spec) if spec[-1:] in [*"eEfFgG%"] else format(repr(self), spec)

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        text = repr(self)
        printer.text(f"{text} ({decimal(self)})" if "/" in text else text)


def _keep_exact(name: str) -> None:
    def operation(*values: object) -> object:
        result = getattr(Fraction, name)(*values)
        return Exact(result) if type(result) is Fraction else result

    setattr(Exact, name, operation)


# So that `bet.expected_gain * 1000` reads as well as `bet.expected_gain`.
for _name in "add radd sub rsub mul rmul truediv rtruediv pow neg abs".split():  # noqa: SIM905
    _keep_exact(f"__{_name}__")


def exact(name: str, value: object) -> Fraction:
    """The number that was typed: 0.05 is 1/20, and 1/3 is a third."""
    if isinstance(value, bool) or not isinstance(value, Real | Decimal):
        tip = _without_quotes(value) if isinstance(value, str) else ""
        raise TypeError(f"{name} must be a number such as 3 or 0.5, not {value!r}.{tip}")
    if isinstance(value, Rational):
        return Fraction(int(value.numerator), int(value.denominator))
    if not isfinite(value):
        raise ValueError(f"{name} must be an ordinary number, not {value}.")
    written = Decimal(str(value))
    typed, digits = Fraction(written), len(written.normalize().as_tuple().digits)
    if digits > 12 and not isinstance(value, Decimal):
        # Hardly anyone types so many digits: look for the division, or the sum, that made them.
        for largest in (10**3, 10**6, 10**9, 10**12):
            near = typed.limit_denominator(largest)
            size = abs(near.numerator) * near.denominator
            if float(near) == value and size < 10**12:
                return near
            if digits > 15 and size < 10**9 and isclose(near, value, rel_tol=1e-13):
                return near
    return typed


def _without_quotes(text: str) -> str:
    """Advice that Python will accept: 40% and £2 are no numbers to it."""
    found = re.fullmatch(r"\s*[£$€]?(-?\d{1,12}(?:\.\d{1,12})?)(/[1-9]\d*| ?%)?°?\s*", text)
    if not found:
        return " Write it in digits alone, with no quote marks."
    number, rest = Decimal(found[1]), (found[2] or "").strip()
    written = f"{number / 100:f}" if rest == "%" else f"{number:f}{rest}"
    return f" Write it as {written}, with no quote marks."


def is_number(value: object) -> bool:
    return isinstance(value, int | float | Fraction | Decimal) and not isinstance(value, bool)


def plain(value: Fraction) -> int | Exact:
    return value.numerator if value.denominator == 1 else Exact(value)


def smallest_whole(values: Iterable[Fraction]) -> list[int]:
    """The smallest whole numbers in the same ratio."""
    values = list(values)
    scale = lcm(*(value.denominator for value in values))
    scaled = [value.numerator * (scale // value.denominator) for value in values]
    common = gcd(*scaled) or 1
    return [value // common for value in scaled]


def decimal(value: Fraction | int, digits: int = 4) -> str:
    """2.5, or "about 0.4444" when digits have to be dropped."""
    if -READABLE < value < READABLE:
        digits = max(digits, len(str(abs(int(value)))) + 2)
    # Shorten huge numbers first: turning them into decimal digits is slow.
    spare = max(0, min(value.numerator.bit_length(), value.denominator.bit_length()) - 200)
    context = Context(prec=digits, rounding=ROUND_HALF_UP)
    rounded = context.divide(value.numerator >> spare, value.denominator >> spare)
    about = "" if Fraction(rounded) == value else "about "
    if rounded and not -7 < rounded.adjusted() < 12:
        front, power = f"{rounded:.{digits - 1}e}".split("e")
        return f"{about}{front.rstrip('0').rstrip('.')} × 10^{int(power)}"
    return f"{about}{rounded:,f}"


def count(value: int) -> str:
    return f"{value:,}" if abs(value) < READABLE else decimal(value, 3)


def fraction(value: Fraction | int) -> str:
    """4/9, or a decimal when the fraction is too long to read."""
    if max(abs(value.numerator), value.denominator) < READABLE:
        return str(value)
    return decimal(value, 6)


def amount(value: Fraction | int, signed: bool = False) -> str:
    """Money or points: 3, 2.50, or 17/216 (about 0.0787), with a real minus sign."""
    size = abs(Fraction(value))
    if size.denominator == 1:
        text = count(size.numerator)
    elif 100 % size.denominator == 0 and size < READABLE:
        text = to_places(size, 2)
    else:
        text = decimal(size, 3)
    sign = "−" if value < 0 else "+" if signed and value else ""
    if not text.startswith("about "):
        return sign + text
    rounded = f"about {sign}{text.removeprefix('about ')}"
    return f"{sign}{size} ({rounded})" if size < 10**4 and size.denominator < 10**4 else rounded


def to_places(value: Fraction | int, places: int) -> str:
    """Rounded as at school: a half goes away from zero, where Python's goes to an even digit."""
    top, bottom = abs(value.numerator) * 10**places, value.denominator
    digits = (2 * top + bottom) // (2 * bottom)
    whole, rest = divmod(digits, 10**places)
    sign = "−" if value < 0 and digits else ""
    return f"{sign}{whole:,}.{rest:0{places}}" if places else f"{sign}{whole:,}"


def rounded(value: Fraction | int, places: int = 1) -> str:
    """A whole number as it is, and any other to so many places: 20, but 20.0 for 19.98."""
    return count(value.numerator) if value.denominator == 1 else to_places(value, places)


def short(value: Fraction | int, places: int = 3) -> str:
    """To so many places, or more to keep two figures, with no zeros at the end.

    >>> short(Fraction(4, 9)), short(Fraction(1, 1296)), short(Fraction(5, 2))
    ('0.444', '0.00077', '2.5')
    """
    while value and abs(value) * 10**places < 10:
        places += 1
    text = to_places(value, places)
    return text.rstrip("0").rstrip(".") if places else text


def percent(chance: Fraction, places: int = 1) -> str:
    """Never rounded to 0% or 100% unless it is impossible or certain.

    >>> percent(Fraction(4, 9)), percent(Fraction(9999, 10000)), percent(Fraction(1, 8), 0)
    ('44.4%', 'over 99.9%', '13%')
    """
    least = Fraction(1, 10**places)
    if 0 < chance * 100 < least:
        return f"under {to_places(least, places)}%"
    if 100 - least < chance * 100 < 100:
        return f"over {to_places(100 - least, places)}%"
    text = to_places(Fraction(chance) * 100, places)
    return (text.rstrip("0").rstrip(".") if places else text) + "%"


def money(
    value: Fraction | int, signed: bool = False, *, currency: str = "£", about: bool = True
) -> str:
    """To the penny. Without the word "about", an amount under 10p keeps two figures instead.

    >>> money(2100), money(Fraction(5, 2), signed=True), money(Fraction(-9, 10), currency="kr")
    ('£2,100', '+£2.50', '−0.90 kr')
    >>> money(Fraction(-17, 216)), money(Fraction(-17, 216), about=False)
    ('about −£0.08', '−£0.079')
    """
    size = abs(Fraction(value))
    pennies = Fraction(int(size * 100 + Fraction(1, 2)), 100)
    if pennies == size or about:
        digits = rounded(pennies, 2)
    else:
        digits = short(size) if size < Fraction(1, 10) else to_places(size, 2)
    opening = "about " if about and pennies != size else ""
    opening += "−" if value < 0 else "+" if signed and value else ""
    return opening + with_currency(digits, currency)


def with_currency(digits: str, currency: str) -> str:
    if currency.islower():
        return f"{digits} {currency}"
    return f"{currency}{' ' * (len(currency) > 1 and currency.isalpha())}{digits}"
