"""Lesson 08's further questions, for practice and homework."""

from fractions import Fraction

from banana import Exercise, Mistake
from banana.course import skills
from banana.course.bets import paying, working

BANK = [
    Exercise(
        "worth-missing-chance",
        "number",
        "A score X is always 1, {b} or {c}. It is 1 with chance {p:decimal}, and {b} with chance "
        "{q:decimal}. What is E(X)?",
        numbers={
            "b": 2,
            "c": 5,
            "first": 5,
            "second": 3,
            "p": lambda first: Fraction(first, 10),
            "q": lambda second: Fraction(second, 10),
            "r": lambda p, q: 1 - p - q,
        },
        deal={"b": [2, 3, 4], "c": [5, 6, 8, 10], "first": range(2, 7), "second": range(1, 4)},
        answer=lambda b, c, p, q: paying((1, p), (b, q), otherwise=c).expected_winnings,
        mistakes=[
            Mistake(
                "leaves-one-out",
                lambda b, p, q: p + b * q,
                "You left out the {c}. Its chance is whatever the other two leave.",
            ),
            Mistake(
                "no-chance",
                lambda b, c, p, q: p + b * q + c,
                "You added the {c} as it is. Find its chance, and multiply by that.",
            ),
            Mistake(
                "most-likely",
                lambda p, q, r: 1 if p > max(q, r) else None,
                "That is the likeliest score. E(X) is the average of many scores.",
            ),
        ],
        hints=[
            "The three chances add up to 1. What is the chance of a {c}?",
            "It is {r:decimal}. Multiply each score by its chance, then add.",
        ],
        solution="The chance of {c} is 1 − {p:decimal} − {q:decimal} = {r:decimal}. So E(X) = 1 × "
        "{p:decimal} + {b} × {q:decimal} + {c} × {r:decimal} = {answer}.",
        reason="The chances add up to 1, and E(X) is the sum of each value times its chance.",
        skill=skills.EXPECTED_VALUE,
        level="stretch",
        bank=True,
    ),
    Exercise(
        "worth-takings",
        "money",
        "Your stall charges £{cost} a spin. A quarter of the spinner pays £{big}, half of it pays "
        "£{small}, and the rest pays nothing. What does **the stall** expect to gain from {spins} "
        "spins?",
        numbers={
            "cost": 3,
            "big": 6,
            "small": 2,
            "spins": 80,
            "prizes": lambda big, small: ((big, Fraction(1, 4)), (small, Fraction(1, 2))),
            "winnings": lambda prizes: paying(*prizes).expected_winnings,
            "each": lambda cost, winnings: cost - winnings,
        },
        deal={
            "cost": [3, 4, 5],
            "big": [5, 6, 8, 10],
            "small": [1, 2, 3],
            "spins": [40, 60, 80, 120],
        },
        where=lambda each: each > 0,
        answer=lambda prizes, cost, spins: -spins * paying(*prizes, cost=cost).expected_gain,
        mistakes=[
            Mistake(
                "forgets-prizes",
                lambda cost, spins: cost * spins,
                "That is what the stall takes in. It also pays the prizes.",
            ),
            Mistake(
                "forgets-cost",
                lambda winnings, spins: winnings * spins,
                "That is what the stall expects to pay out. Compare it with what comes in.",
            ),
            Mistake(
                "one-of-each",
                lambda cost, spins, big, small: cost * spins - big - small,
                "You paid each prize only once. How many of the {spins} spins should win it?",
            ),
        ],
        hints=[
            "What does the stall expect to pay out on one spin?",
            "Take {winnings:money} from the cost, then multiply by the number of spins.",
        ],
        solution="A spin pays out {winnings:money} on average, so the stall keeps {each:money}. "
        "Then {spins} × {each:money} = {answer}.",
        solution_picture=lambda prizes: working(*prizes),
        reason="The stall keeps the cost minus the expected winnings, on every spin.",
        skill=skills.EXPECTED_VALUE,
        level="stretch",
        bank=True,
    ),
]
