"""Lesson 07: what to expect from many trials, and what not to."""

from fractions import Fraction
from itertools import groupby, product

from banana import Exercise, Mistake, bag, chance, coin, die, spinner, stages
from banana.course import skills
from banana.course.classics import successes
from banana.course.l07_luck_and_the_long_run._bank import BANK
from banana.course.wording import called

TOSSERS = KOFI, LENA, SAME = ("Kofi", "Lena", "Neither: their chances are equal")
RUNS = [10, 20, 30, 40, 50, 80, 100]
ENDS = ("H, H", "H, T", "T, H", "T, T")
PAIRS = {"two heads": ("H", "H"), "two tails": ("T", "T")}


def at_least(percent: int, tosses: int) -> Fraction:
    chances = successes(Fraction(1, 2), tosses).items()
    return sum((c for heads, c in chances if heads * 100 >= percent * tosses), Fraction(0))


def point_up(ups: int, drops: int) -> Fraction:
    return bag({"point up": ups, "on its side": drops - ups}).chances["point up"]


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


def some_sticker(n: int, boxes: int) -> Fraction:
    box = spinner({"sticker": 1, "empty": n - 1})
    row = stages(*[box] * boxes, names=[f"Box {at + 1}" for at in range(boxes)])
    return chance(called("at least one sticker", lambda *found: "sticker" in found), row)


def longest_streak(tosses: str) -> int:
    return max((len(list(same)) for face, same in groupby(tosses) if face == "H"), default=0)


EXERCISES = [
    Exercise(
        "luck-experimental",
        "chance",
        "Lena rolls a six-sided die {rolls} times and gets {sixes} sixes. What is her "
        "experimental probability of a six?",
        numbers={"rolls": 50, "sixes": 11},
        deal={"rolls": [20, 25, 40, 50, 80, 100], "sixes": range(2, 28)},
        where=lambda rolls, sixes: rolls <= 12 * sixes and 7 * sixes <= 2 * rolls,
        answer=lambda sixes, rolls: bag({"six": sixes, "other": rolls - sixes}).chances["six"],
        mistakes=[
            Mistake(
                "theoretical",
                Fraction(1, 6),
                "That is the theoretical probability. Use what Lena really rolled.",
            ),
            Mistake(
                "face-as-ways",
                lambda rolls: Fraction(6, rolls),
                "Six is the name of the face. How many times did she see it?",
            ),
            Mistake(
                "mixes-theory",
                lambda answer: answer / 6,
                "You multiplied by 1/6 as well. An experimental probability uses only the results.",
            ),
        ],
        hints=[
            "An experimental probability comes from the results, not from the faces of the die.",
            "Divide the times she saw a six by the times she tried.",
        ],
        solution="She saw a six {sixes} times in {rolls} tries, and {sixes} ÷ {rolls} = "
        "{answer:decimal}. Another {rolls} rolls would probably give a different figure.",
        reason="It is the times seen over the times tried, whatever the theory says.",
        skill=skills.FREQUENCY,
        level="first step",
    ),
    Exercise(
        "luck-pin-estimate",
        "chance",
        "Lena drops a drawing pin {few} times, and it lands point up {hers} times. Kofi drops the "
        "same pin {many} times, and it lands point up {his} times. Use **all** their results to "
        "estimate the chance of point up.",
        numbers={
            "few": 20,
            "hers": 17,
            "many": 80,
            "his": 48,
            "ups": lambda hers, his: hers + his,
            "drops": lambda few, many: few + many,
        },
        deal=[
            {"few": few, "hers": hers, "many": many, "his": his}
            for few, ups, many in ((20, (8, 9, 16, 17), 80), (10, (3, 4, 8, 9), 90))
            for hers in ups
            for his in range(many * 11 // 20, many * 7 // 10, 2)
        ],
        answer=point_up,
        mistakes=[
            Mistake(
                "averages-shares",
                lambda few, hers, many, his: (Fraction(hers, few) + Fraction(his, many)) / 2,
                "You averaged their two answers. But Kofi made far more drops, so his should count "
                "for more. Pool the drops first.",
            ),
            Mistake(
                "longer-run-only",
                lambda many, his: Fraction(his, many),
                "Kofi's estimate is the better of the two. But Lena's drops are evidence too.",
            ),
            Mistake(
                "shorter-run-only",
                lambda few, hers: Fraction(hers, few),
                "That uses only Lena's drops, and she made the fewest.",
            ),
            Mistake(
                "fifty-fifty",
                Fraction(1, 2),
                "A pin can land in two ways, but they need not be equally likely. Use the results.",
            ),
            Mistake(
                "adds-shares",
                lambda few, hers, many, his: Fraction(hers, few) + Fraction(his, many),
                "You added their two fractions. Add the counts, and then divide.",
            ),
        ],
        hints=[
            "Treat it as one long experiment. How many drops were there in all?",
            "How many of those {drops} drops landed point up?",
        ],
        solution="Together they saw {hers} + {his} = {ups} point up, in {few} + {many} = {drops} "
        "drops. The relative frequency is {ups} ÷ {drops} = {answer:decimal}.",
        reason="The more trials an estimate uses, the more you can trust it, so pool them all.",
        skill=skills.FREQUENCY,
    ),
    Exercise(
        "luck-design",
        "choice",
        "Each box of cereal has a 1 in {n} chance of holding a sticker. Kofi buys {boxes} boxes, "
        "and wants to know the chance of at least one sticker. Which is one trial of a good "
        "simulation? (Each spinner has equal parts, numbered from 1.)",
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
        reason="One spin has the same chance as one box, and one trial acts out all {boxes} boxes.",
        skill=skills.SIMULATION,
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
        reason="A tail resets the streak, and a second variable remembers the best so far.",
        skill=skills.SIMULATION,
    ),
    Exercise(
        "luck-expected",
        "count",
        "Kofi rolls a fair die with {n} sides {rolls} times. What is the expected frequency of "
        "the number {face}?",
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
                "times-face",
                lambda rolls, face: rolls * face,
                "You multiplied by {face}, which is only the name of the face. Multiply by its "
                "chance.",
            ),
            Mistake(
                "face-over-sides",
                lambda n, face: Fraction(face, n),
                "Only one face shows a {face}. Multiply its chance by the number of rolls.",
            ),
            Mistake(
                "ordinary-die",
                lambda rolls: Fraction(rolls, 6),
                "You divided by 6, but this die has {n} sides.",
            ),
        ],
        hints=["What is the chance of a {face} on one roll?", "Multiply that chance by {rolls}."],
        solution="The chance is 1/{n}, and 1/{n} × {rolls} = {answer}. Real rolls will give about "
        "that many, but seldom exactly that many.",
        reason="Each of the {n} faces should get about an equal share of the {rolls} rolls.",
        skill=skills.FREQUENCY,
    ),
    Exercise(
        "luck-frequency-tree",
        "fill",
        "A referee tosses a fair coin twice, and that is one trial. Fill in the expected "
        "frequencies for {trials} trials.",
        numbers={"trials": 400},
        deal={"trials": range(40, 801, 40)},
        answer=lambda trials: (
            stages(coin(), coin(), names=["First toss", "Second toss"])
            .tree(trials)
            .blank("H", "T", *ENDS)
        ),
        mistakes=[
            Mistake(
                "splits-too-soon",
                lambda trials: {"H": trials // 4, "T": trials // 4},
                "The first toss has two branches, and they share all {trials} trials.",
            ),
            Mistake(
                "counts-tosses",
                lambda trials: {"H": trials, "T": trials},
                "Each trial goes down just one first branch, so the two share the {trials} trials.",
            ),
        ],
        reason="Each fork shares its trials equally, and the ends add up to {trials}.",
        skill=skills.FREQUENCY,
        level="first step",
        points=2,
    ),
    Exercise(
        "luck-two-coins",
        "count",
        "Kofi and Lena toss two fair coins together, {trials} times. What is the expected "
        "frequency of {pair}?",
        numbers={"trials": 200, "pair": "two heads"},
        deal={"trials": range(60, 901, 20), "pair": list(PAIRS)},
        answer=lambda trials, pair: (
            trials * chance(called(pair, lambda *coins: coins == PAIRS[pair]), coin(), coin())
        ),
        mistakes=[
            Mistake(
                "results",
                lambda trials: round(trials / 3),
                "It looks as if you used a chance of 1/3. Two coins can land in more than three "
                "ways: HT and TH are different.",
            ),
            Mistake(
                "a-third",
                lambda trials: Fraction(trials, 3) if trials % 3 else None,
                "That is a third of the trials. Two coins can land in more than three ways: HT "
                "and TH are different.",
            ),
            Mistake(
                "a-third-cut-off",
                lambda trials: trials // 3 if trials % 3 == 2 else None,
                "That is about a third of the trials. Two coins can land in more than three "
                "ways: HT and TH are different.",
            ),
        ],
        solution_picture=lambda trials, pair: chance(PAIRS[pair], coin(), coin()).tree(trials),
        reason="One of the four equally likely ways gives {pair}, so expect a quarter of the "
        "trials.",
        skill=skills.FREQUENCY,
    ),
    Exercise(
        "luck-pin-predict",
        "count",
        "Lena tests a drawing pin, and it lands point up {ups} times in {drops} drops. Predict "
        "how many times it will land point up in {more} new drops.",
        numbers={
            "ups": 28,
            "drops": 50,
            "more": 400,
            "share": lambda ups, drops: Fraction(ups, drops),
        },
        deal={"ups": range(14, 60), "drops": [25, 40, 50, 80], "more": [200, 400, 600, 800]},
        where=lambda share, more: 0.52 < share < 0.75 and (share * more).denominator == 1,
        answer=lambda ups, drops, more: more * point_up(ups, drops),
        mistakes=[
            Mistake(
                "fifty-fifty",
                lambda more: more // 2,
                "That would suit a fair coin. This pin's own results are a better guide.",
            ),
            Mistake(
                "adds-the-difference",
                lambda ups, drops, more: ups + more - drops,
                "You counted every extra drop as point up. Keep the same share instead.",
            ),
            Mistake(
                "same-count",
                lambda ups: ups,
                "That was in {drops} drops. More drops should give more.",
            ),
            Mistake(
                "old-drops-too",
                lambda ups, answer: ups + answer,
                "You added on the first experiment. Count only the new drops.",
            ),
            Mistake(
                "count-as-percent",
                lambda ups, more: Fraction(ups * more, 100),
                "You used {ups}%. But it was {ups} out of {drops}, not out of 100.",
            ),
        ],
        hints=[
            "First estimate the chance of point up, from the {drops} drops.",
            "Multiply that relative frequency by {more}.",
        ],
        solution="The relative frequency is {ups} ÷ {drops} = {share:decimal}. Using it as the "
        "chance gives {share:decimal} × {more} = {answer}.",
        reason="The relative frequency stands in for the chance. Expect about that many, not "
        "exactly.",
        skill=skills.FREQUENCY,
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
        reason="A few lucky tosses can swing a short run, but they get lost in a long one.",
        skill=skills.LUCK,
    ),
    Exercise(
        "luck-streak",
        "chance",
        "Lena's die has {n} sides, and is known to be fair. Its last {times} rolls have all been "
        "{face}s. What is the chance that the next roll is another {face}?",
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
                "face-as-ways",
                lambda n, face: Fraction(face, n),
                "{face} is the name of the face. How many faces show it?",
            ),
            Mistake(
                "adds",
                lambda n, times: Fraction(times + 1, n),
                "You added a chance for each roll. Only the next roll is left to luck.",
            ),
            Mistake(
                "ordinary-die",
                Fraction(1, 6),
                "That is the chance on a six-sided die. This one has {n} sides.",
            ),
        ],
        hints=[
            "Does the die know what it did before?",
            "Someone walks in now, and has seen none of the rolls. What chance would they give?",
        ],
        solution="The rolls are independent. The die still has {n} equally likely faces, and one "
        "of them is a {face}.",
        reason="It is the same die as before, with the same {n} equally likely faces.",
        skill=skills.LUCK,
    ),
    Exercise(
        "luck-explain",
        "written",
        "A fair coin lands {side}s {times} times in a row. Kofi says: “Heads and tails even "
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
        checklist=[
            "Earlier tosses do not change the coin.",
            "The chance of a {due} is still 1/2.",
            "The share can settle without any extra {due}s.",
        ],
        reasons=[
            "The coin has no memory, so the next toss is as likely to go either way",
            Mistake(
                "hot",
                "The coin is on a streak, so it is more likely to land the same way again",
                "That is Kofi's mistake turned round. A streak cannot change a fair coin.",
            ),
            Mistake(
                "due-later",
                "The coin will pay back the extra {side}s, but it may take many more tosses to do "
                "so",
                "That still needs the coin to remember. Nothing is paid back, now or later.",
            ),
            Mistake(
                "never-settles",
                "Tosses are random, so nothing at all can be said about the long run",
                "Something can be said: you saw the share settle. But does that tell you about "
                "the next toss?",
            ),
        ],
        reason="Tosses are independent. The share settles because a streak is drowned out, not "
        "paid back.",
        skill=skills.LUCK,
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
        answer=some_sticker,
        mistakes=[
            Mistake(
                "opposite",
                lambda none: none,
                "That is the chance of no sticker at all. One more step!",
            ),
            Mistake(
                "exactly-one",
                lambda stickers: stickers[1],
                "That is the chance of exactly one sticker. More than one counts too.",
            ),
            Mistake(
                "not-all",
                lambda stickers, boxes: 1 - stickers[boxes],
                "You took away the chance that every box has a sticker. Take away the chance that "
                "none has.",
            ),
            Mistake(
                "multiplies-bottom",
                lambda n, boxes: Fraction(1, n * boxes),
                "That is less than the chance for one box. More boxes should make a sticker more "
                "likely.",
            ),
        ],
        hints=[
            "Only one path of the tree has no sticker at all. Find its chance first.",
            "Each box is empty with chance {miss}. Multiply along that path, then take it from 1.",
        ],
        reason="Every path but one has a sticker, so take that one path from 1.",
        skill=skills.OR_AND_NOT,
        level="stretch",
        bank=True,
        optional=True,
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
            Mistake(
                "all-heads",
                lambda heads, rest: heads + rest,
                "You counted every toss still to come as a head. What share of them should be?",
            ),
            Mistake(
                "still-needed",
                lambda total, heads: total // 2 - heads,
                "That is how many more heads would make exactly half. The coin is not aiming for "
                "that.",
            ),
            Mistake(
                "tails",
                lambda total, answer: total - answer,
                "That is how many tails to expect.",
            ),
        ],
        hints=[
            "Split the tosses into those that are done and those still to come.",
            "There are {rest} to come. How many heads do you expect from those?",
        ],
        solution="You have {heads} heads already. The other {rest} tosses should give about "
        "{more}, whatever came before. So expect {heads} + {more} = {answer}.",
        reason="The first {first} tosses are fixed. Only the other {rest} are left to luck.",
        skill=skills.LUCK,
        level="stretch",
        bank=True,
        optional=True,
    ),
    *BANK,
]
