"""Each learner's own numbers.

An exercise has a pool of variants that depends only on its id and its `deal`. A learner ranks the
pool by SHA-256 and takes the first sound variant. So the order of `deal`, the wording and other
exercises change nothing. In a teacher's exercise, a new wrong method moves only those whose variant
it spoils. In the course it moves nobody, since what each exercise withholds is on record.
Stored homework relies on every detail here: the pinned tests must never need to change.
"""

import json
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping
from fractions import Fraction
from functools import lru_cache
from hashlib import sha256
from itertools import product
from math import prod
from typing import Any

from banana.exercises.model import Definition
from banana.exercises.question import Question

POOL_SIZE = 120
_MOST_DRAWS = 5000


def _plain(value: Any) -> Any:
    if isinstance(value, Fraction):
        return str(value)
    if isinstance(value, range):
        return list(value)
    if isinstance(value, set | frozenset):
        return sorted(value, key=str)
    raise TypeError(f"deal can hold numbers, words and lists of them, but not {value!r}.")


def _digest(*parts: Any) -> str:
    return sha256(json.dumps(parts, sort_keys=True, default=_plain).encode()).hexdigest()


def name_key(name: str) -> str:
    """A name without its case, spacing or invisible marks.

    >>> name_key("  Zoë  O’Neil") == name_key("ZOË o'neil")
    True
    """
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    kept = (c for c in folded if not c.isspace() and unicodedata.category(c) != "Cf")
    return "".join(kept).replace("’", "'").replace("‘", "'")


def _candidates(exercise: Definition) -> Iterator[Mapping[str, Any]]:
    deal = exercise.deal
    if not isinstance(deal, Mapping):
        yield from sorted(deal, key=_digest)
    elif prod(map(len, deal.values())) <= _MOST_DRAWS:
        rows = (dict(zip(deal, row, strict=True)) for row in product(*deal.values()))
        yield from sorted(rows, key=_digest)
    else:
        for draw in range(_MOST_DRAWS):
            yield {
                name: values[int(_digest(exercise.id, draw, name), 16) % len(values)]
                for name, values in deal.items()
            }


@lru_cache(maxsize=512)
def pool(exercise: Definition) -> dict[str, Question]:
    """Variants by tag, sound or not. The lesson shows its own solution, so that is left out."""
    found: dict[str, Question] = {}
    for dealt in _candidates(exercise):
        question = Question(exercise, dealt)
        is_new = any(exercise.numbers[name] != value for name, value in dealt.items())
        if is_new and (exercise.where is None or question.call(exercise.where)):
            found[_digest(dealt)[:12]] = question
        if len(found) == POOL_SIZE:
            break
    return found


def is_sound(question: Question) -> bool:
    try:
        return not question.flaw()
    except (ArithmeticError, ValueError):  # such as a game that these numbers make impossible
        return False


def _can_be_dealt(exercise: Definition) -> Callable[[str], bool]:
    found = pool(exercise)
    if (withheld := exercise.withheld) is None:
        return lambda tag: is_sound(found[tag])
    return {tag for bit, tag in enumerate(sorted(found)) if not withheld >> bit & 1}.__contains__


def _ranked(tags: Iterable[str], assignment: str, id: str, name: str) -> list[str]:
    learner = _digest(assignment, id, name_key(name))
    return sorted(tags, key=lambda tag: sha256((learner + tag).encode()).digest())


def variants(exercise: Definition) -> dict[str, Question]:
    """Every question that can be dealt, by a tag that tells nothing of its numbers."""
    can_be_dealt = _can_be_dealt(exercise)
    sound = {tag: question for tag, question in pool(exercise).items() if can_be_dealt(tag)}
    return sound or {"": Question(exercise)}


def pick(tags: Iterable[str], assignment: str, id: str, name: str, turn: int = 0) -> str:
    """The tag in `variants` that `deal` would choose, for use where the exercise is not at hand.

    Each later turn gives another, until all have been used.
    """
    ranked = _ranked(tags, assignment, id, name)
    return ranked[turn % len(ranked)]


def deal(exercise: Definition, assignment: str, name: str) -> Question:
    """This learner's question. An exercise with nothing to deal keeps the lesson's numbers."""
    found = pool(exercise)
    ranked = filter(_can_be_dealt(exercise), _ranked(found, assignment, exercise.id, name))
    return next((found[tag] for tag in ranked), None) or Question(exercise)
