"""Lesson 14: cards, Venn diagrams and tables, the addition rule, and testing independence."""

from fractions import Fraction
from itertools import permutations, product

from banana import Exercise, Mistake, chance, die, group, spinner, stages, two_way, venn
from banana.course import skills
from banana.course.classics import two_events
from banana.course.l14_or_and_not._pack import cards_in, laid_out
from banana.course.l14_or_and_not._students import diagram, regions, shaded, written_table
from banana.course.wording import called
from banana.games import Device
from banana.games.events import TwoWay, Venn
from banana.text.english import listed

TENTHS = [Fraction(n, 10) for n in range(1, 10)]
TWENTIETHS = [Fraction(n, 20) for n in range(2, 20)]
RANK_EVENTS = ["an ace", "a queen", "a king", "a picture card (J, Q, K)", "a number from 2 to 5"]
SUIT_EVENTS = ["a club", "a diamond", "a heart", "a spade", "red", "black"]
ON_A_DIE = {
    "even": {2, 4, 6},
    "odd": {1, 3, 5},
    "less than 3": {1, 2},
    "less than 5": {1, 2, 3, 4},
    "more than 2": {3, 4, 5, 6},
    "more than 4": {5, 6},
    "a multiple of 3": {3, 6},
}
RELATED = {
    (True, False): "Mutually exclusive only",
    (False, True): "Exhaustive only",
    (True, True): "Both",
    (False, False): "Neither",
}
TESTED = PRODUCT, NOT_PRODUCT, OVERLAP, NO_OVERLAP = (
    "Yes, because P(A ∩ B) equals P(A) × P(B)",
    "No, because P(A ∩ B) differs from P(A) × P(B)",
    "Yes, because some people have just one of them",
    "No, because some people have both of them",
)

# A group of `total`, with `a` in one circle, `b` in the other and `both` in the overlap.
PARTS = {
    "a_only": lambda a, both: a - both,
    "b_only": lambda b, both: b - both,
    "either": lambda a, b, both: a + b - both,
    "neither": lambda total, either: total - either,
}
GROUPS = {
    "total": [30, 32, 40, 50, 60],
    "a": range(12, 31),
    "b": range(9, 25),
    "both": range(3, 10),
}


def has_every_region(a_only: int, b_only: int, both: int, neither: int) -> bool:
    return min(a_only, b_only, both, neither) >= 2


def share(total: int, a: int, b: int, both: int, sign: str, dashed: str) -> Fraction:
    """P(A sign B), where the letters in `dashed` stand for their complements."""
    joined = all if sign == "∩" else any
    wanted = [letter + "′" * (letter in dashed) for letter in "AB"]
    event = called(
        f" {sign} ".join(wanted), lambda *faces: joined(face in wanted for face in faces)
    )
    return chance(event, two_events(total, a, b, both))


def related(shared: list[int], missed: list[int], *, wrong_about: str = "") -> str:
    return RELATED[
        (not shared) != (wrong_about in ("overlap", "both")),
        (not missed) != (wrong_about in ("gap", "both")),
    ]


def in_turn(
    faces: list[tuple[str, str]], *chances: Fraction, names: list[str] | None = None
) -> Device:
    """Independent events, each with its two faces and the chance of the first."""
    forks = (
        spinner({yes: float(p), no: float(1 - p)})
        for (yes, no), p in zip(faces, chances, strict=True)
    )
    return stages(*forks, names=names)


def three_circles(
    centre: int, ab: int, ac: int, bc: int, a: int, b: int, c: int, total: int
) -> Venn:
    """Each count includes those who are in further circles as well."""
    people = {"ABC": centre, "AB": ab - centre, "AC": ac - centre, "BC": bc - centre}
    for circle, size in zip("ABC", (a, b, c), strict=True):
        people[circle] = size - sum(n for region, n in people.items() if circle in region)
    people["none"] = total - sum(people.values())
    events = {circle: {region for region in people if circle in region} for circle in "ABC"}
    return venn(events, group(people))


def cinema(total: int, a: int, b: int, both: int) -> TwoWay:
    kinds = product(("Adult", "Child"), ("Popcorn", "None"))
    return two_way(group(dict(zip(kinds, regions(total, a, b, both).values(), strict=True))))


def independent(a: int, b: int, both: int, total: int) -> bool:
    return a * b == both * total


EXERCISES = [
    Exercise(
        "or-cards",
        "chance",
        "Ana draws one card from Dev's shuffled pack of 52. What is the probability that it is "
        "{rank} **or** {suit}?",
        skill=skills.OR_AND_NOT,
        numbers={
            "rank": "a king",
            "suit": "a heart",
            "a": lambda rank: cards_in(rank),
            "b": lambda suit: cards_in(suit),
            "both": lambda rank, suit: cards_in(rank, suit),
            "either": PARTS["either"],
        },
        deal={"rank": RANK_EVENTS, "suit": SUIT_EVENTS},
        answer=lambda rank, suit, a, b, both: chance(
            called(f"{rank} or {suit}", lambda *card: rank in card or suit in card),
            two_events(52, a, b, both, (rank, f"not {rank}"), (suit, f"not {suit}")),
        ),
        mistakes=[
            Mistake(
                "overlap-twice",
                lambda a, b: Fraction(a + b, 52),
                "You added {a} and {b}. Is any card in both of those counts?",
            ),
            Mistake(
                "adds-bottoms",
                lambda a, b: Fraction(a + b, 104),
                "You added the bottoms, but there are still 52 cards. Then look for cards that "
                "you have counted twice.",
            ),
            Mistake(
                "one-card-each",
                Fraction(2, 52),
                "You counted one card for each event. How many cards are {rank}, and how many "
                "are {suit}?",
            ),
        ],
        hints=[
            "Count the winning cards, and take care to count each of them once.",
            "Start with the {b} that are {suit}. How many *more* are {rank}?",
        ],
        reason="The overlap is in both counts, so take it off once: {a} + {b} − {both} = {either}.",
        solution="There are {a} of one kind and {b} of the other, with {both} in both counts. So "
        "{a} + {b} − {both} = {either} of the 52 cards win.",
        solution_picture=lambda rank, suit: laid_out(rank, suit),
    ),
    Exercise(
        "or-fill-venn",
        "fill",
        "Dev asks {total} students about sport. Of these, {a} play football and {b} play tennis. "
        "Those numbers include {both} who play both. Complete the Venn diagram.",
        skill=skills.DIAGRAMS,
        level="first step",
        points=2,
        numbers={"total": 35, "a": 18, "b": 11, "both": 4, **PARTS},
        deal=GROUPS,
        where=has_every_region,
        answer=lambda total, a, b, both: diagram(
            regions(total, a, b, both), ("Football", "Tennis")
        ).blank("Football only", "Football and Tennis", "Tennis only", "neither"),
        mistakes=[
            Mistake(
                "whole-circle",
                lambda a, b: {"Football only": a, "Tennis only": b},
                "That is the number for the whole circle, and {both} of them are in the overlap.",
            ),
            Mistake(
                "overlap-twice",
                lambda total, a, b: {"neither": total - a - b},
                "Taking {a} and {b} from {total} takes away the overlap twice. Add up the three "
                "regions instead.",
            ),
            Mistake(
                "overlap-left-out",
                lambda neither, both: {"neither": neither + both},
                "Those who play both are inside the circles too. Take them from {total} as well.",
            ),
            Mistake(
                "nobody-outside",
                lambda total, a, b: {"neither": 0} if a + b != total else None,
                "Not everyone plays one of these. Add up the three regions: how many of the "
                "{total} are left?",
            ),
        ],
        hints=[
            "Start with the overlap, then work outwards.",
            "The football circle holds {a} in all, and {both} of them are in the overlap.",
        ],
        reason="Every student is in just one region, so the four regions add up to {total}.",
        solution="Put {both} in the overlap. Football only is {a} − {both} = {a_only}, and tennis "
        "only is {b} − {both} = {b_only}. That makes {either}, leaving {neither} outside.",
    ),
    Exercise(
        "or-fill-table",
        "fill",
        "Ana sells popcorn at a film show. Of the {total} people there, {a} are adults. {both} "
        "adults buy popcorn, and {neither} children buy none. Complete the two-way table.",
        skill=skills.DIAGRAMS,
        points=2,
        numbers={
            **{"total": 60, "a": 26, "b": 31, "both": 9},
            **PARTS,
            "children": lambda total, a: total - a,
        },
        deal=GROUPS,
        where=has_every_region,
        answer=lambda total, a, b, both: cinema(total, a, b, both).blank(
            "Adult, None", "Child, Popcorn", "Child", "Popcorn", "None"
        ),
        mistakes=[
            Mistake(
                "from-everyone",
                lambda total, both, neither: {
                    "Adult, None": total - both,
                    "Child, Popcorn": total - neither,
                },
                "You subtracted from all {total} people. Use the total of that row.",
            ),
            Mistake(
                "adds-the-total",
                lambda a, both, total: {"Adult, None": a + both} if a + 2 * both != total else None,
                "The {a} is the total of its row, so subtract from it.",
            ),
            Mistake(
                "whole-row",
                lambda a, children: {"Adult, None": a, "Child, Popcorn": children},
                "That is the total of the whole row. Take off the row's other cell.",
            ),
            Mistake(
                "wrong-row",
                lambda a, neither: {"Child, Popcorn": a - neither} if a >= neither else None,
                "You took {neither} from the adults' total. Find the children's total first.",
            ),
        ],
        hints=[
            "Look for a row or column with only one gap.",
            "The adults' row adds up to {a}. The last column adds up to {total}.",
        ],
        reason="Every row and every column adds up to its total.",
        solution="{a} − {both} = {a_only} adults buy none. There are {total} − {a} = {children} "
        "children, so {children} − {neither} = {b_only} buy popcorn. Then add down each column.",
    ),
    Exercise(
        "or-signs",
        "chance",
        lambda total, a, b, both: (
            "Event A is “plays an instrument”, and B is “sings in a choir”. One of these {total} "
            f"people is picked at random.\n\n{written_table(regions(total, a, b, both))}\n\n"
            "Find P({event})."
        ),
        skill=skills.DIAGRAMS,
        numbers={
            **{"total": 50, "a": 21, "b": 17, "both": 6, "sign": "∪", "dashed": "A"},
            **PARTS,
            "event": lambda sign, dashed: f"A {sign} B".replace(dashed, f"{dashed}′"),
            "meaning": lambda sign, dashed: f"A {'and' if sign == '∩' else 'or'} B".replace(
                dashed, f"(not {dashed})"
            ),
            "cells": lambda sign: "one cell" if sign == "∩" else "three cells",
            "fit": lambda answer, total: answer * total,
            "line": lambda total, a, b, dashed: total - (a if dashed == "A" else b),
            "plain": lambda a, b, dashed: b if dashed == "A" else a,
        },
        deal={**GROUPS, "sign": ["∩", "∪"], "dashed": ["A", "B"]},
        where=has_every_region,
        answer=share,
        mistakes=[
            Mistake(
                "signs-swapped",
                lambda total, a, b, both, sign, dashed: share(
                    total, a, b, both, "∩∪".replace(sign, ""), dashed
                ),
                "You swapped the signs. ∩ needs both things to be true, and ∪ needs at least one.",
            ),
            Mistake(
                "dash-ignored",
                lambda total, a, b, both, sign: share(total, a, b, both, sign, ""),
                "That is P(A {sign} B). The dash in {dashed}′ means **not** {dashed}.",
            ),
            Mistake(
                "dash-moved",
                lambda total, a, b, both, sign, dashed: share(
                    total, a, b, both, sign, "AB".replace(dashed, "")
                ),
                "You put the “not” on the wrong letter. It belongs to {dashed}.",
            ),
            Mistake(
                "dash-on-all",
                lambda total, a, b, both, sign: 1 - share(total, a, b, both, sign, ""),
                "That is P((A {sign} B)′). Here the dash belongs to {dashed} alone.",
            ),
            Mistake(
                "multiplies",
                lambda line, plain, total: Fraction(line * plain, total**2),
                "Multiplying gives “and”, and only for independent events. Count from the table.",
            ),
            Mistake(
                "part-of-the-table",
                lambda total, a, b, both, dashed, line: Fraction(
                    share(total, a, b, both, "∩", dashed) * total, line
                ),
                "You divided by the total for {dashed}′. The person is picked from all {total}.",
            ),
            Mistake(
                "other-part",
                lambda total, a, b, both, dashed, plain: Fraction(
                    share(total, a, b, both, "∩", dashed) * total, plain
                ),
                "You divided by one row or column. The person is picked from all {total}.",
            ),
        ],
        hints=[
            "Say it in words first. The dash is “not”, ∩ is “and”, and ∪ is “or”.",
            "You want “{meaning}”. That is {cells} of the four.",
        ],
        solution="{event} means “{meaning}”. That is {cells} of the four, holding {fit} of the "
        "{total} people.",
        solution_picture=lambda total, a, b, both, event: shaded(regions(total, a, b, both), event),
    ),
    Exercise(
        "or-find-overlap",
        "chance",
        "P(A) = {p:decimal}, P(B) = {q:decimal} and P(A ∪ B) = {union:decimal}. Find P(A ∩ B).",
        skill=skills.OR_AND_NOT,
        numbers={
            "p": Fraction(11, 20),
            "q": Fraction(7, 20),
            "union": Fraction(4, 5),
            "added": lambda p, q: p + q,
        },
        deal={"p": TWENTIETHS, "q": TWENTIETHS, "union": TWENTIETHS},
        where=lambda p, q, union: max(p, q) < union < p + q,
        answer=lambda added, union: added - union,
        mistakes=[
            Mistake(
                "multiplies",
                lambda p, q: p * q,
                "Multiplying works only for independent events, and you were not told that these "
                "are. Use the addition rule.",
            ),
            Mistake(
                "adds",
                lambda added: added,
                "That is P(A) + P(B). Why is it bigger than P(A ∪ B), and by how much?",
            ),
            Mistake(
                "neither",
                lambda union: 1 - union,
                "That is the chance of neither, outside the circles. ∩ is the overlap.",
            ),
            Mistake(
                "b-only",
                lambda p, union: union - p,
                "That is the part of B that lies outside A. What is the rest of B?",
            ),
            Mistake(
                "a-only",
                lambda q, union: union - q,
                "That is the part of A that lies outside B. What is the rest of A?",
            ),
            Mistake(
                "backwards",
                lambda answer: -answer,
                "You subtracted the wrong way round. A probability cannot be negative.",
            ),
            Mistake(
                "exclusive",
                0,
                "With no overlap, P(A ∪ B) would be {p:decimal} + {q:decimal}. Is it?",
            ),
        ],
        hints=[
            "Write out the addition rule, and put in the three numbers that you know.",
            "{union:decimal} = {p:decimal} + {q:decimal} − P(A ∩ B).",
        ],
        reason="Adding gives {added:decimal}, and the extra over {union:decimal} is the overlap.",
        solution="P(A ∪ B) = P(A) + P(B) − P(A ∩ B), so {union:decimal} = {added:decimal} − "
        "P(A ∩ B). The overlap is {added:decimal} − {union:decimal} = {answer:decimal}.",
    ),
    Exercise(
        "or-exclusive",
        "choice",
        "Ana rolls a die. One event is that the score is **{first}**. Another is that it is "
        "**{second}**. Are these two events mutually exclusive, exhaustive, both or neither?",
        skill=skills.OR_AND_NOT,
        numbers={
            "first": "less than 5",
            "second": "more than 2",
            "shared": lambda first, second: sorted(ON_A_DIE[first] & ON_A_DIE[second]),
            "missed": lambda first, second: sorted(
                set(range(1, 7)) - ON_A_DIE[first] - ON_A_DIE[second]
            ),
            "in_both": lambda shared: listed(shared, "or") or "no score",
            "in_neither": lambda missed: listed(missed, "or") or "no score",
        },
        deal=[{"first": first, "second": second} for first, second in permutations(ON_A_DIE, 2)],
        choices=list(RELATED.values()),
        answer=lambda shared, missed: related(shared, missed),
        mistakes=[
            Mistake(
                "overlap-misjudged",
                lambda shared, missed: related(shared, missed, wrong_about="overlap"),
                "Look again at “mutually exclusive”. Is there a score that fits both events?",
            ),
            Mistake(
                "gap-misjudged",
                lambda shared, missed: related(shared, missed, wrong_about="gap"),
                "Look again at “exhaustive”. Is there a score that fits neither event?",
            ),
            Mistake(
                "words-confused",
                lambda shared, missed: related(shared, missed, wrong_about="both"),
                "Check what both words mean. Mutually exclusive is “no overlap”, and exhaustive "
                "is “nothing left out”.",
            ),
        ],
        hints=[
            "Write down the scores in each event.",
            "Is any score in both lists? Is any score from 1 to 6 in neither?",
        ],
        reason="Both happen on {in_both}, and neither happens on {in_neither}.",
        solution="Mutually exclusive means that no score is in both, and exhaustive that no score "
        "is in neither. Here both happen on {in_both}, and neither happens on {in_neither}.",
    ),
    Exercise(
        "or-at-least-one",
        "chance",
        "Ana and Dev take one penalty each. Ana scores with probability {p:decimal}, and Dev with "
        "probability {q:decimal}, independently. Find the probability that at least one scores.",
        skill=skills.OR_AND_NOT,
        numbers={
            "p": Fraction(3, 5),
            "q": Fraction(3, 10),
            "not_p": lambda p: 1 - p,
            "not_q": lambda q: 1 - q,
            "none": lambda not_p, not_q: not_p * not_q,
        },
        deal={"p": TENTHS, "q": TENTHS},
        answer=lambda p, q: chance(
            called("at least one goal", lambda *shots: "scores" in shots),
            in_turn([("scores", "misses")] * 2, p, q, names=["Ana", "Dev"]),
        ),
        mistakes=[
            Mistake(
                "wrong-complement",
                lambda p, q: 1 - p * q,
                "That is the chance that at least one *misses*. The path to take from 1 is the "
                "one with no goals.",
            ),
            Mistake(
                "averages",
                lambda p, q: (p + q) / 2,
                "You averaged them, but two tries must be better than either one.",
            ),
            Mistake(
                "better-player",
                lambda p, q: max(p, q),
                "That is one player's chance. If that one misses, the other may still score.",
            ),
        ],
        hints=[
            "Sketch the tree. Which is the only path that you do *not* want?",
            "Both miss with probability {not_p:decimal} × {not_q:decimal}.",
        ],
        reason="Every path fits except “both miss”, which has probability {none:decimal}.",
        solution="Both miss with probability {not_p:decimal} × {not_q:decimal} = {none:decimal}. "
        "So at least one scores with probability 1 − {none:decimal} = {answer:decimal}. Adding "
        "the other three paths gives the same.",
    ),
    Exercise(
        "or-explain",
        "written",
        "The forecast gives a {sat}% chance of rain on Saturday, and {sun}% on Sunday. Dev says: "
        "“That makes 100%, so it is certain to rain this weekend.” Explain his mistake.",
        skill=skills.OR_AND_NOT,
        numbers={"sat": 60, "sun": lambda sat: 100 - sat},
        deal={"sat": range(20, 85, 5)},
        answer="It can rain on both days, so the two events are not mutually exclusive. Adding "
        "counts those weekends twice. Their chance must be taken off, which leaves less than 100%.",
        hints=[
            "Draw a Venn diagram, with a circle for each day. Is the overlap empty?",
            "What does the addition rule take off, and why?",
        ],
        checklist=[
            "It can rain on both days: the events are not mutually exclusive.",
            "Adding counts that overlap twice.",
            "So the chance is less than 100%.",
        ],
        reasons=[
            "Adding counts the weekends with two wet days twice",
            Mistake(
                "and-for-or",
                "The two chances should be multiplied, not added",
                "Multiplying is for rain on Saturday **and** Sunday. Rain on either day will do.",
            ),
            Mistake(
                "blames-the-numbers",
                "Forecasts are often wrong, so the weather is never certain",
                "Suppose that the forecast's chances are exactly right. The sum is still wrong.",
            ),
            Mistake(
                "independent-for-exclusive",
                "Chances may be added only if the events are independent",
                "Independence lets you multiply. What must be true of two events before you add?",
            ),
        ],
        reason="The events are not mutually exclusive, so the overlap must be taken off once.",
        solution="A good answer names the overlap, and says what adding does to it.",
    ),
    Exercise(
        "or-independent",
        "choice",
        "Of {total} people at the fair, {a} have a bike (event A) and {b} have a dog (event B). "
        "Those numbers include {both} who have both. Ana picks one person at random. Are A and B "
        "independent?",
        skill=skills.OR_AND_NOT,
        numbers={
            **{"total": 60, "a": 24, "b": 15, "both": 6},
            "p": lambda a, total: Fraction(a, total),
            "q": lambda b, total: Fraction(b, total),
            "product": lambda p, q: p * q,
            "overlap": lambda both, total: Fraction(both, total),
        },
        deal=[
            {"total": total, "a": a, "b": b, "both": a * b // total + off}
            for total in (40, 50, 60, 80)
            for a in range(10, 33, 2)
            for b in range(10, 31, 5)
            for off in (0, 2)
            if a * b % total == 0 and a != b and a + b < total
        ],
        choices=list(TESTED),
        answer=lambda product, overlap: PRODUCT if product == overlap else NOT_PRODUCT,
        mistakes=[
            Mistake(
                "test-miscalculated",
                lambda answer: NOT_PRODUCT if answer == PRODUCT else PRODUCT,
                "That is the right test, so check the working. Use probabilities, not counts: "
                "write each number over {total}.",
            ),
            Mistake(
                "can-happen-apart",
                OVERLAP,
                "Events that are linked can still happen one without the other. The test needs "
                "the numbers.",
            ),
            Mistake(
                "exclusive-for-independent",
                NO_OVERLAP,
                "That shows that they are not mutually exclusive. Independent events do overlap, "
                "by just the right amount.",
            ),
        ],
        hints=[
            "Write down P(A), P(B) and P(A ∩ B) as fractions.",
            "Work out {p} × {q}, and compare it with {both}/{total}.",
        ],
        reason="P(A) × P(B) = {p} × {q} = {product}, and P(A ∩ B) = {overlap}.",
        solution="P(A) × P(B) = {a}/{total} × {b}/{total} = {product}. P(A ∩ B) = {both}/{total} "
        "= {overlap}. The events are independent exactly when these two are equal.",
        solution_picture=lambda total, a, b, both: diagram(regions(total, a, b, both)).table(),
    ),
    Exercise(
        "or-unknown",
        "chance",
        "A and B are independent, with P(A) = {p:decimal} and P(A ∪ B) = {union:decimal}. "
        "Find P(B).",
        skill=skills.OR_AND_NOT,
        level="stretch",
        numbers={
            "p": Fraction(1, 5),
            "q": Fraction(7, 10),
            "union": lambda p, q: p + q - p * q,
            "not_p": lambda p: 1 - p,
            "b_only": lambda union, p: union - p,
        },
        deal={"p": TENTHS, "q": TENTHS},
        answer=lambda q: q,
        mistakes=[
            Mistake(
                "exclusive-for-independent",
                lambda b_only: b_only,
                "That would be right for mutually exclusive events. Independent ones overlap.",
            ),
            Mistake(
                "and-for-or",
                lambda union, p: union / p,
                "You used P(A) × P(B) for the union. It gives the intersection.",
            ),
            Mistake(
                "multiplies",
                lambda union, p: union * p,
                "You multiplied the two numbers. Call P(B) x, and write an equation for it.",
            ),
            Mistake(
                "overlap-added",
                lambda b_only, p: b_only / (1 + p),
                "Check a sign. The addition rule takes the overlap *off*.",
            ),
            Mistake("complement", lambda q: 1 - q, "That is P(B′). One more step gives P(B)."),
            Mistake(
                "neither",
                lambda union: 1 - union,
                "That is the chance of neither. It equals P(A′) × P(B′), so you can go on from "
                "there.",
            ),
            Mistake(
                "overlap",
                lambda p, q: p * q,
                "That is P(A ∩ B). The question asks for all of B.",
            ),
            Mistake(
                "a-left-in",
                lambda union, not_p: union / not_p,
                "Take P(A) from both sides before you divide.",
            ),
        ],
        hints=[
            "Call P(B) x. As the events are independent, what is P(A ∩ B)?",
            "Solve {union:decimal} = {p:decimal} + x − {p:decimal}x.",
        ],
        reason="It fits: {p:decimal} + {q:decimal} − {p:decimal} × {q:decimal} = {union:decimal}.",
        solution="Let P(B) = x, so that P(A ∩ B) = {p:decimal}x. The addition rule gives "
        "{union:decimal} = {p:decimal} + x − {p:decimal}x. So {not_p:decimal}x = {b_only:decimal}, "
        "and x = {answer:decimal}.",
    ),
    Exercise(
        "or-code-independent",
        "function",
        "Write `independent(a, b, both, total)`. Of `total` people, `a` are in A, `b` are in B, "
        "and `both` of these are in both. Return `True` if A and B are independent, or else "
        "`False`. So `independent(10, 4, 2, 20)` is `True`.",
        skill=skills.OR_AND_NOT,
        starter="""
        def independent(a, b, both, total):
            # Replace the dots with your code.
            ...
        """,
        key="""
        def independent(a, b, both, total):
            return a * b == both * total
        """,
        inputs=[
            (a, b, both, total)
            for total in (4, 10, 20, 25, 30)
            for a in range(2, total, 3)
            for b in (2, 5, 6, 10)
            for both in sorted({0, 1, a * b // total})
            if a + b - both <= total and b < total
        ],
        answer=independent,
        mistakes=[
            Mistake(
                "exclusive-for-independent",
                lambda a, b, both, total: both == 0,
                "Your function tests for mutually exclusive events. Use the product rule.",
            ),
            Mistake(
                "counts",
                lambda a, b, both, total: a * b == both,
                "The product rule is about probabilities. Where does `total` come in?",
            ),
            Mistake(
                "floats",
                lambda a, b, both, total: (a / total) * (b / total) == both / total,
                "The idea is right, but Python's decimals are not exact. Use `Fraction`, or "
                "multiply both sides until nothing is divided.",
            ),
        ],
        hints=[
            "The test is a/total × b/total = both/total.",
            "Multiply both sides by total × total, so that only whole numbers are compared.",
        ],
        reason="With whole numbers or fractions, the product rule is tested exactly.",
        solution="Multiply both sides of a/total × b/total = both/total by total × total.",
    ),
    Exercise(
        "or-complement",
        "chance",
        "P(A) = {p:decimal}. Find P(A′).",
        skill=skills.OR_AND_NOT,
        level="first step",
        bank=True,
        numbers={"p": Fraction(7, 20)},
        deal={"p": [Fraction(n, 100) for n in range(11, 90, 3)]},
        answer=lambda p: 1 - p,
        mistakes=[
            Mistake("dash-ignored", lambda p: p, "That is P(A). The dash means **not** A."),
            Mistake("negative", lambda p: -p, "“Not” is no minus sign. A and A′ add up to 1."),
            Mistake("reciprocal", lambda p: 1 / p, "You divided 1 by it. Subtract it instead."),
            Mistake(
                "borrowing",
                lambda answer: answer + Fraction(1, 10),
                "Check the subtraction. Does your answer add to {p:decimal} to make 1?",
            ),
        ],
        hints=["A′ means “not A”.", "Either A happens or it does not, so the two add up to 1."],
        reason="A and A′ are mutually exclusive and exhaustive, so they add up to 1.",
        solution="P(A′) = 1 − P(A) = 1 − {p:decimal} = {answer:decimal}.",
    ),
    Exercise(
        "or-shade-union",
        "shade",
        "Two dice are rolled. A is “the first die shows {face}”, and B is “the total is {low} or "
        "more”. Shade A ∪ B.",
        skill=skills.OR_AND_NOT,
        level="first step",
        bank=True,
        numbers={"face": 5, "low": 10},
        deal=[{"face": face, "low": low} for low in (9, 10, 11) for face in range(low - 6, 7)],
        devices=[die(6), die(6)],
        tiles=lambda outcome: sum(outcome),
        answer=lambda outcome, face, low: outcome[0] == face or sum(outcome) >= low,
        mistakes=[
            Mistake(
                "signs-swapped",
                lambda outcome, face, low: outcome[0] == face and sum(outcome) >= low,
                "That is A ∩ B. The sign ∪ means “or”.",
            ),
            Mistake(
                "overlap-left-out",
                lambda outcome, face, low: (outcome[0] == face) != (sum(outcome) >= low),
                "The union includes the tiles that are in both events.",
            ),
            Mistake(
                "limit-left-out",
                lambda outcome, face, low: outcome[0] == face or sum(outcome) > low,
                "“{low} or more” includes a total of exactly {low}.",
            ),
            Mistake(
                "exact-total",
                lambda outcome, face, low: outcome[0] == face or sum(outcome) == low,
                "“{low} or more” includes the totals above {low}.",
            ),
            Mistake(
                "a-only",
                lambda outcome, face: outcome[0] == face,
                "That is A alone. The union takes in all of B as well.",
            ),
            Mistake(
                "b-only",
                lambda outcome, low: sum(outcome) >= low,
                "That is B alone. The union takes in all of A as well.",
            ),
            Mistake(
                "either-die",
                lambda outcome, face, low: face in outcome or sum(outcome) >= low,
                "A is about the **first** die only, which picks the row.",
            ),
        ],
        hints=["∪ means “or”.", "Shade row {face}. Then add every total of {low} or more."],
        reason="The union is every tile that is in A, or in B, or in both.",
        solution="Shade all of row {face}, and every other tile with a total of {low} or more.",
    ),
    Exercise(
        "or-no-overlap",
        "chance",
        "A team wins with probability {p:decimal}, and draws with probability {q:decimal}. Find "
        "the probability that it wins or draws.",
        skill=skills.OR_AND_NOT,
        level="first step",
        bank=True,
        numbers={"p": Fraction(9, 20), "q": Fraction(1, 5)},
        deal={"p": TWENTIETHS, "q": TWENTIETHS[:6]},
        where=lambda p, q: p + q < 1,
        answer=lambda p, q: p + q,
        mistakes=[
            Mistake("and-for-or", lambda p, q: p * q, "You multiplied. Either result will do."),
            Mistake(
                "independent-for-exclusive",
                lambda p, q: p + q - p * q,
                "You took off an overlap. Can one match be both a win and a draw?",
            ),
            Mistake("neither", lambda answer: 1 - answer, "That is the chance that it loses."),
            Mistake(
                "equal-results",
                Fraction(2, 3),
                "Two of the three results fit, but they are not equally likely.",
            ),
        ],
        hints=["Can both happen in one match?", "With no overlap, there is nothing to take off."],
        reason="A win and a draw are mutually exclusive, so their probabilities just add.",
        solution="They are mutually exclusive, so {p:decimal} + {q:decimal} = {answer:decimal}.",
    ),
    Exercise(
        "or-how-many-both",
        "count",
        "Of {total} students, {a} study French, {b} study Spanish and {neither} study neither. "
        "How many study both?",
        skill=skills.DIAGRAMS,
        level="stretch",
        bank=True,
        numbers={"total": 40, "a": 23, "b": 16, "both": 7, **PARTS},
        deal=GROUPS,
        where=has_every_region,
        answer=lambda total, a, b, both: (
            diagram(regions(total, a, b, both), ("French", "Spanish"))
            .blank("French only", "French and Spanish", "Spanish only")
            .counts["French and Spanish"]
        ),
        mistakes=[
            Mistake(
                "neither-forgotten",
                lambda a, b, total: abs(a + b - total),
                "You compared {a} + {b} with all {total}. But {neither} are outside the circles.",
            ),
            Mistake(
                "neither-twice",
                lambda both, neither: both + neither,
                "You took off the {neither} twice. How many are inside the circles?",
            ),
        ],
        hints=[
            "How many students are inside the circles?",
            "The circles hold {either} students, yet {a} + {b} is more than that. Why?",
        ],
        reason="{a} + {b} is {both} more than the {either} in the circles, as they count twice.",
        solution="{total} − {neither} = {either} study at least one. Adding the circles counts the "
        "overlap twice, so it holds {a} + {b} − {either} = {answer}.",
        solution_picture=lambda total, a, b, both: diagram(
            regions(total, a, b, both), ("French", "Spanish")
        ),
    ),
    Exercise(
        "or-three-circles",
        "fill",
        "Of {total} people, {a} like apples (A), {b} like bananas (B) and {c} like cherries (C). "
        "Also n(A ∩ B) = {ab}, n(A ∩ C) = {ac} and n(B ∩ C) = {bc}, and {centre} like all three. "
        "Complete the Venn diagram.",
        skill=skills.DIAGRAMS,
        level="stretch",
        bank=True,
        points=3,
        numbers={"total": 60, "a": 27, "b": 31, "c": 20, "ab": 11, "ac": 7, "bc": 9, "centre": 2},
        deal={
            "a": range(23, 29),
            "b": range(27, 32),
            "ab": [10, 11, 12],
            "ac": [6, 7, 8],
            "centre": [2, 3, 4],
        },
        answer=lambda centre, ab, ac, bc, a, b, c, total: three_circles(
            centre, ab, ac, bc, a, b, c, total
        ).blank(*(f"{at} only" for at in ("A and B", "A and C", "B and C", *"ABC")), "none"),
        mistakes=[
            Mistake(
                "whole-overlap",
                lambda ab, ac, bc: {"A and B only": ab, "A and C only": ac, "B and C only": bc},
                "The overlap of two circles includes the {centre} who like all three.",
            ),
            Mistake(
                "centre-twice",
                lambda a, b, c, ab, ac, bc: {
                    "A only": a - ab - ac,
                    "B only": b - ab - bc,
                    "C only": c - ac - bc,
                },
                "Taking off both overlaps removes the centre twice. Take off each region once.",
            ),
            Mistake(
                "centre-left-in",
                lambda a, b, c, ab, ac, bc, centre: {
                    "A only": a - ab - ac + 2 * centre,
                    "B only": b - ab - bc + 2 * centre,
                    "C only": c - ac - bc + 2 * centre,
                },
                "The {centre} in the centre are in this circle too. Take them off as well.",
            ),
        ],
        hints=[
            "Work outwards from the centre. n(A ∩ B) is the number who like both A and B.",
            "Of the {ab} in A ∩ B, {centre} are in the centre. Where do the rest go?",
        ],
        reason="Each circle's four regions add up to its total, and all eight add up to {total}.",
        solution="Take the {centre} in the centre from each overlap. Then take each circle's three "
        "shared regions from its total. Whoever is left of the {total} goes outside.",
    ),
    Exercise(
        "or-product",
        "chance",
        "A and B are independent, with P(A) = {p:decimal} and P(B) = {q:decimal}. Find P(A ∩ B).",
        skill=skills.OR_AND_NOT,
        level="first step",
        bank=True,
        numbers={"p": Fraction(3, 10), "q": Fraction(1, 5)},
        deal={"p": TENTHS, "q": TENTHS},
        answer=lambda p, q: chance(
            called("A ∩ B", lambda *faces: faces == ("A", "B")),
            in_turn([("A", "A′"), ("B", "B′")], p, q),
        ),
        mistakes=[
            Mistake(
                "exclusive-for-independent",
                0,
                "That is for mutually exclusive events. Independent ones can happen together.",
            ),
            Mistake(
                "signs-swapped", lambda p, q: p + q - p * q, "That is P(A ∪ B). ∩ means “and”."
            ),
            Mistake(
                "decimal-point",
                lambda answer: 10 * answer,
                "Check the decimal point. Tenths times tenths make hundredths.",
            ),
        ],
        hints=["∩ means “and”.", "For independent events, P(A ∩ B) = P(A) × P(B)."],
        reason="For independent events, the probability of both is the product.",
        solution="They are independent, so multiply: {p:decimal} × {q:decimal} = {answer:decimal}.",
    ),
]
