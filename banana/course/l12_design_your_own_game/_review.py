"""The review: questions that mix the lessons of the first part."""

from fractions import Fraction
from typing import Any

from banana import Bet, Exercise, Game, Match, Mistake, Win, bag, die, sum_of
from banana.course.bets import prize_wheel

VERDICTS = [
    "The coin is certainly fair",
    "Luck could easily explain it",
    "It is good evidence of bias",
    "Tails is now more likely on the next toss",
]


def low_dice(m: int, n: int, L: int) -> Game:
    return Game(die(m), die(n), wins={"Kofi": lambda a, b: max(a, b) <= L}, otherwise="Mei")


def high_total(n: int, least: int) -> Game:
    return Game(die(n), die(n), wins={"Omar": lambda a, b: a + b >= least}, otherwise="Isla")


def two_reds(red: int, blue: int) -> Fraction:
    counters = bag({"red": red, "blue": blue}, draw=2)
    return Game(counters, wins={"yes": {("red", "red")}}, otherwise="no").chances["yes"]


def race(n: int, first: int, second: int) -> Fraction:
    def step(turn: str, roll: int) -> Any:
        if roll <= (first if turn == "Noor" else second):
            return Win(turn)
        return "Sam" if turn == "Noor" else "Noor"

    return Match(die(n), players=["Noor", "Sam"], start="Noor", step=step).chances["Noor"]


def surprise(heads: int, tosses: int) -> Fraction:
    """The chance that a fair coin is at least this lopsided, either way."""
    lead = abs(2 * heads - tosses)
    game = Game(
        sum_of(die([-1, 1]), tosses), wins={"yes": lambda n: abs(n) >= lead}, otherwise="no"
    )
    return game.chances["yes"]


REVIEW = [
    Exercise(
        "review-two-dice",
        "chance",
        "One fair die has {m} sides and another has {n}. Kofi wins if neither die is above {L}. "
        "Otherwise Mei wins. What is the chance that **Mei** wins?",
        numbers={"m": 6, "n": 8, "L": 5, "ways": lambda m, n: m * n, "low": lambda L: L * L},
        deal={"m": [4, 6, 8, 10, 12, 16], "n": [6, 8, 10, 12, 16, 20], "L": range(3, 16)},
        where=lambda m, n, L: L < m < n and L * (m + n) > m * n,
        answer=lambda m, n, L: low_dice(m, n, L).chances["Mei"],
        mistakes=[
            Mistake(
                "swapped",
                lambda answer: 1 - answer,
                "That is Kofi's chance. Mei has all the other ways.",
            ),
            Mistake(
                "results",
                lambda n, L: Fraction(n - L, n),
                "That is the chance that the bigger die is high. Either die can win it for Mei.",
            ),
            Mistake(
                "overlap-twice",
                lambda m, n, L: Fraction(m - L, m) + Fraction(n - L, n),
                "You added the chances for the two dice. That counts the ways where both are "
                "high twice.",
            ),
            Mistake(
                "both-high",
                lambda m, n, L: Fraction((m - L) * (n - L), m * n),
                "That is the chance that both dice are high. One is enough for Mei.",
            ),
            Mistake(
                "fifty-fifty",
                Fraction(1, 2),
                "Two players need not have the same chance. Count the ways exactly.",
            ),
        ],
        hints=[
            "Sketch a grid with {m} rows and {n} columns, as in lessons 01 and 03.",
            "Kofi's ways make a square. Count those, and take them from all the ways.",
        ],
        solution="There are {m} × {n} = {ways} ways, and Kofi has {L} × {L} = {low}. Mei has the "
        "rest, so her chance is 1 − {low}/{ways} = {answer}.",
    ),
    Exercise(
        "review-bag",
        "count",
        "A bag holds {red} red and {blue} blue counters. A go means taking out two counters "
        "together, then putting both back. In {goes} goes, how many times would you expect to "
        "get two reds?",
        numbers={
            "red": 3,
            "blue": 3,
            "goes": 180,
            "held": lambda red, blue: red + blue,
            "reds_left": lambda red: red - 1,
            "left": lambda held: held - 1,
            "chance": two_reds,
        },
        deal={"red": range(3, 8), "blue": range(2, 7), "goes": [60, 90, 100, 120, 180, 280, 360]},
        where=lambda chance, goes: (chance * goes).denominator == 1,
        answer=lambda chance, goes: chance * goes,
        mistakes=[
            Mistake(
                "puts-back",
                lambda red, held, goes: Fraction(red, held) ** 2 * goes,
                "You used the same chance twice. Once one red is out, the bag has changed.",
            ),
            Mistake(
                "one-draw",
                lambda red, held, goes: Fraction(red, held) * goes,
                "That is how often the first counter is red. The second must be red too.",
            ),
            Mistake(
                "same-total",
                lambda red, held, goes: Fraction(red * (red - 1), held**2) * goes,
                "You took a red away, but not from the total. The bag has one counter fewer.",
            ),
            Mistake(
                "results",
                lambda goes: Fraction(goes, 3),
                "Two reds, two blues and one of each are not equally likely. Draw a tree.",
            ),
        ],
        hints=[
            "Think of one counter, then another. Multiply along a tree, as in lesson 06.",
            "The expected frequency is chance × goes, as in lesson 07.",
        ],
        solution="The chance of two reds is {red}/{held} × {reds_left}/{left} = {chance}. "
        "The expected frequency is {chance} × {goes} = {answer}.",
    ),
    Exercise(
        "review-stall",
        "money",
        "A spinner has {parts} equal parts. One pays £{big}, two pay £{small} each, and the rest "
        "pay nothing. A spin costs £{cost}. What does **the organiser** expect to gain from "
        "{spins} spins?",
        numbers={
            "parts": 8,
            "big": 6,
            "small": 3,
            "cost": 2,
            "spins": 400,
            "winnings": lambda parts, big, small: (
                Bet(die(parts), prize={1: big, 2: small, 3: small}).expected_winnings
            ),
            "each": lambda cost, winnings: cost - winnings,
        },
        deal={
            "parts": [5, 8, 10],
            "big": range(5, 13),
            "small": range(1, 5),
            "cost": [2, 3],
            "spins": [200, 400, 600],
        },
        where=lambda each: each > 0 and (each * 100).denominator == 1,
        answer=lambda each, spins: each * spins,
        picture=lambda parts, big, small: prize_wheel(big, small, small, *[0] * (parts - 3)),
        mistakes=[
            Mistake(
                "forgets-prizes",
                lambda cost, spins: cost * spins,
                "That is what the organiser takes in. The prizes come out of it.",
            ),
            Mistake(
                "prizes-only",
                lambda winnings, spins: winnings * spins,
                "That is what the organiser expects to pay out. Compare it with what comes in.",
            ),
            Mistake(
                "one-part",
                lambda answer, small, spins, parts: answer + Fraction(small * spins, parts),
                "You counted the small prize once. Two parts pay it.",
            ),
            Mistake("one-spin", lambda each: each, "That is for one spin. There are {spins}."),
            Mistake(
                "player",
                lambda answer: -answer,
                "That is the players' side of it. What they lose, the organiser gains.",
            ),
        ],
        hints=[
            "Find the expected winnings for one spin, as in lesson 08.",
            "The organiser keeps the rest of the cost. That adds up, as in lesson 09.",
        ],
        solution="The expected winnings are (£{big} + 2 × £{small}) ÷ {parts} = {winnings:money}. "
        "The organiser keeps {each:money} a spin, and {spins} × {each:money} = {answer}.",
    ),
    Exercise(
        "review-points",
        "count",
        "Two fair dice each have {n} sides. Omar wins if the total is {least} or more. Otherwise "
        "Isla wins, and scores {points} points. How many points should Omar score for a win, to "
        "make the game fair on points?",
        numbers={
            "n": 6,
            "least": 10,
            "points": 2,
            "omar": lambda n, least: high_total(n, least).ways["Omar"],
            "isla": lambda n, omar: n * n - omar,
            "totals": lambda n, least: 2 * n - least + 1,
            "product": lambda isla, points: isla * points,
        },
        deal={"n": [4, 5, 6, 8, 10], "least": range(6, 20), "points": range(2, 11)},
        where=lambda n, least, points: (
            n + 1 < least < 2 * n
            and high_total(n, least).ways["Isla"] * points % high_total(n, least).ways["Omar"] == 0
        ),
        answer=lambda product, omar: Fraction(product, omar),
        mistakes=[
            Mistake(
                "same-points",
                lambda points: points,
                "Equal points are fair only when the chances are equal. Count each player's ways.",
            ),
            Mistake(
                "results",
                lambda least, totals, points: Fraction((least - 2) * points, totals),
                "You counted each player's totals. They are not equally likely, so count ways.",
            ),
            Mistake(
                "all-ways",
                lambda answer, points: answer + points,
                "You compared Omar's ways with all the ways. Compare them with Isla's.",
            ),
            Mistake(
                "one-point",
                lambda isla, omar: Fraction(isla, omar),
                "That would be fair if Isla scored one point. She scores {points}.",
            ),
        ],
        hints=[
            "Count each player's ways in a grid of totals, as in lesson 04.",
            "Ways × points must be the same for both, as in lesson 05. Isla has {isla} ways.",
        ],
        solution="Omar has {omar} ways and Isla has {isla}. Her ways × points make {isla} × "
        "{points} = {product}. Omar needs {product} ÷ {omar} = {answer} points to match.",
    ),
    Exercise(
        "review-evidence",
        "choice",
        "A coin lands heads {heads} times in {tosses} tosses. A fair coin gives a result at least "
        "that lopsided, either way, about {p:percent} of the time. What should you conclude?",
        numbers={"heads": 30, "tosses": 50, "p": surprise},
        deal=[
            {"tosses": tosses, "heads": tosses // 2 + lead}
            for tosses in (30, 40, 50, 60, 80, 100)
            for lead in (2, 3, 4, 5, 9, 10, 11, 12, 14, 15)
        ],
        where=lambda p: p > 0.15 or 0.0005 < p < 0.01,
        choices=VERDICTS,
        answer=lambda p: VERDICTS[1 if p > 0.05 else 2],
        mistakes=[
            Mistake(
                "proves-fair",
                VERDICTS[0],
                "Tossing can never prove that. A slightly bent coin could give this result too.",
            ),
            Mistake(
                "small-sample",
                lambda p: VERDICTS[2] if p > 0.05 else None,
                "There were more heads than tails. But how often does a fair coin do as much?",
            ),
            Mistake(
                "anything-goes",
                lambda p: None if p > 0.05 else VERDICTS[1],
                "Luck could do it, but not easily. Look at how seldom a fair coin does.",
            ),
            Mistake("due", VERDICTS[3], "A coin has no memory, so tails is never due."),
        ],
        hints=[
            "Would a fair coin surprise you by doing this? Look back at lesson 10.",
            "Something that happens less than about 1 time in 20 is a reason to be suspicious.",
        ],
        solution=lambda p: (
            "A fair coin does this quite often, so it is no evidence of bias. That does not prove "
            "that the coin is fair."
            if p > 0.05
            else "A fair coin does this less than 1 time in 100, so luck is a poor explanation."
        ),
    ),
    Exercise(
        "review-turns",
        "chance",
        "Noor and Sam take turns to roll a fair die with {n} sides, and Noor starts. Noor wins as "
        "soon as she rolls {hers:or}. Sam wins as soon as he rolls {his:or}. What is the chance "
        "that Noor wins?",
        numbers={
            "n": 6,
            "first": 1,
            "second": 2,
            "hers": lambda first: list(range(1, first + 1)),
            "his": lambda second: list(range(1, second + 1)),
            "misses": lambda n, first: n - first,
            "ways": lambda n: n * n,
            "noor": lambda n, first: first * n,
            "sam": lambda misses, second: misses * second,
            "decided": lambda noor, sam: noor + sam,
        },
        deal={"n": [6, 8, 10, 12, 20], "first": [1, 2, 3], "second": [2, 3, 4, 5]},
        where=lambda first, second: first < second,
        answer=race,
        mistakes=[
            Mistake(
                "first-roll",
                lambda first, n: Fraction(first, n),
                "That is her chance on the first roll. If both miss, she gets another turn.",
            ),
            Mistake(
                "ignores-turns",
                lambda first, second: Fraction(first, first + second),
                "You compared their numbers, but going first matters. Sam only rolls if Noor has "
                "missed.",
            ),
            Mistake("swapped", lambda answer: 1 - answer, "That is Sam's chance."),
            Mistake(
                "fifty-fifty",
                Fraction(1, 2),
                "Noor goes first and Sam has more numbers, but those may not cancel out. Count "
                "the ways.",
            ),
        ],
        hints=[
            "Think of one roll each as a round. If both miss, the game starts afresh, as in "
            "lesson 11.",
            "A round has {ways} ways. Count Noor's. Then count Sam's, where Noor must miss first. "
            "Leave out the rest.",
        ],
        solution="Imagine that both always roll, which makes {ways} ways in a round. Noor wins "
        "{first} × {n} = {noor} of them and Sam wins {misses} × {second} = {sam}. The rest are "
        "played again, so her chance is {noor} out of {decided}.",
    ),
]
