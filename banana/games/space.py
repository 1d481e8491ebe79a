"""The sample space of some devices: its combinations of faces in order, and rules applied to it."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import chain, compress, product
from math import prod
from typing import Any, TypeVar

from banana.games.any_order import MOST_ROLLS, unordered
from banana.games.devices import Branch, Compound, Device, Way
from banana.games.gate import Gate, Ways
from banana.games.limits import MOST_COMBINATIONS, refuse_too_many
from banana.games.listing import Relisted, kept_if_small
from banana.games.progress import Progress
from banana.games.rules import Rules, Words
from banana.text.english import way_text

__all__ = ["Space", "Way"]

Label = TypeVar("Label")
_MOST_LOOKED_UP = 3
_MOST_COLUMNS = 10_000


class Space(Rules):
    """Combinations are numbered in the order of `itertools.product`; that number is a "place"."""

    def __init__(self, devices: Sequence[Device]):
        super().__init__(devices)
        self.size = 1
        for device in devices:
            self.size *= device.combinations
            if self.size > MOST_COMBINATIONS:
                refuse_too_many(self.size, _exactly_instead(devices))
        self.total = prod(device.all_ways for device in devices)
        self._faces = [device.listing[0] for device in devices]
        self._weights = [device.listing[1] for device in devices]
        self.is_even = all(device.is_even for device in devices)

    def __iter__(self) -> Iterator[Way]:
        if len(self.devices) == 1:
            return iter(self._faces[0]) if len(self.slots) > 1 else zip(self._faces[0])
        if len(self.slots) == len(self.devices):
            return product(*self._faces)
        pairs = zip(self.devices, self._faces, strict=True)
        groups = [
            faces if device.draws > 1 else kept_if_small(partial(zip, faces), len(faces))
            for device, faces in pairs
        ]
        return map(tuple, map(chain.from_iterable, _product(groups)))

    def weights(self) -> Iterator[int]:
        """How many equally likely ways each combination stands for."""
        return map(prod, _product(self._weights))

    def way_at(self, place: int) -> Way:
        way: Way = ()
        for device, faces in zip(self.devices[::-1], self._faces[::-1], strict=True):
            place, which = divmod(place, len(faces))
            way = (faces[which] if device.draws > 1 else (faces[which],)) + way
        return way

    def branches(self, path: Way) -> list[Branch]:
        """What can come after these first faces of a way."""
        for device, span in zip(self.devices, self.spans, strict=True):
            if len(path) < span.stop:
                return device.branches(path[span.start :])
        return []

    def totals(self, labels: Sequence[Label]) -> dict[Label, int]:
        """Given a label for each place, the number of ways that carry each label."""
        if self.is_even:
            each = self.total // self.size
            if isinstance(labels, bytearray) and not labels.translate(None, b"\0\1"):
                found: Any = {label: labels.count(label) for label in (0, 1)}
            else:
                found = Counter(labels)
            return {label: times * each for label, times in found.items() if times}
        if max(map(len, self._weights)) > _MOST_COLUMNS or len(self.devices) == 1:
            weights = self.weights() if len(self.devices) > 1 else self._weights[0]
            sums: dict[Label, int] = defaultdict(int)
            for label, weight in zip(labels, weights, strict=True):
                sums[label] += weight
            return dict(sums)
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

    def apply(
        self, name: str, rule: Any, within: bytearray | None = None, otherwise: object = None
    ) -> list[Any]:
        """What the rule gives at every place, or `otherwise`, unasked, outside a mask."""
        gate = Gate(self, name, rule)
        answers = self._asked(gate.answers, within)
        gate.confirm()
        return answers if within is None else list(_spread(answers, within, otherwise))

    def event(self, name: str, rule: Any, within: bytearray | None = None) -> bytearray:
        """A mask: 1 at each place that fits a face, a set or a function, and 0 elsewhere."""
        if not callable(rule):
            mask = bytearray(self.size)
            for place in self.places(name, rule):
                mask[place] = 1
            return mask
        gate = Gate(self, name, rule)
        said = self._asked(gate.says, within)
        gate.confirm_yes_or_no()
        return said if within is None else bytearray(_spread(said, within, 0))

    def _asked(self, ask: Callable[[Ways], Label], within: bytearray | None) -> Label:
        with Progress("Tried", "combination", self.size) as progress:
            if within is None:
                return ask(lambda: progress.through(self))
            return ask(lambda: compress(progress.through(self), within))

    def places(self, name: str, given: object) -> list[int]:
        """The places of one way, or of a collection of ways."""
        named = self.ways_named(name, given)
        if isinstance(named, Words):
            fits = (way[named.slot] in named.faces for way in self)
        elif len(named) > _MOST_LOOKED_UP and Relisted in map(type, self._faces):
            fits = (way in named for way in self)
        else:
            return sorted({place for place in map(self._place, named) if place is not None})
        return list(compress(range(self.size), fits))

    def place_of_faces(self, faces: Way) -> int:
        """The place of a way that is given face by face, and must be possible."""
        place = self._place(self.read_way("Your question", faces[0] if len(faces) == 1 else faces))
        if place is None:
            raise ValueError(f"{way_text(faces)} cannot happen with these devices.")
        return place

    def _place(self, way: Way) -> int | None:
        """None for a way that cannot happen, such as drawing a bag's only red counter twice."""
        place = 0
        for device, span in zip(self.devices, self.spans, strict=True):
            drawn = device.tidied(way[span])
            number = device.place_of(drawn if device.draws > 1 else drawn[0])
            if number is None:
                return None
            place = place * device.combinations + number
        return place


def _product(lists: Sequence[Sequence[Any]]) -> Iterator[tuple[Any, ...]]:
    """As `itertools.product`, which would make a copy of a listing that is too long to keep."""
    for at, items in enumerate(lists):
        if isinstance(items, Relisted):
            rest = list(product(*lists[at + 1 :]))
            starts = product(*lists[:at])
            return ((*start, item, *end) for start in starts for item in items for end in rest)
    return product(*lists)


def _spread(answers: Iterable[Any], mask: bytearray, otherwise: object) -> Iterator[Any]:
    """The answers at the places that the mask picks out, and `otherwise` between them."""
    remaining = iter(answers)
    return (next(remaining) if wanted else otherwise for wanted in mask)


def _exactly_instead(devices: Sequence[Device]) -> str:
    """Point to `unordered` only where it would bring these devices under the limit."""
    alike: dict[str, list[Device]] = defaultdict(list)
    for device in devices:
        alike[device.description].append(device)
    size, examples = 1, []
    for device, *copies in alike.values():
        if isinstance(device, Compound) or len(copies) >= MOST_ROLLS:
            size *= device.combinations ** (1 + len(copies))
        elif device.draws > 1:
            size *= unordered(device).combinations ** (1 + len(copies))
            maker = "cards(" if device.kind == "pack" else "bag(..., "
            examples.append(f"unordered({maker}draw={device.draws}))")
        else:
            size *= unordered(device, 1 + len(copies)).combinations
            sides = len(device.labels) if isinstance(device.labels, range) else "..."
            maker = {"pack": "cards()", "sum": "sum_of(...)"}.get(device.kind, "")
            maker = maker or f"{device.kind}({sides})"
            examples += [f"unordered({maker}, {1 + len(copies)})"] * bool(copies)
    if examples and size <= MOST_COMBINATIONS:
        return f"If the order does not matter, use {' and '.join(examples)}."
    if any(slot.kind in ("bag", "pack") for device in devices for slot in device.slots[:1]):
        return (
            "Things that the rule treats alike can share a name, as in "
            'unordered(bag({"mine": 6, "other": 43}, draw=6)).'
        )
    if len(alike) == 1 and devices[0].kind == "die":
        return "If only the total matters, use sum_of(...)."
    return ""
