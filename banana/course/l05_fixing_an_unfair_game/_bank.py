"""Lesson 05's questions for practice and homework only."""

from fractions import Fraction

from banana import Exercise, Mistake
from banana.course import skills
from banana.course.l05_fixing_an_unfair_game._games import (
    SPLIT,
    SPLITS,
    WAYS,
    banana_game,
    split,
)

BANK = [
    Exercise(
        "fix-target",
        "count",
        SPLIT
        + " They share the faces out again, to make the game fair. How many does Raj have then?",
        numbers={**WAYS, "n": 8, "k": 5},
        deal=SPLITS,
        where=lambda n, k: n % 2 == 0 and n // 2 < k < n - 1,
        answer=lambda n: n // 2,
        mistakes=[
            Mistake(
                "faces-moved",
                lambda k, answer: k - answer,
                "That is how many faces change hands. How many does Raj end up with?",
            ),
            Mistake(
                "his-faces",
                lambda his: his,
                "That is how many Raj has now, and it is fewer than Isla.",
            ),
            Mistake(
                "matches-hers",
                lambda k: k,
                "The die has too few faces for both to have {k}. Isla gives some up.",
            ),
        ],
        hints=[
            "In a fair game, they have the same number of faces.",
            "Share {n} faces between two.",
        ],
        reason="Each has half of the faces, so each has the same chance.",
        solution="They need the same number of faces, and {n} ÷ 2 = {answer}.",
        solution_picture=lambda n, answer: split(n, answer, answer),
        skill=skills.REPAIRS,
        level="first step",
        bank=True,
    ),
    Exercise(
        "fix-replay-chance",
        "chance",
        "A fair die has {n} sides. Isla has {hers} of the faces and Raj has {his}. On any other "
        "face "
        "they roll again, until someone wins. What is the probability that Raj wins in the end?",
        numbers={"n": 10, "hers": 4, "his": 3, "ending": lambda hers, his: hers + his},
        deal={"n": [8, 10, 12, 20], "hers": range(2, 9), "his": range(2, 7)},
        where=lambda n, ending: ending < n,
        answer=lambda n, hers, his: split(n, hers, his).chances["Raj"],
        mistakes=[
            Mistake(
                "one-round",
                lambda n, his: Fraction(his, n),
                "That is Raj's probability on one roll. Leave out the faces that decide nothing.",
            ),
            Mistake(
                "keeps-the-rest",
                lambda n, hers: 1 - Fraction(hers, n),
                "You gave Raj every face that is not Isla's. Some of those are rolled again.",
            ),
            Mistake(
                "results",
                Fraction(1, 3),
                "A roll has three results, but they are not equally likely. Count the faces that "
                "end the game.",
            ),
        ],
        hints=["How many faces can end the game?", "What share of those {ending} faces is Raj's?"],
        reason="The game ends on one of {ending} equally likely faces, and {his} are Raj's.",
        solution="Only {hers} + {his} = {ending} faces end the game. Raj has {his} of them.",
        solution_picture=split,
        skill=skills.REPAIRS,
        bank=True,
    ),
    Exercise(
        "fix-banana-share",
        "count",
        "Two fair dice each have {n} sides. Isla wins if neither die is above {L}, and Raj wins "
        "otherwise. How many ways must change hands to make the game fair?",
        numbers={
            "n": 8,
            "L": 5,
            "hers": lambda L: L * L,
            "his": lambda n, hers: n * n - hers,
            "half": lambda n: n * n // 2,
        },
        deal={"n": range(4, 13, 2), "L": range(2, 12)},
        where=lambda n, L: n <= 2 * L < 2 * n,
        answer=lambda hers, half: abs(hers - half),
        mistakes=[
            Mistake(
                "whole-gap",
                lambda hers, his: abs(hers - his),
                "That is the whole gap. Each way handed over closes it by two.",
            ),
            Mistake(
                "final-share",
                lambda half: half,
                "That is how many ways each should end with. How many must change hands?",
            ),
            Mistake(
                "results",
                lambda n, L: L - n // 2,
                "You shared out the numbers on one die. Count the ways for both dice.",
            ),
            Mistake(
                "his-ways",
                lambda his: his,
                "That is how many ways Raj has now. How far is that from a fair share?",
            ),
            Mistake(
                "her-ways",
                lambda hers: hers,
                "That is how many ways Isla has now. How far is that from a fair share?",
            ),
            Mistake(
                "gap-on-one-die",
                lambda n, L: 2 * L - n or None,
                "That is the gap between their numbers on one die. Count the ways for both dice.",
            ),
        ],
        hints=[
            "Count each player's ways. How many should each end with?",
            "Isla has {hers} ways, and should end with {half}.",
        ],
        reason="That leaves {half} ways each.",
        solution="Isla has {L} × {L} = {hers} ways and Raj has {his}. Each needs {half}, which is "
        "{answer} "
        "away from both.",
        solution_picture=lambda n, L: banana_game(n, L),
        skill=skills.REPAIRS,
        level="stretch",
        bank=True,
    ),
]
