"""Three-toss patterns are equally likely. Are they equally likely to appear first?"""

from itertools import product

from banana.course.classics import Watched, pattern_race
from banana.course.l11_games_that_go_on._match_table import MatchTable, kept_rules, matches_played
from banana.course.played import Played
from banana.games.space import Way
from banana.page.explorer import Explorer, choice
from banana.page.keeping import Keeper
from banana.pictures.picture import Picture, notice
from banana.pictures.svg import Part
from banana.pictures.trail import trail

PATTERNS = ["".join(tosses) for tosses in product("HT", repeat=3)]


def _match(first: str, second: str) -> Watched | None:
    return None if first == second else pattern_race(first, second)


def coin_race(
    *,
    seed: int | None = None,
    rules: tuple[str, str] = ("HHT", "TTH"),
    tally: dict[str, int] | None = None,
) -> Explorer:
    """Penney's game: one coin is tossed until one of two patterns appears."""
    first, second = kept_rules(rules, (PATTERNS, PATTERNS))
    theirs = choice("Bruno's pattern", PATTERNS, first, room=120, width=90)
    yours = choice("Your pattern", PATTERNS, second, room=120, width=90)
    table = MatchTable(_match, theirs, yours, seed=seed, tally=tally)

    def tosses(rounds: list[Way], winner: str) -> Picture:
        tiles = [Part(toss) for (toss,) in rounds[: -len(winner)]]
        tiles += [Part(toss, 1, int(winner == yours.value)) for toss in winner]
        return trail([("Tosses", tiles)])

    def draw() -> Picture:
        if not table.match:
            return notice("The same pattern twice would always tie. Choose two different ones.")
        return table.picture(tosses)

    return Keeper(coin_race, table.holds, draw, [theirs, yours], table.buttons())


def played(*, rules: tuple[str, str] = ("HHT", "TTH"), tally: object = None) -> Played:
    first, second = kept_rules(rules, (PATTERNS, PATTERNS))
    return matches_played(f"Coin race, {first} against {second}", _match(first, second), tally)
