"""Writing a question once for both tests, so that they cannot drift apart in difficulty."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from banana import Exercise, Mistake
from banana.course.exams import TITLES

_EITHER = re.compile(r"\[([^][|]*)\|([^][|]*)\]")


class Twins:
    """It takes what `Exercise` does, with a story and a set of numbers for each test.

    In any text, `[sweets|pencils]` gives the pre-test's words and then the end test's. `faces`
    are such texts too. An answer takes them, so that its working speaks as the story does.
    """

    def __init__(
        self,
        number: int,
        kind: str,
        *,
        taught_in: str,
        stories: tuple[str, str],
        numbers: Mapping[str, tuple[Any, Any] | Callable[..., Any]],
        faces: Sequence[str] = (),
        mistakes: Sequence[Mistake] = (),
        hints: Sequence[str] = (),
        solution: str = "",
        **shared: Any,
    ) -> None:
        self.number, self.taught_in = number, taught_in

        def form(side: int, test: str) -> Exercise:
            def told(text: Any) -> str:
                return _EITHER.sub(lambda either: either[side + 1], text)

            return Exercise(
                f"{test}-{number:02}",  # a pupil sees the id, so it must not name the method
                kind,
                stories[side],
                numbers={name: n if callable(n) else n[side] for name, n in numbers.items()}
                | {"faces": lambda: [told(face) for face in faces]},
                mistakes=[replace(mistake, reply=told(mistake.reply)) for mistake in mistakes],
                hints=[told(hint) for hint in hints],
                solution=told(solution),
                lesson=test,
                **shared,
            )

        self.forms = {test: form(side, test) for side, test in enumerate(TITLES)}
