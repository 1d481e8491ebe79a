"""Real birthdays are not quite like rolls of a 365-sided die. Does that matter?"""

from fractions import Fraction
from functools import cache

from banana.course.l16_too_many_to_list._sharing import shared_unevenly
from banana.page.explorer import Explorer, steps, tick
from banana.pictures.charts import Chart, Line, lines
from banana.pictures.picture import Picture, stack, words
from banana.text.numbers import percent

_SIZES = range(2, 51)
_SUMMERS = [("as usual", 100), *((f"+{n}%", 100 + n) for n in (10, 20, 50, 100, 200, 400))]
_TWINS = [("none", 0), *((f"{n}%", n) for n in (1, 5, 10, 25, 50)), ("all", 100)]


@cache
def _without_twins(summer: int, leap_day: bool) -> dict[int, Fraction]:
    return {people: shared_unevenly(people, summer, leap_day) for people in _SIZES}


def birthday_model() -> Explorer:
    """The chance of a shared birthday, with a busy summer, twins or 29 February."""
    summer = steps("Summer births", _SUMMERS, 100, room=128)
    twins = steps("Rooms with twins", _TWINS, 0, room=128)
    leap_day, chart = tick("Count 29 February"), Chart(280)
    simple = _without_twins(100, False)

    def draw() -> Picture:
        sure = Fraction(twins.value, 100)
        others = _without_twins(summer.value, leap_day.value)
        changed = {people: sure + (1 - sure) * chance for people, chance in others.items()}
        enough = next(people for people, chance in changed.items() if 2 * chance > 1)
        curves = [
            Line(name, [*_SIZES], [*map(float, chances.values())])
            for name, chances in (("Simple model", simple), ("With your changes", changed))
        ]
        said = f"The chance of a match rises with the people, and passes a half at {enough}."
        return stack(
            words(
                f"With 23 people: {percent(changed[23], 2)}. "
                f"The simple model gives {percent(simple[23], 2)}.",
                strong=True,
            ),
            words(f"A match is more likely than not from {enough} people on."),
            lines(
                curves,
                said,
                "People",
                "Chance of a match",
                percent=True,
                y_range=(0, 1.02),
                chart=chart,
            ),
        )

    return Explorer(draw, [summer, twins], leap_day)
