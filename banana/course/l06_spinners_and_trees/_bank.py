"""Lesson 06's questions for practice and homework only."""

from fractions import Fraction

from banana import Exercise, Mistake, chance, spinner
from banana.course import skills
from banana.course.classics import second_red_given_first
from banana.course.l06_spinners_and_trees._games import (
    CHANCES,
    match_chance,
    red_given_match,
    two_spins,
)
from banana.course.wording import called

BANK = [
    Exercise(
        "tree-second-draw",
        "chance",
        "A bag holds {red} red and {blue} blue socks. You take out a red one and keep it. What is "
        "the chance that the next sock is red too?",
        numbers={
            "red": 4,
            "blue": 5,
        },
        deal={"red": range(3, 10), "blue": range(2, 10)},
        answer=second_red_given_first,
        skill=skills.DRAWS,
        level="first step",
        bank=True,
    ),
    Exercise(
        "tree-fair-angle",
        "count",
        "A spinner has a “spin again” sector of {again}°. The rest is to be shared fairly between "
        "Mina and Theo. Mina already has {has}°. How many more degrees should she get?",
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
        skill=skills.ONE_EVENT,
        level="stretch",
        bank=True,
    ),
    Exercise(
        "tree-some-red",
        "chance",
        "A spinner lands on red with chance {p}, and otherwise on blue. You spin it twice. What is "
        "the chance of at least one red?",
        numbers={
            "p": Fraction(2, 5),
        },
        deal={"p": CHANCES},
        answer=lambda p: chance(
            called("at least one red", lambda a, b: "red" in (a, b)), two_spins(p)
        ),
        skill=skills.TREES,
        level="stretch",
        bank=True,
    ),
    Exercise(
        "tree-match",
        "chance",
        "A bag holds {red} red and {blue} blue socks. You pull out two, without putting the first "
        "back. What is the chance that they match?",
        numbers={
            "red": 5,
            "blue": 4,
        },
        deal={"red": range(3, 9), "blue": range(2, 9)},
        answer=match_chance,
        skill=skills.DRAWS,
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
        },
        deal={"red": range(2, 10), "blue": range(2, 10)},
        answer=red_given_match,
        mistakes=[
            Mistake(
                "one-sock",
                lambda red, blue: Fraction(red, red + blue),
                "That is the chance that one sock is red. Compare red pairs with blue pairs.",
            ),
            Mistake(
                "second-only",
                lambda red, blue: Fraction(red - 1, red + blue - 1),
                "That is the chance of a match, given a red first sock. Here the clue is the "
                "match.",
            ),
        ],
        skill=skills.GIVEN,
        level="stretch",
        bank=True,
        optional=True,
    ),
]
