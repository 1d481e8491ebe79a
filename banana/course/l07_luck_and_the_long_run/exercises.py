"""Lesson 07: what to expect from many trials, and what not to."""

from fractions import Fraction
from itertools import groupby, product

from banana import Exercise, Game, Mistake, coin, die
from banana.course.classics import successes

TOSSERS = KOFI, LENA, SAME = ("Kofi", "Lena", "Neither: their chances are equal")
RUNS = [10, 20, 30, 40, 50, 80, 100]
PAIRS = {"two heads": {("H", "H")}, "two tails": {("T", "T")}}


def at_least(percent: int, tosses: int) -> Fraction:
    chances = successes(Fraction(1, 2), tosses).items()
    return sum((c for heads, c in chances if heads * 100 >= percent * tosses), Fraction(0))


def trial(sides: int, spins: int, test: str) -> str:
    return f"Give a {sides}-part spinner {spins} spins. Succeed if {test}"


def trials(n: int, boxes: int) -> list[str]:
    """The right design, then the wrong ones."""
    return [
        trial(n, boxes, "you ever get a 1"),
        trial(boxes, n, "you ever get a 1"),
        trial(n, boxes, "you get a 1 exactly once"),
        f"Toss a coin {boxes} times. Succeed if you ever get a head",
    ]


def longest_streak(tosses: str) -> int:
    return max((len(list(same)) for face, same in groupby(tosses) if face == "H"), default=0)


EXERCISES = [
    Exercise(
        "luck-experimental",
        "chance",
        "Nia rolls a six-sided die {rolls} times and gets {sixes} sixes. What is her experimental "
        "probability of a six?",
        numbers={"rolls": 50, "sixes": 11},
        deal={"rolls": [20, 25, 40, 50, 80, 100], "sixes": range(2, 28)},
        where=lambda rolls, sixes: rolls <= 12 * sixes and 7 * sixes <= 2 * rolls,
        answer=lambda sixes, rolls: Fraction(sixes, rolls),
        mistakes=[
            Mistake(
                "theoretical",
                Fraction(1, 6),
                "That is the theoretical probability. Use what Nia really rolled.",
            ),
            Mistake(
                "odds",
                lambda sixes, rolls: Fraction(sixes, rolls - sixes),
                "You divided by the rolls that were not sixes. Divide by all the rolls.",
            ),
            Mistake(
                "not-six",
                lambda answer: 1 - answer,
                "That is the share of her rolls that were not sixes.",
            ),
        ],
        hints=[
            "An experimental probability comes from the results, not from the faces of the die.",
            "Divide the times she saw a six by the times she tried.",
        ],
        solution="She saw a six {sixes} times in {rolls} tries, and {sixes} ÷ {rolls} = "
        "{answer:decimal}. Another {rolls} rolls would probably give a different figure.",
    ),
    Exercise(
        "luck-expected",
        "count",
        "A fair die with {n} sides is rolled {rolls} times. What is the expected frequency of the "
        "number {face}?",
        numbers={"n": 6, "rolls": 300, "face": 5},
        deal={"n": [6, 8, 10, 12], "rolls": range(120, 961, 60), "face": [2, 3, 5]},
        where=lambda n, rolls: rolls % n == 0,
        answer=lambda n, rolls, face: die(n).chances[face] * rolls,
        mistakes=[
            Mistake(
                "face-as-ways",
                lambda n, rolls, face: Fraction(face * rolls, n),
                "It looks as if you used a chance of {face}/{n}. Only one face shows a {face}.",
            ),
            Mistake(
                "divides-by-face",
                lambda rolls, face: Fraction(rolls, face),
                "You divided by {face}. A {face} is as likely as any other of the {n} faces.",
            ),
            Mistake(
                "fifty-fifty",
                lambda rolls, face: rolls // 2 if face != 2 else None,
                "That is half of the rolls. Is the chance of a {face} one half?",
            ),
        ],
        hints=["What is the chance of a {face} on one roll?", "Multiply that chance by {rolls}."],
        solution="The chance is 1/{n}, and 1/{n} × {rolls} = {answer}. Real rolls will give about "
        "that many, but seldom exactly that many.",
    ),
    Exercise(
        "luck-two-coins",
        "count",
        "Two fair coins are tossed together, {trials} times. What is the expected frequency of "
        "{pair}?",
        numbers={"trials": 200, "pair": "two heads"},
        deal={"trials": range(60, 901, 20), "pair": list(PAIRS)},
        answer=lambda trials, pair: trials * Game(coin(), coin(), wins=PAIRS).round_chances[pair],
        mistakes=[
            Mistake(
                "three-results",
                lambda trials: round(trials / 3),
                "It looks as if you used a chance of 1/3. Two coins can land in more than three "
                "ways: HT and TH are different.",
            ),
            Mistake(
                "one-coin",
                lambda trials: trials // 2,
                "That would be right for one coin. Both coins must land the right way.",
            ),
            Mistake(
                "adds",
                lambda trials: trials,
                "That would be every time. Multiply the two coins' chances; do not add them.",
            ),
        ],
        hints=[
            "List the ways that two coins can land. How many give {pair}?",
            "Multiply the chance of {pair} by {trials}.",
        ],
        solution="Of HH, HT, TH and TT, one way gives {pair}. So 1/4 × {trials} = {answer}.",
    ),
    Exercise(
        "luck-short-run",
        "choice",
        "Kofi tosses a fair coin {kofi} times. Lena tosses it {lena} times. Who is more likely to "
        "get heads on at least {share}% of their tosses?",
        numbers={
            "kofi": 100,
            "lena": 10,
            "share": 60,
            "his": lambda kofi, share: at_least(share, kofi),
            "hers": lambda lena, share: at_least(share, lena),
        },
        deal={"kofi": RUNS, "lena": RUNS, "share": [60, 70]},
        where=lambda kofi, lena: max(kofi, lena) >= 2 * min(kofi, lena),
        choices=list(TOSSERS),
        answer=lambda his, hers: KOFI if his > hers else LENA,
        mistakes=[
            Mistake(
                "more-tries",
                lambda kofi, lena: KOFI if kofi > lena else LENA,
                "More tosses give more heads, but the question is about the share. Does a long "
                "run stray further from 50%, or stay closer?",
            ),
            Mistake(
                "size-ignored",
                SAME,
                "It is the same coin, but the number of tosses matters. Which is easier by luck: "
                "2 heads out of 2, or 20 out of 20?",
            ),
        ],
        hints=[
            "Getting {share}% heads takes luck. Does luck show more in a short run or a long one?",
            "Try an extreme case: all heads in 2 tosses, or all heads in 20.",
        ],
        solution="A short run strays from 50% more easily. Kofi's chance is {his:percent} and "
        "Lena's is {hers:percent}.",
    ),
    Exercise(
        "luck-streak",
        "chance",
        "A die with {n} sides is known to be fair. Its last {times} rolls have all been {face}s. "
        "What is the chance that the next roll is another {face}?",
        numbers={"n": 6, "face": 2, "times": 3},
        deal={"n": [4, 6, 8, 10, 12], "face": range(1, 5), "times": [3, 4]},
        answer=lambda n, face: die(n).chances[face],
        mistakes=[
            Mistake(
                "whole-streak",
                lambda n, times: Fraction(1, n) ** (times + 1),
                "That was the chance of the whole streak, before it began. The first {times} "
                "rolls have already happened. Only one is left to luck.",
            ),
            Mistake(
                "past-streak",
                lambda n, times: Fraction(1, n) ** times,
                "That was the chance of the rolls so far. The question is about the next one.",
            ),
            Mistake("due", 0, "That would make a {face} impossible. Has the die lost a face?"),
            Mistake("hot", 1, "A streak does not change a fair die. It still has its other faces."),
            Mistake(
                "fifty-fifty",
                Fraction(1, 2),
                "It happens or it does not, but those are not equally likely. Count the faces.",
            ),
        ],
        hints=[
            "Does the die know what it did before?",
            "Someone walks in now, and has seen none of the rolls. What chance would they give?",
        ],
        solution="The rolls are independent. The die still has {n} equally likely faces, and one "
        "of them is a {face}.",
    ),
    Exercise(
        "luck-explain",
        "written",
        "A fair coin lands {side}s {times} times in a row. A friend says: “Heads and tails even "
        "out in the long run, so a {due} is more likely now.” Explain what is wrong.",
        numbers={
            "times": 6,
            "side": "head",
            "due": lambda side: "tail" if side == "head" else "head",
        },
        deal={"times": range(4, 11), "side": ["head", "tail"]},
        answer="The coin has no memory, so the chance of a {due} is still 1/2. It is the share of "
        "{side}s that settles, not the counts. The {times} extra {side}s are not paid back. They "
        "just matter less and less among all the later tosses.",
        hints=[
            "Could the earlier tosses have changed the coin?",
            "How much do {times} extra {side}s matter in 20 tosses? How much in 10,000?",
        ],
        solution="A good answer says that the tosses are independent, and that the share can "
        "settle without any extra {due}s.",
    ),
    Exercise(
        "luck-head-start",
        "count",
        "You are tossing a fair coin {total} times in all. The first {first} tosses give {heads} "
        "heads. How many heads should you now expect in all {total}?",
        numbers={
            "total": 200,
            "first": 20,
            "heads": 15,
            "rest": lambda total, first: total - first,
            "more": lambda rest: rest * coin().chances["H"],
        },
        deal={"total": [100, 200, 300, 400], "first": [10, 20, 50], "heads": range(2, 35)},
        where=lambda first, heads: 2 <= abs(heads - first // 2) <= min(7, first * 0.3),
        answer=lambda heads, more: heads + more,
        mistakes=[
            Mistake(
                "catches-up",
                lambda total: total // 2,
                "That was right before you began. Now it would need the coin to make up for the "
                "first {first} tosses, and it cannot remember them.",
            ),
            Mistake(
                "keeps-going",
                lambda total, first, heads: Fraction(total * heads, first),
                "You carried on at the rate of the first {first} tosses. That was only luck: the "
                "coin is fair.",
            ),
            Mistake(
                "rest-only",
                lambda more: more,
                "That is what to expect from the tosses still to come. Add the heads so far.",
            ),
            Mistake(
                "too-many-tosses",
                lambda total, heads: heads + total // 2,
                "You allowed for {total} more tosses. But {first} of them are already done.",
            ),
        ],
        hints=[
            "Split the tosses into those that are done and those still to come.",
            "There are {rest} to come. How many heads do you expect from those?",
        ],
        solution="You have {heads} heads already. The other {rest} tosses should give about "
        "{more}, whatever came before. So expect {heads} + {more} = {answer}.",
    ),
    Exercise(
        "luck-design",
        "choice",
        "Each box of cereal has a 1 in {n} chance of holding a sticker. You buy {boxes} boxes, and "
        "want the chance of at least one sticker. Which is one trial of a good simulation? "
        "(Each spinner has equal parts, numbered from 1.)",
        numbers={
            "n": 5,
            "boxes": 3,
            "designs": trials,
            "shown": lambda designs, n, boxes: [designs[(i + n + boxes + 2) % 4] for i in range(4)],
        },
        deal={"n": range(3, 11), "boxes": range(3, 9)},
        where=lambda n, boxes: n != boxes,
        choices=[lambda shown, at=at: shown[at] for at in range(4)],
        answer=lambda designs: designs[0],
        mistakes=[
            Mistake(
                "swapped",
                lambda designs: designs[1],
                "One spin stands for one box. Which number gives the chance, and which the spins?",
            ),
            Mistake(
                "exactly-one",
                lambda designs: designs[2],
                "That trial fails if you get two stickers. Does “at least one” allow two?",
            ),
            Mistake(
                "fifty-fifty",
                lambda designs: designs[3],
                "A coin would put a sticker in half of the boxes. Is that the chance?",
            ),
        ],
        hints=[
            "One spin or toss stands for one box, so it needs the same chance as a box.",
            "Check three things: the chance of a hit, the number of goes, and what succeeds.",
        ],
        solution="A spin stands for a box, and a 1 stands for a sticker: both have chance 1/{n}. "
        "A trial needs {boxes} spins, and one sticker or more is a success.",
    ),
    Exercise(
        "luck-at-least-one",
        "chance",
        "Each box of cereal has a 1 in {n} chance of holding a sticker, whatever the others hold. "
        "You buy {boxes} boxes. What is the exact chance of at least one sticker?",
        numbers={
            "n": 5,
            "boxes": 3,
            "miss": lambda n: Fraction(n - 1, n),
            "stickers": lambda n, boxes: successes(Fraction(1, n), boxes),
            "none": lambda stickers: stickers[0],
        },
        deal={"n": [*range(3, 13), 15, 20], "boxes": [2, 3, 4]},
        answer=lambda none: 1 - none,
        mistakes=[
            Mistake(
                "adds",
                lambda n, boxes: Fraction(boxes, n) if boxes <= n else None,
                "You added the chances. By that rule {n} boxes would make a sticker certain, but "
                "they could all be empty.",
            ),
            Mistake(
                "none",
                lambda none: none,
                "That is the chance of no sticker at all. One more step!",
            ),
            Mistake(
                "exactly-one",
                lambda stickers: stickers[1],
                "That is the chance of exactly one sticker. More than one counts too.",
            ),
            Mistake(
                "all",
                lambda stickers, boxes: stickers[boxes],
                "That is the chance of a sticker in every box. One is enough.",
            ),
            Mistake(
                "one-box",
                lambda n: Fraction(1, n),
                "That is the chance for one box. You have {boxes} tries.",
            ),
        ],
        hints=[
            "Only one path of the tree has no sticker at all. Find its chance first.",
            "Each box is empty with chance {miss}. Multiply along that path, then take it from 1.",
        ],
        solution=lambda miss, boxes, none, answer: (
            f"The chance of no sticker is {' × '.join([str(miss)] * boxes)} = {none}. Every other "
            f"path has at least one, so the chance is 1 − {none} = {answer}."
        ),
    ),
    Exercise(
        "luck-code-streak",
        "function",
        'Write `longest_streak(tosses)`. It is given text such as `"THHTHHHT"`, and returns the '
        "greatest number of heads in a row: here, `3`. With no heads it returns `0`.",
        starter="""
        def longest_streak(tosses):
            # Replace the dots with your code.
            ...
        """,
        key="""
        def longest_streak(tosses):
            best = 0
            streak = 0
            for toss in tosses:
                if toss == "H":
                    streak += 1
                else:
                    streak = 0
                best = max(best, streak)
            return best
        """,
        inputs=[
            *(("".join(t),) for length in range(1, 8) for t in product("HT", repeat=length)),
            ("HT" * 6 + "HHH",),
            ("HHT" + "H" * 12 + "T",),
            ("T" * 9 + "H" * 30,),
        ],
        answer=longest_streak,
        mistakes=[
            Mistake(
                "never-resets",
                lambda tosses: tosses.count("H"),
                "You counted all the heads. A tail should send the streak back to 0.",
            ),
            Mistake(
                "last-streak",
                lambda tosses: len(tosses.split("T")[-1]),
                "That is the streak at the end. Keep the best so far in a second variable.",
            ),
            Mistake(
                "misses-the-end",
                lambda tosses: max(map(len, tosses.split("T")[:-1]), default=0),
                "You miss a streak that runs to the very end, with no tail after it.",
            ),
            Mistake(
                "tails-too",
                lambda tosses: max(len(list(same)) for _, same in groupby(tosses)),
                "You counted streaks of tails as well. Only heads count.",
            ),
        ],
        hints=[
            "Loop with `for toss in tosses:`. Keep two numbers: the streak now, and the best yet.",
            "A head adds 1 to the streak and a tail resets it. Update the best after every toss.",
        ],
        solution="Count the streak as you go, and remember the largest that it has been.",
    ),
]
