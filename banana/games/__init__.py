"""The maths: devices, games, bets and matches, worked out exactly and played at random."""

from banana.games.bet import Bet
from banana.games.devices import Device, bag, coin, die, spinner, sum_of
from banana.games.game import Game
from banana.games.match import Match, Win

__all__ = ["Bet", "Device", "Game", "Match", "Win", "bag", "coin", "die", "spinner", "sum_of"]
