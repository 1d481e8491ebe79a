"""In a penalty shoot-out, what counts: kicking first, or kicking better?"""

from fractions import Fraction

from banana.course.classics import Watched, penalties
from banana.course.l11_games_that_go_on._match_table import MatchTable, kept_rules, matches_played
from banana.course.played import Played
from banana.games.space import Way
from banana.page.explorer import Explorer, choice, steps
from banana.page.keeping import Keeper
from banana.pictures.picture import Picture
from banana.pictures.svg import Part
from banana.pictures.trail import trail

PLAYERS = ("Asha", "Bruno")
RULES = [("First goal wins", 0), ("Sudden death", 1), ("Five each, then sudden death", 5)]
MOST_SHOWN = 9
_PERCENTS = range(10, 91, 5)
_ALLOWED = (_PERCENTS, _PERCENTS, [kicks for _, kicks in RULES])


def _match(first: int, second: int, kicks: int) -> Watched:
    return penalties((Fraction(first, 100), Fraction(second, 100)), kicks, PLAYERS)


def shoot_out(
    *,
    seed: int | None = None,
    rules: tuple[int, int, int] = (75, 75, 0),
    tally: dict[str, int] | None = None,
) -> Explorer:
    """Each player's chance of scoring, and three sets of rules. Asha kicks first."""
    *percents, each = kept_rules(rules, _ALLOWED)
    chances = [(f"{n}%", n) for n in _PERCENTS]
    skills = [
        steps(f"{name} scores", chances, n, room=100)
        for name, n in zip(PLAYERS, percents, strict=True)
    ]
    ending = choice("Rules", RULES, each, room=100, width=240)
    table = MatchTable(_match, *skills, ending, seed=seed, tally=tally)

    def kicks(rounds: list[Way], winner: str) -> Picture:
        rows = [
            [Part("✓", 1, place) if way[place] == "H" else Part("×") for way in rounds]
            for place in (0, 1)
        ]
        if not ending.value and winner == PLAYERS[0]:
            rows[1].pop()  # Bruno never took his last kick
        goals = [sum(kick.owner is not None for kick in kicked) for kicked in rows]
        titles = [f"{name} scored {n}" for name, n in zip(PLAYERS, goals, strict=True)]
        if (early := len(rounds) - MOST_SHOWN) > 0:
            rows = [[Part("…"), *kicked[early:]] for kicked in rows]
        return trail(list(zip(titles, rows, strict=True)))

    return Keeper(
        shoot_out, table.holds, lambda: table.picture(kicks), [ending, *skills], table.buttons()
    )


def played(*, rules: tuple[int, int, int] = (75, 75, 0), tally: object = None) -> Played:
    first, second, each = kept_rules(rules, _ALLOWED)
    ending = next(name for name, kicks in RULES if kicks == each).lower()
    name = f"Shoot-out, {first}% against {second}%, {ending}"
    return matches_played(name, _match(first, second, each), tally)
