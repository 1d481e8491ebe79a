"""An ordinary pack of 52 playing cards."""

from dataclasses import dataclass
from typing import Any

from banana.games.devices import Device
from banana.last_banana import whole_number
from banana.text.english import some
from banana.text.numbers import count

SUITS = {"clubs": "♣", "diamonds": "♦", "hearts": "♥", "spades": "♠"}
RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
RANK_WORDS = ("ace", *RANKS[1:10], "jack", "queen", "king")


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Card:
    """There is just one of each card, so comparing and hashing them costs nothing."""

    rank: int
    suit: str
    colour: str

    def __repr__(self) -> str:
        return RANKS[self.rank - 1] + SUITS[self.suit]

    def __lt__(self, other: object) -> bool:
        if not isinstance(other, Card):
            return NotImplemented
        return (self.rank, self.suit) < (other.rank, other.suit)

    def __reduce__(self) -> tuple[Any, ...]:
        return _card, (self.rank, self.suit)


PACK = tuple(
    Card(rank, suit, "red" if suit in ("diamonds", "hearts") else "black")
    for rank in range(1, 14)
    for suit in SUITS
)
NAMES = {
    name.casefold(): card
    for card in PACK
    for name in (
        repr(card),
        RANKS[card.rank - 1] + card.suit[0],
        f"{RANK_WORDS[card.rank - 1]} of {card.suit}",
    )
}


def _card(rank: int, suit: str) -> Card:
    return NAMES[f"{RANK_WORDS[rank - 1]} of {suit}"]


class Pack(Device):
    advice = (
        'A card has a .rank from 1 (ace) to 13 (king), a .suit ("clubs", "diamonds", "hearts" or '
        '"spades") and a .colour ("red" or "black"), as in lambda card: card.rank == 13.'
    )

    def face_named(self, typed: object) -> object:
        return NAMES.get(typed.strip().casefold(), typed) if isinstance(typed, str) else typed

    @property
    def description(self) -> str:
        if self.draws == 1:
            return "a pack of 52 cards"
        return f"{some(self.draws, 'card')} drawn from a pack of 52 without putting back"


def cards(draw: int = 1) -> Device:
    """A shuffled pack of 52, drawn without putting back. A rule gets one card for each draw.

    A card has a `.rank` from 1 to 13, a `.suit` such as "hearts", and a `.colour`.
    """
    draw = whole_number("The number of cards to draw", draw, 1)
    if draw > len(PACK):
        raise ValueError(f"You cannot draw {count(draw)} cards from a pack of 52. Draw fewer.")
    return Pack("pack", PACK, (1,) * len(PACK), draw)
