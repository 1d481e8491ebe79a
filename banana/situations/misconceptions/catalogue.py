"""The misconceptions, likeliest first, and the register of wrong ways to work that show them."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple, TypeVar

from banana.situations.model import Situation


class Misconception(NamedTuple):
    """`name` is for reports, and `lesson` cures it. `also` has other labels for the same slip."""

    label: str
    name: str
    lesson: str
    also: str = ""


_LIKELY = [
    ("put-back", "Mixes up putting back and keeping", "06", "puts-back no-repeats"),
    (
        "whole-group",
        "Divides by everything, not by what the clue leaves",
        "15",
        "whole-grid one-round whole-path",
    ),
    ("reversed", "Swaps the clue and the event", "15", ""),
    ("ignores-clue", "Ignores the clue", "15", ""),
    ("overlap-twice", "Counts the overlap twice", "14", "overlap"),
    (
        "forgets-cost",
        "Leaves out the cost, or uses it wrongly",
        "08",
        "adds-cost losers-pay cost-if-won forgets-prizes prizes-only",
    ),
    (
        "one-path",
        "Leaves out some of the paths or orders",
        "06",
        "other-path one-order single-path",
    ),
    ("opposite", "Answers for the opposite event", "04", "swapped complement"),
    ("sign", "Mixes up a gain and a loss", "08", "organiser drops-sign"),
    ("alike", "Counts things that are alike as different", "16", ""),
    ("unordered", "Mixes up when order matters", "04", "order no-order orders"),
    (
        "half-changed",
        "Changes only the top or the bottom after a draw",
        "06",
        "same-total same-top same-reds top-only bottom-only",
    ),
    (
        "one-stage",
        "Uses only one stage",
        "06",
        "first-only second-only one-die one-spin one-coin die-only last-branch",
    ),
    (
        "and-or",
        "Mixes up both, either and exactly one",
        "14",
        "either both and-for-or exactly-one overlap-left-out",
    ),
    ("adds", "Adds where it should multiply", "06", "added adds-ways"),
    (
        "plain-average",
        "Uses amounts without their chances",
        "08",
        "average-of-prizes adds-prizes no-chances",
    ),
    (
        "rates-only",
        "Uses rates without the groups that they belong to",
        "15",
        "adds-rates averages-rates ignores-base-rate no-split",
    ),
    ("odds", "Compares with the rest, not the whole", "04", "odds-for"),
    (
        "results",
        "Takes unequal results as equally likely",
        "01",
        "equal-paths equal-sectors three-results equal-results",
    ),
    ("clue-only", "Gives the chance of the clue", "15", ""),
    ("not-scaled", "Answers for the wrong number of goes", "07", "one-play"),
    ("part-left-out", "Leaves out a part", "08", "no-zeros top-prize-only ignores-loss"),
    (
        "chance-for-amount",
        "Gives a chance for a count or an amount",
        "07",
        "chance-only chance-for-count gives-chance percent-for-count",
    ),
    ("upside-down", "Turns the fraction upside down", "04", ""),
]
_LESS_LIKELY = [
    (
        "limit",
        "Misreads at least, at most or exactly",
        "04",
        "strict exactly includes-limit or-equal",
    ),
    ("as-independent", "Takes events as independent when they are not", "14", ""),
    ("outside-clue", "Counts ways that the clue rules out", "15", "divides-totals"),
    ("multiplies", "Multiplies where it should add or divide", "06", "multiplied multiplies-paths"),
    (
        "adds-tops-and-bottoms",
        "Adds the tops or the bottoms of fractions",
        "06",
        "tops-and-bottoms adds-bottoms adds-tops",
    ),
    (
        "not-divided",
        "Forgets to divide, or divides wrongly",
        "08",
        "forgets-to-divide divides-again",
    ),
    ("one-value", "Gives one result in place of the average", "08", "most-likely best-case"),
    ("one-outcome", "Counts just one way", "04", "one-tile one-face one-double"),
    (
        "wrong-total",
        "Uses the wrong total of ways",
        "04",
        "ordinary-die ordinary-dice half-turn out-of-100",
    ),
    ("fifty-fifty", "Takes two results as fifty-fifty", "01", ""),
    ("other-event", "Answers a different question", "04", "crossed neither both-high"),
    ("face-as-ways", "Uses a label or a number of parts as a count", "04", ""),
    (
        "miscount",
        "Counts one way too many or too few",
        "04",
        "one-short one-extra no-doubles double-twice",
    ),
]
CATALOGUE = {row[0]: Misconception(*row) for row in (*_LIKELY, *_LESS_LIKELY)}
_BY_ANY_LABEL = {
    also: each for each in CATALOGUE.values() for also in each.also.split()
} | CATALOGUE
_RANKS = {label: rank for rank, label in enumerate(CATALOGUE)}

Found = Iterator[tuple[Any, str]]
"""What a wrong way gives, and the rest of a reply that begins "9/25 is what you get"."""

Method = TypeVar("Method", bound=Callable[[Any], Found])
_methods: list[tuple[str, type[Situation], Callable[[Any], Found]]] = []


class Slip(NamedTuple):
    label: str
    value: Any
    how: str


def named(label: str) -> Misconception | None:
    return _BY_ANY_LABEL.get(label)


def shows(label: str, on: type[Situation]) -> Callable[[Method], Method]:
    """Register a wrong way to work on one sort of situation."""

    def register(method: Method) -> Method:
        _methods.append((CATALOGUE[label].label, on, method))
        return method

    return register


def tried_on(situation: Situation) -> Iterator[Slip]:
    for label, on, method in _methods:
        if isinstance(situation, on):
            found = method(situation)
            yield from (Slip(label, value, how) for value, how in found if value is not None)


def likeliest(slips: Iterator[Slip], right: Any) -> list[Slip]:
    """None gives the right answer. Two may give one wrong answer, but only if both are likely."""
    kept: list[Slip] = []
    labels: dict[Any, list[str]] = {}
    for slip in sorted(slips, key=lambda slip: _RANKS[slip.label]):
        value = slip.value
        before = labels.setdefault(
            frozenset(value.items()) if isinstance(value, dict) else value, []
        )
        is_second = (
            len(before) == 1 and slip.label != before[0] and _RANKS[slip.label] < len(_LIKELY)
        )
        if value != right and (not before or is_second):
            before.append(slip.label)
            kept.append(slip)
    return kept
