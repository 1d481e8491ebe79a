"""Lesson 09: risk, the long run, and expected value in everyday choices."""

from collections.abc import Callable, Iterable
from fractions import Fraction
from itertools import product
from typing import Any

from banana import Bet, Exercise, Mistake, bag, chance, coin, die, spinner, stages
from banana.course import skills
from banana.course.bets import is_whole_pence, paying, pence
from banana.course.l09_fair_is_not_safe._bank import BANK
from banana.course.wording import called

NO_RISK = "Neither: a fair game has no risk"
CARDS = {"a heart": 13, "a spade": 13, "an ace": 4, "a king": 4}


def lead(tosses: tuple[str, ...]) -> int:
    return tosses.count("H") - tosses.count("T")


def two_goes(star: Fraction) -> Any:
    duck = spinner({"star": float(star), "plain": float(1 - star)})  # floats show as decimals
    return stages(duck, duck, names=["First go", "Second go"])


def swing(win: int, loss: int) -> str:
    return f"Heads wins £{win}, tails loses £{loss}"


def riskiest_fair(games: list[tuple[int, int]]) -> str:
    bets = {swing(win, loss): Bet(coin(), prize={"H": win, "T": -loss}) for win, loss in games}
    return max((name for name in bets if bets[name].is_fair), key=lambda name: bets[name].spread)


def all_tails(tosses: int) -> Fraction:
    return chance(called("tails every time", lambda *run: "H" not in run), *[coin()] * tosses)


def raffle(tickets: int, price: int, first: int, seconds: int, second: int) -> Bet:
    drum = bag({"first": 1, "second": seconds, "blank": tickets - 1 - seconds})
    return Bet(drum, prize={"first": first, "second": second}, cost=price)


def played(
    purse: int, stake: int, tosses: Iterable[str], stops: Callable[[int], bool], wins: str = "H"
) -> int:
    for toss in tosses:
        if stops(purse):
            break
        purse += stake if toss == wins else -stake
    return purse


def purse_after(start: int, stake: int, tosses: str) -> int:
    return played(start, stake, tosses, lambda purse: purse < stake)


def evenings() -> list[tuple[int, int, str]]:
    runs = ["".join(run) for tosses in (1, 2, 3, 5) for run in product("HT", repeat=tosses)]
    return [(*money, run) for run in runs for money in ((10, 5), (7, 5), (200, 100), (3, 4))]


EXERCISES = [
    Exercise(
        "safe-behind",
        "list",
        "Zara tosses a coin {tosses} times. Each head wins her £{stake}, and each tail loses her "
        "£{stake}. List every run of tosses that leaves her {ending}.",
        numbers={
            "tosses": 3,
            "stake": 10,
            "sign": -1,
            "ending": lambda sign: (
                f"with {'more' if sign > 0 else 'less'} money than she started with"
            ),
            "side": lambda sign: "heads" if sign > 0 else "tails",
        },
        deal={"tosses": [3, 4], "stake": [5, 10, 20], "sign": [-1, 1]},
        devices=lambda tosses: [coin()] * tosses,
        answer=lambda outcome, sign: sign * lead(outcome) > 0,
        mistakes=[
            Mistake(
                "extreme-only",
                lambda outcome, sign, tosses: sign * lead(outcome) == tosses,
                "The tosses need not all be {side}. What if just one goes the other way?",
            ),
            Mistake(
                "swapped",
                lambda outcome, sign: sign * lead(outcome) < 0,
                "Those go the other way. Heads wins money, and tails loses it.",
            ),
            Mistake(
                "leaves-out-extreme",
                lambda outcome, sign, tosses: 0 < sign * lead(outcome) < tosses,
                "What if every toss is {side}?",
            ),
            Mistake(
                "any-toss",
                lambda outcome, sign, tosses: sign * lead(outcome) > -tosses,
                "It is not enough that some tosses are {side}. Work out her money after each run.",
            ),
        ],
        hints=[
            "How many of the {tosses} tosses must be {side}?",
            "Start with all {side}. Then change one toss, in each place in turn.",
        ],
        solution="More than half of the tosses must be {side}. That is all of them, or all but "
        "one.",
        reason="Those are the runs that are mostly {side}. Just as many go the other way.",
        skill=skills.LISTING,
        level="first step",
        points=2,
    ),
    Exercise(
        "safe-empty-purse",
        "chance",
        "Zara has £{purse}. She plays a fair game with a coin: heads wins her £{stake} and tails "
        "loses her £{stake}. What is the chance that her first {tosses} tosses leave her with "
        "nothing?",
        numbers={
            "stake": 100,
            "tosses": 3,
            "purse": lambda stake, tosses: stake * tosses,
            "ways": lambda tosses: 2**tosses,
        },
        deal={"stake": [2, 5, 10, 20, 25, 30, 40, 50, 100], "tosses": range(3, 7)},
        answer=all_tails,
        mistakes=[
            Mistake(
                "fair-is-safe",
                0,
                "A fair game can still empty a purse. Which run of tosses would do it?",
            ),
            Mistake(
                "adds",
                lambda tosses: Fraction(1, 2 * tosses),
                "You added 2 ways for each toss. Multiply instead: each toss doubles the ways.",
            ),
            Mistake(
                "one-per-toss",
                lambda tosses: Fraction(1, tosses),
                "There are {tosses} tosses, but more ways than that for them to land. Draw a tree.",
            ),
            Mistake(
                "one-tail",
                lambda tosses, ways: Fraction(tosses, ways),
                "You counted {tosses} of the runs. How many runs are tails every time?",
            ),
            Mistake(
                "squares",
                lambda tosses: Fraction(1, tosses**2),
                "You multiplied {tosses} by {tosses}. Each toss has two ways to land, so multiply "
                "twos.",
            ),
        ],
        hints=[
            "How many of the tosses must be tails?",
            "She needs tails every time. Multiply along that path of a tree.",
        ],
        solution="She must lose all {tosses} tosses. That is just one of the {ways} equally "
        "likely runs of heads and tails, so the chance is {answer}.",
        solution_picture=lambda tosses: chance(("T",) * tosses, *[coin()] * tosses).tree(),
        reason="One run of the {ways} is all tails. A fair game can still empty a purse.",
        skill=skills.RISK,
    ),
    Exercise(
        "safe-stakes",
        "choice",
        "Here are three games, each played with a fair coin. Two of them are fair. "
        "Which of **those two** is riskier?",
        numbers={
            "small": 5,
            "large": 40,
            "turn": 0,
            "bait": lambda large: large + 10,
            "sting": lambda large: large + 30,
            "games": lambda small, large, bait, sting, turn: (
                [(small, small), (large, large), (bait, sting)] * 2
            )[turn : turn + 3],
            "first": lambda games: swing(*games[0]),
            "second": lambda games: swing(*games[1]),
            "third": lambda games: swing(*games[2]),
        },
        deal={"small": range(2, 6), "large": [20, 30, 50, 60, 70], "turn": range(3)},
        choices=["{first}", "{second}", "{third}", NO_RISK],
        answer=riskiest_fair,
        mistakes=[
            Mistake(
                "small-stake",
                lambda small: swing(small, small),
                "That game is fair. But in which fair game would three tails in a row hurt more?",
            ),
            Mistake(
                "not-fair",
                lambda bait, sting: swing(bait, sting),
                "That game is risky, but is it fair? Work out its expected net gain.",
            ),
            Mistake(
                "fair-is-safe",
                NO_RISK,
                "Fair only means that the average is zero. What would three tails in a row do to "
                "you in each game?",
            ),
        ],
        hints=[
            "Work out the expected net gain of each game. Which two are fair?",
            "Now think about a run of bad luck. In which of those two would it hurt more?",
        ],
        solution="The £{small} game and the £{large} game gain as much on heads as they lose on "
        "tails, so both are fair. But losing £{large} a toss empties a purse much sooner. The "
        "other game loses more than it gains, so it is not fair.",
        reason="Both average zero, but the larger stake swings much further from that average.",
        skill=skills.RISK,
        level="first step",
    ),
    Exercise(
        "safe-long-run",
        "money",
        "At a stall, Leo's expected net gain is {each:money} a play. What is his expected net "
        "gain over {plays:,} plays? Use a minus sign for a loss.",
        numbers={"loss": 20, "plays": 1000, "each": lambda loss: pence(-loss)},
        deal={"loss": range(5, 65, 5), "plays": [200, 300, 400, 500, 600, 800, 1000, 2000]},
        answer=lambda each, plays: each * plays,
        mistakes=[
            Mistake(
                "evens-out",
                0,
                "Luck evens out, but the loss on each play does not. It adds up.",
            ),
            Mistake("not-scaled", lambda each: each, "That is for one play. There are {plays:,}."),
            Mistake(
                "sign",
                lambda answer: -answer,
                "That is the organiser's gain. The player loses it, so it needs a minus sign.",
            ),
            Mistake(
                "place-value",
                lambda answer: answer / 10,
                "That loss is too small for {plays:,} plays. Check your zeros.",
            ),
            Mistake(
                "pence-for-pounds",
                lambda answer: answer * 100,
                "That is the number of pence. Change it to pounds.",
            ),
            Mistake(
                "extra-zero",
                lambda answer: answer * 10,
                "That loss is too big for {plays:,} plays. Check your zeros.",
            ),
            Mistake(
                "pounds-left",
                lambda answer, plays: plays + answer,
                "That is what would be left of £{plays:,}. The question asks only for the gain or "
                "loss.",
            ),
            Mistake(
                "divides",
                lambda each, plays: plays / each,
                "You divided. Every play loses {loss}p on average, so multiply.",
            ),
        ],
        hints=[
            "On average every play loses {loss}p. How much do ten plays lose?",
            "Multiply the gain for one play by the number of plays.",
        ],
        solution="{plays:,} × {each:money} = {answer}. The organiser expects to gain as much as "
        "the player expects to lose.",
        reason="Luck evens out, but the {loss}p lost on an average play adds up.",
        skill=skills.EXPECTED_VALUE,
        level="first step",
    ),
    Exercise(
        "safe-two-goes",
        "fill",
        "At a stall, each go hooks a duck with a star with chance {p:decimal}, and otherwise a "
        "plain duck. Leo has two goes. Fill in the tree.",
        numbers={"tenths": 4, "p": lambda tenths: Fraction(tenths, 10), "q": lambda p: 1 - p},
        deal={"tenths": [1, 2, 3, 6, 7]},
        answer=lambda p: (
            two_goes(p)
            .tree()
            .blank(
                "plain",
                "plain | star",
                "star | plain",
                "plain | plain",
                "star, star",
                "plain, plain",
            )
        ),
        mistakes=[
            Mistake(
                "due",
                lambda p, q: {"star | plain": q, "plain | plain": p},
                "A plain duck does not make a star due. The ducks are mixed up again for every go.",
            ),
            Mistake(
                "adds",
                lambda p, q: {"star, star": 2 * p, "plain, plain": 2 * q},
                "You added the chances. Along a path, multiply them.",
            ),
            Mistake(
                "place-value",
                lambda p, q: {"star, star": 10 * p * p, "plain, plain": 10 * q * q},
                "Check the decimal point. Tenths times tenths makes hundredths.",
            ),
        ],
        reason="The chances multiply along a path, so two stars are rarer than one.",
        skill=skills.TREES,
        points=2,
    ),
    Exercise(
        "safe-chasing",
        "money",
        "At a stall, a player's expected net gain is {each:money} a go. Leo has lost £{down} so "
        "far. He buys {plays} more goes, hoping to win it back. What is his expected net gain for "
        "the whole day? Use a minus sign for a loss.",
        numbers={
            "loss": 20,
            "down": 6,
            "plays": 50,
            "each": lambda loss: pence(-loss),
            "more": lambda loss, plays: pence(loss) * plays,
        },
        deal={"loss": [10, 20, 25, 30, 40], "down": range(3, 13), "plays": [20, 40, 50, 60, 80]},
        answer=lambda each, plays, down: each * plays - down,
        mistakes=[
            Mistake(
                "due",
                0,
                "The stall does not owe him any wins. Every new go loses money on average.",
            ),
            Mistake(
                "new-goes-only",
                lambda more: -more,
                "That is for the new goes alone. He had already lost some money.",
            ),
            Mistake(
                "sign",
                lambda answer: -answer,
                "That is what the stall expects to gain from him. Which way does his money go?",
            ),
            Mistake(
                "stays-put",
                lambda down: -down,
                "He would expect to stay there if the game were fair. This one is not.",
            ),
            Mistake(
                "wins-back",
                lambda down, more: more - down,
                "You let the new goes gain money. On average they lose it.",
            ),
            Mistake(
                "cancels",
                lambda down, more: down - more,
                "You counted the money that he has lost as a gain. Both amounts are losses.",
            ),
            Mistake(
                "one-play",
                lambda each, down: each - down,
                "You allowed for one more go. He buys {plays}.",
            ),
            Mistake(
                "size-of-new-loss",
                lambda more: more,
                "That is how much the new goes lose. Add the first loss, and show that it is a "
                "loss.",
            ),
        ],
        hints=[
            "The game has no memory. What does he expect to gain or lose on the new goes?",
            "He expects to lose another {more:money}. Put that together with the first loss.",
        ],
        solution="He expects the new goes to lose {plays} × {loss}p = {more:money}. With the "
        "£{down} that has already gone, that makes {answer}. Chasing a loss makes it bigger, "
        "on average.",
        reason="The £{down} has gone, and every new go adds to the expected loss.",
        skill=skills.EXPECTED_VALUE,
    ),
    Exercise(
        "safe-raffle",
        "money",
        "A raffle sells {tickets:,} tickets at £{price} each. One ticket wins £{first}, and "
        "{seconds} others win £{second} each. Leo buys one ticket. What is his expected net gain? "
        "Use a minus sign for a loss.",
        numbers={
            "tickets": 500,
            "price": 2,
            "first": 250,
            "seconds": 3,
            "second": 50,
            "fund": lambda first, seconds, second: first + seconds * second,
            "share": lambda fund, tickets: Fraction(fund, tickets),
        },
        deal={
            "tickets": [200, 250, 400, 500, 1000],
            "price": [1, 2, 3],
            "first": [100, 150, 200, 250],
            "seconds": [2, 3, 4, 5],
            "second": [10, 20, 25, 50],
        },
        where=lambda share, price: share < price and is_whole_pence(share),
        answer=lambda tickets, price, first, seconds, second: (
            raffle(tickets, price, first, seconds, second).expected_gain
        ),
        mistakes=[
            Mistake(
                "one-small-prize",
                lambda first, second, tickets, price: Fraction(first + second, tickets) - price,
                "You counted the smaller prize once. There are {seconds} of them.",
            ),
            Mistake(
                "club",
                lambda answer, tickets: -answer * tickets,
                "That is what the organiser keeps from all the tickets. Leo buys just one.",
            ),
        ],
        hints=[
            "How much is paid out in prizes altogether?",
            "Share the £{fund} of prizes among all the tickets. Then take away the price of one.",
        ],
        reason="A ticket costs £{price}, and its share of the prizes is only {share:money}.",
        skill=skills.EXPECTED_VALUE,
    ),
    Exercise(
        "safe-anyone-can-win",
        "written",
        "A stallholder tells Leo: “Anyone can win, and every player has the same chance. So my "
        "game is fair.” Explain what is wrong with that. What would you need to know to decide?",
        answer="The players are not playing against each other. They are playing against the "
        "stall, which can still gain from every one of them on average. I would need the prizes, "
        "their chances and the cost. The game is fair only if the expected winnings equal the "
        "cost.",
        hints=[
            "Who is on the other side of the game from the players?",
            "Could anyone win if a go cost £100 and the only prize were £1? Would that be fair?",
        ],
        solution="A good answer says that being able to win is not enough, and asks for the "
        "prizes, the chances and the cost, to find the expected net gain.",
        points=2,
        checklist=[
            "The game is between a player and the stall, not between the players.",
            "Being able to win is not the same as breaking even on average.",
            "To decide, you need the prizes, their chances and the cost.",
        ],
        reasons=[
            "Players could all lose on average, so compare expected winnings with the cost",
            Mistake(
                "chance-only",
                "A game is fair only if you win half of the time, so find the chance of winning",
                "The chance is not enough. A rare prize can be fair, if it is big enough.",
            ),
            Mistake(
                "cheating",
                "The stallholder may be cheating, so check that every player really has the same "
                "chance",
                "Suppose that nobody cheats. Could the stall still gain from everyone?",
            ),
            Mistake(
                "prize-only",
                "The prize may be too small, so check that it is worth more than the cost of "
                "having a go",
                "The duck's prize was worth more than its cost. Did that make it fair?",
            ),
        ],
        reason="Fair means an expected net gain of zero. That takes the prizes, the chances and "
        "the cost.",
        skill=skills.EXPECTED_VALUE,
    ),
    Exercise(
        "safe-insurance",
        "money",
        "Each year, 1 phone in {n} gets broken. A company charges £{price} to insure a phone for "
        "a year, and pays £{value} if it breaks. What does **the company** expect to gain in a "
        "year from {customers:,} customers?",
        numbers={
            "n": 20,
            "value": 400,
            "price": 35,
            "customers": 60,
            "claim": lambda n, value: Fraction(value, n),
            "each": lambda n, value, price: (
                -paying((value, Fraction(1, n)), cost=price).expected_gain
            ),
        },
        deal={
            "n": [10, 20, 25, 50],
            "value": [200, 300, 400, 500, 600],
            "price": range(15, 80, 5),
            "customers": [50, 60, 80, 100],
        },
        where=lambda claim, price: claim < price < 3 * claim and price - claim <= 15,
        answer=lambda each, customers: each * customers,
        mistakes=[
            Mistake(
                "forgets-claims",
                lambda price, customers: price * customers,
                "That is what the company takes in. It also pays for the broken phones.",
            ),
            Mistake(
                "claims-only",
                lambda claim, customers: claim * customers,
                "That is what the company expects to pay out. Compare it with what comes in.",
            ),
            Mistake(
                "losers-pay",
                lambda answer, price, customers, n: answer - Fraction(price * customers, n),
                "You left out the payments from people whose phones broke. They paid too.",
            ),
            Mistake(
                "one-claim",
                lambda price, customers, value: price * customers - value,
                "You paid for one broken phone. How many should break, among {customers:,}?",
            ),
            Mistake(
                "one-payout",
                lambda claim: claim,
                "That is the expected payout for one customer. Compare it with what each one pays.",
            ),
            Mistake(
                "one-broken",
                lambda price, value: price - value,
                "That is for a customer whose phone breaks. Most phones do not.",
            ),
        ],
        hints=[
            "How much does the company expect to pay out for one customer?",
            "It expects to pay {claim:money} for each customer, and it charges each £{price}.",
        ],
        solution="For each customer it takes £{price} and expects to pay £{value} × 1/{n} = "
        "{claim:money}. That leaves {each:money}, and {customers:,} × {each:money} = {answer}.",
        reason="The company keeps {each:money} from an average customer, and it has {customers:,}.",
        skill=skills.EXPECTED_VALUE,
    ),
    Exercise(
        "safe-short-cut",
        "number",
        "In a board game Leo may try a short cut with a fair die. If he rolls {bad:or}, he goes "
        "back {back} squares. Otherwise he goes forward {forward} squares. How many squares "
        "forward does the short cut take him, on average?",
        numbers={
            "worst": 2,
            "back": 3,
            "forward": 9,
            "bad": lambda worst: list(range(1, worst + 1)),
        },
        deal={"worst": [1, 2, 4], "back": range(2, 11), "forward": range(5, 17)},
        where=lambda answer: answer > 0 and answer.denominator == 1,
        answer=lambda worst, back, forward: (
            Bet(die(6), prize=lambda roll: -back if roll <= worst else forward).expected_gain
        ),
        mistakes=[
            Mistake(
                "sign",
                lambda worst, back, forward: Fraction((6 - worst) * forward + worst * back, 6),
                "You counted the squares back as squares forward. Give them a minus sign.",
            ),
            Mistake(
                "one-face",
                lambda worst, back, forward: Fraction(5 * forward - back, 6) if worst > 1 else None,
                "You let just one face send him back. There are {worst}.",
            ),
        ],
        hints=[
            "Going back is a negative value. What is the chance of each move?",
            "Multiply {forward} by its chance, and −{back} by its chance. Then add.",
        ],
        reason="Going back is a negative value, and each move counts as much as its chance.",
        skill=skills.RISK,
    ),
    Exercise(
        "safe-cards",
        "number",
        "In a card game Zara may pass, and score nothing. Or she may draw from a pack of 52 "
        "cards, which has four equal suits, each with one ace and one king. Drawing {card} scores "
        "{win} points, and any other card loses {lose}. What is a draw worth in points, on "
        "average?",
        numbers={
            "card": "a heart",
            "win": 9,
            "lose": 2,
            "good": lambda card: CARDS[card],
            "bad": lambda good: 52 - good,
            "p": lambda good: Fraction(good, 52),
        },
        deal={"card": list(CARDS), "win": range(4, 41), "lose": [1, 2, 3]},
        where=lambda answer: 0 < abs(answer) <= 2 and 4 % answer.denominator == 0,
        answer=lambda win, lose, p: paying((win, p), otherwise=-lose).expected_gain,
        mistakes=[
            Mistake(
                "everyone-pays",
                lambda win, lose, p: win * p - lose,
                "You took the loss from every draw. A good card loses nothing.",
            ),
            Mistake(
                "total",
                lambda answer: 52 * answer,
                "That is the total for all 52 cards. Find the average for one.",
            ),
            Mistake(
                "one-card",
                lambda win, lose: Fraction(win - 51 * lose, 52),
                "You let just one card score. How many of the 52 are {card}?",
            ),
            Mistake(
                "other-cards",
                lambda win, lose, good: Fraction((17 - good) * (win + lose), 52) - lose,
                "Check how many cards are {card}. A suit has 13 cards, and there are 4 aces and 4 "
                "kings.",
            ),
        ],
        hints=[
            "How many of the 52 cards score points, and how many lose them?",
            "{good} cards score {win}, and {bad} cards score −{lose}. Multiply each score by its "
            "chance, then add.",
        ],
        solution="{win} × {good}/52 + (−{lose}) × {bad}/52 = {answer}. Passing is worth 0, so "
        "draw only if this is above 0.",
        reason="Each score counts as much as its chance. Above 0, drawing beats passing in the "
        "long run.",
        skill=skills.RISK,
    ),
    Exercise(
        "safe-code",
        "function",
        "Write `purse_after(start, stake, tosses)`, which returns what is left in a purse. Each "
        '`"H"` in `tosses` wins the stake and each `"T"` loses it. A player with less than the '
        'stake must stop. So `purse_after(10, 5, "HT")` is `10`, and `purse_after(10, 5, "TTH")` '
        "is `0`.",
        starter="""
        def purse_after(start, stake, tosses):
            # Replace the dots with your code.
            ...
        """,
        inputs=evenings,
        answer=purse_after,
        key="""
        def purse_after(start, stake, tosses):
            purse = start
            for toss in tosses:
                if purse < stake:
                    break
                purse += stake if toss == "H" else -stake
            return purse
        """,
        mistakes=[
            Mistake(
                "never-stops",
                lambda start, stake, tosses: played(start, stake, tosses, lambda purse: False),
                "Your player goes on with no money. Before each toss, test the purse.",
            ),
            Mistake(
                "stops-early",
                lambda start, stake, tosses: played(start, stake, tosses, lambda p: p <= stake),
                "A player with exactly the stake can still play. Use `<`, not `<=`.",
            ),
            Mistake(
                "stops-at-nothing",
                lambda start, stake, tosses: played(start, stake, tosses, lambda p: p <= 0),
                "A player with some money may still have too little. Compare it with the stake.",
            ),
            Mistake(
                "stops-at-zero",
                lambda start, stake, tosses: played(start, stake, tosses, lambda p: p == 0),
                "A purse can be too small without being exactly 0. Compare it with the stake.",
            ),
            Mistake(
                "tests-late",
                lambda start, stake, tosses: purse_after(
                    played(start, stake, tosses[:1], lambda purse: False), stake, tosses[1:]
                ),
                "Your player always makes the first toss. Test the purse before a toss, not after.",
            ),
            Mistake(
                "one-toss",
                lambda start, stake, tosses: purse_after(start, stake, tosses[:1]),
                "Your function plays only one toss. Is `return` inside the loop?",
            ),
            Mistake(
                "swapped",
                lambda start, stake, tosses: played(start, stake, tosses, lambda p: p < stake, "T"),
                "Your player wins on tails. Heads should win.",
            ),
        ],
        hints=[
            "Keep the money in a variable. `for toss in tosses:` takes the letters one at a time.",
            "At the top of the loop, `break` if the purse is less than the stake.",
        ],
        solution="The test comes before the toss, because the player needs the stake in order to "
        "play. Once the loop stops, later heads cannot help.",
        points=2,
        reason="The purse is tested before each toss, so a player who is out stays out.",
        skill=skills.RISK,
    ),
    Exercise(
        "safe-fair-chance",
        "chance",
        "A go costs £{cost}, and the only prize is £{prize}. What chance of winning would make "
        "the game fair?",
        numbers={"cost": 3, "prize": 15},
        deal={"cost": range(2, 6), "prize": [12, 15, 20, 24, 25, 30, 40]},
        answer=lambda cost, prize: Fraction(cost, prize),
        mistakes=[
            Mistake(
                "fifty-fifty",
                Fraction(1, 2),
                "Try it: half of £{prize} is more than the cost. Fair does not mean winning half "
                "of the time.",
            ),
            Mistake(
                "upside-down",
                lambda answer: 1 / answer,
                "That is how many goes pay for one prize. Turn it into a chance.",
            ),
            Mistake(
                "forgets-cost",
                lambda prize: Fraction(1, prize),
                "That would be fair if a go cost £1.",
            ),
            Mistake(
                "odds",
                lambda cost, prize: Fraction(cost, prize - cost),
                "You compared the cost with a winner's net gain. Use the whole prize.",
            ),
            Mistake(
                "cost-back-too",
                lambda cost, prize: Fraction(cost, prize + cost),
                "You gave the winner the cost back too. They get only the prize.",
            ),
            Mistake("opposite", lambda answer: 1 - answer, "That is the chance of losing."),
            Mistake(
                "forgets-prize",
                lambda cost: Fraction(1, cost),
                "That uses only the cost. Compare it with the prize.",
            ),
        ],
        hints=["Call the chance p. What are the expected winnings?", "Solve {prize} × p = {cost}."],
        solution="The expected winnings must equal the cost, so {prize} × p = {cost}. That gives "
        "p = {cost} ÷ {prize} = {answer}.",
        reason="At that chance, prize × chance is equal to the cost.",
        skill=skills.RISK,
        level="first step",
        bank=True,
        optional=True,
    ),
    Exercise(
        "safe-rain",
        "chance",
        "Priya sells cakes. Indoors she is sure to make £{sure}. Outdoors she makes £{dry} if it "
        "stays dry, but loses £{wet} if it rains. At what chance of rain are the two choices "
        "worth the same, on average?",
        numbers={
            "sure": 110,
            "dry": 200,
            "wet": 100,
            "drop": lambda dry, wet: dry + wet,
            "spare": lambda dry, sure: dry - sure,
        },
        deal={"sure": range(40, 130, 10), "dry": range(120, 320, 20), "wet": range(20, 140, 20)},
        where=lambda spare, drop: spare > 0 and spare * 20 % drop == 0,
        answer=lambda spare, drop: Fraction(spare, drop),
        mistakes=[
            Mistake(
                "opposite",
                lambda answer: 1 - answer,
                "That is the chance that it stays dry. The question asks about rain.",
            ),
            Mistake(
                "breaks-even",
                lambda dry, drop: Fraction(dry, drop),
                "At that chance, outdoors is worth nothing. It has to match the £{sure} indoors.",
            ),
            Mistake(
                "ignores-loss",
                lambda spare, dry: Fraction(spare, dry),
                "You let a wet day make nothing. It is worse than that: it loses £{wet}.",
            ),
            Mistake(
                "fifty-fifty",
                Fraction(1, 2),
                "Try it: with an even chance of rain, what is outdoors worth? Is that £{sure}?",
            ),
            Mistake(
                "sign",
                lambda spare, dry, wet: Fraction(spare, dry - wet) if dry > wet else None,
                "You let a wet day make £{wet}. It loses that much, so give it a minus sign.",
            ),
            Mistake(
                "dry-days-only",
                lambda sure, dry: Fraction(sure, dry),
                "You compared indoors with a dry day alone. The wet days count too.",
            ),
            Mistake(
                "indoors-as-share",
                lambda sure, drop: Fraction(sure, drop),
                "You solved {drop} × p = {sure}. The £{dry} for a dry day belongs in the equation "
                "too.",
            ),
            Mistake(
                "loss-as-share",
                lambda wet, drop: Fraction(wet, drop),
                "That leaves out the £{sure} indoors. Write what outdoors is worth, and make the "
                "two equal.",
            ),
        ],
        hints=[
            "Call the chance of rain p. What is the chance of a dry day? What is outdoors worth?",
            "Solve {dry} × (1 − p) − {wet} × p = {sure}. Start by multiplying out the bracket.",
        ],
        solution="If the chance of rain is p, outdoors is worth {dry} × (1 − p) − {wet} × p, "
        "which is {dry} − {drop} × p. That equals {sure} when {drop} × p = {spare}. So p = "
        "{spare}/{drop}, or {answer:percent}.",
        reason="At that chance, outdoors averages £{sure} too. With more risk of rain, indoors is "
        "better.",
        skill=skills.RISK,
        level="stretch",
        bank=True,
        optional=True,
    ),
    *BANK,
]
