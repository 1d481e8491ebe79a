"""In a penalty shoot-out, what counts: kicking first, or kicking better?"""

from fractions import Fraction

from banana.course.classics import Watched, penalties
from banana.course.l11_games_that_go_on._match_table import MatchTable
from banana.games.space import Way
from banana.page.explorer import Explorer, choice, steps
from banana.pictures.picture import Picture
from banana.pictures.svg import Part
from banana.pictures.trail import trail

PLAYERS = ("Asha", "Bruno")
RULES = [("First goal wins", 0), ("Sudden death", 1), ("Five each, then sudden death", 5)]
MOST_SHOWN = 9


def _match(first: int, second: int, kicks: int) -> Watched:
    return penalties((Fraction(first, 100), Fraction(second, 100)), kicks, PLAYERS)


def shoot_out(*, seed: int | None = None) -> Explorer:
    """Each player's chance of scoring, and three sets of rules. Asha kicks first."""
    chances = [(f"{n}%", n) for n in range(10, 91, 5)]
    skills = [steps(f"{name} scores", chances, 75, room=100) for name in PLAYERS]
    rules = choice("Rules", RULES, room=100, width=240)
    table = MatchTable(_match, *skills, rules, seed=seed)

    def kicks(rounds: list[Way], winner: str) -> Picture:
        rows = [
            [Part("✓", 1, place) if way[place] == "H" else Part("×") for way in rounds]
            for place in (0, 1)
        ]
        if not rules.value and winner == PLAYERS[0]:
            rows[1].pop()  # Bruno never took his last kick
        goals = [sum(kick.owner is not None for kick in kicked) for kicked in rows]
        titles = [f"{name} scored {n}" for name, n in zip(PLAYERS, goals, strict=True)]
        if (early := len(rounds) - MOST_SHOWN) > 0:
            rows = [[Part("…"), *kicked[early:]] for kicked in rows]
        return trail(list(zip(titles, rows, strict=True)))

    return Explorer(lambda: table.picture(kicks), [rules, *skills], table.buttons())
