"""Lesson 07's further questions, for practice and homework."""

from fractions import Fraction

from banana import Exercise, Mistake, bag, spinner
from banana.course import skills

BANK = [
    Exercise(
        "luck-given-chance",
        "count",
        "A seed sprouts with chance {p:decimal}. You plant {seeds} seeds. How many should you "
        "expect to sprout?",
        numbers={"tenths": 8, "seeds": 50, "p": lambda tenths: Fraction(tenths, 10)},
        deal={"tenths": [3, 4, 6, 7, 8, 9], "seeds": range(20, 201, 20)},
        answer=lambda p, seeds: seeds * spinner({"sprouts": p, "fails": 1 - p}).chances["sprouts"],
        mistakes=[
            Mistake(
                "place-value",
                lambda answer: Fraction(answer, 10),
                "That is ten times too small. Check the decimal point: {p:decimal} is {tenths} "
                "tenths.",
            ),
            Mistake(
                "times-tenths",
                lambda answer: 10 * answer,
                "That is more than you planted. Check the decimal point in {p:decimal}.",
            ),
        ],
        hints=[
            "Expected frequency is chance × trials. What is one trial here?",
            "Multiply {p:decimal} by {seeds}.",
        ],
        solution="Each seed is a trial, and {p:decimal} × {seeds} = {answer}.",
        reason="Expected frequency is the chance times the number of trials.",
        skill=skills.FREQUENCY,
        level="first step",
        bank=True,
    ),
    Exercise(
        "luck-how-many-trials",
        "count",
        "A spinner has {parts} equal parts, and {red} of them are red. How many spins would you "
        "need, to expect {wanted} reds?",
        numbers={"parts": 8, "red": 3, "wanted": 120},
        deal={"parts": [5, 8, 10, 12], "red": [2, 3, 4], "wanted": range(60, 361, 60)},
        where=lambda parts, red: parts != 2 * red,
        answer=lambda parts, red, wanted: Fraction(wanted * parts, red),
        mistakes=[
            Mistake(
                "forwards",
                lambda parts, red, wanted: Fraction(wanted * red, parts),
                "That is the reds to expect in {wanted} spins. Here {wanted} is the number of "
                "reds.",
            ),
            Mistake(
                "one-part",
                lambda parts, wanted: wanted * parts,
                "That would be right with one red part. There are {red}.",
            ),
            Mistake(
                "others-only",
                lambda wanted, answer: answer - wanted,
                "That counts the spins that are not red. Count the red ones too.",
            ),
            Mistake(
                "lots-only",
                lambda red, wanted: Fraction(wanted, red),
                "That is how many lots of {red} reds you need. How many spins does each lot take?",
            ),
            Mistake(
                "times-red",
                lambda red, wanted: wanted * red,
                "You multiplied by the red parts. First ask how many spins should give {red} reds.",
            ),
            Mistake(
                "divides-by-parts",
                lambda parts, wanted: Fraction(wanted, parts),
                "You divided by the parts. You need more spins than reds, since some spins miss.",
            ),
        ],
        hints=[
            "How many reds do you expect in {parts} spins?",
            "How many lots of {red} reds make {wanted}? Each lot takes {parts} spins.",
        ],
        solution="Every {parts} spins should give about {red} reds. So you need {wanted} ÷ {red} "
        "× {parts} = {answer} spins.",
        reason="Chance × trials gives the frequency, so frequency ÷ chance gives the trials.",
        skill=skills.FREQUENCY,
        level="stretch",
        bank=True,
    ),
    Exercise(
        "luck-hidden-bag",
        "count",
        "A bag holds {counters} counters. You draw one, note its colour and put it back. In "
        "{draws} draws you get red {reds} times. Estimate how many of the counters are **not** "
        "red.",
        numbers={
            "counters": 20,
            "draws": 200,
            "tenths": 3,
            "reds": lambda draws, tenths: draws * tenths // 10,
            "others": lambda draws, reds: draws - reds,
        },
        deal={
            "counters": [20, 30, 40, 50],
            "draws": [150, 200, 300, 500],
            "tenths": [2, 3, 4, 6, 7],
        },
        answer=lambda counters, reds, others: (
            counters * bag({"red": reds, "not red": others}).chances["not red"]
        ),
        mistakes=[
            Mistake(
                "frequency-only",
                lambda others: others,
                "That counts draws. The bag holds only {counters} counters.",
            ),
            Mistake(
                "fifty-fifty",
                lambda counters: counters // 2,
                "Red and not red need not be equally common. Use the results.",
            ),
        ],
        hints=[
            "What share of the draws were not red?",
            "About that same share of the {counters} counters are not red.",
        ],
        solution="{others} of the {draws} draws were not red. That share of the bag is "
        "{others}/{draws} × {counters} = {answer} counters.",
        reason="Over many draws, a colour's relative frequency settles near its share of the bag.",
        skill=skills.FREQUENCY,
        level="stretch",
        bank=True,
    ),
    Exercise(
        "luck-is-it-due",
        "choice",
        "A fair die has been rolled {rolls} times without showing a {face}. What has happened to "
        "the chance of a {face} on the next roll?",
        numbers={"rolls": 12, "face": 6},
        deal={"rolls": range(8, 16), "face": range(1, 7)},
        choices=["It has gone up", "It has gone down", "It has stayed the same"],
        answer="It has stayed the same",
        mistakes=[
            Mistake(
                "due",
                "It has gone up",
                "That is the gambler's fallacy. How could the die know what it has missed?",
            ),
            Mistake(
                "cold",
                "It has gone down",
                "The die is fair, so that run was only luck. Has any face changed?",
            ),
        ],
        hints=[
            "Is it a different die now?",
            "What chance would someone give who had not seen the earlier rolls?",
        ],
        solution="The rolls are independent. A {face} is still one of six equally likely faces.",
        reason="A die has no memory, so no face is ever due.",
        skill=skills.LUCK,
        level="first step",
        bank=True,
    ),
]
