"""How does a clue about two dice change the chance of an event?"""

from collections.abc import Callable
from fractions import Fraction
from itertools import product

from banana.games import Game, die
from banana.page.explorer import Explorer, choice
from banana.pictures.grid import grid
from banana.pictures.picture import Picture, beside, words
from banana.pictures.scores import Score, scores
from banana.text.english import chance_text, some

Rule = Callable[[int, int], bool]

FACES = range(1, 7)
NO_CLUE = "(no clue yet)"
EVENTS: dict[str, Rule] = {
    "the total is 10 or more": lambda a, b: a + b >= 10,
    "the total is 7": lambda a, b: a + b == 7,
    "the total is even": lambda a, b: (a + b) % 2 == 0,
    "it is a double": lambda a, b: a == b,
    "the first die is 6": lambda a, b: a == 6,
    "the first die is 1": lambda a, b: a == 1,
    "the second die is 6": lambda a, b: b == 6,
    "at least one die is 6": lambda a, b: 6 in (a, b),
    "neither die is above 4": lambda a, b: max(a, b) <= 4,
}


def inside(event: Rule, clue: Rule) -> Game:
    """The ways that a clue rules out are those that nobody wins."""
    rules: dict[str, Rule] = {
        "Yes": lambda a, b: clue(a, b) and event(a, b),
        "No": lambda a, b: clue(a, b) and not event(a, b),
    }
    return Game(die(6), die(6), wins=rules)


def _score(name: str, game: Game, owner: int | None) -> Score:
    ways, left = game.ways["Yes"], game.total_ways - game.replayed_ways
    chance = Fraction(ways, left)
    return Score(name, f"{ways} of {some(left, 'way')}, or {chance_text(chance)}", chance, owner)


def given_that() -> Explorer:
    """The grid for two dice, with the tiles that a clue rules out left empty."""
    event = choice("Chance that", list(EVENTS), room=90, width=200)
    clue = choice("Given that", [NO_CLUE, *EVENTS], room=90, width=200)
    faces = [str(face) for face in FACES]
    places = {"Yes": 0, "No": 1, None: None}

    def draw() -> Picture:
        before = inside(EVENTS[event.value], lambda a, b: True)
        game = before if clue.value == NO_CLUE else inside(EVENTS[event.value], EVENTS[clue.value])
        owner = {way: places[game.winner_of(*way)] for way in product(FACES, FACES)}
        drawing = grid(
            faces,
            faces,
            [[owner[a, b] for b in FACES] for a in FACES],
            ["It happens", "It does not"],
            cell=lambda r, c: "" if owner[r + 1, c + 1] is None else r + c + 2,
            nobody="Ruled out",
            pips=True,
        )
        rows = [_score("With no clue", before, 0)]
        note = "Each tile shows the total. Now choose a clue."
        if game is not before:
            rows.append(_score("With the clue", game, 0))
            note = "The clue changes the chance, so these two events are not independent."
            if game.chances == before.chances:
                note = "The clue does not change the chance, so these two events are independent."
        heading = words(f"The chance that {event.value}", strong=True)
        return beside(drawing, heading, scores(rows), words(note))

    return Explorer(draw, event, clue)
