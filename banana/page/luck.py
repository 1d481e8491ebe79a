"""Luck that stays the same while a slider moves, until the learner asks for more."""

from collections.abc import Callable
from random import Random
from typing import Any

from banana.page.explorer import button


class Luck:
    def __init__(self, seed: int | None) -> None:
        self._random = Random(seed)
        self.renew()

    def renew(self) -> None:
        self.seed = self._random.getrandbits(64)
        self._kept: dict[object, Any] = {}

    def keep(self, key: object, make: Callable[[], Any]) -> Any:
        """What `make()` gave the first time that this run was asked for `key`."""
        if key not in self._kept:
            self._kept[key] = make()
        return self._kept[key]

    def button(self) -> Any:
        return button("New run", self.renew, main=True)
