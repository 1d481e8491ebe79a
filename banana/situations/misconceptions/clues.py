"""Wrong ways to use a clue."""

from collections.abc import Callable
from fractions import Fraction

from banana.games.paths import FITS
from banana.situations.chances import Likelihood
from banana.situations.misconceptions.catalogue import Found, shows


def _with_a_clue(label: str) -> Callable[[Callable[[Likelihood], Found]], object]:
    return lambda method: shows(label, Likelihood)(lambda e: method(e) if e.has_clue else iter(()))


def _anyhow(e: Likelihood) -> int:
    """The ways that fit the event, with the clue or without."""
    return e.top + e.by_mark[FITS]


@_with_a_clue("whole-group")
def _whole_group(e: Likelihood) -> Found:
    how = f"out of all that could have happened. Count only what fits {e.clue_said}."
    yield e.of(e.top, e.space.total), how


@_with_a_clue("reversed")
def _reversed(e: Likelihood) -> Found:
    if e.by_mark[FITS]:
        how = f"with the question turned round. What you know is {e.clue_said}, so start there."
        yield e.of(e.top, _anyhow(e)), how


@_with_a_clue("ignores-clue")
def _ignores_clue(e: Likelihood) -> Found:
    if e.by_mark[FITS]:
        yield e.of(_anyhow(e), e.space.total), f"if nothing is ruled out. First use {e.clue_said}."


@_with_a_clue("clue-only")
def _clue_only(e: Likelihood) -> Found:
    how = f"for the chance of {e.clue_said}. You know that it happened. What share of it fits?"
    yield e.of(e.bottom, e.space.total), how


@_with_a_clue("outside-clue")
def _outside_clue(e: Likelihood) -> Found:
    ruled_out = e.space.total - e.bottom
    how = f"if the top has ways that {e.the_clue} rules out. Leave them out."
    yield e.of(_anyhow(e), e.bottom), how
    if e.by_mark[FITS]:
        how = f"by looking only at what is ruled out. Use {e.clue_said}."
        yield e.of(e.by_mark[FITS], ruled_out), how
    if e.top < ruled_out:
        how = f"by dividing by what {e.the_clue} rules out. Use what it leaves."
        yield e.of(e.top, ruled_out), how


@_with_a_clue("multiplies")
def _multiplies(e: Likelihood) -> Found:
    if e.divides:
        both, clue = (Fraction(ways, e.space.total) for ways in (e.top, e.bottom))
        yield both * clue, f"by multiplying by the chance of {e.clue_said}. Divide by it."
