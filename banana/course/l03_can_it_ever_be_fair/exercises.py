"""Lesson 03: why no n and L give a tie, and the changes that do."""

from fractions import Fraction
from itertools import product
from math import gcd

from banana import Exercise, Mistake, chance, die, winner, winning_outcomes
from banana.course import skills
from banana.course.l03_can_it_ever_be_fair._near_misses import (
    best_limit,
    gap,
    limits_beside_a_tie,
    near_misses,
)
from banana.course.wording import called
from banana.pictures.banana_game import banana_grid

RULES = (
    "The castaways take two fair dice with {n} sides each. Player 1 wins if neither die is above"
)

FAIR, FIRST, SECOND = "Yes, it is fair", "No, player 1 is favoured", "No, player 2 is favoured"
ODD_GRID = "The number of ways is odd, so it cannot be shared equally"
ODD_SQUARE = "Player 1 needs an even number of ways, but has an odd number"
NOTHING = "Nothing goes wrong, so the game is fair"

# Dice with a and b sides that tie with a limit of L, which both dice can beat.
TIES = [{"a": a, "L": L} for L in range(4, 49) for a in range(L + 1, 2 * L) if 2 * L * L % a == 0]
# Games that floats get wrong: a tie that they miss, and near misses that they call ties.
FLOAT_TRAPS = [(72, 121, 66), (318281039, 318281039, 225058681), (768398401, 768398401, 543339720)]


def all_low(L: int, *sides: int) -> Fraction:
    return chance(called("a win for player 1", lambda *faces: max(faces) <= L), *map(die, sides))


def both_low(p: int, a: int, q: int, b: int) -> Fraction:
    dice = (die(["low"] * low + ["high"] * (sides - low)) for low, sides in ((p, a), (q, b)))
    return chance(called("two low dice", lambda *faces: "high" not in faces), *dice)


def every_die_low(n: int, L: int, k: int) -> Fraction:
    """Each die is only low or high, which keeps the game small however many dice there are."""
    low_or_high = die(["low"] * L + ["high"] * (n - L))
    win = called("a win for player 1", lambda *faces: "high" not in faces)
    return chance(win, *[low_or_high] * k)


def halved(n: int, L: int) -> tuple[int, int]:
    return (n, L) if n % 2 or L % 2 else halved(n // 2, L // 2)


def is_tie(a: int, b: int, L: int) -> bool:
    return a * b == 2 * L * L


def compare_limits(n: int) -> str:
    lines = [
        f"L = {L} gives {winning_outcomes(n, L)[0]:,} ways against {winning_outcomes(n, L)[1]:,}, "
        f"a gap of {gap(n, L)}."
        for L in sorted(limits_beside_a_tie(n))
    ]
    return f"There are {n * n:,} ways. {' '.join(lines)} Any other limit is further out."


def explain_halving(n: int, L: int) -> str:
    sides, limit = halved(n, L)
    reached = f"Halving stops at n = {sides} and L = {limit}, which has {sides * sides:,} ways."
    why = "That is odd, so the players cannot have half each."
    if sides % 2 == 0:
        why = f"Half is {sides * sides // 2:,}, which is even, but {limit} × {limit} is odd."
    return f"{reached} {why} The first game has the same chances, so it is not fair either."


EXERCISES = [
    Exercise(
        "tie-half",
        "count",
        "The castaways take two fair dice with {n} sides each. Every way that the dice can land is "
        "a win for one of the two players. How many ways must each have for the game to be fair?",
        numbers={"n": 10, "ways": lambda n: sum(winning_outcomes(n, 1))},
        deal={"n": range(6, 71, 2)},
        answer=lambda ways: ways // 2,
        mistakes=[
            Mistake(
                "results",
                lambda n: n // 2,
                "That is half of the faces of one die. Share out the ways that both dice can land.",
            ),
            Mistake(
                "all-ways",
                lambda ways: ways,
                "That is all the ways. Two players have to share them.",
            ),
            Mistake(
                "half-of-each",
                lambda n: (n // 2) ** 2,
                "You halved both dice, which leaves only a quarter of the grid. Halve just once.",
            ),
            Mistake(
                "adds",
                lambda n: n,
                "Did you add the faces of the two dice? Each face of one goes with every face of "
                "the other.",
            ),
            Mistake(
                "all-faces",
                lambda n: 2 * n,
                "That is the faces of both dice added up. Multiply to count the ways, then share "
                "them.",
            ),
            Mistake(
                "ordinary-dice",
                18,
                "That is half of the ways for ordinary dice. These have {n} sides.",
            ),
        ],
        hints=[
            "First find how many ways there are in all.",
            "The grid has {n} rows of {n} tiles, and each player needs half of the tiles.",
        ],
        solution="There are {n} × {n} = {ways} ways, and half of {ways} is {answer}.",
        reason="Each player needs half of the {ways} ways.",
        skill=skills.REPAIRS,
        level="first step",
    ),
    Exercise(
        "tie-best-limit",
        "count",
        RULES + " the limit L. Otherwise player 2 wins. Which L comes closest to a tie?",
        numbers={"n": 30},
        deal={"n": range(11, 61)},
        where=lambda n: len({gap(n, L) for L in limits_beside_a_tie(n)}) == 2,
        answer=best_limit,
        mistakes=[
            Mistake(
                "half",
                lambda n: n // 2,
                "With half of the numbers, player 1 has only about a quarter of the ways.",
            ),
            Mistake(
                "other-side",
                lambda n: limits_beside_a_tie(n)[1],
                "Close! Work out the gap for your limit, then for the limits next to it.",
            ),
            Mistake(
                "ways-for-limit",
                lambda n: n * n // 2,
                "That is about how many ways player 1 needs. Which L makes L × L closest to it?",
            ),
            Mistake(
                "two-thirds",
                lambda n: round(2 * n / 3),
                "Two thirds of the sides gives player 1 only about 4/9 of the ways. Try a higher "
                "limit.",
            ),
            Mistake(
                "gives-ways",
                lambda answer: answer * answer,
                "That is player 1's number of ways. Which limit gives it?",
            ),
            Mistake(
                "over-half",
                lambda n: n // 2 + 1,
                "That is just over half of the numbers. Player 1 needs half of the ways.",
            ),
        ],
        hints=[
            "Player 1 has L × L ways, and needs as near to half of all the ways as possible.",
            "Start at about seven tenths of {n}. Try the whole numbers near there.",
        ],
        solution=compare_limits,
        reason="{answer} × {answer} is the nearest square to half of the ways.",
        skill=skills.REPAIRS,
        solution_picture=lambda n, answer: banana_grid(n, answer),
    ),
    Exercise(
        "tie-looks-fair",
        "choice",
        RULES + " {L}. Otherwise player 2 wins. To one decimal place, each player's chance is "
        "50.0%. Is the game fair?",
        numbers={"n": 140, "L": best_limit},
        deal={"n": range(100, 500)},
        where=lambda n, L: gap(n, L) * 1001 < n * n,
        choices=[FAIR, FIRST, SECOND],
        answer=lambda n, L: (FAIR, FIRST, SECOND)[winner(n, L)],
        mistakes=[
            Mistake(
                "rounded",
                FAIR,
                "Rounding can hide a small gap. Count each player's ways exactly.",
            ),
            Mistake(
                "swapped",
                lambda n, L: SECOND if winner(n, L) == 1 else FIRST,
                "There is a gap, but check who it helps. Player 1 has {L} × {L} ways, and "
                "player 2 has the rest.",
            ),
        ],
        hints=[
            "Percentages get rounded, but counts do not. A calculator will help.",
            "Work out {L} × {L}. Take it from {n} × {n} to find player 2's ways.",
        ],
        solution=lambda n, L: (
            f"Of the {n * n:,} ways, player 1 has {L} × {L} = {L * L:,} and player 2 has "
            f"{winning_outcomes(n, L)[1]:,}. The gap is tiny, but a tie needs no gap at all."
        ),
        reason="The counts differ, though the rounded percentages hide it.",
        skill=skills.VERDICTS,
    ),
    Exercise(
        "tie-explain",
        "written",
        "A computer tries the banana game with every limit, on dice with up to a million sides. "
        "It finds no tie. Does that prove that there is never a tie? Give your reason.",
        answer="No. It shows that there is no tie up to a million sides, but the numbers go on "
        "for ever and a tie might come later. To be sure, we need a reason that works for every "
        "n and L at once.",
        hints=[
            "Which dice did the computer not try?",
            "Could any search, however long, try every whole number?",
        ],
        solution="A good answer says that a search leaves out bigger dice, and that only a reason "
        "which covers every size can settle it.",
        points=2,
        reason="A search checks some dice. Only a reason can cover them all.",
        skill=skills.VERDICTS,
        checklist=[
            "It says no: bigger dice were never tried.",
            "It says that we need a reason which works for every n and L.",
        ],
        reasons=[
            "No, because a tie might need dice that were not tried",
            Mistake(
                "many-cases",
                "Yes, because a tie would have turned up in so many tries",
                "A million is a lot, but how many sizes of dice are left?",
            ),
            Mistake(
                "longer-search",
                "No, because a proof needs a search up to a billion sides",
                "A longer search has the same weakness. What comes after a billion?",
            ),
        ],
    ),
    Exercise(
        "tie-halving",
        "choice",
        "Player 2 claims that the banana game is fair with n = {n} sides and a limit of L = {L}. "
        "Halving both numbers does not change the chances. Keep halving both until one of them "
        "is odd. What goes wrong in that smaller game?",
        optional=True,
        numbers={"n": 136, "L": 96, "odd_grid": lambda n, L: halved(n, L)[0] % 2 == 1},
        deal=[
            {"n": n * times, "L": L * times}
            for n, L in [*near_misses(99), (10, 7), (24, 17), (44, 31), (58, 41), (38, 27)]
            for times in (2, 4, 8, 16)
        ],
        choices=[ODD_GRID, ODD_SQUARE, NOTHING],
        answer=lambda odd_grid: ODD_GRID if odd_grid else ODD_SQUARE,
        mistakes=[
            Mistake(
                "wrong-number",
                lambda odd_grid: ODD_SQUARE if odd_grid else ODD_GRID,
                "Halve both numbers together, and stop as soon as one is odd. Is it n or L? All "
                "the ways are n × n, and player 1's are L × L.",
            ),
            Mistake(
                "close-means-fair",
                NOTHING,
                "The game is nearly fair, but nearly is not enough. Count the ways in the "
                "smaller game.",
            ),
        ],
        hints=[
            "Write n and L side by side. Halve both, again and again, while both are even.",
            "An odd number times itself is odd. Which is odd at the end: n × n or L × L?",
        ],
        solution=explain_halving,
        reason="The smaller game cannot tie, and the first has the same chances.",
        skill=skills.VERDICTS,
        level="stretch",
    ),
    Exercise(
        "tie-unequal-chance",
        "chance",
        "The castaways roll one fair die with {a} sides and another with {b}. Player 1 wins if "
        "neither die is above {L}. What is the chance that player 1 wins?",
        numbers={
            "a": 6,
            "b": 10,
            "L": 5,
            "ways": lambda a, b: a * b,
        },
        deal={"a": range(5, 13), "b": range(6, 21), "L": range(3, 12)},
        where=lambda a, b, L: L < a < b,
        answer=lambda a, b, L: all_low(L, a, b),
        mistakes=[
            Mistake(
                "one-die",
                lambda a, L: Fraction(L, a),
                "That is the chance that the smaller die is low. The other must be low too.",
            ),
            Mistake(
                "adds",
                lambda a, b, L: Fraction(2 * L, a + b),
                "You added the faces of the two dice. Multiply to count the ways.",
            ),
            Mistake(
                "other-die",
                lambda b, L: Fraction(L, b),
                "That is the chance that the larger die is low. The other must be low too.",
            ),
            Mistake(
                "faces-for-ways",
                lambda a, b, L: Fraction(L, a + b),
                "You counted faces. Count tiles: player 1's square, out of the whole grid.",
            ),
            Mistake(
                "numbers-over-ways",
                lambda L, ways: Fraction(L, ways),
                "The bottom counts ways, but the top counts numbers. How many tiles has player 1?",
            ),
        ],
        skill=skills.GRIDS,
    ),
    Exercise(
        "tie-other-die",
        "count",
        "The castaways roll two fair dice, and one of them has {a} sides. Player 1 wins if neither "
        "is above {L}. Otherwise player 2 wins. How many sides must the other die have to make the "
        "game fair?",
        numbers={"a": 8, "L": 6, "first": lambda L: L * L, "ways": lambda first: 2 * first},
        deal=TIES,
        answer=lambda a, L: next(b for b in range(L, 2 * L + 1) if is_tie(a, b, L)),
        mistakes=[
            Mistake(
                "same-dice",
                lambda a: a,
                "Two dice of the same size never give a tie. The other die must be different.",
            ),
            Mistake(
                "results",
                lambda L: 2 * L,
                "That makes half of one die's faces low. But the other die has to be low too.",
            ),
            Mistake(
                "ways-for-sides",
                lambda ways: ways,
                "That is how many tiles the grid needs. It has {a} rows, so how many columns?",
            ),
            Mistake(
                "one-players-ways",
                lambda first: first,
                "That is how many ways player 1 has. How big must the whole grid be?",
            ),
            Mistake(
                "half-grid",
                lambda first, a: Fraction(first, a),
                "You divided player 1's ways by {a}. The grid must hold player 2's ways too.",
            ),
            Mistake(
                "gives-limit",
                lambda L: L,
                "A die with {L} sides is always low. Count both players' ways with it: who has "
                "more?",
            ),
        ],
        hints=[
            "Count player 1's ways. Player 2 needs just as many.",
            "The grid needs {ways} tiles in all, and it has {a} rows.",
        ],
        solution="Player 1 has {L} × {L} = {first} ways, so a tie needs {ways} in all. "
        "{ways} ÷ {a} = {answer}.",
        reason="{a} × {answer} = {ways} ways, and player 1's {first} are half of them.",
        skill=skills.REPAIRS,
    ),
    Exercise(
        "tie-shade",
        "shade",
        "The castaways' first die has {a} sides and their second has {b}. "
        "Shade the ways where neither die is above {L}.",
        numbers={"a": 4, "b": 5, "L": 3},
        deal={"a": range(4, 8), "b": range(5, 9), "L": range(2, 6)},
        where=lambda a, b, L: L < a < b,
        devices=lambda a, b: [die(a), die(b)],
        answer=lambda outcome, L: max(outcome) <= L,
        hints=[
            "Find the rows where the first die is low.",
            "In each of those rows, shade only the tiles where the second die is low too.",
        ],
        reason="You kept {L}/{a} of the rows, and then {L}/{b} of each of those.",
        solution="The first die picks rows 1 to {L}, and the second picks columns 1 to {L}.",
        skill=skills.LISTING,
        level="first step",
        points=2,
    ),
    Exercise(
        "tie-multiply",
        "chance",
        "The castaways roll two dice. One shows a low number with chance {first}, and the other "
        "with chance {second}. What is the chance that both are low?",
        numbers={
            "p": 2,
            "a": 3,
            "q": 4,
            "b": 5,
            "first": lambda p, a: Fraction(p, a),
            "second": lambda q, b: Fraction(q, b),
        },
        deal={"p": range(2, 5), "a": range(3, 7), "q": range(2, 8), "b": range(5, 11)},
        where=lambda p, a, q, b: p < a < b and q < b and gcd(p, a) == gcd(q, b) == 1,
        answer=both_low,
        mistakes=[
            Mistake(
                "tops-and-bottoms",
                lambda p, a, q, b: Fraction(p + q, a + b),
                "You added the tops and added the bottoms. Rows and columns multiply.",
            ),
            Mistake(
                "adds",
                lambda first, second: first + second,
                "You added the chances. Needing both dice to be low is harder than needing one.",
            ),
            Mistake(
                "divides",
                lambda first, second: min(first / second, second / first),
                "You multiplied across, top by bottom. Multiply top by top, and bottom by bottom.",
            ),
            Mistake(
                "first-only",
                lambda first: first,
                "That is the chance for the first die alone. The other must be low too.",
            ),
            Mistake(
                "second-only",
                lambda second: second,
                "That is the chance for the second die alone. The other must be low too.",
            ),
            Mistake(
                "averages",
                lambda first, second: (first + second) / 2,
                "That is halfway between the two chances. Both dice being low is less likely than"
                " either.",
            ),
        ],
        hints=[
            "Picture a grid of {a} rows and {b} columns. Keep {p} rows, and {q} tiles in each.",
            "Work out {first} × {second}: multiply the tops, then multiply the bottoms.",
        ],
        reason="{first} of {second} is {p} × {q} tiles, out of {a} × {b}.",
        solution="Multiply the tops, {p} × {q}, and the bottoms, {a} × {b}. That gives {answer}.",
        skill=skills.TREES,
        level="first step",
    ),
    Exercise(
        "tie-more-dice",
        "chance",
        "The castaways roll {k} fair dice, each with {n} sides. Player 1 wins if no die is above "
        "{L}. What is the chance that player 1 wins?",
        numbers={"k": 3, "n": 6, "L": 5},
        deal={"k": [3, 4], "n": range(4, 13), "L": range(3, 12)},
        where=lambda n, L: n < 2 * L < 2 * n,
        answer=every_die_low,
        mistakes=[
            Mistake(
                "one-die",
                lambda n, L: every_die_low(n, L, 1),
                "That is the chance that one die is low. Player 1 needs every die to be low.",
            ),
            Mistake(
                "two-dice",
                lambda n, L: every_die_low(n, L, 2),
                "That is the chance with two dice. Each extra die multiplies the ways again.",
            ),
            Mistake(
                "overlap-twice",
                lambda n, L, k: 1 - Fraction(k * (n - L), n) if k * (n - L) < n else None,
                "You took away the high rolls for each die in turn. Ways with several high dice "
                "were taken away more than once.",
            ),
            Mistake(
                "adds",
                lambda n, L, k: Fraction(k * L, k * n),
                "Adding the tops and adding the bottoms leaves the chance for one "
                "die. Multiply the tops, and multiply the bottoms.",
            ),
            Mistake(
                "strict",
                lambda n, L, k: every_die_low(n, L - 1, k),
                "You left out the rolls of {L}. They are not above {L}, so they count.",
            ),
            Mistake(
                "all-high",
                lambda n, L, k: every_die_low(n, n - L, k),
                "That is the chance that every die is above {L}. Player 1 needs them all to be "
                "low.",
            ),
        ],
        hints=[
            "Each new die multiplies the number of ways by {n}. What does it multiply player 1's "
            "ways by?",
            "Multiply {k} copies of {L} for player 1's ways, and {k} copies of {n} for all.",
        ],
        solution=lambda n, L, k: (
            f"Player 1 has {' × '.join([str(L)] * k)} = {L**k:,} ways, out of "
            f"{' × '.join([str(n)] * k)} = {n**k:,}."
        ),
        reason="Every die must be low, so multiply {k} copies of {L}/{n}.",
        skill=skills.TREES,
    ),
    Exercise(
        "tie-function",
        "function",
        "Two dice have `a` and `b` sides, and player 1 wins if neither is above `L`. Write "
        "`is_tie(a, b, L)`, which returns `True` if the game is exactly fair and `False` if not. "
        "`L` is never above `a` or `b`. It must be right for dice with millions of sides.",
        starter="""
        def is_tie(a, b, L):
            # Replace the dots with your code.
            ...
        """,
        inputs=lambda: [
            *(
                (a, b, L)
                for a, b in product(range(4, 19), repeat=2)
                for L in range(1, min(a, b) + 1)
            ),
            *FLOAT_TRAPS,
        ],
        answer=is_tie,
        key="""
        def is_tie(a, b, L):
            return 2 * L * L == a * b
        """,
        mistakes=[
            Mistake(
                "float-chance",
                lambda a, b, L: L * L / (a * b) == 0.5,
                "Dividing made a float, which rounded a near miss to one half. Compare whole "
                "numbers of ways instead.",
            ),
            Mistake(
                "float-product",
                lambda a, b, L: (L / a) * (L / b) == 0.5,
                "Each division made a rounded float, so a true tie was missed. Compare whole "
                "numbers of ways instead.",
            ),
            Mistake(
                "float-half",
                lambda a, b, L: a * b / 2 == L * L,
                "`/ 2` makes a float, which rounds very big numbers. Double one side instead of "
                "halving the other.",
            ),
            Mistake(
                "floor-half",
                lambda a, b, L: a * b // 2 == L * L,
                "`// 2` throws away the remainder, so an odd way goes missing. Double one side "
                "instead of halving the other.",
            ),
            Mistake(
                "all-ways",
                lambda a, b, L: a * b == L * L,
                "That asks whether player 1 has all the ways. A tie gives player 1 half of them.",
            ),
            Mistake(
                "both-high",
                lambda a, b, L: (a - L) * (b - L) == L * L,
                "Player 2 does not need two high rolls, but gets every way that player 1 does not.",
            ),
            Mistake(
                "no-brackets",
                lambda a, b, L: L * L / a * b == 0.5,
                "`x / a * b` divides by `a`, then multiplies by `b`. Can you compare whole numbers "
                "of ways, with no dividing?",
            ),
            Mistake(
                "never",
                lambda a, b, L: False,
                "Your function never finds a tie. Equal dice never tie, but unequal dice can: "
                "use both `a` and `b`. And for a power write `**`, not `^`.",
            ),
        ],
        hints=[
            "There are `a * b` ways in all. How many are player 1's?",
            "In a tie, all the ways are twice player 1's ways. You can test that without `/`.",
        ],
        solution="Python's whole numbers are exact however big they grow, so multiply and compare.",
        points=2,
        reason="Whole numbers stay exact, however big the dice are.",
        skill=skills.CODE,
    ),
]
