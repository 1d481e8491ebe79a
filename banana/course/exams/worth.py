"""What a game is worth, to the player and to whoever runs it."""

from fractions import Fraction

from banana import Mistake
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
            "total": lambda big, k, small: big + k * small,
        },
        deal={"n": [20, 25, 50], "big": [5, 8, 10, 12, 15], "k": range(3, 8), "small": [2, 3]},
        answer=lambda total, n: Fraction(total, n),
        mistakes=[
            Mistake(
                "no-zeros",
                lambda total, k: Fraction(total, k + 1),
                "You left out the [envelopes|ducks] that win nothing. They can be picked too.",
            ),
            Mistake(
                "plain-average",
                lambda big, small: Fraction(big + small, 3),
                "The three results are not equally likely. Count the [envelopes|ducks] for each.",
            ),
            Mistake(
                "one-small-prize",
                lambda big, small, n: Fraction(big + small, n),
                "You counted the smaller prize only once.",
            ),
            Mistake(
                "total",
                lambda total: total,
                "That is all the prizes together. Share it among the [envelopes|ducks].",
            ),
            Mistake(
                "average-of-prizes",
                lambda big, small: Fraction(big + small, 2),
                "That is halfway between the two prizes. Most [envelopes|ducks] win nothing.",
            ),
            Mistake(
                "most-likely",
                lambda small: small,
                "That is the commonest prize. A fair price is the average over all the "
                "[envelopes|ducks].",
            ),
            Mistake(
                "top-prize-only",
                lambda big, n: Fraction(big, n),
                "That is what the top prize is worth. Add the smaller ones.",
            ),
            Mistake(
                "adds-prizes",
                lambda big, small: big + small,
                "You added the two prizes as they are. First multiply each by its chance.",
            ),
        ],
        hints=["What would you win if you took them all?", "Share that among {n} goes."],
        solution="The prizes come to {big:money} + {k} × {small:money} = {total:money}. One go "
        "is worth {total:money} ÷ {n} on average.",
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
        answer=lambda taken, paid: taken - paid,
        mistakes=[
            Mistake(
                "forgets-prizes",
                lambda taken: taken,
                "That is what the [stall|shop] takes. It has to pay some out.",
            ),
            Mistake(
                "prizes-only",
                lambda paid: paid,
                "That is what the [stall|shop] pays out. Compare it with what it takes.",
            ),
            Mistake(
                "losers-pay",
                lambda taken, paid, wins, cost: taken - paid - wins * cost,
                "Everyone pays the {cost:money}, even those who are paid later.",
            ),
            Mistake(
                "one-play",
                lambda taken, paid, goes: Fraction(taken - paid, goes),
                "That is the profit on one [go|toy]. There are {goes}.",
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
        answer=lambda left: Fraction(left, 2),
        mistakes=[
            Mistake(
                "forgets-to-divide",
                lambda left: left,
                "That much is left for top prizes, but there are two of them.",
            ),
            Mistake(
                "top-prize-only",
                lambda taken: Fraction(taken, 2),
                "The smaller prizes have to be paid too.",
            ),
            Mistake(
                "one-small-prize",
                lambda taken, small: Fraction(taken - small, 2),
                "You counted the smaller prize only once.",
            ),
            Mistake(
                "no-zeros",
                lambda cost, k, paid: Fraction(cost * (k + 2) - paid, 2),
                "Players who win nothing pay for their go too. Count all the [parts|cups].",
            ),
            Mistake(
                "takings",
                lambda taken: taken,
                "That is what all the prizes must come to together. Take off the smaller ones, "
                "then share.",
            ),
            Mistake(
                "prize-is-cost",
                lambda cost: cost,
                "You made the top prize equal to the cost. It is the average prize that must "
                "equal it.",
            ),
        ],
        hints=[
            "Imagine {n} goes, one for each [part|cup]. What do they cost?",
            "In a fair game, the prizes for those goes come to the same amount.",
        ],
        solution="One go for each [part|cup] costs {n} × {cost:money} = {taken:money}. The smaller "
        "prizes pay back {paid:money}. That leaves {left:money} for the two top prizes.",
    ),
]
