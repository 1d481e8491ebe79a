"""Can you pass a multiple-choice test by guessing every answer?"""

from fractions import Fraction

from banana.course.classics import successes
from banana.page.explorer import Explorer, slider
from banana.pictures.charts import Chart, distribution
from banana.pictures.picture import Picture, stack, words
from banana.text.numbers import percent, short


def guessing() -> Explorer:
    """The chance of every score, with the scores that pass picked out."""
    questions, options = (
        slider("Questions", 1, 40, 10, room=80),
        slider("Options", 2, 6, 4, room=80),
    )
    mark, chart = slider("Pass mark", 1, 10, 5, room=80), Chart(280)
    questions.observe(lambda _: mark.set_trait("max", questions.value), "value")

    def draw() -> Picture:
        right = Fraction(1, options.value)
        chances = successes(right, questions.value)
        passing = sum((c for score, c in chances.items() if score >= mark.value), Fraction(0))
        likeliest = max(chances, key=lambda score: chances[score])
        return stack(
            words(
                f"P({mark.value} or more right out of {questions.value}) = {percent(passing)}",
                strong=True,
            ),
            words(f"The expected score is {short(right * questions.value, 2)}."),
            distribution(
                chances,
                f"A bar for each score from 0 to {questions.value}. None is taller than "
                f"the bar at {likeliest}, which has {percent(chances[likeliest])}.",
                "Right answers",
                picked=("Pass", lambda score: score >= mark.value),
                chart=chart,
            ),
        )

    return Explorer(draw, [questions, options, mark])
