"""A Venn diagram or a two-way table, from any facts that fix it.

Each fact is a linear equation in the sizes of the regions, so they are solved by elimination.
"""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from fractions import Fraction
from itertools import combinations, product
from typing import NamedTuple

from banana.exercises.described import phrases
from banana.exercises.described.equipment import Equipment, Said, items
from banana.exercises.described.events import Reader, Slot
from banana.exercises.described.phrases import IN_WORDS, sentence, unknown
from banana.games import group, two_way, venn
from banana.games.devices import Way
from banana.games.events import TwoWay, Venn
from banana.text.english import listed, quoted

MOST_LABELS = 6
STATEMENTS = (
    "40 people",
    "40 in all",
    "24 French",
    "P(A) = 0.3",
    "independent",
    "mutually exclusive",
)

_EVERYONE = r"(people|students|pupils|members|customers)|(.*?) ?(?:in all|(?:in )?total|altogether)"
_GRAMMAR = re.compile(
    r"\b(?:and|or|but|not|nor|only|just|both|neither|either|none|all|given|exactly|at least|at most"
    rf"|{'|'.join(IN_WORDS[:4])})\b|[()|∩∪′,]|['’](?!\w)",
    re.IGNORECASE,
)
_RELATIONS = ("independent", "mutually exclusive")
_IN_SETS = {"both": "both sets", "neither": "neither set", "none": "none of the sets"}

Equation = list[Fraction]  # a multiple of each region's size, and then what they add up to


class Fact(NamedTuple):
    """So many are in the `event`; or, of a share, so much of those in the `clue`, or of all."""

    statement: str
    typed: str
    value: Fraction
    event: str
    clue: str = ""
    is_share: bool = False


class Sorted(NamedTuple):
    """The diagram, and the regions that make up each of its entries."""

    diagram: Venn | TwoWay
    regions: dict[str, frozenset[Way]]


def read_sorted(heading: str, said: Said) -> tuple[Equipment, dict[str, Sorted]]:
    """The group that one member is picked from, and its diagrams by the word that asks for each."""
    statements, said.more = [said.text, *said.more], []
    slots = _sides(statements.pop(0)) if heading == "table" else []
    relations = [each.casefold() for each in statements if each.casefold() in _RELATIONS]
    facts = [
        fact
        for statement in statements
        if statement.casefold() not in _RELATIONS
        for fact in _facts(statement, slots, said)
    ]
    facts, things = _with_total(facts, slots)
    slots = slots or _sets(facts)
    regions = _Regions(slots)
    sizes = regions.solve(facts, relations)
    device = group(sizes)
    are_chances = all(fact.is_share for fact in facts)
    device.decimal = are_chances and not any("/" in fact.typed for fact in facts)
    story = _story(slots, facts, relations, things)

    told = [regions.of(fact.event) for fact in facts if not fact.is_share]
    trials = None
    if are_chances:
        trials = 100 if 100 % device.total_ways == 0 else device.total_ways
        told = [regions.of("")]
    diagrams: dict[str, Venn | TwoWay] = {}
    if slots[0].is_set:
        rules = {slot.faces[0]: regions.reader.event(slot.faces[0]).rule for slot in slots}
        diagrams["venn"] = venn(rules, device, trials=trials)
    if len(slots) == 2:
        diagrams["table"] = two_way(device, trials=trials)
    found = {}
    for word, diagram in diagrams.items():
        entries = regions.entries(diagram)
        diagram.told = frozenset(name for name in entries if entries[name] in told)
        found[word] = Sorted(diagram, entries)
    return Equipment(story, [device], slots), found


def _sides(statement: str) -> list[Slot]:
    sides = [tuple(map(phrases.name, items(side))) for side in statement.split(" by ")]
    labels = [label.casefold() for side in sides for label in side]
    if len(sides) != 2 or not all(2 <= len(side) <= MOST_LABELS for side in sides):
        raise ValueError(
            f'Give 2 to {MOST_LABELS} rows and columns, as in "table: girl, boy by walk, bus".'
        )
    if len(set(labels)) < len(labels):
        raise ValueError("Give every row and column a name of its own.")
    return [Slot(side) for side in sides]


def _facts(statement: str, sides: Sequence[Slot], said: Said) -> Iterator[Fact]:
    number = phrases.number_pattern(said.known)
    if found := re.fullmatch(rf"P ?\((.+)\) ?= ?({number})", statement, re.IGNORECASE):
        event, clue = split_clue(found[1])
        yield Fact(statement, found[2], phrases.number(found[2], said.known), event, clue, True)
    elif found := re.fullmatch(rf"({number}) (.+)", statement):
        value = phrases.number(found[1], said.known)
        yield Fact(
            statement,
            found[1],
            value,
            *split_clue(found[2]),
            value.denominator > 1 or "%" in found[1],
        )
    elif sides and (found := re.fullmatch(r"(.+?) ?: ?(.+)", statement)):  # a whole row
        counts, columns = items(found[2]), sides[1].faces
        if len(counts) != len(columns):
            raise ValueError(f"{quoted(statement)} needs a number for {listed(columns)}.")
        for typed, column in zip(counts, columns, strict=True):
            value = phrases.number(typed, said.known)
            yield Fact(statement, typed, value, f"{found[1]} and {column}")
    else:
        raise unknown(statement, STATEMENTS)


def split_clue(text: str) -> tuple[str, str]:
    """The event, and what it is "given"."""
    event, *clue = re.split(r" given (?:that )?| ?\| ?", text, maxsplit=1, flags=re.IGNORECASE)
    return event, "".join(clue)


def _names(facts: Sequence[Fact]) -> list[str]:
    found: dict[str, str] = {}
    for fact in facts:
        for name in map(str.strip, _GRAMMAR.split(f"{fact.event},{fact.clue}")):
            if name and not name.isdigit():
                found.setdefault(name.casefold(), name)
    return list(found.values())


def _with_total(facts: list[Fact], sides: Sequence[Slot]) -> tuple[list[Fact], str]:
    """The fact about everyone gets no event. Also, what they are called, such as "people"."""
    for place, fact in enumerate(facts):
        if found := re.fullmatch(_EVERYONE, fact.event, re.IGNORECASE):
            total = fact._replace(event="")
            things = phrases.name(found[1] or found[2] or "members")
            return [total, *facts[:place], *facts[place + 1 :]], things
    first, others = _names(facts[:1]), _names(facts[1:])
    if sides:
        is_total = bool(first) and not any(first[0] in side.faces for side in sides)
    else:  # "50 homes", when the other facts have sets enough
        has_two = any(re.search(r"(?i)\b(both|neither)\b", fact.event) for fact in facts)
        is_total = bool(first) and first[0] not in others and len(others) >= 3 - has_two
    if is_total and first == [facts[0].event] and not facts[0].is_share:
        return [facts[0]._replace(event=""), *facts[1:]], phrases.name(first[0])
    return facts, "members"


def _sets(facts: Sequence[Fact]) -> list[Slot]:
    names = _names(facts)
    if len(names) not in (2, 3):
        raise ValueError(
            f"A Venn diagram has two or three sets, but these facts name {_all(names) or 'none'}. "
            f'{_misspelt(names)}Write each like "24 French", and the total like "40 in all".'
        )
    return [Slot((phrases.name(name), f"not {name}"), is_set=True) for name in names]


def _all(texts: Sequence[str]) -> str:
    return listed(map(quoted, dict.fromkeys(texts)))


def _misspelt(names: Sequence[str]) -> str:
    alike = (p for p in combinations(names, 2) if SequenceMatcher(None, *p).ratio() > 0.8)
    return next((f"Is {quoted(slip)} meant to be {quoted(name)}? " for name, slip in alike), "")


class _Regions:
    def __init__(self, slots: Sequence[Slot]) -> None:
        self.slots, self.reader = slots, Reader(slots)
        self.ways = list(product(*(slot.faces for slot in slots)))
        self._rows: dict[int, Equation] = {}  # reduced, each by the region that it settles

    def of(self, event: str) -> frozenset[Way]:
        return frozenset(filter(self.reader.event(event).test, self.ways) if event else self.ways)

    def entries(self, diagram: Venn | TwoWay) -> dict[str, frozenset[Way]]:
        if isinstance(diagram, Venn):
            sets = [slot.faces[0] for slot in self.slots]
            found = {
                diagram.whole: self.of(""),
                **dict(zip(diagram.circles, map(self.of, sets), strict=True)),
            }
            for way in self.ways:
                found[diagram.regions[tuple(map(str.__eq__, way, sets))]] = frozenset([way])
            return found
        rows, columns = ([*({face} for face in slot.faces), set(slot.faces)] for slot in self.slots)
        return {
            name: frozenset(product(row, column))
            for row, names in zip(rows, diagram.grid, strict=True)
            for column, name in zip(columns, names, strict=True)
        }

    def solve(self, facts: Sequence[Fact], relations: Sequence[str]) -> dict[Way, Fraction]:
        equations = [(fact.statement, each) for fact in facts for each in self._equations(fact)]
        if are_chances := all(fact.is_share for fact in facts):
            equations.insert(0, ("", self._equation(self.of(""), Fraction(1))))
        if "mutually exclusive" in relations:
            both = self.of("at least two" if self.slots[0].is_set else "")
            equations += [
                ("mutually exclusive", self._equation({way}, Fraction(0))) for way in both
            ]
        self._eliminate(equations)
        if "independent" in relations:
            equations += [("independent", each) for each in self._independence()]
            self._eliminate(equations)
        sizes = {way: self._size({way}) for way in self.ways}
        if unfixed := [way for way in self.ways if sizes[way] is None]:
            more = len(self.ways) - len(self._rows)
            raise ValueError(
                f"There are too few facts: they do not fix {self._called(unfixed[0])}. "
                f"{_misspelt([str(slot.faces[0]) for slot in self.slots])}Give {more} more."
            )
        found = {way: size or Fraction(0) for way, size in sizes.items()}
        for way, size in found.items():
            if size < 0 or (size.denominator > 1 and not are_chances):
                raise ValueError(
                    f"These facts clash: {_all([fact.statement for fact in facts])} would make "
                    f"{self._called(way)} come to {size}."
                )
        return found

    def _called(self, way: Way) -> str:
        return quoted(" and ".join(way))

    def _equation(self, inside: set[Way] | frozenset[Way], value: Fraction) -> Equation:
        return [*(Fraction(way in inside) for way in self.ways), value]

    def _share(self, inside: frozenset[Way], among: frozenset[Way], share: Fraction) -> Equation:
        return [*((way in among) * ((way in inside) - share) for way in self.ways), Fraction(0)]

    def _equations(self, fact: Fact) -> list[Equation]:
        inside, among = self.of(fact.event), self.of(fact.clue)
        if not fact.value:  # then each region in it is empty
            return [self._equation({way}, fact.value) for way in inside & among]
        if fact.is_share:
            return [self._share(inside, among, fact.value)]
        return [self._equation(inside & among, fact.value)]

    def _independence(self) -> Iterator[Equation]:
        """Linear once one side's shares are known: they then hold within each part of the rest."""
        total = self._size(self.of(""))
        for place, slot in enumerate(self.slots):
            others = {way[:place] + way[place + 1 :] for way in self.ways}
            for face in slot.faces:
                inside = frozenset(way for way in self.ways if way[place] == face)
                if total and (size := self._size(inside)) is not None:
                    for rest in others:
                        among = frozenset(
                            w for w in self.ways if w[:place] + w[place + 1 :] == rest
                        )
                        yield self._share(inside, among, size / total)

    def _reduced(self, equation: Equation) -> Equation:
        for place, row in self._rows.items():
            equation = _less(equation, row, place)
        return equation

    def _size(self, inside: set[Way] | frozenset[Way]) -> Fraction | None:
        *left, value = self._reduced(self._equation(inside, Fraction(0)))
        return None if any(left) else -value

    def _holds(self, equations: Sequence[tuple[str, Equation]]) -> bool:
        self._rows = {}
        for _, equation in equations:
            *left, value = row = self._reduced(equation)
            if (place := next((at for at, each in enumerate(left) if each), None)) is not None:
                row = [each / row[place] for each in row]
                self._rows = {at: _less(other, row, place) for at, other in self._rows.items()}
                self._rows[place] = row
            elif value:
                return False
        return True

    def _eliminate(self, equations: list[tuple[str, Equation]]) -> None:
        """Of facts that clash, name only those without which the rest would agree."""
        if self._holds(equations):
            return
        for statement in dict(equations):
            fewer = [each for each in equations if each[0] != statement]
            equations = equations if self._holds(fewer) else fewer
        clashing = _all([statement for statement, _ in equations if statement])
        raise ValueError(f"These facts clash: {clashing} cannot all be true. Change or drop one.")


def _less(equation: Equation, row: Equation, place: int) -> Equation:
    if not (times := equation[place]):
        return equation
    return [each - times * other for each, other in zip(equation, row, strict=True)]


def _story(
    slots: Sequence[Slot], facts: Sequence[Fact], relations: Sequence[str], things: str
) -> str:
    sides = [listed((f"“{face}”" for face in slot.faces), "or") for slot in slots]
    sets = listed(f"“{slot.faces[0]}”" for slot in slots)
    relation = "".join(f" They are {each}." for each in relations)
    if all(fact.is_share for fact in facts):
        given = [
            f"P({fact.event}{f' | {fact.clue}' * bool(fact.clue)}) = {fact.typed}" for fact in facts
        ]
        opening = (
            f"{sets} are events"
            if slots[0].is_set
            else f"An outcome is {sides[0]}, and it is {sides[1]}"
        )
        return f"{opening}, with {listed(given, most=len(given))}.{relation}"
    total = next((f"{fact.typed} " for fact in facts if not fact.event), "")
    whole = f"A group of {total}{things}" if total or things != "members" else "A group"
    if slots[0].is_set:
        opening = f"{whole} is sorted into the sets {sets}."
    else:
        opening = f"{whole} is sorted into {sides[0]}, and also into {sides[1]}."
    told = [_told(fact, slots[0].is_set) for fact in facts if fact.event]
    them = sentence(f"of the group, {listed(told, most=len(told))}")
    return f"{opening}{relation} {them} One of the group is picked at random."


def _told(fact: Fact, are_sets: bool) -> str:
    verb = f"{'is' if fact.typed == '1' else 'are'}{' in' * are_sets}"
    among = f" of those {'in' if are_sets else 'who are'} “{fact.clue}”" * bool(fact.clue)
    is_count = not _names([fact])  # such as "exactly one"
    where = _IN_SETS.get(fact.event.casefold(), f"{fact.event} of the sets")
    return f"{fact.typed}{among} {verb} {where if is_count else f'“{fact.event}”'}"
