"""Lesson 09's further questions, for practice and homework."""

from fractions import Fraction

from banana import Exercise, Mistake, chance, coin
from banana.course import skills
from banana.course.bets import paying


def runs_out(stakes: int, tosses: tuple[str, ...]) -> bool:
    """Whether a purse of this many stakes is empty at some point."""
    starts = (tosses[:end] for end in range(len(tosses) + 1))
    return any(start.count("T") - start.count("H") == stakes for start in starts)


BANK = [
    Exercise(
        "safe-business",
        "money",
        "A lemonade stand makes £{good} on a hot day, and loses £{bad} on any other. The chance "
        "of a hot day is {p:decimal}. What is its expected gain for a day?",
        numbers={
            "good": 80,
            "bad": 20,
            "tenths": 7,
            "p": lambda tenths: Fraction(tenths, 10),
            "q": lambda p: 1 - p,
        },
        deal={"good": range(50, 130, 10), "bad": [10, 20, 30], "tenths": [3, 4, 6, 7, 8]},
        answer=lambda good, bad, p: paying((good, p), otherwise=-bad).expected_gain,
        mistakes=[
            Mistake(
                "everyone-pays",
                lambda good, bad, p: good * p - bad,
                "You took the whole loss from every day. Multiply it by its chance.",
            ),
            Mistake(
                "same-chance",
                lambda good, bad, p: (good - bad) * p,
                "You used the chance of a hot day for the loss too. What is the chance of any "
                "other day?",
            ),
        ],
        hints=[
            "What is the chance that the day is not hot?",
            "Multiply £{good} by {p:decimal}, and −£{bad} by {q:decimal}. Then add.",
        ],
        solution="£{good} × {p:decimal} + (−£{bad}) × {q:decimal} = {answer}.",
        reason="A loss is a negative value, and each kind of day counts as much as its chance.",
        skill=skills.RISK,
        level="first step",
        bank=True,
    ),
    Exercise(
        "safe-runs-out",
        "chance",
        "Zara has £{purse}, and stakes £{stake} on each toss of a fair coin. She stops after "
        "{tosses} tosses, or sooner if she has nothing left. What is the chance that she loses it "
        "all?",
        numbers={
            "stake": 10,
            "stakes": 2,
            "tosses": 4,
            "purse": lambda stake, stakes: stake * stakes,
            "ruin": lambda stakes, tosses: chance(
                lambda *run: runs_out(stakes, run), *[coin()] * tosses
            ),
            "runs": lambda ruin: ruin.ways,
            "ways": lambda tosses: 2**tosses,
        },
        deal=[
            {"stake": stake, "stakes": stakes, "tosses": tosses}
            for stake in (5, 10, 20, 50)
            for stakes, tosses in ((1, 3), (2, 4), (3, 5))
        ],
        answer=lambda ruin: ruin,
        mistakes=[
            Mistake(
                "straight-down",
                lambda stakes: Fraction(1, 2**stakes),
                "That is the chance of losing it straight away. She could also win a toss, and "
                "lose it all later.",
            ),
            Mistake(
                "all-tails",
                lambda ways: Fraction(1, ways),
                "She need not lose every toss. She has only £{purse}.",
            ),
            Mistake(
                "fair-is-safe",
                0,
                "A fair game can still empty a purse. Which runs of tosses would do it?",
            ),
            Mistake(
                "plays-on",
                lambda stakes, tosses: chance(
                    lambda *run: run.count("T") - run.count("H") >= stakes, *[coin()] * tosses
                ),
                "You looked at her money only after all {tosses} tosses. Once it has gone, later "
                "heads cannot save her.",
            ),
            Mistake(
                "late-only",
                lambda answer, stakes: answer - Fraction(1, 2**stakes),
                "You left out the quickest way to lose it all: tails from the very start.",
            ),
        ],
        hints=[
            "Draw a tree, and write her purse at each fork. Stop a path when it reaches nothing.",
            "Multiply along each path that reaches nothing. Then add those paths.",
        ],
        solution="Imagine that the coin is tossed all {tosses} times, even if she is out. Her "
        "purse reaches nothing in {runs} of the {ways} equally likely runs.",
        solution_picture=lambda ruin: ruin.tree(),
        reason="She can run out at once, or after a win. The longer she plays, the more ways "
        "there are.",
        skill=skills.RISK,
        level="stretch",
        bank=True,
    ),
    Exercise(
        "safe-premium",
        "money",
        "Each year, 1 bike in {n} is stolen. A company pays £{value} for a stolen bike. It wants "
        "to gain £{profit:,} a year, on average, from {customers} customers. What should it "
        "charge each of them?",
        numbers={
            "n": 25,
            "value": 300,
            "customers": 200,
            "each": 5,
            "profit": lambda each, customers: each * customers,
            "claim": lambda n, value: Fraction(value, n),
        },
        deal={
            "n": [10, 20, 25, 50],
            "value": [300, 400, 500, 600],
            "customers": [100, 200, 500],
            "each": [3, 4, 5],
        },
        answer=lambda claim, each: claim + each,
        mistakes=[
            Mistake(
                "claims-only",
                lambda claim: claim,
                "That is the fair price, at which the company expects to gain nothing.",
            ),
            Mistake(
                "forgets-claims",
                lambda each: each,
                "That is the gain that it wants from each customer. It must also pay for stolen "
                "bikes.",
            ),
            Mistake(
                "all-customers",
                lambda answer, customers: answer * customers,
                "That is from all the customers together. Share it among them.",
            ),
            Mistake(
                "one-claim",
                lambda value, profit, customers: Fraction(value + profit, customers),
                "You paid for one stolen bike. How many should be stolen, among {customers}?",
            ),
            Mistake(
                "takes-off-gain",
                lambda claim, each: claim - each,
                "You took the gain off the price. To gain, the company must charge more than it "
                "pays out.",
            ),
            Mistake(
                "total-claims",
                lambda claim, customers: claim * customers,
                "That is what it expects to pay out in all. Add the gain, then share among the "
                "customers.",
            ),
            Mistake(
                "everyone-claims",
                lambda value, each: value + each,
                "That pays for a bike for every customer. Only 1 in {n} is stolen.",
            ),
        ],
        hints=[
            "How much does the company expect to pay out for one customer?",
            "Each customer must cover that, and an equal share of the £{profit:,}.",
        ],
        solution="It expects to pay £{value} × 1/{n} = {claim:money} for each customer, and wants "
        "£{profit:,} ÷ {customers} = £{each} more. That makes {answer}.",
        reason="The price is the expected payout, plus each customer's share of the gain.",
        skill=skills.EXPECTED_VALUE,
        level="stretch",
        bank=True,
    ),
]
