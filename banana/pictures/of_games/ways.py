"""Choosing and filling the picture of a game's ways: a strip, a spinner, a grid or a tree."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from banana.games import Bet, Device, Game
from banana.games.repairs.sayable import features
from banana.games.space import Space, Way
from banana.last_banana import whole_number
from banana.pictures.grid import grid
from banana.pictures.picture import Picture, notice, stack, words
from banana.pictures.strip import strip
from banana.pictures.svg import Part
from banana.pictures.tree import Branch, tree
from banana.pictures.wheel import wheel
from banana.text.numbers import amount, count, exact, to_places

MOST_TILES = 60
MOST_ROWS = 100
MOST_PATHS = 36
MOST_STAGES = 5
_MOST_UNITS = 12
_NOUNS = {"die": "die", "coin": "coin", "spinner": "spinner", "bag": "draw", "sum": "total"}
_ORDINALS = ("First", "Second", "Third", "Fourth", "Fifth")


class _Colouring(NamedTuple):
    """The legend, and the place in it of each way that can happen."""

    names: Sequence[str]
    owners: dict[Way, int | None]
    nobody: str = "Nobody: play again"


def device_picture(device: Device) -> Picture | None:
    return _one_device(device, _Colouring((), {}))


def ways_picture(game: Game | Bet) -> Picture | None:
    """None when any picture would be unreadable."""
    space = game.space
    if space.size > MOST_ROWS**2:
        return None
    colouring = _colouring(game)
    if len(space.slots) == 1:
        return _one_device(space.slots[0], colouring)
    branching = space.size <= 16 and len(space.slots) <= 4
    if len(space.slots) == 2 and not (branching and len(space.devices) == 1):
        return _grid(game, colouring)
    return _tree(space, colouring) if branching else None


def tree_of(game: Game | Bet, trials: int | None = None) -> Picture:
    space = game.space
    if trials is not None:
        trials = whole_number("The number of trials", trials, 1)
    if space.size > MOST_PATHS or len(space.slots) > MOST_STAGES:
        why = (
            f"This tree would have {count(space.size)} paths of {len(space.slots)} steps. The most "
            f"that can be read is {MOST_PATHS} paths of {MOST_STAGES} steps, so here is a summary."
        )
        return stack(notice(why), *map(words, repr(game).splitlines()))
    return _tree(space, _colouring(game), trials)


def _colouring(game: Game | Bet) -> _Colouring:
    space = game.space
    if isinstance(game, Game):
        places = {player: place for place, player in enumerate(game.players)}
        owners = (places.get(game.owner_names[owner]) for owner in game.owners)
        return _Colouring([*map(str, places)], dict(zip(space, owners, strict=True)))
    prizes = {
        way: exact("A prize", prize) for way, prize in zip(space, game.prize_by_place, strict=True)
    }
    paying = {prize: place for place, prize in enumerate(p for p in game.ways if p)}
    if 0 < len(paying) <= 6:
        names = [f"Pays {amount(prize)}" for prize in paying]
        return _Colouring(names, {way: paying.get(p) for way, p in prizes.items()}, "Pays nothing")
    sides = {way: None if p == game.cost else int(p < game.cost) for way, p in prizes.items()}
    return _Colouring(["The player gains", "The organiser gains"], sides, "Neither gains")


def _pieces(device: Device) -> list[tuple[Any, int]]:
    """One piece for each way where there are few enough to count, and else one for each part."""
    parts = [(face, size) for face, size in device.parts if size]
    if device.kind in ("die", "bag") and device.total_ways <= _MOST_UNITS:
        return [(face, 1) for face, size in parts for _ in range(size)]
    return parts


def _one_device(device: Device, colouring: _Colouring) -> Picture | None:
    if len(device.labels) > MOST_TILES or device.total_ways >= 10**12:
        return None
    names, owners, nobody = colouring
    parts = [Part(str(face), size, owners.get((face,))) for face, size in _pieces(device)]
    if device.kind == "spinner":
        return wheel(parts, names, nobody=nobody)
    # A tile has room for "5/36", but not for a long fraction.
    long = device.total_ways > 10**5
    notes = [f"{to_places(Fraction(100 * p.size, device.total_ways), 2)}%" for p in parts if long]
    return strip(parts, names, notes=notes, nobody=nobody, pips=device.kind == "die")


def _grid(game: Game | Bet, colouring: _Colouring) -> Picture | None:
    space = game.space
    rows, columns = map(_pieces, space.slots)
    one_bag = len(space.devices) == 1
    if max(len(rows), len(columns)) > MOST_ROWS or space.total >= 10**12:
        return None
    if one_bag and any(size > 1 for _, size in rows):
        return None
    names, owners, nobody = colouring
    cells = [
        [None if one_bag and r == c else (a, b) for c, (b, _) in enumerate(columns)]
        for r, (a, _) in enumerate(rows)
    ]
    if one_bag:
        twice = "× cannot happen"
        nobody = f"{nobody} ({twice})" if None in owners.values() else twice
    caption, write = _cell_writer(game, owners)
    drawing = grid(
        [str(face) for face, _ in rows],
        [str(face) for face, _ in columns],
        [[owners[way] if way else None for way in row] for row in cells],
        names,
        titles=(_titles(space)[0], _titles(space)[1]),
        cell=lambda r, c: write(way) if (way := cells[r][c]) else "×",
        weights=([size for _, size in rows], [size for _, size in columns]),
        nobody=nobody,
        pips=all(device.kind == "die" for device in space.devices),
    )
    notes = []
    if any(len({size for _, size in side}) > 1 for side in (rows, columns)):
        notes.append("The area of a tile shows its chance.")
    elif caption and max(len(rows), len(columns)) <= 14:
        notes.append(f"Each tile shows {caption}.")
    return stack(drawing, *map(words, notes))


def _cell_writer(
    game: Game | Bet, owners: dict[Way, int | None]
) -> tuple[str, Callable[[Way], object]]:
    """Write the number that decides the game, if one does, and otherwise the two faces."""

    def decides(of: Callable[[Way], object]) -> bool:
        decided = {of(way): owner for way, owner in owners.items()}
        return all(decided[of(way)] == owner for way, owner in owners.items())

    if isinstance(game, Bet):
        return "the prize", lambda way: amount(game.prize_for(*way)).split(" (")[0]
    if all(isinstance(face, int) for way in owners for face in way):
        # When all that matters is which die is higher, a total may fit too, but only by accident.
        if not decides(lambda way: (way[0] > way[1], way[0] < way[1])):
            for name, of, _ in features(game.space)[:4]:
                if decides(of):
                    return name, of
        return "", lambda way: f"{way[0]},{way[1]}"
    short = all(len(str(face)) == 1 for way in owners for face in way)
    return "", lambda way: f"{way[0]}{way[1]}" if short else ""


def _tree(space: Space, colouring: _Colouring, trials: int | None = None) -> Picture:
    draws = [drawn for device in space.devices for drawn in range(device.draws)]

    def fork(path: Way) -> list[Branch]:
        if len(path) == len(space.slots):
            return []
        device, gone = space.slots[len(path)], path[len(path) - draws[len(path)] :]
        return [
            Branch(
                str(face),
                left,
                device.total_ways - len(gone),
                fork((*path, face)),
                colouring.owners.get((*path, face)),
            )
            for face, ways in device.ways.items()
            if (left := ways - gone.count(face))
        ]

    titles = _titles(space)
    return tree(fork(()), colouring.names, titles=titles, nobody=colouring.nobody, trials=trials)


def _titles(space: Space) -> list[str]:
    nouns = [_NOUNS[device.kind] for device in space.slots]
    return [
        f"{_ORDINALS[nouns[:at].count(noun)]} {noun}" if nouns.count(noun) > 1 else noun.title()
        for at, noun in enumerate(nouns)
    ]
