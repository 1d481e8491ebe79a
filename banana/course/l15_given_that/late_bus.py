"""The bus is late. How likely is it that the day is wet?"""

from fractions import Fraction

from banana.course.l15_given_that._rates import BUS
from banana.page.explorer import Explorer, choice, steps
from banana.pictures.picture import Picture, beside, words
from banana.text.english import chance_text
from banana.text.numbers import short

_TENTHS = [(f"0.{n}", Fraction(n, 10)) for n in range(1, 10)]
_DAYS = 100


def late_bus() -> Explorer:
    """A tree from three rates, read forwards for P(late) and backwards for P(wet | late)."""
    starts = {"P(wet)": 3, "P(late | wet)": 6, "P(late | dry)": 2}
    rates = [steps(label, _TENTHS, Fraction(n, 10)) for label, n in starts.items()]
    as_days = choice("Show", [("Chances", False), (f"{_DAYS} days", True)], room=44, width=140)

    def draw() -> Picture:
        wet, if_wet, if_dry = (rate.value for rate in rates)
        device = BUS.device(wet, if_wet, if_dry, decimals=True)
        paths = [wet * if_wet, (1 - wet) * if_dry]
        first, second, late = (
            short(chance * (_DAYS if as_days.value else 1)) for chance in (*paths, sum(paths))
        )
        change = "likelier" if if_wet > if_dry else "less likely"
        verdict = f"A late bus makes a wet day {change}."
        if if_wet == if_dry:
            verdict = "A late bus tells you nothing: the events are independent."
        name = "Late days" if as_days.value else "P(late)"
        return beside(
            BUS.tree(device, _DAYS if as_days.value else None).picture(),
            words("Add the late paths", strong=True),
            words(f"{name} = {first} + {second} = {late}"),
            words("Take the wet path's share", strong=True),
            words(f"P(wet | late) = {first} ÷ {late} = {chance_text(paths[0] / sum(paths))}"),
            words(verdict),
        )

    return Explorer(draw, rates, as_days)
