"""Lesson 08: expected value, expected net gain and fair prices."""

from fractions import Fraction
from itertools import product
from typing import Any

from banana import Bet, Exercise, Mistake, die, spinner
from banana.course import skills
from banana.course.bets import is_whole_pence, paying, prize_wheel, working
from banana.course.l08_what_is_a_game_worth._bank import BANK
from banana.pictures.picture import Picture

LONG_SHOT = """Jo's spinner pays £{big} with chance {p:.2f}, and £{small} with chance {q:.2f}.
Otherwise it pays nothing."""

SPINNER = {
    "big": 10,
    "small": 3,
    "big_percent": 5,
    "small_percent": 20,
    "p": lambda big_percent: Fraction(big_percent, 100),
    "q": lambda small_percent: Fraction(small_percent, 100),
    "nothing": lambda p, q: 1 - p - q,
    "from_big": lambda big, p: big * p,
    "from_small": lambda small, q: small * q,
    "winnings": lambda big, small, p, q: paying((big, p), (small, q)).expected_winnings,
}
OTHER_SPINNERS = {
    "big": [8, 10, 12, 15, 20],
    "small": [2, 3, 4, 5],
    "big_percent": [2, 4, 5, 10],
    "small_percent": [15, 20, 25, 30],
}

OFFERS = ["The first offer", "The second offer", "They are worth the same"]
ROUND_IT = "You are right, so I will round it to a whole number of pounds"
AVERAGE = "It is what many rolls pay on average, not what one roll pays"
LIKELIEST = "It is near the middle, and the middle scores come up most often"
IN_THE_END = "Keep rolling, and sooner or later a roll will pay it"
SIDES = {"player": "The player", "organiser": "The organiser", None: "Neither: it is fair"}


def better_offer(first: Fraction, second: Fraction) -> str:
    return OFFERS[2 if first == second else first < second]


def unless_right(choice: str) -> Any:
    return lambda answer: None if answer == choice else choice


def long_shot_table(big: int, small: int, p: Fraction, q: Fraction) -> Picture:
    return working((big, p), (small, q), style="decimal")


def equations(parts: int, small: int, cost: int) -> list[str]:
    """The right one, then the wrong ones."""
    return [
        f"x/{parts} + {small} × 2/{parts} = {cost}",
        f"x + {small} + {small} = {cost}",
        f"x/3 + {small} × 2/3 = {cost}",
        f"x/{parts} + {small} × 2/{parts} = 0",
    ]


def doubles_bet(n: int, small: int, cost: int, top: Fraction | int = 0) -> Bet:
    prizes = {(face, face): small if face < n else top for face in range(1, n + 1)}
    return Bet(die(n), die(n), prize=prizes, cost=cost)


def expected_gain(prizes: dict[int, float], cost: int) -> Fraction:
    return Bet(spinner(prizes), prize=lambda prize: prize, cost=cost).expected_gain


def weighted(prizes: dict[int, float]) -> float:
    return sum(prize * chance for prize, chance in prizes.items())


def prize_tables() -> list[tuple[dict[int, float], int]]:
    tables = [{8: 0.25, 0: 0.75}, {6: 0.25, 2: 0.5, 0: 0.25}, {10: 0.05, 3: 0.2, 0: 0.75}, {5: 1.0}]
    tables += [{20: 0.1, 5: 0.2, 1: 0.3, 0: 0.4}, {-4: 0.5, 9: 0.5}]
    return list(product(tables, (3, 0, 1, 2, 7)))


EXERCISES = [
    Exercise(
        "worth-many-spins",
        "fill",
        "A quarter of Jo and Sam's spinner pays £{big}, half of it pays £{small}, and the rest "
        "pays nothing. Fill in how many of {spins} spins you expect to win each prize.",
        numbers={
            "big": 6,
            "small": 2,
            "spins": 100,
            "parts": lambda big, small: {f"£{big}": 1, f"£{small}": 2, "£0": 1},
        },
        deal={"big": [5, 6, 8], "small": [1, 2, 3], "spins": [40, 60, 80, 120, 200]},
        answer=lambda parts, spins: spinner(parts).tree(spins).blank(*parts),
        mistakes=[
            Mistake(
                "equal-shares",
                lambda parts, spins: dict.fromkeys(parts, spins // 3),
                "There are three prizes, but their parts of the spinner are not the same size.",
            ),
            Mistake(
                "no-zeros",
                {"£0": 0},
                "Those spins win no money, but they still happen. Count spins, not pounds.",
            ),
            Mistake(
                "money",
                lambda big, small, spins: {
                    f"£{big}": big * spins // 4,
                    f"£{small}": small * spins // 2,
                },
                "That is the money that they would win. For now, count just the spins.",
            ),
            Mistake(
                "swapped",
                lambda big, small, spins: {f"£{big}": spins // 2, f"£{small}": spins // 4},
                "The two prizes have changed places. It is the £{small} that has half of the "
                "spinner.",
            ),
        ],
        hints=[
            "Expected frequency is chance × trials.",
            "Find a quarter of {spins} and half of {spins}. The three counts add up to {spins}.",
        ],
        reason="Each prize expects the same share of the spins as it has of the spinner.",
        skill=skills.FREQUENCY,
        level="first step",
    ),
    Exercise(
        "worth-one-prize",
        "money",
        "Sam makes a spinner with {parts} equal parts. One part pays £{prize} and the others pay "
        "nothing. What are the expected winnings for one spin?",
        numbers={"parts": 4, "prize": 8},
        deal={"parts": [4, 5, 6, 8, 10], "prize": range(3, 31)},
        where=lambda parts, prize: is_whole_pence(Fraction(prize, parts)),
        answer=lambda parts, prize: paying((prize, Fraction(1, parts))).expected_winnings,
        picture=lambda parts, prize: prize_wheel(prize, *[0] * (parts - 1)),
        mistakes=[
            Mistake(
                "part-left-out",
                lambda prize: prize,
                "That is what a winning spin pays. The spins that pay nothing count too.",
            ),
            Mistake(
                "odds",
                lambda parts, prize: Fraction(prize, parts - 1),
                "You divided by the losing parts. Share the prize over all {parts} parts.",
            ),
            Mistake(
                "multiplies",
                lambda parts, prize: parts * prize,
                "That is more than any spin pays. Multiply by the chance, not by the number of "
                "parts.",
            ),
        ],
        hints=[
            "Imagine {parts} spins, with one landing on each part. How much do you win in all?",
            "Share that total equally among the {parts} spins.",
        ],
        solution="The prize has chance 1/{parts}, so the expected winnings are "
        "£{prize} × 1/{parts} = {answer}. That would also be a fair price for a spin.",
        reason="The prize is shared over all {parts} parts, including those that pay nothing.",
        skill=skills.EXPECTED_VALUE,
        level="first step",
    ),
    Exercise(
        "worth-winnings",
        "money",
        LONG_SHOT + " What are the expected winnings for one spin?",
        numbers=SPINNER,
        deal=OTHER_SPINNERS,
        answer=lambda winnings: winnings,
        mistakes=[
            Mistake(
                "place-value",
                lambda from_big, from_small: 10 * from_big + from_small,
                "Check £{big} × {p:.2f}. That chance is {big_percent} in 100.",
            ),
            Mistake(
                "adds-then-multiplies",
                lambda big, small, p, q: (big + small) * (p + q),
                "You added the prizes and added the chances. Multiply each prize by its own "
                "chance first.",
            ),
            Mistake(
                "zero-counts-one",
                lambda winnings, nothing: winnings + nothing,
                "You added the chance of winning nothing. What is £0 × {nothing:.2f}?",
            ),
        ],
        hints=[
            "Multiply each prize by its own chance.",
            "The big prize is worth £{big} × {p:.2f} a spin. Do the same for the small prize, "
            "then add.",
        ],
        solution="£{big} × {p:.2f} + £{small} × {q:.2f} + £0 × {nothing:.2f} = "
        "{from_big:money} + {from_small:money} = {answer}.",
        solution_picture=long_shot_table,
        reason="Each prize counts as much as its chance, and the results add up.",
        skill=skills.EXPECTED_VALUE,
    ),
    Exercise(
        "worth-one-play",
        "choice",
        "A fair die pays its score in pounds, from £1 to £{n}. Jo finds that E(X) = {mean:money}. "
        "Sam says: “No roll pays {mean:money}, so that must be wrong.” What should Jo reply?",
        numbers={"n": 6, "mean": lambda n: Bet(die(n), prize=lambda roll: roll).expected_winnings},
        deal={"n": [4, 8, 10, 12, 20]},
        choices=[ROUND_IT, AVERAGE, LIKELIEST, IN_THE_END],
        answer=AVERAGE,
        mistakes=[
            Mistake(
                "must-be-possible",
                ROUND_IT,
                "Rounding would make it the wrong price. Can families have 1.7 children on "
                "average?",
            ),
            Mistake(
                "most-likely",
                LIKELIEST,
                "Every face is as likely as any other. Expected does not mean likeliest.",
            ),
            Mistake(
                "will-happen",
                IN_THE_END,
                "Look at the faces: no roll can ever pay that. What does come close to it?",
            ),
        ],
        hints=[
            "Think of the chart. What was it that settled on the dashed line?",
            "Roll twice, and win £1 and £2. What is your average? Did either roll pay it?",
        ],
        solution="E(X) is the total of very many rolls, shared equally among them. An average "
        "need not be one of the things that were averaged.",
        reason="An expected value describes many plays together. No single play need pay it.",
        skill=skills.EXPECTED_VALUE,
    ),
    Exercise(
        "worth-two-offers",
        "choice",
        "Jo lets you choose one of two free offers, and then you roll a fair die. The first pays "
        "£{six} for a six. The second pays £{even} for an even number. Which is worth more, on "
        "average?",
        numbers={
            "six": 3,
            "even": 1,
            "first": lambda six: Bet(die(6), prize={6: six}).expected_winnings,
            "second": lambda even: Bet(die(6), prize={range(2, 7, 2): even}).expected_winnings,
        },
        deal=[
            {"six": 3 * (even + more), "even": even} for even in range(2, 13) for more in (-1, 0, 1)
        ],
        choices=OFFERS,
        answer=lambda first, second: better_offer(first, second),
        mistakes=[
            Mistake(
                "prize-only",
                unless_right(OFFERS[0]),
                "The first offer has the bigger prize, but you win it less often. "
                "Multiply each prize by its chance.",
            ),
            Mistake(
                "chance-only",
                unless_right(OFFERS[1]),
                "The second offer wins more often, but it pays less. "
                "Multiply each prize by its chance.",
            ),
            Mistake(
                "assumes-balance",
                unless_right(OFFERS[2]),
                "A bigger prize need not exactly make up for a smaller chance. Work both out.",
            ),
        ],
        hints=[
            "What is the chance of a six? What is the chance of an even number?",
            "Compare £{six} × 1/6 with £{even} × 1/2.",
        ],
        solution="The first offer is worth £{six} × 1/6 = {first:money}. The second is worth "
        "£{even} × 1/2 = {second:money}. Those would be their fair prices.",
        reason="Prize × chance gives {first:money} for the first offer and {second:money} for the "
        "second.",
        skill=skills.EXPECTED_VALUE,
    ),
    Exercise(
        "worth-who-gains",
        "choice",
        "Sam sees a stall whose sign says: “We pay out £{winnings} a go, on average!” The sign is "
        "true. A go costs £{cost}. Who does the game favour?",
        numbers={
            "winnings": 5,
            "cost": 8,
            "bet": lambda winnings, cost: paying((winnings, 1), cost=cost),
            "gain": lambda bet: bet.expected_gain,
        },
        deal=[{"winnings": w, "cost": w + more} for w in range(3, 13) for more in (-1, 0, 1, 2)],
        choices=list(SIDES.values()),
        answer=lambda bet: SIDES[bet.favours],
        mistakes=[
            Mistake(
                "forgets-cost",
                unless_right(SIDES["player"]),
                "The players do get £{winnings} on average. What did they hand over first?",
            ),
            Mistake(
                "stall-always-wins",
                unless_right(SIDES["organiser"]),
                "Stalls usually do come out ahead, but check this one. Take the cost from the "
                "winnings.",
            ),
            Mistake(
                "honest-means-fair",
                unless_right(SIDES[None]),
                "An honest sign does not make a game fair. Is the expected net gain zero?",
            ),
        ],
        hints=[
            "Money goes both ways. How much comes to the player, and how much goes out?",
            "Work out winnings − cost. Is it above zero, below zero, or exactly zero?",
        ],
        solution="The player's expected net gain is £{winnings} − £{cost} = {gain:money} a go.",
        reason="Winnings minus cost is {gain:money} a go, and that is what decides it.",
        skill=skills.EXPECTED_VALUE,
        level="first step",
    ),
    Exercise(
        "worth-net-gain",
        "money",
        LONG_SHOT + " A spin costs £{cost}. What is the player's expected net gain? "
        "Use a minus sign for a loss.",
        numbers={**SPINNER, "cost": 2},
        deal={**OTHER_SPINNERS, "cost": [1, 2, 3]},
        answer=lambda big, small, p, q, cost: paying((big, p), (small, q), cost=cost).expected_gain,
        mistakes=[
            Mistake(
                "place-value",
                lambda from_big, from_small, cost: 10 * from_big + from_small - cost,
                "Check £{big} × {p:.2f}. That chance is {big_percent} in 100.",
            ),
            Mistake(
                "cost-for-each-prize",
                lambda winnings, cost: winnings - 2 * cost,
                "You took the cost away from both prizes. A spin is paid for only once.",
            ),
        ],
        hints=[
            "First find the expected winnings: each prize times its chance, added up.",
            "The expected winnings are {winnings:money}. Now take away the cost.",
        ],
        solution="The expected winnings are £{big} × {p:.2f} + £{small} × {q:.2f} = "
        "{winnings:money}. Taking away the cost gives {winnings:money} − £{cost} = {answer}.",
        solution_picture=long_shot_table,
        reason="Every spin costs £{cost}, but pays back {winnings:money} on average.",
        skill=skills.EXPECTED_VALUE,
    ),
    Exercise(
        "worth-rare-prize",
        "written",
        "A lucky dip costs £{cost} a go. You have 1 chance in {n} of winning £{prize}, and "
        "otherwise you get nothing. Jo's friend says: “You hardly ever win, so it must be "
        "unfair.” Is the friend right? Explain, with a calculation.",
        numbers={"cost": 1, "n": 100, "prize": lambda cost, n: cost * n},
        deal={"cost": range(1, 6), "n": [20, 25, 30, 40, 50, 60, 80, 100]},
        answer="No. The prize is rare, but it is big enough to make up for that. The expected "
        "winnings are £{prize} × 1/{n} = £{cost}, the same as the cost. The expected net gain is "
        "zero, so the game is fair, even though most players lose.",
        hints=[
            "The chance is only half of the story. What is the other half?",
            "Work out the expected winnings, and compare them with the cost.",
        ],
        solution="A good answer works out the expected winnings and compares them with the cost. "
        "It does not judge by the chance alone.",
        points=2,
        checklist=[
            "It works out the expected winnings: £{prize} × 1/{n}.",
            "It compares them with the cost of £{cost}.",
            "It says that the game is fair, though a win is rare.",
        ],
        reasons=[
            "The friend is wrong, as prize × chance comes to the same as the cost",
            Mistake(
                "chance-only",
                "The friend is right, as nearly everyone who plays goes home with less",
                "Most players do lose. But fairness is about the average, and the rare prize "
                "counts too.",
            ),
            Mistake(
                "prize-only",
                "The friend is wrong, as the prize is much bigger than the cost",
                "A big prize is not enough. Would it still be fair with one chance in a million?",
            ),
            Mistake(
                "same-chance",
                "The friend is wrong, as every player has just the same chance of winning",
                "That compares the players with each other. The bet is between a player and the "
                "organiser.",
            ),
        ],
        reason="A bet is judged by the prize and its chance together, against the cost.",
        skill=skills.EXPECTED_VALUE,
    ),
    Exercise(
        "worth-fair-cost",
        "money",
        "In Sam's game you roll a fair die. A 6 pays £{big}. A 4 or a 5 pays £{small}. Anything "
        "else pays nothing. What cost for one roll would make the game fair?",
        numbers={"big": 15, "small": 3, "total": lambda big, small: big + 2 * small},
        deal={"big": range(7, 31), "small": range(1, 7)},
        where=lambda total: total % 3 == 0,
        answer=lambda big, small: Bet(die(6), prize={6: big, 5: small, 4: small}).fair_cost,
        mistakes=[
            Mistake(
                "one-outcome",
                lambda big, small: Fraction(big + small, 6),
                "You counted the small prize once. Two faces pay it.",
            ),
            Mistake(
                "matches-a-prize",
                lambda small: small,
                "That is one of the prizes. A fair cost is the average of what all six faces pay.",
            ),
            Mistake(
                "half-of-total",
                lambda total: Fraction(total, 2),
                "You halved what the six faces pay. Share it among all six.",
            ),
        ],
        hints=[
            "A fair cost is the same as the expected winnings.",
            "Write down what each of the six faces pays, zeros included. Find the average.",
        ],
        reason="A fair cost is equal to the expected winnings.",
        skill=skills.RISK,
    ),
    Exercise(
        "worth-equation",
        "choice",
        "Jo charges £{cost} for a spin. Her spinner has {parts} equal parts: one pays £x, two pay "
        "£{small} each, and the rest pay nothing. Which equation makes the game fair?",
        numbers={
            "cost": 3,
            "parts": 5,
            "small": 4,
            "turn": 1,
            "equations": equations,
            "shown": lambda equations, turn: equations[turn:] + equations[:turn],
        },
        deal={"cost": [2, 3, 4], "parts": [5, 6, 8, 10], "small": [1, 2, 3], "turn": range(4)},
        choices=[lambda shown, at=at: shown[at] for at in range(4)],
        answer=lambda equations: equations[0],
        mistakes=[
            Mistake(
                "adds-prizes",
                lambda equations: equations[1],
                "That adds the prizes as they are. Each must be multiplied by its chance.",
            ),
            Mistake(
                "no-zeros",
                lambda equations: equations[2],
                "That counts only the three winning parts. The parts that pay nothing count too.",
            ),
            Mistake(
                "forgets-cost",
                lambda equations: equations[3],
                "It is the net gain that must be zero. What must the expected winnings be equal "
                "to?",
            ),
        ],
        hints=[
            "What is the chance of each prize?",
            "Put each prize times its chance on the left. A fair game balances that with the cost.",
        ],
        solution="The prize of £x has chance 1/{parts}, so it is worth x/{parts}. The £{small} "
        "has chance 2/{parts}. The game is fair when those expected winnings equal the cost.",
        reason="The left side is the expected winnings, and the right side is the cost.",
        skill=skills.RISK,
        level="first step",
    ),
    Exercise(
        "worth-missing-prize",
        "money",
        "Sam's spinner has four equal parts, and a spin costs £{cost}. Three of the parts pay £0, "
        "£{a} and £{b}. What must the fourth part pay to make the game fair?",
        numbers={
            "a": 2,
            "b": 4,
            "cost": 3,
            "taken": lambda cost: 4 * cost,
            "paid": lambda a, b: a + b,
        },
        deal={"a": range(1, 6), "b": range(2, 10), "cost": range(2, 8)},
        where=lambda a, b, taken, paid: a < b and taken > paid,
        answer=lambda a, b, cost: Bet(die(4), prize={2: a, 3: b}, cost=cost).fair_prize(on=4),
        picture=lambda a, b: prize_wheel(0, a, b, None),
        mistakes=[
            Mistake(
                "no-zeros",
                lambda cost, paid: 3 * cost - paid,
                "You counted the cost of only three spins. The spin that wins nothing has to be "
                "paid for too.",
            ),
            Mistake(
                "one-spin",
                lambda cost, paid: cost - paid,
                "You made the prizes add up to the cost of one spin. It is their average that "
                "must match the cost.",
            ),
            Mistake(
                "prize-is-cost",
                lambda cost: cost,
                "You made the missing prize equal to the cost. It is the average of all four "
                "prizes that must equal it.",
            ),
            Mistake(
                "average-of-others",
                lambda paid: Fraction(paid, 3),
                "That is the average of the other three parts. The cost has to come into it.",
            ),
            Mistake(
                "example",
                5,
                "That fits the worked example. This spinner has other prizes, or another cost.",
            ),
        ],
        hints=[
            "Call the prize x. Write down the average of the four parts. What must it equal?",
            "(0 + {a} + {b} + x) ÷ 4 = {cost}, so the four prizes add up to £{taken}.",
        ],
        solution="The expected winnings must equal the cost: (0 + {a} + {b} + x) ÷ 4 = {cost}. "
        "Multiply by 4 to get {paid} + x = {taken}. So the prize is {answer}.",
        reason="Now the four prizes average £{cost}, the same as the cost.",
        skill=skills.RISK,
    ),
    Exercise(
        "worth-code",
        "function",
        "Write `expected_gain(prizes, cost)`. `prizes` is a dictionary that gives the chance of "
        "each prize. Return the expected net gain. So `expected_gain({8: 0.25, 0: 0.75}, 3)` "
        "is `-1.0`.",
        starter="""
        def expected_gain(prizes, cost):
            # Replace the dots with your code.
            ...
        """,
        inputs=prize_tables,
        answer=expected_gain,
        key="""
        def expected_gain(prizes, cost):
            winnings = 0
            for prize, chance in prizes.items():
                winnings += prize * chance
            return winnings - cost
        """,
        mistakes=[
            Mistake(
                "forgets-cost",
                lambda prizes, cost: weighted(prizes),
                "Your function gives the expected winnings. Take away the cost.",
            ),
            Mistake(
                "organiser",
                lambda prizes, cost: cost - weighted(prizes),
                "Your function gives the organiser's gain. Turn the subtraction round.",
            ),
            Mistake(
                "cost-in-loop",
                lambda prizes, cost: weighted(prizes) - cost * len(prizes),
                "Your function takes the cost away for every prize. Do it once, after the loop.",
            ),
            Mistake(
                "plain-average",
                lambda prizes, cost: sum(prizes) / len(prizes) - cost,
                "Your function treats the prizes as equally likely. Multiply each by its chance.",
            ),
            Mistake(
                "top-prize-only",
                lambda prizes, cost: weighted(dict([*prizes.items()][:1])) - cost,
                "Your function uses only the first prize. Is `return` inside the loop?",
            ),
            Mistake(
                "last-prize-only",
                lambda prizes, cost: weighted(dict([*prizes.items()][-1:])) - cost,
                "Your function keeps only the last prize. Add to the total with `+=`.",
            ),
        ],
        hints=[
            "`for prize, chance in prizes.items():` goes through the pairs one at a time.",
            "Start a total at 0 and add `prize * chance` to it. After the loop, take off the cost.",
        ],
        solution="The loop adds up each prize times its chance. The cost comes off once.",
        points=2,
        reason="It adds each prize times its chance, then takes off the cost once.",
        skill=skills.EXPECTED_VALUE,
    ),
    Exercise(
        "worth-jackpot",
        "money",
        "You pay £{cost} to roll two fair dice, each with {n} sides. A double {n} wins the "
        "top prize. Any other double pays £{small}. Anything else pays nothing. What top prize "
        "would make the game fair?",
        numbers={
            "n": 6,
            "small": 3,
            "cost": 1,
            "ways": lambda n: n * n,
            "others": lambda n: n - 1,
            "taken": lambda ways, cost: ways * cost,
            "paid": lambda others, small: others * small,
        },
        deal={"n": [4, 6, 10, 12], "small": range(2, 9), "cost": [1, 2, 3]},
        where=lambda taken, paid, small, cost: taken - paid > 2 * small > 2 * cost,
        answer=lambda n, small, cost: doubles_bet(n, small, cost).fair_prize(on=(n, n)),
        mistakes=[
            Mistake(
                "double-twice",
                lambda taken, n, small: taken - n * small,
                "You paid the small prize on every double. One of them wins the top prize instead.",
            ),
            Mistake(
                "unordered",
                lambda n, cost, paid: n * (n + 1) // 2 * cost - paid,
                "You counted 1 then 2 and 2 then 1 as one way. Use the whole grid.",
            ),
            Mistake(
                "losers-pay",
                lambda answer, n, cost: answer - n * cost,
                "You charged for the losing rolls only. Winners pay the cost too.",
            ),
            Mistake(
                "other-doubles",
                lambda paid: paid,
                "That is what the other doubles pay together. How much of the cost is left for "
                "the top prize?",
            ),
            Mistake(
                "one-die",
                lambda n, cost: n * cost,
                "That would be fair for one die and one prize. How many ways can two dice land?",
            ),
            Mistake(
                "matches-a-prize",
                lambda small: small,
                "That is what the other doubles each pay. Would the prizes then cover the cost of "
                "all {ways} ways?",
            ),
        ],
        solution_picture=lambda n, small, cost, answer: doubles_bet(n, small, cost, answer),
        reason="One roll of each of the {ways} ways now pays back just what those rolls cost.",
        skill=skills.RISK,
        level="stretch",
        bank=True,
        optional=True,
    ),
    *BANK,
]
