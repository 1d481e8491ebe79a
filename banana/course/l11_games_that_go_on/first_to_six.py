"""In a race to roll the top number, how much is it worth to go first?"""

from banana.course.classics import Watched, first_to_roll
from banana.course.l11_games_that_go_on._match_table import MatchTable, kept_rules, matches_played
from banana.course.played import Played
from banana.games.space import Way
from banana.page.explorer import Explorer, slider, tick
from banana.page.keeping import Keeper
from banana.pictures.picture import Picture, stack, words
from banana.pictures.svg import Part
from banana.pictures.trail import trail

PLAYERS = ("Asha", "Bruno", "Cleo", "Dev")
_ALLOWED = (range(2, 21), range(2, 5))


def _match(sides: int, players: int) -> Watched:
    return first_to_roll(sides, sides, PLAYERS[:players])


def first_to_six(
    *, seed: int | None = None, rules: tuple[int, int] = (6, 2), tally: dict[str, int] | None = None
) -> Explorer:
    """Two to four players roll in turn, until one of them gets the die's highest number."""
    n, people = kept_rules(rules, _ALLOWED)
    sides, players = slider("Sides", 2, 20, n, room=60), slider("Players", 2, 4, people, room=60)
    reveal = tick("Show the exact chances")
    table = MatchTable(_match, sides, players, seed=seed, tally=tally)

    def rolls(rounds: list[Way], _winner: str) -> Picture:
        tiles = [Part(str(roll), 1, at % players.value) for at, (roll,) in enumerate(rounds)]
        return trail([("Rolls", tiles)])

    def draw() -> Picture:
        order = ", then ".join(PLAYERS[: players.value])
        turns = words(f"The turns go {order}. The first to roll {sides.value} wins.")
        return stack(turns, table.picture(rolls, reveal=reveal.value))

    return Keeper(first_to_six, table.holds, draw, [sides, players], [table.buttons(), reveal])


def played(*, rules: tuple[int, int] = (6, 2), tally: object = None) -> Played:
    sides, players = kept_rules(rules, _ALLOWED)
    return matches_played(
        f"First to roll {sides}, with {players} players", _match(sides, players), tally
    )
