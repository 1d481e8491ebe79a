"""Wrong ways to count the ways of an event, and to make a fraction of them."""

from contextlib import suppress
from fractions import Fraction
from itertools import compress
from math import inf

from banana.games import die
from banana.games.paths import CLUE, FITS
from banana.games.space import Space
from banana.situations.chances import Likelihood, Measured, Ways
from banana.situations.events import Event, Limit, Mask
from banana.situations.misconceptions.catalogue import Found, shows

_MOST_COUNTED = 64  # beyond this, nobody counts ways one by one


@shows("opposite", Measured)
def _opposite(e: Measured) -> Found:
    yield e.of(e.bottom - e.top, e.bottom), f"for the opposite of {e.said}. Which ways do you want?"


@shows("odds", Likelihood)
def _odds(e: Likelihood) -> Found:
    rest, whole = e.bottom - e.top, f"all that {e.the_clue} leaves" if e.has_clue else "the whole"
    how = f"by comparing what fits with what does not. A chance compares it with {whole}."
    yield e.of(e.top, rest), how
    if e.top > rest:
        yield e.of(rest, e.top), how


@shows("upside-down", Likelihood)
def _upside_down(e: Likelihood) -> Found:
    yield e.of(e.bottom, e.top), "with the fraction upside down. What fits goes on top."


@shows("fifty-fifty", Likelihood)
def _fifty_fifty(e: Likelihood) -> Found:
    yield Fraction(1, 2), "if happening and not happening are equally likely. Are they, here?"


def _combinations(e: Event) -> tuple[int, int] | None:
    """How many fit, and how many there are, when the same faces in another order are one."""
    slots = e.space.slots
    if len(slots) < 2 or not e.ways or not any(map(slots[1].has_face, slots[0].labels)):
        return None
    marked = [
        (tuple(sorted(map(str, way))), mark) for way, mark in zip(e.ways, e.marks, strict=True)
    ]
    fit = {faces for faces, mark in marked if mark == FITS + CLUE}
    return len(fit), len({faces for faces, mark in marked if mark & CLUE})


@shows("unordered", Measured)
def _unordered(e: Measured) -> Found:
    if e.space.is_even and not e.space.sorted_spans and (found := _combinations(e)):
        how = (
            "if the same results in another order count only once. Each order is a way of its own."
        )
        yield e.of(found[0], e.bottom), how
        yield e.of(*found), how


@shows("results", Measured)
def _results(e: Measured) -> Found:
    if not e.space.is_even and e.ways:
        fit, left = e.marks.count(FITS + CLUE), sum(e.clue.mask)
        how = "if every result is as likely as every other. Here they are not."
        yield e.of(fit, left), how
        if found := _combinations(e):
            yield e.of(*found), how
    if len(e.space.slots) > 1 and e.wanted:
        yield e.of(len(e.wanted), len(e.paths)), "if each kind of result is as likely as the rest."
    if e.limit and len(e.space.slots) > 1:
        values = set(compress(e.limit.values, e.clue.mask))
        fit = sum(e.limit.low <= value <= e.limit.high for value in values)
        how = f"by counting the values of {e.limit.name}. Some come up in more ways than others."
        yield e.of(fit, len(values)), how


def _misread(limit: Limit) -> list[tuple[Mask, str]]:
    name, values, low, high = limit
    below = max((value for value in values if value < low), default=None)
    above = min((value for value in values if value > high), default=None)
    found = []
    if low == high and None not in (below, above):
        return [
            (limit.between(low, inf), f"if {name} may also be more than {low}"),
            (limit.between(-inf, low), f"if {name} may also be less than {low}"),
        ]
    for end, beyond, without in ((low, below, (low + 1, high)), (high, above, (low, high - 1))):
        if beyond is not None:
            wider = limit.between(min(low, beyond), max(high, beyond))
            found.append((wider, f"if {name} may also be {beyond}"))
            if low < high:
                found.append((limit.between(*without), f"if {name} may not be {end} itself"))
                found.append((limit.between(end, end), f"if {name} must be exactly {end}"))
    return found


@shows("limit", Event)
def _limit(e: Event) -> Found:
    advice = ". Read again just where the limit lies."
    for mask, how in _misread(e.limit) if e.limit else ():
        yield e.measure(mask), how + advice
    if e.limit and e.limit.low < e.limit.high:
        name, values, low, high = e.limit
        if high == max(values) and low > min(values):
            yield e.measure(e.limit.between(-inf, low)), f"if {name} is {low} or less" + advice
        elif low == min(values) and high < max(values):
            yield e.measure(e.limit.between(high, inf)), f"if {name} is {high} or more" + advice
    if e.has_clue and (limit := e.limit_of(e.clue.mask)) and limit.low < limit.high:
        for mask, how in _misread(limit)[:2]:
            yield e.measure(e.event.mask, mask), how + advice


@shows("other-event", Event)
def _other_number(e: Event) -> Found:
    if not e.limit or "times" in e.limit.name:
        return
    name, values, low, high = e.limit
    ends = -inf if low == min(values) < high else low, inf if high == max(values) > low else high
    for other, scale in e.scales.items():
        mask = Limit(other, scale, low, high).between(*ends)
        if (
            other != name
            and "times" not in other
            and other != "the difference"
            and 0 < sum(mask) < len(mask)
        ):
            yield e.measure(mask), f"if the rule is tried on {other}. It is about {name}."


@shows("one-outcome", Likelihood)
def _one_outcome(e: Likelihood) -> Found:
    if not e.is_along_paths or e.kinds == {"pack"}:
        how = "by counting just one way. How many ways fit?"
        yield e.of(1, e.bottom), how
        yield e.of(1, e.space.total), how
        if e.top > 1:
            yield e.of(1, e.top), "with the number that fit on the bottom. It belongs on top."


@shows("one-outcome", Likelihood)
def _one_for_each_die(e: Likelihood) -> Found:
    dice = e.space.slots
    if e.kinds == {"die"} and len(dice) == 2 and 0 < len(e.paths) <= 4 and not e.has_clue:
        advice = " A way is a pair of faces, one from each die."
        yield e.of(2, e.bottom), "by counting one way for each die." + advice
        yield e.of(1, sum(d.total_ways for d in dice)), "for one face out of them all." + advice


@shows("miscount", Measured)
def _miscount(e: Measured) -> Found:
    if e.space.total != len(e.ways):
        return
    if len(e.space.slots) == 2:
        pairs = zip(e.ways, e.marks, strict=True)
        doubles = sum(a == b and mark == FITS + CLUE for (a, b), mark in pairs)
        yield e.of(e.top + doubles, e.bottom), "if a double counts twice. It is only one way."
        yield e.of(e.top - doubles, e.bottom), "if doubles are left out. Does a double fit?"
    if e.bottom <= _MOST_COUNTED:
        for top in (e.top + 1, e.top - 1):  # to say which it is would give the answer away
            if 0 < top < e.bottom:
                yield e.of(top, e.bottom), "with a small slip in counting. List those that fit."


@shows("face-as-ways", Measured)
def _face_as_ways(e: Measured) -> Found:
    if e.limit and e.limit.name in ("the number", "the total") and not e.has_clue:
        _, values, low, high = e.limit
        number = high if low == min(values) else low
        if 0 < number < e.bottom:
            how = f"by using the number {number} itself. Count the ways that fit instead."
            yield e.of(number, e.bottom), how


@shows("wrong-total", Measured)
def _wrong_total(e: Measured) -> Found:
    sizes = [slot.total_ways for slot in e.space.slots]
    if e.unit == "degrees":
        yield e.of(e.top, 100), "if the angle is read as a percentage. How big is a whole turn?"
        yield e.of(e.top, 180), "by dividing by 180°, which is only half a turn."
    if e.kinds != {"die"} or e.has_clue or not e.ways:
        return
    if len(sizes) == len(e.space.devices) == 2:
        yield e.of(e.top, sum(sizes)), "by adding the dice's faces for the total. Multiply them."
    is_plain = all(isinstance(device.labels, range) for device in e.space.devices)
    for sides in {6, *sizes} if is_plain and callable(e.event.rule) and len(sizes) < 4 else ():
        if set(sizes) != {sides}:
            with suppress(ValueError, TypeError):  # the rule need not work on other dice
                other = Space([die(sides)] * len(sizes))
                fit = sum(other.event("", e.event.rule))
                dice = "the die has" if len(sizes) == 1 else "every die has"
                yield e.of(fit, other.total), f"if {dice} {sides} sides. Check the question."


@shows("other-event", Ways)
def _all_the_ways(e: Ways) -> Found:
    yield e.of(e.bottom, e.bottom), "by counting all the ways. Count only those that fit."


@shows("chance-for-amount", Ways)
def _chance_for_ways(e: Ways) -> Found:
    yield Fraction(e.top, e.bottom), "for the chance. The question asks how many."
