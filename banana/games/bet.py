"""One player against an organiser: pay a cost, and win a prize that depends on chance."""

from collections.abc import Callable, Mapping
from decimal import Context
from fractions import Fraction
from math import floor
from typing import Any

from banana.games import verdicts
from banana.games.devices import Device
from banana.games.display_hook import Shown, draw
from banana.games.evaluation import Evaluation, evaluate_bet
from banana.games.origins import Origin, remembered
from banana.games.runs import BetRun
from banana.games.sampling import draws
from banana.games.space import Space
from banana.games.sums import TooBig, as_whole_numbers, totals
from banana.last_banana import whole_number
from banana.text.english import way_text
from banana.text.numbers import Exact, count, exact, plain


class Bet(Shown):
    """Devices, the prize for each face (before the cost is taken off), and the cost of a play.

    `prize` is a mapping, in which faces left out pay nothing, or a function of the faces.

    >>> from banana import die
    >>> Bet(die(6), prize={1: 12, 2: 3, 3: 3}, cost=4).expected_gain
    -1
    """

    def __init__(
        self,
        *devices: Device,
        prize: Mapping[Any, float | Fraction] | Callable[..., float | Fraction],
        cost: float | Fraction = 0,
    ):
        self.space = space = Space(devices)
        self.devices = space.devices
        self.total_ways = space.total
        self.cost: Fraction = Exact(exact("The cost", cost))
        if self.cost < 0:
            raise ValueError(f"The cost is what the player pays: write {-cost}, not {cost}.")
        self.prize_by_place = _prizes(space, prize)
        self._ways = self._ways_by_prize(self.prize_by_place)

    @property
    def ways(self) -> dict[Any, int]:
        """How many of the equally likely ways pay each prize, smallest prize first."""
        return dict(self._ways)

    @property
    def prizes(self) -> dict[Any, Fraction]:
        """The chance of each prize."""
        return {prize: Exact(ways, self.total_ways) for prize, ways in self._ways.items()}

    @property
    def gains(self) -> dict[Any, Fraction]:
        """The chance of each net gain: a prize less the cost."""
        return {plain(prize - self.cost): chance for prize, chance in self.prizes.items()}

    @property
    def expected_winnings(self) -> Fraction:
        paid = sum(prize * ways for prize, ways in self._ways.items())
        return remembered(Fraction(paid, self.total_ways), Origin("winnings", self))

    @property
    def expected_gain(self) -> Fraction:
        """Expected winnings less the cost."""
        return remembered(self.expected_winnings - self.cost, Origin("gain", self))

    @property
    def fair_cost(self) -> Fraction:
        return self.expected_winnings

    @property
    def is_fair(self) -> bool:
        """Is the expected net gain zero?"""
        return self.expected_gain == 0

    @property
    def favours(self) -> str | None:
        """Either "player" or "organiser", or None for a fair bet."""
        gain = self.expected_gain
        return "player" if gain > 0 else "organiser" if gain < 0 else None

    @property
    def variance(self) -> Fraction:
        squares = sum(prize**2 * ways for prize, ways in self._ways.items())
        return Exact(Fraction(squares, self.total_ways) - self.expected_winnings**2)

    @property
    def spread(self) -> float:
        """The standard deviation of one play's gain."""
        variance, context = self.variance, Context(prec=40)
        return float(context.sqrt(context.divide(variance.numerator, variance.denominator)))

    @property
    def verdict(self) -> str:
        """Whether the bet is fair, in which sense, and why."""
        return verdicts.bet_verdict(self)

    def prize_for(self, *faces: object) -> int | Fraction:
        """The prize when these faces come up."""
        return plain(exact("The prize", self.prize_by_place[self.space.place_of_faces(faces)]))

    def fair_prize(self, on: object) -> Fraction:
        """The prize that would make the bet fair, if paid on a face, a set of faces or a rule."""
        chosen = self.space.event("on=", on)
        if 1 not in chosen:
            raise ValueError("That never happens, so no prize on it can change the bet.")
        others = [
            0 if hit else prize for hit, prize in zip(chosen, self.prize_by_place, strict=True)
        ]
        paid = sum(prize * ways for prize, ways in self._ways_by_prize(others).items())
        prize = Fraction(self.cost * self.total_ways - paid, self.space.totals(chosen)[1])
        return remembered(prize, Origin("fair prize", self, chosen))

    def chance_ahead(self, plays: int) -> Fraction:
        """The chance of having gained more than nothing after that many plays."""
        plays = whole_number("The number of plays", plays, 1)
        lowest, gap, sizes = as_whole_numbers(
            {p - self.cost: ways for p, ways in self._ways.items()}
        )
        top = max(sizes)
        level = floor(-lowest * plays / gap)  # the highest whole total that is not ahead
        if not 0 <= level < top * plays:
            return Exact(level < 0)
        try:  # count whichever side has fewer totals
            if level < top * plays - level:
                behind = sum(totals(sizes, plays, level).values())
                return Exact(1 - Fraction(behind, self.total_ways**plays))
            flipped = {top - whole: ways for whole, ways in reversed(sizes.items())}
            ahead = sum(totals(flipped, plays, top * plays - level - 1).values())
            return Exact(ahead, self.total_ways**plays)
        except TooBig:
            raise ValueError(
                f"{count(plays)} plays of this bet are over the limit for counting exactly. "
                "Ask about fewer, or try it with .play(...)."
            ) from None

    def play(self, games: int, seed: int | None = None) -> BetRun:
        """Play that many times. The tally counts each net gain."""
        ways = list(self._ways.values())
        return BetRun(list(self.gains), ways, *draws(ways, games, seed), noun="play")

    def evaluate(self, games: int = 1000, seed: int | None = None) -> Evaluation:
        """The full evaluation in seven steps, with a trial of that many plays."""
        return evaluate_bet(self, self.play(games, seed))

    def tree(self, trials: int | None = None) -> Any:
        """The probability tree; with `trials`, how many of them to expect on each branch."""
        return draw("tree_of", self, trials)

    def chart(self) -> Any:
        """A bar chart of the chance of each net gain."""
        return draw("chart_of", self)

    def __repr__(self) -> str:
        return "\n".join(verdicts.bet_lines(self))

    def _ways_by_prize(self, prizes: list[Any]) -> dict[Any, int]:
        ways: dict[Any, int] = {}
        for given, weight in self.space.totals(prizes).items():
            prize = given if type(given) is int else plain(exact("A prize", given))
            ways[prize] = ways.get(prize, 0) + weight
        return dict(sorted(ways.items()))


def _prizes(space: Space, prize: object) -> list[Any]:
    """The prize at each place, as it was given."""
    if callable(prize):
        prizes = space.apply("The prize rule", prize)
        for kind in set(map(type, prizes)) - {int, float, Fraction}:
            place = next(place for place, given in enumerate(prizes) if type(given) is kind)
            name = f"The prize on {way_text(space.way_at(place))}"
            if prizes[place] is None:
                raise TypeError(f"{name} is missing. Make the rule return 0 when there is none.")
            exact(name, prizes[place])
        return prizes
    if not isinstance(prize, Mapping):
        raise TypeError(
            f"prize must say what each face pays, as in prize={{6: 10}}, not {prize!r}."
        )
    prizes, taken = [0] * space.size, set()
    for ways, given in prize.items():
        value = plain(exact(f"The prize on {ways!r}", given))
        for place in space.places("prize", ways):
            if place in taken:
                raise ValueError(f"{way_text(space.way_at(place))} has two prizes. Keep one.")
            taken.add(place)
            prizes[place] = value
    return prizes
