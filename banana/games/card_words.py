"""Letting a rule compare cards with words, as in `card != "K♥"` or `card.rank == "king"`.

Plain cards compare quickly but know no words, so a rule that uses such words gets stand-ins.
"""

from collections.abc import Callable, Iterable
from contextlib import suppress
from difflib import get_close_matches
from functools import lru_cache
from opcode import opmap
from types import CodeType
from typing import Any

from banana.games.inside import swapped
from banana.games.pack import NAMES, PACK, RANK_WORDS, RANKS, SUITS, Card

_OWN_WORDS = {*SUITS, "red", "black"}  # which plain cards have
# The code that makes a set of one or two, or a dict of one. Larger ones are constants.
_SMALL_SETS = [
    bytes([opmap[f"BUILD_{kind}"], n]) for kind, n in (("SET", 1), ("SET", 2), ("MAP", 1))
]
_MEANINGS: dict[str, tuple[str, object]] = {
    **{name: ("card", card) for name, card in NAMES.items()},
    **{colour: ("colour", colour) for colour in ("red", "black")},
    **{word: ("suit", s) for s, sign in SUITS.items() for word in (s, s[:-1], s[0], sign)},
    **{
        word: ("rank", rank)
        for rank, (short, long) in enumerate(zip(RANKS, RANK_WORDS, strict=True), 1)
        for word in (short.casefold(), long, f"{long}s", str(rank))
    },
}


class MixUp(TypeError):
    """A comparison that could only ever be false."""


@lru_cache(maxsize=1024)
def _meaning(word: str) -> tuple[str, object]:
    """What part of a card a word names, and its value, which is None if the word is misspelt."""
    key = word.strip().casefold()
    if key in _MEANINGS:
        return _MEANINGS[key]
    near = get_close_matches(key, _MEANINGS, 1, 0.75)
    return (_MEANINGS[near[0]][0] if near else ""), None


class _StandIn:
    """A card, or its rank, suit or colour. `faces` are the words on the other devices."""

    part: str
    plain: Any
    faces: frozenset[str]
    is_looked_up: bool  # whether the rule has a set or a dict of words for this part

    def __eq__(self, other: object) -> bool:
        if isinstance(other, _StandIn):
            return bool(self.plain == other.plain)
        part, value = _meaning(other) if isinstance(other, str) else ("", other)
        if part == self.part and value is not None:
            return bool(self.plain == value)
        if (part and other not in self.faces) or (self.part == "card" and type(other) is int):
            raise MixUp(f"{other!r} is not a {self.part}")
        return bool(self.plain == other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        if self.is_looked_up:
            raise MixUp(f"Put the words for a {self.part} in square brackets, not curly ones")
        return hash(self.plain)

    def __repr__(self) -> str:
        return repr(self.plain)


class _Rank(_StandIn, int):
    pass


class _Word(_StandIn, str):
    pass


class _Card(_StandIn, Card):
    pass


@lru_cache(maxsize=32)
def _stand_ins(faces: frozenset[str], looked_up: frozenset[str]) -> dict[Card, Card]:
    def made(stand_in: Any, part: str, plain: object) -> Any:
        vars(stand_in).update(part=part, plain=plain, faces=faces, is_looked_up=part in looked_up)
        return stand_in

    def for_card(card: Card) -> Any:
        rank = made(_Rank(card.rank), "rank", card.rank)
        suit = made(_Word(card.suit), "suit", card.suit)
        colour = made(_Word(card.colour), "colour", card.colour)
        return made(_Card(rank, suit, colour), "card", card)

    return {card: for_card(card) for card in PACK}


def plain_again(value: Any) -> Any:
    if type(value) is tuple:
        return swapped(value, lambda part: part.plain if isinstance(part, _StandIn) else part)
    return value.plain if isinstance(value, _StandIn) else value


def with_card_words(
    rule: Callable[..., Any], values: list[Any], faces: frozenset[str], trials: Iterable[Any]
) -> Callable[..., Any]:
    """The rule itself, unless the `values` in it have such words, or a trial shows a mix-up."""

    def parts_named(among: Iterable[object]) -> frozenset[str]:
        words = {word for word in among if isinstance(word, str) and len(word) < 20}
        return frozenset(_meaning(word)[0] for word in words - _OWN_WORDS) - {""}

    sets = [value for value in values if type(value) in (set, frozenset, dict, tuple)]
    sets += [
        value.co_consts
        for value in values
        if type(value) is CodeType and any(made in value.co_code for made in _SMALL_SETS)
    ]
    stand_ins = _stand_ins(
        faces,
        parts_named(
            word for each in sets for word in each if type(word) is str and word not in faces
        ),
    )

    def in_words(*way: Any) -> Any:
        return plain_again(rule(*[stand_ins[f] if type(f) is Card else f for f in way]))

    if parts_named(values):
        return in_words
    for way in trials:
        with suppress(Exception):  # any other fault is reported when the rule is applied
            try:
                in_words(*way)
            except MixUp:
                return in_words
    return rule
