"""Lesson 01: counting the ways in the banana game."""

from fractions import Fraction

from banana import Exercise, Game, Mistake, chance, die, has_won, winner, winning_outcomes
from banana.course import skills
from banana.course.l01_the_last_banana._band_grid import band_grid
from banana.course.wording import called
from banana.pictures.banana_game import banana_grid
from banana.pictures.grid import grid
from banana.pictures.picture import Picture

RULES = (
    "The castaways roll two fair {n}-sided dice. Player 1 wins if neither die is above {L}. "
    "Otherwise player 2 wins.\n\n"
)

GAME = {
    "n": 6,
    "L": 4,
    "ways": lambda n: n * n,
    "first": lambda n, L: winning_outcomes(n, L)[0],
    "second": lambda n, L: winning_outcomes(n, L)[1],
}
OTHER_GAMES = {"n": range(5, 21), "L": range(3, 19)}


def leaves_two_faces(n: int, L: int) -> bool:
    return n - L >= 2


def player(number: int) -> str:
    return f"Player {number}"


def banana_game(n: int, L: int) -> Game:
    both_low = {"player 1": lambda a, b: has_won(a, b, L)}
    return Game(die(n), die(n), wins=both_low, otherwise="player 2")


def empty_grid(n: int) -> Picture:
    faces = [str(face) for face in range(1, n + 1)]
    return grid(faces, faces, [[None] * n] * n, [], text=f"An empty grid of {n} by {n} tiles.")


def smallest_limit(n: int) -> int:
    return next(L for L in range(1, n + 1) if winner(n, L) == 1)


EXERCISES = [
    Exercise(
        "banana-who-eats",
        "choice",
        "Player 1 eats if neither die is above {L}. Otherwise player 2 eats. "
        "The dice show {a} and {b}. Who eats?",
        numbers={"L": 4, "a": 2, "b": 5, "larger": lambda a, b: max(a, b)},
        deal={"L": [3, 4, 5], "a": range(1, 7), "b": range(1, 7)},
        where=lambda a, b, L: min(a, b) <= L <= max(a, b),
        choices=["Player 1", "Player 2"],
        answer=lambda a, b, L: player(1 if has_won(a, b, L) else 2),
        mistakes=[
            Mistake(
                "either",
                lambda larger, L: player(1) if larger > L else None,
                "One low die is not enough. Test each die against the rule.",
            ),
            Mistake(
                "strict",
                lambda larger, L: player(2) if larger == L else None,
                "Read the rule again: is {L} above {L}?",
            ),
        ],
        hints=["Only the larger of the two dice matters.", "Is the larger die above {L}?"],
        solution=lambda larger, L: (
            f"The larger die shows {larger}, which is {'' if larger > L else 'not '}above {L}."
        ),
        reason="Only the larger die matters, and it shows {larger}.",
        skill=skills.GRIDS,
    ),
    Exercise(
        "banana-all-ways",
        "count",
        "The castaways have a red die and a blue die, each with {n} sides. In how many different "
        "ways can the two dice land?",
        numbers={"n": 6},
        deal={"n": range(5, 21)},
        answer=lambda n: banana_game(n, 1).total_ways,
        mistakes=[
            Mistake(
                "adds",
                lambda n: 2 * n,
                "You added the faces. But each red face can go with every one of the blue faces.",
            ),
            Mistake(
                "unordered",
                lambda n: n * (n + 1) // 2,
                "Red 1 with blue 2 is not the same way as red 2 with blue 1. Count them both.",
            ),
            Mistake(
                "no-doubles",
                lambda n: n * (n - 1),
                "You left out the doubles. Both dice can show the same number.",
            ),
            Mistake(
                "results",
                lambda n: n,
                "That is how many values the larger die can have. A way says what both dice show.",
            ),
            Mistake(
                "totals",
                lambda n: 2 * n - 1,
                "That is how many totals there are. Most totals can come up in several ways.",
            ),
            Mistake(
                "order-twice",
                lambda n: 2 * n * n,
                "Did you double for the two orders? Red faces times blue faces already counts "
                "both.",
            ),
            Mistake(
                "doubles-twice",
                lambda n: n * (n + 1),
                "Did you count each double twice? Red 1 with blue 1 is just one way.",
            ),
        ],
        hints=[
            "Suppose that the red die shows 1. In how many ways can the blue die land?",
            "Draw a grid: a row for each red face, a column for each blue face. Count the tiles.",
        ],
        solution="Each of the {n} red faces goes with each of the {n} blue faces: "
        "{n} × {n} = {answer} ways.",
        reason="Each of the {n} red faces goes with each of the {n} blue faces.",
        skill=skills.GRIDS,
        solution_picture=empty_grid,
    ),
    Exercise(
        "banana-shade",
        "shade",
        RULES + "Shade every tile where player 1 wins.",
        numbers={"n": 6, "L": 4},
        deal={"n": range(4, 9), "L": range(2, 7)},
        where=leaves_two_faces,
        devices=lambda n: [die(n), die(n)],
        answer=lambda outcome, L: max(outcome) <= L,
        mistakes=[
            Mistake(
                "either",
                lambda outcome, L: min(outcome) <= L,
                "One low die is not enough. Player 1 needs both dice to be low.",
            ),
            Mistake(
                "one-die",
                lambda outcome, L: outcome[0] <= L,
                "You have tested only the first die. The second must be low too.",
            ),
            Mistake(
                "only-doubles",
                lambda outcome, L: outcome[0] == outcome[1] <= L,
                "Those are just the doubles. The dice need not match, so long as both are low.",
            ),
        ],
        hints=[
            "Pick one tile. Its row is the first die, and its column the second. Who wins there?",
            "Go along row 1, and stop when the second die is above {L}. Then do the next row.",
        ],
        reason="Both dice must be {L} or less, so player 1's tiles make a square in the corner.",
        solution="The first die can be 1 to {L}, and so can the second. That makes a square.",
        skill=skills.LISTING,
        points=2,
    ),
    Exercise(
        "banana-ways",
        "count",
        RULES + "In how many of the ways does player 1 win?",
        numbers=GAME,
        deal=OTHER_GAMES,
        where=leaves_two_faces,
        answer=lambda n, L: banana_game(n, L).ways["player 1"],
        part_of="banana-game",
        mistakes=[
            Mistake(
                "results",
                lambda L: L,
                "You counted player 1's numbers. Count the pairs of dice that give those numbers.",
            ),
            Mistake(
                "adds",
                lambda L: 2 * L,
                "You added the low faces of the two dice. Each low face of one die can go with "
                "every low face of the other.",
            ),
            Mistake(
                "no-doubles",
                lambda L: L * (L - 1),
                "You left out the doubles. Player 1 wins with 1 and 1 too.",
            ),
            Mistake(
                "either",
                lambda n, L: n * n - (n - L) ** 2,
                "You counted the ways with at least one low die. Player 1 needs both to be low.",
            ),
            Mistake(
                "swapped",
                lambda second: second,
                "Those are player 2's ways. Count the tiles where both dice are low.",
            ),
            Mistake(
                "fifty-fifty",
                lambda ways: Fraction(ways, 2),
                "That is half of the ways. The players need not have half each, so "
                "count the tiles.",
            ),
        ],
        hints=[
            "Find the tiles of the grid where neither die is above {L}. What shape do they make?",
            "They make a square. How many rows does it have, and how many tiles are in each row?",
        ],
        solution="Each die must show a number from 1 to {L}. That makes a square of "
        "{L} × {L} = {answer} tiles. Player 2 has the other {second}.",
        picture=empty_grid,
        reason="The square has {L} rows of {L} tiles.",
        skill=skills.GRIDS,
        solution_picture=lambda n, L: banana_grid(n, L),
    ),
    Exercise(
        "banana-chance",
        "chance",
        RULES + "What is the chance that player 1 wins?",
        numbers=GAME,
        deal=OTHER_GAMES,
        where=leaves_two_faces,
        answer=lambda n, L: banana_game(n, L).chances["player 1"],
        part_of="banana-game",
        carries=[lambda earlier, ways: earlier["banana-ways"] / ways],
        solution_picture=lambda n, L: banana_grid(n, L),
        mistakes=[
            Mistake(
                "results",
                lambda n, L: Fraction(L, n),
                "It looks as if you counted {L} numbers out of {n}. That works for one die. "
                "With two, the larger die is high more often than low, so count pairs of rolls.",
            ),
            Mistake(
                "fifty-fifty",
                Fraction(1, 2),
                "Two players need not have the same chance. Count the ways that each can win.",
            ),
            Mistake(
                "unordered",
                lambda n, L: Fraction(L * (L + 1), n * (n + 1)),
                "It looks as if you counted 1 then 2 and 2 then 1 as one way. Imagine a red die "
                "and a blue die: they are two ways, with a tile each in the grid.",
            ),
            Mistake(
                "overlap-twice",
                lambda n, L: 1 - Fraction(2 * (n - L), n),
                "It looks as if you took away the high rolls of one die, then of the other. "
                "The ways where both dice are high were taken away twice.",
            ),
            Mistake(
                "either",
                lambda n, L: 1 - Fraction(n - L, n) ** 2,
                "That is the chance that at least one die is low. Player 1 needs both to be low.",
            ),
            Mistake(
                "swapped",
                lambda second, ways: Fraction(second, ways),
                "That is player 2's chance. Player 1 has the ways where both dice are low.",
            ),
            Mistake(
                "strict",
                lambda n, L: Fraction(L - 1, n) ** 2,
                "It looks as if you left out the rolls of {L}. They are not above {L}, "
                "so they are still good for player 1.",
            ),
            Mistake(
                "no-doubles",
                lambda n, L: Fraction(L * (L - 1), n * (n - 1)),
                "It looks as if you left out the doubles. Both dice can show the same number, "
                "and those ways count too.",
            ),
            Mistake(
                "numbers-over-ways",
                lambda L, ways: Fraction(L, ways),
                "The bottom counts ways, but the top counts numbers. How many tiles has player 1?",
            ),
            Mistake(
                "adds",
                lambda L, ways: Fraction(2 * L, ways),
                "Did you add the low faces of the two dice? Each goes with every low face of the "
                "other die.",
            ),
        ],
        hints=[
            "Every tile of the grid is equally likely. How many tiles are there?",
            "Now count the tiles where neither die is above {L}.",
            "The chance is player 1's tiles out of all the tiles. Type it as a fraction.",
        ],
        solution="The dice can land in {n} × {n} = {ways} equally likely ways. Player 1 wins in "
        "{L} × {L} = {first} of them. So the chance is {first} out of {ways}, "
        "or about {answer:percent}.",
        picture=empty_grid,
        reason="Player 1 has {first} of the {ways} equally likely ways.",
        skill=skills.GRIDS,
    ),
    Exercise(
        "banana-band",
        "count",
        "The castaways roll two {n}-sided dice. In how many ways is the larger number exactly "
        "{k}? (A double {k} counts.)",
        numbers={"n": 6, "k": 5},
        deal={"n": [6, 8, 10, 12, 20], "k": range(3, 20)},
        where=lambda n, k: k < n,
        answer=lambda n, k: (
            chance(
                called(f"a larger number of {k}", lambda a, b: max(a, b) == k), die(n), die(n)
            ).ways
        ),
        mistakes=[
            Mistake(
                "equal-bands",
                lambda n: n,
                "The bands are not all the same size. Find this one in the grid and count it.",
            ),
            Mistake(
                "any-partner",
                lambda n: 2 * n - 1,
                "You counted every way with a die showing {k}. In some, the other die is larger.",
            ),
            Mistake(
                "one-each",
                2,
                "Either die can show {k}, but the other can then show any number up to {k}.",
            ),
            Mistake(
                "only-double",
                1,
                "The double is one way. The other die can also be lower than {k}.",
            ),
            Mistake(
                "row-and-column",
                lambda n: 2 * n,
                "Did you count a whole row and a whole column? Leave out the tiles with a die "
                "above {k}, and count the double once.",
            ),
        ],
        hints=[
            "Find the tiles whose larger number is {k}. They make a band with two arms.",
            "Count one arm of the band, then the other. Take care at the corner.",
        ],
        solution="The first die shows {k} and the second at most {k} in {k} ways. The other way "
        "round gives {k} more. The double is in both lists, so {k} + {k} − 1 = {answer}.",
        picture=empty_grid,
        reason="The band has two arms of {k} tiles, which share the corner.",
        skill=skills.GRIDS,
        solution_picture=band_grid,
    ),
    Exercise(
        "banana-explain",
        "written",
        "A castaway says: “In the banana game player 1 has four numbers and player 2 has only "
        "two, so player 1 must win more often.” Explain what the castaway has missed.",
        answer="The six numbers are not equally likely to be the larger die. The larger die is 1 "
        "in just one way, but it is 6 in eleven ways. Player 1's four numbers have "
        "1 + 3 + 5 + 7 = 16 ways, and player 2's two numbers have 9 + 11 = 20.",
        hints=[
            "Is the larger die as likely to be 1 as to be 6?",
            "Use the sizes of the bands in the grid to count each player's ways.",
        ],
        solution="A good answer says that the numbers are not equally likely, and backs that up "
        "by counting ways.",
        checklist=[
            "The six numbers are not equally likely to be the larger one.",
            "It counts the ways that two dice can land, for each player.",
        ],
        reasons=[
            "The larger die is a high number in more ways than it is a low one",
            Mistake(
                "high-faces",
                "One die lands on a high number more often than on a low one",
                "Each face of a fair die is as likely as any other. What changes with two dice?",
            ),
            Mistake(
                "only-luck",
                "Dice are pure luck, so the two players must have the same chance",
                "Luck decides each game, but the rules can still give one player more ways.",
            ),
        ],
        reason="Count ways, not numbers: each number has a band of tiles, and the bands grow.",
        points=2,
        skill=skills.VERDICTS,
    ),
    Exercise(
        "banana-other-dice",
        "chance",
        RULES + "What is the chance that **player 2** wins?",
        numbers={**GAME, "n": 10, "L": 7},
        deal=OTHER_GAMES,
        where=leaves_two_faces,
        answer=lambda n, L: banana_game(n, L).chances["player 2"],
        mistakes=[
            Mistake(
                "results",
                lambda n, L: Fraction(n - L, n),
                "That is the chance that one die is high. Player 2 has two dice to hope for.",
            ),
            Mistake(
                "both-high",
                lambda n, L: Fraction(n - L, n) ** 2,
                "That is the chance that both dice are high. One is enough for player 2.",
            ),
            Mistake(
                "limit-share",
                lambda n, L: Fraction(L, n),
                "That is the chance that one die is low. Count player 2's tiles in "
                "the grid for two.",
            ),
            Mistake(
                "one-high",
                lambda n, L: Fraction(2 * L * (n - L), n * n),
                "You left out the corner where both dice are high. Player 2 wins there too.",
            ),
        ],
        hints=[
            "Player 1's square is easier to count. Start with that.",
            "Player 2 has all the other ways. What fraction of the whole grid is that?",
        ],
        solution="There are {n} × {n} = {ways} ways and player 1 has {L} × {L} = {first}. "
        "Player 2 has the other {second}, so the chance is {second} out of {ways}.",
        picture=empty_grid,
        reason="Player 1's square has {first} of the {ways} tiles. Player 2 has the rest.",
        skill=skills.GRIDS,
        solution_picture=lambda n, L: banana_grid(n, L),
    ),
    Exercise(
        "banana-smallest-limit",
        "count",
        "The castaways find two fair {n}-sided dice. Player 1 wins if neither die is above the "
        "limit L. What is the smallest L that gives player 1 a better chance than player 2?",
        numbers={"n": 12},
        deal={"n": range(9, 41)},
        answer=smallest_limit,
        mistakes=[
            Mistake(
                "results",
                lambda n: n // 2 + 1,
                "That gives player 1 more than half of the numbers. Player 1 needs more than half "
                "of the ways.",
            ),
            Mistake(
                "half",
                lambda n: n // 2,
                "With half of the numbers, player 1's square covers only about a quarter of the "
                "grid.",
            ),
            Mistake(
                "just-short",
                lambda answer: answer - 1,
                "Count both players' ways with that limit. Who has more?",
            ),
            Mistake(
                "not-smallest",
                lambda answer: answer + 1,
                "That limit does favour player 1. Is it the smallest that does?",
            ),
            Mistake(
                "gives-ways",
                lambda answer: answer * answer,
                "That is a number of ways. Which limit gives it?",
            ),
            Mistake(
                "half-the-ways",
                lambda n: n * n // 2,
                "That is about half of the ways. Which L first makes L × L more than that?",
            ),
            Mistake(
                "top-face",
                lambda n: n,
                "With that limit player 1 always wins. A smaller one is enough to be ahead.",
            ),
        ],
        hints=[
            "How many ways are there in all? Player 1 needs more than half of them.",
            "Player 1 has L × L ways. Try some limits, or move the slider for L.",
        ],
        solution=lambda n, answer: (
            f"There are {n * n} ways. With L = {answer - 1}, player 1 has {(answer - 1) ** 2}: "
            f"less than half. With L = {answer}, player 1 has {answer**2}: more than half."
        ),
        reason="{answer} × {answer} is the first square that covers over half of the grid.",
        skill=skills.REPAIRS,
        level="stretch",
        solution_picture=lambda n, answer: banana_grid(n, answer),
    ),
    Exercise(
        "banana-twenty-games",
        "choice",
        "The castaways play the banana game {games} times with fair dice, and player 1 wins "
        "{won} times. What does that show?",
        numbers={"games": 20, "won": 11},
        deal=[{"games": g, "won": g // 2 + lead} for g in range(10, 26, 2) for lead in (1, 2)],
        choices=[
            "Player 1 has the better chance",
            "The game is fair",
            "Very little, as luck can do that",
            "Player 2 is now due some extra wins",
        ],
        answer="Very little, as luck can do that",
        mistakes=[
            Mistake(
                "small-sample",
                "Player 1 has the better chance",
                "Player 1 won more this time. Would {games} more games end the same way? Try it.",
            ),
            Mistake(
                "close-means-fair",
                "The game is fair",
                "The score is close, but an unfair game can give a close score. Think of the grid.",
            ),
            Mistake(
                "due",
                "Player 2 is now due some extra wins",
                "Dice have no memory. The chances in the next game are the same as in the first.",
            ),
        ],
        hints=[
            "Play {games} games several times over. Is the same player always ahead?",
            "Do a few games change the number of tiles that each player has?",
        ],
        solution="Player 1 has 16 of the 36 ways, whatever happened before. Even so, after 20 "
        "games player 1 is ahead about 23% of the time. It takes hundreds of games to see the "
        "difference clearly.",
        reason="In so few games, the player with fewer ways is often ahead.",
        skill=skills.LUCK,
    ),
    Exercise(
        "banana-pooled",
        "count",
        "Player 1 wins in 16 of the 36 ways. A class pools the results of {games} games. "
        "About how many would you expect player 1 to win? Work it out from the chance.",
        numbers={"games": 540, "lots": lambda games: games // 36},
        deal={"games": range(180, 1801, 36)},
        answer=lambda games: games * banana_game(6, 4).chances["player 1"],
        mistakes=[
            Mistake(
                "results",
                lambda games: games * 4 // 6,
                "You used four numbers out of six. Use player 1's share of the ways.",
            ),
            Mistake(
                "lots",
                lambda lots: lots,
                "That is how many lots of 36 games there are. How many wins are in each lot?",
            ),
            Mistake(
                "one-lot",
                16,
                "That is the number of wins in 36 games. The class plays {games}.",
            ),
            Mistake(
                "rounded-chance",
                lambda games: round(Fraction(44 * games, 100)),
                "Close! Did you round the chance to 44%? Use 16/36 itself.",
            ),
            Mistake(
                "no-dividing",
                lambda games: 16 * games,
                "That is more wins than games. Player 1 wins 16 in every 36, so divide by 36 too.",
            ),
        ],
        hints=[
            "On average, player 1 wins 16 games in every 36.",
            "How many lots of 36 games make {games}?",
        ],
        solution="{games} games are {lots} lots of 36, and {lots} × 16 = {answer}. "
        "A real class will get near to that, but seldom exactly that.",
        reason="Expect 16 wins in each 36 games, and there are {lots} lots of 36.",
        skill=skills.FREQUENCY,
    ),
    Exercise(
        "banana-list-wins",
        "list",
        RULES + "List the ways where player 1 wins.",
        numbers={"n": 4, "L": 2},
        deal={"n": range(4, 7), "L": [2, 3]},
        devices=lambda n: [die(n), die(n)],
        answer=lambda outcome, L: max(outcome) <= L,
        mistakes=[
            Mistake(
                "no-doubles",
                lambda outcome, L: max(outcome) <= L and outcome[0] != outcome[1],
                "You left out the doubles. Both dice can show the same number.",
            ),
        ],
        hints=[
            "Suppose that the first die shows 1. What may the second show?",
            "Now do the same with a 2 on the first die, and so on up to {L}.",
        ],
        reason="Each low face of one die goes with each low face of the other.",
        solution_picture=lambda n, L: banana_grid(n, L),
        skill=skills.LISTING,
        level="first step",
        bank=True,
        points=2,
    ),
]
