"""Lesson 04's questions for practice and homework only."""

from fractions import Fraction

from banana import Exercise, Mistake, bag, chance, coin, die, spinner
from banana.course import skills
from banana.course.l04_list_every_way._games import (
    IN_WORDS,
    TESTS,
    coin_game,
    coin_grid,
    heads_first,
    list_coins,
)
from banana.course.wording import called
from banana.text.english import plural

BANK = [
    Exercise(
        "list-outcomes",
        "list",
        "You toss {tossed}, and spin a spinner numbered 1 to {n}. List the sample space.",
        numbers={
            "coins": 1,
            "n": 3,
            "tossed": lambda coins: "a coin" if coins == 1 else "a coin twice",
            "tosses": lambda coins: 2**coins,
        },
        deal={"coins": [1, 2], "n": range(2, 7)},
        where=lambda tosses, n: tosses * n <= 12,
        devices=lambda coins, n: [*[coin()] * coins, spinner(range(1, n + 1))],
        answer=True,
        mistakes=[
            Mistake(
                "only-heads",
                lambda outcome: outcome[0] == "H",
                "Those all start with heads. The list needs the ones that start with tails too.",
            ),
            Mistake(
                "unordered",
                lambda outcome: outcome[:2] != ("T", "H") and len(outcome) > 2,
                "Heads then tails is one way for the coin to land. Tails then heads is another.",
            ),
            Mistake(
                "paired-off",
                lambda outcome: len(outcome) == 2 and (outcome[0] == "H") == outcome[1] % 2,
                "You gave each number just one toss. Every number can go with heads and with "
                "tails.",
            ),
        ],
        hints=[
            "One outcome says how everything landed: each toss, and then the spinner.",
            "Keep the tossing the same, and go through every number. Then change one toss.",
        ],
        reason="Each way for the coin to land goes with every number on the spinner.",
        solution="The tossing can go {tosses} ways. Write each of them with every number in turn.",
        skill=skills.LISTING,
        points=2,
        bank=True,
    ),
    Exercise(
        "list-counters",
        "chance",
        "A bag holds {red} red, {blue} blue and {green} green counters. You take one without "
        "looking. "
        "What is P(red)?",
        numbers={
            "red": 3,
            "blue": 5,
            "green": 2,
        },
        deal={"red": range(2, 8), "blue": range(2, 8), "green": range(2, 6)},
        answer=lambda red, blue, green: chance(
            "red", bag({"red": red, "blue": blue, "green": green})
        ),
        mistakes=[
            Mistake(
                "results",
                Fraction(1, 3),
                "There are three colours, but they are not equally likely. Count counters.",
            ),
            Mistake(
                "red-over-blue",
                lambda red, blue: Fraction(red, blue),
                "You divided by the blue counters. Divide by all the counters in the bag.",
            ),
        ],
        skill=skills.ONE_EVENT,
        level="first step",
        bank=True,
    ),
    Exercise(
        "list-coin-and-die",
        "chance",
        "You toss a fair coin and roll a fair die with {n} sides. What is the probability of heads "
        "with "
        "a {face}?",
        numbers={"n": 6, "face": 5, "ways": lambda n: 2 * n},
        deal={"n": [4, 5, 6, 8, 10, 12, 20], "face": range(1, 5)},
        answer=lambda n, face: chance(("H", face), coin(), die(n)),
        mistakes=[
            Mistake(
                "die-only",
                lambda n: Fraction(1, n),
                "That is the probability of the {face} alone. The coin must show heads too.",
            ),
            Mistake(
                "coin-only",
                Fraction(1, 2),
                "That is the probability of heads alone. The die must show {face} too.",
            ),
            Mistake(
                "adds-ways",
                lambda n: Fraction(1, n + 2),
                "You added the coin's outcomes to the die's. Any toss can go with any roll.",
            ),
            Mistake(
                "adds",
                lambda n: Fraction(1, 2) + Fraction(1, n),
                "You added two probabilities. Getting both is harder than getting one.",
            ),
            Mistake(
                "face-as-ways",
                lambda face, ways: Fraction(face, ways),
                "{face} is the name of the face. How many outcomes are heads with a {face}?",
            ),
            Mistake(
                "either",
                lambda n, ways: Fraction(n + 1, ways),
                "That is the probability of heads *or* a {face}. You need both at once.",
            ),
        ],
        skill=skills.GRIDS,
        level="first step",
        bank=True,
    ),
    Exercise(
        "list-coin-event",
        "list",
        "You toss {many} coins, one after another. List every outcome that has {event}.",
        numbers={
            "coins": 4,
            "test": "exactly",
            "number": 2,
            "side": "head",
            "many": lambda coins: IN_WORDS[coins],
            "event": lambda test, number, side: f"{test} {IN_WORDS[number]} {plural(side, number)}",
            "game": coin_game,
        },
        deal={"coins": [3, 4], "test": [*TESTS], "number": [1, 2, 3], "side": ["head", "tail"]},
        where=lambda coins, number, game: number < coins and game.ways["yes"] <= 6,
        devices=lambda coins: [coin()] * coins,
        answer=lambda outcome, game: game.winner_of(*outcome) == "yes",
        mistakes=[
            Mistake(
                "unordered",
                lambda outcome, game: game.winner_of(*outcome) == "yes" and heads_first(outcome),
                "The same faces can come in other orders, and each order is an outcome.",
            ),
            Mistake(
                "at-least",
                lambda outcome, number, side: outcome.count(side[0].upper()) >= number,
                "You listed the outcomes with that many {side}s or more. The question says "
                "“{test}”.",
            ),
            Mistake(
                "exactly",
                lambda outcome, number, side: outcome.count(side[0].upper()) == number,
                "You listed the outcomes with exactly that many {side}s. The words “{test}” "
                "allow others too.",
            ),
        ],
        hints=[
            "How many {side}s may an outcome have?",
            "Take each number of {side}s in turn. In which places could they be?",
        ],
        reason="Each choice of places for the {side}s is an outcome of its own.",
        solution=list_coins,
        solution_picture=lambda game: coin_grid(game),
        skill=skills.LISTING,
        level="stretch",
        bank=True,
        points=2,
    ),
    Exercise(
        "list-bag-size",
        "count",
        "A bag holds only red and blue counters. There are {red} red ones, and P(red) is {p}. How "
        "many "
        "are blue?",
        numbers={
            "p": Fraction(2, 7),
            "lots": 3,
            "red": lambda p, lots: p.numerator * lots,
            "total": lambda p, lots: p.denominator * lots,
        },
        deal={"p": [Fraction(a, b) for b in (5, 7, 11) for a in (2, 3, 4)], "lots": range(2, 7)},
        answer=lambda red, total: total - red,
        mistakes=[
            Mistake(
                "whole-bag",
                lambda total: total,
                "That is all the counters in the bag. Some of them are red.",
            ),
            Mistake(
                "not-scaled",
                lambda p: p.denominator - p.numerator,
                lambda p: (
                    f"That would be right with just {p.numerator} reds. Scale the whole bag up."
                ),
            ),
            Mistake(
                "adds-to-scale",
                lambda p, red: p.denominator + red - p.numerator,
                "You added the same number to the top and the bottom. Multiply both instead.",
            ),
            Mistake(
                "bottom-as-bag",
                lambda p, red: p.denominator - red if p.denominator > red else None,
                "You took the bottom of {p} as the size of the bag. That fraction has been "
                "cancelled down.",
            ),
            Mistake(
                "bottom-as-blue",
                lambda p: p.denominator,
                "That is the bottom of the fraction. It stands for the whole bag, cancelled down.",
            ),
            Mistake(
                "times-bottom",
                lambda p, red: red * p.denominator,
                "You multiplied the reds by the bottom of {p}. Divide by its top too, then take "
                "away the reds.",
            ),
        ],
        hints=[
            "Write {p} as a fraction with {red} on top. What does its bottom count?",
            "There are {total} counters in all.",
        ],
        reason="{p} is {red}/{total}, and the rest of the {total} are blue.",
        solution="{p} = {red}/{total}, so the bag holds {total} counters. {total} − {red} = "
        "{answer}.",
        skill=skills.ONE_EVENT,
        level="stretch",
        bank=True,
    ),
    Exercise(
        "list-doubles",
        "chance",
        "Two fair dice each have {n} sides. In a double, both show the same number. What is "
        "the probability of **not** rolling a double?",
        numbers={"n": 8, "ways": lambda n: n * n, "others": lambda n: n * n - n},
        deal={"n": range(4, 37)},
        answer=lambda n: chance(
            called("two different numbers", lambda a, b: a != b), die(n), die(n)
        ),
        mistakes=[
            Mistake(
                "one-double",
                lambda ways: 1 - Fraction(1, ways),
                "You took away only one double. There is a double for every face.",
            ),
            Mistake(
                "double-twice",
                lambda n: Fraction(n - 2, n),
                "You counted each double twice. A double is just one tile of the grid.",
            ),
            Mistake(
                "six-doubles",
                lambda ways: 1 - Fraction(6, ways),
                "You took away six doubles. These dice have a double for each of {n} faces.",
            ),
        ],
        hints=[
            "The doubles are easier to count. Where do they lie in a grid of all the ways?",
            "Take the doubles away from all {ways} ways.",
        ],
        solution="There are {ways} ways and {n} are doubles. That leaves {others} out of {ways}.",
        reason="Only {n} of the {ways} ways are doubles, and all the rest count.",
        skill=skills.GRIDS,
        bank=True,
        optional=True,
    ),
]
