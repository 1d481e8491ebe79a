"""The second part, in the words that examinations use."""

from fractions import Fraction
from math import comb, perm

from banana import Mistake, chance, spinner, stages, unordered, venn
from banana.course import skills
from banana.course.classics import fork, two_events
from banana.course.exams.trees import TENTHS
from banana.course.exams.twins import Twins
from banana.course.wording import called
from banana.games.diagrams import Diagram


def percents(*values: int) -> list[Fraction]:
    return [Fraction(value, 100) for value in values]


def regions(left: str, right: str, *counts: int) -> dict[str, int]:
    return dict(zip((f"{left} only", f"{left} and {right}", f"{right} only"), counts, strict=True))


def to_complete(left: str, right: str, a: int, b: int, both: int, neither: int) -> Diagram:
    inside = regions(left, right, a - both, both, b - both)
    only_left, overlap, only_right = inside
    people = spinner(
        [name for name, n in (inside | {"neither": neither}).items() for _ in range(n)]
    )
    circles = {left: {only_left, overlap}, right: {only_right, overlap}}
    return venn(circles, people).blank(*inside)


def rightly_flagged(faces: list[str], rate: Fraction, finds: Fraction, false: Fraction) -> Fraction:
    bad, good, flagged = faces
    checks = {bad: fork(flagged, "passed", finds), good: fork(flagged, "passed", false)}
    return chance(bad, stages(fork(bad, good, rate), checks), given=flagged)


TWINS = [
    Twins(
        17,
        "fill",
        taught_in="14",
        skill=skills.DIAGRAMS,
        stories=(
            "Of {n} students, {a} study French, {b} study Spanish and {neither} study neither. "
            "Complete the Venn diagram.",
            "Of {n} households, {a} have a cat, {b} have a dog and {neither} have neither. "
            "Complete the Venn diagram.",
        ),
        numbers={
            "left": ("French", "Cat"),
            "right": ("Spanish", "Dog"),
            "n": (40, 50),
            "a": (22, 26),
            "b": (17, 21),
            "neither": (7, 11),
            "either": lambda n, neither: n - neither,
            "both": lambda a, b, either: a + b - either,
        },
        deal={"n": [40, 50, 60], "a": range(21, 34), "b": range(15, 29), "neither": range(5, 13)},
        where=lambda a, b, both, neither: a != b and neither != both and 4 <= both <= min(a, b) - 5,
        answer=to_complete,
        points=2,
        mistakes=[
            Mistake(
                "overlap-twice",
                lambda left, right, a, b, both: regions(left, right, a, both, b),
                "The {a} are the whole of their circle, and that includes the overlap.",
            ),
            Mistake(
                "forgets-neither",
                lambda left, right, a, b, n: (
                    regions(left, right, n - b, a + b - n, n - a) if a + b > n else None
                ),
                "Not all {n} are inside the circles. Take out those with neither first.",
            ),
        ],
        hints=["How many are inside the circles?", "Who is counted twice in {a} + {b}?"],
        solution="{n} − {neither} = {either} are inside the circles. {a} + {b} counts the overlap "
        "twice, so it holds {a} + {b} − {either} = {both}. Take that from each circle's total.",
    ),
    Twins(
        18,
        "chance",
        taught_in="14",
        skill=skills.OR_AND_NOT,
        stories=(
            "A is the event that a train is late, and B is the event that it is full. A and B are "
            "independent. P(A) = {p:decimal} and P(A ∩ B) = {both:decimal}. Find P(A ∪ B), the "
            "probability that the train is late or full or both.",
            "A is the event that a customer buys tea, and B is the event that they buy cake. A and "
            "B are independent. P(A) = {p:decimal} and P(A ∩ B) = {both:decimal}. Find P(A ∪ B), "
            "the probability that the customer buys tea or cake or both.",
        ),
        numbers={
            "p": (Fraction(1, 5), Fraction(3, 5)),
            "q": (Fraction(7, 10), Fraction(3, 10)),
            "both": lambda p, q: p * q,
        },
        deal={"p": TENTHS[1:-1], "q": TENTHS[1:-1]},
        where=lambda p, q: p != q,
        answer=lambda p, q, both: p + q - both,
        mistakes=[
            Mistake(
                "overlap-twice",
                lambda p, q: p + q,
                "Independent is not the same as mutually exclusive. You counted the overlap twice.",
            ),
            Mistake("halfway", lambda q: q, "That is P(B). Now use the addition rule."),
            Mistake(
                "exactly-one",
                lambda p, q, both: p + q - 2 * both,
                "The union includes the overlap. Take it off only once.",
            ),
            Mistake("adds", lambda p, both: p + both, "P(A ∩ B) is not P(B). Find P(B) first."),
            Mistake(
                "subtracts",
                lambda p, both: p - both,
                "That is the probability of A without B. The union takes in all of B as well.",
            ),
            Mistake(
                "a-only",
                lambda p: p,
                "That is P(A). Find P(B), then use the addition rule.",
            ),
            Mistake(
                "multiplies",
                lambda p, both: p * both,
                "P(A ∩ B) is already a product. Divide it by P(A) to find P(B).",
            ),
        ],
        hints=[
            "For independent events, P(A ∩ B) = P(A) × P(B).",
            "Add, then take off the overlap.",
        ],
        solution="P(B) = {both:decimal} ÷ {p:decimal} = {q:decimal}. So P(A ∪ B) = {p:decimal} + "
        "{q:decimal} − {both:decimal} = {answer:decimal}.",
    ),
    Twins(
        19,
        "chance",
        taught_in="15",
        skill=skills.GIVEN,
        stories=(
            "The table shows what some students do for lunch.\n\n"
            "| Year | Canteen | Packed lunch |\n|---|---|---|\n"
            "| Year 10 | {a} | {b} |\n| Year 11 | {c} | {d} |\n\n"
            "One is chosen at random. Given that they have a packed lunch, find the probability "
            "that they are in Year 10.",
            "The table shows the tickets that a cinema sold.\n\n"
            "| Ticket | Afternoon | Evening |\n|---|---|---|\n"
            "| Child | {a} | {b} |\n| Adult | {c} | {d} |\n\n"
            "One is chosen at random. Given that it is for the evening, find the probability that "
            "it is a child's ticket.",
        ),
        numbers={
            "a": (16, 24),
            "b": (12, 9),
            "c": (25, 14),
            "d": (20, 26),
            "column": lambda b, d: b + d,
            "n": lambda a, c, column: a + c + column,
        },
        deal={
            "a": range(14, 31, 2),
            "b": range(7, 16),
            "c": range(11, 28, 2),
            "d": range(16, 29, 2),
        },
        faces=[
            "[Year 10|child]",
            "[Year 11|adult]",
            "[canteen|afternoon]",
            "[packed lunch|evening]",
        ],
        answer=lambda faces, n, a, b, c: chance(
            faces[0], two_events(n, a + b, a + c, a, faces[:2], faces[2:]), given=faces[3]
        ),
    ),
    Twins(
        20,
        "chance",
        taught_in="15",
        skill=skills.GIVEN,
        stories=(
            "{rate:percent} of emails are junk. A filter flags {finds:percent} of junk emails, and "
            "also {false:percent} of the others. An email is flagged. Find the probability that "
            "it is junk.",
            "{rate:percent} of a factory's plates are cracked. A scanner rejects {finds:percent} "
            "of cracked plates, and also {false:percent} of the others. A plate is rejected. Find "
            "the probability that it is cracked.",
        ),
        numbers={
            "rate": (Fraction(1, 10), Fraction(1, 25)),
            "finds": (Fraction(4, 5), Fraction(9, 10)),
            "false": (Fraction(1, 20), Fraction(1, 10)),
            "bad": lambda rate: int(10_000 * rate),
            "good": lambda bad: 10_000 - bad,
            "caught": lambda bad, finds: int(bad * finds),
            "wronged": lambda good, false: int(good * false),
            "flagged": lambda caught, wronged: caught + wronged,
        },
        deal={
            "rate": percents(4, 5, 8, 10, 15, 20),
            "finds": percents(70, 75, 80, 90, 95),
            "false": percents(2, 5, 10, 15),
        },
        faces=["[junk|cracked]", "[not junk|not cracked]", "[flagged|rejected]"],
        where=lambda rate, false: rate != false,
        answer=rightly_flagged,
        mistakes=[
            Mistake(
                "other-path",
                lambda rate, false: (1 - rate) * false,
                "That is the path for those [flagged|rejected] wrongly. Find the other path too, "
                "and compare.",
            ),
            Mistake(
                "difference",
                lambda finds, false: finds - false,
                "Those percentages are of different groups, so they cannot be subtracted. Draw a "
                "tree.",
            ),
        ],
        hints=[
            "Imagine 10,000 [emails|plates], and draw a frequency tree.",
            "How many are [flagged|rejected] in all? How many of those are [junk|cracked]?",
        ],
        solution="Of 10,000 [emails|plates], {bad:,} are [junk|cracked], and {caught:,} of those "
        "are [flagged|rejected]. So are {wronged:,} of the other {good:,}. That is {caught:,} out "
        "of {flagged:,}.",
    ),
    Twins(
        21,
        "chance",
        taught_in="16",
        skill=skills.OR_AND_NOT,
        stories=(
            "{k} friends each choose one of {n} ice-cream flavours, at random and independently. "
            "Find the probability that at least two of them choose the same flavour.",
            "{k} people get into a lift. Each chooses one of {n} floors, at random and "
            "independently. Find the probability that at least two of them choose the same floor.",
        ),
        numbers={
            "k": (4, 4),
            "n": (8, 10),
            "ways": lambda n, k: n**k,
            "apart": lambda n, k: perm(n, k),
            "product": lambda n, k: " × ".join(str(n - taken) for taken in range(k)),
        },
        deal={"k": [3, 4], "n": range(7, 16)},
        answer=lambda apart, ways: 1 - Fraction(apart, ways),
        mistakes=[
            Mistake(
                "opposite",
                lambda apart, ways: Fraction(apart, ways),
                "That is the probability that they are all different.",
            ),
            Mistake(
                "adds",
                lambda n, k: Fraction(comb(k, 2), n),
                "Several pairs can match at once, so the pairs' probabilities cannot be added.",
            ),
            Mistake(
                "matches-me",
                lambda n, k: 1 - Fraction(n - 1, n) ** (k - 1),
                "That is a match with one particular person. Any two of them may match.",
            ),
            Mistake("one-pair", lambda n: Fraction(1, n), "That is for two people. There are {k}."),
            Mistake(
                "people-over-choices",
                lambda k, n: Fraction(k, n),
                "You put the people over the [flavours|floors]. Find the probability that all are "
                "different.",
            ),
            Mistake(
                "two-over-choices",
                lambda n: Fraction(2, n),
                "The two is a number of people, not of ways. Find the probability that all are "
                "different.",
            ),
            Mistake(
                "all-same",
                lambda n, ways: Fraction(n, ways),
                "That is the probability that all {k} match. Two are enough.",
            ),
            Mistake(
                "one-given-pair",
                lambda n: Fraction(1, n * n),
                "That is for two people and one particular [flavour|floor]. Any match counts.",
            ),
        ],
        hints=[
            "Find the probability that they all choose differently.",
            "Each person in turn has one [flavour|floor] fewer to choose from.",
        ],
        solution="There are {ways:,} ways to choose. In {product} = {apart:,} of them, all are "
        "different. Every other way has a match.",
    ),
    Twins(
        22,
        "chance",
        taught_in="16",
        skill=skills.DISTRIBUTIONS,
        stories=(
            "An archer shoots {n} arrows. Each hits the gold with probability {p}, independently "
            "of the others. Find the probability that exactly {k} of them hit the gold.",
            "A collector buys {n} packets. Each holds a shiny sticker with probability {p}, "
            "independently of the others. Find the probability that exactly {k} of them hold one.",
        ),
        numbers={
            "n": (5, 6),
            "k": (2, 2),
            "p": (Fraction(1, 3), Fraction(1, 4)),
            "miss": lambda p: 1 - p,
            "orders": lambda n, k: comb(n, k),
            "one": lambda p, miss, n, k: p**k * miss ** (n - k),
        },
        deal={
            "n": [5, 6],
            "k": [2, 3, 4],
            "p": [Fraction(top, n) for n in (3, 4, 5) for top in range(1, n) if 2 * top != n],
        },
        faces=["[hit|shiny]", "[miss|plain]"],
        where=lambda n, k: k <= n - 2,
        answer=lambda faces, n, k, p: chance(
            called(f"exactly {k}", lambda *goes: goes.count(faces[0]) == k),
            unordered(fork(faces[0], faces[1], p), n),
        ),
        mistakes=[
            Mistake(
                "counts-orders",
                lambda n, k, one: perm(n, k) * one,
                "You counted each choice of {k} [arrows|packets] more than once.",
            ),
            Mistake(
                "equal-paths",
                lambda orders, n: Fraction(orders, 2**n),
                "That would be right if success and failure were equally likely.",
            ),
            Mistake(
                "share-of-goes",
                lambda k, n: Fraction(k, n),
                "That is the share of the [arrows|packets], not the probability of getting it.",
            ),
            Mistake(
                "adds",
                lambda p, k: p * k,
                "You added the probabilities. Multiply along one path, then count the paths.",
            ),
            Mistake(
                "swapped",
                lambda orders, p, miss, n, k: orders * miss**k * p ** (n - k),
                "The powers have changed places. It is {p} that is needed {k} times.",
            ),
            Mistake(
                "one-go",
                lambda p: p,
                "That is for one [arrow|packet]. Find the probability of one order of all {n}.",
            ),
        ],
    ),
]
