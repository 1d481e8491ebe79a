"""A probability tree or frequency tree, as a diagram with named entries."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import chain, zip_longest
from math import prod
from typing import NamedTuple

from banana.games.devices import Branch, Way, is_decimal
from banana.games.diagrams import Diagram, Relation
from banana.games.space import Space
from banana.text.english import way_text
from banana.text.numbers import READABLE, decimal, fraction

_NOUNS = {"bag": "draw", "sum": "total", "pack": "card", "group": "kind"}
_ORDINALS = ("First", "Second", "Third", "Fourth", "Fifth", "Sixth")


class Colouring(NamedTuple):
    """The legend, and the place in it of each way that can happen."""

    names: Sequence[str] = ()
    owners: Mapping[Way, int | None] = {}
    nobody: str = "Nobody: play again"


class Node(NamedTuple):
    """`entry` names the number on the branch, and `end` the one for a whole path."""

    label: str
    entry: str
    then: Sequence["Node"]
    end: str | None = None
    owner: int | None = None


class Tree(Diagram):
    """Entries are "wet", "late | wet" and "wet, late"; with `trials`, "total" and the paths."""

    def __init__(self, space: Space, colouring: Colouring, trials: int | None = None):
        super().__init__([], space.notes)
        self.colouring, self.trials, self.space = colouring, trials, space
        self.titles: list[str] = []
        self.root = None if trials is None else self._add_count("total", trials)
        self.nodes = self._fork((), [], [], self.root)
        ends = tuple(path[-1].end or "" for path in self.paths())
        paths = list(self.paths())
        columns = chain(*zip_longest(*([node.entry for node in path] for path in paths)))
        order = filter(None, [self.root, *columns, *ends])
        self.entries = {name: self.entries[name] for name in order}
        if ends != tuple(node.entry for node in self.nodes):
            self.relations.append(Relation(self.root, "add", ends))

    def paths(self, fork: Sequence[Node] | None = None) -> Iterator[tuple[Node, ...]]:
        for node in self.nodes if fork is None else fork:
            for rest in self.paths(node.then) if node.then else [()]:
                yield (node, *rest)

    def _fork(
        self, way: Way, branches: list[Branch], names: list[str], parent: str | None
    ) -> list[Node]:
        choices = self.space.branches(way)
        if len(self.titles) == len(branches):
            self.titles.append(
                "Combination" if len(choices[0].faces) > 1 else titles(self.space)[len(way)]
            )
        nodes = []
        for branch in choices:
            path, reached = [*branches, branch], way + branch.faces
            *before, label = labels = [_label(step) for step in path]
            self._labels.append(label)
            share = Fraction(prod(step.ways for step in path), prod(step.out_of for step in path))
            if self.trials is None:
                name = f"{label} | {', '.join(before)}" if before else label
                entry = self._add(name, Fraction(branch.ways, branch.out_of), _written([branch]))
            else:
                entry = self._add_count(", ".join(labels), self.trials * share)
            reached = self._past_any_stop(reached)
            if len(reached) < len(self.space.slots):
                nodes.append(Node(label, entry, self._fork(reached, path, [*names, entry], entry)))
                continue
            end = entry
            if self.trials is None and before:
                end = self._add(", ".join(labels), share, _written(path))
                self.relations.append(Relation(end, "multiply", (*names, entry)))
            nodes.append(Node(label, entry, (), end, self.colouring.owners.get(reached)))
        whole = None if self.trials is None else parent
        self.relations.append(Relation(whole, "add", tuple(node.entry for node in nodes)))
        return nodes

    def _past_any_stop(self, way: Way) -> Way:
        """Stages that stop early end their path, unless another device is still to come."""
        following = self.space.branches(way)
        if len(following) == 1 and set(following[0].faces) == {None}:
            longer = way + following[0].faces
            return longer if len(longer) == len(self.space.slots) else way
        return way


def titles(space: Space) -> list[str]:
    """A heading for each argument: "First die", "Coin", or the name that it was given."""
    nouns = [slot.title or _NOUNS.get(slot.kind, slot.kind) for slot in space.slots]
    headings = []
    for at, (slot, noun) in enumerate(zip(space.slots, nouns, strict=True)):
        earlier = nouns[:at].count(noun)
        if slot.title or nouns.count(noun) == 1:
            headings.append(slot.title or noun.capitalize())
        elif slot.kind == "group":
            headings.append("")
        elif earlier < len(_ORDINALS):
            headings.append(f"{_ORDINALS[earlier]} {noun}")
        else:
            headings.append(f"{noun.capitalize()} {earlier + 1}")
    return headings


def _label(branch: Branch) -> str:
    return "stop" if set(branch.faces) == {None} else way_text(branch.faces)


def _written(path: list[Branch]) -> str:
    """The product of some branches: not cancelled, so that paths add easily, or as a decimal."""
    ways, out_of = prod(branch.ways for branch in path), prod(branch.out_of for branch in path)
    shared = prod(branch.out_of for branch in path[1:] if branch.narrows)
    ways, out_of = ways // shared, out_of // shared
    value = Fraction(ways, out_of)
    if any(branch.decimal for branch in path) and is_decimal(value):
        return decimal(value, 12)
    return f"{ways}/{out_of}" if 1 < out_of < READABLE else fraction(value)
