"""A whole situation, read from its line: what is used, what it pays, and its story."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import prod
from typing import Any, NamedTuple

from banana.exercises.described import equipment, facts, stages
from banana.exercises.described.equipment import Equipment, Said
from banana.exercises.described.events import Event, Reader
from banana.exercises.described.phrases import Known, statements, unknown
from banana.games import Bet, Device, unordered
from banana.games.devices import Way
from banana.games.space import Space
from banana.text.arithmetic import Unreadable
from banana.text.currency import currency_in
from banana.text.english import quoted, way_text
from banana.text.numbers import money, with_currency
from banana.text.typed import read_number

MOST_WAYS = 50_000
_FEW_WAYS = 1296  # beyond this, the order is forgotten wherever it does not matter

_READERS = {**equipment.READERS, "tree": (stages.read_tree, stages.STATEMENTS)}
_HEADINGS = (*_READERS, "venn", "table")
_SAY_WHAT = 'Say what is used, as in "bag: 3 red, 2 blue; take 2" or "dice: 6, 6".'
_MONEY = ("cost £2", "win £5 if double", "lose £1 if double", "win £1 otherwise", "win the total")


class Prize(NamedTuple):
    """The `amount` is paid when the event happens, or for each one that the event counts."""

    amount: Fraction
    event: Event


@dataclass(frozen=True)
class Situation:
    story: str
    devices: Sequence[Device]
    reader: Reader
    diagrams: dict[str, facts.Sorted]
    prizes: Sequence[Prize] = ()
    cost: Fraction = Fraction(0)
    currency: str = "£"

    def devices_for(self, *events: Event) -> Sequence[Device]:
        """The devices, with their order forgotten if that makes a long list short."""
        devices, first = self.devices, self.devices[0]
        size = prod(device.combinations for device in devices)
        is_alike = all(repr(device) == repr(first) for device in devices) and first.kind != "stages"
        can_forget = is_alike and (len(devices) == 1 or first.draws == 1)
        if size > _FEW_WAYS and can_forget and not any(event.is_ordered for event in events):
            devices = [unordered(first, len(devices) if len(devices) > 1 else None)]
            size = devices[0].combinations
        if size > MOST_WAYS:
            raise ValueError(
                f"That has too many ways to list: the limit is {MOST_WAYS:,}. Use fewer, or ask "
                "only how many there are of each kind."
            )
        return devices

    def chances(self, *events: Event) -> dict[Way, Fraction]:
        """Of each way that can happen."""
        space = Space(self.devices_for(*events))
        ways = zip(space, space.weights(), strict=True)
        return {way: Fraction(weight, space.total) for way, weight in ways if weight}

    @cached_property
    def bet(self) -> Bet:
        def prize(*way: Any) -> Fraction:
            return sum((amount * event.test(way) for amount, event in self.prizes), Fraction(0))

        if not self.prizes:
            raise ValueError('Add a prize to the situation, as in "win £5 if double".')
        devices = self.devices_for(*(event for _, event in self.prizes))
        return Bet(*devices, prize=prize, cost=self.cost)


def read_situation(text: str, known: Known | None = None, currency: str = "") -> Situation:
    """
    >>> read_situation("dice: 6, 4").story
    'A fair 6-sided die and a fair 4-sided die are rolled.'
    """
    every = statements(text)
    paying = [each for each in every if re.match(r"(?i)(win|lose|costs?) (?!.*, )", each)]
    found: list[Equipment] = []
    diagrams: dict[str, facts.Sorted] = {}
    sections = list(_sections([each for each in every if each not in paying], known or {}))
    for place, (heading, said) in enumerate(sections):
        if heading in _READERS:
            read, options = _READERS[heading]
            made = read(said)
            if said.more:
                raise unknown(said.more[0], [*options, *_MONEY, *(f"{h}: ..." for h in _HEADINGS)])
        elif len(sections) > 1:
            raise ValueError(f'"{heading}:" must be the only heading in its line.')
        else:
            made, diagrams = facts.read_sorted(heading, said)
        if heading in dict(sections[:place]):
            made = made._replace(story=re.sub("^An? ", "Another ", made.story))
        found.append(made)
    situation = Situation(
        " ".join(each.story for each in found),
        [device for each in found for device in each.devices],
        Reader([slot for each in found for slot in each.slots]),
        diagrams,
        currency=currency or currency_in(text) or "£",
    )
    return _with_money(situation, paying, known or {}) if paying else situation


def _sections(every: list[str], known: Known) -> Iterator[tuple[str, Said]]:
    """Each heading, such as "bag:", with all that is said before the next."""
    sections: list[tuple[str, Said]] = []
    for statement in every:
        heading, colon, text = (part.strip() for part in statement.partition(":"))
        if heading.casefold() in _HEADINGS and (colon or not sections):
            sections.append((heading.casefold(), Said(text, [], known)))
        elif sections:
            sections[-1][1].more.append(statement)
        elif len(heading.split()) > 4 and heading.split()[0].casefold() not in _HEADINGS:
            raise ValueError(f"I cannot read whole sentences. {_SAY_WHAT}")
        else:
            raise unknown(
                f"{heading.split()[0] if heading else ''}{colon}", (f"{h}:" for h in _HEADINGS)
            )
    if not sections:
        raise ValueError(_SAY_WHAT)
    yield from sections


def _amount(typed: str, known: Known, currency: str) -> tuple[Fraction, str]:
    """An amount of money, and how to say it."""
    if (letter := typed.replace(currency, "").strip()) in known:
        return known[letter], with_currency(letter, currency)
    try:
        value = read_number(letter, "money")
    except Unreadable:
        raise ValueError(f"{quoted(typed)} is not an amount, like £2, 2.50 or 40p.") from None
    if value < 0:
        raise ValueError(f'Write {quoted(typed)} with no minus sign. For a loss, say "lose".')
    return value, money(value, currency=currency)


def _with_money(situation: Situation, paying: list[str], known: Known) -> Situation:
    reader, sign = situation.reader, situation.currency
    story, cost = [situation.story], Fraction(0)
    prizes: list[Prize] = []
    either: list[Event] = []  # those of which only one may happen
    for statement in sorted(paying, key=lambda each: each.endswith("otherwise")):
        verb, rest = statement.split(maxsplit=1)
        verb = verb.casefold()
        if verb.startswith("cost"):
            cost, said = _amount(rest, known, sign)
            story.append(f"It costs {said} to play.")
            continue
        if found := re.fullmatch(r"(.+?) (?:if|on) (.+)", rest):
            amount, said = _amount(found[1], known, sign)
            either.append(event := reader.event(found[2]))
            said += f" if {event.clause}" if reader.is_spoken else f" on “{event.typed}”"
        elif found := re.fullmatch(r"(.+) otherwise", rest):
            amount, said = _amount(found[1], known, sign)
            event = Event("otherwise", "", lambda way: not any(e.test(way) for e in either))
            said += " otherwise"
        elif found := re.fullmatch(r"(?:(.+?) (?:for each|times) |the )(.+)", rest):
            amount, said = _amount(found[1] or "1", known, sign)
            event = reader.value(found[2])
            said += f" times {event.clause}"
            if " for each " in rest:
                said = f"{said.partition(' times ')[0]} for each {found[2]}"
        else:
            raise unknown(statement, _MONEY)
        prizes.append(Prize(-amount if verb == "lose" else amount, event))
        story.append(f"You {verb} {said}.")
    made = Situation(
        " ".join(story), situation.devices, reader, situation.diagrams, prizes, cost, sign
    )
    for way in made.chances(*either) if len(either) > 1 else ():
        if len(both := [quoted(event.typed) for event in either if event.test(way)]) > 1:
            raise ValueError(
                f"{way_text(way)} is both {both[0]} and {both[1]}, so it has two prizes. Take it "
                'out of one, with "but not".'
            )
    return made
