"""The blanks of a tree, table or Venn diagram, worked out one from another."""

from copy import copy
from fractions import Fraction

from banana.games.diagrams import Diagram, Relation
from banana.games.events import Venn
from banana.games.trees import Tree
from banana.pictures.picture import Picture
from banana.situations.model import Situation, Step


class Blanks(Situation):
    """All the blanks of a diagram. Those that no others settle come from the question."""

    kind = "fill"

    def __init__(self, diagram: Diagram):
        self.diagram = diagram
        self.values = {name: Fraction(entry.value) for name, entry in diagram.entries.items()}
        self.hidden = list(diagram.blanks.values())
        self.value = {name: self.values[name] for name in self.hidden}

    @property
    def opening(self) -> str:  # type: ignore[override]
        if not isinstance(self.diagram, Tree):
            whole = "circle" if isinstance(self.diagram, Venn) else "row or column"
            return (
                f"Put in what you are told. Then look for a {whole} with just one number missing."
            )
        if self.diagram.trials:
            return "Work from left to right. Each fork shares out the number just before it."
        return "Do the branches first: those from one point add up to 1. Then multiply along paths."

    @property
    def hints(self) -> list[str]:
        first = self.all_steps[0]
        return [self.opening, f"{first.ask} {first.tip}"]

    def _solved(self) -> dict[str, Relation | None]:
        """The blanks in an order that works, each with the relation that gives it."""
        known = {name: value for name, value in self.values.items() if name not in self.hidden}
        told = [name for name in self.hidden if name in self.diagram.told]
        known |= {name: self.values[name] for name in told}
        solved: dict[str, Relation | None] = dict.fromkeys(told)
        while left := [name for name in self.hidden if name not in known]:
            ready = (
                (name, relation)
                for name in (left[:1] if isinstance(self.diagram, Tree) else left)
                for relation in self.diagram.relations
                if relation.operation == "add" or relation.whole == name
                if relation.solve(name, known) is not None
            )
            name, found = next(ready, (left[0], None))
            solved[name] = found
            known[name] = self.values[name]
        return solved

    def _step(self, name: str, relation: Relation | None) -> Step:
        entries = self.diagram.entries
        how, tip = "", "Read what the question says about it."
        if relation and relation.whole == name:
            adds = relation.operation == "add"
            how = (" + " if adds else " × ").join(entries[part].text for part in relation.parts)
            tip = "Add up its parts." if adds else "Multiply the chances along its path."
        elif relation:
            whole = entries[relation.whole].text if relation.whole else "1"
            how = " − ".join([whole, *(entries[p].text for p in relation.parts if p != name)])
            tip = "Take the other parts from their total."
        elif isinstance(self.diagram, Tree) and self.diagram.trials:
            fork = next((r.whole for r in self.diagram.relations if name in r.parts), None)
            if fork and self.values[fork]:
                how = f"{self.values[name] / self.values[fork]} of {entries[fork].text}"
                tip = "Take its share of the number just before it."
        called = f"“{name.replace(' | ', ' after ')}”"
        working = f"{called} is {f'{how} = ' * bool(how)}{entries[name].text}."
        kind = entries[name].kind
        ask = f"What is the {'chance of' if kind == 'chance' else 'number for'} {called}?"
        return Step(ask, self.values[name], kind, working, tip)

    def _working(self) -> tuple[list[Step], str]:
        *steps, last = (self._step(*each) for each in self._solved().items())
        return steps or [last], last.working * bool(steps)

    def picture(self) -> Picture:
        diagram = copy(self.diagram)
        diagram.blanks = {}
        return Picture(diagram.html, diagram.text)


class Entry(Blanks):
    """One count. The diagram's blanks, if it has any, are what the question does not give."""

    kind = "count"

    def __init__(self, diagram: Diagram, name: str):
        super().__init__(diagram)
        self.name, self.value = name, self.values[name]
        self.hidden = [*dict.fromkeys([*(self.hidden or self._usually_hidden()), name])]

    def _usually_hidden(self) -> list[str]:
        """A total is found from its regions, and a region of two circles from their totals."""
        diagram = self.diagram
        if not isinstance(diagram, Venn):
            return []
        if self.name not in diagram.regions.values():
            return [*diagram.circles, diagram.whole]
        return [name for inside, name in diagram.regions.items() if sum(inside) == 1]

    hints = Situation.hints

    def _working(self) -> tuple[list[Step], str]:
        solved, needed = self._solved(), {self.name}
        for name, relation in reversed(solved.items()):
            if relation and name in needed:
                needed |= {relation.whole or "", *relation.parts}
        *steps, last = (self._step(name, solved[name]) for name in solved if name in needed)
        return steps, last.working
