"""Making a tree small enough to draw, by merging faces that the rules treat alike.

Two cards have 2,652 paths, but to a rule about aces each is just "ace" or "not ace".
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Any

from banana.games.devices import Compound, Device, Way
from banana.games.pack import RANK_WORDS, SUITS, Card
from banana.games.space import Space

_MOST_STUDIED = 150_000
_MOST_FACES = 52
Sorter = Callable[[Any], str]


def merged(space: Space, labels: Sequence[Any], most: int) -> tuple[Space, list[Any]] | None:
    """A space of at most `most` paths and its labels, if some merging never mixes two labels."""
    if space.size > _MOST_STUDIED or any(isinstance(d, Compound) for d in space.devices):
        return None
    faces = list(dict.fromkeys(face for device in space.devices for face in device.faces))
    if len(faces) > 2 * _MOST_FACES:
        return None
    labelled = list(zip(space, labels, strict=True))
    Random(0).shuffle(labelled)  # a merging that mixes two labels is then found out at once
    for names in _mergings(faces):
        label_of = _decided(labelled, names)
        if label_of and len(label_of) <= most:
            smaller = Space([_merge(device, names) for device in space.devices])
            return smaller, [label_of[way] for way in smaller]
    return None


def _decided(labelled: list[tuple[Way, Any]], names: dict[Any, Any]) -> dict[Way, Any] | None:
    found: dict[Way, Any] = {}
    for way, label in labelled:
        if found.setdefault(tuple(map(names.__getitem__, way)), label) != label:
            return None
    return found


def _merge(device: Device, names: dict[Any, Any]) -> Device:
    sizes: Counter[Any] = Counter()
    for face, ways in device.ways.items():
        sizes[names[face]] += ways
    kinds = sorted(sizes, key=lambda name: str(name).startswith(("not ", "other")))
    smaller = Device(device.kind, kinds, [sizes[kind] for kind in kinds], device.draws)
    smaller.title, smaller.decimal, smaller.notes = device.title, device.decimal, device.notes
    return smaller


def _mergings(faces: list[Any]) -> Iterator[dict[Any, Any]]:
    """A new name for each face. Faces of another type keep their own."""
    for kind, sorters in ((Card, _card_sorters), (int, _number_sorters), (str, _word_sorters)):
        these = [face for face in faces if type(face) is kind]
        for sorter in sorters(these) if these else ():
            yield {face: sorter(face) if type(face) is kind else face for face in faces}


def _is(name: str, holds: Callable[[Any], bool], otherwise: str = "") -> Sorter:
    return lambda face: name if holds(face) else otherwise or f"not {name}"


def _among(names: dict[Any, str], feature: Callable[[Any], Any]) -> Sorter:
    other = f"not {next(iter(names.values()))}" if len(names) == 1 else "other"
    return lambda face: names.get(feature(face), other)


def _card_sorters(cards: list[Any]) -> Iterator[Sorter]:
    yield lambda card: card.colour
    yield from (_among({suit: suit[:-1]}, lambda card: card.suit) for suit in SUITS)
    ranks = dict(enumerate(RANK_WORDS, 1))
    yield from (_among({rank: word}, lambda card: card.rank) for rank, word in ranks.items())
    yield _is("picture", lambda card: card.rank > 10)
    yield lambda card: card.suit[:-1]
    for low, high in ((a, b) for a in ranks for b in ranks if a < b):
        yield _among({low: ranks[low], high: ranks[high]}, lambda card: card.rank)


def _number_sorters(numbers: list[Any]) -> Iterator[Sorter]:
    yield from (_among({number: str(number)}, int) for number in numbers)
    yield _is("odd", lambda number: number % 2 == 1, "even")
    for top in sorted(numbers)[1:-2]:
        yield _is(f"up to {top}", top.__ge__, f"over {top}")


def _word_sorters(words: list[Any]) -> Iterator[Sorter]:
    yield from (_among({word: word}, str) for word in words if len(words) > 2)
