"""Reading a rule for some devices: a face, a set or a function. Nothing here lists the ways."""

from collections.abc import Callable, Iterable, Sequence
from inspect import signature
from itertools import accumulate, chain
from math import isfinite
from random import Random
from typing import Any, NamedTuple

from banana.games.devices import Device, Way, require_device
from banana.text.english import listed, some, suggestion, way_text
from banana.text.numbers import exact

SORTED = "unordered(...) forgets the order, so a rule sees the faces sorted, smallest first."


class Words(NamedTuple):
    """A rule such as "late", about just one of several arguments."""

    slot: int
    faces: set[str]


class Rules:
    """Some devices side by side. `slots` has a device for each argument that a rule gets."""

    def __init__(self, devices: Sequence[Device]):
        if not devices:
            raise TypeError("Start with at least one device, such as die(6) or coin().")
        for device in devices:
            require_device(device)
        self.devices = tuple(devices)
        self.slots = [slot for device in devices for slot in device.slots]
        starts = [0, *accumulate(device.draws for device in devices)]
        self.spans = [*map(slice, starts, starts[1:])]
        self.sorted_spans = [
            slice(start + span.start, start + span.stop)
            for start, device in zip(starts, devices, strict=False)
            for span in device.sorted_spans
        ]

    @property
    def notes(self) -> list[str]:
        """What a reader must be told about how the devices were understood."""
        return notes_on(self.devices)

    @property
    def has_rates(self) -> bool:
        """Rates have no ways that a learner could list, so displays share them over some trials."""
        return any(device.decimal or device.kind == "stages" for device in self.devices)

    @property
    def advice(self) -> str:
        """How to ask about these faces, where that is not obvious; with a space before it."""
        return "".join(f" {tip}" for tip in {slot.advice for slot in self.slots} if tip)

    def roller(self, random: Random) -> Callable[[], Way]:
        """A function that gives one way at random on each call."""
        rolls = [device.roller(random) for device in self.devices]
        if len(rolls) == 1:
            return rolls[0]
        return lambda: tuple(chain.from_iterable([roll() for roll in rolls]))

    def as_function(self, name: str, rule: Any, state: bool = False) -> Callable[..., Any]:
        """Any rule as a function with the right arguments. Ask it through a `gate.Gate`."""
        if callable(rule):
            kinds = {device.kind for device in self.devices}
            each = {"group": "word", "stages": "stage", "pack": "card"}.get(min(kinds))
            each = each if each and len(kinds) == 1 else "roll, toss, spin or draw"
            check_arguments(name, rule, len(self.slots), f"one for each {each}", state)
            return rule  # type: ignore[no-any-return]
        named = self.ways_named(name, rule)
        if isinstance(named, Words):
            return lambda *way: way[named.slot] in named.faces
        return lambda *way: way in named

    def ways_named(self, name: str, given: object) -> set[Way] | Words:
        """What one way, or a collection of ways, stands for."""
        if isinstance(given, bool) and not self.slots[0].has_face(given):
            raise TypeError(f"{name} is just {given}. Make it a function, as in lambda a: a > 3.")
        if isinstance(given, Device):
            raise TypeError("Give the rule first, then the devices, as in chance({5, 6}, die(6)).")
        one = isinstance(given, str) or not isinstance(given, Iterable)
        if isinstance(given, tuple) and given and len(self.slots) == 1:
            one = self.slots[0].has_face(given)
        elif isinstance(given, tuple) and given:
            one = self.slots[0].has_face(given[0]) or not isinstance(given[0], tuple | list)
        listing: Any = [given] if one else given
        some_words = isinstance(listing, set | frozenset | list) and {*map(type, listing)} == {str}
        if some_words and len(self.slots) > 1:
            return self._words(name, sorted(listing))
        ways = {self.read_way(name, way) for way in listing}
        for way in ways if self.sorted_spans else ():
            if self.tidied(way) not in ways:
                raise ValueError(
                    f"{name} mentions {way_text(way)}, but {SORTED} Write "
                    f"{self.tidied(way)!r}, or leave out unordered if the order matters."
                )
        return ways

    def read_way(self, name: str, way: object) -> Way:
        faces = (way,) if len(self.slots) == 1 else way
        if not isinstance(faces, tuple | list) or len(faces) != len(self.slots):
            raise self._not_a_way(name, way)
        return tuple(_face(name, face, slot) for face, slot in zip(faces, self.slots, strict=True))

    def tidied(self, way: Way) -> Way:
        """As it is listed: with the faces of unordered devices sorted."""
        parts = zip(self.devices, self.spans, strict=True)
        return tuple(face for device, span in parts for face in device.tidied(way[span]))

    def _words(self, name: str, words: list[str]) -> Words:
        homes = set()
        for word in words:
            found = [at for at, slot in enumerate(self.slots) if slot.has_face(word)]
            if not found and {"group", "stages"} & {device.kind for device in self.devices}:
                known = list(dict.fromkeys(face for slot in self.slots for face in slot.faces))
                tip = self.advice.strip() or suggestion(word, known, "faces")
                raise ValueError(f"{name} mentions {word!r}, which never comes up. {tip}")
            if len(found) != 1:
                raise self._not_a_way(name, word)
            homes |= {*found}
        if len(homes) > 1:
            raise ValueError(
                f"{name} lists {listed(map(repr, words))}, which could mean all of them or any of "
                "them. Say which in a function, with `and` or with `or`."
            )
        return Words(homes.pop(), set(words))

    def _not_a_way(self, name: str, way: object) -> ValueError:
        example = self.roller(Random(0))() if self.advice else [s.labels[0] for s in self.slots]
        return ValueError(
            f"{name} mentions {way!r}, but each way here has {len(self.slots)} faces, like "
            f"{tuple(example)!r}. For a total or a pattern, use a function.{self.advice}"
        )


def notes_on(devices: Iterable[Device]) -> list[str]:
    return list(dict.fromkeys(note for device in devices for note in device.notes))


def check_arguments(
    name: str, rule: Callable[..., object], faces: int, each: str, state: bool = False
) -> None:
    try:
        accepts = signature(rule)
    except (TypeError, ValueError):  # some built-in functions do not say
        return
    try:
        accepts.bind(*range(faces + state))
    except TypeError:
        names = ["state"] * state + ([*"abcdefgh"[:faces]] if faces <= 8 else ["*faces"])
        raise TypeError(
            f"{name} takes {some(len(accepts.parameters), 'argument')}, but it needs "
            f"{faces + state}: {'the state, then ' * state}{each}. "
            f"Write it as lambda {', '.join(names)}: ..."
        ) from None


def _face(name: str, face: object, device: Device) -> object:
    if device.has_face(named := device.face_named(face)):
        return named
    if isinstance(face, float) and isfinite(face) and device.has_face(exact(name, face)):
        return exact(name, face)
    raise ValueError(
        f"{name} mentions {face!r}, but the {device.kind} has no such face. "
        + (device.advice or suggestion(face, device.faces, "faces"))
    )
