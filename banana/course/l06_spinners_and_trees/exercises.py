"""Lesson 06: sectors, trees, bags and "given that"."""

import operator
from fractions import Fraction
from itertools import product

from banana import Exercise, Mistake, bag, chance, die, spinner, stages
from banana.course import skills
from banana.course.classics import two_socks
from banana.course.l01_the_last_banana.exercises import empty_grid
from banana.course.l06_spinners_and_trees._bank import BANK
from banana.course.l06_spinners_and_trees._games import (
    CHANCES,
    FAVOURED,
    NEITHER,
    PRIYA,
    SAM,
    bus,
    cafe,
    colour_wheel,
    dice_ways,
    favoured,
    green_chance,
    high_or_low,
    match_chance,
    red_or_blue,
    total_from,
    two_draws,
    two_spins,
)
from banana.course.wording import called

EXERCISES = [
    Exercise(
        "tree-one-sector",
        "chance",
        "One sector of Mina's spinner has an angle of {angle}°. What is the chance of landing on "
        "it?",
        numbers={"angle": 45},
        deal={"angle": [20, 30, 36, 40, 60, 72, 80, 100, 120, 135, 150]},
        answer=lambda angle: spinner({"this one": angle, "the rest": 360 - angle}).chances[
            "this one"
        ],
        skill=skills.ONE_EVENT,
        level="first step",
    ),
    Exercise(
        "tree-fair-spinner",
        "choice",
        "A spinner has {parts} equal parts: {red} red, {blue} blue, {green} green and {yellow} "
        "yellow. Priya wins on red. Sam wins on every other colour. Who has the better chance?",
        numbers={
            "red": 4,
            "blue": 2,
            "green": 1,
            "yellow": 1,
            "rest": lambda blue, green, yellow: blue + green + yellow,
            "parts": lambda red, rest: red + rest,
        },
        deal={"red": range(3, 9), "blue": range(1, 5), "green": range(1, 4), "yellow": [1, 2]},
        where=lambda red, rest, blue: abs(red - rest) <= 1 and red > blue,
        choices=list(FAVOURED),
        answer=favoured,
        mistakes=[
            Mistake(
                "counts-colours",
                lambda answer: SAM if answer != SAM else None,
                "Sam has more colours, but the colours are not equally likely. Count parts.",
            ),
            Mistake(
                "biggest-colour",
                lambda answer: PRIYA if answer != PRIYA else None,
                "Red is the likeliest colour, but Sam has three colours. Add up Sam's parts.",
            ),
            Mistake(
                "equal-parts",
                lambda answer: NEITHER if answer != NEITHER else None,
                "Equal parts do not make a game fair. Do the players have as many as each other?",
            ),
        ],
        hints=["The parts are equally likely. The colours are not.", "Count each player's parts."],
        solution="Priya has {red} of the {parts} parts. Sam has {blue} + {green} + {yellow} = "
        "{rest}. Only those two totals matter, not the number of colours.",
        picture=colour_wheel,
        solution_picture=lambda red, rest: spinner({PRIYA: red, SAM: rest}),
        reason="Priya has {red} parts and Sam has {rest}. The number of colours does not matter.",
        skill=skills.ONE_EVENT,
    ),
    Exercise(
        "tree-fill-spins",
        "fill",
        "Mina and Theo each spin a spinner that is just red and blue. The first lands on red with "
        "chance {p}, and the second with chance {r}. Fill in the tree.",
        numbers={
            "p": Fraction(2, 3),
            "r": Fraction(4, 5),
        },
        deal={
            "p": [p for p in CHANCES if p.denominator in (3, 4)],
            "r": [r for r in CHANCES if r.denominator in (5, 7)],
        },
        answer=lambda p, r: (
            stages(red_or_blue(p), red_or_blue(r), names=["First spin", "Second spin"])
            .tree()
            .blank("blue", "blue | red", "blue | blue", "red, red", "blue, red")
        ),
        reason="Each fork adds up to 1, and each path is a product.",
        skill=skills.TREES,
        level="first step",
        points=2,
    ),
    Exercise(
        "tree-both",
        "chance",
        "Mina's spinner lands on red with chance {p}. She spins it, and Theo rolls a fair "
        "six-sided die. What is the chance that they get both red **and** a number above {k}?",
        numbers={
            "p": Fraction(2, 5),
            "k": 4,
        },
        deal={"p": [p for p in CHANCES if p.denominator <= 8], "k": [2, 3, 4]},
        answer=lambda p, k: chance(
            ("red", f"above {k}"), stages(red_or_blue(p), high_or_low(k), names=["Spinner", "Die"])
        ),
        mistakes=[
            Mistake(
                "or-equal",
                lambda p, k: p * Fraction(7 - k, 6),
                "You counted a roll of {k}, but {k} is not above {k}.",
            ),
            Mistake(
                "one-face",
                lambda p: p / 6,
                "You used one face of the die. How many faces are above {k}?",
            ),
        ],
        skill=skills.TREES,
    ),
    Exercise(
        "tree-one-each",
        "chance",
        "Theo's spinner lands on red with chance {p}, and otherwise on blue. He spins it twice. "
        "What is the chance of one red and one blue, in either order?",
        numbers={
            "p": Fraction(1, 4),
        },
        deal={"p": CHANCES},
        answer=lambda p: chance(called("one of each", operator.ne), two_spins(p)),
        skill=skills.TREES,
    ),
    Exercise(
        "tree-fill",
        "fill",
        "A bag holds {red} red and {blue} blue socks. Theo takes one, keeps it, and takes "
        "another. Fill in the tree.",
        numbers={
            "red": 3,
            "blue": 2,
        },
        deal={"red": range(2, 8), "blue": range(2, 8)},
        where=lambda red, blue: red != blue,
        answer=lambda red, blue: (
            bag({"red": red, "blue": blue}, draw=2)
            .tree()
            .blank("blue", "red | red", "blue | red", "red, red", "red, blue", "blue, red")
        ),
        reason="The second draw is from a bag with one sock fewer, and each path is a product.",
        skill=skills.DRAWS,
        points=3,
    ),
    Exercise(
        "tree-explain",
        "written",
        "A bag holds {each} red and {each} blue socks. Mina says: “Half are red and half are "
        "blue, so if I pull out two, they will match half of the time.” Explain why that is "
        "wrong.",
        numbers={"each": 5, "same": lambda each: each - 1, "left": lambda each: 2 * each - 1},
        deal={"each": range(3, 35)},
        answer="The first sock does not go back, so the two draws are not independent. Whichever "
        "colour comes first, only {same} of the {left} socks left will match it. That is less "
        "than half.",
        hints=[
            "Imagine that the first sock is in your hand. What is left in the bag?",
            "How many of the socks that are left match yours? How many do not?",
        ],
        solution="A good answer says that taking the first sock changes the bag, and leaves "
        "fewer socks of that colour than of the other.",
        checklist=[
            "The first sock stays out, so the bag has changed.",
            "Only {same} of the {left} socks left match it, which is less than half.",
        ],
        reasons=[
            "Once one sock is out, fewer than half of the rest match it",
            Mistake(
                "results",
                "There are three results (two reds, two blues, one of each), and two are matches",
                "Those three results are not equally likely. Imagine holding the first sock.",
            ),
            Mistake(
                "one-path",
                "Each sock has a half chance of red, so a match has a half of a half",
                "Two blues match as well. And is the second chance still a half?",
            ),
            Mistake(
                "only-luck",
                "It is all luck, so nobody can say how often they will match",
                "Nobody can say what one try will give. A tree still gives its chance.",
            ),
        ],
        reason="The first draw changes the bag, so the draws are not independent.",
        solution_picture=lambda each: two_socks(each, each, ("Match", "No match")).tree(),
        skill=skills.DRAWS,
    ),
    Exercise(
        "tree-fill-counts",
        "fill",
        "Mina helps in a café. It has {people} customers, and {adult} of them are adults. Cake is "
        "ordered by {if_adult} of the adults and by {if_child} of the children. Fill in the "
        "frequency tree.",
        numbers={
            "people": 48,
            "adult": Fraction(3, 4),
            "if_adult": Fraction(1, 4),
            "if_child": Fraction(2, 3),
            "adults": lambda people, adult: people * adult,
            "children": lambda people, adults: people - adults,
        },
        deal={
            "people": [60, 80, 90, 100, 120],
            "adult": [Fraction(2, 3), Fraction(3, 4), Fraction(3, 5)],
            "if_adult": [Fraction(1, 3), Fraction(1, 4), Fraction(1, 5)],
            "if_child": [Fraction(2, 3), Fraction(3, 4), Fraction(4, 5)],
        },
        where=lambda adults, children, if_adult, if_child: (
            adults % 1 == adults * if_adult % 1 == children * if_child % 1 == 0
        ),
        answer=lambda people, adult, if_adult, if_child: (
            cafe(adult, if_adult, if_child)
            .tree(people)
            .blank(
                "adult", "child", "adult, cake", "adult, no cake", "child, cake", "child, no cake"
            )
        ),
        mistakes=[
            Mistake(
                "one-part",
                lambda people, adult: {"adult": Fraction(people, adult.denominator)},
                "You divided by the bottom of the fraction. Now multiply by its top.",
            ),
        ],
        reason="Each fraction is taken of the number just before it.",
        skill=skills.TREES,
        level="first step",
        points=3,
    ),
    Exercise(
        "tree-clue",
        "chance",
        "Theo rolls two fair dice, each with {n} sides. Given that the first die shows {first}, "
        "what is the chance that the total is {low} or more?",
        numbers={
            "n": 6,
            "first": 4,
            "low": 6,
            "needs": lambda first, low: low - first,
        },
        deal={"n": [6, 8, 10], "first": range(2, 7), "low": range(5, 15)},
        where=lambda n, needs: 2 <= needs < n,
        answer=lambda n, first, low: chance(
            total_from(low),
            die(n),
            die(n),
            given=called(f"the first die shows {first}", lambda a, b: a == first),
        ),
        mistakes=[
            Mistake(
                "face-as-ways",
                lambda needs, n: Fraction(needs, n),
                "The second die needs {needs} or more. Count the faces that will do.",
            ),
        ],
        skill=skills.GIVEN,
        level="first step",
    ),
    Exercise(
        "tree-code-match",
        "function",
        "Write `match_chance(red, blue)`. It is given the numbers of red and blue socks in a bag. "
        "It returns the chance that two socks match, when the first is not put back. So "
        "`match_chance(3, 2)` is `0.4`.",
        starter="""
        def match_chance(red, blue):
            # Replace the dots with your code.
            ...
        """,
        key="""
        def match_chance(red, blue):
            total = red + blue
            two_reds = red / total * (red - 1) / (total - 1)
            two_blues = blue / total * (blue - 1) / (total - 1)
            return two_reds + two_blues
        """,
        inputs=[
            *sorted(product(range(1, 9), repeat=2), key=lambda socks: (1 in socks, sum(socks))),
            (30, 11),
        ],
        answer=lambda red, blue: float(match_chance(red, blue)),
        mistakes=[
            Mistake(
                "put-back",
                lambda red, blue: (red**2 + blue**2) / (red + blue) ** 2,
                "Your function puts the first sock back. The second draw is from one sock fewer.",
            ),
            Mistake(
                "one-path",
                lambda red, blue: red * (red - 1) / ((red + blue) * (red + blue - 1)),
                "That is the path for two reds. Two blues match as well.",
            ),
            Mistake(
                "same-total",
                lambda red, blue: (red * (red - 1) + blue * (blue - 1)) / (red + blue) ** 2,
                "On the second draw, the whole bag has one sock fewer too.",
            ),
            Mistake(
                "odd-pair",
                lambda red, blue: 2 * red * blue / ((red + blue) * (red + blue - 1)),
                "That is the chance that the socks do not match.",
            ),
        ],
        hints=[
            "Two paths give a match. Work out each one, then add them.",
            "With `total = red + blue`, two reds have chance "
            "`red / total * (red - 1) / (total - 1)`.",
        ],
        solution="Multiply along the red path and along the blue path, then add the two.",
        reason="It adds the two matching paths, each with one sock fewer on the second draw.",
        skill=skills.DRAWS,
    ),
    Exercise(
        "tree-sector",
        "chance",
        "A spinner has three sectors. The red one has an angle of {red}° and the blue one {blue}°. "
        "The rest is green. What is the chance of green?",
        numbers={"red": 180, "blue": 120, "green": lambda red, blue: 360 - red - blue},
        deal={"red": range(60, 211, 15), "blue": range(30, 181, 15)},
        where=lambda green: 30 <= green <= 165,
        answer=green_chance,
        hints=[
            "A whole turn is 360°. How many degrees are left for green?",
            "Green has {green}°. What share of the whole turn is that?",
        ],
        solution="Green has 360° − {red}° − {blue}° = {green}°. Its chance is its share of the "
        "whole turn: {green} out of 360.",
        skill=skills.ONE_EVENT,
        bank=True,
        optional=True,
    ),
    Exercise(
        "tree-not-put-back",
        "chance",
        "A bag holds {red} red and {blue} blue counters. You take one without looking, keep it, "
        "and take another. What is the chance that both are red?",
        numbers={
            "red": 4,
            "blue": 3,
        },
        deal={"red": range(3, 10), "blue": range(2, 10)},
        answer=lambda red, blue: chance(("red", "red"), two_draws(red, blue)),
        mistakes=[
            Mistake(
                "either-colour",
                match_chance,
                "That is the chance that they match. Leave out the path with two blues.",
            ),
        ],
        skill=skills.DRAWS,
        bank=True,
        optional=True,
    ),
    Exercise(
        "tree-frequency",
        "count",
        "It rains on {wet} of school days. Zara's bus is late on {if_wet} of the wet days and on "
        "{if_dry} of the dry days. In {days} school days, about how many times will it be late? "
        "Use a frequency tree.",
        numbers={
            "days": 200,
            "wet": Fraction(1, 4),
            "if_wet": Fraction(2, 5),
            "if_dry": Fraction(1, 10),
            "wet_days": lambda days, wet: days * wet,
            "dry_days": lambda days, wet_days: days - wet_days,
            "wet_late": lambda wet_days, if_wet: wet_days * if_wet,
            "dry_late": lambda dry_days, if_dry: dry_days * if_dry,
        },
        deal={
            "days": [100, 120, 150, 180, 200, 240, 300],
            "wet": [Fraction(1, 3), Fraction(1, 4), Fraction(1, 5), Fraction(2, 5)],
            "if_wet": [Fraction(1, 2), Fraction(2, 5), Fraction(3, 5), Fraction(3, 4)],
            "if_dry": [Fraction(1, 5), Fraction(1, 6), Fraction(1, 10)],
        },
        where=lambda wet_days, wet_late, dry_late: (
            wet_days % 1 == wet_late % 1 == dry_late % 1 == 0
        ),
        answer=lambda days, wet, if_wet, if_dry: days * chance("late", bus(wet, if_wet, if_dry)),
        hints=[
            "Start with {days} days. How many are wet, and how many are dry?",
            "Split the {wet_days} wet days into late and on time. Then split the dry days.",
        ],
        solution="About {wet_days} days are wet, and {if_wet} of those is {wet_late}. The other "
        "{dry_days} are dry, and {if_dry} of those is {dry_late}. So {wet_late} + {dry_late} = "
        "{answer}.",
        reason="It is late on {wet_late} wet days and on {dry_late} dry days.",
        skill=skills.TREES,
        bank=True,
        optional=True,
    ),
    Exercise(
        "tree-given",
        "chance",
        "Two fair dice each have {n} sides. Given that their total is {low} or more, what is the "
        "chance that at least one die shows {k}?",
        numbers={
            "n": 6,
            "low": 8,
            "k": 5,
            "left": lambda n, low: dice_ways(n, lambda a, b: a + b >= low),
        },
        deal={"n": [6, 8], "low": range(6, 15), "k": range(2, 9)},
        where=lambda n, low, k: k <= n <= low <= n + k and low < 2 * n - 1,
        answer=lambda n, low, k: chance(
            called(f"at least one {k}", lambda a, b: k in (a, b)),
            die(n),
            die(n),
            given=total_from(low),
        ),
        mistakes=[
            Mistake(
                "one-die",
                lambda n: Fraction(1, n),
                "That is the chance of a {k} on one die, with no clue. Use the grid for both dice.",
            ),
            Mistake(
                "first-die-only",
                lambda n, low, k, left: Fraction(n + k - low + 1, left),
                "You counted the {k}s on only one of the dice. Look at its row and its column.",
            ),
        ],
        picture=empty_grid,
        skill=skills.GIVEN,
        bank=True,
        optional=True,
    ),
    *BANK,
]
