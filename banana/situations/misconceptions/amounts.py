"""Wrong ways to find an expected value, a fair prize, or what to expect from many trials."""

from collections import Counter
from fractions import Fraction
from itertools import pairwise

from banana.games.paths import MOST_STUDIED
from banana.situations.misconceptions.catalogue import Found, shows
from banana.situations.values import Average, FairPrize, Repeated
from banana.text.numbers import count, exact

_FEW = 4


def _paying(a: Average) -> dict[Fraction, int]:
    return {value: ways for value, ways in a.ways.items() if value}


@shows("forgets-cost", Average)
def _cost(a: Average) -> Found:
    if a.unpaid:
        yield a.mean - a.unpaid, "once the cost is taken off. The question asks what is paid out."
    if a.cost:
        losing = Fraction(a.ways.get(Fraction(0), 0), a.total)
        yield a.mean, "before the cost is taken off. Every go must be paid for."
        yield a.mean + a.cost, "by adding the cost. The player pays it."
        yield a.mean - a.cost * losing, "if only the losers pay. Winners pay the cost too."
        yield a.mean - a.cost * (1 - losing), "if only the winners pay. Losers pay the cost too."
        yield -a.cost, "from the cost alone. Some of it comes back in prizes."


@shows("sign", Average)
def _sign(a: Average) -> Found:
    how = "for the other side. A gain is positive and a loss is negative."
    yield -a.value, how if a.bet or a.words.currency else "with the wrong sign."
    sizes = Fraction(sum(abs(value) * ways for value, ways in a.ways.items()), a.total)
    yield sizes - a.cost, "if a loss counts as a gain. Give it a minus sign."


@shows("plain-average", Average)
def _plain_average(a: Average) -> Found:
    total, advice = sum(a.ways, Fraction(0)), f" Multiply each {a.noun} by its own chance."
    for values in {len(a.ways), len(_paying(a)) or 1}:
        yield total / values - a.cost, f"if each {a.noun} is as likely as any other." + advice
    yield total - a.cost, f"by adding the {a.noun}s as they are." + advice


@shows("part-left-out", Average)
def _part_left_out(a: Average) -> Found:
    paying = _paying(a)
    if paying:
        how = "if the ways that give nothing are left out. They count too."
        yield a.mean_of(paying, sum(paying.values())) - a.cost, how
    for value, ways in paying.items() if 1 < len(paying) <= _FEW else ():
        how = f"from {a.words.amount(value)} alone. Every {a.noun} has its part."
        yield a.mean_of({value: ways}) - a.cost, how


@shows("one-outcome", Average)
def _one_way_each(a: Average) -> Found:
    if a.space.is_even:
        how = f"if each {a.noun} comes in just one way. Count the ways for each."
        yield a.mean_of(dict.fromkeys(a.ways, 1)) - a.cost, how


@shows("one-value", Average)
def _one_value(a: Average) -> Found:
    advice = " An expected value is the average over many goes."
    if [*a.ways.values()].count(most := max(a.ways.values())) == 1:
        likeliest = next(value for value, ways in a.ways.items() if ways == most)
        yield likeliest - a.cost, "from the likeliest result." + advice
    yield max(a.ways) - a.cost, "from the best result." + advice


@shows("not-divided", Average)
def _not_divided(a: Average) -> Found:
    if not a.space.has_rates:
        how = "from one go for each way, all added up. What is that for one go?"
        yield a.value * a.total, how
        yield a.mean * a.total - a.cost, how
    for values in {len(a.ways), len(_paying(a)) or 1}:
        yield a.mean / values - a.cost, "by dividing again at the end. The chances have done that."


@shows("chance-for-amount", Average)
def _chance_for_amount(a: Average) -> Found:
    how = f"for a chance. Multiply each chance by its {a.noun}."
    yield Fraction(a.ways[max(a.ways)], a.total), how
    if len(_paying(a)) < len(a.ways):
        yield Fraction(sum(_paying(a).values()), a.total), how


@shows("other-event", Average)
def _crossed(a: Average) -> Found:
    ways = a.ways if len(a.ways) == 2 else _paying(a)
    if len(ways) == 2:
        crossed = dict(zip(ways, reversed(ways.values()), strict=True))
        yield (
            a.mean_of(crossed) - a.cost,
            f"if each {a.noun} has the other's chance. Match them up.",
        )


@shows("limit", Average)
def _limit(a: Average) -> Found:
    if [slot.kind for slot in a.space.slots] == ["die"] and len(a.ways) <= _FEW and a.space.is_even:
        for pair in pairwise(zip(a.space, a.by_place, strict=False)):
            for ((face,), own), ((beside,), other) in (
                (pair, pair[::-1]) if pair[0][1] != pair[1][1] else ()
            ):
                change = (exact("A value", +other) - exact("A value", +own)) / a.space.size
                how = f"if {face} gives the same as {beside}. Read again where the limit lies."
                yield a.value + change, how


@shows("limit", Average)
def _limit_turned_round(a: Average) -> Found:
    """With one limit on one die: the face at the limit keeps its amount, and the rest swap."""
    if [slot.kind for slot in a.space.slots] != ["die"] or len(a.ways) != 2 or not a.space.is_even:
        return
    amounts = [exact("A value", +value) for value in a.by_place]
    pairs = pairwise(zip(a.space, amounts, strict=False))
    edges = [(one, other) for one, other in pairs if one[1] != other[1]]
    if len(edges) == 1 and a.total == a.space.size:
        (face,), best = max(edges[0], key=lambda side: side[1])
        worst = min(a.ways)
        turned = {best: a.ways[worst] + 1, worst: a.ways[best] - 1}
        how = f"if the numbers on the other side of {face} win. Read again where the limit lies."
        yield a.mean_of(turned) - a.cost, how


@shows("unordered", Average)
def _unordered(a: Average) -> Found:
    first, *others = a.space.slots
    if others and a.by_place and a.space.size <= MOST_STUDIED and first.ways == others[0].ways:
        once = {tuple(sorted(map(str, way))): v for way, v in zip(a.space, a.by_place, strict=True)}
        ways = {exact("A value", +value): n for value, n in Counter(once.values()).items()}
        how = (
            "if the same results in another order count only once. Each order is a way of its own."
        )
        yield a.mean_of(ways, len(once)) - a.cost, how
        if a.space.is_even:
            yield a.mean_of(ways) - a.cost, how


@shows("one-stage", Average)
def _one_die(a: Average) -> Found:
    first, *others = a.space.slots
    if others and not a.bet and isinstance(faces := first.labels, range):
        yield Fraction(faces[0] + faces[-1], 2), "for one die alone. Use every die."


@shows("part-left-out", FairPrize)
def _other_prizes(f: FairPrize) -> Found:
    yield f.takings / f.winners, "if there are no other prizes. They take some of the money."
    how = "if each other prize is won in just one way. Count the ways for each."
    yield (f.takings - sum(f.others)) / f.winners, how


@shows("not-divided", FairPrize)
def _shared_prize(f: FairPrize) -> Found:
    left = f.takings - f.paid
    yield left, "if just one way wins this prize. How many ways share the money?"
    yield f.takings, "for the cost of all the plays together. How is that paid out again?"
    yield left / f.bet.total_ways, "for the shortfall on each play. Only some plays win this prize."


@shows("forgets-cost", FairPrize)
def _cost_and_prize(f: FairPrize) -> Found:
    yield f.value - f.bet.cost, "once the cost is taken off the prize. Give the prize itself."
    yield f.bet.cost, "if the prize just pays back the cost. It must make up for the losses too."


@shows("not-scaled", Repeated)
def _one_go(r: Repeated) -> Found:
    if not r.is_frequency:
        yield r.value / abs(r.times), f"for one go. There are {count(abs(r.times))} of them."
    else:
        yield Fraction(r.times), "if it happens every time. What share of the goes will it take?"
        yield r.once.value * 100, f"for 100 goes. There are {count(r.times)} of them."


@shows("chance-for-amount", Repeated)
def _chance_for_count(r: Repeated) -> Found:
    if r.is_frequency:
        yield r.once.value, f"for the chance on one go. How many of {count(r.times)} goes is that?"


@shows("not-divided", Repeated)
def _part_of_the_fraction(r: Repeated) -> Found:
    if r.is_frequency and r.once.value:
        top, bottom = r.once.value.as_integer_ratio()
        yield Fraction(r.times, bottom), "by dividing by the chance's bottom. Multiply by its top."
        yield Fraction(r.times * top), "by multiplying by the chance's top. Divide by its bottom."
