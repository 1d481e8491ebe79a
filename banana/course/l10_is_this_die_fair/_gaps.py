"""The gap score: chi-square for a die, in steps that a learner can do by hand."""

from collections.abc import Sequence
from fractions import Fraction

from banana.exercises.blanks import written
from banana.pictures.picture import Picture, stack, table, words
from banana.text.numbers import decimal


def gaps_of(counts: Sequence[int]) -> list[Fraction]:
    return [count - Fraction(sum(counts), len(counts)) for count in counts]


def gap_score(counts: Sequence[int]) -> Fraction:
    return sum(gap**2 for gap in gaps_of(counts)) / Fraction(sum(counts), len(counts))


def gap_working(counts: Sequence[int]) -> Picture:
    gaps = gaps_of(counts)
    squares = [gap**2 for gap in gaps]
    rows = {"Seen": counts, "Gap": gaps, "Squared": squares}
    total, expected = decimal(sum(squares)), decimal(Fraction(sum(counts), len(counts)))
    return stack(
        table(
            ["Face", *map(str, range(1, len(counts) + 1))],
            [[name, *(written(n, "") for n in row)] for name, row in rows.items()],
        ),
        words(f"The gap score is {total} ÷ {expected} = {decimal(gap_score(counts))}."),
    )
