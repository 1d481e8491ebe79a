"""Lesson 06: sectors, trees, bags and "given that"."""

from collections.abc import Callable
from fractions import Fraction
from itertools import product
from math import gcd

from banana import Exercise, Game, Mistake, bag, die, spinner
from banana.course.classics import two_socks
from banana.course.l01_the_last_banana.exercises import empty_grid
from banana.games import Device

CHANCES = [Fraction(a, b) for b in range(3, 13) for a in range(1, b) if gcd(a, b) == 1]
FAVOURED = PRIYA, SAM, NEITHER = ("Priya", "Sam", "Neither: it is fair")


def chance_that(rule: Callable[..., bool], *devices: Device) -> Fraction:
    return Game(*devices, wins={"yes": rule}, otherwise="no").chances["yes"]


def green_chance(red: int, blue: int, green: int) -> Fraction:
    return spinner({"red": red, "blue": blue, "green": green}).chances["green"]


def equal_parts(red: int, blue: int, green: int, yellow: int) -> Device:
    return spinner(["red"] * red + ["blue"] * blue + ["green"] * green + ["yellow"] * yellow)


def favoured(red: int, blue: int, green: int, yellow: int) -> str:
    game = Game(equal_parts(red, blue, green, yellow), wins={PRIYA: "red"}, otherwise=SAM)
    return NEITHER if game.is_fair else max(game.ways, key=game.ways.__getitem__)


def red_or_blue(p: Fraction) -> Device:
    return spinner({"red": p, "blue": 1 - p})


def late_days(days: int, wet: Fraction, if_wet: Fraction, if_dry: Fraction) -> Fraction:
    return days * chance_that(
        lambda is_wet, wet_late, dry_late: (wet_late if is_wet == "red" else dry_late) == "red",
        *map(red_or_blue, (wet, if_wet, if_dry)),
    )


def dice_ways(n: int, rule: Callable[[int, int], bool]) -> int:
    return Game(die(n), die(n), wins={"yes": rule}, otherwise="no").ways["yes"]


def red_given_match(red: int, blue: int) -> Fraction:
    pairs = {colour: {(colour, colour)} for colour in ("red", "blue")}
    return Game(bag({"red": red, "blue": blue}, draw=2), wins=pairs).chances["red"]


def match_chance(red: int, blue: int) -> Fraction:
    return two_socks(red, blue, ("match", "odd")).chances["match"]


EXERCISES = [
    Exercise(
        "tree-sector",
        "chance",
        "A spinner has three sectors. The red one has an angle of {red}° and the blue one {blue}°. "
        "The rest is green. What is the chance of green?",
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
        ],
        hints=[
            "A whole turn is 360°. How many degrees are left for green?",
            "Green has {green}°. What share of the whole turn is that?",
        ],
        solution="Green has 360° − {red}° − {blue}° = {green}°. Its chance is its share of the "
        "whole turn: {green} out of 360.",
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
    ),
    Exercise(
        "tree-both",
        "chance",
        "A spinner lands on red with chance {p}. You spin it, and you roll a fair six-sided die. "
        "What is the chance of getting both red **and** a number above {k}?",
        numbers={"p": Fraction(2, 5), "k": 4, "high": lambda k: Fraction(6 - k, 6)},
        deal={"p": [p for p in CHANCES if p.denominator <= 8], "k": [2, 3, 4]},
        answer=lambda p, k: chance_that(
            lambda colour, roll: colour == "red" and roll > k, red_or_blue(p), die(6)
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
        ],
        hints=[
            "Sketch a tree: red or not, then above {k} or not. Which path do you want?",
            "The chance of a number above {k} is {high}. Multiply along the path.",
        ],
        solution="The chance of a number above {k} is {high}. The spinner and the die are "
        "independent, so multiply: {p} × {high} = {answer}.",
    ),
    Exercise(
        "tree-one-each",
        "chance",
        "A spinner lands on red with chance {p}, and otherwise on blue. You spin it twice. "
        "What is the chance of one red and one blue, in either order?",
        numbers={"p": Fraction(1, 4), "q": lambda p: 1 - p, "path": lambda p, q: p * q},
        deal={"p": CHANCES},
        answer=lambda p: chance_that(lambda a, b: a != b, red_or_blue(p), red_or_blue(p)),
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
        ],
        hints=[
            "Sketch the tree. Which paths have one red and one blue?",
            "Blue has chance {q}. Multiply along each of the two paths, then add them.",
        ],
        solution="Red then blue has chance {p} × {q} = {path}. Blue then red has {q} × {p} = "
        "{path}. Add the two paths: {path} + {path} = {answer}.",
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
        ],
        hints=[
            "Do the branches first. Imagine that you hold a red sock: what is left in the bag?",
            "The branches from one point add up to 1. Multiply along a path to get its end.",
        ],
        reason="The second draw is from a bag with one sock fewer, and each path is a product.",
        solution="The first draw is from {socks} socks. For the second, take away the one that "
        "you hold. Then multiply along each path.",
        skill="Fill in a probability tree",
        points=3,
    ),
    Exercise(
        "tree-not-put-back",
        "chance",
        "A bag holds {red} red and {blue} blue counters. You take one without looking, keep it, "
        "and take another. What is the chance that both are red?",
        numbers={"red": 4, "blue": 3, "total": lambda red, blue: red + blue},
        deal={"red": range(3, 10), "blue": range(2, 10)},
        answer=lambda red, blue: chance_that(
            lambda a, b: a == b == "red", bag({"red": red, "blue": blue}, draw=2)
        ),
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
        ],
        hints=[
            "Suppose that the first counter is red. What is in the bag now?",
            "The first branch is {red}/{total}. On the second branch, both numbers are one less.",
        ],
        solution=lambda red, total, answer: (
            f"The first is red with chance {red}/{total}. That leaves {red - 1} reds among "
            f"{total - 1} counters. So {red}/{total} × {red - 1}/{total - 1} = {answer}."
        ),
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
        answer=late_days,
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
        ],
        hints=[
            "Start with {days} days. How many are wet, and how many are dry?",
            "Split the {wet_days} wet days into late and on time. Then split the dry days.",
        ],
        solution="About {wet_days} days are wet, and {if_wet} of those is {wet_late}. The other "
        "{dry_days} are dry, and {if_dry} of those is {dry_late}. So {wet_late} + {dry_late} = "
        "{answer}.",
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
            "shows": lambda n, k: dice_ways(n, lambda a, b: k in (a, b)),
            "both": lambda n, low, k: dice_ways(n, lambda a, b: a + b >= low and k in (a, b)),
        },
        deal={"n": [6, 8], "low": range(6, 15), "k": range(2, 9)},
        where=lambda n, low, k: k <= n <= low <= n + k and low < 2 * n - 1,
        answer=lambda both, left: Fraction(both, left),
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
        ],
        hints=[
            "Draw the grid of totals. Cross out every tile below {low}.",
            "That leaves {left} tiles. In how many of those does a die show {k}?",
        ],
        solution="The total is {low} or more in {left} tiles, and the rest are ruled out. A die "
        "shows {k} in {both} of those {left}.",
        picture=empty_grid,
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
        ],
        hints=[
            "Draw a frequency tree for {ways} tries. Which two paths does the clue leave?",
            "About {reds} of the {ways} tries give two reds. How many give two blues?",
        ],
        solution="In {ways} tries, expect {reds} red pairs and {blues} blue pairs. The clue rules "
        "out all the rest, so the chance is {reds} out of {reds} + {blues}.",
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
    ),
]
