"""On random situations: the answer is brute force's, each step is true, and no slip is right."""

import re
from fractions import Fraction as F
from itertools import permutations, product
from math import comb, factorial, prod
from random import Random

import pytest

from banana import (
    Bet,
    Exercise,
    bag,
    chance,
    coin,
    die,
    distribution,
    group,
    spinner,
    stages,
    unordered,
    venn,
)
from banana.exercises.judging import judge
from banana.exercises.question import Question
from banana.situations.counting import arrangements, choices, codes, orders

SEEDS = range(240)
LOWERED = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹", "0123456789")
SUM = r"[-(£]*\d[\d./()£!C⁰¹²³⁴⁵⁶⁷⁸⁹]*(?: [-+×÷=] [-(£]*\d[\d./()£!C⁰¹²³⁴⁵⁶⁷⁸⁹]*)+"


def things(luck, most=3):
    return {face: luck.randint(1, 3) for face in "RBG"[: luck.randint(2, most)]}


def units(sizes):
    return [face for face, size in sizes.items() for _ in range(size)]


def devices_and_ways(luck):
    """Some devices, and their equally likely ways, which are listed without the package."""
    sizes, times = things(luck), luck.randint(2, 3)
    match luck.randrange(7):
        case 0:
            sides = [luck.choice([3, 4, 6]) for _ in range(luck.randint(1, 3))]
            return [*map(die, sides)], [*product(*(range(1, n + 1) for n in sides))]
        case 1:
            times = min(times, sum(sizes.values()))
            return [bag(sizes, draw=times)], [*permutations(units(sizes), times)]
        case 2:
            return [bag(sizes)] * times, [*product(units(sizes), repeat=times)]
        case 3:
            return [spinner(sizes), die(4)], [*product(units(sizes), range(1, 5))]
        case 4:
            later = {face: luck.randint(1, 4) for face in sizes}
            forks = {face: spinner({"x": n / 5, "y": (5 - n) / 5}) for face, n in later.items()}
            ways = [(a, "x" if n < later[a] else "y") for a in units(sizes) for n in range(5)]
            return [stages(spinner(sizes), forks)], ways
        case 5:
            members = {pair: luck.randint(1, 9) for pair in product(sizes, "xy")}
            return [group(members)], units(members)
    heads, tosses = luck.randint(1, 3), luck.randint(2, 5)
    ways = product("H" * heads + "T" * (4 - heads), repeat=tosses)
    return [unordered(coin(heads=F(heads, 4)), tosses)], [tuple(sorted(way)) for way in ways]


def some_rule(luck, ways):
    way, different = luck.choice(ways), sorted(set(ways))
    chosen = set(luck.sample(different, luck.randint(1, len(different))))
    rules = [
        lambda *faces: faces in chosen,
        lambda *faces: faces == way,
        lambda *faces: way[0] in faces,
        lambda *faces: faces[0] == way[0],
        lambda *faces: faces.count(way[0]) == way.count(way[0]),
    ]
    if all(isinstance(face, int) for face in way):
        rules += [lambda *faces: sum(faces) >= sum(way), lambda *faces: max(faces) <= max(way)]
    rule, is_sorted = luck.choice(rules), way[0] in ("H", "T")
    return (lambda *faces: rule(*sorted(faces))) if is_sorted else rule


def cases(seed):
    """The kind, the package's number, and brute force's."""
    luck = Random(seed)
    devices, ways = devices_and_ways(luck)
    rule, clue = some_rule(luck, ways), some_rule(luck, ways)
    fit, left = [way for way in ways if rule(*way)], [way for way in ways if clue(*way)]
    found, share = chance(rule, *devices), F(len(fit), len(ways))
    yield "chance", found, share
    yield "chance", 1 - found, 1 - share
    yield "number", 60 * found, 60 * share
    given = F(sum(rule(*way) for way in left), len(left))
    yield "chance", chance(rule, *devices, given=clue), given
    if {device.kind for device in devices} <= {"die", "bag", "group"}:
        yield "count", found.ways, len(fit)
        yield "count", found.out_of, len(ways)

    big, small, cost = luck.randint(2, 20), luck.randint(-5, 1), luck.randint(0, 3)

    def prize(*way):
        return big if rule(*way) else small if clue(*way) else 0

    mean, bet = F(sum(prize(*w) for w in ways), len(ways)), Bet(*devices, prize=prize, cost=cost)
    yield "number", distribution(prize, *devices).mean, mean
    yield "money", bet.expected_gain, mean - cost
    yield "money", -40 * bet.expected_gain, 40 * (cost - mean)
    yield "money", bet.fair_prize(rule), big + (cost - mean) / share
    if devices[0].kind == "group":
        diagram = venn({"A": rule, "B": clue}, *devices)
        yield "count", diagram.counts["A and B"], sum(rule(*way) for way in left)
        yield "count", diagram.counts["total"], len(ways)


def worked_out(side):
    side = re.sub(r"(\d+)C(\d+)", r"comb(\1, \2)", side.replace("£", "").rstrip("."))
    side = re.sub("[⁰¹²³⁴⁵⁶⁷⁸⁹]+", lambda power: "**" + power[0].translate(LOWERED), side)
    side = re.sub(r"(\d+)!", r"factorial(\1)", side)
    side = re.sub(r"(?<![\d.])\d+[./]\d+", r"F('\g<0>')", side)
    side = side.replace("×", "*").replace("÷", "* F(1) /")
    return eval(side, {"F": F, "comb": comb, "factorial": factorial})


def sums_in(line):
    """The sides of each equation that is written out in full."""
    line = re.sub(r"(?<=\d),(?=\d{3})", "", line.replace("−", "-"))
    if "…" not in line and "about £" not in line and "about -£" not in line:
        yield from ([*map(worked_out, s.split(" = "))] for s in re.findall(SUM, line) if "=" in s)


def check_derived(kind, number, right):
    question = Question(Exercise("random", kind, "What is it?", answer=lambda: number))
    assert question.answer == right == question.situation.value
    for step in question.situation.all_steps:
        for sides in sums_in(step.working):
            assert set(sides) == {step.value}, step.working
    for sides in sums_in(question.situation.conclusion):
        assert set(sides) == {right}, question.situation.conclusion
    assert len(question.hints) >= 2 and all(step.value != right for step in question.steps)
    assert all(value != right for _, value in question.slips)
    assert judge(question, f"{right.numerator}/{right.denominator}").correct
    return question


@pytest.mark.parametrize("seed", SEEDS[::20])
@pytest.mark.sweep
def test_random_situations(seed):
    for each in range(seed, seed + 20):
        for kind, number, right in cases(each):
            question = check_derived(kind, number, F(right))
            if each == seed:
                assert (picture := question.solution_picture) is None or picture.html


@pytest.mark.parametrize("seed", SEEDS[::40])
def test_a_step_that_counts_or_follows_a_path_is_what_brute_force_gives(seed):
    for each in range(seed, seed + 40):
        luck = Random(each)
        devices, ways = devices_and_ways(luck)
        rule, clue = some_rule(luck, ways), some_rule(luck, ways)
        found = chance(rule, *devices, given=clue)
        situation = Question(Exercise("random", "chance", "?", answer=lambda n=found: n)).situation
        left = F(sum(clue(*way) for way in ways), len(ways))
        assert F(situation.bottom, situation.space.total) == left
        if situation.divides and situation.paths:
            assert sum(path.chance for path in situation.paths) == left
        if situation.is_along_paths and situation.divides:
            assert situation.all_steps[-1].value == left


@pytest.mark.parametrize(("n", "k"), [(n, k) for n in range(2, 7) for k in range(1, n + 1)])
def test_orders_and_choices(n, k):
    in_order = [*permutations(range(n), k)]
    check_derived("count", orders(n, k), F(len(in_order)))
    check_derived("count", choices(n, k), F(len({*map(frozenset, in_order)})))
    check_derived("count", codes(n, k), F(prod([n] * k)))
    word = "ABACAB"[:n]
    check_derived("count", arrangements(word), F(len(set(permutations(word)))))
