"""What a game is worth, to the player and to whoever runs it."""

from fractions import Fraction

from banana import Bet, Mistake, bag, spinner
from banana.course import skills
from banana.course.exams.twins import Twins

TWINS = [
    Twins(
        12,
        "money",
        taught_in="08",
        skill=skills.EXPECTED_VALUE,
        stories=(
            "A lucky dip has {n} envelopes. One holds {big:money}. Another {k} hold {small:money} "
            "each, and the rest are empty. You pick one at random. What is the fair price for a "
            "go, so that on average you neither gain nor lose?",
            "A pond has {n} plastic ducks. One wins {big:money}. Another {k} win {small:money} "
            "each, and the rest win nothing. You hook one at random. What is the fair price for a "
            "go, so that on average you neither gain nor lose?",
        ),
        numbers={
            "n": (20, 25),
            "big": (10, 8),
            "k": (4, 7),
            "small": (2, 2),
        },
        deal={"n": [20, 25, 50], "big": [5, 8, 10, 12, 15], "k": range(3, 8), "small": [2, 3]},
        answer=lambda n, big, k, small: (
            Bet(
                bag({"top prize": 1, "small prize": k, "nothing": n - k - 1}),
                prize={"top prize": big, "small prize": small},
            ).fair_cost
        ),
        mistakes=[
            Mistake(
                "one-small-prize",
                lambda big, small, n: Fraction(big + small, n),
                "You counted the smaller prize only once.",
            ),
            Mistake(
                "most-likely",
                lambda small: small,
                "That is the commonest prize. A fair price is the average over all the "
                "[envelopes|ducks].",
            ),
        ],
    ),
    Twins(
        13,
        "money",
        taught_in="09",
        skill=skills.EXPECTED_VALUE,
        stories=(
            "A stall charges {cost:money} a go. Each go has a 1 in {n} chance of winning "
            "{prize:money}, and otherwise wins nothing. The stall always keeps the {cost:money}. "
            "What profit should the stall expect from {goes} goes?",
            "A shop charges {cost:money} to insure a toy. Each toy has a 1 in {n} chance of "
            "breaking, and then the shop pays out {prize:money}. The shop always keeps the "
            "{cost:money}. What profit should the shop expect from insuring {goes} toys?",
        ),
        numbers={
            "cost": (2, 3),
            "n": (10, 20),
            "prize": (12, 25),
            "goes": (200, 400),
            "taken": lambda cost, goes: cost * goes,
            "wins": lambda goes, n: goes // n,
            "paid": lambda wins, prize: wins * prize,
        },
        deal={
            "cost": [2, 3, 4],
            "n": [8, 10, 20, 25],
            "prize": [12, 15, 18, 25, 30],
            "goes": [200, 400, 600],
        },
        where=lambda taken, paid: taken / 4 <= paid < taken,
        answer=lambda n, prize, cost, goes: (
            -goes
            * Bet(
                spinner({"payout": 1, "nothing": n - 1}), prize={"payout": prize}, cost=cost
            ).expected_gain
        ),
        mistakes=[
            Mistake(
                "prizes-only",
                lambda paid: paid,
                "That is what the [stall|shop] pays out. Compare it with what it takes.",
            ),
            Mistake(
                "cost-back-too",
                lambda taken, paid, wins, cost: taken - paid + wins * cost,
                "You took the {cost:money} off each payout, but it is already in the takings.",
            ),
            Mistake(
                "one-payout",
                lambda taken, prize: taken - prize,
                "You paid out only once. How many times should that happen in {goes}?",
            ),
            Mistake(
                "counts-payouts",
                lambda wins: wins,
                "That is how many times it should pay out. Now work out the money.",
            ),
        ],
        hints=["How much money comes in?", "How many times should it expect to pay out?"],
        solution="It takes {goes} × {cost:money} = {taken:money}. It should expect to pay out "
        "{goes} ÷ {n} = {wins} times, which costs {paid:money}. The profit is the difference.",
    ),
    Twins(
        16,
        "money",
        taught_in="12",
        skill=skills.REPAIRS,
        stories=(
            "Pia is designing a game that costs {cost:money} a go. Her wheel has {n} equal parts. "
            "{k} of them pay {small:money}, two pay the top prize, and the rest pay nothing. What "
            "must the top prize be for her game to be fair?",
            "Tom is designing a game that costs {cost:money} a go. A player picks one of {n} cups "
            "at random. {k} of them hide {small:money}, two hide the top prize, and the rest hide "
            "nothing. What must the top prize be for his game to be fair?",
        ),
        numbers={
            "cost": (2, 3),
            "n": (10, 12),
            "k": (3, 5),
            "small": (2, 2),
            "taken": lambda cost, n: cost * n,
            "paid": lambda k, small: k * small,
            "left": lambda taken, paid: taken - paid,
        },
        deal={"cost": [2, 3, 4], "n": [8, 10, 12, 15], "k": [3, 4, 5], "small": range(1, 6)},
        where=lambda left, small, cost: left % 2 == 0 and left > 2 * max(small, cost) + 2,
        answer=lambda n, k, small, cost: Bet(
            spinner({"top prize": 2, "small prize": k, "nothing": n - k - 2}),
            prize={"small prize": small},
            cost=cost,
        ).fair_prize("top prize"),
        mistakes=[
            Mistake(
                "no-zeros",
                lambda cost, k, paid: Fraction(cost * (k + 2) - paid, 2),
                "Players who win nothing pay for their go too. Count all the [parts|cups].",
            ),
        ],
    ),
]
