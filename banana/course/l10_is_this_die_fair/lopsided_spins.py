"""How often does a fair spinner give a lopsided score?"""

from collections import Counter
from fractions import Fraction
from random import Random

from banana.games.surprise import lopsided_chance
from banana.page.explorer import Explorer, button, row, slider, steps, tick
from banana.pictures.charts import Chart, distribution
from banana.pictures.picture import Picture, stack, words
from banana.text.numbers import percent

_SPINS = (10, 20, 50, 100, 200)


def lopsided_spins(score: int = 13, *, seed: int | None = None) -> Explorer:
    """Many tries with a fair red and blue spinner, and how many of them look unfair."""
    if score not in range(11, 21):
        raise ValueError("The bigger score in 20 spins is a whole number from 11 to 20.")
    random, chart = Random(seed), Chart(280)
    reds: dict[int, Counter[int]] = {spins: Counter() for spins in _SPINS}
    spins = steps("Spins in a try", _SPINS, 20)
    bigger = slider("Bigger score", 11, 20, score)
    chosen = Fraction(bigger.value, spins.value)
    exact = tick("Show the exact chance")

    def try_more(tries: int) -> None:
        for size, seen in reds.items():
            seen.update(random.getrandbits(size).bit_count() for _ in range(tries))

    def start_again() -> None:
        for seen in reds.values():
            seen.clear()
        try_more(100)

    def choose_a_share(_change: object) -> None:
        nonlocal chosen
        if not explorer.is_holding:
            chosen = Fraction(bigger.value, spins.value)

    def keep_the_share(_change: object) -> None:
        """Each score is rounded from the learner's own share, so that no rounding is carried on."""
        with explorer.held():
            bigger.min = 0
            bigger.max = spins.value
            bigger.value = round(chosen * spins.value)
            bigger.min = spins.value // 2 + 1

    def draw() -> Picture:
        size, seen = spins.value, reds[spins.value]
        ended = f"{bigger.value} to {size - bigger.value}"

        def lopsided(red: int) -> bool:
            return bool(max(red, size - red) >= bigger.value)

        tries, hits = seen.total(), sum(times for red, times in seen.items() if lopsided(red))
        share = percent(Fraction(hits, tries))
        found = f"{hits:,} of {tries:,} tries ({share}) ended {ended}, or further apart."
        bars = distribution(
            {red: seen[red] / tries for red in range(size + 1)},
            f"Red came up from {min(seen)} to {max(seen)} times in {size} spins.",
            f"Reds in {size} spins of a fair spinner",
            "Share of the tries",
            picked=(f"{ended} or further apart, either way", lopsided),
            chart=chart,
        )
        chance = words(f"The exact chance is {percent(lopsided_chance(size, bigger.value))}.")
        return stack(words(found, strong=True), *([chance] if exact.value else []), bars)

    start_again()
    bigger.observe(choose_a_share, "value")
    spins.observe(keep_the_share, "value")
    more = button("1,000 more tries", lambda: try_more(1000), main=True)
    explorer = Explorer(draw, [spins, bigger, row(more, button("Start again", start_again), exact)])
    return explorer
