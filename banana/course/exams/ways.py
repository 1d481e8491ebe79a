"""Counting equally likely ways, and making a game fair."""

from fractions import Fraction

from banana import Mistake, bag, chance, die, spinner
from banana.course import skills
from banana.course.exams.twins import Twins
from banana.course.wording import called
from banana.games import Device

WORDS = IMPOSSIBLE, UNLIKELY, EVENS, LIKELY, CERTAIN = (
    "Impossible",
    "Unlikely",
    "An even chance",
    "Likely",
    "Certain",
)


def in_words(wins: int, n: int) -> str:
    return {0: IMPOSSIBLE, n: CERTAIN, n / 2: EVENS}.get(wins, LIKELY if 2 * wins > n else UNLIKELY)


def numbered(n: int) -> Device:
    return spinner(range(1, n + 1))


def pairs_for(a: int, b: int, total: int) -> list[tuple[int, int]]:
    return [(first, total - first) for first in range(1, a + 1) if 1 <= total - first <= b]


TWINS = [
    Twins(
        1,
        "choice",
        taught_in="13",
        skill=skills.SURVEYS,
        stories=(
            "A hat holds tickets numbered 1 to {n}. Mia takes one without looking. Which words "
            "best describe the chance that its number is greater than {k}?",
            "A pool has lockers numbered 1 to {n}. Leo is given one at random. Which words best "
            "describe the chance that its number is greater than {k}?",
        ),
        numbers={"n": (20, 30), "k": (17, 4), "wins": lambda n, k: n - k},
        deal={"n": range(20, 61, 10), "k": range(3, 58)},
        where=lambda n, k, wins: 3 <= min(k, wins) <= n / 5,
        choices=list(WORDS),
        answer=in_words,
        mistakes=[
            Mistake(
                "fifty-fifty",
                EVENS,
                "It either happens or it does not, but those need not be equally likely. Count "
                "the [tickets|lockers] on each side of {k}.",
            ),
            Mistake(
                "opposite",
                lambda k, n: in_words(k, n),
                "That describes a number that is {k} or less. Count the numbers above {k}.",
            ),
            Mistake(
                "likely-means-certain",
                lambda answer: CERTAIN if answer == LIKELY else IMPOSSIBLE,
                "That word allows no exceptions. Some numbers are above {k}, and some are not.",
            ),
        ],
        hints=["How many of the numbers are greater than {k}?", "Compare that with half of {n}."],
        solution="{wins} of the {n} numbers are greater than {k}. That is far from half of them, "
        "but it is neither none nor all.",
    ),
    Twins(
        2,
        "chance",
        taught_in="04",
        skill=skills.ONE_EVENT,
        stories=(
            "A jar holds {a} lemon sweets, {b} mints and {c} toffees. Sam takes one at random. "
            "What is the chance that it is **not** a mint?",
            "A playlist has {a} pop songs, {b} rap songs and {c} rock songs. One is played at "
            "random. What is the chance that it is **not** a rap song?",
        ),
        numbers={
            "a": (5, 8),
            "b": (3, 5),
            "c": (6, 4),
        },
        deal={"a": range(3, 10), "b": range(2, 8), "c": range(3, 10)},
        faces=["[lemon|pop]", "[mint|rap]", "[toffee|rock]"],
        where=lambda a, b, c: len({a, b, c}) == 3,
        answer=lambda faces, a, b, c: (
            1 - chance(faces[1], bag(dict(zip(faces, (a, b, c), strict=True))))
        ),
        mistakes=[
            Mistake(
                "one-kind",
                Fraction(1, 3),
                "There are three kinds, but they are not equally likely. Count the [sweets|songs] "
                "that fit.",
            ),
        ],
    ),
    Twins(
        3,
        "list",
        taught_in="04",
        skill=skills.LISTING,
        stories=(
            "A café makes surprise snacks. A spinner picks one of the sandwiches {letters}. A die "
            "picks one of the drinks {digits}. List all the snacks that are possible.",
            "A board game gives you a racer. A spinner picks one of the drivers {letters}. A die "
            "picks one of the cars {digits}. List all the racers that are possible.",
        ),
        numbers={
            "names": ("ABCD", "PQRS"),
            "a": (3, 4),
            "b": (3, 2),
            "letters": lambda names, a: list(names[:a]),
            "digits": lambda b: range(1, b + 1),
            "n": lambda a, b: a * b,
        },
        deal={"names": ["ABCD", "JKLM", "PQRS", "WXYZ"], "a": [2, 3, 4], "b": range(2, 6)},
        where=lambda n: 8 <= n <= 12,
        devices=lambda letters, b: [spinner(letters), die(b)],
        answer=True,
        points=2,
        mistakes=[
            Mistake(
                "uses-each-once",
                lambda letters, digits: list(zip(letters, digits, strict=False)),
                "You used each choice only once. The same [drink|car] can be in many outcomes.",
            ),
            Mistake(
                "one-row",
                lambda letters, digits: [(letters[0], digit) for digit in digits],
                "That is a good start. Now do the same for every other [sandwich|driver].",
            ),
            Mistake(
                "one-column",
                lambda letters: [(letter, 1) for letter in letters],
                "That is a good start. Now do the same for every other [drink|car].",
            ),
        ],
        hints=[
            "List every outcome that has the first [sandwich|driver].",
            "Draw a grid, with a row for each [sandwich|driver] and a column for each [drink|car].",
        ],
        solution="Take the [sandwiches|drivers] in turn, and put each with every [drink|car]. That "
        "makes {a} × {b} = {n} outcomes.",
    ),
    Twins(
        4,
        "chance",
        taught_in="04",
        skill=skills.GRIDS,
        stories=(
            "One fair spinner is numbered 1 to {a}. Another is numbered 1 to {b}. Zara spins both "
            "and adds the two numbers. What is the chance that her total is {total}?",
            "A red box holds cards numbered 1 to {a}. A blue box holds cards numbered 1 to {b}. "
            "Omar takes one card from each box at random, and adds the two numbers. What is the "
            "chance that his total is {total}?",
        ),
        numbers={
            "a": (4, 5),
            "b": (5, 6),
            "total": (7, 5),
            "pairs": pairs_for,
        },
        deal={"a": range(4, 7), "b": range(5, 9), "total": range(4, 13)},
        where=lambda a, b, pairs: 3 <= len(pairs) < a < b,  # with one in each row, 1/b is right
        answer=lambda a, b, total: chance(
            called(f"a total of {total}", lambda x, y: x + y == total), numbered(a), numbered(b)
        ),
        mistakes=[
            Mistake(
                "adds",
                lambda pairs, a, b: Fraction(len(pairs), a + b),
                "Check how many pairs there are in all. Each first number goes with every second.",
            ),
            Mistake(
                "largest-total",
                lambda a, b: Fraction(1, a + b),
                "You took one total out of the largest total. Count pairs, which are equally "
                "likely.",
            ),
            Mistake(
                "two-dice",
                lambda total: Fraction(6 - abs(total - 7), 36),
                "That is the chance with two ordinary dice. Here the numbers go to {a} and to {b}.",
            ),
            Mistake(
                "ordinary-grid",
                lambda pairs: Fraction(len(pairs), 36),
                "You divided by 36. How many pairs are there here?",
            ),
        ],
    ),
    Twins(
        5,
        "chance",
        taught_in="01",
        skill=skills.GRIDS,
        stories=(
            "A fair wheel is numbered 1 to {n}. Ravi spins it twice. He wins a badge if **at least "
            "one** of his two numbers is {k} or less. What is the chance that he wins a badge?",
            "A computer picks a whole number from 1 to {n} at random, and then does so again. A "
            "door opens if **at least one** of the two numbers is {k} or less. What is the chance "
            "that the door opens?",
        ),
        numbers={
            "n": (5, 7),
            "k": (2, 3),
            "high": lambda n, k: n - k,
            "ways": lambda n: n * n,
            "misses": lambda high: high * high,
            "hits": lambda ways, misses: ways - misses,
        },
        deal={"n": [5, 7, 8, 9, 10, 11, 12], "k": range(2, 6)},
        where=lambda n, k: 2 * k < n,
        answer=lambda n, k: chance(
            called(f"at least one number that is {k} or less", lambda x, y: min(x, y) <= k),
            numbered(n),
            numbered(n),
        ),
        mistakes=[
            Mistake(
                "results",
                lambda k, n: Fraction(k, n),
                "That is the chance for one number. There are two, so count pairs.",
            ),
        ],
        hints=["Draw a grid of all the pairs.", "In how many pairs are both numbers above {k}?"],
        solution="There are {n} × {n} = {ways} pairs. Both numbers are above {k} in {high} × "
        "{high} = {misses} of them. That leaves {hits}.",
    ),
    Twins(
        6,
        "number",
        taught_in="05",
        skill=skills.REPAIRS,
        stories=(
            "A bag holds {a} green beads and {b} yellow beads. One is taken at random and put "
            "back, again and again. Ivy scores {p} points for each green. Max scores for each "
            "yellow. How many points should a yellow be worth, so that they can expect the same "
            "score?",
            "A spinner has equal parts: {a} show a moon and {b} show a sun. It is spun again and "
            "again. Noor scores {p} points for each moon. Ed scores for each sun. How many points "
            "should a sun be worth, so that they can expect the same score?",
        ),
        numbers={
            "a": (6, 10),
            "b": (4, 4),
            "p": (6, 2),
            "n": lambda a, b: a + b,
            "score": lambda a, p: a * p,
        },
        deal={"a": range(5, 13), "b": range(2, 9), "p": range(2, 7)},
        where=lambda a, b, p, score: a > b != p and a % b and score % b == 0,
        answer=lambda score, b: Fraction(score, b),
        mistakes=[
            Mistake(
                "same-points",
                lambda p: p,
                "A [yellow|sun] comes up less often, so equal points would leave [Max|Ed] behind.",
            ),
            Mistake(
                "difference",
                lambda a, b, p: p + a - b,
                "You added the difference. Compare the scores to expect in {n} goes instead.",
            ),
            Mistake(
                "forgets-to-divide",
                lambda score: score,
                "That is the score to match in {n} goes. Share it among the [yellows|suns].",
            ),
            Mistake(
                "upside-down",
                lambda a, b, p: Fraction(p * b, a),
                "The rarer result needs more points, not fewer.",
            ),
            Mistake(
                "ratio",
                lambda a, b: Fraction(a, b),
                "That would be right if a [green|moon] scored 1 point. It scores {p}.",
            ),
            Mistake(
                "other-count",
                lambda a: a,
                "That is how many [green beads|moons] there are. Multiply by their points, then "
                "share.",
            ),
            Mistake(
                "own-count",
                lambda b: b,
                "That is how many [yellow beads|suns] there are. What must each be worth, to "
                "match the score?",
            ),
        ],
        hints=[
            "How many points can [Ivy|Noor] expect in {n} goes?",
            "[Max|Ed] must get as many from {b} [yellows|suns].",
        ],
        solution="In {n} goes, [Ivy|Noor] can expect {a} × {p} = {score} points. [Max|Ed] can "
        "expect {b} [yellows|suns], so each must be worth {score} ÷ {b}.",
    ),
    Twins(
        15,
        "count",
        taught_in="03",
        skill=skills.REPAIRS,
        stories=(
            "A spinner has {n} equal parts, and {r} are red. A second spinner has {m} equal parts. "
            "Both are spun. Kit wins if both land on red, and otherwise Jo wins. How many parts of "
            "the second spinner must be red for the game to be fair?",
            "A pile has {n} cards, and {r} show a star. A second pile has {m} cards. One card is "
            "taken from each at random. Ada wins if both show a star, and otherwise Finn wins. How "
            "many cards in the second pile must show a star for the game to be fair?",
        ),
        numbers={
            "n": (4, 5),
            "r": (3, 4),
            "m": (12, 16),
            "ways": lambda n, m: n * m,
            "half": lambda ways: ways // 2,
        },
        deal={"n": range(4, 11), "r": range(3, 10), "m": range(6, 21)},
        where=lambda n, r, m, ways: r < n < 2 * r and n != m and ways % (2 * r) == 0,
        answer=lambda half, r: Fraction(half, r),
        mistakes=[
            Mistake(
                "half-of-each",
                lambda m: Fraction(m, 2),
                "That makes the second [spinner|pile] fair by itself. [Kit|Ada] needs both.",
            ),
            Mistake(
                "one-players-ways",
                lambda half: half,
                "That is how many pairs [Kit|Ada] needs. How many [red parts|stars] give that?",
            ),
            Mistake(
                "all-ways",
                lambda ways, r: Fraction(ways, r),
                "In a fair game [Kit|Ada] has half of the pairs, not all of them.",
            ),
            Mistake(
                "same-share",
                lambda r, n, m: Fraction(r * m, n),
                "That copies the share in the first [spinner|pile]. Would [Kit|Ada] then win half "
                "of the time?",
            ),
            Mistake(
                "opposite-share",
                lambda r, n, m: Fraction((n - r) * m, n),
                "The two shares need not add up to 1. Multiplied together, they must make a half.",
            ),
            Mistake(
                "same-count",
                lambda r: r,
                "That copies the first [spinner|pile]. Count the pairs on which [Kit|Ada] would "
                "win.",
            ),
            Mistake(
                "opposite",
                lambda m, answer: m - answer,
                "That is how many must **not** [be red|show a star].",
            ),
        ],
        hints=[
            "How many pairs are there in all?",
            "[Kit|Ada] must win on half of the {ways} pairs.",
        ],
        solution="There are {n} × {m} = {ways} pairs, so [Kit|Ada] needs {half}. Each [red part|"
        "star] in the second [spinner|pile] makes {r} winning pairs: {half} ÷ {r}.",
    ),
]
