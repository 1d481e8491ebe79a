"""Expected values, the prize that makes a bet fair, and what to expect from many trials."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any

from banana.games.bet import Bet
from banana.games.paths import written
from banana.games.space import Space
from banana.pictures.of_games.ways import ways_picture
from banana.pictures.picture import Picture, table
from banana.situations.events import Event
from banana.situations.model import Situation, Step, Words, equation
from banana.text.numbers import count, exact, fraction

_MOST_TERMS = 8
_MOST_ASKED = 3


class Average(Situation):
    """Each value times its chance, less any cost. `by_place` has the value on every way.

    `unpaid` is a cost that the story has, but that this question leaves aside.
    """

    def __init__(
        self,
        space: Space,
        ways: Mapping[Any, int],
        by_place: Sequence[Any],
        words: Words,
        bet: Bet | None = None,
        is_net: bool = False,
    ):
        self.space, self.by_place, self.words, self.bet = space, by_place, words, bet
        self.ways = {exact("A value", +value): n for value, n in ways.items()}
        self.total = sum(ways.values())
        price = Fraction(bet.cost if bet else 0)
        self.cost, self.unpaid = (price, Fraction(0)) if is_net else (Fraction(0), price)
        self.kind = "money" if words.currency else "number"
        self.noun = "amount" if bet else "value"
        self.mean = self.mean_of(self.ways)
        self.value = self.mean - self.cost
        self.opening = (
            f"Make a table of each {self.noun} and its chance. Multiply each pair, then add."
        )

    def mean_of(self, ways: Mapping[Fraction, int], out_of: int = 0) -> Fraction:
        return Fraction(sum(value * n for value, n in ways.items())) / (out_of or self.total)

    def _chance(self, value: Fraction) -> str:
        return written(self.ways[value], self.total, any(d.decimal for d in self.space.devices))

    def _working(self) -> tuple[list[Step], str]:
        say = self.words.amount
        paying = [value for value in self.ways if value]
        steps = [
            Step(
                f"What is the chance of {say(value)}?",
                Fraction(self.ways[value], self.total),
                "chance",
                f"The chance of {say(value)} is {self._chance(value)}.",
                f"Find every way that gives that {self.noun}.",
            )
            for value in paying[-_MOST_ASKED:]
        ]
        terms = [f"{f'({say(v)})' if v < 0 else say(v)} × {self._chance(v)}" for v in paying]
        terms = terms if len(terms) <= _MOST_TERMS else [*terms[:2], "…", terms[-1]]
        added = f"Each {self.noun} times its chance: {equation(' + '.join(terms), say(self.mean))}."
        if not self.cost:
            return steps, added
        ask, tip = (
            "What are the expected winnings, before the cost?",
            "Multiply each prize by its chance, and add.",
        )
        steps.append(Step(ask, self.mean, self.kind, added, tip))
        return steps, f"Take off the cost of {say(self.cost)}, which leaves {say(self.value)}."

    def picture(self) -> Picture | None:
        if self.bet and (drawing := ways_picture(self.bet)):
            return drawing
        if len(self.ways) > 3 * _MOST_TERMS:
            return None
        rows = [(self.words.amount(value), self._chance(value)) for value in self.ways]
        return table((self.noun.capitalize(), "Chance"), rows)


class FairPrize(Situation):
    """What the `chosen` ways must pay, if the bet is to be fair."""

    opening = "Imagine playing once for each equally likely way. What comes in must all go out."

    def __init__(self, bet: Bet, chosen: Sequence[int], words: Words):
        self.bet, self.words = bet, words
        self.kind = "money" if words.currency else "number"
        self.winners = bet.space.totals(chosen)[1]
        others = [
            0 if hit else prize for hit, prize in zip(chosen, bet.prize_by_place, strict=True)
        ]
        self.others = {exact("A prize", p): n for p, n in bet.space.totals(others).items() if p}
        self.takings = Fraction(bet.cost * bet.total_ways)
        self.paid = Fraction(sum(prize * ways for prize, ways in self.others.items()))
        self.value = (self.takings - self.paid) / self.winners

    def _working(self) -> tuple[list[Step], str]:
        say, plays = self.words.amount, count(self.bet.total_ways)
        paid = " + ".join(f"{ways} × {say(prize)}" for prize, ways in self.others.items())
        steps = [
            Step(
                f"Imagine {plays} plays, one for each way. How much do they cost in all?",
                self.takings,
                self.kind,
                f"{plays} plays, one for each way, "
                f"cost {plays} × {say(self.bet.cost)} = {say(self.takings)}.",
                "Every play is paid for, whether it wins or not.",
            ),
            Step(
                "How much do the other prizes pay in those plays?",
                self.paid,
                self.kind,
                f"The other prizes pay {equation(paid, say(self.paid))}.",
                "Multiply each prize by the number of ways that win it.",
            ),
            Step(
                "How many of those plays win the prize that you must find?",
                self.winners,
                "count",
                f"The prize is won in {count(self.winners)} of them.",
            ),
        ]
        left = say(self.takings - self.paid)
        shared = f"{left} ÷ {self.winners}" * (self.winners > 1)
        return [step for step in steps if step.value], (
            f"That leaves {left} to pay out, so the prize is {equation(shared, say(self.value))}."
        )


class Repeated(Situation):
    """What to expect from so many trials. Below 0, it is what the other side expects."""

    def __init__(self, once: Situation, times: int, words: Words):
        self.once, self.times, self.words = once, times, words
        self.value = once.value * times
        self.is_frequency = once.kind == "chance"
        self.kind = "number" if self.is_frequency else once.kind
        self.opening = (
            once.opening if abs(times) == 1 else f"Start with just one go. {once.opening}"
        )

    def _working(self) -> tuple[list[Step], str]:
        once, say, trials = self.once, self.words.amount, count(abs(self.times))
        ask = (
            "What is the chance on one go?"
            if self.is_frequency
            else "What does one go give the player, on average?"
        )
        steps = [*once.all_steps, Step(ask, once.value, once.kind, once.conclusion)]
        each = (
            fraction(once.value)
            if self.is_frequency
            else say(once.value if self.times > 0 else -once.value)
        )
        turned = f"What the player loses the other side gains, so it expects {each} a go. " * (
            self.times < 0
        )
        many = f"In {trials} goes, expect {trials} × {each} = {say(self.value)}." * (trials != "1")
        return steps, (turned + many).strip()

    def picture(self) -> Picture | None:
        if isinstance(self.once, Event) and self.times > 0:
            return self.once.picture(self.times)
        return self.once.picture()
