"""Can a coin that favours one side still settle an argument fairly?"""

from fractions import Fraction

from banana.course.classics import Watched, toss_twice
from banana.course.l11_games_that_go_on._match_table import MatchTable, kept_rules, matches_played
from banana.course.played import Played
from banana.games import Win, coin
from banana.games.space import Way
from banana.page.explorer import Explorer, steps, tick
from banana.page.keeping import Keeper
from banana.pictures.grid import grid
from banana.pictures.picture import Picture, beside, stack, words
from banana.pictures.scores import Score, scores
from banana.pictures.svg import Part
from banana.pictures.trail import trail
from banana.text.numbers import percent, to_places

PLAYERS = ("Asha", "Bruno")
_PERCENTS = range(15, 86, 5)


def _match(heads: int) -> Watched:
    def step(state: str, first: str, second: str) -> str | Win:
        return state if first == second else Win(PLAYERS[first == "T"])

    bent = coin(heads=Fraction(heads, 100))
    return Watched(bent, bent, players=PLAYERS, start="level", step=step)


def bent_coin(
    *,
    reveal: bool = True,
    seed: int | None = None,
    rules: tuple[int] = (70,),
    tally: dict[str, int] | None = None,
) -> Explorer:
    """Pairs of tosses of a bent coin, and a square in which each area is a chance."""
    [start] = kept_rules(rules, [_PERCENTS])
    bend = steps("Chance of heads", [(f"{n}%", n) for n in _PERCENTS], start, room=120)
    why, table = tick("Show why", bool(reveal)), MatchTable(_match, bend, seed=seed, tally=tally)

    def pairs(rounds: list[Way], winner: str) -> Picture:
        *level, last = ("".join(map(str, pair)) for pair in rounds)
        return trail([("Tosses", [*map(Part, level), Part(last, 1, PLAYERS.index(winner))])])

    def draw() -> Picture:
        heads = Fraction(bend.value, 100)
        decided = 2 * heads * (1 - heads)
        wait = f"On average it takes {to_places(2 / decided, 1)} tosses to get a winner."
        square = [_square(heads)] if why.value else []
        return stack(*square, words(wait), table.picture(pairs, reveal=False))

    return Keeper(bent_coin, table.holds, draw, bend, [table.buttons(), why])


def played(*, reveal: bool = True, rules: tuple[int] = (70,), tally: object = None) -> Played:
    [heads] = kept_rules(rules, [_PERCENTS])
    return matches_played(f"Bent coin, {heads}% heads", _match(heads), tally)


def _square(heads: Fraction) -> Picture:
    game, sizes = toss_twice(heads, PLAYERS), (heads, 1 - heads)
    drawing = grid(
        "HT",
        "HT",
        [[None, 0], [1, None]],
        PLAYERS,
        titles=("First toss", "Second toss"),
        cell=lambda row, column: "HT"[row] + "HT"[column],
        weights=(sizes, sizes),
        nobody="Toss twice more",
        text="A square cut into HH, HT, TH and TT. The pieces HT and TH have the same area.",
    )
    rows = []
    for place, (player, chance) in enumerate(game.round_chances.items()):
        working = f"{float(sizes[place]):g} × {float(sizes[1 - place]):g} = {float(chance):g}"
        rows.append(Score(f"{player} ({('HT', 'TH')[place]})", working, chance, place))
    decided = sum(game.round_chances.values(), Fraction(0))
    return beside(
        drawing,
        words("The area of a piece is its chance."),
        scores(rows),
        words(game.verdict, strong=True),
        words(f"A pair of tosses decides nothing {percent(1 - decided)} of the time."),
    )
