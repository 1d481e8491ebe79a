"""Lesson 02: the learner writes the four functions."""

from collections.abc import Callable
from itertools import product

from banana import Exercise, Mistake, has_won, odds, winner, winning_outcomes
from banana.course import skills

RULES = """Two dice have `n` sides. Player 1 wins if neither is above `L`, and player 2 otherwise.

"""
MOST_SIDES = 20
GAMES = [(n, L) for n in range(4, MOST_SIDES + 1) for L in range(1, n + 1)]
# Only exact counts call these, and they are small enough for two loops.
NEAR_TIES = [(41, 29), (58, 41), (99, 70), (140, 99)]
ROLLS = sorted(product(range(1, MOST_SIDES + 1), repeat=3), key=max)


def counted(faces: range, wins: Callable[[int, int], bool]) -> tuple[int, int]:
    """What two loops over these faces would count."""
    first = sum(wins(a, b) for a in faces for b in faces)
    return first, len(faces) ** 2 - first


def percentages(first: int, second: int) -> tuple[float, float]:
    return first / (first + second) * 100, second / (first + second) * 100


EXERCISES = [
    Exercise(
        "code-condition",
        "choice",
        "Player 1 wins if neither roll is above `L`. Which condition is true exactly when "
        "**player 2** wins?",
        choices=[
            "`roll1 > L and roll2 > L`",
            "`roll1 >= L or roll2 >= L`",
            "`roll1 > L or roll2 > L`",
            "`roll1 + roll2 > L`",
        ],
        answer="`roll1 > L or roll2 > L`",
        mistakes=[
            Mistake(
                "both-high",
                "`roll1 > L and roll2 > L`",
                "That needs both dice to be high. Try it on rolls of 1 and 6, with a limit of 4.",
            ),
            Mistake(
                "strict",
                "`roll1 >= L or roll2 >= L`",
                "Try it on two 4s, with a limit of 4. Is 4 above 4?",
            ),
            Mistake(
                "total",
                "`roll1 + roll2 > L`",
                "The rule is about each die, not their total. Try it on two 3s, with a limit of 4.",
            ),
        ],
        hints=[
            "How many high dice does player 2 need?",
            "With `L = 4`, try each condition on 1 and 6, then on 4 and 4.",
        ],
        solution="One die above the limit is enough for player 2, so the tests are joined by "
        "`or`. A roll equal to the limit is not above it, so the sign is `>`.",
        reason="One die above the limit is enough for player 2.",
        skill=skills.CODE,
        level="first step",
    ),
    Exercise(
        "has_won",
        "function",
        "Write `has_won(roll1, roll2, L)`. It returns `True` if neither roll is above `L`, and "
        "`False` otherwise. So `has_won(3, 2, 4)` is `True` and `has_won(1, 5, 4)` is `False`.",
        starter="""
        def has_won(roll1, roll2, L):
            # Replace the dots with your code.
            ...
        """,
        inputs=ROLLS,
        answer=has_won,
        key="""
        def has_won(roll1, roll2, L):
            return roll1 <= L and roll2 <= L
        """,
        mistakes=[
            Mistake(
                "strict",
                lambda a, b, L: max(a, b) < L,
                "A roll equal to `L` is not above `L`. Did you write `<` where you need `<=`?",
            ),
            Mistake(
                "either",
                lambda a, b, L: min(a, b) <= L,
                "Your function is happy with one low roll, but both must be low. Have you mixed "
                "up `and` with `or`, or `min` with `max`?",
            ),
            Mistake(
                "either-strict",
                lambda a, b, L: min(a, b) < L,
                "There are two slips. Both rolls must be low (`and`, not `or`), and a roll equal "
                "to `L` counts as low (`<=`, not `<`).",
            ),
            Mistake(
                "swapped",
                lambda a, b, L: max(a, b) > L,
                "Your function says whether player 2 won. Turn it round.",
            ),
            Mistake(
                "one-strict",
                lambda a, b, L: a <= L and b < L,
                "Your two comparisons differ. A roll equal to `L` counts as low on both dice.",
            ),
            Mistake(
                "high-rolls",
                lambda a, b, L: min(a, b) >= L,
                "Your function looks for high rolls. Check which way round each sign points.",
            ),
            Mistake(
                "first-only",
                lambda a, b, L: a <= L,
                "Your function only tests `roll1`. Each roll needs a comparison of its own.",
            ),
            Mistake(
                "second-only",
                lambda a, b, L: b <= L,
                "Your function only tests `roll2`. Python does not read `a and b <= L` as English: "
                "each roll needs a comparison of its own.",
            ),
            Mistake(
                "ampersand",
                lambda a, b, L: a <= L & b <= L,
                "In Python, `&` is not the same as `and`. Write the word.",
            ),
            Mistake(
                "total",
                lambda a, b, L: a + b <= L,
                "You added the rolls. Compare each of them with `L` instead.",
            ),
            Mistake(
                "fixed-limit",
                lambda a, b, L: max(a, b) <= 4,
                "Your function always uses a limit of 4. Use `L`, so that it fits every game.",
            ),
        ],
        hints=[
            "A comparison such as `age <= 12` is already `True` or `False`, so you can return it.",
            "You need one comparison for each roll, joined so that both must be true.",
        ],
        solution="Each roll must be at most `L`, and `and` is true only when both sides are. "
        "`max(roll1, roll2) <= L` says the same thing.",
        points=2,
        reason="Both rolls are tested, and a roll equal to `L` counts as low.",
        skill=skills.CODE,
    ),
    Exercise(
        "code-loops",
        "count",
        """
        How many lines does this print?

        ```python
        for a in range(1, {p}):
            for b in range(1, {q}):
                print(a, b)
        ```
        """,
        numbers={"p": 6, "q": 9, "rows": lambda p: p - 1, "columns": lambda q: q - 1},
        deal={"p": range(4, 13), "q": range(4, 13)},
        answer=lambda p, q: len(list(product(range(1, p), range(1, q)))),
        mistakes=[
            Mistake(
                "includes-end",
                lambda p, q: p * q,
                "A range stops just before its second number: `range(1, {p})` never gives {p}.",
            ),
            Mistake(
                "adds",
                lambda rows, columns: rows + columns,
                "One loop is inside the other, so the inner one runs in full for every `a`.",
            ),
            Mistake(
                "adds-with-end",
                lambda p, q: p + q,
                "There are two things to check: where a range stops, and how often the inner "
                "loop starts again.",
            ),
            Mistake(
                "excludes-start",
                lambda p, q: (p - 2) * (q - 2),
                "A range leaves out its second number, but it does include its first.",
            ),
            Mistake(
                "one-end",
                lambda p, columns: p * columns,
                "Both ranges stop just before their second number. Does `a` ever reach {p}?",
            ),
            Mistake(
                "other-end",
                lambda rows, q: rows * q,
                "Both ranges stop just before their second number. Does `b` ever reach {q}?",
            ),
            Mistake(
                "inner-only",
                lambda columns: columns,
                "That is one run of the inner loop. It starts again for each `a`.",
            ),
            Mistake(
                "outer-only",
                lambda rows: rows,
                "That is how many values `a` takes. The inner loop prints several lines for each.",
            ),
        ],
        hints=[
            "List the values that `a` takes. Then do the same for `b`.",
            "Every value of `a` is printed once with every value of `b`.",
        ],
        solution="`a` goes from 1 to {rows} and `b` from 1 to {columns}, so there are "
        "{rows} × {columns} = {answer} lines. For a die with `n` sides, use `range(1, n + 1)`.",
        reason="The inner loop runs {columns} times for each of the {rows} values of `a`.",
        skill=skills.CODE,
    ),
    Exercise(
        "winning_outcomes",
        "function",
        RULES + "Write `winning_outcomes(n, L)`. It returns a tuple: the number of ways that "
        "player 1 wins, then the number that player 2 wins. So `winning_outcomes(6, 4)` is "
        "`(16, 20)`.",
        starter="""
        def winning_outcomes(n, L):
            # Go through every pair of rolls, and keep a count for each player.
            ...
        """,
        inputs=GAMES,
        answer=winning_outcomes,
        key="""
        def winning_outcomes(n, L):
            first, second = 0, 0
            for roll1 in range(1, n + 1):
                for roll2 in range(1, n + 1):
                    if roll1 <= L and roll2 <= L:
                        first += 1
                    else:
                        second += 1
            return first, second
        """,
        mistakes=[
            Mistake(
                "range-short",
                lambda n, L: counted(range(1, n), lambda a, b: max(a, b) <= L),
                "Your loops miss the top face. A range stops just before its second number.",
            ),
            Mistake(
                "range-from-zero",
                lambda n, L: counted(range(n), lambda a, b: max(a, b) <= L),
                "`range(n)` gives 0 up to `n - 1`, but the faces of a die go from 1 to `n`.",
            ),
            Mistake(
                "range-long",
                lambda n, L: counted(range(n + 1), lambda a, b: max(a, b) <= L),
                "Your loops give each die an extra face, 0. Start each range at 1.",
            ),
            Mistake(
                "range-past-end",
                lambda n, L: counted(range(1, n + 2), lambda a, b: max(a, b) <= L),
                "Your loops go one past the top face. The last roll should be `n`.",
            ),
            Mistake(
                "one-range-short",
                lambda n, L: (L * min(L, n - 1), n * (n - 1) - L * min(L, n - 1)),
                "One of your two loops misses the top face. Check where each range stops.",
            ),
            Mistake(
                "strict",
                lambda n, L: ((L - 1) ** 2, n * n - (L - 1) ** 2),
                "A roll equal to `L` is good for player 1. Is there a `<` where you need `<=`, "
                "here or in `has_won`?",
            ),
            Mistake(
                "either",
                lambda n, L: (n * n - (n - L) ** 2, (n - L) ** 2),
                "You count a win when just one roll is low. Is there an `or` where you need "
                "`and`, here or in `has_won`?",
            ),
            Mistake(
                "swapped",
                lambda n, L: winning_outcomes(n, L)[::-1],
                "The counts are the wrong way round. Player 1's comes first.",
            ),
            Mistake(
                "results",
                lambda n, L: (L, n - L),
                "You counted just one row of the grid. Put one loop inside another, and "
                "`return` only after both have finished.",
            ),
            Mistake(
                "unordered",
                lambda n, L: (L * (L + 1) // 2, (n * (n + 1) - L * (L + 1)) // 2),
                "1 then 2 and 2 then 1 are different ways. Both loops must cover every face.",
            ),
            Mistake(
                "both-high",
                lambda n, L: (L * L, (n - L) ** 2),
                "Player 2 does not need two high rolls, but gets every way that player 1 does not.",
            ),
            Mistake(
                "total-second",
                lambda n, L: (L * L, n * n),
                "Your second number counts all the ways. It should count only player 2's.",
            ),
            Mistake(
                "fixed-sides",
                lambda n, L: counted(range(1, 7), lambda a, b: max(a, b) <= L),
                "Your loops always use dice with 6 sides. Use `n`, so that they fit every game.",
            ),
            Mistake(
                "never-adds",
                lambda n, L: (1, int(n > L)),
                "Your counts never get past 1. To add to a count, write `+= 1`, not `=+ 1`.",
            ),
            Mistake(
                "always-wins",
                lambda n, L: (n * n, 0),
                "Player 1 gets every way. If you use `has_won`, give it its values in brackets: "
                "`has_won(roll1, roll2, L)`.",
            ),
            Mistake(
                "never-wins",
                lambda n, L: (0, n * n),
                "Player 1 gets no ways. If you use `has_won`, make sure that it passes its own "
                "check, and that you give it the two rolls from your loops.",
            ),
            Mistake(
                "resets",
                lambda n, L: (n, 0) if n == L else (0, n),
                "Only the last row of the grid is counted. Start the counts at 0 once, above both "
                "loops.",
            ),
            Mistake(
                "else-of-loop",
                lambda n, L: (L * L, n),
                "Player 2 gets one way for each row. Line up `else` with its `if`, not with `for`.",
            ),
            Mistake(
                "returns-early",
                lambda n, L: (1, 0),
                "Your function stops after the first pair. Is `return` inside a loop? "
                "Line it up with the first `for`.",
            ),
            Mistake(
                "caret",
                lambda n, L: (L ^ 2, (n ^ 2) - (L ^ 2)),
                "In Python, `^` does not mean a power. Write `**` instead.",
            ),
            Mistake(
                "total",
                lambda n, L: counted(range(1, n + 1), lambda a, b: a + b <= L),
                "You added the rolls, here or in `has_won`. Compare each of them with `L` instead.",
            ),
        ],
        hints=[
            "Start two counts at 0. Then put one `for` loop inside another, one for each die.",
            "For each pair, add 1 to the count of the player who wins it.",
            "After both loops have finished, return the two counts with a comma between them.",
        ],
        solution="The loops visit each tile of the grid once. If you have written `has_won`, the "
        "`if` line can call it.",
        points=2,
        reason="Every way is counted once, for one player or the other.",
        skill=skills.CODE,
    ),
    Exercise(
        "code-formula",
        "function",
        RULES + "Write `quick_outcomes(n, L)`. It returns a tuple of player 1's ways and player "
        "2's, using a formula and no loop, so that it works even with a billion sides.",
        starter="""
        def quick_outcomes(n, L):
            # No loops here.
            ...
        """,
        inputs=[*GAMES, (1000, 707), (10**9, 707_106_781)],
        answer=winning_outcomes,
        key="""
        def quick_outcomes(n, L):
            return L * L, n * n - L * L
        """,
        mistakes=[
            Mistake(
                "both-high",
                lambda n, L: (L * L, (n - L) ** 2),
                "n² − L² is not the same as (n − L)². Player 2 has the whole grid but for player "
                "1's square.",
            ),
            Mistake(
                "doubles",
                lambda n, L: (2 * L, 2 * n - 2 * L),
                "You doubled where you need to square. `* 2` doubles a number; `** 2` squares it.",
            ),
            Mistake(
                "caret",
                lambda n, L: (L ^ 2, (n ^ 2) - (L ^ 2)),
                "In Python, `^` does not mean a power. Write `**` instead.",
            ),
            Mistake(
                "caret-unbracketed",
                lambda n, L: (L ^ 2, n ^ (2 - L) ^ 2),
                "Python's sign for a power is `**`. The sign `^` does something quite different.",
            ),
            Mistake(
                "results",
                lambda n, L: (L, n - L),
                "Those are the faces of one die. Count the tiles of the grid.",
            ),
            Mistake(
                "overlap-twice",
                lambda n, L: (L * L, 2 * n * (n - L)),
                "Player 2's rows and columns overlap, so you counted the corner twice.",
            ),
            Mistake(
                "total-second",
                lambda n, L: (L * L, n * n),
                "Your second number is the whole grid. Take player 1's ways from it.",
            ),
            Mistake(
                "grid-not-squared",
                lambda n, L: (L * L, n - L * L),
                "You took player 1's ways from `n`. How many tiles does the whole grid have?",
            ),
        ],
        hints=[
            "Player 1's tiles make a square. How long is its side?",
            "The whole grid is a square too, and player 2 has what is left of it.",
        ],
        solution="Player 1's square has L² tiles. The grid has n², so player 2 has n² − L².",
        points=2,
        reason="Player 1 has a square, and player 2 has the rest of the grid.",
        skill=skills.CODE,
    ),
    Exercise(
        "odds",
        "function",
        RULES + "Write `odds(n, L)`. It returns a tuple of two percentages, not rounded: player "
        "1's chance, then player 2's. So `odds(6, 4)` is about `(44.44, 55.56)`.",
        starter="""
        def odds(n, L):
            # Start from the two counts.
            ...
        """,
        inputs=GAMES,
        answer=odds,
        key="""
        def odds(n, L):
            first, total = L * L, n * n
            return first / total * 100, (total - first) / total * 100
        """,
        mistakes=[
            Mistake(
                "counts",
                lambda n, L: winning_outcomes(n, L),
                "Those are the numbers of ways. Turn each into a percentage of all the ways.",
            ),
            Mistake(
                "results",
                lambda n, L: percentages(L, n - L),
                "Those are the chances for one die. Use the counts for two.",
            ),
            Mistake(
                "floor-division",
                lambda n, L: tuple(100 * ways // n**2 for ways in winning_outcomes(n, L)),
                "You lost the decimals. `//` and `int` cut them off, while `/` keeps them.",
            ),
            Mistake(
                "floor-division-first",
                lambda n, L: tuple(ways // n**2 * 100 for ways in winning_outcomes(n, L)),
                "`//` rounds down, which turns a small share into 0. Divide with `/`.",
            ),
            Mistake(
                "divides-by-n",
                lambda n, L: tuple(ways / n * 100 for ways in winning_outcomes(n, L)),
                "You divided by the number of sides. Divide by the number of ways.",
            ),
            Mistake(
                "fixed-total",
                lambda n, L: tuple(ways / 36 * 100 for ways in winning_outcomes(n, L)),
                "Only dice with 6 sides have 36 ways. Work out the total for any `n`.",
            ),
            Mistake(
                "sum-unbracketed",
                lambda n, L: (1 + (n * n - L * L) * 100, (n * n - L * L) * (1 / L**2 + 100)),
                "Python divides before it adds. Put brackets round the bottom of a fraction.",
            ),
            Mistake(
                "from-one",
                lambda n, L: (odds(n, L)[0], 1 - odds(n, L)[0]),
                "You took a percentage away from 1. What do the two percentages add up to?",
            ),
            Mistake(
                "no-brackets",
                lambda n, L: tuple(ways * 100 for ways in winning_outcomes(n, L)),
                "Your counts have not been divided. Note that `x / n * n` is just `x`: "
                "put brackets round the bottom of a fraction.",
            ),
            Mistake(
                "strict",
                lambda n, L: percentages((L - 1) ** 2, n * n - (L - 1) ** 2),
                "The counts behind these leave out rolls equal to `L`. Look for `<` in place of "
                "`<=` in the functions that this one calls.",
            ),
        ],
        hints=[
            "You can call a function that you wrote earlier to get the two counts.",
            "A percentage is a count divided by the number of all the ways, times 100.",
        ],
        solution="Divide each player's ways by all n² ways, then multiply by 100. You can get the "
        "counts from your own `winning_outcomes`, or from the formula as here.",
        points=2,
        reason="Each count is a share of all the ways, so the two add up to 100.",
        skill=skills.CODE,
    ),
    Exercise(
        "winner",
        "function",
        RULES + "Write `winner(n, L)`. It returns `1` if player 1 has more ways, `2` if player 2 "
        "has more, and `0` for a tie. So `winner(6, 4)` is `2`.",
        starter="""
        def winner(n, L):
            # Compare the two counts.
            ...
        """,
        inputs=[*GAMES, *NEAR_TIES],
        answer=winner,
        key="""
        def winner(n, L):
            first, second = L * L, n * n - L * L
            if first > second:
                return 1
            if second > first:
                return 2
            return 0
        """,
        mistakes=[
            Mistake(
                "swapped",
                lambda n, L: 3 - winner(n, L),
                "You return the player with fewer ways. Turn the comparison round.",
            ),
            Mistake(
                "results",
                lambda n, L: 1 if n < 2 * L else 2 if n > 2 * L else 0,
                "You compared the faces of one die. Compare the ways for two dice.",
            ),
            Mistake(
                "results-no-tie",
                lambda n, L: 1 if n < 2 * L else 2,
                "More than half of the faces is not enough. Player 1 needs more than half of the "
                "ways.",
            ),
            Mistake(
                "from-zero",
                lambda n, L: winner(n, L) - 1,
                "The players are numbered 1 and 2. Keep 0 for a tie.",
            ),
            Mistake(
                "larger-count",
                lambda n, L: max(winning_outcomes(n, L)),
                "That is the larger count. Return the number of the player who has it.",
            ),
            Mistake(
                "rounds-first",
                lambda n, L: {50: 0}.get(round(odds(n, L)[0]), winner(n, L)),
                "That game is close, but it is not a tie. Compare the counts, without rounding.",
            ),
            Mistake(
                "rough-share",
                lambda n, L: 1 if n * 71 <= L * 100 else 2,
                "A rule such as 71% of the faces is only nearly right. Compare the two counts.",
            ),
        ],
        hints=[
            "Get the two counts first. They are whole numbers, so they compare exactly.",
            "There are three cases, so use `if`, `elif` and `else`, with a `return` in each.",
        ],
        solution="Compare the counts rather than the percentages: whole numbers are exact, and "
        "decimals in a computer are not.",
        points=2,
        reason="Whole numbers compare exactly, so even a gap of one way is seen.",
        skill=skills.CODE,
    ),
    Exercise(
        "code-closest",
        "count",
        RULES + "When `n` is {n}, which `L` brings the two players' numbers of ways closest "
        "together? Let a loop do the searching.",
        numbers={"n": 200, "half": lambda n: n * n // 2},
        deal={"n": range(110, 1000, 10)},
        answer=lambda n: min(
            range(1, n + 1), key=lambda L: abs(2 * winning_outcomes(n, L)[0] - n * n)
        ),
        mistakes=[
            Mistake(
                "results",
                lambda n: n // 2,
                "That shares out the faces evenly. What does `odds` say about it?",
            ),
            Mistake(
                "other-side",
                lambda n, answer: answer + 1 if winner(n, answer) == 2 else answer - 1,
                "The favourite changes near there. Work out the gap between the counts for the "
                "limits on each side of yours.",
            ),
            Mistake(
                "signed-gap",
                1,
                "That gives the most negative gap. Use `abs` to get the size of a gap.",
            ),
            Mistake(
                "gives-gap",
                lambda n, answer: abs(2 * answer**2 - n * n),
                "That is the smallest gap. Which limit gives it?",
            ),
            Mistake(
                "seven-tenths",
                lambda n: round(7 * n / 10),
                "Seven tenths of `n` is only an estimate. Let your loop compare the gaps exactly.",
            ),
            Mistake(
                "last-limit",
                lambda n: n,
                "That is the last limit that a loop tries. Keep the `L` that gave the smallest "
                "gap.",
            ),
            Mistake(
                "gives-ways",
                lambda answer: answer * answer,
                "That is player 1's number of ways. Which limit gives it?",
            ),
        ],
        hints=[
            "Loop over every `L`, and work out `abs(first - second)` from the two counts.",
            "Keep the smallest gap so far, and the `L` that gave it.",
        ],
        solution=lambda n, answer, half: (
            f"Player 1 needs about half of the ways, which is {half:,}. The nearest square is "
            f"{answer}² = {answer**2:,}."
        ),
        reason="{answer} × {answer} is the nearest square to half of the ways.",
        skill=skills.CODE,
        level="stretch",
        bank=True,
        optional=True,
    ),
]
