"""Lesson 06's questions for practice and homework only."""

import operator
from fractions import Fraction

from banana import Exercise, Mistake, chance, spinner
from banana.course.classics import second_red_given_first, two_socks
from banana.course.wording import called
from banana.course.l06_spinners_and_trees._games import (
    CHANCES,
    GIVEN,
    NOT_PUT_BACK,
    PATHS,
    SPINNERS,
    match_chance,
    red_given_match,
    two_draws,
    two_spins,
)

BANK = [
    Exercise(
        "tree-second-draw",
        "chance",
        "A bag holds {red} red and {blue} blue socks. You take out a red one and keep it. What is "
        "the "
        "chance that the next sock is red too?",
        numbers={
            "red": 4,
            "blue": 5,
            "total": lambda red, blue: red + blue,
            "reds": lambda red: red - 1,
            "left": lambda total: total - 1,
        },
        deal={"red": range(3, 10), "blue": range(2, 10)},
        answer=second_red_given_first,
        mistakes=[
            Mistake(
                "put-back",
                lambda red, total: Fraction(red, total),
                "That would be right if the first sock went back. What is left in the bag?",
            ),
            Mistake(
                "same-total",
                lambda reds, total: Fraction(reds, total),
                "You took one from the reds. There is one sock fewer in the whole bag, too.",
            ),
            Mistake(
                "same-reds",
                lambda red, left: Fraction(red, left),
                "You took one from the whole bag. The sock in your hand was one of the reds.",
            ),
            Mistake(
                "whole-path",
                lambda red, total, answer: Fraction(red, total) * answer,
                "That is the chance of two reds from the start. The first red is already in your "
                "hand.",
            ),
            Mistake(
                "odds",
                lambda reds, blue: Fraction(reds, blue),
                "You divided by the blue socks. Divide by all the socks that are left.",
            ),
            Mistake(
                "swapped",
                lambda answer: 1 - answer,
                "That is the chance that the next sock is blue.",
                added=True,
            ),
        ],
        hints=["How many socks are still in the bag?", "How many of those {left} are red?"],
        reason="{reds} of the {left} socks that are left are red.",
        solution="One red has gone. That leaves {reds} reds among {left} socks.",
        solution_picture=lambda red, blue: two_draws(red, blue).tree(),
        skill=NOT_PUT_BACK,
        level="first step",
        bank=True,
    ),
    Exercise(
        "tree-fair-angle",
        "count",
        "A spinner has a “spin again” sector of {again}°. The rest is to be shared fairly between "
        "Mina "
        "and Theo. Mina already has {has}°. How many more degrees should she get?",
        numbers={
            "again": 40,
            "has": 90,
            "rest": lambda again: 360 - again,
            "each": lambda rest: rest // 2,
        },
        deal={"again": range(20, 121, 20), "has": range(45, 106, 15)},
        answer=lambda each, has: each - has,
        mistakes=[
            Mistake(
                "final-share",
                lambda each: each,
                "That is her whole share. She already has some of it.",
            ),
            Mistake(
                "half-the-circle",
                lambda has: 180 - has,
                "You gave her half of the whole circle. Take out “spin again” first.",
            ),
            Mistake(
                "takes-all",
                lambda rest, has: rest - has,
                "That would leave nothing for Theo.",
            ),
            Mistake(
                "halves-the-rest",
                lambda rest, has: Fraction(rest - has, 2),
                "You halved what is left, so Mina ends up {has}° ahead. Make their totals equal.",
            ),
        ],
        hints=["How many degrees can end the game?", "Those {rest}° must be shared equally."],
        reason="Each then has {each}°, and “spin again” helps nobody.",
        solution="360° − {again}° = {rest}°, which is {each}° each. Mina needs {each}° − {has}° = "
        "{answer}° more.",
        solution_picture=lambda again, each: spinner(
            {"Mina": each, "Theo": each, "spin again": again}
        ),
        skill=SPINNERS,
        level="stretch",
        bank=True,
    ),
    Exercise(
        "tree-some-red",
        "chance",
        "A spinner lands on red with chance {p}, and otherwise on blue. You spin it twice. What is "
        "the "
        "chance of at least one red?",
        numbers={"p": Fraction(2, 5), "q": lambda p: 1 - p, "none": lambda q: q * q},
        deal={"p": CHANCES},
        answer=lambda p: chance(called("at least one red", lambda a, b: "red" in (a, b)), two_spins(p)),
        mistakes=[
            Mistake(
                "adds",
                lambda p: 2 * p,
                "You added the two spins' chances, which counts red then red twice. Add paths "
                "instead.",
            ),
            Mistake(
                "exactly",
                lambda p, q: 2 * p * q,
                "That is exactly one red. “At least one” allows two.",
            ),
            Mistake(
                "two-reds",
                lambda p: p * p,
                "That is the path for two reds. Other paths have a red too.",
            ),
            Mistake(
                "opposite",
                lambda none: none,
                "That is the chance of no red at all.",
            ),
            Mistake(
                "equal-paths",
                Fraction(3, 4),
                "Three of the four paths fit, but the paths are not equally likely.",
            ),
            Mistake(
                "one-spin",
                lambda p: p,
                "That is the chance of red on one spin. A second spin gives another chance.",
                added=True,
            ),
            Mistake(
                "one-path",
                lambda p, q: p * q,
                "That is just one path: red, then blue. Add every path that has a red.",
                added=True,
            ),
        ],
        hints=[
            "Sketch the tree. Which paths have a red?",
            "Only blue then blue has none. Take its chance from 1.",
        ],
        reason="Every path has a red except blue then blue.",
        solution="No red at all has chance {q} × {q} = {none}. The other paths make 1 − {none} = "
        "{answer}.",
        solution_picture=lambda p: chance(lambda a, b: "red" in (a, b), two_spins(p)).tree(),
        skill=PATHS,
        level="stretch",
        bank=True,
    ),
    Exercise(
        "tree-match",
        "chance",
        "A bag holds {red} red and {blue} blue socks. You pull out two, without putting the first "
        "back. "
        "What is the chance that they match?",
        numbers={
            "red": 5,
            "blue": 4,
            "total": lambda red, blue: red + blue,
            "ways": lambda total: total * (total - 1),
            "reds": lambda red: red * (red - 1),
            "blues": lambda blue: blue * (blue - 1),
        },
        deal={"red": range(3, 9), "blue": range(2, 9)},
        answer=match_chance,
        mistakes=[
            Mistake(
                "put-back",
                lambda red, blue, total: Fraction(red**2 + blue**2, total**2),
                "That would be right if the first sock went back. What is left in the bag?",
            ),
            Mistake(
                "one-path",
                lambda reds, ways: Fraction(reds, ways),
                "That is the path for two reds. Two blues match as well.",
            ),
            Mistake(
                "same-total",
                lambda reds, blues, total: Fraction(reds + blues, total**2),
                "On the second draw, the whole bag has one sock fewer too.",
            ),
            Mistake(
                "odd-pair",
                lambda answer: 1 - answer,
                "That is the chance that the socks do not match.",
                added=True,
            ),
            Mistake(
                "equal-paths",
                Fraction(1, 2),
                "Two of the four paths fit, but the paths are not equally likely.",
                added=True,
            ),
            Mistake(
                "multiplies-paths",
                lambda reds, blues, ways: Fraction(reds * blues, ways**2),
                "You multiplied the two paths. Either path will do, so add them.",
            ),
            Mistake(
                "results",
                Fraction(2, 3),
                "Two of the three results are matches, but the results are not equally likely.",
                added=True,
            ),
        ],
        hints=[
            "Sketch the tree. Which paths give a match?",
            "Two reds have chance {reds}/{ways}. Work out two blues, and add.",
        ],
        reason="Two reds or two blues will do, so the two paths are added.",
        solution="Two reds have chance {reds}/{ways}, and two blues {blues}/{ways}. Add the two "
        "paths.",
        solution_picture=lambda red, blue: two_socks(red, blue, ("Match", "No match")).tree(),
        skill=NOT_PUT_BACK,
        level="stretch",
        bank=True,
    ),
    Exercise(
        "tree-given-match",
        "chance",
        "A bag holds {red} red and {blue} blue socks. You pull out two, without putting the first "
        "back. Given that they match, what is the chance that they are red?",
        numbers={
            "red": 5,
            "blue": 3,
            "ways": lambda red, blue: (red + blue) * (red + blue - 1),
            "reds": lambda red: red * (red - 1),
            "blues": lambda blue: blue * (blue - 1),
        },
        deal={"red": range(2, 10), "blue": range(2, 10)},
        answer=red_given_match,
        mistakes=[
            Mistake(
                "ignores-clue",
                lambda reds, ways: Fraction(reds, ways),
                "That is the chance of two reds with no clue. The clue rules out one of each.",
            ),
            Mistake(
                "one-sock",
                lambda red, blue: Fraction(red, red + blue),
                "That is the chance that one sock is red. Compare red pairs with blue pairs.",
            ),
            Mistake(
                "equal-paths",
                Fraction(1, 2),
                "Two paths are left, but they are not equally likely. Work out each one.",
            ),
            Mistake(
                "put-back",
                lambda red, blue: Fraction(red**2, red**2 + blue**2),
                "That would be right if the first sock went back. It stays out.",
            ),
            Mistake(
                "clue-only",
                match_chance,
                "That is the chance of a match. Of the matches, what share are red?",
            ),
            Mistake(
                "second-only",
                lambda red, blue: Fraction(red - 1, red + blue - 1),
                "That is the chance of a match, given a red first sock. Here the clue is the "
                "match.",
                added=True,
            ),
            Mistake(
                "swapped",
                lambda answer: 1 - answer,
                "That is the chance that they are blue.",
                added=True,
            ),
        ],
        hints=[
            "Draw a frequency tree for {ways} tries. Which two paths does the clue leave?",
            "About {reds} of the {ways} tries give two reds. How many give two blues?",
        ],
        solution="In {ways} tries, expect {reds} red pairs and {blues} blue pairs. The clue rules "
        "out all the rest, so the chance is {reds} out of {reds} + {blues}.",
        reason="Only the matching pairs are left, and {reds} in every {reds} + {blues} are red.",
        solution_picture=lambda red, blue, ways: chance(
            ("red", "red"), two_draws(red, blue), given=operator.eq
        ).tree(ways),
        skill=GIVEN,
        level="stretch",
        bank=True,
        optional=True,
    ),
]
