"""Lesson 13: the numbers that people mean by words for chance."""

from fractions import Fraction
from statistics import median
from typing import Any

from banana import Exercise, Mistake, chance, spinner, stages, winning_outcomes
from banana.course import skills
from banana.course.published import SURVEY
from banana.pictures.banana_game import banana_grid

SCALE = ("Highly unlikely", "Unlikely", "About even", "Likely", "Highly likely")


def nearest_phrase(chance: Fraction) -> str:
    return min(SCALE, key=lambda phrase: abs(SURVEY[phrase].median - chance * 100))


def is_clear_cut(chance: Fraction) -> bool:
    nearest, second, *_ = sorted(abs(SURVEY[phrase].median - chance * 100) for phrase in SCALE)
    return second - nearest > 2


def other_than(right: str, phrase: str) -> str | None:
    return None if phrase == right else phrase


def width(phrase: str) -> float:
    return SURVEY[phrase].upper_quartile - SURVEY[phrase].lower_quartile


def quartile_table(phrases: list[str]) -> str:
    rows = (
        f"| {phrase} | {SURVEY[phrase].lower_quartile:g} | {SURVEY[phrase].upper_quartile:g} |"
        for phrase in phrases
    )
    return "\n".join(["| Phrase | Lower quartile | Upper quartile |", "|---|---|---|", *rows])


def happens(percent: int, yes: str, no: str) -> Any:
    return spinner({yes: percent / 100, no: (100 - percent) / 100})


def forecasts(likely: int, unlikely: int, high: int, low: int) -> Any:
    said = spinner({"likely": likely, "unlikely": unlikely})
    weather = {"likely": happens(high, "rain", "dry"), "unlikely": happens(low, "rain", "dry")}
    return stages(said, weather, names=["She says", "Weather"]).tree(trials=likely + unlikely)


def chance_of_both(first: int, second: int) -> Fraction:
    morning = happens(first, "bus", "no bus"), happens(second, "lunch", "no lunch")
    return chance(("bus", "lunch"), *morning)


EXERCISES = [
    Exercise(
        "words-how-often",
        "count",
        "When a castaway says that rain is “likely”, she means a chance of {percent}%. She says "
        "it on {days} days. If she is a good judge, on about how many of them will it **stay "
        "dry**?",
        numbers={"percent": 70, "days": 40, "dry": lambda percent: 100 - percent},
        deal={"percent": range(60, 91, 5), "days": [20, 40, 60, 80, 120]},
        answer=lambda percent, days: days * happens(percent, "rain", "dry").chances["dry"],
        mistakes=[
            Mistake(
                "likely-means-certain",
                0,
                "“Likely” does not mean certain. A chance of {percent}% leaves room for dry days.",
            ),
            Mistake(
                "percent-of-rain",
                lambda percent: percent,
                "That is the percentage for rain. Find a number of dry days.",
            ),
            Mistake(
                "takes-percent-away",
                lambda dry, days: days - dry if days > dry else None,
                "You took {dry} days away, but {dry}% is a share. Find that share of {days}.",
            ),
            Mistake(
                "out-of-ten",
                lambda dry: Fraction(dry, 10),
                "That would be right for 10 days. She says it on {days}.",
            ),
        ],
        hints=["What is the chance that it stays dry?", "Find {dry}% of {days}."],
        solution="The chance of a dry day is 100% − {percent}% = {dry}%, and {dry}% of {days} is "
        "{answer}. A dry day does not show that she was wrong.",
        reason="A chance of {percent}% for rain leaves {dry}% for dry, and {dry}% of {days} is "
        "{answer}.",
        skill=skills.FREQUENCY,
        level="first step",
    ),
    Exercise(
        "words-forecasts",
        "fill",
        "Zara says that rain is “likely” on {likely} days, and means {high}%. On {unlikely} other "
        "days she says “unlikely”, and means {low}%. She is a good judge. Fill in the numbers of "
        "days that you expect.",
        numbers={"likely": 30, "unlikely": 70, "high": 80, "low": 10},
        deal={
            "likely": [20, 30, 40],
            "unlikely": [50, 60, 70],
            "high": [60, 70, 80],
            "low": [10, 30],
        },
        where=lambda high, low: high + low != 100,
        answer=lambda likely, unlikely, high, low: forecasts(likely, unlikely, high, low).blank(
            "likely, rain", "likely, dry", "unlikely, rain", "unlikely, dry"
        ),
        mistakes=[
            Mistake(
                "percent-for-count",
                lambda high, low: {"likely, rain": high, "unlikely, rain": low},
                "That is the percentage. Take it of the days on that branch.",
            ),
            Mistake(
                "likely-means-certain",
                lambda likely: {"likely, rain": likely, "unlikely, rain": 0},
                "“Likely” is not certain, and “unlikely” is not impossible. Use her percentages.",
            ),
            Mistake(
                "same-percent",
                lambda unlikely, high, low: (
                    None
                    if (days := unlikely * (100 - high) // 100) == low
                    else {"unlikely, rain": days}
                ),
                "“Unlikely” has a percentage of its own. Use her {low}%.",
            ),
        ],
        hints=[
            "Take one branch at a time. Each percentage is a chance of rain.",
            "Find {high}% of {likely}. The rest of those {likely} days are dry.",
        ],
        reason="Even a perfect forecaster gets some dry “likely” days and some wet “unlikely” "
        "ones.",
        skill=skills.TREES,
        points=2,
        bank=True,
        optional=True,
    ),
    Exercise(
        "words-median",
        "count",
        "The castaways ask seven sailors to turn the word “probably” into a number of times in "
        "100. The sailors say {said}. What is the median?",
        numbers={
            "middle": 70,
            "low": 38,
            "said": lambda middle, low: [
                middle + 10,
                low,
                middle,
                middle + 20,
                middle - 5,
                middle + 10,
                middle - 10,
            ],
            "ordered": lambda said: sorted(said),
        },
        deal={"middle": range(62, 80), "low": range(30, 51)},
        where=lambda said: sum(said) % 7 == 0,  # so that the mean can be typed, and named
        answer=lambda said: median(said),
        mistakes=[
            Mistake(
                "unsorted",
                lambda said: said[3],
                "That is the middle of the list as it stands. Put the answers in order first.",
            ),
            Mistake(
                "mode",
                lambda middle: middle + 10,
                "That is the most common answer, called the mode. Find the middle one.",
            ),
            Mistake(
                "mean",
                lambda said: Fraction(sum(said), len(said)),
                "That is the mean. For the median there is nothing to add up: put them in order.",
            ),
            Mistake(
                "halfway",
                lambda said: Fraction(min(said) + max(said), 2),
                "That is halfway between the two ends. The median has three answers on each side.",
            ),
            Mistake(
                "range",
                lambda said: max(said) - min(said),
                "That is the range, from lowest to highest. Find the middle answer.",
            ),
            Mistake("position", 4, "Yes, it is the fourth in order. What number is that?"),
            Mistake(
                "third",
                lambda ordered: ordered[2],
                "That has two answers below it and four above. The median has three on each side.",
            ),
            Mistake(
                "total",
                lambda said: sum(said),
                "That is the total. For the median, put them in order and find the middle one.",
            ),
            Mistake(
                "drops-repeat",
                lambda said: median(set(said)),
                "Two people gave the same answer. Keep both in the list.",
            ),
        ],
        hints=["Write the answers from smallest to largest.", "Which has three on each side?"],
        solution="In order they are {ordered}. The fourth is in the middle.",
        reason="In order, three answers come before {answer} and three after it.",
        skill=skills.SURVEYS,
        level="first step",
    ),
    Exercise(
        "words-middle-half",
        "count",
        "The castaways ask {people} people what chance “likely” stands for. The quartiles of the "
        "answers are 65% and 75%. About how many of the people are in the group below the lower "
        "quartile?",
        numbers={"people": 48},
        deal={"people": range(24, 165, 4)},
        answer=lambda people: Fraction(people, 4),
        mistakes=[
            Mistake(
                "middle-half",
                lambda people: Fraction(people, 2),
                "That many are between the two quartiles. The rest are split between the two ends.",
            ),
            Mistake(
                "above",
                lambda people: Fraction(3 * people, 4),
                "That many are above the lower quartile. How many are below it?",
            ),
            Mistake(
                "answer-for-share",
                lambda people: round(Fraction(65 * people, 100)),
                "65% is where the answers are cut. It is not a share of the people.",
            ),
            Mistake(
                "share-for-count",
                Fraction(1, 4),
                "That is the right share. How many of the {people} people is it?",
            ),
            Mistake(
                "thirds",
                lambda people: Fraction(people, 3),
                "The median is a cut too. Three cuts make how many groups?",
            ),
            Mistake(
                "percent-for-count",
                25,
                "25% is the right share. How many of the {people} people is it?",
            ),
            Mistake(
                "quartile-gap",
                10,
                "That is the gap between the quartiles. The question asks for a number of people.",
            ),
            Mistake(
                "copies-quartile",
                65,
                "That is the lower quartile itself. How many people gave less?",
            ),
            Mistake(
                "rest-of-percent",
                lambda people: round(Fraction(35 * people, 100)),
                "You took the 35% left after 65%. But 65% is an answer, not a share of the people.",
            ),
        ],
        hints=[
            "The two quartiles and the median cut the people into equal groups. How many groups?",
            "Just one of the four groups is below the lower quartile.",
        ],
        solution="A quarter of the people are below the lower quartile: {people} ÷ 4 = {answer}.",
        reason="The three cuts make four equal groups, so each holds a quarter of the people.",
        skill=skills.SURVEYS,
    ),
    Exercise(
        "words-agreement",
        "choice",
        lambda phrases: (
            "Here are the quartiles for three phrases, in percent. Going by the middle half of the "
            f"answers, which phrase did people agree about most?\n\n{quartile_table(phrases)}"
        ),
        numbers={
            "high": "Very good chance",
            "close": "Better than even",
            "wide": "Improbable",
            "phrases": lambda high, close, wide: sorted([high, close, wide]),
            "gap": lambda close: width(close),
        },
        deal={
            "high": ["Very good chance", "Highly likely", "Probably", "Almost certainly"],
            "close": ["Better than even", "Chances are slight", "About even"],
            "wide": ["Improbable", "We doubt", "Probably not", "Unlikely"],
        },
        where=lambda high, close, wide: width(close) < width(high) < width(wide),
        choices=[
            lambda phrases: phrases[0],
            lambda phrases: phrases[1],
            lambda phrases: phrases[2],
        ],
        answer=lambda phrases: min(phrases, key=width),
        mistakes=[
            Mistake(
                "highest",
                lambda high: high,
                "That phrase has the highest answers. People agree when their answers are close.",
            ),
            Mistake(
                "widest",
                lambda wide: wide,
                "Its quartiles are furthest apart, so people agreed about it least.",
            ),
        ],
        hints=["People agree when their answers are close.", "Subtract each pair of quartiles."],
        solution="The quartiles for “{close}” are {gap:g} apart, which is the smallest gap.",
        reason="Its quartiles are only {gap:g} apart, so the middle half of the answers is "
        "tightest.",
        skill=skills.SURVEYS,
    ),
    Exercise(
        "words-one-slip",
        "count",
        "The castaways ask five sailors to turn “almost no chance” into a number of times in 100. "
        "The sailors want to write {meant}. By mistake, the first one writes {slip} instead of "
        "{first}. What is the median now?",
        numbers={
            "first": 1,
            "fourth": 4,
            # The last one makes the mean whole, so that it can be typed, and named.
            "meant": lambda first, fourth: [
                first,
                first + 1,
                first + 2,
                fourth,
                fourth + 2 + (-first - 2 * fourth) % 5,
            ],
            "slip": lambda first: 100 - first,
            "written": lambda meant, slip: [*meant[1:], slip],
            "before": lambda meant: median(meant),
            "mean": lambda written: Fraction(sum(written), 5),
        },
        deal={"first": range(1, 5), "fourth": range(4, 16)},
        where=lambda first, fourth: fourth > first + 2,
        answer=lambda written: median(written),
        mistakes=[
            Mistake(
                "mean",
                lambda mean: mean,
                "That is the mean, which one wild answer drags a long way. Find the middle answer.",
            ),
            Mistake(
                "unsorted",
                lambda before: before,
                "That was the median before the slip. Put the new answers in order.",
            ),
            Mistake(
                "the-slip",
                lambda slip: slip,
                "That is now the highest answer. The median has two answers on each side.",
            ),
            Mistake(
                "drops-the-slip",
                lambda meant: Fraction(meant[2] + meant[3], 2),
                "You left out the slip. It is still one of the five answers.",
            ),
            Mistake(
                "range",
                lambda written: max(written) - min(written),
                "That is the range, from lowest to highest. Find the middle answer.",
            ),
            Mistake(
                "fourth",
                lambda meant: meant[4],
                "That has three answers below it and one above. The median has two on each side.",
            ),
            Mistake(
                "halfway",
                lambda written: Fraction(min(written) + max(written), 2),
                "That is halfway between the two ends. Find the middle answer of the five.",
            ),
        ],
        hints=["Where does {slip} go when they are in order?", "Find the third of the five."],
        solution="In order they are now {written}. The median moves only from {before} to "
        "{answer}, while the mean (the total shared between five) jumps to {mean:decimal}. "
        "So the median is the better guide when a few answers are wild.",
        reason="The median moves only one place, however wild the slip is.",
        skill=skills.SURVEYS,
    ),
    Exercise(
        "words-for-a-game",
        "choice",
        "Two fair dice each have {n} sides. Player 1 wins if neither die is above {L}. Each phrase "
        "is shown with its median in a survey. Which is nearest to player 1's chance?",
        numbers={
            "n": 6,
            "L": 3,
            "chance": lambda n, L: Fraction(winning_outcomes(n, L)[0], n * n),
            "right": lambda chance: nearest_phrase(chance),
            "named": lambda: {p: f"{p} ({SURVEY[p].median:g}%)" for p in SCALE},
        },
        deal={"n": [6, 8, 10, 12, 20], "L": range(2, 20)},
        where=lambda n, L: n > L and is_clear_cut(Fraction(L, n) ** 2),
        choices=[f"{phrase} ({SURVEY[phrase].median:g}%)" for phrase in SCALE],
        answer=lambda named, right: named[right],
        mistakes=[
            Mistake(
                "results",
                lambda named, right, n, L: other_than(
                    named[right], named[nearest_phrase(Fraction(L, n))]
                ),
                "That fits one die being low. Player 1 needs both to be low, so count the ways.",
            ),
            Mistake(
                "swapped",
                lambda named, right, chance: other_than(
                    named[right], named[nearest_phrase(1 - chance)]
                ),
                "That fits player 2's chance. Count the ways where both dice are low.",
            ),
            Mistake(
                "one-way",
                lambda named, right, n, L, chance: (
                    None
                    if SCALE[0] in (right, *map(nearest_phrase, (Fraction(L, n), 1 - chance)))
                    else named[SCALE[0]]
                ),
                "That is too low. Player 1 has a whole square of ways, not just one or two.",
            ),
            Mistake(
                "too-high",
                lambda named, right, n, L, chance: (
                    None
                    if SCALE[-1] in (right, *map(nearest_phrase, (Fraction(L, n), 1 - chance)))
                    else named[SCALE[-1]]
                ),
                "That is too high. Player 1 loses if either die is above {L}, so count the ways.",
            ),
        ],
        hints=[
            "Work out player 1's chance first: a square of ways, out of the whole grid.",
            "Divide to turn the fraction into a percentage.",
        ],
        solution="Player 1 has {L} × {L} of the {n} × {n} ways, which is {chance:percent}.",
        reason="Player 1 has {L} × {L} of the {n} × {n} ways, which is {chance:percent}.",
        solution_picture=lambda n, L: banana_grid(n, L),
        skill=skills.GRIDS,
        bank=True,
        optional=True,
    ),
    Exercise(
        "words-both-likely",
        "chance",
        "Omar says that he is “likely” to catch his bus, and means {first}%. He is also “likely” "
        "to have remembered his lunch, and means {second}%. The two are independent. What is the "
        "chance that both happen?",
        numbers={"first": 70, "second": 60},
        deal={"first": range(60, 86, 5), "second": range(55, 86, 5)},
        answer=chance_of_both,
        mistakes=[
            Mistake(
                "averages",
                lambda first, second: Fraction(first + second, 200),
                "You took the average. Needing both is harder than needing either one.",
            ),
            Mistake(
                "overlap-twice",
                lambda first, second: Fraction(first + second - 100, 100),
                "You took away both chances of going wrong. The days when both go wrong were "
                "taken away twice.",
            ),
            Mistake(
                "subtracts",
                lambda first, second: Fraction(abs(first - second), 100) or None,
                "You took one chance from the other. For one and then the other, multiply.",
            ),
            Mistake(
                "tenfold",
                lambda answer: answer / 10,
                "Multiplying is right, but check the decimal point. Find {second}% of {first}.",
            ),
        ],
        reason="{second}% of {first}% is {answer:percent}. Both together are less likely than "
        "either.",
        skill=skills.TREES,
        level="stretch",
        bank=True,
        optional=True,
    ),
    Exercise(
        "words-explain",
        "written",
        "A notice says: “The school trip will probably go ahead.” Explain how two families could "
        "read that differently. Then write a clearer notice.",
        answer="One family may take “probably” to mean about 50% and make other plans, while "
        "another takes it to mean 90% and counts on the trip. A clearer notice gives a number: "
        "“There is about an 80% chance that the trip will go ahead.”",
        hints=[
            "In the survey, answers for “probably” ran from 45% to 90%.",
            "What could you add to the word so that everyone reads it the same way?",
        ],
        solution="A good answer gives two different readings, and a notice with a number in it.",
        checklist=[
            "It gives two different chances that “probably” could mean.",
            "The new notice has a number in it.",
        ],
        reasons=[
            "The word stands for different chances to different people",
            Mistake(
                "one-is-wrong",
                "The word has one right number, and one of the families has got it wrong",
                "Did the people in the survey agree on one number?",
            ),
            Mistake(
                "means-half",
                "The word means 50%, as the trip happens or it does not",
                "Two results need not be equally likely. What did the survey's people say?",
            ),
            Mistake(
                "stronger-word",
                "The word is too weak, but “very likely” means the same to everyone",
                "People disagreed about the stronger phrases too. Look at their thin lines.",
            ),
        ],
        reason="In the survey, “probably” meant anything from 45% to 90%. A number has one "
        "meaning.",
        skill=skills.SURVEYS,
    ),
    Exercise(
        "words-median-even",
        "count",
        "Six people each turn the word “unlikely” into a number of times in 100. They say "
        "{said}. What is the median?",
        numbers={
            "middle": 22,
            "step": 2,
            "said": lambda middle, step: [
                middle + step,
                middle - 12,
                middle + 29,
                middle - 7,
                middle + 8,
                middle - step,
            ],
            "third": lambda middle, step: middle - step,
            "fourth": lambda middle, step: middle + step,
            "ordered": lambda said: sorted(said),
        },
        deal={"middle": range(15, 30), "step": [1, 2, 4, 5]},
        answer=lambda said: median(said),
        mistakes=[
            Mistake(
                "third",
                lambda third: third,
                "Six answers have two in the middle. Go halfway up to the next one.",
            ),
            Mistake(
                "fourth",
                lambda fourth: fourth,
                "Six answers have two in the middle. Go halfway down to the one before.",
            ),
            Mistake(
                "unsorted",
                lambda said: median(said[2:4]),
                "That is the middle of the list as it stands. Put the answers in order first.",
            ),
            Mistake(
                "mean",
                lambda said: Fraction(sum(said), 6),
                "That is the mean of them all. Use only the middle two.",
            ),
            Mistake(
                "not-halved",
                lambda third, fourth: third + fourth,
                "You added the middle two. Now halve that.",
            ),
            Mistake(
                "range",
                lambda said: max(said) - min(said),
                "That is the range, from lowest to highest. Find the middle.",
            ),
            Mistake(
                "unsorted-third",
                lambda said: said[2],
                "That is third in the list as it stands. Put them in order, and use the middle "
                "two.",
            ),
            Mistake(
                "unsorted-fourth",
                lambda said: said[3],
                "That is fourth in the list as it stands. Put them in order, and use the middle "
                "two.",
            ),
            Mistake(
                "halfway",
                lambda said: Fraction(min(said) + max(said), 2),
                "That is halfway between the two ends. Use the middle two.",
            ),
        ],
        hints=["Write the answers from smallest to largest.", "Go halfway between the middle two."],
        reason="The middle two are {third} and {fourth}, and the median is halfway between them.",
        solution="In order they are {ordered}. Halfway between {third} and {fourth} is {answer}.",
        skill=skills.SURVEYS,
        level="stretch",
        bank=True,
    ),
    Exercise(
        "words-quartile",
        "count",
        "Eight people each turn the word “likely” into a number of times in 100. They say "
        "{said}. What is the lower quartile?",
        numbers={
            "cut": 58,
            "step": 3,
            "ordered": lambda cut, step: [
                cut - 15,
                cut - step,
                cut + step,
                cut + 8,
                cut + 12,
                cut + 16,
                cut + 20,
                cut + 29,
            ],
            "said": lambda ordered: [ordered[place] for place in (3, 7, 2, 0, 5, 1, 6, 4)],
            "second": lambda ordered: ordered[1],
            "third": lambda ordered: ordered[2],
        },
        deal={"cut": range(50, 66), "step": [1, 3, 5]},
        answer=lambda said: median(map(Fraction, sorted(said)[:4])),
        mistakes=[
            Mistake(
                "median",
                lambda said: median(said),
                "That is the median, the second cut. Find the first cut.",
            ),
            Mistake(
                "upper",
                lambda ordered: median(ordered[4:]),
                "That is the upper quartile. Count from the lowest answer.",
            ),
            Mistake(
                "before-the-cut",
                lambda second: second,
                "That is just below the cut. Go halfway to the next answer.",
            ),
            Mistake(
                "after-the-cut",
                lambda third: third,
                "That is just above the cut. Go halfway back to the answer before.",
            ),
            Mistake(
                "unsorted",
                lambda said: Fraction(said[1] + said[2], 2),
                "You cut the list as it stands. Put the answers in order first.",
            ),
            Mistake(
                "lowest",
                lambda said: min(said),
                "That is the lowest answer. The quartile has a quarter of the answers below it.",
            ),
            Mistake("position", 2, "Two answers are below the cut. At what number is the cut?"),
            Mistake(
                "quarter-of-100",
                25,
                "The cut has 25% of the people below it. At what number is it?",
            ),
            Mistake(
                "quartile-gap",
                lambda ordered, answer: median(ordered[4:]) - answer,
                "That is the gap between the two quartiles. You want only the lower one.",
            ),
            Mistake(
                "middle-of-lowest",
                lambda ordered: Fraction(ordered[0] + ordered[1], 2),
                "That is the middle of the lowest group. The cut comes after that group.",
            ),
        ],
        hints=[
            "Put them in order, and make four equal groups.",
            "Go halfway between the second and third answers.",
        ],
        reason="The first cut is halfway between {second} and {third}.",
        solution="In order they are {ordered}. The first cut is halfway between {second} and "
        "{third}.",
        skill=skills.SURVEYS,
        level="stretch",
        bank=True,
    ),
]
