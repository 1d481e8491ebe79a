"""What judging an answer part by part finds."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple


class Verdict(NamedTuple):
    """`faults` gives the reply under each mistake's label, and `share` the part of the marks won.

    `parts` says "right", "wrong" or "follows" of each blank or tile that was given.
    """

    faults: Mapping[str, str]
    share: Fraction
    parts: Mapping[str, str]
    remark: str = ""
