"""The review: questions that mix the lessons of the first part."""

from fractions import Fraction
from typing import Any

from banana import Bet, Exercise, Game, Mistake, bag, chance, die, spinner, stages, sum_of
from banana.course import skills
from banana.course.bets import prize_wheel

VERDICTS = [
    "The coin is certainly fair",
    "Luck could easily explain it",
    "It is good evidence of bias",
    "Tails is now more likely on the next toss",
]


def low_dice(m: int, n: int, L: int) -> Game:
    return Game(die(m), die(n), wins={"Kofi": lambda a, b: max(a, b) <= L}, otherwise="Mei")


def high_total(n: int, least: int) -> Game:
    return Game(die(n), die(n), wins={"Kofi": lambda a, b: a + b >= least}, otherwise="Mei")


def two_reds(red: int, blue: int) -> Fraction:
    return chance(("red", "red"), bag({"red": red, "blue": blue}, draw=2))


def stall(parts: int, big: int, small: int, cost: int) -> Bet:
    return Bet(die(parts), prize={1: big, 2: small, 3: small}, cost=cost)


def two_spins(first: Fraction, second: Fraction) -> Any:
    spinners = (spinner({"win": chance, "lose": 1 - chance}) for chance in (first, second))
    return stages(*spinners, names=["First", "Second"]).tree()


def race(n: int, first: int, second: int) -> Fraction:
    """One roll each decides it, because two misses start the game again."""
    rules = {"Mei": lambda a, b: a <= first, "Kofi": lambda a, b: a > first and b <= second}
    return Game(die(n), die(n), wins=rules).chances["Mei"]


def surprise(heads: int, tosses: int) -> Fraction:
    """The chance that a fair coin is at least this lopsided, either way."""
    lead = abs(2 * heads - tosses)
    game = Game(
        sum_of(die([-1, 1]), tosses), wins={"yes": lambda n: abs(n) >= lead}, otherwise="no"
    )
    return game.chances["yes"]


REVIEW = [
    Exercise(
        "review-shade",
        "shade",
        "Two fair dice each have {n} sides. Amara wins if the two numbers differ by {gap} or more. "
        "Shade every tile where she wins.",
        numbers={"n": 6, "gap": 3},
        deal={"n": range(5, 9), "gap": range(2, 6)},
        where=lambda n, gap: gap < n - 1,
        devices=lambda n: [die(n), die(n)],
        answer=lambda outcome, gap: max(outcome) - min(outcome) >= gap,
        mistakes=[
            Mistake(
                "first-bigger",
                lambda outcome, gap: outcome[0] - outcome[1] >= gap,
                "In all of those the first die is bigger. The second can be the bigger one too.",
            ),
            Mistake(
                "second-bigger",
                lambda outcome, gap: outcome[1] - outcome[0] >= gap,
                "In all of those the second die is bigger. The first can be the bigger one too.",
            ),
            Mistake(
                "opposite-rule",
                lambda outcome, gap: max(outcome) - min(outcome) <= gap,
                "Those differ by {gap} or less. Amara needs {gap} or more.",
            ),
        ],
        hints=[
            "For each tile, take the smaller number from the bigger. Lesson 04 has grids like "
            "this.",
            "Go along row 1 first. Then do column 1, which is its mirror image.",
        ],
        reason="Either die can be the bigger one, so her tiles fill two opposite corners.",
        solution="The doubles differ by 0. Each step away from their diagonal adds 1 to the "
        "difference.",
        skill=skills.LISTING,
        level="first step",
        points=2,
    ),
    Exercise(
        "review-two-dice",
        "chance",
        "One fair die has {m} sides and another has {n}. Kofi wins if neither die is above {L}. "
        "Otherwise Mei wins. What is the chance that **Mei** wins?",
        numbers={"m": 6, "n": 8, "L": 5, "ways": lambda m, n: m * n, "low": lambda L: L * L},
        deal={"m": [4, 6, 8, 10, 12, 16], "n": [6, 8, 10, 12, 16, 20], "L": range(3, 16)},
        where=lambda m, n, L: L < m < n and L * (m + n) > m * n,
        answer=lambda m, n, L: low_dice(m, n, L).chances["Mei"],
        mistakes=[
            Mistake(
                "results",
                lambda n, L: Fraction(n - L, n),
                "That is the chance that the bigger die is high. Either die can win it for Mei.",
            ),
            Mistake(
                "both-high",
                lambda m, n, L: Fraction((m - L) * (n - L), m * n),
                "That is the chance that both dice are high. One is enough for Mei.",
            ),
            Mistake(
                "small-die",
                lambda m, L: Fraction(m - L, m),
                "That is the chance that the smaller die is high. The other can win it for Mei "
                "too.",
            ),
            Mistake(
                "adds-faces",
                lambda m, n, L: Fraction(m + n - 2 * L, m + n),
                "You added the two dice's faces. Each face of one goes with every face of the "
                "other.",
            ),
            Mistake(
                "strict",
                lambda L, ways: 1 - Fraction((L - 1) ** 2, ways),
                "A {L} is not above {L}, so it still counts for Kofi.",
            ),
            Mistake(
                "both-small",
                lambda m, L: 1 - Fraction(L, m) ** 2,
                "That is for two dice with {m} sides. One of them has {n}.",
            ),
            Mistake(
                "both-big",
                lambda n, L: 1 - Fraction(L, n) ** 2,
                "That is for two dice with {n} sides. One of them has {m}.",
            ),
            Mistake(
                "exactly-one",
                lambda m, n, L, ways: Fraction(L * (m + n - 2 * L), ways),
                "You left out the ways where both dice are high. Mei wins those too.",
            ),
            Mistake(
                "adds-low-faces",
                lambda m, n, L: Fraction(2 * L, m + n),
                "You added the two dice's low faces. Draw the grid, and count Mei's ways.",
            ),
        ],
        hints=[
            "Sketch a grid with {m} rows and {n} columns, like the one in lesson 01.",
            "Kofi's ways make a square. Count those, and take them from all the ways.",
        ],
        solution="There are {m} × {n} = {ways} ways, and Kofi has {L} × {L} = {low}. Mei has the "
        "rest, so her chance is 1 − {low}/{ways} = {answer}.",
        reason="Kofi has a square of {low} of the {ways} ways, and Mei has all the rest.",
        solution_picture=low_dice,
        skill=skills.GRIDS,
    ),
    Exercise(
        "review-points",
        "count",
        "Two fair dice each have {n} sides. Kofi wins if the total is {least} or more. Otherwise "
        "Mei wins, and scores {points} points. How many points should Kofi score for a win, to "
        "make the game fair on points?",
        numbers={
            "n": 6,
            "least": 10,
            "points": 2,
            "kofi": lambda n, least: high_total(n, least).ways["Kofi"],
            "mei": lambda n, kofi: n * n - kofi,
            "totals": lambda n, least: 2 * n - least + 1,
            "product": lambda mei, points: mei * points,
        },
        deal={"n": [4, 5, 6, 8, 10], "least": range(6, 20), "points": range(2, 11)},
        where=lambda n, least, points: (
            n + 1 < least < 2 * n
            and high_total(n, least).ways["Mei"] * points % high_total(n, least).ways["Kofi"] == 0
        ),
        answer=lambda product, kofi: Fraction(product, kofi),
        mistakes=[
            Mistake(
                "same-points",
                lambda points: points,
                "Equal points are fair only when the chances are equal. Count each player's ways.",
            ),
            Mistake(
                "results",
                lambda least, totals, points: Fraction((least - 2) * points, totals),
                "You counted each player's totals. They are not equally likely, so count ways.",
            ),
            Mistake(
                "all-ways",
                lambda answer, points: answer + points,
                "You compared Kofi's ways with all the ways. Compare them with Mei's.",
            ),
            Mistake(
                "one-point",
                lambda mei, kofi: Fraction(mei, kofi),
                "That would be fair if Mei scored one point. She scores {points}.",
            ),
            Mistake(
                "strict",
                lambda n, least, points: (
                    Fraction(n * n * points, high_total(n, least + 1).ways["Kofi"]) - points
                ),
                "A total of exactly {least} wins for Kofi too.",
            ),
            Mistake(
                "not-shared",
                lambda product: product,
                "That is Mei's ways × points. Share it between Kofi's ways.",
            ),
            Mistake(
                "own-ways",
                lambda kofi: kofi,
                "That is Kofi's number of ways. What must you multiply it by, to match Mei?",
            ),
            Mistake(
                "her-ways",
                lambda mei: mei,
                "That is Mei's number of ways. Make ways × points the same for both.",
            ),
        ],
        hints=[
            "Count each player's ways in a grid of totals, as in lesson 04.",
            "Ways × points must be the same for both, as in lesson 05. Mei has {mei} ways.",
        ],
        solution="Kofi has {kofi} ways and Mei has {mei}. Her ways × points make {mei} × "
        "{points} = {product}. Kofi needs {product} ÷ {kofi} = {answer} points to match.",
        reason="Ways × points is {product} for both players.",
        solution_picture=high_total,
        skill=skills.REPAIRS,
    ),
    Exercise(
        "review-turns",
        "chance",
        "Mei and Kofi take turns to roll a fair die with {n} sides, and Mei starts. Mei wins as "
        "soon as she rolls {hers:or}. Kofi wins as soon as he rolls {his:or}. What is the chance "
        "that Mei wins?",
        numbers={
            "n": 6,
            "first": 1,
            "second": 2,
            "hers": lambda first: list(range(1, first + 1)),
            "his": lambda second: list(range(1, second + 1)),
            "misses": lambda n, first: n - first,
            "ways": lambda n: n * n,
            "mei": lambda n, first: first * n,
            "kofi": lambda misses, second: misses * second,
            "decided": lambda mei, kofi: mei + kofi,
        },
        deal={"n": [6, 8, 10, 12, 20], "first": [1, 2, 3], "second": [2, 3, 4, 5]},
        where=lambda first, second: first < second,
        answer=race,
        mistakes=[
            Mistake(
                "first-roll",
                lambda first, n: Fraction(first, n),
                "That is her chance on the first roll. If both miss, she gets another turn.",
            ),
            Mistake(
                "ignores-turns",
                lambda first, second: Fraction(first, first + second),
                "You compared their numbers, but going first matters. Kofi only rolls if Mei has "
                "missed.",
            ),
            Mistake(
                "same-numbers",
                lambda n, first: Fraction(n, 2 * n - first),
                "That is right if Kofi wins on the same numbers as Mei. He has more.",
            ),
            Mistake(
                "two-turns",
                lambda n, first, second: (
                    Fraction(first, n) * (1 + Fraction((n - first) * (n - second), n * n))
                ),
                "That is her first two turns. The game can go on for longer.",
            ),
            Mistake(
                "first-round",
                lambda mei, ways, kofi: Fraction(mei + kofi, ways),
                "That is the chance that somebody wins in the first round. What share of it is "
                "Mei's?",
            ),
            Mistake(
                "other-starts",
                lambda n, first, second: 1 - race(n, second, first),
                "That is her chance if Kofi starts. Mei rolls first.",
            ),
            Mistake(
                "other-must-miss",
                lambda n, first, second: Fraction(first * (n - second), n * n),
                "That is Mei scoring and Kofi missing, in one round. She wins as soon as she "
                "scores, and there may be more rounds.",
            ),
            Mistake(
                "other-misses",
                lambda n, second: Fraction(n - second, n),
                "That is the chance that Kofi misses one roll. Mei still has to roll her number.",
            ),
            Mistake(
                "odds",
                lambda mei, kofi: Fraction(mei, kofi),
                "You compared Mei's ways with Kofi's. Compare them with all the ways that end a "
                "round.",
            ),
        ],
        hints=[
            "Think of one roll each as a round. If both miss, the game starts afresh, as in "
            "lesson 11.",
            "A round has {ways} ways. Count Mei's. Then count Kofi's, where Mei must miss first. "
            "Leave out the rest.",
        ],
        solution="Imagine that both always roll, which makes {ways} ways in a round. Mei wins "
        "{first} × {n} = {mei} of them and Kofi wins {misses} × {second} = {kofi}. The rest are "
        "played again, so her chance is {mei} out of {decided}.",
        reason="Of the {decided} ways that end a round, Mei has {mei}. The rest are replays.",
        skill=skills.MATCHES,
        level="stretch",
    ),
    Exercise(
        "review-prize",
        "money",
        "At Amara's stall you pay £{cost} to roll a fair die with {n} sides. A 1 or a 2 pays "
        "£{small}. A {n} wins the top prize, and anything else pays nothing. What top prize makes "
        "the game fair?",
        numbers={
            "n": 6,
            "cost": 4,
            "small": 5,
            "taken": lambda n, cost: n * cost,
            "paid": lambda small: 2 * small,
        },
        deal={"n": [6, 8, 10], "cost": range(2, 7), "small": range(1, 8)},
        where=lambda taken, paid, small: taken - paid > small,
        answer=lambda n, cost, small: Bet(die(n), prize={1: small, 2: small}, cost=cost).fair_prize(
            n
        ),
        mistakes=[
            Mistake(
                "leaves-out-zeros",
                lambda cost, paid: 3 * cost - paid,
                "You averaged over the three faces that pay. The others cost money too.",
            ),
            Mistake(
                "adds",
                lambda taken, paid: taken + paid,
                "The small prizes come out of the money paid in, so take them away.",
            ),
            Mistake(
                "small-prizes",
                lambda paid: paid,
                "That is what the two small prizes pay together. Compare it with the cost of {n} "
                "rolls.",
            ),
            Mistake(
                "copies-small",
                lambda small: small,
                "That is the small prize. Would {n} rolls then pay back what they cost?",
            ),
            Mistake(
                "losing-faces",
                lambda n, cost: (n - 3) * cost,
                "That is what the losing faces cost. The faces that pay cost £{cost} too.",
            ),
            Mistake(
                "doubles-cost",
                lambda cost: 2 * cost,
                "Twice the cost is fair if you win it half of the time. How often is a {n} rolled?",
            ),
            Mistake(
                "other-faces",
                lambda n, cost: (n - 1) * cost,
                "That is what the other faces cost. Count all {n} rolls, and the small prizes.",
            ),
        ],
        hints=[
            "Imagine {n} rolls, with each face once. What is paid in? See lesson 08.",
            "All the prizes together must come to £{taken}.",
        ],
        reason="The {n} faces then pay £{taken} between them, which is what {n} rolls cost.",
        solution="{n} rolls cost £{taken}. The two small prizes take £{paid} of that, which "
        "leaves {answer}.",
        solution_picture=lambda n, small, answer, cost: Bet(
            die(n), prize={1: small, 2: small, n: answer}, cost=cost
        ),
        skill=skills.RISK,
    ),
    Exercise(
        "review-stall",
        "money",
        "Kofi organises a game with a spinner that has {parts} equal parts. One pays £{big}, two "
        "pay £{small} each, and the rest pay nothing. A spin costs £{cost}. What does **the "
        "organiser**, Kofi, expect to gain from {spins} spins?",
        numbers={
            "parts": 8,
            "big": 6,
            "small": 3,
            "cost": 2,
            "spins": 400,
            "winnings": lambda parts, big, small: stall(parts, big, small, 0).expected_winnings,
            "each": lambda cost, winnings: cost - winnings,
        },
        deal={
            "parts": [5, 8, 10],
            "big": range(5, 13),
            "small": range(1, 5),
            "cost": [2, 3],
            "spins": [200, 400, 600],
        },
        where=lambda each: each > 0 and (each * 100).denominator == 1,
        answer=lambda parts, big, small, cost, spins: (
            -spins * stall(parts, big, small, cost).expected_gain
        ),
        picture=lambda parts, big, small: prize_wheel(big, small, small, *[0] * (parts - 3)),
        mistakes=[
            Mistake(
                "prizes-only",
                lambda winnings, spins: winnings * spins,
                "That is what the organiser expects to pay out. Compare it with what comes in.",
            ),
            Mistake(
                "one-part",
                lambda answer, small, spins, parts: answer + Fraction(small * spins, parts),
                "You counted the small prize once. Two parts pay it.",
            ),
            Mistake(
                "payout-each",
                lambda winnings: winnings,
                "That is the average prize for one spin. What does the organiser keep, in {spins}?",
            ),
            Mistake(
                "losers-only",
                lambda parts, cost, spins: Fraction(parts - 3, parts) * cost * spins,
                "That is what the losing spins bring in. Count the winning spins too.",
            ),
            Mistake(
                "once-round",
                lambda each, parts: each * parts,
                "That is for {parts} spins, one for each part. There are {spins}.",
            ),
        ],
        hints=[
            "Find the expected winnings for one spin, as in lesson 08.",
            "The organiser keeps the rest of the cost. That adds up, as in lesson 09.",
        ],
        reason="Each spin brings in £{cost} and pays out {winnings:money} on average.",
        skill=skills.EXPECTED_VALUE,
    ),
    Exercise(
        "review-estimate",
        "count",
        "Kofi drops a bottle top {drops} times. It lands open side up {up} times, and closed side "
        "up the rest. In {more} new drops, about how many times should he expect **closed** side "
        "up?",
        numbers={"drops": 50, "up": 35, "more": 400, "closed": lambda drops, up: drops - up},
        deal={"drops": [40, 50], "up": [26, 28, 29, 31, 32, 33], "more": [200, 400, 600, 800]},
        answer=lambda closed, up, more: (
            more * bag({"open": up, "closed": closed}).chances["closed"]
        ),
        mistakes=[
            Mistake(
                "not-scaled",
                lambda closed: closed,
                "That was in {drops} drops. Scale it up to {more}.",
            ),
            Mistake(
                "as-percent",
                lambda closed, more: Fraction(closed * more, 100),
                "The {closed} was out of {drops} drops, not out of 100.",
            ),
            Mistake(
                "all-drops",
                lambda answer, closed: answer + closed,
                "Count only the {more} new drops.",
            ),
            Mistake(
                "copies-open",
                lambda up: up,
                "That is open side up, in the first {drops} drops. You want closed, in {more}.",
            ),
            Mistake(
                "scale-only",
                lambda drops, more: Fraction(more, drops),
                "That is how many lots of {drops} drops there are. How many land closed in each "
                "lot?",
            ),
            Mistake(
                "takes-away",
                lambda up, more: more - up,
                "The {up} was out of only {drops} drops. Find the share, then scale it up.",
            ),
            Mistake(
                "odds",
                lambda closed, up, more: round(Fraction(closed * more, up)),
                "You compared closed with open. Compare closed with all {drops} drops.",
            ),
            Mistake(
                "takes-closed-away",
                lambda closed, more: more - closed,
                "You took {closed} away. Find its share of {drops}, then scale that up.",
            ),
        ],
        hints=[
            "Estimate the chance from the drops so far, as in lesson 07.",
            "It landed closed side up in {closed} of {drops} drops. Take that share of {more}.",
        ],
        reason="The best estimate of the chance is its relative frequency, {closed}/{drops}.",
        solution="It landed closed side up {drops} − {up} = {closed} times, and {closed}/{drops} "
        "× {more} = {answer}.",
        skill=skills.FREQUENCY,
    ),
    Exercise(
        "review-bag",
        "count",
        "Amara's bag holds {red} red and {blue} blue counters. A go means taking out two counters "
        "together, then putting both back. In {goes} goes, how many times would you expect to "
        "get two reds?",
        numbers={
            "red": 3,
            "blue": 3,
            "goes": 180,
            "held": lambda red, blue: red + blue,
            "chance": two_reds,
        },
        deal={"red": range(3, 8), "blue": range(2, 7), "goes": [60, 90, 100, 120, 180, 280, 360]},
        where=lambda chance, goes: (chance * goes).denominator == 1,
        answer=lambda chance, goes: chance * goes,
        mistakes=[
            Mistake(
                "either-colour",
                lambda red, blue, goes: (two_reds(red, blue) + two_reds(blue, red)) * goes,
                "That is how often the two match. Leave out two blues.",
            ),
            Mistake(
                "two-of-all",
                lambda held, goes: Fraction(2 * goes, held),
                "2 out of {held} is the share that you take out. Find the chance that both are "
                "red.",
            ),
        ],
        hints=[
            "Think of one counter, then another. Multiply along a tree, as in lesson 06.",
            "The expected frequency is chance × goes, as in lesson 07.",
        ],
        reason="Two reds has a chance of {chance}, because the first red is out of the bag.",
        skill=skills.FREQUENCY,
    ),
    Exercise(
        "review-evidence",
        "choice",
        "Mei tests a coin, and it lands heads {heads} times in {tosses} tosses. A fair coin gives "
        "a result at least that lopsided, either way, about {p:percent} of the time. What should "
        "she conclude?",
        numbers={"heads": 30, "tosses": 50, "p": surprise},
        deal=[
            {"tosses": tosses, "heads": tosses // 2 + lead}
            for tosses in (30, 40, 50, 60, 80, 100)
            for lead in (2, 3, 4, 5, 9, 10, 11, 12, 14, 15)
        ],
        where=lambda p: p > 0.15 or 0.0005 < p < 0.01,
        choices=VERDICTS,
        answer=lambda p: VERDICTS[1 if p > 0.05 else 2],
        mistakes=[
            Mistake(
                "proves-fair",
                VERDICTS[0],
                "Tossing can never prove that. A slightly bent coin could give this result too.",
            ),
            Mistake(
                "small-sample",
                lambda p: VERDICTS[2] if p > 0.05 else None,
                "There were more heads than tails. But how often does a fair coin do as much?",
            ),
            Mistake(
                "anything-goes",
                lambda p: None if p > 0.05 else VERDICTS[1],
                "Luck could do it, but not easily. Look at how seldom a fair coin does.",
            ),
            Mistake("due", VERDICTS[3], "A coin has no memory, so tails is never due."),
        ],
        hints=[
            "Would a fair coin surprise you by doing this? Look back at lesson 10.",
            "Something that happens less than about 1 time in 20 is a reason to be suspicious.",
        ],
        solution=lambda p: (
            "A fair coin does this quite often, so it is no evidence of bias. That does not prove "
            "that the coin is fair."
            if p > 0.05
            else "A fair coin does this less than 1 time in 100, so luck is a poor explanation."
        ),
        reason="Luck does this {p:percent} of the time. We get suspicious below about 5%.",
        skill=skills.BIAS,
    ),
    Exercise(
        "review-tree",
        "fill",
        "You spin two spinners. Your chance of a win is {first} on the first, and {second} on the "
        "second. Fill in the tree.",
        numbers={"first": Fraction(1, 4), "second": Fraction(2, 5)},
        deal={
            "first": [Fraction(1, 3), Fraction(1, 4), Fraction(3, 4), Fraction(1, 6)],
            "second": [Fraction(1, 5), Fraction(3, 5), Fraction(2, 7), Fraction(3, 7)],
        },
        answer=lambda first, second: two_spins(first, second).blank(
            "lose", "lose | win", "lose | lose", "win, win", "lose, lose"
        ),
        mistakes=[
            Mistake(
                "paths-alike",
                {"win, win": Fraction(1, 4), "lose, lose": Fraction(1, 4)},
                "The four paths are not equally likely. Multiply along each one.",
            ),
            Mistake(
                "only-two-ends",
                lambda first, second: {"lose, lose": 1 - first * second},
                "That is every path but win, win. You want only the one with two losses.",
            ),
            Mistake(
                "copies-win",
                lambda second: {"lose | win": second, "lose | lose": second},
                "That is the chance of a win. A loss has what is left, to make 1.",
            ),
        ],
        hints=[
            "The branches from one point add up to 1, as in lesson 06.",
            "Multiply along a path to get the chance at its end.",
        ],
        reason="The spinners are independent, so the second has the same branches after a win or "
        "a loss.",
        skill=skills.TREES,
        points=2,
        bank=True,
        optional=True,
    ),
]
