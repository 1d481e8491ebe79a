"""The exact chance that two people in a room share a birthday."""

from fractions import Fraction
from math import comb, perm

DAYS = 365
SUMMER = 92  # the days of June, July and August


def shared(people: int, days: int = DAYS) -> Fraction:
    """With equally likely days, and independent birthdays."""
    return 1 - Fraction(perm(days, people), days**people)


def shared_unevenly(people: int, summer: int, leap_day: bool) -> Fraction:
    """A summer's day has `summer` births for every 100 on another day. 29 February has 25."""

    def all_different(left: int) -> int:
        return sum(
            comb(left, k) * perm(SUMMER, k) * summer**k * perm(rest, left - k) * 100 ** (left - k)
            for k in range(left + 1)
        )

    rest, leap = DAYS - SUMMER, 25 * leap_day
    ways = all_different(people) + (people * leap * all_different(people - 1) if leap else 0)
    return 1 - Fraction(ways, (SUMMER * summer + rest * 100 + leap) ** people)
