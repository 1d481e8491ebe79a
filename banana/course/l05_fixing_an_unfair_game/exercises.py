"""Lesson 05: the three repairs, and an offer that repairs nothing."""

import operator
from fractions import Fraction

from banana import Exercise, Game, Mistake, die, spinner, winning_outcomes
from banana.course import skills
from banana.course.l05_fixing_an_unfair_game._bank import BANK
from banana.course.l05_fixing_an_unfair_game._games import (
    ALWAYS_LEVEL,
    EXTRAS,
    RAJ_AHEAD,
    SAME_CHANCE,
    SAME_POINTS,
    SPLIT,
    SPLITS,
    THREE,
    WAYS,
    banana_game,
    dealt_out,
    owners,
    points_to_match,
    shared_spinner,
    split,
    ways_now,
)
from banana.pictures.banana_game import banana_grid
from banana.text.english import listed, some

EXERCISES = [
    Exercise(
        "fix-share",
        "count",
        SPLIT + " How many of her faces must Isla give to Raj to make the game fair?",
        numbers={**WAYS, "n": 12, "k": 10, "half": lambda n: n // 2},
        deal=SPLITS,
        where=lambda n, k: n % 2 == 0 and n // 2 < k < n - 1,
        answer=lambda k, half: k - half,
        mistakes=[
            Mistake(
                "whole-gap",
                lambda k, his: k - his,
                "That is the whole gap. Each face handed over counts twice: one less for Isla and "
                "one more for Raj.",
            ),
            Mistake(
                "final-share",
                lambda half: half,
                "That is how many faces each should end with. How many must change hands?",
            ),
            Mistake(
                "his-faces",
                lambda his: his,
                "That is how many faces Raj has now. How many more does he need?",
            ),
            Mistake(
                "halves-hers",
                lambda k: Fraction(k, 2),
                "You halved Isla's faces, but Raj has some already. Find how many each should end "
                "with, and then how many Isla must give up.",
            ),
            Mistake(
                "her-faces",
                lambda k: k,
                "Then Isla would have no faces left. She keeps as many as Raj ends with.",
            ),
        ],
        hints=[
            "How many faces should each player have at the end?",
            "Isla has {k} faces and should keep {half}.",
        ],
        solution="Each player needs {half} of the {n} faces. Isla has {k}, so she gives away "
        "{k} − {half} = {answer}.",
        reason="That leaves {half} faces each.",
        solution_picture=lambda n, half: split(n, half, half),
        skill=skills.REPAIRS,
    ),
    Exercise(
        "fix-again",
        "count",
        SPLIT + " Raj's faces stay as they are. How many of Isla's faces must become “play again” "
        "to make the game fair?",
        numbers={**WAYS, "n": 10, "k": 8},
        deal=SPLITS,
        where=lambda n, k: n // 2 < k < n - 1,
        answer=lambda k, his: k - his,
        mistakes=[
            Mistake(
                "half-gap",
                lambda k, his: Fraction(k - his, 2),
                "That would work if Raj were given those faces. Here nobody gets them, so Isla "
                "must give up more.",
            ),
            Mistake(
                "faces-kept",
                lambda his: his,
                "That is how many faces Isla keeps. How many does she give up?",
            ),
            Mistake(
                "halves-hers",
                lambda k: Fraction(k, 2),
                "You halved Isla's faces. Does that leave her as many as Raj?",
            ),
            Mistake(
                "half-the-die",
                lambda n: Fraction(n, 2),
                "That is half of the die. Count Raj's faces: Isla must keep just that many.",
            ),
            Mistake(
                "takes-all",
                lambda k: k,
                "Then Isla could never win. She keeps as many faces as Raj has.",
            ),
        ],
        hints=[
            "Count Raj's faces. Isla must end with the same number.",
            "Isla starts with {k} faces and keeps {his}.",
        ],
        solution="Raj has {his} faces, so Isla keeps {his}. That leaves {k} − {his} = {answer} "
        "for “play again”.",
        reason="Raj gains nothing, so Isla must come all the way down to his {his}.",
        solution_picture=lambda n, his: split(n, his, his),
        skill=skills.REPAIRS,
    ),
    Exercise(
        "fix-three-players",
        "count",
        "Raj has a fair die with {n} sides, and {players} players want equal chances. They share "
        "out as many faces as they can, and play again on any left over. How many faces does each "
        "get?",
        numbers={"players": 3, "n": 20},
        deal={"players": range(3, 8), "n": [6, 8, 10, 12, 14, 16, 18, 20, 24, 30]},
        where=lambda n, players: n >= 2 * players - 2,
        answer=lambda n, players: n // players,
        mistakes=[
            Mistake(
                "half-each",
                lambda n: n // 2,
                "Half each is fair for two players. There are more than two here.",
            ),
            Mistake(
                "rounds-up",
                lambda n, players: n // players + 1 if n % players else None,
                "The die does not have enough faces to give everyone that many.",
            ),
            Mistake(
                "could-share-more",
                lambda answer: 1 if answer > 1 else None,
                "One face each is fair, but there are enough faces to give everyone more.",
            ),
            Mistake(
                "left-over",
                lambda n, players: n % players or None,
                "That is how many faces are left over. How many does each player get?",
            ),
            Mistake(
                "all-shared",
                lambda players, answer: players * answer,
                "That is how many faces are shared out in all. How many is that each?",
            ),
            Mistake(
                "one-short",
                lambda answer: answer - 1 or None,
                "That is fair, but enough faces are left to give everyone one more.",
            ),
            Mistake(
                "splits-faces",
                lambda n, players: Fraction(n, players),
                "A face cannot be cut up. Give out whole faces, and play again on the rest.",
            ),
        ],
        hints=[
            "Everyone must have the same number of faces.",
            "Deal out the {n} faces like cards. Stop when there are too few to go round.",
        ],
        solution=lambda n, players, answer: (
            f"{players} × {answer} = {players * answer} faces are shared out, with "
            f"{n % players or 'none'} left over. Each player's chance is 1/{players}."
        ),
        reason="That is the most that all {players} can have, so their chances are equal.",
        solution_picture=dealt_out,
        skill=skills.REPAIRS,
    ),
    Exercise(
        "fix-spinner",
        "count",
        "A spinner has {parts} equal parts. Isla owns {a}, Raj owns {b} and Noor owns {c}. No part "
        "may be given to another player. What is the smallest number of parts that must become "
        "“spin again” to make the chances equal?",
        numbers={
            "a": 5,
            "b": 3,
            "c": 2,
            "parts": lambda a, b, c: a + b + c,
            "fewest": lambda a, b, c: min(a, b, c),
            "kept": lambda fewest: 3 * fewest,
        },
        deal={"a": range(1, 7), "b": range(1, 7), "c": range(1, 7)},
        where=lambda parts, kept: kept < parts <= 12,
        answer=lambda parts, kept: parts - kept,
        picture=shared_spinner,
        mistakes=[
            Mistake(
                "parts-kept",
                lambda kept: kept,
                "That is how many parts still have an owner. Count the ones that change.",
            ),
            Mistake(
                "leader-only",
                lambda a, b, c, fewest: (
                    max(a, b, c) - fewest if sorted((a, b, c))[1] > fewest else None
                ),
                "That brings one player down to the smallest share. Check the other player too.",
            ),
            Mistake(
                "takes-all",
                lambda a, b, c, fewest: max(a, b, c) if sorted((a, b, c))[1] == fewest else None,
                "You took every part from the player with the most. They need to keep some.",
            ),
            Mistake(
                "each-keeps",
                lambda fewest: fewest,
                "That is how many parts each player keeps. How many do they give up in all?",
            ),
            Mistake(
                "left-over",
                lambda parts: parts % 3 or None,
                "That would work if parts could be handed over. Here nobody may gain one.",
            ),
            Mistake(
                "leaders-parts",
                lambda a, b, c: max(a, b, c),
                "That is the biggest share. How many must each player give up to match the "
                "smallest?",
            ),
        ],
        hints=[
            "Nobody can gain parts. So everyone must come down to the smallest share.",
            "Each player keeps {fewest}. How many of the {parts} parts are left over?",
        ],
        solution="The smallest share is {fewest}, so the players keep 3 × {fewest} = {kept} parts. "
        "That leaves {parts} − {kept} = {answer} for “spin again”.",
        reason="Nobody can gain, so everyone comes down to the smallest share, {fewest}.",
        solution_picture=lambda fewest, answer: spinner(
            {**dict.fromkeys(THREE, fewest), "spin again": answer}
        ),
        skill=skills.REPAIRS,
    ),
    Exercise(
        "fix-offer",
        "chance",
        SPLIT + " The game ends as soon as someone wins. Isla offers: “You can also win by rolling "
        "two {k}s in a row.” With this offer, what is the probability that Raj wins?",
        numbers={**WAYS, "n": 6, "k": 4},
        deal={"n": range(6, 21, 2), "k": range(4, 19)},
        where=lambda n, k: n // 2 < k < n - 1,
        answer=lambda game: game.chances["Raj"],
        mistakes=[
            Mistake(
                "adds-the-offer",
                lambda n, answer: answer + Fraction(1, n * n),
                "You added the chance of two {k}s. Play it through: what happens straight after "
                "the first {k}?",
            ),
            Mistake(
                "extra-face",
                lambda n, answer: answer + Fraction(1, n),
                "You counted the offer as one more face for Raj. Who wins when a {k} is rolled?",
            ),
            Mistake(
                "offer-only",
                lambda n: Fraction(1, n * n),
                "That is the chance of two {k}s in two rolls. Raj still has his own faces. And "
                "does the game ever reach a second roll?",
            ),
            Mistake(
                "extra-way",
                lambda n, his: Fraction(his + 1, n + 1),
                "You added the offer to the list as one more way. The die has no more faces than "
                "before.",
            ),
            Mistake(
                "two-extra-faces",
                lambda n, answer: answer + Fraction(2, n),
                "You counted the two {k}s as two more faces for Raj. Who wins when a {k} is "
                "rolled?",
            ),
            Mistake(
                "fifty-fifty",
                Fraction(1, 2),
                "You took the offer to make the game fair. Play it through, face by face.",
            ),
            Mistake(
                "worth-nothing",
                0,
                "The *offer* may add nothing, but Raj still has his own faces.",
            ),
        ],
        hints=[
            "Go through the faces one by one. After which of them is there a second roll?",
            "Suppose that the first roll is {k}. Has anyone won yet?",
        ],
        solution="The first {k} is a win for Isla and ends the game, so a second {k} never comes. "
        "Raj still has just {his} of the {n} ways.",
        reason="The first {k} is a win for Isla, so the second never comes.",
        solution_picture=lambda game: game,
        skill=skills.REPAIRS,
    ),
    Exercise(
        "fix-points",
        "count",
        "In a new game with a fair {n}-sided die, Isla has only {hers} of the faces and Raj has "
        "the other {his}. Raj scores 1 point for a win. How many points should Isla score, to make "
        "the game fair on points?",
        numbers={
            "hers": 2,
            "times": 4,
            "his": lambda hers, times: hers * times,
            "n": lambda hers, his: hers + his,
        },
        deal={"hers": range(2, 6), "times": range(2, 8)},
        where=lambda n: n <= 24,
        answer=lambda times: times,
        mistakes=[
            Mistake(
                "all-ways",
                lambda times: times + 1,
                "You compared Isla's faces with the whole die. Compare them with Raj's faces.",
            ),
            Mistake(
                "forgets-to-divide",
                lambda his: his,
                "That is Raj's ways × points. Isla has {hers} ways in which to earn that much.",
            ),
            Mistake(
                "same-points",
                1,
                "Equal points would be fair if they won equally often. Do they?",
            ),
            Mistake(
                "difference",
                lambda hers, his: his - hers,
                "That is how many more faces Raj has. Ask how many *times* as many he has.",
            ),
            Mistake(
                "own-ways",
                lambda hers: hers,
                "Try it: is Isla's ways × points then the same as Raj's?",
            ),
            Mistake(
                "extra-points",
                lambda times: times - 1,
                "That is how many *more* points than Raj she needs. What is her whole score for "
                "a win?",
            ),
            Mistake(
                "upside-down",
                lambda times: Fraction(1, times),
                "You gave fewer points to the player who wins less often. The rarer win needs "
                "more.",
            ),
            Mistake(
                "multiplies",
                lambda hers, his: hers * his,
                "You multiplied their faces together. Divide Raj's ways × points by Isla's ways.",
            ),
        ],
        hints=[
            "Work out ways × points for Raj. Isla's must be the same.",
            "Raj has {his} × 1. Isla has {hers} × what?",
        ],
        reason="Ways × points is now {his} for both.",
        solution="Raj has {his} × 1 = {his}. Isla needs the same from {hers} ways, and {his} ÷ "
        "{hers} = {answer}.",
        solution_picture=lambda n, hers, times: Game(
            die(n), wins={"Isla": set(range(1, hers + 1))}, otherwise="Raj", points={"Isla": times}
        ),
        skill=skills.REPAIRS,
        level="first step",
    ),
    Exercise(
        "fix-sense",
        "choice",
        SPLIT + " Isla scores 1 point for a win and Raj scores {points}. Which is true?",
        numbers={**WAYS, "n": 6, "k": 4, "points": lambda game: game.fair_points()["Raj"]},
        deal={"n": range(6, 31), "k": range(4, 29)},
        where=lambda n, k: 2 <= n - k < k and k % (n - k) == 0,
        choices=[SAME_CHANCE, ALWAYS_LEVEL, SAME_POINTS, RAJ_AHEAD],
        answer=SAME_POINTS,
        mistakes=[
            Mistake(
                "points-change-chance",
                SAME_CHANCE,
                "Points do not change what the die does. Count each player's faces again.",
            ),
            Mistake(
                "each-face-once",
                ALWAYS_LEVEL,
                "They are level only if Raj wins exactly {his} of those {n} games. More often, "
                "luck gives him some other number of wins.",
            ),
            Mistake(
                "ignores-chance",
                RAJ_AHEAD,
                "Raj's wins are worth more, but he gets fewer. Work out ways × points for both.",
            ),
        ],
        hints=[
            "Ask two separate questions. Who wins more often? Who scores more in the long run?",
            "Compare the faces for the first question, and ways × points for the second.",
        ],
        solution="Isla has {k} faces to Raj's {his}, so she wins more often. But {k} × 1 = "
        "{his} × {points}, so the points are equal on average. A short run can go either way.",
        reason="Points change what a win is worth, not how often it comes.",
        solution_picture=lambda n, k, points: Game(
            die(n), wins={"Isla": set(range(1, k + 1))}, otherwise="Raj", points={"Raj": points}
        ),
        skill=skills.REPAIRS,
    ),
    Exercise(
        "fix-doubles",
        "count",
        "Two fair dice each have {n} sides. Isla wins on a double. Otherwise Raj wins, and scores "
        "{scored}. How many points should Isla score for a win, to make the game fair on points?",
        numbers={
            "n": 6,
            "points": 1,
            "scored": lambda points: some(points, "point"),
            "game": lambda n: Game(die(n), die(n), wins={"Isla": operator.eq}, otherwise="Raj"),
            "his": lambda game: game.ways["Raj"],
        },
        deal={"n": range(4, 13), "points": range(1, 6)},
        answer=lambda game, points: points_to_match(game, "Isla", "Raj", points),
        mistakes=[
            Mistake(
                "all-ways",
                lambda n, points: n * points,
                "You compared Isla's ways with all the ways. Compare them with Raj's ways.",
            ),
            Mistake(
                "one-double",
                lambda n, points: (n * n - 1) * points,
                "You counted only one double. There is a double for every face.",
            ),
            Mistake(
                "forgets-to-divide",
                lambda his, points: his * points,
                "That is Raj's ways × points. Isla has several ways in which to earn that much.",
            ),
            Mistake(
                "difference",
                lambda his, n: his - n,
                "That is how many more ways Raj has. Ask how many *times* as many he has.",
            ),
            Mistake(
                "same-points",
                lambda points: points,
                "Equal points would be fair if they won equally often. Do they?",
            ),
            Mistake(
                "twice",
                lambda points: 2 * points,
                "Twice the points would be fair if Raj won twice as often. Count both players' "
                "ways.",
            ),
            Mistake(
                "whole-grid",
                lambda n, points: n * n * points,
                "That uses every way in the grid. Compare Isla's ways with Raj's.",
            ),
            Mistake(
                "extra-points",
                lambda points, answer: answer - points,
                "That is how many *more* points than Raj she needs. What is her whole score for "
                "a win?",
            ),
            Mistake(
                "upside-down",
                lambda points, n, his: Fraction(points * n, his),
                "You gave fewer points to the player who wins less often. The rarer win needs "
                "more.",
            ),
        ],
        hints=[
            "Count Isla's ways and Raj's ways. Ways × points must be the same for both.",
            "Raj has {his} × {points}. Isla has {n} × what?",
        ],
        solution="Isla has {n} ways and Raj has {his}. Ways × points must match, and "
        "{his} × {points} = {n} × {answer}.",
        reason="Ways × points now matches: {n} × {answer} = {his} × {points}.",
        solution_picture=lambda game: game,
        skill=skills.REPAIRS,
    ),
    Exercise(
        "fix-shade",
        "shade",
        "Two fair dice each have {n} sides. Isla wins if neither die is above {L}. A new rule lets "
        "her "
        "**also** win {extra}. Raj has the rest. Shade every tile where Isla now wins.",
        numbers={"n": 6, "L": 4, "extra": "on any double", "game": banana_game},
        deal=[
            {"n": n, "L": L, "extra": extra}
            for n, L in ((5, 3), (6, 3), (6, 4), (7, 4), (8, 5))
            for extra in EXTRAS
        ],
        devices=lambda n: [die(n), die(n)],
        answer=lambda outcome, game: game.winner_of(*outcome) == "Isla",
        mistakes=[
            Mistake(
                "old-rule-only",
                lambda outcome, L: max(outcome) <= L,
                "Those are her old tiles. She also wins {extra}.",
            ),
            Mistake(
                "new-rule-only",
                lambda outcome, extra: EXTRAS[extra](*outcome),
                "Those fit the new rule. She keeps her old tiles too.",
            ),
            Mistake(
                "both-rules",
                lambda outcome, L, extra: max(outcome) <= L and EXTRAS[extra](*outcome),
                "Those fit both rules at once. Either rule is enough for a win.",
            ),
            Mistake(
                "either",
                lambda outcome, L, extra: min(outcome) <= L or EXTRAS[extra](*outcome),
                "One low die is not enough. The old rule needs both dice to be {L} or less.",
            ),
            Mistake(
                "strict",
                lambda outcome, L, extra: max(outcome) < L or EXTRAS[extra](*outcome),
                "You left out the rolls of {L}. They are not above {L}, so Isla still wins.",
            ),
        ],
        hints=[
            "First shade the tiles where both dice are {L} or less.",
            "Now look at the tiles that are left. Which fit the new rule?",
        ],
        reason=ways_now,
        solution="Isla keeps her square of {L} × {L} tiles. She gains any others that fit the new "
        "rule. "
        "A tile that fits both rules still counts only once.",
        skill=skills.REPAIRS,
        points=2,
    ),
    Exercise(
        "fix-banana-points",
        "count",
        "Two fair dice each have {n} sides. Player 1 wins if neither die is above {L}. Otherwise "
        "player 2 wins, and scores {points} points. How many points should player 1 score for a "
        "win, to make the game fair on points?",
        numbers={
            "n": 6,
            "L": 4,
            "points": 12,
            "first": lambda n, L: winning_outcomes(n, L)[0],
            "second": lambda n, L: winning_outcomes(n, L)[1],
            "each": lambda second, points: second * points,
        },
        deal={"n": [4, 5, 6, 8, 10, 12], "L": range(2, 10), "points": range(2, 37)},
        where=lambda n, L, points: n <= 2 * L < 2 * n and points * n * n % (L * L) == 0,
        answer=lambda each, first: Fraction(each, first),
        mistakes=[
            Mistake(
                "results",
                lambda n, L, points: Fraction(points * (n - L), L),
                "You compared the players' numbers on one die. Compare their ways on both dice.",
            ),
            Mistake(
                "upside-down",
                lambda first, second, points: Fraction(points * first, second),
                "You gave more points to the player who wins more often. The rarer win needs more.",
            ),
            Mistake(
                "difference",
                lambda first, second, points: (
                    more if (more := points + second - first) > 0 else None
                ),
                "You used the gap in ways as the gap in points. Multiply ways by points instead.",
            ),
            Mistake(
                "all-ways",
                lambda n, first, points: Fraction(points * n * n, first),
                "You multiplied player 2's points by all the ways. Use only player 2's ways.",
            ),
            Mistake(
                "same-points",
                lambda points: points,
                "Equal points would be fair if they won equally often. Count their ways.",
            ),
            Mistake(
                "forgets-to-divide",
                lambda each: each,
                "That is player 2's ways × points. Share it among player 1's ways.",
            ),
            Mistake(
                "not-scaled",
                lambda n, L: banana_game(n, L).fair_points()["Isla"],
                "That belongs to the smallest fair pair of scores. Here player 2 scores {points}, "
                "so scale up.",
            ),
            Mistake(
                "swaps-the-ways",
                lambda second: second,
                "That would work if player 2 scored {first}. But player 2 scores {points}.",
            ),
            Mistake(
                "results-upside-down",
                lambda n, L, points: Fraction(points * L, n - L),
                "You used the numbers on one die. Count each player's ways on both dice.",
            ),
        ],
        hints=[
            "Count each player's ways. Then work out ways × points for player 2.",
            "Player 2 has {second} × {points} = {each}. Player 1 needs that from {first} ways.",
        ],
        solution="Player 2 has {second} ways, and {second} × {points} = {each}. Player 1 has "
        "{first} ways, so needs {each} ÷ {first} = {answer} points.",
        reason="Ways × points is now {each} for both.",
        solution_picture=lambda n, L: banana_grid(n, L),
        skill=skills.REPAIRS,
        level="stretch",
    ),
    Exercise(
        "fix-two-ways",
        "written",
        "On one fair six-sided die, Noor wins on 1 or 2 and Raj wins on 3, 4, 5 or 6. Raj says: "
        "“All repairs do the same job.” Repair the game in two different ways, and say whether "
        "each evens out the chances or only the points. Then give a reason why Raj is wrong.",
        answer="Any two of these. Give the 3 to Noor, so that each has three faces: equal chances. "
        "Play again on 3 and 4, so that each has two faces: equal chances. Give Noor 2 points for "
        "a win and Raj 1: the points are equal on average, but the chances are not. So Raj is "
        "wrong, because new points leave the chances as they were.",
        hints=[
            "You can change who owns a face, take faces out of the game, or change the points.",
            "After each repair, count both players' faces. Are the counts equal?",
        ],
        solution="A good answer gives two different kinds of repair that work, and says in which "
        "sense each is fair.",
        points=2,
        checklist=[
            "There are two different repairs, such as sharing out and playing again.",
            "After each, the faces are equal, or ways × points is equal.",
            "It says which: new points leave the chances as they were.",
        ],
        reasons=[
            "Giving Noor the 3 evens the chances. Doubling her points evens only the points",
            Mistake(
                "points-change-chance",
                "Giving Noor the 3 evens the chances, and so does doubling her points",
                "With double points, Noor still has two faces against four. How often does she "
                "win?",
            ),
            Mistake(
                "one-replay",
                "Playing again on the 3 evens the chances. Doubling her points evens only the "
                "points",
                "Play again on the 3, and count the faces that are left. Are they equal?",
            ),
            Mistake(
                "overshoots",
                "Giving Noor the 3 and the 4 evens the chances, and so does playing again on them",
                "Hand over both faces, and count again. Who has more now?",
            ),
        ],
        reason="Only a repair that changes the ways can change the chances.",
        skill=skills.REPAIRS,
    ),
    Exercise(
        "fix-design",
        "design",
        "Three players share a die: Ama has 1, 2 and 3, Bo has 4 and 5, and Cai has 6. Make the "
        "game fair by changing only the points.",
        starter="""
        repaired = Game(
            die(6),
            wins={"Ama": {1, 2, 3}, "Bo": {4, 5}, "Cai": {6}},
            points={"Ama": 1, "Bo": 1, "Cai": 1},
        )
        """,
        key="""
        repaired = Game(
            die(6),
            wins={"Ama": {1, 2, 3}, "Bo": {4, 5}, "Cai": {6}},
            points={"Ama": 2, "Bo": 3, "Cai": 6},
        )
        """,
        answer=lambda design: design.is_fair,
        mistakes=[
            Mistake(
                "changed-the-ways",
                lambda design: not owners(design),
                "Keep the die and everyone's faces as they were. Change only `points`.",
                example='repaired = Game(die(6), wins={"A": {1, 2}, "B": {3, 4}, "C": {5, 6}})',
            ),
            Mistake(
                "reverses-the-ways",
                lambda design: [design.points[player] for player in owners(design)] == [1, 2, 3],
                "Writing the ways backwards works for two players, but not for three. Work out "
                "ways × points for Bo.",
                example='repaired = Game(die(6), wins={"A": {1, 2, 3}, "B": {4, 5}, "C": 6}, '
                'points={"B": 2, "C": 3})',
            ),
            Mistake(
                "uneven",
                lambda design: not design.is_fair,
                lambda design: (
                    "Ways × points comes to "
                    + listed(design.ways[p] * design.points[p] for p in design.players)
                    + ". All three must be the same."
                ),
                example='repaired = Game(die(6), wins={"A": {1, 2, 3}, "B": {4, 5}, "C": 6}, '
                'points={"C": 3})',
            ),
        ],
        hints=[
            "Ways × points must be the same for all three players.",
            "Choose a target that 3, 2 and 1 all divide into.",
        ],
        solution="With 2, 3 and 6 points, ways × points is 6 for everyone. Any multiple of those "
        "points works too.",
        points=2,
        reason="Ways × points is the same for all three.",
        skill=skills.REPAIRS,
    ),
    *BANK,
]
