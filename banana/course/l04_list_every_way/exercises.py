"""Lesson 04: sample spaces, events and probability, with coins and dice."""

import operator
from fractions import Fraction
from itertools import combinations
from typing import Any

from banana import Exercise, Game, Mistake, coin, die, spinner, sum_of
from banana.text.english import listed, plural, some

TESTS = {"exactly": operator.eq, "at least": operator.ge, "at most": operator.le}
IN_WORDS = {1: "one", 2: "two", 3: "three", 4: "four"}
FAIR, FIRST, SECOND = "Yes, it is fair", "No, Asha is favoured", "No, Tom is favoured"
TWO_DICE = sum_of(die(6), 2)


def face_chance(n: int, faces: range) -> Fraction:
    return Game(die(n), wins={"yes": set(faces)}, otherwise="no").chances["yes"]


def coin_game(coins: int, test: str, number: int, side: str) -> Game:
    def happens(*faces: str) -> bool:
        return bool(TESTS[test](faces.count(side[0].upper()), number))

    return Game(*[coin()] * coins, wins={"yes": happens}, otherwise="no")


def goes_by_total(design: Any) -> bool:
    """Two ordinary dice, added first or rolled side by side, with one winner for each total."""
    dice = [device.ways for device in design.devices]
    if design.type != "Game" or dice not in ([TWO_DICE.ways], [die(6).ways] * 2):
        return False
    shares = {(sum(faces), winner) for faces, winner in design.outcomes.items()}
    return len(shares) == len(TWO_DICE.ways)


def list_coins(game: Game) -> str:
    every = ["".join(outcome.faces) for outcome in game.outcomes]
    event = ["".join(outcome.faces) for outcome in game.outcomes if outcome.winner == "yes"]
    return (
        f"The {len(every)} equally likely outcomes are {listed(every, most=len(every))}. "
        f"The event has {len(event)} of them: {listed(event, most=len(every))}."
    )


def verdict(game: Game) -> str:
    return FAIR if game.is_fair else FIRST if game.ways["Asha"] > game.ways["Tom"] else SECOND


def pairs(n: int, total: int) -> list[tuple[int, int]]:
    return [(a, total - a) for a in range(1, n + 1) if 1 <= total - a <= n]


EXERCISES = [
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
        ],
        hints=[
            "One outcome says how everything landed: each toss, and then the spinner.",
            "Keep the tossing the same, and go through every number. Then change one toss.",
        ],
        reason="Each way for the coin to land goes with every number on the spinner.",
        solution="The tossing can go {tosses} ways. Write each of them with every number in turn.",
        skill="List a sample space",
        points=2,
    ),
    Exercise(
        "list-sample-space",
        "count",
        "You toss {tossed} and roll a die with {n} sides. How many outcomes are in the sample "
        "space?",
        numbers={
            "coins": 1,
            "n": 6,
            "tossed": lambda coins: "a coin" if coins == 1 else "a 10p coin and a 2p coin,",
            "tosses": lambda coins: 2**coins,
            "listed": lambda coins: "H or T" if coins == 1 else "HH, HT, TH or TT",
        },
        deal={"coins": [1, 2], "n": range(4, 21)},
        answer=lambda coins, n: (
            Game(*[coin()] * coins, die(n), wins={1: lambda *_: True}).total_ways
        ),
        mistakes=[
            Mistake(
                "adds",
                lambda tosses, n: tosses + n,
                "You added. But an outcome gives both the toss and the roll, and any toss can go "
                "with any roll.",
            ),
            Mistake(
                "die-only",
                lambda n: n,
                "That is the sample space for the die alone. An outcome also says what was tossed.",
            ),
            Mistake(
                "unordered",
                lambda coins, n: 3 * n if coins == 2 else None,
                "Heads on the 10p with tails on the 2p is not the same as the other way round.",
            ),
        ],
        hints=[
            "Start a list. Write down every outcome in which the die shows 1.",
            "The toss gives {listed}. Each of those goes with every face of the die.",
        ],
        solution="The toss gives {listed}. Each goes with {n} faces: {tosses} × {n} = {answer}.",
    ),
    Exercise(
        "list-event",
        "chance",
        "A fair die has faces numbered 1 to {n}. What is P(more than {k})?",
        numbers={
            "n": 8,
            "k": 5,
            "event": lambda n, k: range(k + 1, n + 1),
            "size": lambda n, k: n - k,
        },
        deal={"n": [6, 8, 10, 12, 16, 20], "k": range(2, 19)},
        where=lambda n, k: 2 <= n - k <= 12,
        answer=lambda n, event: face_chance(n, event),
        mistakes=[
            Mistake(
                "includes-limit",
                lambda n, k: face_chance(n, range(k, n + 1)),
                "You counted {k} itself, but {k} is not more than {k}.",
            ),
            Mistake(
                "opposite",
                lambda answer: 1 - answer,
                "That is the probability of {k} or less. List the faces that are more than {k}.",
            ),
            Mistake(
                "one-outcome",
                lambda n: Fraction(1, n),
                "That is the probability of a single face. This event has several.",
            ),
            Mistake(
                "odds",
                lambda size, k: Fraction(size, k),
                "You divided by the faces outside the event. Divide by all the faces.",
            ),
        ],
        hints=[
            "List the faces that are more than {k}.",
            "Count your list, and divide by the number of faces on the die.",
        ],
        solution="The event is {event}. That is {size} of the {n} equally likely outcomes.",
    ),
    Exercise(
        "list-scale",
        "choice",
        "Four learners each work out a probability. Which answer **must** be wrong?",
        numbers={
            "bottom": 6,
            "turn": 0,
            "too_big": lambda bottom: f"{bottom + 1}/{bottom}",
            "tiny": lambda bottom: f"1/{bottom * 100}",
            "shown": lambda too_big, tiny, turn: (["0", tiny, too_big, "1"] * 2)[turn:],
        },
        deal={"bottom": range(3, 13), "turn": range(4)},
        choices=[lambda shown, at=at: shown[at] for at in range(4)],
        answer=lambda too_big: too_big,
        mistakes=[
            Mistake(
                "zero",
                "0",
                "A probability can be 0. Think of rolling a 7 on an ordinary die.",
            ),
            Mistake(
                "one",
                "1",
                "A probability can be 1. Think of rolling less than 7 on an ordinary die.",
            ),
            Mistake(
                "tiny",
                lambda tiny: tiny,
                "That is very unlikely, but it can happen. Think of one ticket in a big raffle.",
            ),
        ],
        hints=[
            "What are the smallest and the largest that a probability can be?",
            "Can an event have more ways than there are in the whole sample space?",
        ],
        solution="{too_big} is more than 1. No event has more ways than the whole sample space.",
    ),
    Exercise(
        "list-coins",
        "chance",
        "You toss {many} fair coins. What is the probability of {event}?",
        numbers={
            "coins": 2,
            "test": "at least",
            "number": 1,
            "side": "head",
            "many": lambda coins: IN_WORDS[coins],
            "event": lambda test, number, side: f"{test} {IN_WORDS[number]} {plural(side, number)}",
            "game": coin_game,
            "results": lambda coins, test, number: sum(
                TESTS[test](k, number) for k in range(coins + 1)
            ),
        },
        deal={"coins": [2, 3, 4], "test": [*TESTS], "number": [1, 2, 3], "side": ["head", "tail"]},
        where=lambda coins, number: number < coins,
        answer=lambda game: game.chances["yes"],
        mistakes=[
            Mistake(
                "results",
                lambda results, coins, answer: (
                    None if answer * (coins + 1) == results else Fraction(results, coins + 1)
                ),
                "You took each number of {side}s to be equally likely. Tell the coins apart, and "
                "list what each one shows.",
            ),
            Mistake(
                "unordered",
                lambda results, coins: Fraction(results, 2**coins),
                "You have missed some of the event's outcomes. HT and TH are different, so look "
                "for every order.",
            ),
            Mistake(
                "adds",
                lambda test, number: 1 if (test, number) == ("at least", 1) else None,
                "That would make it certain. Can the coins land with no {side} at all?",
            ),
            Mistake(
                "opposite",
                lambda answer, results, coins: (
                    None if 1 - answer in (answer, Fraction(results, 2**coins)) else 1 - answer
                ),
                "That is the probability that the event does not happen. Tick the outcomes that "
                "have {event}.",
            ),
        ],
        hints=[
            "Write out the sample space, with H or T for each coin in turn.",
            "Tick every outcome that has {event}. What share of the list did you tick?",
        ],
        solution=list_coins,
    ),
    Exercise(
        "list-honest-die",
        "choice",
        "Asha and Tom roll one fair six-sided die. Asha wins on {asha:or}. Tom wins on {tom:or}. "
        "Is the game fair?",
        numbers={
            "asha": (1, 2, 3, 4),
            "tom": lambda asha: [face for face in range(1, 7) if face not in asha],
            "game": lambda asha: Game(die(6), wins={"Asha": set(asha)}, otherwise="Tom"),
        },
        deal={"asha": [faces for size in (2, 3, 4) for faces in combinations(range(1, 7), size)]},
        choices=[FAIR, FIRST, SECOND],
        answer=lambda game: verdict(game),
        mistakes=[
            Mistake(
                "honest-die",
                lambda game: None if game.is_fair else FAIR,
                "The die is fair, but are the rules? Count each player's faces.",
            ),
            Mistake(
                "miscounts-asha",
                lambda game: None if verdict(game) == FIRST else FIRST,
                "Does Asha have more faces than Tom? Every face is equally likely, whatever "
                "number is on it.",
            ),
            Mistake(
                "miscounts-tom",
                lambda game: None if verdict(game) == SECOND else SECOND,
                "Does Tom have more faces than Asha? Every face is equally likely, whatever "
                "number is on it.",
            ),
        ],
        hints=[
            "The sample space is the six faces, and they are equally likely.",
            "Count Asha's faces, count Tom's, and compare.",
        ],
        solution=lambda game: (
            f"Asha has {game.ways['Asha']} of the 6 ways and Tom has {game.ways['Tom']}. "
            f"Their probabilities are {game.chances['Asha']} and {game.chances['Tom']}."
        ),
    ),
    Exercise(
        "list-total",
        "count",
        "Two dice each have {n} sides. In how many ways can their total be {total}?",
        numbers={"n": 6, "total": 9},
        deal={"n": [6, 8, 10, 12], "total": range(4, 23)},
        where=lambda n, total: total <= 2 * n - 2,
        answer=lambda n, total: sum_of(die(n), 2).ways[total],
        mistakes=[
            Mistake(
                "unordered",
                lambda n, total: sum(a <= b for a, b in pairs(n, total)),
                "You counted each pair of numbers once. Two different numbers can land either way "
                "round.",
            ),
            Mistake(
                "double-twice",
                lambda answer, total: None if total % 2 else answer + 1,
                "You counted the double twice. Swapping its dice gives the very same way.",
            ),
            Mistake(
                "missing-faces",
                lambda n, total: total - 1 if total > n + 1 else None,
                "Some of your pairs use a number above {n}, which these dice do not have.",
            ),
            Mistake(
                "results",
                1,
                "It is one total, but different rolls can make it. List them.",
            ),
        ],
        hints=[
            "Go through the faces of the first die in order. What must the second die show?",
            "Keep only the pairs in which both numbers are from 1 to {n}.",
        ],
        solution=lambda n, total: (
            f"The ways are {listed((f'{a} + {b}' for a, b in pairs(n, total)), most=n)}."
        ),
    ),
    Exercise(
        "list-explain",
        "written",
        "Two fair six-sided dice are rolled and added. A friend says: “There are six even totals "
        "but only five odd totals, so even is more likely.” Explain why your friend is wrong.",
        answer="The totals are not equally likely, so we must count ways. The even totals have "
        "1 + 3 + 5 + 5 + 3 + 1 = 18 ways, and the odd totals have 2 + 4 + 6 + 4 + 2 = 18. "
        "So even and odd are equally likely.",
        hints=[
            "Is a total of 2 as likely as a total of 7?",
            "Count the ways for the even totals, then for the odd totals.",
        ],
        solution="A good answer says that the totals are not equally likely, and shows that even "
        "and odd have 18 ways each.",
        points=2,
    ),
    Exercise(
        "list-doubles",
        "chance",
        "Two fair dice each have {n} sides. In a double, both show the same number. What is "
        "the probability of **not** rolling a double?",
        numbers={"n": 8, "ways": lambda n: n * n, "others": lambda n: n * n - n},
        deal={"n": range(4, 37)},
        answer=lambda n: Game(die(n), die(n), wins={"same": operator.eq}, otherwise="not").chances[
            "not"
        ],
        mistakes=[
            Mistake(
                "opposite",
                lambda answer: 1 - answer,
                "That is the probability of a double. You need all the other ways.",
            ),
            Mistake(
                "one-double",
                lambda ways: 1 - Fraction(1, ways),
                "You took away only one double. There is a double for every face.",
            ),
            Mistake(
                "unordered",
                lambda n: Fraction(n - 1, n + 1),
                "You counted 1 with 2 and 2 with 1 as one way. Tell the dice apart.",
            ),
            Mistake(
                "double-twice",
                lambda n: Fraction(n - 2, n),
                "You counted each double twice. A double is just one tile of the grid.",
            ),
            Mistake(
                "fifty-fifty",
                Fraction(1, 2),
                "It is a double or it is not, but those are not equally likely. Count the ways.",
            ),
        ],
        hints=[
            "The doubles are easier to count. Where do they lie in a grid of all the ways?",
            "Take the doubles away from all {ways} ways.",
        ],
        solution="There are {ways} ways and {n} are doubles. That leaves {others} out of {ways}.",
    ),
    Exercise(
        "list-replay",
        "chance",
        "Two fair six-sided dice are added. Kofi wins on a total of {kofi} and Lena on a total of "
        "{lena}. On any other total they roll again, until someone wins. What is the probability "
        "that Kofi wins in the end?",
        numbers={
            "kofi": 5,
            "lena": 10,
            "game": lambda kofi, lena: Game(TWO_DICE, wins={"Kofi": kofi, "Lena": lena}),
            "his": lambda game: game.ways["Kofi"],
            "hers": lambda game: game.ways["Lena"],
        },
        deal={"kofi": range(2, 13), "lena": range(2, 13)},
        where=lambda kofi, lena: TWO_DICE.ways[kofi] != TWO_DICE.ways[lena],
        answer=lambda game: game.chances["Kofi"],
        mistakes=[
            Mistake(
                "one-round",
                lambda game: game.round_chances["Kofi"],
                "That is Kofi's probability on one roll. They keep rolling, so leave out the ways "
                "that decide nothing.",
            ),
            Mistake(
                "results",
                Fraction(1, 2),
                "They have one total each, but the totals are not equally likely. Count the ways.",
            ),
            Mistake(
                "swapped",
                lambda game: game.chances["Lena"],
                "That is Lena's probability. Kofi's total is {kofi}.",
            ),
            Mistake(
                "odds",
                lambda his, hers: Fraction(his, hers) if his < hers else None,
                "You divided by Lena's ways. Divide by all the ways that end the game.",
            ),
            Mistake(
                "keeps-the-rest",
                lambda game: 1 - game.round_chances["Lena"],
                "You gave Kofi every way that is not Lena's. Most of those are rolled again.",
            ),
        ],
        hints=[
            "Count the ways to make {kofi} and the ways to make {lena}.",
            "Only those ways can end the game. What share of them is Kofi's?",
        ],
        solution=lambda his, hers: (
            f"Kofi has {some(his, 'way')} and Lena has {some(hers, 'way')}. The game ends on one "
            f"of those {his + hers} equally likely ways, so Kofi has {his} out of {his + hers}."
        ),
    ),
    Exercise(
        "list-design",
        "design",
        "Share the totals of two six-sided dice among three players so that the game is fair. "
        "Every total must have a winner, and every win scores the same.",
        starter="""
        shared = Game(
            sum_of(die(6), 2),
            wins={"Mei": {2, 3, 4, 5}, "Omar": {6, 7, 8}, "Tess": {9, 10, 11, 12}},
        )
        """,
        key="""
        shared = Game(
            sum_of(die(6), 2),
            wins={"Mei": {2, 3, 5, 6}, "Omar": {4, 7, 10}, "Tess": {8, 9, 11, 12}},
        )
        """,
        answer=lambda design: design.has_equal_chances and design.is_fair,
        mistakes=[
            Mistake(
                "other-dice",
                lambda design: not goes_by_total(design),
                "Keep the two six-sided dice, and let their total alone decide who wins.",
                example='shared = Game(die(6), wins={"A": {1, 2}, "B": {3, 4}, "C": {5, 6}})',
            ),
            Mistake(
                "not-three",
                lambda design: len(design.players) != 3,
                "The game needs exactly three players.",
                example='shared = Game(sum_of(die(6), 2), wins={"A": 6, "B": 8})',
            ),
            Mistake(
                "totals-left-over",
                lambda design: design.replayed_ways > 0,
                "Some totals have no winner. Give away every total from 2 to 12.",
                example='shared = Game(sum_of(die(6), 2), wins={"A": 7, "B": 6, "C": 8})',
            ),
            Mistake(
                "results",
                lambda design: not design.has_equal_chances,
                lambda design: (
                    f"The players have {listed(design.ways.values())} ways. Even out "
                    "the ways, not the number of totals."
                ),
                example='shared = Game(sum_of(die(6), 2), wins={"A": 6, "B": 7}, otherwise="C")',
            ),
        ],
        hints=[
            "There are 36 ways to share among three players. How many does each need?",
            "Totals 2 to 12 have 1, 2, 3, 4, 5, 6, 5, 4, 3, 2 and 1 ways. Make three groups of 12.",
        ],
        solution="Each player needs 12 ways. Here Mei has 1 + 2 + 4 + 5, Omar has 3 + 6 + 3 and "
        "Tess has 5 + 4 + 2 + 1. Many other answers work too.",
        points=2,
    ),
]
