"""The sample space of some devices: its combinations of faces in order, and rules applied to it."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from inspect import signature
from itertools import chain, product, starmap
from math import isfinite, perm, prod
from typing import Any, TypeVar

from banana.games.devices import Device, refuse_too_many, require_device
from banana.text.english import some, suggestion, way_text
from banana.text.numbers import exact

Way = tuple[Any, ...]
Label = TypeVar("Label")
_ZERO_OR_ONE = bytes([0] + [1] * 255)


class Space:
    """Combinations are numbered in the order of `itertools.product`; that number is a "place"."""

    def __init__(self, devices: Sequence[Device]):
        if not devices:
            raise TypeError("Start with at least one device, such as die(6) or coin().")
        self.size = 1
        for device in devices:
            require_device(device)
            self.size *= device.combinations
            refuse_too_many(self.size)
        self.devices = tuple(devices)
        self.slots = [device for device in devices for _ in range(device.draws)]
        self.total = prod(perm(device.total_ways, device.draws) for device in devices)
        self._faces = [device.listing[0] for device in devices]
        self._weights = [device.listing[1] for device in devices]
        self.is_even = all(min(weights) == max(weights) for weights in self._weights)

    def __iter__(self) -> Iterator[Way]:
        if len(self.slots) == len(self.devices):
            return product(*self._faces)
        if len(self.devices) == 1:
            return iter(self._faces[0])
        pairs = zip(self.devices, self._faces, strict=True)
        groups = [faces if device.draws > 1 else zip(faces) for device, faces in pairs]
        return map(tuple, map(chain.from_iterable, product(*groups)))

    def weights(self) -> Iterator[int]:
        """How many equally likely ways each combination stands for."""
        return map(prod, product(*self._weights))

    def way_at(self, place: int) -> Way:
        way: Way = ()
        for device, faces in zip(self.devices[::-1], self._faces[::-1], strict=True):
            place, which = divmod(place, len(faces))
            way = (faces[which] if device.draws > 1 else (faces[which],)) + way
        return way

    def totals(self, labels: Sequence[Label]) -> dict[Label, int]:
        """Given a label for each place, the number of ways that carry each label."""
        if self.is_even:
            each = self.total // self.size
            if isinstance(labels, bytearray) and not labels.translate(None, b"\0\1"):
                found: Any = {label: labels.count(label) for label in (0, 1)}
            else:
                found = Counter(labels)
            return {label: times * each for label, times in found.items() if times}
        # Row by row, so that the products of huge weights are neither stored nor all worked out.
        split = len(self._weights) - 1
        while split and prod(map(len, self._weights[split:])) < 100:
            split -= 1
        columns = list(map(prod, product(*self._weights[split:])))
        totals: dict[Label, int] = defaultdict(int)
        remaining = iter(labels)
        for scale in map(prod, product(*self._weights[:split])):
            row: dict[Label, int] = defaultdict(int)
            for weight, label in zip(columns, remaining, strict=False):
                row[label] += weight
            for label, weight in row.items():
                totals[label] += weight * scale
        return dict(totals)

    def check_arguments(self, name: str, rule: Callable[..., object], state: bool = False) -> None:
        faces = len(self.slots)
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
                f"{faces + state}: {'the state, then ' * state}one for each roll, toss, spin or "
                f"draw. Write it as lambda {', '.join(names)}: ..."
            ) from None

    def apply(self, name: str, rule: Callable[..., Any]) -> list[Any]:
        """What the rule gives at every place."""
        self.check_arguments(name, rule)
        results: list[Any] = []
        try:
            results.extend(starmap(rule, self))  # what came before a failure stays in the list
        except Exception as error:
            way = way_text(self.way_at(len(results)))
            raise ValueError(f"{name} failed on {way}. {type(error).__name__}: {error}") from error
        return results

    def mask(self, name: str, rule: Callable[..., Any]) -> bytearray:
        """1 at each place where the rule says yes, and 0 elsewhere."""
        results = self.apply(name, rule)
        try:
            mask = bytearray(results).translate(_ZERO_OR_ONE)
        except (TypeError, ValueError):
            for place, result in enumerate(results):
                if result is not None and (
                    hasattr(result, "__len__") or not hasattr(result, "__bool__")
                ):
                    raise TypeError(
                        f"{name} must give True or False, but on {way_text(self.way_at(place))} "
                        f"it gave {result!r}. Use a comparison, such as a == 6."
                    ) from None
            mask = bytearray(map(bool, results))
        if 1 not in mask and results.count(None) == self.size:
            raise TypeError(f"{name} never gives True or False. Did you forget to write return?")
        return mask

    def places(self, name: str, given: object) -> list[int]:
        """The places of one way, or of a collection of ways."""
        one = isinstance(given, str) or not isinstance(given, Iterable)
        if isinstance(given, tuple) and given and len(self.slots) == 1:
            one = self.slots[0].has_face(given)
        elif isinstance(given, tuple) and given:
            one = self.slots[0].has_face(given[0]) or not isinstance(given[0], tuple | list)
        ways: Any = [given] if one else given
        found = (self.place(name, way) for way in ways)
        return sorted({place for place in found if place is not None})

    def place(self, name: str, way: object) -> int | None:
        """None for a way that cannot happen, such as drawing a bag's only red counter twice."""
        faces = (way,) if len(self.slots) == 1 else way
        if not isinstance(faces, tuple | list) or len(faces) != len(self.slots):
            example = tuple(device.labels[0] for device in self.slots)
            raise ValueError(
                f"{name} mentions {way!r}, but each way here has {len(self.slots)} faces, like "
                f"{example!r}. For a total or a pattern, use a function."
            )
        known = (_face(name, face, device) for face, device in zip(faces, self.slots, strict=True))
        place, possible = 0, True
        for device in self.devices:
            drawn = tuple([next(known) for _ in range(device.draws)])
            number = device.place_of(drawn if device.draws > 1 else drawn[0])
            possible = possible and number is not None
            place = place * device.combinations + (number or 0)
        return place if possible else None

    def place_of_faces(self, faces: Way) -> int:
        """The place of a way that is given face by face, and must be possible."""
        place = self.place("Your question", faces[0] if len(faces) == 1 else faces)
        if place is None:
            raise ValueError(f"{way_text(faces)} cannot happen with these devices.")
        return place


def _face(name: str, face: object, device: Device) -> object:
    if device.has_face(face):
        return face
    if isinstance(face, float) and isfinite(face) and device.has_face(exact(name, face)):
        return exact(name, face)
    raise ValueError(
        f"{name} mentions {face!r}, but the {device.kind} has no such face. "
        + suggestion(face, device.faces, "faces")
    )
