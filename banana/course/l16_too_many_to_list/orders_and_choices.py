"""How many times does a list of orders count each choice?"""

from itertools import combinations, permutations
from math import comb, factorial, perm

from banana.page.explorer import Explorer, slider
from banana.pictures.picture import Picture, beside, words
from banana.pictures.svg import Part
from banana.pictures.trail import trail
from banana.text.english import some


def orders_and_choices() -> Explorer:
    """Every order in which some balls can be drawn, with a row for each choice of balls."""
    balls, drawn = slider("Balls", 3, 5, 4, room=60), slider("Drawn", 1, 3, 3, room=60)

    def draw() -> Picture:
        n, r = balls.value, drawn.value
        rows = [
            (
                "",
                [
                    Part("".join(way), 1, 0 if way == chosen else None)
                    for way in permutations(chosen)
                ],
            )
            for chosen in combinations("12345"[:n], r)
        ]
        product = " × ".join(map(str, range(n, n - r, -1))) + " = " if r > 1 else ""
        return beside(
            trail(rows),
            words(f"{product}{perm(n, r)} orders", strong=True),
            words(f"Each row is one choice of balls, in its {some(factorial(r), 'order')}."),
            words(f"{perm(n, r)} ÷ {factorial(r)} = {some(comb(n, r), 'choice')}", strong=True),
        )

    return Explorer(draw, [balls, drawn])
