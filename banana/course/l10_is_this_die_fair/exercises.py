"""Lesson 10: telling bias from luck."""

from fractions import Fraction
from itertools import product
from math import isqrt
from typing import Any

from banana import Exercise, Mistake, bag, chance, die, evidence, spinner, stages, winning_outcomes
from banana.course import skills
from banana.course.l10_is_this_die_fair._gaps import gap_score, gap_working
from banana.course.published import WOLF_THROWS
from banana.course.wording import called
from banana.games.surprise import lopsided_chance
from banana.pictures.picture import stack, words


def luck_range(rolls: int) -> tuple[int, int]:
    return evidence({1: rolls}, die(6)).luck_ranges[1]


def counts_with_a_stray(rolls: int, stray: int) -> list[int]:
    """One face under luck's range, with its missing rolls shared unevenly among the rest."""
    low = luck_range(rolls)[0] - isqrt(rolls) // 3
    each, spare = divmod(rolls - low, 5)
    counts = [each + shift for shift in (4, -3, spare - 2, -1, 2)]
    counts.insert(stray - 1, low)
    return counts


def as_table(**rows: list[int]) -> str:
    lines = [f"| {name} | {' | '.join(map(str, counts))} |" for name, counts in rows.items()]
    return "\n".join(["| Face | 1 | 2 | 3 | 4 | 5 | 6 |", "|---" * 7 + "|", *lines])


def loaded_tree(high: Fraction) -> Any:
    loaded = spinner({"low": 1 - high, "high": high})
    return stages(loaded, loaded, names=["Red die", "White die"]).tree()


def loaded_chance(high: Fraction) -> Fraction:
    loaded = spinner({"low": 1 - high, "high": high})
    return chance(called("two low dice", lambda *faces: "high" not in faces), loaded, loaded)


def biggest_gap(counts: list[int]) -> float:
    gap = max(abs(count - Fraction(sum(counts), len(counts))) for count in counts)
    return int(gap) if gap.denominator == 1 else float(gap)


EXERCISES = [
    Exercise(
        "bias-simulated",
        "chance",
        "Noor has a computer spin a fair red and blue spinner 20 times, and calls that one try. "
        "It makes {tries} tries. In {red} of them, red gets 13 or more. In another {blue}, blue "
        "does. Use this to estimate the chance of a score of 13 to 7 or further apart, either "
        "way.",
        numbers={"tries": 200, "red": 24, "blue": 30, "both": lambda red, blue: red + blue},
        deal=[
            {"tries": tries, "red": tries * 13 // 100 - fewer, "blue": tries * 13 // 100 + more}
            for tries in (100, 150, 200, 250)
            for fewer in (1, 2, 3)
            for more in (1, 2, 4)
        ],
        answer=lambda both, tries: bag({"lopsided": both, "close": tries - both}).chances[
            "lopsided"
        ],
        mistakes=[
            Mistake(
                "red-only",
                lambda red, tries: Fraction(red, tries),
                "That counts only the tries where red was far ahead. Count both ends.",
            ),
            Mistake(
                "blue-only",
                lambda blue, tries: Fraction(blue, tries),
                "That counts only the tries where blue was far ahead. Count both ends.",
            ),
            Mistake(
                "one-try",
                Fraction(13, 20),
                "That is one colour's share of one try. Count the tries that were lopsided.",
            ),
            Mistake(
                "averages",
                lambda both, tries: Fraction(both, 2 * tries),
                "That is the average of the two ends. Both kinds of try count, out of {tries}.",
            ),
            Mistake(
                "difference",
                lambda red, blue, tries: Fraction(blue - red, tries),
                "You took one end from the other. Both are lopsided, so add them.",
            ),
            Mistake(
                "fifty-fifty",
                Fraction(1, 2),
                "That is the chance of red in one spin. What share of the tries were lopsided?",
            ),
            Mistake(
                "multiplies",
                lambda red, blue, tries: Fraction(red * blue, tries**2),
                "You multiplied the two ends. A try is one kind or the other, so add them.",
            ),
            Mistake(
                "one-end-odds",
                lambda red, blue: Fraction(red, blue),
                "You compared red's tries with blue's. Put them together, out of all {tries}.",
            ),
            Mistake(
                "red-of-lopsided",
                lambda red, both: Fraction(red, both),
                "That is red's share of the lopsided tries. What share of all {tries} were "
                "lopsided?",
            ),
            Mistake(
                "out-of-spins",
                lambda both, tries: Fraction(both, 20 * tries),
                "You divided by the number of spins. Divide by the number of tries.",
            ),
            Mistake(
                "score-for-tries",
                lambda tries: Fraction(13, tries),
                "13 is a score in one try. How many tries were that lopsided?",
            ),
            Mistake(
                "losing-share",
                Fraction(7, 20),
                "That is the loser's share of one try. Count the tries that were lopsided.",
            ),
        ],
        hints=[
            "How many tries were lopsided, whichever colour was ahead?",
            "Give that number out of all {tries} tries.",
        ],
        solution="{red} + {blue} = {both} of the {tries} tries were that lopsided, which is "
        "{answer:percent}. The exact chance is 26.3%.",
        reason="Either colour could have been the one far ahead, so both ends count.",
        skill=skills.FREQUENCY,
    ),
    Exercise(
        "bias-lopsided",
        "choice",
        "A spinner is meant to be half red and half blue. Noor spins it {spins} times, and gets "
        "{red} reds and {blue} blues. What can she say?",
        numbers={
            "spins": 30,
            "red": 18,
            "blue": lambda spins, red: spins - red,
            "luck": lambda spins, red, blue: lopsided_chance(spins, max(red, blue)),
        },
        deal=[{"spins": n, "red": n // 2 + by} for n in range(16, 34, 2) for by in (-3, -2, 2, 3)],
        choices=[
            "It is biased, because the counts are not equal",
            "It is fair, because the counts are close",
            "She cannot tell yet, because luck often does that",
            "The colour that is behind will now catch up",
        ],
        answer="She cannot tell yet, because luck often does that",
        mistakes=[
            Mistake(
                "unequal-means-biased",
                "It is biased, because the counts are not equal",
                "A fair spinner seldom gives equal counts. How often would it be this far out?",
            ),
            Mistake(
                "close-means-fair",
                "It is fair, because the counts are close",
                "A biased spinner could easily give those counts too.",
            ),
            Mistake(
                "due",
                "The colour that is behind will now catch up",
                "A spinner has no memory. Being behind does not make a colour more likely.",
            ),
        ],
        hints=[
            "Could a fair spinner easily give that score?",
            "Could a spinner with a small bias give it as well?",
        ],
        solution="A fair spinner is at least that lopsided {luck:percent} of the time. A slightly "
        "biased one could do it too, so she needs many more spins.",
        reason="A fair spinner is at least that lopsided {luck:percent} of the time.",
        skill=skills.BIAS,
    ),
    Exercise(
        "bias-expected",
        "count",
        "Felix tests a die with {sides} sides by rolling it {rolls} times. If it is fair, how "
        "many times should he expect each face?",
        numbers={"sides": 8, "rolls": 240},
        deal={"sides": [4, 8, 10, 12, 20], "rolls": range(120, 961, 120)},
        answer=lambda sides, rolls: rolls * die(sides).chances[1],
        mistakes=[
            Mistake(
                "six-sides",
                lambda rolls: Fraction(rolls, 6),
                "You shared the rolls between 6 faces. This die has {sides}.",
            ),
            Mistake(
                "copies-sides",
                lambda sides: sides,
                "That is the number of faces. Share the {rolls} rolls between them.",
            ),
            Mistake(
                "ordinary-test",
                10,
                "Ten of each is for 60 rolls of an ordinary die. Use this die and these rolls.",
            ),
        ],
        hints=["What is the chance of each face?", "Share {rolls} equally between {sides} faces."],
        solution="Each face has a chance of 1/{sides}, and {rolls} ÷ {sides} = {answer}. "
        "The real counts will be scattered round that.",
        reason="Each face should get an equal share: {rolls} ÷ {sides}.",
        skill=skills.FREQUENCY,
        level="first step",
    ),
    Exercise(
        "bias-gap-score",
        "number",
        lambda counts: (
            f"Felix rolls a die {sum(counts)} times, and counts each face. Find the gap score."
            f"\n\n{as_table(Seen=counts)}"
        ),
        numbers={
            "expected": 10,
            "gaps": [3, -4, 0, 2, -5, 4],
            "counts": lambda expected, gaps: [expected + gap for gap in gaps],
            "squares": lambda gaps: sum(gap**2 for gap in gaps),
            "sizes": lambda gaps: sum(map(abs, gaps)),
        },
        deal={
            "expected": [10, 20],
            "gaps": [
                [-2, 5, -1, 0, -4, 2],
                [6, -3, -3, 1, 0, -1],
                [1, 1, -6, 2, 4, -2],
                [-5, -5, 7, 0, 2, 1],
                [4, -1, -2, -3, 5, -3],
                [0, 8, -4, -2, 1, -3],
                [-7, 3, 6, -4, 1, 1],
                [2, -1, 3, -4, 1, -1],
            ],
        },
        answer=gap_score,
        mistakes=[
            Mistake("gaps-cancel", 0, "The gaps always add up to nothing. Square each one first."),
            Mistake(
                "not-divided",
                lambda squares: squares,
                "That is the total of the squares. Now divide by the expected count.",
            ),
            Mistake(
                "not-squared",
                lambda sizes, expected: Fraction(sizes, expected),
                "Square each gap before you add them up.",
            ),
            Mistake(
                "gaps-only",
                lambda sizes: sizes,
                "You added the sizes of the gaps. Square each one first, and divide at the end.",
            ),
            Mistake(
                "doubles",
                lambda sizes, expected: Fraction(2 * sizes, expected),
                "To square a gap, multiply it by itself, not by two.",
            ),
            Mistake(
                "negative-squares",
                lambda gaps, expected: Fraction(sum(gap * abs(gap) for gap in gaps), expected),
                "A negative times a negative is positive, so no square is below zero.",
            ),
            Mistake(
                "by-faces",
                lambda squares: Fraction(squares, 6),
                "You divided by the number of faces. Divide by the count expected for each face.",
            ),
            Mistake(
                "by-rolls",
                lambda squares, counts: Fraction(squares, sum(counts)),
                "You divided by all the rolls. Divide by the count expected for one face.",
            ),
            Mistake(
                "squares-the-total",
                lambda sizes, expected: Fraction(sizes**2, expected),
                "You added the gaps and then squared. Square each gap first.",
            ),
            Mistake(
                "squares-the-counts",
                lambda counts, expected: Fraction(sum(count**2 for count in counts), expected),
                "You squared the counts. Take the expected count from each one first.",
            ),
            Mistake(
                "biggest-only",
                lambda gaps: max(map(abs, gaps)),
                "That is the biggest gap. The score uses the squares of all six.",
            ),
            Mistake(
                "average-gap",
                lambda sizes: Fraction(sizes, 6),
                "That is the average gap. Square each one, add, and divide by the expected count.",
            ),
            Mistake(
                "multiplies",
                lambda squares, expected: squares * expected,
                "You multiplied by the expected count. Divide by it.",
            ),
            Mistake(
                "by-five",
                lambda squares: Fraction(squares, 5),
                "You divided by 5. Divide by the count expected for each face.",
            ),
        ],
        hints=[
            "How many times would you expect each face? Write down how far each count is from "
            "that.",
            "The gaps are {gaps}. Square each, add the squares, and divide by {expected}.",
        ],
        reason="The squares add up to {squares}, and each face is expected {expected} times.",
        solution="Each face is expected {expected} times, so take {expected} from each count.",
        solution_picture=gap_working,
        skill=skills.BIAS,
    ),
    Exercise(
        "bias-two-dice",
        "choice",
        lambda red, blue: (
            "Noor rolls a red die and a blue die 60 times each, so luck's range is {span} for each "
            f"face. Which of them gets a verdict of bias?\n\n{as_table(Red=red, Blue=blue)}"
        ),
        numbers={
            "lone": [19, 8, 8, 8, 8, 9],
            "spread": [16, 16, 16, 4, 4, 4],
            "accused": "blue",
            "other": lambda accused: "red" if accused == "blue" else "blue",
            "red": lambda accused, lone, spread: spread if accused == "red" else lone,
            "blue": lambda accused, lone, spread: spread if accused == "blue" else lone,
            "span": lambda: "{} to {}".format(*luck_range(60)),
            "low": lambda lone: gap_score(lone),
            "high": lambda spread: gap_score(spread),
        },
        deal={
            "lone": [[8, 9, 8, 8, 19, 8], [11, 12, 2, 12, 11, 12], [12, 11, 11, 13, 11, 2]],
            "spread": [[5, 15, 4, 16, 15, 5], [15, 5, 5, 15, 15, 5], [4, 17, 14, 5, 5, 15]],
            "accused": ["red", "blue"],
        },
        choices=["Only the red die", "Only the blue die", "Both dice", "Neither die"],
        answer="Only the {accused} die",
        mistakes=[
            Mistake(
                "goes-by-range",
                "Only the {other} die",
                "It has a count outside luck's range, but one count does not decide. Work out "
                "both gap scores.",
            ),
            Mistake(
                "uneven-means-biased",
                "Both dice",
                "Both look uneven, but fair dice often do. Is each gap score above 11?",
            ),
            Mistake(
                "anything-goes",
                "Neither die",
                "Six gaps can add up to a lot, even if no one of them is huge. Work out both "
                "scores.",
            ),
        ],
        hints=[
            "The verdict comes from the gap score. Each face is expected 10 times.",
            "Square each die's gaps, add them and divide by 10. Is the score above 11?",
        ],
        reason="The {accused} die scores {high:decimal}, which is above 11. The {other} die "
        "scores only {low:decimal}.",
        solution="The {other} die has one big gap, but scores only {low:decimal}. The {accused} "
        "die has six fairly big gaps, and scores {high:decimal}. Only that is above 11.",
        solution_picture=lambda red, blue: stack(
            words("Red die", strong=True),
            gap_working(red),
            words("Blue die", strong=True),
            gap_working(blue),
        ),
        skill=skills.BIAS,
    ),
    Exercise(
        "bias-no-evidence",
        "choice",
        "Felix rolls a die {rolls} times. The verdict is “no evidence of bias”. What has he "
        "found out?",
        numbers={"rolls": 60},
        deal={"rolls": range(60, 370, 10)},
        choices=[
            "The die is fair",
            "The die may be fair, or may have a bias",
            "Every face came up equally often",
            "More rolls would give the same verdict",
        ],
        answer="The die may be fair, or may have a bias",
        mistakes=[
            Mistake(
                "no-evidence-means-fair",
                "The die is fair",
                "Not finding a bias is different from there being none. Would {rolls} rolls catch "
                "a die that was only slightly off?",
            ),
            Mistake(
                "equal-counts",
                "Every face came up equally often",
                "The counts only have to be as close as luck usually leaves them.",
            ),
            Mistake(
                "settled",
                "More rolls would give the same verdict",
                "More rolls can show up a smaller bias, so the verdict could change.",
            ),
        ],
        hints=[
            "What verdict would a very slightly biased die get after {rolls} rolls?",
            "Which statement is true whether the die is fair or slightly biased?",
        ],
        solution="His counts are of the kind that a fair die gives. A slightly biased die gives "
        "such counts too. Rolls can show up a bias, but never prove that there is none.",
        reason="A slightly biased die would usually get that verdict too.",
        skill=skills.BIAS,
    ),
    Exercise(
        "bias-false-alarms",
        "count",
        "A test wrongly finds evidence of bias in 1 fair die out of 20. Noor and Felix use it on "
        "all {dice} dice in their school, and every one of the dice is fair. About how many will "
        "the test accuse?",
        numbers={"dice": 300},
        deal={"dice": range(60, 801, 20)},
        answer=lambda dice: dice * bag({"accused": 1, "passed": 19}).chances["accused"],
        mistakes=[
            Mistake(
                "never-wrong",
                0,
                "They are all fair, but the test sees only their rolls, and some will be unlucky.",
            ),
            Mistake(
                "twenty-percent",
                lambda dice: Fraction(dice, 5),
                "1 in 20 is not 20%. It is one die in every 20.",
            ),
            Mistake("group-size", 20, "20 is the size of each lot. How many lots of 20 are there?"),
            Mistake("just-one", 1, "That is the number for 20 dice. They test {dice}."),
            Mistake(
                "takes-away",
                lambda dice: dice - 20,
                "You took 20 away. How many lots of 20 are there?",
            ),
        ],
        hints=["Expect one false alarm in every 20 dice.", "How many lots of 20 make {dice}?"],
        solution="{dice} ÷ 20 = {answer}. That is why an accused die deserves a second test, with "
        "new rolls.",
        reason="Luck alone accuses one in every 20, so an accused die deserves a second test.",
        skill=skills.FREQUENCY,
    ),
    Exercise(
        "bias-real-throws",
        "chance",
        "The banana game is scored on {throws:,} throws of two real dice. Player 1 wins {won:,} "
        "times, and player 2 wins the rest. What is **player 2's** experimental probability?",
        numbers={
            "throws": 20_000,
            "won": sum(times for faces, times in WOLF_THROWS.items() if max(faces) <= 4),
            "lost": lambda throws, won: throws - won,
        },
        deal=[
            {"throws": throws, "won": throws * percent // 100}
            for throws in (200, 400, 500, 1000, 2000)
            for percent in (37, 38, 39, 40, 41, 42, 47)
        ],
        answer=lambda won, lost: bag({"player 1": won, "player 2": lost}).chances["player 2"],
        mistakes=[
            Mistake(
                "theoretical",
                Fraction(winning_outcomes(6, 4)[1], 36),
                "That is the theoretical probability, for perfect dice. Use what really happened.",
            ),
            Mistake(
                "swapped",
                lambda won, throws: Fraction(won, throws),
                "That is player 1's share. How many of the throws did player 2 win?",
            ),
            Mistake(
                "theoretical-swapped",
                Fraction(winning_outcomes(6, 4)[0], 36),
                "That is player 1's chance with perfect dice. How often did player 2 really win?",
            ),
            Mistake(
                "lead",
                lambda won, lost, throws: Fraction(lost - won, throws),
                "That is player 2's lead. Count all of player 2's wins.",
            ),
            Mistake(
                "counts-numbers",
                Fraction(1, 3),
                "That is the chance of a 5 or a 6 on one fair die. Use what really happened.",
            ),
        ],
        hints=[
            "Experimental probability is times seen over times tried.",
            "Take {won:,} from {throws:,} to find player 2's wins.",
        ],
        solution="Player 2 won {throws:,} − {won:,} = {lost:,} of the {throws:,} throws. That is "
        "{answer:percent}, against 55.6% for fair dice.",
        reason="Player 2 won {lost:,} of the {throws:,} throws. Fair dice would give about 55.6%.",
        skill=skills.FREQUENCY,
        bank=True,
        optional=True,
    ),
    Exercise(
        "bias-many-rolls",
        "choice",
        "A fair die shows a 5 or a 6 in 33.33% of its rolls. Weldon got 33.77% in 315,672 rolls, "
        "which is strong evidence of bias. Noor's friend Lena gets {share:percent} in {rolls} "
        "rolls, which is no evidence. How can that be?",
        numbers={"rolls": 60, "high": 24, "share": lambda high, rolls: Fraction(high, rolls)},
        deal=[{"rolls": rolls, "high": rolls * 2 // 5} for rolls in (30, 40, 45, 50, 75, 90)],
        choices=[
            "Weldon's dice must have had a bigger bias than Lena's die",
            "Any die fails the test if you roll it for long enough",
            "Lena's rolls have shown that her die is fair",
            "In more rolls, luck moves the percentage less",
        ],
        answer="In more rolls, luck moves the percentage less",
        mistakes=[
            Mistake(
                "strong-means-big",
                "Weldon's dice must have had a bigger bias than Lena's die",
                "Strong evidence means that we are sure of a bias, not that it is big. His was "
                "tiny.",
            ),
            Mistake(
                "always-fails",
                "Any die fails the test if you roll it for long enough",
                "A fair die passes about 19 tests in 20, however long the test is.",
            ),
            Mistake(
                "no-evidence-means-fair",
                "Lena's rolls have shown that her die is fair",
                "A biased die could easily give her result too. Compare the numbers of rolls.",
            ),
        ],
        hints=[
            "What is different about the two tests, apart from the percentages?",
            "In lesson 07, what happened to the share of heads as the tosses went on?",
        ],
        reason="Luck often moves a short test by several percent, but hardly moves a huge one.",
        solution="Lena is only a few rolls above the expected count, which luck often does. "
        "Weldon was 1,378 above it, and luck seldom manages more than about 500 in that many "
        "rolls.",
        skill=skills.BIAS,
    ),
    Exercise(
        "bias-loaded-tree",
        "fill",
        "A red die and a white die are both biased. Each is high (a 5 or a 6) with a chance of "
        "{high}, and otherwise low. Player 1 wins the banana if both are low. Fill in the "
        "tree.",
        numbers={"high": Fraction(3, 8), "low": lambda high: 1 - high},
        deal={
            "high": [Fraction(a, b) for a, b in ((1, 4), (1, 5), (2, 5), (2, 7), (3, 7), (3, 10))]
        },
        answer=lambda high: loaded_tree(high).blank("low", "low | low", "low | high", "low, low"),
        mistakes=[
            Mistake(
                "fair-dice",
                {"low": Fraction(2, 3), "low | low": Fraction(2, 3)},
                "Four faces out of six is right for a fair die. These faces are not equally "
                "likely.",
            ),
            Mistake(
                "copies-high",
                lambda high: dict.fromkeys(["low", "low | low", "low | high"], high),
                "That is the chance of high. Low has what is left, to make 1.",
            ),
            Mistake(
                "keeps-bottom",
                lambda low: {"low, low": low * low.numerator},
                "You multiplied only the tops. Multiply the bottoms too.",
            ),
        ],
        hints=[
            "The two branches from one point add up to 1.",
            "The red die does not affect the white one. Multiply along each path.",
        ],
        reason="The 36 ways are no longer equally likely, so counting fails, but a tree still "
        "works.",
        skill=skills.TREES,
        level="stretch",
        points=2,
        bank=True,
        optional=True,
    ),
    Exercise(
        "bias-explain",
        "written",
        "Felix rolls a die 12 times and gets four sixes. He says: “I expected two, so this die is "
        "biased.” What would you tell him, and what should he do next?",
        answer="Twelve rolls are too few to tell. A fair die gives four or more sixes in 12 rolls "
        "about one time in eight, so luck could easily explain it. He should roll it a few hundred "
        "times, and see whether the gap score is bigger than luck usually gives.",
        hints=[
            "Does a fair die always give exactly two sixes in 12 rolls?",
            "What would make luck a poor explanation?",
        ],
        solution="A good answer says that luck often does this in so few rolls, and asks for many "
        "more. It does not say that the die is fair.",
        checklist=[
            "A fair die often does this in so few rolls.",
            "That does not show that the die is fair, either.",
            "He should choose a much bigger number of rolls, and test those.",
        ],
        reasons=[
            "He cannot tell, because a fair die often does that in 12 rolls",
            Mistake(
                "double-is-biased",
                "He is right, because four sixes is twice as many as a fair die should give",
                "Twice as many is only two extra sixes. How often would luck do that?",
            ),
            Mistake(
                "luck-means-fair",
                "He is wrong, because luck can explain it, and so the die must be fair",
                "Luck can explain it. But could a biased die give four sixes too?",
            ),
            Mistake(
                "anything-goes",
                "He can never tell, because dice can do anything",
                "They can, but some results are very rare. What if he got 400 sixes in 1,200 "
                "rolls?",
            ),
        ],
        reason="A fair die gives four or more sixes in 12 rolls about one time in eight.",
        skill=skills.BIAS,
    ),
    Exercise(
        "bias-biggest-gap",
        "function",
        "Write `biggest_gap(counts)`. It is given a list with a count for each face. It returns "
        "how far the furthest count is from the count expected of a fair die, whether above or "
        "below. So `biggest_gap([12, 5, 13])` is 5.",
        starter="def biggest_gap(counts):\n    # Work out the expected count first.\n    ...",
        key="def biggest_gap(counts):\n"
        "    expected = sum(counts) / len(counts)\n"
        "    return max(abs(count - expected) for count in counts)",
        inputs=[
            ([14, 6],),
            ([12, 5, 13],),
            ([3, 3, 3, 3],),
            ([4, 7],),
            ([0, 4, 3, 5],),
            ([8, 9, 7, 10, 9, 17],),
            ([11, 12, 2, 13, 10, 13],),
            ([5, 6, 4, 5, 9, 3, 5, 6],),
            *((list(counts),) for counts in product((0, 5, 13), repeat=3)),
        ],
        answer=biggest_gap,
        mistakes=[
            Mistake(
                "above-only",
                lambda counts: max(counts) - Fraction(sum(counts), len(counts)),
                "You looked only above the expected count. `abs` measures a gap either way.",
            ),
            Mistake(
                "range",
                lambda counts: max(counts) - min(counts),
                "That is the gap between two counts. Measure from the expected count.",
            ),
            Mistake(
                "six-sides",
                lambda counts: max(abs(count - Fraction(sum(counts), 6)) for count in counts),
                "The die need not have 6 faces. `len(counts)` says how many it has.",
            ),
            Mistake(
                "rounds-down",
                lambda counts: max(abs(count - sum(counts) // len(counts)) for count in counts),
                "The expected count need not be whole. Divide with `/`, not `//`.",
            ),
        ],
        hints=[
            "The expected count is `sum(counts) / len(counts)`.",
            "`abs(count - expected)` is one gap. Use `max` to find the biggest.",
        ],
        solution="Share the rolls equally to get the expected count, then take the biggest gap.",
        reason="`abs` makes a gap below count as much as a gap above.",
        skill=skills.BIAS,
    ),
    Exercise(
        "bias-stray-face",
        "count",
        lambda rolls, low, high, counts: (
            f"In {rolls} rolls, a die's gap score gives evidence of bias. Luck's range is {low} to "
            f"{high} for each face. Which face is the main suspect?\n\n{as_table(Seen=counts)}"
        ),
        numbers={
            "rolls": 180,
            "stray": 4,
            "low": lambda rolls: luck_range(rolls)[0],
            "high": lambda rolls: luck_range(rolls)[1],
            "counts": counts_with_a_stray,
        },
        deal={"rolls": range(120, 601, 60), "stray": range(1, 7)},
        answer=lambda counts, low, high: next(
            face for face, count in enumerate(counts, 1) if not low <= count <= high
        ),
        mistakes=[
            Mistake(
                "most-common",
                lambda counts: counts.index(max(counts)) + 1,
                "That face came up most, but some face has to. Is its count outside the range?",
            ),
            Mistake("none", 0, "Look at both ends of the range. Can a count be too low?"),
            Mistake(
                "count-for-face",
                lambda counts: min(counts),
                "You have found the right count. Which face does it belong to?",
            ),
            Mistake(
                "always-six",
                6,
                "Any face can be the odd one, not just the six. Which count is outside the range?",
            ),
            Mistake(
                "highest-count",
                lambda counts: max(counts),
                "That is the highest count, and it is inside the range. Find the face whose count"
                " is not.",
            ),
        ],
        hints=[
            "Is each count from {low} to {high}?",
            "A biased die can show a face too seldom, as well as too often.",
        ],
        solution=lambda counts, low, answer: (
            f"Face {answer} came up only {min(counts)} times, which is below {low}. The other "
            "counts are all inside luck's range."
        ),
        reason="A face can come up too seldom, as well as too often.",
        solution_picture=gap_working,
        skill=skills.BIAS,
        level="first step",
        bank=True,
        optional=True,
    ),
    Exercise(
        "bias-angles",
        "count",
        "A spinner has three sectors, and the red one has an angle of {angle}°. You test it with "
        "{spins} spins. If it has no bias, how many reds would you expect?",
        numbers={"angle": 45, "spins": 240},
        deal={"angle": [30, 45, 60, 90, 135, 150, 210], "spins": [72, 120, 240, 480, 600]},
        answer=lambda angle, spins: (
            spins * spinner({"red": angle, "not red": 360 - angle}).chances["red"]
        ),
        mistakes=[
            Mistake(
                "equal-sectors",
                lambda spins: Fraction(spins, 3),
                "With no bias, it lands as its angles say. Is red a third of the circle?",
            ),
            Mistake(
                "angle-for-count", lambda angle: angle, "That is for 360 spins. There are {spins}."
            ),
            Mistake(
                "sectors-in-circle",
                lambda angle: Fraction(360, angle),
                "That is how many red sectors would fill the circle. Now share out the spins.",
            ),
            Mistake(
                "divides-by-angle",
                lambda angle, spins: round(Fraction(spins, angle)),
                "You divided the spins by the angle. First find what fraction of 360° is red.",
            ),
        ],
        reason="A spinner with no bias lands as its angles say, even if they are unequal.",
        skill=skills.FREQUENCY,
        bank=True,
    ),
    Exercise(
        "bias-loaded-banana",
        "chance",
        "Two dice are biased. Each shows a 5 or a 6 with a chance of {high}. Player 1 wins the "
        "banana game if neither die is above 4. What is player 1's chance with these dice?",
        numbers={"high": Fraction(2, 5), "low": lambda high: 1 - high},
        deal={
            "high": sorted(
                {Fraction(a, b) for b in range(4, 21) for a in range(1, b) if b < 6 * a < 3 * b}
            )
        },
        answer=loaded_chance,
        mistakes=[
            Mistake(
                "fair-dice",
                Fraction(winning_outcomes(6, 4)[0], 36),
                "That is the chance with fair dice. Here the 36 ways are not equally likely.",
            ),
            Mistake(
                "one-die",
                lambda low: low,
                "That is the chance that one die is low. Player 1 needs both to be low.",
            ),
            Mistake(
                "overlap-twice",
                lambda high: 1 - 2 * high,
                "You took away each die's high rolls, so both being high was taken away twice.",
            ),
            Mistake(
                "copies-high",
                # Not where it could be the right answer, rounded.
                lambda high, answer: high if abs(high - answer) > 0.01 else None,
                "That is the chance that one die is high. Player 1 needs both to be low.",
            ),
            Mistake(
                "keeps-bottom",
                lambda low: low * low.numerator,
                "You multiplied only the tops. Multiply the bottoms too.",
            ),
        ],
        reason="Both dice must be low, so multiply: {low} × {low}.",
        skill=skills.TREES,
        level="stretch",
        bank=True,
        optional=True,
    ),
]
