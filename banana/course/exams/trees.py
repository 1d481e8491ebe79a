"""Luck, evidence, and one thing after another."""

from fractions import Fraction
from math import comb

from banana import Mistake, bag, chance, spinner, stages
from banana.course import skills
from banana.course.classics import fork
from banana.course.exams.twins import Twins
from banana.course.wording import called

TENTHS = [Fraction(n, 10) for n in (1, 2, 3, 4, 6, 7, 8, 9)]
VERDICTS = FAIR, NO_EVIDENCE, EVIDENCE, BIASED = (
    "It is proved to be fair",
    "Luck could easily explain this result",
    "There is strong evidence of bias",
    "It is proved to be biased",
)


def as_lopsided(n: int, k: int) -> int:
    """In how many of 1,000 tries a fair device is this far from even, either way."""
    return round(Fraction(2000 * sum(comb(n, more) for more in range(k, n + 1)), 2**n))


TWINS = [
    Twins(
        7,
        "chance",
        taught_in="07",
        skill=skills.LUCK,
        stories=(
            "A fair spinner has {n} equal parts, and {r} are gold. It has just landed on gold "
            "{run} times in a row. What is the chance that the next spin lands on gold?",
            "A drum holds {n} balls, and {r} are pink. One is drawn at random, put back and mixed "
            "in. The last {run} draws were all pink. What is the chance that the next one is pink?",
        ),
        numbers={"n": (5, 8), "r": (2, 3), "run": (4, 4)},
        deal={"n": range(5, 13), "r": range(2, 6), "run": range(3, 6)},
        faces=["[gold|pink]"],
        where=lambda n, r: 2 * r < n,
        answer=lambda faces, r, n: chance(
            faces[0], spinner({faces[0]: r, "another colour": n - r})
        ),
        mistakes=[
            Mistake(
                "due",
                0,
                "Another colour is not due. The [spinner|drum] cannot remember what happened.",
            ),
            Mistake("hot", 1, "A run of luck need not go on. The [spinner|drum] has not changed."),
            Mistake(
                "whole-streak",
                lambda r, n, run: Fraction(r, n) ** (run + 1),
                "That is the chance of the whole run, before it began. Only one go is left.",
            ),
            Mistake(
                "past-streak",
                lambda r, n, run: Fraction(r, n) ** run,
                "That was the chance of the run so far. The question is about the next go.",
            ),
        ],
        hints=["Has the [spinner|drum] changed?", "What was the chance on the very first go?"],
        solution="Earlier goes change nothing. There are still {r} [gold parts|pink balls] in {n}.",
    ),
    Twins(
        8,
        "count",
        taught_in="07",
        skill=skills.FREQUENCY,
        stories=(
            "Tia drops a bottle top {n} times. It lands open side up {k} times. She will now drop "
            "it another {more} times. What is the best estimate of how many of those will land "
            "open side up?",
            "Ben throws a paper cup {n} times. It lands on its side {k} times. He will now throw "
            "it another {more} times. What is the best estimate of how many of those will land on "
            "its side?",
        ),
        numbers={"n": (40, 60), "k": (28, 42), "more": (300, 400)},
        deal={"n": [40, 50, 60, 80], "k": range(24, 72, 2), "more": range(200, 601, 100)},
        faces=["[open side up|on its side]"],
        where=lambda n, k, more: 0.6 <= k / n <= 0.85 and k * 20 % n == 0,
        answer=lambda faces, k, n, more: (
            more * chance(faces[0], bag({faces[0]: k, "another way": n - k}))
        ),
        mistakes=[
            Mistake(
                "same-gap",
                lambda k, n, more: more - (n - k),
                "You kept the number of misses the same. It is their share that stays the same.",
            ),
            Mistake("same-count", lambda k: k, "That was for {n} goes. Scale it up to {more}."),
            Mistake(
                "all-goes",
                lambda k, n, more: Fraction(k * (n + more), n),
                "You counted the first {n} goes as well. The question is about the next {more}.",
            ),
        ],
        hints=["In what fraction of the goes did it happen?", "Find that fraction of {more}."],
        solution="The relative frequency is {k}/{n}. That is the best estimate of the chance, so "
        "expect {k}/{n} × {more}.",
    ),
    Twins(
        9,
        "choice",
        taught_in="10",
        skill=skills.BIAS,
        stories=(
            "Lena tosses an old coin {n} times and gets {k} heads. A computer tries the same "
            "experiment 1,000 times with a fair coin. In {often} of its tries, the result is at "
            "least as uneven as Lena's. What should she say about her coin?",
            "Raj spins a home-made spinner, half red and half blue, {n} times. He gets {k} "
            "reds. A computer tries the same experiment 1,000 times with a fair spinner. In "
            "{often} of its tries, the result is at least as uneven as Raj's. What should he say "
            "about his spinner?",
        ),
        numbers={"n": (30, 60), "k": (18, 41), "often": as_lopsided},
        deal={"n": range(30, 101, 10), "k": range(17, 68)},
        where=lambda n, k, often: 2 * k > n and (2 <= often <= 9 or 250 <= often <= 480),
        choices=list(VERDICTS),
        answer=lambda often: EVIDENCE if often < 50 else NO_EVIDENCE,
        mistakes=[
            Mistake(
                "no-evidence-means-fair",
                FAIR,
                "No experiment can prove that. A small bias could always be hiding.",
            ),
            Mistake(
                "unequal-means-biased",
                lambda answer: EVIDENCE if answer != EVIDENCE else None,
                "Fair things give uneven results too. How often did the computer's do so?",
            ),
            Mistake(
                "anything-goes",
                lambda answer: NO_EVIDENCE if answer != NO_EVIDENCE else None,
                "Luck could do it, but not easily. How often did the computer's do so?",
            ),
            Mistake(
                "settled",
                BIASED,
                "The computer's fair [coin|spinner] did the same at times, so this is not proof.",
            ),
        ],
        hints=["Is {often} in 1,000 rare, or common?", "Can a fair [coin|spinner] do this at all?"],
        solution="A fair [coin|spinner] was this uneven in {often} of 1,000 tries. A result that "
        "comes less than 50 times in 1,000 is evidence of bias, and a common one is not. Neither "
        "is proof.",
    ),
    Twins(
        10,
        "chance",
        taught_in="06",
        skill=skills.TREES,
        stories=(
            "Amy cycles through two sets of traffic lights. The chance that the first is green is "
            "{p:decimal}. The chance that the second is green is {q:decimal}, whatever the first "
            "shows. What is the chance that **exactly one** of them is green?",
            "Dan plants a bean and a pea. The chance that the bean grows is {p:decimal}. The "
            "chance that the pea grows is {q:decimal}, whatever the bean does. What is the chance "
            "that **exactly one** of them grows?",
        ),
        numbers={
            "p": (Fraction(3, 10), Fraction(4, 5)),
            "q": (Fraction(3, 5), Fraction(7, 10)),
            "not_p": lambda p: 1 - p,
            "not_q": lambda q: 1 - q,
            "first": lambda p, not_q: p * not_q,
            "second": lambda q, not_p: q * not_p,
        },
        deal={"p": TENTHS, "q": TENTHS},
        faces=["[green|grows]", "[not green|fails]"],
        where=lambda p, q: p != q,
        answer=lambda faces, p, q: chance(
            called("exactly one", lambda a, b: a != b),
            stages(*(fork(faces[0], faces[1], each) for each in (p, q))),
        ),
        mistakes=[
            Mistake("adds", lambda p, q: p + q, "You added. Multiply along each path of a tree."),
            Mistake(
                "average",
                lambda p, q: (p + q) / 2,
                "You averaged the two chances. Draw a tree, and multiply along the paths that fit.",
            ),
            Mistake(
                "difference",
                lambda p, q: abs(p - q),
                "You took one chance from the other. Which paths of a tree have exactly one?",
            ),
        ],
        hints=["Draw a tree with four paths.", "Two paths fit. Multiply along each, then add."],
        solution="Only the [first|bean]: {p:decimal} × {not_q:decimal} = {first:decimal}. Only the "
        "[second|pea]: {not_p:decimal} × {q:decimal} = {second:decimal}. Together they make "
        "{answer:decimal}.",
    ),
    Twins(
        11,
        "chance",
        taught_in="06",
        skill=skills.DRAWS,
        stories=(
            "A box holds {a} milk chocolates and {b} dark ones. Eli takes one at random and eats "
            "it. Then he takes another at random. What is the chance that both are milk?",
            "A club has {a} singers and {b} drummers. One name is drawn from a hat and kept out. "
            "Then another is drawn. What is the chance that both are singers?",
        ),
        numbers={
            "a": (5, 4),
            "b": (3, 6),
            "n": lambda a, b: a + b,
        },
        deal={"a": range(3, 10), "b": range(2, 8)},
        faces=["[milk|singer]", "[dark|drummer]"],
        where=lambda n: n <= 13,
        answer=lambda faces, a, b: chance(
            (faces[0], faces[0]), bag({faces[0]: a, faces[1]: b}, draw=2)
        ),
        mistakes=[
            Mistake(
                "counts-draws",
                lambda a: Fraction(2, a),
                "You put the two draws over the [milk chocolates|singers]. Find the chance for "
                "each draw.",
            ),
            Mistake(
                "two-of-all",
                lambda n: Fraction(2, n),
                "You put the two draws over the total. Find the chance for each draw, then "
                "multiply.",
            ),
        ],
    ),
    Twins(
        14,
        "chance",
        taught_in="11",
        skill=skills.MATCHES,
        stories=(
            "Ana and Bo take turns to throw a hoop at a peg. Every throw has a {p} chance of "
            "landing on it, and the first to do so wins. Ana starts. What is the chance that Ana "
            "wins with **her second** throw?",
            "Cal and Di take turns to flick a counter at a cup. Every flick has a {p} chance of "
            "going in, and the first to get one in wins. Cal starts. What is the chance that Cal "
            "wins with **his second** flick?",
        ),
        numbers={"p": (Fraction(1, 3), Fraction(1, 4)), "miss": lambda p: 1 - p},
        deal={"p": sorted({Fraction(top, n) for n in (3, 4, 5, 6, 7, 8, 10) for top in (1, 2, 3)})},
        where=lambda p: p < Fraction(3, 4),
        answer=lambda p: chance(("miss", "miss", "hit"), stages(*[fork("hit", "miss", p)] * 3)),
        mistakes=[
            Mistake(
                "last-roll-only",
                lambda p: p,
                "The game has to last that long first. What must happen before that go?",
            ),
            Mistake(
                "ignores-turns",
                lambda p, miss: miss * p,
                "[Bo|Di] has a go in between, and must miss too.",
            ),
            Mistake(
                "or-fewer",
                lambda p, miss: p + miss * miss * p,
                "You included a win on the very first go.",
            ),
            Mistake(
                "all-hit",
                lambda p: p**3,
                "A hit ends the game, so the earlier goes must be misses.",
            ),
            Mistake(
                "two-hits",
                lambda p: p * p,
                "That is two hits running. The first hit would have ended the game.",
            ),
            Mistake(
                "adds",
                lambda p: 2 * p,
                "You added the chances for two goes. This is one path of a tree, so multiply "
                "along it.",
            ),
            Mistake(
                "extra-miss",
                lambda answer, miss: answer * miss,
                "You have one miss too many. [Ana's|Cal's] second go is the third of the game.",
            ),
        ],
        hints=["Write down what happens on each go, in order.", "The chance of a miss is {miss}."],
        solution="[Ana|Cal] misses, [Bo|Di] misses, then [Ana|Cal] hits: {miss} × {miss} × {p}.",
    ),
]
