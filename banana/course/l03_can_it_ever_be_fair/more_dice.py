"""What does each extra die do to player 1's chance?"""

from fractions import Fraction

from banana.page.explorer import Explorer, sides_and_limit, slider
from banana.pictures.picture import Picture, stack, words
from banana.pictures.scores import Score, scores
from banana.text.english import some
from banana.text.numbers import percent


def more_dice() -> Explorer:
    """Player 1's chance with one die, two dice and so on up to k."""
    sides, limit = sides_and_limit(most=20)
    dice = slider("k (dice)", 1, 8, 3, room=72)

    def draw() -> Picture:
        n, L, k = sides.value, limit.value, dice.value
        chances = [Fraction(L, n) ** rolled for rolled in range(1, k + 1)]
        rows = [
            Score(
                some(at, "die"), f"{L**at:,} of {some(n**at, 'way')} ({percent(chance)})", chance, 0
            )
            for at, chance in enumerate(chances, 1)
        ]
        lead = 2 * chances[-1] - 1
        verdict = f"player {1 if lead > 0 else 2} is favoured" if lead else "the game is fair"
        return stack(
            words(f"With {some(k, 'die')}, {verdict}", strong=True),
            words(f"Player 1's chance is {' × '.join([f'{L}/{n}'] * k)}."),
            scores(rows),
        )

    return Explorer(draw, [sides, limit, dice])
