"""The pack laid out with a row for each suit, and some events to look for in it."""

from collections.abc import Callable

from banana.games.pack import PACK, RANKS, SUITS, Card
from banana.pictures.grid import grid
from banana.pictures.picture import Picture

EVENTS: dict[str, Callable[[Card], bool]] = {
    "an ace": lambda card: card.rank == 1,
    "a queen": lambda card: card.rank == 12,
    "a king": lambda card: card.rank == 13,
    "a picture card (J, Q, K)": lambda card: card.rank > 10,
    "a number from 2 to 5": lambda card: 2 <= card.rank <= 5,
    "a number from 2 to 10": lambda card: 2 <= card.rank <= 10,
    "a club": lambda card: card.suit == "clubs",
    "a diamond": lambda card: card.suit == "diamonds",
    "a heart": lambda card: card.suit == "hearts",
    "a spade": lambda card: card.suit == "spades",
    "red": lambda card: card.colour == "red",
    "black": lambda card: card.colour == "black",
}


def cards_in(*events: str) -> int:
    """How many cards are in all of these events."""
    return sum(all(EVENTS[event](card) for event in events) for card in PACK)


def laid_out(first: str, second: str) -> Picture:
    owner = {(True, False): 0, (False, True): 1, (True, True): 2, (False, False): None}
    rows = [[card for card in PACK if card.suit == suit] for suit in SUITS]
    return grid(
        list(SUITS.values()),
        RANKS,
        [[owner[EVENTS[first](card), EVENTS[second](card)] for card in row] for row in rows],
        [f"Only {first}", f"Only {second}", "Both"],
        titles=("Suit", "Rank"),
        nobody="Neither",
    )
