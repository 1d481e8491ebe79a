"""A derived question's first check beside a listed one's, and which wrong answers get a name.

wrong_answers.csv has answers that learners gave, from the numbered public reports at
github.com/Khan/khan-exercises/issues. The situations are retold, and the methods are
model-labelled. Mend the catalogue from even-numbered reports only: the odd ones measure it.
"""

import csv
from fractions import Fraction
from math import gcd
from pathlib import Path
from random import Random

from _report import at_most, best_times, row

from banana import Bet, Exercise, Mistake, bag, chance, check, die, distribution
from banana.exercises import catalogue
from banana.exercises.described.lines import read_line
from banana.exercises.judging import judge
from banana.exercises.question import Question

GUESSES = 200
LARGEST_BOTTOM = 50

# As an author had to write it, with its mistakes, hints and working listed.
LISTED = Exercise(
    "listed",
    "chance",
    "A bag holds {red} red and {blue} blue socks. You take two. What is the chance of two reds?",
    numbers={"red": 3, "blue": 2, "total": lambda red, blue: red + blue},
    answer=lambda red, blue: Fraction(chance(("red", "red"), bag({"red": red, "blue": blue}, 2))),
    mistakes=[
        Mistake("put-back", lambda red, total: Fraction(red, total) ** 2, "It stays out."),
        Mistake("top", lambda red, total: Fraction(red * (red - 1), total**2), "One fewer in all."),
        Mistake("first", lambda red, total: Fraction(red, total), "That is the first sock."),
        Mistake("second", lambda red, total: Fraction(red - 1, total - 1), "That is the second."),
        Mistake("opposite", lambda answer: 1 - answer, "That is the opposite."),
        Mistake("paths", Fraction(1, 4), "The paths are not equally likely."),
    ],
    hints=["What is left in the bag?", "The first branch is {red}/{total}."],
    solution="Multiply along the path.",
)
DERIVED = {
    "two socks": ("chance", lambda: chance(("red", "red"), bag({"red": 3, "blue": 2}, draw=2))),
    "two dice": ("chance", lambda: chance(lambda a, b: a + b >= 8, die(6), die(6))),
    "a bet": ("money", lambda: Bet(die(10), prize=lambda r: 5 if r >= 5 else -10).expected_gain),
    "a mean": ("number", lambda: distribution(max, die(6), die(6)).mean),
}


def named_guesses(in_lowest_terms: bool) -> tuple[int, int]:
    """Random wrong fractions, tried on each chance of the course that has a situation."""
    luck, named, tried = Random(0), 0, 0
    for question in (Question(each) for each in catalogue.course() if each.kind == "chance"):
        for _ in range(GUESSES if question.situation else 0):
            bottom = luck.randint(2, LARGEST_BOTTOM)
            top = luck.choice(
                [n for n in range(1, bottom) if gcd(n, bottom) == 1 or not in_lowest_terms]
            )
            result = judge(question, f"{top}/{bottom}")
            named, tried = named + bool(result.mistake), tried + (result.status == "wrong")
    return named, tried


def real_answers(held_out: bool) -> list[tuple[dict[str, str], str | None]]:
    """One half of the learners' answers, each with the mistake that is named for it."""
    with Path(__file__).with_name("wrong_answers.csv").open(encoding="utf-8") as table:
        cases = [case for case in csv.DictReader(table) if int(case["report"]) % 2 == held_out]
    found = []
    for case in cases:
        [ask] = read_line(case["situation"], case["ask"]).asks
        result = check(Exercise("real", ask.kind, ask.words, answer=ask.work), case["given"])
        if result.status != "wrong":
            raise ValueError(f"{case} is not judged wrong: {result.message}")
        found.append((case, result.mistake))
    return found


if __name__ == "__main__":
    for name, (kind, answer) in DERIVED.items():
        derived = Exercise("derived", kind, "What is it?", answer=answer)
        # Each check makes its question anew, and an answer with no name tries every mistake.
        ours, theirs = best_times(
            lambda derived=derived: check(derived, "17/97"),
            lambda: check(LISTED, "17/97"),
            repeats=200,
        )
        at_most(f"First check, derived: {name}", ours, "a listed question", theirs, 3)
    explained = [mistake for case, mistake in real_answers(held_out=True) if case["method"]]
    named, tried = sum(map(bool, explained)), len(explained)
    work = "Real wrong answers named, of the held-out ones that a method explains"
    row(work, f"{named} of {tried}", "at least 90%", named * 10 >= tried * 9)
    # One in twenty of the second sort cancels to 1/2, which is always named.
    for sort, in_lowest_terms in (("in lowest terms", True), ("with any top", False)):
        named, tried = named_guesses(in_lowest_terms)
        work = f"Random fractions named, {sort} and a bottom up to {LARGEST_BOTTOM}"
        row(work, f"{named / tried:.1%} of {tried:,}", "at most 10%", named * 10 <= tried)
