"""One catalogue of misconceptions. Each is a wrong way to work on any situation of its sort.

A reply says only what is sure, which is how the number can be reached, and never gives the answer.
"""

from banana.situations.misconceptions import amounts, clues, counts, trees, ways
from banana.situations.misconceptions.catalogue import CATALOGUE, Slip, likeliest, named, tried_on
from banana.situations.model import Situation
from banana.situations.values import Repeated

__all__ = ["CATALOGUE", "Slip", "amounts", "clues", "counts", "named", "slips_on", "trees", "ways"]


def slips_on(situation: Situation) -> list[Slip]:
    """What each misconception gives here, likeliest first."""
    slips = [*tried_on(situation)]
    if isinstance(situation, Repeated):
        once = tried_on(situation.once)
        slips += [slip._replace(value=slip.value * situation.times) for slip in once]
    return likeliest(iter(slips), situation.value)
