"""Which prizes and costs make a spinner fair?"""

from fractions import Fraction

from banana.course.l08_what_is_a_game_worth._stalls import paying
from banana.page.explorer import Explorer, choice, set_shown, steps
from banana.page.keeping import Keeper, Settings
from banana.pictures.levels import Block, levels
from banana.pictures.picture import Picture, beside, table, words
from banana.text.numbers import money

# The chances of prizes A, B and perhaps C. The rest of each spinner pays nothing.
SPINNERS = {
    "Quarter, half, quarter": (Fraction(1, 4), Fraction(1, 2)),
    "Long shot": (Fraction(1, 20), Fraction(1, 5)),
    "Four equal parts": (Fraction(1, 4),) * 3,
}


def prizes(design: dict[str, int | str] | None = None) -> Explorer:
    """Sliders for the prizes and the cost, with the working for the expected net gain."""
    shape = choice("Spinner", list(SPINNERS), room=60)
    amounts = [(money(prize), prize) for prize in range(31)]
    sliders = {
        name: steps(f"Prize {name}", amounts, prize, room=60)
        for name, prize in zip("ABC", (6, 2, 1), strict=True)
    }
    costs = [(money(Fraction(pence, 100)), pence) for pence in range(0, 801, 10)]
    cost = steps("Cost", costs, 200, room=60)

    def draw() -> Picture:
        chances = SPINNERS[shape.value]
        set_shown(sliders["C"], len(chances) > 2)
        blocks = [
            Block(name, Fraction(slider.value), chance)
            for (name, slider), chance in zip(sliders.items(), chances, strict=False)
        ]
        blocks.append(Block("No prize", Fraction(0), Fraction(1 - sum(chances))))
        bet = paying((block[1:] for block in blocks), Fraction(cost.value, 100))
        rows = [(f"{money(p)} × {chance}", money(p * chance)) for _, p, chance in blocks]
        winnings, gain = money(bet.expected_winnings), money(bet.expected_gain, signed=True)
        return beside(
            levels(blocks, bet.expected_winnings, bet.cost),
            table(("Prize × chance", "Worth"), [*rows, ("Expected winnings", winnings)]),
            words("Expected net gain:"),
            words(f"{winnings} − {money(bet.cost)} = {gain}", strong=True),
            words("Fair" if bet.is_fair else f"It favours the {bet.favours}", strong=True),
        )

    controls = [shape, *sliders.values(), cost]
    settings = Settings(controls)
    settings.restore("design", design)
    return Keeper(prizes, lambda: {"design": settings.changed()}, draw, controls)
