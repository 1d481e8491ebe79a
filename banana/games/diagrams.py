"""What trees, two-way tables and Venn diagrams share: named entries, any of which can be blank."""

from collections.abc import Iterator, Mapping
from copy import copy
from fractions import Fraction
from itertools import count as counting
from itertools import product
from math import prod
from string import ascii_lowercase
from typing import Any, NamedTuple, Self

from banana.games.display_hook import Shown
from banana.last_banana import whole_number
from banana.text.english import listed, suggestion
from banana.text.numbers import Exact, rounded


class Entry(NamedTuple):
    """A number in a diagram: exact, as it is written, and whether a "count" or a "chance"."""

    value: Fraction
    text: str
    kind: str


class Relation(NamedTuple):
    """The `parts` "add" or "multiply" to make the `whole`. A whole of None is the number 1."""

    whole: str | None
    operation: str
    parts: tuple[str, ...]

    def solve(self, name: str, values: Mapping[str, Fraction]) -> Fraction | None:
        """What this makes one entry, from values for the others; None if they do not settle it."""
        others = [entry for entry in (self.whole, *self.parts) if entry not in (name, None)]
        if name not in (self.whole, *self.parts) or any(entry not in values for entry in others):
            return None
        known = [values[part] for part in self.parts if part != name]
        combined = Exact(sum(known) if self.operation == "add" else prod(known))
        if name == self.whole:
            return combined
        whole = 1 if self.whole is None else values[self.whole]
        if self.operation == "add":
            return Exact(whole - combined)
        return Exact(whole / combined) if combined else None


class Diagram(Shown):
    """`entries` are in reading order, and `blanks` gives the entry behind each letter.

    `told` has those that a question gives in its words, even if they are blanks.
    """

    told: frozenset[str] = frozenset()

    def __init__(self, labels: list[str], notes: list[str]):
        self.entries: dict[str, Entry] = {}
        self.relations: list[Relation] = []
        self.blanks: dict[str, str] = {}
        self.notes, self._labels = notes, labels

    def blank(self, *names: str) -> Self:
        """A copy with a letter for each of these entries, and no words that give it away."""
        for name in names:
            if not isinstance(name, str):
                raise TypeError(
                    f"Name each entry to leave blank, as in .blank({next(iter(self.entries))!r}), "
                    f"not {name!r}."
                )
            if name not in self.entries:
                tip = suggestion(name, list(self.entries), "entries")
                if not tip.startswith("Did you"):
                    tip = f"The entries are {listed(map(repr, self.entries), most=24)}."
                raise ValueError(f"This diagram has no entry called {name!r}. {tip}")
        hidden = {*names, *self.blanks.values()}
        blanked = copy(self)
        chosen = (name for name in self.entries if name in hidden)
        blanked.blanks = dict(zip(self._letters(), chosen, strict=False))
        return blanked

    def letter(self, name: str) -> str | None:
        return next((letter for letter, entry in self.blanks.items() if entry == name), None)

    def shown(self, name: str) -> str:
        """An entry in the text equivalent: its number, or its letter in square brackets."""
        letter = self.letter(name)
        return f"[{letter}]" if letter else self.entries[name].text

    @property
    def html(self) -> str:
        return str(self.picture().html)

    @property
    def text(self) -> str:
        return str(self.picture().text)

    def __repr__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        return str(self.picture()._repr_html_())

    def _add(self, name: str, value: Fraction | int, text: str, kind: str = "chance") -> str:
        """Returns the name, with primes added if a face has already taken it."""
        while name in self.entries:
            name += "′"
        self.entries[name] = Entry(Exact(value), text, kind)
        return name

    def _add_count(self, name: str, value: Fraction | int) -> str:
        return self._add(name, value, rounded(value), "count")

    def _letters(self) -> Iterator[str]:
        """a, b, c ... aa, ab ..., but none that is also a label in the diagram."""
        taken = {label.casefold() for label in self._labels}
        for length in counting(1):
            letters = map("".join, product(ascii_lowercase, repeat=length))
            yield from (letter for letter in letters if letter not in taken)


def checked_trials(trials: Any) -> int | None:
    return None if trials is None else whole_number("The number of trials", trials, 1)
