"""Choosing and filling the picture of some ways: a strip, spinner, grid, table or tree."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from banana.games import Bet, Device, Game, two_way
from banana.games.devices import Compound
from banana.games.diagrams import checked_trials
from banana.games.limits import MOST_COMBINATIONS
from banana.games.merging import merged
from banana.games.pack import PACK, RANKS, SUITS
from banana.games.repairs.sayable import features
from banana.games.space import Space, Way
from banana.games.trees import Colouring, Tree, titles
from banana.pictures.grid import grid
from banana.pictures.of_games.diagrams import bare_tree, bare_two_way
from banana.pictures.palette import with_legend
from banana.pictures.picture import Picture, notice, stack, words
from banana.pictures.strip import LONGEST, strip
from banana.pictures.svg import Part
from banana.pictures.wheel import wheel
from banana.text.english import way_text
from banana.text.numbers import amount, count, exact, to_places

MOST_TILES = 60
MOST_ROWS = 100
MOST_PATHS = 36
MOST_STAGES = 5
_MOST_UNITS = 12
_MOST_BRANCHING = 16
_MOST_WORDS = 8


class Painted(NamedTuple):
    """A label for each place, the place in the legend of each label, and the legend."""

    space: Space
    labels: Sequence[Any]
    owners: Mapping[Any, int | None]
    legend: Colouring = Colouring()
    prize_for: Callable[..., int | Fraction] | None = None

    def colouring(self) -> Colouring:
        owners = dict(zip(self.space, map(self.owners.get, self.labels), strict=True))
        return self.legend._replace(owners=owners)


def painted(shown: Device | Game | Bet) -> Painted:
    if isinstance(shown, Device):
        space = Space([shown])
        return Painted(space, bytes(space.size), {})
    if isinstance(shown, Game):
        places = {player: place for place, player in enumerate(shown.players)}
        owners = dict(enumerate(map(places.get, shown.owner_names)))
        return Painted(shown.space, shown.owners, owners, Colouring([*map(str, places)]))
    prizes = {given: exact("A prize", given) for given in set(shown.prize_by_place)}
    paying = {prize: place for place, prize in enumerate(p for p in shown.ways if p)}
    if 0 < len(paying) <= 6:
        legend = Colouring([f"Pays {amount(prize)}" for prize in paying], {}, "Pays nothing")
        owners = {given: paying.get(prize) for given, prize in prizes.items()}
    else:
        legend = Colouring(["The player gains", "The organiser gains"], {}, "Neither gains")
        cost = shown.cost
        owners = {given: None if p == cost else int(p < cost) for given, p in prizes.items()}
    return Painted(shown.space, shown.prize_by_place, owners, legend, shown.prize_for)


def device_picture(device: Device) -> Picture | None:
    if not isinstance(device, Compound):
        return _one_device(device, Colouring())
    if device.combinations > MOST_TILES:
        return None
    return drawn(drawing_of(painted(device), any_size=True))


def ways_picture(game: Game | Bet) -> Picture | None:
    return drawn(drawing_of(painted(game)))


def drawn(drawing: Tree | Picture | None) -> Picture | None:
    return bare_tree(drawing) if isinstance(drawing, Tree) else drawing


def drawing_of(paint: Painted, any_size: bool = False) -> Tree | Picture | None:
    """None when any picture would be unreadable. `any_size` allows the largest trees as well."""
    space, kinds = paint.space, {device.kind for device in paint.space.devices}
    compound = any(isinstance(device, Compound) for device in space.devices)
    if len(space.slots) == 1:
        return _one_device(space.slots[0], paint.colouring()) if space.size <= MOST_TILES else None
    if kinds == {"unordered"} and len(space.devices) == 1:
        return _combinations(paint) if space.size <= MOST_TILES else None
    few_words = kinds == {"group"} and all(len(slot.faces) <= _MOST_WORDS for slot in space.slots)
    if few_words and compound and len(space.slots) == 2:
        return _table(paint)
    branching = space.size <= _MOST_BRANCHING and len(space.slots) <= 4
    # Rates that were typed as decimals belong on branches, and 52 rows of cards show nothing.
    rates = branching and any(device.decimal for device in space.devices) and any_size
    if len(space.slots) == 2 and not (compound or rates or (branching and len(space.devices) == 1)):
        if "pack" in kinds and (smaller := _small_tree(paint, _MOST_BRANCHING)):
            return smaller
        if kinds != {"pack"} and space.size <= MOST_ROWS**2 and (drawing := _grid(paint)):
            return drawing
    if not (branching or compound or any_size or "pack" in kinds):
        return None
    return _small_tree(paint, MOST_PATHS if compound or any_size else _MOST_BRANCHING)


def tree_for(paint: Painted, trials: int | None, summary: str) -> Tree | Picture:
    space = paint.space
    if tree := _small_tree(paint, MOST_PATHS, checked_trials(trials)):
        return tree
    return too_big_a_tree(space.size, len(space.slots), summary)


def too_big_a_tree(paths: int, steps: int, summary: str) -> Picture:
    many = f"over {count(MOST_COMBINATIONS)}" if paths > MOST_COMBINATIONS else count(paths)
    why = (
        f"This tree would have {many} paths of {steps} steps. The most that can be read is "
        f"{MOST_PATHS} paths of {MOST_STAGES} steps, so here is a summary."
    )
    return stack(notice(why), *map(words, summary.splitlines()))


def _small_tree(paint: Painted, most: int, trials: int | None = None) -> Tree | None:
    """The whole tree if it fits, or else one with faces merged that the rules treat alike."""
    space = paint.space
    steps = len(space.slots) - sum(span.stop - span.start - 1 for span in space.sorted_spans)
    if steps > MOST_STAGES:
        return None
    if space.size > most:
        if not paint.owners or not (smaller := merged(space, paint.labels, most)):
            return None
        paint = paint._replace(space=smaller[0], labels=smaller[1])
    return Tree(paint.space, paint.colouring(), trials)


def _table(paint: Painted) -> Picture:
    names, owners, nobody = paint.colouring()
    diagram = two_way(*paint.space.devices)
    by_text = {tuple(map(str, way)): owner for way, owner in owners.items()}
    colours = [[by_text.get((row, column)) for column in diagram.columns] for row in diagram.rows]
    drawing = bare_two_way(diagram, colours if names else None)
    said = (
        f"{name}: {', '.join(way_text(way) for way, owner in owners.items() if owner == at)}."
        for at, name in enumerate(names)
        if at in owners.values()
    )
    drawing = Picture(drawing.html, "\n".join([drawing.text, *said]))
    return with_legend(drawing, names, owners.values(), nobody)


def _combinations(paint: Painted) -> Picture | None:
    names, owners, nobody = paint.colouring()
    space = paint.space
    parts = [
        Part(",".join(map(str, way)), ways, owners[way])
        for way, ways in zip(space, space.weights(), strict=True)
    ]
    if max(len(part.label) for part in parts) > LONGEST or space.total > 10**5:
        return None
    return strip(parts, names, notes=[f"{p.size}/{space.total}" for p in parts], nobody=nobody)


def _pack(colouring: Colouring) -> Picture:
    names, owners, nobody = colouring
    rows = [[owners.get((card,)) for card in PACK if card.suit == suit] for suit in SUITS]
    said = (
        f"{name}: {' '.join(str(card) for card in PACK if owners.get((card,)) == at) or 'none'}."
        for at, name in enumerate(names)
    )
    return grid(
        [*SUITS.values()],
        RANKS,
        rows,
        names,
        titles=("Suit", "Rank"),
        cell=lambda row, column: RANKS[column],
        nobody=nobody,
        text=" ".join(["A grid of the 52 cards, by suit and rank.", *said]),
    )


def _pieces(device: Device) -> list[tuple[Any, int]]:
    """One piece for each way where there are few enough to count, and else one for each part."""
    parts = [(face, size) for face, size in device.parts if size]
    if device.kind in ("die", "bag") and device.total_ways <= _MOST_UNITS:
        return [(face, 1) for face, size in parts for _ in range(size)]
    return parts


def _one_device(device: Device, colouring: Colouring) -> Picture | None:
    if device.kind == "pack":
        return _pack(colouring)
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


def _grid(paint: Painted) -> Picture | None:
    space = paint.space
    rows, columns = map(_pieces, space.slots)
    one_bag = len(space.devices) == 1
    if max(len(rows), len(columns)) > MOST_ROWS or space.total >= 10**12:
        return None
    if one_bag and any(size > 1 for _, size in rows):
        return None
    names, owners, nobody = paint.colouring()
    cells = [
        [None if one_bag and r == c else (a, b) for c, (b, _) in enumerate(columns)]
        for r, (a, _) in enumerate(rows)
    ]
    text = None
    if one_bag:
        twice = "× cannot happen"
        tiles = Counter(owners[way] for row in cells for way in row if way)
        legend = [*enumerate(names), (None, nobody)]
        shares = ", ".join(f"{name}: {tiles[at]}" for at, name in legend if tiles[at])
        text = f"A grid of {len(rows)} by {len(rows)} tiles. {shares}, {twice}: {len(rows)}."
        nobody = f"{nobody} ({twice})" if None in owners.values() else twice
    caption, write = _cell_writer(paint, owners)
    drawing = grid(
        [str(face) for face, _ in rows],
        [str(face) for face, _ in columns],
        [[owners[way] if way else None for way in row] for row in cells],
        names,
        titles=(titles(space)[0], titles(space)[1]),
        cell=lambda r, c: write(way) if (way := cells[r][c]) else "×",
        weights=([size for _, size in rows], [size for _, size in columns]),
        nobody=nobody,
        text=text,
        pips=all(device.kind == "die" for device in space.devices),
    )
    notes = []
    if any(len({size for _, size in side}) > 1 for side in (rows, columns)):
        notes.append("The area of a tile shows its chance.")
    elif caption and max(len(rows), len(columns)) <= 14:
        notes.append(f"Each tile shows {caption}.")
    return stack(drawing, *map(words, notes))


def _cell_writer(
    paint: Painted, owners: Mapping[Way, int | None]
) -> tuple[str, Callable[[Way], object]]:
    """Write the number that decides the game, if one does, and otherwise the two faces."""

    def decides(of: Callable[[Way], object]) -> bool:
        decided = {of(way): owner for way, owner in owners.items()}
        return all(decided[of(way)] == owner for way, owner in owners.items())

    if prize_for := paint.prize_for:
        return "the prize", lambda way: amount(prize_for(*way)).split(" (")[0]
    if all(isinstance(face, int) for way in owners for face in way):
        # When all that matters is which die is higher, a total may fit too, but only by accident.
        if not decides(lambda way: (way[0] > way[1], way[0] < way[1])):
            for name, of, _ in features(paint.space)[:4]:
                if decides(of):
                    return name, of
        return "", lambda way: f"{way[0]},{way[1]}"
    short = all(len(str(face)) == 1 for way in owners for face in way)
    return "", lambda way: f"{way[0]}{way[1]}" if short else ""
