"""Lesson 13: the numbers that people mean by words for chance."""

from fractions import Fraction
from statistics import median

from banana import Exercise, Game, Mistake, spinner, winning_outcomes
from banana.course.published import SURVEY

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


def chance_of_both(first: int, second: int) -> Fraction:
    events = (spinner({"yes": percent, "no": 100 - percent}) for percent in (first, second))
    return Game(*events, wins={"both": {("yes", "yes")}}, otherwise="not").chances["both"]


EXERCISES = [
    Exercise(
        "words-how-often",
        "count",
        "When Mei says that rain is “likely”, she means a chance of {percent}%. She says it on "
        "{days} days. If she is a good judge, on about how many of them will it **stay dry**?",
        numbers={"percent": 70, "days": 40, "dry": lambda percent: 100 - percent},
        deal={"percent": range(60, 91, 5), "days": [20, 40, 60, 80, 120]},
        answer=lambda dry, days: Fraction(dry * days, 100),
        mistakes=[
            Mistake(
                "opposite",
                lambda percent, days: Fraction(percent * days, 100),
                "That is about how many days it will rain. How many are left?",
            ),
            Mistake(
                "likely-means-certain",
                0,
                "“Likely” does not mean certain. A chance of {percent}% leaves room for dry days.",
            ),
            Mistake(
                "percent-for-count",
                lambda dry: dry,
                "That would be right for 100 days. She says it on {days}.",
            ),
        ],
        hints=["What is the chance that it stays dry?", "Find {dry}% of {days}."],
        solution="The chance of a dry day is 100% − {percent}% = {dry}%, and {dry}% of {days} is "
        "{answer}. A dry day does not show that she was wrong.",
    ),
    Exercise(
        "words-median",
        "count",
        "Seven people say how many times in 100 something happens if it will “probably” happen. "
        "They say {said}. What is the median?",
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
        ],
        hints=["Write the answers from smallest to largest.", "Which has three on each side?"],
        solution="In order they are {ordered}. The fourth is in the middle.",
    ),
    Exercise(
        "words-middle-half",
        "count",
        "In a survey of {people} people, the quartiles for “likely” are 65% and 75%. About how "
        "many of the people are in the group below the lower quartile?",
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
        ],
        hints=[
            "The two quartiles and the median cut the people into equal groups. How many groups?",
            "Just one of the four groups is below the lower quartile.",
        ],
        solution="A quarter of the people are below the lower quartile: {people} ÷ 4 = {answer}.",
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
    ),
    Exercise(
        "words-one-slip",
        "count",
        "Five people say how many times in 100 something happens if it has “almost no chance”. "
        "They want to write {meant}. By mistake, the first one writes {slip} instead of {first}. "
        "What is the median now?",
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
        ],
        hints=["Where does {slip} go when they are in order?", "Find the third of the five."],
        solution="In order they are now {written}. The median moves only from {before} to "
        "{answer}, while the mean (the total shared between five) jumps to {mean:decimal}. "
        "So the median is the better guide when a few answers are wild.",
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
        ],
        hints=[
            "Work out player 1's chance first: a square of ways, out of the whole grid.",
            "Divide to turn the fraction into a percentage.",
        ],
        solution="Player 1 has {L} × {L} of the {n} × {n} ways, which is {chance:percent}.",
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
                "smaller",
                lambda first, second: Fraction(min(first, second), 100),
                "That is the chance of just one of them. The other could still go wrong.",
            ),
            Mistake(
                "overlap-twice",
                lambda first, second: Fraction(first + second - 100, 100),
                "You took away both chances of going wrong. The days when both go wrong were "
                "taken away twice.",
            ),
            Mistake(
                "either",
                lambda first, second: 1 - Fraction((100 - first) * (100 - second), 10_000),
                "That is the chance that at least one happens. He needs both.",
            ),
        ],
        hints=[
            "Think of 100 days. On how many does he catch the bus?",
            "He has his lunch on {second}% of those days.",
        ],
        solution="Multiply along the path of the tree: {first}% × {second}% = {answer:percent}. "
        "Both together are less likely than either one alone.",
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
    ),
]
