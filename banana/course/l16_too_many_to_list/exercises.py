"""Lesson 16: counting without listing, distributions, and estimates."""

from fractions import Fraction
from itertools import combinations, product
from math import comb, factorial, isqrt, perm
from typing import Any

from banana import Exercise, Mistake, chance, die, spinner, stages, unordered
from banana.course import skills
from banana.course.classics import successes
from banana.course.l16_too_many_to_list._sharing import shared
from banana.course.wording import called
from banana.games import Device
from banana.pictures.picture import Picture, table
from banana.situations import counting

PERIODS = {"season": 4, "day of the week": 7, "month": 12, "hour of the day": 24}
REPEATING = ["CHEESE", "PEPPER", "COFFEE", "BALLOON", "SUCCESS", "GIGGLE", "REFEREE", "TOMATO"]
SWAYS = [
    "Counting 29 February as a birthday",
    "Having twins in the room",
    "Having 10% more births in summer",
]


def falling(top: int, factors: int) -> str:
    return " × ".join(str(top - step) for step in range(factors))


def medals(runners: str) -> Device:
    silver = {gold: die([*runners.replace(gold, "")]) for gold in runners}
    return stages(die([*runners]), silver, names=["Gold", "Silver"])


def birth_tree(n: int) -> Any:
    """The second person and the third, each matching someone before them or not."""
    second, third = (spinner({"match": taken, "new": n - taken}) for taken in (1, 2))
    people = stages(second, {"match": None, "new": third}, names=["Second person", "Third person"])
    return people.tree()


def enough(days: int) -> int:
    return next(people for people in range(1, days + 2) if 2 * shared(people, days) > 1)


def one_pair(ranks: int, hand: int) -> int:
    return ranks * comb(4, 2) * comb(ranks - 1, hand - 2) * int(4 ** (hand - 2))


def guessed(questions: int, options: int, least: int, most: int) -> Fraction:
    """The chance of guessing from `least` to `most` of them right."""
    words = f"{'exactly' if least == most else 'at least'} {least} right"
    score = called(words, lambda *marks: least <= marks.count("right") <= most)
    return chance(score, unordered(spinner({"right": 1, "wrong": options - 1}), questions))


def paths(questions: int, right: int) -> Picture:
    """Every order of so many right answers among the wrong ones."""
    places = range(questions)
    rows = [["✓" if at in hit else "×" for at in places] for hit in combinations(places, right)]
    return table([f"Q{at + 1}" for at in places], rows)


EXERCISES = [
    Exercise(
        "many-list-medals",
        "list",
        "The runners {names} race for a gold medal and a silver. List every way that the medals "
        "can go. Write the gold first.",
        numbers={
            "runners": "ABCD",
            "names": lambda runners: [*runners],
            "n": lambda runners: len(runners),
        },
        deal={"runners": ["JKL", "PQR", "XYZ", "EFGH", "JKLM", "PQRS", "WXYZ"]},
        devices=medals,
        answer=True,
        mistakes=[
            Mistake(
                "one-order",
                lambda runners: list(combinations(runners, 2)),
                "You have each pair of runners once. But it matters which of them gets the gold.",
            ),
            Mistake(
                "put-back",
                lambda runners: list(product(runners, repeat=2)),
                "One runner cannot take both medals.",
            ),
            Mistake(
                "one-winner",
                lambda runners: [(runners[0], silver) for silver in runners[1:]],
                "You gave every gold to the same runner. Each of the others could win it too.",
            ),
        ],
        hints=[
            "Give the first runner the gold. Who could get the silver?",
            "Now give the gold to each of the others in turn. Every group is the same size.",
        ],
        solution=lambda n: f"Any of the {n} can take gold, and each leaves {n - 1} for silver.",
        reason=lambda n: f"{n} for gold, and then {n - 1} for silver: {n} × {n - 1} ways.",
        skill=skills.COUNTING,
        level="first step",
        points=2,
    ),
    Exercise(
        "many-orders",
        "count",
        "Mia has {n} songs to choose from. She will play {r} different ones, one after another. "
        "How many playlists are possible? A different order makes a different playlist.",
        numbers={
            "n": 9,
            "r": 3,
        },
        deal={"n": range(6, 16), "r": [3, 4]},
        answer=lambda n, r: counting.orders(n, r),
        mistakes=[
            Mistake(
                "whole-list",
                lambda n: factorial(n),
                "That puts all {n} songs in order. Stop after {r} of them.",
            ),
            Mistake(
                "one-set",
                lambda r: factorial(r),
                "That is the orders of one set of {r} songs. The first can be any of the {n}.",
            ),
            Mistake("one-more", lambda n, r: perm(n, r + 1), "That is for one song too many."),
            Mistake(
                "wrong-factorial",
                lambda n, r: factorial(n) // factorial(r),
                "You divided by {r}!. Divide by the orders of the songs that are **not** played.",
            ),
            Mistake(
                "turned",
                lambda n, r: r**n,
                "Multiply one number for each of the {r} places: the songs that could go there.",
            ),
        ],
        skill=skills.COUNTING,
    ),
    Exercise(
        "many-birth-tree",
        "fill",
        "Ravi asks three strangers in turn in which **{period}** they were born. Take all {n} to "
        "be equally likely. Each says a *new* one, or there is a *match* and he stops. Fill in the "
        "tree.",
        numbers={"period": "month", "n": lambda period: PERIODS.get(period, 10)},
        deal={"period": [*PERIODS, "year of a decade"]},
        answer=lambda n: birth_tree(n).blank(
            "new", "match | new", "new | new", "new, match", "new, new"
        ),
        mistakes=[
            Mistake(
                "one-to-miss",
                lambda n: {"match | new": Fraction(1, n), "new | new": Fraction(n - 1, n)},
                "The third person could match either of the two before.",
            ),
            Mistake(
                "not-put-back",
                lambda n: {"match | new": Fraction(1, n - 1), "new | new": Fraction(n - 2, n - 1)},
                "Nothing is taken out of a bag here. The third person still has all {n} to be "
                "born in.",
            ),
            Mistake(
                "one-fewer",
                lambda n: {"match | new": Fraction(2, n - 1), "new | new": Fraction(n - 3, n - 1)},
                "There are two to miss, but they are still out of all {n}.",
            ),
            Mistake(
                "branches-swapped",
                lambda n: {"match | new": Fraction(n - 2, n), "new | new": Fraction(2, n)},
                "Those two are the wrong way round. A match means one of the two that have been "
                "said.",
            ),
        ],
        hints=[
            "When the third person speaks, how many of the {n} have been said already?",
            "Each fork adds up to 1. For the end of a path, multiply along it.",
        ],
        solution=lambda n: (
            f"The second person must miss 1 of the {n}, and the third must miss 2. So all three "
            f"are different with chance {n - 1}/{n} × {n - 2}/{n}."
        ),
        reason="Each new person has one more to miss, out of the same {n}.",
        skill=skills.OR_AND_NOT,
        level="first step",
        points=2,
    ),
    Exercise(
        "many-shared",
        "chance",
        "Mia meets {people} strangers. What is the chance that at least two of them were born in "
        "the same **{period}**? Take all {n} to be equally likely.",
        numbers={
            "people": 5,
            "period": "month",
            "n": lambda period: PERIODS[period],
            "path": lambda people, n: " × ".join(f"{n - k}/{n}" for k in range(1, people)),
            "different": lambda people, n: 1 - shared(people, n),
        },
        deal=[
            {"people": people, "period": period}
            for period, most in (("day of the week", 5), ("month", 6), ("hour of the day", 4))
            for people in range(3, most + 1)
        ],
        answer=lambda people, n: shared(people, n),
        mistakes=[
            Mistake(
                "all-different",
                lambda different: different,
                "That is the chance that they are all different. One step is left.",
            ),
            Mistake(
                "one-pair",
                lambda n: Fraction(1, n),
                "That is the chance for just two people. Here any two of the {people} could match.",
            ),
            Mistake(
                "people-over-days",
                lambda people, n: Fraction(people, n),
                "The people divided by {n} is not the chance of a match. Find the chance that "
                "they are all different first.",
            ),
            Mistake(
                "last-person",
                lambda people, n: Fraction(people - 1, n),
                "Did you look at one person only? The others could match each other, too. Or did "
                "the bottoms of your fractions shrink? They all stay at {n}.",
            ),
            Mistake(
                "adds-pairs",
                lambda people, n: (
                    Fraction(comb(people, 2), n) if people < comb(people, 2) < n else None
                ),
                "You added 1/{n} for each pair. But several pairs can match at once, so that "
                "counts some ways twice.",
            ),
            Mistake(
                "matches-me",
                lambda people, n: 1 - Fraction(n - 1, n) ** (people - 1),
                "That is the chance that someone matches the first person. Each new person must "
                "miss everyone before them.",
            ),
            Mistake(
                "one-named",
                lambda people, n: 1 - Fraction(n - 1, n) ** people,
                "That is the chance that someone was born in one named {period}. A match can be "
                "in any of them.",
            ),
            Mistake(
                "one-more",
                lambda people, n: shared(people + 1, n),
                "That is for one person too many. The first person has nobody to miss.",
            ),
            Mistake(
                "one-fewer",
                lambda people, n: shared(people - 1, n) if people > 3 else None,
                "That is for one person too few. Everyone after the first needs a fraction.",
            ),
            Mistake(
                "all-match",
                lambda people, n: Fraction(1, n ** (people - 1)),
                "That is the chance that all {people} match. Two are enough.",
            ),
            Mistake(
                "all-named",
                lambda people, n: Fraction(1, n**people),
                "That has everyone born in one named {period}. Any two matching is enough.",
            ),
            Mistake(
                "choices-on-top",
                lambda people, n: 1 - Fraction(comb(n, people), n**people),
                "Your bottom counts orders, but your top counts choices. Count orders in both.",
            ),
            Mistake(
                "two-named",
                lambda n: Fraction(1, n**2),
                "That has two named people born in one named {period}. Any two can match, in "
                "any {period}.",
            ),
            Mistake(
                "share-of-people",
                lambda people: Fraction(2, people),
                "That is two people out of {people}, not a chance. Find the chance that all are "
                "different.",
            ),
        ],
        hints=[
            "Find the chance of the opposite first: that they are all different.",
            "The second must miss 1 of the {n}, the third must miss 2, and so on. Multiply.",
        ],
        solution="P(all different) = {path} = {different}. A match is the opposite, so its chance "
        "is 1 − {different}, or about {answer:percent}.",
        reason="It is 1 − P(all different), which is 1 − {path}.",
        skill=skills.OR_AND_NOT,
    ),
    Exercise(
        "many-model",
        "choice",
        "Which of these would make the simple model's answer for 23 people **badly** wrong?",
        choices=SWAYS,
        answer=SWAYS[1],
        mistakes=[
            Mistake(
                "leap-day",
                SWAYS[0],
                "That adds one rare day to 365 others. Could so little change the answer much?",
            ),
            Mistake(
                "uneven",
                SWAYS[2],
                "Busy days do make a match more likely, but 10% barely changes the chance.",
            ),
        ],
        hints=[
            "Try each change by itself in the lesson's chart.",
            "Which change makes one person's birthday depend on another's?",
        ],
        solution="The leap day and the busy summer each move the chance by less than a tenth of a "
        "percentage point. Twins make a match all but certain.",
        reason="Twins' birthdays are not independent. Slightly uneven days hardly matter.",
        skill=skills.SIMULATION,
    ),
    Exercise(
        "many-together",
        "count",
        "A group of {n} friends stand in a row for a photograph. Two of them, Mia and Ravi, must "
        "stand next to each other. In how many orders can the friends stand?",
        numbers={"n": 6, "things": lambda n: n - 1, "orders": lambda things: factorial(things)},
        deal={"n": range(5, 13)},
        answer=lambda orders: 2 * orders,
        mistakes=[
            Mistake(
                "one-order",
                lambda orders: orders,
                "That keeps Mia on the same side of Ravi every time. They can also swap places.",
            ),
            Mistake(
                "ignores-pair",
                lambda n: factorial(n),
                "That counts every order, even those with someone between Mia and Ravi.",
            ),
            Mistake(
                "pair-fixed",
                lambda n: 2 * factorial(n - 2),
                "That keeps the pair in one place. They can stand anywhere along the row.",
            ),
            Mistake(
                "pair-not-joined",
                lambda n: 2 * factorial(n),
                "Once Mia and Ravi are one block, there are fewer than {n} things to put in order.",
            ),
        ],
        hints=[
            "Treat Mia and Ravi as one block. How many things are there now to put in order?",
            "Count the orders of {things} things. How many orders are there inside the block?",
        ],
        solution="With Mia and Ravi as one block there are {things} things, which have {things}! = "
        "{orders:,} orders. The two can swap places inside the block, so multiply by 2.",
        reason="The block and the others have {things}! orders, and the block has 2 of its own.",
        skill=skills.COUNTING,
    ),
    Exercise(
        "many-repeats",
        "count",
        "Mia has a tile for each letter of the word {word}. In how many different orders can she "
        "lay them all in a row? Tiles with the same letter look exactly alike.",
        numbers={"word": "BANANA"},
        deal={"word": REPEATING},
        answer=lambda word: counting.arrangements(word),
        skill=skills.COUNTING,
    ),
    Exercise(
        "many-lottery",
        "chance",
        "A school lottery draws {r} of {n} numbered balls. Ravi's ticket has {r} different "
        "numbers, and wins if they are all drawn, in any order. What is the chance that it wins?",
        numbers={
            "n": 20,
            "r": 4,
            "orders": lambda n, r: perm(n, r),
            "repeats": lambda r: factorial(r),
            "tickets": lambda n, r: comb(n, r),
            "top": lambda n, r: falling(n, r),
            "bottom": lambda r: falling(r, r),
        },
        deal={"n": range(9, 26), "r": [3, 4]},
        answer=lambda tickets: Fraction(1, tickets),
        mistakes=[
            Mistake(
                "one-order",
                lambda orders: Fraction(1, orders),
                "That is the chance of his numbers in one exact order. Any order wins.",
            ),
            Mistake(
                "put-back",
                lambda n, r: Fraction(1, n**r),
                "That puts each ball back, and needs one exact order. Neither is true here.",
            ),
            Mistake(
                "put-back-any-order",
                lambda n, r, repeats: Fraction(repeats, n**r),
                "You allowed for the order. But each ball drawn leaves one fewer in the drum.",
            ),
            Mistake(
                "one-ball",
                lambda n, r: Fraction(r, n),
                "That is the chance that the first ball is one of his. The rest must be, too.",
            ),
            Mistake(
                "same-each-time",
                lambda n, r: Fraction(r, n) ** r,
                "The chance changes after each ball: fewer of his numbers are left to come.",
            ),
            Mistake(
                "divides-by-balls",
                lambda r, orders: Fraction(r, orders),
                "You allowed for {r} orders. In how many orders can {r} balls really come out?",
            ),
            Mistake(
                "one-number",
                lambda n: Fraction(1, n),
                "That is the chance of one number on one draw. Count the possible tickets.",
            ),
            Mistake(
                "ticket-for-each-number",
                lambda r, tickets: Fraction(r, tickets),
                "You have counted the choices. His {r} numbers together make just one of them.",
            ),
            Mistake(
                "one-set",
                lambda repeats: Fraction(1, repeats),
                "That counts the orders of his own {r} numbers. Any of the {n} balls can be drawn.",
            ),
        ],
        hints=[
            "Count the orders in which {r} of the {n} balls can come out.",
            "Each choice of balls is in that count {bottom} times. Only one choice is Ravi's.",
        ],
        solution="There are {top} = {orders:,} orders. Each choice of balls has {bottom} = "
        "{repeats} of them. So there are {orders:,} ÷ {repeats} = {tickets:,} choices. One wins.",
        reason="His ticket is one of {orders:,} ÷ {repeats} equally likely choices.",
        skill=skills.COUNTING,
    ),
    Exercise(
        "many-guess",
        "chance",
        "A quiz has {questions} questions, each with {options} options. Ravi guesses them all. "
        "What is the chance that he gets **exactly {right}** right?",
        numbers={
            "questions": 5,
            "options": 4,
            "right": 2,
            "p": lambda options: Fraction(1, options),
            "path": lambda p, questions, right: p**right * (1 - p) ** (questions - right),
            "ways": lambda questions, right: comb(questions, right),
        },
        deal={"questions": [4, 5, 6], "options": [3, 4, 5], "right": [2, 3]},
        where=lambda questions, right: right < questions - 1,
        answer=lambda questions, options, right: guessed(questions, options, right, right),
        mistakes=[
            Mistake(
                "orders",
                lambda path, questions, right: path * perm(questions, right),
                "You counted orders. Getting questions 1 and 2 right is the same path as 2 and 1.",
            ),
            Mistake(
                "path-each",
                lambda path, questions: path * questions,
                "There are more than {questions} paths. Count the choices of {right} questions.",
            ),
            Mistake(
                "score",
                lambda questions, right: Fraction(right, questions),
                "That is his score as a fraction, not the chance of getting that score.",
            ),
            Mistake(
                "even-odds",
                lambda questions, ways: Fraction(ways, 2**questions),
                "The paths are not equally likely. A guess is more often wrong than right.",
            ),
            Mistake(
                "swapped",
                lambda p, questions, right: (
                    successes(1 - p, questions)[right] if 2 * right != questions else None
                ),
                "That is the chance of exactly {right} wrong. A guess is right with chance {p}.",
            ),
            Mistake(
                "or-more",
                lambda p, questions, right: sum([*successes(p, questions).values()][right:]),
                "That is the chance of {right} or more. Use just one bar of the chart.",
            ),
            Mistake(
                "adds",
                lambda p, right: right * p if right * p < 1 else None,
                "You added {p} for each right answer. Multiply along a path, then count the paths.",
            ),
            Mistake(
                "ten-questions",
                lambda p, right: successes(p, 10)[right],
                "That is for 10 questions. This quiz has {questions}.",
            ),
        ],
        solution_picture=paths,
        skill=skills.DISTRIBUTIONS,
    ),
    Exercise(
        "many-pair",
        "chance",
        "A pack has {ranks} ranks in each of 4 suits. You are dealt {hand} cards. What is the "
        "chance of exactly **one pair**: two cards of one rank, and no other match?",
        optional=True,
        numbers={
            "ranks": 13,
            "hand": 4,
            "others": lambda hand: hand - 2,
            "pack": lambda ranks: 4 * ranks,
            "hands": lambda pack, hand: comb(pack, hand),
            "pairs": one_pair,
        },
        deal={"ranks": range(6, 14), "hand": [4, 5]},
        where=lambda ranks, hand: (ranks, hand) != (13, 5),
        answer=lambda pairs, hands: Fraction(pairs, hands),
        mistakes=[
            Mistake(
                "one-rank",
                lambda answer, ranks: answer / ranks,
                "That is for a pair of one named rank. The pair can be of any rank.",
            ),
            Mistake(
                "pair-suits",
                lambda answer: answer / 6,
                "Have you chosen the pair's two suits? Or did you fix which two cards match?",
            ),
            Mistake(
                "other-suits",
                lambda answer, others: answer / 4**others,
                "Each card outside the pair can be of any of the 4 suits.",
            ),
            Mistake(
                "ordered-rest",
                lambda answer, others: answer * factorial(others),
                "You counted some cards in order, so each hand is in your count more than once.",
            ),
            Mistake(
                "ordered-hands",
                lambda answer, hand: answer / factorial(hand),
                "You counted the pairs as choices, but all the hands as orders. Use choices twice.",
            ),
            Mistake(
                "any-rest",
                lambda ranks, pack, others, hands: Fraction(
                    6 * ranks * comb(pack - 4, others), hands
                ),
                "You let the other cards match each other. Their ranks must all be different.",
            ),
            Mistake(
                "or-better",
                lambda ranks, hand, hands: 1 - Fraction(comb(ranks, hand) * 4**hand, hands),
                "That is the chance of any match. Leave out two pairs, and three or four alike.",
            ),
            Mistake(
                "two-cards",
                lambda pack: Fraction(3, pack - 1),
                "That is the chance of a pair in just two cards. You hold {hand}.",
            ),
            Mistake(
                "five-cards",
                Fraction(352, 833),
                "That is the example's answer, for five cards from 52. Count the hands for this "
                "deal.",
            ),
            Mistake(
                "other-hands",
                lambda pairs: Fraction(pairs, comb(52, 5)),
                "Your top is right, but the bottom is the example's. Count the choices of "
                "{hand} cards from {pack}.",
            ),
            Mistake(
                "pair-only",
                lambda ranks, hands: Fraction(6 * ranks, hands),
                "That counts only the pair. Multiply by the ways to choose the other cards.",
            ),
            Mistake(
                "any-rest-in-order",
                lambda ranks, pack, others, hands: Fraction(
                    6 * ranks * perm(pack - 4, others), hands
                ),
                "You counted the other cards in order, and let them match each other. Choose "
                "their ranks, then their suits.",
            ),
        ],
        hints=[
            "Choose the pair's rank, its two suits, the other ranks, and a suit for each of those.",
            "Multiply those four counts. Then divide by the {hands:,} choices of {hand} cards.",
        ],
        solution=lambda ranks, others, pairs, hands: (
            f"The pair has {ranks} ranks and 6 choices of suits. The other {others} ranks can be "
            f"chosen in {comb(ranks - 1, others)} ways, and their suits in {4**others}. "
            f"Multiplying gives {pairs:,} of the {hands:,} hands."
        ),
        reason="Of the {hands:,} equally likely hands, {pairs:,} have one pair.",
        skill=skills.COUNTING,
        level="stretch",
    ),
    Exercise(
        "many-margin",
        "count",
        "After {games:,} games, an estimate has a margin of about {margin} percentage points. "
        "About how many games **in all** would bring the margin down to {target:decimal}?",
        numbers={
            "games": 100,
            "times": 5,
            "margin": lambda games: 100 // isqrt(games),
            "target": lambda margin, times: Fraction(margin, times),
        },
        deal={"games": [25, 100, 400, 625], "times": [2, 4, 5, 10]},
        answer=lambda games, times: games * times**2,
        mistakes=[
            Mistake(
                "in-proportion",
                lambda games, times: games * times,
                "It takes more than that. Even halving the margin takes four times the games.",
            ),
            Mistake(
                "fewer",
                lambda games, times: Fraction(games, times),
                "Fewer games would make the margin wider, not narrower.",
            ),
            Mistake(
                "halves-once",
                lambda games, times: 4 * games if times > 4 else None,
                "That only halves the margin. It must be divided by {times}.",
            ),
            Mistake(
                "doubles-the-factor",
                lambda games, times: 2 * times * games if times > 2 else None,
                "Halving takes four times the games because 4 is 2 squared, not 2 doubled.",
            ),
            Mistake(
                "extra-only",
                lambda games, answer: answer - games,
                "That is how many more. Count the first {games:,} games too.",
            ),
            Mistake(
                "halves-twice",
                lambda games, times: 16 * games if times == 5 else None,
                "That divides the margin by 4. It must be divided by {times}.",
            ),
            Mistake(
                "factor-only",
                lambda times: times**2,
                "That is how many times the games you need. Multiply it by {games:,}.",
            ),
        ],
        hints=[
            "By what number must the margin be divided?",
            "To divide the margin by a number, multiply the games by that number squared.",
        ],
        solution="The margin must be divided by {times}. That takes {times} × {times} times the "
        "games: {times} × {times} × {games:,} = {answer:,}.",
        reason="Dividing the margin by {times} takes {times} × {times} times the games.",
        skill=skills.SIMULATION,
    ),
    Exercise(
        "many-explain",
        "written",
        "Holding at 20, Mia wins {first} of 100 games of Pig. Holding at 25, she wins {second} of "
        "100. She says, “That proves that 25 is better.” Explain why it does not.",
        numbers={"first": 68, "gap": 5, "second": lambda first, gap: first + gap},
        deal={"first": range(64, 72), "gap": range(3, 7)},
        answer="With 100 games, each estimate has a margin of about 10 percentage points. The gap "
        "is only {gap}, so luck could easily have made it. Either plan could be better. She "
        "needs many more games to tell.",
        checklist=[
            "It says how big the margin is for 100 games.",
            "It compares the gap between her results with the margin.",
            "It says that more games are needed, not that the plans are equal.",
        ],
        reasons=[
            "In only 100 games each, luck alone often makes a gap of {gap}.",
            Mistake(
                "equal",
                "The results are so close that the two plans must be equally good.",
                "Too close to tell is not the same as equal. More games might show a real gap.",
            ),
            Mistake(
                "never",
                "Pig is all luck, so playing it cannot tell you which plan is better.",
                "Playing soon showed that holding at 5 is poor. What is different about this gap?",
            ),
            Mistake(
                "must-always-win",
                "Holding at 25 still lost many games, so it is not the better plan.",
                "Even the best plan loses some games. The question is which wins more often.",
            ),
        ],
        hints=[
            "About how wide is the margin after 100 games?",
            "Is the gap between her two results bigger or smaller than that?",
        ],
        solution="A good answer compares the gap with the margin, and leaves the question open.",
        reason="A gap of {gap} is well inside a margin of about 10.",
        skill=skills.SIMULATION,
    ),
    Exercise(
        "many-code-enough",
        "function",
        "A year on Mars has about 669 days. Write `enough(days)`: the fewest people for whom a "
        "shared birthday is more likely than not, in a year of that many equally likely days.",
        starter="""
            def enough(days):
                # Add one person at a time.
                ...
        """,
        key="""
            def enough(days):
                people, different = 1, 1
                while different >= 0.5:
                    different *= (days - people) / days
                    people += 1
                return people
        """,
        inputs=[(days,) for days in (4, 7, 12, 24, 52, 100, 365, 669, 1000)],
        answer=enough,
        mistakes=[
            Mistake(
                "one-fewer",
                lambda days: enough(days) - 1,
                "That is one person too few. Have you counted the first, who has nobody to miss?",
            ),
            Mistake(
                "one-more",
                lambda days: enough(days) + 1,
                "That is one person too many. Stop as soon as the chance of a match passes 1/2.",
            ),
            Mistake(
                "certain",
                lambda days: days + 1,
                "That many people make a match certain. It only has to be more likely than not.",
            ),
            Mistake("earth-only", lambda days: enough(365), "Use `days`, not 365."),
        ],
        hints=[
            "Start with one person. Keep the chance that all are different so far, which is 1.",
            "While it is 0.5 or more, multiply it by `(days - people) / days` and add a person.",
        ],
        solution="Each new person must miss the days already taken. Stop when the chance that all "
        "have done so falls below a half.",
        reason="A match is more likely than not once P(all different) is below 1/2.",
        skill=skills.OR_AND_NOT,
    ),
    Exercise(
        "many-codes",
        "count",
        "A lock has {wheels} wheels, each with {marks} different marks. How many codes can be set?",
        numbers={
            "wheels": 3,
            "marks": 8,
        },
        deal={"wheels": [3, 4], "marks": range(5, 13)},
        answer=lambda wheels, marks: counting.codes(marks, wheels),
        skill=skills.COUNTING,
        level="first step",
        bank=True,
    ),
    Exercise(
        "many-choices",
        "count",
        "A team of {r} is picked from {n} friends. How many different teams are possible?",
        numbers={
            "n": 10,
            "r": 3,
        },
        deal={"n": range(7, 17), "r": [3, 4]},
        answer=lambda n, r: counting.choices(n, r),
        mistakes=[
            Mistake(
                "one-division",
                lambda n, r: factorial(n) // factorial(r),
                "{n}! puts everyone in order. Divide by the orders of those left out, too.",
            ),
        ],
        skill=skills.COUNTING,
        bank=True,
    ),
    Exercise(
        "many-match-me",
        "chance",
        "You meet {people} strangers. What is the chance that at least one was born in the same "
        "**{period}** as **you**? Take all {n} to be equally likely.",
        numbers={
            "people": 4,
            "period": "month",
            "n": lambda period: PERIODS[period],
            "miss": lambda n: Fraction(n - 1, n),
        },
        deal={"people": [2, 3, 4], "period": [*PERIODS][1:]},
        answer=lambda n, people: chance(
            called("at least one match", lambda *met: "match" in met),
            unordered(spinner({"match": 1, "miss": n - 1}), people),
        ),
        mistakes=[
            Mistake(
                "any-two",
                lambda people, n: shared(people + 1, n),
                "That is the chance that any two of you match. Here only a match with you counts.",
            ),
            Mistake(
                "each-other",
                lambda people, n: shared(people, n) if people > 2 else None,
                "That is the chance that two strangers match each other. They must match you.",
            ),
        ],
        hints=[
            "Find the chance that they all miss your {period}.",
            "Each misses it with chance {miss}, whatever the others do.",
        ],
        skill=skills.OR_AND_NOT,
        bank=True,
    ),
    Exercise(
        "many-read-distribution",
        "chance",
        lambda chances, least: (
            f"The table gives the distribution of X, the goals that a team scores in a match. "
            f"What is P(X ≥ {least})?\n\n| x | 0 | 1 | 2 | 3 | 4 |\n|---|---|---|---|---|---|\n"
            f"| P(X = x) | {' | '.join(f'{c / 100:g}' for c in chances)} |"
        ),
        numbers={
            "chances": (15, 30, 35, 12, 8),
            "least": 2,
            "bars": lambda chances: [Fraction(c, 100) for c in chances],
            "wanted": lambda bars, least: bars[least:],
        },
        deal={
            "chances": [
                (20, 35, 24, 15, 6),
                (10, 25, 40, 18, 7),
                (28, 34, 22, 11, 5),
                (12, 26, 31, 22, 9),
            ],
            "least": [1, 2, 3],
        },
        answer=lambda wanted: sum(wanted),
        mistakes=[
            Mistake(
                "one-bar",
                lambda wanted: wanted[0],
                "That is exactly {least}. The sign ≥ means {least} or more.",
            ),
            Mistake(
                "strict",
                lambda wanted: sum(wanted[1:]),
                "You left out {least} itself. The sign ≥ includes it.",
            ),
            Mistake(
                "at-most",
                lambda bars, least: sum(bars[: least + 1]),
                "That is {least} or fewer. The sign ≥ means {least} or more.",
            ),
            Mistake("opposite", lambda answer: 1 - answer, "That is fewer than {least}."),
        ],
        hints=["Which values of x are {least} or more?", "Add up the chances of those values."],
        solution="Only one value can happen in a match, so add {wanted:decimal}.",
        reason="The values cannot happen together, so their chances add.",
        skill=skills.DISTRIBUTIONS,
        level="first step",
        bank=True,
    ),
    Exercise(
        "many-pass",
        "chance",
        "A quiz has {questions} questions, each with {options} options. You guess them all. What "
        "is the chance of getting **at least {least}** right?",
        numbers={
            "questions": 5,
            "options": 4,
            "least": lambda questions: questions - 1,
            "p": lambda options: Fraction(1, options),
            "perfect": lambda p, questions: p**questions,
        },
        deal={"questions": [3, 4, 5], "options": [3, 4, 5]},
        answer=lambda questions, options, least: guessed(questions, options, least, questions),
        mistakes=[
            Mistake(
                "score",
                lambda least, questions: Fraction(least, questions),
                "That is the pass mark as a fraction, not the chance of reaching it.",
            ),
            Mistake(
                "no-miss",
                lambda questions, p, least, perfect: questions * p**least + perfect,
                "A path with exactly {least} right must include the wrong answer's chance too.",
            ),
        ],
        skill=skills.DISTRIBUTIONS,
        level="stretch",
        bank=True,
    ),
    Exercise(
        "many-range",
        "chance",
        "A horse wins {wins:,} of {races:,} races. The margin is about 1/√n, where n is the number "
        "of races. What is the **top** of the likely range for its true chance?",
        numbers={
            "races": 400,
            "share": Fraction(42, 100),
            "wins": lambda races, share: int(races * share),
            "margin": lambda races: Fraction(1, isqrt(races)),
        },
        deal={"races": [100, 400, 2500], "share": [Fraction(n, 100) for n in range(36, 60, 3)]},
        answer=lambda share, margin: share + margin,
        mistakes=[
            Mistake("estimate", lambda share: share, "That is the estimate. Now add its margin."),
            Mistake("margin", lambda margin: margin, "That is the margin. Add it to the estimate."),
            Mistake("bottom", lambda share, margin: share - margin, "That is the range's bottom."),
            Mistake(
                "no-root",
                lambda share, races: share + Fraction(1, races),
                "You added 1/n. Take the square root of n first.",
            ),
            Mistake(
                "half-margin",
                lambda share, margin: share + margin / 2,
                "The whole margin goes on each side of the estimate.",
            ),
        ],
        hints=["The estimate is the wins divided by the races.", "The margin is {margin:decimal}."],
        solution="The estimate is {wins:,} ÷ {races:,} = {share:decimal}, and the margin is "
        "{margin:decimal}. Add them to get {answer:decimal}.",
        reason="It is the estimate, {share:decimal}, plus the margin, {margin:decimal}.",
        skill=skills.SIMULATION,
        level="first step",
        bank=True,
    ),
]
