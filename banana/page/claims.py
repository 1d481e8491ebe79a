"""Buttons with which the learner gives faces, totals or ways to the players."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import partial
from typing import Any, Generic, TypeVar

import ipywidgets as widgets

from banana.page.explorer import button
from banana.page.keeping import kept_dict
from banana.pictures.palette import look

Thing = TypeVar("Thing", bound=Hashable)


class Claims(Generic[Thing]):
    """One button for each thing. A press passes it to the next player, and last to nobody.

    An owner is a place in `players`, or None for "play again".
    """

    def __init__(self, labels: Mapping[Thing, str], players: Sequence[str]) -> None:
        self._labels, self._players = labels, players
        self.owners: dict[Thing, int | None] = {}
        self._buttons: dict[Thing, Any] = {}
        for thing, label in labels.items():
            self._buttons[thing] = control = button(label, partial(self._pass_on, thing))
            control.layout.width, control.layout.padding = "84px", "0"
            self._give(thing, None)

    def rows(self) -> list[Any]:
        """The buttons in sixes, so that those for two dice make their grid."""
        buttons = list(self._buttons.values())
        sixes = (buttons[at : at + 6] for at in range(0, len(buttons), 6))
        return [widgets.HBox(six).add_class("banana-tiles") for six in sixes]

    def share(self, owner_of: Callable[[Thing], int | None]) -> None:
        for thing in self._labels:
            self._give(thing, owner_of(thing))

    def rules(self) -> dict[str, set[Thing]]:
        """What each player owns, as the `wins` of a Game."""
        return {
            player: {thing for thing, owner in self.owners.items() if owner == place}
            for place, player in enumerate(self._players)
        }

    def holds(self) -> dict[str, list[Thing]]:
        """What each player owns, to keep in the cell."""
        return {name: [t for t in self._labels if t in own] for name, own in self.rules().items()}

    def restore(self, wins: object) -> None:
        """Share the things out as `holds` gave them, if it did."""
        if wins is None:
            return
        owners: dict[Thing, int] = {}
        for player, things in kept_dict("wins", wins, self._players).items():
            if not isinstance(things, list) or any(t not in list(self._labels) for t in things):
                raise ValueError(f"In wins=, {player} has something that cannot be won. Delete it.")
            owners |= dict.fromkeys(things, self._players.index(player))
        self.share(owners.get)

    def _pass_on(self, thing: Thing) -> None:
        turns = [*range(len(self._players)), None]
        self._give(thing, turns[(turns.index(self.owners[thing]) + 1) % len(turns)])

    def _give(self, thing: Thing, owner: int | None) -> None:
        self.owners[thing] = owner
        control = self._buttons[thing]
        name = "again" if owner is None else self._players[owner]
        control.description = f"{self._labels[thing]}: {name}"
        with control.style.hold_sync():
            control.style.button_color, control.style.text_color = look(owner)[:2]
