"""The pre-test and the end test. Question k of each is one piece of maths, in two stories."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from banana.course.exams.twins import Twins

TITLES = {"pre-test": "Pre-test", "end-test": "End test"}
FIRST_PART = 16  # questions; the rest are on the second part of the course
_TOPICS = ("ways", "trees", "worth", "further")


def questions() -> list["Twins"]:
    """In the order asked. They are imported on demand, since most lessons never need them."""
    found = (twins for topic in _TOPICS for twins in import_module(f"{__name__}.{topic}").TWINS)
    return sorted(found, key=lambda twins: twins.number)
