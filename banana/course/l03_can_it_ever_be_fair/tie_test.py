"""Why can this banana game not be a tie, whatever its n and L?"""

from fractions import Fraction

from banana.course.l03_can_it_ever_be_fair._shrinking import shrinking
from banana.page.explorer import Explorer, sides_and_limit
from banana.pictures.banana_game import PLAYERS
from banana.pictures.picture import Picture, stack, table, words
from banana.text.numbers import to_places


def halvings(n: int, L: int) -> list[tuple[int, int]]:
    """The game, then each half-sized copy of it, until n or L is odd."""
    games = [(n, L)]
    while n % 2 == 0 and L % 2 == 0:
        n, L = n // 2, L // 2
        games.append((n, L))
    return games


def _obstacle(n: int, L: int) -> tuple[str, str]:
    if n % 2:
        return "n is odd", f"{n * n:,} ways cannot be split into two equal shares."
    return "L is odd", (
        f"Player 1 needs {n * n // 2:,} ways, an even number. But {L} × {L} = {L * L:,} is odd."
    )


def tie_test() -> Explorer:
    """Halves n and L until one is odd, and says why that rules out a tie."""
    sides, limit = sides_and_limit(40, 28, most=200)

    def draw() -> Picture:
        games = halvings(sides.value, limit.value)
        odd_one, why = _obstacle(*games[-1])
        rows = [
            (n, L, f"{L * L:,} of {n * n:,}", f"{to_places(Fraction(L, n) ** 2 * 100, 2)}%", said)
            for (n, L), said in zip(
                games, ["Both even: halve them"] * (len(games) - 1) + [odd_one], strict=True
            )
        ]
        verdict = "So this game is not fair."
        if len(games) > 1:
            verdict = "So the last game is not fair. Nor is the first, which has the same chance."
        head = ("n", "L", "Player 1's ways", "Chance", "Odd or even?")
        reason = (words(why), words(verdict, strong=True))
        return stack(shrinking(games, PLAYERS), table(head, rows), *reason)

    return Explorer(draw, [sides, limit])
