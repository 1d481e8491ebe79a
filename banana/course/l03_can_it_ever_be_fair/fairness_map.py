"""Is there any n and L for which the last banana is fair?"""

from banana.course.l03_can_it_ever_be_fair._limit_map import limit_map
from banana.course.l03_can_it_ever_be_fair._near_misses import best_limit, gap, near_misses
from banana.page.explorer import Explorer, button, choice, row, sides_and_limit
from banana.pictures.banana_game import banana_figures
from banana.pictures.picture import Picture, beside, words
from banana.text.english import some

SIZES = (20, 50, 100, 250)


def fairness_map() -> Explorer:
    """Player 1's chance over all n and L, with the best L for each n and the near misses."""
    size = choice("Map up to n =", SIZES, room=100, width=70)
    sides, limit = sides_and_limit(most=size.value)
    size.observe(lambda change: sides.set_trait("max", change.new), "value")
    misses = near_misses(SIZES[-1])

    def go_to_best() -> None:
        limit.value = best_limit(sides.value)

    def go_to_next_miss() -> None:
        n = next((n for n, _ in misses if n > sides.value), misses[0][0])
        with explorer.held():
            size.value = next(most for most in SIZES if most >= n)
            sides.value = n
            go_to_best()

    def draw() -> Picture:
        n, L = sides.value, limit.value
        best = best_limit(n)
        said = f"The gap is {some(gap(n, L), 'way')}{': a near miss!' if gap(n, L) == 1 else '.'}"
        advice = f"No L comes closer to a tie when n is {n}."
        if gap(n, best) < gap(n, L):
            advice = f"A {'higher' if best > L else 'lower'} L comes closer to a tie."
        notes = (banana_figures(n, L), words(said, strong=True), words(advice))
        return beside(limit_map(size.value, n, L), *notes)

    jumps = row(button("Best L", go_to_best), button("Next near miss", go_to_next_miss, main=True))
    explorer = Explorer(draw, [sides, limit], [size, jumps])
    return explorer
