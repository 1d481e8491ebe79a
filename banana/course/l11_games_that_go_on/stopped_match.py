"""How should the prize be shared when a match has to stop early?"""

from itertools import product

from banana.course.classics import unfinished
from banana.page.explorer import Explorer, slider
from banana.pictures.picture import Picture, stack, words
from banana.pictures.scores import Score, scores
from banana.pictures.svg import Part
from banana.pictures.trail import trail
from banana.text.english import chance_text, some

PLAYERS = ("Asha", "Bruno")


def stopped_match(*, asha_needs: int = 2, bruno_needs: int = 3) -> Explorer:
    """Every way that the rest of the match could have gone, coloured by who would have won it."""
    first = slider("Asha needs", 1, 3, asha_needs, room=90)
    second = slider("Bruno needs", 1, 4, bruno_needs, room=90)

    def draw() -> Picture:
        rounds = first.value + second.value - 1
        ways = ["".join(way) for way in product("AB", repeat=rounds)]
        rows = [
            (
                f"Asha wins {won}",
                [Part(way, 1, int(won < first.value)) for way in ways if way.count("A") == won],
            )
            for won in range(rounds, -1, -1)
        ]
        chances = unfinished((first.value, second.value), PLAYERS).chances
        shares = [
            Score(player, f"{c * len(ways)} of {len(ways)} ways, or {chance_text(c)}", c, place)
            for place, (player, c) in enumerate(chances.items())
        ]
        return stack(
            words(
                f"At most {some(rounds, 'more game')} would settle it. "
                "A is a game won by Asha, and B is a game won by Bruno."
            ),
            trail(rows),
            words("Who would win the match", strong=True),
            scores(shares),
        )

    return Explorer(draw, [first, second])
