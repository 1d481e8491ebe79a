"""Lesson 00: three easy questions for learning to answer."""

from fractions import Fraction

from banana import Exercise, Mistake, bag, chance, die
from banana.course import skills
from banana.course.wording import called

EXERCISES = [
    Exercise(
        "start-count",
        "count",
        "A die has faces numbered 1 to {n}. How many of its faces show a number above {k}?",
        numbers={"n": 6, "k": 4, "above": lambda n, k: range(k + 1, n + 1)},
        deal={"n": [6, 8, 10, 12], "k": range(2, 10)},
        where=lambda n, k: k <= n - 2,
        answer=lambda n, k: (
            chance(called(f"a number above {k}", lambda face: face > k), die(n)).ways
        ),
        mistakes=[
            Mistake(
                "includes-limit",
                lambda n, k: n - k + 1,
                "Did you count the face that shows {k}? A number is not above itself.",
            ),
            Mistake(
                "below",
                lambda k: k - 1,
                "Did you count the faces below {k}? Count the ones that are higher.",
            ),
            Mistake(
                "names-a-face",
                lambda k: k + 1,
                "That is the first number above {k}. The question asks how many faces are above "
                "{k}.",
            ),
            Mistake(
                "leaves-one-out",
                lambda n, k: n - k - 1,
                "Did you leave one out? Every face above {k} counts, up to and including {n}.",
            ),
            Mistake(
                "adds-faces",
                lambda above: sum(above),
                "You added up the numbers on the faces. Just count the faces.",
            ),
        ],
        hints=["Write down the number on every face.", "Cross out {k} and all below it."],
        solution="The faces above {k} are {above}, so there are {answer} of them.",
        reason="The faces above {k} are {above}.",
        skill=skills.ONE_EVENT,
        level="first step",
    ),
    Exercise(
        "start-chance",
        "chance",
        """
        A bag holds {n} sweets, and just one of them is red. A castaway takes a sweet without
        looking. What is the chance that it is the red one?
        """,
        numbers={"n": 4},
        deal={"n": range(4, 21)},
        answer=lambda n: chance("red", bag({"red": 1, "other": n - 1})),
        mistakes=[
            Mistake(
                "fifty-fifty",
                Fraction(1, 2),
                "It is red or it is not, but those two are not equally likely. Count the sweets.",
            ),
            Mistake(
                "one-extra",
                lambda n: Fraction(1, n + 1),
                "The red sweet is one of the {n}, not an extra one.",
            ),
            Mistake(
                "count-as-percent",
                lambda n: Fraction(n, 100),
                "{n}% means {n} out of 100. How many sweets are red, and out of how many?",
            ),
        ],
        hints=[
            "How many sweets could you take? How many of those are red?",
            "Type the number of red sweets, then `out of`, then the number of all the sweets.",
        ],
        solution="Each of the {n} sweets is equally likely and 1 is red. So the chance is "
        "1 out of {n}, which you can also type as {answer} or {answer:percent}.",
        reason="One sweet is red, out of {n} that are equally likely.",
        skill=skills.ONE_EVENT,
    ),
    Exercise(
        "start-choice",
        "choice",
        "You have worked on Binder for a while and want a break. How do you keep your work?",
        choices=["Press Save", "Download the notebook", "Leave the tab open"],
        answer="Download the notebook",
        mistakes=[
            Mistake(
                "saves",
                "Press Save",
                "Save keeps it on Binder's computer, and Binder forgets everything when it stops.",
            ),
            Mistake(
                "leaves-open",
                "Leave the tab open",
                "Binder stops after about ten idle minutes, even with the tab open.",
            ),
        ],
        hints=["Binder only lends you a computer.", "Which choice puts a copy on your own?"],
        solution="Binder throws its files away when it stops. Your browser keeps your "
        "answers too, but only a copy that you have downloaded is sure to last.",
        reason="Only your own copy is sure to last. Press **My work** to download one.",
        skill=skills.CODE,
        bank=True,
        optional=True,
    ),
]
