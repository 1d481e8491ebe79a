"""Wrong ways to count orders and choices, and to find a count in a Venn diagram or table."""

from fractions import Fraction
from math import comb, factorial, perm, prod

from banana.games.events import Venn
from banana.situations.counting import Places
from banana.situations.diagrams import Entry
from banana.situations.misconceptions.catalogue import Found, shows

_MOST_THINGS = 100


def _from_one_set(p: Places) -> tuple[int, int] | None:
    """How many things and places there are, if every place is filled from the same things."""
    things, places = p.options[0] if p.options else 0, len(p.options)
    is_one_set = [*p.options] in ([things] * places, [*range(things, things - places, -1)])
    return (
        (things, places)
        if is_one_set and places > 1 and max(things, places) <= _MOST_THINGS
        else None
    )


@shows("put-back", Places)
def _used_again(p: Places) -> Found:
    if found := _from_one_set(p):
        things, places = found
        if p.options[1] < things:
            how = "if one can be used again. How many are left for the next place?"
            yield things**places, how
            yield Fraction(things**places, p.repeats), how
        elif places <= things:
            yield perm(things, places), "if none can be used twice. Here they can."


@shows("unordered", Places)
def _order(p: Places) -> Found:
    if p.is_choice:
        yield p.in_order, "if each order counts as different. Here the order does not matter."
    elif (found := _from_one_set(p)) and not p.alike:
        things, places = found
        how = "if the order does not matter. Here another order is another way."
        yield comb(things + (places - 1) * (p.options[1] == things), places), how
        yield comb(things, places) or None, how


@shows("alike", Places)
def _alike(p: Places) -> Found:
    if p.alike and not p.is_choice:
        yield p.in_order, "if they are all different. Swapping two that are alike changes nothing."
        for size in p.alike:
            yield p.in_order // factorial(size), "if only one kind is alike. Allow for each."


@shows("not-divided", Places)
def _divided_wrongly(p: Places) -> Found:
    how = "by dividing by how many there are. Divide by the number of their orders."
    yield Fraction(p.in_order, prod(p.alike)), how


@shows("adds", Places)
def _adds(p: Places) -> Found:
    yield sum(p.options), "by adding the options. Each can go with each of the next, so multiply."
    if found := _from_one_set(p):
        how = "by multiplying the things by the places. Multiply the options for each place."
        yield prod(found), how


@shows("one-stage", Places)
def _places(p: Places) -> Found:
    for options in p.options[:2]:
        yield options, "for one place alone. Fill every place."
    if (found := _from_one_set(p)) and p.options[-1] > 1:
        things = found[0]
        yield prod(p.options[:-1]), "with one place too few. Count the places again."
        if p.options[1] < things:
            yield factorial(things), "by putting all of them in order. How many places are there?"


@shows("upside-down", Places)
def _power_turned(p: Places) -> Found:
    if (found := _from_one_set(p)) and p.options[1] == found[0]:
        yield found[1] ** found[0], "with the power the wrong way round. Multiply place by place."


def _circles(entry: Entry) -> list[Fraction]:
    venn = entry.diagram
    return [entry.values[name] for name in venn.circles] if isinstance(venn, Venn) else []


@shows("overlap-twice", Entry)
def _overlap_twice(entry: Entry) -> Found:
    venn = entry.diagram
    if isinstance(venn, Venn) and len(venn.circles) == 2:
        both = entry.values[venn.regions[True, True]]
        inside = next((at for at, name in venn.regions.items() if name == entry.name), None)
        if inside is None or sum(inside) == 1:
            yield entry.value + both, "if those in both circles are counted again. Count them once."
        elif not any(inside):
            yield entry.value - both, "if those in both circles are taken off twice."
        else:
            yield sum(_circles(entry)), "by adding the two circles. Who is in both of those counts?"


@shows("part-left-out", Entry)
def _region_left_out(entry: Entry) -> Found:
    for relation in entry.diagram.relations:
        if relation.whole == entry.name and set(relation.parts).isdisjoint(
            getattr(entry.diagram, "circles", ())
        ):
            for part in relation.parts:
                yield entry.value - entry.values[part], f"if “{part}” is left out. It counts too."
    venn = entry.diagram
    if isinstance(venn, Venn) and entry.name in venn.regions.values():
        outside = venn.regions[(False,) * len(venn.circles)]
        if entry.name != outside:
            sign = -1 if entry.name == venn.regions[(True,) * len(venn.circles)] else 1
            yield (
                entry.value + sign * entry.values[outside],
                f"if “{outside}” is forgotten. It is part of the total.",
            )


@shows("face-as-ways", Entry)
def _regions_counted(entry: Entry) -> Found:
    wholes = [len(r.parts) for r in entry.diagram.relations if r.whole == entry.name]
    if wholes:
        yield max(wholes), "by counting the parts of the diagram. Add the numbers in them."


@shows("other-event", Entry)
def _other_entry(entry: Entry) -> Found:
    for name, value in entry.values.items() if len(entry.values) <= 9 else ():
        yield value, f"for “{name}”. Check which part the question asks about."
    if isinstance(venn := entry.diagram, Venn):
        outside = entry.values[venn.regions[(False,) * len(venn.circles)]]
        yield venn.total - outside, "for all that are in any circle. Which part is asked about?"
