"""The ways of changing who wins each combination, each with words for what was changed."""

from typing import Any, NamedTuple

from banana.games.devices import Device
from banana.games.repairs.sayable import EASY, Chooser
from banana.games.repairs.subsets import partition
from banana.games.space import Space
from banana.text.english import listed
from banana.text.numbers import count

_MOST_NUMBERED = 20_000
_PIECES = {
    "die": ("roll", "faces"),
    "spinner": ("spin", "equal parts"),
    "bag": ("draw", "things in the bag"),
}


class Handover(NamedTuple):
    giver: Any
    taker: Any  # None, like a giver of None, is nobody: those rounds are played again
    ways: int


class Repair(NamedTuple):
    effort: int
    words: str
    space: Space
    winners: list[Any]


class Board(Chooser):
    """A game's combinations and who wins each, with the ways of changing that."""

    def __init__(self, space: Space, winners: list[Any]):
        super().__init__(space)
        self.winners = winners
        self.splits = any(map(_has_repeats, space.devices))

    def places(self) -> dict[Any, list[int]]:
        places: dict[Any, list[int]] = {winner: [] for winner in dict.fromkeys(self.winners)}
        for place, winner in enumerate(self.winners):
            places[winner].append(place)
        return places

    def hand_over(self, plan: list[Handover]) -> Repair | None:
        winners, places, said, effort = self.winners.copy(), self.places(), [], 0
        for giver, taker, ways in plan:
            mine = [place for place in places[giver] if winners[place] == giver]
            theirs = (taker is not None and places.get(taker)) or [0, self.space.size - 1]
            choice = self.choose(mine, ways, sum(theirs) / len(theirs) >= sum(mine) / len(mine))
            if choice is None:
                return None
            for place in choice.places:
                winners[place] = taker
            effort += choice.effort
            then = "then " * (len(mine) < len(places[giver]))
            if taker is None:
                said.append(f"instead of {giver} winning, play again {choice.phrase}")
            else:
                instead = "a replay" if giver is None else giver
                said.append(f"{then}{taker} wins instead of {instead} {choice.phrase}")
        return Repair(effort + 2 * (len(plan) - 1), _clauses(said), self.space, winners)

    def start_afresh(self, players: list[Any]) -> Repair | None:
        rules = self.fresh_rules(len(players))
        if rules is None:
            return None
        repair = self.only({p: rule.places for p, rule in zip(players, rules, strict=True)})
        said = [f"{p} wins {rule.phrase}" for p, rule in zip(players, rules, strict=True)]
        return repair._replace(effort=EASY, words=_clauses(said))

    def deal(self, players: list[Any], everything: bool) -> tuple[Repair | None, bool]:
        pool = [place for place, won in enumerate(self.winners) if everything or won is not None]
        numbers = {player: number for number, player in enumerate(players)}
        homes = [numbers.get(self.winners[place], -1) for place in pool]
        piles, complete = partition([self.weights[place] for place in pool], homes, len(players))
        if piles is None:
            return None, complete
        dealt: dict[Any, list[int]] = {player: [] for player in players}
        for place, pile in zip(pool, piles, strict=True):
            dealt[players[pile]].append(place)
        return self.only(dealt), True

    def only(self, places: dict[Any, list[int]], more: str = "") -> Repair:
        winners: list[Any] = [None] * self.space.size
        for player, own in places.items():
            for place in own:
                winners[place] = player
        said = [f"{player} wins {self.named(own).phrase}" for player, own in places.items()]
        return Repair(EASY, _clauses(said) + more, self.space, winners)

    def split(self, plan: list[Handover]) -> Repair | None:
        """Carry out a plan that needs the repeats of a face to be told apart."""
        if not self.splits:
            return None
        if len(self.space.slots) == 1:
            return self._relabel(plan)
        if self.space.total > _MOST_NUMBERED:
            return None
        numbered = [_numbered(device) for device in self.space.devices]
        space = Space([device for device, _ in numbered])
        originals = [faces for device, faces in numbered for _ in device.slots]
        winner_of = dict(zip(self.space, self.winners, strict=True))
        winners = [winner_of[tuple(map(dict.__getitem__, originals, way))] for way in space]
        repair = Board(space, winners).hand_over(plan)
        words = "number the repeated faces, to tell them apart. Then "
        return repair and repair._replace(words=words + repair.words)

    def _relabel(self, plan: list[Handover]) -> Repair:
        (device,) = self.space.devices
        winner_of = dict(zip(device.listing[0], self.winners, strict=True))
        verb, piece = _PIECES[device.kind]
        parts, said = [part for part in device.parts if part[1]], []
        for giver, taker, ways in plan:
            new = f"{verb} again" if taker is None else str(taker)
            new = next((f for f, won in winner_of.items() if won == taker), new)
            while winner_of.setdefault(new, taker) != taker:
                new += "!"
            changed: dict[Any, int] = {}
            for at in reversed(range(len(parts))):
                face, size = parts[at]
                if winner_of[face] == giver and (cut := min(size, ways)):
                    parts[at : at + 1] = [(face, size - cut)] * (cut < size) + [(new, cut)]
                    changed[face] = changed.get(face, 0) + cut
                    ways -= cut
            said += [f"{count(cut)} from “{face}” to “{new}”" for face, cut in changed.items()]
        labels, sizes = zip(*parts, strict=True)
        space = Space([Device(device.kind, labels, sizes)])
        words = f"of the {count(device.total_ways)} {piece}, change {listed(said)}."
        return Repair(EASY, words, space, [winner_of[face] for (face,) in space])


def _has_repeats(device: Device) -> bool:
    if device.kind not in _PIECES or isinstance(device.labels, range):
        return False
    return max(device.ways.values()) > 1


def _numbered(device: Device) -> tuple[Device, dict[Any, Any]]:
    """The device with its repeats told apart, and the old face for each new one."""
    if not _has_repeats(device):
        return device, {None: None} | {face: face for slot in device.slots for face in slot.faces}
    faces: dict[Any, Any] = {}
    for face, ways in device.ways.items():
        for number in range(1, ways + 1):
            new = f"{face} #{number}" if ways > 1 else face
            while ways > 1 and (new in faces or device.has_face(new)):
                new += "′"
            faces[new] = face
    return Device(device.kind, list(faces), [1] * len(faces), device.draws), faces


def _clauses(said: list[str]) -> str:
    return "; ".join(said[:12]) + ("; and so on." if len(said) > 12 else ".")
