"""Lesson 12: the learner's own designs, then a review of the whole course."""

from fractions import Fraction
from typing import Any

from banana import Bet, Exercise, Game, Mistake, coin, die, stages, sum_of
from banana.course import skills
from banana.course.l12_design_your_own_game._review import REVIEW

NAMES = ("Ana", "Ben", "Cy", "Dee", "Eli")


def deal_round(n: int, players: int) -> dict[str, list[int]]:
    return {NAMES[at]: list(range(2 + at, 2 * n + 1, players)) for at in range(players)}


def explain_totals(n: int, players: int) -> str:
    hands = deal_round(n, players)
    game = Game(sum_of(die(n), 2), wins=hands)
    points = game.fair_points()
    rows = "".join(
        f"| {name} | {', '.join(map(str, hand))} | {game.ways[name]} | {points[name]} |\n"
        for name, hand in hands.items()
    )
    return (
        "There are many right answers. This one deals the totals round like cards. It is fair "
        "because ways × points is the same for everyone.\n\n"
        f"| Player | Wins on | Ways | Points |\n|---|---|---|---|\n{rows}"
    )


def dealt_totals(n: int, players: int, fair: bool = True) -> str:
    """A game in which the totals are dealt round like cards, with points to even it out."""
    hands = deal_round(n, players)
    points = Game(sum_of(die(n), 2), wins=hands).fair_points()
    if not fair:
        points[NAMES[0]] += 1
    rules = "".join(f'        "{p}": lambda a, b: a + b in {hand},\n' for p, hand in hands.items())
    scores = ", ".join(f'"{player}": {score}' for player, score in points.items())
    scoring = f"    points={{{scores}}},\n" if set(points.values()) != {1} else ""
    return f"my_game = Game(\n    die({n}),\n    die({n}),\n    wins={{\n{rules}    }},\n{scoring})"


def three_coins(cost: int, big: int, small: int) -> Bet:
    prizes = {3: big, 2: small}
    return Bet(*[coin()] * 3, prize=lambda *faces: prizes.get(faces.count("H"), 0), cost=cost)


def uses_two_dice(design: Any, n: int) -> bool:
    pair = [die(n).ways] * 2, [sum_of(die(n), 2).ways]
    return [device.ways for device in design.devices] in pair


def paid_prizes(design: Any) -> int:
    return sum(prize > 0 for prize in design.prizes)


WITHOUT_CODE = ("design-game", "design-bet")  # the designer writes these

EXERCISES = [
    Exercise(
        "design-outcomes",
        "list",
        "At Kofi's stall you toss three coins: a 1p, a 2p and a 5p. List all the ways that they "
        "can land. In each way, write the 1p first and the 5p last.",
        devices=[coin()] * 3,
        answer=True,
        mistakes=[
            Mistake(
                "unordered",
                ["HHH", "HHT", "HTT", "TTT"],
                "That is one way for each number of heads. But any of the coins can be the odd "
                "one out.",
            ),
            Mistake(
                "no-middle",
                lambda outcome: not outcome[0] == outcome[2] != outcome[1],
                "The middle coin can be the odd one out too.",
            ),
        ],
        hints=[
            "Start with the four ways for two coins: HH, HT, TH and TT.",
            "Write each of those twice: once with H on the end, and once with T.",
        ],
        reason="The third coin doubles the 4 ways of two coins, and all 8 are equally likely.",
        solution="Follow each path of the tree. Every coin splits each path in two.",
        solution_picture=lambda: stages(coin(), coin(), coin(), names=["1p", "2p", "5p"]).tree(),
        skill=skills.LISTING,
        level="first step",
        points=2,
    ),
    Exercise(
        "design-compare",
        "money",
        "Kofi's game costs £{cost}. You toss three fair coins. Three heads pays £{big}, exactly "
        "two heads pays £{small}, and anything else pays nothing. What is the player's expected "
        "net gain?",
        numbers={
            "cost": 3,
            "big": 10,
            "small": 2,
            "winnings": lambda big, small: Fraction(big + 3 * small, 8),
        },
        deal={"cost": range(2, 6), "big": range(7, 25), "small": range(1, 6)},
        where=lambda big, small: (big + 3 * small) % 2 == 0,
        answer=lambda cost, big, small: three_coins(cost, big, small).expected_gain,
        mistakes=[
            Mistake(
                "results",
                lambda big, small, cost: Fraction(big + small, 4) - cost,
                "You took 0, 1, 2 and 3 heads to be equally likely. They are not, so list "
                "the ways that three coins can land.",
            ),
            Mistake(
                "unordered",
                lambda big, small, cost: Fraction(big + small, 8) - cost,
                "You counted one way to get two heads. Any of the three coins can be the tail.",
            ),
            Mistake(
                "at-least-two",
                lambda big, small, cost: Fraction(big + 4 * small, 8) - cost,
                "Three heads pays only the big prize. How many ways have exactly two heads?",
            ),
            Mistake(
                "six-ways",
                lambda big, small, cost: Fraction(big + 3 * small, 6) - cost,
                "Each coin doubles the number of ways, so there are more than six.",
            ),
            Mistake(
                "cost-once",
                lambda big, small, cost: Fraction(big + 3 * small - cost, 8),
                "You shared one cost between all the ways. It is paid on every go.",
            ),
            Mistake(
                "two-ways",
                lambda big, small, cost: Fraction(big + 2 * small, 8) - cost,
                "You counted two ways to get two heads. Any of the three coins can be the tail.",
            ),
        ],
        reason="Three heads has 1 of the 8 ways and two heads has 3, so the expected winnings are "
        "{winnings:money}.",
        solution_picture=lambda cost, big, small: three_coins(cost, big, small).tree(),
        skill=skills.EXPECTED_VALUE,
    ),
    Exercise(
        "design-game",
        "design",
        "Design a fair game for {players} players. It must use two dice, each with {n} sides. "
        "You may share out the ways, play some again, or use points. Call it `my_game`.",
        numbers={"players": 3, "n": 6},
        deal={"players": [2, 3, 4], "n": range(4, 16)},
        starter="""
        # Put your own line in place of the one below.
        my_game = Game(die(6), wins={"Ana": {1}}, otherwise="Ben")
        """,
        key=dealt_totals,
        answer=lambda design: design.is_fair,
        mistakes=[
            Mistake(
                "other-dice",
                lambda design, n: not uses_two_dice(design, n),
                "Your game must use two ordinary dice, each numbered 1 to {n}.",
                example=lambda n, players: dealt_totals(n + 1, players),
            ),
            Mistake(
                "players",
                lambda design, players: len(design.players) != players,
                lambda design, players: (
                    f"Your game has {len(design.players)} players. It needs {players}."
                ),
                example=lambda n, players: dealt_totals(n, players + 1),
            ),
            Mistake(
                "unfair",
                lambda design: not design.is_fair,
                "It is not fair yet: chance × points is not the same for everyone. Count each "
                "player's ways, not their numbers, then try one of the three repairs.",
                example=lambda n, players: dealt_totals(n, players, fair=False),
            ),
        ],
        hints=[
            "Draw the grid for the two dice, or use `explore.game_designer()`. How many ways does "
            "each total have?",
            "Give the players totals with the same number of ways in all. If you cannot, give "
            "more points to those with fewer ways.",
        ],
        solution=explain_totals,
        points=3,
        reason="Chance × points is the same for every player.",
        skill=skills.REPAIRS,
    ),
    Exercise(
        "design-bet",
        "design",
        "Design a fair bet that costs £{cost} to play. It must have at least two different "
        "prizes, and sometimes pay nothing. Use any dice, coins or spinner. Call it `my_bet`.",
        numbers={
            "cost": 5,
            "big": lambda cost: 4 * cost,
            "small": lambda cost: 2 * cost,
            "taken": lambda cost: 6 * cost,
        },
        deal={"cost": range(1, 33)},
        starter="""
        # Put your own line in place of the one below.
        my_bet = Bet(coin(), prize={"H": 1}, cost=1)
        """,
        key="my_bet = Bet(die(6), prize={6: {big}, 5: {small}}, cost={cost})",
        answer=lambda design: design.is_fair,
        mistakes=[
            Mistake(
                "other-cost",
                lambda design, cost: design.cost != cost,
                "The cost must be £{cost}. Keep to that, and change the prizes instead.",
                example="my_bet = Bet(die(6), prize={6: 400, 5: 200}, cost=100)",
            ),
            Mistake(
                "one-prize",
                lambda design: paid_prizes(design) < 2,
                "Your bet needs at least two different prizes, not counting nothing.",
                example="my_bet = Bet(die(6), prize={6: 6 * {cost}}, cost={cost})",
            ),
            Mistake(
                "always-pays",
                lambda design: 0 not in design.prizes,
                "Your bet pays on every result. Leave at least one with no prize.",
                example="my_bet = Bet(die(2), prize={1: {big}, 2: {small}}, cost={cost})",
            ),
            Mistake(
                "too-mean",
                lambda design: design.favours == "organiser",
                "It favours the organiser: the expected winnings are less than the cost. Make a "
                "prize bigger, or pay it more often.",
                example="my_bet = Bet(die(8), prize={6: {big}, 5: {small}}, cost={cost})",
            ),
            Mistake(
                "too-generous",
                lambda design: design.favours == "player",
                "It favours the player: the expected winnings are more than the cost. Make a "
                "prize smaller, or pay it less often.",
                example="my_bet = Bet(die(4), prize={4: {big}, 3: {small}}, cost={cost})",
            ),
        ],
        hints=[
            "Imagine playing once for each equally likely way. What would that cost in all?",
            "With one die, six plays cost £{taken}. Share that among the faces as prizes.",
        ],
        solution="There are many right answers. Six rolls of a die cost £{taken}, so any prizes "
        "that add up to £{taken} over the six faces are fair.",
        points=3,
        reason="The expected winnings equal the cost, so the expected net gain is zero.",
        skill=skills.REPAIRS,
    ),
    Exercise(
        "design-report",
        "written",
        "Write up a game or a bet that you designed. Give its rules, the chances, the comparison, "
        "what happened in your trials, and your verdict with a reason.",
        answer="My bet costs £2. You spin a spinner with four equal parts, so each has chance 1/4. "
        "Red pays £5, blue pays £3 and the other two pay nothing. So the player gains on red and "
        "blue, and the organiser on the rest. The expected winnings are £5 × 1/4 + £3 × 1/4 = £2, "
        "the same as the cost. In 100 plays I lost £11, which luck can easily do. The bet is "
        "fair, because the expected net gain is zero.",
        hints=[
            "Write a sentence for each of the seven steps: outcomes, chances, who gains, prizes "
            "and costs, comparison, trials, verdict.",
            "End with “It is fair because…”. Does your reason come from the counting, or from "
            "the trials?",
        ],
        solution="A good report has rules that someone else could play by, the right chances, a "
        "comparison and trials. Its verdict rests on the calculation, and says which kind of "
        "fair it means.",
        points=4,
        checklist=[
            "Someone else could play by the rules.",
            "Each result has its chance.",
            "It compares the players, or the expected winnings with the cost.",
            "It says what happened in the trials.",
            "The verdict rests on the calculation, and says which kind of fair it means.",
        ],
        reasons=[
            "My bet is fair, because its expected winnings equal its cost",
            Mistake(
                "trials-decide",
                "My bet is fair, because I came out exactly level after 100 trials",
                "An unfair bet can do that by luck. Would the next 100 trials agree?",
            ),
            Mistake(
                "wins-half",
                "My bet is fair, because the player gets a prize half of the time",
                "What if every prize were a penny? The sizes of the prizes matter too.",
            ),
            Mistake(
                "honest-die",
                "My bet is fair, because the die that it uses is fair",
                "A fair die can carry lopsided rules. What about the prizes and the cost?",
            ),
        ],
        reason="Only the calculation covers every play. Trials are a check on it.",
        skill=skills.VERDICTS,
    ),
    *REVIEW,
]
