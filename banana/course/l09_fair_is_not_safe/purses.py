"""Two fair games, one with small stakes and one with large: what does each do to a purse?"""

from fractions import Fraction
from functools import cache

from banana.games import Bet, coin, die, sum_of
from banana.page.explorer import Explorer, row, steps
from banana.page.luck import Luck
from banana.pictures.charts import Chart, Line, lines
from banana.pictures.picture import Picture, stack, table, words
from banana.text.numbers import money, percent

PURSE = 200
PLAYERS = 10
RUIN = "Lost everything"
STAKES = (2, 5, 10, 20, 50, 100)  # each divides the purse, so a player stops with nothing at all
TOSSES = (10, 20, 50, 100, 200, 500)


@cache
def chance_of_ruin(losses: int, tosses: int) -> Fraction:
    """The chance of falling that many stakes behind at some time during the tosses.

    Some runs end that far behind. Those that get there and recover are the mirror images of the
    ones that end further behind still.
    """
    leads = sum_of(die([-1, 1]), tosses)
    ways = sum(n * (1 + (lead < -losses)) for lead, n in leads.ways.items() if lead <= -losses)
    return Fraction(ways, leads.total_ways)


def _purse(leads: list[float], stake: int) -> list[int]:
    """The purse after each toss, as far as the one that empties it."""
    purse = [PURSE, *(PURSE + stake * int(lead) for lead in leads)]
    return purse[: purse.index(0) + 1] if 0 in purse else purse


def purses(*, seed: int | None = None) -> Explorer:
    """Ten players' purses at £1 a toss, and with the same tosses at a larger stake."""
    luck, chart = Luck(seed), Chart(height=310, left=84)
    stake = steps("Large stake", [(money(s), s) for s in STAKES], 100, room=88)
    tosses = steps("Tosses", TOSSES, 100, room=88)
    toss = Bet(coin(), prize={"H": 1, "T": -1})

    def draw() -> Picture:
        runs = [toss.play(tosses.value, luck.seed + at).purse() for at in range(PLAYERS)]
        drawn, rows = {}, []
        for size in (1, stake.value):
            paths = [_purse(leads, size) for leads in runs]
            ends = [path[-1] for path in paths]
            drawn[size] = [Line(f"{money(size)} a toss", range(len(path)), path) for path in paths]
            ruin = percent(chance_of_ruin(PURSE // size, tosses.value))
            spread = f"{money(min(ends))} to {money(max(ends))}"
            rows.append((money(size), spread, f"{ends.count(0)} of {PLAYERS}", ruin))
        large, small = drawn[stake.value], drawn[1]
        top = 1.05 * max(3 * PURSE, *(max(line.ys) for line in large + small))
        ruined = [Line(RUIN, [line.xs[-1]], [0]) for line in large + small if not line.ys[-1]]
        lost = sum(not line.ys[-1] for line in large)
        said = f"At {money(stake.value)} a toss, {lost} of {PLAYERS} players lost everything"
        drawing = lines(
            # Colours go by order. The empty line keeps ruin red, and its place in the legend.
            [*large, Line(RUIN, [], [], dots=True), *ruined, *small],
            f"The purses of {PLAYERS} players who each start with {money(PURSE)}, at each stake.",
            "Tosses so far",
            "Purse (£)",
            y_range=(-top / 40, top),
            chart=chart,
        )
        head = ("Stake", "Purses at the end", RUIN, "Exact chance of that")
        return stack(words(said, strong=True), drawing, table(head, rows))

    return Explorer(draw, [stake, row(tosses, luck.button())])
