"""The games and wording that lesson 05's exercises share."""

import operator
from fractions import Fraction
from typing import Any

from banana import Game, die
from banana.pictures.picture import Picture
from banana.pictures.svg import Part
from banana.pictures.wheel import wheel

SPLIT = "A fair die has {n} sides. Isla wins on 1 to {k}, and Raj wins on the other faces."
SPLITS = {"n": range(8, 31), "k": range(5, 29)}
WAYS = {
    "game": lambda n, k: Game(die(n), wins={"Isla": set(range(1, k + 1))}, otherwise="Raj"),
    "his": lambda game: game.ways["Raj"],
}
THREE = ("Isla", "Raj", "Noor")

EXTRAS = {
    "on any double": operator.eq,
    "when the total is 7": lambda a, b: a + b == 7,
    "when the total is 8": lambda a, b: a + b == 8,
    "when the first die shows 1": lambda a, b: a == 1,
}

SAME_CHANCE = "They now have the same chance of winning each game"
SAME_POINTS = "Isla still wins more often, but their points are equal on average"
ALWAYS_LEVEL = "Their points will be level after every {n} games"
RAJ_AHEAD = "Raj can now expect more points than Isla"


def points_to_match(game: Game, player: str, other: str, others_points: int) -> Fraction:
    fair = game.fair_points()
    return Fraction(fair[player] * others_points, fair[other])


def shared_spinner(a: int, b: int, c: int) -> Picture:
    sizes = zip(THREE, (a, b, c), strict=True)
    return wheel(
        [Part(name, 1, at) for at, (name, size) in enumerate(sizes) for _ in range(size)], THREE
    )


def owners(design: Any) -> list[Any]:
    """Who has 1 to 3, who has 4 and 5, and who has 6. Nobody, if the die is shared another way."""
    if design.type != "Game" or [device.ways for device in design.devices] != [die(6).ways]:
        return []
    winners = [design.outcomes[face,] for face in range(1, 7)]
    ama, bo, cai = three = [winners[0], winners[3], winners[5]]
    is_kept = winners == [ama] * 3 + [bo] * 2 + [cai] and len({*three} - {None}) == 3
    return three if is_kept and len(design.players) == 3 else []


def split(n: int, hers: int, his: int) -> Game:
    """Isla has the lowest faces and Raj the highest. Any between are played again."""
    faces = range(1, n + 1)
    return Game(die(n), wins={"Isla": set(faces[:hers]), "Raj": set(faces[-his:])})


def dealt_out(n: int, players: int) -> Game:
    """Each player has as many faces as will go round. Any left over are played again."""
    each = n // players
    shares = {
        f"Player {at + 1}": range(at * each + 1, (at + 1) * each + 1) for at in range(players)
    }
    return Game(die(n), wins={player: set(faces) for player, faces in shares.items()})


def banana_game(n: int, L: int, extra: str = "") -> Game:
    def isla_wins(a: int, b: int) -> bool:
        return max(a, b) <= L or bool(extra and EXTRAS[extra](a, b))

    return Game(die(n), die(n), wins={"Isla": isla_wins}, otherwise="Raj")


def ways_now(game: Game) -> str:
    verdict = "fair" if game.is_fair else "still not fair"
    return f"Isla now has {game.ways['Isla']} ways and Raj has {game.ways['Raj']}: {verdict}."
