"""No spin pays the expected value. How many does it take to average out to it?"""

from fractions import Fraction

from banana.course.l08_what_is_a_game_worth._stalls import paying
from banana.page.explorer import Explorer, choice, row, steps, tick
from banana.page.luck import Luck
from banana.pictures.charts import Chart, Line, lines
from banana.pictures.picture import Picture, stack, words
from banana.text.english import listed, some
from banana.text.numbers import money

SPINNERS = {
    "£6, £2 or nothing": ((6, Fraction(1, 4)), (2, Fraction(1, 2)), (0, Fraction(1, 4))),
    "£50, one time in 20": ((50, Fraction(1, 20)), (0, Fraction(19, 20))),
}
SPINS = (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10_000)


def average_prize(*, reveal: bool = True, seed: int | None = None) -> Explorer:
    """The average prize so far in a run of spins, beside the expected value."""
    luck, chart = Luck(seed), Chart(height=290)
    which = choice("Spinner", list(SPINNERS), room=60)
    spins = steps("Spins", SPINS, 10, room=60)
    shown = tick("Show the long-run average", bool(reveal))

    def draw() -> Picture:
        bet = paying(SPINNERS[which.value])
        run = bet.play(spins.value, luck.seed)
        averages = [total / so_far for so_far, total in enumerate(run.purse(), 1)]
        expected = bet.expected_winnings
        compared = f", beside a long-run average of {money(expected)}" if shown.value else ""
        said = (
            f"{money(run.gain)} in {some(run.games, 'spin')} is an average of "
            f"{money(run.average_gain)}"
        )
        drawing = lines(
            [Line("Average prize so far", range(1, run.games + 1), averages, run.games <= 20)],
            f"The average of the prizes so far{compared}.",
            "Spins so far",
            "Average prize (£)",
            level=("Long-run average", float(expected)) if shown.value else None,
            y_range=(-0.2, max(6.2, max(averages[len(averages) // 20 :]) * 1.05)),
            chart=chart,
        )
        paid = listed(map(money, run.order), most=10)
        return stack(words(said, strong=True), words(f"The spinner paid {paid}."), drawing)

    return Explorer(draw, [which, row(spins, luck.button()), shown])
