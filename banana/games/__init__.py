"""The maths: devices, events, games, bets and matches, worked out exactly and played at random."""

from banana.games.any_order import unordered
from banana.games.bet import Bet
from banana.games.chances import chance, distribution
from banana.games.devices import Device
from banana.games.estimates import estimate
from banana.games.events import two_way, venn
from banana.games.game import Game
from banana.games.groups import group
from banana.games.makers import bag, coin, die, spinner, sum_of
from banana.games.match import Match
from banana.games.pack import cards
from banana.games.rounds import Win
from banana.games.staged import stages

__all__ = [
    "Bet",
    "Device",
    "Game",
    "Match",
    "Win",
    "bag",
    "cards",
    "chance",
    "coin",
    "die",
    "distribution",
    "estimate",
    "group",
    "spinner",
    "stages",
    "sum_of",
    "two_way",
    "unordered",
    "venn",
]
