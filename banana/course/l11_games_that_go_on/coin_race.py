"""Three-toss patterns are equally likely. Are they equally likely to appear first?"""

from itertools import product

from banana.course.classics import Watched, pattern_race
from banana.course.l11_games_that_go_on._match_table import MatchTable
from banana.games.space import Way
from banana.page.explorer import Explorer, choice
from banana.pictures.picture import Picture, notice
from banana.pictures.svg import Part
from banana.pictures.trail import trail

PATTERNS = ["".join(tosses) for tosses in product("HT", repeat=3)]


def _match(first: str, second: str) -> Watched | None:
    return None if first == second else pattern_race(first, second)


def coin_race(*, seed: int | None = None) -> Explorer:
    """Penney's game: one coin is tossed until one of two patterns appears."""
    theirs = choice("Bruno's pattern", PATTERNS, "HHT", room=120, width=90)
    yours = choice("Your pattern", PATTERNS, "TTH", room=120, width=90)
    table = MatchTable(_match, theirs, yours, seed=seed)

    def tosses(rounds: list[Way], winner: str) -> Picture:
        tiles = [Part(toss) for (toss,) in rounds[: -len(winner)]]
        tiles += [Part(toss, 1, int(winner == yours.value)) for toss in winner]
        return trail([("Tosses", tiles)])

    def draw() -> Picture:
        if not table.match:
            return notice("The same pattern twice would always tie. Choose two different ones.")
        return table.picture(tosses)

    return Explorer(draw, [theirs, yours], table.buttons())
