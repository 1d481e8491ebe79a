"""How big a gap score does a fair die get by luck?"""

from collections import Counter
from fractions import Fraction
from random import Random

from banana.course.l10_is_this_die_fair._gaps import gap_working
from banana.games.surprise import chi_square
from banana.page.explorer import Explorer, button, row, slider
from banana.pictures.charts import Chart, distribution
from banana.pictures.picture import Picture, stack, words
from banana.text.numbers import percent

_FACES, _ROLLS = range(6), 60
_FAIR = [Fraction(1, 6)] * 6
_TOP = 25  # the last bar also holds any higher score


def gap_scores(*, seed: int | None = None) -> Explorer:
    """Many fair dice, each rolled 60 times, and how many of them reach a gap score."""
    random, chart = Random(seed), Chart(260)
    scores: Counter[int] = Counter()
    last: list[int] = []
    least = slider("Gap score", 1, _TOP, 4, room=80)

    def test(dice: int) -> None:
        for _ in range(dice):
            rolls = random.choices(_FACES, k=_ROLLS)
            last[:] = map(rolls.count, _FACES)
            scores[min(int(round(chi_square(last, _FAIR), 6)), _TOP)] += 1

    def draw() -> Picture:
        dice = scores.total()
        hits = sum(times for score, times in scores.items() if score >= least.value)
        share = percent(Fraction(hits, dice))
        bars = distribution(
            {score: scores[score] / dice for score in range(_TOP + 1)},
            f"Rounded down, the commonest score was {scores.most_common(1)[0][0]}.",
            f"Gap score in {_ROLLS} rolls, rounded down",
            "Share of the fair dice",
            picked=(f"{least.value} or more", lambda score: score >= least.value),
            chart=chart,
        )
        found = f"{hits:,} of {dice:,} fair dice ({share}) scored {least.value} or more."
        return stack(words(found, strong=True), bars, words("The last die:"), gap_working(last))

    test(200)
    more = button("1,000 more dice", lambda: test(1000), main=True)
    return Explorer(draw, [least, row(more, button("One more die", lambda: test(1)))])
