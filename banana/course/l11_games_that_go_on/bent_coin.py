"""Can a coin that favours one side still settle an argument fairly?"""

from fractions import Fraction

from banana.course.classics import toss_twice
from banana.page.explorer import Explorer, steps
from banana.pictures.grid import grid
from banana.pictures.picture import Picture, beside, words
from banana.pictures.scores import Score, scores
from banana.text.numbers import percent, to_places

PLAYERS = ("Asha", "Bruno")


def bent_coin() -> Explorer:
    """Two tosses of a bent coin, as a square in which each area is a chance."""
    bend = steps("Chance of heads", [(f"{n}%", n) for n in range(15, 86, 5)], 70, room=120)

    def draw() -> Picture:
        heads = Fraction(bend.value, 100)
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
            words(
                f"A pair of tosses decides nothing {percent(1 - decided)} of the time. "
                f"On average it takes {to_places(2 / decided, 1)} tosses to get a winner."
            ),
        )

    return Explorer(draw, bend)
