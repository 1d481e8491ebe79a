"""Lesson 06: sectors, trees, bags and "given that"."""

import operator
from fractions import Fraction
from itertools import product

from banana import Exercise, Mistake, bag, chance, die, spinner, stages
from banana.course.classics import two_socks
from banana.course.wording import called
from banana.course.l01_the_last_banana.exercises import empty_grid
from banana.course.l06_spinners_and_trees._bank import BANK
from banana.course.l06_spinners_and_trees._games import (
    CHANCES,
    FAVOURED,
    GIVEN,
    NEITHER,
    NOT_PUT_BACK,
    PATHS,
    PRIYA,
    RATES,
    SAM,
    SPINNERS,
    bus,
    cafe,
    dice_ways,
    equal_parts,
    favoured,
    green_chance,
    match_chance,
    high_or_low,
 total_from,
    red_or_blue,
    tops_and_bottoms,
    two_draws,
    two_spins,
)

EXERCISES = [
    Exercise(
        "tree-one-sector",
        "chance",
        "One sector of a spinner has an angle of {angle}°. What is the chance of landing on it?",
        numbers={"angle": 45},
        deal={"angle": [20, 30, 36, 40, 60, 72, 80, 100, 120, 135, 150]},
        answer=lambda angle: spinner({"this sector": angle, "the rest": 360 - angle}).chances["this sector"],
        mistakes=[
            Mistake(
                "out-of-100",
                lambda angle: Fraction(angle, 100) if angle < 100 else None,
                "You read the angle as a percentage. How many degrees make a whole turn?",
            ),
            Mistake(
                "half-turn",
                lambda angle: Fraction(angle, 180),
                "You divided by 180°, which is only half a turn.",
            ),
            Mistake(
                "odds",
                lambda angle: Fraction(angle, 360 - angle),
                "You compared the sector with the rest. Compare it with the whole circle.",
            ),
            Mistake(
                "one-over-angle",
                lambda angle: Fraction(1, angle),
                "A bigger angle gives a bigger chance, so the angle goes on top.",
            ),
            Mistake(
                "opposite",
                lambda answer: 1 - answer,
                "That is the chance of missing the sector.",
                added=True,
            ),
            Mistake(
                "fifty-fifty",
                Fraction(1, 2),
                "It lands there or it does not, but those are not equally likely. Use the angle.",
                added=True,
            ),
        ],
        hints=["How many degrees make a whole turn?", "What share of 360° is {angle}°?"],
        reason="A sector's chance is its share of the whole turn.",
        solution="The sector has {angle}° of the 360°, so its chance is {angle}/360.",
        solution_picture=lambda angle: spinner({"this sector": angle, "the rest": 360 - angle}),
        skill=SPINNERS,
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
        picture=lambda red, blue, green, yellow: equal_parts(red, blue, green, yellow).picture(),
        solution_picture=lambda red, rest: spinner({PRIYA: red, SAM: rest}),
        reason="Priya has {red} parts and Sam has {rest}. The number of colours does not matter.",
        skill=SPINNERS,
    ),
    Exercise(
        "tree-fill-spins",
        "fill",
        "You spin two spinners that are just red and blue. The first lands on red with chance {p}, "
        "and the second with chance {r}. Fill in the tree.",
        numbers={
            "p": Fraction(2, 3),
            "r": Fraction(4, 5),
            "q": lambda p: 1 - p,
            "s": lambda r: 1 - r,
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
        mistakes=[
            Mistake(
                "fifty-fifty",
                dict.fromkeys(("blue", "blue | red", "blue | blue"), Fraction(1, 2)),
                "There are two colours, but they are not equally likely.",
            ),
            Mistake(
                "first-spinner",
                lambda q: {"blue | red": q, "blue | blue": q},
                "That is blue on the first spinner. The second has chances of its own.",
            ),
            Mistake(
                "adds-tops-and-bottoms",
                lambda p, q, r: {
                    "red, red": tops_and_bottoms(p, r.numerator, r.denominator),
                    "blue, red": tops_and_bottoms(q, r.numerator, r.denominator),
                },
                "You added the tops and added the bottoms. Along a path, multiply.",
            ),
            Mistake(
                "adds-bottoms",
                lambda p, q, r: {
                    "red, red": Fraction(p.numerator * r.numerator, p.denominator + r.denominator),
                    "blue, red": Fraction(q.numerator * r.numerator, q.denominator + r.denominator),
                },
                "You multiplied the tops, but added the bottoms. Multiply the bottoms too.",
                added=True,
            ),
        ],
        hints=[
            "The branches from one point add up to 1.",
            "For the end of a path, multiply the chances on its two branches.",
        ],
        reason="Each fork adds up to 1, and each path is a product.",
        solution="Blue has 1 − {p} = {q} on the first spinner, and 1 − {r} = {s} on the second. "
        "Multiply along each path to get its end.",
        skill=PATHS,
        level="first step",
        points=2,
    ),
    Exercise(
        "tree-both",
        "chance",
        "A spinner lands on red with chance {p}. You spin it, and you roll a fair six-sided die. "
        "What is the chance of getting both red **and** a number above {k}?",
        numbers={"p": Fraction(2, 5), "k": 4, "high": lambda k: Fraction(6 - k, 6)},
        deal={"p": [p for p in CHANCES if p.denominator <= 8], "k": [2, 3, 4]},
        answer=lambda p, k: chance(
            ("red", f"above {k}"), stages(red_or_blue(p), high_or_low(k), names=["Spinner", "Die"])
        ),
        mistakes=[
            Mistake(
                "adds",
                lambda p, high: p + high if p + high <= 1 else None,
                "You added the chances. Getting both is harder than getting one, so the answer "
                "must be smaller than either chance.",
            ),
            Mistake(
                "spinner-only",
                lambda p: p,
                "That is the chance of red. Only some of those spins go with a high roll.",
            ),
            Mistake(
                "die-only",
                lambda high: high,
                "That is the chance of a high roll. The spinner must land on red as well.",
            ),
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
            Mistake(
                "adds-tops-and-bottoms",
                lambda p, k: tops_and_bottoms(p, 6 - k, 6),
                "You added the tops and added the bottoms. For *both* to happen, multiply the "
                "chances.",
                added=True,
            ),
            Mistake(
                "adds-cancelled",
                lambda p, k, high: tops_and_bottoms(p, high.numerator, high.denominator),
                "You cancelled, then added the tops and the bottoms. Multiply them instead.",
                added=True,
            ),
            Mistake(
                "low-roll",
                lambda p, high: p * (1 - high),
                "You used the chance of {k} or less. Count the faces that are above {k}.",
                added=True,
            ),
            Mistake(
                "either",
                lambda p, high: p + high - p * high,
                "That is the chance of red *or* a high roll. You need both.",
                added=True,
            ),
        ],
        hints=[
            "Sketch a tree: red or not, then above {k} or not. Which path do you want?",
            "The chance of a number above {k} is {high}. Multiply along the path.",
        ],
        solution="The chance of a number above {k} is {high}. The spinner and the die are "
        "independent, so multiply: {p} × {high} = {answer}.",
        reason="They are independent, so multiply: {p} × {high}.",
        skill=PATHS,
    ),
    Exercise(
        "tree-one-each",
        "chance",
        "A spinner lands on red with chance {p}, and otherwise on blue. You spin it twice. "
        "What is the chance of one red and one blue, in either order?",
        numbers={"p": Fraction(1, 4), "q": lambda p: 1 - p, "path": lambda p, q: p * q},
        deal={"p": CHANCES},
        answer=lambda p: chance(called("one of each", operator.ne), two_spins(p)),
        mistakes=[
            Mistake(
                "one-path",
                lambda path: path,
                "That is one path: red, then blue. Is there another order?",
            ),
            Mistake(
                "equal-paths",
                Fraction(1, 2),
                "Two of the four paths fit, but the paths are not equally likely. Work each out.",
            ),
            Mistake(
                "adds",
                1,
                "You added along a path, which would make it certain. Multiply along a path.",
            ),
            Mistake(
                "multiplies-paths",
                lambda path: path * path,
                "You multiplied the two paths. Either path will do, so add them.",
            ),
            Mistake(
                "same-colour",
                lambda answer: 1 - answer,
                "That is the chance of the same colour twice. You want the other two paths.",
            ),
            Mistake(
                "results",
                Fraction(1, 3),
                "There are three results, but they are not equally likely. Work out each path.",
                added=True,
            ),
            Mistake(
                "two-reds",
                lambda p: p * p,
                "That is the path for two reds. Blue has a chance of its own.",
                added=True,
            ),
            Mistake(
                "one-spin",
                lambda p: p,
                "That is the chance of red on one spin. Follow both spins through a tree.",
                added=True,
            ),
            Mistake(
                "adds-bottoms",
                lambda path: path,
                "You found both paths, but added the bottoms as well as the tops.",
                added=True,
            ),
            Mistake(
                "blue-only",
                lambda q: q,
                "That is the chance of blue on one spin. Follow both spins through a tree.",
                added=True,
            ),
            Mistake(
                "two-blues",
                lambda q: q * q,
                "That is the path for two blues. You want one of each colour.",
                added=True,
            ),
        ],
        hints=[
            "Sketch the tree. Which paths have one red and one blue?",
            "Blue has chance {q}. Multiply along each of the two paths, then add them.",
        ],
        solution="Red then blue has chance {p} × {q} = {path}. Blue then red has {q} × {p} = "
        "{path}. Add the two paths: {path} + {path} = {answer}.",
        reason="Two paths give one of each, and each has chance {path}.",
        solution_picture=lambda p: chance(operator.ne, two_spins(p)).tree(),
        skill=PATHS,
    ),
    Exercise(
        "tree-fill",
        "fill",
        "A bag holds {red} red and {blue} blue socks. You take one, keep it, and take another. "
        "Fill in the tree.",
        numbers={"red": 3, "blue": 2, "socks": lambda red, blue: red + blue},
        deal={"red": range(2, 8), "blue": range(2, 8)},
        where=lambda red, blue: red != blue,
        answer=lambda red, blue: (
            bag({"red": red, "blue": blue}, draw=2)
            .tree()
            .blank("blue", "red | red", "blue | red", "red, red", "red, blue", "blue, red")
        ),
        mistakes=[
            Mistake(
                "put-back",
                lambda red, blue, socks: {
                    "red | red": Fraction(red, socks),
                    "blue | red": Fraction(blue, socks),
                },
                "The first sock is not put back. What is left in the bag?",
            ),
            Mistake(
                "top-only",
                lambda red, socks: {"red | red": Fraction(red - 1, socks)},
                "There is one red sock fewer, so there is one sock fewer in all, too.",
            ),
            Mistake(
                "bottom-only",
                lambda red, socks: {"red | red": Fraction(red, socks - 1)},
                "The sock in your hand is red. How many red ones are still in the bag?",
            ),
            Mistake(
                "adds-tops-and-bottoms",
                lambda red, blue, socks: {
                    "red, red": Fraction(2 * red - 1, 2 * socks - 1),
                    "red, blue": Fraction(socks, 2 * socks - 1),
                    "blue, red": Fraction(socks, 2 * socks - 1),
                },
                "You added the tops and added the bottoms. Along a path, multiply.",
                added=True,
            ),
        ],
        hints=[
            "Do the branches first. Imagine that you hold a red sock: what is left in the bag?",
            "The branches from one point add up to 1. Multiply along a path to get its end.",
        ],
        reason="The second draw is from a bag with one sock fewer, and each path is a product.",
        solution="The first draw is from {socks} socks. For the second, take away the one that "
        "you hold. Then multiply along each path.",
        skill=NOT_PUT_BACK,
        points=3,
    ),
    Exercise(
        "tree-explain",
        "written",
        "A bag holds {each} red and {each} blue socks. A friend says: “Half are red and half are "
        "blue, so if I pull out two, they will match half of the time.” Explain why that is wrong.",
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
        skill=NOT_PUT_BACK,
    ),
    Exercise(
        "tree-fill-counts",
        "fill",
        "A café has {people} customers, and {adult} of them are adults. Cake is ordered by "
        "{if_adult} of "
        "the adults and by {if_child} of the children. Fill in the frequency tree.",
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
                "no-split",
                lambda people, if_adult, if_child: {
                    "adult, cake": people * if_adult,
                    "child, cake": people * if_child,
                },
                "You took the fraction of all {people} customers. Take it of the number just "
                "before.",
            ),
            Mistake(
                "fifty-fifty",
                lambda people: {"adult": people // 2, "child": people // 2},
                "The customers are not split equally: {adult} of them are adults.",
            ),
            Mistake(
                "one-part",
                lambda people, adult: {"adult": Fraction(people, adult.denominator)},
                "You divided by the bottom of the fraction. Now multiply by its top.",
            ),
            Mistake(
                "swapped",
                lambda adults, children, if_adult, if_child: {
                    "adult, cake": adults * (1 - if_adult),
                    "child, cake": children * (1 - if_child),
                },
                "That many do *not* order cake. Check the words on the branch.",
                added=True,
            ),
        ],
        hints=[
            "Start with the adults: find {adult} of {people}. The rest are children.",
            "Find {if_adult} of the {adults} adults, then {if_child} of the children.",
        ],
        reason="Each fraction is taken of the number just before it.",
        solution="{adult} of {people} is {adults} adults, which leaves {children} children. Take "
        "{if_adult} of "
        "{adults} and {if_child} of {children} for cake. The rest of each group have none.",
        skill=RATES,
        level="first step",
        points=3,
    ),
    Exercise(
        "tree-clue",
        "chance",
        "Two fair dice each have {n} sides. Given that the first die shows {first}, what is the "
        "chance "
        "that the total is {low} or more?",
        numbers={
            "n": 6,
            "first": 4,
            "low": 6,
            "needs": lambda first, low: low - first,
            "fit": lambda n, needs: n - needs + 1,
            "anyhow": lambda n, low: dice_ways(n, lambda a, b: a + b >= low),
        },
        deal={"n": [6, 8, 10], "first": range(2, 7), "low": range(5, 15)},
        where=lambda n, needs: 2 <= needs < n,
        answer=lambda n, first, low: chance(
            total_from(low), die(n), die(n), given=called(f"the first die shows {first}", lambda a, b: a == first)),
        mistakes=[
            Mistake(
                "whole-grid",
                lambda fit, n: Fraction(fit, n * n),
                "You found the right tiles, but divided by the whole grid. The clue leaves just "
                "one row.",
            ),
            Mistake(
                "ignores-clue",
                lambda anyhow, n: Fraction(anyhow, n * n),
                "That is the chance with no clue. You know that the first die shows {first}.",
            ),
            Mistake(
                "strict",
                lambda fit, n: Fraction(fit - 1, n),
                "A total of exactly {low} counts too.",
            ),
            Mistake(
                "reversed",
                lambda fit, anyhow: Fraction(fit, anyhow),
                "You turned the question round. What you are given is the first die, so start "
                "there.",
            ),
            Mistake(
                "exactly",
                lambda n: Fraction(1, n),
                "That is the chance of one single face. Any total of {low} *or more* will do.",
                added=True,
            ),
            Mistake(
                "opposite",
                lambda answer: 1 - answer,
                "That is the chance of a total below {low}.",
                added=True,
            ),
            Mistake(
                "one-tile",
                lambda n: Fraction(1, n * n),
                "That is one tile of the whole grid. Count inside row {first}.",
                added=True,
            ),
            Mistake(
                "fifty-fifty",
                Fraction(1, 2),
                "It happens or it does not, but those need not be equally likely. Count the faces.",
                added=True,
            ),
            Mistake(
                "face-as-ways",
                lambda needs, n: Fraction(needs, n),
                "The second die needs {needs} or more. Count the faces that will do.",
                added=True,
            ),
        ],
        hints=[
            "The first die is settled. What must the second die show?",
            "It needs {needs} or more. How many of its {n} faces will do?",
        ],
        reason="The clue leaves one row of {n} tiles, and {fit} of them fit.",
        solution="The clue leaves the {n} tiles of row {first}. The second die needs {needs} or "
        "more, which is {fit} of them.",
        solution_picture=lambda n, first, low: chance(
            lambda a, b: a + b >= low, die(n), die(n), given=lambda a, b: a == first
        ),
        skill=GIVEN,
        level="first step",
    ),
    Exercise(
        "tree-sector",
        "chance",
        "A spinner has three sectors. The red one has an angle of {red}° and the blue one {blue}°. "
        "The rest is green. What is the chance of green?",
        optional=True,
        numbers={"red": 180, "blue": 120, "green": lambda red, blue: 360 - red - blue},
        deal={"red": range(60, 211, 15), "blue": range(30, 181, 15)},
        where=lambda green: 30 <= green <= 165,
        answer=green_chance,
        mistakes=[
            Mistake(
                "equal-sectors",
                Fraction(1, 3),
                "That would be right if the three sectors were the same size. Use their angles.",
            ),
            Mistake(
                "not-green",
                lambda red, blue: Fraction(red + blue, 360),
                "That is the chance of red or blue. Green has what is left of the circle.",
            ),
            Mistake(
                "out-of-100",
                lambda green: Fraction(green, 100) if green < 100 else None,
                "You read the angle as a percentage. How many degrees make a whole turn?",
            ),
            Mistake(
                "odds",
                lambda red, blue, green: Fraction(green, red + blue),
                "You compared green with the other sectors. Compare it with the whole circle.",
            ),
            Mistake(
                "blue-sector",
                lambda blue: Fraction(blue, 360),
                "That is the chance of blue. Find the angle that is left for green.",
                added=True,
            ),
            Mistake(
                "red-sector",
                lambda red: Fraction(red, 360),
                "That is the chance of red. Find the angle that is left for green.",
                added=True,
            ),
            Mistake(
                "half-turn",
                lambda green: Fraction(green, 180),
                "You divided by 180°, which is only half a turn.",
                added=True,
            ),
        ],
        hints=[
            "A whole turn is 360°. How many degrees are left for green?",
            "Green has {green}°. What share of the whole turn is that?",
        ],
        solution="Green has 360° − {red}° − {blue}° = {green}°. Its chance is its share of the "
        "whole turn: {green} out of 360.",
        reason="Green has {green}° of the 360°.",
        solution_picture=lambda red, blue, green: spinner(
            {"red": red, "blue": blue, "green": green}
        ),
        skill=SPINNERS,
    ),
    Exercise(
        "tree-not-put-back",
        "chance",
        "A bag holds {red} red and {blue} blue counters. You take one without looking, keep it, "
        "and take another. What is the chance that both are red?",
        optional=True,
        numbers={"red": 4, "blue": 3, "total": lambda red, blue: red + blue},
        deal={"red": range(3, 10), "blue": range(2, 10)},
        answer=lambda red, blue: chance(("red", "red"), two_draws(red, blue)),
        mistakes=[
            Mistake(
                "put-back",
                lambda red, total: Fraction(red, total) ** 2,
                "That would be right if the first counter went back. What is left in the bag?",
            ),
            Mistake(
                "same-total",
                lambda red, total: Fraction(red * (red - 1), total**2),
                "You took one from the reds. There is one counter fewer in the whole bag, too.",
            ),
            Mistake(
                "same-reds",
                lambda red, total: Fraction(red**2, total * (total - 1)),
                "You took one from the whole bag. The counter in your hand was one of the reds.",
            ),
            Mistake(
                "first-only",
                lambda red, total: Fraction(red, total),
                "That is the chance that the first is red. The second must be red as well.",
            ),
            Mistake(
                "second-only",
                lambda red, total: Fraction(red - 1, total - 1),
                "That is the second branch. Multiply by the chance of getting that far.",
            ),
            Mistake(
                "either-colour",
                match_chance,
                "That is the chance that they match. Leave out the path with two blues.",
            ),
            Mistake(
                "adds",
                lambda red, total: Fraction(red, total) + Fraction(red - 1, total - 1),
                "You added along the path. For both to happen, multiply.",
                added=True,
            ),
            Mistake(
                "adds-tops-and-bottoms",
                lambda red, total: Fraction(2 * red - 1, 2 * total - 1),
                "You added the tops and added the bottoms. Multiply them instead.",
                added=True,
            ),
            Mistake(
                "equal-paths",
                Fraction(1, 4),
                "One of the four paths fits, but the paths are not equally likely.",
                added=True,
            ),
            Mistake(
                "two-blues",
                lambda blue, total: Fraction(blue * (blue - 1), total * (total - 1)),
                "That is the path for two blues.",
                added=True,
            ),
        ],
        hints=[
            "Suppose that the first counter is red. What is in the bag now?",
            "The first branch is {red}/{total}. On the second branch, both numbers are one less.",
        ],
        solution=lambda red, total, answer: (
            f"The first is red with chance {red}/{total}. That leaves {red - 1} reds among "
            f"{total - 1} counters. So {red}/{total} × {red - 1}/{total - 1} = {answer}."
        ),
        reason="After one red, there is one red fewer and one counter fewer in all.",
        solution_picture=lambda red, blue: chance(("red", "red"), two_draws(red, blue)).tree(),
        skill=NOT_PUT_BACK,
    ),
    Exercise(
        "tree-frequency",
        "count",
        "It rains on {wet} of school days. Zara's bus is late on {if_wet} of the wet days and on "
        "{if_dry} of the dry days. In {days} school days, about how many times will it be late? "
        "Use a frequency tree.",
        optional=True,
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
        mistakes=[
            Mistake(
                "wet-only",
                lambda wet_late: wet_late,
                "Those are the late days when it is wet. The bus can be late on a dry day too.",
            ),
            Mistake(
                "dry-only",
                lambda dry_late: dry_late,
                "Those are the late days when it is dry. Add the late days when it is wet.",
            ),
            Mistake(
                "wet-days",
                lambda wet_days: wet_days,
                "That is how many days are wet. Now find the late days, both wet and dry.",
            ),
            Mistake(
                "no-split",
                lambda days, if_wet, if_dry: days * (if_wet + if_dry),
                "You took both fractions of all the days. Split the days into wet and dry first.",
            ),
            Mistake(
                "all-dry",
                lambda days, wet_late, if_dry: wet_late + days * if_dry,
                "You took {if_dry} of all the days. Take it of the dry days only.",
            ),
            Mistake(
                "on-time",
                lambda days, answer: days - answer,
                "Those are the days when the bus is on time. Add up the other two branches.",
            ),
            Mistake(
                "all-wet",
                lambda days, if_wet: days * if_wet,
                "You took {if_wet} of all the days. That fraction is for the wet days only.",
                added=True,
            ),
            Mistake(
                "dry-days",
                lambda dry_days: dry_days,
                "That is how many days are dry. Now find the late days, both wet and dry.",
                added=True,
            ),
            Mistake(
                "averages",
                lambda days, if_wet, if_dry: days * (if_wet + if_dry) / 2,
                "You treated half of the days as wet. Only {wet} of them are.",
                added=True,
            ),
            Mistake(
                "dry-of-wet",
                lambda wet_days, if_wet, if_dry: wet_days * (if_wet + if_dry),
                "You took both fractions of the wet days. Take {if_dry} of the dry days.",
                added=True,
            ),
            Mistake(
                "gives-chance",
                lambda days, answer: Fraction(answer, days),
                "That is the chance of being late on one day. How many of the {days} days is that?",
                added=True,
            ),
            Mistake(
                "wet-of-all",
                lambda days, if_wet, dry_late: days * if_wet + dry_late,
                "You took {if_wet} of all the days. Take it of the wet days only.",
                added=True,
            ),
        ],
        hints=[
            "Start with {days} days. How many are wet, and how many are dry?",
            "Split the {wet_days} wet days into late and on time. Then split the dry days.",
        ],
        solution="About {wet_days} days are wet, and {if_wet} of those is {wet_late}. The other "
        "{dry_days} are dry, and {if_dry} of those is {dry_late}. So {wet_late} + {dry_late} = "
        "{answer}.",
        reason="It is late on {wet_late} wet days and on {dry_late} dry days.",
        solution_picture=lambda days, wet, if_wet, if_dry: chance(
            "late", bus(wet, if_wet, if_dry)
        ).tree(days),
        skill=RATES,
    ),
    Exercise(
        "tree-given",
        "chance",
        "Two fair dice each have {n} sides. Given that their total is {low} or more, what is the "
        "chance that at least one die shows {k}?",
        optional=True,
        numbers={
            "n": 6,
            "low": 8,
            "k": 5,
            "left": lambda n, low: dice_ways(n, lambda a, b: a + b >= low),
            "shows": lambda n, k: dice_ways(n, lambda a, b: k in (a, b)),
            "both": lambda n, low, k: dice_ways(n, lambda a, b: a + b >= low and k in (a, b)),
        },
        deal={"n": [6, 8], "low": range(6, 15), "k": range(2, 9)},
        where=lambda n, low, k: k <= n <= low <= n + k and low < 2 * n - 1,
        answer=lambda n, low, k: chance(called(f"at least one {k}", lambda a, b: k in (a, b)), die(n), die(n), given=total_from(low)),
        mistakes=[
            Mistake(
                "ignores-clue",
                lambda shows, n: Fraction(shows, n * n),
                "That is the chance with no clue. First rule out the totals below {low}.",
            ),
            Mistake(
                "whole-grid",
                lambda both, n: Fraction(both, n * n),
                "You found the right tiles, but divided by the whole grid. Divide by the tiles "
                "that the clue leaves.",
            ),
            Mistake(
                "reversed",
                lambda both, shows: Fraction(both, shows),
                "You turned the question round. What you are given is the total, so start there.",
            ),
            Mistake(
                "clue-only",
                lambda left, n: Fraction(left, n * n),
                "That is the chance of the clue. You already know that the clue is true.",
            ),
            Mistake(
                "double-twice",
                lambda both, left, k, low: Fraction(both + 1, left) if 2 * k >= low else None,
                "Did you count the double {k} twice? It is only one tile.",
            ),
            Mistake(
                "exactly-one",
                lambda both, left, k, low: Fraction(both - 1, left) if 2 * k >= low else None,
                "Did you leave out the double {k}? “At least one” allows two.",
            ),
            Mistake(
                "one-die",
                lambda n: Fraction(1, n),
                "That is the chance of a {k} on one die, with no clue. Use the grid for both dice.",
                added=True,
            ),
            Mistake(
                "first-die-only",
                lambda n, low, k, left: Fraction(n + k - low + 1, left),
                "You counted the {k}s on only one of the dice. Look at its row and its column.",
                added=True,
            ),
            Mistake(
                "strict",
                lambda n, low, k: chance(
                    lambda a, b: k in (a, b), die(n), die(n), given=lambda a, b: a + b > low
                ),
                "You ruled out a total of exactly {low}, but the clue allows it.",
                added=True,
            ),
            Mistake(
                "unordered",
                lambda n, low, k: chance(
                    lambda a, b: k in (a, b),
                    die(n),
                    die(n),
                    given=lambda a, b: a + b >= low and a <= b,
                ),
                "You counted each pair of numbers once. The other order has a tile of its own.",
                added=True,
            ),
        ],
        hints=[
            "Draw the grid of totals. Cross out every tile below {low}.",
            "That leaves {left} tiles. In how many of those does a die show {k}?",
        ],
        solution="The total is {low} or more in {left} tiles, and the rest are ruled out. A die "
        "shows {k} in {both} of those {left}.",
        picture=empty_grid,
        reason="The clue leaves {left} tiles, and {both} of them fit.",
        solution_picture=lambda n, low, k: chance(
            lambda a, b: k in (a, b), die(n), die(n), given=lambda a, b: a + b >= low
        ),
        skill=GIVEN,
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
        skill=NOT_PUT_BACK,
    ),
    *BANK,
]
