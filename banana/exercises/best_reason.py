"""The checked choice, "Which reason is best?", that follows a written question."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from hashlib import sha256
from typing import Any, TypeVar

from banana.exercises.model import Definition, Mistake

ASKS = "Which reason is best?"
Kind = TypeVar("Kind", bound=Definition)


def with_best_reasons(exercises: Iterable[Kind]) -> Iterator[Kind]:
    for exercise in exercises:
        yield exercise
        if exercise.reasons:
            yield _choice(exercise)


def _choice(written: Kind) -> Kind:
    """Its choices are shuffled by their labels, so that rewording one moves nothing."""
    best, *others = written.reasons
    weaker = [each for each in others if isinstance(each, Mistake)]
    texts: dict[str, Any] = {"": best, **{mistake.label: mistake.method for mistake in weaker}}
    order = sorted(texts, key=lambda label: sha256(f"{written.id} {label}".encode()).digest())
    return replace(
        written,
        id=f"{written.id}-best",
        kind="choice",
        choices=[texts[label] for label in order],
        answer=best,
        mistakes=weaker,
        points=1,
        reasons=(),
        checklist=(),
        follows=written.id,
    )
