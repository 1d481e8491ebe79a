"""The boxes of the game designer: read into a design, and filled from one."""

import re
from contextlib import suppress
from fractions import Fraction
from typing import Any, NamedTuple

import ipywidgets as widgets

from banana.course.l12_design_your_own_game import _design
from banana.course.l12_design_your_own_game._design import Design, Equipment, Rule
from banana.course.l12_design_your_own_game._design_words import (
    REST,
    Result,
    read_amount,
    read_parts,
    write_amount,
)
from banana.exercises.described.phrases import tidy
from banana.exercises.described.results import read_results, write_results
from banana.page.explorer import choice, entry, row, set_shown, slider
from banana.page.keeping import Settings

KINDS = {"game": "A game to win", "bet": "A bet with prizes"}
_TWO_DICE = {f"Two dice: {noun}": noun for noun in _design.READINGS}
_PLAYERS = (("Ana", "2-7"), ("Ben", "8-12"), ("", ""), ("", ""))
_PRIZES = (("18", "2, 12"), ("3", "7"), ("", ""), ("", ""))
_LETTERS = "ABCD"
_ROOM = 88


class Boxes(NamedTuple):
    results: Any
    worth: Any
    name: Any = None


class Form:
    def __init__(self, kind: str, kept: object) -> None:
        self.kind = choice("Make", [(text, k) for k, text in KINDS.items()], kind, room=_ROOM)
        devices = ["One die", *_TWO_DICE, "Coins: number of heads", "A spinner"]
        self.device = choice("Play with", devices, devices[1], room=_ROOM, width=205)
        self._sides = slider("Sides", 2, 20, 6, room=_ROOM)
        self._coins = slider("Coins", 1, 6, 3, room=_ROOM)
        self._parts = entry("Equal parts", "red, red, blue, green", room=_ROOM, width=400)
        self._cost = entry("Cost (£)", "2", room=_ROOM, width=100)
        self._players = [
            Boxes(
                entry(f"Player {n} wins on", results, room=116, width=130),
                entry(f"Player {n} scores", "1", room=108, width=58),
                entry(f"Player {n}", name, room=_ROOM, width=100),
            )
            for n, (name, results) in enumerate(_PLAYERS, 1)
        ]
        self._prizes = [
            Boxes(
                entry(f"Prize {n} is paid on", results, room=126, width=200),
                entry(f"Prize {n} (£)", prize, room=_ROOM, width=100),
            )
            for n, (prize, results) in zip(_LETTERS, _PRIZES, strict=True)
        ]
        self._opening = {b.results: b.results.value for b in self._players + self._prizes}
        self._game = widgets.VBox([row(b.name, b.results, b.worth) for b in self._players])
        self._bet = widgets.VBox([self._cost, *(row(b.worth, b.results) for b in self._prizes)])
        self.controls = [
            row(self.kind, self.device),
            *(self._sides, self._coins, self._parts, self._game, self._bet),
        ]
        boxes = [box for b in self._players for box in (b.name, b.results, b.worth)]
        boxes += [self._cost, *(box for b in self._prizes for box in (b.worth, b.results))]
        self._settings = Settings(
            [self.kind, self.device, self._sides, self._coins, self._parts, *boxes]
        )
        self._settings.restore("design", kept)
        self._examples = self._examples_now()

    @property
    def is_untouched(self) -> bool:
        return not self._settings.changed()

    def holds(self) -> dict[str, Any]:
        """The boxes that make up the design, and any others that were changed."""
        if self.is_untouched:
            return {}
        filled = [b for b in self._rows() if b.results.value]
        boxes = [box for b in filled for box in (b.results, b.name or b.worth)]
        return self._settings.changed(also=[self.device, *boxes, *[self._cost] * self.is_bet])

    @property
    def is_bet(self) -> bool:
        return bool(self.kind.value == "bet")

    def show_what_applies(self) -> None:
        device = self.device.value
        set_shown(self._sides, device == "One die" or device in _TWO_DICE)
        set_shown(self._coins, device.startswith("Coins"))
        set_shown(self._parts, device == "A spinner")
        set_shown(self._game, not self.is_bet)
        set_shown(self._bet, self.is_bet)

    def equipment(self) -> Equipment:
        device = self.device.value
        if device in _TWO_DICE:
            return _design.two_dice(self._sides.value, _TWO_DICE[device])
        if device == "A spinner":
            return _design.one_spinner(read_parts(self._parts.value))
        if device == "One die":
            return _design.one_die(self._sides.value)
        return _design.coins(self._coins.value)

    def _examples_now(self) -> dict[Any, str]:
        if self.device.value != "Two dice: total":
            with suppress(ValueError):  # a spinner that needs putting right has no results
                first, *_, last = map(str, self.equipment().ways)
                boxes = (b.results for b in self._players[:2] + self._prizes[:2])
                return self._opening | dict(zip(boxes, (first, REST[0], first, last), strict=True))
        return self._opening

    def new_examples(self) -> dict[Any, str]:
        """Rules that suit what is now played with, unless the learner has typed their own."""
        before, after = self._examples, self._examples_now()
        changes = {
            b.results: after[b.results]
            for rows in (self._players, self._prizes)
            if all(b.results.value == before[b.results] for b in rows)
            for b in rows
        }
        self._examples = before | changes
        return changes

    def design(self) -> Design:
        """Raises a ValueError that tells the learner which box to put right."""
        equipment = self.equipment()
        rules = self._rules(list(equipment.ways))
        if self.is_bet:
            if not rules:
                raise ValueError("Fill in a prize, and the results that it is paid on.")
            return Design(equipment, rules, read_amount(self._cost.value, "The cost"))
        if len(rules) < 2:
            raise ValueError("A game needs at least two players. Say what each one wins on.")
        if len({rule.name.casefold() for rule in rules}) < len(rules):
            raise ValueError("Two players have the same name. Give each a different one.")
        return Design(equipment, rules)

    def read_as(self, design: Design) -> list[str]:
        """What was made of any rule that was typed in words."""
        said = []
        for rule in design.rules:
            typed = tidy(self._rows()[rule.row].results.value)
            if type(next(iter(rule.results))) is int and re.search("[^0-9, -]", typed):
                results = write_results(rule.results, list(design.equipment.ways))
                said.append(f"{rule.name}: “{typed}” is {results}.")
        return said

    def changes_for(self, old: Design, new: Design) -> dict[Any, str]:
        """What to write in which boxes. The others stay as they were typed."""
        changes = {self._cost: write_amount(new.cost or 0)} if new.cost != old.cost else {}
        moved = any(a.results != b.results for a, b in zip(old.rules, new.rules, strict=True))
        for before, after in zip(old.rules, new.rules, strict=True):
            boxes = self._rows()[after.row]
            if moved:  # all of them, since "the rest" may no longer mean what it did
                changes[boxes.results] = write_results(after.results, list(new.equipment.ways))
            if after.worth != before.worth:
                changes[boxes.worth] = write_amount(after.worth)
        return changes

    def _rows(self) -> list[Boxes]:
        return self._prizes if self.is_bet else self._players

    def _rules(self, results: list[Result]) -> list[Rule]:
        rules: list[Rule] = []
        rest: list[Rule] = []
        owners: dict[Result, str] = {}
        names = {str(result).casefold() for result in results}
        verb, verbs = (
            ("is paid on", "are both paid on") if self.is_bet else ("wins on", "both win on")
        )
        for at, boxes in enumerate(self._rows()):
            typed, given = (
                tidy(boxes.results.value),
                tidy((boxes.name or boxes.worth).value),
            )
            if not typed and not given:
                continue
            name = f"Prize {_LETTERS[at]}" if self.is_bet else given or f"Player {at + 1}"
            is_rest = typed.casefold().rstrip(".") in set(REST) - names
            chosen = set() if is_rest else read_results(typed, results, f"{name} {verb}")
            if not chosen and not is_rest:
                raise ValueError(f"Type the results that {name} {verb}, or empty that row.")
            for result in results:
                if result in chosen and owners.setdefault(result, name) != name:
                    raise ValueError(
                        f"{owners[result]} and {name} {verbs} {result}. Take it from one of them."
                    )
            rules.append(Rule(at, name, chosen, self._worth(boxes, name)))
            rest += rules[-1:] * is_rest
        for rule in rest:
            rule.results.update(set(results) - set(owners))
            if not rule.results:
                raise ValueError(f"{rule.name} {verb} the rest, but no results are left over.")
            owners |= dict.fromkeys(rule.results, rule.name)
        return rules

    def _worth(self, boxes: Boxes, name: str) -> Fraction:
        if self.is_bet:
            return read_amount(boxes.worth.value, name)
        points = read_amount(boxes.worth.value.strip() or "1", f"{name}’s score", ("1", "5"))
        if not points:
            raise ValueError(f"{name} must score more than 0 for a win. Try 1.")
        return points
